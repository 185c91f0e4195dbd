"""Blocks to Markdown."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from delegate52.documents.model import COMMENT, Record, written
from delegate52.domains.markdown import blocks
from delegate52.domains.markdown.spans import destination

_BLOCK_START = re.compile(r"\A(?:([0-9]{1,9})(?=[.)](?: |\Z))|(?=[>|]|(?:#+|[-+])(?: |\Z)|--))")
_BRACKETED_START = re.compile(r"\A(?:(?=\[[ xX]\] )|\[\^[^\s\]]++\](?=:))")  # a task, a footnote
_RULES = {"left": "---", "center": ":-:", "right": "--:"}


class _Container(NamedTuple):
    name: str
    marker: str
    indent: str
    number: int = 0


def write_markdown(records: Sequence[Record]) -> str:
    lines: list[str] = []
    opened: list[_Container] = []
    labels = blocks.footnote_labels(records)
    previous = ""
    for record in _with_table_comments_above(records):
        path = [each.name for each in opened] if record.kind == COMMENT else blocks.nesting(record)
        kept, opened = _containers(record, path, opened)
        outer = "".join(container.indent for container in opened[:kept])
        if lines and not _follows_closely(record, previous, path):
            lines.append(outer.rstrip())
        prefix = outer + "".join(container.marker for container in opened[kept:])
        text = _block(record, is_first=not lines, is_nested=bool(opened))
        text = text if record.kind == blocks.CODE else blocks.relabelled(text, labels)
        for line in text.split("\n"):
            lines.append((prefix + line).rstrip())
            prefix = "".join(container.indent for container in opened)
        previous = record.kind if text else "empty"
    return "".join(line + "\n" for line in lines)


def _with_table_comments_above(records: Sequence[Record]) -> Iterator[Record]:
    for record in records:
        yield from (child for child in record.children if child.kind == COMMENT)
        if record.kind != blocks.TABLE or blocks.cells_of(record):
            yield record


def _follows_closely(record: Record, previous: str, path: Sequence[str]) -> bool:
    if previous == "empty":  # a blank line would close an item that has no text
        return bool(path)
    plain_item = record.fields.get("text") and "start" not in record.fields
    return bool(plain_item) and record.kind == previous == blocks.ITEM


def _containers(
    record: Record, path: Sequence[str], opened: Sequence[_Container]
) -> tuple[int, list[_Container]]:
    """How many of the open containers go on, and all that are open from this block on."""
    limit = min(len(opened), len(path) - (record.kind in (blocks.ITEM, blocks.FOOTNOTE)))
    kept = next((at for at in range(limit) if opened[at].name != path[at]), limit)
    result = list(opened[:kept])
    for at, name in enumerate(path[kept:], kept):
        if name == blocks.NUMBER:
            above = opened[at] if at == kept < len(opened) and opened[at].name == name else None
            result.append(_numbered(record, above, is_own=at == len(path) - 1))
        elif name == blocks.BULLET:
            result.append(_Container(name, "- ", "  "))
        elif name == blocks.QUOTE:
            result.append(_Container(name, "> ", "> "))
        elif record.kind == blocks.FOOTNOTE:
            marker = f"[^{written(record.fields.get('label', 'note'))}]: "
            result.append(_Container(name, marker, "    "))
    return kept, result


def _numbered(record: Record, above: _Container | None, *, is_own: bool) -> _Container:
    number, sign = (above.number + 1, above.marker[-2]) if above else (1, ".")
    if is_own and "start" in record.fields:
        # Only another sign starts a new list right under the last.
        number, sign = (
            blocks.number_field(record, "start", 1),
            ")" if above and sign == "." else ".",
        )
    marker = f"{number}{sign} "
    return _Container(blocks.NUMBER, marker, " " * len(marker), number)


def _block(record: Record, *, is_first: bool, is_nested: bool) -> str:
    fields = record.fields
    text = written(fields.get("text", ""))
    match record.kind:
        case blocks.HEADING:
            style = f" {{.{fields['style']}}}" if "style" in fields else ""
            level = min(6, max(1, blocks.number_field(record, "level", 1)))
            return "#" * level + " " + re.sub(r"(?<!\S)(?=#++\Z)", r"\\", text) + style
        case blocks.PARAGRAPH | blocks.ITEM | blocks.FOOTNOTE:
            if "done" in fields:
                return ("[ ] " if fields["done"] == "no" else "[x] ") + text
            text = _BRACKETED_START.sub(r"\g<0>\\", text)
            return _BLOCK_START.sub(lambda found: found[0] + "\\", text)
        case blocks.CODE:
            language = fields.get("language", "")
            sign = "~" if "`" in language else "`"
            fence = sign * max([3, *(len(run) + 1 for run in re.findall(f"{sign}+", text))])
            return f"{fence}{language}\n{text}\n{fence}"
        case blocks.TABLE:
            return _table(record)
        case blocks.RULE:
            return "***" if is_first or is_nested else "---"
        case blocks.FRONT_MATTER:
            fence = fields.get("fence", "---")
            return f"{fence}\n{text}\n{fence}"
        case blocks.DEFINITION:
            target = destination(fields.get("url", ""), fields.get("title", ""))
            return f"[{fields.get('label', '')}]: {target}"
    return f"<!-- {text} -->" if record.kind == COMMENT else text


def _table(record: Record) -> str:
    header, *rows = blocks.cells_of(record)
    alignment = record.fields.get("alignment", "").split() + [""] * len(header)
    rule = [_RULES.get(side, "---") for side in alignment[: len(header)]]
    padded = (cells + [""] * (len(header) - len(cells)) for cells in (header, rule, *rows))
    return "\n".join(f"| {' | '.join(map(_cell, cells))} |" for cells in padded)


def _cell(text: str) -> str:
    return text.replace("|", "\\|").replace("\n", "<br>")
