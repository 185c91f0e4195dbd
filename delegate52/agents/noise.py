"""The harm that the `noisy` editor does: one seeded change, made without the scorer's help."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct

from delegate52.documents.files import Files
from delegate52.documents.model import Document, Record, written
from delegate52.documents.surgery import rewrite
from delegate52.domains.registry import get_domain
from delegate52.errors import UnreadableError
from delegate52.metrics.places import summary
from delegate52.metrics.result import DamageKind
from delegate52.metrics.spec import Spec, load_spec
from delegate52.tasks.parsing import parse_files

_KINDS: tuple[DamageKind, ...] = (
    "deleted",
    "deleted",
    "corrupted",
    "corrupted",
    "corrupted",
    "added",
)
_LAST_DIGIT = re.compile(r"[1-8](?=[^0-9]*$)")
_LONG_WORD = re.compile(r"[a-z]{5,}")
_ATTEMPTS = 12


class Harm(Struct, frozen=True):
    kind: DamageKind
    before: str | None
    after: str | None


def harm(domain_name: str, files: Files, rng: Random) -> tuple[Files, list[Harm]]:
    """A value changed, or a record dropped or repeated; nothing where no record can take it."""
    domain = get_domain(domain_name)
    try:
        document = parse_files(domain_name, files)
    except UnreadableError:
        return files, []
    spec = load_spec(domain.spec)
    linked = {to for record in document.walk() for to in (record.links or {}).values()}
    units = [u for rs in document.files.values() for u in _units(rs, spec) if u not in linked]
    for _ in range(_ATTEMPTS if len(units) > 1 else 0):
        changes, done = _choose(rng.choice(units), rng)
        changed = rewrite(document, lambda record, to=changes: to.get(record, [record]))  # type: ignore[misc]
        try:
            result = domain.render(changed)
            if changes and _shape(parse_files(domain_name, result)) == _shape(changed):
                return result, [done]
        except (UnreadableError, ArithmeticError, LookupError, ValueError):
            continue  # the format cannot hold that value
    return files, []


def _units(records: Sequence[Record], spec: Spec) -> Iterator[Record]:
    for record in records:
        role = spec.kind(record.kind).role
        if role == "group":
            yield from _units(record.children, spec)
        elif role == "record":
            yield record


def _choose(unit: Record, rng: Random) -> tuple[dict[Record, list[Record]], Harm]:
    kind = rng.choice(_KINDS)
    if kind == "deleted":
        return {unit: []}, Harm(kind, summary(unit), None)
    if kind == "added":
        return {unit: [unit, unit]}, Harm(kind, None, summary(unit))
    values = [(part, name, written(v)) for part in unit.walk() for name, v in part.fields.items()]
    slips = [(part, name, old, new) for part, name, old in values if (new := _slip(old)) != old]
    if not slips:
        return {}, Harm(kind, None, None)
    part, name, old, new = rng.choice(slips)
    return {part: [part.with_fields({name: new})]}, Harm(kind, old, new)


def _slip(value: str) -> str:
    """One digit off by one, or else a word without its second letter."""
    if _LAST_DIGIT.search(value):
        return _LAST_DIGIT.sub(lambda digit: str(int(digit[0]) + 1), value, count=1)
    return _LONG_WORD.sub(lambda word: word[0][0] + word[0][2:], value, count=1)


def _shape(document: Document) -> list[tuple[str, list[str]]]:
    """Differs when writing a change made further ones, or did not make it."""
    return [(r.kind, sorted(map(written, r.fields.values()))) for r in document.walk()]
