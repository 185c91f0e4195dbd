\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      a'4 g8 cis8 e4 | fis4. cis8 b4 | fis4.\downbow e8 fis4 | e4 fis4 g4 |
      a4. cis8 a4 | d4 b8 a8 b4 | cis4. b8 a4 | d2. |
    }
  }
  % Taken down from a 78 of 1931
  \header { piece = "The Crooked Ford" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      d4 g8 a8 | d8 e8 d8 cis8 | fis8 e16 fis16 cis8 a8 | cis8. b16 a8 d8 |
      a8\downbow cis8 fis8 d8 | fis8 d16 e16 d8 a8 | e4 d8 e8 | d4 d4 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Captain Kariuki" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      a''8 f8 g8 f8 g8 f8 b8 g8 | e4 c8 b8 c8 a8 b8 e8 | a8 b8 c8 g8 e8 b8 c8 f8 | e4 a8 f8 e8 f8 a8 b8 |
      c8 b8 f8 e8 f8 a8 f8 e8 | a4 e8 f8 e4 a8 e8 | b8 a8 c8 b8 a8 d8 c8 d8 | a'4 a4 a2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Tamar's Return" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      d'4 e8 b4 c8 | d4 e8 d4 b8 | g8 b8 c8 fis4 g8 | fis8\trill g8 b8 a4 b8 |
      g4 a8 b4 a8 | g4 d8 g8 d8 g8 | fis8 d8 e8 d8 e8 c8 | g'4.\trill g4. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Forge" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      e'4 b8 d8 b4 c8 d8 | c4 b8 e8 f8 b8 c8 g8 | c8\trill b8 a8 g8 f8 e8 f8 g8 | b4 a8 b8 a4 c8 a8 |
      e4 d8 g8 a8 g8 b8 a8 | c4 b8 a8 b4 g8 a8 | b4 c8 b8 a4 e8 c8 | a4 a4 a2 |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Lanterns at the Ford" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4. c8 d4 | b2 g4 | b4\upbow a8 d8 fis4 | a4 g8 a8 b4 |
      g4.\downbow fis8 g4 | d4 a4 g4 | a4 d8 e8 fis4 | g2. |
    }
  }
  % Aiko Okafor showed us this after the dance
  \header { piece = "Captain Moreau" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'4\downbow d8 b8 | g8\downbow b8 c8 d8 | b4 e8 a8 | fis8 g8 e8 c8 |
      b8\downbow c16 d16 c8 g8 | b8 c16 b16 d8 e8 | a8 fis16 e16 d8 c8 | g4 g4 |
    }
  }
  % I made this for Mei Papadakis's birthday
  \header { piece = "Søren's Return" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'8 a8 b8 c4 e8 | g4 a8 g8 b8 a8 | g4\downbow a8 b8 a8 g8 | fis4 d8 fis8 e8 g8 |
      b4 a8 fis4 e8 | b8 g8 a8 c4 fis8 | a8 e8 fis8 e8 fis8 g8 | g4.\downbow g4. |
    }
  }
  % Folio 11 of the schoolmaster's copybook
  \header { piece = "Farewell to the Mill" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    d'4 fis8 e4 cis8 | d8\trill a8 g8 fis4 e8 | d4\trill e8 fis4 b8 | e4 fis8 e8 b8 cis8 |
    a4 g8 a8 d8 e8 | fis4 e8 d8 cis8 fis8 | e4 cis8 d8 fis8 d8 | d4. d4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Midnight at the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      f4 g8 b8 | f8. e16 f8 b8 | d8 c16 e16 c8 a8 | e8 a8 e8 d8 |
      f8 g8 f8 e8 | f8 e16 f16 g8 a8 | e8 a8 e8 g8 | d4 d4 |
    }
  }
  % Picked up by ear sitting next to Oscar Abara
  \header { piece = "The Frozen Mill" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      d'4 b8 g8 c4 e8 b8 | a4 f8 g8 c4 b8 c8 | d4\upbow e8 b8 c8 b8 d8 f8 | c4\trill b8 f8 e4 a8 b8 |
      d8 a8 e8 d8 f8 g8 f8 g8 | d8 e8 a8 f8 a8 b8 a8 d8 | c4 a8 c8 d8 a8 f8 e8 | d4 d4 d2 |
    }
  }
  % From a handwritten book of 1815, page 25
  \header { piece = "Nadia's Favourite" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      f4 d8 f8 e4 | f4. b8 f4 | d2\upbow f4 | e2 d4 |
      f4 g4 f4 | a4 f4 a4 | c4 a8 e8 a4 | d2. |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Doctor Varga" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'4 b8 c8 b8 a8 b8 a8 | c8\upbow e8 f8 g8 a8 e8 f8 e8 | c4\upbow d8 b8 c8 e8 d8 e8 | b4 c8 d8 g8 a8 c8 a8 |
      e8\trill d8 g8 f8 b8 a8 c8 a8 | e4 d8 e8 a4 g8 c8 | g4 d8 e8 g4 a8 f8 | a4 a4 a2 |
    }
  }
  % Transcribed from track 13 of a reissue
  \header { piece = "Lanterns at the Stile" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis8\downbow d8 e8 fis8 | a8.\trill fis16 e8 g8 | d4 fis8 e8 | a8 b8 a8 cis8 |
      a8. g16 cis8 d8 | a4\trill g8 cis8 | a8.\trill b16 cis8 a8 | d4\downbow d4 |
    }
  }
  % Taught to me by Eleni Silva in the kitchen
  \header { piece = "Farewell to the Forge No. 2" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      g'8 c8 b8 d4 b8 | d4 e8 fis4 e8 | g8 d8 b8 a4 b8 | d4 e8 g4 a8 |
      g8 fis8 g8 fis4 a8 | b4 g8 fis8 c8 fis8 | d4 g8 a8 g8 b8 | g4. g4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Narrow Ford" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      d'4 e4 fis4 | d4 e4 b4 | a2 e4 | a4.\upbow g8 fis4 |
      a4 d8 b8 g4 | a4. d8 b4 | a4. b8 a4 | d,2. |
    }
  }
  % My own, written in the winter of 2017
  \header { piece = "Doctor Abara" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'2\upbow c4 | b2 a4 | g4 a4 g4 | a2 g4 |
      b4. c8 d4 | g4 d8 b8 d4 | fis2\trill b4 | g2.\upbow |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Morning at the Mill" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      d'8\trill e8 f8 c8 d8 f8 | d8 a8 c8 a8 g8 a8 | d8 b8 c8 b4 c8 | e8 d8 e8 c4 b8 |
      f8\downbow a8 e8 d8 g8 f8 | d8\trill g8 c8 d8 e8 f8 | e8 d8 c8 f4 e8 | d4. d4. |
    }
  }
  % Taught to me by Marta Tanaka in the kitchen
  \header { piece = "Kavya's Fancy" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    \repeat volta 2 {
      e'8.\trill a16 b8 c8 | a8\trill e16 c16 f8 e8 | c8\trill d16 c16 b8 c8 | b8. d16 e8 a8 |
      e8. d16 e8 g8 | a4\trill g8 f8 | g8.\trill d16 c8 b8 | a4 a4 |
    }
  }
  % Folio 14 of the schoolmaster's copybook
  \header { piece = "The Windy Bog Road" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'4 c8 d8 g4 a8 e8 | g4 a8 b8 g8 a8 e8 d8 | g8 a8 b8 g8 a8 fis8 g8 fis8 | d8 e8 g8 d8 e8 fis8 e8 c8 |
      d8 a8 b8 e8 fis8 d8 b8 d8 | g8 b8 g8 fis8 c8 d8 c8 e8 | d8\upbow a8 c8 d8 c8 b8 a8 g8 | g4\upbow g4 g2 |
    }
  }
  % I made this for Noor Dlamini's birthday
  \header { piece = "Farewell to the Bog Road" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      f4 g8 d8 e4 d8 g8 | f4 b8 f8 e8 d8 e8 d8 | f4 a8 f8 e4 f8 g8 | e4 d8 e8 f8 d8 e8 f8 |
      a4 f8 e8 d8 e8 f8 g8 | f4 b8 c8 a8 g8 e8 d8 | e4\downbow d8 f8 d4 e8 d8 | d4 d4 d2 |
    }
  }
  % From a handwritten book of 1846, page 89
  \header { piece = "Midnight at the Forge No. 2" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    b'4\downbow e8 g8 | b8\trill fis8 e8 fis8 | b4 fis8 c8 | d4 b8 e8 |
    g8. a16 fis8 d8 | b8 a8 d8 g8 | d8 g16 d16 c8 d8 | g,4 g4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Camille's Favourite" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    a'4 e8 fis8 g4 | fis2\upbow b4 | a4\trill e4 fis4 | e4 fis4 e4 |
    fis4 d8 fis8 e4 | d4\downbow fis4 a4 | e4. fis8 e4 | d2.\upbow |
  }
  % Came to me on the bus; new this year
  \header { piece = "Miss Underhill" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis4 b8 fis8 e8 fis8 | d4 e8 fis4 e8 | fis8\downbow g8 cis8 g4 a8 | cis4 b8 fis8 a8 e8 |
      a4\trill cis8 g4 a8 | fis8 d8 fis8 g4 fis8 | e4 fis8 g8 a8 fis8 | d'4.\upbow d4. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Crooked Ford No. 2" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      f4 g8 d8 | f8.\upbow e16 d8 e8 | a4 g8 b8 | c4\upbow d8 a8 |
      f4 g8 d8 | f4 g8 f8 | e8 d8 e8 a8 | d4 d4 |
    }
  }
  % Picked up by ear sitting next to Camille Achterberg
  \header { piece = "Farewell to the Forge No. 3" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    b'4.\downbow d8 g4 | b4.\upbow g8 a4 | b4 a8 g8 b4 | fis4 a4 b4 |
    g4. a8 b4 | g4 b8 a8 b4 | a4 b8 a8 b4 | g2.\trill |
  }
  % Taken down from a 78 of 1927
  \header { piece = "Isaac's Wedding" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      d8 e8 d8 e8 d8 e8 | d8 g8 c8 g4 c8 | a8 g8 e8 f8 d8 e8 | a4\upbow f8 e4 g8 |
      a4 g8 a4 g8 | d8 e8 g8 a8 d8 a8 | e4 d8 g8 a8 g8 | d'4. d4. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Frozen Stile" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      f4 e8 d8 g8 f8 b8 a8 | d4 b8 c8 g4 f8 b8 | a4\upbow b8 e8 d4 c8 f8 | c8 a8 b8 g8 f8 g8 f8 g8 |
      a8 b8 e8 d8 e8 d8 c8 g8 | a4 c8 b8 c4 e8 f8 | e4\downbow f8 e8 f8 d8 b8 a8 | d4 d4 d2 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Midnight at the Stile" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis8\downbow g16 cis16 e8 b8 | a4\upbow fis8 e8 | d8 fis8 b8 e8 | cis8 d8 e8 fis8 |
      d8 fis8 e8 fis8 | d8 a8 cis8 e8 | cis8\upbow d8 cis8 g8 | d4\trill d4 |
    }
  }
  % Transcribed from track 9 of a reissue
  \header { piece = "Farewell to the Bog Road No. 2" }
}
