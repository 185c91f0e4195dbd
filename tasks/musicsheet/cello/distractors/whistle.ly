\version "2.24.3"

\header {
  title = "Ceardlann: Whistle Weekend"
}

\layout {
  indent = 0
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4\prall g'4 a'4 | g'4.^"cut" b'8 g'4 | b'4. c''8 a'4 | d''4 b'8 a'8 d''4 |
      g''4 e''8 d''8 c''4 | b'4 a'4 b'4 | a'4\prall c''8 fis''8 g''4 | g''2. |
    }
  }
  % Taught to me by Leila Moreau in the kitchen
  \header { piece = "Lanterns at the Strand" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      d''8.^"cut" g''16 d''8 e''8 | g''8. d''16 e''8 a''8 | g''8 d''8 e''8 c''8 | fis''8 e''16 d''16 e''8 g''8 |
      d''8. c''16 b'8 c''8 | d''4 a'8 g'8 | a'4 g'8 c''8 | g''4 g''4 |
    }
  }
  % Folio 4 of the schoolmaster's copybook
  \header { piece = "Farewell to the Cairn" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'4 a'8 g'4 b'8 | g'8 b'8 c''8 fis''8 e''8 d''8 | b'4\turn c''8 fis''4 c''8 | a'8 d''8 e''8 b'8 d''8 c''8 |
      b'4 g'8 a'8 b'8 e''8 | d''8 b'8 a'8 d''4 c''8 | d''8 fis''8 e''8 d''4 g''8 | g''4. g''4. |
    }
  }
  % My own, written in the winter of 2012
  \header { piece = "Kavya's Wedding" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      a'4 cis''8 fis''8 e''8 b'8 e''8 d''8 | fis''8 d''8 fis''8 d''8 e''8 fis''8 d''8 e''8 | fis''4 e''8 cis''8 e''4 fis''8 e''8 | cis''4 d''8 cis''8 a'4 d''8 cis''8 |
      a'4 d''8 cis''8 a'4 fis'8 e'8 | d'8 fis'8 g'8 d'8 e'8 d'8 e'8 g'8 | a'4\turn b'8 fis'8 b'4 a'8 g'8 | d'4^"cut" d'4 d'2 |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Narrow Well" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'4^"cut" b'8 fis'4 e'8 | fis'4\prall e'8 g'8 d'8 fis'8 | a'4 fis'8 a'8 b'8 a'8 | e'4 g'8 fis'4 e'8 |
      fis'4 d'8 fis'8 e'8 d'8 | fis'8 a'8 d''8 e''4 fis''8 | e''8\prall b'8 a'8 g'4 fis'8 | d'4. d'4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Miss García" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      d''8. fis''16 e''8 fis''8 | d''8\turn fis''8 cis''8 fis''8 | d''8.\turn a'16 g'8 a'8 | e'8. d'16 fis'8 a'8 |
      fis'8.\turn g'16 fis'8 g'8 | a'8 g'16 d'16 e'8 a'8 | cis''8\prall d''8 cis''8 a'8 | d'4\prall d'4 |
    }
  }
  % Picked up by ear sitting next to Björn Çelik
  \header { piece = "Captain Iyer" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4\turn a'8 g'8 b'4 | d''2 fis''4 | b''2^"cut" a''4 | fis''4.\prall e''8 g''4 |
      d''4 e''8 b'8 g'4 | b'4\turn e''8 d''8 b'4 | a'4 d''8 e''8 b'4 | g''2. |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Farewell to the Strand" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      d''4 cis''8 b'8 e''8 fis''8 e''8 fis''8 | d''4\turn fis''8 cis''8 fis''4 e''8 d''8 | a'8 g'8 a'8 d''8 e''8 cis''8 d''8 cis''8 | e''4 fis''8 d''8 b'4 d''8 e''8 |
      fis''4 e''8 b'8 fis'8 e'8 g'8 cis''8 | d''8^"cut" cis''8 b'8 e''8 fis''8 e''8 d''8 cis''8 | a'8\prall cis''8 g'8 fis'8 a'8 e'8 d'8 g'8 | d'4 d'4 d'2 |
    }
  }
  % I made this for Theo Thorne's birthday
  \header { piece = "Renée's Return" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'4 b'8 d''8 b'8 cis''8 | fis''8 cis''8 d''8 fis''4 d''8 | fis''8^"cut" e''8 d''8 e''4 fis''8 | e''4 fis''8 cis''8 d''8 cis''8 |
      d''4 fis''8 e''8 d''8 fis''8 | d''8\prall a'8 g'8 a'4 fis'8 | e'8 fis'8 e'8 fis'4 g'8 | d''4. d''4. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Morning at the Strand" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      a'8\prall fis'8 e'8 d'8 g'8 d'8 e'8 fis'8 | d'8 g'8 b'8 e''8 fis''8 e''8 b'8 cis''8 | d''4 b'8 a'8 fis'8 g'8 a'8 b'8 | a'4\turn g'8 b'8 g'4 b'8 d''8 |
      fis''4 cis''8 a'8 b'4 a'8 fis'8 | d'4 e'8 d'8 e'4 fis'8 d'8 | e'8 fis'8 b'8 cis''8 d''8 b'8 d''8 cis''8 | d''4 d''4 d''2 |
    }
  }
  % Taken down from a 78 of 1941
  \header { piece = "The Windy Boreen" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      g'2 a'4 | d''4 c''4 d''4 | g''4 a''8 b''8 g''4 | fis''4.\prall c''8 d''4 |
      b'4. a'8 g'4 | b'4 c''4 b'4 | d''2 e''4 | g''2. |
    }
  }
  % From a handwritten book of 1829, page 51
  \header { piece = "Farewell to the Cairn No. 2" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      d''8 b'8 a'8 b'8 | g'4 b'8 a'8 | b'4 c''8 b'8 | a'8 g'8 b'8 e''8 |
      b'4\prall a'8 b'8 | d''8 g''8 a''8 g''8 | fis''4 e''8 c''8 | g'4 g'4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Old Fair" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      g''8 b''8 a''8 fis''8 g''8 b''8 g''8 fis''8 | g''8\turn b''8 a''8 e''8 d''8 g''8 d''8 fis''8 | b''4 a''8 g''8 e''4 g''8 fis''8 | a''4 b''8 fis''8 g''8 fis''8 e''8 d''8 |
      b'4 c''8 d''8 a'4 d''8 e''8 | b'4^"cut" e''8 g''8 d''8 a'8 c''8 d''8 | a'4\turn b'8 a'8 g'4 b'8 c''8 | g''4\prall g''4 g''2 |
    }
  }
  % Transcribed from track 14 of a reissue
  \header { piece = "Wen's Return" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      d''4 a'4 fis'4 | d'2 g'4 | d'4 g'8 fis'8 b'4 | cis''4 fis''4 e''4 |
      d''4.\turn cis''8 fis''4 | d''4.\turn e''8 d''4 | e''2\turn fis''4 | d''2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Midnight at the Well" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      d''4^"cut" c''8 b'8 | d''8. g''16 e''8 g''8 | d''8\turn c''8 e''8 c''8 | d''8\prall fis''8 g''8 b''8 |
      g''4 b''8 a''8 | b''4 fis''8 c''8 | a'8. g'16 b'8 c''8 | g'4\prall g'4 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Captain Müller" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'4 g'8 cis''8 g'8 b'8 | fis'4 a'8 g'4 fis'8 | d'8 e'8 d'8 fis'8 g'8 fis'8 | a'4^"cut" cis''8 d''8 e''8 fis''8 |
      d''8 b'8 cis''8 g'4 a'8 | fis'8\prall e'8 g'8 a'4 b'8 | e''4 fis''8 cis''8 d''8 e''8 | d''4. d''4. |
    }
  }
  % Giulia Mbeki showed us this after the dance
  \header { piece = "Doctor Rossi" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      g''4 e''8 fis''8 | d''8. g''16 b''8 a''8 | g''8 e''8 c''8 b'8 | a'8. b'16 g'8 a'8 |
      b'8 g'8 a'8 g'8 | b'8.\prall g'16 c''8 a'8 | d''8. a'16 b'8 e''8 | g''4 g''4 |
    }
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "Sanna's Favourite" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      g''4 a''8 g''8 fis''4 | d''4. c''8 a'4 | b'2 d''4 | a'4. b'8 a'4 |
      g'4. b'8 d''4 | b'4.\prall e''8 g''4 | a''2 g''4 | g''2. |
    }
  }
  % I made this for Farah Laine's birthday
  \header { piece = "Farewell to the Fair" }
}
