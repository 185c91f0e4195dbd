% Right hand only; the basses are left to the player.
\version "2.24.0"

\paper {
  indent = 0
  ragged-last = ##t
}

\score {
  \relative c' {
    \key f \major \time 6/8
    a'8 bes8 g8 bes8 a8 g8 | f4 a8 g8 a8 g8 | a4\f g8 f8 g8 f8 | g8 bes8 a8 g8 a8 bes8 |
    c4 bes8 f4 g8 | f8 bes8 g8 f4 g8 | c8 e8 a8 g8 d8 c8 | f,4. f4. |
  }
  % Kwame Papadakis showed us this after the dance
  \header { piece = "Doctor Abara" }
}

\score {
  \relative c' {
    \key c \major \time 4/4
    e8-> a8 f8 a8 b8 g8 c8 d8 | c4 b8 c8 d8 e8 d8 c8 | e4 d8 e8 c4 d8 c8 | g8 d8 e8 d8 e8 c8 f8 g8 |
    e4 a8 e8 f4 d8 e8 | c8 d8 c8 f8 b8 c8 b8 e8 | b4 a8 b8 c4 b8 a8 | c,4-> c4 c2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Lighthouse" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'4\mp b4 e4 | a4.\f b8 c4 | a4 f8 e8 d4 | b4\mp a4 b4 |
    e4-> c8 b8 e4 | c4. a8 c4 | e4 b8 a8 b4 | a2. |
  }
  % I made this for Hassan Bergström's birthday
  \header { piece = "Midnight at the Slipway" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e4 f8 c8 | e8 d8 c8 f8 | e4 a8 b8 | g8. a16 b8 c8 |
    g8 f8 b8 a8 | c4 g8 a8 | b8\mp f8 e8 d8 | c4 c4 |
  }
  % Taken down from a 78 of 1931
  \header { piece = "Sanna's Wedding" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    a'4 bes8 c8 g4 c8 g8 | f4\mp a8 bes8 a4 g8 a8 | f4\f a8 d8 g8 e8 f8 a8 | g4-> f8 g8 f8 d8 c8 a8 |
    f8-> g8 a8 g8 c8 g8 bes8 f8 | a4-> g8 bes8 e8 d8 g8 d8 | c4 e8 d8 c8 f8 e8 f8 | f4 f4 f2 |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Old Ferry" }
}

\score {
  \relative c' {
    \key f \major \time 2/4
    f4 g8 f8 | a8 f8 g8 a8 | f8. g16 f8 bes8 | c4 a8 c8 |
    a8\f bes8 c8 g8 | f8 g8 c8 bes8 | e8 a16 e16 a8 f8 | f4 f4 |
  }
  % Transcribed from track 12 of a reissue
  \header { piece = "Nadia's Wedding" }
}

\score {
  \relative c' {
    \key f \major \time 3/4
    a'4-> f4 bes4 | c2\f bes4 | c4\mp d4 e4 | g2 d4 |
    f2\mp a4 | f4\mp a8 e8 d4 | e4\f d4 c4 | f,2. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Ferry" }
}

