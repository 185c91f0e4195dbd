\version "2.24.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Niamh Silva"
}

\score {
  {
    \key c \major \time 2/4
    e'4-. f'8 d'8 | e'4 c'8 e'8 | g'8 a'8 g'8 f'8 | d'8. f'16 e'8 d'8 |
    g'8. c''16 d''8 c''8 | e''8 b'8 c''8 a'8 | g'8.-. f'16 d'8 e'8 | c'4 c'4 |
  }
  % Taken down from a 78 of 1934
  \header { piece = "Doctor Hoshino" }
}

\score {
  {
    \key c \major \time 6/8
    e'8 g'8 c''8 d''4 e''8 | c''4-. b'8 a'4 e'8 | g'4\mordent e'8 f'8 b'8 a'8 | g'8 c''8 a'8 c''4 d''8 |
    c''4 g'8 d'4 c'8 | e'4 a'8 f'8 e'8 a'8 | g'8 e'8 f'8 b'4 c''8 | c''4.\mordent c''4. |
  }
  % Lucía Jankowski showed us this after the dance
  \header { piece = "Mirela's Fancy" }
}

\score {
  {
    \key c \major \time 4/4
    e'4 d'8 c'8 d'4 f'8 c'8 | e'4 d'8 e'8 f'8 d'8 g'8 b'8 | g'8-. e'8 g'8 c''8 d''8 c''8 e''8 d''8 | b'4\prall g'8 d'8 c'8 e'8 d'8 c'8 |
    e'4 f'8 d'8 c'4 f'8 g'8 | c''4\prall d''8 c''8 g'8 e'8 d'8 c'8 | d'4 g'8 a'8 b'4 f'8 d'8 | c''4 c''4 c''2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Abbey" }
}

\score {
  {
    \key c \major \time 3/4
    \repeat volta 2 {
      g'4 e'4 a'4 | c''2 b'4 | g'4 e'8 d'8 c'4 | d'4. c'8 d'4 |
      e'2-. d'4 | g'4 f'8 g'8 d'4 | g'4 e'8 d'8 e'4 | c''2. |
    }
  }
  % My own, written in the winter of 2011
  \header { piece = "The Narrow Vineyard" }
}

\score {
  {
    \key c \major \time 3/4
    e'4. f'8 b'4 | g'4-. a'8 b'8 c''4 | g'4 a'8 g'8 e'4 | d'4 c'8 f'8 g'4 |
    e'4 f'4 b'4 | g'4\mordent d'8 e'8 c'4 | d'4 c'4 d'4 | c'2. |
  }
  % Transcribed from track 13 of a reissue
  \header { piece = "Rain at the Abbey" }
}

\score {
  {
    \key c \major \time 4/4
    e'8 g'8 a'8 d''8 e''8 b'8 g'8 c''8 | e''4 b'8 f'8 g'8 c''8 b'8 f'8 | e'4 a'8 b'8 e''4 d''8 c''8 | b'4\mordent c''8 d''8 e''8 c''8 b'8 c''8 |
    g'4 a'8 g'8 c''4 b'8 d''8 | e''4-. d''8 a'8 d''4 a'8 d''8 | b'4 d''8 c''8 d''4 b'8 c''8 | c''4 c''4 c''2 |
  }
  % I made this for Dagny Laine's birthday
  \header { piece = "Doctor Yamada" }
}

\score {
  {
    \key f \major \time 6/8
    \repeat volta 2 {
      f''4 c''8 bes'8 e''8 d''8 | f''4\mordent c''8 d''4 g''8 | f''8\prall e''8 f''8 g''4 f''8 | g''8\prall f''8 c''8 f''4 g''8 |
      a''4 g''8 f''4 e''8 | f''8 e''8 g''8 e''4 g''8 | e''4 d''8 e''4 g''8 | f''4. f''4. |
    }
  }
  % From a handwritten book of 1854, page 39
  \header { piece = "Farewell to the Abbey No. 2" }
}

\score {
  {
    \key f \major \time 2/4
    \repeat volta 2 {
      f''8. g''16 d''8 a'8 | c''8-. f''16 g''16 a''8 e''8 | f''8 e''16 d''16 g''8 e''8 | g''8 f''8 g''8 f''8 |
      a''4 g''8 a''8 | f''8 c''8 f''8 a''8 | g''8 f''16 e''16 a''8 f''8 | f''4 f''4 |
    }
  }
  % Picked up by ear sitting next to Björn García
  \header { piece = "Isaac's Wedding" }
}

\score {
  {
    \key f \major \time 3/4
    a'4 c''4 d''4 | a'4 g'4 bes'4 | c''4 bes'8 f'8 a'4 | c''4. g'8 a'4 |
    f'2-. g'4 | c''4. g'8 f'4 | g'4 f'4 bes'4 | f''2.-. |
  }
  % Folio 40 of the schoolmaster's copybook
  \header { piece = "The Crooked Linden" }
}

\score {
  {
    \key f \major \time 2/4
    \repeat volta 2 {
      a'8\mordent bes'16 a'16 g'8 f'8 | a'4\mordent g'8 f'8 | a'4 g'8 f'8 | g'4\prall a'8 bes'8 |
      a'4 bes'8 f'8 | a'4 f'8 g'8 | c''4 d''8 c''8 | f'4 f'4 |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Rain at the Linden" }
}

\score {
  {
    \key f \major \time 4/4
    c''8 f''8 d''8 g''8 a''8 e''8 d''8 g''8 | f''8 e''8 f''8 a''8 g''8 e''8 d''8 e''8 | a''4-. f''8 e''8 d''8 e''8 a''8 g''8 | e''4 a''8 e''8 c''8 g'8 f'8 bes'8 |
    f'4-. bes'8 c''8 a'8 bes'8 g'8 a'8 | f'8 a'8 f'8 bes'8 e''8 d''8 a'8 bes'8 | c''4-. bes'8 c''8 bes'8 a'8 bes'8 g'8 | f'4 f'4 f'2 |
  }
  % Taught to me by Imogen Rahman in the kitchen
  \header { piece = "Miss Abara" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      a'4 c''8 d''4 bes'8 | a'4-. bes'8 g'8 a'8 f'8 | a'4 e'8 d'8 e'8 d'8 | e'8\mordent d'8 e'8 f'8 bes'8 c''8 |
      a'4 bes'8 c''8 e''8 d''8 | f''8 d''8 e''8 f''4 e''8 | c''4 a'8 f'8 a'8 e'8 | d'4.\mordent d'4. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Midnight at the Abbey" }
}

\score {
  {
    \key c \major \time 6/8
    c''8 d''8 b'8 a'8 g'8 a'8 | g'8 a'8 g'8 d'8 c'8 d'8 | e'8\prall d'8 c'8 d'8 g'8 a'8 | d''4-. c''8 d''8 b'8 c''8 |
    e''4\mordent b'8 e''8 d''8 e''8 | c''8 d''8 c''8 g'8 f'8 d'8 | g'4\prall b'8 f'4 d'8 | c'4. c'4. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Ruth's Return" }
}

\score {
  {
    \key c \major \time 3/4
    e'4 d'8 e'8 f'4 | e'4. c'8 e'4 | c'2 d'4 | g'2\mordent f'4 |
    g'4.-. e'8 a'4 | g'4\mordent a'8 f'8 d'4 | g'4 f'8 d'8 g'4 | c'2.-. |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key c \major \time 4/4
    e'4 f'8 e'8 a'4 d''8 a'8 | g'4\prall e'8 d'8 e'4 f'8 a'8 | g'8 d'8 e'8 g'8 f'8 b'8 f'8 c'8 | d'8 e'8 d'8 c'8 d'8 c'8 d'8 c'8 |
    e'4-. g'8 e'8 d'4 f'8 e'8 | c'8 f'8 g'8 b'8 a'8 b'8 c''8 b'8 | d''4\mordent e''8 d''8 c''4 b'8 c''8 | c''4 c''4 c''2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Frozen Market" }
}

\score {
  {
    \key c \major \time 2/4
    e'8.\mordent c'16 d'8 e'8 | g'8 b'16 a'16 b'8 e''8 | c''8. d''16 a'8 b'8 | d''4\prall c''8 e''8 |
    c''4 b'8 a'8 | g'8 e'16 a'16 f'8 b'8 | d''8. c''16 e''8 d''8 | c''4\mordent c''4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Captain Schäfer" }
}

\score {
  {
    \key f \major \time 2/4
    a'8 d''8 c''8 d''8 | c''8.\mordent bes'16 c''8 f''8 | a''8.\prall f''16 e''8 d''8 | e''4 f''8 d''8 |
    c''8 bes'8 c''8 d''8 | c''8. f''16 d''8 c''8 | e''8 bes'16 a'16 g'8 a'8 | f''4 f''4 |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Frozen Market No. 2" }
}

\score {
  {
    \key c \major \time 3/4
    e'2 g'4 | e'4. c'8 d'4 | c'4.\prall d'8 e'4 | g'4. b'8 a'4 |
    g'4\mordent e'4 f'4 | g'4.-. f'8 d'4 | g'4\prall f'8 g'8 f'4 | c'2.\mordent |
  }
  % Folio 25 of the schoolmaster's copybook
  \header { piece = "Giulia's Favourite" }
}

\score {
  {
    \key c \major \time 4/4
    c'4 d'8 e'8 c'4 e'8 d'8 | c'8\prall d'8 g'8 c''8 d''8 b'8 f'8 e'8 | g'8 d'8 g'8 c''8 d''8 c''8 e''8 b'8 | d''4 c''8 b'8 c''8 d''8 e''8 d''8 |
    c''4-. b'8 e''8 c''8 d''8 b'8 d''8 | e''4 c''8 d''8 e''8 b'8 e''8 d''8 | b'4 d''8 e''8 c''4 b'8 g'8 | c'4 c'4 c'2 |
  }
  % Transcribed from track 4 of a reissue
  \header { piece = "Rain at the Market" }
}

\score {
  {
    \key f \major \time 6/8
    \repeat volta 2 {
      a'4-. bes'8 e''4 a''8 | f''8 e''8 bes'8 d''8 c''8 e''8 | a''4\mordent g''8 d''8 c''8 d''8 | c''8\prall a'8 g'8 f'8 a'8 bes'8 |
      a'4 g'8 c''8 f''8 c''8 | f''4 e''8 f''4 c''8 | e''8-. d''8 a'8 g'8 f'8 bes'8 | f''4.\mordent f''4. |
    }
  }
  % Picked up by ear sitting next to Dariusz Kovács
  \header { piece = "Farewell to the Vineyard No. 2" }
}
