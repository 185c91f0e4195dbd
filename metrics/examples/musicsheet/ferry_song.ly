\version "2.24.0"

\header {
  title = "The Late Ferry"
  subtitle = \markup { \italic "A round for the quay" }
  tagline = ##f
}

#(set-global-staff-size 18)

global = { \key f \major \time 3/4 \tempo "Gently" 4 = 84 }

melody = \relative c' {
  \clef treble
  \global
  f4\p( g) a | c2 bes4 |
  a8[ g] f4 g | c,2. |
  % the answer
  \repeat volta 2 {
    d4\< e f | \tuplet 3/2 { g8 a bes } c4-. r\! |
  }
  a4.^"slower" g8 e4 | f2.\fermata
  \bar "|."
}

bass = {
  \clef bass
  \global
  <f a c'>2. | <e g>2 c4 |
  f2 d4 | c2.~ |
  c4 bes,2 | g,4 c r |
  c2 c,4 | f,2.
}

verse = \lyricmode {
  Slow -- ly the lamps on the wa -- ter go by,
}

\score {
  <<
    \new Staff \melody
    \addlyrics { \verse }
    \new Staff \bass
  >>
  \layout { indent = 12\mm }
}
