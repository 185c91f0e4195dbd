\version "2.24.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Zoë Dlamini"
}

\score {
  {
    \key c \major \time 3/4
    \repeat volta 2 {
      c'4 e'8 d'8 g'4 | c''4 d''8 b'8 f'4 | c'4\prall d'8 f'8 b'4 | d''4 e''4 d''4 |
      e''4. c''8 d''4 | c''4 e''4 d''4 | b'4 c''8 d''8 e''4 | c''2. |
    }
  }
  % Picked up by ear sitting next to Giulia Quintero
  \header { piece = "Farewell to the Abbey" }
}

\score {
  {
    \key c \major \time 4/4
    c''4 g'8 f'8 c'4 d'8 c'8 | e'4 d'8 e'8 d'8 f'8 a'8 b'8 | e''8 d''8 a'8 g'8 a'8 b'8 c''8 e''8 | d''8 c''8 d''8 e''8 d''8 c''8 b'8 f'8 |
    g'4 c''8 g'8 f'8 c'8 d'8 c'8 | e'4-. d'8 c'8 d'4 c'8 f'8 | b'4 a'8 g'8 f'8 e'8 d'8 g'8 | c''4 c''4 c''2 |
  }
  % I made this for Gareth Tanaka's birthday
  \header { piece = "Lanterns at the Abbey" }
}

\score {
  {
    \key f \major \time 2/4
    f''8 g''8 d''8 a'8 | c''8 bes'16 g'16 bes'8 g'8 | c''8. bes'16 g'8 a'8 | g'8 a'16 d''16 bes'8 a'8 |
    c''8\prall e''8 g''8 f''8 | a''8 e''16 c''16 d''8 g''8 | e''8 d''8 a'8 bes'8 | f''4 f''4 |
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "The Windy Abbey" }
}

\score {
  {
    \key f \major \time 6/8
    f''4 c''8 f''4 d''8 | a'4\prall d''8 bes'8 g'8 bes'8 | c''8 bes'8 g'8 f'8 g'8 f'8 | g'4\mordent bes'8 e''4 bes'8 |
    c''8 bes'8 e''8 f''8 g''8 f''8 | c''8 a'8 g'8 f'8 a'8 f'8 | g'8 a'8 g'8 bes'8 g'8 f'8 | f'4.-. f'4. |
  }
  % Folio 38 of the schoolmaster's copybook
  \header { piece = "Marek's Fancy" }
}

\score {
  {
    \key c \major \time 2/4
    \repeat volta 2 {
      e'8 g'8 e'8 d'8 | c'8 d'8 e'8 c'8 | e'8. f'16 b'8 g'8 | b'4-. a'8 d''8 |
      e''8 d''8 a'8 d''8 | e''8. d''16 e''8 c''8 | d''4 e''8 c''8 | c''4 c''4 |
    }
  }
  % Taught to me by Niamh Zhang in the kitchen
  \header { piece = "Doctor Yilmaz" }
}

