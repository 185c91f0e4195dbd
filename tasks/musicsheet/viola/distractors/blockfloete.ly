\version "2.24.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Gareth Dlamini"
}

\score {
  {
    \key f \major \time 3/4
    a'2 d''4 | a'4\prall g'4 a'4 | c''4 bes'8 e''8 a''4 | g''2-. f''4 |
    c''4. g'8 bes'4 | f'4\mordent bes'8 g'8 f'4 | g'4. f'8 bes'4 | f'2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Deepak's Return" }
}

\score {
  {
    \key f \major \time 2/4
    f'8. g'16 f'8 a'8 | f'8. g'16 a'8 g'8 | a'8. c''16 f''8 d''8 | e''8. g''16 a''8 g''8 |
    f''8. e''16 d''8 e''8 | a''8 g''8 a''8 f''8 | g''8.\mordent a''16 g''8 f''8 | f''4 f''4 |
  }
  % Folio 6 of the schoolmaster's copybook
  \header { piece = "Lanterns at the Abbey" }
}

\score {
  {
    \key d \minor \time 4/4
    a'4 bes'8 c''8 f''8 e''8 f''8 d''8 | f''4 e''8 d''8 e''8 f''8 c''8 d''8 | a'4 c''8 d''8 f''4 c''8 f''8 | e''8\mordent d''8 e''8 d''8 a'8 f'8 g'8 d'8 |
    f'4\prall e'8 f'8 g'8 a'8 g'8 a'8 | d''4\prall a'8 g'8 a'8 g'8 a'8 g'8 | a'8-. d''8 c''8 g'8 a'8 d''8 a'8 e'8 | d'4\mordent d'4 d'2 |
  }
  % Taken down from a 78 of 1936
  \header { piece = "Farewell to the Market" }
}

\score {
  {
    \key d \minor \time 6/8
    a'8 c''8 e''8 f''8 e''8 d''8 | a'8 d''8 c''8 bes'4 e''8 | f''8 e''8 d''8 c''4 d''8 | e''4 d''8 e''8 c''8 e''8 |
    f''8\mordent e''8 f''8 e''8 d''8 e''8 | f''4 e''8 f''4 e''8 | c''8-. d''8 f''8 d''4 a'8 | d''4. d''4. |
  }
  % Taught to me by Tomás Iyer in the kitchen
  \header { piece = "Captain Gallagher" }
}

\score {
  {
    \key d \minor \time 2/4
    d''8.-. f''16 c''8 f''8 | d''8-. c''16 bes'16 f'8 e'8 | f'8 d'8 e'8 a'8 | c''8 g'8 d'8 g'8 |
    f'8.-. bes'16 g'8 a'8 | d''8. c''16 g'8 e'8 | a'8. c''16 e''8 d''8 | d''4 d''4 |
  }
  % My own, written in the winter of 2015
  \header { piece = "The Narrow Linden" }
}

\score {
  {
    \key d \minor \time 4/4
    d'4 e'8 d'8 e'8 a'8 c''8 a'8 | d''8 c''8 d''8 e''8 bes'8 f'8 a'8 f'8 | d'8 e'8 d'8 e'8 g'8 f'8 bes'8 c''8 | a'4 f'8 g'8 d'4 g'8 e'8 |
    d'8 f'8 bes'8 d''8 c''8 d''8 e''8 f''8 | d''4 e''8 f''8 d''8 c''8 e''8 c''8 | e''8 f''8 e''8 bes'8 f'8 a'8 g'8 a'8 | d'4 d'4 d'2 |
  }
  % Picked up by ear sitting next to Deepak Hoshino
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key f \major \time 6/8
    f''4 e''8 f''4 g''8 | f''4\mordent d''8 g''4 e''8 | f''4 g''8 e''8 c''8 g'8 | c''4 e''8 bes'8 d''8 e''8 |
    f''8 a''8 f''8 g''8 f''8 e''8 | f''8 c''8 bes'8 f'4 g'8 | c''8 bes'8 c''8 f''4 c''8 | f''4.\prall f''4. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Zoë's Favourite" }
}

\score {
  {
    \key c \major \time 3/4
    \repeat volta 2 {
      c'4 e'8 a'8 c''4 | e''4 d''4 e''4 | c''2\mordent d''4 | b'4\mordent c''8 e''8 d''4 |
      c''4 b'8 a'8 f'4 | g'4.\prall b'8 e''4 | d''2 c''4 | c''2.\prall |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Morning at the Linden" }
}

\score {
  {
    \key f \major \time 3/4
    \repeat volta 2 {
      a'4 bes'4 c''4 | f''4.\prall e''8 c''4 | a'4.\mordent bes'8 c''4 | e''4 c''4 bes'4 |
      a'4 c''4 bes'4 | f'4 g'4 f'4 | g'2 f'4 | f'2.\mordent |
    }
  }
  % Transcribed from track 9 of a reissue
  \header { piece = "Miss García" }
}

\score {
  {
    \key d \minor \time 2/4
    f'4 e'8 d'8 | f'4-. e'8 d'8 | f'8. g'16 e'8 f'8 | a'8 c''16 f''16 e''8 d''8 |
    a'4-. c''8 g'8 | a'8. g'16 c''8 bes'8 | a'8 bes'8 a'8 e'8 | d'4 d'4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Frozen Vineyard" }
}

\score {
  {
    \key f \major \time 4/4
    c''4 bes'8 f'8 bes'8 c''8 d''8 e''8 | f''4 c''8 d''8 a'4 bes'8 g'8 | c''4 a'8 bes'8 a'8 c''8 bes'8 d''8 | e''8\prall bes'8 a'8 f'8 bes'8 a'8 d''8 e''8 |
    f''8 d''8 a'8 g'8 f'8 bes'8 c''8 d''8 | c''8 bes'8 a'8 d''8 f''8 c''8 d''8 e''8 | g''4 f''8 g''8 f''4 g''8 a''8 | f''4 f''4 f''2 |
  }
  % I made this for Zoë Silva's birthday
  \header { piece = "Farewell to the Market No. 2" }
}

\score {
  {
    \key c \major \time 6/8
    e'8 f'8 a'8 g'8 e'8 d'8 | c'8 f'8 e'8 a'8 f'8 g'8 | e'4\mordent d'8 c'4 d'8 | g'4 e'8 f'4 c'8 |
    e'4-. d'8 f'8 b'8 a'8 | g'8 f'8 c'8 f'4 b'8 | g'4 a'8 g'4 a'8 | c''4. c''4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Imogen's Favourite" }
}

\score {
  {
    \key c \major \time 3/4
    e'2 d'4 | c'4 f'4 a'4 | e'4 f'8 b'8 d''4 | b'4. c''8 e''4 |
    c''4 e''4 d''4 | c''4. b'8 e''4 | d''4 a'8 b'8 f'4 | c''2. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Captain Zhang" }
}

\score {
  {
    \key c \major \time 2/4
    c''8. b'16 f'8 g'8 | c''4-. g'8 e'8 | g'8 a'8 e'8 f'8 | d'8.\mordent g'16 e'8 f'8 |
    c'8. d'16 g'8 a'8 | e'4 d'8 e'8 | d'8 c'16 d'16 c'8 d'8 | c'4 c'4 |
  }
  % From a handwritten book of 1814, page 87
  \header { piece = "Midnight at the Market" }
}

\score {
  {
    \key f \major \time 6/8
    f''8-. e''8 f''8 g''8 a''8 e''8 | f''8 d''8 c''8 d''4 bes'8 | c''4 a'8 g'8 a'8 g'8 | c''4-. bes'8 f'4 a'8 |
    f'4 g'8 bes'4 a'8 | f'4 a'8 bes'8 c''8 a'8 | g'4 f'8 g'8 a'8 bes'8 | f'4. f'4. |
  }
  % Jin Eriksen showed us this after the dance
  \header { piece = "The Crooked Vineyard" }
}

\score {
  {
    \key d \minor \time 4/4
    f'4 e'8 g'8 f'8 g'8 d'8 g'8 | a'4\prall c''8 e''8 f''8 d''8 e''8 d''8 | f''4 d''8 c''8 a'4 e'8 a'8 | c''4 a'8 c''8 f''8 e''8 f''8 e''8 |
    f''4 e''8 bes'8 g'4 a'8 d''8 | f''8 d''8 bes'8 a'8 e'8 a'8 f'8 g'8 | c''4 f''8 e''8 d''8 c''8 d''8 bes'8 | d''4 d''4 d''2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Captain Laine" }
}

\score {
  {
    \key f \major \time 3/4
    \repeat volta 2 {
      f''4 g''4 f''4 | c''4 f''4 g''4 | a''4.\mordent f''8 g''4 | e''4. bes'8 a'4 |
      f'4 g'4 bes'4 | a'2 c''4 | g'4\mordent f'4 g'4 | f'2. |
    }
  }
  % Taken down from a 78 of 1944
  \header { piece = "Farewell to the Market No. 3" }
}

\score {
  {
    \key f \major \time 2/4
    a'8. bes'16 c''8 d''8 | f''4 g''8 e''8 | f''8.-. g''16 f''8 c''8 | g'8\prall c''16 bes'16 d''8 a'8 |
    c''8. bes'16 c''8 e''8 | f''4 c''8 f''8 | g''4 d''8 c''8 | f''4 f''4 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Wen's Fancy" }
}

\score {
  {
    \key c \major \time 6/8
    e'4\prall f'8 b'4 a'8 | e'4 f'8 e'8 c'8 d'8 | e'8 f'8 g'8 a'8 e'8 g'8 | b'4 c''8 e''4 d''8 |
    e''8 d''8 e''8 c''8 d''8 a'8 | c''4 b'8 g'8 c''8 b'8 | d''4 e''8 d''8 c''8 d''8 | c''4. c''4. |
  }
  % Taught to me by Kenji Silva in the kitchen
  \header { piece = "The Windy Abbey" }
}
