\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      a'8 fis8 e8 fis4 e8 | d4 fis8 g8 fis8 g8 | a4 fis8 e4 fis8 | e4\downbow d8 e4. |
      a8 fis8 e8 fis4 e8 | g4 fis8 d8 e8 g8 | cis4\upbow b8 a8 g8 d8 | d4. d4. |
    }
    \repeat volta 2 {
      fis'8 e8 d8 a4 b8 | g4 a8 g4 a8 | fis8 g8 b8 e4 fis8 | e4 fis8 d4. |
      fis8 e8 d8 a4 b8 | g8 a8 fis8 a4 d8 | e4\trill d8 cis4 b8 | d4. d4. |
    }
  }
  % Folio 25 of the schoolmaster's copybook
  \header { piece = "Hide the Bucket" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      f2 a4 | b4\upbow g8 d8 e4 | d4 e4 f4 | e4 g2 |
      f2 a4 | b4. e8 f4 | e4 c8 e8 d4 | d2. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Three Miles" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'8 e8 c8 e8 f8 g8 a8 f8 | a4 g8 e8 d8 c8 e8 d8 | e8 d8 e8 g8 e8 c8 d8 a8 | b4 c8 e8 f2 |
      c8 e8 c8 e8 f8 g8 a8 f8 | d4 a8 b8 a8 b8 c8 d8 | b4 d8 e8 a4 e8 f8 | a4\trill a4 a2 |
    }
  }
  % Hana Petrov showed us this after the dance
  \header { piece = "The Tinker's Purse" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    e'8.\upbow d16 b8 e8 | f8\downbow a8 b8 c8 | a8\downbow g16 a16 b8 g8 | e8 c8 f4 |
    e8. d16 b8 e8 | f4 g8 b8 | g8. e16 f8 g8 | a4 a4 |
  }
  % My own, written in the winter of 2015
  \header { piece = "Mei's Fancy" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      a'4 b8 a8 b8 d8 e8 cis8 | g8\upbow a8 e8 fis8 b8 cis8 d8 fis8 | d4 e8 d8 e8 d8 e8 d8 | cis4\downbow b8 a8 d2 |
      a4\downbow b8 a8 b8 d8 e8 cis8 | d4 cis8 d8 fis8 e8 d8 cis8 | e4 cis8 d8 cis4 a8 g8 | d4 d4 d2 |
    }
  }
  % From a handwritten book of 1812, page 24
  \header { piece = "Saturday Night" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    \repeat volta 2 {
      c'8.\upbow e16 d8 f8 | a8 b16 a16 e8 d8 | e8\trill d8 e8 g8 | e8\upbow d8 f4 |
      c8. e16 d8 f8 | a4 g8 e8 | b8 a8 d8 c8 | a4\upbow a4 |
    }
    \repeat volta 2 {
      e'8 c16 d16 e8 c8 | f8 e16 c16 e8 c8 | e8\downbow c8 e8 f8 | g8 c8 b4 |
      e,8 c16 d16 e8 c8 | d4 e8 d8 | e8 d8 f8 d8 | a4 a4 |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Farewell to the Stile" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f'4\downbow c8 b4 c8 | d8\trill c8 a8 f8 d8 f8 | d8 g8 e8 f4 b8 | c4 b8 f4. |
      f'4 c8 b4 c8 | d4\upbow e8 d4 a8 | c8 d8 c8 e4 f8 | d4. d4. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      a'4 fis4 d4 | g4. a8 b4 | fis4 a4 cis4 | e4 d2 |
      a4 fis4 d4 | g4. a8 g4 | cis2 fis4 | d2.\downbow |
    }
  }
  % Taught to me by Lucía Tanaka in the kitchen
  \header { piece = "Doctor Vasquez" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      a'4 b8 a4 g8 | b8 cis8 b8 g4 fis8 | d8 e8 a8 g4 a8 | e4 fis8 a4. |
      a4 b8 a4 g8 | d4 e8 a8 fis8 e8 | a4 b8 d4 b8 | d4. d4. |
    }
    \repeat volta 2 {
      a8 cis8 b8 g4 a8 | b8 a8 d8 fis8 d8 b8 | a4\trill g8 a4 g8 | a4\downbow g8 cis4. |
      a8 cis8 b8 g4 a8 | g4 a8 cis8 e8 cis8 | a4 fis8 g4 a8 | d4. d4. |
    }
  }
  % Transcribed from track 13 of a reissue
  \header { piece = "The Frozen Ford" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      c'4. e8 g4 | f4 a8 g8 a4 | c4\upbow a4 b4 | g4 e2 |
      c4. e8 g4 | a2\trill f4 | e4 d4 c4 | a2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Home from the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      a'4 b8 g8 | b8 e16 c16 b8 a8 | f4 g8 f8 | e8 d8 e4 |
      a4 b8 g8 | b8 c16 b16 e8 c8 | a8. f16 d8 e8 | d4 d4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Midnight at the Forge" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis8 e8 d8 e8 d8 fis8 e8 d8 | g4 cis8 e8 d4 b8 a8 | fis8 e8 g8 d8 g8 e8 fis8 g8 | a4 b8 cis8 d2 |
      fis,8 e8 d8 e8 d8 fis8 e8 d8 | g8 fis8 g8 b8 g8 fis8 d8 g8 | a4 fis8 g8 e4 fis8 g8 | d4\upbow d4 d2 |
    }
    \repeat volta 2 {
      fis'8 e8 b8 g8 fis8 b8 g8 fis8 | g4 cis8 d8 cis8 g8 a8 fis8 | a4\upbow fis8 b8 a4 b8 g8 | a4 b8 a8 b2 |
      fis'8 e8 b8 g8 fis8 b8 g8 fis8 | g4 a8 g8 cis8 fis8 e8 cis8 | a4 b8 a8 g8 cis8 d8 cis8 | d4 d4 d2 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Ferryman's Hat" }
}

