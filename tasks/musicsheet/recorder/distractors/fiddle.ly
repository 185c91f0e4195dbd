\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis4 g8 cis8 fis8 d8 e8 d8 | b8 cis8 d8 b8 g8 a8 b8 e8 | d4 b8 d8 fis8 e8 d8 fis8 | e4 d8 e8 cis2 |
      fis,4 g8 cis8 fis8 d8 e8 d8 | b8 cis8 b8 cis8 b8 cis8 b8 g8 | a8 cis8 b8 d8 cis8 b8 g8 b8 | d4\downbow d4 d2 |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Midnight at the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      d'4 c8 a8 | b4 c8 d8 | f4 e8 d8 | c8 d8 f4 |
      d4 c8 a8 | g8. c16 e8 d8 | e4\upbow b8 a8 | d4 d4 |
    }
    \repeat volta 2 {
      f8 e16 f16 e8 f8 | d4 f8 e8 | f8 e8 d8 f8 | c8\trill d8 b4 |
      f'8\downbow e16 f16 e8 f8 | d8 c16 b16 e8 d8 | e4 f8 d8 | d4 d4 |
    }
  }
  % Mirela Nguyen showed us this after the dance
  \header { piece = "The Drover's Lament" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f4 g8 c8 d8 f8 | d8\downbow e8 d8 a8 f8 g8 | a4\trill g8 b4 a8 | e4 d8 e4. |
      f4 g8 c8 d8 f8 | d8 f8 e8 b4 a8 | c4\upbow f8 e4 d8 | d4. d4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Candlemas Morning" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      c'4 d8 e8 c4 | a4\trill b4 e4 | c4 d8 f8 a4 | e4 d2 |
      c4 d8 e8 c4 | d2 c4 | b4 c4 e4 | a2.\downbow |
    }
  }
  % My own, written in the winter of 2013
  \header { piece = "Captain Brennan" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis8 g8 a8 b8 a8 g8 | d8 e8 a8 g8 fis8 g8 | a4 b8 a4 fis8 | e4 fis8 e4. |
      fis8 g8 a8 b8 a8 g8 | d4 e8 fis4 d8 | e8 fis8 e8 g4 fis8 | d4. d4. |
    }
  }
  % Taken down from a 78 of 1948
  \header { piece = "Mend the Bucket" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      b''4 fis8 a8 g4 a8 b8 | g4 a8 e8 c4 e8 fis8 | g8\trill a8 g8 b8 a8 fis8 g8 e8 | d4 e8 d8 c2 |
      b'4 fis8 a8 g4 a8 b8 | g4 b8 a8 g8 fis8 a8 b8 | a4 g8 fis8 e8 d8 c8 b8 | g4 g4 g2 |
    }
    \repeat volta 2 {
      d'8 c8 b8 d8 c8 e8 d8 e8 | c4\trill d8 c8 e8 a8 b8 g8 | d4 e8 d8 c4 d8 c8 | fis4 d8 c8 d2 |
      d8 c8 b8 d8 c8 e8 d8 e8 | c8\downbow b8 c8 d8 e8 d8 fis8 e8 | a4\trill b8 a8 g4 a8 g8 | g4\trill g4 g2 |
    }
  }
  % Taught to me by Tamar Schäfer in the kitchen
  \header { piece = "Who Let the Goat In?" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      g''8.\upbow d16 c8 e8 | g8. b16 a8 b8 | g8 a8 fis8 e8 | fis8 d8 g4 |
      g8. d16 c8 e8 | c8 g8 c8 d8 | fis8 g16 fis16 e8 fis8 | g4 g4 |
    }
    \repeat volta 2 {
      b,8 c8 b8 c8 | e8 d8 fis8 a8 | g4 fis8 e8 | d8 c8 b4 |
      b8\upbow c8 b8 c8 | e8 fis16 e16 g8 fis8 | a8 g8 d8 e8 | g4\upbow g4 |
    }
  }
  % I made this for Alejandro Brennan's birthday
  \header { piece = "Seven Candles" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      g''4.\trill b8 g4 | e4. g8 b4 | g4.\trill b8 fis4 | a4 g2 |
      g4. b8 g4 | e4 g8 fis8 g4 | d4. e8 d4 | g2. |
    }
    \repeat volta 2 {
      d4 fis4 d4 | g4 e8 d8 e4 | g4 b8 a8 b4 | a4 b2 |
      d,4 fis4 d4 | e4\trill g8 b8 a4 | fis4. g8 a4 | g2. |
    }
  }
  % From a handwritten book of 1855, page 41
  \header { piece = "The Windy Stile" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    a'8\upbow d8 b8 d4 e8 | d4 c8 e8 d8 b8 | a4 g8 a4 g8 | a4 b8 d4. |
    a8 d8 b8 d4 e8 | b8 a8 b8 c8 b8 d8 | c4 a8 c8 a8 g8 | d4. d4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Bog Road" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      e'4 c4 e4 | d4 c8 d8 e4 | c4 d8 c8 d4 | e4 d2 |
      e4 c4 e4 | d4 b8 a8 b4 | e2 c4 | a2.\upbow |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Round the Mill" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      d8 e16 d16 f8 g8 | d4 e8 d8 | f8 e8 f8 d8 | e8 f8 g4 |
      d8 e16 d16 f8 g8 | b8 c8 d8 e8 | c4\downbow b8 a8 | d4\upbow d4 |
    }
    \repeat volta 2 {
      d4 e8 d8 | b8.\trill g16 f8 g8 | a4\downbow f8 g8 | a8 b8 c4 |
      d4 e8 d8 | b8\upbow c8 e8 c8 | a8\upbow g16 a16 g8 f8 | d4 d4 |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Émile's Return" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      d'4 e8 fis8 cis4 a8 e8 | d4 e8 d8 g8 fis8 g8 e8 | d4 e8 d8 g8 d8 fis8 d8 | e4\trill fis8 e8 d2 |
      d'4 e8 fis8 cis4 a8 e8 | d4\downbow g8 e8 g8 a8 cis8 d8 | e4 d8 e8 fis8 d8 b8 d8 | d4 d4 d2 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Hide the Bucket" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      a'8 g8 b8 d8 a8 fis8 a8 fis8 | d4 g8 d8 fis8 g8 e8 fis8 | d4\upbow e8 fis8 a8 b8 a8 cis8 | a4 b8 g8 b2 |
      a8 g8 b8 d8 a8 fis8 a8 fis8 | g8 cis8 g8 b8 d8 e8 d8 b8 | cis4 fis8 e8 d8 b8 fis8 b8 | d4 d4 d2 |
    }
    \repeat volta 2 {
      d4\trill cis8 b8 a8 cis8 b8 a8 | b8 g8 fis8 a8 g8 cis8 d8 fis8 | d4 b8 d8 e4 cis8 a8 | cis4 b8 d8 e2 |
      d4\trill cis8 b8 a8 cis8 b8 a8 | g8 a8 d8 fis8 e8 d8 cis8 d8 | e4 cis8 fis8 cis4 g8 fis8 | d4 d4 d2 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Captain García" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    b''8 fis16 g16 a8 fis8 | g8 a8 fis8 e8 | d4 c8 d8 | fis8 a8 e4 |
    b'8 fis16 g16 a8 fis8 | g4 a8 g8 | fis4\trill d8 fis8 | g4 g4 |
    b8 a16 g16 fis8 a8 | g8 b8 a8 g8 | b4 a8 g8 | a8 b8 a4 |
    b8 a16 g16 fis8 a8 | g8. fis16 g8 fis8 | a8 g8 e8 b8 | g4\trill g4 |
  }
  % Folio 54 of the schoolmaster's copybook
  \header { piece = "Inés's Favourite" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b''4 g8 a8 b4 | g2 fis4 | g2\downbow a4 | fis4 e2 |
    b'4 g8 a8 b4 | g2 e4 | fis4\upbow g8 a8 fis4 | g2.\upbow |
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "Down to the Forge" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      c''8 b8 g8 e4 g8 | a8 c8 g8 f4 a8 | c4 g8 a4 g8 | e4 d8 e4. |
      c'8 b8 g8 e4 g8 | f8 b8 a8 b8 c8 b8 | g4\downbow e8 f4 e8 | a4. a4. |
    }
    \repeat volta 2 {
      c8 b8 a8 f8 g8 d8 | f8 e8 f8 d8 e8 f8 | c8 e8 g8 b4 c8 | g4 a8 c4. |
      c8\upbow b8 a8 f8 g8 d8 | f8 d8 e8 f8 g8 b8 | g8 a8 g8 a8 g8 d8 | a4. a4. |
    }
  }
  % Picked up by ear sitting next to Hana Moreau
  \header { piece = "The Miller's Lament" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      a'4\trill g8 a8 g4 b8 a8 | b4 cis8 b8 g4 d8 e8 | fis8 e8 a8 e8 g8 a8 fis8 a8 | cis4 a8 fis8 g2 |
      a4 g8 a8 g4 b8 a8 | b8 g8 e8 d8 g8 a8 b8 a8 | cis4 fis8 d8 b8 cis8 b8 d8 | d4 d4 d2 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Who Let the Goat In? No. 2" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      f4 e4 a4 | g4 d4 f4 | a4 c4 a4 | e4 f2 |
      f4 e4 a4 | g2 f4 | e4. g8 a4 | d2. |
    }
    \repeat volta 2 {
      a4 d8 f8 e4 | b4 g8 a8 g4 | f4. g8 f4 | a4\trill g2 |
      a4 d8 f8 e4 | d4 e8 f8 e4 | c4. f8 c4 | d2. |
    }
  }
  % Transcribed from track 2 of a reissue
  \header { piece = "The Narrow Forge" }
}
