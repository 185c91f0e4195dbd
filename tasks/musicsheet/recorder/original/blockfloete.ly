\version "2.22.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Rafael Varga"
}

\score {
  {
    \key c \major \time 3/4
    c''4 b'4 a'4 | c''2 b'4 | e''4. d''8 c''4 | b'4 a'2 |
    c''4 b'4 a'4 | c''2-. d''4 | b'4 a'4 f'4 | c'2. |
  }
  % Picked up by ear sitting next to Giulia Quintero
  \header { piece = "The Drover's Lament" }
}

\score {
  {
    \key d \minor \time 4/4
    \repeat volta 2 {
      f'4-. g'8 a'8 g'4 f'8 a'8 | bes'4 a'8 c''8 bes'4 a'8 bes'8 | f'4 bes'8 g'8 f'8 g'8 f'8 a'8 | c''4 d''8 f''8 e''2 |
      f'4 g'8 a'8 g'4 f'8 a'8 | bes'8 a'8 e'8 f'8 e'8 d'8 e'8 f'8 | e'4\prall f'8 a'8 bes'4 e''8 d''8 | d''4 d''4 d''2 |
    }
    \repeat volta 2 {
      a'4 c''8 d''8 c''4 bes'8 c''8 | d''4 c''8 a'8 bes'8 e''8 f''8 e''8 | f''8 d''8 e''8 d''8 bes'8 a'8 d''8 e''8 | c''4 d''8 e''8 d''2 |
      a'4 c''8 d''8 c''4 bes'8 c''8 | d''8 f''8 d''8 a'8 d''8 c''8 bes'8 f'8 | a'8 bes'8 c''8 e''8 bes'8 c''8 e''8 f''8 | d''4 d''4 d''2 |
    }
  }
  % I made this for Wen Underhill's birthday
  \header { piece = "Saturday Eve" }
}

\score {
  {
    \key f \major \time 2/4
    a'8 bes'16 c''16 d''8 c''8 | bes'8. d''16 a'8 bes'8 | c''8 e''8 c''8 g'8 | c''8 a'8 bes'4 |
    a'8 bes'16 c''16 d''8 c''8 | f''8 d''8 e''8 c''8 | e''8 d''8 c''8 bes'8 | f'4 f'4 |
  }
  % Transcribed from track 4 of a reissue
  \header { piece = "Hide the Kettle" }
}

