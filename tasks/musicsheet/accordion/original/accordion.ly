% Right hand only; the basses are left to the player.
\version "2.24.0"

\paper {
  indent = 0
  ragged-last = ##t
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b'4 d4 g4 | e4 g8 b8 g4 | d4 e8 a8 b4 | a4\mp fis2 |
    b,4 d4 g4 | e2 c4 | d4. c8 b4 | g2.-> |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Ferryman's Dog" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'4 a8 b8 c8 a8 | g8 a8 c8 d8 e8 d8 | g4\mp fis8 a4 b8 | a4 fis8 d4. |
    b4 a8 b8 c8 a8 | g8 b8 a8 g8 b8 e8 | d8 c8 d8 fis8 g8 fis8 | g4. g4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Narrow Quay" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    e'8 c8 b8 d8 | f4 e8 d8 | c8 e16 d16 c8 a8 | b8 a8 c4 |
    e8\mp c8 b8 d8 | f8 e8 d8 f8 | b4\f f8 g8 | a4 a4 |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Thandi's Return" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    c''4 b8 a8 b4 a8 g8 | f4 e8 d8 f8 g8 f8 g8 | a4 c8 a8 g4 b8 a8 | b4 a8 g8 a2 |
    c4 b8 a8 b4 a8 g8 | d4 c8 d8 e8 c8 d8 g8 | b4\f c8 b8 c8 b8 c8 b8 | a4 a4 a2 |
  }
  % Picked up by ear sitting next to Mei Novak
  \header { piece = "Farewell to the Quay" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    a'4 b4 d4 | f2 g4 | e4 d4 c4 | e4 d2 |
    a4-> b4 d4 | a2\mp b4 | e4 c4 f4 | a2. |
    c2 b4 | f4-> d8 e8 d4 | e4 d8 f8 e4 | g4-> b2 |
    c2 b4 | a2 g4 | b2 a4 | a2. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Candlemas Eve" }
}

\score {
  \relative c' {
    \key f \major \time 2/4
    c'8 bes16 g16 a8 d8 | f8 e16 d16 e8 g8 | f4 e8 d8 | e8 d8 bes4 |
    c8 bes16 g16 a8 d8 | bes8. a16 f8 g8 | c8. bes16 f8 g8 | f4 f4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Mend the Kettle" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'8\mp d8 b8 a8 b8 d8 e8 fis8 | e4 b8 a8 g8 a8 g8 a8 | b4\f c8 d8 fis4 c8 a8 | d4 fis8 c8 b2 |
    b8 d8 b8 a8 b8 d8 e8 fis8 | e4 g8 fis8 b8 fis8 d8 c8 | a8 g8 b8 c8 b8 d8 c8 a8 | g4\mp g4 g2 |
  }
  % My own, written in the winter of 2015
  \header { piece = "Home from the Lighthouse" }
}

\score {
  \relative c' {
    \key f \major \time 6/8
    a''8 f8 g8 a8 g8 f8 | d8 g8 f8 g8 f8 a8 | f8\f a8 g8 f4 g8 | e4 f8 a4. |
    a8 f8 g8 a8 g8 f8 | d8-> e8 f8 e4 d8 | g8 a8 f8 g4 a8 | f4. f4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Who Let the Hens In?" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'8 a8 g8 b8 g8 a8 b8 c8 | e4\f c8 e8 d8 e8 d8 b8 | d8\mp fis8 g8 d8 c8 b8 a8 g8 | a4 b8 e8 d2 |
    b8\mp a8 g8 b8 g8 a8 b8 c8 | e8\mp d8 a8 g8 a8 b8 a8 c8 | d4\mp c8 b8 a8 d8 c8 b8 | g4 g4 g2 |
    d'8 fis8 g8 e8 a8 b8 a8 g8 | e4 g8 a8 b8 g8 fis8 a8 | b4 a8 g8 b4 fis8 c8 | d4-> b8 d8 e2 |
    d8 fis8 g8 e8 a8 b8 a8 g8 | e4 fis8 e8 fis4 b8 a8 | fis4 d8 c8 d8 c8 d8 g8 | g4-> g4 g2 |
  }
  % Taken down from a 78 of 1929
  \header { piece = "Three Miles" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    g'4-> a8 c8 b8 d8 | e4 b8 a8 c8 b8 | d4 g8 a4 g8 | fis4 e8 c4. |
    g4 a8 c8 b8 d8 | e4 d8 c8 d8 e8 | fis4 e8 b8 a8 d8 | g4. g4. |
    g4 e8 g4 b8 | g8 fis8 d8 c4 fis8 | g4 a8 fis4 c8 | fis4 g8 fis4. |
    g4 e8 g4 b8 | g4 a8 g8 fis8 g8 | fis4 b8 fis8 a8 g8 | g4. g4. |
  }
  % Taught to me by João Dlamini in the kitchen
  \header { piece = "Miss Chaudhry" }
}

\score {
  \relative c' {
    \key c \major \time 3/4
    c'4 d8 e8 c4 | a4 g8 e8 c4 | e4 c4 e4 | d4 c2 |
    c'4 d8 e8 c4 | a4 b8 d8 c4 | b4.\mp a8 g4 | c2. |
  }
  % Folio 9 of the schoolmaster's copybook
  \header { piece = "Lanterns at the Quay" }
}

