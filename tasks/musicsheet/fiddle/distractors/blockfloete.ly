\version "2.22.2"

\header {
  title = "Tänze für Blockflöte"
  arranger = "Zoë Ibáñez"
}

\score {
  {
    \key f \major \time 3/4
    c''4 e''4 c''4 | d''2 f''4 | a''4 f''4 g''4 | e''4 g''2 |
    c''4 e''4 c''4 | d''4. e''8 f''4 | g''4 d''4 c''4 | f''2. |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Who Let the Rain In?" }
}

\score {
  {
    \key d \minor \time 6/8
    a'4\mordent c''8 g'4 a'8 | d''4 e''8 f''4 c''8 | d''8 f''8 c''8 d''4 a'8 | e'4 g'8 f'4. |
    a'4 c''8 g'4 a'8 | bes'4-. a'8 f'8 g'8 d'8 | e'8 g'8 f'8 a'4 bes'8 | d''4. d''4. |
    a'8 bes'8 g'8 bes'4 g'8 | bes'8 c''8 a'8 g'8 a'8 d''8 | f''4 c''8 bes'4 c''8 | a'4 c''8 d''4. |
    a'8 bes'8 g'8 bes'4 g'8 | bes'8 c''8 d''8 a'8 g'8 a'8 | c''8 bes'8 a'8 c''8 d''8 bes'8 | d''4.-. d''4. |
  }
  % Taught to me by Aiko Fontaine in the kitchen
  \header { piece = "Malik's Wedding" }
}

\score {
  {
    \key f \major \time 4/4
    c''4 a'8 f'8 g'4 a'8 g'8 | bes'4 a'8 c''8 f''8 e''8 f''8 c''8 | a'4 f'8 bes'8 a'8 bes'8 c''8 d''8 | e''4\mordent d''8 c''8 d''2 |
    c''4 a'8 f'8 g'4 a'8 g'8 | bes'4 g'8 f'8 a'4 c''8 d''8 | c''4 bes'8 a'8 g'4 f'8 g'8 | f'4 f'4 f'2 |
    a'4 d''8 c''8 bes'4 a'8 bes'8 | d''8 c''8 e''8 c''8 d''8 c''8 bes'8 d''8 | f''8 g''8 e''8 f''8 c''8 d''8 bes'8 a'8 | c''4 d''8 e''8 f''2 |
    a'4 d''8 c''8 bes'4 a'8 bes'8 | d''4 e''8 f''8 e''8 d''8 c''8 a'8 | c''8 e''8 f''8 g''8 f''8 g''8 e''8 bes'8 | f'4 f'4 f'2 |
  }
  % From a handwritten book of 1792, page 12
  \header { piece = "Mend the Ladder" }
}

\score {
  {
    \key c \major \time 2/4
    \repeat volta 2 {
      e''8 d''8 c''8 b'8 | c''8. d''16 b'8 c''8 | e''8. c''16 a'8 b'8 | d''8 e''8 d''4 |
      e''8-. d''8 c''8 b'8 | f'8. g'16 f'8 a'8 | g'4 a'8 b'8 | c''4 c''4 |
    }
  }
  % Transcribed from track 6 of a reissue
  \header { piece = "Farewell to the Linden" }
}

\score {
  {
    \key f \major \time 3/4
    f''2 g''4 | d''4. e''8 g''4 | a''4 g''8 f''8 g''4 | e''4 f''2 |
    f''2 g''4 | f''4-. d''8 e''8 c''4 | e''4 g''4 a''4 | f''2.\prall |
    a'4 bes'4 c''4 | bes'4 c''4 d''4 | f''4 d''4 c''4 | e''4 g''2 |
    a'4 bes'4 c''4 | f''4 g''4 f''4 | c''4 d''8 c''8 d''4 | f''2. |
  }
  % Folio 3 of the schoolmaster's copybook
  \header { piece = "Seven Miles" }
}

\score {
  {
    \key c \major \time 4/4
    e''4 b'8 g'8 a'4 c''8 d''8 | c''4 g'8 f'8 g'4 e'8 c'8 | e'4 f'8 d'8 c'4 d'8 g'8 | d'4 c'8 d'8 c'2 |
    e''4 b'8 g'8 a'4 c''8 d''8 | c''8\mordent b'8 g'8 c''8 a'8 f'8 a'8 b'8 | d''8 c''8 b'8 d''8 e''8 d''8 e''8 d''8 | c''4 c''4 c''2 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Midnight at the Market" }
}

\score {
  {
    \key d \minor \time 2/4
    \repeat volta 2 {
      a'8 g'8 f'8 a'8 | d''8 c''8 a'8 g'8 | f'8. e'16 d'8 f'8 | e'8 d'8 e'4 |
      a'8 g'8 f'8 a'8 | bes'8 c''16 d''16 e''8 f''8 | e''8 f''16 e''16 d''8 a'8 | d''4 d''4 |
    }
    \repeat volta 2 {
      a'8. f'16 g'8 f'8 | g'8 f'16 a'16 bes'8 d''8 | a'8\prall c''8 g'8 f'8 | a'8 f'8 a'4 |
      a'8. f'16 g'8 f'8 | g'8 a'16 bes'16 d''8 c''8 | e''4 d''8 e''8 | d''4\mordent d''4 |
    }
  }
  % I made this for Zainab Tanaka's birthday
  \header { piece = "The Tinker's Purse" }
}

\score {
  {
    \key c \major \time 6/8
    c'4 d'8 c'4 e'8 | c'8 f'8 g'8 f'4 d'8 | c'8\prall e'8 d'8 e'4 f'8 | g'4 e'8 d'4. |
    c'4\mordent d'8 c'4 e'8 | f'8 g'8 a'8 d''8 e''8 d''8 | b'8 d''8 b'8 c''8 d''8 c''8 | c''4. c''4. |
    g'4 f'8 e'4 f'8 | a'4 c''8 b'4 c''8 | e''8 d''8 b'8 d''4 e''8 | d''4 e''8 d''4. |
    g'4 f'8 e'4 f'8 | a'4 g'8 a'4 b'8 | d''4 b'8 a'4 g'8 | c''4. c''4. |
  }
  % Picked up by ear sitting next to Jonas Farrow
  \header { piece = "Candlemas Night" }
}

\score {
  {
    \key f \major \time 4/4
    a'4 f'8 g'8 f'8 g'8 a'8 bes'8 | f'8 g'8 c''8 d''8 e''8 g''8 e''8 g''8 | f''4 g''8 f''8 g''8 a''8 f''8 c''8 | e''4\prall f''8 e''8 g''2 |
    a'4\prall f'8 g'8 f'8 g'8 a'8 bes'8 | d''4 c''8 a'8 bes'8 c''8 d''8 c''8 | e''4 d''8 bes'8 c''8 a'8 g'8 f'8 | f'4 f'4 f'2 |
  }
  % Side B of a cassette, slowed to half speed
  \header { piece = "The Crooked Vineyard" }
}

\score {
  {
    \key d \minor \time 6/8
    d'8 e'8 f'8 d'8 g'8 e'8 | d'8 e'8 f'8 e'8 g'8 f'8 | a'8 bes'8 d''8 bes'8 d''8 a'8 | c''4 a'8 bes'4. |
    d'8\mordent e'8 f'8 d'8 g'8 e'8 | g'4 e'8 d'8 f'8 e'8 | a'8 bes'8 e''8 d''4 c''8 | d''4. d''4. |
  }
  % Came to me on the bus; new this year
  \header { piece = "Over the Linden" }
}

\score {
  {
    \key d \minor \time 2/4
    f'8 d'8 e'8 d'8 | g'8.\mordent d'16 g'8 f'8 | a'8-. g'16 f'16 d'8 g'8 | a'8 bes'8 d''4 |
    f'8 d'8 e'8 d'8 | g'4 f'8 a'8 | c''8 d''8 e''8 d''8 | d''4 d''4 |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Miss Çelik" }
}

\score {
  {
    \key f \major \time 3/4
    \repeat volta 2 {
      c''4\prall bes'4 g'4 | bes'2 d''4 | c''4. d''8 e''4 | g''4-. f''2 |
      c''4-. bes'4 g'4 | f'4 g'8 a'8 bes'4 | c''4 d''8 bes'8 a'4 | f'2. |
    }
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Who Let the Rain In? No. 2" }
}

\score {
  {
    \key f \major \time 4/4
    \repeat volta 2 {
      f''4 a''8 f''8 e''4 d''8 a'8 | bes'4 f'8 bes'8 d''8 c''8 bes'8 a'8 | c''4\mordent bes'8 a'8 bes'4 g'8 a'8 | g'4 c''8 bes'8 d''2 |
      f''4 a''8 f''8 e''4 d''8 a'8 | bes'8 d''8 e''8 bes'8 c''8 d''8 f''8 g''8 | e''8\mordent bes'8 f'8 g'8 f'8 g'8 c''8 bes'8 | f'4 f'4 f'2 |
    }
  }
  % Taken down from a 78 of 1949
  \header { piece = "Candlemas Eve" }
}

\score {
  {
    \key f \major \time 3/4
    a'2 d''4 | f''2\prall a''4 | f''4\prall d''4 c''4 | e''4 d''2 |
    a'2 d''4 | f''2 g''4 | e''4 g''4 a''4 | f''2. |
  }
  % My own, written in the winter of 2016
  \header { piece = "Farewell to the Vineyard" }
}

\score {
  {
    \key c \major \time 2/4
    g'8 b'8 d''8 e''8 | c''4 g'8 b'8 | g'4 c''8 a'8 | b'8 c''8 a'4 |
    g'8-. b'8 d''8 e''8 | c''8 g'8 f'8 a'8 | g'4\mordent f'8 g'8 | c''4 c''4 |
    g'8 a'8 b'8 c''8 | a'4 g'8 b'8 | e''8 d''8 b'8 f'8 | g'8 b'8 e''4 |
    g'8 a'8 b'8 c''8 | a'8.\mordent f'16 a'8 c''8 | d''4 b'8 a'8 | c''4 c''4 |
  }
  % Alejandro Zhang showed us this after the dance
  \header { piece = "Pass the Kettle" }
}

\score {
  {
    \key d \minor \time 6/8
    f'4 d'8 g'8 bes'8 e''8 | d''8 e''8 c''8 d''4 a'8 | f'8 g'8 a'8 g'8 f'8 g'8 | e'4 f'8 g'4. |
    f'4 d'8 g'8 bes'8 e''8 | d''8 f''8 e''8 f''8 e''8 c''8 | e''4 c''8 d''4 bes'8 | d''4. d''4. |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "The Ferryman's Lament" }
}
