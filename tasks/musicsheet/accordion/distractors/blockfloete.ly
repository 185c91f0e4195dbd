\version "2.22.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Hassan García"
}

\score {
  {
    \key c \major \time 2/4
    \repeat volta 2 {
      c'8 d'16 e'16 d'8 e'8 | f'8 e'8 f'8 g'8 | e'8 a'16 d''16 e''8 d''8 | b'8 a'8 f'4 |
      c'8 d'16 e'16 d'8 e'8 | a'8. b'16 a'8 c''8 | b'4 e''8 b'8 | c''4 c''4 |
    }
  }
  % From a handwritten book of 1802, page 86
  \header { piece = "Three Candles" }
}

\score {
  {
    \key c \major \time 4/4
    e'4 c'8 d'8 c'8 e'8 f'8 d'8 | f'4 d'8 f'8 e'4 f'8 e'8 | c'4 d'8 e'8 a'8 g'8 a'8 g'8 | b'4\prall a'8 g'8 d'2 |
    e'4 c'8 d'8 c'8 e'8 f'8 d'8 | f'4 e'8 c'8 d'4 c'8 e'8 | g'4\mordent f'8 g'8 a'4 b'8 d''8 | c''4 c''4 c''2 |
    g'4 f'8 a'8 f'4 g'8 c''8 | a'4 b'8 a'8 b'4 c''8 d''8 | e''4 d''8 b'8 d''8 e''8 b'8 d''8 | b'4 d''8 e''8 d''2 |
    g'4\mordent f'8 a'8 f'4 g'8 c''8 | a'4-. g'8 b'8 c''8 d''8 c''8 d''8 | b'4 c''8 b'8 g'8 f'8 g'8 f'8 | c'4 c'4 c'2 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Hide the Bonnet" }
}

\score {
  {
    \key f \major \time 6/8
    a'8 g'8 a'8 c''8 bes'8 g'8 | f'4\prall g'8 f'8 bes'8 g'8 | f'8 g'8 f'8 g'4 a'8 | g'4 a'8 g'4. |
    a'8 g'8 a'8 c''8 bes'8 g'8 | f'8-. a'8 g'8 bes'8 a'8 g'8 | c''8 d''8 bes'8 g'8 a'8 g'8 | f'4. f'4. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key d \minor \time 3/4
    f'4. g'8 a'4 | bes'4 d''8 bes'8 c''4 | d''4\prall f''4 d''4 | c''4 d''2 |
    f'4. g'8 a'4 | g'4. c''8 d''4 | e''4 c''4 bes'4 | d''2. |
  }
  % Taken down from a 78 of 1941
  \header { piece = "Doctor Whitlock" }
}

\score {
  {
    \key c \major \time 6/8
    e'4 d'8 c'4 e'8 | a'8 f'8 g'8 a'8 d''8 e''8 | c''4 d''8 c''8 a'8 f'8 | g'4 a'8 b'4. |
    e'4\mordent d'8 c'4 e'8 | f'4 d'8 c'4 d'8 | g'4\prall e'8 a'4 e'8 | c'4.\mordent c'4. |
    e'8 f'8 e'8 g'8 f'8 e'8 | f'8 e'8 a'8 g'4 c''8 | g'4 c''8 e''4 d''8 | b'4\mordent c''8 g'4. |
    e'8 f'8 e'8 g'8 f'8 e'8 | f'4 g'8 f'8 g'8 c''8 | d''8\mordent e''8 d''8 c''4 b'8 | c''4. c''4. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Theo's Favourite" }
}

\score {
  {
    \key c \major \time 2/4
    \repeat volta 2 {
      g'4 e'8 c'8 | f'8 d'8 g'8 f'8 | c'8 f'8 g'8 a'8 | g'8 a'8 c''4 |
      g'4 e'8 c'8 | f'4 d'8 e'8 | d'8 g'8 f'8 e'8 | c'4 c'4 |
    }
    \repeat volta 2 {
      e'4 f'8 e'8 | f'8\mordent e'16 g'16 e'8 f'8 | e'4 a'8 g'8 | b'8 d''8 e''4 |
      e'4 f'8 e'8 | f'4 a'8 g'8 | b'8. a'16 g'8 f'8 | c'4 c'4 |
    }
  }
  % Taught to me by Leila Petrov in the kitchen
  \header { piece = "Lanterns at the Vineyard" }
}

\score {
  {
    \key d \minor \time 3/4
    \repeat volta 2 {
      f''4-. e''4 d''4 | bes'4. a'8 bes'4 | f'2 a'4 | e'4 g'2 |
      f''4\mordent e''4 d''4 | bes'2 c''4 | e''2 d''4 | d''2. |
    }
    \repeat volta 2 {
      f''2 c''4 | bes'2 d''4 | f''4 c''4 d''4 | c''4 g'2 |
      f''2 c''4 | bes'4. a'8 bes'4 | a'4 d''8 c''8 bes'4 | d''2. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Round the Abbey" }
}

\score {
  {
    \key f \major \time 4/4
    a''4 e''8 d''8 c''4 f''8 g''8 | f''8 e''8 a''8 e''8 g''8 d''8 c''8 a'8 | c''4-. a'8 g'8 a'8 f'8 g'8 a'8 | g'4 a'8 c''8 a'2 |
    a''4 e''8 d''8 c''4 f''8 g''8 | d''8 bes'8 a'8 c''8 bes'8 c''8 d''8 bes'8 | c''4 d''8 c''8 bes'8 a'8 c''8 g'8 | f'4 f'4 f'2 |
  }
  % Transcribed from track 12 of a reissue
  \header { piece = "The Old Abbey" }
}

\score {
  {
    \key f \major \time 2/4
    a''8. g''16 f''8 e''8 | f''8 g''16 f''16 a''8 f''8 | a''8 f''8 c''8 g'8 | c''8 d''8 e''4 |
    a''8. g''16 f''8 e''8 | d''8 c''16 e''16 c''8 g'8 | c''4 e''8 d''8 | f''4 f''4 |
    c''4 d''8 g''8 | f''8 a''16 f''16 d''8 a'8 | c''8-. bes'16 d''16 c''8 e''8 | g''8\mordent e''8 c''4 |
    c''4 d''8 g''8 | f''8 e''16 d''16 bes'8 d''8 | e''8\prall f''16 e''16 d''8 f''8 | f''4 f''4 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "The Ferryman's Lament" }
}

\score {
  {
    \key c \major \time 6/8
    \repeat volta 2 {
      e'8 f'8 d'8 c'4 d'8 | c'4-. d'8 e'4 c'8 | e'8 c'8 d'8 e'4 d'8 | g'4 f'8 b'4. |
      e'8 f'8 d'8 c'4 d'8 | c'8 d'8 e'8 d'8 e'8 c'8 | d'8 f'8 g'8 f'8 c'8 f'8 | c'4.\mordent c'4. |
    }
    \repeat volta 2 {
      e''8 c''8 e''8 d''4 e''8 | c''8 b'8 d''8 e''4 b'8 | e''4 c''8 a'4 b'8 | d''4 e''8 b'4. |
      e''8 c''8 e''8 d''4 e''8 | c''4 g'8 a'4 g'8 | b'8\mordent a'8 f'8 e'8 g'8 f'8 | c'4. c'4. |
    }
  }
  % My own, written in the winter of 2012
  \header { piece = "Candlemas Morning" }
}

\score {
  {
    \key c \major \time 4/4
    \repeat volta 2 {
      g'4 e'8 c'8 f'4 g'8 a'8 | f'4\prall d'8 e'8 d'4 c'8 f'8 | c'4 d'8 e'8 f'4 d'8 c'8 | d'4 g'8 f'8 e'2 |
      g'4 e'8 c'8 f'4 g'8 a'8 | c''4 d''8 c''8 b'4 c''8 d''8 | b'8\prall a'8 e'8 f'8 d'8 c'8 e'8 f'8 | c'4 c'4 c'2 |
    }
  }
  % Picked up by ear sitting next to Kenji Wiśniewski
  \header { piece = "Who Let the Hens In?" }
}

\score {
  {
    \key f \major \time 3/4
    f'4 a'8 bes'8 a'4 | f'2 bes'4 | a'4 bes'8 a'8 bes'4 | c''4 d''2 |
    f'4 a'8 bes'8 a'4 | bes'2-. g'4 | c''4 d''8 c''8 a'4 | f'2. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Round the Vineyard" }
}

\score {
  {
    \key f \major \time 2/4
    \repeat volta 2 {
      a'8 f'16 g'16 a'8 bes'8 | f'4 a'8 bes'8 | a'8-. g'16 f'16 g'8 f'8 | g'8 f'8 g'4 |
      a'8 f'16 g'16 a'8 bes'8 | f'8. g'16 f'8 g'8 | c''8-. d''16 c''16 e''8 f''8 | f''4 f''4 |
    }
  }
  % I made this for Priya Whitlock's birthday
  \header { piece = "Pass the Bucket" }
}

\score {
  {
    \key f \major \time 3/4
    a'4. d''8 c''4 | bes'4. d''8 bes'4 | c''4. e''8 f''4 | e''4 g''2 |
    a'4.-. d''8 c''4 | bes'4 g'8 a'8 g'4 | c''4. d''8 e''4 | f''2. |
  }
  % Mirela Nguyen showed us this after the dance
  \header { piece = "Candlemas Night" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      f'4 g'8 f'4 e'8 | d'8 f'8 e'8 f'8 a'8 d''8 | f''8 e''8 f''8 e''8 f''8 e''8 | c''4 g'8 bes'4. |
      f'4 g'8 f'4 e'8 | d'8-. e'8 f'8 g'4 f'8 | a'8 bes'8 d''8 e''8 f''8 e''8 | d''4. d''4. |
    }
    \repeat volta 2 {
      a'8 c''8 bes'8 a'4 c''8 | bes'4 a'8 g'4 a'8 | f'8 bes'8 f'8 g'8 a'8 bes'8 | c''4 a'8 f'4. |
      a'8 c''8 bes'8 a'4 c''8 | g'8-. a'8 d''8 e''4 d''8 | e''4 f''8 d''4 c''8 | d''4. d''4. |
    }
  }
  % Folio 35 of the schoolmaster's copybook
  \header { piece = "Beatriz's Return" }
}
