\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key d \major \time 2/4
    a8 fis16 e16 d8 fis8 | a8. d'16 b8 cis'8 | d'8 fis'16 d'16 fis'8 d'8 | cis'8 d'16 a16 g8 e8 |
    a4\p fis8 e8 | a8\downbow d'8 e'8 b8 | e'4 b8 cis'8 | d'4 d'4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Crooked Pond" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    b4 e'8 c'8 e'4 fis'8 a'8 | b'4 g'8 a'8 b'4 fis'8 b'8 | g'8 a'8 b'8 g'8 b'8 a'8 b'8 fis'8 | a'4 e'8 d'8 c'4 fis'8 e'8 |
    d'8 g'8 a'8 fis'8 d'8 fis'8 g'8 a'8 | b'8 a'8 fis'8 d'8 e'8 fis'8 c'8 g8 | a4 g8 c'8 a8 c'8 a8 g8 | g4\mf g4 g2 |
  }
  % From a handwritten book of 1827, page 75
  \header { piece = "Sanna's Return" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis4 e8 d8 e8 fis8 | a4 b8 fis4 d8 | fis4 d8 e4 fis8 | e4 fis8 e4 d8 |
    fis4\downbow g8 a8 g8 cis'8 | a4\mf g8 fis4 e8 | a8 d'8 a8 d'4 b8 | d'4.\mf d'4. |
  }
  % My own, written in the winter of 2015
  \header { piece = "Farewell to the Schoolyard" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    c4 f4 c4 | e2 f4 | c2\downbow d4 | g2 b4 |
    c'4 a4 g4 | c'4\p d'8 e'8 d'4 | b2 a4 | c'2.\mf |
  }
  % Gareth Yamada showed us this after the dance
  \header { piece = "Doctor Hoshino" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    d'8 fis'8 e'8 a'8 b'8 a'8 | b'8\downbow g'8 d'8 c'4 e'8 | d'4 g'8 d'4 c'8 | fis'8 d'8 g'8 fis'8 b'8 g'8 |
    d'4\downbow e'8 c'4 b8 | d'4 g'8 d'8 e'8 a'8 | fis'8 a'8 fis'8 b'8 a'8 g'8 | g'4.-- g'4. |
  }
  % Taught to me by Camille Sandoval in the kitchen
  \header { piece = "Lanterns at the Orchard" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e8 d16 c16 d8 e8 | g8-- f8 a8 e8 | g8. e16 d8 e8 | d8. e16 d8 e8 |
    g8 c'8 d'8 b8 | e'8. d'16 e'8 d'8 | b8. a16 b8 f8 | c'4 c'4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Doctor Halloran" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    g4 a8 b8 a4 c'8 d'8 | g'4 a'8 b'8 fis'8 b'8 fis'8 b'8 | g'4-- a'8 fis'8 e'4 a'8 g'8 | fis'8\downbow a'8 b'8 a'8 b'8 fis'8 g'8 d'8 |
    b4 c'8 e'8 d'8 e'8 fis'8 g'8 | b'4 a'8 g'8 a'8 fis'8 e'8 c'8 | fis'4 c'8 b8 a4 b8 e'8 | g'4 g'4 g'2 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "The Crooked Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b2 c'4 | b4 c'8 b8 d'4 | b4 c'4 b4 | a4.\mf c'8 d'4 |
    g'4 e'4 c'4 | g2 c'4 | d'4. e'8 d'4 | g2. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Schoolyard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e8. f16 e8 d8 | c8\p e8 c8 f8 | c4 f8 g8 | d8. g16 d8 c8 |
    e4\p d8 e8 | c8. f16 c8 f8 | g4\p c'8 g8 | c4 c4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Bilal's Favourite" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    fis4-- e8 d8 fis8 e8 d8 e8 | d8 fis8 g8 fis8 b8 cis'8 b8 g8 | fis8 d8 e8 a8 fis8 g8 cis'8 fis'8 | e'8-- fis'8 d'8 cis'8 b8 cis'8 d'8 cis'8 |
    d'4 cis'8 e'8 cis'8 d'8 cis'8 g8 | a8 e8 fis8 e8 fis8 g8 a8 b8 | a8 g8 a8 fis8 e8 g8 a8 fis8 | d'4 d'4 d'2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Rain at the Bakery" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    g4 a8 d'8 b4 | d'4.-- a8 d'4 | b4 a4 b4 | d'4. a8 d'4 |
    b4\mf c'4 b4 | d'4. c'8 fis'4 | a'2-- b'4 | g'2.\downbow |
  }
  % Picked up by ear sitting next to Eleni Yamada
  \header { piece = "Miss Sandoval" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    g8 f8 e8 c8 e8 f8 | g8 f8 a8 g4 f8 | e8 f8 g8 f4 g8 | d8 g8 f8 d8 f8 b8 |
    c'4\downbow b8 a8 d'8 e'8 | c'8 d'8 e'8 b8 f8 e8 | d4 g8 d4 e8 | c'4. c'4. |
  }
  % Taken down from a 78 of 1942
  \header { piece = "Kavya's Fancy" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    d4\p e8 d8 g4 | a2 d'4 | fis'4. e'8 cis'4 | a4\downbow d'8 e'8 b4 |
    fis4\downbow e4 fis4 | d4 g4 a4 | e4 fis4 e4 | d2. |
  }
  % Folio 51 of the schoolmaster's copybook
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    d'8 b8 d'8 fis'8 g'8 fis'8 g'8 fis'8 | b'8\p g'8 d'8 c'8 d'8 c'8 g8 b8 | g4 a8 g8 c'8 g8 c'8 g8 | a4 b8 d'8 a4 g8 a8 |
    g8\mf b8 g8 b8 a8 c'8 g8 b8 | d'4 a8 b8 d'4 g'8 e'8 | d'4 g'8 a'8 fis'8 d'8 a8 g8 | g4\mf g4 g2 |
  }
  % I made this for Zainab Delacroix's birthday
  \header { piece = "Lanterns at the Pond" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    g8 c'8 d'8 e'8 d'8 e'8 | c'8\downbow e'8 d'8 e'4 d'8 | e'8\downbow d'8 c'8 d'4 b8 | g8 b8 d'8 e'4 d'8 |
    c'4 d'8 c'8 d'8 c'8 | e'4 d'8 b4 g8 | d4\downbow e8 d4 f8 | c'4. c'4. |
  }
  % Transcribed from track 8 of a reissue
  \header { piece = "The Old Orchard" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e8-- g8 a8 b8 | c'8 d'16 e'16 d'8 e'8 | c'8 a16 c'16 g8 a8 | b8. a16 g8 e8 |
    g8. f16 g8 f8 | g8\p a8 g8 d8 | g8 c'16 b16 a8 f8 | c4 c4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Captain Vasquez" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    e4\mf d8 f8 g8 a8 | g8 c'8 b8 c'8 b8 d'8 | e'8 c'8 a8 c'8 b8 c'8 | d'4 c'8 d'8 c'8 b8 |
    c'4\downbow e'8 c'4 g8 | e4\downbow d8 e8 f8 b8 | g8 e8 d8 e4 d8 | c4. c4. |
  }
  % Taught to me by Chidi Nakamura in the kitchen
  \header { piece = "Lanterns at the Pond No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    c8. f16 b8 c'8 | g4 f8 e8 | c8 e8 a8 c'8 | d'8 a8 g8 a8 |
    c'8 b16 f16 c8 d8 | g8.\mf f16 g8 f8 | g8\downbow c'16 b16 d'8 e'8 | c'4 c'4 |
  }
  % I made this for Kwame Nguyen's birthday
  \header { piece = "Farewell to the Schoolyard No. 3" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    e2 c4 | e4 f8 d8 c4 | e4. d8 e4 | d4\mf c8 d8 e4 |
    g4.\downbow a8 b4 | e'4.-- b8 a4 | b4 c'4 a4 | c'2.\mf |
  }
  % Taken down from a 78 of 1936
  \header { piece = "Dariusz's Fancy" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    d'4\p e'8 fis'8 c'4 a8 b8 | g4 a8 g8 a4 g8 b8 | g8 a8 b8 g8 b8 a8 c'8 d'8 | fis'4 a'8 g'8 e'4 c'8 a8 |
    b4 a8 c'8 a4 g8 a8 | b4\downbow c'8 b8 c'4 b8 a8 | d'8 g'8 fis'8 a'8 fis'8 g'8 e'8 b8 | g'4 g'4 g'2 |
  }
  % Folio 25 of the schoolmaster's copybook
  \header { piece = "The Crooked Schoolyard No. 2" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b4\p g8 c'4 b8 | g4 b8 g4 a8 | b4\mf c'8 g4 a8 | d'8 a8 d'8 c'8 a8 d'8 |
    b8 c'8 b8 d'8 e'8 g'8 | b'8 fis'8 e'8 g'4 e'8 | fis'8\mf e'8 fis'8 g'4 e'8 | g4. g4. |
  }
  % My own, written in the winter of 2019
  \header { piece = "Midnight at the Bakery" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    g4 d8 c8 d4 e8 f8 | c4\downbow d8 c8 f4 b8 a8 | e8\downbow d8 c8 d8 c8 d8 f8 g8 | d4 g8 e8 d4 e8 f8 |
    c4 d8 e8 g8 f8 d8 e8 | g4 a8 g8 d4 c8 e8 | d8 f8 e8 a8 g8 b8 d'8 e'8 | c'4\mf c'4 c'2 |
  }
  % From a handwritten book of 1803, page 6
  \header { piece = "Farewell to the Schoolyard No. 4" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b8\mf g16 a16 g8 c'8 | g4 b8 c'8 | b8. c'16 g8 a8 | d'8\p g'8 d'8 e'8 |
    d'8. c'16 fis'8 a'8 | b'8. fis'16 g'8 e'8 | d'8 e'8 b8 a8 | g4 g4 |
  }
  % Ruth Tanaka showed us this after the dance
  \header { piece = "The Frozen Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b4\downbow e'4 c'4 | b4 d'4 b4 | d'4. e'8 fis'4 | a'4. fis'8 b'4 |
    g'4 fis'4 b'4 | g'2 a'4 | fis'2 g'4 | g'2. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Captain Sandoval" }
}
