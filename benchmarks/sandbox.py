"""What the sandbox adds to a step: medians in milliseconds. Needs Docker."""

import asyncio
import statistics
import time

from delegate52.sandbox.pool import Sandbox

REPEATS = 40
# About the size of a task with its distractors.
FILES = {f"file{number}.txt": b"0123456789abcde\n" * 800 for number in range(5)}


def measure() -> dict[str, float]:
    return asyncio.run(_measure())


async def _measure() -> dict[str, float]:
    scripts, turnovers = [], []
    async with Sandbox() as sandbox:
        step_ended = time.perf_counter()
        for _ in range(REPEATS):
            async with sandbox.workspace(FILES) as workspace:
                ready = time.perf_counter()
                turnovers.append(ready - step_ended)
                execution = await workspace.run_python("pass", seconds=30, max_output=10_000)
                step_ended = time.perf_counter()
                scripts.append(step_ended - ready)
                if execution.exit_code != 0:
                    raise RuntimeError(f"the script failed: {execution}")
    return {
        "run_python_ms": statistics.median(scripts) * 1000,
        "clean_workspace_ms": statistics.median(turnovers) * 1000,
    }
