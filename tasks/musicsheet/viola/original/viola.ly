\version "2.20.0"

\header {
  title = "Barn Dance Book"
  subtitle = "for viola"
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 4/4
    d8 a8 b8 a8 g8 f8 a8 g8 | f8 a8 c8 d8 c8 f8 e8 d8 | a4-> b8 c8 g4 c8 a8 | c4 e8 d8 b8 g8 e8 f8 |
    d8 e8 d8 e8 d8 e8 f8 e8 | d4 e8 d8 g8 a8 d8 c8 | e8 d8 a8 b8 f8 e8 d8 e8 | d4\upbow d4 d2 |
  }
  % Camille Papadakis showed us this after the dance
  \header { piece = "Rain at the Barn" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    c2 b4 | g4.\upbow f8 b4 | g4 a4 d4 | b4\upbow d8 c8 d4 |
    e4 d8 e8 d4 | c4 b4 a4 | b4. d8 e4 | c2.\upbow |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    f,8. g16 a8 b8 | a8 b16 c16 b8 a8 | d8 e8 f8 d8 | c8 a16 c16 b8 f8 |
    a8 f16 e16 d8 g8 | f8 g16 c16 f8 e8 | c8. b16 g8 b8 | d4 d4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Narrow Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 6/8
    a4 g8 f4 a8 | f8 g8 a8 c8 g8 f8 | a8 bes8 e8 c4 d8 | e4 d8 c4 e8 |
    f4-> a8 g8 f8 a8 | f4 e8 f4 e8 | c8 d8 a8 bes8 g8 f8 | f4. f4. |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Captain Thorne" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    e,8 c8 f8 e4 a8 | g4-. a8 d8 c8 b8 | c4 b8 g4 a8 | g8-> b8 f8 c4 e8 |
    c8\upbow d8 f8 e8 c8 f8 | e8 d8 g8 a8 c8 b8 | d4 b8 f4 g8 | c,4. c4. |
  }
  % Taken down from a 78 of 1945
  \header { piece = "Chidi's Favourite" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 3/4
    f,4\upbow a8 bes8 d4 | c4. bes8 f4 | a4 g4 c4 | g4.-> a8 d4 |
    f2 e4 | a4. f8 a4 | e4 f8 e8 d4 | f,2. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Dagny's Fancy" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    \repeat volta 2 {
      b8 a8 b8 g8 a8 d8 g8 d8 | b4-. c8 g8 a4 d8 g8 | d4-> e8 b8 a8 b8 e8 f8 | d4 e8 a8 b8 a8 e8 f8 |
      d8 g8 b8 a8 b8 g8 f8 d8 | b4\upbow e8 f8 b8 f8 a8 g8 | a8\upbow b8 a8 e8 a8 g8 a8 g8 | g4 g4 g2 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Narrow Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    b8 a8 g8 c8 | b8 d16 c16 g8 a8 | g8-> c16 e16 a8 g8 | f8 g8 f8 g8 |
    b8. f16 g8 d8 | g8 f16 a16 f8 b8 | a8 e8 f8 d8 | g,4\upbow g4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    \repeat volta 2 {
      c,4-. d4 g4 | c4 d4 e4 | c2\upbow e4 | b2 a4 |
      g4 f8 g8 f4 | c4. f8 b4 | d4 c4 g4 | c2. |
    }
  }
  % Transcribed from track 4 of a reissue
  \header { piece = "Miss Papadakis" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    \repeat volta 2 {
      b8 d8 g8 d8 g8 f8 | g8\upbow e8 a8 g8 b8 f8 | g4\upbow a8 f4 g8 | a8 f8 g8 a8 e8 g8 |
      b8 f8 g8 a4 g8 | b8 a8 e8 g4 a8 | f8 g8 a8 g4 b8 | g4. g4. |
    }
  }
  % Folio 33 of the schoolmaster's copybook
  \header { piece = "Lanterns at the Creek" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    b4 a8 g8 a4 c8 f8 | d4 b8 a8 b4 a8 b8 | g4 c8 g8 c4 f8 g8 | a4 g8 f8 a4 g8 f8 |
    d8 f8 d8 e8 d8 e8 c8 e8 | d8 a8 g8 a8 b8 a8 c8 d8 | f4\upbow d8 b8 c8 d8 a8 g8 | g4 g4 g2 |
  }
  % Picked up by ear sitting next to Renée García
  \header { piece = "Imogen's Return" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    d8. a16 b8 d8 | b4 c8 g8 | b4-. a8 d8 | a8-. d8 g8 d8 |
    b8. g16 c8 b8 | d8 c8 e8 f8 | a4 e8 b8 | g4 g4 |
  }
  % My own, written in the winter of 2014
  \header { piece = "Morning at the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    b8-. e8 c8 b8 c8 d8 f8 g8 | b8 f8 e8 g8 a8 e8 c8 f8 | d4 b8 e8 a8 e8 f8 g8 | a4 g8 f8 c4 b8 d8 |
    b4 c8 d8 g8 b8 a8 g8 | b8 f8 b8 f8 e8 b8 e8 f8 | a4-. g8 f8 c8 e8 f8 g8 | g4 g4 g2 |
  }
  % I made this for Hana Halloran's birthday
  \header { piece = "Farewell to the Creek" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    e,4.-. d8 f4 | g2 c4 | g4 e4 d4 | g4\upbow f8 g8 e4 |
    c4. f8 e4 | g4. a8 c4 | d4.-. c8 d4 | c2. |
  }
  % From a handwritten book of 1872, page 82
  \header { piece = "Miss Gallagher" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    \repeat volta 2 {
      g4 b8 c4 g8 | e4 a8 b4 a8 | g8-> a8 b8 f8 a8 b8 | g4\upbow a8 d8 a8 d8 |
      c4 d8 e4 c8 | e4 c8 b4 e8 | b4 d8 e4 d8 | c4. c4. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Windy Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    d4 c8 d8 | f8. d16 e8 b8 | f8 e8 a8 d8 | e8-> b8 c8 a8 |
    f8 d8 g8 a8 | d4 b8 d8 | c8 e8 f8 c8 | d4 d4 |
  }
  % Taught to me by Adaeze Dlamini in the kitchen
  \header { piece = "Miss Delacroix" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    \repeat volta 2 {
      b8 e8 d8 c4 b8 | g8-> a8 b8 g4 a8 | d8 a8 d8 c8 a8 g8 | a4 g8 a8 c8 f8 |
      g8 f8 g8 f4 a8 | g8 a8 b8 a4 g8 | a8 g8 f8 d4 f8 | g4.-> g4. |
    }
  }
  % Transcribed from track 12 of a reissue
  \header { piece = "Lanterns at the Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 4/4
    a4 bes8 a8 c8 d8 bes8 a8 | c4 d8 e8 bes4 g8 bes8 | f4 bes8 g8 c8 f8 e8 f8 | e8 d8 c8 g8 a8 bes8 c8 e8 |
    f4-. e8 d8 c8 f8 e8 g8 | a4-> g8 e8 g8 a8 g8 f8 | c4 d8 a8 g8 bes8 g8 a8 | f4 f4 f2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Alejandro's Wedding" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    \repeat volta 2 {
      g2 f4 | g4\upbow c8 b8 f4 | e2 c4 | d2 e4 |
      g4. c8 b4 | c2-> b4 | d4. c8 d4 | c2. |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Windy Crossroads No. 2" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 2/4
    f,4\upbow g8 f8 | a8-> d8 bes8 a8 | f8 g8 f8 a8 | g4 a8 g8 |
    a8\upbow bes8 d8 bes8 | c8 g16 a16 c8 f8 | g8. e16 d8 e8 | f4 f4 |
  }
  % My own, written in the winter of 2023
  \header { piece = "Farewell to the Barn" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 2/4
    \repeat volta 2 {
      a8 f16 bes16 c8 g8 | c8 f8 g8 d8 | a8.-. c16 bes8 g8 | c8 e8 c8 e8 |
      a8.-. e16 g8 e8 | a8 e16 f16 d8 e8 | g8 d8 a8 c8 | f4 f4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farah's Return" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    \repeat volta 2 {
      c8 b8 c8 d4 e8 | c8-. d8 e8 c4 b8 | c8 d8 e8 d8 b8 g8 | d4-> c8 d4 c8 |
      e8 g8 f8 b8 c8 a8 | g4 d8 c8 e8 g8 | d4 e8 g4 f8 | c4.-> c4. |
    }
  }
  % I made this for Olek O'Rourke's birthday
  \header { piece = "The Narrow Crossroads No. 2" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 4/4
    e,8 a8 b8 c8 d8 b8 a8 c8 | g8 c8 a8 d8 a8 e8 g8 a8 | g8\upbow b8 d8 c8 b8 c8 a8 e8 | d4 c8 d8 g8 a8 d8 e8 |
    c4 b8 e8 b8 d8 b8 g8 | c8-. a8 f8 d8 c8 e8 d8 e8 | g4 a8 g8 f4 e8 a8 | c4 c4 c2 |
  }
  % Taught to me by Ruth Moreau in the kitchen
  \header { piece = "Farewell to the Barn No. 2" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 3/4
    a4. g8 bes4 | a4 bes8 a8 d4 | c4. d8 f4 | g4 f4 d4 |
    f4.\upbow a8 g4 | a4 g4 f4 | e4 f4 c4 | f,2. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Morning at the Creek" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    d8 e8 b8 g8 | b4\upbow a8 b8 | d8 g8 d8 a8 | d8 c8 g8 a8 |
    g8. a16 b8 c8 | d8.-> c16 g8 a8 | d8 f8 d8 c8 | g4-. g4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Captain Tanaka" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 4/4
    \repeat volta 2 {
      c8 d8 a8 d8 c8 d8 e8 a8 | f4-> d8 e8 f4 a8 g8 | a4-. g8 a8 f8 g8 e8 a8 | e4 d8 e8 g8 a8 g8 f8 |
      c8 a8 f8 a8 g8 c8 g8 a8 | f8-> bes8 c8 bes8 g8 f8 bes8 c8 | e4 bes8 a8 g8 f8 g8 a8 | f'4 f4 f2 |
    }
  }
  % Folio 31 of the schoolmaster's copybook
  \header { piece = "Midnight at the Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    d4-> c8 d8 b8 a8 | b4 a8 g4 c8 | g8-. b8 e8 d4 c8 | d8\upbow e8 g8 a4 b8 |
    g8 d8 e8 b8 d8 c8 | d8-. e8 d8 b4 g8 | a8 c8 d8 c4 e8 | g4. g4. |
  }
  % Picked up by ear sitting next to Nadia Kovács
  \header { piece = "Farewell to the Crossroads No. 2" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    \repeat volta 2 {
      b4.-> g8 a4 | b4\upbow g8 a8 d4 | b4 c8 b8 d4 | a2 g4 |
      b4-. g8 a8 g4 | b4\upbow c8 a8 g4 | a2 g4 | g2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Narrow Crossroads No. 3" }
}

\markup { \italic "Play each tune three times through." }
