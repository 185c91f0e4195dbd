"""Changed copies of a document, for edits and for audits."""

from collections.abc import Callable, Sequence

from delegate52.documents.model import Document, Record


def rewrite(document: Document, change: Callable[[Record], Sequence[Record]]) -> Document:
    """Put `change(record)` in place of every record: none drops it, several add to it.

    `change` is given the document's own records, parents first, so it may pick them by
    identity. Links follow their target to the first of its kind that replaces it; a link to a
    dropped record keeps pointing at it, which a renderer sees as a dangling reference.
    """
    copies: dict[Record, Record] = {}

    def rebuild(records: Sequence[Record]) -> list[Record]:
        rebuilt: list[Record] = []
        for record in records:
            changed = [new.with_children(rebuild(new.children)) for new in change(record)]
            if heirs := [new for new in changed if new.kind == record.kind] or changed:
                copies.setdefault(record, heirs[0])
            rebuilt += changed
        return rebuilt

    result = Document({name: rebuild(records) for name, records in document.files.items()})
    for record in result.walk():
        if record.links:
            record.links = {name: copies.get(to, to) for name, to in record.links.items()}
    return result
