\version "2.24.1"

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
      d''4.\turn c''8 e''4 | c''4 a'4 g'4 | b'2 c''4 | d''4 c''2 |
      d''4. c''8 e''4 | c''4.^"cut" g'8 a'4 | d''2 b'4 | g'2. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Tinker's Purse" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis'4 d'8 fis'8 | b'8. cis''16 g'8 b'8 | d''8 fis''16 d''16 e''8 cis''8 | e''8 fis''8 e''4 |
      fis'4 d'8 fis'8 | g'8 fis'8 g'8 e'8 | a'4 b'8 cis''8 | d''4^"cut" d''4 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Midnight at the Fair" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      g''4 a''8 g''8 fis''8 d''8 | e''4 b'8 d''4 e''8 | g''8 e''8 d''8 c''4 d''8 | fis''4 b''8 a''4. |
      g''4 a''8 g''8 fis''8 d''8 | e''4\turn d''8 b'8 e''8 fis''8 | a''4\turn g''8 a''8 g''8 e''8 | g''4. g''4. |
    }
  }
  % Picked up by ear sitting next to Imogen Papadakis
  \header { piece = "Home from the Strand" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis'8 d'8 e'8 d'8 e'8 fis'8 a'8 b'8 | d''8 cis''8 e''8 d''8 e''8 d''8 e''8 d''8 | fis''4 e''8 cis''8 a'8 e'8 g'8 a'8 | e'4 g'8 a'8 cis''2 |
      fis'8 d'8 e'8 d'8 e'8 fis'8 a'8 b'8 | g'4\prall a'8 e'8 fis'8 e'8 d'8 fis'8 | a'4 g'8 e'8 a'4 b'8 d''8 | d''4 d''4 d''2 |
    }
    \repeat volta 2 {
      fis'4\prall b'8 a'8 d''4 fis''8 e''8 | b'8 fis'8 a'8 fis'8 b'8 a'8 d''8 e''8 | d''4 e''8 b'8 a'8 d''8 cis''8 b'8 | cis''4 d''8 cis''8 e''2 |
      fis'4 b'8 a'8 d''4 fis''8 e''8 | d''8 e''8 d''8 cis''8 e''8 fis''8 e''8 d''8 | e''8 fis''8 cis''8 g'8 a'8 cis''8 g'8 a'8 | d''4 d''4 d''2 |
    }
  }
  % Transcribed from track 6 of a reissue
  \header { piece = "Miss Xu" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      b'4 c''4 a'4 | c''4. b'8 c''4 | d''4. e''8 g''4 | fis''4\prall e''2 |
      b'4 c''4 a'4 | g'4 b'4 a'4 | d''4.^"cut" e''8 d''4 | g''2. |
    }
    \repeat volta 2 {
      d''4. b'8 c''4 | e''2 b'4 | d''4 c''4 b'4 | d''4\turn g''2 |
      d''4. b'8 c''4 | e''4 d''8 fis''8 e''4 | fis''4 e''4 d''4 | g''2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Forty Candles" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      d''4\prall g''8 e''8 d''8 a'8 | g'8\turn a'8 b'8 c''4 d''8 | b'4 c''8 e''8 d''8 g''8 | a''4\turn g''8 a''4. |
      d''4\turn g''8 e''8 d''8 a'8 | g'4 a'8 g'8 a'8 g'8 | a'8 g'8 b'8 e''8 d''8 c''8 | g'4. g'4. |
    }
    \repeat volta 2 {
      d''4\turn g''8 fis''4 a''8 | g''4 d''8 e''4 fis''8 | d''4 b'8 c''8 e''8 fis''8 | d''4 fis''8 g''4. |
      d''4 g''8 fis''4 a''8 | g''8\prall d''8 e''8 d''8 b'8 c''8 | d''4 b'8 c''8 e''8 c''8 | g'4. g'4. |
    }
  }
  % Jin Kariuki showed us this after the dance
  \header { piece = "Farewell to the Strand" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b''8 a''8 g''8 e''8 fis''8 e''8 g''8 fis''8 | c''4 e''8 c''8 e''8 d''8 fis''8 e''8 | g''4 fis''8 e''8 fis''8 d''8 b'8 a'8 | d''4\turn c''8 d''8 c''2 |
      b''8 a''8 g''8 e''8 fis''8 e''8 g''8 fis''8 | e''8 fis''8 a''8 b''8 a''8 fis''8 e''8 fis''8 | d''8 b'8 c''8 b'8 g'8 c''8 d''8 e''8 | g''4\prall g''4 g''2 |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Pass the Kettle" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b''8. a''16 g''8 fis''8 | g''8 a''8 fis''8 d''8 | b'8 d''8 e''8 fis''8 | d''8 fis''8 g''4 |
      b''8. a''16 g''8 fis''8 | e''8\turn b'16 d''16 c''8 d''8 | fis''8. d''16 e''8 d''8 | g''4 g''4 |
    }
  }
  % My own, written in the winter of 2020
  \header { piece = "The Windy Well" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis'4 e'8 g'8 a'4 b'8 cis''8 | b'4 d''8 fis''8 e''4 d''8 e''8 | d''4 cis''8 a'8 b'4 cis''8 b'8 | a'4 b'8 cis''8 fis''2 |
      fis'4 e'8 g'8 a'4 b'8 cis''8 | b'4 cis''8 e''8 cis''8 d''8 fis''8 d''8 | cis''8 d''8 e''8 fis''8 e''8 fis''8 e''8 b'8 | d''4 d''4 d''2 |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Rafael's Favourite" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'8 e'8 g'8 b'8 cis''8 d''8 | b'4 cis''8 b'8 a'8 d''8 | fis''4 e''8 b'4 fis'8 | e'4 fis'8 d'4. |
      fis'8 e'8 g'8 b'8 cis''8 d''8 | b'4 g'8 fis'8 e'8 fis'8 | e'4 fis'8 a'4 g'8 | d'4. d'4. |
    }
    \repeat volta 2 {
      fis''8 d''8 e''8 fis''4 d''8 | b'8 a'8 cis''8 b'4 e''8 | fis''8 e''8 cis''8 d''4 e''8 | cis''4 b'8 a'4. |
      fis''8 d''8 e''8 fis''4 d''8 | b'4 fis'8 g'4 a'8 | cis''4 b'8 a'4 cis''8 | d''4. d''4. |
    }
  }
  % From a handwritten book of 1814, page 32
  \header { piece = "Who Let the Hens In?" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b''8.^"cut" a''16 b''8 a''8 | g''8.\turn e''16 fis''8 a''8 | b''8 a''16 b''16 a''8 fis''8 | d''8 c''8 e''4 |
      b''8. a''16 b''8 a''8 | g''4 b''8 a''8 | fis''8 e''8 d''8 b'8 | g'4 g'4 |
    }
    \repeat volta 2 {
      b''8 a''8 g''8 a''8 | g''8 a''8 g''8 e''8 | d''8.\prall e''16 c''8 fis''8 | d''8 e''8 fis''4 |
      b''8 a''8 g''8 a''8 | g''4 e''8 b'8 | d''4 c''8 b'8 | g'4 g'4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Candlemas Night" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      fis''2 d''4 | b'4 a'4 b'4 | a'2^"cut" cis''4 | e''4\turn d''2 |
      fis''2 d''4 | b'4 d''8 cis''8 d''4 | e''4 d''4 e''4 | d''2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Harvest Morning" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      d''4 b'8 d''8 fis''4 | d''4^"cut" b'4 cis''4 | fis''4 d''8 e''8 d''4 | e''4 fis''2 |
      d''4 b'8 d''8 fis''4 | d''4 a'8 b'8 e''4 | cis''4\prall g'4 a'4 | d''2. |
    }
  }
  % Folio 43 of the schoolmaster's copybook
  \header { piece = "The Old Fair" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      d'8. g'16 a'8 g'8 | b'8 cis''16 d''16 e''8 b'8 | a'8 g'16 fis'16 g'8 fis'8 | e'8 d'8 g'4 |
      d'8. g'16 a'8 g'8 | b'4 a'8 g'8 | a'8. e'16 fis'8 e'8 | d'4 d'4 |
    }
  }
  % I made this for Fiona Farrow's birthday
  \header { piece = "The Ferryman's Lament" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      d''4 a'8 b'8 g'8 a'8 | c''4 a'8 b'8 a'8 g'8 | b'8 e''8 a''8 b''4 fis''8 | a''4 b''8 g''4. |
      d''4 a'8 b'8 g'8 a'8 | g'8\turn a'8 c''8 d''8 b'8 c''8 | fis''4 g''8 fis''8 c''8 e''8 | g''4. g''4. |
    }
  }
  % Taught to me by Selin Xu in the kitchen
  \header { piece = "Who Let the Hens In? No. 2" }
}
