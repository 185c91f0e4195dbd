\version "2.22.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Oscar Zimmer"
}

\score {
  {
    \key d \minor \time 2/4
    \repeat volta 2 {
      d'8.\prall e'16 d'8 g'8 | d'8 e'8 d'8 f'8 | a'8 d''8 bes'8 f'8 | a'8 g'8 c''4 |
      d'8. e'16 d'8 g'8 | bes'8 c''16 bes'16 g'8 a'8 | e'8 f'8 g'8 e'8 | d'4 d'4 |
    }
    \repeat volta 2 {
      a'4 bes'8 c''8 | g'8. bes'16 a'8 g'8 | f'8-. g'8 f'8 a'8 | c''8 g'8 a'4 |
      a'4 bes'8 c''8 | d''8 e''8 d''8 c''8 | a'8\mordent bes'8 c''8 bes'8 | d''4\prall d''4 |
    }
  }
  % Taken down from a 78 of 1934
  \header { piece = "Saturday Morning" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      f''8 e''8 c''8 bes'8 d''8 a'8 | g'8 bes'8 f'8 a'8 e'8 g'8 | f'4-. e'8 d'4 f'8 | e'4 g'8 f'4. |
      f''8 e''8 c''8 bes'8 d''8 a'8 | bes'4 a'8 c''8 d''8 e''8 | c''4\prall bes'8 e''8 d''8 c''8 | d''4. d''4. |
    }
    \repeat volta 2 {
      f'4 a'8 c''8 bes'8 f'8 | bes'8\mordent c''8 e''8 f''8 e''8 f''8 | d''8 c''8 d''8 e''8 f''8 c''8 | e''4 f''8 e''4. |
      f'4 a'8 c''8 bes'8 f'8 | g'8 a'8 g'8 f'8 a'8 bes'8 | c''4 d''8 c''4 g'8 | d'4. d'4. |
    }
  }
  % Taught to me by Kenji Varga in the kitchen
  \header { piece = "Three Candles" }
}

\score {
  {
    \key c \major \time 4/4
    \repeat volta 2 {
      e'4 d'8 c'8 d'4 e'8 d'8 | f'8\prall e'8 c'8 e'8 a'8 g'8 f'8 g'8 | e'4\mordent f'8 a'8 f'4 g'8 b'8 | d''4\prall e''8 b'8 a'2 |
      e'4 d'8 c'8 d'4 e'8 d'8 | c'4\mordent e'8 d'8 e'8 d'8 c'8 f'8 | g'4 f'8 a'8 g'4 e'8 f'8 | c'4 c'4 c'2 |
    }
  }
  % From a handwritten book of 1828, page 6
  \header { piece = "The Frozen Abbey" }
}

\score {
  {
    \key c \major \time 3/4
    c''4 e''8 d''8 e''4 | c''4\mordent b'4 d''4 | e''4. d''8 c''4 | d''4 c''2 |
    c''4 e''8 d''8 e''4 | c''4 g'4 f'4 | g'4 c''8 b'8 g'4 | c''2. |
  }
  % My own, written in the winter of 2015
  \header { piece = "Home from the Linden" }
}

