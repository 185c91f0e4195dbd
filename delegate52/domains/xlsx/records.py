"""A grid as records, and back. Nothing in a row says where it stands, so rows can be moved.

A `sheet` holds any `title`s, a `header`, then `row`s and `total`s; a `gap` stands for empty rows.
Each has a field for each filled cell, named by the column's letters, and fields such as
`format of C` and `comment on C`. Then come its `validation`s, `hidden columns` and own `name`s.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, written
from delegate52.domains.shapes.addresses import plain_address
from delegate52.domains.shapes.office import whole_number
from delegate52.domains.xlsx import formulas, grid, values
from delegate52.domains.xlsx.grid import Sheet, Workbook, column_number

SHEET, TITLE, HEADER, ROW, TOTAL, GAP = "sheet", "title", "header", "row", "total", "gap"
NAME, VALIDATION, HIDDEN_COLUMNS = "name", "validation", "hidden columns"
_MAX_TITLE_ROWS = 12
_SAMPLE_ROWS = 60


def to_records(book: Workbook) -> list[Record]:
    return [*map(_sheet_record, book.sheets), *_names(book.names)]


def to_grid(records: Sequence[Record]) -> Workbook:
    book = Workbook([_sheet(record) for record in records if record.kind == SHEET])
    book.names = dict(_definition(record) for record in records if record.kind == NAME)
    if loose := [record for record in records if record.kind not in (SHEET, NAME)]:
        book.sheets.append(_sheet(Record(SHEET, {}, loose)))
    return book


def _sheet_record(sheet: Sheet) -> Record:
    children = list(_rows(sheet))
    children += (Record(VALIDATION, fields) for fields in sheet.validations)
    if sheet.hidden_columns:
        children.append(Record(HIDDEN_COLUMNS, {"columns": " ".join(sheet.hidden_columns)}))
    fields = {"name": sheet.name} | ({"state": sheet.state} if sheet.state else {})
    return Record(SHEET, fields, [*children, *_names(sheet.names)])


def _names(names: Mapping[str, str]) -> list[Record]:
    return [Record(NAME, {"name": name, "refers to": target}) for name, target in names.items()]


def _definition(record: Record) -> tuple[str, str]:
    return record.fields.get("name", ""), record.fields.get("refers to", "")


def _rows(sheet: Sheet) -> Iterator[Record]:
    header, previous = _header_row(sheet), 0
    for number, cells in sheet.rows.items():
        if number > previous + 1:
            label = f"empty rows above row {number}"
            yield Record(GAP, {"rows": str(number - previous - 1)}, line=previous + 1, label=label)
        previous = number
        if len(cells) == 1 and cells.get("A", "").startswith("# "):
            yield comment(cells["A"][2:], number)
            continue
        kind = ROW if number > header else HEADER if number == header else TITLE
        for name, value in cells.items():
            if value[0] == "=" and column_number(name):
                cells[name] = Spelled(formulas.relative(value, name, number, header + 1), value)
                kind = TOTAL if formulas.FIRST in cells[name] else kind
            elif name.startswith(grid.FORMAT):
                cells[name] = _compared_as(values.format_meaning(value), value)
            elif name.startswith(grid.LINK):
                cells[name] = _compared_as(plain_address(value), value)
        yield Record(kind, cells, line=number, label=f"row {number}")


def _compared_as(meaning: str, value: str) -> str:
    return value if meaning == value else Spelled(meaning, value)


def _header_row(sheet: Sheet) -> int:
    """The first row that spans the table, if it is one of labels, or else labels above it."""
    sample = islice(sheet.rows.items(), _SAMPLE_ROWS)
    filled = {n: [v for name, v in cells.items() if column_number(name)] for n, cells in sample}
    widths = sorted(len(cells) for cells in filled.values() if len(cells) > 1)
    usual = widths[len(widths) // 2] if widths else 2
    above = 0
    for number, cells in islice(filled.items(), _MAX_TITLE_ROWS):
        is_labels = all(map(_is_label, cells))
        if len(cells) >= max(2, usual * 0.9):
            return number if is_labels else above
        above = number if is_labels and len(cells) >= max(2, usual / 2) else above
    return 0


def _is_label(value: str) -> bool:
    is_year = len(value) == 4 and value.startswith(("19", "20")) and value.isdigit()
    return is_year or values.type_of(value) == "text"


def _sheet(record: Record) -> Sheet:
    sheet = Sheet(record.fields.get("name", "Sheet1"), record.fields.get("state", ""))
    number, first_row = 0, 1
    for child in record.children:
        fields = child.fields
        if child.kind == NAME:
            sheet.names.update([_definition(child)])
        elif child.kind == VALIDATION:
            sheet.validations += filter(None, [grid.validation(fields.get("range", ""), fields)])
        elif child.kind == HIDDEN_COLUMNS:
            sheet.hidden_columns += fields.get("columns", "").split()
        elif child.kind == GAP:
            number += whole_number(fields.get("rows"), 1)
        else:
            number += 1
            first_row = number + 1 if child.kind == HEADER else first_row
            sheet.rows[number] = _cells(child, number, first_row)
    _give_columns(sheet, first_row - 1)
    return sheet


def _cells(record: Record, number: int, first_row: int) -> dict[str, str]:
    if record.kind in (COMMENT, OPAQUE):
        mark = "# " if record.kind == COMMENT else ""
        return {"A": values.text_value(mark + record.fields["text"])}
    return {
        name: formulas.placed(value, number, first_row) if value[0] == "=" else written(value)
        for name, value in record.fields.items()
        if value
    }


def _give_columns(sheet: Sheet, header: int) -> None:
    """A field that an edit added under a title of its own becomes a further column."""
    used = dict.fromkeys(name for cells in sheet.rows.values() for name in cells)
    known = (grid.HIDDEN, *grid.DETAILS.values())
    titles = [name for name in used if not column_number(name) and not name.startswith(known)]
    for at, title in enumerate(titles, max(map(column_number, used), default=0) + 1):
        column = grid.column_letters(at)
        for cells in sheet.rows.values():
            if title in cells:
                cells[column] = cells.pop(title)
        if header:
            sheet.rows[header].setdefault(column, values.text_value(title))
