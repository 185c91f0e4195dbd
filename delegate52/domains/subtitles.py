"""SubRip and WebVTT subtitles. A cue's `start` and `end` are in milliseconds."""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import COMMENT, Record, Spelled, comment, opaque, written
from delegate52.domains.base import TextDomain

_TIME = r"(?:([0-9]{1,4}):)?([0-5]?[0-9]):([0-5]?[0-9])(?:[,.]([0-9]{1,3}))?"
_TIMING = re.compile(rf"(?P<start>{_TIME})\s*-->\s*(?P<end>{_TIME})(?:\s+(?P<settings>.*))?")
_CLOCK = re.compile(_TIME)
_WHOLE_NUMBER = re.compile(r"[0-9]{1,12}")
_VTT_BLOCK = re.compile(r"(WEBVTT|STYLE|REGION|NOTE)(?:\s|$)")
_LINE_BREAK = " ↵ "
"""Stands in the compared text, since white space alone is never a difference there."""


class Subtitles(TextDomain):
    name = "subtitles"

    def read(self, text: str, name: str) -> Sequence[Record]:
        is_vtt = text.lstrip().startswith("WEBVTT")
        records = [_read_block(lines, number, is_vtt) for number, lines in _blocks(text)]
        _forget_regular_numbers([r for r in records if r.kind == "cue"], is_vtt)
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        is_vtt = any(record.kind == "header" for record in records)
        blocks, count = [], 0
        for record in records:
            if record.kind == "cue":
                count += 1
                blocks.append(_write_cue(record, count, is_vtt))
            elif is_vtt or record.kind != COMMENT:  # SubRip has no comments.
                blocks.append(("NOTE " if record.kind == COMMENT else "") + record.fields["text"])
        return "\n".join(block + "\n" for block in blocks)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "points before the milliseconds": re.sub(
                r"(?m)^([\d:]+),(\d+ --> [\d:]+),", r"\1.\2.", text
            ),
            "more blank lines between cues": text.replace("\n\n", "\n\n\n"),
            "spaces at the ends of lines": text.replace("\n", " \n"),
        }


def _blocks(text: str) -> Iterator[tuple[int, list[str]]]:
    """Runs of lines. A timing line opens a new one even where the blank line is missing."""
    block: list[str] = []
    timed = False
    lines = [*text.split("\n"), ""]
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        # Automatic captions hold the place of an empty first line with a space.
        if raw.isspace() and timed and "-->" in block[-1] and _is_text(lines[number : number + 2]):
            continue
        is_timing = "-->" in line and bool(_TIMING.fullmatch(line))
        if block and (not line or (is_timing and (timed or len(block) > 1))):
            kept = [block.pop()] if line and block[-1].isdigit() else []
            yield number - len(block) - len(kept), block
            block, timed = kept, False
        if line:
            block.append(line)
            timed = timed or is_timing


def _is_text(ahead: list[str]) -> bool:
    return not _VTT_BLOCK.match(ahead[0]) and all("-->" not in line for line in ahead)


def _read_block(lines: list[str], number: int, is_vtt: bool) -> Record:
    for at, line in enumerate(lines[:2]):
        if timing := _TIMING.fullmatch(line):
            text = lines[at + 1 :]
            fields = {
                "number": lines[0] if at else "",
                "start": _read_time(timing["start"]),
                "end": _read_time(timing["end"]),
                "text": Spelled(_LINE_BREAK.join(text), "\n".join(text)),
            }
            if timing["settings"]:
                settings = timing["settings"]
                fields["settings"] = Spelled(" ".join(sorted(settings.split())), settings)
            return Record("cue", fields, line=number)
    block = "\n".join(lines)
    if not (is_vtt and (keyword := _VTT_BLOCK.match(block))):
        return opaque(block, number)
    if keyword[1] == "NOTE":
        return comment(block[keyword.end() :], number)
    return Record("header", {"text": block}, line=number)


def _forget_regular_numbers(cues: list[Record], is_vtt: bool) -> None:
    """Keep only the numbers that break the count, so that one lost cue does not spoil the rest."""
    following = "1"
    for position, cue in enumerate(cues, 1):
        number = cue.fields["number"]
        if number in (str(position), following) or (is_vtt and not number):
            del cue.fields["number"]
        following = str(int(number) + 1 if _WHOLE_NUMBER.fullmatch(number) else position + 1)


def _read_time(text: str) -> Spelled:
    clock = _CLOCK.fullmatch(text)
    assert clock is not None
    hours, minutes, seconds, fraction = clock.groups("0")
    whole = (int(hours) * 60 + int(minutes)) * 60 + int(seconds)
    return Spelled(str(whole * 1000 + int(fraction.ljust(3, "0"))), text)


def _write_time(value: str, point: str) -> str:
    if not _WHOLE_NUMBER.fullmatch(value):
        return written(value)
    seconds, milliseconds = divmod(int(value), 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{point}{milliseconds:03}"


def _write_cue(cue: Record, position: int, is_vtt: bool) -> str:
    fields = cue.fields
    start, end = (_write_time(fields[name], "." if is_vtt else ",") for name in ("start", "end"))
    lines = [
        fields.get("number", "" if is_vtt else str(position)),
        f"{start} --> {end} {written(fields.get('settings', ''))}".rstrip(),
        *written(fields.get("text", "")).replace(_LINE_BREAK, "\n").split("\n"),
    ]
    return "\n".join(filter(str.strip, lines))


DOMAIN = Subtitles()
