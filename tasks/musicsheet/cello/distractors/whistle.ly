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
      g'4 a'8 d''8 c''4 | g'2 a'4 | d''2^"cut" c''4 | a'4\turn b'2 |
      g'4 a'8 d''8 c''4 | e''4\prall b'4 c''4 | d''4. fis''8 a''4 | g''2. |
    }
  }
  % Taught to me by Leila Moreau in the kitchen
  \header { piece = "Down to the Fair" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis'8 e'16 d'16 e'8 a'8 | g'8\prall fis'16 g'16 cis''8 d''8 | fis''4 cis''8 d''8 | e''8 d''8 cis''4 |
      fis'8^"cut" e'16 d'16 e'8 a'8 | b'4 cis''8 b'8 | cis''8. fis''16 e''8 d''8 | d''4 d''4 |
    }
  }
  % Folio 7 of the schoolmaster's copybook
  \header { piece = "The Ferryman's Daughter" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'4 d''8 e''8 g''8 b''8 | g''8 a''8 fis''8 e''4 fis''8 | g''8\prall a''8 g''8 a''4 fis''8 | a''4 e''8 c''4. |
      b'4 d''8 e''8 g''8 b''8 | g''8 e''8 d''8 e''4 a''8 | fis''4 e''8 c''8 d''8 c''8 | g'4.\prall g'4. |
    }
    \repeat volta 2 {
      b'8 c''8 b'8 e''8 c''8 e''8 | g''4 d''8 b'4 d''8 | g''8 a''8 fis''8 c''4 e''8 | d''4 b'8 e''4. |
      b'8 c''8 b'8 e''8 c''8 e''8 | g''4 e''8 fis''8 a''8 e''8 | d''8 c''8 e''8 d''4 e''8 | g''4. g''4. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Fair" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'8 c''8 e''8 fis''8 b''8 a''8 b''8 a''8 | e''8 fis''8 b''8 a''8 fis''8 g''8 a''8 b''8 | g''4\turn d''8 e''8 g''8 fis''8 g''8 b''8 | a''4 b''8 a''8 b''2 |
      b'8 c''8 e''8 fis''8 b''8 a''8 b''8 a''8 | g''8 fis''8 e''8 b'8 e''8 g''8 fis''8 d''8 | fis''8 e''8 d''8 e''8 fis''8 c''8 g'8 a'8 | g'4\turn g'4 g'2 |
    }
  }
  % Taken down from a 78 of 1936
  \header { piece = "Mend the Ladder" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      a'2 g'4 | b'2 d''4 | a'4\prall b'8 a'8 b'4 | cis''4 a'2 |
      a'2 g'4 | b'4. d''8 cis''4 | a'2 b'4 | d''2. |
    }
  }
  % Picked up by ear sitting next to Chidi Chaudhry
  \header { piece = "Lanterns at the Strand" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis'4\turn e'8 fis'8 g'8 d'8 e'8 fis'8 | d'4 fis'8 a'8 b'8 cis''8 fis''8 e''8 | fis''4 e''8 fis''8 d''4 b'8 cis''8 | e''4^"cut" cis''8 fis''8 e''2 |
      fis'4 e'8 fis'8 g'8 d'8 e'8 fis'8 | b'4 d''8 b'8 d''4 b'8 a'8 | cis''4^"cut" b'8 cis''8 e''8 fis''8 e''8 cis''8 | d''4 d''4 d''2 |
    }
    \repeat volta 2 {
      a'4 cis''8 e''8 cis''8 b'8 cis''8 g'8 | b'4 g'8 fis'8 a'8 g'8 cis''8 b'8 | a'4 g'8 b'8 a'4 cis''8 d''8 | a'4^"cut" cis''8 d''8 e''2 |
      a'4 cis''8 e''8 cis''8 b'8 cis''8 g'8 | b'4 cis''8 b'8 a'8 g'8 cis''8 d''8 | e''4^"cut" fis''8 d''8 b'8 cis''8 e''8 d''8 | d''4 d''4 d''2 |
    }
  }
  % I made this for Hana Novak's birthday
  \header { piece = "Who Let the Goat In?" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      g'8 a'8 b'8 c''8 d''8 e''8 | g''8 e''8 a''8 g''4 a''8 | g''4^"cut" e''8 d''4 fis''8 | a''4 b''8 a''4. |
      g'8 a'8 b'8 c''8 d''8 e''8 | c''4 b'8 a'8 b'8 a'8 | d''8 c''8 d''8 b'4 d''8 | g''4. g''4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Miss Kovács" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8. a'16 b'8 d''8 | e''8 g''16 fis''16 e''8 d''8 | g''8 fis''16 b''16 a''8 b''8 | fis''8 a''8 b''4 |
      b'8. a'16 b'8 d''8 | e''8. fis''16 d''8 fis''8 | d''8\turn g''16 e''16 fis''8 e''8 | g''4 g''4 |
    }
  }
  % Transcribed from track 12 of a reissue
  \header { piece = "Three Magpies" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      d''8\prall a'8 e'8 fis'8 | g'8\prall d'16 e'16 a'8 d''8 | fis''4\turn e''8 d''8 | cis''8 a'8 b'4 |
      d''8 a'8 e'8 fis'8 | d'8 g'16 fis'16 g'8 fis'8 | e'8 d'16 e'16 fis'8 e'8 | d'4 d'4 |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Nadia's Favourite" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      fis'2 b'4 | d''4 fis''4 e''4 | d''4.\turn cis''8 b'4 | cis''4 e''2 |
      fis'2 b'4 | d''2 b'4 | cis''4. d''8 fis''4 | d''2. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "The Old Fair" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'8 c''8 d''8 b'8 a'8 d''8 c''8 g'8 | c''8 e''8 c''8 fis''8 e''8 b'8 a'8 c''8 | d''8 c''8 b'8 c''8 d''8 fis''8 g''8 a''8 | fis''4 g''8 b''8 a''2 |
      b'8 c''8 d''8 b'8 a'8 d''8 c''8 g'8 | c''4 a'8 g'8 a'8 g'8 a'8 g'8 | a'4 b'8 d''8 e''8 d''8 e''8 g''8 | g''4 g''4 g''2 |
    }
    \repeat volta 2 {
      d''4\turn e''8 b'8 c''4 b'8 d''8 | e''4 g''8 fis''8 e''4 d''8 fis''8 | g''4 fis''8 e''8 d''8 c''8 b'8 c''8 | d''4 e''8 d''8 c''2 |
      d''4 e''8 b'8 c''4 b'8 d''8 | c''4 d''8 c''8 b'4 c''8 d''8 | fis''4^"cut" e''8 g''8 fis''4 a''8 e''8 | g''4 g''4 g''2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Candlemas Morning" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'8 g'8 a'8 d''4 e''8 | d''4 a'8 g'4 cis''8 | d''4 fis''8 e''4 fis''8 | e''4\turn d''8 a'4. |
      fis'8 g'8 a'8 d''4 e''8 | b'4 d''8 a'4 b'8 | e''4 d''8 cis''8 a'8 g'8 | d'4. d'4. |
    }
  }
  % From a handwritten book of 1863, page 90
  \header { piece = "Rain at the Boreen" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'4 g'8 b'8 c''8 d''8 c''8 d''8 | c''4 d''8 e''8 fis''4 g''8 e''8 | g''4 fis''8 a''8 g''4 fis''8 g''8 | fis''4 b''8 a''8 e''2 |
      b'4 g'8 b'8 c''8 d''8 c''8 d''8 | e''4 b'8 e''8 d''8 c''8 d''8 c''8 | d''4\prall e''8 fis''8 g''4 a''8 b''8 | g''4 g''4 g''2 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Niamh's Favourite" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      d''8. b'16 a'8 g'8 | c''8 d''16 c''16 d''8 fis''8 | g''8 fis''16 e''16 fis''8 e''8 | a''8 b''8 g''4 |
      d''8. b'16 a'8 g'8 | c''8 d''8 fis''8 b''8 | fis''8 d''16 fis''16 e''8 fis''8 | g''4 g''4 |
    }
    \repeat volta 2 {
      b''8 g''16 a''16 g''8 d''8 | c''8.\turn d''16 c''8 d''8 | b'4\prall d''8 e''8 | fis''8 g''8 b''4 |
      b''8 g''16 a''16 g''8 d''8 | g''8. a''16 g''8 fis''8 | d''4 c''8 b'8 | g'4^"cut" g'4 |
    }
  }
  % My own, written in the winter of 2015
  \header { piece = "The Widow's Daughter" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      a'4 b'8 a'8 e'8 fis'8 | b'4 a'8 fis'4 g'8 | fis'8\prall a'8 e'8 g'4 fis'8 | e'4 a'8 b'4. |
      a'4 b'8 a'8 e'8 fis'8 | d'4 e'8 a'8 e'8 fis'8 | e'4 g'8 fis'8 d'8 g'8 | d'4.\prall d'4. |
    }
  }
  % Theo Papadakis showed us this after the dance
  \header { piece = "Forty Miles" }
}
