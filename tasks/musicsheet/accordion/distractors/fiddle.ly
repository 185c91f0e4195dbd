\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      c'8 d8 f8 e8 f8 b8 | c8 g8 f8 a4 b8 | a4 g8 f8 g8 e8 | b8 c8 d8 e8 c8 a8 |
      c4 f8 g8 e8 a8 | e8\downbow a8 b8 f4 a8 | b4 f8 g4 b8 | a4. a4. |
    }
  }
  % Folio 25 of the schoolmaster's copybook
  \header { piece = "Morning at the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      f2\trill g4 | f4. b8 c4 | d4\trill c4 g4 | c4\downbow b4 e4 |
      f2 d4 | a4 e8 f8 e4 | a2\downbow f4 | d'2. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Farewell to the Mill" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      f8 g8 a8 b8 g8 f8 g8 a8 | d4 e8 d8 b4 a8 f8 | d8 e8 f8 e8 f8 d8 f8 e8 | a4\trill c8 f8 d8 b8 e8 c8 |
      d8 c8 f8 d8 b8 f8 a8 g8 | f4 g8 a8 f8 a8 b8 a8 | c4\upbow d8 c8 f4 c8 b8 | d4 d4 d2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Søren's Wedding" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    \repeat volta 2 {
      a'8 b16 a16 b8 c8 | e8. d16 e8 d8 | a8 b8 a8 c8 | b8\downbow a16 b16 c8 b8 |
      c4 d8 b8 | a4\upbow b8 e8 | b8 d16 a16 b8 e8 | a,4 a4 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "The Frozen Mill" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      a'4 b8 a8 b4 d8 a8 | d4 c8 f8 e8 d8 f8 c8 | d4 c8 b8 c8 g8 d8 f8 | e4 g8 f8 e4 d8 e8 |
      d8 g8 a8 c8 e8 f8 e8 f8 | d4\trill e8 d8 e4 f8 e8 | c8 g8 a8 g8 a8 e8 a8 e8 | d4\downbow d4 d2 |
    }
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "Miss Almeida" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      d8 e8 fis8 e8 g8 fis8 | d8 e8 d8 e8 fis8 g8 | a8 b8 a8 b8 e8 d8 | a4\downbow e8 a4 g8 |
      a4\upbow d8 e4 fis8 | d4 cis8 b4 e8 | cis8\downbow d8 e8 cis8 b8 d8 | d4.\trill d4. |
    }
  }
  % Émile Novak showed us this after the dance
  \header { piece = "Rain at the Ford" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      f4 d4 e4 | d2 g4 | d4 e4 a4 | c2 g4 |
      f2\downbow g4 | f4\upbow a8 b8 d4 | a4\upbow f8 b8 f4 | d'2. |
    }
  }
  % From a handwritten book of 1795, page 71
  \header { piece = "Ruth's Fancy" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    d8 g8 a8 g8 | d8. e16 d8 g8 | a8 d8 cis8 d8 | a8 d8 fis8 e8 |
    d8 cis8 b8 d8 | fis8\trill e16 d16 e8 d8 | cis8 b16 cis16 b8 d8 | d4 d4 |
  }
  % My own, written in the winter of 2022
  \header { piece = "The Frozen Forge" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      e'4 g8 c8 b8 f8 | c8 b8 a8 b8 e8 d8 | c8 f8 c8 b4 e8 | b4 e8 f8 e8 f8 |
      e4 b8 a4 d8 | a4 c8 d8 b8 a8 | b8 a8 b8 c8 b8 e8 | a,4. a4. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Stile" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'4 b8 c8 b8 e8 f8 e8 | a4 e8 b8 a8 d8 f8 e8 | c8\trill b8 c8 d8 f8 e8 d8 b8 | e8\upbow d8 a8 d8 c8 d8 a8 d8 |
      e4 g8 a8 f4 c8 d8 | e4 g8 a8 e4 d8 b8 | e4 d8 b8 a8 d8 e8 f8 | a4 a4 a2 |
    }
  }
  % I made this for Selin Iyer's birthday
  \header { piece = "Captain O'Rourke" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      c'4 b8 d8 a4 | c2 d4 | e4.\downbow d8 c4 | b4 c8 e8 g4 |
      e2 d4 | c4. d8 c4 | b2 c4 | a'2. |
    }
  }
  % Picked up by ear sitting next to Theo Thorne
  \header { piece = "Rain at the Ford No. 2" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    a'8. c16 d8 g8 | a4 g8 c8 | a8\trill b16 c16 b8 c8 | b4\trill f8 b8 |
    c4 a8 c8 | a4\upbow c8 b8 | g8.\downbow f16 g8 a8 | a4\downbow a4 |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "The Old Forge" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    c'4 e8 a8 e4 c8 a8 | c4 a8 d8 e4 f8 e8 | a4 f8 g8 b8 f8 d8 g8 | e8\downbow a8 b8 f8 d8 c8 f8 b8 |
    a4 e8 c8 e8 g8 a8 g8 | e4 d8 e8 f4 e8 f8 | g4 f8 d8 g4 a8 b8 | a4\trill a4 a2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Björn's Return" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    c'8 b8 d8 f4 g8 | c8 b8 a8 b4 c8 | a4 c8 g4 a8 | e4\downbow f8 g4 a8 |
    c8 a8 c8 a8 b8 c8 | a4 g8 f8 g8 b8 | g4 e8 d4 b8 | a4. a4. |
  }
  % Taught to me by Björn Castellano in the kitchen
  \header { piece = "Farewell to the Mill No. 2" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    fis2 b4 | fis4\downbow d8 e8 fis4 | d4.\downbow e8 d4 | e2\trill fis4 |
    a4 g4 a4 | fis4. g8 cis4 | e2 fis4 | d2. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Captain Zhang" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      a'8 fis16 e16 d8 fis8 | d8 g8 b8 cis8 | d8. a16 fis8 d8 | e8 d8 e8 a8 |
      fis4 g8 cis8 | a4 d8 cis8 | e8 fis8 d8 b8 | d4\downbow d4 |
    }
  }
  % Taken down from a 78 of 1937
  \header { piece = "Midnight at the Mill" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      d'8 c16 d16 b8 c8 | d8 e16 f16 d8 e8 | f4\trill d8 f8 | c8.\downbow b16 a8 b8 |
      a4 b8 c8 | f8 c8 a8 b8 | c4 f8 d8 | d4 d4 |
    }
  }
  % I made this for Leila Novak's birthday
  \header { piece = "Doctor Bergström" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    c'4 a8 d8 e4 | a4\downbow e8 f8 d4 | c4 d4 a4 | b2 e4 |
    c2 d4 | e4 f8 e8 a4 | g2\downbow b4 | a2. |
  }
  % Taught to me by Anders Castellano in the kitchen
  \header { piece = "The Narrow Mill" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      g''4 e8 c4 fis8 | g4\upbow b8 fis4 g8 | b8\trill fis8 a8 g4 a8 | fis4\downbow e8 d8 c8 d8 |
      g4 fis8 e8 a8 g8 | d4 e8 a4 b8 | fis4 e8 c8 b8 g8 | g4.\downbow g4. |
    }
  }
  % Folio 8 of the schoolmaster's copybook
  \header { piece = "Farewell to the Mill No. 3" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      f4 a8 b8 c4 f8 c8 | d8 b8 d8 e8 d8 f8 d8 f8 | d8 e8 f8 e8 b8 c8 b8 c8 | a4 g8 f8 d8 e8 d8 g8 |
      a4 e8 a8 d8 c8 d8 f8 | d4\downbow e8 d8 c4 e8 c8 | e4 d8 b8 c8 f8 d8 e8 | d4 d4 d2 |
    }
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "Selin's Favourite" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      d'4 b8 a8 | fis4\upbow e8 a8 | fis4 e8 fis8 | e4 g8 e8 |
      fis4 a8 g8 | fis4 a8 cis8 | a8 d8 fis8 d8 | d4\upbow d4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Oscar's Return" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      a'4. g8 c4 | d4\trill c4 d4 | f4 e4 b4 | a2 c4 |
      d4. b8 c4 | d2 a4 | e4 d4 e4 | d2. |
    }
  }
  % Taken down from a 78 of 1928
  \header { piece = "The Old Forge No. 2" }
}