\score {
  \relative c' {
    \key a \minor \time 2/4
    \repeat volta 2 {
      c'8 a16 d16 b8 c8 | d8 b16 a16 b8 d8 | c8. b16 a8 b8 | e8 g8 f4 |
      c8 a16 d16 b8 c8 | a8 b16 c16 d8 e8 | g8\downbow a16 b16 a8 b8 | a4 a4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Morning at the Stile" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      f4 a4 b4 | d2 c4 | a2\downbow g4 | a4 b2 |
      f4\upbow a4 b4 | g2\trill b4 | e4 c8 e8 b4 | d2. |
    }
  }
  % Taken down from a 78 of 1940
  \header { piece = "Deepak's Favourite" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      d'8 c8 g8 a8 b8 g8 e8 d8 | g4 a8 d8 c4 b8 d8 | f4 e8 d8 e4 f8 e8 | c4 b8 g8 c2 |
      d8 c8 g8 a8 b8 g8 e8 d8 | g8 f8 b8 f8 e8 g8 f8 b8 | a4 b8 c8 g4 e8 f8 | d4 d4 d2 |
    }
  }
  % I made this for Rafael Adeyemi's birthday
  \header { piece = "Mend the Ladder" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      a'4 f8 d4 f8 | g4 f8 a8 c8 f8 | d4 e8 b4 c8 | a4 e8 f4. |
      a4 f8 d4 f8 | d4 e8 a4 g8 | e8 f8 g8 f8 b8 g8 | d4. d4. |
    }
  }
  % Picked up by ear sitting next to Nadia Novak
  \header { piece = "Captain O'Rourke" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      d'4 cis8 d4 e8 | d4 b8 e4 fis8 | d8 e8 fis8 d8 cis8 e8 | cis4 a8 g4. |
      d'4 cis8 d4 e8 | b4 a8 d8 fis8 cis8 | a4 b8 e8 fis8 e8 | d4. d4. |
    }
  }
  % Taught to me by Fiona Wiśniewski in the kitchen
  \header { piece = "Farewell to the Mill" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      f8 e8 d8 e8 | g8. e16 a8 b8 | d4 a8 c8 | e8 d8 c4 |
      f,8 e8 d8 e8 | d8 f16 g16 a8 b8 | a8 g8 e8 d8 | d4 d4 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Seven Miles" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      c'2 b4 | d4. e8 g4 | a4 f4 g4 | b4 a2 |
      c,2 b4 | d4.\trill c8 a4 | b4 e4 d4 | a2.\trill |
    }
  }
  % Taken down from a 78 of 1942
  \header { piece = "Who Let the Rain In? No. 2" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      a'4 g8 b8 a4 c8 d8 | b4 a8 c8 e8 f8 c8 d8 | a8 e8 d8 e8 d8 e8 f8 e8 | a4 d8 e8 d2 |
      a4 g8 b8 a4 c8 d8 | b4 e8 d8 e4 c8 f8 | c4 e8 b8 e4 d8 f8 | d4 d4 d2 |
    }
    \repeat volta 2 {
      a4 b8 f8 g4 a8 c8 | g4\downbow f8 g8 a8 f8 g8 b8 | a4 g8 c8 e8 c8 d8 e8 | c4 b8 d8 f2 |
      a,4 b8 f8 g4 a8 c8 | b4 a8 g8 f8 g8 a8 d8 | e8 f8 e8 d8 c8 b8 d8 c8 | d4 d4 d2 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Windy Mill" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      d'4 a8 g8 a4 | g4 b8 a8 b4 | d4.\trill c8 d4 | fis4 g2 |
      d4 a8 g8 a4 | g2 a4 | d2 b4 | g2. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Round the Ford" }
}
