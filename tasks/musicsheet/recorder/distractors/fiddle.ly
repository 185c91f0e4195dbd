\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    e'4 g8 d8 e8 c8 b8 d8 | a8\trill d8 b8 a8 d8 e8 f8 b8 | a4\trill g8 a8 b4 a8 g8 | e4 g8 b8 a8 g8 e8 a8 |
    c4 b8 g8 a4 g8 f8 | e8 c8 f8 e8 a8 f8 b8 c8 | g8 c8 b8 g8 c8 b8 c8 g8 | a4 a4 a2 |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "The Old Forge" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    b'4 c8 b8 | d4 c8 g8 | b8\trill d16 fis16 g8 fis8 | d4 e8 fis8 |
    g4 e8 a8 | g4 a8 fis8 | a4 g8 a8 | g4 g4 |
  }
  % Picked up by ear sitting next to Priya Moreau
  \header { piece = "Farewell to the Ford" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      a'4\trill d8 e4 d8 | a8\upbow b8 cis8 a8 b8 e8 | fis4 cis8 e8 d8 b8 | a4\trill e8 fis8 a8 b8 |
      a4\upbow e8 d4 e8 | d8 fis8 b8 e8 d8 a8 | cis8\downbow g8 a8 e4 fis8 | d4. d4. |
    }
  }
  % From a handwritten book of 1852, page 27
  \header { piece = "Miss Petrov" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4. a8 g4 | b4\upbow c8 g8 a4 | d4\downbow e4 b4 | d4 g8 fis8 d4 |
      b4 d8 g8 a4 | b2 a4 | fis4 b4 a4 | g2.\upbow |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Morning at the Stile" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    f4\trill b4 g4 | d2 g4 | a4 g4 f4 | e4 f8 g8 a4 |
    d2\upbow c4 | d4. c8 d4 | c4 b8 a8 g4 | d'2.\trill |
  }
  % Taken down from a 78 of 1942
  \header { piece = "Alejandro's Favourite" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      c'8 b8 e8 f4 g8 | a8 g8 d8 c8 d8 f8 | c8 e8 c8 e4 f8 | g4 e8 a4 c8 |
      a4 f8 g8 f8 e8 | c4 f8 d8 b8 a8 | b4 a8 c8 b8 e8 | a,4. a4. |
    }
  }
  % My own, written in the winter of 2018
  \header { piece = "Morning at the Stile No. 2" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      d'4 a8 g8 c8 a8 g8 a8 | g8\trill a8 b8 a8 d8 g8 fis8 b8 | g8\downbow fis8 g8 a8 g8 b8 a8 b8 | a8\upbow fis8 c8 b8 a8 b8 c8 fis8 |
      b8 fis8 b8 fis8 a8 g8 b8 a8 | g4 d8 e8 g4 b8 a8 | fis4 e8 fis8 g8 fis8 d8 e8 | g4\trill g4 g2 |
    }
  }
  % Søren Whitlock showed us this after the dance
  \header { piece = "Kwame's Fancy" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis4 e8 a8 | fis4\downbow g8 fis8 | a4 d8 fis8 | cis4 fis8 cis8 |
      d8. e16 d8 e8 | d4\trill b8 g8 | cis8 fis16 e16 d8 cis8 | d4 d4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Narrow Ford" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      g''4 fis8 e8 | b4 c8 e8 | b4 g8 a8 | d8 fis16 e16 fis8 e8 |
      d8.\downbow a16 g8 c8 | b8. c16 g8 b8 | a8. g16 a8 g8 | g4 g4 |
    }
  }
  % Folio 4 of the schoolmaster's copybook
  \header { piece = "Miss Lindqvist" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      a'4 d8 a8 b4 | a4\upbow fis4 d4 | fis4 g4 d4 | e4 fis8 a8 cis4 |
      fis4\trill e8 fis8 cis4 | d4 e4 fis4 | e4. d8 cis4 | d2.\trill |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Farewell to the Stile" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      e'8 g8 f8 e8 d8 e8 | c4 a8 b4 e8 | c4 a8 d4 a8 | b4 a8 d4 c8 |
      a8 d8 e8 c4 d8 | c8\upbow f8 e8 f4 e8 | g8 e8 a8 b4 a8 | a4. a4. |
    }
  }
  % Taught to me by Hassan Bakshi in the kitchen
  \header { piece = "Miss Tanaka" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      e'4\downbow c8 b8 a8 b8 a8 c8 | a8 b8 c8 f8 d8 b8 e8 c8 | a4 b8 c8 d4 c8 d8 | g8 a8 e8 b8 e8 f8 e8 a8 |
      e4 b8 e8 a8 f8 e8 d8 | c8 f8 g8 d8 a8 b8 c8 d8 | e8 b8 c8 d8 g8 f8 d8 e8 | a,4 a4 a2 |
    }
  }
  % I made this for Olek Vasquez's birthday
  \header { piece = "Inés's Favourite" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    \repeat volta 2 {
      f4 g8 a8 g8 e8 | f4 e8 f8 a8 d8 | a8\upbow b8 a8 c8 b8 g8 | a4 e8 d8 e8 d8 |
      f8 g8 e8 d8 f8 b8 | d4\trill f8 e4 c8 | a4\downbow b8 f4 g8 | d4.\downbow d4. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Old Bog Road" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      f8 e8 a8 f8 | a8. g16 f8 g8 | d4 f8 d8 | e8 a8 g8 f8 |
      d8. e16 f8 g8 | f8 g8 a8 e8 | a8\downbow d8 a8 c8 | d4 d4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Stile No. 2" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4 a8 g8 c4 | b4.\downbow g8 a4 | d2 g4 | fis4. b8 a4 |
      b4. fis8 e4 | b4 a4 c4 | a2\trill g4 | g2. |
    }
  }
  % Transcribed from track 8 of a reissue
  \header { piece = "Lanterns at the Bog Road" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      c'4\upbow a8 d8 e8 b8 c8 d8 | c4 d8 e8 a4 e8 f8 | e4 f8 b8 f8 e8 f8 b8 | g8\upbow a8 g8 f8 g8 a8 b8 c8 |
      a4 b8 a8 b4 a8 c8 | a8 b8 c8 a8 c8 a8 f8 e8 | g4 f8 a8 b4 c8 b8 | a4 a4 a2 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Nadia's Fancy" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis4\trill b8 fis8 b8 cis8 | a4 b8 cis8 fis8 e8 | d8 a8 b8 cis8 d8 b8 | a4 cis8 e4 fis8 |
      d8 fis8 cis8 fis4 d8 | fis8\upbow e8 b8 g4 fis8 | a4 g8 fis4 g8 | d4. d4. |
    }
  }
  % Taught to me by Isaac Moreau in the kitchen
  \header { piece = "Lanterns at the Forge" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      a'8 b16 fis16 e8 d8 | fis8 e8 g8 cis8 | a4 fis8 e8 | a8.\trill b16 fis8 b8 |
      a4\upbow g8 fis8 | a4 g8 b8 | e8. cis16 fis8 d8 | d4\upbow d4 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Captain Underhill" }
}

