\version "2.22.1"

\header {
  title = "First Dances"
  instrument = "Violoncello"
}

#(set-global-staff-size 22)

\score {
  {
    \clef bass \key g \major \time 3/4
    d'4. c'8 fis'4 | g'4 a'4 g'4 | b'4. g'8 e'4 | fis'4 e'2 |
    d'4. c'8 fis'4 | g'4. e'8 g'4 | a'4 g'4 b'4 | g'2. |
    g'4 fis'8 g'8 fis'4 | e'2 fis'4 | g'4. b'8 a'4 | fis'4-- g'2 |
    g'4 fis'8 g'8 fis'4 | c'4 b8 d'8 b4 | d'4\mf e'8 fis'8 c'4 | g2. |
  }
  % Had from a neighbour, who played it over until I knew it
  \header { piece = "Candlemas Eve" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b8 a8 g8 a8 g8 a8 | c'4\p b8 a4 d'8 | b8 a8 g8 a8 c'8 d'8 | fis'4 g'8 a'4. |
    b8 a8 g8 a8 g8 a8 | c'8 a8 b8 g8 c'8 g8 | a8\mf b8 a8 b8 g8 c'8 | g4. g4. |
    d'4 e'8 g'8 fis'8 d'8 | e'8 g'8 d'8 e'8 a'8 e'8 | d'4\downbow e'8 d'4 fis'8 | a'4\p b'8 g'4. |
    d'4 e'8 g'8 fis'8 d'8 | c'8 d'8 c'8 d'8 c'8 b8 | d'4 c'8 d'8 e'8 a'8 | g'4. g'4. |
  }
  % On a loose leaf in a miller's notebook
  \header { piece = "Morning at the Schoolyard" }
}

\score {
  {
    \clef bass \key c \major \time 2/4
    c8 d8 c8 d8 | c8.\mf f16 c8 f8 | g8\mf b16 f16 a8 f8 | g8\downbow a8 f4 |
    c8 d8 c8 d8 | f4 e8 c8 | d4 f8 e8 | c4 c4 |
  }
  % Taken down from a 78 of 1928
  \header { piece = "The Crooked Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    d'4 cis'8 a8 e8 d8 g8 d8 | g4 d8 e8 fis8 d8 e8 d8 | fis4 e8 d8 fis4 g8 fis8 | a4 b8 cis'8 b2 |
    d'4\p cis'8 a8 e8 d8 g8 d8 | g8 cis'8 b8 d'8 b8 cis'8 b8 e'8 | cis'4 d'8 fis'8 e'8 fis'8 d'8 cis'8 | d'4 d'4 d'2 |
    a4 d'8 cis'8 d'4 e'8 b8 | d'4-- fis'8 d'8 cis'8 e'8 cis'8 fis'8 | d'4 cis'8 a8 b8 cis'8 b8 d'8 | e'4 cis'8 b8 g2 |
    a4\p d'8 cis'8 d'4 e'8 b8 | g4 fis8 g8 a8 g8 b8 e'8 | cis'4\downbow e'8 fis'8 e'8 fis'8 e'8 fis'8 | d'4 d'4 d'2 |
  }
  % Came to me on the bus; new this year
  \header { piece = "Jonas's Wedding" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis4 g8 cis'8 b4 | d'4\p e'4 fis'4 | d'2 b4 | cis'4 e'2 |
    fis4-- g8 cis'8 b4 | g4 fis4 e4 | a4 cis'4 d'4 | d'2. |
  }
  % Søren Nguyen showed us this after the dance
  \header { piece = "Home from the Bakery" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b'8. a'16 fis'8 d'8 | c'8. d'16 c'8 a8 | b4\mf g8 a8 | d'8 c'8 b4 |
    b'8. a'16 fis'8 d'8 | e'8 fis'8 g'8 fis'8 | d'8. e'16 fis'8 g'8 | g'4\p g'4 |
    b4\downbow c'8 b8 | c'8. d'16 c'8 d'8 | b8.\downbow c'16 b8 c'8 | d'8 b8 c'4 |
    b4 c'8 b8 | c'4 b8 e'8 | d'8 g'8 e'8 g'8 | g'4 g'4 |
  }
  % I wrote it to fill a gap in the second set
  \header { piece = "Captain Vasquez" }
}

\score {
  {
    \clef bass \key g \major \time 4/4
    b8 d'8 e'8 g'8 b'8 a'8 b'8 a'8 | g'8 d'8 e'8 c'8 d'8 b8 g8 a8 | g4\p b8 c'8 g8 a8 g8 b8 | d'4 e'8 fis'8 e'2 |
    b8 d'8 e'8 g'8 b'8 a'8 b'8 a'8 | g'8\p a'8 b'8 a'8 b'8 a'8 g'8 d'8 | a8 b8 e'8 d'8 g'8 e'8 c'8 e'8 | g'4 g'4 g'2 |
    d'8-- e'8 c'8 e'8 fis'8 d'8 c'8 e'8 | g'4 a'8 g'8 fis'4 g'8 a'8 | b'4 a'8 b'8 fis'4 e'8 d'8 | fis'4 g'8 a'8 g'2 |
    d'8 e'8 c'8 e'8 fis'8 d'8 c'8 e'8 | g'4 a'8 g'8 a'4 b'8 a'8 | fis'8 e'8 g'8 e'8 c'8 d'8 c'8 e'8 | g'4-- g'4 g'2 |
  }
  % Copied in the county archive; the ink is faint in bar 2
  \header { piece = "Who Let the Hens In?" }
}

