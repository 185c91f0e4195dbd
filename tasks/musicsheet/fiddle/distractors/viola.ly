\version "2.20.0"

\header {
  title = "Barn Dance Book"
  subtitle = "for viola"
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    \repeat volta 2 {
      c2 b4 | a4. g8 d4 | e4 d4 c4 | d4 c2 |
      c'2 b4 | c4 e8 d8 e4 | d2-> a4 | c2. |
    }
    \repeat volta 2 {
      e4. c8 d4 | c4-. e4 c4 | e2 d4 | b4 g2 |
      e'4. c8 d4 | c4 b8 g8 a4 | g4 b4 f4 | c2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Old Barn" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    g'8 e8 f8 b4 a8 | g8\upbow a8 g8 f4 d8 | g4-. e8 d8 e8 d8 | f4\upbow c8 g4. |
    g'8 e8 f8 b4 a8 | g4 a8 e8 a8 g8 | a8 g8 f8 g4 f8 | g4. g4. |
    d4 f8 d8 e8 d8 | c4 d8 c4 e8 | d4 c8 d4 e8 | f4 e8 f4. |
    d4 f8 d8 e8 d8 | e4 g8 d8 b8 c8 | d4 f8 a4 e8 | g4. g4. |
  }
  % Taken down from a 78 of 1948
  \header { piece = "Down to the Barn" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 4/4
    d8 c8 f8 d8 c8 e8 d8 b8 | d4-. b8 a8 b8 a8 b8 g8 | a4 e8 f8 d8 f8 d8 e8 | a4\upbow e8 a8 b2 |
    d8 c8 f8 d8 c8 e8 d8 b8 | g4-> a8 b8 a4 b8 a8 | e4 f8 d8 g8 e8 a8 f8 | d4 d4 d2 |
  }
  % From a handwritten book of 1814, page 19
  \header { piece = "Seven Miles" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    \repeat volta 2 {
      b'8 a8 b8 a8 | e4\upbow f8 d8 | g8. f16 a8 f8 | a8 g8 a4 |
      b8 a8 b8 a8 | e8\upbow c8 e8 d8 | f8 g8 b8 g8 | g4 g4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Widow's Daughter" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    \repeat volta 2 {
      c,4 e4 d4 | c2 e4 | g4 a4 g4 | b4\upbow a2 |
      c,4 e4 d4 | f4 d4 e4 | g4 f4 c4 | c2.\upbow |
    }
    \repeat volta 2 {
      e4. g8 a4 | f4.\upbow a8 b4 | c2 d4 | b4 c2 |
      e,4. g8 a4 | c4. d8 c4 | d4 b8 c8 a4 | c2. |
    }
  }
  % Transcribed from track 3 of a reissue
  \header { piece = "Saturday Morning" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    g8-. b8 c8 e4 d8 | c8 d8 b8 d4 a8 | g4 b8 c8 d8 c8 | d4 c8 f4. |
    g,8 b8 c8 e4 d8 | c8 d8 b8 d4 b8 | a4 g8 b4 g8 | g4. g4. |
    b'8 a8 g8 b4 g8 | e8 d8 b8 d4 c8 | d8 c8 e8 g8 f8 g8 | d4\upbow c8 d4. |
    b'8 a8 g8 b4 g8 | e4 d8 b8 c8 e8 | f8 g8 f8 d4 e8 | g4. g4. |
  }
  % Folio 19 of the schoolmaster's copybook
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    \repeat volta 2 {
      e,8-> a16 g16 b8 g8 | a8. c16 b8 g8 | e8 d16 f16 c8 d8 | g8 a8 g4 |
      e8 a16 g16 b8 g8 | f8 d8 e8 f8 | b8 d8 a8 b8 | c4 c4 |
    }
  }
  % Taught to me by Émile Dvořák in the kitchen
  \header { piece = "Midnight at the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 4/4
    c4 a8 bes8 c4 bes8 d8 | f4 e8 f8 c8 d8 e8 d8 | c8 bes8 d8 e8 c8 d8 a8 c8 | e4 c8 g8 f2 |
    c'4 a8 bes8 c4 bes8 d8 | f4 g8 f8 d4 g8 f8 | c4 d8 e8 d4 e8 d8 | f4 f4 f2 |
    a4 e8 d8 e8 g8 f8 g8 | f4\upbow d8 f8 e4 a8 f8 | c8 bes8 d8 e8 a8 f8 g8 f8 | c4 bes8 c8 e2 |
    a4 e8 d8 e8 g8 f8 g8 | f4-> g8 a8 g8 a8 f8 g8 | e4 d8 bes8 e4 c8 d8 | f4 f4 f2 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Mind the Bucket" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    c,4 f8 d4 e8 | f8-> g8 a8 g8 f8 g8 | e8 f8 e8 a4 b8 | g4 a8 b4. |
    c,4\upbow f8 d4 e8 | f8 e8 c8 d4 f8 | g4 c8 d4 e8 | c4. c4. |
    e4 d8 e4 d8 | c8-> b8 a8 d8 e8 d8 | c4 b8 f4 a8 | d4 c8 d4. |
    e4 d8 e4 d8 | c8 d8 e8 d4 c8 | d8 c8 b8 e4 b8 | c4.-. c4. |
  }
  % Picked up by ear sitting next to Ruth Halloran
  \header { piece = "Imogen's Return" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    \repeat volta 2 {
      e,8 f16 e16 d8 g8 | f8. g16 f8 e8 | g8. f16 d8 c8 | d8\upbow e8 f4 |
      e8 f16 e16 d8 g8 | f8 g16 d16 f8 b8 | g8 e16 c16 d8 g8 | c4 c4 |
    }
    \repeat volta 2 {
      e4 d8 c8 | a8. b16 a8 c8 | g8 a16 e16 f8 e8 | g8-. e8 a4 |
      e'4\upbow d8 c8 | a4-. c8 d8 | b4 a8 g8 | c4 c4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Barn" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    \repeat volta 2 {
      b4 d8 e8 f4 c8 b8 | c4\upbow b8 d8 f4 c8 d8 | g4 b8 a8 b4 f8 c8 | a4 g8 c8 b2 |
      b4 d8 e8 f4 c8 b8 | e4 g8 f8 a8 g8 f8 g8 | a8 g8 f8 a8 e8 f8 a8 g8 | g4 g4 g2 |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Miss Hoshino" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 3/4
    a2 g4 | d4. f8 e4 | f2 g4 | e4 f2 |
    a2-> g4 | b4 d4 c4 | a4 f4 e4 | d2. |
    a'4 d4 b4 | d4 c8 g8 c4 | d2 b4 | a4 c2 |
    a4 d4 b4 | g2 f4 | a4. g8 b4 | d2.-> |
  }
  % I made this for João Rossi's birthday
  \header { piece = "Mind the Kettle" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    g2 b4 | c2 a4 | b4 c8 e8 b4 | d4 f2 |
    g,2 b4 | g4 b8 d8 c4 | d4-. a8 d8 c4 | g2.\upbow |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Captain Ibáñez" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    \repeat volta 2 {
      d4 b8 e8 a8 f8 d8 e8 | g4-> f8 g8 a8 g8 f8 e8 | d4 f8 d8 a4 b8 a8 | d4 f8 d8 c2 |
      d4-. b8 e8 a8 f8 d8 e8 | c8-. d8 c8 b8 c8 b8 e8 f8 | a4 g8 f8 g4 d8 c8 | g4\upbow g4 g2 |
    }
  }
  % My own, written in the winter of 2020
  \header { piece = "Who Let the Rain In? No. 2" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    a8-> b8 c8 f8 | d8. b16 g8 a8 | f8. g16 b8 g8 | c8 b8 a4 |
    a8 b8 c8 f8 | d4\upbow a8 g8 | a8 c16 d16 b8 f8 | d4 d4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Ferryman's Lament" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    \repeat volta 2 {
      g'8 b8 a8 g4 a8 | g4 f8 c4 a8 | b8 a8 d8 e8 f8 g8 | a4 b8 a4. |
      g8 b8 a8 g4 a8 | g8-. a8 b8 a4 f8 | d4 c8 e8 d8 f8 | g4. g4. |
    }
  }
  % Zoë Brennan showed us this after the dance
  \header { piece = "Home from the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    \repeat volta 2 {
      e,8. c16 d8 c8 | f8 g16 a16 f8 g8 | e8. d16 c8 d8 | g8 c8 a4 |
      e8. c16 d8 c8 | f4 e8 f8 | g8 c16 d16 e8 d8 | c4 c4 |
    }
  }
  % Taken down from a 78 of 1944
  \header { piece = "The Frozen Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    \repeat volta 2 {
      b4-> c4 a4 | g4 a8 g8 b4 | d2 c4 | d4 c2 |
      b4 c4 a4 | g2 b4 | a2 c4 | g2. |
    }
  }
  % Folio 58 of the schoolmaster's copybook
  \header { piece = "Rain at the Barn" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    b8-. d8 f8 a8 g8 a8 | e8 g8 f8 g4 f8 | b4 a8 b8 g8 e8 | f4-. e8 c4. |
    b8 d8 f8 a8 g8 a8 | g8 a8 b8 f8 a8 g8 | a4 b8 g4 a8 | g4. g4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Harvest Eve" }
}

\markup { \italic "Play each tune three times through." }