\score {
  \relative c' {
    \key f \major \time 2/4
    a'4 f8 bes8 | d4 c8 f8 | a8. g16 f8 d8 | g8-> a8 g4 |
    a,4 f8 bes8 | d8. c16 bes8 a8 | g4 c8 e8 | f4\f f4 |
    a4 f8 g8 | d8\mp e8 a8 g8 | f4 g8 e8 | g8 e8 d4 |
    a'4 f8 g8 | f4-> e8 d8 | c8. a16 bes8 c8 | f4 f4 |
  }
  % I made this for Giulia Iyer's birthday
  \header { piece = "Saturday Night" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c''4 b8 c8 b4 | a2 g4 | c4. a8 g4 | b4 a2 |
    c4 b8 c8 b4 | a2 g4 | e2-> g4 | a2. |
    c,2-> d4 | f2 a4 | e4. f8 e4 | g4 e2 |
    c2\mp d4 | f4 e4 f4 | e4 g4 b4 | a2. |
  }
  % Transcribed from track 3 of a reissue
  \header { piece = "The Windy Skerry" }
}

\score {
  \relative c' {
    \key f \major \time 2/4
    a'4 g8 a8 | bes8. c16 a8 c8 | f8. c16 bes8 d8 | e8-> f8 g4 |
    a,4\f g8 a8 | bes4 a8 g8 | c8. bes16 g8 a8 | f4 f4 |
    c'8\f a8 bes8 c8 | bes8\mp d16 bes16 a8 c8 | a4 bes8 c8 | e8 g8 f4 |
    c8\f a8 bes8 c8 | bes8 a8 c8 d8 | e8. f16 g8 a8 | f4 f4 |
  }
  % Hassan O'Rourke showed us this after the dance
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'4 g8 a8 b8 c8 b8 a8 | g4\mp c8 g8 a4 b8 a8 | g8 c8 e8 fis8 a8 g8 fis8 e8 | d4 a8 c8 b2 |
    b4\mp g8 a8 b8 c8 b8 a8 | g8 a8 g8 a8 c8 fis8 e8 g8 | d4 c8 a8 b4 d8 b8 | g4 g4 g2 |
    b'8 g8 fis8 e8 fis8 c8 b8 d8 | e4 fis8 e8 b8 e8 g8 a8 | g4 a8 b8 a8 b8 g8 fis8 | a4 b8 g8 a2 |
    b8 g8 fis8 e8 fis8 c8 b8 d8 | e4 fis8 g8 a4 g8 b8 | a4 fis8 e8 d8 e8 d8 fis8 | g4 g4 g2 |
  }
  % From a handwritten book of 1816, page 15
  \header { piece = "The Miller's Daughter" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'8\mp g8 a8 b8 g8 b8 | c8 e8 b8 a4 b8 | d8 c8 e8 d4 a8 | d4 c8 d4. |
    b8 g8 a8 b8 g8 b8 | c4-> b8 a4 c8 | d4 e8 d8 c8 e8 | g4. g4. |
    d8 e8 fis8 g4 a8 | e8 fis8 g8 d8 c8 b8 | d4 e8 g4 b8 | a4 g8 e4. |
    d8 e8 fis8 g4 a8 | g8 a8 b8 g8 e8 g8 | a8 e8 fis8 g4 a8 | g4. g4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Doctor Nguyen" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e'8. c16 d8 c8 | a8 c8 a8 b8 | c8 e16 d16 c8 e8 | d8 a8 c4 |
    e8.-> c16 d8 c8 | a8. g16 b8 a8 | b8. g16 a8 b8 | c4 c4 |
  }
  % I made this for Mirela Dlamini's birthday
  \header { piece = "Home from the Ferry" }
}

\score {
  \relative c' {
    \key c \major \time 6/8
    g'8 f8 b8 c8 d8 e8 | c4 a8 b8 a8 f8 | e8 c8 e8 d4 g8 | d4\f f8 a4. |
    g8 f8 b8 c8 d8 e8 | c4\mp d8 e8 c8 b8 | g4 f8 d8 f8 d8 | c4. c4. |
    g'4\f a8 c8 b8 f8 | a8\f b8 e8 c8 a8 b8 | c4\mp d8 a4 g8 | b4-> c8 d4. |
    g,4 a8 c8 b8 f8 | a8 g8 e8 a4 d8 | b4\mp d8 b8 f8 e8 | c4. c4. |
  }
  % Picked up by ear sitting next to Anjali Papadakis
  \header { piece = "Aoife's Favourite" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    d'2 e4 | c4 e4 fis4 | g4. a8 g4 | fis4-> e2 |
    d2 e4 | g2 a4 | fis4 e4 fis4 | g2.\f |
    d4 fis8 g8 e4 | g4 b4 fis4 | d4 fis4 g4 | fis4 e2 |
    d4\f fis8 g8 e4 | g4 a4 fis4 | d2 b4 | g2. |
  }
  % From a handwritten book of 1863, page 12
  \header { piece = "Hide the Kettle" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    a'4 bes8 g8 a8 f8 a8 bes8 | d4 f8 d8 e8 c8 bes8 c8 | f8 g8 f8 g8 f8 c8 bes8 a8 | c4 a8 g8 c2 |
    a4 bes8 g8 a8 f8 a8 bes8 | d8 f8 g8 d8 c8 g8 bes8 a8 | g8 a8 g8 a8 bes8 e8 c8 f8 | f4 f4 f2 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Morning at the Ferry" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    b'8 c8 b8 a8 | g4 b8 a8 | g8 b8 c8 e8 | d8 c8 a4 |
    b8 c8 b8 a8 | c8. fis16 e8 d8 | fis4 g8 a8 | g4 g4 |
    d8. fis16 d8 e8 | g4 a8 fis8 | g8 b8 a8 g8 | a8\mp b8 fis4 |
    d8. fis16 d8 e8 | c4 d8 fis8 | a4 fis8 a8 | g4 g4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Quay No. 2" }
}
