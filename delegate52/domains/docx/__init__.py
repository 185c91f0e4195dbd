"""Word documents, read into the same blocks as Markdown."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from delegate52.documents.files import Files
from delegate52.documents.model import Record
from delegate52.domains.base import FileDomain
from delegate52.domains.docx.reader import read_document
from delegate52.domains.docx.writer import write_document
from delegate52.domains.markdown import respellings
from delegate52.domains.shapes.office import Package, changed_counts, count_parts

_UNSCORED_PARTS = {
    "images": r"word/media/.|media/.",
    "charts": r"word/charts/chart",
    "diagrams": r"word/diagrams/data",
    "embedded objects": r"word/embeddings/.",
    "macros": r"word/vbaproject\.bin",
}
_UNSCORED_ELEMENTS = {
    "drawings": ("drawing", "pict"),
    "equations": ("oMath",),
    "tracked changes": ("ins", "del", "moveFrom", "moveTo"),
    "fields": ("instrText", "fldSimple"),
    "content controls": ("sdt",),
    "bookmarks": ("bookmarkStart",),
}
_UNSCORED_TEXT = {"page headers": "header", "page footers": "footer", "comments": "comments"}


class Docx(FileDomain):
    name = "docx"

    def load(self, content: bytes, name: str) -> Sequence[Record]:
        return read_document(content)

    def dump(self, records: Sequence[Record], name: str) -> bytes:
        return write_document(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return respellings(text)

    def unscored_changes(self, original: Files, candidate: Files) -> list[str]:
        return list(changed_counts(original, candidate, _count_unscored))


@lru_cache(maxsize=4)  # an original is compared again and again
def _count_unscored(content: bytes) -> Counter[str]:
    package = Package(content)
    main = package.main_part()
    root = package.xml(main)
    counts = count_parts(package, _UNSCORED_PARTS)
    for what, names in _UNSCORED_ELEMENTS.items():
        counts[what] = sum(1 for name in names for _ in root.iter(f"{{*}}{name}"))
    holders = [("text boxes", box) for box in root.iter("{*}txbxContent")]
    for to in package.relationships(main).values():
        holders += [
            (what, package.optional_xml(to.target))
            for what, kind in _UNSCORED_TEXT.items()
            if to.kind == kind
        ]
    for what, holder in holders:
        text = "".join(piece.text or " " for piece in holder.iter("{*}t", "{*}p"))
        counts[f"words in {what}"] += len(re.findall(r"\S+", text))
    return counts


DOMAIN = Docx()
