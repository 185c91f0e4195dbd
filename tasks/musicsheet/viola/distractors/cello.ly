\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key g \major \time 3/4
    d'4 c'8 b8 a4 | c'4 fis'4 d'4 | b4. g8 c'4 | fis'4 e'2 |
    d'4 c'8 b8 a4 | g4 b8 c'8 a4 | d'4. g'8 fis'4 | g'2. |
  }
  % Taught to me by Chidi Zhang in the kitchen
  \header { piece = "Who Let the Hens In?" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e'4 c'8 b8 e'8 c'8 g8 f8 | a4 c'8 d'8 b4 a8 g8 | c'8 b8 a8 c'8 a8 b8 a8 b8 | d'4 e'8 c'8 b2 |
    e'4-- c'8 b8 e'8 c'8 g8 f8 | c4 d8 e8 g8 f8 e8 f8 | g8 f8 g8 d8 e8 c8 d8 c8 | c4 c4 c2 |
    g4 a8 g8 a4 c'8 d'8 | c'4\downbow b8 e'8 c'4 g8 f8 | g4 f8 e8 f4 a8 c'8 | b4 c'8 d'8 e'2 |
    g4 a8 g8 a4 c'8 d'8 | c'8 d'8 c'8 b8 d'8 e'8 b8 c'8 | g4\p b8 a8 b8 a8 b8 d'8 | c'4 c'4 c'2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Forty Shillings" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    g'8.\p e'16 fis'8 e'8 | g'4 a'8 fis'8 | d'8\p c'16 g16 a8 b8 | a8\mf c'8 d'4 |
    g'8.\downbow e'16 fis'8 e'8 | c'4 d'8 fis'8 | d'4 c'8 a8 | g4 g4 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Candlemas Morning" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    e8 c8 d8 c4 d8 | c4-- d8 c4 e8 | g4\mf a8 g4 b8 | g4 a8 c'4. |
    e8 c8 d8 c4 d8 | f8 g8 b8 a8 g8 f8 | b4 g8 b8 f8 e8 | c4. c4. |
    e4\mf g8 f4 e8 | f4 a8 e8 a8 b8 | g4\mf c'8 b4 g8 | b4 a8 b4. |
    e4-- g8 f4 e8 | f4 g8 a4 b8 | d'4 c'8 e'8 d'8 c'8 | c'4.\downbow c'4. |
  }
  % Folio 3 of the schoolmaster's copybook
  \header { piece = "The Old Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    a8-- cis'16 b16 d'8 b8 | g4 fis8 e8 | d8 e16 d16 e8 g8 | a8-- fis8 d4 |
    a8 cis'16 b16 d'8 b8 | d'4 fis'8 d'8 | cis'8 d'8 cis'8 b8 | d'4 d'4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    a4. g8 fis4 | g4 a4 b4 | fis2\downbow d4 | e4 fis2 |
    a4.-- g8 fis4 | b4 a8 d'8 cis'4 | e'2 d'4 | d'2. |
    a2 g4 | b4 a4 cis'4 | fis'2 e'4 | cis'4 d'2 |
    a2 g4 | b4. d'8 b4 | cis'2 b4 | d'2.\downbow |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Mend the Bonnet" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    a4 cis'8 a8 e4 fis8 g8 | d8 e8 fis8 d8 fis8 g8 fis8 e8 | a4 g8 a8 g4 b8 fis8 | a4 b8 e'8 d'2 |
    a4 cis'8 a8 e4 fis8 g8 | d4-- fis8 d8 e4 a8 b8 | a4 g8 fis8 e4 fis8 e8 | d4 d4 d2 |
    fis4 a8 g8 b8 a8 fis8 g8 | b8 g8 fis8 b8 d'8 a8 g8 fis8 | a8 b8 a8 d'8 fis'8 e'8 d'8 cis'8 | e'4 fis'8 e'8 fis'2 |
    fis4 a8 g8 b8 a8 fis8 g8 | b4\p d'8 b8 a8 fis8 a8 cis'8 | e'8 d'8 b8 a8 cis'8 e'8 d'8 cis'8 | d'4 d'4 d'2 |
  }
  % My own, written in the winter of 2017
  \header { piece = "Doctor Bakshi" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    d4 e8 a8 fis8 g8 | b8\downbow e'8 fis'8 e'8 fis'8 e'8 | d'4\mf cis'8 e'8 fis'8 cis'8 | e'4\p fis'8 d'4. |
    d4 e8 a8 fis8 g8 | d8\downbow fis8 b8 d'8 e'8 d'8 | cis'4 b8 a4 cis'8 | d'4.\p d'4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Lanterns at the Pond" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    c4 f8 e8 d8 c8 d8 e8 | c4 d8 f8 g8 b8 a8 g8 | c'4 b8 a8 b4 a8 d'8 | b4 g8 e8 f2 |
    c4 f8 e8 d8 c8 d8 e8 | f4 g8 a8 f4 g8 f8 | g4 c'8 d'8 e'8 d'8 c'8 d'8 | c'4 c'4 c'2 |
    g4 f8 e8 f8 b8 d'8 c'8 | a4 f8 e8 g8 f8 b8 d'8 | c'4 b8 a8 g4 a8 g8 | b4 g8 e8 f2 |
    g4 f8 e8 f8 b8 d'8 c'8 | a8 g8 a8 b8 d'8 c'8 d'8 e'8 | d'4 c'8 e'8 d'8 e'8 c'8 g8 | c'4 c'4 c'2 |
  }
  % From a handwritten book of 1814, page 76
  \header { piece = "Round the Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis8 b8 g8 fis4 e8 | g8 fis8 g8 e8 a8 b8 | d'8 e'8 d'8 e'4 fis'8 | e'4 fis'8 e'4. |
    fis8 b8 g8 fis4 e8 | d8\mf fis8 a8 g8 fis8 d8 | e4 g8 a8 g8 e8 | d4. d4. |
    a4 cis'8 e'4 fis'8 | d'8 b8 a8 b4 a8 | d'8\mf b8 cis'8 fis'8 e'8 fis'8 | e'4\mf d'8 a4. |
    a4 cis'8 e'4 fis'8 | d'8 e'8 d'8 cis'4 d'8 | cis'4 fis'8 e'4 cis'8 | d'4. d'4. |
  }
  % Picked up by ear sitting next to Björn Schäfer
  \header { piece = "The Ferryman's Dog" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    g4 a4 b4 | c'2 d'4 | g'4. a'8 g'4 | fis'4 d'2 |
    g4 a4 b4 | g4 c'4 fis'4 | a'4\mf g'8 a'8 b'4 | g'2.\mf |
  }
  % I made this for Aiko Jankowski's birthday
  \header { piece = "Gareth's Favourite" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b4 a8 b8 | c'8 g8 c'8 d'8 | g'8 b'16 fis'16 e'8 fis'8 | a'8 fis'8 d'4 |
    b4 a8 b8 | c'8 e'16 g'16 fis'8 g'8 | fis'4 e'8 d'8 | g'4 g'4 |
    g'8 b'8 g'8 fis'8 | g'4 fis'8 a'8 | g'8 fis'16 g'16 e'8 c'8 | d'8 e'8 c'4 |
    g'8 b'8 g'8 fis'8 | g'8. a'16 b'8 fis'8 | d'8 c'8 b8 d'8 | g'4 g'4 |
  }
  % Taken down from a 78 of 1931
  \header { piece = "Amara's Wedding" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b8 c'8 a8 g8 a8 d'8 | c'4 e'8 c'8 e'8 fis'8 | g'8\downbow fis'8 d'8 c'8 b8 a8 | d'4\downbow c'8 e'4. |
    b8 c'8 a8 g8 a8 d'8 | c'4 d'8 c'8 d'8 e'8 | d'4 e'8 b8 a8 c'8 | g4.\mf g4. |
    b'8 fis'8 b'8 a'8 b'8 a'8 | g'8 d'8 fis'8 g'8 a'8 b'8 | g'4 b'8 a'8 fis'8 e'8 | d'4 e'8 a'4. |
    b'8\mf fis'8 b'8 a'8 b'8 a'8 | e'8-- d'8 c'8 e'8 b8 d'8 | fis'4 e'8 fis'4 a'8 | g'4. g'4. |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Narrow Bakery" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis4 b8 cis'8 fis'4 | d'2 e'4 | d'4 e'8 cis'8 g4 | a4 g2 |
    fis4 b8 cis'8 fis'4 | d'2 cis'4 | e'2 b4 | d'2. |
  }
  % Anjali Müller showed us this after the dance
  \header { piece = "Doctor Sandoval" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    d'8\mf c'8 b8 c'8 a8 g8 b8 c'8 | e'8 fis'8 g'8 fis'8 a'8 e'8 g'8 a'8 | b'4 g'8 b'8 g'8 fis'8 g'8 a'8 | fis'4-- e'8 c'8 fis'2 |
    d'8 c'8 b8 c'8 a8 g8 b8 c'8 | g4 a8 d'8 fis'4 g'8 b'8 | a'8 b'8 a'8 b'8 g'8 a'8 g'8 fis'8 | g'4 g'4 g'2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Round the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    g4 a8 c'8 | e'8. d'16 c'8 d'8 | b4 a8 g8 | a8 d'8 c'4 |
    g4 a8 c'8 | g8\downbow a16 g16 a8 c'8 | a8 b8 g8 c'8 | g4 g4 |
  }
  % Transcribed from track 13 of a reissue
  \header { piece = "Mend the Kettle" }
}
