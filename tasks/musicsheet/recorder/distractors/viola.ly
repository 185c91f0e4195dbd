\version "2.20.0"

\header {
  title = "Barn Dance Book"
  subtitle = "for viola"
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    e,8. d16 g8 a8 | c4-> e8 d8 | e8 d16 e16 c8 d8 | b8\upbow c8 g8 a8 |
    g4 a8 e8 | g8. f16 e8 d8 | g8-> d8 c8 f8 | c4-> c4 |
  }
  % Taught to me by Ruth Varga in the kitchen
  \header { piece = "Adaeze's Favourite" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    g'8 a8 b8 g8 a8 b8 g8 f8 | g8 d8 a8 c8 e8 f8 g8 d8 | b8 c8 b8 e8 c8 e8 b8 e8 | d8 a8 b8 e8 d8 f8 c8 e8 |
    d4 e8 f8 d8 e8 b8 a8 | b8 c8 e8 d8 e8 b8 e8 f8 | a4 f8 b8 a4 b8 a8 | g4 g4 g2 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Doctor Adeyemi" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 3/4
    \repeat volta 2 {
      d4 e4 d4 | f4 e8 c8 a4 | f2-> a4 | c4. d8 a4 |
      f4 e8 d8 f4 | a4. b8 c4 | e2 d4 | d2. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Morning at the Creek" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 6/8
    \repeat volta 2 {
      a8 d8 bes8 a8 g8 f8 | a4 bes8 a4 g8 | f4 a8 g8 a8 d8 | c8 d8 g8 a8 g8 f8 |
      a8 g8 a8 g8 d8 e8 | a4\upbow e8 g8 f8 e8 | c8-> bes8 a8 d4 a8 | f4.\upbow f4. |
    }
  }
  % From a handwritten book of 1816, page 69
  \header { piece = "The Frozen Barn" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    \repeat volta 2 {
      c,8 f16 d16 f8 g8 | e4 a8 g8 | c8-> d8 c8 b8 | d8. e16 b8 a8 |
      g8 f8 g8 f8 | g8 f8 g8 a8 | b8. a16 b8 a8 | c4-> c4 |
    }
  }
  % Taken down from a 78 of 1945
  \header { piece = "Farewell to the Creek" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    c2 a4 | e4. f8 b4 | e4 d8 a8 b4 | g4 e8 f8 e4 |
    g4-> f8 a8 g4 | c2-> a4 | d2\upbow e4 | c2. |
  }
  % I made this for Malik Rahman's birthday
  \header { piece = "The Old Barn" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 4/4
    g4-> e8 a8 f8 e8 f8 e8 | g4-. e8 f8 g4 b8 a8 | c4\upbow b8 f8 e8 d8 c8 f8 | b4 g8 a8 e8 f8 b8 e8 |
    c8 e8 d8 e8 c8 e8 c8 b8 | e4 c8 b8 a4 b8 c8 | b4 f8 g8 a8 e8 d8 c8 | c4 c4 c2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Rain at the Barn" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    \repeat volta 2 {
      g4 c8 b8 c8 b8 | g8 a8 b8 g4 b8 | g8 a8 g8 b8 c8 g8 | a4 g8 b8 c8 f8 |
      g4 f8 g8 f8 g8 | d8 e8 d8 a4 b8 | a4 b8 c8 b8 c8 | g'4. g4. |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Miss Gallagher" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    \repeat volta 2 {
      d4 f8 g8 a4 b8 a8 | g8 a8 b8 a8 f8 e8 f8 b8 | g4 a8 f8 e8 f8 b8 f8 | d8 e8 c8 b8 c8 d8 e8 c8 |
      b4 c8 d8 g4 b8 f8 | g4 b8 a8 g8 a8 e8 g8 | d4\upbow c8 a8 d4 g8 b8 | g4 g4 g2 |
    }
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "Selin's Wedding" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    \repeat volta 2 {
      f,8 g8 b8 a4 d8 | f4 c8 d8 c8 b8 | a4 g8 d8 e8 f8 | e4-. g8 f4 e8 |
      f8 d8 f8 g8 c8 f8 | d4 f8 c4 d8 | a4 e8 f8 e8 d8 | d4.\upbow d4. |
    }
  }
  % Nadia Castellano showed us this after the dance
  \header { piece = "Farewell to the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    \repeat volta 2 {
      c,4 d8 g8 | e8 d16 e16 f8 g8 | c8. g16 e8 a8 | b8 a8 g8 a8 |
      c8 b16 a16 g8 e8 | g8-> f16 a16 e8 f8 | g8\upbow a16 b16 g8 f8 | c4 c4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Tamar's Fancy" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    \repeat volta 2 {
      c,4 e4 c4 | e4-. f8 g8 e4 | c4 e4 f4 | g4. f8 a4 |
      c4-. b4 e4 | c4 e4 c4 | b4. d8 c4 | c2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Old Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 2/4
    a8. f16 bes8 g8 | a4\upbow d8 f8 | c8 d16 g16 d8 c8 | e8 f8 g8 d8 |
    f8 g16 a16 f8 d8 | c4-. d8 e8 | g8\upbow e16 f16 d8 e8 | f4 f4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Midnight at the Creek" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    \repeat volta 2 {
      f,4 g8 c8 g8 a8 | f4\upbow g8 c4 d8 | a8 b8 f8 e8 a8 c8 | e4 c8 d8 f8 c8 |
      d8 e8 b8 e4 d8 | f8-> e8 c8 g8 e8 f8 | a8-. e8 f8 g4 d8 | d4. d4. |
    }
  }
  % Folio 58 of the schoolmaster's copybook
  \header { piece = "Farewell to the Barn" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 4/4
    \repeat volta 2 {
      c,8-> f8 c8 f8 c8 d8 g8 d8 | g4 b8 c8 d8 c8 g8 a8 | c8\upbow e8 c8 b8 c8 b8 g8 a8 | b4 d8 c8 d8 b8 a8 b8 |
      g8 c8 a8 g8 f8 d8 c8 d8 | c4-. e8 a8 c8 d8 b8 f8 | d4 e8 c8 d8 c8 d8 e8 | c'4-> c4 c2 |
    }
  }
  % Picked up by ear sitting next to Alejandro Papadakis
  \header { piece = "Doctor Yamada" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 3/4
    f,2-. d4 | f4-. b4 g4 | f4 d4 f4 | e2-. f4 |
    a4 b8 a8 d4 | a4 g8 f8 e4 | a2 c4 | d2.\upbow |
  }
  % My own, written in the winter of 2017
  \header { piece = "Lanterns at the Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    e,8. c16 d8 g8 | e8. c16 e8 d8 | g8 d16 e16 g8 f8 | b8. g16 b8 c8 |
    e8 d16 a16 g8 a8 | g4 f8 g8 | b4 g8 f8 | c'4 c4 |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Farewell to the Hayloft No. 2" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    c8-> b8 g8 f8 g8 e8 | g8-> d8 c8 d4 c8 | e4 c8 d8 c8 e8 | d8\upbow c8 f8 g8 a8 e8 |
    c4 e8 f8 g8 f8 | g4 c8 a4 b8 | d8-. c8 d8 a4 g8 | c,4. c4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Marek's Favourite" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 3/4
    f,4 g4 c4 | f2 c4 | f4. e8 b4 | c4 f8 e8 f4 |
    d4. f8 e4 | d2-. e4 | c2-> b4 | d2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Miss Brennan" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 4/4
    d,4 e8 d8 e4 f8 d8 | f4 g8 d8 e8 f8 b8 e8 | d4 c8 d8 b8 d8 c8 d8 | e8 f8 e8 d8 e8 c8 a8 b8 |
    f4 a8 g8 b4 d8 b8 | a4 c8 d8 e8 f8 e8 b8 | a4 c8 b8 d4 a8 b8 | d4 d4 d2 |
  }
  % Picked up by ear sitting next to Dagny Tanaka
  \header { piece = "The Old Barn No. 2" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    \repeat volta 2 {
      g4 c8 g8 | b8\upbow e8 f8 e8 | b8. c16 b8 a8 | d8. a16 d8 c8 |
      g4-. a8 g8 | b8 d8 c8 g8 | a8. b16 c8 f8 | g4\upbow g4 |
    }
  }
  % From a handwritten book of 1824, page 18
  \header { piece = "Rain at the Hayloft" }
}

\markup { \italic "Play each tune three times through." }
