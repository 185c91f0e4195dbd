% Right hand only; the basses are left to the player.
\version "2.24.0"

\paper {
  indent = 0
  ragged-last = ##t
}

\score {
  \relative c' {
    \key f \major \time 2/4
    a'8\f g16 f16 bes8 c8 | d8 c8 d8 bes8 | c8\f a8 g8 bes8 | c8\mp d8 c4 |
    a8 g16 f16 bes8 c8 | bes8 d16 f16 e8 f8 | g8. a16 f8 e8 | f4\mp f4 |
    f8. e16 f8 e8 | d8 bes16 d16 e8 d8 | c8-> bes16 d16 c8 bes8 | c8 d8 a4 |
    f'8. e16 f8 e8 | f4\mp g8 a8 | g8. f16 g8 a8 | f4 f4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Farewell to the Lighthouse" }
}

\score {
  \relative c' {
    \key f \major \time 3/4
    a'4\mp g4 a4 | f2-> bes4 | c4. bes8 a4 | c4 f2 |
    a,4 g4 a4 | bes4. a8 bes4 | g2 bes4 | f2. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Saturday Morning" }
}

\score {
  \relative c' {
    \key c \major \time 6/8
    g'4 d8 c4 e8 | f8 g8 a8 c8 a8 g8 | e8 f8 g8 b4 c8 | b4 d8 e4. |
    g,4-> d8 c4 e8 | f4 d8 e8 f8 e8 | g4-> a8 g4 f8 | c4.\f c4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Mind the Bonnet" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'8 c8 a8 g8 c8 d8 e8 g8 | e4 d8 fis8 e8 d8 e8 g8 | d4\f e8 d8 c8 d8 e8 a8 | fis4 g8 a8 b2 |
    b,8 c8 a8 g8 c8 d8 e8 g8 | e4 d8 c8 d4 c8 d8 | fis4 g8 fis8 g4 a8 e8 | g4 g4 g2 |
    b,4 c8 fis8 e8 c8 d8 fis8 | g4 a8 b8 a4 e8 d8 | b8 d8 c8 b8 e8 d8 b8 d8 | fis4 c8 b8 c2 |
    b4 c8 fis8 e8 c8 d8 fis8 | c4 b8 c8 b4 c8 d8 | fis8-> e8 b8 c8 d8 e8 c8 d8 | g4 g4 g2 |
  }
  % Taught to me by Giulia Yilmaz in the kitchen
  \header { piece = "Noor's Fancy" }
}

\score {
  \relative c' {
    \key f \major \time 6/8
    f8 g8 bes8 c4 bes8 | d4 c8 a4 c8 | f8 g8 f8 g4 f8 | c4 bes8 c4. |
    f,8 g8 bes8 c4 bes8 | d4 c8 d4 c8 | g4 a8 bes4 g8 | f4. f4. |
  }
  % Folio 33 of the schoolmaster's copybook
  \header { piece = "Who Let the Hens In?" }
}

\score {
  \relative c' {
    \key c \major \time 4/4
    e4 g8 a8 g8 c8 b8 d8 | c8 e8 d8 c8 d8 b8 c8 b8 | c8 b8 a8 b8 c8 d8 c8 b8 | d4 c8 e8 d2 |
    e,4 g8 a8 g8 c8 b8 d8 | a8 e8 f8 b8 a8 g8 b8 c8 | g4 f8 b8 c4 b8 d8 | c4 c4 c2 |
  }
  % Transcribed from track 7 of a reissue
  \header { piece = "Miss Bakshi" }
}

\score {
  \relative c' {
    \key f \major \time 3/4
    c'4. d8 a4 | bes4 g8 a8 c4 | a4 d8 bes8 f4 | g4 f2 |
    c'4. d8 a4 | f4. g8 f4 | g4 a8 c8 bes4 | f2. |
    f'2 g4 | f4. g8 a4 | f4 g4 f4 | c4 d2 |
    f2 g4 | f4. d8 bes4 | e4. f8 d4 | f2. |
  }
  % Picked up by ear sitting next to Alejandro Chaudhry
  \header { piece = "Round the Ferry" }
}

