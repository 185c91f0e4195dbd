"""SpreadsheetML (ECMA-376 part 1, chapter 18) to a grid."""

import re
from collections.abc import Mapping

from delegate52.domains.shapes.office import (
    Element,
    Package,
    Relationship,
    attribute,
    local_name,
    whole_number,
)
from delegate52.domains.xlsx import formulas, grid, values
from delegate52.domains.xlsx.grid import Sheet, Workbook, column_letters, column_number, corners
from delegate52.errors import UnreadableError

_TRUE = ("1", "true")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_MAX_FORMULA = 8192


def read_workbook(content: bytes) -> Workbook:
    package = Package(content)
    main = package.main_part()
    root = package.xml(main)
    if local_name(root) != "workbook":
        raise UnreadableError("an Office file, but not a workbook")
    parts = package.relationships(main)
    properties = root.find("{*}workbookPr")
    reader = _SheetReader(package, main, attribute(properties, "date1904") in _TRUE)
    listed: dict[str, Sheet] = {}
    for index, entry in enumerate(root.iterfind("{*}sheets/{*}sheet")):
        part = parts.get(attribute(entry, "id"))
        if part and part.kind == "worksheet":
            state = entry.get("state", "").replace("visible", "")
            listed[str(index)] = reader.read(part.target, Sheet(entry.get("name", ""), state))
    book = Workbook(list(listed.values()))
    for entry in root.iterfind("{*}definedNames/{*}definedName"):
        # Print areas and filters are names too, under this prefix.
        if not (name := entry.get("name", "")).startswith("_xlnm."):
            scope = listed.get(entry.get("localSheetId", ""), book)
            scope.names[name] = formulas.tidy(entry.text or "")
    return book


class _SheetReader:
    def __init__(self, package: Package, main: str, from_1904: bool) -> None:
        self._package = package
        self._days_ahead = values.DAYS_TO_1904 if from_1904 else 0
        strings = package.optional_xml(package.related(main, "sharedStrings"))
        self._strings = {str(n): values.text_value(_text(item)) for n, item in enumerate(strings)}
        self._formats = _formats(package.optional_xml(package.related(main, "styles")))
        self._shared: dict[str | None, tuple[str, int, int]] = {}
        self._value_tag = self._formula_tag = ""

    def read(self, part: str, sheet: Sheet) -> Sheet:
        root = self._package.xml(part)
        namespace = str(root.tag).removesuffix("worksheet")
        self._value_tag, self._formula_tag, self._shared = f"{namespace}v", f"{namespace}f", {}
        number = 0
        for row in root.iterfind("{*}sheetData/{*}row"):
            number = whole_number(row.get("r")) or number + 1
            if cells := self._cells(row, number):
                sheet.rows.setdefault(number, {}).update(cells)
        _read_ranges(root, sheet, self._package.relationships(part))
        notes = self._package.optional_xml(self._package.related(part, "comments"))
        for note in notes.iterfind("{*}commentList/{*}comment"):
            text = "".join(map(_text, note.iterfind("{*}text")))
            _attach(sheet, grid.COMMENT, note.get("ref", ""), text.strip())
        sheet.rows = dict(sorted(sheet.rows.items()))
        return sheet

    def _cells(self, row: Element, number: int) -> dict[str, str]:
        cells: dict[str, str] = {}
        column = ""
        for cell in row:
            given = cell.get("r", "").rstrip("0123456789")
            column = given if column_number(given) else column_letters(column_number(column) + 1)
            if cell.get("t") == "s" and len(cell) == 1 and (only := cell[0]).tag == self._value_tag:
                if text := self._shared_string(only.text or ""):  # most cells, and quickly read
                    cells[column] = text
            elif len(cell):
                self._cell(cell, column, number, cells)
        if row.get("hidden") in _TRUE:
            cells[grid.HIDDEN] = "yes"
        return cells

    def _cell(self, cell: Element, column: str, row: int, cells: dict[str, str]) -> None:
        first, kind = cell[0], cell.get("t", "n")
        code = self._formats.get(cell.get("s", "0"), "")
        if (tag := first.tag) == self._value_tag:
            formula, stored = "", first.text
        else:
            formula = self._formula(first, column, row) if tag == self._formula_tag else ""
            stored = cell.findtext(self._value_tag) if len(cell) > 1 else None
        # LibreOffice saves a boolean or an error as a formula.
        if formula in ("TRUE()", "FALSE()") or (kind == "e" and formula == stored):
            value, code = formula.removesuffix("()"), ""
        elif formula:
            value = f"={formula}"
            if first.get("t") == "array":
                cells[grid.ARRAY + column] = grid.size_of(first.get("ref", ""))
        elif kind == "n":
            value = values.number_value(stored, code, self._days_ahead) if stored else ""
        elif kind == "d" and stored and values.type_of(stored.rstrip("Z")) == "date":
            serial = values.serial_of(stored.rstrip("Z"))
            value = values.number_value(str(serial), code or "yyyy")
        else:
            value, code = self._unformatted(cell, kind, stored or ""), ""
        if value:
            cells[column] = value
            if code and not (code[0] in "yh" and _goes_without_saying(code, value)):
                cells[grid.FORMAT + column] = code

    def _shared_string(self, index: str) -> str:
        return self._strings.get(index.strip(), "#REF!" if index else "")

    def _unformatted(self, cell: Element, kind: str, stored: str) -> str:
        if kind == "s":
            return self._shared_string(stored)
        if kind == "inlineStr":
            return values.text_value("".join(map(_text, cell.iterchildren("{*}is"))))
        if kind == "b" and stored:
            return "TRUE" if stored in _TRUE else "FALSE"
        return stored if kind == "e" else values.text_value(_unescape(stored))

    def _formula(self, element: Element, column: str, row: int) -> str:
        text = element.text or ""
        if element.get("t") != "shared":
            return text
        if text:
            self._shared[element.get("si")] = text[:_MAX_FORMULA], row, column_number(column)
            return text
        text, top, left = self._shared.get(element.get("si"), ("", 0, 0))
        return formulas.copied(text, row - top, column_number(column) - left)


