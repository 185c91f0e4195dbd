"""Changed copies of a document, for edits and for audits."""

from collections.abc import Callable, Sequence

from delegate52.documents.model import Document, Record


def rewrite(document: Document, change: Callable[[Record], Sequence[Record]]) -> Document:
    """Put `change(record)` in place of every record: none drops it, several add to it.

    `change` is given the document's own records, parents first, so it may pick them by
    identity. Links follow their target to the first of its kind that replaces it; a link to a
    dropped record keeps pointing at it, which a renderer sees as a dangling reference.
    """
    heirs: dict[Record, Record] = {}
    linking: list[Record] = []

    def rebuild(records: Sequence[Record]) -> list[Record]:
        rebuilt: list[Record] = []
        for record in records:
            for new in change(record):
                copy = new.with_children(rebuild(new.children) if new.children else [])
                heir = heirs.setdefault(record, copy)
                if heir.kind != record.kind == copy.kind:
                    heirs[record] = copy
                if copy.links:
                    linking.append(copy)
                rebuilt.append(copy)
        return rebuilt

    result = Document({name: rebuild(records) for name, records in document.files.items()})
    for record in linking:
        record.links = {name: heirs.get(to, to) for name, to in (record.links or {}).items()}
    return result
