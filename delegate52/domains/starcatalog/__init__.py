"""Astronomical tables, as the IVOA's VOTable 1.5 describes them."""

import re
from collections.abc import Callable
from functools import partial
from itertools import chain

from msgspec.structs import replace

from delegate52.documents.model import Record, Spelled, written
from delegate52.domains.shapes.columns import field_names, positional
from delegate52.domains.shapes.xml_tree import Vocabulary, XmlDomain
from delegate52.domains.shapes.xml_tree.spellings import numbers
from delegate52.domains.starcatalog.binary import as_table_data

_NUMERIC = ("unsignedByte", "short", "int", "long", "float", "double")
_LOGICAL = {"t": "T", "true": "T", "1": "T", "f": "F", "false": "F", "0": "F", "?": ""}
_DESCRIBED = ("VOTABLE", "RESOURCE", "TABLE", "FIELD", "PARAM", "GROUP")
_STREAMED = ("BINARY", "BINARY2")
_CELL_COUNT = "(cells)"

Columns = dict[str, Record]


def _columns(table: Record) -> Columns:
    fields = [child for child in table.children if child.kind == "FIELD"]
    titles = (field.fields.get("name") or field.fields.get("ID", "") for field in fields)
    return dict(zip(field_names(titles), fields, strict=True))


def _map_data(parent: Record, change: Callable[[Record], Record]) -> Record:
    """Rows are found by what they are, since a tag around them may be garbled."""
    if parent.kind in ("TABLEDATA", *_STREAMED) or _holds(parent, "TR"):
        return change(parent)
    if parent.kind == "FIELD" or not parent.children:  # rows link to a column, not to its copy
        return parent
    return parent.with_children([_map_data(child, change) for child in parent.children])


def _holds(parent: Record, kind: str) -> bool:
    return any(child.kind == kind for child in parent.children)


def _map_garbled_tables(change: Callable[[Record], Record], resource: Record) -> Record:
    return resource.with_children(
        [
            change(child) if child.kind != "TABLE" and _holds(child, "FIELD") else child
            for child in resource.children
        ]
    )


def _row_count(table: Record) -> str:
    return str(sum(record.kind == "TR" for record in table.walk()))


def _read_table(table: Record) -> Record:
    """Cells become fields of their row, under the name of their column."""
    columns = _columns(table)
    main = (name for name, field in columns.items() if "meta.id" in field.fields.get("ucd", ""))
    identifier = next(main, "")

    def read(data: Record) -> Record:
        if data.kind in _STREAMED:
            data = as_table_data(data, list(columns.values()))
        rows = [_read_row(row, columns, identifier) for row in data.children]
        return replace(data, children=rows, links=columns)

    table = _map_data(table, read)
    if table.fields.get("nrows") == _row_count(table):
        table.style = {"nrows": table.fields.pop("nrows")}
    return table


def _read_row(row: Record, columns: Columns, identifier: str) -> Record:
    cells = [child for child in row.children if child.kind == "TD"]
    if row.kind != "TR" or any(cell.children or cell.fields.keys() - {"text"} for cell in cells):
        return row
    fields = {f"@{name}": value for name, value in row.fields.items()}
    names = chain(columns, map(positional, range(len(columns), len(cells))))
    for name, cell in zip(names, cells, strict=False):
        if value := _cell(cell.fields.get("text", ""), columns.get(name)):
            fields[name] = value
    if len(cells) != len(columns):
        fields[_CELL_COUNT] = str(len(cells))
    others = [child for child in row.children if child.kind != "TD"]
    label = f"row {written(fields[identifier])}" if identifier in fields else ""
    return Record("TR", fields, others, row.line, label)


def _cell(text: str, column: Record | None) -> str:
    datatype = column.fields.get("datatype", "") if column else ""
    if datatype.removesuffix("Complex") in _NUMERIC:
        canonical = "" if text == "NaN" else numbers(text)
    elif datatype == "boolean":
        canonical = _LOGICAL.get(text.lower(), text)
    else:
        return text
    return text if canonical == text else Spelled(canonical, written(text))


def _write_table(table: Record) -> Record:
    names = list(_columns(table))
    if "nrows" in (table.style or {}):
        table = table.with_fields({"nrows": _row_count(table)})
    return _map_data(
        table, lambda data: data.with_children([_write_row(row, names) for row in data.children])
    )


def _write_row(row: Record, names: list[str]) -> Record:
    if row.kind != "TR" or any(child.kind == "TD" for child in row.children):
        return row
    stated = row.fields.get(_CELL_COUNT, "")
    count = int(stated) if re.fullmatch("[0-9]{1,5}", stated) else len(names)
    names = [*names, *map(positional, range(len(names), count))][:count]
    cells = [Record("TD", {"text": row.fields.get(name, "")}) for name in names]
    attributes = {name[1:]: value for name, value in row.fields.items() if name == "@ID"}
    return Record("TR", attributes, [*cells, *row.children])


class Starcatalog(XmlDomain):
    name = "starcatalog"
    vocabulary = Vocabulary(
        namespace="http://www.ivoa.net/xml/VOTable/",
        layouts=dict.fromkeys(_DESCRIBED, "DESCRIPTION"),
        spellings={"STREAM text": lambda text: text.replace(" ", "")},
        one_line=frozenset(["TR"]),
        refine={"TABLE": _read_table, "RESOURCE": partial(_map_garbled_tables, _read_table)},
        restore={"TABLE": _write_table, "RESOURCE": partial(_map_garbled_tables, _write_table)},
    )

    def respellings(self, text: str) -> dict[str, str]:
        return {
            "a line for each cell": text.replace("</TD><TD>", "</TD>\n<TD>"),
            "empty cells in short": text.replace("<TD></TD>", "<TD/>"),
        }


DOMAIN = Starcatalog()
