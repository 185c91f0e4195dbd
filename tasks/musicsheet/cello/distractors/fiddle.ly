\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'4 d8 g8 e8 f8 d8 g8 | c8 b8 a8 g8 d8 a8 c8 e8 | a4\trill b8 a8 c8 a8 e8 f8 | g4 e8 d8 g8 f8 g8 c8 |
      a4 e8 f8 g8 f8 e8 d8 | c4 b8 a8 d8 e8 f8 a8 | g4 c8 b8 g4 e8 c8 | a'4\upbow a4 a2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f8 d8 g8 c8 f8 e8 | f8\upbow c8 a8 b4 a8 | d4\upbow c8 f4 d8 | e8 d8 b8 f4 e8 |
      f4 e8 d8 e8 a8 | d8 a8 e8 d4 e8 | a4 g8 d8 g8 d8 | d4. d4. |
    }
  }
  % My own, written in the winter of 2018
  \header { piece = "Captain Whitlock" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      d'8\upbow a16 fis16 e8 g8 | d8\trill e8 fis8 b8 | fis8\downbow e8 fis8 a8 | cis8 b8 cis8 a8 |
      d4 cis8 d8 | a8 d16 cis16 b8 fis8 | a8\downbow e16 fis16 e8 fis8 | d4 d4 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Crooked Forge" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    g''2 fis4 | b4 fis4 b4 | g4 d4 a4 | d2 e4 |
    d4 e8 fis8 g4 | b2\trill g4 | a4 b8 a8 b4 | g2. |
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "Inés's Return" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    a'8\downbow b8 f8 d8 e8 f8 | d4 f8 d8 e8 d8 | f8 g8 d8 e8 f8 g8 | a8 d8 f8 e8 b8 a8 |
    f8 e8 a8 c4 g8 | f4 e8 a8 g8 d8 | e8\downbow f8 g8 e8 d8 g8 | d4. d4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Midnight at the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      a'8.\trill d16 f8 e8 | d8 f16 c16 g8 f8 | d4\downbow e8 f8 | a8. e16 f8 g8 |
      a4\downbow g8 a8 | f8 e8 g8 d8 | e8 d16 e16 g8 a8 | d4 d4 |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Doctor Hoshino" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      fis4 g8 fis8 g4 | d2 g4 | a2 b4 | a4\trill b4 fis4 |
      d4.\downbow fis8 e4 | fis4 g8 b8 d4 | cis4 b4 g4 | d'2.\trill |
    }
  }
  % Picked up by ear sitting next to Niamh Lindqvist
  \header { piece = "Lanterns at the Ford" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'4 d8 f8 d8 g8 a8 g8 | c4 g8 d8 c8 e8 f8 d8 | c4 d8 c8 f8 c8 e8 f8 | e8 d8 f8 e8 f8 d8 c8 b8 |
      a4 b8 a8 d4 e8 c8 | a4 c8 d8 c4 a8 b8 | e4\trill f8 e8 f4 b8 c8 | a4 a4 a2 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Nadia's Favourite" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis8\downbow e8 d8 fis8 | a8 b8 cis8 b8 | d4\upbow e8 fis8 | e8. fis16 d8 cis8 |
      fis8.\downbow d16 e8 b8 | d4 a8 fis8 | e8\trill d8 fis8 g8 | d'4 d4 |
    }
  }
  % From a handwritten book of 1816, page 71
  \header { piece = "Farewell to the Mill" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    d'4\upbow cis8 g8 d8 e8 fis8 a8 | fis4 a8 g8 d4 g8 d8 | fis8 e8 a8 g8 d8 e8 d8 g8 | a4 b8 fis8 e8 d8 g8 fis8 |
    a4 d8 e8 d4 cis8 a8 | fis8 e8 d8 e8 d8 e8 fis8 e8 | a4 b8 cis8 g4 fis8 e8 | d4 d4 d2 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Old Mill" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4 e4 a4 | g4\downbow fis8 g8 a4 | b4. a8 g4 | fis2 b4 |
      g4\trill a4 g4 | d4 b8 e8 b4 | a2 b4 | g2. |
    }
  }
  % I made this for Leila Adeyemi's birthday
  \header { piece = "Rain at the Stile" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    e'4 b8 a8 b8 c8 | e4\upbow g8 f4 d8 | a4 d8 g4 b8 | g8\downbow b8 f8 g4 a8 |
    e8 g8 f8 e4 d8 | c4\trill d8 g8 a8 f8 | b8 f8 b8 f8 c8 b8 | a4. a4. |
  }
  % Taught to me by Selin Reyes in the kitchen
  \header { piece = "Farewell to the Mill No. 2" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      a'8. d16 c8 b8 | f8.\trill a16 g8 b8 | a8\downbow b8 d8 a8 | c8. b16 a8 c8 |
      d4 c8 d8 | f8 e8 d8 e8 | c8.\trill d16 e8 f8 | d4 d4 |
    }
  }
  % Folio 44 of the schoolmaster's copybook
  \header { piece = "Captain Lindqvist" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f8\trill e8 a8 g8 c8 a8 | f4\upbow e8 d8 f8 g8 | f4\upbow g8 c4 b8 | c8 d8 f8 e4 f8 |
      d8 c8 e8 c4 b8 | d8 b8 a8 f4 e8 | a8\trill b8 e8 f8 d8 b8 | d4.\trill d4. |
    }
  }
  % Chidi Wiśniewski showed us this after the dance
  \header { piece = "The Windy Bog Road" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    \repeat volta 2 {
      f2\upbow b4 | f4 e4 g4 | a4. b8 a4 | c4. a8 d4 |
      a2\downbow c4 | d4\trill c4 g4 | a4\upbow d8 b8 c4 | d2. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Olek's Favourite" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis4 g8 fis8 b8 a8 e8 d8 | fis4\trill a8 cis8 d8 e8 d8 cis8 | fis4 e8 d8 e4 b8 a8 | e4 d8 e8 d4 g8 fis8 |
      d4\upbow g8 fis8 g8 e8 g8 e8 | d4 fis8 e8 a8 b8 fis8 a8 | e4 a8 d8 cis8 b8 g8 a8 | d,4\trill d4 d2 |
    }
  }
  % Taken down from a 78 of 1949
  \header { piece = "The Frozen Mill" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      d'2\upbow b4 | d4 c4 d4 | g4\upbow b8 g8 a4 | fis2 b4 |
      g2 e4 | d2 c4 | d2 c4 | g2.\downbow |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Lanterns at the Mill" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      d'8 c16 b16 a8 g8 | b8. d16 c8 d8 | g8. fis16 d8 a8 | d8.\downbow fis16 e8 b8 |
      d8.\downbow g16 a8 g8 | d8 g8 d8 b8 | a4 d8 e8 | g4 g4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Doctor Ibáñez" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    f4\downbow e8 f8 d4 g8 f8 | d4\upbow g8 c8 g8 b8 c8 d8 | f4 d8 c8 f8 e8 b8 f8 | e4 d8 f8 g8 e8 f8 d8 |
    f4 d8 f8 g8 d8 e8 f8 | a8\trill g8 a8 b8 c8 d8 f8 d8 | e4 d8 c8 f8 d8 a8 f8 | d'4\downbow d4 d2 |
  }
  % My own, written in the winter of 2020
  \header { piece = "Farewell to the Mill No. 3" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      d'8 g8 b8 g4 d8 | b4 d8 a4 b8 | g4\trill a8 c8 d8 g8 | fis8 a8 b8 a4 g8 |
      b4\upbow g8 d8 fis8 e8 | b4\downbow e8 a8 fis8 e8 | a8 g8 b8 g8 a8 b8 | g4.\upbow g4. |
    }
  }
  % From a handwritten book of 1864, page 23
  \header { piece = "Kenji's Wedding" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    d'4 a8 b8 g8 cis8 | a8\upbow g8 cis8 b4 cis8 | a4 b8 fis8 a8 g8 | a4 cis8 e4 d8 |
    a4 d8 cis8 d8 a8 | d8\upbow e8 cis8 b4 cis8 | a8 e8 fis8 b8 cis8 b8 | d4. d4. |
  }
  % Taken down from a 78 of 1938
  \header { piece = "Doctor Laine" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'4 c8 g8 | b8 c8 fis8 e8 | d8. e16 a8 b8 | a8 b8 g8 b8 |
      g8 a16 fis16 e8 c8 | d8. b16 a8 b8 | a8 g8 b8 e8 | g4 g4 |
    }
  }
  % Taught to me by Isaac Whitlock in the kitchen
  \header { piece = "Gareth's Fancy" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis8\downbow g8 b8 a8 cis8 d8 e8 fis8 | d4 cis8 e8 b8 d8 e8 fis8 | d4\upbow cis8 b8 fis8 d8 fis8 a8 | cis4 g8 b8 a4 g8 fis8 |
      a4 b8 a8 d8 cis8 d8 fis8 | d8 cis8 d8 b8 e8 d8 e8 b8 | cis4 a8 g8 fis4 d8 g8 | d4 d4 d2 |
    }
  }
  % I made this for Marek Novak's birthday
  \header { piece = "The Windy Ford" }
}
