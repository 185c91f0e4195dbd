"""Finds the records of a file that are numerous and alike enough to be edited as a set."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from delegate52.documents.model import COMMENT, OPAQUE, Document, Record, written
from delegate52.tasks.fitting.fields import Field
from delegate52.tasks.fitting.wording import wording
from delegate52.tasks.transforms.outline import Outline
from delegate52.tasks.transforms.paths import picker, selector

FEWEST_RECORDS = 4
LEAST_FILLED = 0.6
_KINDS_TRIED = 3
_HEADER_LINES = 5
_FRAME_KINDS = (COMMENT, OPAQUE, "header", "heading", "note", "title")
_ANY_PLACE = ("comment", "prefix", "list")
_BULLET_POINT = "item[within=bullet]"
# A comment would cut a list in two, and an EDIFACT message counts its segments.
_PLACES = {"json": ("member",), _BULLET_POINT: ("prefix", "list"), "edifact": ()}
PLAIN_NAME = re.compile(r"(?![#^])[^\[\]|*?=>`\n]+")
"""One that a selector or a path takes literally."""


class Collection(Struct, frozen=True, kw_only=True):
    file: str
    kind: str
    noun: str
    records: Sequence[Record]
    fields: Sequence[Field]
    """Those that most records have, and whose values can be seen in the file."""
    where: str = ""
    """Narrows the noun, as in ` on the sheet ...`."""
    runs: int = 1
    movable: bool = True
    """False where others refer to them by position, as faces do to vertices."""
    separable: bool = True
    """False where the rest of the file would have to change if some of them left."""
    places: Sequence[str] = _ANY_PLACE
    """Where an edit may write their positions and labels, the most natural first."""
    has_other_rows: bool = False

    def selector(self, changing: str = "") -> str:
        """Selects the records, even after an edit to the field `changing`."""
        return self.kind


def collections(domain: str, file: str, records: Sequence[Record], text: str) -> list[Collection]:
    found = []
    linked = {to for part in Document({"": records}).walk() for to in (part.links or {}).values()}
    lists = _named_lists(records) if domain == "json" else {}
    for kind, noun in (_nouns(domain, records) | dict.fromkeys(lists, "object")).items():
        outline = Outline(records, picker(kind))
        items = [item.record for item in outline.items()]
        is_clear = domain != "json" or kind in lists or _are_outermost(items, records)
        if len(items) >= FEWEST_RECORDS and is_clear:
            fields = [*_fields(items, text), *_members(items, records)]
            runs = len(outline.runs())
            found.append(
                Collection(
                    file=file,
                    kind=kind,
                    noun=noun,
                    where=f" in the list `{lists[kind]}`" if kind in lists else "",
                    records=items,
                    fields=fields,
                    runs=runs,
                    movable=linked.isdisjoint(items) and not _has_nested_blocks(kind, records),
                    places=_PLACES.get(kind, _PLACES.get(domain, _ANY_PLACE)),
                )
            )
    return found


def keyed_values(file: str, records: Sequence[Record]) -> Iterator[Collection]:
    """Of JSON: the values under one key, however deep their objects stand."""
    found: dict[str, list[Record]] = {}
    for record in Document({file: records}).walk():
        if record.kind == "value" and PLAIN_NAME.fullmatch(key := record.fields.get("key", "")):
            found.setdefault(key, []).append(record)
    for key, members in found.items():
        values = [written(member.fields.get("value", "")) for member in members]
        types = {member.fields.get("type", "string") for member in members}
        if len(values) >= FEWEST_RECORDS and all(values) and types in ({"string"}, {"number"}):
            yield Collection(
                file=file,
                kind=f"value[key={key}]",
                noun="object",
                where=" with that key",
                records=members,
                fields=[Field("value", written(key), values, 1.0, titled=True)],
                movable=False,
                places=("prefix",) if types == {"string"} else (),
            )


def sections(file: str, records: Sequence[Record]) -> Collection | None:
    """The highest level of headings that has enough of them, in Markdown or Word."""
    headings = [record for record in records if record.kind == "heading"]
    headings = [heading for heading in headings if "style" not in heading.fields]
    for level in "123":
        peers = [heading for heading in headings if heading.fields.get("level", "1") == level]
        if len(peers) >= FEWEST_RECORDS:
            titles = [written(heading.fields.get("text", "")) for heading in peers]
            return Collection(
                file=file,
                kind=f"section[level={level}][style=]",
                noun=f"level-{level} section",
                where=" (a heading with all that stands under it)",
                records=peers,
                fields=[Field("text", "heading", titles, 1.0, titled=False)],
            )
    return None


def weight(collection: Collection) -> int:
    parts = (part for record in collection.records for part in record.walk())
    return sum(len(value) for part in parts for value in part.fields.values())


def _named_lists(records: Sequence[Record]) -> dict[str, str]:
    """Of JSON: the key of each list that has one to itself, by the selector of its objects."""
    arrays = (record for record in Document({"": records}).walk() if record.kind == "array")
    keys = Counter(array.fields.get("key", "") for array in arrays)
    unique = (key for key, count in keys.items() if count == 1 and PLAIN_NAME.fullmatch(key))
    return {f"array[key={key}] > object": key for key in unique}


def _are_outermost(items: Sequence[Record], records: Sequence[Record]) -> bool:
    return set(items) <= {*records, *(child for record in records for child in record.children)}


def _has_nested_blocks(kind: str, records: Sequence[Record]) -> bool:
    """What is nested in a list's item stands beside it, and would stay behind."""
    in_lists = (r for r in records if r.fields.get("within", "").startswith("bullet"))
    return kind == _BULLET_POINT and not all(map(selector(kind), in_lists))


