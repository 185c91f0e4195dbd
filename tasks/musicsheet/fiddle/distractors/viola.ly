\version "2.20.0"

\header {
  title = "Barn Dance Book"
  subtitle = "for viola"
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    \repeat volta 2 {
      g'4 f4 g4 | b4\upbow a8 e8 d4 | b4 c8 e8 a4 | f2-> d4 |
      b2 d4 | g4. a8 b4 | a2 g4 | g2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Beatriz's Fancy" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    \repeat volta 2 {
      e,4 f8 a4 f8 | e4 f8 a4 b8 | g4 d8 e8 g8 b8 | g4 e8 d4 e8 |
      g4 b8 d4 e8 | c8 b8 a8 b8 d8 c8 | b8-> f8 d8 e4 d8 | c4. c4. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Lanterns at the Barn" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 4/4
    d4 e8 f8 d8 b8 c8 g8 | b8 g8 c8 e8 c8 b8 g8 c8 | b4 g8 a8 g4 c8 f8 | a4\upbow e8 b8 a8 b8 e8 a8 |
    g4-> f8 e8 f4 e8 d8 | g8 b8 a8 g8 f8 a8 g8 f8 | a4 b8 f8 e8 f8 g8 a8 | g4-> g4 g2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    d4-. c8 b8 | d8\upbow e8 d8 c8 | f8-> e16 c16 b8 f8 | e8 f8 g8 d8 |
    f8. b16 c8 f8 | d8. c16 a8 f8 | e4 g8 f8 | d'4 d4 |
  }
  % Taught to me by Alejandro Reyes in the kitchen
  \header { piece = "The Frozen Creek" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    g4.\upbow e8 d4 | c4 d4 f4 | g2-> f4 | b4 c4 b4 |
    c4. a8 c4 | e4 d8 b8 d4 | b4 c4 d4 | c2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Miss Thorne" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    d8 f8 e8 f8 | d8. e16 d8 f8 | b8-> f8 a8 g8 | d8. e16 d8 e8 |
    d8 g8 f8 d8 | g8-. e16 d16 e8 g8 | d8-> b8 d8 c8 | g4 g4 |
  }
  % From a handwritten book of 1860, page 75
  \header { piece = "Rain at the Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    \repeat volta 2 {
      f,8 b8 g8 f4 e8 | d4 g8 a8 f8 e8 | a8 c8 d8 c4 g8 | e8 a8 b8 d8 c8 d8 |
      f4 e8 d8 c8 d8 | f8 e8 d8 c8 d8 c8 | a8-. b8 a8 b4 a8 | d,4. d4. |
    }
  }
  % Zoë Quintero showed us this after the dance
  \header { piece = "Farewell to the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 4/4
    \repeat volta 2 {
      f,4 e8 d8 g4 e8 g8 | a4 b8 e8 d8 e8 f8 e8 | d8 c8 g8 c8 b8 a8 b8 c8 | e8\upbow b8 f8 e8 d8 e8 d8 e8 |
      f8-> e8 d8 e8 g8 c8 d8 c8 | d4 f8 e8 f8 e8 d8 c8 | e4 c8 e8 f4 e8 f8 | d4-> d4 d2 |
    }
  }
  % Taken down from a 78 of 1930
  \header { piece = "Doctor Delacroix" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 4/4
    f,4 bes8 f8 bes4 e8 g8 | f8 g8 a8 g8 a8 g8 f8 g8 | a4-> g8 d8 bes8 c8 f8 g8 | e8 d8 e8 f8 c8 d8 g8 a8 |
    f4-> e8 d8 a4 bes8 a8 | f4 a8 d8 a4 bes8 c8 | e8 g8 d8 e8 d8 e8 a8 e8 | f4-. f4 f2 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Narrow Creek" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 3/4
    \repeat volta 2 {
      g'4. d8 g4 | d4. e8 c4 | b4-> c8 e8 f4 | d4 g4 d4 |
      g4. d8 c4 | d2 f4 | a4 f4 b4 | g2.-> |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Tamar's Fancy" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    \repeat volta 2 {
      d4\upbow b8 g8 c8 d8 | a4 c8 d8 c8 g8 | a4 b8 c4 f8 | e4-. f8 d4 a8 |
      d8 f8 c8 f4 e8 | d4\upbow c8 f8 d8 b8 | a8 c8 b8 c8 b8 g8 | d4.-. d4. |
    }
  }
  % Transcribed from track 7 of a reissue
  \header { piece = "Captain Iyer" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    \repeat volta 2 {
      g8 a16 g16 a8 g8 | b8 e8 g8 d8 | b4 c8 b8 | d4 b8 c8 |
      d8 e8 d8 a8 | g4 b8 a8 | d4 c8 b8 | g'4 g4 |
    }
  }
  % I made this for Oscar Sandoval's birthday
  \header { piece = "The Frozen Creek No. 2" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 3/4
    c,4. f8 a4 | g4 f4 e4 | c4.-. d8 c4 | d2 g4 |
    c4 d4 e4 | c2 a4 | g4.-. f8 g4 | c,2. |
  }
  % My own, written in the winter of 2019
  \header { piece = "Selin's Favourite" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 6/8
    a4-> d8 c8 b8 d8 | a8-> b8 f8 b8 d8 a8 | f4 g8 c8 e8 f8 | e4 d8 c4 b8 |
    a8 b8 a8 g4 d8 | f4 d8 g8 f8 g8 | a8 e8 d8 e4 g8 | d4. d4. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Midnight at the Barn" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 4/4
    c,4\upbow d8 g8 d4 e8 f8 | c8 e8 d8 e8 g8 f8 d8 e8 | g4\upbow c8 a8 f8 g8 a8 d8 | b4 c8 e8 c4 d8 a8 |
    e4\upbow c8 e8 d4 c8 e8 | c8-. d8 g8 c8 b8 c8 d8 e8 | b4\upbow g8 c8 e8 b8 c8 d8 | c4\upbow c4 c2 |
  }
  % Picked up by ear sitting next to Anjali Moreau
  \header { piece = "Farewell to the Barn" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    \repeat volta 2 {
      d8 b16 f16 d8 e8 | a8 b8 d8 f8 | d4 e8 d8 | e8-. f16 d16 f8 c8 |
      d8 e8 f8 c8 | f8 e8 f8 d8 | c8 e8 d8 f8 | d4-. d4 |
    }
  }
  % Folio 24 of the schoolmaster's copybook
  \header { piece = "Morning at the Hayloft" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 6/8
    c,4-> d8 g8 f8 a8 | c4\upbow g8 f4 b8 | e8 d8 e8 d8 b8 f8 | g8 a8 c8 d4 e8 |
    c4 b8 f8 e8 g8 | e8 a8 d8 e4 d8 | b8-. a8 b8 c8 d8 b8 | c4. c4. |
  }
  % My own, written in the winter of 2011
  \header { piece = "The Old Crossroads" }
}

