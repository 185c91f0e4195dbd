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
      fis'4\turn d'8 fis'8 e'4 | fis'4 d'4 e'4 | fis'4.\turn e'8 a'4 | e'4^"cut" d'8 e'8 fis'4 |
      a'4. g'8 a'4 | d''4 cis''4 d''4 | a'4.\prall d''8 a'4 | d'2.\prall |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Well" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      d''8 e''16 d''16 fis''8 e''8 | d''8. fis''16 e''8 fis''8 | d''4 a'8 b'8 | cis''8 g'16 d'16 e'8 g'8 |
      a'4 b'8 cis''8 | fis''4\turn cis''8 fis''8 | e''4 d''8 a'8 | d'4 d'4 |
    }
  }
  % I made this for Selin Halloran's birthday
  \header { piece = "The Narrow Fair" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'8^"cut" d''8 e''8 a''4 b''8 | g''8 fis''8 g''8 fis''4 g''8 | b''8 a''8 fis''8 e''4 d''8 | a'4 d''8 c''4 g'8 |
      b'8 c''8 e''8 b'4 d''8 | g''8 fis''8 e''8 d''8 b'8 c''8 | d''4 g''8 fis''8 d''8 fis''8 | g''4.^"cut" g''4. |
    }
  }
  % Picked up by ear sitting next to Inés Ibáñez
  \header { piece = "Rain at the Fair" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      g''8 d''8 c''8 a'8 b'8 e''8 a''8 g''8 | d''4 c''8 b'8 e''4 fis''8 g''8 | d''8 a'8 g'8 a'8 b'8 d''8 b'8 e''8 | fis''8^"cut" d''8 e''8 c''8 d''8 e''8 c''8 d''8 |
      g''4 a''8 fis''8 g''4 d''8 c''8 | d''8 b'8 a'8 g'8 b'8 a'8 g'8 a'8 | d''8 e''8 b'8 g'8 a'8 b'8 c''8 b'8 | g''4 g''4 g''2 |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Doctor Varga" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8.\prall g'16 c''8 fis''8 | d''8\prall c''16 fis''16 a''8 b''8 | g''8. d''16 a'8 b'8 | d''8\prall c''8 g'8 b'8 |
      g'8 b'16 a'16 b'8 g'8 | b'8\turn d''8 g''8 fis''8 | d''4 e''8 c''8 | g''4\prall g''4 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "João's Wedding" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      g'4.^"cut" a'8 g'4 | b'4. a'8 b'4 | g'4. a'8 b'4 | d''4 e''4 c''4 |
      d''2 e''4 | d''4^"cut" e''4 d''4 | a'2\prall g'4 | g'2.\turn |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Yusuf's Fancy" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      fis'4^"cut" d'8 e'4 d'8 | fis'8 g'8 b'8 a'8 b'8 fis'8 | a'8\turn cis''8 g'8 fis'8 g'8 b'8 | a'8 d''8 e''8 b'4 g'8 |
      fis'4 b'8 e''8 d''8 fis''8 | d''8 cis''8 b'8 cis''4 d''8 | cis''8 fis''8 e''8 d''8 e''8 b'8 | d'4. d'4. |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Farewell to the Cairn" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'4 g'8 b'8 e''8 c''8 g'8 c''8 | b'4 e''8 a''8 b''4 a''8 b''8 | g''8 a''8 g''8 a''8 e''8 a''8 g''8 b''8 | a''4 e''8 d''8 c''4 b'8 c''8 |
      g'8 a'8 d''8 fis''8 g''8 e''8 g''8 a''8 | g''4 a''8 g''8 d''4 b'8 a'8 | d''4 fis''8 a''8 g''8 d''8 c''8 b'8 | g'4\prall g'4 g'2 |
    }
  }
  % Taken down from a 78 of 1932
  \header { piece = "The Windy Strand" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      a'4^"cut" g'8 a'8 g'4 | fis'4 a'4 e'4 | a'4 fis'4 a'4 | e'2 fis'4 |
      a'4 g'8 a'8 g'4 | fis'4 e'4 a'4 | e'4\turn d'4 e'4 | d'2.^"cut" |
    }
  }
  % From a handwritten book of 1833, page 49
  \header { piece = "Captain Underhill" }
}

