"""The tables of a GTFS Schedule feed (gtfs.org/documentation/schedule/reference)."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from delegate52.documents.model import Record, Spelled, written
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.cells import read_cells, write_cells
from delegate52.domains.shapes.columns import field_names, positional
from delegate52.domains.shapes.delimited import HEADER, NOT_ROWS, ROW, read_table, write_table

_TABLES = {
    "stop_times": ("stop_time", {"trip_id", "stop_sequence"}),
    "frequencies": ("frequency", {"headway_secs"}),
    "trips": ("trip", {"trip_id", "route_id", "service_id"}),
    "stops": ("stop", {"stop_id", "stop_name"}),
    "routes": ("route", {"route_id", "route_type"}),
    "agency": ("agency", {"agency_name"}),
    "calendar": ("service", {"service_id", "monday"}),
    "calendar_dates": ("service_exception", {"service_id", "exception_type"}),
    "shapes": ("shape_point", {"shape_pt_sequence"}),
    "transfers": ("transfer", {"transfer_type"}),
    "fare_attributes": ("fare", {"fare_id", "price"}),
    "pathways": ("pathway", {"pathway_id"}),
}
"""By file name: the kind of its rows, and the columns that mark it under any other name."""
_ZERO_IF_EMPTY = {
    "stop_time": ("pickup_type", "drop_off_type"),
    "stop": ("location_type", "wheelchair_boarding"),
    "trip": ("wheelchair_accessible", "bikes_allowed"),
    "frequency": ("exact_times",),
    "transfer": ("transfer_type",),
}
_IMPLIED_ZERO = Spelled("0", "")
_SHORT_TIME = re.compile(r"[0-9]:[0-9]{2}:[0-9]{2}")


class Transit(TextDomain):
    name = "transit"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records = read_table(text, name, always_header=True)
        titles = next((list(r.fields.values()) for r in records if r.kind == HEADER), [])
        lowered = [title.lower() for title in titles]
        columns = dict(zip(field_names(titles), field_names(lowered), strict=True))
        kind = _kind(name, set(lowered))
        times = [column for column in columns.values() if column.endswith("_time")]
        implied = dict.fromkeys(_ZERO_IF_EMPTY.get(kind, ()), _IMPLIED_ZERO)
        for record in records:
            if record.kind == HEADER:
                listed = Spelled(", ".join(sorted(lowered)), ", ".join(titles))
                record.fields, record.style = {"columns": listed}, None
            elif record.kind == ROW:
                cells = {columns.get(c, c): cell for c, cell in record.fields.items() if cell}
                for column in times:
                    if _SHORT_TIME.fullmatch(time := cells.get(column, "")):
                        cells[column] = Spelled("0" + time, time)
                cells |= {column: zero for column, zero in implied.items() if column not in cells}
                record.kind, record.fields, record.style = kind, cells, None
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        listed = next((r.fields["columns"] for r in records if r.kind == HEADER), "")
        titles = written(listed).lower().split(", ") if listed else []
        blank = dict.fromkeys(field_names(titles), "")
        table = []
        for record in records:
            if record.kind == HEADER:
                table.append(Record(HEADER, {positional(at): t for at, t in enumerate(titles)}))
            elif record.kind in NOT_ROWS:
                table.append(record)
            else:
                cells = {column: cell for column, cell in record.fields.items() if written(cell)}
                table.append(Record(ROW, blank | cells))
        return write_table(table, name)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        rows = [cells for _, cells in read_cells(text, ",")[1]]
        if len({len(cells) for cells in rows}) != 1:
            return {}

        def table(rows: Sequence[Sequence[str]], separator: str = ",") -> str:
            return "".join(write_cells(cells, separator) + "\n" for cells in rows)

        return {
            "rows in reverse": table([rows[0], *rows[:0:-1]]),
            "columns in reverse": table([cells[::-1] for cells in rows]),
            "semicolons": table(rows, ";"),
            "hours without a leading zero": re.sub(r",0(\d:\d\d:\d\d)", r",\1", text),
        }


def _kind(name: str, columns: set[str]) -> str:
    if table := _TABLES.get(PurePosixPath(name).stem.lower()):
        return table[0]
    return next((kind for kind, marks in _TABLES.values() if marks <= columns), ROW)


DOMAIN = Transit()
