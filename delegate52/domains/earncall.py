"""The transcript of an earnings call, as turns: who speaks, in what role, and what they say."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.outline import (
    PARAGRAPH,
    is_rule,
    marked_heading,
    shown,
    spaced,
    text_record,
)
from delegate52.domains.shapes.prose import (
    Line,
    blocks,
    ends_sentence,
    numbered,
    passage,
    prose_rewrites,
    unwrap,
)

TURN, HEADING = "turn", "heading"
_WORD = r"(?![a-zà-ÿ])[^\W\d_][\w.'’-]{0,30}+"
_NAME = rf"{_WORD}(?: (?:(?:van|von|der|de|del|da|di|la|le|bin|al) )*{_WORD}){{0,4}}(?: \d\d?)?"
_CUE = re.compile(
    r"(?:\[(?P<time>\d[\d:.]{3,11})\] )?(?:\*\*)?"
    rf"(?P<speaker>{_NAME})"
    r"(?: \((?P<bracketed>(?:[^()]|\([^()]{0,40}\)){1,120})\)"
    r"|(?: (?:--?|[–—])|,) (?P<role>[A-Z][^:]{0,100}?))?"
    r"(?:\*\*)?(?:(?P<colon>:)(?:\*\*)?(?:\s+|$)|$)"
)
_PART = re.compile(
    r"(?:prepared remarks|presentation|(?:call|company|corporate|conference call) participants"
    r"|questions?[- ](?:and|&)[- ]answers?(?: session)?|q ?& ?a(?: session)?):?",
    re.IGNORECASE,
)


class _Cue(NamedTuple):
    fields: dict[str, str]
    rest: str
    """What is said on the same line."""


class EarningsCall(TextDomain):
    name = "earncall"

    def read(self, text: str, name: str) -> Sequence[Record]:
        lines = [(at, "" if is_rule(line) else line.strip()) for at, line in numbered(text)]
        return list(_records(lines, _cues(lines)))

    def write(self, records: Sequence[Record], name: str) -> str:
        return spaced(("", _written(record)) for record in records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        speaker = re.compile(r"^([A-Z][a-z]+ [A-Z][a-z]+): ", re.MULTILINE)
        return prose_rewrites(text, lambda line: 0 < line.find(": ") < 45 or len(line) > 200) | {
            "speakers in bold": speaker.sub(r"**\1:** ", text),
            "speakers on their own lines": speaker.sub(r"\1:\n", text),
        }


def _heading(line: str, apart: bool) -> str | None:
    if apart and _PART.fullmatch(line):
        return line.rstrip(":")
    marked = marked_heading(line) if line[:1] in "#-=" else None
    return marked[1].rstrip(":") if marked else None


def _cue(line: str, apart: bool) -> _Cue | None:
    found = _CUE.match(line)
    if not found or _PART.fullmatch(line):
        return None
    role = found["bracketed"] or found["role"]
    if found["role"] and re.search(r"[a-z]{4}[.?!]", found["role"]):
        return None
    if not found["colon"]:
        named = role or " " in found["speaker"] or line == "Operator"
        if not (apart and named) or f"{found['speaker']}," in line or line[-1] in ".?!":
            return None
    fields = {"time": found["time"], "speaker": found["speaker"], "role": role}
    return _Cue({name: passage(v) for name, v in fields.items() if v}, line[found.end() :])


def _cues(lines: Sequence[Line]) -> dict[int, _Cue]:
    """By line. Wrapping can bring `Europe:` to the start of a line, so a cue needs evidence."""
    above = {at + 1: line for at, line in lines}
    found = {at: cue for at, line in lines if line and (cue := _cue(line, not above.get(at)))}
    if sum(bool(cue.rest) for cue in found.values()) * 2 > len(found):
        # Among `Name: words` cues, a bare name is a title, or the first line of a paragraph.
        found = {at: cue for at, cue in found.items() if ":" in lines[at - 1][1]}
    apart = {at for at in found if not above.get(at)}
    parted = len(apart) * 2 > len(found)
    turns = Counter(cue.fields["speaker"] for cue in found.values())
    known = {found[at].fields["speaker"] for at in apart} | {"Operator"}

    def is_credible(at: int, speaker: str) -> bool:
        if at in apart or speaker in known:
            return True
        signs = (" " in speaker, turns[speaker] > 1, ends_sentence(above[at]))
        unwrapped = len(above[at]) > 200 or (at - 1 in found and len(above[at]) < 50)
        return not parted and (unwrapped or sum(signs) >= 2)

    return {at: cue for at, cue in found.items() if is_credible(at, cue.fields["speaker"])}


def _records(lines: Sequence[Line], cues: Mapping[int, _Cue]) -> Iterator[Record]:
    start, cue, above = 0, None, ""
    said: list[Line] = []
    for at, line in lines:
        heading = _heading(line, not above) if line and at not in cues else None
        if heading or at in cues:
            yield from _passage(cue, said, start)
            start, cue = at, cues.get(at)
            said = [(at, cue.rest)] if cue else []
            if heading:
                yield text_record(HEADING, heading, at)
        else:
            said.append((at, line))
        above = line
    yield from _passage(cue, said, start)


def _passage(cue: _Cue | None, said: Sequence[Line], start: int) -> list[Record]:
    found = [(block[0][0], unwrap(text for _, text in block)) for block in blocks(said)]
    if cue is None:
        return [text_record(PARAGRAPH, text, line) for line, text in found]
    text = {"text": passage("\n\n".join(text for _, text in found))} if found else {}
    return [Record(TURN, cue.fields | text, line=start)]


def _written(record: Record) -> str:
    if record.kind != TURN:
        return ("## " if record.kind == HEADING else "") + shown(record, "text")
    time = f"[{shown(record, 'time')}] " if "time" in record.fields else ""
    role = f" ({shown(record, 'role')})" if "role" in record.fields else ""
    return f"{time}{shown(record, 'speaker')}{role}: {shown(record, 'text')}".rstrip()


DOMAIN = EarningsCall()
