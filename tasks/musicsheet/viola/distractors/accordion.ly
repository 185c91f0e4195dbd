% Right hand only; the basses are left to the player.
\version "2.24.0"

\paper {
  indent = 0
  ragged-last = ##t
}

\score {
  \relative c' {
    \key f \major \time 6/8
    c'8-> a8 g8 a4 f8 | bes8 g8 a8 g8 a8 g8 | f8 a8 g8 a4 f8 | g4 f8 g4. |
    c8 a8 g8 a4 f8 | bes8 a8 bes8 c8 d8 f8 | g8\mp f8 d8 e8 c8 d8 | f4.\mp f4. |
  }
  % Kwame Papadakis showed us this after the dance
  \header { piece = "Saturday Morning" }
}

\score {
  \relative c' {
    \key c \major \time 4/4
    c4-> f8 e8 f4 a8 f8 | c4 e8 d8 e4 d8 c8 | e8 g8 f8 g8 a8 g8 a8 e8 | d4 f8 e8 f2 |
    c4 f8 e8 f4 a8 f8 | a8\mp g8 a8 b8 c8 a8 g8 a8 | g4 a8 f8 g4 f8 g8 | c4 c4 c2 |
    c4 d8 c8 a4 g8 e8 | f4 a8 g8 a8 g8 a8 g8 | e8 g8 a8 d8 b8 e8 d8 a8 | g4 a8 g8 f2 |
    c'4 d8 c8 a4 g8 e8 | f8 g8 a8 f8 a8 g8 c8 d8 | b4 a8 d8 b4 c8 a8 | c4 c4 c2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Three Miles" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    g''4 fis8 c8 d4 | e4 c4 b4 | d4. e8 g4 | fis4 c2 |
    g'4\f fis8 c8 d4 | c2 e4 | d4\f a4 g4 | g2.\mp |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Drover's Dog" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e8 d16 e16 f8 a8 | c8. a16 b8 g8 | e8 c8 e8 a8 | g8 a8 g4 |
    e8 d16 e16 f8 a8 | c4\mp d8 b8 | d8. e16 c8 b8 | c4\f c4 |
    g8 a16 g16 f8 g8 | f4\f g8 e8 | g8 c16 b16 a8 g8 | b8 g8 f4 |
    g8 a16 g16 f8 g8 | c8 g8 c8 a8 | b8 c16 d16 c8 d8 | c4 c4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Midnight at the Quay" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    a'4\mp g8 f8 g4 a8 g8 | bes8\mp g8 f8 a8 g8 f8 a8 g8 | a8 g8 a8 bes8 c8 d8 c8 bes8 | c4 g8 a8 bes2 |
    a4 g8 f8 g4 a8 g8 | f4 g8 f8 a8 g8 a8 f8 | g8\f a8 g8 bes8 g8 f8 a8 g8 | f4\f f4 f2 |
  }
  % Folio 59 of the schoolmaster's copybook
  \header { piece = "Hassan's Return" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'8\mp c8 a8 c8 b8 d8 | c4 a8 d8 c8 g8 | b4 e8 c8 d8 b8 | a4 g8 b4. |
    b8 c8 a8 c8 b8 d8 | c4 b8 g4 b8 | a8 g8 a8 b8 a8 b8 | g4. g4. |
    d'4 e8 a8 g8 a8 | e4 g8 b4 a8 | g4 d8 c8 d8 e8 | d4 c8 b4. |
    d4 e8 a8 g8 a8 | g4\mp a8 e8 fis8 c8 | d4 e8 b4 c8 | g4. g4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Mind the Bucket" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    b'4 a8 b8 | e8. c16 g8 a8 | b8 a8 g8 a8 | d8 a8 g4 |
    b4 a8 b8 | e8 d8 e8 fis8 | d4 e8 c8 | g4 g4 |
  }
  % Taken down from a 78 of 1938
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \key c \major \time 3/4
    e4 c8 d8 e4 | f4 g4 a4 | g2 f4 | g4 d2 |
    e4 c8 d8 e4 | c4 e4 d4 | g2\mp f4 | c2. |
    e4 f8 e8 f4 | a4 b4 e4 | c4 b4 d4 | b4 a2 |
    e4 f8 e8 f4 | a4.\mp g8 b4 | g4.-> a8 d4 | c2. |
  }
  % Picked up by ear sitting next to Hassan Almeida
  \header { piece = "Home from the Lighthouse" }
}

