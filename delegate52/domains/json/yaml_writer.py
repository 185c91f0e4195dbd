"""Records into block-style YAML."""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, written
from delegate52.domains.json.yaml_reader import plain_fields
from delegate52.domains.shapes.jsontree import BRACKETS, quoted
from delegate52.domains.shapes.sourcecode import (
    FAULT,
    as_text,
    comment_behind,
    comment_lines,
    joined,
)

_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@` .=]|: | #|[: ]$|^$|^[\d:_]+:\d+$""")
_UNSAFE_IN_QUOTES = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def write_yaml(records: Sequence[Record]) -> str:
    lines: list[str] = []
    started = False
    for record in records:
        if _is_node(record):
            head, body = _node(record)
            lines += ["---"] * started + [head] * bool(head)
            lines += [f"  {line}" for line in body] if record.kind == "value" else body
            started = True
        else:
            lines += _aside(record)
    return as_text(lines)


def _is_node(record: Record) -> bool:
    return record.kind not in (COMMENT, OPAQUE, FAULT)


def _aside(record: Record) -> list[str]:
    if record.kind == COMMENT:
        return comment_lines(record, "#")
    return [record.fields["text"]] if record.kind == OPAQUE else []


def _node(record: Record) -> tuple[str, list[str]]:
    """What stands on the line of its key, and the lines below."""
    fields = record.fields
    tag = fields.get("tag", "").replace("tag:yaml.org,2002:", "!!")
    if tag and not tag.startswith("!"):
        tag = f"!<{tag}>"
    marks = joined(f"&{fields['anchor']}" if "anchor" in fields else "", tag)
    if record.kind not in BRACKETS:
        behind = comment_behind(record, "#")
        head, body = _scalar(fields)
        if body and behind:
            head, body = _in_quotes(fields["value"]), []
        return joined(marks, head) + behind, body
    empty = "" if any(map(_is_node, record.children)) else "".join(BRACKETS[record.kind])
    return joined(marks, empty), list(_entries(record))


def _entries(parent: Record) -> Iterator[str]:
    for entry in parent.children:
        if not _is_node(entry):
            yield from _aside(entry)
            continue
        head, body = _node(entry)
        lead = "-" if parent.kind == "array" else _text(entry.fields.get("key", "")) + ":"
        if lead == "-" and not head and not body[0].startswith("#"):
            head = body.pop(0)
        yield joined(lead, head)
        yield from (line and f"  {line}" for line in body)


def _scalar(fields: Mapping[str, str]) -> tuple[str, list[str]]:
    value, kind = written(fields.get("value", "")), fields.get("type")
    if kind == "alias":
        return f"*{value}", []
    if bool(kind) != ("type" in plain_fields(value)):
        return _in_quotes(value), []
    lines = value.removesuffix("\n").split("\n")
    if len(lines) > 1 and lines[0][:1].strip() and lines[-1] and all(map(str.isprintable, lines)):
        return "|" if value.endswith("\n") else "|-", lines
    return value if kind else _text(value), []


def _text(value: str) -> str:
    return value if value.isprintable() and not _NEEDS_QUOTES.search(value) else _in_quotes(value)


def _in_quotes(value: str) -> str:
    return _UNSAFE_IN_QUOTES.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted(value))
