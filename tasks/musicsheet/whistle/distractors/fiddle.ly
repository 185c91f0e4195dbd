\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      c'4 f4 e4 | a4. e8 f4 | c2\downbow d4 | e4.\upbow b8 a4 |
      c4 b4 c4 | a4 b4 a4 | b4 a8 b8 a4 | a2. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Miss Marchetti" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f4\trill e8 d4 e8 | a8 g8 c8 d8 e8 d8 | f4 c8 d8 c8 b8 | c4 g8 b8 c8 d8 |
      f8\trill c8 e8 f8 e8 d8 | f4\upbow e8 f4 e8 | c8 d8 f8 e4 b8 | d4. d4. |
    }
  }
  % Folio 11 of the schoolmaster's copybook
  \header { piece = "Farewell to the Forge" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      g'8.\upbow b16 d8 fis8 | d4\upbow b8 a8 | g8. b16 a8 g8 | a4\trill b8 e8 |
      b8 a8 g8 b8 | d8. a16 d8 e8 | a4\upbow g8 b8 | g4 g4 |
    }
  }
  % Mei Iyer showed us this after the dance
  \header { piece = "Wen's Fancy" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      a''4\downbow e8 g8 f4 a8 c8 | a4 b8 a8 e4 d8 e8 | c8\trill a8 b8 c8 e8 b8 d8 g8 | e8 f8 g8 a8 b8 f8 e8 g8 |
      c4 a8 e8 a4 c8 b8 | c8 a8 e8 d8 e8 c8 d8 e8 | g4 c8 a8 c8 b8 a8 f8 | a4 a4 a2 |
    }
  }
  % I made this for Leila Thorne's birthday
  \header { piece = "The Old Stile" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis4\upbow d8 e8 | fis8. a16 g8 a8 | d8. a16 b8 d8 | e8\trill fis16 cis16 b8 fis8 |
      a8. b16 cis8 e8 | d8\downbow b8 d8 fis8 | cis8\upbow b16 cis16 fis8 e8 | d4\upbow d4 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Midnight at the Stile" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      e'8 d8 f8 a8 b8 a8 b8 g8 | c4 b8 a8 c4 b8 c8 | a4\trill f8 g8 a4 b8 f8 | e4\upbow d8 f8 c4 b8 a8 |
      c4 e8 b8 c4 d8 f8 | e4 c8 b8 c4 d8 e8 | g4 f8 c8 d4 g8 b8 | a4\downbow a4 a2 |
    }
  }
  % Taken down from a 78 of 1930
  \header { piece = "Lanterns at the Ford" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4\upbow a8 d8 c4 | b4\upbow e4 d4 | g2\trill e4 | d4 fis8 a8 g4 |
      d4 c4 e4 | b4 d4 g4 | d4.\trill c8 a4 | g2. |
    }
  }
  % My own, written in the winter of 2017
  \header { piece = "Olek's Return" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      g''4 b8 fis8 g8 fis8 | d4\downbow fis8 e8 d8 c8 | d4 g8 d8 c8 fis8 | d4 g8 a8 fis8 g8 |
      b8 g8 a8 g8 a8 g8 | b8 a8 g8 fis4 g8 | d4\trill fis8 e8 d8 b8 | g4. g4. |
    }
  }
  % Taught to me by Noor Yilmaz in the kitchen
  \header { piece = "Farewell to the Bog Road" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    \repeat volta 2 {
      c'8 b8 a8 b8 | a8 b16 a16 b8 e8 | c8\upbow a16 d16 e8 g8 | e8 f8 a8 g8 |
      c8 b8 a8 g8 | a4 b8 g8 | b8 c8 g8 d8 | a'4 a4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Miss Dvořák" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    fis4 b8 cis8 a8 g8 d8 fis8 | a8\trill d8 cis8 b8 a8 b8 cis8 b8 | fis4 g8 e8 fis8 g8 a8 d8 | e8 d8 fis8 e8 fis8 d8 e8 b8 |
    a4\trill d8 fis8 e8 cis8 g8 d8 | fis8\trill d8 e8 d8 g8 e8 fis8 a8 | cis8 a8 b8 g8 b8 cis8 e8 cis8 | d4\trill d4 d2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Frozen Stile" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      g'4 a4 g4 | b4\upbow a8 b8 c4 | g4 a4 d4 | a4\downbow b4 a4 |
      g2 a4 | g2\upbow a4 | d4 b4 c4 | g2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Ford" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'8 a8 c8 b4 a8 | d8 c8 a8 b4 a8 | d4\upbow c8 b4 e8 | d4 fis8 a4 fis8 |
      b4\trill a8 g8 e8 d8 | g8 fis8 a8 b4 g8 | a8\upbow b8 g8 b8 fis8 b8 | g4. g4. |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Bilal's Return" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'4 d8 e8 f8 g8 f8 g8 | a4 g8 d8 e4 f8 g8 | c8\upbow g8 a8 f8 e8 g8 b8 c8 | b4 c8 g8 f8 b8 a8 b8 |
      a8 b8 a8 b8 f8 b8 a8 g8 | c8 b8 c8 g8 f8 c8 d8 b8 | e4 c8 a8 c8 d8 f8 e8 | a,4\downbow a4 a2 |
    }
  }
  % From a handwritten book of 1805, page 19
  \header { piece = "The Old Stile No. 2" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      d4 g8 f8 | d8 f16 e16 f8 e8 | d8 e8 a8 g8 | e8\upbow d8 g8 f8 |
      a8\upbow b16 f16 d8 g8 | a8.\upbow f16 g8 b8 | e4\trill d8 a8 | d,4\downbow d4 |
    }
  }
  % Picked up by ear sitting next to Isaac Quintero
  \header { piece = "Midnight at the Bog Road" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    b'8 d8 e8 d8 a8 g8 | b4 g8 a8 d8 c8 | g4 b8 d8 b8 e8 | fis8\upbow b8 fis8 g8 d8 g8 |
    b8 g8 e8 fis4 g8 | d4 a8 c8 d8 c8 | d8 b8 a8 g4 a8 | g'4. g4. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Doctor Silva" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      d'4 e4 b4 | a4 cis4 fis4 | d4 fis4 d4 | e2\downbow fis4 |
      d4\upbow cis8 b8 cis4 | fis4\upbow d4 fis4 | cis4 d4 a4 | d,2.\downbow |
    }
  }
  % Transcribed from track 10 of a reissue
  \header { piece = "Lanterns at the Bog Road" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    b'4\upbow e8 b8 g8 a8 c8 b8 | d4\upbow g8 fis8 g4 b8 a8 | b4 a8 e8 a4 e8 d8 | fis8\trill c8 a8 g8 a8 c8 d8 b8 |
    g4 a8 d8 c4 b8 a8 | b4 a8 g8 a4 g8 a8 | d4 c8 d8 b4 g8 c8 | g'4\trill g4 g2 |
  }
  % Folio 16 of the schoolmaster's copybook
  \header { piece = "Miss Chaudhry" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      d8\upbow e8 d8 f4 d8 | f8 e8 d8 g4 d8 | f8 e8 f8 e8 g8 e8 | a8 c8 f8 e4 b8 |
      f8\upbow d8 e8 f8 e8 f8 | d8 f8 e8 d4 e8 | a8 g8 f8 g8 d8 f8 | d'4.\trill d4. |
    }
  }
  % My own, written in the winter of 2015
  \header { piece = "The Old Mill" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      g'4 c4 fis4 | d4 a8 b8 e4 | d4. e8 d4 | fis4\trill g8 fis8 c4 |
      d4. c8 g4 | b4 a4 g4 | a4. g8 c4 | g2. |
    }
  }
  % Taught to me by Hassan Abara in the kitchen
  \header { piece = "Farewell to the Stile" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      a'8 b8 d8 fis8 | d8 e16 d16 cis8 d8 | fis4\upbow cis8 d8 | a8.\downbow g16 e8 g8 |
      d8 e16 d16 fis8 b8 | fis4\downbow b8 cis8 | a8 g16 cis16 b8 a8 | d4 d4 |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Agnieszka's Return" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    f8 e8 f8 e8 f8 a8 g8 f8 | d4 e8 d8 e4 f8 g8 | f4 g8 f8 a8 g8 f8 e8 | a4 g8 b8 a4 g8 f8 |
    a4 g8 c8 b8 e8 c8 d8 | a4 g8 b8 e4 f8 c8 | a4 b8 f8 b4 f8 e8 | d4\downbow d4 d2 |
  }
  % Taken down from a 78 of 1928
  \header { piece = "Captain Quintero" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      c'4 e8 f4 e8 | a8 g8 f8 a4 e8 | c8 b8 e8 f4 c8 | b4 c8 f4 c8 |
      a8 d8 c8 d4 e8 | a4\trill g8 f4 c8 | b8\trill d8 e8 g8 e8 g8 | a4. a4. |
    }
  }
  % I made this for Aoife Zhang's birthday
  \header { piece = "Farewell to the Stile No. 2" }
}