\score {
  {
    \key d \minor \time 6/8
    f'4 e'8 d'4 e'8 | d'8 e'8 g'8 f'8 g'8 f'8 | d'4 f'8 g'4 a'8 | c''4\mordent a'8 bes'4. |
    f'4 e'8 d'4 e'8 | d'8 e'8 g'8 a'4 bes'8 | e''4\prall bes'8 f'8 d'8 e'8 | d'4. d'4. |
    a'4\mordent g'8 a'4 g'8 | bes'4\mordent a'8 bes'8 g'8 a'8 | d''4 e''8 bes'4 a'8 | c''4\mordent bes'8 f'4. |
    a'4 g'8 a'4 g'8 | bes'8 c''8 d''8 bes'4 c''8 | a'8\prall bes'8 g'8 f'8 g'8 bes'8 | d''4. d''4. |
  }
  % Folio 32 of the schoolmaster's copybook
  \header { piece = "Home from the Abbey" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      f'8 bes'8 g'8 e'8 f'8 e'8 | g'4\prall c''8 bes'8 a'8 f'8 | a'4 bes'8 f'8 g'8 a'8 | c''4 d''8 e''4. |
      f'8 bes'8 g'8 e'8 f'8 e'8 | g'8 f'8 g'8 e'8 a'8 f'8 | e'8 f'8 d'8 g'4 f'8 | d'4. d'4. |
    }
    \repeat volta 2 {
      f''4 e''8 f''4 e''8 | d''8 bes'8 a'8 d''8 e''8 bes'8 | d''4 a'8 bes'8 c''8 bes'8 | c''4 a'8 c''4. |
      f''4 e''8 f''4 e''8 | d''8 bes'8 a'8 g'8 a'8 f'8 | a'8 bes'8 d''8 f''8 e''8 f''8 | d''4. d''4. |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "The Crooked Vineyard" }
}

\score {
  {
    \key f \major \time 4/4
    a'4 bes'8 g'8 a'8 bes'8 d''8 f''8 | d''8\prall c''8 e''8 g''8 d''8 bes'8 d''8 e''8 | c''4 bes'8 f'8 g'4 f'8 g'8 | c''4\mordent a'8 c''8 e''2 |
    a'4 bes'8 g'8 a'8 bes'8 d''8 f''8 | d''4 e''8 f''8 g''4 a''8 f''8 | g''4 d''8 a'8 d''8 c''8 bes'8 a'8 | f'4 f'4 f'2 |
    f''4 d''8 f''8 g''8 a''8 f''8 a''8 | f''4 g''8 a''8 g''4 e''8 bes'8 | c''4 a'8 bes'8 a'8 c''8 bes'8 d''8 | g''4\mordent e''8 c''8 e''2 |
    f''4 d''8 f''8 g''8 a''8 f''8 a''8 | f''4 g''8 f''8 d''4 bes'8 a'8 | c''8 bes'8 a'8 bes'8 a'8 bes'8 a'8 c''8 | f''4\mordent f''4 f''2 |
  }
  % Taught to me by Zoë Eriksen in the kitchen
  \header { piece = "Captain Haddad" }
}

\score {
  {
    \key f \major \time 2/4
    c''8 a'16 f'16 a'8 bes'8 | f'8. g'16 c''8 d''8 | a'8 g'8 bes'8 c''8 | e''8 f''8 a''4 |
    c''8 a'16 f'16 a'8 bes'8 | f'8 a'8 bes'8 d''8 | c''4 g'8 a'8 | f'4 f'4 |
    c''8. bes'16 c''8 d''8 | bes'8 a'8 c''8 bes'8 | a'4 bes'8 e''8 | c''8 d''8 f''4 |
    c''8.\mordent bes'16 c''8 d''8 | bes'4 c''8 bes'8 | c''8 a'8 bes'8 c''8 | f''4\mordent f''4 |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Morning at the Vineyard" }
}

\score {
  {
    \key c \major \time 3/4
    g'2 b'4 | c''4 a'4 c''4 | e''4.\mordent d''8 a'4 | b'4 f'2 |
    g'2 b'4 | c''4. b'8 c''4 | b'2 a'4 | c''2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Selin's Favourite" }
}

\score {
  {
    \key c \major \time 6/8
    \repeat volta 2 {
      e'4 f'8 e'8 f'8 a'8 | f'4-. e'8 f'8 e'8 g'8 | e'8 d'8 e'8 d'4 e'8 | d'4 c'8 f'4. |
      e'4 f'8 e'8 f'8 a'8 | c''4 e''8 d''8 c''8 b'8 | g'4\mordent a'8 c''8 a'8 g'8 | c''4. c''4. |
    }
    \repeat volta 2 {
      e'8 f'8 e'8 g'8 a'8 g'8 | a'8\mordent g'8 b'8 d''8 c''8 b'8 | c''8 e''8 d''8 a'4 f'8 | b'4 g'8 a'4. |
      e'8 f'8 e'8 g'8 a'8 g'8 | a'8 c''8 d''8 e''8 d''8 e''8 | d''8 c''8 a'8 f'4 g'8 | c''4. c''4. |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Seven Candles" }
}

\score {
  {
    \key d \minor \time 3/4
    a'2\mordent c''4 | d''4 e''8 bes'8 a'4 | f'4. bes'8 d''4 | e''4\mordent d''2 |
    a'2 c''4 | d''2 c''4 | a'2 g'4 | d'2. |
    f''4 e''4 d''4 | bes'4 a'8 f'8 g'4 | a'4 g'4 a'4 | c''4 bes'2 |
    f''4-. e''4 d''4 | bes'4 c''4 bes'4 | a'4.\prall bes'8 g'4 | d'2. |
  }
  % Malik Marchetti showed us this after the dance
  \header { piece = "Who Let the Goat In?" }
}

\score {
  {
    \key d \minor \time 4/4
    a'8 bes'8 a'8 d''8 c''8 bes'8 c''8 e''8 | d''4\prall e''8 d''8 c''8 bes'8 g'8 f'8 | a'8\prall bes'8 a'8 c''8 f''8 e''8 bes'8 a'8 | c''4 e''8 c''8 d''2 |
    a'8 bes'8 a'8 d''8 c''8 bes'8 c''8 e''8 | d''4-. bes'8 a'8 bes'4 a'8 d''8 | e''4 d''8 bes'8 g'4 a'8 bes'8 | d''4 d''4 d''2 |
    f''4 e''8 d''8 c''4 f''8 e''8 | d''8 c''8 bes'8 c''8 d''8 a'8 d''8 c''8 | a'4 f'8 g'8 bes'4 a'8 bes'8 | a'4 f'8 a'8 bes'2 |
    f''4 e''8 d''8 c''4 f''8 e''8 | d''4 e''8 c''8 a'8 d''8 bes'8 a'8 | c''4 d''8 bes'8 a'4 g'8 f'8 | d'4\prall d'4 d'2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Abbey" }
}

\score {
  {
    \key d \minor \time 2/4
    f'8\prall g'16 f'16 e'8 g'8 | d'8 e'8 g'8 f'8 | a'8\mordent bes'8 a'8 f'8 | e'8 f'8 g'4 |
    f'8-. g'16 f'16 e'8 g'8 | bes'8 g'8 f'8 d'8 | e'4 g'8 f'8 | d'4 d'4 |
    a'4 g'8 f'8 | g'8 a'16 bes'16 c''8 d''8 | f''8.-. d''16 e''8 c''8 | a'8 bes'8 c''4 |
    a'4 g'8 f'8 | bes'8. a'16 g'8 a'8 | c''8. bes'16 c''8 a'8 | d''4 d''4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Doctor Okafor" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      f'8-. e'8 d'8 e'8 f'8 bes'8 | g'4-. a'8 c''8 bes'8 e''8 | d''4 c''8 bes'4 a'8 | e'4 a'8 d''4. |
      f'8\mordent e'8 d'8 e'8 f'8 bes'8 | g'4 e'8 a'8 e'8 f'8 | a'4 f'8 e'4 g'8 | d'4. d'4. |
    }
  }
  % My own, written in the winter of 2015
  \header { piece = "Round the Market" }
}

\score {
  {
    \key d \minor \time 3/4
    d'4\prall e'4 f'4 | g'2 bes'4 | d''2 bes'4 | c''4 f''2 |
    d'4\prall e'4 f'4 | g'4 bes'8 g'8 a'4 | c''2 d''4 | d''2.\prall |
    f'4 a'4 f'4 | g'4 bes'8 c''8 e''4 | f''4\mordent d''8 c''8 bes'4 | c''4 d''2 |
    f'4 a'4 f'4 | g'4 bes'4 c''4 | e''4 d''4 e''4 | d''2. |
  }
  % Taken down from a 78 of 1926
  \header { piece = "The Ferryman's Hat" }
}

\score {
  {
    \key f \major \time 2/4
    \repeat volta 2 {
      f'8 g'8 bes'8 a'8 | bes'8. f'16 g'8 f'8 | a'4-. d''8 c''8 | e''8-. a''8 g''4 |
      f'8 g'8 bes'8 a'8 | bes'8. c''16 d''8 c''8 | g'8.\prall c''16 g'8 c''8 | f''4 f''4 |
    }
    \repeat volta 2 {
      a'8 d''16 e''16 f''8 e''8 | d''8 bes'8 e''8 f''8 | c''8. a'16 bes'8 c''8 | e''8-. a''8 f''4 |
      a'8 d''16 e''16 f''8 e''8 | bes'8.\prall a'16 bes'8 d''8 | c''8. d''16 c''8 bes'8 | f'4-. f'4 |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Narrow Linden" }
}

\score {
  {
    \key f \major \time 4/4
    f''4\mordent d''8 e''8 f''4 d''8 c''8 | bes'4 c''8 e''8 a''8 e''8 a''8 g''8 | f''4 g''8 a''8 f''4 g''8 f''8 | g''4 d''8 e''8 c''2 |
    f''4 d''8 e''8 f''4 d''8 c''8 | d''4 f''8 e''8 f''4 e''8 bes'8 | c''4-. bes'8 a'8 bes'8 g'8 f'8 a'8 | f'4-. f'4 f'2 |
    a''8\mordent g''8 f''8 a''8 f''8 e''8 d''8 a'8 | bes'4 c''8 a'8 c''8 a'8 c''8 d''8 | a'4 c''8 d''8 c''4 bes'8 a'8 | c''4 d''8 f''8 g''2 |
    a''8 g''8 f''8 a''8 f''8 e''8 d''8 a'8 | bes'8\prall a'8 c''8 f''8 g''8 f''8 c''8 f''8 | g''4 f''8 g''8 d''8 a'8 bes'8 e''8 | f''4 f''4 f''2 |
  }
  % From a handwritten book of 1816, page 82
  \header { piece = "Harvest Night" }
}
