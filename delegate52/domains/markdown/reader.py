"""Markdown to blocks."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from delegate52.documents.model import Record, Spelled, comment
from delegate52.domains.markdown import blocks
from delegate52.domains.markdown.front_matter import read_yaml_block, split_toml
from delegate52.domains.markdown.inline import MAX_NESTING, parser, read_spans
from delegate52.domains.markdown.spans import write_spans
from delegate52.errors import UnreadableError

_CONTAINERS = {
    "bullet_list": blocks.BULLET,
    "ordered_list": blocks.NUMBER,
    "blockquote": blocks.QUOTE,
    "footnote_reference": blocks.NOTE,
}
_TASK = re.compile(r"\[([ xX])\]\s+")
_TITLE_STYLE = re.compile(rf" \{{\.({'|'.join(blocks.TITLE_STYLES)})\}}\Z")
_COMMENT = re.compile(r"<!--((?:(?!-->).)*+)-->", re.DOTALL)
_ALERT = re.compile(r"(\[![A-Za-z]++\])[ \t]*+(?:\n\s*+|\Z)")
_PREFORMATTED = re.compile(r"<(?:pre|script|textarea)\b", re.IGNORECASE)
_MAX_CACHED = 4_000


def read_markdown(text: str) -> list[Record]:
    records, text = split_toml(text)
    records += _Reader(text).blocks()
    blocks.name_footnotes(records)
    return records


class _Reader:
    def __init__(self, text: str) -> None:
        self._env: dict[str, Any] = {"math": True}
        self._lines = text.split("\n")
        # The parser reads past the end of some texts that lack a last line break.
        tokens = parser().parse(text.removesuffix("\n") + "\n", self._env)
        if any(token.level >= MAX_NESTING - 1 for token in tokens):
            raise UnreadableError(f"nested deeper than the limit of {MAX_NESTING // 2 - 2} levels")
        self._tokens = iter(tokens)
        self._path: list[str] = []
        self._opening: Record | None = None
        """A list item or footnote whose first block is still to come."""
        self._first_item = False
        self._start = self._previous = ""

    def blocks(self) -> Iterator[Record]:
        records: list[Record] = []
        for token in self._tokens:
            records += self._read(token)
            self._previous = token.type
        used = set(self._env.get("used", ()))
        for record in records:
            # A definition that a link uses is compared there, as that link's address.
            is_definition = record.kind == blocks.DEFINITION
            if is_definition and (label := normalizeReference(record.fields["label"])) in used:
                used.remove(label)
            else:
                yield record

    def _read(self, token: Token) -> Iterator[Record]:
        line = token.map[0] + 1 if token.map else 0
        if opening := self._opening:
            self._opening = None
            if token.type == "paragraph_open":
                yield self._with_text(opening, next(self._tokens).content)
                return
            # A list that opens with another block needs no record to say so.
            if not self._first_item or token.nesting < 0 or "start" in opening.fields:
                yield opening
        if token.type == "list_item_open":
            self._first_item &= self._previous != "list_item_close"
            start = {"start": self._start} if self._first_item and self._start else {}
            self._opening = self._block(blocks.ITEM, {"text": "", **start}, line)
        elif (name := token.type.rpartition("_")[0]) in _CONTAINERS:
            self._enter_or_leave(token, _CONTAINERS[name], line)
        elif token.type == "paragraph_open":
            yield from self._paragraph(next(self._tokens).content, line)
        elif record := self._leaf(token, line):
            yield record

    def _enter_or_leave(self, token: Token, container: str, line: int) -> None:
        if token.nesting < 0:
            self._path.pop()
            return
        if container == blocks.NOTE:
            fields = {"label": token.meta["label"], "text": ""}
            self._opening, self._first_item = self._block(blocks.FOOTNOTE, fields, line), False
        elif container != blocks.QUOTE:  # another bullet sign goes on with the same list
            self._first_item = container == blocks.NUMBER or self._previous != "bullet_list_close"
        start = str(token.attrs.get("start", 1))
        restarts = self._previous == "ordered_list_close"
        self._start = start if container == blocks.NUMBER and (restarts or start != "1") else ""
        self._path.append(container)

    def _with_text(self, opening: Record, source: str) -> Record:
        if opening.kind == blocks.ITEM and (task := _TASK.match(source)):
            opening.fields["done"] = "no" if task[1] == " " else "yes"
            source = source[task.end() :]
        opening.fields["text"] = self._text(source)
        return opening

    def _paragraph(self, source: str, line: int) -> Iterator[Record]:
        """GitHub's `[!NOTE]` makes a quote an alert only on a line of its own."""
        if self._previous == "blockquote_open" and (alert := _ALERT.match(source)):
            yield self._block(blocks.PARAGRAPH, {"text": alert[1].upper(), "alert": "yes"}, line)
            source, line = source[alert.end() :], line + 1
        if text := self._text(source):
            yield self._block(blocks.PARAGRAPH, {"text": text}, line)

    def _leaf(self, token: Token, line: int) -> Record | None:
        match token.type:
            case "heading_open":
                return self._heading(token.tag[1:], line)
            case "fence" | "code_block":
                language = {"language": token.info.strip()} if token.info.strip() else {}
                return self._block(
                    blocks.CODE, {"text": code_text(token.content), **language}, line
                )
            case "html_block":
                if remark := _COMMENT.fullmatch(token.content.strip()):
                    return comment(remark[1].strip(), line)
                return self._block(blocks.HTML, {"text": _html(token.content.strip())}, line)
            case "hr":
                return self._block(blocks.RULE, {}, line)
            case "front_matter":
                return read_yaml_block(code_text(token.content))
            case "definition":
                fields = {name: token.meta[name] for name in ("label", "url", "title")}
                return Record(blocks.DEFINITION, {n: v for n, v in fields.items() if v}, line=line)
            case "table_open":
                return self._table()
        return None

    def _heading(self, level: str, line: int) -> Record:
        text = self._text(next(self._tokens).content)
        fields = {"text": text, "level": level}
        if style := _TITLE_STYLE.search(text):
            fields |= {"text": text[: style.start()], "style": style[1]}
        return self._block(blocks.HEADING, fields, line)

    def _table(self) -> Record:
        rows: list[tuple[int, list[str]]] = []
        alignment = []
        while (token := next(self._tokens)).type != "table_close":
            if token.type == "tr_open" and token.map:
                rows.append((token.map[0] + 1, []))
            elif token.type == "th_open":
                alignment.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1][1].append(self._text(token.content))
        for line, cells in rows[1:]:  # the parser drops cells past the header's last
            source = self._lines[line - 1].lstrip("> \t").removeprefix("|")
            if source.count("|") >= len(cells):
                cells += map(self._text, escapedSplit(source)[len(cells) :])
        fields = {"alignment": " ".join(alignment)} if set(alignment) != {"left"} else {}
        return blocks.table(rows, self._block(blocks.TABLE, fields, 0).fields)

    def _block(self, kind: str, fields: dict[str, str], line: int) -> Record:
        within = {"within": " ".join(self._path)} if self._path else {}
        return Record(kind, fields | within, line=line)

    def _text(self, source: str) -> str:
        if len(source) > _MAX_CACHED or ("[" in source and self._env.get("references")):
            return write_spans(read_spans(source, self._env))
        return _respelled(source)


@lru_cache(maxsize=4096)  # a candidate repeats most of its original
def _respelled(source: str) -> str:
    return write_spans(read_spans(source, {"math": True}))


def _html(source: str) -> str:
    if not _PREFORMATTED.search(source):
        return source
    return Spelled(code_text(source).replace("\n", "↵").replace("  ", "␣␣"), source)


def code_text(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")