\score {
  \relative c' {
    \key d \dorian \time 3/4
    f4. a8 c4 | d4 c8 b8 f4 | a2 b4 | c2 g4 |
    f4 b4 f4 | a4 g4 a4 | e4 d4 g4 | d2.\trill |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Old Forge No. 2" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    \repeat volta 2 {
      d'8 c8 b8 e8 d8 e8 d8 e8 | f8 e8 d8 e8 f8 e8 d8 c8 | a4\trill g8 a8 b8 d8 c8 a8 | e4\downbow d8 e8 f4 g8 f8 |
      a4 b8 g8 d8 e8 a8 d8 | f4\downbow e8 f8 d4 c8 d8 | c4 b8 c8 f4 c8 f8 | d4\upbow d4 d2 |
    }
  }
  % Transcribed from track 13 of a reissue
  \header { piece = "Farewell to the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      f8. b16 a8 g8 | f8\downbow g8 a8 b8 | f8 e16 f16 g8 a8 | e4\downbow d8 g8 |
      d8 g16 b16 d8 a8 | f8 e8 d8 g8 | c8 b8 g8 d8 | d4 d4 |
    }
  }
  % My own, written in the winter of 2011
  \header { piece = "Malik's Favourite" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis4 g8 a8 g8 e8 | fis8 g8 b8 d8 a8 cis8 | a4 g8 fis4 e8 | a8\downbow b8 a8 b8 fis8 a8 |
      d8\trill a8 b8 fis4 e8 | fis4 g8 b4 g8 | a8 b8 a8 d8 a8 d8 | d4. d4. |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Farewell to the Ford No. 2" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      d8 e8 d8 fis8 g8 e8 d8 e8 | fis8 g8 e8 a8 cis8 fis8 e8 d8 | a8 g8 a8 fis8 a8 fis8 d8 fis8 | e4 fis8 e8 d4 fis8 g8 |
      fis4 e8 a8 b8 e8 d8 b8 | a4 d8 b8 a4 d8 a8 | cis4\trill b8 cis8 b4 cis8 b8 | d,4 d4 d2 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Narrow Ford No. 2" }
}
