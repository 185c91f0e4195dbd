% Right hand only; the basses are left to the player.
\version "2.24.0"

\paper {
  indent = 0
  ragged-last = ##t
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e8. f16 e8 f8 | e8 d8 f8 g8 | c8 g16 a16 g8 b8 | d8 c16 d16 c8 b8 |
    c8 d16 c16 d8 c8 | g8.\mp c16 b8 d8 | b8. d16 c8 d8 | c4 c4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Windy Quay" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b'2 c4 | b4. e8 fis4 | g4 e4 fis4 | d4. c8 a4 |
    d4.\f c8 fis4 | g4 e8 g8 a4 | fis4 a8 e8 fis4 | g2.\mp |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Rain at the Skerry" }
}

\score {
  \relative c' {
    \key f \major \time 6/8
    f'8 g8 a8 e4 c8 | a4 c8 a4 c8 | f4 e8 g4 f8 | g4 d8 e8 d8 a8 |
    f8 a8 bes8 c8 f8 a8 | f8 c8 d8 bes4 c8 | g8 f8 g8 c8 g8 f8 | f4. f4. |
  }
  % My own, written in the winter of 2020
  \header { piece = "Yusuf's Return" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    f4 a8 f8 a4 g8 a8 | c4 g8 bes8 f4 g8 f8 | a4 c8 d8 e4 bes8 c8 | g4\mp a8 g8 a8 g8 c8 f8 |
    a4 e8 bes8 g4 f8 g8 | a8 d8 e8 f8 d8 a8 f8 g8 | c8 a8 f8 g8 f8 g8 a8 g8 | f4 f4 f2 |
  }
  % Picked up by ear sitting next to Eleni Castellano
  \header { piece = "Miss Xu" }
}

\score {
  \relative c' {
    \key f \major \time 3/4
    a'4 f8 bes8 d4 | c4 d8 c8 a4 | c4 d4 e4 | c4 d8 a8 d4 |
    f4.\f g8 a4 | f2 d4 | e2 f4 | f2. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Quay" }
}

\score {
  \relative c' {
    \key c \major \time 4/4
    e4 d8 g8 b4 e8 c8 | e4 b8 c8 b4 e8 d8 | e4 d8 e8 d4 c8 g8 | d8-> c8 e8 f8 d8 e8 a8 e8 |
    g8 d8 g8 d8 f8 g8 d8 e8 | c8\mp d8 f8 g8 e8 d8 e8 a8 | b4 f8 e8 f4 b8 f8 | c4 c4 c2 |
  }
  % Folio 6 of the schoolmaster's copybook
  \header { piece = "The Crooked Skerry" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'4 c8 a8 c8 e8 | g4 fis8 a4 b8 | g8\f d8 fis8 e4 d8 | a8 c8 fis8 g4 fis8 |
    g8 fis8 a8 b8 fis8 c8 | b8 d8 g8 e4 fis8 | d4 a8 g4 a8 | g4.\mp g4. |
  }
  % I made this for Björn Eriksen's birthday
  \header { piece = "Yusuf's Favourite" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    e'8. f16 a8 b8 | c8 b16 a16 b8 c8 | a8 g8 e8 d8 | e8 c16 b16 c8 d8 |
    c8 d8 a8 d8 | a8 c8 b8 c8 | b8\mp c8 f8 d8 | a'4-> a4 |
  }
  % Transcribed from track 5 of a reissue
  \header { piece = "Farewell to the Ferry" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    g'8 a8 b8 c8 fis8 d8 e8 d8 | b4 a8 c8 e8 g8 fis8 e8 | g8 d8 e8 a8 g8 d8 c8 fis8 | a8 e8 b8 d8 a8 g8 b8 c8 |
    b4-> c8 g8 c4 d8 c8 | b8 c8 a8 c8 d8 a8 g8 a8 | d4 g8 d8 c8 a8 c8 d8 | g4 g4 g2 |
  }
  % Taken down from a 78 of 1943
  \header { piece = "Lanterns at the Ferry" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    g''8 d8 e8 a8 | g8. b16 g8 fis8 | g8. e16 b8 e8 | a4 b8 a8 |
    g8 a8 b8 a8 | g4\mp fis8 e8 | fis8. g16 b8 g8 | g4 g4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Miss Rossi" }
}