\score {
  \relative c' {
    \key c \major \time 6/8
    g'8 e8 a8 b8 d8 c8 | e8-> b8 a8 b4 c8 | g4 c8 b4 a8 | g4 f8 b4 f8 |
    e4 d8 e8 c8 d8 | c8 d8 c8 d8 c8 f8 | b8 a8 g8 c8 b8 e8 | c4. c4. |
  }
  % Picked up by ear sitting next to Hassan Dlamini
  \header { piece = "Midnight at the Quay" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'4 c8 d8 e4 d8 c8 | g4 b8 a8 d4 e8 g8 | d4 b8 c8 a4 d8 e8 | a8 fis8 g8 b8 a8 b8 g8 fis8 |
    d4 b8 d8 fis8 a8 b8 fis8 | b4 fis8 b8 a4 b8 a8 | fis4 c8 g8 a4 b8 c8 | g4 g4 g2 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Windy Quay" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    b'8 a8 d8 e8 | d8 e8 g8 e8 | d8 c8 b8 a8 | d8. c16 d8 e8 |
    d4 a8 b8 | d8\mp b8 c8 d8 | fis8\mp a16 fis16 c8 b8 | g'4 g4 |
  }
  % Taught to me by Theo Çelik in the kitchen
  \header { piece = "Doctor Okafor" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    e'8\f a8 b8 c4 b8 | a8 b8 c8 b8 c8 b8 | c8 g8 e8 a4 b8 | g8 e8 f8 a8 e8 a8 |
    e8\mp b8 c8 f4 e8 | a8-> b8 c8 b4 a8 | b8 c8 g8 a8 b8 a8 | a4. a4. |
  }
  % From a handwritten book of 1829, page 90
  \header { piece = "Farewell to the Ferry No. 2" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'4 b4 a4 | c4 d8 c8 b4 | c4\f b4 e4 | b4\mp a8 c8 b4 |
    a2 c4 | e2 d4 | b2 a4 | a2. |
  }
  % My own, written in the winter of 2016
  \header { piece = "Marta's Return" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    d'4\mp fis4 e4 | b4 a8 b8 g4 | b4. a8 b4 | d4. fis8 a4 |
    b4.\mp a8 g4 | b4. g8 a4 | fis4 b4 a4 | g2. |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Rain at the Ferry" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    e'4\f d8 e8 f4 g8 a8 | e4 g8 d8 b8 a8 c8 b8 | e8\mp d8 g8 a8 g8 f8 b8 g8 | e4\f d8 g8 d8 a8 d8 a8 |
    c4 a8 b8 a4 d8 e8 | c8 d8 g8 b8 g8 f8 e8 f8 | g4-> a8 f8 e8 g8 a8 b8 | a4-> a4 a2 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Miss Okafor" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    c'4-> b8 e8 a8 g8 | c8 a8 g8 c8 b8 c8 | a8 c8 b8 c8 b8 c8 | b4 a8 b8 a8 g8 |
    e4-> f8 a8 e8 f8 | e8 f8 c8 f8 g8 a8 | g8 e8 g8 e8 c8 d8 | a'4. a4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Crooked Ferry" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    c'8-> b16 a16 g8 f8 | e8 d8 e8 d8 | c8. d16 g8 b8 | g4\mp a8 d8 |
    e8 c8 d8 e8 | c4 e8 b8 | g8 e8 g8 c8 | c4 c4 |
  }
  % Folio 33 of the schoolmaster's copybook
  \header { piece = "Midnight at the Lighthouse" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    c'8 d8 f8 g8 e8 a8 b8 f8 | e8-> a8 c8 a8 f8 c8 a8 b8 | c4\mp f8 e8 d4 g8 a8 | b4\mp a8 c8 a8 f8 b8 a8 |
    e8 f8 e8 a8 b8 a8 b8 a8 | c4 b8 c8 a8 b8 c8 b8 | g4 a8 e8 f4 g8 f8 | a4 a4 a2 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Beatriz's Wedding" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    a''4 g8 f8 e4 | a4.\mp e8 a4 | e2\mp d4 | e4. b8 a4 |
    c4. b8 a4 | c4. d8 f4 | g2 b4 | a2.\mp |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Farewell to the Lighthouse No. 2" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    d'4 c8 b8 d8 c8 | d4\mp c8 e8 d8 g8 | d4 c8 d8 a8 b8 | d4 c8 a8 d8 fis8 |
    g4 e8 a4 b8 | g8 fis8 c8 g8 b8 a8 | d4 e8 d4 e8 | g4. g4. |
  }
  % Picked up by ear sitting next to Theo Delacroix
  \header { piece = "Doctor Bergström" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    c8. d16 c8 d8 | c4 d8 f8 | e4 g8 a8 | b8. g16 a8 g8 |
    e4 c8 e8 | c8.-> d16 g8 c8 | d8.-> c16 a8 g8 | c,4 c4 |
  }
  % From a handwritten book of 1879, page 30
  \header { piece = "The Old Ferry No. 2" }
}

\score {
  \relative c' {
    \key f \major \time 6/8
    a'8 g8 a8 g8 bes8 d8 | c8 d8 e8 f8 g8 a8 | f4 g8 e4 f8 | g8 d8 e8 d4 e8 |
    c8 g8 bes8 c8 d8 e8 | f8\f g8 d8 e8 f8 g8 | e4 f8 d4 f8 | f4.\mp f4. |
  }
  % Transcribed from track 4 of a reissue
  \header { piece = "Morning at the Quay" }
}

\score {
  \relative c' {
    \key c \major \time 4/4
    g'4 f8 d8 f8 e8 c8 d8 | e4 d8 g8 f4 g8 a8 | e4 c8 d8 g8 f8 b8 a8 | g4 b8 a8 g4 f8 a8 |
    e4 g8 c8 b8 f8 c8 f8 | e8 d8 e8 c8 d8 c8 f8 b8 | d4 c8 b8 d4 c8 a8 | c4 c4 c2 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Crooked Lighthouse" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e8\f d8 e8 d8 | c4\f d8 c8 | e4 c8 d8 | g8. b16 f8 e8 |
    g4 f8 e8 | c4\f d8 c8 | d8 c8 d8 f8 | c4 c4 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Doctor Dlamini" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    a''4 b4 a4 | e4\f a4 f4 | e4. a8 g4 | b4. c8 a4 |
    c4 b4 g4 | a2 f4 | g4 f4 e4 | a,2. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Hana's Wedding" }
}
