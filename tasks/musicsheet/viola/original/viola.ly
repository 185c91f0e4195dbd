\version "2.20.0"

\header {
  title = "Barn Dance Book"
  subtitle = "for viola"
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    \repeat volta 2 {
      g'8 a8 g8 b8 g8 b8 g8 e8 | c8 d8 b8 g8 b8 d8 c8 b8 | d4-. e8 a8 g8 e8 f8 a8 | f4 d8 c8 b2 |
      g'8\upbow a8 g8 b8 g8 b8 g8 e8 | g4 a8 g8 a4 g8 d8 | f8-> b8 g8 f8 c8 e8 b8 g8 | g4 g4 g2 |
    }
  }
  % Camille Papadakis showed us this after the dance
  \header { piece = "Round the Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 3/4
    \repeat volta 2 {
      c4. d8 e4 | d4-. c8 a8 g4 | f2 g4 | c4 d2 |
      c4.-> d8 e4 | f4 a8 g8 d4 | c4. g8 bes4 | f2. |
    }
  }
  % My own, written in the winter of 2015
  \header { piece = "The Drover's Dog" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 2/4
    \repeat volta 2 {
      a8 g16 f16 a8 c8 | d4-. bes8 c8 | a8 bes16 c16 bes8 g8 | c8 d8 c4 |
      a8 g16 f16 a8 c8 | d8-. e16 c16 bes8 a8 | c8 f8 e8 g8 | f4 f4 |
    }
    \repeat volta 2 {
      a8 e8 f8 e8 | d8 e16 d16 g8 e8 | f8 g16 f16 d8 a8 | c8 d8 c4 |
      a'8 e8 f8 e8 | d8. bes16 a8 c8 | e8 c16 bes16 e8 c8 | f4 f4 |
    }
  }
  % From a handwritten book of 1839, page 84
  \header { piece = "Miss Kariuki" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    g4 b8 d8 e8 f8 | g8 d8 f8 g4 b8 | g4\upbow a8 g4 b8 | a4 f8 g4. |
    g,4\upbow b8 d8 e8 f8 | c4 b8 e4 f8 | d4 b8 g4 a8 | g4. g4. |
    b'4 a8 b8 g8 b8 | g4 f8 e8 g8 d8 | b8 c8 e8 c4 b8 | d4 c8 b4. |
    b'4 a8 b8 g8 b8 | g4 f8 a4 g8 | f4 e8 d8 c8 b8 | g4. g4. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    b'8 f16 g16 e8 a8 | e8 f8 a8 g8 | d4 c8 b8 | a8 b8 d4 |
    b'8\upbow f16 g16 e8 a8 | g8\upbow e8 b8 d8 | f4-. g8 a8 | g4 g4 |
  }
  % Taken down from a 78 of 1927
  \header { piece = "Three Miles" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    d8 e8 f8 g4 e8 | g4 e8 d4 c8 | g4 b8 d4 e8 | d4 e8 b4. |
    d8 e8 f8 g4 e8 | g8 f8 g8 e4 f8 | a4 g8 a4 f8 | g4. g4. |
    d8 c8 b8 c4 b8 | c8 d8 g8 e4 f8 | g8 a8 b8 a8 g8 b8 | a4\upbow g8 f4. |
    d8-. c8 b8 c4 b8 | c8 d8 e8 d4 e8 | d4 b8 d4 e8 | g4. g4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Barn" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    b'2 g4 | e4 d8 c8 e4 | g4 d8 e8 d4 | f4 d2 |
    b'2 g4 | e4 g8 f8 a4 | f4 e8 g8 f4 | g2. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Harvest Eve" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 4/4
    \repeat volta 2 {
      e,8-> d8 e8 f8 g8 f8 e8 d8 | c4 d8 c8 e8 f8 e8 g8 | e4 f8 e8 g8 f8 a8 e8 | d4-> c8 d8 e2 |
      e8 d8 e8 f8 g8 f8 e8 d8 | f4 e8 c8 e8 d8 e8 c8 | d8 c8 f8 a8 c8 b8 a8 g8 | c4 c4 c2 |
    }
    \repeat volta 2 {
      g8 a8 g8 c8 a8 g8 a8 b8 | c4 b8 a8 c8 b8 d8 c8 | g4-. f8 a8 g8 b8 a8 c8 | d4 e8 d8 b2 |
      g8 a8 g8 c8 a8 g8 a8 b8 | c4\upbow b8 g8 b4 d8 e8 | d4-> e8 d8 c8 g8 a8 b8 | c4 c4 c2 |
    }
  }
  % Folio 45 of the schoolmaster's copybook
  \header { piece = "Rain at the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    b4 c8 a8 c4 | g2-. a4 | b4 c4 b4 | a4 b2 |
    b4 c8 a8 c4 | e4 f4 g4 | f2 a4 | g2.\upbow |
    g4 f4 d4 | c2 f4 | d4 c8 d8 f4 | a4 b2 |
    g4 f4 d4 | e4 f4 a4 | f4 d8 f8 g4 | g2. |
  }
  % Picked up by ear sitting next to Jonas Müller
  \header { piece = "Mend the Bucket" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    d,8 f8 g8 f8 g8 f8 | d8 f8 e8 f4 b8 | a8 g8 b8 a8 f8 g8 | a4 b8 c4. |
    d,8 f8 g8 f8 g8 f8 | d4 e8 f8 g8 a8 | c4 d8 e8 f8 e8 | d4.-. d4. |
    d8 b8 a8 d8 b8 c8 | g4 a8 b4 f8 | a4 g8 a8 f8 g8 | a4 b8 c4. |
    d8 b8 a8 d8 b8 c8 | d4-> c8 b4 a8 | c4 b8 a4 g8 | d4. d4. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Anjali's Return" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 4/4
    \repeat volta 2 {
      f,4\upbow g8 a8 bes8 a8 bes8 c8 | bes4 a8 f8 a4 d8 e8 | c4 bes8 e8 f4 g8 e8 | g4 a8 g8 f2 |
      f,4 g8 a8 bes8 a8 bes8 c8 | bes8 d8 a8 bes8 a8 g8 bes8 a8 | g4-> a8 bes8 d4 c8 d8 | f4 f4 f2 |
    }
    \repeat volta 2 {
      a4 e8 f8 d8 e8 f8 e8 | f8 a8 f8 g8 e8 g8 a8 g8 | a4-> g8 e8 f4 a8 g8 | e4 d8 f8 a2 |
      a4 e8 f8 d8 e8 f8 e8 | d4 g8 f8 g4 a8 g8 | e4-. f8 g8 a8 e8 g8 d8 | f4 f4 f2 |
    }
  }
  % I made this for Émile Silva's birthday
  \header { piece = "The Windy Barn" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 2/4
    a4 f8 bes8 | d4 e8 d8 | c8. bes16 a8 g8 | c8 e8 a4 |
    a,4 f8 bes8 | d8. e16 f8 a8 | e8. d16 c8 d8 | f4 f4 |
    c8. bes16 c8 d8 | f4 d8 e8 | a4 f8 g8 | e8-> g8 a4 |
    c,8. bes16 c8 d8 | f8 g16 a16 f8 a8 | g8. d16 bes8 a8 | f4 f4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "João's Fancy" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    \repeat volta 2 {
      b8 g8 a8 b8 e8 d8 e8 f8 | e8 f8 b8 a8 g8 b8 g8 f8 | g8 b8 a8 g8 a8 g8 a8 f8 | d4 f8 g8 e2 |
      b8-. g8 a8 b8 e8 d8 e8 f8 | c4 e8 f8 a8 g8 b8 a8 | f8 g8 a8 g8 f8 g8 a8 b8 | g4-. g4 g2 |
    }
    \repeat volta 2 {
      b,4 e8 a8 e8 g8 b8 g8 | e4 f8 g8 a4 e8 d8 | b4 d8 c8 d4 e8 d8 | f4 g8 a8 g2 |
      b,4 e8 a8 e8 g8 b8 g8 | e8-> d8 e8 g8 b8 a8 g8 f8 | a4\upbow b8 f8 d8 b8 c8 d8 | g4 g4 g2 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "The Windy Barn No. 2" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 2/4
    \repeat volta 2 {
      a8 bes16 e16 d8 a8 | bes4 f8 a8 | f4 a8 c8 | e8 g8 a4 |
      a,8 bes16 e16 d8 a8 | f8 g8 a8 f8 | g8. bes16 c8 d8 | f4 f4 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Mind the Kettle" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 6/8
    a'4 f8 e8 f8 d8 | f8 e8 f8 g8 f8 a8 | f4\upbow g8 f4 d8 | e4 g8 a4. |
    a4 f8 e8 f8 d8 | f4\upbow a8 g8 a8 g8 | e8-> g8 e8 d4 c8 | f4. f4. |
    a8 g8 e8 f4 d8 | bes8 a8 c8 d8 a8 bes8 | a8 c8 e8 f8 g8 e8 | c4 bes8 a4. |
    a'8 g8 e8 f4 d8 | bes8-> d8 f8 e8 c8 d8 | e8 d8 f8 e4 c8 | f4. f4. |
  }
  % Transcribed from track 3 of a reissue
  \header { piece = "Captain Abara" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 3/4
    \repeat volta 2 {
      f,4 a4 d4 | b4 c4 b4 | a4-> c4 f4 | e4 f2 |
      f,4 a4 d4 | b2 c4 | e2 d4 | d2.-. |
    }
  }
  % Taught to me by Kavya Jankowski in the kitchen
  \header { piece = "Farewell to the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    \repeat volta 2 {
      g'4. a8 b4 | g4 f4 g4 | b2 f4 | a4 g2 |
      g4. a8 b4 | g4 e8 d8 e4 | d4 g8 e8 g4 | g2. |
    }
    \repeat volta 2 {
      d2-> f4 | e2 d4 | g2 b4 | a4 g2 |
      d2 f4 | e4 c8 d8 c4 | d4 e8 c8 d4 | g2. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Saturday Eve" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 2/4
    e4 d8 e8 | c8 d8 e8 d8 | e8 d8 e8 d8 | b8 a8 f4 |
    e'4 d8 e8 | c8. a16 f8 c8 | d8. e16 a8 e8 | c4 c4 |
    g'8. e16 f8 g8 | f4 g8 f8 | e8-. f16 g16 f8 e8 | g8 a8 g4 |
    g8. e16 f8 g8 | a4 c8 b8 | d8 a16 f16 e8 a8 | c4 c4 |
  }
  % Picked up by ear sitting next to Søren Tanaka
  \header { piece = "The Ferryman's Dog" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    c,4-. d8 g8 f8 g8 | a4 b8 c4 b8 | c4 e8 d8 b8 f8 | g4 a8 b4. |
    c,4 d8 g8 f8 g8 | f8 g8 f8 g4 a8 | g4 f8 a4 b8 | c4. c4. |
    g4 f8 e4 f8 | a4 c8 d4 e8 | c4 g8 a4 b8 | g4 b8 c4. |
    g4 f8 e4 f8 | a8 c8 d8 b4 a8 | g8 a8 b8 c4 d8 | c4. c4. |
  }
  % Folio 37 of the schoolmaster's copybook
  \header { piece = "Morning at the Creek" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 4/4
    \repeat volta 2 {
      f,4 g8 b8 c4 b8 f8 | g8 a8 b8 f8 e8 f8 g8 a8 | d4 e8 c8 g4 e8 d8 | e4 f8 e8 a2 |
      f4\upbow g8 b8 c4 b8 f8 | g4-> b8 a8 c4 d8 f8 | c4 e8 b8 g8 e8 d8 e8 | d4 d4 d2 |
    }
  }
  % Taken down from a 78 of 1934
  \header { piece = "Round the Hayloft" }
}

\markup { \italic "Play each tune three times through." }