\score {
  {
    \clef bass \key d \major \time 6/8
    fis8 e8 fis8 a8 g8 a8 | b4 cis'8 e'4 fis'8 | d'8 cis'8 b8 e'8 b8 e'8 | cis'4 b8 a4. |
    fis8 e8 fis8 a8 g8 a8 | g8\downbow cis'8 b8 a4 g8 | a8 b8 cis'8 g8 a8 cis'8 | d'4.\mf d'4. |
    fis'8 cis'8 fis'8 e'4 b8 | d'4-- cis'8 g4 fis8 | a4 d'8 e'4 d'8 | e'4\downbow fis'8 cis'4. |
    fis'8 cis'8 fis'8 e'4 b8 | d'8 cis'8 b8 fis8 g8 a8 | cis'8 g8 a8 b4 cis'8 | d'4. d'4. |
  }
  % Side A of a cassette, slowed to half speed
  \header { piece = "The Tinker's Hat" }
}

\score {
  {
    \clef bass \key g \major \time 6/8
    b8 g8 a8 g4 a8 | c'4 e'8 b4 a8 | b4 d'8 fis'8 d'8 e'8 | fis'4 a'8 b'4. |
    b8 g8 a8 g4 a8 | g8 a8 c'8 a8 g8 b8 | d'8 e'8 d'8 e'8 fis'8 a'8 | g'4. g'4. |
  }
  % I made this for Hana Yilmaz's birthday
  \header { piece = "Mend the Ladder" }
}

\score {
  {
    \clef bass \key d \major \time 2/4
    fis'4 e'8 d'8 | b4 cis'8 b8 | fis8 g16 fis16 g8 a8 | e8 fis8 a4 |
    fis'4 e'8 d'8 | b8. cis'16 d'8 a8 | cis'4\p d'8 fis'8 | d'4\mf d'4 |
    fis'8\p e'16 d'16 cis'8 d'8 | b8 e'8 fis'8 d'8 | fis'8 e'8 d'8 e'8 | cis'8 a8 g4 |
    fis'8 e'16 d'16 cis'8 d'8 | b8 a8 g8 fis8 | a8 cis'16 b16 cis'8 e'8 | d'4\p d'4 |
  }
  % Taught to me by Hana Fontaine in the kitchen
  \header { piece = "Farewell to the Orchard" }
}

\score {
  {
    \clef bass \key d \major \time 3/4
    fis2\downbow e4 | g2-- cis'4 | fis'4. e'8 fis'4 | e'4 fis'2 |
    fis2-- e4 | d4. e8 d4 | e2 d4 | d2.\p |
    fis2 b4 | g4 fis4 b4 | a4\mf g4 a4 | cis'4-- a2 |
    fis2\p b4 | g4\downbow fis4 a4 | cis'4 a4 fis4 | d2.\p |
  }
  % Folio 47 of the schoolmaster's copybook
  \header { piece = "Three Shillings" }
}

\score {
  {
    \clef bass \key c \major \time 4/4
    e8 d8 e8 a8 f8 g8 f8 a8 | c'8 d'8 b8 e'8 c'8 b8 c'8 d'8 | c'4 d'8 c'8 a4 b8 c'8 | b4\downbow e'8 c'8 a2 |
    e8 d8 e8 a8 f8 g8 f8 a8 | f4-- e8 d8 f4 c8 d8 | g8 e8 c8 d8 c8 d8 f8 g8 | c'4 c'4 c'2 |
  }
  % Transcribed from track 11 of a reissue
  \header { piece = "The Miller's Purse" }
}

\score {
  {
    \clef bass \key c \major \time 6/8
    c4 e8 f8 a8 b8 | c'4 b8 d'4 a8 | g8 f8 c8 d4 c8 | d4 f8 d4. |
    c4-- e8 f8 a8 b8 | c'4 d'8 c'8 b8 d'8 | b8 a8 g8 a8 e8 c8 | c4. c4. |
  }
  % My own, written in the winter of 2013
  \header { piece = "Candlemas Morning" }
}

\score {
  {
    \clef bass \key g \major \time 2/4
    b4 c'8 g8 | c'4\downbow e'8 fis'8 | b'8 fis'16 e'16 fis'8 a'8 | fis'8 g'8 d'4 |
    b4-- c'8 g8 | c'8. d'16 e'8 g'8 | a'8. g'16 b'8 a'8 | g'4\downbow g'4 |
  }
  % Off a radio tape with a good deal of hiss
  \header { piece = "Farewell to the Schoolyard" }
}

\score {
  {
    \clef bass \key d \major \time 4/4
    d'8 cis'8 d'8 e'8 fis'8 e'8 b8 e'8 | d'4 a8 b8 g4 fis8 b8 | a8 g8 a8 b8 d'8 cis'8 a8 g8 | a4\downbow b8 cis'8 a2 |
    d'8 cis'8 d'8 e'8 fis'8 e'8 b8 e'8 | d'4 e'8 fis'8 e'8 cis'8 d'8 cis'8 | e'4 fis'8 d'8 e'8 fis'8 d'8 e'8 | d'4 d'4 d'2 |
  }
  % Picked up by ear sitting next to Mei Yamada
  \header { piece = "Round the Schoolyard" }
}