\score {
  {
    \key d \minor \time 6/8
    f'8 g'8 c''8 bes'4 c''8 | d''8 c''8 d''8 c''8 f''8 e''8 | d''8 e''8 f''8 e''8 d''8 a'8 | c''4 g'8 c''4. |
    f'8 g'8 c''8 bes'4 c''8 | bes'8 g'8 bes'8 g'4 bes'8 | c''4\mordent a'8 g'4 f'8 | d'4. d'4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Morning at the Linden" }
}

\score {
  {
    \key f \major \time 2/4
    a''8 g''8 a''8 g''8 | f''8. g''16 a''8 g''8 | f''4 e''8 c''8 | g'8\mordent a'8 d''4 |
    a''8 g''8 a''8 g''8 | f''4 e''8 c''8 | g'4 c''8 e''8 | f''4 f''4 |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Mind the Kettle" }
}

\score {
  {
    \key f \major \time 3/4
    f'4 a'8 g'8 a'4 | d''4 bes'4 a'4 | c''4 e''8 bes'8 a'4 | g'4 a'2 |
    f'4-. a'8 g'8 a'4 | bes'4 f'4 g'4 | c''2-. d''4 | f''2. |
    a''2 g''4 | f''2\prall d''4 | c''4. bes'8 c''4 | e''4 f''2 |
    a''2 g''4 | f''4\prall g''8 a''8 g''4 | e''4. f''8 e''4 | f''2. |
  }
  % I made this for Giulia Farrow's birthday
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key c \major \time 4/4
    e'4 g'8 b'8 a'8 d''8 a'8 b'8 | c''4 b'8 c''8 d''8 b'8 d''8 c''8 | e''4 d''8 a'8 e'8 f'8 e'8 d'8 | g'4 f'8 e'8 d'2 |
    e'4 g'8 b'8 a'8 d''8 a'8 b'8 | a'4 g'8 f'8 d'8 g'8 a'8 c''8 | b'4 a'8 d''8 e''8 d''8 e''8 c''8 | c''4 c''4 c''2 |
  }
  % Transcribed from track 7 of a reissue
  \header { piece = "Miss Haddad" }
}

\score {
  {
    \key f \major \time 4/4
    c''4-. d''8 a'8 d''8 c''8 d''8 bes'8 | f'4 g'8 f'8 g'8 bes'8 d''8 c''8 | a'4 d''8 e''8 f''8 c''8 bes'8 c''8 | g'4 bes'8 d''8 bes'2 |
    c''4\prall d''8 a'8 d''8 c''8 d''8 bes'8 | f'4 a'8 f'8 g'4 f'8 g'8 | c''8 bes'8 a'8 bes'8 f'8 g'8 bes'8 d''8 | f''4 f''4 f''2 |
    c''4 e''8 d''8 f''8 e''8 d''8 c''8 | d''4 e''8 c''8 d''8 e''8 g''8 f''8 | a''4 g''8 a''8 f''4 g''8 a''8 | e''4 c''8 a'8 bes'2 |
    c''4 e''8 d''8 f''8 e''8 d''8 c''8 | f''8 a''8 f''8 a''8 g''8 a''8 f''8 a''8 | g''4-. a''8 g''8 f''4 g''8 f''8 | f''4\mordent f''4 f''2 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Dariusz's Fancy" }
}

\score {
  {
    \key f \major \time 3/4
    \repeat volta 2 {
      a'4. f'8 g'4 | f'4-. g'4 a'4 | c''4 bes'4 d''4 | e''4 f''2 |
      a'4. f'8 g'4 | f'2\prall bes'4 | c''4 d''8 e''8 bes'4 | f'2. |
    }
  }
  % Picked up by ear sitting next to Deepak Yilmaz
  \header { piece = "Who Let the Goat In?" }
}

\score {
  {
    \key d \minor \time 6/8
    a'4 e'8 f'8 d'8 e'8 | d'8 e'8 d'8 g'4 f'8 | a'4 bes'8 g'4 f'8 | e'4 f'8 g'4. |
    a'4 e'8 f'8 d'8 e'8 | d'4 g'8 f'4 e'8 | a'4\mordent g'8 f'4 a'8 | d''4. d''4. |
    f''4 e''8 bes'8 c''8 bes'8 | g'8 bes'8 g'8 f'8 g'8 a'8 | f'8 g'8 bes'8 a'8 bes'8 c''8 | a'4 bes'8 f'4. |
    f''4 e''8 bes'8 c''8 bes'8 | g'4 f'8 bes'4 c''8 | a'8\mordent bes'8 d''8 f''4 e''8 | d''4. d''4. |
  }
  % Folio 53 of the schoolmaster's copybook
  \header { piece = "The Tinker's Dog" }
}

\score {
  {
    \key d \minor \time 2/4
    \repeat volta 2 {
      d'8 e'16 g'16 f'8 g'8 | bes'8\mordent g'16 bes'16 a'8 g'8 | f'8. d'16 e'8 d'8 | e'8 f'8 g'4 |
      d'8 e'16 g'16 f'8 g'8 | d'4 g'8 f'8 | a'8 g'8 d'8 f'8 | d'4 d'4 |
    }
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "Three Magpies" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      a'8 g'8 a'8 c''4 f''8 | d''4\mordent bes'8 g'4 a'8 | f'4 g'8 d'4 f'8 | a'4 bes'8 a'4. |
      a'8-. g'8 a'8 c''4 f''8 | d''8 f''8 e''8 f''8 e''8 f''8 | c''4 g'8 a'4 f'8 | d'4. d'4. |
    }
    \repeat volta 2 {
      f''4 e''8 f''8 e''8 c''8 | d''8 f''8 e''8 f''8 d''8 e''8 | d''8 bes'8 a'8 f'8 a'8 c''8 | e''4 c''8 d''4. |
      f''4 e''8 f''8 e''8 c''8 | bes'8 a'8 g'8 a'8 g'8 f'8 | a'8 bes'8 g'8 a'8 f'8 bes'8 | d''4. d''4. |
    }
  }
  % Came to me on the bus; new this year
  \header { piece = "Who Let the Goat In? No. 2" }
}

\score {
  {
    \key f \major \time 4/4
    c''4 d''8 c''8 d''4 e''8 bes'8 | d''4 f''8 c''8 e''8 f''8 g''8 f''8 | a''4 g''8 e''8 f''4 g''8 a''8 | g''4 e''8 f''8 g''2 |
    c''4 d''8 c''8 d''4 e''8 bes'8 | d''8 e''8 f''8 g''8 a''8 g''8 a''8 g''8 | e''8-. g''8 f''8 e''8 d''8 e''8 c''8 bes'8 | f'4 f'4 f'2 |
    c''4 d''8 a'8 d''8 c''8 a'8 bes'8 | d''4 c''8 bes'8 a'4 d''8 g''8 | f''8 e''8 f''8 a''8 g''8 a''8 g''8 a''8 | g''4 d''8 a'8 c''2 |
    c''4 d''8 a'8 d''8 c''8 a'8 bes'8 | d''4 c''8 e''8 f''4 a''8 g''8 | e''8 g''8 a''8 g''8 e''8 d''8 g''8 e''8 | f''4 f''4 f''2 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Captain Thorne" }
}

\score {
  {
    \key f \major \time 2/4
    a'8 bes'16 a'16 bes'8 c''8 | d''8. c''16 d''8 bes'8 | c''4 d''8 e''8 | g''8 f''8 e''4 |
    a'8 bes'16 a'16 bes'8 c''8 | bes'8. a'16 f'8 g'8 | c''8 a'16 g'16 f'8 g'8 | f'4 f'4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Harvest Morning" }
}
