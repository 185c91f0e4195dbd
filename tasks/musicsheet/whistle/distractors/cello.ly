\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key g \major \time 6/8
    g8 a8 g8 b8 a8 g8 | b8\downbow d'8 b8 a4 g8 | b4 c'8 a4 c'8 | d'4\downbow a8 g4 c'8 |
    b8 c'8 fis'8 e'4 d'8 | b4 c'8 b8 e'8 d'8 | fis'8 e'8 b8 e'4 a'8 | g'4. g'4. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Narrow Orchard" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b4-- g8 a8 g4 | b2 d'4 | b4 c'8 b8 d'4 | a4 c'8 b8 g4 |
    b4 c'8 b8 a4 | b4. c'8 g4 | a4. g8 a4 | g2. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Rain at the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    g8 b8 e'8 b8 | g8 b16 a16 g8 a8 | g8. c'16 e'8 d'8 | a4 b8 d'8 |
    b4-- c'8 g8 | b8. d'16 a8 d'8 | fis'8 d'8 c'8 d'8 | g4 g4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Sanna's Fancy" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    b4 c'8 b8 c'4 b8 c'8 | d'8-- b8 e'8 g'8 e'8 d'8 e'8 fis'8 | g'8 a'8 b'8 fis'8 a'8 g'8 e'8 fis'8 | d'8 c'8 fis'8 b'8 a'8 b'8 g'8 a'8 |
    b'8 a'8 e'8 a'8 e'8 b8 c'8 b8 | g4 a8 d'8 b4 a8 c'8 | d'4 c'8 a8 g4 c'8 d'8 | g4 g4 g2 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Doctor García" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    d'8\downbow a8 g8 a8 | d'8 b8 cis'8 a8 | d'8 e'16 fis'16 cis'8 g8 | e8.-- a16 g8 cis'8 |
    fis'8. d'16 e'8 b8 | a8.\downbow e16 d8 fis8 | a8-- b8 e'8 cis'8 | d'4\mf d'4 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Schoolyard" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis8\mf d8 fis8 g4 cis'8 | d'8 cis'8 b8 e'8 d'8 cis'8 | d'4 e'8 fis'4 e'8 | cis'8 fis'8 e'8 d'8 a8 fis8 |
    d8 g8 e8 d8 fis8 g8 | a4 fis8 d4 fis8 | e8\downbow d8 fis8 e8 g8 a8 | d4. d4. |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Rain at the Pond" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    d4 g8 d8 fis4 e8 d8 | fis4-- b8 cis'8 b4 d'8 cis'8 | a4\mf fis8 d8 g8 a8 fis8 g8 | a4 g8 cis'8 d'8 e'8 fis'8 d'8 |
    a8\p g8 b8 a8 b8 a8 b8 a8 | d'4 cis'8 e'8 cis'8 a8 d'8 e'8 | cis'4 b8 a8 fis8 e8 fis8 g8 | d4 d4 d2 |
  }
  % From a handwritten book of 1815, page 85
  \header { piece = "Noor's Favourite" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b2 e'4 | d'2 fis'4 | d'4. a8 c'4 | d'4. e'8 c'4 |
    b4.-- e'8 fis'4 | d'4.\p e'8 g'4 | a'4\p g'8 a'8 g'4 | g'2. |
  }
  % Taught to me by Dariusz Mbeki in the kitchen
  \header { piece = "The Old Pond" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b8\downbow a8 b8 e'8 a'8 e'8 | d'8 e'8 d'8 e'4 d'8 | b4 a8 g8 a8 g8 | a4 b8 c'4 a8 |
    g8 a8 d'8 c'4 d'8 | g'8 a'8 b'8 g'4 e'8 | d'4\mf c'8 d'8 c'8 b8 | g'4. g'4. |
  }
  % Picked up by ear sitting next to Aiko Bakshi
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    d8 e16 a16 b8 cis'8 | d'8\p a8 b8 fis8 | d8.\p e16 a8 cis'8 | e'8. cis'16 fis'8 d'8 |
    a8. g16 b8 d'8 | fis'8 e'16 fis'16 e'8 d'8 | cis'8\p a8 d'8 e'8 | d'4 d'4 |
  }
  % I made this for Lucía Yilmaz's birthday
  \header { piece = "Miss Brennan" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b2 d'4 | g'4 fis'4 e'4 | d'2\downbow fis'4 | a'4 fis'8 e'8 b4 |
    g4 a8 d'8 c'4 | b4 d'4 g'4 | fis'4 g'8 fis'8 e'4 | g2. |
  }
  % Transcribed from track 2 of a reissue
  \header { piece = "Tamar's Fancy" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    d'4 cis'8 g8 fis8 e8 d8 g8 | d4 e8 g8 fis4 a8 g8 | d4 e8 fis8 b8 d'8 b8 a8 | e4 fis8 e8 a8 g8 e8 d8 |
    fis4 g8 d8 e4 d8 e8 | fis8 g8 e8 fis8 d8 fis8 a8 b8 | a4 e8 fis8 a4 e8 fis8 | d'4 d'4 d'2 |
  }
  % Folio 23 of the schoolmaster's copybook
  \header { piece = "Morning at the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    g8 c'8 fis'8 b'8 a'8 fis'8 g'8 a'8 | g'8 fis'8 g'8 a'8 g'8 d'8 fis'8 c'8 | d'4\mf e'8 d'8 e'4 d'8 e'8 | fis'4 b'8 fis'8 d'8 e'8 c'8 e'8 |
    b4 c'8 b8 d'4 fis'8 d'8 | g'4 b'8 fis'8 b'8 fis'8 b'8 g'8 | fis'8 d'8 b8 d'8 g'8 b'8 fis'8 e'8 | g'4 g'4 g'2 |
  }
  % Taken down from a 78 of 1948
  \header { piece = "Captain Castellano" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b4 c'8 g8 | b8. d'16 e'8 a'8 | g'8\mf fis'16 g'16 a'8 fis'8 | a'8 e'16 b16 g8 b8 |
    g8\mf c'16 fis'16 c'8 g8 | b8 c'16 a16 g8 a8 | d'8. a16 g8 b8 | g4 g4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Windy Orchard" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    c'8 b8 d'8 e'8 b8 d'8 | e'8\p c'8 e'8 d'8 c'8 e'8 | c'4 a8 b4 a8 | b8 c'8 a8 g8 c'8 b8 |
    g4 e8 g8 e8 f8 | e4 a8 b4 a8 | g4\mf f8 a4 g8 | c4. c4. |
  }
  % Farah Gallagher showed us this after the dance
  \header { piece = "Farewell to the Orchard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    e4\mf d4 f4 | c2\mf d4 | c4. d8 g4 | d2 e4 |
    g2 c'4 | e'4 c'8 d'8 c'4 | d'2 e'4 | c'2. |
  }
  % My own, written in the winter of 2018
  \header { piece = "Morning at the Schoolyard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    c'4-- d'4 e'4 | c'4 d'4 e'4 | c'2 e'4 | b4. e'8 b4 |
    g4.\downbow f8 g4 | c'2\p g4 | b2 d'4 | c'2. |
  }
  % Folio 15 of the schoolmaster's copybook
  \header { piece = "Oscar's Wedding" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    fis8. e16 d8 fis8 | a8\mf b8 a8 e8 | d8.\p g16 fis8 g8 | a8 g16 fis16 a8 e8 |
    fis8. g16 cis'8 e'8 | d'4 cis'8 b8 | cis'8\mf fis'8 d'8 cis'8 | d'4 d'4 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Narrow Orchard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e4 c8 d8 e4 d8 c8 | e8\mf f8 d8 c8 d8 g8 c'8 b8 | c'4 d'8 e'8 d'8 e'8 b8 f8 | d4 c8 f8 d8 c8 e8 a8 |
    g4\p d8 c8 f8 a8 b8 f8 | e4 a8 e8 f4 g8 d8 | g8 a8 d'8 a8 c'8 b8 f8 c8 | c4 c4 c2 |
  }
  % Transcribed from track 3 of a reissue
  \header { piece = "Miss Gallagher" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b4 a8 g4 b8 | d'4 c'8 fis'4 g'8 | b'8 a'8 b'8 fis'8 e'8 a'8 | fis'4 e'8 a'8 fis'8 a'8 |
    b'8 g'8 e'8 d'4 e'8 | d'8 c'8 fis'8 g'8 d'8 a8 | d'8 e'8 d'8 g'8 fis'8 a'8 | g'4.\p g'4. |
  }
  % Taught to me by João Jankowski in the kitchen
  \header { piece = "Farewell to the Orchard No. 3" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    a8. g16 fis8 d8 | fis8.\p b16 d'8 e'8 | fis'8 d'8 cis'8 d'8 | e'4 d'8 fis'8 |
    d'8. b16 e'8 fis'8 | d'4 cis'8 a8 | cis'8 a8 cis'8 e'8 | d'4 d'4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Pond" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e4 g8 e8 d4 c8 d8 | c8 d8 e8 f8 e8 a8 b8 a8 | c'4 d'8 c'8 d'4 e'8 d'8 | b8 e'8 b8 a8 d'8 b8 g8 a8 |
    g4\mf f8 g8 f4 a8 c'8 | g8 f8 c8 e8 d8 c8 d8 e8 | d4 c8 d8 g4 f8 g8 | c'4 c'4 c'2 |
  }
  % I made this for Deepak Tanaka's birthday
  \header { piece = "Captain Moreau" }
}
