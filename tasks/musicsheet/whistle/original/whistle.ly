\version "2.24.1"

\header {
  title = "Ceardlann: Whistle Weekend"
}

\layout {
  indent = 0
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      d'2 e'4 | d'2 e'4 | a'4 cis''8 e''8 d''4 | a'4 g'2 |
      d'2^"cut" e'4 | g'4 fis'8 d'8 e'4 | a'4\turn g'8 e'8 g'4 | d'2. |
    }
    \repeat volta 2 {
      fis'4 g'8 fis'8 a'4 | b'4 fis'4 b'4 | d''2 e''4 | cis''4 b'2 |
      fis'4 g'8 fis'8 a'4 | g'4 a'8 cis''8 d''4 | e''4 d''4 e''4 | d''2.\turn |
    }
  }
  % Jonas Rahman showed us this after the dance
  \header { piece = "The Ferryman's Lament" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      d''8\turn e''8 fis''8 e''8 | b'8 d''16 cis''16 b'8 a'8 | fis'8\prall e'16 fis'16 g'8 d'8 | e'8\prall d'8 fis'4 |
      d''8 e''8 fis''8 e''8 | d''4 cis''8 b'8 | e''4 d''8 cis''8 | d''4 d''4 |
    }
  }
  % I made this for Kwame Quintero's birthday
  \header { piece = "Mend the Bonnet" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'8\prall a'8 g'8 a'8 b'8 a'8 g'8 a'8 | g'4^"cut" c''8 b'8 a'4 c''8 fis''8 | g''4 fis''8 a''8 e''8 g''8 a''8 fis''8 | a''4 g''8 b''8 a''2 |
      b'8 a'8 g'8 a'8 b'8 a'8 g'8 a'8 | c''4 a'8 g'8 a'8 g'8 b'8 a'8 | d''8^"cut" e''8 fis''8 e''8 a''8 b''8 a''8 fis''8 | g''4 g''4 g''2 |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Morning at the Cairn" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'8 g'8 a'8 g'4 a'8 | b'4 e''8 d''4 fis''8 | d''4 e''8 fis''8 e''8 fis''8 | cis''4\turn e''8 fis''4. |
      fis'8 g'8 a'8 g'4 a'8 | g'4 fis'8 g'4 fis'8 | a'8 g'8 a'8 fis'8 a'8 cis''8 | d''4. d''4. |
    }
    \repeat volta 2 {
      fis''4 e''8 d''4 cis''8 | d''8 cis''8 d''8 e''8 fis''8 cis''8 | d''8 a'8 cis''8 a'4 g'8 | cis''4^"cut" d''8 cis''4. |
      fis''4 e''8 d''4 cis''8 | d''8 e''8 cis''8 b'4 a'8 | cis''8 d''8 b'8 e''4 cis''8 | d''4.\prall d''4. |
    }
  }
  % Folio 49 of the schoolmaster's copybook
  \header { piece = "Farewell to the Fair" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis'4 e'8 d'8 e'8 fis'8 g'8 fis'8 | g'8 fis'8 a'8 d''8 e''8 d''8 cis''8 a'8 | fis'4 a'8 cis''8 d''8 e''8 fis''8 cis''8 | a'4\turn b'8 a'8 b'2 |
      fis'4 e'8 d'8 e'8 fis'8 g'8 fis'8 | g'4 e'8 d'8 e'8 fis'8 d'8 fis'8 | a'8\prall g'8 d'8 g'8 a'8 b'8 cis''8 e''8 | d''4 d''4 d''2 |
    }
    \repeat volta 2 {
      fis''4 e''8 fis''8 d''4 a'8 b'8 | d''4 cis''8 d''8 fis''8 e''8 d''8 cis''8 | d''4 b'8 cis''8 b'8 cis''8 d''8 e''8 | cis''4 fis''8 e''8 d''2 |
      fis''4 e''8 fis''8 d''4 a'8 b'8 | d''8 a'8 b'8 fis'8 g'8 fis'8 b'8 cis''8 | e''4 d''8 cis''8 d''8 fis''8 d''8 fis''8 | d''4 d''4 d''2 |
    }
  }
  % Taught to me by Jin Underhill in the kitchen
  \header { piece = "Doctor Hoshino" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis'8\prall b'16 cis''16 a'8 g'8 | d'4 e'8 d'8 | fis'8. e'16 d'8 fis'8 | e'8 fis'8 d'4 |
      fis'8 b'16 cis''16 a'8 g'8 | b'8. cis''16 g'8 d'8 | e'8 fis'16 e'16 fis'8 e'8 | d'4 d'4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Down to the Well" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      fis'2 a'4 | g'4. b'8 cis''4 | d''4 fis''8 d''8 cis''4 | e''4 b'2 |
      fis'2 a'4 | b'2 a'4 | e'2 g'4 | d'2. |
    }
    \repeat volta 2 {
      a'4. g'8 fis'4 | b'4 cis''8 fis''8 e''4 | d''4 fis''8 e''8 fis''4 | e''4 d''2 |
      a'4. g'8 fis'4 | b'4 g'4 b'4 | cis''4 d''8 a'8 g'4 | d'2. |
    }
  }
  % Taken down from a 78 of 1940
  \header { piece = "Selin's Wedding" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'8 e'8 d'8 e'4 a'8 | g'8 b'8 cis''8 e''8 cis''8 e''8 | fis''4\turn cis''8 e''4 fis''8 | cis''4 e''8 cis''4. |
      fis'8 e'8 d'8 e'4 a'8 | b'4 a'8 g'8 e'8 fis'8 | a'8 e'8 g'8 d'4 e'8 | d'4. d'4. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "The Old Fair" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis''4 e''8 cis''4 b'8 | g'4 fis'8 d'4 e'8 | d'4 e'8 g'8 e'8 g'8 | e'4 g'8 b'4. |
      fis''4\prall e''8 cis''4 b'8 | d''8 fis''8 d''8 e''8 d''8 e''8 | cis''8 d''8 fis''8 e''8 fis''8 e''8 | d''4. d''4. |
    }
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "Who Let the Goat In?" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis'8. a'16 fis'8 g'8 | d'8.\prall e'16 d'8 e'8 | d'8 fis'8 d'8 g'8 | e'8 d'8 e'4 |
      fis'8. a'16 fis'8 g'8 | b'4 d''8 b'8 | a'8. e'16 d'8 fis'8 | d'4 d'4 |
    }
    \repeat volta 2 {
      a'4 g'8 b'8 | g'8.^"cut" fis'16 g'8 a'8 | d''4 fis''8 e''8 | cis''8 d''8 e''4 |
      a'4 g'8 b'8 | d''8. e''16 cis''8 a'8 | cis''8 d''8 b'8 cis''8 | d''4 d''4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Harvest Night" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      d''4 a'8 d''8 b'4 g'8 a'8 | g'8 a'8 b'8 c''8 a'8 c''8 a'8 b'8 | d''4 a'8 c''8 fis''8 e''8 c''8 b'8 | d''4 fis''8 g''8 fis''2 |
      d''4 a'8 d''8 b'4 g'8 a'8 | g'4 b'8 a'8 c''8 a'8 g'8 a'8 | d''8 g''8 a''8 b''8 a''8 b''8 a''8 b''8 | g''4^"cut" g''4 g''2 |
    }
    \repeat volta 2 {
      d''8 c''8 b'8 e''8 c''8 e''8 c''8 d''8 | e''8 d''8 e''8 a''8 b''8 g''8 fis''8 e''8 | d''4 c''8 b'8 c''8 b'8 d''8 fis''8 | a''4^"cut" b''8 g''8 a''2 |
      d''8 c''8 b'8 e''8 c''8 e''8 c''8 d''8 | e''4 b'8 c''8 d''4 c''8 d''8 | fis''4 g''8 a''8 fis''8 g''8 fis''8 e''8 | g''4 g''4 g''2 |
    }
  }
  % My own, written in the winter of 2014
  \header { piece = "Three Shillings" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      fis''4. cis''8 b'4 | d''4 cis''8 a'8 fis'4 | a'4 g'4 a'4 | cis''4\turn e''2 |
      fis''4. cis''8 b'4 | g'4 fis'4 g'4 | cis''4 fis''8 d''8 e''4 | d''2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Mind the Bucket" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8 a'16 g'16 a'8 b'8 | c''8\turn a'8 c''8 e''8 | g''8 d''8 a'8 b'8 | a'8\prall c''8 g'4 |
      b'8 a'16 g'16 a'8 b'8 | c''4 e''8 c''8 | a'8 b'8 e''8 g''8 | g''4 g''4 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Zoë's Wedding" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      d''4 e''8 d''8 c''4 b'8 c''8 | e''8 d''8 c''8 fis''8 g''8 a''8 g''8 b''8 | g''4 b''8 a''8 b''4 a''8 b''8 | a''4^"cut" b''8 a''8 fis''2 |
      d''4 e''8 d''8 c''4 b'8 c''8 | g'8 a'8 b'8 e''8 b'8 e''8 fis''8 a''8 | fis''4 a''8 e''8 g''4 a''8 b''8 | g''4 g''4 g''2 |
    }
  }
  % From a handwritten book of 1845, page 44
  \header { piece = "Miss Hoshino" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      g'8 b'8 c''8 a'8 b'8 g'8 | c''8 fis''8 g''8 d''4 e''8 | g''8^"cut" fis''8 e''8 fis''8 e''8 b'8 | a'4 g'8 a'4. |
      g'8 b'8 c''8 a'8 b'8 g'8 | c''8 d''8 fis''8 g''8 fis''8 g''8 | fis''4 c''8 b'4 c''8 | g'4. g'4. |
    }
    \repeat volta 2 {
      d''4 e''8 b'4 c''8 | e''4\turn fis''8 g''4 e''8 | g''4 fis''8 g''4 d''8 | fis''4^"cut" e''8 d''4. |
      d''4 e''8 b'4 c''8 | e''8 fis''8 e''8 c''8 e''8 g''8 | fis''8 g''8 a''8 b''4 a''8 | g''4. g''4. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Forty Shillings" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      d'2 fis'4 | d'2 e'4 | fis'2 e'4 | a'4 b'2 |
      d'2 fis'4 | g'4 fis'4 e'4 | a'4. g'8 e'4 | d'2. |
    }
    \repeat volta 2 {
      a'4 fis'4 g'4 | b'2 a'4 | d''4. fis''8 e''4 | cis''4 b'2 |
      a'4\turn fis'4 g'4 | b'4 cis''8 g'8 fis'4 | a'4. fis'8 g'4 | d'2. |
    }
  }
  % Picked up by ear sitting next to João Dvořák
  \header { piece = "Who Let the Hens In?" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8^"cut" c''8 b'8 e''8 | c''8. a'16 d''8 e''8 | g''8. fis''16 e''8 fis''8 | a''8 b''8 g''4 |
      b'8 c''8 b'8 e''8 | c''8. fis''16 d''8 b'8 | a'4 b'8 d''8 | g''4\turn g''4 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Midnight at the Strand" }
}
