\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key d \major \time 3/4
    fis4\mf e8 d8 e4 | fis4. a8 e4 | d4. e8 fis4 | a4 b8 fis8 d4 |
    fis4 b8 e'8 d'4 | fis'2 d'4 | e'4 fis'4 e'4 | d'2. |
  }
  % Taught to me by Chidi Zhang in the kitchen
  \header { piece = "Captain Papadakis" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    fis4 g8 a8 cis'8 fis'8 d'8 e'8 | fis'4 d'8 a8 d'4 b8 g8 | fis4 d8 e8 g8 a8 e8 a8 | e4 d8 fis8 b4 fis8 e8 |
    d4\downbow g8 e8 fis8 g8 b8 cis'8 | a4 fis8 a8 d'8 e'8 fis'8 cis'8 | e'4 fis'8 e'8 d'8 cis'8 g8 fis8 | d4 d4 d2 |
  }
  % I made this for Deepak O'Rourke's birthday
  \header { piece = "Deepak's Favourite" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e4 a8 e8 | g8 b8 a8 d'8 | c'8\p g16 b16 f8 b8 | g8 c'16 g16 e8 f8 |
    e8 g16 e16 d8 f8 | g8 f16 b16 d'8 b8 | d'8.\downbow c'16 d'8 b8 | c'4 c'4 |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "The Frozen Bakery" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    g8 b8 c'8 e'8 fis'8 d'8 | g'8\mf d'8 c'8 a8 b8 a8 | b8 c'8 d'8 e'4 c'8 | d'4 b8 c'8 a8 c'8 |
    d'8\p c'8 d'8 fis'8 c'8 g8 | b4 c'8 g4 a8 | d'4-- fis'8 d'4 c'8 | g4.-- g4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Morning at the Pond" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    a4 b8 d'8 cis'4 | a4 b8 d'8 cis'4 | fis'4. d'8 e'4 | cis'2 d'4 |
    fis'2-- e'4 | d'4 a4 e4 | a2\mf e4 | d2.\downbow |
  }
  % My own, written in the winter of 2013
  \header { piece = "Farewell to the Schoolyard" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis4\downbow a8 fis4 e8 | fis4 e8 fis4 d8 | fis4 e8 fis8 a8 g8 | a8\downbow b8 a8 e4 d8 |
    fis8 d8 e8 fis4 e8 | d4 e8 d4 g8 | e8-- g8 a8 g4 b8 | d'4. d'4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Morning at the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    b8 c'8 b8 g8 c'8 a8 g8 b8 | d'8 b8 c'8 fis'8 g'8 fis'8 g'8 a'8 | b'4 g'8 d'8 e'8 c'8 a8 b8 | d'4 c'8 d'8 g'8 fis'8 g'8 d'8 |
    g'4\p fis'8 g'8 a'4 g'8 a'8 | b'4\downbow g'8 fis'8 g'4 d'8 b8 | a8\downbow b8 a8 d'8 fis'8 b'8 a'8 b'8 | g'4 g'4 g'2 |
  }
  % Transcribed from track 12 of a reissue
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    fis8 g16 d16 e8 a8 | d'8 cis'16 b16 cis'8 b8 | a4 cis'8 e'8 | cis'4 a8 b8 |
    a8 g16 d16 e8 g8 | fis8. g16 d8 e8 | a8\downbow e16 g16 fis8 g8 | d4 d4 |
  }
  % From a handwritten book of 1792, page 58
  \header { piece = "Anders's Favourite" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis4\p e4 d4 | fis2\mf d4 | fis4. a8 b4 | cis'4. b8 cis'4 |
    fis'2 d'4 | fis'4 e'8 d'8 cis'4 | a2\p g4 | d2. |
  }
  % Folio 55 of the schoolmaster's copybook
  \header { piece = "The Crooked Orchard" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    b4 a8 b8 e'8 b8 c'8 d'8 | g'4-- fis'8 e'8 d'8 c'8 fis'8 b'8 | g'8\mf b'8 g'8 fis'8 g'8 a'8 b'8 a'8 | fis'8\mf g'8 e'8 fis'8 b'8 fis'8 g'8 a'8 |
    b'4\p fis'8 a'8 fis'4 g'8 fis'8 | g'4 d'8 a8 c'4 g8 c'8 | fis'4 e'8 d'8 b4 a8 d'8 | g4 g4 g2 |
  }
  % Taken down from a 78 of 1936
  \header { piece = "Captain Jankowski" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis4 e8 d4 e8 | d8 g8 a8 e4 g8 | a8 cis'8 b8 e'8 fis'8 e'8 | cis'8 b8 fis8 e8 fis8 d8 |
    fis4\p e8 a8 e8 d8 | fis8 a8 b8 e'4 fis'8 | e'8 d'8 cis'8 b8 cis'8 g8 | d'4.\downbow d'4. |
  }
  % Picked up by ear sitting next to Isaac Iyer
  \header { piece = "Ruth's Wedding" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    c4 d8 c8 | e4 f8 d8 | g8 a8 g8 f8 | g8-- b16 c'16 d'8 e'8 |
    c'8 d'8 c'8 b8 | e'8 d'16 e'16 d'8 c'8 | d'8.\mf c'16 d'8 c'8 | c'4 c'4 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Crooked Pond" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b4 c'4 d'4 | b4. a8 b4 | d'4. c'8 d'4 | fis'2 c'4 |
    g2 a4 | g4-- c'8 e'8 fis'4 | d'4. c'8 b4 | g2. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Pond" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    g8 f16 g16 f8 e8 | c8\p d8 g8 a8 | c'8 b8 e'8 d'8 | b8 d'16 c'16 g8 e8 |
    c4 d8 c8 | e8.\downbow g16 f8 a8 | g4-- f8 e8 | c4 c4 |
  }
  % Søren Wiśniewski showed us this after the dance
  \header { piece = "Doctor Bergström" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    d4 g8 fis8 a8 fis8 | a8 g8 fis8 e8 g8 fis8 | d8\p e8 a8 e8 fis8 e8 | a8 b8 g8 fis4 d8 |
    fis4 d8 e4 d8 | fis4 g8 e8 fis8 d8 | e8-- a8 cis'8 b8 a8 e8 | d4.\downbow d4. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Morning at the Schoolyard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e8 f8 d8 e8 g8 c'8 e'8 c'8 | e'8-- b8 c'8 a8 d'8 c'8 d'8 c'8 | e'8 c'8 b8 d'8 a8 f8 c8 f8 | g4 c'8 d'8 e'4 d'8 e'8 |
    c'8 b8 a8 e8 a8 g8 c'8 g8 | e4 d8 e8 g8 f8 d8 f8 | g4 a8 f8 c4 d8 c8 | c4\downbow c4 c2 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Adaeze's Wedding" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e8 a8 c'8 a8 | e4 d8 c8 | e8 a8 g8 c'8 | g8 f8 e8 d8 |
    e4 f8 b8 | c'8 d'8 c'8 g8 | b8 a16 g16 f8 b8 | c'4\downbow c'4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Narrow Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    d'8 c'8 a8 d'4 a8 | b4 d'8 e'4 g'8 | b'4 g'8 d'8 b8 c'8 | fis'8 d'8 fis'8 g'4 a'8 |
    g'4 e'8 d'4 b8 | d'4 fis'8 e'4 d'8 | a4\downbow b8 a8 d'8 c'8 | g4. g4. |
  }
  % Taught to me by Mirela Bergström in the kitchen
  \header { piece = "Farewell to the Schoolyard No. 2" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    c'8 d'8 c'8 d'8 c'8 b8 a8 g8 | c'4 g8 e8 c8 e8 f8 g8 | c'8 a8 g8 e8 a8 d'8 a8 d'8 | b4 c'8 d'8 a4 e8 g8 |
    e4 f8 a8 e8 f8 c8 e8 | g4 c'8 a8 e4 a8 g8 | d4\mf g8 e8 a8 e8 c8 d8 | c4-- c4 c2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Midnight at the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b4.\mf a8 g4 | b4\p c'4 d'4 | g'4 a'4 g'4 | a'2 b'4 |
    g'4.\p e'8 d'4 | b4 c'4 b4 | d'4 g'4 a'4 | g'2.\downbow |
  }
  % Transcribed from track 10 of a reissue
  \header { piece = "Captain Yamada" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b4 g8 b4 a8 | b8\p d'8 b8 d'4 c'8 | b8 a8 d'8 fis'8 b'8 fis'8 | d'8 c'8 a8 b4 g8 |
    b4\p g8 a4 g8 | b4 a8 c'8 b8 d'8 | a4 b8 d'4 fis'8 | g'4.\p g'4. |
  }
  % From a handwritten book of 1866, page 49
  \header { piece = "Rain at the Pond" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e8 f8 e8 g8 | e8. f16 a8 d'8 | e'8 c'16 d'16 c'8 d'8 | b4 c'8 b8 |
    c'8 d'8 a8 f8 | e4 f8 g8 | b4 g8 b8 | c'4 c'4 |
  }
  % Picked up by ear sitting next to Ruth Laine
  \header { piece = "Farewell to the Bakery" }
}
