% Right hand only; the basses are left to the player.
\version "2.24.0"

\paper {
  indent = 0
  ragged-last = ##t
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'2\f d4 | c4 f8 c8 b4 | a4 b4 a4 | b4 c4 d4 |
    e4 a8 e8 f4 | e4.\mp b8 e4 | g4 e4 f4 | a,2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Lighthouse" }
}

\score {
  \relative c' {
    \key c \major \time 6/8
    c'4 e8 b8 c8 g8 | e8\mp f8 e8 d4 f8 | g4-> e8 d4 e8 | g8 f8 c8 f8 a8 b8 |
    c8\mp d8 e8 d8 a8 f8 | g8\f f8 c8 d4 g8 | b4 c8 b8 g8 d8 | c4.\mp c4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Mei's Favourite" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e8 g8 e8 f8 | e8\mp a8 f8 c8 | e4-> d8 g8 | b8.\mp c16 a8 b8 |
    e8. d16 e8 d8 | e4\f d8 c8 | b8 f8 a8 c8 | c4 c4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Lanterns at the Ferry" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    g''4 fis8 g8 b4 fis8 e8 | b4 g8 a8 g8 c8 e8 a8 | g4 a8 b8 a4 e8 b8 | a4 d8 e8 fis4 e8 g8 |
    b4 a8 fis8 a4 g8 b8 | g4\f d8 c8 b4 g8 a8 | d4 g8 d8 a4 d8 c8 | g4 g4 g2 |
  }
  % Hana Yilmaz showed us this after the dance
  \header { piece = "Captain Novak" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e8-> d16 g16 d8 g8 | e8 a16 d16 e8 d8 | c8\f g16 a16 c8 d8 | b8 f8 e8 d8 |
    e8. c16 d8 f8 | c8 e8 c8 e8 | d4 c8 f8 | c'4\f c4 |
  }
  % From a handwritten book of 1854, page 42
  \header { piece = "The Crooked Lighthouse" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    a'8 c8 g8 bes8 d8 c8 a8 g8 | f4-> bes8 g8 f4 g8 f8 | a4 c8 e8 c8 bes8 e8 c8 | e8 f8 a8 e8 f8 a8 g8 f8 |
    c8 f8 c8 bes8 d8 f8 e8 f8 | c4 bes8 g8 bes8 d8 bes8 f8 | g4\mp bes8 c8 a4 g8 f8 | f4 f4 f2 |
  }
  % Picked up by ear sitting next to Wen Wiśniewski
  \header { piece = "Rain at the Ferry" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    g''4 e8 c4 e8 | b4 a8 g4 a8 | b4 d8 c8 d8 e8 | fis8 g8 d8 fis4 g8 |
    b4 fis8 c8 a8 g8 | b4\mp a8 c4 b8 | a8\f b8 g8 a4 d8 | g4.\f g4. |
  }
  % My own, written in the winter of 2021
  \header { piece = "Doctor Rahman" }
}

