"""Upstream's logs of results: one step a line, of relays that interleave."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from delegate52.errors import InputError
from delegate52.tasks.upstream.lines import has_keys, numbered_lines


class LoggedStep(Struct, frozen=True, kw_only=True):
    sample_id: str
    model_name: str
    rid_chain: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The ids of the relay's responses so far, this one last."""
    target_state_id: str
    raw_llm_response: str | None
    evaluation: dict[str, Any] | None = None
    distractor_included: bool = True
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    reasoning_tokens: int | None = None
    total_usd: float | None = None
    llm_latency: float | None = None

    @property
    def number(self) -> int:
        return len(self.rid_chain)


def log_files(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the logs in it."""
    files: list[Path] = []
    for path in paths:
        inside = (file for file in sorted(path.rglob("*.jsonl")) if has_keys(file, "rid_chain"))
        files += list(inside) if path.is_dir() else [path]
    return files


def read_log(path: Path) -> tuple[list[LoggedStep], bool]:
    """Its steps, and whether a last line that was cut off had to be left out."""
    steps = []
    for where, line in numbered_lines(path):
        try:
            step = msgspec.convert(json.loads(line), LoggedStep, strict=False)
            # Upstream logs a cost of 0 for a model whose price it does not know.
            steps.append(msgspec.structs.replace(step, total_usd=step.total_usd or None))
        except msgspec.ValidationError as error:
            raise InputError(f"{where}: not a step of upstream's log: {error}") from error
        except (ValueError, RecursionError) as error:
            if steps and not line.endswith("\n"):
                return steps, True
            raise InputError(f"{where}: not valid JSON: {error}") from error
    return steps, False


def relays_of(steps: Sequence[LoggedStep]) -> list[list[LoggedStep]]:
    """In the order of their first steps. Of a step done twice, the try that led furthest."""
    by_id = {step.rid_chain[-1]: step for step in steps}
    furthest: dict[str, LoggedStep] = {}
    for step in steps:
        if step.number >= furthest.setdefault(step.rid_chain[0], step).number:
            furthest[step.rid_chain[0]] = step
    for last in furthest.values():
        for number, response in enumerate(last.rid_chain, 1):
            if response not in by_id or by_id[response].number != number:
                raise InputError(
                    f"{last.sample_id}: the logs have step {last.number} of a relay, "
                    f"but not its step {number} (response {response})"
                )
    return [[by_id[response] for response in last.rid_chain] for last in furthest.values()]
