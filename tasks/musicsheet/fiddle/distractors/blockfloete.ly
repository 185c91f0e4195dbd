\version "2.24.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Farah Halloran"
}

\score {
  {
    \key d \minor \time 3/4
    \repeat volta 2 {
      f'4 bes'8 d''8 f''4 | d''2 e''4 | f''4 e''8 bes'8 c''4 | e''4\mordent d''4 f''4 |
      d''4 a'4 f'4 | a'4 bes'8 f'8 g'4 | e'4 d'4 e'4 | d'2.\mordent |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Aiko's Return" }
}

\score {
  {
    \key f \major \time 6/8
    a'8 d''8 g''8 a''8 e''8 a''8 | f''8-. g''8 f''8 d''8 e''8 bes'8 | a'8 g'8 bes'8 f'8 g'8 a'8 | g'4\mordent c''8 bes'4 a'8 |
    c''4-. d''8 bes'8 e''8 f''8 | c''8 bes'8 a'8 bes'4 e''8 | c''4-. e''8 f''4 g''8 | f''4. f''4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Morning at the Linden" }
}

\score {
  {
    \key c \major \time 4/4
    \repeat volta 2 {
      e'8 g'8 e'8 f'8 e'8 g'8 c''8 d''8 | e''8 b'8 a'8 g'8 a'8 e'8 d'8 e'8 | c'4 e'8 f'8 d'4 e'8 f'8 | d'8 f'8 b'8 e''8 d''8 e''8 c''8 b'8 |
      g'8\prall f'8 g'8 a'8 d''8 a'8 g'8 c''8 | g'8-. c''8 b'8 a'8 b'8 d''8 e''8 d''8 | b'4 f'8 e'8 c'4 e'8 f'8 | c'4 c'4 c'2 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Miss García" }
}

\score {
  {
    \key f \major \time 2/4
    c''4 d''8 g''8 | a''8.\prall e''16 f''8 c''8 | f''8.\mordent g''16 e''8 c''8 | g'8.\mordent a'16 g'8 bes'8 |
    a'8. d''16 a'8 d''8 | c''8 bes'16 a'16 bes'8 c''8 | e''8. f''16 a''8 e''8 | f''4 f''4 |
  }
  % Taken down from a 78 of 1926
  \header { piece = "The Frozen Vineyard" }
}

\score {
  {
    \key f \major \time 3/4
    c''4-. d''8 c''8 g'4 | a'2 d''4 | c''4 g'4 bes'4 | e''4 bes'8 a'8 g'4 |
    c''4.\prall d''8 bes'4 | a'4 g'4 a'4 | g'2 f'4 | f'2.\prall |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Farewell to the Abbey" }
}

\score {
  {
    \key f \major \time 4/4
    f''4 e''8 a''8 e''8 d''8 e''8 bes'8 | a'4 d''8 c''8 d''8 e''8 d''8 bes'8 | c''4 bes'8 a'8 bes'4 g'8 a'8 | c''8-. d''8 a'8 f'8 g'8 f'8 g'8 f'8 |
    a'4\mordent g'8 f'8 g'8 f'8 g'8 a'8 | f'8\mordent bes'8 c''8 g'8 c''8 bes'8 d''8 c''8 | e''8 f''8 a''8 f''8 g''8 d''8 f''8 g''8 | f''4 f''4 f''2 |
  }
  % I made this for Sanna Kariuki's birthday
  \header { piece = "João's Favourite" }
}

\score {
  {
    \key c \major \time 6/8
    c''4 d''8 e''4 b'8 | g'4-. f'8 d'8 c'8 d'8 | c'8 e'8 g'8 a'4 g'8 | d'8 c'8 d'8 g'4 e'8 |
    c'8 e'8 d'8 e'4 f'8 | e'4 g'8 d'4 e'8 | g'4\prall d'8 e'4 g'8 | c'4. c'4. |
  }
  % Wen Lindqvist showed us this after the dance
  \header { piece = "Midnight at the Market" }
}

\score {
  {
    \key d \minor \time 2/4
    f'8.\mordent e'16 d'8 e'8 | a'8. bes'16 a'8 f'8 | d'8 e'8 d'8 e'8 | a'8.\mordent c''16 bes'8 c''8 |
    a'8 d''16 e''16 f''8 e''8 | d''8.\mordent f''16 d''8 e''8 | c''8 e''8 c''8 bes'8 | d'4-. d'4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Doctor Halloran" }
}

\score {
  {
    \key c \major \time 2/4
    e'4\prall d'8 e'8 | c'4 d'8 c'8 | e'8 d'16 c'16 e'8 d'8 | g'8 b'8 c''8 b'8 |
    c''8.\mordent d''16 e''8 d''8 | e''8.-. d''16 e''8 b'8 | g'4 a'8 g'8 | c'4\prall c'4 |
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "The Frozen Linden" }
}

\score {
  {
    \key c \major \time 3/4
    g'4 a'4 g'4 | c''4. d''8 c''4 | g'4 f'4 c'4 | d'4\mordent g'8 b'8 c''4 |
    e''4-. b'4 f'4 | g'2 a'4 | g'4 d'8 g'8 e'4 | c'2.\prall |
  }
  % Came to me on the bus; new this year
  \header { piece = "Farewell to the Linden" }
}

\score {
  {
    \key f \major \time 6/8
    f'8 g'8 a'8 bes'8 e''8 f''8 | c''8 a'8 bes'8 c''8 f''8 g''8 | a''4\mordent f''8 e''8 c''8 bes'8 | e''4\prall f''8 g''8 f''8 g''8 |
    a''8-. g''8 f''8 e''8 f''8 d''8 | a'4 bes'8 e''8 f''8 a''8 | g''8 a''8 g''8 a''4 f''8 | f''4. f''4. |
  }
  % Folio 58 of the schoolmaster's copybook
  \header { piece = "The Windy Linden" }
}

\score {
  {
    \key d \minor \time 4/4
    f'4\mordent g'8 a'8 g'8 f'8 bes'8 d''8 | f''4 c''8 d''8 e''8 d''8 e''8 d''8 | a'4 e'8 f'8 g'8 f'8 e'8 g'8 | a'8 bes'8 c''8 e''8 c''8 f''8 e''8 d''8 |
    f''4-. e''8 d''8 c''4 d''8 a'8 | d''4 c''8 bes'8 e''4 d''8 f''8 | c''8\mordent d''8 f''8 e''8 d''8 c''8 a'8 bes'8 | d''4 d''4 d''2 |
  }
  % Picked up by ear sitting next to Lucía Rahman
  \header { piece = "Lucía's Return" }
}

\score {
  {
    \key c \major \time 2/4
    g'8-. f'8 c'8 f'8 | g'8 c''8 d''8 a'8 | g'8\prall f'16 c'16 e'8 d'8 | g'8-. a'8 g'8 f'8 |
    e'4 a'8 b'8 | g'4 a'8 e'8 | d'8. g'16 a'8 g'8 | c'4 c'4 |
  }
  % My own, written in the winter of 2018
  \header { piece = "Captain Novak" }
}

\score {
  {
    \key c \major \time 6/8
    e'8-. f'8 c'8 d'8 g'8 f'8 | g'4\mordent d'8 c'8 d'8 f'8 | e'4 c'8 d'4 e'8 | g'8 d'8 e'8 g'8 e'8 a'8 |
    g'8\prall a'8 g'8 f'8 c'8 d'8 | e'4 a'8 d''4 b'8 | g'8 f'8 e'8 g'8 f'8 e'8 | c'4. c'4. |
  }
  % From a handwritten book of 1839, page 27
  \header { piece = "Midnight at the Linden" }
}

\score {
  {
    \key d \minor \time 4/4
    d'8 e'8 f'8 g'8 a'8 d''8 e''8 c''8 | d''4 bes'8 f'8 bes'4 a'8 d''8 | a'8-. bes'8 c''8 g'8 bes'8 f'8 d'8 e'8 | a'4\prall d''8 c''8 d''4 bes'8 g'8 |
    d'4\prall f'8 d'8 e'8 d'8 e'8 a'8 | f'8 e'8 g'8 f'8 d'8 e'8 f'8 a'8 | c''4\mordent f''8 d''8 c''8 f''8 e''8 f''8 | d''4\prall d''4 d''2 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key d \minor \time 3/4
    \repeat volta 2 {
      a'4 d''4 c''4 | d''2 e''4 | d''4. e''8 f''4 | e''4-. d''8 c''8 a'4 |
      f'2 g'4 | f'2\prall d'4 | e'4. f'8 g'4 | d'2.\mordent |
    }
  }
  % Taught to me by Eleni Jankowski in the kitchen
  \header { piece = "The Old Vineyard" }
}

\score {
  {
    \key d \minor \time 2/4
    \repeat volta 2 {
      f'8 g'8 a'8 bes'8 | a'4\prall g'8 a'8 | f'8 bes'8 g'8 a'8 | e'8 f'8 d'8 g'8 |
      a'8-. g'8 f'8 d'8 | f'8.\prall g'16 d'8 e'8 | a'8 bes'16 g'16 f'8 g'8 | d'4\mordent d'4 |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Rain at the Linden" }
}

\score {
  {
    \key d \minor \time 6/8
    f'4\prall e'8 f'8 g'8 e'8 | d'8 e'8 f'8 d'4 e'8 | d'8 e'8 a'8 g'8 e'8 d'8 | e'8 a'8 e'8 f'8 g'8 bes'8 |
    a'8 bes'8 g'8 f'4 e'8 | f'4 d'8 g'4 bes'8 | c''8\mordent d''8 bes'8 c''4 g'8 | d'4.\mordent d'4. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Farewell to the Vineyard No. 2" }
}

\score {
  {
    \key c \major \time 3/4
    \repeat volta 2 {
      e'4 a'8 c''8 d''4 | e''4. b'8 a'4 | e'4 d'8 c'8 e'4 | d'4 c'8 f'8 c'4 |
      e'4 f'8 g'8 b'4 | c''4-. e''8 b'8 f'4 | d'4.-. c'8 e'4 | c'2. |
    }
  }
  % Picked up by ear sitting next to Mei Ibáñez
  \header { piece = "Beatriz's Return" }
}
