"""What the columns of a table are called, and how their numbers are written."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from delegate52.documents.model import Spelled

POSITIONAL = re.compile(r"column ([1-9][0-9]{0,4})")
_FIGURE = re.compile(r"[-+$€£(]*[0-9.,][-0-9.,:/ eETZ+]*+[%)]?")
_CODE = re.compile(r"[0-9]{3}")
_PERIOD = re.compile(r"(?:19|20)[0-9]{2}(?:-[0-9]{2}){0,2}")
_COMMA_NUMBER = re.compile(r"[-+]?(?:[0-9]*|[0-9]{1,3}(?:\.[0-9]{3})+),[0-9]+(?:[eE][-+]?[0-9]+)?")
_POINT_NUMBER = re.compile(r"[-+]?(?:[0-9]*|[0-9]{1,3}(?:,[0-9]{3})+)\.[0-9]+")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")


def positional(index: int) -> str:
    return f"column {index + 1}"


def field_names(titles: Iterable[str]) -> list[str]:
    """A different name for each column: `column 3` for a blank title, `Total (2)` for a repeat."""
    names: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for index, title in enumerate(titles):
        name = base = title or positional(index)
        while name in names:
            copies[base] += 1
            name = f"{base} ({copies[base] + 1})"
        names[name] = None
    return list(names)


def retitled(original: Sequence[str], candidate: Sequence[str]) -> dict[str, str]:
    """New names to the lost ones that they stand for: the same but for case, or in their place."""
    ours, theirs = set(original), set(candidate)
    lost = {name.casefold(): name for name in original if name not in theirs}
    new = [name for name in candidate if name not in ours]
    renames = {name: lost.pop(name.casefold()) for name in new if name.casefold() in lost}
    if len(original) == len(candidate):
        free = set(lost.values())
        for old, name in zip(original, candidate, strict=True):
            if old in free and name not in ours:
                renames.setdefault(name, old)
    return renames


def is_all_words(cells: Iterable[str]) -> bool:
    return all(_shape(cell) in ("words", "") for cell in cells)


def is_header(first: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """A first row is data only if it has figures, and all its cells are like those below."""
    shapes = [_shape(cell) for cell in first]
    if not below or is_all_words(first):
        return True
    periods = [cell for cell in first if _FIGURE.fullmatch(cell)]
    if len(periods) > 1 and all(map(_PERIOD.fullmatch, periods)):
        beneath = (cell for row in below for cell in row if _FIGURE.fullmatch(cell))
        if not all(map(_PERIOD.fullmatch, beneath)):
            return True
    columns = ({_shape(row[at]) for row in below if at < len(row)} for at in range(len(first)))
    return any(
        shape not in ("", "figure") and column - {""} and shape not in column
        for shape, column in zip(shapes, columns, strict=True)
    )


def _shape(cell: str) -> str:
    if _FIGURE.fullmatch(cell):
        return "figure"
    return "code" if _CODE.search(cell) else "words" if cell else ""


def decimal_comma_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """By the majority of each column, or of the table. `1,234` could be either, and has no say."""
    if not any("," in "".join(row) for row in rows):
        return []
    votes: Counter[int] = Counter()
    for row in rows:
        for index, cell in enumerate(row):
            if ("," in cell or "." in cell) and not _THOUSANDS.fullmatch(cell):
                comma, point = _COMMA_NUMBER.fullmatch(cell), _POINT_NUMBER.fullmatch(cell)
                votes[index] += bool(comma) - bool(point)
    overall = votes.total()
    return [at for at in range(max(map(len, rows), default=0)) if (votes[at] or overall) > 0]


def with_decimal_point(cell: str) -> str:
    if _COMMA_NUMBER.fullmatch(cell) or _THOUSANDS.fullmatch(cell):
        return Spelled(cell.replace(".", "").replace(",", "."), cell)
    return cell


def without_grouping(cell: str) -> str:
    return Spelled(cell.replace(",", ""), cell) if _GROUPED.fullmatch(cell) else cell
