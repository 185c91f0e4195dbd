"""The places in some files whose values an edit replaces."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from delegate52.documents.files import Files
from delegate52.documents.model import Document, Record, written
from delegate52.documents.surgery import rewrite
from delegate52.metrics.sources import source_bytes, source_text
from delegate52.tasks.transforms.base import NotInFormError, Transform
from delegate52.tasks.transforms.paths import Path, fits, path

WHOLE = r"(?s)\A.+"
Replacer = Callable[[re.Match[str]], str]


class Sites:
    """The matches of a pattern in the fields given as `SELECTOR > FIELD`, or else in the source."""

    def __init__(
        self,
        transform: Transform[Any],
        fields: Sequence[str],
        pattern: str,
        canonical: bool = False,
    ) -> None:
        self._transform, self._paths = transform, [path(field) for field in fields]
        self._pattern = re.compile(pattern or WHOLE, re.MULTILINE)
        self._spell = str if canonical else written
        self._paths_by_kind: dict[str, list[Path]] = {}
        if any(len(field.steps) != 1 for field in self._paths):
            raise ValueError("each of `fields` must have the form `SELECTOR > FIELD`")

    def matches(self, files: Files) -> list[re.Match[str]]:
        return [found for text in self._texts(files) for found in self._pattern.finditer(text)]

    def replace(self, files: Files, replacer: Replacer) -> dict[str, bytes]:
        own = self._own(files)
        return {name: self._replace_in(name, content, replacer) for name, content in own.items()}

    def _own(self, files: Files) -> Files:
        own = {name: files[name] for name in self._transform.inputs if name in files}
        if not own:
            raise NotInFormError(f"there is no {self._transform.inputs[0]}")
        return own

    def _texts(self, files: Files) -> list[str]:
        own = self._own(files)
        if not self._paths:
            return [source_text(name, content) for name, content in own.items()]
        document = Document({name: self._transform.parse(own[name], name) for name in own})
        return [self._spell(r.fields[name]) for r in document.walk() for name in self._names(r)]

    def _names(self, record: Record) -> list[str]:
        """Of the record's fields that are sites."""
        if record.kind not in self._paths_by_kind:
            fitting = [field for field in self._paths if fits(record.kind, field.steps[0].kind)]
            self._paths_by_kind[record.kind] = fitting
        if not (paths := self._paths_by_kind[record.kind]):
            return []
        wanted = "|".join(field.field for field in paths if field.steps[0](record))
        return [name for name in record.fields if fits(name, wanted)] if wanted else []

    def _replace_in(self, name: str, content: bytes, replacer: Replacer) -> bytes:
        if not self._paths:
            text = self._pattern.sub(replacer, source_text(name, content))
            return source_bytes(name, text, content)

        def change(record: Record) -> list[Record]:
            changes = {}
            for field in self._names(record):
                old = self._spell(record.fields[field])
                if (new := self._pattern.sub(replacer, old)) != old:
                    changes[field] = self._transform.value(field, new)
            return [record.with_fields(changes) if changes else record]

        document = rewrite(Document({name: self._transform.parse(content, name)}), change)
        return self._transform.render(document.files[name], name)


def value_of(found: re.Match[str]) -> str:
    """The group named `value`, or else group 1, or else the whole match."""
    return found[_group(found)] or ""


def with_value(found: re.Match[str], value: str) -> str:
    start, end = found.span(_group(found))
    return found.string[found.start() : start] + value + found.string[end : found.end()]


def _group(found: re.Match[str]) -> int:
    return found.re.groupindex.get("value", min(1, found.re.groups))
