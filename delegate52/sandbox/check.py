"""Tries the guards listed in `sandbox/guards.toml`."""

import asyncio
import re

import msgspec
from msgspec import Struct

from delegate52.resources import benchmark_folder
from delegate52.sandbox.pool import Limits, Sandbox

# Small, so that meeting them is quick, and harmless if a guard does not hold.
_LIMITS = Limits(memory_mib=128, processes=32, disk_mib=16, output_mib=1)
_MAX_OUTPUT = 2_000
_AT_ONCE = 3


class Trial(Struct, frozen=True, forbid_unknown_fields=True):
    script: str
    expect: str
    seconds: float = 30
    first: str | None = None
    collects: list[str] | None = None
    """The files that may reach the host afterwards."""


class Finding(Struct, frozen=True):
    guard: str
    held: bool
    seen: str


class CheckReport(Struct, frozen=True):
    ok: bool
    image_id: str
    guards: list[Finding]


def load_trials() -> dict[str, Trial]:
    source = (benchmark_folder("sandbox") / "guards.toml").read_bytes()
    return msgspec.toml.decode(source, type=dict[str, Trial])


async def check_sandbox(image: str | None = None) -> CheckReport:
    # A missing engine or image fails here, once.
    async with Sandbox(image) as sandbox:
        image_id = sandbox.image_id
    turns = asyncio.Semaphore(_AT_ONCE)

    async def in_own_container(guard: str, trial: Trial) -> Finding:
        async with turns, Sandbox(image_id, limits=_LIMITS) as sandbox:
            return await try_guard(sandbox, guard, trial)

    findings = await asyncio.gather(*(in_own_container(*item) for item in load_trials().items()))
    return CheckReport(all(finding.held for finding in findings), image_id, findings)


async def try_guard(sandbox: Sandbox, guard: str, trial: Trial) -> Finding:
    if trial.first:
        async with sandbox.workspace({}) as workspace:
            first = await workspace.run_python(trial.first, seconds=30, max_output=_MAX_OUTPUT)
        if first.exit_code != 0:
            return Finding(guard, False, f"could not be tried: {first.fault or first.output}")
    async with sandbox.workspace({}) as workspace:
        done = await workspace.run_python(
            trial.script, seconds=trial.seconds, max_output=_MAX_OUTPUT
        )
        collected = list(await workspace.collect())
        after = await workspace.run_python("print(6 * 7)", seconds=30, max_output=_MAX_OUTPUT)
    if after.output != "42\n":
        return Finding(guard, False, f"the next script failed: {after.fault or after.output}")
    if trial.collects not in (None, collected):
        return Finding(guard, False, f"these reached the host: {', '.join(collected)}")
    seen = f"{done.output}{done.fault or ''}".strip()
    last_line = done.fault or seen.rpartition("\n")[2] or "nothing stopped it"
    return Finding(guard, bool(re.search(trial.expect, seen)), last_line)
