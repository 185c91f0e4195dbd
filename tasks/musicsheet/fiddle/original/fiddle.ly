\version "2.24.0"

\header {
  title = "Tunes from the Back Room"
  tagline = ##f
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      fis'4.\downbow e8 d4 | b4. a8 g4 | fis4 d8 fis8 a4 | cis4 b2 |
      fis'4. e8 d4 | b4. a8 d4 | e4 d4 e4 | d2.\downbow |
    }
  }
  % Taken down from a 78 of 1931
  \header { piece = "Who Let the Rain In?" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis8 e16 fis16 g8 fis8 | d4\upbow fis8 a8 | d4 a8 g8 | a8 g8 d4 |
      fis8 e16 fis16 g8 fis8 | g8 a16 g16 b8 g8 | e4 fis8 a8 | d4\downbow d4 |
    }
    \repeat volta 2 {
      fis4 d8 cis8 | b4 a8 b8 | a4 b8 cis8 | a8\upbow g8 a4 |
      fis'4 d8 cis8 | b8 g16 a16 g8 fis8 | a8 b8 cis8 d8 | d4 d4 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Morning at the Stile" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    \repeat volta 2 {
      a''8 g8 e8 d8 e8 g8 e8 f8 | d4 e8 c8 b8 a8 b8 c8 | a4\trill b8 c8 b8 a8 c8 f8 | g4 c8 b8 c2 |
      a8 g8 e8 d8 e8 g8 e8 f8 | d4\upbow e8 d8 f8 e8 g8 b8 | g4 e8 c8 b4 c8 d8 | a4 a4 a2 |
    }
  }
  % Zainab Farrow showed us this after the dance
  \header { piece = "Candlemas Night" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      e'8 g8 e8 f8 a8 g8 | f4 g8 a8 g8 a8 | e4 f8 a8 g8 a8 | g4 b8 c4. |
      e,8 g8 e8 f8 a8 g8 | a4\downbow g8 f4 e8 | b4 c8 b8 c8 d8 | a4. a4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Frozen Mill" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    \repeat volta 2 {
      b''4 g8 d8 | g8 fis8 b8 fis8 | d8. g16 a8 e8 | a8 g8 b4 |
      b4 g8 d8 | c8 d16 c16 d8 fis8 | a4 e8 fis8 | g4 g4 |
    }
    \repeat volta 2 {
      b,4 c8 d8 | e8. fis16 g8 fis8 | g8 fis16 a16 b8 a8 | fis8 e8 fis4 |
      b,4 c8 d8 | g8 b8 g8 a8 | fis8. e16 d8 e8 | g4 g4 |
    }
  }
  % Taught to me by Amara Lindqvist in the kitchen
  \header { piece = "Mend the Ladder" }
}

\score {
  \relative c' {
    \key a \minor \time 4/4
    c'8 e8 b8 a8 b8 c8 a8 b8 | a4 d8 e8 d8 b8 a8 c8 | a8 d8 e8 f8 a8 g8 e8 f8 | g4 d8 e8 a2 |
    c,8 e8 b8 a8 b8 c8 a8 b8 | a4 c8 b8 a4 d8 e8 | g4 e8 d8 a8 d8 c8 d8 | a4 a4 a2 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Miss Eriksen" }
}

\score {
  \relative c' {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'8 a8 b8 c4 fis8 | e8 fis8 d8 c8 b8 c8 | b4 d8 e4 fis8 | d4 fis8 e4. |
      b8 a8 b8 c4 fis8 | e8 c8 d8 e4 d8 | fis8 g8 fis8 g8 a8 fis8 | g4. g4. |
    }
  }
  % My own, written in the winter of 2013
  \header { piece = "The Tinker's Lament" }
}

