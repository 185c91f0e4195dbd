"""Names for places in a document, and short accounts of records, in the field's own words."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice

from delegate52.documents.model import FILE, OPAQUE, Record, written
from delegate52.metrics.tree import Node

_MAX_LABEL_VALUE = 48
_MAX_SUMMARY = 300
_MAX_SUMMARY_RECORDS = 40


class Place:
    """A node with the path to it. Names are worked out only for what turns out damaged."""

    __slots__ = ("_ordinals", "_path", "index", "node", "parent")

    def __init__(self, node: Node, parent: "Place | None" = None, index: int = 0) -> None:
        self.node, self.parent, self.index = node, parent, index
        self._ordinals: list[int] = []
        self._path: str | None = None

    def child(self, index: int) -> "Place":
        return Place(self.node.children[index], self, index)

    @property
    def file(self) -> str:
        if self.node.record.kind == FILE:
            return self.node.record.fields["name"]
        return self.parent.file if self.parent else ""

    @property
    def line(self) -> int:
        return self.node.record.line or (self.parent.line if self.parent else 0)

    @property
    def ordinal(self) -> int:
        """Its position, from 1, among the siblings of its kind."""
        return self.parent._child_ordinals()[self.index] if self.parent else 1

    def where(self, field: str = "") -> str:
        """The name of a document's only file is left out, unless there is nothing else to say."""
        return _joined(self._labels(), field) or self.file

    def _labels(self) -> str:
        if self._path is None:
            parent = self.parent
            if parent is None or (parent.parent is None and len(parent.node.children) == 1):
                self._path = ""
            else:
                self._path = _joined(parent._labels(), self._label())
        return self._path

    def _label(self) -> str:
        record, rule = self.node.record, self.node.rule
        if record.label:
            return record.label
        if rule.label:
            values = _Values(record.fields, kind=record.kind, n=str(self.ordinal))
            return " ".join(rule.label.format_map(values).split())
        key = " ".join(filter(None, [_short(record.fields.get(name, "")) for name in rule.key]))
        return f"{record.kind} {key or self.ordinal}"

    def _child_ordinals(self) -> list[int]:
        if not self._ordinals:
            seen: Counter[str] = Counter()
            for child in self.node.children:
                seen[child.record.kind] += 1
                self._ordinals.append(seen[child.record.kind])
        return self._ordinals


class _Values(dict[str, str]):
    def __init__(self, fields: Mapping[str, str], **given: str) -> None:
        super().__init__(given)
        self._fields = fields

    def __missing__(self, name: str) -> str:
        return _short(self._fields.get(name, ""))


def _short(value: str) -> str:
    return clip(" ".join(written(value).split()), _MAX_LABEL_VALUE)


def _joined(outer: str, inner: str) -> str:
    return f"{outer}, {inner}" if outer and inner else outer or inner


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def summary(record: Record) -> str:
    """A record's values on one line."""
    parts = islice(record.walk(), _MAX_SUMMARY_RECORDS)
    values = (written(value) for part in parts for value in _shown_values(part))
    return clip(" | ".join(filter(None, values)), _MAX_SUMMARY) or record.label or record.kind


def heading(record: Record) -> str:
    """A record's kind and its own values, without its children."""
    values = map(written, _shown_values(record))
    words = values if record.kind == OPAQUE else (record.kind, *values)
    return clip(" | ".join(filter(None, words)), _MAX_SUMMARY)


def _shown_values(record: Record) -> list[str]:
    targets = (record.links or {}).values()
    return [*record.fields.values(), *(" ".join(map(written, t.fields.values())) for t in targets)]
