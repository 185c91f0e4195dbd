"""Parses a relay's files once: the score, the inverse and the work check read the same ones."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from delegate52.documents.files import Files
from delegate52.documents.model import Document, Record, Spelled, written
from delegate52.domains.base import FileDomain
from delegate52.domains.registry import get_domain
from delegate52.tasks.model import Task


@lru_cache(maxsize=24)
def parse_file(domain: str, name: str, content: bytes) -> Sequence[Record]:
    """Do not mutate the records."""
    return get_domain(domain).parse({name: content}).files.get(name, ())


def parse_files(domain: str, files: Files) -> Document:
    codec = get_domain(domain)
    if not isinstance(codec, FileDomain):  # another package's may need its files together
        return codec.parse(files)
    return Document({name: parse_file(domain, name, files[name]) for name in sorted(files)})


class ParsedOriginal:
    """What the edits of one task share. `kept` is its document, where someone holds that anyway."""

    def __init__(self, task: Task, kept: Document | None = None) -> None:
        self.task = task
        self._kept = kept.files if kept else {}
        self._spellings: dict[tuple[str, ...], Mapping[tuple[str, str], str]] = {}

    def records(self, name: str) -> Sequence[Record]:
        return self._kept.get(name) or parse_file(self.task.domain, name, self.task.original[name])

    def spellings(self, *names: str) -> Mapping[tuple[str, str], str]:
        """The values in those files that have two forms, by field and either form."""
        if names not in self._spellings:
            records = Document({name: self.records(name) for name in names}).walk()
            fields = (field for record in records for field in record.fields.items())
            spelled = [(name, value) for name, value in fields if isinstance(value, Spelled)]
            self._spellings[names] = {
                (name, spell(value)): value for spell in (str, written) for name, value in spelled
            }
        return self._spellings[names]
