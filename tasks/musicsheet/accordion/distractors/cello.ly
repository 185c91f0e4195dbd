\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key c \major \time 3/4
    c2 f4 | g4 b8 c'8 b4 | e'4. d'8 e'4 | d'4 e'8 d'8 e'4 |
    c'4 b4 c'4 | e'4. d'8 e'4 | d'4 e'8 b8 g4 | c2. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Captain Varga" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis8 e8 fis8 a4 e8 | fis4 d8 g8 a8 b8 | d'4 b8 g8 a8 g8 | a4\downbow e8 g4 a8 |
    d'4 b8 cis'8 d'8 a8 | fis8 b8 fis8 e4 g8 | cis'8\mf e'8 cis'8 a8 g8 a8 | d'4. d'4. |
  }
  % Folio 53 of the schoolmaster's copybook
  \header { piece = "The Old Pond" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    g'8-- fis'8 c'8 b8 | g8\p b8 c'8 g8 | b4\p c'8 e'8 | fis'8. d'16 b8 d'8 |
    b4 d'8 b8 | g4\downbow a8 b8 | a4 c'8 g8 | g4 g4 |
  }
  % Taken down from a 78 of 1948
  \header { piece = "Björn's Fancy" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e8\downbow a8 c'8 d'8 b8 a8 c'8 d'8 | c'8 d'8 e'8 d'8 b8 e'8 d'8 a8 | c'8 d'8 e'8 d'8 a8 f8 e8 d8 | g4\mf e8 c8 d8 e8 d8 c8 |
    e8 f8 b8 g8 d8 f8 g8 a8 | e4 d8 c8 d8 c8 d8 e8 | d4\downbow e8 c8 d4 c8 d8 | c4\mf c4 c2 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    d8. e16 fis8 g8 | a8-- b16 e'16 b8 a8 | d'4\downbow b8 fis8 | e4 g8 cis'8 |
    d'8 e'8 fis'8 e'8 | d'4 cis'8 e'8 | cis'4 b8 cis'8 | d'4 d'4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Midnight at the Schoolyard" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    c2\p f4 | c2 f4 | g2 a4 | b4.\p c'8 b4 |
    g2 f4 | g4. f8 e4 | d4.\mf e8 g4 | c'2. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Frozen Bakery" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b4 g8 c'4 fis'8 | d'4 e'8 c'8 d'8 c'8 | d'8 b8 c'8 g4 c'8 | d'4-- a8 b4 c'8 |
    d'4 e'8 d'4 b8 | g4\p b8 d'8 c'8 d'8 | a4 g8 b4 d'8 | g4.-- g4. |
  }
  % My own, written in the winter of 2015
  \header { piece = "Lanterns at the Schoolyard" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e8 f8 d8 f8 g8 f8 c8 d8 | g4 f8 c8 e4 d8 f8 | e4 d8 e8 f4 e8 a8 | g4 c'8 e'8 d'4 c'8 a8 |
    e4\mf c8 d8 e8 a8 b8 f8 | e8-- d8 c8 f8 c8 e8 c8 d8 | g4 b8 a8 g4 b8 e'8 | c'4-- c'4 c'2 |
  }
  % Selin Silva showed us this after the dance
  \header { piece = "Captain Whitlock" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    fis4\mf e8 a8 e8 fis8 b8 e'8 | fis'4 e'8 d'8 a8 b8 a8 fis8 | a4 cis'8 b8 fis4 a8 d'8 | e'8 b8 cis'8 g8 a8 e8 fis8 e8 |
    a4 g8 a8 b8 a8 fis8 e8 | fis4 a8 d'8 cis'8 g8 e8 d8 | e4 d8 g8 a4 d'8 a8 | d'4\p d'4 d'2 |
  }
  % I made this for Hassan Rahman's birthday
  \header { piece = "Kwame's Wedding" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis4.\mf e8 a4 | fis2 g4 | fis2 d4 | e4 g8 cis'8 a4 |
    d'4. e'8 b4 | fis4. e8 a4 | cis'2 a4 | d2. |
  }
  % From a handwritten book of 1858, page 84
  \header { piece = "Farewell to the Bakery" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    c'4 d'8 a8 | e8.-- f16 e8 d8 | g8 a16 c'16 g8 b8 | g8 c'8 b8 e'8 |
    c'8 d'8 a8 f8 | g8. a16 c'8 e'8 | d'8 a8 f8 e8 | c'4 c'4 |
  }
  % Transcribed from track 13 of a reissue
  \header { piece = "Aiko's Wedding" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    e4-- a8 b8 d'8 c'8 | e'8-- b8 c'8 d'4 a8 | e4 f8 a8 c'8 a8 | b8 a8 c'8 e'8 d'8 e'8 |
    c'4 a8 e4 d8 | g4 b8 f8 a8 c'8 | b4 e'8 d'4 b8 | c'4. c'4. |
  }
  % Taught to me by Renée Novak in the kitchen
  \header { piece = "Farewell to the Bakery No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    c4 d8 f8 e4 d8 g8 | c'8 g8 a8 d'8 c'8 b8 c'8 d'8 | c'4\p b8 g8 b4 d'8 b8 | d'4\p a8 d'8 e'8 d'8 b8 a8 |
    g4 e8 f8 a4 b8 c'8 | g4 f8 e8 a4 b8 a8 | g4 a8 b8 a8 g8 a8 g8 | c4 c4 c2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Windy Orchard" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    c8\downbow e8 g8 d8 f8 d8 | c8-- d8 f8 a8 g8 f8 | g4 d8 f4 a8 | g4 f8 b8 a8 g8 |
    e8 a8 c'8 a8 f8 g8 | e8\downbow d8 e8 a8 g8 c'8 | b4 d'8 e'4 c'8 | c'4.-- c'4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Captain Underhill" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis2 g4 | d4. fis8 g4 | a4 g4 fis4 | a2 e4 |
    a4-- e4 g4 | a2 g4 | e4 g8 e8 g4 | d2.\downbow |
  }
  % Picked up by ear sitting next to Beatriz O'Rourke
  \header { piece = "Morning at the Orchard" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    g8. a16 b8 a8 | g8. a16 b8 a8 | b8 e'8 d'8 e'8 | d'8.-- fis'16 e'8 fis'8 |
    d'4 fis'8 d'8 | g'4 b'8 a'8 | fis'8 g'16 b'16 g'8 d'8 | g4 g4 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Midnight at the Orchard" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    g'8. b'16 a'8 e'8 | b8\p g8 c'8 b8 | d'8 c'8 d'8 fis'8 | d'8 a8 d'8 c'8 |
    d'8. g'16 fis'8 g'8 | d'8 c'16 g16 a8 b8 | a8. c'16 g8 b8 | g4\downbow g4 |
  }
  % Taught to me by Lucía Whitlock in the kitchen
  \header { piece = "Farewell to the Orchard No. 2" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    g'4\p d'8 c'4 e'8 | g'4 a'8 e'4 c'8 | d'4 c'8 b8 c'8 g8 | a8 b8 e'8 d'4 e'8 |
    d'8 c'8 b8 d'4 c'8 | b8 d'8 a8 c'8 g8 a8 | d'4 a8 b4 a8 | g4.\mf g4. |
  }
  % My own, written in the winter of 2022
  \header { piece = "The Windy Pond" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    c4 d8 g8 f8 e8 g8 f8 | g4 f8 g8 a8 c'8 g8 b8 | e'4 b8 a8 b4 a8 b8 | d'4 c'8 e'8 b8 a8 b8 a8 |
    c'4 e'8 b8 a4 g8 a8 | c'8 e'8 d'8 b8 c'8 d'8 c'8 g8 | d4 g8 d8 e4 a8 b8 | c'4 c'4 c'2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farah's Return" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis4 g8 a8 b4 | d'2-- a4 | fis4\downbow d4 e4 | a2\mf b4 |
    a2 e4 | a4\downbow g8 b8 g4 | e4-- d8 e8 fis4 | d'2. |
  }
  % Taken down from a 78 of 1935
  \header { piece = "Doctor Gallagher" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis8\p e8 a8 g8 a8 cis'8 | d'4-- e'8 b8 g8 a8 | fis8 b8 a8 cis'8 b8 cis'8 | e'4 cis'8 d'4 cis'8 |
    a8\mf e8 fis8 a8 g8 b8 | fis8 g8 e8 fis8 a8 e8 | a4 fis8 g4 fis8 | d4. d4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Renée's Fancy" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    c8. d16 f8 a8 | g8 a8 c'8 g8 | e8-- f16 e16 c8 d8 | g8.\p f16 e8 d8 |
    e8 c16 d16 c8 d8 | c8\downbow e8 f8 c8 | d4 e8 a8 | c'4 c'4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Miss Çelik" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b2 a4 | b4.-- c'8 b4 | d'4 e'4 d'4 | fis'4 a'4 g'4 |
    d'2 b4 | g2\p a4 | d'4 c'4 g4 | g2. |
  }
  % I made this for Lucía Iyer's birthday
  \header { piece = "Farewell to the Pond" }
}
