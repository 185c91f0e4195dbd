"""A grid to SpreadsheetML. Formulas carry no results; a spreadsheet program works them out."""

import re
from collections.abc import Iterable, Iterator, Mapping

from delegate52.domains.shapes.office import (
    NOT_XML,
    RELATIONSHIPS,
    SCHEMAS,
    PackageWriter,
    escape,
    tag,
)
from delegate52.domains.xlsx import grid, values
from delegate52.domains.xlsx.grid import Sheet, Workbook, column_number, details, range_from

_MAIN = f"{SCHEMAS}/spreadsheetml/2006/main"
_BOOK = "xl/workbook.xml"
_NEEDS_CODE = re.compile(f"[\r{NOT_XML}]|_(?=x[0-9A-Fa-f]{{4}}_)")
_NOT_IN_SHEET_NAME = re.compile(r"[\[\]:*?/\\]")
_MAX_SHEET_NAME = 31
_FIRST_OWN_FORMAT = 164
_MIN_WIDTH, _MAX_WIDTH, _MEASURED_ROWS = 12, 50, 100
_PLAIN_LOOK = (
    '<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    "<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>"
)


def write_workbook(book: Workbook) -> bytes:
    return _Writer().write(book)


class _Writer:
    def __init__(self) -> None:
        self._package = PackageWriter()
        self._styles = {"": 0}

    def write(self, book: Workbook) -> bytes:
        sheets = book.sheets or [Sheet("Sheet1")]
        entries, names = [], list(_names(book.names, ""))
        for index, (sheet, title) in enumerate(zip(sheets, _titles(sheets), strict=True)):
            part = f"xl/worksheets/sheet{index + 1}.xml"
            link = self._add(part, "worksheet", self._sheet(sheet, part, index + 1), _BOOK)
            state = sheet.state if sheet.state in ("", "veryHidden") else "hidden"
            entries.append(tag("sheet", name=title, sheetId=index + 1, state=state, r_id=link))
            names += _names(sheet.names, str(index))
        self._add("xl/styles.xml", "styles", self._style_sheet(), _BOOK)
        inner = _list("sheets", entries) + _list("definedNames", names)
        xml = _root("workbook", inner + tag("calcPr", fullCalcOnLoad=1))
        self._package.add(
            _BOOK, "spreadsheetml.sheet.main+xml", xml, source="", kind="officeDocument"
        )
        return self._package.finish()

    def _add(self, part: str, kind: str, xml: str, source: str) -> str:
        return self._package.add(part, f"spreadsheetml.{kind}+xml", xml, source=source, kind=kind)

    def _sheet(self, sheet: Sheet, part: str, number: int) -> str:
        merges = (range_from(*merge) for merge in details(sheet, grid.MERGE))
        pieces = (
            _list("cols", _columns(sheet)),
            tag("sheetData", "".join(self._row(*row) for row in sheet.rows.items())),
            _list("mergeCells", (tag("mergeCell", ref=merge) for merge in merges)),
            _list("dataValidations", map(_validation, sheet.validations)),
            _list("hyperlinks", self._links(sheet, part)),
            self._comments(sheet, part, number),
        )
        return _root("worksheet", "".join(pieces))

    def _row(self, number: int, cells: Mapping[str, str]) -> str:
        columns = grid.in_column_order(cells)
        inner = "".join(self._cell(column, number, cells) for column in columns if cells[column])
        return tag("row", inner, r=number, hidden=1 if cells.get(grid.HIDDEN) else "")

    def _cell(self, column: str, row: int, cells: Mapping[str, str]) -> str:
        value, code = cells[column], cells.get(grid.FORMAT + column, "")
        start = f'<c r="{column}{row}"'
        match values.type_of(value):
            case "text":
                inner = _text(value.removeprefix("'"))
                return f'{start} t="inlineStr"><is>{inner}</is></c>'
            case "boolean":
                return f'{start} t="b"><v>{int(value == "TRUE")}</v></c>'
            case "error":
                return f'{start} t="e"><v>{value}</v></c>'
            case "date":
                code = code if values.is_date_format(code) else values.plain_date_format(value)
                inner = f"<v>{str(values.serial_of(value)).removesuffix('.0')}</v>"
            case "formula":
                size = cells.get(grid.ARRAY + column)
                array = {"t": "array", "ref": range_from(column, row, size)} if size else {}
                inner = tag("f", escape(value[1:]), **array)
            case _:
                inner = f"<v>{value}</v>"
        style = self._styles.setdefault(code, len(self._styles))
        return f'{start} s="{style}">{inner}</c>' if style else f"{start}>{inner}</c>"

    def _links(self, sheet: Sheet, part: str) -> Iterator[str]:
        for column, row, address in details(sheet, grid.LINK):
            if address.startswith("#"):
                yield tag("hyperlink", ref=f"{column}{row}", location=address[1:])
            else:
                yield tag("hyperlink", ref=f"{column}{row}", r_id=self._package.link(part, address))

    def _comments(self, sheet: Sheet, part: str, number: int) -> str:
        notes = list(details(sheet, grid.COMMENT))
        if not notes:
            return ""
        entries = (
            tag("comment", tag("text", _text(text)), ref=f"{column}{row}", authorId=0)
            for column, row, text in notes
        )
        inner = "<authors><author>Author</author></authors>" + _list("commentList", entries)
        self._add(f"xl/comments{number}.xml", "comments", _root("comments", inner), part)
        # Excel shows a comment only if it has a box to show it in.
        boxes = "".join(_comment_box(column, row) for column, row, _ in notes)
        urn = "urn:schemas-microsoft-com"
        xml = tag("xml", boxes, xmlns_v=f"{urn}:vml", xmlns_x=f"{urn}:office:excel")
        drawing = f"xl/drawings/vmlDrawing{number}.vml"
        link = self._package.add(drawing, "vmlDrawing", xml, source=part, kind="vmlDrawing")
        return tag("legacyDrawing", r_id=link)

    def _style_sheet(self) -> str:
        numbers = {"": 0} | {code: number for number, code in values.BUILT_IN_FORMATS.items()}
        own = [code for code in self._styles if code not in numbers]
        numbers |= {code: number for number, code in enumerate(own, _FIRST_OWN_FORMAT)}
        formats = (tag("numFmt", numFmtId=numbers[code], formatCode=code) for code in own)
        styles = (tag("xf", numFmtId=numbers[c], xfId=0, applyNumberFormat=1) for c in self._styles)
        normal = _list("cellStyles", [tag("cellStyle", name="Normal", xfId=0, builtinId=0)])
        inner = _list("numFmts", formats) + _PLAIN_LOOK + _list("cellXfs", styles) + normal
        return _root("styleSheet", inner)


