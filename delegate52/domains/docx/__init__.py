"""Word documents, read into the same blocks as Markdown."""

from collections.abc import Mapping, Sequence

from delegate52.documents.files import Files
from delegate52.documents.model import Record
from delegate52.domains.base import FileDomain
from delegate52.domains.docx.reader import read_document
from delegate52.domains.docx.unscored import take_inventory
from delegate52.domains.docx.writer import write_document
from delegate52.domains.markdown import respellings
from delegate52.domains.shapes.unscored import changes


class Docx(FileDomain):
    name = "docx"

    def load(self, content: bytes, name: str) -> Sequence[Record]:
        return read_document(content)

    def dump(self, records: Sequence[Record], name: str) -> bytes:
        return write_document(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return respellings(text)

    def unscored_changes(self, original: Files, candidate: Files) -> list[str]:
        return list(changes(original, candidate, take_inventory))


DOMAIN = Docx()
