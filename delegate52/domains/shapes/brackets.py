"""Brackets and blocks, read without recursion and whether or not they balance."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record
from delegate52.domains.shapes.lexer import Token
from delegate52.domains.shapes.sourcecode import check_depth

PAIRS = {"(": ")", "[": "]", "{": "}"}
END = "end"
"""The field of a block that does not end as it should: `MISSING`, or what stands there."""
START = "start"
"""The field of a block whose first line is `MISSING`, or garbled past knowing."""
MISSING = "missing"


def partners(tokens: Sequence[Token], pairs: Mapping[str, str] = PAIRS) -> dict[int, int]:
    """Where each opening bracket closes. One that never does is left out."""
    waiting: dict[str, list[int]] = {closer: [] for closer in pairs.values()}
    closes: dict[int, int] = {}
    for at, token in enumerate(tokens):
        if token.text in pairs:
            waiting[pairs[token.text]].append(at)
        elif waiting.get(token.text):
            closes[waiting[token.text].pop()] = at
    return closes


def outermost(tokens: Sequence[Token], pairs: Mapping[str, str] = PAIRS) -> Iterator[int]:
    """The positions of the tokens that no bracket encloses, opening brackets included."""
    closes = partners(tokens, pairs)
    at = 0
    while at < len(tokens):
        yield at
        at = closes.get(at, at) + 1


def statements(
    tokens: Sequence[Token], literal_after: Sequence[str] = ()
) -> Iterator[tuple[list[Token], Token | None]]:
    """Each run of tokens with the `;`, `{` or `}` that ends it; None if nothing does.

    A comment, or a token of the kind `line`, comes as the end of an empty run, ahead of any
    statement that it interrupts. A brace after one of `literal_after` opens a value, not a block.
    """
    run: list[Token] = []
    literals = 0
    for token in tokens:
        text = token.text
        if token.kind in (COMMENT, "line"):
            yield [], token
        elif text == "{" and run and (literals or run[-1].text in literal_after):
            literals += 1
            run.append(token)
        elif text == "}" and literals:
            literals -= 1
            run.append(token)
        elif text in (";", "{", "}"):
            yield run, token
            run, literals = [], 0
        else:
            run.append(token)
    if run:
        yield run, None


class Outline:
    """A tree of records, built as its blocks open and close."""

    def __init__(self) -> None:
        self.blocks: list[Record] = []
        """Those still open, outermost first."""
        self._levels: list[list[Record]] = [[]]

    @property
    def siblings(self) -> list[Record]:
        return self._levels[-1]

    def add(self, *records: Record) -> None:
        self._levels[-1] += records

    def open(self, block: Record) -> None:
        check_depth(len(self.blocks))
        self.add(block)
        self.blocks.append(block)
        self._levels.append([])
        block.children = self._levels[-1]

    def close(self, end: str = "") -> Record:
        self._levels.pop()
        block = self.blocks.pop()
        if end:
            block.fields[END] = end
        return block

    def close_last(self, fits: Callable[[Record], bool]) -> Record | None:
        """Close the innermost block that fits, giving up on those left open inside it."""
        if not any(map(fits, reversed(self.blocks))):
            return None
        while not fits(self.blocks[-1]):
            self.close(MISSING)
        return self.close()

    def enclose(self, block: Record, is_first: Callable[[Record], bool]) -> None:
        """Add a block known only by its end. It takes the siblings from the first that fits."""
        siblings = self.siblings
        start = next((at for at, record in enumerate(siblings) if is_first(record)), len(siblings))
        block.fields[START] = MISSING
        block.children = siblings[start:]
        siblings[start:] = [block]

    def finish(self) -> list[Record]:
        while self.blocks:
            self.close(MISSING)
        return self._levels[0]


def write_outline(
    records: Sequence[Record],
    opening: Callable[[Record], str],
    closing: Callable[[Record], str | None],
    indent: str = "    ",
) -> str:
    """A line for each record. `closing` gives a block's last line, and None for other records."""
    lines: list[str] = []

    def write(siblings: Sequence[Record], margin: str) -> None:
        previous = COMMENT
        for record in siblings:
            last = closing(record)
            starts_block = last is not None and previous != COMMENT
            if (starts_block or previous == END) and not margin:
                lines.append("")
            lines.append(
                margin + (record.fields["text"] if record.kind == OPAQUE else opening(record))
            )
            write(record.children, margin + indent)
            if last and record.fields.get(END) != MISSING:
                lines.append(margin + last)
            previous = record.kind if last is None else END

    write(records, "")
    return "".join(line + "\n" for line in lines)
