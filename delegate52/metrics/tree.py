"""A document prepared for comparison: canonical values, worths and fingerprints."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from operator import call

from msgspec import Struct

from delegate52.documents.model import FILE, MAX_DEPTH, Document, Record
from delegate52.errors import UnreadableError
from delegate52.metrics.spec import FieldSpec, KindSpec, Order, Spec
from delegate52.metrics.values import CANONICAL, WORD, has_words

ANNOTATIONS = object()
"""The lane of the records that speak of the one below them."""
_ROOT = KindSpec(role="group", weight=0, order="none")


class Layout(Struct, frozen=True, eq=False):
    """What all records of one kind with one set of fields share, worked out once."""

    rule: KindSpec
    names: tuple[str, ...]
    rules: tuple[FieldSpec, ...]
    canonical: tuple[Callable[[str], str], ...]
    number: int
    """The same for the same kind and names, in whatever order the source has them."""


class Node(Struct, eq=False, gc=False):
    record: Record
    layout: Layout
    values: tuple[str, ...]
    """Canonical, in the order of `layout.names`."""
    children: Sequence["Node"]
    fingerprint: int
    """Equal exactly when two nodes mean the same, children and link targets included."""
    own_worth: float
    worth: float

    @property
    def rule(self) -> KindSpec:
        return self.layout.rule

    @property
    def is_group(self) -> bool:
        return self.layout.rule.role == "group"

    def fields(self) -> Iterator[tuple[str, FieldSpec, str]]:
        return zip(self.layout.names, self.layout.rules, self.values, strict=True)

    def key(self) -> tuple[str, ...] | None:
        wanted = self.layout.rule.key
        found = [value for name, _, value in self.fields() if name in wanted] if wanted else ()
        return (self.record.kind, *found) if found else None

    def lane(self, order: Order) -> Hashable:
        """Order counts among the siblings that share a lane. None is no lane at all."""
        if self.layout.rule.annotates:
            return ANNOTATIONS
        if order == "none" or self.layout.rule.floating:
            return None
        if order == "all":
            return order
        return (order == "key" and self.key()) or self.record.kind

    def units(self) -> Iterator["Node"]:
        """The nodes at or below this one that are worth something by themselves."""
        if not self.is_group:
            yield self
            return
        for child in self.children:
            yield from child.units()


class Tree:
    """Fingerprints are numbers handed out by a table, not hashes, so they never collide.

    A candidate's tree reads its original's table but never adds to it: one prepared original
    serves any number of candidates, on any thread.
    """

    def __init__(self, document: Document, spec: Spec, original: "Tree | None" = None) -> None:
        self.spec = spec
        self._known: dict[Hashable, int] = original._numbers if original else {}
        self._numbers: dict[Hashable, int] = {}
        self._layouts: dict[tuple[str, ...], Layout] = {}
        self._targets: dict[Record, int] = {}
        files = [
            self._node(Record(FILE, {"name": name}, records), depth=0, with_links=True)
            for name, records in sorted(document.files.items())
            if records
        ]
        layout = Layout(_ROOT, (), (), (), -1)
        self.root = Node(Record("", {}), layout, (), files, -1, 0, sum(f.worth for f in files))

    def target(self, record: Record) -> int:
        """A fingerprint for the end of a link. It ignores further links, which may loop."""
        if record not in self._targets:
            self._targets[record] = self._node(record, depth=0, with_links=False).fingerprint
        return self._targets[record]

    def _number(self, meaning: Hashable) -> int:
        known = self._known.get(meaning) if self._known else None
        if known is not None:
            return known
        return self._numbers.setdefault(meaning, len(self._known) + len(self._numbers))

    def _node(self, record: Record, depth: int, with_links: bool) -> Node:
        fields = record.fields
        layout = self._layouts.get((record.kind, *fields)) or self._layout(record)
        values = tuple(map(call, layout.canonical, map(fields.__getitem__, layout.names)))
        meaning: tuple[Hashable, ...] = (layout.number, values)
        children: Sequence[Node] = ()
        if record.children:
            if depth >= MAX_DEPTH:
                raise UnreadableError(f"nested deeper than the limit of {MAX_DEPTH} levels")
            children = [self._node(child, depth + 1, with_links) for child in record.children]
            meaning += (self._arrangement(children, layout.rule.order),)
        if record.links and with_links:
            meaning += (frozenset((name, self.target(to)) for name, to in record.links.items()),)
        rule = layout.rule
        node = Node(record, layout, values, children, self._number(meaning), rule.weight, 0)
        if rule.words:
            node.own_worth *= max(1, _count_words(node)) / rule.words
        node.worth = node.own_worth
        if children and rule.role == "group":
            node.worth += sum(child.worth for child in children)
        return node

    def _layout(self, record: Record) -> Layout:
        rule = self.spec.kind(record.kind)
        names = tuple(sorted(record.fields))
        rules = tuple(map(rule.field, names))
        canonical = tuple(CANONICAL[field.type] for field in rules)
        layout = Layout(rule, names, rules, canonical, self._number((record.kind, names)))
        self._layouts[record.kind, *record.fields] = layout
        return layout

    @staticmethod
    def _arrangement(children: Sequence[Node], order: Order) -> Hashable:
        lanes: dict[Hashable, list[int]] = {}
        for child in children:
            lanes.setdefault(child.lane(order), []).append(child.fingerprint)
        if None in lanes:
            lanes[None].sort()
        return "children", frozenset([(lane, tuple(found)) for lane, found in lanes.items()])


def _count_words(node: Node) -> int:
    own = sum(len(WORD.findall(v)) if has_words(rule, v) else 1 for _, rule, v in node.fields())
    return own if node.is_group else own + sum(map(_count_words, node.children))
