"""All of an audit's probes on one document."""

from msgspec import Struct

from delegate52.documents.model import OPAQUE
from delegate52.metrics.audit import invariance, proportion, sensitivity
from delegate52.metrics.audit.invariance import FalseAlarm
from delegate52.metrics.audit.proportion import Drop
from delegate52.metrics.audit.sensitivity import Unseen
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.sources import source_text

DEFAULT_CHANGES = 300


class Audit(Struct, frozen=True):
    domain: str
    files: list[str]
    passed: bool
    identity: bool
    changes: int
    blind_spots: list[Unseen]
    presentation: list[Unseen]
    rewrites: list[str]
    false_alarms: list[FalseAlarm]
    drops: list[Drop]
    opaque_share: float
    """Of the source's characters, those that the parser could only keep as text."""


def audit(scorer: Scorer, changes: int = DEFAULT_CHANGES, seed: int = 0) -> Audit:
    identity = scorer.score(scorer.files).intact
    tried, unseen = sensitivity.probe(scorer, changes, seed)
    blind_spots = [found for found in unseen if found.declared is None]
    rewrites, false_alarms = invariance.probe(scorer)
    drops = proportion.probe(scorer)
    sound = identity and not blind_spots and not false_alarms
    return Audit(
        domain=scorer.domain.name,
        files=sorted(scorer.files),
        passed=sound and all(drop.proportional for drop in drops),
        identity=identity,
        changes=tried,
        blind_spots=blind_spots,
        presentation=[found for found in unseen if found.declared is not None],
        rewrites=rewrites,
        false_alarms=false_alarms,
        drops=drops,
        opaque_share=_opaque_share(scorer),
    )


def _opaque_share(scorer: Scorer) -> float:
    unparsed = sum(len(r.fields["text"]) for r in scorer.document.walk() if r.kind == OPAQUE)
    whole = sum(len(source_text(name, content)) for name, content in scorer.files.items())
    return unparsed / (whole or 1)
