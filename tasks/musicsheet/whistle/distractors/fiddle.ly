\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      c'4. e8 c4 | f4 d8 e8 c4 | e2\upbow d4 | e4 a2 |
      c,4. e8 c4 | f4. e8 c4 | b4. c8 b4 | a2. |
    }
    \repeat volta 2 {
      c4\upbow e8 g8 f4 | a4 c8 b8 g4 | e4\downbow d4 f4 | g4 a2 |
      c,4 e8 g8 f4 | d4 c4 e4 | g4 a8 b8 a4 | a2. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Candlemas Morning" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f8 b8 a8 c4 e8 | d4 c8 e4 d8 | a8 c8 d8 c8 d8 c8 | e4 c8 a4. |
      f8 b8 a8 c4 e8 | d4\upbow b8 c8 b8 d8 | e8\upbow f8 e8 d8 f8 d8 | d4. d4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Ferryman's Dog" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    f8. g16 b8 d8 | b8 g16 e16 a8 g8 | a8 e8 f8 e8 | a8 e8 a4 |
    f8. g16 b8 d8 | b8. f16 a8 b8 | a4 g8 f8 | d4 d4 |
  }
  % Taught to me by Marta Marchetti in the kitchen
  \header { piece = "Morning at the Bog Road" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      d'4 a8 b8 d8 c8 d8 e8 | c8 e8 a8 e8 d8 e8 d8 b8 | d8 e8 fis8 g8 e8 g8 fis8 g8 | fis4 g8 fis8 e2 |
      d4\upbow a8 b8 d8 c8 d8 e8 | c8 b8 g8 a8 c8 g8 a8 b8 | d4 fis8 g8 a4 b8 a8 | g4 g4 g2 |
    }
    \repeat volta 2 {
      d4 c8 b8 d4 fis8 a8 | g8 b8 a8 b8 a8 b8 fis8 b8 | g4 a8 g8 fis4 g8 a8 | fis4 a8 fis8 e2 |
      d4 c8 b8 d4 fis8 a8 | e4 fis8 a8 g4 d8 e8 | fis4\upbow g8 d8 fis8 a8 fis8 e8 | g4 g4 g2 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Who Let the Hens In?" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      a'8 d8 cis8 fis8 e8 fis8 d8 e8 | d4 cis8 b8 e8 fis8 e8 d8 | fis8 d8 cis8 b8 d8 cis8 b8 a8 | cis4 d8 b8 g2 |
      a8\trill d8 cis8 fis8 e8 fis8 d8 e8 | b8 g8 fis8 a8 b8 g8 a8 g8 | a8\upbow cis8 d8 cis8 b8 a8 g8 a8 | d4 d4 d2 |
    }
    \repeat volta 2 {
      a4 g8 cis8 b8 fis8 a8 g8 | b4\downbow cis8 fis8 e4 cis8 g8 | a4 g8 b8 cis4 d8 e8 | cis4 d8 e8 d2 |
      a4 g8 cis8 b8 fis8 a8 g8 | b4 a8 g8 a4 g8 b8 | cis8\trill g8 a8 g8 fis8 b8 a8 b8 | d4\upbow d4 d2 |
    }
  }
  % Taken down from a 78 of 1938
  \header { piece = "Over the Bog Road" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    fis'4 e8 d8 | b8.\upbow a16 b8 a8 | d4 cis8 b8 | e8 d8 e4 |
    fis4\downbow e8 d8 | b4 cis8 d8 | cis8. d16 b8 cis8 | d4 d4 |
    fis8 cis16 g16 b8 a8 | g8. fis16 g8 a8 | fis4 g8 fis8 | a8 d8 b4 |
    fis'8 cis16 g16 b8 a8 | b8 d16 cis16 b8 cis8 | a8 d8 e8 d8 | d4 d4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Frozen Ford" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      d'4\upbow e8 fis8 e8 fis8 | d4 cis8 d4 b8 | a8 g8 fis8 e4 d8 | e4 fis8 e4. |
      d'4 e8 fis8 e8 fis8 | d4\trill cis8 a4 b8 | cis4 a8 g4 cis8 | d4. d4. |
    }
    \repeat volta 2 {
      fis8 d8 e8 d8 a8 b8 | d4\trill b8 g8 a8 b8 | a8\downbow cis8 b8 e8 cis8 e8 | cis4 g8 fis4. |
      fis'8 d8 e8 d8 a8 b8 | d4 cis8 d4 cis8 | a8 cis8 g8 a4 fis8 | d4.\upbow d4. |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Pass the Bucket" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'4 b8 a8 d4 | f4 e8 g8 a4 | e4 c4 b4 | e4 f2 |
    c4 b8 a8 d4 | f2 g4 | b4 a8 c8 g4 | a2. |
    c4. g8 b4 | a4. g8 e4 | c4. d8 c4 | e4 f2 |
    c'4. g8 b4 | a4. e8 c4 | e4 f8 e8 a4 | a2.\downbow |
  }
  % Folio 5 of the schoolmaster's copybook
  \header { piece = "Doctor Rossi" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      a'8\upbow b16 cis16 d8 e8 | b4 a8 cis8 | d8 a8 e8 g8 | a8 b8 d4 |
      a8 b16 cis16 d8 e8 | b4\downbow e8 d8 | cis8. g16 fis8 d8 | d4\downbow d4 |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Forty Magpies" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      fis4 e4 fis4 | g4 b4 a4 | fis4 d4 e4 | a4 g2 |
      fis4 e4 fis4 | g4. a8 g4 | e4. a8 g4 | d2. |
    }
    \repeat volta 2 {
      a'4\downbow fis8 a8 g4 | b2 a4 | fis4. a8 fis4 | a4\trill b2 |
      a4 fis8 a8 g4 | b4 cis4 g4 | cis4\downbow a8 g8 fis4 | d2. |
    }
  }
  % From a handwritten book of 1879, page 26
  \header { piece = "Farewell to the Forge" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'4 c8 b8 g8 a8 c8 b8 | g8 a8 b8 c8 b8 a8 d8 c8 | g4 a8 g8 a4 b8 c8 | d4\downbow e8 a8 e2 |
      b4 c8 b8 g8 a8 c8 b8 | c4 b8 c8 d4 c8 b8 | d8 e8 d8 g8 fis8 d8 a8 g8 | g4 g4 g2 |
    }
    \repeat volta 2 {
      d'4 b8 d8 c4 b8 c8 | e4 g8 fis8 e4 a8 g8 | d4 c8 b8 e4 c8 d8 | fis4 d8 e8 d2 |
      d4 b8 d8 c4 b8 c8 | e8 c8 d8 g8 e8 fis8 e8 fis8 | d4 c8 fis8 g4 a8 g8 | g4 g4 g2 |
    }
  }
  % My own, written in the winter of 2017
  \header { piece = "Anjali's Fancy" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      b''8 a8 e8 d8 fis8 c8 | e8 d8 e8 d8 fis8 a8 | g8 e8 d8 b8 a8 g8 | a4\trill d8 b4. |
      b'8 a8 e8 d8 fis8 c8 | e4\downbow g8 fis4 d8 | fis4 g8 fis4 e8 | g4. g4. |
    }
  }
  % Søren Thorne showed us this after the dance
  \header { piece = "Who Let the Goat In?" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      d4\upbow f8 g8 a4 | b4 g4 f4 | d4. e8 f4 | e4 f2 |
      d4 f8 g8 a4 | g4. f8 g4 | c4. d8 f4 | d2.\downbow |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Over the Ford" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'8 a8 b8 a8 b8 c8 a8 b8 | a4 c8 a8 d4 f8 e8 | c4 f8 e8 c4 d8 c8 | b4 c8 e8 d2 |
      c8 a8 b8 a8 b8 c8 a8 b8 | a4 b8 a8 b4 a8 b8 | e4 d8 g8 a8 b8 a8 f8 | a4 a4 a2 |
    }
    \repeat volta 2 {
      e4 d8 c8 d4 f8 e8 | f4 g8 d8 f8 g8 b8 a8 | c4 a8 b8 c8 b8 a8 e8 | g4 f8 a8 c2 |
      e,4 d8 c8 d4 f8 e8 | d4\upbow c8 e8 f4 e8 d8 | e4\trill g8 a8 b4 g8 b8 | a4 a4 a2 |
    }
  }
  % Picked up by ear sitting next to Amara Haddad
  \header { piece = "Captain Quintero" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    d'8 fis16 d16 fis8 a8 | g8. b16 a8 g8 | b4 g8 a8 | fis8 g8 fis4 |
    d8 fis16 d16 fis8 a8 | e8. d16 b8 d8 | a8.\trill g16 a8 c8 | g4 g4 |
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "The Windy Ford" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'8 e8 d8 g4 a8 | e4\downbow c8 b4 d8 | g4 b8 a4 b8 | fis4 c8 d4. |
      b8 e8 d8 g4 a8 | g8 a8 g8 d8 fis8 g8 | a4\downbow b8 a8 b8 fis8 | g4. g4. |
    }
  }
  % I made this for Alejandro Castellano's birthday
  \header { piece = "Seven Miles" }
}