def _root(name: str, inner: str) -> str:
    return tag(name, inner, xmlns=_MAIN, xmlns_r=RELATIONSHIPS)


def _list(name: str, items: Iterable[str]) -> str:
    inner = "".join(items)
    return tag(name, inner) if inner else ""


def _text(text: str) -> str:
    coded = _NEEDS_CODE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return f'<t xml:space="preserve">{escape(coded)}</t>'


def _titles(sheets: Iterable[Sheet]) -> Iterator[str]:
    """Names that Excel accepts: short, without some signs, and different from each other."""
    taken: set[str] = set()
    for sheet in sheets:
        title = base = _NOT_IN_SHEET_NAME.sub("_", sheet.name)[:_MAX_SHEET_NAME] or "Sheet"
        copy = len(taken)
        while title.lower() in taken:
            copy += 1
            title = f"{base[: _MAX_SHEET_NAME - 8]} ({copy})"
        taken.add(title.lower())
        yield title


def _names(names: Mapping[str, str], scope: str) -> Iterator[str]:
    for name, formula in names.items():
        yield tag("definedName", escape(formula), name=name or "_", localSheetId=scope)


def _columns(sheet: Sheet) -> Iterator[str]:
    widths = dict.fromkeys(sheet.hidden_columns, _MIN_WIDTH)
    hidden = set(widths)
    for _, cells in zip(range(_MEASURED_ROWS), sheet.rows.values(), strict=False):
        for column, value in cells.items():
            shown = 0 if value.startswith("=") or len(cells) < 3 else len(value) + 2
            widths[column] = min(_MAX_WIDTH, max(widths.get(column, _MIN_WIDTH), shown))
    for column in grid.in_column_order(widths):
        at, flag = column_number(column), 1 if column in hidden else ""
        yield tag("col", min=at, max=at, width=widths[column], customWidth=1, hidden=flag)


def _validation(fields: Mapping[str, str]) -> str:
    limits = (tag(n, escape(fields[n])) for n in grid.VALIDATION_FORMULAS if n in fields)
    settings = {n: fields.get(n, "") for n in (*grid.VALIDATION_CHOICES, *grid.VALIDATION_TEXTS)}
    prompts = 1 if "prompt" in fields else ""
    return tag(
        "dataValidation",
        "".join(limits),
        **settings,
        showInputMessage=prompts,
        sqref=fields["range"],
    )


def _comment_box(column: str, row: int) -> str:
    anchor = tag("x:Row", str(row - 1)) + tag("x:Column", str(column_number(column) - 1))
    look = "position:absolute;width:160pt;height:80pt;visibility:hidden"
    data = tag("x:ClientData", anchor, ObjectType="Note")
    return tag("v:shape", data, type="#_x0000_t202", style=look, fillcolor="#ffffe1")
