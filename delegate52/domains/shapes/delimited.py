"""Delimited tables as records: titles, a header, then rows with a field for each column.

The header's values are the columns' titles, in order. A table without one has the fields
`column 1`, `column 2`... and so have cells past the header's end. An empty cell is `""`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from delegate52.documents.model import COMMENT, OPAQUE, Record, comment, written
from delegate52.domains.shapes.cells import Row, read_cells, write_cells
from delegate52.domains.shapes.columns import (
    POSITIONAL,
    decimal_comma_columns,
    field_names,
    is_all_words,
    is_header,
    positional,
    retitled,
    with_decimal_point,
    without_grouping,
)
from delegate52.errors import UnreadableError

TITLE, HEADER, ROW = "title", "header", "row"
NOT_ROWS = (TITLE, HEADER, COMMENT, OPAQUE)
MAX_COLUMNS = 16_384
MAX_CELLS = 20_000_000
_SAMPLE_ROWS = 200
_MAX_TITLE_ROWS = 40
_FEW_TITLES = 6


def read_table(text: str, name: str, *, always_header: bool = False) -> list[Record]:
    usual = _usual_separator(name)
    separator, rows = read_cells(text, usual)
    if not rows:
        return []
    style = None if separator == usual else {"separator": separator}
    width = _usual_width(rows)
    start = _table_start(rows, width)
    records = [_title(row, separator) for row in rows[:start]]
    line, first = rows[start]
    sample = [cells for _, cells in rows[start + 1 : start + _SAMPLE_ROWS]]
    titles = [""] * width
    if always_header or is_header(first, sample):
        titles, start = first[: _extent(first)], start + 1
        records.append(Record(HEADER, _by_position(titles), line=line, style=style))
    if len(titles) > MAX_COLUMNS or len(titles) * len(rows) > MAX_CELLS:
        raise UnreadableError(f"past the limit of {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells")
    _read_commas_in_numbers(rows[start:], separator)
    return records + _body(rows[start:], field_names(titles), style)


def write_table(records: Sequence[Record], name: str) -> str:
    """Fields that the header lacks become further columns; a column that no row has is left out."""
    styles = (record.style or {} for record in records)
    chosen = (style["separator"] for style in styles if "separator" in style)
    separator = next(chosen, _usual_separator(name))
    columns = _columns(records)
    titles = list(columns.values())
    header = write_cells(titles[: _extent(titles)], separator)
    lines = []
    for record in records:
        if record.kind not in NOT_ROWS:
            cells = [written(record.fields.get(column, "")) for column in columns]
            lines.append(write_cells(cells, separator))
        elif record.kind != HEADER:
            lines.append(_aside(record, separator))
    if header:
        above = (at for at, record in enumerate(records) if record.kind not in (TITLE, COMMENT))
        lines.insert(next(above, 0), header)
    return "".join(line + "\n" for line in lines)


def header_of(records: Sequence[Record]) -> Record | None:
    return next((record for record in records if record.kind == HEADER), None)


def under_original_columns(
    original: Sequence[Record], candidate: Sequence[Record]
) -> Sequence[Record]:
    """The candidate, with cells under a changed title given back to the column that they were in.

    The header still differs, so a changed title is damage once and not in every row.
    """
    renames = retitled(_column_names(original), _column_names(candidate))
    if not renames:
        return candidate
    return [
        replace(record, fields={renames.get(c, c): cell for c, cell in record.fields.items()})
        if record.kind == ROW
        else record
        for record in candidate
    ]


def _column_names(records: Sequence[Record]) -> list[str]:
    first = next((record for record in records if record.kind in (HEADER, ROW)), None)
    if first is None:
        return []
    return field_names(first.fields.values()) if first.kind == HEADER else list(first.fields)


def _usual_separator(name: str) -> str:
    return "\t" if name.lower().endswith((".tsv", ".tab")) else ","


def _extent(cells: Sequence[str]) -> int:
    return next((at for at in range(len(cells), 0, -1) if cells[at - 1]), 0)


def _usual_width(rows: Sequence[Row]) -> int:
    extents = Counter(_extent(cells) for _, cells in rows[:_SAMPLE_ROWS] if cells[0][:2] != "# ")
    last = rows[-1][1]
    only_a_header = len(rows) <= _FEW_TITLES and _extent(last) > 2 and is_all_words(last)
    if only_a_header or extents[1] * 3 < extents.total() * 2:
        del extents[1]  # titles, which may outnumber the rows of a short table
    return max(extents, key=lambda extent: (extents[extent], extent), default=1)


def _table_start(rows: Sequence[Row], width: int) -> int:
    for at, (_, cells) in enumerate(rows[:_MAX_TITLE_ROWS]):
        extent, alone = _extent(cells), sum(map(bool, cells)) == 1
        remark = cells[0].startswith("# ") and (alone or extent != width)
        narrow = extent * 2 <= width or (alone and extent < width)
        if not (remark or narrow or _spans_a_header(rows[at : at + 2], width)):
            return at
    return 0


def _spans_a_header(rows: Sequence[Row], width: int) -> bool:
    """Whether the first row holds merged cells that group the column titles beneath it."""
    filled = [sum(map(bool, cells)) for _, cells in rows]
    full = sum(filled[1:]) >= width  # more, where most rows leave their last cells empty
    return filled[0] * 2 <= width and full and is_all_words(rows[1][1])


def _title(row: Row, separator: str) -> Record:
    line, cells = row
    text = separator.join(cells[: _extent(cells)])
    if text.startswith("# "):
        return comment(text[2:], line)
    return Record(TITLE, _by_position(cells[: _extent(cells)]), line=line)


def _by_position(cells: Sequence[str]) -> dict[str, str]:
    return {positional(index): cell for index, cell in enumerate(cells)}


def _read_commas_in_numbers(rows: Sequence[Row], separator: str) -> None:
    """Decimal commas, unless commas separate the cells; in the other columns, thousands."""
    decimal = set(decimal_comma_columns([cells for _, cells in rows[:_SAMPLE_ROWS]]))
    converted = decimal if separator != "," else ()
    for _, cells in rows:
        if not converted and "," not in "".join(cells):
            continue
        for at, cell in enumerate(cells):
            if at in converted:
                cells[at] = with_decimal_point(cell)
            elif "," in cell and at not in decimal:
                cells[at] = without_grouping(cell)


def _body(rows: Sequence[Row], names: list[str], style: Mapping[str, str] | None) -> list[Record]:
    records = []
    for line, cells in rows:
        if cells[0].startswith("# ") and len(cells) == 1:
            records.append(comment(cells[0][2:], line))
        elif len(cells) == len(names):
            fields = dict(zip(names, cells, strict=False))
            records.append(Record(ROW, fields, line=line, style=style))
        else:
            records.append(Record(ROW, ragged_fields(names, cells), line=line, style=style))
    return records


def ragged_fields(names: Sequence[str], cells: Sequence[str]) -> dict[str, str]:
    fields = dict(zip_longest(names, cells[: len(names)], fillvalue=""))
    for index in range(len(names), len(cells)):
        if cells[index]:
            name = positional(index)
            fields[f"{name} (surplus)" if name in fields else name] = cells[index]
    return fields


def _columns(records: Sequence[Record]) -> dict[str, str]:
    """Each field's name, and the title to write above it."""
    header = header_of(records)
    titles = [written(title) for title in header.fields.values()] if header else []
    used = dict.fromkeys(name for r in records if r.kind not in NOT_ROWS for name in r.fields)
    declared = zip(field_names(titles), titles, strict=True)
    columns = {name: title for name, title in declared if name in used or not used}
    further = [name for name in used if name not in columns]
    last = max(
        (int(found[1]) for name in further if (found := POSITIONAL.fullmatch(name))), default=0
    )
    columns |= {positional(index): "" for index in range(len(titles), last)}
    return columns | {name: name for name in further if name not in columns}


def _aside(record: Record, separator: str) -> str:
    if record.kind == TITLE:
        return write_cells([written(cell) for cell in record.fields.values()], separator)
    text = record.fields["text"]
    return write_cells([f"# {text}"], separator) if record.kind == COMMENT else text
