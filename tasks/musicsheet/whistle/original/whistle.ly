\version "2.24.3"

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
      fis'2\prall g'4 | a'4\prall b'8 g'8 b'4 | fis'2 e'4 | a'4 d''4 a'4 |
      d''2^"cut" e''4 | d''2 b'4 | a'4. b'8 cis''4 | d''2. |
    }
  }
  % Jonas Rahman showed us this after the dance
  \header { piece = "Farewell to the Strand" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      d''8. e''16 b'8 e''8 | fis''4 e''8 cis''8 | d''4^"cut" e''8 d''8 | a'8 e'8 fis'8 g'8 |
      fis'8 e'8 d'8 fis'8 | d'8 fis'8 g'8 a'8 | cis''8\prall a'8 g'8 fis'8 | d''4\prall d''4 |
    }
  }
  % My own, written in the winter of 2018
  \header { piece = "Lanterns at the Boreen" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis'8 e'8 d'8 e'8 a'8 b'8 e''8 fis''8 | d''4^"cut" fis''8 e''8 d''8 cis''8 e''8 d''8 | a'4^"cut" d''8 a'8 d''4 cis''8 fis''8 | cis''8 a'8 e'8 a'8 g'8 d'8 e'8 a'8 |
      d''4 b'8 cis''8 e''4 cis''8 d''8 | fis''4 cis''8 e''8 b'4 e''8 d''8 | a'8 fis'8 e'8 fis'8 d'8 e'8 a'8 cis''8 | d''4 d''4 d''2 |
    }
  }
  % Transcribed from track 5 of a reissue
  \header { piece = "Marta's Wedding" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'8 c''8 a'8 c''4 g'8 | b'4\turn c''8 b'4 c''8 | b'8 d''8 g''8 fis''4 b''8 | a''4 g''8 e''4 a''8 |
      b''4 g''8 b''4 a''8 | g''4 e''8 g''4 a''8 | fis''8 a''8 e''8 d''4 e''8 | g'4. g'4. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Doctor Halloran" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'8 a'8 g'8 b'8 c''8 d''8 b'8 d''8 | b'8\turn a'8 b'8 c''8 fis''8 e''8 a''8 g''8 | d''4 g''8 d''8 a'8 c''8 b'8 a'8 | d''8 fis''8 c''8 e''8 c''8 a'8 b'8 c''8 |
      b'4 d''8 fis''8 g''8 fis''8 e''8 b'8 | d''4 a'8 d''8 b'4 a'8 c''8 | fis''4 c''8 b'8 a'4 g'8 c''8 | g'4 g'4 g'2 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Old Well" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      g''4 fis''8 e''8 a''4 | g''4. fis''8 e''4 | b'4^"cut" d''4 g''4 | fis''4\prall b''8 a''8 g''4 |
      d''4 e''4 c''4 | d''4 e''4 fis''4 | d''4^"cut" b'8 c''8 b'4 | g'2. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Miss Quintero" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      g'8\prall a'8 g'8 a'4 g'8 | b'4^"cut" a'8 d''4 fis''8 | d''4 fis''8 d''8 b'8 d''8 | a'4 d''8 fis''8 a''8 g''8 |
      b''8 a''8 fis''8 e''4 fis''8 | d''8 e''8 fis''8 c''4 d''8 | fis''8 d''8 fis''8 e''8 d''8 b'8 | g'4. g'4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Tamar's Return" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8. c''16 e''8 b'8 | d''8 a'16 d''16 a'8 c''8 | d''8\prall g''8 fis''8 e''8 | a''8\prall b''8 fis''8 d''8 |
      b'8\turn a'16 c''16 d''8 a'8 | b'8.^"cut" c''16 b'8 a'8 | d''8^"cut" e''8 a''8 e''8 | g''4 g''4 |
    }
  }
  % Taught to me by Sanna Nguyen in the kitchen
  \header { piece = "Farewell to the Cairn" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'4\prall b'8 cis''4 a'8 | fis'8^"cut" d'8 fis'8 g'4 e'8 | a'8\turn g'8 fis'8 g'8 cis''8 b'8 | a'8 cis''8 d''8 cis''8 d''8 cis''8 |
      d''8\prall e''8 fis''8 e''8 d''8 fis''8 | d''4 cis''8 b'8 d''8 cis''8 | a'4 g'8 fis'4 g'8 | d'4. d'4. |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "The Frozen Strand" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      d''4\prall a'8 g'8 c''8 d''8 b'8 a'8 | g'4\turn a'8 g'8 b'8 a'8 g'8 a'8 | g'4 a'8 g'8 a'4 g'8 c''8 | a'8 d''8 c''8 b'8 g'8 a'8 d''8 fis''8 |
      g''4\prall a''8 g''8 d''8 e''8 d''8 c''8 | d''8 a'8 c''8 g'8 a'8 b'8 c''8 b'8 | a'4\prall c''8 b'8 c''4 a'8 c''8 | g'4\prall g'4 g'2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Rain at the Boreen" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8.\turn a'16 g'8 b'8 | d''8.^"cut" c''16 fis''8 g''8 | d''8^"cut" g''16 fis''16 b''8 a''8 | fis''4 g''8 a''8 |
      g''8. fis''16 g''8 e''8 | b'8 c''16 fis''16 e''8 fis''8 | d''8\turn c''8 b'8 c''8 | g'4 g'4 |
    }
  }
  % From a handwritten book of 1879, page 29
  \header { piece = "The Old Cairn" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      a'4 g'8 d'8 fis'4 | a'4 b'4 d''4 | a'4\turn cis''8 b'8 a'4 | cis''2 g'4 |
      a'4.^"cut" cis''8 d''4 | a'4\prall e'8 fis'8 e'4 | a'4 fis'4 b'4 | d''2.\prall |
    }
  }
  % I made this for Fiona Moreau's birthday
  \header { piece = "Midnight at the Boreen" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'4 a'8 b'4 c''8 | d''4 b'8 d''8 c''8 g'8 | b'4 c''8 e''8 b'8 a'8 | d''8\prall g''8 fis''8 e''4 fis''8 |
      b''4 a''8 b''4 a''8 | g''4\prall e''8 d''4 b'8 | a'4\turn c''8 a'8 c''8 fis''8 | g''4.\turn g''4. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Well" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'4\turn e''8 d''8 fis''4 a''8 b''8 | g''4 fis''8 a''8 b''4 g''8 a''8 | b''4 a''8 e''8 g''8 d''8 g''8 b''8 | fis''4 c''8 b'8 g'4 a'8 g'8 |
      b'4 g'8 a'8 g'8 c''8 b'8 c''8 | b'4^"cut" a'8 d''8 a'8 b'8 c''8 d''8 | a'4 g'8 a'8 c''4 b'8 d''8 | g''4\turn g''4 g''2 |
    }
  }
  % Picked up by ear sitting next to Alejandro Achterberg
  \header { piece = "Miss Dvořák" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4 c''8 d''8 g''4 | b''4^"cut" a''4 fis''4 | g''2 a''4 | fis''4\turn e''8 a''8 g''4 |
      d''2 c''4 | d''4. a'8 g'4 | a'2 g'4 | g'2. |
    }
  }
  % Taken down from a 78 of 1946
  \header { piece = "Tomás's Wedding" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      g''8. fis''16 d''8 a'8 | g'8. a'16 g'8 a'8 | d''4 c''8 b'8 | a'8 d''8 g''8 fis''8 |
      d''8 c''16 e''16 g''8 fis''8 | g''8 a''8 g''8 fis''8 | d''8.^"cut" c''16 a'8 b'8 | g'4 g'4 |
    }
  }
  % Folio 11 of the schoolmaster's copybook
  \header { piece = "Miss Müller" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'4\turn c''8 d''8 | g''8 fis''16 b''16 g''8 fis''8 | b''8\prall a''8 fis''8 d''8 | fis''8\prall e''16 d''16 e''8 fis''8 |
      g''4^"cut" b''8 a''8 | b''8.\prall a''16 b''8 a''8 | fis''4 e''8 b'8 | g''4 g''4 |
    }
  }
  % Zoë Rahman showed us this after the dance
  \header { piece = "Rain at the Well" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'8 g'8 fis'8 g'8 fis'8 e'8 | a'8^"cut" g'8 a'8 b'8 cis''8 d''8 | a'8\turn g'8 fis'8 d'8 fis'8 d'8 | e'8 a'8 g'8 a'4 e'8 |
      fis'4\turn e'8 d'8 e'8 d'8 | fis'4 e'8 d'8 e'8 fis'8 | a'4\prall g'8 a'4 cis''8 | d''4. d''4. |
    }
  }
  % Taken down from a 78 of 1936
  \header { piece = "Renée's Wedding" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis'4 e'8 d'8 e'8 d'8 e'8 fis'8 | d'4 e'8 g'8 b'4 a'8 g'8 | fis'4 g'8 a'8 cis''4 fis''8 e''8 | cis''4 fis''8 d''8 e''4 b'8 cis''8 |
      d''4 fis''8 cis''8 a'4 b'8 cis''8 | d''8\turn fis''8 e''8 cis''8 fis''8 e''8 d''8 fis''8 | cis''8 g'8 e'8 g'8 fis'8 g'8 fis'8 g'8 | d''4 d''4 d''2 |
    }
  }
  % My own, written in the winter of 2013
  \header { piece = "Farewell to the Boreen" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4\turn c''4 g'4 | b'4. a'8 g'4 | b'4 a'4 d''4 | fis''4 a''4 g''4 |
      b''2 a''4 | b''4 a''4 b''4 | fis''2 e''4 | g''2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Windy Cairn" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4. d''8 c''4 | b'4\prall a'8 g'8 c''4 | g'4 b'8 a'8 b'4 | d''4 g''4 fis''4 |
      g''4 b''4 a''4 | b''4. g''8 e''4 | fis''4. d''8 e''4 | g''2.\turn |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Noor's Return" }
}