\score {
  {
    \key c \major \time 3/4
    c''4\mordent g'4 f'4 | c'2-. f'4 | e'4.\prall a'8 f'4 | g'2 f'4 |
    g'4 a'4 b'4 | c''2 g'4 | d'4. g'8 d'4 | c'2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Lanterns at the Vineyard" }
}

\score {
  {
    \key d \minor \time 4/4
    f'4 a'8 bes'8 g'8 bes'8 g'8 f'8 | a'4 bes'8 c''8 a'8 bes'8 c''8 f''8 | d''4\mordent bes'8 f'8 a'8 e'8 f'8 e'8 | a'8\prall bes'8 c''8 f''8 c''8 f''8 d''8 f''8 |
    d''4 f''8 d''8 e''8 f''8 c''8 bes'8 | a'8 d''8 bes'8 c''8 bes'8 d''8 f''8 e''8 | c''4 bes'8 c''8 bes'4 a'8 g'8 | d'4-. d'4 d'2 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Miss Eriksen" }
}

\score {
  {
    \key f \major \time 6/8
    \repeat volta 2 {
      a'8 c''8 d''8 g''8 f''8 c''8 | f''4 e''8 c''8 g'8 bes'8 | a'8\mordent bes'8 a'8 f'8 a'8 bes'8 | e''4 c''8 bes'8 e''8 d''8 |
      c''8 bes'8 g'8 f'8 a'8 bes'8 | a'8-. c''8 d''8 g''8 e''8 c''8 | e''4 a''8 f''8 e''8 d''8 | f''4.-. f''4. |
    }
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Leila's Fancy" }
}

\score {
  {
    \key d \minor \time 6/8
    f'8 bes'8 a'8 g'8 d'8 e'8 | f'4-. e'8 d'8 f'8 e'8 | f'8 g'8 f'8 bes'8 a'8 bes'8 | e''8 d''8 f''8 e''4 d''8 |
    f''8\mordent e''8 bes'8 c''8 d''8 c''8 | a'8 c''8 d''8 a'4 e'8 | a'4 d''8 e''8 d''8 bes'8 | d''4. d''4. |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Farewell to the Abbey No. 2" }
}

\score {
  {
    \key d \minor \time 4/4
    a'4 bes'8 g'8 f'8 g'8 d'8 f'8 | d'4\mordent e'8 d'8 g'4 a'8 c''8 | a'4 bes'8 e''8 d''4 e''8 f''8 | e''4 bes'8 f'8 e'8 a'8 bes'8 c''8 |
    d''8 e''8 c''8 bes'8 a'8 f'8 a'8 e'8 | a'4 e'8 g'8 a'8 c''8 e''8 d''8 | c''4\prall d''8 c''8 bes'8 e''8 f''8 c''8 | d''4 d''4 d''2 |
  }
  % My own, written in the winter of 2017
  \header { piece = "The Windy Market" }
}

\score {
  {
    \key d \minor \time 2/4
    \repeat volta 2 {
      a'8. bes'16 g'8 c''8 | d''8 a'8 f'8 e'8 | f'4 a'8 bes'8 | c''4 f''8 c''8 |
      d''4-. c''8 d''8 | a'8\mordent g'8 a'8 bes'8 | c''8 d''16 e''16 d''8 a'8 | d'4 d'4 |
    }
  }
  % Mei Schäfer showed us this after the dance
  \header { piece = "Farewell to the Linden" }
}

\score {
  {
    \key c \major \time 3/4
    \repeat volta 2 {
      c'2 d'4 | g'4 b'4 c''4 | g'4\prall a'8 b'8 c''4 | g'4. a'8 e'4 |
      g'4.-. a'8 f'4 | g'4 d'4 c'4 | d'2 c'4 | c'2.\prall |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Lanterns at the Market" }
}

\score {
  {
    \key f \major \time 3/4
    \repeat volta 2 {
      a'4. c''8 g'4 | a'2 bes'4 | a'4-. bes'8 e''8 d''4 | c''4 g'4 c''4 |
      f''2 e''4 | f''2\prall c''4 | e''4. d''8 c''4 | f'2. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "The Windy Abbey No. 2" }
}

\score {
  {
    \key d \minor \time 4/4
    \repeat volta 2 {
      a'4 g'8 a'8 bes'4 c''8 g'8 | a'4 c''8 bes'8 a'4 c''8 a'8 | d''4 bes'8 a'8 d''4 e''8 d''8 | c''4 f''8 e''8 f''8 e''8 f''8 d''8 |
      a'8\prall g'8 c''8 bes'8 c''8 d''8 a'8 g'8 | a'8-. f'8 bes'8 d''8 f''8 d''8 c''8 bes'8 | e''8-. f''8 e''8 f''8 e''8 f''8 c''8 e''8 | d''4\mordent d''4 d''2 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Doctor Varga" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      f'8 a'8 f'8 bes'8 e''8 f''8 | d''4\mordent c''8 d''8 f''8 c''8 | d''4 bes'8 c''8 d''8 c''8 | a'8 f'8 g'8 a'4 bes'8 |
      a'4 bes'8 a'4 bes'8 | f'4 bes'8 a'4 c''8 | a'4\mordent g'8 f'8 d'8 e'8 | d'4. d'4. |
    }
  }
  % From a handwritten book of 1860, page 75
  \header { piece = "Søren's Favourite" }
}

\score {
  {
    \key c \major \time 2/4
    e'8. c'16 d'8 c'8 | e'4 f'8 c'8 | e'4 d'8 g'8 | b'8. c''16 b'8 g'8 |
    c''8 b'8 f'8 b'8 | e''8\prall b'16 c''16 g'8 b'8 | d''8.\prall a'16 g'8 a'8 | c'4 c'4 |
  }
  % Taken down from a 78 of 1938
  \header { piece = "Agnieszka's Favourite" }
}

\score {
  {
    \key f \major \time 4/4
    \repeat volta 2 {
      f'4\mordent g'8 a'8 c''4 e''8 d''8 | f''4-. g''8 d''8 c''8 e''8 a''8 g''8 | a''4\mordent f''8 a''8 g''8 a''8 g''8 d''8 | e''4 a''8 f''8 g''4 d''8 c''8 |
      a'4 bes'8 c''8 d''4 bes'8 d''8 | a'4\prall d''8 c''8 a'4 d''8 bes'8 | c''8 bes'8 a'8 bes'8 c''8 d''8 bes'8 a'8 | f'4-. f'4 f'2 |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "The Old Vineyard" }
}

\score {
  {
    \key d \minor \time 2/4
    \repeat volta 2 {
      f'8 a'16 g'16 f'8 g'8 | a'8\mordent f'8 bes'8 a'8 | d''8. e''16 d''8 e''8 | c''8 d''8 f''8 e''8 |
      f''8.\prall e''16 d''8 a'8 | f'4 a'8 c''8 | a'8 d''16 a'16 bes'8 c''8 | d''4\prall d''4 |
    }
  }
  % Niamh Abara showed us this after the dance
  \header { piece = "Farewell to the Linden No. 2" }
}

\score {
  {
    \key d \minor \time 3/4
    d'2-. g'4 | f'4\mordent e'8 d'8 g'4 | d'4 g'4 f'4 | e'4 d'4 e'4 |
    d'2\mordent e'4 | d'4 f'8 e'8 d'4 | e'4. g'8 d'4 | d'2. |
  }
  % Taken down from a 78 of 1936
  \header { piece = "Miss Lindqvist" }
}

\score {
  {
    \key c \major \time 6/8
    \repeat volta 2 {
      e'4\mordent f'8 g'8 d'8 f'8 | e'4 c'8 d'8 f'8 e'8 | g'4 a'8 c''4 d''8 | b'4\prall d''8 b'4 g'8 |
      e'4 d'8 e'4 d'8 | c'4\mordent d'8 e'8 f'8 g'8 | b'8 g'8 f'8 g'8 b'8 a'8 | c''4. c''4. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Rain at the Market" }
}

\score {
  {
    \key c \major \time 4/4
    \repeat volta 2 {
      c'4 d'8 g'8 e'4 a'8 e'8 | g'4 a'8 g'8 e'4 g'8 a'8 | g'8 a'8 d''8 c''8 b'8 f'8 g'8 d'8 | g'8 d'8 c'8 d'8 g'8 c''8 d''8 b'8 |
      c''4 a'8 d''8 b'4 d''8 a'8 | g'4 a'8 d''8 c''8 d''8 e''8 d''8 | b'4 c''8 b'8 d''4 c''8 d''8 | c''4 c''4 c''2 |
    }
  }
  % My own, written in the winter of 2019
  \header { piece = "The Crooked Market" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      f'8 bes'8 g'8 f'4 e'8 | d'8 e'8 f'8 bes'8 c''8 bes'8 | a'4\mordent g'8 bes'4 f'8 | a'4 e'8 f'8 d'8 e'8 |
      a'8 e'8 f'8 e'4 d'8 | f'4 bes'8 e''4 f''8 | c''4 f''8 c''4 e''8 | d''4. d''4. |
    }
  }
  % Folio 58 of the schoolmaster's copybook
  \header { piece = "Miss Ibáñez" }
}

\score {
  {
    \key f \major \time 3/4
    a'2 bes'4 | a'2-. bes'4 | c''4\mordent a'4 g'4 | c''2 bes'4 |
    f'4. bes'8 c''4 | a'4 bes'4 a'4 | g'4-. bes'8 a'8 c''4 | f''2. |
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "Lanterns at the Market No. 2" }
}
