\version "2.22.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Gareth Laine"
}

\score {
  {
    \key f \major \time 3/4
    a'4 bes'4 d''4 | f''4 e''8 c''8 bes'4 | c''4. e''8 c''4 | e''4-. d''2 |
    a'4 bes'4 d''4 | bes'4. a'8 f'4 | g'4. c''8 d''4 | f''2. |
  }
  % Came to me on the bus; new this year
  \header { piece = "The Old Abbey" }
}

\score {
  {
    \key f \major \time 2/4
    f'8. g'16 f'8 a'8 | f'8 g'8 f'8 bes'8 | a'8\prall g'8 f'8 a'8 | c''8 d''8 bes'4 |
    f'8. g'16 f'8 a'8 | bes'4 e''8 f''8 | g''8. e''16 a''8 g''8 | f''4 f''4 |
  }
  % Folio 6 of the schoolmaster's copybook
  \header { piece = "Home from the Abbey" }
}

\score {
  {
    \key d \minor \time 4/4
    f'4-. e'8 d'8 e'4 f'8 g'8 | bes'4 d''8 e''8 f''4 d''8 f''8 | d''8 f''8 c''8 f''8 d''8 f''8 e''8 d''8 | c''4-. e''8 d''8 c''2 |
    f'4\mordent e'8 d'8 e'4 f'8 g'8 | bes'8 c''8 bes'8 a'8 g'8 a'8 bes'8 a'8 | c''8-. g'8 bes'8 e''8 bes'8 c''8 f''8 e''8 | d''4 d''4 d''2 |
    f'4 g'8 a'8 bes'4 c''8 e''8 | d''4 e''8 f''8 d''8 e''8 d''8 e''8 | d''4 a'8 bes'8 a'8 bes'8 e''8 c''8 | a'4 bes'8 c''8 d''2 |
    f'4 g'8 a'8 bes'4 c''8 e''8 | bes'8 d''8 e''8 d''8 e''8 f''8 d''8 bes'8 | a'4 g'8 a'8 bes'4 c''8 e''8 | d''4 d''4 d''2 |
  }
  % Taken down from a 78 of 1935
  \header { piece = "Who Let the Goat In?" }
}

\score {
  {
    \key d \minor \time 6/8
    \repeat volta 2 {
      f'8 e'8 d'8 e'4 f'8 | g'4 bes'8 e''4 f''8 | d''8 e''8 f''8 d''4 bes'8 | c''4\mordent bes'8 c''4. |
      f'8 e'8 d'8 e'4 f'8 | d'4 g'8 a'4 d''8 | e''4 d''8 c''8 d''8 bes'8 | d''4. d''4. |
    }
  }
  % Taught to me by Tomás Iyer in the kitchen
  \header { piece = "Mind the Ladder" }
}

\score {
  {
    \key f \major \time 3/4
    \repeat volta 2 {
      a'4.\mordent bes'8 c''4 | d''4 bes'8 f'8 bes'4 | a'4 f'8 g'8 a'4 | g'4 a'2 |
      a'4. bes'8 c''4 | bes'4. c''8 e''4 | g''4 d''4 e''4 | f''2.\mordent |
    }
    \repeat volta 2 {
      c''4-. bes'4 e''4 | d''4 c''8 bes'8 d''4 | f''4 e''8 f''8 g''4 | e''4 d''2 |
      c''4 bes'4 e''4 | d''4.\prall bes'8 a'4 | c''4 e''8 d''8 e''4 | f''2. |
    }
  }
  % My own, written in the winter of 2018
  \header { piece = "Three Magpies" }
}

