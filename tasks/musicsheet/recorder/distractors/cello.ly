\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key g \major \time 4/4
    d'8\p fis'8 e'8 fis'8 g'8 fis'8 e'8 c'8 | e'8\p c'8 e'8 g'8 b'8 g'8 fis'8 e'8 | d'8 e'8 g'8 fis'8 g'8 b'8 a'8 b'8 | a'4 g'8 b'8 a'2 |
    d'8 fis'8 e'8 fis'8 g'8 fis'8 e'8 c'8 | e'8 d'8 e'8 fis'8 e'8 fis'8 b'8 a'8 | fis'4\mf c'8 d'8 c'4 g8 a8 | g4 g4 g2 |
    d'4\mf c'8 e'8 fis'4 e'8 fis'8 | g'8 d'8 g'8 b'8 fis'8 c'8 e'8 g'8 | b'8 fis'8 e'8 d'8 b8 e'8 d'8 b8 | d'4 e'8 d'8 b2 |
    d'4 c'8 e'8 fis'4 e'8 fis'8 | e'4 b8 c'8 b8 d'8 g'8 d'8 | fis'4 e'8 fis'8 g'4 a'8 g'8 | g'4\p g'4 g'2 |
  }
  % My own, written in the winter of 2014
  \header { piece = "Three Miles" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    a4\mf b8 a8 cis'8 g8 | b8 a8 cis'8 fis'4 cis'8 | d'4 b8 fis4 g8 | a4\mf g8 fis4. |
    a4 b8 a8 cis'8 g8 | d4 e8 fis8 d8 e8 | a8 e8 fis8 e4 d8 | d4. d4. |
    a8\p g8 a8 fis4 g8 | b4\p cis'8 b4 fis8 | a4 b8 cis'4 b8 | cis'4 d'8 e'4. |
    a8 g8 a8 fis4 g8 | b8 e'8 d'8 cis'4 d'8 | cis'8\mf fis'8 e'8 d'4 b8 | d'4.-- d'4. |
  }
  % Taken down from a 78 of 1943
  \header { piece = "Hide the Bucket" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    e4 a8 f8 | a4\p f8 g8 | e8 d16 c16 d8 f8 | d8 c8 d4 |
    e4 a8 f8 | a8\p f8 a8 b8 | g8. f16 a8 g8 | c'4 c'4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Drover's Daughter" }
}

