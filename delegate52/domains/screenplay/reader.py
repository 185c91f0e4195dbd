"""A script's elements, by the Fountain syntax (fountain.io) and the habits of printed plays."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import Record, comment
from delegate52.domains.shapes.outline import text_record
from delegate52.domains.shapes.prose import Line, blocks, ends_sentence, numbered, passage, unwrap

SPEECH, ACTION, DIRECTION, CAST = "speech", "action", "direction", "cast"
SCENE, TRANSITION, CENTERED = "scene_heading", "transition", "centered"
CREDIT, SECTION, SYNOPSIS, PAGE_BREAK = "credit", "section", "synopsis", "page_break"
INLINE = {"cue": "inline"}

_UNMARKED = r"(?:[^/*]++|/(?!\*)|\*(?!/))"
_ASIDE = re.compile(
    r"(?:\A|(?<=\n\n))[ \t]*+(?:\[\[((?:[^\[\]]++|\[(?!\[)|\](?!\]))*+)\]\]"
    rf"|/\*((?:{_UNMARKED}|/\*{_UNMARKED}*+\*/)*+)\*/)[ \t]*+(?=\n|\Z)"
)
_TITLE_PAGE = re.compile(
    r"(?:title|credit|authors?|source|(?:draft )?date|contact|copyright|notes|revision):", re.I
)
_CREDIT = re.compile(r"([^\W\d][\w -]{0,30}):(.*)")
_SCENE = re.compile(r"(?:INT\.?/EXT|INT|EXT|EST|I/E)[. ]", re.IGNORECASE)
_SCENE_NUMBER = re.compile(r"#([\w.-]{1,12})#$")
_CUE = re.compile(r"([^(^]++)(\(.*\))? *+(\^)?")
_NAME = r"(?![a-z])[^\W\d_][\w.'’-]{0,24}+(?: (?:(?![a-z])[\w#&][\w.'’-]{0,24}+|and)){0,4}"
_INLINE_CUE = re.compile(rf"({_NAME}) ?(\([^()]{{1,80}}\))?:\s+(?=\S)")
_PRINTED_CUE = re.compile(r"((?:(?:MRS?|DR|ST)\. )?[A-Z]{2}[A-Z' -]{0,30})()\.\s+(?=\S)")
_NOT_A_SPEAKER = re.compile(r"(?:ACT|SCENE|SUPER|TITLE|INSERT|SETTING|AT RISE|CUT TO)\b", re.I)
_CAST = re.compile(r"[-*] ++([^:]{1,60})(?::(.*))?")


def read_script(text: str, fountain: bool) -> list[Record]:
    records: list[Record] = []
    text = _without_asides(text, records)
    # Two spaces on a line of their own keep a Fountain speech together.
    lines = [line for line in numbered(text) if not (fountain and line[1] == "  ")]
    for at, block in enumerate(blocks(lines)):
        if at == 0 and _TITLE_PAGE.match(block[0][1]):
            records += _credits(block)
        else:
            records += read_block(block, fountain)
    return sorted(records, key=lambda record: record.line)


def read_block(block: Sequence[Line], fountain: bool) -> Iterator[Record]:
    run: list[Line] = []
    for at, raw in block:
        line = raw.strip()
        if run and not fountain and _starts_anew(run, line):
            yield _passage(run, fountain)
            run = []
        if not run and (element := _one_line_element(line, at, len(block) == 1)):
            yield element
        else:
            run.append((at, line))
    if run:
        yield _passage(run, fountain)


def _without_asides(text: str, records: list[Record]) -> str:
    """Notes and boneyard that stand alone become comments. Within a passage they are its text."""
    line, seen = 1, 0

    def take(found: re.Match[str]) -> str:
        nonlocal line, seen
        line, seen = line + text.count("\n", seen, found.start()), found.start()
        records.append(comment(passage(unwrap([found[1] or found[2] or ""])), line))
        return "\n" * found[0].count("\n")

    return _ASIDE.sub(take, text) if "[[" in text or "/*" in text else text


def _credits(block: Sequence[Line]) -> Iterator[Record]:
    entries: list[tuple[int, str, list[str]]] = []
    for at, line in block:
        if found := _CREDIT.match(line):
            entries.append((at, found[1], [found[2].strip()]))
        else:
            entries[-1][2].append(line.strip())
    for at, label, values in entries:
        value = passage("\n".join(filter(None, values)))
        yield Record(CREDIT, {"label": label, "value": value}, line=at)


def _starts_anew(run: Sequence[Line], line: str) -> bool:
    """Plays often have no blank lines between speeches, or between members of the cast."""
    if _CAST.fullmatch(line):
        return bool(_CAST.fullmatch(run[0][1]))
    cue = _INLINE_CUE.match(line)
    return bool(cue and cue[1].isupper() and len(cue[1]) > 1 and ends_sentence(run[-1][1]))


def _one_line_element(line: str, at: int, alone: bool) -> Record | None:
    if len(line) >= 3 and not line.strip("="):
        return Record(PAGE_BREAK, {}, line=at)
    if line.startswith("#"):
        name = line.lstrip("#")
        fields = {"text": passage(name.strip()), "level": str(len(line) - len(name))}
        return Record(SECTION, fields, line=at)
    if line.startswith("="):
        return text_record(SYNOPSIS, line[1:].strip(), at)
    if line.startswith(">"):
        kind = CENTERED if line.endswith("<") else TRANSITION
        return text_record(kind, line[1:].removesuffix("<").strip(), at)
    forced = line[0] == "." and line[1:2].isalnum()
    if forced or (_SCENE.match(line) and (alone or line.isupper())):
        return _scene(line.removeprefix("."), at)
    if alone and line.isupper() and line.endswith("TO:") and line[0] != "!":
        return text_record(TRANSITION, line, at)
    return None


def _scene(line: str, at: int) -> Record:
    if number := _SCENE_NUMBER.search(line):
        fields = {"text": passage(line[: number.start()].strip()), "number": number[1]}
        return Record(SCENE, fields, line=at)
    return text_record(SCENE, line, at)


def _passage(run: Sequence[Line], fountain: bool) -> Record:
    at, lines = run[0][0], [line for _, line in run]
    text = unwrap(lines)
    if text.startswith("!"):
        return text_record(ACTION, text[1:].lstrip(), at)
    if not fountain and (printed := _play_element(text, at)):
        return printed
    cue = _CUE.fullmatch(lines[0])
    if cue and (cue[1][0] == "@" or (len(lines) > 1 and _is_name(cue[1]))):
        name = cue[1].removeprefix("@").strip()
        speech = _speech(name if fountain else name.rstrip(".:"), cue[2], _dialogue(lines[1:]), at)
        return speech.with_fields({"dual": "yes"}) if cue[3] else speech
    return text_record(DIRECTION if text[0] + text[-1] in ("()", "[]") else ACTION, text, at)


def _is_name(text: str) -> bool:
    return text.isupper() and text[0] not in "[~"


def _play_element(text: str, at: int) -> Record | None:
    if member := _CAST.fullmatch(text):
        fields = {"character": member[1].strip(), "text": (member[2] or "").strip()}
        return Record(CAST, {name: passage(v) for name, v in fields.items() if v}, line=at)
    cue = _INLINE_CUE.match(text) or _PRINTED_CUE.match(text)
    if not cue or _NOT_A_SPEAKER.match(text) or re.search(r"\w{4}\. ", cue[1]):
        return None
    speech = _speech(cue[1], cue[2], text[cue.end() :], at)
    speech.style = INLINE
    return speech


def _dialogue(lines: Sequence[str]) -> str:
    """Unwrapped, except that parentheticals and lyrics keep lines of their own."""
    pieces = (f"\n{s}\n" if s[0] == "~" or s[0] + s[-1] == "()" else s for s in lines)
    return "\n".join(filter(None, (unwrap([part]) for part in " ".join(pieces).split("\n"))))


def _speech(character: str, extension: str | None, text: str, at: int) -> Record:
    fields = {"character": character, "extension": (extension or "")[1:-1], "text": text}
    return Record(SPEECH, {name: passage(v) for name, v in fields.items() if v}, line=at)