def _nouns(domain: str, records: Sequence[Record]) -> dict[str, str]:
    if domain in wording().records:
        return wording().records[domain]
    counts = Counter(record.kind for record in Document({"": records}).walk())
    kinds = [
        k for k, _ in counts.most_common() if k not in _FRAME_KINDS and PLAIN_NAME.fullmatch(k)
    ]
    return {kind: kind.replace("_", " ") for kind in kinds[:_KINDS_TRIED]}


def _fields(records: Sequence[Record], text: str) -> Iterator[Field]:
    words = set(re.findall(r"\w+", text))
    for name in dict.fromkeys(name for record in records for name in record.fields):
        values = [cell for r in records if (cell := written(r.fields.get(name, ""))).strip()]
        share = len(values) / len(records)
        seen = sum({*re.findall(r"\w+", value)} <= words for value in values)
        if share >= LEAST_FILLED and seen >= 0.9 * len(values) and PLAIN_NAME.fullmatch(name):
            title = _spelled_out(name, text)
            yield Field(name, title or name, values, share, titled=bool(title))


def _members(items: Sequence[Record], records: Sequence[Record]) -> Iterator[Field]:
    """Values that stand in named children, as a JSON object's or a GEDCOM record's do."""
    everywhere = Counter(filter(None, map(_member, Document({"": records}).walk())))
    found: dict[tuple[str, str], list[str]] = {}
    for child in (child for item in items for child in item.children):
        if member := _member(child):
            found.setdefault(member, []).append(written(child.fields["value"]))
    for (path, title), values in found.items():
        share = len(values) / len(items)
        # An edit by this path would also reach a namesake elsewhere in the file.
        if LEAST_FILLED <= share <= 1 and len(values) == everywhere[path, title]:
            yield Field(path, title, values, share, titled=True)


def _member(record: Record) -> tuple[str, str] | None:
    """The path of its value, and its name."""
    naming = next((field for field in ("key", "name", "tag") if field in record.fields), "")
    name = record.fields.get(naming, "")
    if record.fields.get("value") and PLAIN_NAME.fullmatch(name):
        return f"{record.kind}[{naming}={name}] > value", written(name)
    return None


def _spelled_out(name: str, text: str) -> str:
    """The name as the file has it in a header, tag, attribute or key, and not in mere prose."""
    key = re.escape(name)
    top = "\n".join(text.lstrip().split("\n", _HEADER_LINES)[:_HEADER_LINES])
    column = re.search(rf'(?im)(?:^|[,;\t|])[ "]*({key})[ "]*(?:[,;\t|]|$)', top)
    found = column or re.search(rf'(?im)(?:^|[<\s"])({key})(?:>|"?[ \t]*[:=]|;\w+=)', text)
    return found[1] if found else ""