\score {
  {
    \key f \major \time 2/4
    \repeat volta 2 {
      f'8. g'16 a'8 c''8 | bes'8 c''8 d''8 bes'8 | a'8 bes'8 c''8 bes'8 | g'8 f'8 bes'4 |
      f'8. g'16 a'8 c''8 | d''8 bes'8 a'8 f'8 | g'8-. bes'16 a'16 g'8 f'8 | f'4-. f'4 |
    }
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Harvest Eve" }
}

\score {
  {
    \key f \major \time 6/8
    \repeat volta 2 {
      a'4 f'8 a'4 f'8 | bes'8 a'8 d''8 c''4 bes'8 | c''8\prall d''8 bes'8 d''4 a'8 | c''4 d''8 g''4. |
      a'4-. f'8 a'4 f'8 | bes'8 d''8 c''8 a'8 c''8 e''8 | g''8-. e''8 d''8 c''4 e''8 | f''4. f''4. |
    }
    \repeat volta 2 {
      c''8 d''8 c''8 f''4 d''8 | f''4 d''8 c''4 e''8 | f''4 e''8 d''8 c''8 f''8 | e''4 f''8 d''4. |
      c''8 d''8 c''8 f''4 d''8 | f''8\mordent a''8 g''8 f''4 a''8 | g''8 f''8 g''8 e''4 bes'8 | f'4. f'4. |
    }
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "Miss Laine" }
}

\score {
  {
    \key c \major \time 4/4
    e''8 d''8 e''8 c''8 b'8 a'8 f'8 e'8 | a'4 b'8 g'8 d'8 e'8 d'8 e'8 | c'8 d'8 c'8 d'8 c'8 f'8 c'8 d'8 | g'4 f'8 b'8 f'2 |
    e''8 d''8 e''8 c''8 b'8 a'8 f'8 e'8 | c'4\mordent e'8 d'8 e'8 a'8 b'8 c''8 | d''4\prall a'8 b'8 c''4 b'8 c''8 | c''4 c''4 c''2 |
    e''4 b'8 f'8 e'4 a'8 b'8 | a'4 g'8 f'8 e'8 f'8 g'8 e'8 | g'4\prall b'8 a'8 g'8 f'8 g'8 f'8 | g'4 a'8 b'8 c''2 |
    e''4\mordent b'8 f'8 e'4 a'8 b'8 | c''8 b'8 f'8 g'8 b'8 a'8 g'8 f'8 | g'8\mordent a'8 g'8 a'8 e'8 f'8 g'8 a'8 | c''4 c''4 c''2 |
  }
  % Picked up by ear sitting next to Zoë Dvořák
  \header { piece = "Midnight at the Abbey" }
}

\score {
  {
    \key d \minor \time 3/4
    a'4 bes'4 f'4 | g'4 f'4 d'4 | f'4 e'4 g'4 | c''4 bes'2 |
    a'4-. bes'4 f'4 | g'4 f'8 g'8 a'4 | c''4 d''4 bes'4 | d''2. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "The Miller's Purse" }
}

\score {
  {
    \key d \minor \time 6/8
    a'8-. g'8 e'8 f'4 e'8 | d'8 g'8 bes'8 c''8 bes'8 c''8 | a'4 g'8 c''4 a'8 | c''4 a'8 bes'4. |
    a'8 g'8 e'8 f'4 e'8 | d'8 e'8 d'8 g'4 c''8 | a'4\mordent g'8 bes'4 a'8 | d''4. d''4. |
  }
  % I made this for Imogen Achterberg's birthday
  \header { piece = "Søren's Wedding" }
}

\score {
  {
    \key f \major \time 4/4
    a''4 f''8 e''8 d''8 g''8 a''8 f''8 | d''4-. e''8 g''8 f''8 c''8 d''8 f''8 | a''8 g''8 e''8 d''8 e''8 c''8 e''8 d''8 | e''4 c''8 a'8 bes'2 |
    a''4 f''8 e''8 d''8 g''8 a''8 f''8 | d''4-. f''8 e''8 a''8 f''8 e''8 d''8 | e''8 d''8 a'8 bes'8 c''8 bes'8 c''8 bes'8 | f'4 f'4 f'2 |
    c''8\prall f''8 a''8 g''8 a''8 f''8 a''8 f''8 | d''4 c''8 bes'8 a'8 bes'8 a'8 c''8 | a'4 c''8 e''8 f''4 e''8 g''8 | e''4\mordent d''8 c''8 a'2 |
    c''8\mordent f''8 a''8 g''8 a''8 f''8 a''8 f''8 | d''4\prall e''8 c''8 f''4 g''8 a''8 | g''8 a''8 g''8 e''8 f''8 e''8 d''8 e''8 | f''4 f''4 f''2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Farewell to the Market" }
}

\score {
  {
    \key d \minor \time 2/4
    f'8 a'8 d''8 bes'8 | g'8. f'16 g'8 a'8 | d''8 e''16 bes'16 g'8 f'8 | e'8 d'8 g'4 |
    f'8 a'8 d''8 bes'8 | g'8 e'8 d'8 f'8 | e'8. f'16 e'8 f'8 | d'4 d'4 |
    a'8 bes'16 a'16 bes'8 d''8 | bes'4 c''8 d''8 | f''4 e''8 d''8 | c''8-. d''8 f''4 |
    a'8 bes'16 a'16 bes'8 d''8 | bes'8-. c''16 e''16 f''8 d''8 | e''8. f''16 e''8 d''8 | d''4-. d''4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key c \major \time 2/4
    \repeat volta 2 {
      c''4\prall d''8 e''8 | c''8 d''16 e''16 b'8 g'8 | c''8 d''8 e''8 c''8 | b'8 c''8 b'4 |
      c''4 d''8 e''8 | c''4 b'8 g'8 | b'8 d''16 c''16 d''8 e''8 | c''4\prall c''4 |
    }
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Miss Underhill" }
}

\score {
  {
    \key d \minor \time 4/4
    f''8\prall c''8 a'8 d''8 e''8 d''8 c''8 d''8 | bes'4 c''8 bes'8 f'8 e'8 d'8 f'8 | d'4\prall e'8 f'8 a'4 e'8 f'8 | e'4 d'8 f'8 d'2 |
    f''8 c''8 a'8 d''8 e''8 d''8 c''8 d''8 | bes'8 g'8 a'8 c''8 e''8 c''8 d''8 f''8 | e''4 f''8 d''8 bes'8 c''8 e''8 f''8 | d''4-. d''4 d''2 |
    a'4-. g'8 bes'8 d''4 f''8 d''8 | bes'8 c''8 e''8 d''8 f''8 c''8 bes'8 c''8 | d''8 c''8 a'8 g'8 bes'8 a'8 f'8 a'8 | c''4 d''8 c''8 d''2 |
    a'4 g'8 bes'8 d''4 f''8 d''8 | bes'4 a'8 bes'8 a'4 bes'8 c''8 | a'4 g'8 f'8 a'8 bes'8 d''8 bes'8 | d''4 d''4 d''2 |
  }
  % Zainab Laine showed us this after the dance
  \header { piece = "Lanterns at the Market" }
}
