"""A document prepared for comparison: canonical values, worths and fingerprints."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from operator import call, itemgetter
from typing import TypeAlias

from msgspec import Struct

from delegate52.documents.model import FILE, MAX_DEPTH, Document, Record
from delegate52.errors import UnreadableError
from delegate52.metrics.spec import FieldSpec, KindSpec, Order, Spec
from delegate52.metrics.values import CANONICAL, WORD, has_words, may_have_words

Picker: TypeAlias = Callable[[Mapping[str, str]], tuple[str, ...]]

ANNOTATIONS = object()
"""The lane of the records that speak of the one below them."""
_FRAME_AT_MOST = 1 / 8
"""Of a document's worth. Were it more, a lost record would cost much less than its share."""
_ROOT = KindSpec(role="group", weight=0, order="none")


class Layout(Struct, frozen=True, eq=False):
    """What all records of one kind with one set of fields share, worked out once."""

    rule: KindSpec
    names: tuple[str, ...]
    rules: tuple[FieldSpec, ...]
    pick: Picker
    """A record's values, in the order of `names`."""
    canonical: tuple[Callable[[str], str], ...]
    key_positions: tuple[int, ...]
    may_have_words: bool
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
        positions = self.layout.key_positions
        return (self.record.kind, *map(self.values.__getitem__, positions)) if positions else None

    def lane(self, order: Order) -> Hashable:
        """Order counts among the siblings that share a lane. None is no lane at all."""
        if self.layout.rule.annotates:
            return ANNOTATIONS
        if order == "none" or self.layout.rule.floating:
            return None
        if order == "all":
            return order
        return (order == "key" and self.key()) or self.record.kind

    def could_be_renamed_to(self, other: "Node") -> bool:
        """Whether this is a group, and `other` holds the like of its children as another kind."""
        if not self.is_group or self.record.kind == other.record.kind:
            return False
        kinds = {child.record.kind for child in self.children}
        return any(child.record.kind in kinds for child in other.children)

    def units(self) -> Iterator["Node"]:
        """The nodes at or below this one that are worth something by themselves."""
        pending = [self]
        while pending:
            node = pending.pop()
            if node.layout.rule.role == "group":
                pending += reversed(node.children)
            else:
                yield node


class Tree:
    """Fingerprints are numbers handed out by a table, not hashes, so they never collide.

    A candidate's tree reads its original's table but never adds to it: one prepared original
    serves any number of candidates, on any thread.
    """

    def __init__(self, document: Document, spec: Spec, original: "Tree | None" = None) -> None:
        self.spec = spec
        self._known: dict[Hashable, int] = original._numbers if original else {}
        self._numbers: dict[Hashable, int] = {}
        self._layouts: dict[tuple[str, ...], Layout] = dict(original._layouts) if original else {}
        self._word_counts: dict[int, int] = dict(original._word_counts) if original else {}
        self._targets: dict[Record, int] = {}
        files = [
            self._node(Record(FILE, {"name": name}, records), depth=0, with_links=True)
            for name, records in sorted(document.files.items())
            if records
        ]
        layout = Layout(_ROOT, (), (), _picker(()), (), (), False, -1)
        self.root = Node(Record("", {}), layout, (), files, -1, 0, sum(f.worth for f in files))
        self._frame_scale: float = original._frame_scale if original else _frame_scale(self.root)
        if self._frame_scale < 1:
            _scale_frame(self.root, self._frame_scale)

    def is_new(self, node: Node) -> bool:
        """Whether nothing in the original means the same as this node of a candidate."""
        return node.fingerprint >= len(self._known)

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
        rule = layout.rule
        children: Sequence[Node] = ()
        relations: Hashable = None
        if record.children:
            if depth >= MAX_DEPTH:
                raise UnreadableError(f"nested deeper than the limit of {MAX_DEPTH} levels")
            children = [self._node(child, depth + 1, with_links) for child in record.children]
            relations = _arrangement(children, rule.order)
        if record.links and with_links:
            links = record.links.items()
            relations = relations, frozenset([(name, self.target(to)) for name, to in links])
        values = layout.pick(fields)
        # Most records are the original's own, and were canonical as they came.
        number = self._known.get((layout.number, values, relations)) if self._known else None
        if number is None:
            values = tuple(map(call, layout.canonical, values))
            number = self._number((layout.number, values, relations))
        node = Node(record, layout, values, children, number, rule.weight, rule.weight)
        if rule.words:
            node.worth = node.own_worth = rule.weight * (self._words(node) / rule.words)
        if children and rule.role == "group":
            node.worth += sum([child.worth for child in children])
        return node

    def _words(self, node: Node) -> int:
        if node.fingerprint not in self._word_counts:
            self._word_counts[node.fingerprint] = max(1, _count_words(node))
        return self._word_counts[node.fingerprint]

    def _layout(self, record: Record) -> Layout:
        rule = self.spec.kind(record.kind)
        names = tuple(sorted(record.fields))
        rules = tuple(map(rule.field, names))
        canonical = tuple(CANONICAL[field.type] for field in rules)
        key_positions = tuple(at for at, name in enumerate(names) if name in rule.key)
        number = self._number((record.kind, names))
        worded = any(map(may_have_words, rules))
        layout = Layout(
            rule, names, rules, _picker(names), canonical, key_positions, worded, number
        )
        self._layouts[record.kind, *record.fields] = layout
        return layout


def _picker(names: tuple[str, ...]) -> Picker:
    if len(names) == 1:  # `itemgetter` makes a tuple only of several
        return lambda fields: (fields[names[0]],)
    return itemgetter(*names) if names else lambda fields: ()


def _arrangement(children: Sequence[Node], order: Order) -> Hashable:
    """Equal for the same children, in any order that means the same."""
    lanes: dict[Hashable, list[int]] = {}
    for child in children:
        lanes.setdefault(child.lane(order), []).append(child.fingerprint)
    if None in lanes:
        lanes[None].sort()
    if len(lanes) == 1:
        return tuple(*lanes.values())
    return frozenset(map(tuple, lanes.values()))  # a child's fingerprint implies its lane


def _is_frame(node: Node) -> bool:
    """A comment, a header, or the own line of a group that holds something.

    What is weighed by its words is running text, and an empty group stands for itself.
    """
    holds_something = node.is_group and bool(node.children)
    return (node.rule.role == "note" or holds_something) and not node.rule.words


def _with_own_worth(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        if node.is_group:
            pending += node.children


def _frame_scale(root: Node) -> float:
    frame = content = 0.0
    for node in _with_own_worth(root):
        if _is_frame(node):
            frame += node.own_worth
        else:
            content += node.own_worth
    if not frame or not content:
        return 1.0
    return min(1.0, content * _FRAME_AT_MOST / (1 - _FRAME_AT_MOST) / frame)


def _scale_frame(node: Node, scale: float) -> None:
    if _is_frame(node):
        node.own_worth *= scale
    members = node.children if node.is_group else ()
    for member in members:
        _scale_frame(member, scale)
    node.worth = node.own_worth + sum(member.worth for member in members)


def _count_words(node: Node) -> int:
    own = sum(len(WORD.findall(v)) if has_words(rule, v) else 1 for _, rule, v in node.fields())
    return own if node.is_group else own + sum(map(_count_words, node.children))
