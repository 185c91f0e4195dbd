"""What it costs to drop a share of a document's records."""

from msgspec import Struct

from delegate52.documents.model import Record
from delegate52.documents.surgery import rewrite
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.tree import Node

SHARES = (0.1, 0.25, 0.5)
TOLERANCE = 0.1


class Drop(Struct, frozen=True):
    dropped: int
    records: int
    share: float
    cost: float

    @property
    def proportional(self) -> bool:
        return abs(self.cost - self.share) <= TOLERANCE


def probe(scorer: Scorer) -> list[Drop]:
    records = _droppable(scorer)
    counts = dict.fromkeys(round(share * len(records)) for share in SHARES)
    return [_drop(scorer, records, count) for count in counts if count]


def _droppable(scorer: Scorer) -> list[Node]:
    """By rising worth. What others link to stays, since its loss would damage them as well."""
    targets = {to for record in scorer.document.walk() for to in (record.links or {}).values()}
    records = [unit for unit in scorer.tree.root.units() if unit.rule.role == "record"]
    free = [unit for unit in records if unit.record not in targets]
    return sorted(free or records, key=lambda unit: unit.worth)


def _drop(scorer: Scorer, records: list[Node], count: int) -> Drop:
    # Evenly from small to large, so that the sample is like the whole.
    chosen = {records[int((at + 0.5) * len(records) / count)].record for at in range(count)}

    def without_chosen(record: Record) -> list[Record]:
        return [] if record in chosen else [record]

    files = scorer.domain.render(rewrite(scorer.document, without_chosen))
    total = sum(unit.rule.role == "record" for unit in scorer.tree.root.units())
    return Drop(count, total, count / total, 1 - scorer.score(files).score)