\score {
  \relative c' {
    \key f \major \time 3/4
    c'4. d8 c4 | f4 a8 f8 e4 | f2\mp g4 | e4\f g4 a4 |
    f4 e8 d8 bes4 | a2 bes4 | e2 g4 | f2. |
  }
  % Taught to me by Thandi Wiśniewski in the kitchen
  \header { piece = "Priya's Return" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    c'4 f8 e8 f8 b8 | c4 b8 a8 b8 a8 | c4\mp b8 c4 a8 | g4 a8 b4 g8 |
    e4 g8 d8 f8 g8 | a8 e8 f8 b4 a8 | g4 a8 e4 d8 | a4.\mp a4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Quay No. 2" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    e'4 d8 b8 c4 | a4 b8 c8 b4 | a4. c8 d4 | b4 c8 d8 e4 |
    c2 b4 | c4 e4 f4 | b2 c4 | a2. |
  }
  % From a handwritten book of 1835, page 41
  \header { piece = "Rain at the Slipway" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'8\f e8 fis8 g4 b8 | g8 fis8 e8 c4 a8 | g4 b8 g4 a8 | d4 b8 a8 c8 d8 |
    b4 c8 b4 c8 | b8 g8 a8 c4 e8 | fis8\f g8 b8 fis8 a8 b8 | g4. g4. |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "The Narrow Slipway" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'4 d8 g8 fis4 c8 b8 | d8 c8 a8 g8 a8 c8 b8 a8 | b4\f c8 b8 d8 e8 d8 c8 | a4 d8 a8 b8 c8 fis8 e8 |
    d4 b8 a8 g4 a8 b8 | d4 e8 b8 e4 d8 g8 | a8 fis8 e8 a8 e8 g8 fis8 g8 | g4\mp g4 g2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Miss Achterberg" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    c'8-> a16 b16 a8 d8 | c8 b8 a8 b8 | e4 g8 a8 | g4 a8 g8 |
    a8\f g8 c8 g8 | e8 f8 c8 b8 | e4 g8 a8 | a4-> a4 |
  }
  % Tamar Yamada showed us this after the dance
  \header { piece = "Midnight at the Lighthouse" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    e'4-> d8 f8 a8 g8 b8 c8 | a8 c8 a8 b8 g8 a8 g8 f8 | e4\mp d8 f8 e8 b8 a8 c8 | b4-> a8 c8 d8 c8 e8 d8 |
    c8-> a8 b8 d8 c8 b8 c8 e8 | c4\f f8 d8 g4 b8 g8 | b8 g8 a8 f8 b8 g8 c8 a8 | a4-> a4 a2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Old Quay" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    g''4 a8 e8 a4 | b2 g4 | d4.\mp e8 c4 | d4 g4 a4 |
    b4 fis8 a8 e4 | b2 c4 | d4 e8 d8 c4 | g'2. |
  }
  % Taken down from a 78 of 1929
  \header { piece = "Lucía's Return" }
}

\score {
  \relative c' {
    \key f \major \time 2/4
    a'8 g8 c8 bes8 | a8 c8 d8 e8 | f8 e16 g16 e8 bes8 | e4 c8 a8 |
    f8 g8 f8 g8 | f8. bes16 c8 a8 | g8. a16 bes8 e8 | f4-> f4 |
  }
  % Picked up by ear sitting next to Kavya Thorne
  \header { piece = "Doctor Dlamini" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'4 e8 b4 a8 | d8 fis8 g8 fis4 c8 | b8-> d8 c8 e8 d8 g8 | d8-> c8 d8 e4 d8 |
    g8 e8 c8 fis4 g8 | b4 a8 b8 a8 g8 | a8\f g8 fis8 g4 a8 | g4.-> g4. |
  }
  % From a handwritten book of 1823, page 49
  \header { piece = "Farewell to the Slipway" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    d'4 b8 a8 g4 a8 b8 | g4\f a8 b8 e8 fis8 c8 a8 | b4 g8 a8 d8 e8 c8 g8 | a4\mp b8 a8 d4 fis8 e8 |
    d4-> c8 a8 b8 c8 b8 c8 | b8 c8 a8 b8 g8 a8 b8 a8 | d8 e8 d8 g8 fis8 b8 fis8 a8 | g4\f g4 g2 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Doctor Mbeki" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'2-> a4 | c2 f4 | e4 b8 e8 d4 | g2 e4 |
    a4. g8 d4 | e4 d4 c4 | b2 d4 | a'2. |
  }
  % Folio 39 of the schoolmaster's copybook
  \header { piece = "Farewell to the Lighthouse" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    c'8 d16 e16 g8 a8 | e8\mp g16 b16 a8 g8 | e8. a16 c8 g8 | b8\f a8 c8 b8 |
    c8-> b8 f8 e8 | a4 g8 f8 | g8.\mp d16 b8 c8 | a'4 a4 |
  }
  % Dagny Underhill showed us this after the dance
  \header { piece = "The Windy Ferry" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    a'8 b8 d8 e8 f8 e8 | c4 d8 g8 c8 g8 | c4 b8 c8 g8 f8 | e4 a8 c4 b8 |
    a4 g8 d4 a8 | c8 b8 c8 b4 d8 | e8\f d8 a8 c4 e8 | a,4. a4. |
  }
  % My own, written in the winter of 2022
  \header { piece = "Ruth's Return" }
}
