\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      b''4 a8 b8 a4 e8 a8 | e8 g8 fis8 g8 b8 g8 fis8 e8 | d4 g8 fis8 g8 a8 g8 d8 | fis4 g8 b8 g2 |
      b4 a8 b8 a4 e8 a8 | g4 b8 a8 fis4 a8 g8 | a4 b8 fis8 g8 e8 d8 b8 | g4 g4 g2 |
    }
    \repeat volta 2 {
      d'4 e8 a8 b8 a8 g8 fis8 | e4 c8 b8 c4 b8 c8 | d8 c8 b8 d8 c8 b8 e8 b8 | d4\downbow c8 b8 c2 |
      d4 e8 a8 b8 a8 g8 fis8 | g8 fis8 d8 e8 d8 e8 a8 g8 | fis8 g8 b8 g8 e8 g8 e8 fis8 | g4 g4 g2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Doctor García" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    c''8 b8 c8 b4 c8 | a8 b8 c8 b8 a8 e8 | c4 f8 g4 b8 | g4 f8 b4. |
    c8 b8 c8 b4 c8 | a4\upbow c8 a8 b8 c8 | g4 e8 f8 e8 c8 | a4. a4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Widow's Daughter" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis4 e8 fis8 | g8 fis16 b16 fis8 e8 | a8. d16 a8 g8 | cis8 d8 cis4 |
      fis,4 e8 fis8 | d8. e16 d8 e8 | a8. e16 fis8 b8 | d4 d4 |
    }
    \repeat volta 2 {
      fis,4 b8 a8 | g8. b16 d8 fis8 | d4 cis8 a8 | cis8 b8 a4 |
      fis4 b8 a8 | g8 a16 cis16 a8 b8 | cis8. b16 d8 cis8 | d4 d4 |
    }
  }
  % From a handwritten book of 1878, page 47
  \header { piece = "Who Let the Goat In?" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b''4\trill a4 b4 | g4 a4 b4 | g4 b4 a4 | fis4 e2 |
    b'4 a4 b4 | g2 fis4 | a4 b4 g4 | g2. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Lanterns at the Forge" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    fis8. d16 e8 fis8 | g8. e16 fis8 d8 | fis8. g16 a8 b8 | cis8 e8 d4 |
    fis,8.\upbow d16 e8 fis8 | b4 d8 b8 | cis4 e8 d8 | d4 d4 |
  }
  % Picked up by ear sitting next to Ruth Moreau
  \header { piece = "Farewell to the Ford" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f8\trill g8 a8 e8 d8 f8 | d4 f8 d4 f8 | a4 b8 a4 e8 | a4\trill b8 c4. |
      f,8 g8 a8 e8 d8 f8 | g4 f8 e4 f8 | e4 f8 e8 f8 d8 | d4. d4. |
    }
  }
  % Transcribed from track 4 of a reissue
  \header { piece = "Hassan's Fancy" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4 a4 c4 | e4 fis8 e8 b4 | g4\upbow c8 e8 c4 | d4 b2 |
      b4\trill a4 c4 | g2 b4 | d4 fis8 b8 a4 | g2. |
    }
    \repeat volta 2 {
      d2 e4 | c4. d8 e4 | g4 fis4 e4 | d4 b2 |
      d2 e4 | g2 b4 | fis2 e4 | g2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Forty Candles" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      a''8 b8 g8 a8 e8 a8 b8 a8 | f4 d8 e8 c4 b8 c8 | e4 c8 f8 g8 b8 c8 g8 | e4 g8 a8 b2 |
      a8 b8 g8 a8 e8 a8 b8 a8 | f4 g8 d8 g4 a8 b8 | g4 a8 c8 a4 g8 b8 | a4\trill a4 a2 |
    }
  }
  % I made this for Aiko Bergström's birthday
  \header { piece = "Down to the Stile" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis4 a8 b4 cis8 | d8 cis8 d8 cis8 b8 a8 | fis8 d8 g8 a8 g8 fis8 | a4\upbow g8 e4. |
      fis4 a8 b4 cis8 | d4\trill cis8 g8 b8 g8 | e4 fis8 e8 fis8 e8 | d4. d4. |
    }
    \repeat volta 2 {
      fis'8\upbow d8 e8 fis4 e8 | d4\downbow cis8 e8 fis8 d8 | fis4 cis8 a8 fis8 g8 | a4\trill cis8 a4. |
      fis'8 d8 e8 fis4 e8 | b4 cis8 fis4 e8 | cis8 e8 cis8 b8 g8 a8 | d4. d4. |
    }
  }
  % Taught to me by Zoë Castellano in the kitchen
  \header { piece = "The Narrow Forge" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'4 e8 fis8 g8 b8 g8 fis8 | e4 c8 g8 a4 c8 e8 | d8 e8 b8 c8 fis8 g8 b8 a8 | fis4 d8 g8 a2 |
    b,4 e8 fis8 g8 b8 g8 fis8 | g8 b8 a8 b8 a8 e8 d8 e8 | d4 e8 g8 e4 a8 b8 | g4\downbow g4 g2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Harvest Eve" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      c'4 b8 e8 g4 | f4 e8 g8 f4 | e4 d8 c8 a4 | b4 a2 |
      c4\upbow b8 e8 g4 | f4. c8 a4 | b4 c4 d4 | a2. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Pass the Bonnet" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    e'8. g16 a8 g8 | f8 a8 b8 c8 | a8 b8 a8 b8 | g8\trill e8 d4 |
    e8. g16 a8 g8 | f8. e16 d8 c8 | b4 a8 d8 | a4 a4 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Forty Miles" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8 d16 a16 b8 e8 | c8. b16 c8 a8 | b8\downbow g16 c16 d8 e8 | d8\trill e8 g4 |
      b,8 d16 a16 b8 e8 | g4 fis8 e8 | d8. c16 e8 fis8 | g4 g4 |
    }
  }
  % Folio 29 of the schoolmaster's copybook
  \header { piece = "The Widow's Hat" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      a'4 g8 a8 f8 g8 | d4\upbow g8 a8 c8 e8 | d8 a8 g8 a4 f8 | a4 b8 c4. |
      a4 g8 a8 f8 g8 | b4\trill a8 b4 c8 | a4 f8 g8 d8 f8 | d4. d4. |
    }
  }
  % Yusuf Silva showed us this after the dance
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      e'8 c8 d8 c8 d8 g8 a8 g8 | f8 g8 e8 f8 g8 f8 e8 a8 | c8 a8 g8 c8 a8 c8 a8 f8 | g4 a8 g8 a2 |
      e8 c8 d8 c8 d8 g8 a8 g8 | f4 e8 d8 c4 e8 c8 | b4 e8 d8 c8 b8 c8 d8 | a4 a4 a2 |
    }
  }
  % My own, written in the winter of 2012
  \header { piece = "Renée's Favourite" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      a'2 e4 | d2 e4 | fis4 e8 fis8 g4 | cis4 b2 |
      a2\upbow e4 | d4 e4 fis4 | e4\downbow fis4 a4 | d2.\downbow |
    }
  }
  % Taken down from a 78 of 1926
  \header { piece = "Morning at the Ford" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      a'4 e8 d8 e8 a8 fis8 d8 | g4 cis8 b8 a4 b8 g8 | a4 b8 a8 cis4 b8 g8 | a4 cis8 fis8 cis2 |
      a4 e8 d8 e8 a8 fis8 d8 | g4 a8 g8 a4 b8 g8 | e4 fis8 e8 d4 fis8 a8 | d4 d4 d2 |
    }
    \repeat volta 2 {
      fis,8 g8 a8 cis8 b8 fis8 g8 fis8 | g4 fis8 g8 a4 g8 fis8 | a4 g8 fis8 g4 a8 b8 | cis4\downbow d8 cis8 a2 |
      fis8 g8 a8 cis8 b8 fis8 g8 fis8 | g4\downbow b8 cis8 a4 fis8 b8 | a4 g8 fis8 b8 cis8 d8 cis8 | d4\upbow d4 d2 |
    }
  }
  % Noor Moreau showed us this after the dance
  \header { piece = "Candlemas Morning" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      e'4. f8 e4 | d4 b8 a8 b4 | c4\upbow d4 f4 | e4 d2 |
      e4.\downbow f8 e4 | f4 g8 b8 a4 | b2 g4 | a2. |
    }
    \repeat volta 2 {
      e2 d4 | f2 d4 | c4 f4 c4 | e4 a2 |
      e2 d4 | f4 d8 g8 d4 | e2 f4 | a2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Mill" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      a'4 b8 g8 | b4 cis8 d8 | fis8 d16 cis16 fis8 d8 | cis8\trill e8 cis4 |
      a4 b8 g8 | d8. e16 fis8 g8 | a4\upbow fis8 d8 | d4\upbow d4 |
    }
    \repeat volta 2 {
      fis'8 e16 cis16 b8 d8 | b4 fis8 g8 | fis8. g16 fis8 b8 | e8 d8 e4 |
      fis8 e16 cis16 b8 d8 | b8. a16 fis8 g8 | a8 b8 g8 a8 | d4 d4 |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Round the Ford" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'4 c8 g8 c8 e8 | c4 fis8 e4 d8 | b8\trill c8 d8 e4 fis8 | a4 g8 b4. |
    b,4\downbow c8 g8 c8 e8 | c4 b8 c8 a8 g8 | a4 c8 b8 d8 fis8 | g4.\upbow g4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Miss O'Rourke" }
}