\score {
  \relative c' {
    \key d \major \time 3/4
    \repeat volta 2 {
      d2\upbow e4 | g4. fis8 g4 | a2 cis4 | e4\downbow d2 |
      d,2 e4 | d4. e8 d4 | e4 d4 e4 | d2. |
    }
    \repeat volta 2 {
      a'4 b8 cis8 d4 | b4 cis4 b4 | d2\downbow b4 | a4 g2 |
      a4 b8 cis8 d4 | b4 e4 d4 | cis4. e8 fis4 | d2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Over the Ford" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    \repeat volta 2 {
      d'2 e4 | g2 d4 | b2 g4 | a4 d2 |
      d2 e4 | g4 d8 fis8 a4 | fis4 g4 a4 | g2.\downbow |
    }
  }
  % Folio 40 of the schoolmaster's copybook
  \header { piece = "Malik's Wedding" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis4 g8 fis8 a8 b8 a8 g8 | b4 g8 b8 d4 b8 d8 | a4\trill b8 a8 g4 fis8 b8 | a4\trill cis8 b8 cis2 |
      fis,4\trill g8 fis8 a8 b8 a8 g8 | d4 e8 fis8 g4 a8 cis8 | a4 g8 d8 fis8 a8 cis8 a8 | d4 d4 d2 |
    }
    \repeat volta 2 {
      a8\downbow cis8 a8 b8 d8 e8 d8 cis8 | b4 cis8 b8 d4 a8 b8 | fis4\downbow b8 a8 b4 a8 b8 | cis4 b8 d8 e2 |
      a,8 cis8 a8 b8 d8 e8 d8 cis8 | b4 e8 d8 cis4 d8 cis8 | e8 d8 a8 g8 cis8 g8 fis8 a8 | d4 d4 d2 |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Farewell to the Ford" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      a'4 cis8 e8 | d8 b16 cis16 e8 cis8 | fis8 e16 d16 e8 d8 | cis8 b8 cis4 |
      a4 cis8 e8 | d8. cis16 fis8 d8 | e4 cis8 d8 | d4\downbow d4 |
    }
  }
  % Picked up by ear sitting next to Malik Farrow
  \header { piece = "Seven Magpies" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    a'4 c8 d8 a8 g8 | b8 e8 f8 e4 b8 | a8\upbow e8 f8 b4 e8 | c4 a8 b4. |
    a4 c8 d8 a8 g8 | b8\upbow a8 f8 e4 g8 | e8\trill f8 a8 b4 a8 | d4. d4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Midnight at the Stile" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    a'2 b4 | a2 b4 | c4 d4 b4 | e4 f2 |
    a,2 b4 | a4.\upbow c8 e4 | g2 a4 | a2. |
  }
  % Transcribed from track 7 of a reissue
  \header { piece = "Saturday Morning" }
}

\score {
  \relative c' {
    \key g \major \time 2/4
    b'8 e16 d16 a8 c8 | e8\trill g8 a8 b8 | g8. a16 b8 fis8 | d8 c8 b4 |
    b8 e16 d16 a8 c8 | e8 g8 fis8 g8 | fis4 g8 e8 | g4 g4 |
    b4 g8 fis8 | g8 b8 a8 b8 | g4 fis8 b8 | a8\upbow fis8 a4 |
    b4 g8 fis8 | g8 fis16 g16 a8 fis8 | a4 g8 e8 | g4\downbow g4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Olek's Favourite" }
}

\score {
  \relative c' {
    \key d \major \time 6/8
    \repeat volta 2 {
      a'4 cis8 a8 g8 e8 | d4 fis8 d4 e8 | a8 b8 e8 d8 cis8 a8 | cis4 fis8 e4. |
      a,4 cis8 a8 g8 e8 | d4\downbow fis8 g4 a8 | cis8 e8 d8 a4 e8 | d4. d4. |
    }
  }
  % From a handwritten book of 1860, page 75
  \header { piece = "Seven Shillings" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      d'8 e8 d8 b8 c8 fis8 d8 a8 | g8 a8 b8 a8 g8 a8 c8 d8 | b4 a8 b8 c4 fis8 g8 | fis4\downbow g8 e8 fis2 |
      d8\downbow e8 d8 b8 c8 fis8 d8 a8 | g4 c8 b8 e8 g8 e8 d8 | fis4 d8 e8 fis8 d8 c8 e8 | g4\downbow g4 g2 |
    }
  }
  % I made this for Marta Underhill's birthday
  \header { piece = "The Frozen Forge" }
}

\score {
  \relative c' {
    \key a \minor \time 3/4
    \repeat volta 2 {
      e'2 a4 | f2 e4 | a4 g4 f4 | e4\upbow f2 |
      e2 a4 | f4. e8 f4 | g4. f8 a4 | a2. |
    }
    \repeat volta 2 {
      c,4 e8 f8 g4 | a4 c8 a8 c4 | a4 c4 a4 | g4 f2 |
      c4 e8 f8 g4 | a4 f8 e8 c4 | e4\trill c8 e8 g4 | a2. |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "The Widow's Purse" }
}

\score {
  \relative c' {
    \key d \dorian \time 4/4
    f4 d8 e8 f4 g8 a8 | g4\trill e8 f8 g8 b8 a8 d8 | a8 c8 b8 c8 g8 f8 d8 e8 | a4 c8 b8 f2 |
    f4 d8 e8 f4 g8 a8 | b4 c8 e8 d4 b8 d8 | e4 c8 g8 a8 g8 a8 f8 | d4\upbow d4 d2 |
    a'4 f8 g8 b4 g8 f8 | g4 a8 b8 g4 f8 g8 | f4 b8 a8 b8 a8 c8 e8 | c4 a8 b8 f2 |
    a4 f8 g8 b4 g8 f8 | g8 b8 a8 b8 d8 e8 f8 e8 | c4\upbow d8 c8 f8 c8 e8 f8 | d4 d4 d2 |
  }
  % Picked up by ear sitting next to Bilal Müller
  \header { piece = "Captain Bergström" }
}