\score {
  \relative c' {
    \key c \major \time 3/4
    e2\f a4 | e4.-> d8 g4 | c4. b8 a4 | g2 f4 |
    g4 a8 d8 e4 | c4. b8 d4 | b2 g4 | c2. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Farewell to the Lighthouse No. 2" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    a'8-> b8 d8 b8 | c8\mp b16 c16 d8 a8 | c4-> d8 a8 | b8.-> a16 d8 c8 |
    a8\mp c16 e16 f8 c8 | a8. d16 a8 d8 | g8. a16 b8 a8 | a4 a4 |
  }
  % Taken down from a 78 of 1931
  \header { piece = "Søren's Favourite" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    g''4 b8 a8 g8 fis8 e8 g8 | d8 c8 a8 c8 e8 fis8 g8 a8 | b4 a8 fis8 d8 g8 fis8 e8 | d4-> c8 e8 fis4 g8 a8 |
    b4 a8 fis8 b8 fis8 c8 b8 | g4\mp c8 a8 g8 a8 b8 c8 | fis4 g8 a8 b8 a8 b8 a8 | g4-> g4 g2 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Narrow Lighthouse" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b'4 c8 fis8 a4 | b4 g8 e8 g4 | b2 g4 | fis4 e8 c8 d4 |
    b4 g4 c4 | g4\f a4 g4 | a4. g8 a4 | g2. |
  }
  % I made this for Kavya Underhill's birthday
  \header { piece = "Farewell to the Quay" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    g''8\f a8 g8 a4 e8 | d4\f fis8 e4 d8 | b8 c8 b8 c8 g8 a8 | d8 c8 b8 d8 e8 fis8 |
    g4 e8 g4 e8 | b4-> a8 c8 g8 b8 | a8 b8 c8 fis8 d8 g8 | g4.-> g4. |
  }
  % Folio 5 of the schoolmaster's copybook
  \header { piece = "Captain Yilmaz" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    a'4 g8 f8 g8 c8 f8 g8 | a4 f8 d8 e8 c8 a8 bes8 | f8-> g8 a8 c8 d8 c8 bes8 d8 | e4 g8 a8 f8 d8 g8 d8 |
    c4\f d8 c8 bes8 g8 f8 a8 | c8 e8 d8 c8 bes8 c8 bes8 f8 | g8-> a8 f8 g8 a8 bes8 d8 bes8 | f4 f4 f2 |
  }
  % Taught to me by Theo Underhill in the kitchen
  \header { piece = "The Crooked Lighthouse No. 2" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    c'8 a8 b8 c8 d8 a8 | c8 d8 c8 b8 e8 d8 | e4 g8 f8 g8 d8 | b4\mp d8 a8 c8 b8 |
    c4\f d8 e4 f8 | a8 f8 c8 e8 b8 a8 | b8 a8 d8 f8 a8 c8 | a4.\f a4. |
  }
  % Transcribed from track 9 of a reissue
  \header { piece = "Kenji's Favourite" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    g'2\f a4 | g4 c4 fis4 | d2 e4 | d4. a8 d4 |
    b2 c4 | g2\f b4 | a4 b4 d4 | g2. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Morning at the Slipway" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    c'8-> b8 d8 f8 | c8 b16 a16 b8 a8 | c8. d16 e8 f8 | e8\f f16 a16 g8 c8 |
    a8. b16 c8 g8 | a8 g16 f16 g8 b8 | g4 a8 g8 | a4 a4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Ferry" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'8 c8 e8 c4 a8 | g8-> c8 d8 b8 e8 b8 | g8 a8 c8 b4 a8 | d8-> g8 e8 g4 b8 |
    g8 e8 fis8 g8 fis8 e8 | b8 e8 fis8 e4 a8 | fis8 c8 d8 b8 c8 b8 | g'4. g4. |
  }
  % Folio 52 of the schoolmaster's copybook
  \header { piece = "The Frozen Slipway" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b'4\f a4 c4 | d4 e8 d8 c4 | b2 c4 | d4.\mp e8 d4 |
    g4.-> fis8 c4 | g4 a4 g4 | a4. b8 g4 | g2. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Lanterns at the Lighthouse" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    e4\f g8 a8 | g8.\mp c16 e8 d8 | c8. d16 a8 f8 | b8 c16 e16 b8 c8 |
    e8 d8 c8 e8 | c8.\f b16 c8 e8 | d8\f a16 g16 f8 g8 | c,4 c4 |
  }
  % My own, written in the winter of 2020
  \header { piece = "Captain Reyes" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    c'4 a8 b8 d4 c8 e8 | a4 e8 g8 f8 a8 c8 a8 | e4\mp c8 d8 e4 c8 e8 | b8 a8 c8 b8 d8 b8 c8 d8 |
    c8 b8 e8 f8 e8 b8 c8 e8 | c4-> b8 a8 b4 c8 f8 | e4-> d8 e8 d8 a8 b8 a8 | a4-> a4 a2 |
  }
  % Marta Rossi showed us this after the dance
  \header { piece = "Anjali's Favourite" }
}

\score {
  \relative c' {
    \key f \major \time 4/4
    f'8 d8 c8 d8 e8 f8 g8 a8 | f4 a8 f8 e8 d8 g8 a8 | f4 g8 a8 f8 d8 f8 e8 | g4 f8 c8 e4 f8 g8 |
    a8 g8 d8 e8 d8 g8 f8 g8 | a4 g8 d8 e8 d8 bes8 a8 | g8-> a8 g8 f8 g8 bes8 d8 e8 | f4 f4 f2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Captain Bakshi" }
}

\score {
  \relative c' {
    \key c \major \time 2/4
    c'4 b8 a8 | g8 b16 e16 c8 d8 | c4 d8 e8 | d8. c16 d8 e8 |
    c8. d16 b8 f8 | g8 a8 d8 e8 | d8\mp c8 d8 e8 | c4 c4 |
  }
  % Taught to me by Nadia Mbeki in the kitchen
  \header { piece = "Morning at the Lighthouse" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'2 e4 | c4. f8 e4 | a4. g8 e4 | b4 d8 f8 c4 |
    e4-> d4 e4 | c4. b8 d4 | g4. b8 a4 | a2. |
  }
  % I made this for Marta Çelik's birthday
  \header { piece = "The Narrow Slipway" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    a'4 b8 a4 b8 | c8 d8 g8 d4 f8 | e8\mp d8 a8 c8 e8 g8 | b8\f c8 b8 g8 e8 d8 |
    e8\mp c8 b8 e8 d8 a8 | c4\f d8 e8 f8 g8 | b8 c8 a8 b4 f8 | a4.\f a4. |
  }
  % Taken down from a 78 of 1935
  \header { piece = "Zoë's Return" }
}

\score {
  \relative c' {
    \key f \major \time 3/4
    f'4-> e8 f8 e4 | a4 g4 a4 | f4 e8 g8 f4 | e4 f8 g8 f4 |
    a4 f4 d4 | c4.-> a8 f4 | g4 bes4 a4 | f'2. |
  }
  % Picked up by ear sitting next to Agnieszka Whitlock
  \header { piece = "Farewell to the Ferry No. 2" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    c'8 f8 d8 e8 f8 g8 | c4-> b8 c8 g8 e8 | c8 f8 g8 f8 e8 a8 | e4 b8 a4 b8 |
    c8 b8 a8 b4 a8 | c8 f8 d8 e8 d8 c8 | b8 c8 b8 c8 b8 a8 | a4. a4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Lanterns at the Skerry" }
}