def _goes_without_saying(code: str, value: str) -> bool:
    return values.type_of(value) == "date" and code == values.plain_date_format(value)


def _read_ranges(root: Element, sheet: Sheet, links: Mapping[str, Relationship]) -> None:
    for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
        if (size := grid.size_of(merge.get("ref", ""))) != "1x1":
            _attach(sheet, grid.MERGE, merge.get("ref", ""), size)
    for link in root.iterfind("{*}hyperlinks/{*}hyperlink"):
        outside, place = links.get(attribute(link, "id")), link.get("location")
        address = (outside.target if outside else "") + (f"#{place}" if place else "")
        _attach(sheet, grid.LINK, link.get("ref", ""), address)
    last = 0
    for span in root.iterfind("{*}cols/{*}col"):
        if span.get("hidden") in _TRUE:
            first = max(last + 1, whole_number(span.get("min")))
            last = max(last, min(whole_number(span.get("max")), grid.MAX_COLUMNS))
            sheet.hidden_columns += map(column_letters, range(first, last + 1))
    # Those that look at another sheet stand in an extension, with elements for attributes.
    paths = ("{*}dataValidations/*", "{*}extLst/{*}ext/{*}dataValidations/*")
    for rule in (rule for path in paths for rule in root.iterfind(path)):
        settings = {str(name): _unescape(str(value)) for name, value in rule.items()}
        settings |= {local_name(part): "".join(map(str, part.itertext())) for part in rule}
        settings |= {
            name: formulas.tidy(settings.get(name, "")) for name in grid.VALIDATION_FORMULAS
        }
        if fields := grid.validation(settings.get("sqref", ""), settings):
            sheet.validations.append(fields)


def _attach(sheet: Sheet, prefix: str, reference: str, value: str) -> None:
    if value and (box := corners(reference)):
        sheet.rows.setdefault(box[0], {})[prefix + column_letters(box[1])] = value


def _formats(styles: Element) -> dict[str, str]:
    """The number format of each cell style, by its index."""
    known = values.BUILT_IN_FORMATS | values.REGIONAL_FORMATS
    codes = {str(number): code for number, code in known.items()}
    for entry in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[entry.get("numFmtId", "")] = entry.get("formatCode", "")
    used = [codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("{*}cellXfs/*")]
    plain = {code: values.canonical_format(code) for code in set(used)}
    return {str(index): plain[code] for index, code in enumerate(used)}


def _text(item: Element) -> str:
    """Of plain or rich text, without its phonetic guide."""
    if len(item) == 1 and not len(only := item[0]):
        return _unescape(only.text or "")
    pieces = (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t"))
    return _unescape("".join(piece.text or "" for piece in pieces))


def _unescape(text: str) -> str:
    if "_x" in text:
        text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
    return text.replace("\r\n", "\n")
