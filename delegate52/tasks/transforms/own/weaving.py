"""Edits that count a draft's shafts or threads from the other side."""

import re
from collections.abc import Iterator

from delegate52.documents.files import Files
from delegate52.documents.model import Record, written
from delegate52.tasks.transforms.base import NotInFormError, Options, Transform
from delegate52.tasks.transforms.evidence import changed_values


class MirrorOptions(Options, frozen=True, kw_only=True):
    sections: tuple[str, ...]
    field: str
    """`number` for what stands before the equals sign, `value` for what follows it."""
    last: int
    """The number that changes places with 1."""


class Mirror(Transform[MirrorOptions]):
    family = "notation"
    options_type = MirrorOptions

    def forward(self, files: Files) -> Files:
        records = [
            record.with_children([*map(self._mirrored, record.children)])
            if self._is_meant(record)
            else record
            for record in self._records(files)
        ]
        return {self.inputs[0]: self.render(records)}

    def backward(self, files: Files) -> Files:
        return self.forward(files)

    def check(self, before: Files, after: Files) -> str | None:
        return changed_values(*map(self._entries, (before, self.reference(before), after)))

    def _records(self, files: Files) -> list[Record]:
        if self.inputs[0] not in files:
            raise NotInFormError(f"there is no {self.inputs[0]}")
        return list(self.parse(files[self.inputs[0]]))

    def _is_meant(self, record: Record) -> bool:
        return record.kind == "section" and record.fields["name"] in self.options.sections

    def _entries(self, files: Files) -> Iterator[str]:
        for section in filter(self._is_meant, self._records(files)):
            for fields in (entry.fields for entry in section.children if "number" in entry.fields):
                yield f"{section.fields['name']} {fields['number']} {fields.get('value')}"

    def _mirrored(self, entry: Record) -> Record:
        field, last = self.options.field, self.options.last
        if "number" not in entry.fields or field not in entry.fields:
            return entry

        def opposite(found: re.Match[str]) -> str:
            return str(last + 1 - int(found[0])) if 0 < int(found[0]) <= last else found[0]

        text = re.sub(r"\b[0-9]{1,9}\b", opposite, written(entry.fields[field]))
        return entry.with_fields({field: text})


TRANSFORMS = {"mirror": Mirror}
