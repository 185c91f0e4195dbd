"""Dockerfiles. They are read, never built.

| kind        | fields                                      |
|-------------|---------------------------------------------|
| stage       | image, name, flags: a `FROM` line           |
| instruction | verb, flags, arguments, heredoc             |
| directive   | name, value: `# syntax=...` atop of the file |

An instruction belongs to the last stage above it.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from delegate52.documents.model import COMMENT, Record, Spelled, comment, opaque
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.sourcecode import (
    as_text,
    comment_lines,
    joined,
    shell_words,
    written_fields,
)

_Lines: TypeAlias = Iterator[tuple[int, str]]

_VERBS = (
    "ADD|ARG|CMD|COPY|ENTRYPOINT|ENV|EXPOSE|FROM|HEALTHCHECK|LABEL|MAINTAINER|RUN|SHELL|"
    "STOPSIGNAL|USER|VOLUME|WORKDIR"
)
_INSTRUCTION = re.compile(rf"\s*((?:ONBUILD\s+)?(?:{_VERBS}))\s+((?:--\S+\s+)*+)(\S.*)", re.I)
_DIRECTIVE = re.compile(r"#\s*(syntax|escape|check)\s*=\s*(\S.*)", re.IGNORECASE)
_STAGE = re.compile(r"(\S+)(?:\s+AS\s+(\S+))?", re.IGNORECASE)
_HEREDOC = re.compile(r"""(?<!\S)\d?<<(-?)(["']?)([A-Za-z_][\w.-]*)\2""")
_NEEDLESS_QUOTES = re.compile(r"""(?<![^\s=])(?:"([\w./:@+,${}-]+)"|'([\w./:@+,-]+)')(?![^\s=])""")
_QUOTED = r""""(?:[^"\\]++|\\.?)*+"?|'[^']*+'?"""
_QUOTED_PART = re.compile(f"{_NEEDLESS_QUOTES.pattern}|{_QUOTED}")
_TAKE_PATHS = ("ADD", "COPY", "VOLUME")
_PLAIN_PATH = re.compile(r"[\w./*-]+")
_EXPANDING = (*_TAKE_PATHS, "ENV", "ARG", "LABEL", "EXPOSE", "USER", "WORKDIR")
_BRACED_NAME = re.compile(r"(?<!\\)\$\{([A-Za-z_]\w*)\}(?!\w)")
_LEGACY_PAIR = re.compile(r"""([^\s="']+)\s+([^"'\\]+)""")


class Docker(TextDomain):
    name = "docker"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        escape = "\\"
        lines = enumerate(text.rstrip().split("\n"), 1)
        for number, line in lines:
            follows_directive = bool(records) and records[-1].kind == "directive"
            in_head = number == 1 or (follows_directive and len(records) == number - 1)
            if in_head and (found := _DIRECTIVE.match(line)):
                fields = {"name": found[1].lower(), "value": found[2].strip()}
                records.append(Record("directive", fields, line=number))
                escape = fields["value"] if fields["name"] == "escape" else escape
            elif line.lstrip().startswith("#"):
                records.append(comment(line.strip()[1:].strip(), number))
            elif line.strip():
                records += _instruction(line, number, lines, escape)
        _name_by_stage(records)
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        directives = [record.fields for record in records if record.kind == "directive"]
        lines = [f"# {fields['name']}={fields['value']}" for fields in directives]
        previous = "directive"
        for record in records:
            if record.kind != "directive":
                opens = record.kind in (COMMENT, "stage") or previous == "directive"
                lines += [""] * bool(lines and opens and previous != COMMENT) + _lines(record)
                previous = record.kind
        return as_text(lines)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        if "<<" in text or "escape=" in text:
            return {}
        verb = re.compile(rf"(?<!\\\n)^(?:{_VERBS})(?= )", re.MULTILINE)
        return {
            "verbs in lower case": verb.sub(lambda found: found[0].lower(), text),
            "a continued line after each verb": verb.sub(r"\g<0> \\\n   ", text),
            "quotes around values": re.sub(r"(?m)^(ENV \w+=)([\w./]+)$", r'\1"\2"', text),
        }


def _instruction(line: str, number: int, lines: _Lines, escape: str) -> list[Record]:
    """With the comments that stand between its lines."""
    pieces, comments = [line.rstrip()], []
    while pieces[-1].endswith(escape) and (following := next(lines, None)):
        piece = following[1].rstrip()
        if piece.lstrip().startswith("#"):
            comments.append(comment(piece.lstrip()[1:].strip(), following[0]))
        elif piece:
            pieces.append(piece)
    source = "\n".join(pieces)
    found = _INSTRUCTION.fullmatch(source.replace(f"{escape}\n", ""))
    if not found:
        return [*comments, opaque(source, number)]
    verb, flags, arguments = " ".join(found[1].upper().split()), found[2].split(), found[3]
    fields: dict[str, str] = {}
    if flags:
        by_name = sorted(flags, key=lambda flag: flag.partition("=")[0])
        fields["flags"] = Spelled(" ".join(by_name), " ".join(flags))
    if verb == "FROM" and (stage := _STAGE.fullmatch(arguments)):
        fields |= {"image": stage[1]} | ({"name": stage[2]} if stage[2] else {})
        return [*comments, Record("stage", fields, line=number)]
    as_written = _from_offset(pieces, found.start(3), escape)
    fields |= {"verb": verb, "arguments": Spelled(_arguments(verb, arguments), as_written)}
    if verb.endswith(("RUN", "COPY", "ADD")) and (body := list(_heredocs(arguments, lines))):
        fields["heredoc"] = "\n".join(body)
    return [*comments, Record("instruction", fields, line=number)]


def _from_offset(pieces: list[str], offset: int, escape: str) -> str:
    """The source, line breaks kept, from a place in the joined line."""
    at = 0
    while at < len(pieces) - 1 and offset >= len(pieces[at]) - len(escape):
        offset -= len(pieces[at]) - len(escape)
        at += 1
    return "\n".join(pieces[at:])[offset:]


def _arguments(verb: str, text: str) -> str:
    if (words := _exec_form(text)) is not None:
        if verb in _TAKE_PATHS and all(map(_PLAIN_PATH.fullmatch, words)):
            return " ".join(words)
        return json.dumps(words, ensure_ascii=False)
    if verb in _EXPANDING and "${" in text and "'" not in text:
        text = _BRACED_NAME.sub(r"$\1", text)
    if verb in ("ENV", "LABEL") and (pair := _LEGACY_PAIR.fullmatch(text)):
        text = f'{pair[1]}="{pair[2]}"'
    if verb in ("ENV", "LABEL", "ARG"):
        text = _QUOTED_PART.sub(lambda found: found[1] or found[2] or found[0], text)
    if verb == "EXPOSE":
        return " ".join(sorted(port.removesuffix("/tcp") for port in text.split()))
    if verb == "HEALTHCHECK" and text[:4].upper() == "CMD ":
        return "CMD " + _arguments("CMD", text[4:].strip())
    return str(shell_words(text))


def _exec_form(text: str) -> list[str] | None:
    try:
        words = json.loads(text) if text.startswith("[") else None
    except (ValueError, RecursionError):
        return None
    return words if words is not None and all(isinstance(w, str) for w in words) else None


def _heredocs(arguments: str, lines: _Lines) -> Iterator[str]:
    """Their lines, each end mark included."""
    for strips_tabs, _, mark in _HEREDOC.findall(arguments):
        for _, line in lines:
            yield (line := line.lstrip("\t") if strips_tabs else line)
            if line == mark:
                break


def _name_by_stage(records: list[Record]) -> None:
    stage, seen = "", Counter[str]()
    for record in records:
        if record.kind == "stage":
            stage, seen = f"stage {record.fields.get('name') or record.fields['image']}", Counter()
            record.label = stage
        elif record.kind == "instruction":
            verb = record.fields["verb"]
            seen[verb] += 1
            record.label = joined(stage and f"{stage},", verb, str(seen[verb]))


def _lines(record: Record) -> list[str]:
    fields = written_fields(record)
    if record.kind == COMMENT:
        return comment_lines(record, "#")
    if record.kind == "stage":
        alias = f"AS {fields['name']}" if "name" in fields else ""
        return [joined("FROM", fields.get("flags"), fields.get("image"), alias)]
    if record.kind == "instruction":
        line = joined(fields.get("verb"), fields.get("flags"), fields.get("arguments"))
        return [line, fields["heredoc"]] if "heredoc" in fields else [line]
    return [fields["text"]]


DOMAIN = Docker()
