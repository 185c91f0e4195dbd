\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key g \major \time 6/8
    b'8 g'8 b'8 a'4 g'8 | e'4 fis'8 e'4 d'8 | b8 g8 b8 d'4 c'8 | d'4\mf b8 c'4. |
    b'8 g'8 b'8 a'4 g'8 | e'8 d'8 a8 b8 a8 c'8 | d'8 b8 g8 a8 g8 b8 | g4.-- g4. |
    b8 c'8 d'8 e'8 c'8 b8 | c'8 b8 e'8 c'8 b8 e'8 | d'8 g'8 fis'8 g'8 fis'8 e'8 | fis'4 d'8 c'4. |
    b8\p c'8 d'8 e'8 c'8 b8 | c'8 e'8 b8 c'4 d'8 | fis'4 g'8 a'4 b'8 | g'4.\downbow g'4. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Rain at the Pond" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    a4 b8 d'8 cis'4 | b2 a4 | d'4-- fis'4 e'4 | cis'4 b2 |
    a4 b8 d'8 cis'4 | b2-- d'4 | e'2 b4 | d'2. |
    a4 g8 b8 g4 | b4 cis'8 g8 b4 | d'4. fis'8 e'4 | cis'4 d'2 |
    a4 g8 b8 g4 | b4.\mf g8 fis4 | a4 d'4 e'4 | d'2. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Pass the Ladder" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    fis8 d8 fis8 g8 | b8. e'16 b8 cis'8 | d'8. e'16 cis'8 b8 | cis'8 b8 cis'4 |
    fis8 d8 fis8 g8 | d4 g8 a8 | e8 d16 fis16 e8 fis8 | d4 d4 |
  }
  % Picked up by ear sitting next to Kenji Iyer
  \header { piece = "Émile's Return" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    fis'4\mf d'8 b8 cis'8 e'8 cis'8 e'8 | d'8\downbow e'8 cis'8 b8 a8 fis8 a8 e8 | fis8 b8 a8 b8 g8 a8 g8 e8 | a4 g8 b8 d'2 |
    fis'4 d'8 b8 cis'8 e'8 cis'8 e'8 | b4 a8 cis'8 g8 b8 a8 b8 | cis'4 g8 e8 g8 d8 e8 a8 | d'4 d'4 d'2 |
    fis'4 e'8 cis'8 a4 cis'8 a8 | b8 g8 b8 cis'8 d'8 b8 e'8 cis'8 | d'4 e'8 d'8 cis'4 b8 d'8 | a4 g8 fis8 a2 |
    fis'4\downbow e'8 cis'8 a4 cis'8 a8 | d'4 cis'8 d'8 cis'4 b8 a8 | cis'4 g8 fis8 g8 fis8 g8 a8 | d'4-- d'4 d'2 |
  }
  % My own, written in the winter of 2020
  \header { piece = "Down to the Bakery" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e4 g8 e8 | c8. d16 c8 d8 | e4-- d8 f8 | g8\p e8 f4 |
    e4 g8 e8 | c8. d16 e8 f8 | g4 b8 a8 | c'4 c'4 |
  }
  % Yusuf Achterberg showed us this after the dance
  \header { piece = "Captain Reyes" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis4 g8 b8 d'8 e'8 | d'8 cis'8 b8 cis'8 fis'8 e'8 | d'4 e'8 fis'8 d'8 b8 | a4 g8 d4. |
    fis4\downbow g8 b8 d'8 e'8 | d'4 e'8 fis'4 e'8 | cis'8 fis'8 d'8 e'4 fis'8 | d'4. d'4. |
    a4 b8 a8 g8 fis8 | g8 a8 d'8 cis'8 a8 cis'8 | d'8 a8 fis8 g4 fis8 | a4 fis8 g4. |
    a4 b8 a8 g8 fis8 | g4 a8 b8 a8 cis'8 | a4 b8 a8 g8 a8 | d'4. d'4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Miller's Daughter" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    b'8 g'8 d'8 c'8 e'8 d'8 e'8 fis'8 | g'4 a'8 b'8 g'4 e'8 d'8 | g'4 a'8 fis'8 e'8 d'8 e'8 c'8 | d'4 e'8 c'8 b2 |
    b'8 g'8 d'8 c'8 e'8 d'8 e'8 fis'8 | e'4 d'8 e'8 fis'8 c'8 e'8 b8 | d'4 e'8 fis'8 a'4 b'8 a'8 | g'4 g'4 g'2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Harvest Eve" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    e2\downbow d4 | c4 d8 e8 d4 | e4 g4 a4 | g4 c'2 |
    e2\downbow d4 | c4. e8 d4 | g4\downbow f4 g4 | c'2. |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Who Let the Rain In?" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    d'4 c'8 d'8 e'4 fis'8 d'8 | c'8\mf e'8 g'8 e'8 g'8 a'8 fis'8 d'8 | g'4 b'8 g'8 d'4 e'8 c'8 | d'4 c'8 d'8 e'2 |
    d'4 c'8 d'8 e'4 fis'8 d'8 | c'8 e'8 c'8 g8 b8 g8 a8 b8 | a4\mf b8 c'8 g8 a8 g8 a8 | g4 g4 g2 |
  }
  % Folio 46 of the schoolmaster's copybook
  \header { piece = "The Crooked Bakery" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    g8.\mf d16 e8 g8 | a8.\downbow g16 d8 g8 | c'8. b16 e'8 c'8 | b8 a8 d'4 |
    g8. d16 e8 g8 | a8. c'16 d'8 b8 | d'8. e'16 b8 d'8 | c'4 c'4 |
    e'8\downbow d'8 e'8 d'8 | c'8\downbow e'8 d'8 b8 | c'8 d'16 b16 d'8 b8 | g8 f8 e4 |
    e'8\mf d'8 e'8 d'8 | c'8. b16 d'8 a8 | b4 d'8 b8 | c'4 c'4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    c4. e8 d4 | c4 e8 c8 d4 | c4 d8 f8 d4 | g4 b2 |
    c4. e8 d4 | c2 e4 | d4 e8 d8 c4 | c2. |
    e'4 c'4 a4 | f4. g8 f4 | g4.\downbow a8 b4 | g4 a2 |
    e'4 c'4 a4 | c'4.\p d'8 c'4 | b4 a8 c'8 b4 | c'2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Three Magpies" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b'4 a'8 g'4 b'8 | g'8 d'8 c'8 e'4 fis'8 | g'4\downbow b'8 a'8 b'8 g'8 | fis'4 b'8 a'4. |
    b'4 a'8 g'4 b'8 | g'8 fis'8 c'8 b4 d'8 | a4\downbow b8 g4 a8 | g4. g4. |
  }
  % Transcribed from track 4 of a reissue
  \header { piece = "Farewell to the Orchard No. 2" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    a4 b4 a4 | g4 cis'8 b8 fis4 | a4.\mf b8 g4 | a4 fis2 |
    a4 b4 a4 | g4. b8 cis'4 | e'4. fis'8 e'4 | d'2. |
    fis'4 cis'8 d'8 a4 | g4\p cis'8 g8 a4 | d'4 b8 d'8 b4 | a4 b2 |
    fis'4 cis'8 d'8 a4 | g4.\mf fis8 a4 | cis'4 d'4 cis'4 | d'2. |
  }
  % I made this for Mei Vasquez's birthday
  \header { piece = "Nadia's Favourite" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis'8 e'8 fis'8 d'8 cis'8 e'8 | d'4 e'8 d'8 e'8 fis'8 | d'4 fis'8 e'4 fis'8 | e'4\mf fis'8 e'4. |
    fis'8 e'8 fis'8 d'8 cis'8 e'8 | b8 a8 fis8 g8 fis8 g8 | a8-- b8 d'8 e'8 d'8 b8 | d'4.-- d'4. |
  }
  % From a handwritten book of 1842, page 68
  \header { piece = "Mend the Bonnet" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e4 a8 g8 b4 c'8 d'8 | c'8 g8 b8 d'8 e'8 d'8 c'8 b8 | e'4-- d'8 b8 a4 b8 e'8 | b4 a8 b8 g2 |
    e4 a8 g8 b4 c'8 d'8 | a8 f8 e8 d8 c8 e8 d8 f8 | d4\p g8 d8 f4 g8 e8 | c4 c4 c2 |
  }
  % Taught to me by Zoë Schäfer in the kitchen
  \header { piece = "Harvest Eve No. 2" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    fis8 e16 d16 g8 d8 | g8. a16 fis8 d8 | fis8\mf a16 fis16 g8 a8 | e8 g8 b4 |
    fis8 e16 d16 g8 d8 | g8. b16 e'8 fis'8 | e'8. fis'16 e'8 fis'8 | d'4 d'4 |
  }
  % Taken down from a 78 of 1928
  \header { piece = "Morning at the Bakery" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    g8 e8 f8 e4 f8 | a8 g8 f8 d8 g8 a8 | e8 d8 c8 d4 g8 | b4 a8 c'4. |
    g8 e8 f8 e4 f8 | c8 f8 g8 f8 d8 e8 | d4 e8 d4 f8 | c4. c4. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Captain O'Rourke" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    g4 f8 c8 e8 c8 d8 c8 | f8 e8 c8 f8 g8 e8 g8 e8 | c8 d8 c8 d8 f8 c8 d8 e8 | d4 e8 d8 e2 |
    g4 f8 c8 e8 c8 d8 c8 | f4 e8 d8 e8 d8 e8 c8 | d8 e8 c8 e8 d8 f8 e8 c8 | c4\mf c4 c2 |
  }
  % From a handwritten book of 1829, page 18
  \header { piece = "The Miller's Hat" }
}