\score {
  \relative c' {
    \key c \major \time 4/4
    c'4 d8 b8 a4 b8 c8 | a8\f c8 g8 a8 g8 f8 a8 b8 | c4 d8 e8 d8 c8 d8 e8 | d4 c8 d8 e2 |
    c4 d8 b8 a4 b8 c8 | a4-> e8 f8 g8 e8 f8 d8 | g4 c8 a8 b8 c8 d8 c8 | c4 c4 c2 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Captain Almeida" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    g'4.\mp a8 g4 | c4.-> a8 c4 | d2\mp g4 | fis4 d2 |
    g,4. a8 g4 | c4.\mp e8 c4 | a4. g8 a4 | g2. |
  }
  % I made this for Agnieszka García's birthday
  \header { piece = "Farewell to the Skerry" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    c'8 b16 d16 c8 a8 | f8 b16 a16 c8 b8 | c8 d8 b8 e8 | d8 e8 d4 |
    c8 b16 d16 c8 a8 | c4 b8 a8 | d8. e16 d8 c8 | c4 c4 |
  }
  % Taught to me by Fiona Ibáñez in the kitchen
  \header { piece = "The Narrow Quay" }
}

\score {
  \relative c' {
    \key c \major \time 6/8
    g'4 c8 a4 c8 | a8 g8 f8 e4 f8 | c8 e8 c8 d4 c8 | d4 c8 e4. |
    g4 c8 a4 c8 | a4 c8 a4 b8 | d4\f b8 c8 g8 b8 | c4. c4. |
    g4-> f8 g4 a8 | c8 e8 c8 b4 c8 | e8 c8 e8 d4 c8 | b4 a8 b4. |
    g4 f8 g4 a8 | c8 b8 f8 a8 g8 f8 | g4 e8 g8 a8 c8 | c4. c4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Saturday Eve" }
}

\score {
  \relative c' {
    \key c \major \time 3/4
    e2-> f4 | a4 g4 b4 | c4 b8 c8 e4 | d4 e2 |
    e,2 f4 | c4 d8 f8 d4 | g4. c8 g4 | c2. |
    c4 b4 c4 | a4. b8 c4 | e4-> d4 e4 | d4 e2 |
    c4-> b4 c4 | a4 c8 b8 c4 | d4-> c4 d4 | c2. |
  }
  % Transcribed from track 9 of a reissue
  \header { piece = "Camille's Return" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e'4-> d8 e8 | c4-> a8 b8 | g8 a16 f16 d8 f8 | g8 f8 a4 |
    e'4 d8 e8 | c8 d8 c8 d8 | b8 c16 a16 f8 e8 | c4 c4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Morning at the Slipway" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    f'4 e8 g8 f4 d8 bes8 | d8 e8 c8 f8 d8 bes8 e8 c8 | a4 f8 g8 c8 bes8 a8 bes8 | c4-> e8 a8 e2 |
    f4 e8 g8 f4 d8 bes8 | d4 c8 d8 e8 c8 e8 c8 | g4 a8 g8 bes4 a8 c8 | f4 f4 f2 |
  }
  % From a handwritten book of 1813, page 22
  \header { piece = "The Ferryman's Lament" }
}

\score {
  \relative c' {
    \key c \major \time 6/8
    e8 c8 d8 f8 e8 g8 | f8 e8 f8 g4 b8 | c8-> d8 e8 d4 a8 | g4 f8 e4. |
    e8 c8 d8 f8 e8 g8 | f4\f d8 e4 f8 | d8 g8 a8 b8 f8 g8 | c4. c4. |
  }
  % My own, written in the winter of 2021
  \header { piece = "Down to the Lighthouse" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    a'4 f8 g8 f4 g8 a8 | d8 e8 d8 c8 d8 e8 f8 c8 | a4-> bes8 e8 d8 c8 a8 g8 | c4-> f8 e8 c2 |
    a4 f8 g8 f4 g8 a8 | bes8\f c8 a8 g8 c8 d8 bes8 d8 | e4 d8 f8 g4 d8 f8 | f4 f4 f2 |
    a4 g8 a8 e4 c8 a8 | bes8 a8 bes8 c8 a8 c8 bes8 c8 | f4 g8 e8 f8 d8 c8 e8 | c4\mp bes8 a8 bes2 |
    a'4\f g8 a8 e4 c8 a8 | bes4\mp a8 bes8 c4 f8 a8 | g4 a8 f8 a8 g8 e8 d8 | f4 f4 f2 |
  }
  % Folio 46 of the schoolmaster's copybook
  \header { piece = "Seven Miles" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'4.\mp b8 a4 | d4 b8 a8 c4 | e4 d4 c4 | e4 g2 |
    c,4.\mp b8 a4 | d4\f c8 f8 a4 | g4 a4 b4 | a2. |
    c,4. d8 f4 | a4 b8 c8 a4 | c4.\mp g8 a4 | b4 c2 |
    c,4. d8 f4 | a4 b4 a4 | b4.-> g8 a4 | a2. |
  }
  % Taught to me by Nadia García in the kitchen
  \header { piece = "Captain Petrov" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    d'4 fis8 g8 fis8 b8 | g8 fis8 g8 a4 e8 | d4 g8 a8 g8 fis8 | a4 g8 a4. |
    d,4 fis8 g8 fis8 b8 | g8 fis8 a8 g8 d8 e8 | d4\f e8 g4 b8 | g4.\mp g4. |
  }
  % I made this for Tamar Marchetti's birthday
  \header { piece = "Farewell to the Skerry No. 2" }
}
