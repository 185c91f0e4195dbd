"""LilyPond's tokens, and what its commands do to those around them."""

import re

from delegate52.domains.shapes.lexer import LONG_STRING, Lexer, nested

_DURATION = r"(?:[0-9]++|\\breve|\\longa)\.*+(?: ?\* ?[0-9]++(?:/[0-9]++)?)*+"
LEXER = Lexer(
    {
        "comment": r"%\{[\s\S]*?(?:%\}|\Z)|%.*",
        "string": LONG_STRING,
        "scheme": r"[#$][#'`@]{0,2}\(",
        "atom": rf"#(?:{LONG_STRING}|[^\s{{}}]+)",
        "bracket": r"<<|>>|[{}]",
        "word": r"[^\W\d_]++(?:[-_.][^\W\d_]++)*+[',]*+[!?]*+",
        "fraction": r"[0-9]++(?:/[0-9]++|\.[0-9]++)",
        "duration": _DURATION,
        "modifier": r":[\w.^+-]*+(?:/\+?[a-z]++)?|/\+?[a-z]++",
        "mark": r"[-^_][-.>^+!_]|[-^_]?(?:\\[()<>!]|\\[0-9]|[()\[\]~])|[-^_][0-9]",
        "command": r"\\(?:[^\W\d_]++(?:[-_][^\W\d_]++)*+|\\)",
    },
    {"scheme": nested(r"\(", r"\)", rf"{LONG_STRING}|#\\.|;.*", stop=r"\n\n(?=[\\a-z#])")},
)
CLOSERS = {"{": "}", "<<": ">>"}

ATTACHED = re.compile(
    r"\\(?:p{1,5}|f{1,5}|m[pf]|fp|s[fp]{1,2}|[sr]fz|(?:de)?cresc|dim|\w*fermata|trill|turn|prall\w*"
    r"|mordent|accent|staccat\w+|tenuto|marcato|portato|espressivo|(?:up|down)bow|arpeggio|rest"
    r"|glissando|sustainO\w+|(?:start|stop)(?:Text|Trill)Span|laissezVibrer|repeatTie|harmonic)"
)
"""Commands that belong to the note before them."""

ARGUMENT = re.compile(r"\\(?:m[aij]+or|[a-z]+ian|cm|mm|in|pt|default)")
"""Commands that only serve as the argument of another."""

LYRICS = re.compile(r"\\(?:lyricmode|addlyrics|lyricsto|lyrics)\b")
DRUMS = re.compile(r"\\drum(?:mode|s)\b")
ABSOLUTE = re.compile(r"\\(?:absolute|transpose|chordmode|chords)\b")
OPENS_BLOCK = re.compile(
    r"\\(?:new|context|relative|fixed|repeat|alternative|tuplet|times|\w*[gG]race|a[cp]\w+tura"
    r"|score|book(?:part)?|header|paper|layout|midi|with|figure(?:mode|s))\b"
    rf"|{LYRICS.pattern}|{DRUMS.pattern}|{ABSOLUTE.pattern}"
)
PITCH_ARGUMENTS = {"\\transpose": 2} | dict.fromkeys(
    ("\\key", "\\relative", "\\fixed", "\\transposition", "\\octaveCheck"), 1
)
TAKES_VALUE = ("\\set", "\\override", "\\tempo", "\\new", "\\context")