\score {
  \relative c' {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis8 a8 b8 d8 | b8.\trill a16 e8 d8 | fis8\trill e8 d8 fis8 | e8 d8 e4 |
      fis8 a8 b8 d8 | b8 fis8 a8 cis8 | a4 b8 cis8 | d4 d4 |
    }
    \repeat volta 2 {
      a8. cis16 e8 fis8 | d4 e8 fis8 | d8\trill b16 g16 a8 d8 | cis8 e8 fis4 |
      a,8. cis16 e8 fis8 | d8 cis8 a8 fis8 | a4 fis8 b8 | d4 d4 |
    }
  }
  % I made this for Amara Yilmaz's birthday
  \header { piece = "Home from the Stile" }
}

\score {
  \relative c' {
    \key d \dorian \time 6/8
    f4 b8 a8 b8 d8 | b8 c8 b8 c4 a8 | d8 c8 b8 g4 f8 | a4 g8 e4. |
    f4 b8 a8 b8 d8 | b8 c8 d8 f4 e8 | c4 a8 g4 c8 | d4. d4. |
    f8 d8 e8 c8 g8 c8 | b4 c8 b8 c8 b8 | f4 g8 f8 b8 f8 | a4 f8 a4. |
    f'8\trill d8 e8 c8 g8 c8 | d8 e8 f8 e4 d8 | e8 f8 d8 c8 f8 e8 | d4. d4. |
  }
  % From a handwritten book of 1860, page 4
  \header { piece = "Farewell to the Forge" }
}

\score {
  \relative c' {
    \key d \dorian \time 2/4
    \repeat volta 2 {
      a'8 f8 d8 f8 | g4\upbow a8 c8 | a8. f16 e8 d8 | e8\downbow d8 e4 |
      a8 f8 d8 f8 | g8 e16 g16 c8 d8 | c8 d8 c8 g8 | d4 d4 |
    }
    \repeat volta 2 {
      f8 b8 c8 b8 | g4 f8 b8 | a4 g8 f8 | a8\upbow c8 d4 |
      f,8\trill b8 c8 b8 | d8 c16 d16 b8 f8 | a4 b8 g8 | d4 d4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Who Let the Goat In?" }
}

\score {
  \relative c' {
    \key d \major \time 4/4
    \repeat volta 2 {
      d4 fis8 b8 a8 e8 d8 fis8 | d8 e8 fis8 a8 d8 b8 fis8 e8 | d8 e8 a8 g8 b8 a8 d8 b8 | cis4 e8 d8 e2 |
      d,4 fis8 b8 a8 e8 d8 fis8 | d4\trill e8 g8 b8 g8 cis8 b8 | cis8 b8 a8 fis8 g8 fis8 e8 a8 | d4 d4 d2 |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Mind the Bucket" }
}

\score {
  \relative c' {
    \key g \major \time 3/4
    d'4 g8 e8 d4 | e2 c4 | b4\downbow a4 b4 | d4 a2 |
    d4 g8 e8 d4 | c4 b8 a8 b4 | a4 b4 c4 | g2. |
  }
  % Folio 53 of the schoolmaster's copybook
  \header { piece = "Mind the Kettle" }
}

\score {
  \relative c' {
    \key a \minor \time 6/8
    \repeat volta 2 {
      a''4 g8 e4 g8 | f8 c8 b8 a4 b8 | c8 f8 b8 c4 a8 | g4 f8 g4. |
      a4 g8 e4 g8 | f8 c8 a8 d4 e8 | g8 c8 g8 b8 a8 b8 | a4. a4. |
    }
    \repeat volta 2 {
      c4 a8 f8 b8 g8 | a4\upbow b8 c4 a8 | e4 g8 a4 f8 | g4 f8 g4. |
      c4 a8 f8 b8 g8 | a8\upbow g8 a8 b4 a8 | g4 e8 g4 e8 | a4.\upbow a4. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Home from the Bog Road" }
}

\score {
  \relative c' {
    \key g \major \time 4/4
    \repeat volta 2 {
      d'8 e8 fis8 e8 fis8 a8 g8 a8 | g4 a8 b8 a4 e8 fis8 | g8\downbow a8 g8 e8 b8 a8 b8 g8 | a4 c8 d8 b2 |
      d8 e8 fis8 e8 fis8 a8 g8 a8 | g8\upbow fis8 e8 b8 a8 b8 a8 c8 | fis4 d8 e8 fis4 b8 a8 | g4\downbow g4 g2 |
    }
  }
  % My own, written in the winter of 2022
  \header { piece = "Three Candles" }
}