\score {
  {
    \clef bass \key c \major \time 3/4
    e'2 d'4 | c'4. e'8 d'4 | e'4 d'8 e'8 c'4 | d'4 e'2 |
    e'2 d'4 | c'2\downbow b4 | d'4 a8 g8 a4 | c'2.\mf |
    e'2 d'4 | a4 g8 f8 g4 | e4-- f8 g8 f4 | g4 a2 |
    e'2 d'4 | c'4 d'4 e'4 | d'4 c'4 b4 | c'2.-- |
  }
  % Picked up by ear sitting next to Chidi Marchetti
  \header { piece = "The Windy Bakery" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    d'4 c'8 d'8 | c'8 d'16 g'16 b'8 g'8 | b'8\p a'16 b'16 g'8 fis'8 | a'8 g'8 a'4 |
    d'4 c'8 d'8 | c'8. e'16 d'8 g'8 | fis'4 b'8 a'8 | g'4 g'4 |
  }
  % Transcribed from track 9 of a reissue
  \header { piece = "Down to the Schoolyard" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b4.\downbow a8 b4 | g4. a8 g4 | b2 a4 | d'4 c'2 |
    b4. a8 b4 | g4. a8 b4 | a4 g8 a8 g4 | g2.\p |
    g'4 e'4 c'4 | e'4. c'8 e'4 | d'4 g'8 fis'8 c'4 | d'4 g'2 |
    g'4\p e'4 c'4 | e'4\p fis'8 d'8 g'4 | a'2 g'4 | g'2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Marek's Wedding" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    fis'4\mf e'8 cis'8 e'8 d'8 e'8 d'8 | b8 g8 b8 cis'8 a8 g8 cis'8 b8 | a4 g8 cis'8 b8 fis8 e8 d8 | e4 g8 cis'8 b2 |
    fis'4\mf e'8 cis'8 e'8 d'8 e'8 d'8 | b4-- a8 g8 a4 g8 fis8 | a4 e8 fis8 a8 e8 d8 e8 | d4 d4 d2 |
  }
  % Jonas Delacroix showed us this after the dance
  \header { piece = "Who Let the Goat In?" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    e'4\downbow d'8 c'8 e'8 c'8 | a4 b8 a8 c'8 d'8 | c'4\p d'8 c'4 g8 | b4\p g8 e4. |
    e'4\downbow d'8 c'8 e'8 c'8 | a4-- f8 e8 g8 e8 | d4 e8 f8 g8 f8 | c4. c4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Captain Almeida" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    d8 e16 d16 e8 a8 | g8 a16 b16 cis'8 a8 | fis4 e8 fis8 | a8-- g8 cis'4 |
    d8 e16 d16 e8 a8 | d'8\downbow e'8 d'8 cis'8 | a4\downbow g8 e8 | d4 d4 |
    a8. cis'16 e'8 d'8 | b4 cis'8 d'8 | fis'8 e'8 b8 a8 | cis'8 d'8 fis'4 |
    a8. cis'16 e'8 d'8 | b8.-- cis'16 d'8 fis'8 | e'8\downbow b16 g16 fis8 b8 | d'4\mf d'4 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Harvest Morning" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    d'8 c'8 b8 a4 b8 | g4 a8 b8 a8 c'8 | b4\p d'8 e'8 fis'8 b'8 | a'4 b'8 fis'4. |
    d'8 c'8 b8 a4 b8 | c'8 fis'8 g'8 a'8 b'8 a'8 | fis'8 g'8 e'8 d'4 b8 | g4.-- g4. |
    g'8\p fis'8 a'8 g'4 a'8 | e'4 d'8 fis'8 g'8 a'8 | b'8 a'8 g'8 b'8 a'8 e'8 | d'4-- c'8 e'4. |
    g'8 fis'8 a'8 g'4 a'8 | g'8 a'8 b'8 a'4 b'8 | a'4 fis'8 e'8 fis'8 e'8 | g'4. g'4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Morning at the Pond" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    b4 a4 g4 | c'4 e'8 b8 c'4 | g2 b4 | d'4 e'2 |
    b4\downbow a4 g4 | c'4. b8 e'4 | fis'2 g'4 | g'2. |
    b'4.\mf a'8 b'4 | g'4\downbow d'8 c'8 e'4 | d'4 e'4 d'4 | fis'4 e'2 |
    b'4. a'8 b'4 | g'2 fis'4 | d'2\mf c'4 | g2. |
  }
  % From a handwritten book of 1828, page 40
  \header { piece = "Farewell to the Schoolyard" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    g4 b8 a8 c'8 a8 b8 d'8 | c'8\p b8 c'8 b8 c'8 b8 a8 g8 | e8\p f8 g8 e8 a8 e8 c8 f8 | b4 e'8 c'8 b2 |
    g4 b8 a8 c'8 a8 b8 d'8 | c'4 d'8 e'8 d'4 c'8 d'8 | b4 a8 g8 a8 g8 b8 a8 | c'4\downbow c'4 c'2 |
    e'4 d'8 e'8 c'4 b8 a8 | c'4\p d'8 e'8 d'4 e'8 d'8 | c'8 a8 g8 a8 g8 a8 f8 g8 | b4 c'8 b8 g2 |
    e'4 d'8 e'8 c'4 b8 a8 | f4 g8 b8 a8 g8 b8 g8 | b4\p a8 d'8 c'4 d'8 e'8 | c'4\p c'4 c'2 |
  }
  % I made this for Nadia Laine's birthday
  \header { piece = "Dagny's Return" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    c'4 b8 a8 c'8 e'8 d'8 c'8 | a4\p d'8 a8 c'4 a8 d'8 | c'8 d'8 e'8 d'8 e'8 d'8 c'8 d'8 | b4 c'8 b8 e'2 |
    c'4 b8 a8 c'8 e'8 d'8 c'8 | a4 b8 c'8 a8 b8 c'8 b8 | g4\mf d8 e8 c8 d8 c8 e8 | c4 c4 c2 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Miller's Lament" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis4 a8 b8 e'8 fis'8 | d'8 cis'8 a8 b8 a8 cis'8 | d'4 fis'8 e'4 d'8 | cis'4 d'8 cis'4. |
    fis4 a8 b8 e'8 fis'8 | d'4 fis'8 cis'8 fis'8 d'8 | e'8 d'8 b8 cis'8 d'8 e'8 | d'4.\p d'4. |
    fis4-- a8 cis'4 b8 | g4 cis'8 a4 g8 | fis4 a8 b4 a8 | cis'4 e'8 cis'4. |
    fis4 a8 cis'4 b8 | g4 a8 g8 b8 d'8 | e'4 b8 cis'8 a8 g8 | d4. d4. |
  }
  % Folio 30 of the schoolmaster's copybook
  \header { piece = "The Old Pond" }
}

\score {
  {
    \clef bass \key g \major \time 3/4
    g'2 fis'4 | g'2 b'4 | g'2 a'4 | fis'4 d'2 |
    g'2 fis'4 | g'2-- fis'4 | d'4.\mf b8 d'4 | g'2. |
  }
  % Taught to me by Dagny Delacroix in the kitchen
  \header { piece = "Home from the Pond" }
}
