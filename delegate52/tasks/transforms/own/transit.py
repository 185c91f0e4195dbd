"""A label in a new column of a GTFS table, whose header lists its columns."""

from typing import Any

from delegate52.documents.files import Files
from delegate52.documents.model import Record, written
from delegate52.domains.shapes.delimited import HEADER
from delegate52.tasks.transforms.annotate import Annotate
from delegate52.tasks.transforms.base import Transform


class AnnotateInColumn(Annotate):
    def backward(self, files: Files) -> Files:
        records = self._unmarked(files).records()
        return {self.file: self.render([self._without_column(record) for record in records])}

    def _without_column(self, record: Record) -> Record:
        column = self.options.label.at
        if record.kind != HEADER:
            return record.with_fields({column: ""})
        titles = written(record.fields["columns"]).lower().split(", ")
        return record.with_fields({"columns": ", ".join(t for t in titles if t != column)})


TRANSFORMS: dict[str, type[Transform[Any]]] = {"annotate": AnnotateInColumn}
