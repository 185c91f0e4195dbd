"""Subtitles timed to a written programme. In a piece, ` / ` parts the cues of one voice."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.written_pieces import Cast, opening, piece_lines, tagged

_FEWEST_CUES = 12
_TICK = 25
"""Milliseconds. Times on this grid stay whole when 24 frames a second become 25."""
_LINE_LENGTH = 37
_SOUND = "sound"


def generate(brief: Brief) -> Draft:
    cast, is_vtt = Cast(brief), brief["file"].endswith(".vtt")
    spoken = [
        f"{tag}|{cue}" if tag else cue
        for tag, text in map(tagged, piece_lines(brief))
        for cue in text.split(" / ")
    ]
    blocks = list(brief.get("header", []))
    voices: list[str] = []
    end = _TICK * brief.rng.randint(40, 900)
    for number, line in enumerate(opening(spoken, max(brief.count, _FEWEST_CUES)), 1):
        tag, text = tagged(cast.fill(line))
        voice = brief["voices"][tag] if tag else _SOUND
        pause = 14 if voices[-1:] == [voice] else 90
        start = end + _TICK * brief.rng.randint(4, pause)
        end = start + _TICK * (2 * len(text) + brief.rng.randint(28, 52))
        timing = f"{_clock(start, is_vtt)} --> {_clock(end, is_vtt)}"
        if brief.chance(brief.get("placed", 0)):
            timing += f" {brief.pick('settings')}"
        raised = r"{\an8}" if brief.chance(brief.get("raised", 0)) else ""
        lead = "" if is_vtt else f"{number}\n"
        blocks.append(f"{lead}{timing}\n{raised}{_balanced(text)}")
        voices.append(voice)
    answers = {"dubbing-tracks": voices, "key-names": cast.proper_names()}
    words = {"labels": [*brief["voices"].values(), _SOUND]}
    return Draft({brief["file"]: "\n\n".join(blocks) + "\n"}, answers, words)


def _clock(milliseconds: int, is_vtt: bool) -> str:
    seconds, rest = divmod(milliseconds, 1000)
    point = "." if is_vtt else ","
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{point}{rest:03}"


def _balanced(text: str) -> str:
    """On two lines if it is long, broken near the middle and by preference after punctuation."""
    if len(text) <= _LINE_LENGTH:
        return text
    spaces = [
        at for at, letter in enumerate(text) if letter == " " and text[at - 5 : at] != "<font"
    ]
    at = min(spaces, key=lambda at: abs(2 * at - len(text)) - 12 * (text[at - 1] in ",.?!"))
    return f"{text[:at]}\n{text[at + 1 :]}"