\score {
  {
    \key g \major \time 4/4
    \repeat volta 2 {
      b'4 a'8 g'8 a'8 b'8 d''8 a'8 | b'4 a'8 g'8 b'8 c''8 e''8 a''8 | b''4 a''8 e''8 fis''8 g''8 fis''8 g''8 | a''8 b''8 g''8 b''8 a''8 g''8 a''8 b''8 |
      g''8^"cut" a''8 e''8 a''8 g''8 a''8 g''8 b''8 | g''4 fis''8 g''8 e''8 g''8 d''8 a'8 | d''4\prall e''8 d''8 e''8 fis''8 g''8 b''8 | g''4 g''4 g''2 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Midnight at the Fair" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      g'4\turn a'8 c''8 | d''8 b'8 e''8 b'8 | d''8 c''8 d''8 e''8 | fis''8\turn c''16 b'16 g'8 c''8 |
      g'4 a'8 g'8 | b'8^"cut" a'8 d''8 c''8 | d''8.\prall c''16 b'8 c''8 | g'4 g'4 |
    }
  }
  % Rafael Kariuki showed us this after the dance
  \header { piece = "The Crooked Boreen" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      d'8 g'8 fis'8 g'4 fis'8 | d'8 g'8 fis'8 g'8 cis''8 d''8 | a'4 b'8 cis''8 fis''8 d''8 | a'8 g'8 fis'8 g'8 e'8 fis'8 |
      d'8 e'8 fis'8 d'8 g'8 b'8 | a'8 b'8 a'8 e'8 d'8 e'8 | a'8 b'8 e''8 fis''8 d''8 e''8 | d''4. d''4. |
    }
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Morning at the Cairn" }
}

\score {
  {
    \key d \major \time 4/4
    \repeat volta 2 {
      fis'4\turn g'8 b'8 g'4 fis'8 a'8 | fis'8 b'8 cis''8 g'8 fis'8 e'8 d'8 g'8 | fis'4 e'8 d'8 e'8 a'8 b'8 cis''8 | e''8 b'8 g'8 a'8 e'8 fis'8 e'8 fis'8 |
      a'4\prall b'8 cis''8 e''4 b'8 cis''8 | a'4 g'8 a'8 b'4 d''8 e''8 | cis''4^"cut" b'8 e''8 fis''8 cis''8 b'8 cis''8 | d''4\prall d''4 d''2 |
    }
  }
  % My own, written in the winter of 2020
  \header { piece = "Farewell to the Strand" }
}

\score {
  {
    \key d \major \time 3/4
    \repeat volta 2 {
      d'4. e'8 fis'4 | d'2 fis'4 | d'2 g'4 | cis''4. d''8 e''4 |
      d''4\prall e''8 b'8 cis''4 | d''4. b'8 a'4 | e'2\turn fis'4 | d'2. |
    }
  }
  % Folio 40 of the schoolmaster's copybook
  \header { piece = "Inés's Wedding" }
}

\score {
  {
    \key g \major \time 2/4
    \repeat volta 2 {
      b'8. a'16 b'8 e''8 | g''8\prall a''8 e''8 fis''8 | d''8^"cut" e''8 d''8 c''8 | d''8. a'16 g'8 c''8 |
      b'4^"cut" a'8 c''8 | d''8 e''8 g''8 e''8 | a''8 b''16 fis''16 e''8 fis''8 | g''4 g''4 |
    }
  }
  % Taught to me by Kenji Delacroix in the kitchen
  \header { piece = "Doctor Brennan" }
}

\score {
  {
    \key d \major \time 6/8
    \repeat volta 2 {
      d''4 a'8 d''8 fis''8 e''8 | d''4\turn fis''8 e''4 fis''8 | d''8 cis''8 b'8 e''4 d''8 | e''8\prall d''8 cis''8 g'8 b'8 d''8 |
      fis''8 e''8 d''8 e''8 fis''8 e''8 | d''4 e''8 fis''8 e''8 fis''8 | e''8\prall fis''8 cis''8 d''4 b'8 | d'4.^"cut" d'4. |
    }
  }
  % Transcribed from track 6 of a reissue
  \header { piece = "The Old Well" }
}

\score {
  {
    \key d \major \time 2/4
    \repeat volta 2 {
      fis'8 e'16 a'16 cis''8 g'8 | d'4 e'8 d'8 | fis'8. b'16 cis''8 d''8 | a'4 g'8 a'8 |
      fis'8. d'16 fis'8 g'8 | a'4 fis'8 e'8 | a'8 g'16 b'16 a'8 g'8 | d''4^"cut" d''4 |
    }
  }
  % My own, written in the winter of 2018
  \header { piece = "Captain Schäfer" }
}

\score {
  {
    \key g \major \time 6/8
    \repeat volta 2 {
      b'8 a'8 g'8 a'8 g'8 a'8 | d''4 a'8 b'4 a'8 | g'8 c''8 b'8 a'4 g'8 | a'4 b'8 c''4 e''8 |
      b'4 a'8 g'4 c''8 | d''8\turn fis''8 g''8 a''8 b''8 fis''8 | d''4 fis''8 e''4 b'8 | g''4. g''4. |
    }
  }
  % Taken down from a 78 of 1943
  \header { piece = "Lanterns at the Well" }
}

\score {
  {
    \key g \major \time 3/4
    \repeat volta 2 {
      g''4^"cut" d''4 e''4 | d''4 g''8 e''8 d''4 | b'2^"cut" g'4 | a'4. b'8 e''4 |
      d''4 c''8 d''8 g''4 | b''4 a''8 g''8 fis''4 | a''4\turn b''8 a''8 fis''4 | g''2. |
    }
  }
  % Renée Delacroix showed us this after the dance
  \header { piece = "Farewell to the Well No. 2" }
}