\score {
  \relative c' {
    \key f \major \time 2/4
    c'8. f16 a8 g8 | d8 c8 a8 bes8 | a4\f g8 f8 | g8 bes8 a4 |
    c8. f16 a8 g8 | f8.-> d16 c8 g8 | c8 bes8 a8 d8 | f4\mp f4 |
  }
  % I made this for João Schäfer's birthday
  \header { piece = "The Windy Slipway" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b''4.\mp a8 g4 | e4 g4 a4 | b2 g4 | fis4 d2 |
    b'4. a8 g4 | e4 a4 g4 | fis2 a4 | g2.-> |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Ferryman's Purse" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    a'4 d8 e4 f8 | d4 f8 a4 g8 | e8 d8 c8 d8 c8 b8 | e4 f8 g4. |
    a,4 d8 e4 f8 | a8 b8 a8 b8 a8 c8 | b4 g8 f4 g8 | a4.-> a4. |
  }
  % Taken down from a 78 of 1949
  \header { piece = "Three Miles" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e8. c16 e8 d8 | c8 f8 d8 c8 | e8 g16 d16 g8 f8 | d8 c8 d4 |
    e8.\mp c16 e8 d8 | f4 a8 e8 | g8. f16 g8 b8 | c4 c4 |
    c8. d16 e8 d8 | c8\f b16 g16 f8 g8 | e8 g8 a8 f8 | g8\f e8 f4 |
    c'8. d16 e8 d8 | c4\mp e8 c8 | b8. c16 b8 c8 | c4 c4 |
  }
  % Niamh Mbeki showed us this after the dance
  \header { piece = "Lanterns at the Lighthouse" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    c'8 f8 c8 e8 b8 c8 d8 g8 | f4 a8 b8 c8 b8 a8 g8 | a4 b8 a8 g4 a8 f8 | g4 f8 a8 b2 |
    c,8 f8 c8 e8 b8 c8 d8 g8 | d8\mp a8 c8 d8 c8 d8 c8 e8 | g4 f8 e8 c8 e8 d8 g8 | a4 a4 a2 |
    a8 g8 a8 b8 a8 b8 c8 a8 | f4 c8 d8 c8 d8 g8 f8 | e4 d8 c8 f8 d8 f8 e8 | g4 e8 d8 f2 |
    a8-> g8 a8 b8 a8 b8 c8 a8 | f4 b8 c8 b4 g8 d8 | e4 f8 c8 e4 c8 e8 | a4 a4 a2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Crooked Ferry" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c''4.\f b8 c4 | a4 g8 a8 b4 | a2 f4 | g4 a2 |
    c4. b8 c4 | a4. e8 f4 | g4 f4 e4 | a2. |
    e4\mp f8 g8 e4 | f4 e8 d8 c4 | e4 g4 a4 | b4\mp g2 |
    e4 f8 g8 e4 | d4. e8 d4 | e4 a8 b8 a4 | a2. |
  }
  % From a handwritten book of 1835, page 41
  \header { piece = "Candlemas Eve" }
}

\score {
  \relative c' {
    \key f \major \time 6/8
    a'8 f8 g8 bes8 g8 bes8 | f4\f g8 bes8 d8 c8 | a4 g8 bes8 g8 bes8 | g4-> a8 d4. |
    a8\mp f8 g8 bes8 g8 bes8 | f8\mp a8 g8 c8 bes8 f8 | g4 bes8 a4 c8 | f4. f4. |
    a8 e8 f8 e4 c8 | bes4\f c8 a4 bes8 | c4 bes8 e8 f8 e8 | c4 a8 d4. |
    a'8 e8 f8 e4 c8 | d8 c8 d8 bes4 c8 | e8 bes8 a8 bes8 d8 g8 | f4. f4. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Round the Lighthouse" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    e'8 f8 a8 b8 g8 b8 a8 g8 | a4 e8 c8 d4 e8 d8 | c4 a8 b8 a8 c8 d8 a8 | b4\mp d8 b8 c2 |
    e8 f8 a8 b8 g8 b8 a8 g8 | f4\mp d8 c8 d4 b8 a8 | b4-> a8 c8 b4 c8 e8 | a4\f a4 a2 |
  }
  % My own, written in the winter of 2018
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e8. f16 e8 d8 | c8.\f d16 e8 d8 | e4-> f8 g8 | b8 g8 b4 |
    e,8. f16 e8 d8 | c8. d16 e8 d8 | g8 a16 f16 d8 g8 | c4 c4 |
    e8. c16 d8 e8 | c4 d8 e8 | c4 e8 d8 | b8 c8 d4 |
    e8.-> c16 d8 e8 | c8 e16 d16 a8 g8 | b4-> a8 g8 | c4 c4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Miss Abara" }
}

\score {
  \relative c' {
    \key c \major \time 6/8
    e4 f8 c8 d8 c8 | f8 e8 g8 e8 d8 e8 | g8 b8 a8 f8 e8 a8 | g4 d8 e4. |
    e4 f8 c8 d8 c8 | f8 d8 e8 c8 d8 c8 | d4 c8 f8 g8 c8 | c4. c4. |
    e8 c8 a8 c8 b8 c8 | a4 g8 a4 e8 | g8 a8 c8 e4 d8 | b4-> c8 b4. |
    e8\f c8 a8 c8 b8 c8 | a8\mp b8 a8 b4 d8 | b8\f e8 b8 a4 f8 | c4. c4. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Ferry" }
}

\score {
  \relative c' {
    \key f \major \time 3/4
    a'2 bes4 | f2 g4 | a4 c4 bes4 | g4 c2 |
    a2 bes4 | f2 g4 | c4 bes4 c4 | f2. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Rain at the Lighthouse" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    a'4 bes8 a8 bes4 c8 e8 | d8 c8 g8 c8 a8 d8 e8 bes8 | a8\f g8 f8 g8 f8 g8 f8 g8 | c4-> bes8 a8 f2 |
    a4 bes8 a8 bes4 c8 e8 | f4 a8 f8 g8 f8 e8 d8 | e4 d8 e8 d8 f8 e8 f8 | f4 f4 f2 |
  }
  % From a handwritten book of 1811, page 49
  \header { piece = "Selin's Favourite" }
}
