"""What the page shows of each step, packed by relay and unpacked only when one is opened."""

import base64
import gzip
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec import Struct

from delegate52.analysis import wording
from delegate52.analysis.damage import fall, located_steps, new_damage, shortened
from delegate52.analysis.html.marking import Span, Spot, Text, locate
from delegate52.analysis.relays import Relay
from delegate52.analysis.summarising import known_usage, outcome, recorded_score
from delegate52.metrics.result import Damage
from delegate52.relay.blobs import Address, BlobStore
from delegate52.relay.codec import to_json
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import StepRecord

_LINE_WIDTH = 400
_MOST_MARKED_LINES = 12


class Limits(Struct, frozen=True, kw_only=True):
    """How much of a step goes into the page."""

    damages: int
    context_lines: int
    transcript_characters: int
    document_bytes: int
    """Up to this size, files are there whole."""


WHOLE = Limits(damages=60, context_lines=3, transcript_characters=100_000, document_bytes=300_000)
BRIEF = Limits(damages=5, context_lines=2, transcript_characters=1_200, document_bytes=0)


class RememberingStore(BlobStore):
    """A relay's steps name the same few files again and again."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._remembered = lru_cache(maxsize=64)(super().read)

    def read(self, address: Address) -> bytes:
        return self._remembered(address)


class RelayDetails:
    def __init__(self, folder: RunFolder, relay: Relay, limits: Limits) -> None:
        self._folder, self._relay, self._limits = folder, relay, limits
        self._task = folder.task(relay.task.id)
        self._original = Text(self._task.original)
        self._lines: dict[str, int] = {}
        self.new_damage: dict[int, list[Damage]] = {}
        """By step, for the steps that a parser compared with the original."""
        self._falls: dict[int, tuple[int, float]] = {}
        known: Sequence[Damage] = ()
        for earlier, step in located_steps(relay):
            damage = folder.damage(step)
            self.new_damage[step.number] = new_damage(known, damage)
            self._falls[step.number] = (earlier.number if earlier else 0, fall(earlier, step))
            known = damage

    def packed(self) -> str:
        """Gzipped JSON in base64, which nothing inside can break out of."""
        steps = [self._step(step) for step in self._relay.steps]
        size = sum(map(len, self._task.original.values()))
        details = {
            "task": self._relay.task.id,
            "repeat": self._relay.repeat,
            "original": self._whole(self._original) if self._fits(size) else None,
            "steps": steps,
            "lines": list(self._lines),
        }
        return base64.b64encode(gzip.compress(to_json(details), 6, mtime=0)).decode()

    def _step(self, step: StepRecord) -> dict[str, Any]:
        edit = self._task.edit(step.edit)
        found = self.new_damage.get(step.number, [])
        fits = self._fits(step.output_bytes)
        output = Text(self._folder.files(step.output) if found or fits else {})
        return {
            "facts": list(self._facts(step)),
            "warnings": list(_warnings(step)),
            "heading": self._heading(step),
            "instruction": self._pooled(edit.forward if step.forward else edit.backward),
            "damage": [self._damage(step, each, output) for each in found[: self._limits.damages]],
            "more": max(0, len(found) - self._limits.damages),
            "turns": self._turns(step),
            "output": self._whole(output) if fits else None,
        }

    def _fits(self, size: int) -> bool:
        return self._limits.document_bytes > 0 and size <= self._limits.document_bytes

    def _facts(self, step: StepRecord) -> Iterator[tuple[str, str]]:
        verdict, editor = step.verdict, self._folder.manifest.editor
        score = wording.percent(verdict.score, 2)
        if verdict.method == "estimate":
            yield "Estimate", score
        else:
            yield f"Score ({verdict.method})", f"{score}, {'not ' * (not verdict.intact)}intact"
        for name, share in (("Recorded", recorded_score(step)), ("Behaviour", step.behaviour)):
            if share is not None:
                yield name, wording.percent(share, 2)
        yield "Edit", f"{step.edit}, {step.direction} ({step.kind})"
        yield "Outcome", outcome(step)
        if editor.simulated:
            yield "Editor", f"{editor.name} (simulated)"
        else:
            usage = known_usage(step, editor)
            used = map(wording.count, (usage.input_tokens, usage.output_tokens))
            yield "Tokens in, out", " / ".join(used)
            yield "Cost, time", f"{wording.dollars(usage.cost)}, {wording.duration(step.seconds)}"

    def _heading(self, step: StepRecord) -> str:
        if step.verdict.method == "estimate":
            return "This step is only estimated: any damage shows at the next one"
        if step.number not in self._falls:
            return "This step is scored by the task's tests, which locate no damage"
        since, fallen = self._falls[step.number]
        when = "in this step" if since == step.number - 1 else f"since step {since}"
        new = len(self.new_damage[step.number])
        older = step.verdict.damage_count - new
        said = f"{wording.counted(new, 'new damage')} {when}" if new else f"No new damage {when}"
        change = f" ({wording.points(-fallen)} points)" if new else ""
        return said + change + (f", and {older:,} from earlier steps" if older else "")

    def _damage(self, step: StepRecord, damage: Damage, output: Text) -> dict[str, object]:
        ours, theirs = locate(damage, self._original, output, same_shape=not step.forward)
        short = shortened(damage, _LINE_WIDTH)
        return {
            "kind": short.kind,
            "where": short.where,
            "before": short.before,
            "after": short.after,
            "panes": [self._pane(self._original, ours), self._pane(output, theirs)],
        }

    def _pane(self, text: Text, spot: Spot | None) -> dict[str, object] | None:
        if spot is None:
            return None
        lines, context = text.files[spot.file], self._limits.context_lines
        last = min(spot.spans[-1].line if spot.spans else spot.line, spot.line + _MOST_MARKED_LINES)
        shown = range(max(0, spot.line - context), min(len(lines), last + context + 1))
        rows = [_pieces(lines[at], [s for s in spot.spans if s.line == at]) for at in shown]
        return {"file": spot.file, "first": shown.start, "at": spot.line, "rows": rows}

    def _turns(self, step: StepRecord) -> list[tuple[str, list[int]]]:
        """What follows the prompt, which holds only the instruction and the files."""
        turns = []
        for message in self._folder.transcript(step):
            if message.role == "assistant":
                turns += [("Reasoning", message.reasoning), ("Reply", message.text)]
                turns += [
                    (f"Tool call: {call.name}", call.arguments) for call in message.tool_calls
                ]
            elif turns:
                turns.append(("Tool result" if message.role == "tool" else "Prompt", message.text))
        turns = [turn for turn in turns or [("Remark", step.remark)] if turn[1]]
        room = self._limits.transcript_characters // max(1, len(turns))
        return [(title, self._pooled(_without_middle(text, room))) for title, text in turns]

    def _whole(self, text: Text) -> list[tuple[str, list[int]]]:
        return [(name, self._pooled("\n".join(lines))) for name, lines in text.files.items()]

    def _pooled(self, text: str) -> list[int]:
        """Steps repeat most of each other's lines, so each is stored once."""
        return [self._lines.setdefault(line, len(self._lines)) for line in text.split("\n")]


def _warnings(step: StepRecord) -> Iterator[str]:
    if step.verdict.flag:
        yield f"Flagged: {step.verdict.flag}"
    if not step.asked:
        yield "Nothing was left to edit, so the editor was not asked."
    if step.distractors_altered:
        yield f"Distractors altered: {', '.join(step.distractors_altered)}"
    yield from filter(None, (*step.verdict.notes, step.behaviour_note))


def _pieces(line: str, spans: Sequence[Span]) -> list[str]:
    """Plain and marked pieces in turn. Long plain pieces are cut."""
    cuts = [0, *(edge for span in spans for edge in (span.start, span.end)), len(line)]
    pieces = [line[start:end] for start, end in pairwise(cuts)]
    return [_without_middle(piece, _LINE_WIDTH, "…") for piece in pieces]


def _without_middle(text: str, room: int, mark: str = "") -> str:
    if len(text) <= room:
        return text
    half = max(room // 2, 1)
    mark = mark or f"\n[… {len(text) - 2 * half:,} characters left out …]\n"
    return text[:half] + mark + text[-half:]
