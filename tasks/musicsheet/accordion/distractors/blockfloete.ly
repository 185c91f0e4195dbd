\version "2.24.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Farah Mbeki"
}

\score {
  {
    \key f \major \time 2/4
    \repeat volta 2 {
      a'8. g'16 a'8 f'8 | a'8 g'8 a'8 bes'8 | c''8 f''8 e''8 d''8 | c''8. d''16 a'8 c''8 |
      a'8 c''8 d''8 c''8 | a'8. g'16 f'8 a'8 | g'8 f'16 a'16 bes'8 f'8 | f'4 f'4 |
    }
  }
  % From a handwritten book of 1802, page 86
  \header { piece = "Doctor Dlamini" }
}

\score {
  {
    \key c \major \time 4/4
    \repeat volta 2 {
      e'4 d'8 e'8 a'4 c''8 e''8 | c''4 b'8 g'8 b'8 a'8 g'8 e'8 | g'8 d'8 f'8 c'8 d'8 g'8 e'8 d'8 | g'4 a'8 b'8 f'4 b'8 e''8 |
      c''4 a'8 b'8 f'4 b'8 a'8 | c''8 d''8 a'8 c''8 d''8 e''8 d''8 a'8 | b'4\prall d''8 a'8 b'4 g'8 b'8 | c''4\prall c''4 c''2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Lanterns at the Linden" }
}

\score {
  {
    \key c \major \time 6/8
    \repeat volta 2 {
      c'8 d'8 e'8 d'4 e'8 | g'4-. f'8 g'4 f'8 | g'8 f'8 e'8 c'4 f'8 | d'4 e'8 c'4 d'8 |
      g'4 a'8 g'8 e'8 g'8 | c''4 b'8 a'4 c''8 | b'4 c''8 a'4 c''8 | c''4. c''4. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Isaac's Favourite" }
}

\score {
  {
    \key f \major \time 3/4
    f'2 a'4 | f'4. g'8 bes'4 | a'4 f'4 a'4 | c''4-. g'8 f'8 bes'4 |
    c''4 d''8 f''8 g''4 | a''4. g''8 f''4 | g''4 a''4 g''4 | f''2. |
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "The Narrow Abbey" }
}

\score {
  {
    \key d \minor \time 4/4
    \repeat volta 2 {
      f'4\prall bes'8 f'8 d'8 e'8 d'8 g'8 | f'8-. g'8 a'8 f'8 bes'8 c''8 f''8 d''8 | f''8 d''8 a'8 bes'8 g'8 f'8 d'8 g'8 | a'4 c''8 g'8 bes'4 e''8 f''8 |
      d''4 bes'8 d''8 e''4 d''8 bes'8 | f'4 g'8 a'8 c''4 bes'8 a'8 | e'4 f'8 a'8 g'8 a'8 e'8 f'8 | d''4\prall d''4 d''2 |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key c \major \time 6/8
    c''4 d''8 c''8 d''8 e''8 | c''4 b'8 c''4 a'8 | g'8\prall a'8 c''8 a'4 e'8 | d'8 c'8 e'8 d'8 e'8 d'8 |
    c'4 f'8 g'4 d'8 | e'8 d'8 f'8 e'8 f'8 a'8 | b'8\prall c''8 g'8 a'4 g'8 | c''4. c''4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Captain Castellano" }
}

\score {
  {
    \key d \minor \time 3/4
    \repeat volta 2 {
      d'2\prall e'4 | a'4. f'8 g'4 | f'2\mordent a'4 | c''2 bes'4 |
      d''2\mordent c''4 | d''2\mordent f''4 | c''4 bes'8 c''8 d''4 | d''2. |
    }
  }
  % Taught to me by Søren Kariuki in the kitchen
  \header { piece = "Oscar's Wedding" }
}

\score {
  {
    \key c \major \time 2/4
    e'8. d'16 e'8 g'8 | c''8 g'8 d'8 c'8 | e'4 d'8 e'8 | g'4 f'8 g'8 |
    c''8. g'16 a'8 b'8 | e''8 c''8 b'8 a'8 | b'8 a'16 c''16 b'8 a'8 | c''4 c''4 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Farewell to the Abbey" }
}

\score {
  {
    \key f \major \time 4/4
    \repeat volta 2 {
      a'4 bes'8 f'8 bes'4 e''8 f''8 | c''8 d''8 e''8 f''8 a''8 g''8 d''8 c''8 | f''8\mordent g''8 a''8 e''8 f''8 a''8 g''8 f''8 | g''4 a''8 g''8 e''8 d''8 bes'8 g'8 |
      f'8 a'8 c''8 d''8 g''8 f''8 d''8 g''8 | a''4 f''8 d''8 a'4 g'8 a'8 | c''8\mordent e''8 d''8 bes'8 c''8 a'8 g'8 bes'8 | f''4 f''4 f''2 |
    }
  }
  % Taken down from a 78 of 1931
  \header { piece = "The Old Abbey" }
}

\score {
  {
    \key c \major \time 6/8
    \repeat volta 2 {
      c''8 b'8 g'8 a'4 b'8 | c''4 b'8 c''4 b'8 | c''4 a'8 f'4 d'8 | g'4 f'8 g'8 b'8 a'8 |
      g'8 a'8 f'8 a'4 g'8 | c''4-. d''8 e''4 d''8 | b'4\mordent d''8 e''8 d''8 b'8 | c''4. c''4. |
    }
  }
  % My own, written in the winter of 2021
  \header { piece = "Rain at the Market" }
}

\score {
  {
    \key c \major \time 3/4
    \repeat volta 2 {
      c'4 d'8 e'8 a'4 | c''2\prall e''4 | c''2 d''4 | b'2\prall a'4 |
      c''4. a'8 b'4 | c''4. e''8 c''4 | g'4.\prall e'8 f'4 | c''2.\prall |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Alejandro's Fancy" }
}

\score {
  {
    \key d \minor \time 2/4
    f'4\mordent g'8 a'8 | f'4 e'8 g'8 | f'8 g'8 f'8 e'8 | a'8 bes'8 c''8 d''8 |
    f''4 e''8 f''8 | d''8\prall c''16 bes'16 e''8 d''8 | c''8\prall a'8 c''8 a'8 | d''4 d''4 |
  }
  % Tomás Fontaine showed us this after the dance
  \header { piece = "Captain Novak" }
}

\score {
  {
    \key c \major \time 4/4
    c''8-. g'8 c''8 b'8 e''8 b'8 e''8 c''8 | e''4 d''8 e''8 b'8 a'8 d''8 e''8 | c''4 d''8 e''8 b'8 e''8 c''8 g'8 | b'4 f'8 g'8 a'8 e'8 a'8 b'8 |
    c''8 d''8 a'8 g'8 f'8 c'8 e'8 d'8 | c'4\prall e'8 f'8 c'8 d'8 g'8 d'8 | g'8 b'8 c''8 b'8 g'8 b'8 a'8 c''8 | c''4-. c''4 c''2 |
  }
  % I made this for Ruth Tanaka's birthday
  \header { piece = "Morning at the Abbey" }
}

\score {
  {
    \key d \minor \time 6/8
    d'4\mordent e'8 g'8 a'8 c''8 | a'8 bes'8 e''8 d''4 e''8 | d''4 a'8 bes'4 e''8 | c''4\prall d''8 bes'8 e''8 d''8 |
    a'4 d''8 a'8 e'8 a'8 | f'4 bes'8 e''4 c''8 | e''4 d''8 bes'8 f'8 a'8 | d'4. d'4. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "The Frozen Abbey" }
}

\score {
  {
    \key f \major \time 2/4
    \repeat volta 2 {
      c''4 g'8 bes'8 | a'8\mordent bes'16 d''16 e''8 f''8 | c''8 d''8 bes'8 f'8 | g'8 a'16 d''16 bes'8 d''8 |
      c''8. d''16 g''8 a''8 | f''8 e''16 a''16 f''8 e''8 | c''8\prall f''8 e''8 d''8 | f''4 f''4 |
    }
  }
  % Folio 44 of the schoolmaster's copybook
  \header { piece = "Farewell to the Abbey No. 2" }
}

\score {
  {
    \key f \major \time 3/4
    \repeat volta 2 {
      c''4 e''8 g''8 f''4 | c''2 g'4 | f'2 g'4 | c''4 d''8 a'8 f'4 |
      a'2 bes'4 | f'2 g'4 | c''4 a'4 bes'4 | f''2. |
    }
  }
  % Picked up by ear sitting next to Isaac Zimmer
  \header { piece = "Miss Nakamura" }
}

\score {
  {
    \key f \major \time 3/4
    a'4 bes'4 e''4 | f''4-. e''8 a''8 g''4 | f''4.\mordent d''8 c''4 | g'4. f'8 bes'4 |
    f'4 g'8 a'8 d''4 | c''4 f''4 c''4 | e''4 f''4 g''4 | f''2. |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Morning at the Vineyard" }
}

\score {
  {
    \key c \major \time 2/4
    \repeat volta 2 {
      e'8\prall g'16 e'16 f'8 g'8 | e'8. c'16 d'8 e'8 | c'8-. d'16 f'16 e'8 f'8 | g'8\mordent a'8 g'8 b'8 |
      c''8 e''16 d''16 e''8 b'8 | g'8-. a'8 e'8 f'8 | g'8. f'16 b'8 c''8 | c''4 c''4 |
    }
  }
  % Taught to me by Hana Nguyen in the kitchen
  \header { piece = "The Windy Abbey" }
}

\score {
  {
    \key f \major \time 4/4
    \repeat volta 2 {
      f''8 e''8 f''8 g''8 f''8 g''8 d''8 e''8 | a''8 f''8 c''8 d''8 e''8 bes'8 d''8 c''8 | a'4 bes'8 c''8 d''4 c''8 e''8 | g''8\prall e''8 bes'8 a'8 bes'8 d''8 f''8 a''8 |
      f''4 g''8 f''8 e''4 f''8 g''8 | a''8\prall e''8 bes'8 c''8 e''8 bes'8 f'8 g'8 | c''4 d''8 bes'8 c''8 d''8 c''8 d''8 | f''4 f''4 f''2 |
    }
  }
  % Folio 21 of the schoolmaster's copybook
  \header { piece = "Anders's Fancy" }
}

\score {
  {
    \key c \major \time 6/8
    c'8\prall d'8 c'8 d'8 f'8 a'8 | e'4 f'8 c'8 d'8 g'8 | c''4 b'8 c''4 d''8 | b'4 a'8 d''8 e''8 c''8 |
    g'8\mordent b'8 f'8 a'4 b'8 | c''4 b'8 e''8 c''8 d''8 | b'8 g'8 f'8 c'4 d'8 | c'4. c'4. |
  }
  % I made this for Deepak Brennan's birthday
  \header { piece = "Farewell to the Vineyard No. 2" }
}
