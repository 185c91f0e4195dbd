\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key d \major \time 2/4
    fis'8 d'8 e'8 fis'8 | d'8 b8 d'8 cis'8 | d'4\downbow cis'8 a8 | cis'8 fis'8 e'4 |
    fis'8\p d'8 e'8 fis'8 | d'8 b16 d'16 a8 cis'8 | a8\mf g8 e8 d8 | d4-- d4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Midnight at the Pond" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    d'4 c'8 b8 c'8 fis'8 e'8 g'8 | e'4 fis'8 g'8 e'8 g'8 d'8 b8 | g4 a8 g8 c'8 fis'8 c'8 b8 | a4 d'8 c'8 e'2 |
    d'4 c'8 b8 c'8 fis'8 e'8 g'8 | e'4 g'8 b'8 fis'8 g'8 a'8 g'8 | a'4 b'8 a'8 g'4 b'8 g'8 | g'4\mf g'4 g'2 |
  }
  % Folio 36 of the schoolmaster's copybook
  \header { piece = "Priya's Fancy" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    e8 f8 e8 a4 g8 | f8 c8 e8 d4 c8 | e4 d8 e4 a8 | g4 a8 g4. |
    e8 f8 e8 a4 g8 | c'8 d'8 a8 g8 e8 d8 | g8 e8 g8 f8 g8 f8 | c4. c4. |
    e4\p a8 e8 f8 a8 | c'4\downbow b8 c'8 e'8 d'8 | c'4\mf d'8 e'4 d'8 | b4\p c'8 e'4. |
    e4-- a8 e8 f8 a8 | f8 e8 f8 g4 e8 | g4 f8 b8 f8 g8 | c'4.\mf c'4. |
  }
  % My own, written in the winter of 2019
  \header { piece = "Home from the Bakery" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis4. g8 fis4 | d4 e4 d4 | fis2 g4 | e4 fis2 |
    fis4. g8 fis4 | b4 a4 b4 | e'4 b4 cis'4 | d'2. |
  }
  % Tamar Papadakis showed us this after the dance
  \header { piece = "Seven Miles" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    c8 d8 c8 d4 e8 | a4 e8 d4 g8 | c'4 g8 e4 d8 | g4\downbow a8 g4. |
    c8\mf d8 c8 d4 e8 | f8 g8 e8 d8 e8 c8 | d4 c8 d4 e8 | c4. c4. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "The Ferryman's Purse" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    g8. f16 e8 a8 | f4 e8 c8 | e4 f8 e8 | d8 c8 f4 |
    g8. f16 e8 a8 | c'4 b8 e'8 | d'8. e'16 d'8 c'8 | c'4 c'4 |
    g8. f16 e8 g8 | a4 f8 a8 | g8. a16 g8 f8 | g8 e8 f4 |
    g8. f16 e8 g8 | a8 e8 a8 d'8 | b8. f16 e8 g8 | c'4 c'4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Mind the Bonnet" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    d'4 cis'8 d'8 a8 b8 cis'8 b8 | d'4\downbow a8 fis8 b4 g8 fis8 | a4 g8 e8 fis8 g8 fis8 g8 | e4 fis8 a8 fis2 |
    d'4 cis'8 d'8 a8 b8 cis'8 b8 | d'4 e'8 cis'8 d'8 cis'8 fis'8 e'8 | cis'4 e'8 b8 fis8 e8 d8 fis8 | d4 d4 d2 |
    fis'4 e'8 fis'8 e'8 d'8 e'8 fis'8 | d'4 cis'8 b8 d'8 e'8 fis'8 e'8 | d'8 e'8 d'8 cis'8 b8 fis8 g8 fis8 | a4 b8 a8 b2 |
    fis'4 e'8 fis'8 e'8 d'8 e'8 fis'8 | d'4\mf fis'8 e'8 d'8 cis'8 d'8 e'8 | cis'4 b8 a8 g8 fis8 b8 fis8 | d4 d4 d2 |
  }
  % Taught to me by Jin Delacroix in the kitchen
  \header { piece = "Harvest Morning" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    g4. a8 b4 | c'4 d'4 fis'4 | d'4 e'4 c'4 | d'4 g'2 |
    g4. a8 b4 | c'2\downbow d'4 | a2 g4 | g2. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Who Let the Rain In?" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b4 g8 c'8 | g8 a8 g8 a8 | g8. a16 g8 b8 | a8 g8 b4 |
    b4\p g8 c'8 | g4-- a8 b8 | a8 g16 a16 g8 a8 | g4 g4 |
    b8\downbow d'16 e'16 fis'8 e'8 | c'4 d'8 e'8 | d'4\mf c'8 b8 | d'8-- c'8 d'4 |
    b8 d'16 e'16 fis'8 e'8 | g'8 a'8 b'8 a'8 | fis'8. b'16 a'8 g'8 | g'4 g'4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Pond" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    c'4 a8 c'8 e'4 d'8 c'8 | a8 b8 c'8 b8 d'8 b8 f8 g8 | e8\mf f8 e8 d8 c8 d8 e8 f8 | d4 e8 d8 f2 |
    c'4 a8 c'8 e'4 d'8 c'8 | a4 f8 e8 c8 d8 g8 f8 | b8 d'8 c'8 b8 c'8 b8 c'8 b8 | c'4\p c'4 c'2 |
    g4-- b8 c'8 e'8 d'8 c'8 d'8 | c'8 d'8 b8 c'8 b8 d'8 a8 g8 | e4 f8 a8 g4 b8 c'8 | b4 g8 f8 a2 |
    g4 b8 c'8 e'8 d'8 c'8 d'8 | c'8\p d'8 e'8 c'8 d'8 b8 d'8 a8 | b8 c'8 d'8 c'8 b8 e'8 c'8 d'8 | c'4 c'4 c'2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Crooked Bakery" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b2\downbow c'4 | e'2 fis'4 | b'4 a'4 b'4 | a'4 fis'2 |
    b2 c'4 | e'4 c'8 g8 a4 | d'2-- b4 | g2. |
  }
  % Taken down from a 78 of 1942
  \header { piece = "Doctor Okafor" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    a4 b8 d'8 cis'8 d'8 | b4 e'8 fis'8 e'8 fis'8 | d'8\p e'8 fis'8 e'4 cis'8 | e'4\mf cis'8 d'4. |
    a4 b8 d'8 cis'8 d'8 | b4 e'8 fis'4 e'8 | cis'4 d'8 b4 a8 | d'4. d'4. |
    fis'4 e'8 fis'4 e'8 | d'8 cis'8 b8 e'8 fis'8 e'8 | d'4 fis'8 e'8 fis'8 e'8 | cis'4\downbow b8 d'4. |
    fis'4\downbow e'8 fis'4 e'8 | d'4 cis'8 e'4 b8 | cis'8 d'8 a8 cis'8 b8 a8 | d'4. d'4. |
  }
  % From a handwritten book of 1812, page 88
  \header { piece = "The Miller's Purse" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b4 d'4 b4 | c'4. a8 g4 | b4.\mf c'8 b4 | a4\mf b2 |
    b4 d'4 b4 | c'2\mf b4 | a4. g8 a4 | g2. |
    b4. e'8 c'4 | e'4 fis'4 g'4 | b'4 g'8 a'8 g'4 | fis'4 b'2 |
    b4. e'8 c'4 | e'4-- fis'4 g'4 | fis'4 b'8 g'8 fis'4 | g'2.\downbow |
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "Down to the Schoolyard" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    e4 f8 g8 a8 e8 | c8\downbow d8 g8 f8 e8 d8 | e4 f8 e8 f8 b8 | d'4 e'8 d'4. |
    e4 f8 g8 a8 e8 | f4 e8 a4 b8 | d'8 e'8 d'8 c'4 a8 | c'4. c'4. |
    e'4 c'8 d'8 e'8 c'8 | a4 g8 f8 g8 e8 | g4 b8 d'8 c'8 b8 | d'4 a8 b4. |
    e'4 c'8 d'8 e'8 c'8 | a4 b8 g8 e8 g8 | b4 e'8 b4 f8 | c4. c4. |
  }
  % Picked up by ear sitting next to Bilal Lindqvist
  \header { piece = "Doctor Silva" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e8\p d16 c16 d8 f8 | a4 b8 a8 | g8 b16 a16 b8 c'8 | b8 c'8 d'4 |
    e8 d16 c16 d8 f8 | a4 f8 d8 | g8 f16 g16 e8 d8 | c4 c4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Rain at the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    b8 c'8 g8 a8 g8 a8 g8 c'8 | e'4 fis'8 d'8 e'4 c'8 d'8 | g'4 a'8 g'8 fis'4 g'8 fis'8 | d'4 fis'8 e'8 c'2 |
    b8 c'8 g8 a8 g8 a8 g8 c'8 | g8 c'8 a8 g8 a8 g8 a8 g8 | a4 g8 b8 c'4 b8 a8 | g4\p g4 g2 |
  }
  % I made this for Émile Dlamini's birthday
  \header { piece = "The Frozen Bakery" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    g4\mf e8 f8 e8 c8 d8 e8 | f8-- a8 e8 d8 g8 d8 e8 f8 | g4 a8 b8 f8 g8 e8 d8 | g4 a8 g8 e2 |
    g4-- e8 f8 e8 c8 d8 e8 | f8 g8 f8 g8 f8 e8 f8 b8 | g4\downbow a8 c'8 d'4 c'8 b8 | c'4 c'4 c'2 |
    e'4 c'8 a8 d'4 b8 d'8 | c'4 b8 c'8 e'4 d'8 e'8 | c'8 d'8 c'8 d'8 b8 c'8 d'8 b8 | g4 f8 e8 f2 |
    e'4\downbow c'8 a8 d'4 b8 d'8 | a8 b8 c'8 d'8 e'8 d'8 b8 g8 | b4 a8 g8 f4 a8 b8 | c'4 c'4 c'2 |
  }
  % Transcribed from track 3 of a reissue
  \header { piece = "Who Let the Rain In? No. 2" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    d'8.\mf a16 g8 a8 | g4 a8 d'8 | b8 a8 b8 a8 | d'8 e'8 d'4 |
    d'8. a16 g8 a8 | g4\downbow b8 a8 | d'8. c'16 b8 a8 | g4 g4 |
    d'4 c'8 b8 | c'8. b16 c'8 b8 | d'8 e'16 fis'16 g'8 fis'8 | a'8 g'8 e'4 |
    d'4 c'8 b8 | e'8\downbow g'16 fis'16 a'8 g'8 | a'8. e'16 d'8 b8 | g4 g4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Schoolyard" }
}
