"""Tokens to data blocks, with their items and the rows of their loops."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import groupby, takewhile

from delegate52.documents.model import COMMENT, Record, Spelled, comment, opaque, written
from delegate52.domains.crystal.tokens import Token, spell, tokens

_SYMMETRY_OPERATIONS = {
    f"{category}{joint}{item}"
    for category, item in (
        ("_symmetry_equiv", "pos_as_xyz"),
        ("_space_group_symop", "operation_xyz"),
    )
    for joint in "_."
}


def read_blocks(text: str) -> list[Record]:
    pending = deque(tokens(text))
    top: list[Record] = []
    block = current = top
    while pending:
        token = pending.popleft()
        keyword, name = token.text[:5].lower() if token.sort == "keyword" else "", token.text[5:]
        if keyword == "data_":
            top += _take_last_comments(current) if current is not top else []
            block = current = []
            top.append(Record("block", {"name": name}, block, token.line))
        elif keyword == "save_" and name:
            current = []
            block.append(Record("frame", {"name": name, "end": "missing"}, current, token.line))
        elif keyword == "save_" and current is not block:
            del block[-1].fields["end"]
            current = block
        elif keyword == "loop_":
            head = _take(pending, "tag")
            current.append(_loop(token, head, _take(pending, "value", "broken")))
        elif token.sort == "tag":
            current += _tagged([token, *_take(pending, "tag")], pending)
        elif token.sort == "comment":
            current.append(comment(token.text, token.line))
        else:
            current.append(_unread([token, *_take(pending, "value", "broken")]))
    return top


def _take_last_comments(records: list[Record]) -> list[Record]:
    """Comments above a block's heading belong to no block."""
    taken = []
    while records and records[-1].kind == COMMENT:
        taken.append(records.pop())
    return taken[::-1]


def _take(pending: deque[Token], *sorts: str) -> list[Token]:
    """The next tokens of these sorts, and the comments between them."""
    taken = []
    while pending and pending[0].sort in (*sorts, "comment"):
        taken.append(pending.popleft())
    while taken and taken[-1].sort == "comment":
        pending.appendleft(taken.pop())
    return taken


def _unread(run: list[Token]) -> Record:
    def source(token: Token) -> str:
        if token.sort == "value":
            return spell(token.text)
        return {"comment": "#{}\n", "broken": "\n{}\n"}.get(token.sort, "{}").format(token.text)

    return opaque(" ".join(map(source, run)).strip(), run[0].line)


def _tagged(head: list[Token], pending: deque[Token]) -> Iterator[Record]:
    """What a run of tags opens, where no `loop_` stands before it."""
    body = _take(pending, "value", "broken")
    if len(body) > 1 and _is_table(head, body):
        yield _loop(None, head, body)
        return
    pending.extendleft(reversed(body))
    for token in head[:-1]:
        yield comment(token.text, token.line) if token.sort == "comment" else _unread([token])
    yield from _item(head[-1], pending)


def _is_table(head: list[Token], body: list[Token]) -> bool:
    """Whether the values make whole rows below the tags, and are not one value and a stray."""
    width = sum(token.sort == "tag" for token in head)
    lines = [token.line for token in body if token.sort != "comment"]
    if lines[0] == head[-1].line or len(lines) % width:
        return False
    return width > 1 or len(set(lines)) == len(lines) > 2


def _item(tag: Token, pending: deque[Token]) -> Iterator[Record]:
    while pending and pending[0].sort == "comment":
        yield comment(pending[0].text, pending.popleft().line)
    if pending and pending[0].sort == "value":
        fields = {"tag": Spelled(tag.text.lower(), tag.text), "value": pending.popleft().text}
        yield Record("item", fields, line=tag.line)
    else:
        yield _unread([tag, *_take(pending, "value", "broken")])


def _loop(keyword: Token | None, head: list[Token], body: list[Token]) -> Record:
    opening = [keyword, *head] if keyword else head
    tags = [token.text for token in head if token.sort == "tag"]
    names = [tag.lower() for tag in tags]
    if not tags or not body or len(set(names)) < len(names):
        return _unread(opening + body)
    children = [comment(t.text, t.line) for t in head + body if t.sort == "comment"]
    values = [token for token in body if token.sort != "comment"]
    children += [_row(names, row) for row in _rows(values, len(names))]
    for name in _SYMMETRY_OPERATIONS.intersection(names):
        for row in (child.fields for child in children if child.kind == "row"):
            row[name] = Spelled(_operation(row[name]), written(row[name]))
    children.sort(key=lambda child: child.line)
    fields = {"category": _category(names)} | ({} if keyword else {"keyword": "missing"})
    return Record("loop", fields, children, opening[0].line, style={"tags": " ".join(tags)})


def _operation(text: str) -> str:
    """`-x, 1/2+y, z` is `-x,y+1/2,+z`."""
    axes = "".join(text.lower().split()).split(",")
    terms = (re.findall(r"[-+][^-+]*", a if a[:1] in ("-", "+") else f"+{a}") for a in axes)
    return ",".join("".join(sorted(axis)) for axis in terms)


def _category(names: list[str]) -> str:
    """The words that all of a loop's tags start with."""
    words = zip(*(name.replace(".", "_").split("_") for name in names), strict=False)
    return "_".join(same[0] for same in takewhile(lambda each: len(set(each)) == 1, words))


def _rows(values: list[Token], width: int) -> Iterator[list[Token]]:
    """Where values were lost or added, line ends say where the next row starts."""
    if len(values) % width == 0 and all(token.sort == "value" for token in values):
        yield from (values[at : at + width] for at in range(0, len(values), width))
        return
    row: list[Token] = []
    for _, on_line in groupby(values, lambda token: token.line):
        line = list(on_line)
        if row and len(row) + len(line) > width:
            yield row
            row = []
        row += line
    yield row


def _row(names: list[str], values: list[Token]) -> Record:
    if len(values) != len(names) or any(token.sort != "value" for token in values):
        return _unread(values)
    fields = {name: token.text for name, token in zip(names, values, strict=True)}
    labels = [written(value) for name, value in fields.items() if "label" in name]
    return Record("row", fields, line=values[0].line, label="-".join(labels[:4]))
