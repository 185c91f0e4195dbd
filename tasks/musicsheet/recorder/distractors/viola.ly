\version "2.20.0"

\header {
  title = "Barn Dance Book"
  subtitle = "for viola"
}

\score {
  \relative c' {
    \clef alto \key f \major \time 2/4
    f,8\upbow bes8 d8 c8 | bes8 e16 g16 a8 g8 | a8.-> e16 d8 e8 | g8-. f8 g4 |
    f,8 bes8 d8 c8 | d8. a16 bes8 c8 | e8. c16 bes8 d8 | f4 f4 |
    c8-> d8 c8 d8 | bes8 a16 bes16 d8 f8 | c8\upbow d16 e16 f8 d8 | e8\upbow f8 c4 |
    c8 d8 c8 d8 | f8. d16 f8 d8 | c8. d16 e8 d8 | f4 f4 |
  }
  % Taught to me by Ruth Varga in the kitchen
  \header { piece = "The Old Barn" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 4/4
    \repeat volta 2 {
      c4 bes8 d8 e4 g8 e8 | f4 g8 a8 g4 f8 c8 | f4 e8 g8 a4 f8 g8 | e4 d8 e8 d2 |
      c4-. bes8 d8 e4 g8 e8 | d4 a8 bes8 a8 g8 a8 c8 | e4 d8 e8 d8 g8 d8 a8 | f4\upbow f4 f2 |
    }
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "Niamh's Wedding" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 3/4
    a4. b8 a4 | b4 a8 b8 g4 | a2 e4 | a4 g2 |
    a4. b8 a4 | b4 d8 b8 a4 | e4.\upbow f8 e4 | d2. |
  }
  % I made this for Thandi Mbeki's birthday
  \header { piece = "Who Let the Goat In?" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    b'4 f8 g4 e8 | c4\upbow g8 a4 d8 | b4-. d8 b8 a8 g8 | a4 b8 g4. |
    b'4 f8 g4 e8 | g4 f8 g4 e8 | d4 f8 a8 g8 f8 | g4. g4. |
    b8 a8 b8 a8 g8 f8 | e4-. d8 b8 e8 a8 | b4\upbow g8 a8 g8 b8 | a4 f8 d4. |
    b'8 a8 b8 a8 g8 f8 | g8 f8 a8 g8 e8 b8 | d8 c8 f8 d4 c8 | g4.\upbow g4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Tinker's Daughter" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 6/8
    b8 g8 a8 b8 c8 a8 | c8 b8 a8 g4 a8 | g4-. a8 b4 c8 | a4 d8 f4. |
    b,8 g8 a8 b8 c8 a8 | c8 a8 b8 c4 b8 | a8 g8 c8 e8 a8 b8 | g4. g4. |
    b8 f8 e8 d8 e8 f8 | g8 a8 g8 a8 b8 g8 | b4 a8 b4 f8 | a4 g8 d4. |
    b'8 f8 e8 d8 e8 f8 | c8 b8 d8 c8 d8 e8 | d4\upbow f8 a4 e8 | g4. g4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Forty Magpies" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 3/4
    \repeat volta 2 {
      a4 f8 a8 f4 | bes4 d4 c4 | a4 g4 bes4 | g4\upbow f2 |
      a4 f8 a8 f4 | bes2 c4 | e4 c8 d8 c4 | f2. |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Round the Barn" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    f,8 g16 e16 f8 g8 | b8. g16 b8 a8 | f4-> a8 e8 | a8 b8 c4 |
    f,8 g16 e16 f8 g8 | b4\upbow d8 c8 | e4 f8 e8 | d4 d4 |
  }
  % From a handwritten book of 1799, page 79
  \header { piece = "Saturday Morning" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 4/4
    \repeat volta 2 {
      f,4 e8 d8 g4 f8 g8 | b8 g8 b8 e8 c8 b8 a8 f8 | a8 f8 g8 f8 g8 e8 f8 g8 | e4 f8 g8 e2 |
      f4 e8 d8 g4 f8 g8 | b4 d8 b8 c4 a8 d8 | e8 d8 e8 c8 b8 a8 c8 a8 | d4 d4 d2 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Mind the Bonnet" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 3/4
    \repeat volta 2 {
      a'4-. f8 e8 d4 | f4. g8 f4 | a2-. f4 | g4 d2 |
      a'4 f8 e8 d4 | f4. g8 e4 | g4. f8 a4 | f2. |
    }
    \repeat volta 2 {
      c4. bes8 d4 | f2 a4 | f4. c8 bes4 | e4 f2 |
      c4. bes8 d4 | bes4 d4 f4 | e2-> g4 | f2. |
    }
  }
  % Folio 33 of the schoolmaster's copybook
  \header { piece = "Farewell to the Creek" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    \repeat volta 2 {
      a4-. c8 f8 | d8. b16 f8 a8 | d4 b8 c8 | a8 g8 b4 |
      a4 c8 f8 | d8 c8 f8 d8 | c8-> b16 g16 b8 c8 | d4 d4 |
    }
  }
  % My own, written in the winter of 2023
  \header { piece = "Doctor Haddad" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 4/4
    e,4-> f8 a8 b8 e8 c8 e8 | c4 a8 c8 e8 d8 b8 a8 | g4 b8 f8 e4 f8 e8 | d4 c8 d8 c2 |
    e4 f8 a8 b8 e8 c8 e8 | c4 d8 c8 e4 d8 e8 | d4-. c8 b8 d8 e8 d8 c8 | c4 c4 c2 |
    g8 e8 a8 b8 d8 e8 c8 b8 | c4 e8 d8 b8 e8 d8 b8 | e8\upbow d8 c8 b8 g8 e8 g8 a8 | b4 a8 b8 c2 |
    g8-> e8 a8 b8 d8 e8 c8 b8 | a4 f8 e8 g8 b8 c8 a8 | b8 c8 d8 c8 d8 c8 b8 d8 | c4\upbow c4 c2 |
  }
  % Taken down from a 78 of 1944
  \header { piece = "Midnight at the Barn" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    \repeat volta 2 {
      a4 g8 a8 g8 a8 | g8 f8 e8 f4 a8 | d4 e8 b8 f8 a8 | c4 d8 e4. |
      a,4 g8 a8 g8 a8 | b8 g8 f8 a4 c8 | a8 g8 a8 g4 a8 | d4. d4. |
    }
    \repeat volta 2 {
      f8-> c8 f8 c8 b8 a8 | g8\upbow a8 c8 b4 e8 | f8 c8 b8 e8 d8 e8 | c4 b8 g4. |
      f'8 c8 f8 c8 b8 a8 | b4 c8 d4 c8 | e4 d8 f8 c8 d8 | d4. d4. |
    }
  }
  % Deepak Silva showed us this after the dance
  \header { piece = "Isaac's Favourite" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    a4 d8 f4 c8 | d8 e8 d8 a8 d8 c8 | d4 e8 b8 e8 d8 | c4\upbow a8 d4. |
    a4 d8 f4 c8 | b8 c8 e8 f4 e8 | c8 b8 f8 e8 d8 f8 | d4. d4. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    \repeat volta 2 {
      f,8 a8 d8 e8 | d4 e8 d8 | f4\upbow c8 b8 | a8 g8 c4 |
      f,8-> a8 d8 e8 | b8 e16 f16 e8 b8 | e4 d8 b8 | d4 d4 |
    }
  }
  % Picked up by ear sitting next to Hassan Rahman
  \header { piece = "Who Let the Hens In?" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    b'4 a4 g4 | e4\upbow c8 d8 e4 | d4\upbow e8 f8 a4 | f4-. g2 |
    b4 a4 g4 | e4 d8 e8 c4 | d4. b8 e4 | g2.-> |
    d4.-> c8 e4 | g2 a4 | b4 a8 b8 a4 | f4 e2 |
    d4. c8 e4 | c4 e8 c8 d4 | f2 c4 | g2. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Crooked Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 4/4
    \repeat volta 2 {
      c4-. a8 bes8 g8 bes8 c8 d8 | f4 a8 g8 f8 e8 f8 d8 | c4 a8 bes8 g4 a8 bes8 | e4 g8 d8 e2 |
      c4 a8 bes8 g8 bes8 c8 d8 | bes8 c8 e8 c8 e8 f8 e8 f8 | c4-. a8 bes8 c4 a8 c8 | f4-. f4 f2 |
    }
    \repeat volta 2 {
      c8\upbow f8 a8 g8 a8 f8 g8 f8 | d8-. f8 e8 g8 e8 f8 a8 e8 | c4 d8 c8 d8 c8 bes8 c8 | e4 g8 d8 e2 |
      c8 f8 a8 g8 a8 f8 g8 f8 | d8 e8 f8 e8 f8 g8 a8 g8 | e4 f8 d8 e8 d8 c8 bes8 | f4 f4 f2 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Midnight at the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    \repeat volta 2 {
      g4 f8 c8 d8 e8 | f8\upbow g8 f8 g8 b8 a8 | c4 d8 e8 c8 b8 | g4 d8 f4. |
      g4 f8 c8 d8 e8 | a8 b8 d8 c8 a8 e8 | d4 g8 b8 a8 b8 | c4. c4. |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Forty Candles" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 4/4
    \repeat volta 2 {
      f,8 e8 f8 g8 a8 f8 a8 c8 | d4 c8 a8 g8 c8 b8 f8 | a8 f8 g8 a8 g8 a8 c8 e8 | c4\upbow d8 e8 d2 |
      f,8 e8 f8 g8 a8 f8 a8 c8 | b4 d8 e8 f8 e8 f8 d8 | e8 f8 e8 f8 d8 b8 g8 a8 | d4 d4 d2 |
    }
    \repeat volta 2 {
      a8-. b8 d8 c8 g8 f8 g8 c8 | d8 c8 d8 e8 f8 e8 d8 e8 | d4 b8 d8 c4 d8 f8 | e4 f8 d8 e2 |
      a,8 b8 d8 c8 g8 f8 g8 c8 | d4 f8 e8 d8 b8 g8 a8 | c4 d8 c8 b4 g8 a8 | d4 d4 d2 |
    }
  }
  % From a handwritten book of 1792, page 88
  \header { piece = "Down to the Barn" }
}

\markup { \italic "Play each tune three times through." }
