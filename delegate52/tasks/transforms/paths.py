"""How options name records and their values.

A selector is a kind, with tests on its fields if need be: `property[name=SUMMARY]`. Kinds and
values may have wildcards, and `|` separates alternatives. A path is a field, or selectors of
children that lead to one: `posting > account`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import call

from msgspec import Struct

from delegate52.documents.files import matches
from delegate52.documents.model import Record

_SELECTOR = re.compile(r"([^\[\]]+)((?:\[[^=\]]+=[^\]]*\])*)")
_TEST = re.compile(r"\[([^=\]]+)=([^\]]*)\]")
_OPEN = re.compile(r"[*?|]")


class Selector(Struct, frozen=True):
    kind: str
    tests: tuple[tuple[str, str], ...]

    def __call__(self, record: Record) -> bool:
        return fits(record.kind, self.kind) and (not self.tests or self._passes(record))

    def _passes(self, record: Record) -> bool:
        return all(fits(record.fields.get(name, ""), wanted) for name, wanted in self.tests)

    def new(self, fields: dict[str, str], children: Sequence[Record] = ()) -> Record:
        """A record that this selects."""
        exact = {name: value for name, value in self.tests if value and not _OPEN.search(value)}
        return Record(self.kind, exact | fields, children)


class Path(Struct, frozen=True):
    steps: tuple[Selector, ...]
    field: str

    def values(self, record: Record) -> list[str]:
        holders = self.holders(record)
        return [holder.fields[self.field] for holder in holders if self.field in holder.fields]

    def holders(self, record: Record) -> list[Record]:
        found = [record]
        for step in self.steps:
            found = [child for parent in found for child in parent.children if step(child)]
        return found


@lru_cache(maxsize=1024)
def selector(text: str) -> Selector:
    found = _SELECTOR.fullmatch(text.strip())
    if not found:
        raise ValueError(f"{text!r} is not a selector such as `property[name=SUMMARY]`")
    return Selector(found[1], tuple(_TEST.findall(found[2])))


@lru_cache(maxsize=1024)
def path(text: str) -> Path:
    *steps, field = text.split(" > ")
    return Path(tuple(map(selector, steps)), field)


@lru_cache(maxsize=1024)
def picker(text: str) -> Callable[[Record, Sequence[Record]], bool]:
    """Tests a record and those that hold it: `array[key=orders] > object`, or one selector."""
    *above, own = map(selector, text.split(" > "))

    def picks(record: Record, holders: Sequence[Record]) -> bool:
        if not own(record) or len(holders) < len(above):
            return False
        return not above or all(map(call, reversed(above), reversed(holders)))

    return picks


@lru_cache(maxsize=8192)
def fits(value: str, pattern: str) -> bool:
    return value == pattern or any(matches(value, choice) for choice in pattern.split("|"))


def all_values(record: Record) -> Iterator[str]:
    """In an order that does not depend on how the source arranged a record's fields."""
    for part in record.walk():
        for holder in (part, *(part.links or {}).values()):
            yield from (holder.fields[name] for name in sorted(holder.fields))
