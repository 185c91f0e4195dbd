\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key c \major \time 4/4
    g8\mf f8 e8 f8 a8 g8 c'8 d'8 | e'8 b8 d'8 a8 b8 c'8 d'8 e'8 | c'4 d'8 a8 g8 e8 f8 g8 | b4\downbow c'8 d'8 e'8 b8 c'8 d'8 |
    c'8 a8 f8 e8 d8 c8 e8 d8 | c8 d8 e8 f8 g8 f8 a8 b8 | g4\downbow c'8 b8 f8 g8 e8 g8 | c4 c4 c2 |
  }
  % My own, written in the winter of 2014
  \header { piece = "Miss Kariuki" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    e8 d8 f8 g8 f8 c8 | e4\p g8 e8 d8 e8 | c4 d8 f8 b8 a8 | g8 a8 d'8 c'4 b8 |
    g4 a8 c'8 d'8 e'8 | c'4 d'8 c'8 b8 c'8 | d'8\p c'8 b8 d'4 b8 | c'4. c'4. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Rain at the Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    fis8\p b16 a16 cis'8 b8 | d'4 e'8 fis'8 | d'4 cis'8 a8 | e8 fis16 e16 fis8 d8 |
    fis8-- g16 fis16 g8 e8 | a8 fis16 e16 a8 fis8 | e8. fis16 b8 a8 | d'4 d'4 |
  }
  % Folio 26 of the schoolmaster's copybook
  \header { piece = "The Narrow Bakery" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    e2 d4 | g4\mf b4 e'4 | c'4 b4 e'4 | b4. f8 g4 |
    c'4 b8 a8 d'4 | c'4 d'8 b8 e'4 | d'4. c'8 b4 | c'2. |
  }
  % Thandi Schäfer showed us this after the dance
  \header { piece = "Aiko's Return" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b8 e'8 b8 c'8 | b4 c'8 d'8 | b8 d'8 e'8 a'8 | fis'4 c'8 g8 |
    b8. a16 c'8 a8 | d'8 a16 g16 a8 c'8 | fis'4-- g'8 d'8 | g4 g4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Schoolyard" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    a4.\p fis8 g4 | fis4 e8 fis8 g4 | d4. fis8 g4 | a4 b4 cis'4 |
    fis'4\p cis'4 e'4 | d'4\p e'8 d'8 a4 | e4 g4 a4 | d'2. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Rain at the Orchard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    g8 a8 g8 f8 g8 b8 | e'8 c'8 a8 b8 e'8 c'8 | g8-- e8 g8 f4 c8 | d4 c8 d4 f8 |
    g8 f8 c8 d4 f8 | c8 e8 f8 g4 f8 | g4 c'8 a8 b8 d'8 | c'4. c'4. |
  }
  % Taught to me by Fiona Jankowski in the kitchen
  \header { piece = "Doctor Eriksen" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    g4\p f8 e8 d4 e8 a8 | c'4 g8 a8 f4 g8 a8 | e4 f8 a8 e8 d8 e8 g8 | d4\downbow e8 a8 f8 e8 d8 e8 |
    g4 a8 e8 a8 e8 g8 f8 | c4-- f8 b8 a4 g8 e8 | d8 g8 a8 d'8 e'8 d'8 c'8 e'8 | c'4 c'4 c'2 |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Farewell to the Schoolyard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e4\downbow d8 g8 | c'4 d'8 a8 | e8\p d8 c8 f8 | d8 f8 g8 b8 |
    c'8\p e'16 d'16 b8 f8 | g8 c'8 a8 b8 | d'8 a16 g16 c'8 b8 | c'4\downbow c'4 |
  }
  % From a handwritten book of 1829, page 25
  \header { piece = "The Windy Bakery" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    a4 g8 fis4 g8 | a4 fis8 d8 e8 a8 | fis4-- g8 fis4 g8 | cis'4 b8 fis4 g8 |
    fis8\downbow e8 d8 g8 b8 cis'8 | d'4 cis'8 a4 e8 | a8\downbow d'8 cis'8 a8 e8 fis8 | d'4.\p d'4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Dagny's Wedding" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    d'4 cis'8 b8 cis'8 b8 cis'8 d'8 | a4 b8 cis'8 e'4 fis'8 e'8 | d'8 e'8 b8 g8 a8 cis'8 a8 g8 | a8 cis'8 fis'8 cis'8 g8 d8 e8 fis8 |
    d4 e8 a8 e4 fis8 a8 | fis4\p b8 cis'8 b8 a8 cis'8 g8 | e4\p g8 a8 fis4 b8 e'8 | d'4 d'4 d'2 |
  }
  % Transcribed from track 5 of a reissue
  \header { piece = "Renée's Return" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    c4. d8 c4 | e4. d8 c4 | e4 f4 e4 | g2 d4 |
    c4\mf f4 e4 | g4\p c'4 a4 | g4\downbow b8 f8 g4 | c2. |
  }
  % I made this for Fiona Yilmaz's birthday
  \header { piece = "Miss Gallagher" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b4 c'8 g8 a8 b8 | d'4\mf e'8 fis'4 c'8 | d'4 a8 d'8 c'8 fis'8 | a'8 g'8 fis'8 e'4 g'8 |
    d'4 b8 g4 b8 | d'8 g'8 a'8 b'8 a'8 b'8 | a'8\p b'8 a'8 e'4 fis'8 | g'4. g'4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Frozen Bakery" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    a2 g4 | a2 cis'4 | d'2 b4 | e'4 d'4 a4 |
    d'4 fis'8 cis'8 b4 | a4\p d'8 e'8 b4 | cis'2 g4 | d2. |
  }
  % Taken down from a 78 of 1934
  \header { piece = "Rain at the Pond" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    g'4\p fis'8 e'8 d'8 a8 c'8 e'8 | g'8\downbow a'8 g'8 fis'8 g'8 d'8 g'8 fis'8 | b'4 g'8 d'8 b4 e'8 d'8 | fis'8 g'8 a'8 g'8 a'8 g'8 d'8 e'8 |
    d'4 c'8 d'8 fis'8 d'8 b8 c'8 | b8\mf d'8 e'8 g'8 fis'8 e'8 g'8 b'8 | fis'8 e'8 d'8 c'8 a8 b8 c'8 d'8 | g'4 g'4 g'2 |
  }
  % Picked up by ear sitting next to Eleni Castellano
  \header { piece = "Farewell to the Pond" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    fis8. g16 fis8 a8 | fis8.-- b16 a8 b8 | fis8 a16 g16 a8 d'8 | a8. fis16 a8 d'8 |
    fis'4 e'8 d'8 | fis'8 e'8 fis'8 d'8 | cis'8 a16 b16 cis'8 g8 | d'4\p d'4 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Old Bakery" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis4 d8 fis4 a8 | d'4\downbow a8 cis'4 fis'8 | d'8 cis'8 d'8 a4 g8 | cis'4-- a8 b4 g8 |
    fis8 e8 fis8 d4 fis8 | a8\p e8 d8 g8 fis8 e8 | a8 cis'8 g8 a4 g8 | d4. d4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Dagny's Favourite" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    g4 c'8 a8 | g8 c'16 e'16 d'8 b8 | c'4 b8 e'8 | b4 d'8 b8 |
    g8\downbow b16 d'16 c'8 d'8 | c'4-- b8 f8 | g8 c'16 d'16 b8 g8 | c4 c4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Miss Rossi" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    a4 e8 d8 fis4 d8 e8 | d4 e8 d8 fis8 d8 e8 d8 | fis8 a8 cis'8 d'8 b8 g8 fis8 b8 | e'8 cis'8 d'8 cis'8 d'8 cis'8 a8 d'8 |
    a8 cis'8 d'8 fis'8 d'8 a8 b8 d'8 | fis'8 cis'8 d'8 e'8 fis'8 e'8 d'8 a8 | cis'4 g8 fis8 g4 a8 e8 | d'4\p d'4 d'2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    g4.\mf a8 b4 | d'4. g'8 e'4 | g'4\mf a'4 fis'4 | d'4 c'4 fis'4 |
    d'4 b4 a4 | b4 e'8 d'8 g'4 | fis'4 b'4 g'4 | g'2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Midnight at the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b8.\p a16 g8 a8 | d'8. fis'16 a'8 e'8 | d'8 c'8 b8 a8 | d'8\p fis'8 a'8 g'8 |
    d'8\downbow g'16 b'16 fis'8 d'8 | b8 c'8 a8 c'8 | a4 g8 a8 | g4 g4 |
  }
  % Deepak Ibáñez showed us this after the dance
  \header { piece = "Farewell to the Pond No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e4\mf d8 g8 f4 g8 f8 | c4 e8 f8 g4 d8 e8 | c8\mf f8 d8 e8 f8 a8 b8 d'8 | b8 c'8 b8 g8 a8 g8 a8 g8 |
    e4 c8 d8 f4 g8 a8 | e4 d8 e8 a4 g8 a8 | g4\downbow b8 c'8 b8 c'8 d'8 a8 | c4 c4 c2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Miss Kariuki No. 2" }
}