\score {
  \relative c' {
    \clef alto \key g \mixolydian \time 2/4
    b4 g8 b8 | d8. e16 c8 a8 | g8 c16 g16 b8 g8 | a4 b8 a8 |
    d8-. a16 g16 a8 g8 | b8. d16 b8 d8 | a4 b8 a8 | g4 g4 |
  }
  % From a handwritten book of 1820, page 45
  \header { piece = "Eleni's Fancy" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 3/4
    \repeat volta 2 {
      d,4 g4 f4 | d4 e8 f8 a4 | d4. c8 g4 | e4 f8 g8 d4 |
      f4-. g4 e4 | d4 g8 e8 d4 | e4 f8 e8 g4 | d2. |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Captain Novak" }
}

\score {
  \relative c' {
    \clef alto \key c \major \time 4/4
    e,4 c8 e8 d8 c8 d8 f8 | e4 f8 a8 e4 d8 e8 | c8 e8 d8 c8 e8 d8 e8 d8 | g4-> a8 b8 g4 c8 d8 |
    c8 g8 e8 d8 g8 d8 c8 d8 | g4 e8 a8 e8 d8 e8 g8 | b4 c8 b8 a4 g8 a8 | c4\upbow c4 c2 |
  }
  % Lucía Kovács showed us this after the dance
  \header { piece = "Farewell to the Hayloft No. 2" }
}

\score {
  \relative c' {
    \clef alto \key f \major \time 3/4
    \repeat volta 2 {
      c4 d8 f8 g4 | a4 g8 e8 d4 | c4.-. e8 d4 | c4.-. d8 bes4 |
      f4\upbow bes4 a4 | c4 e8 d8 g4 | e4. g8 a4 | f2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Lanterns at the Barn No. 2" }
}

\score {
  \relative c' {
    \clef alto \key d \dorian \time 2/4
    d4 a8 e8 | f4\upbow g8 a8 | f8 d8 e8 a8 | c8. d16 c8 b8 |
    f8-. a8 g8 c8 | d8.-. e16 d8 b8 | a8. f16 b8 d8 | d4 d4 |
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "Inés's Fancy" }
}

\markup { \italic "Play each tune three times through." }
