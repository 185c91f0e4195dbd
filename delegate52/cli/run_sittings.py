"""Carries out the runs that `run` asks for, and tells the user how they stand."""

import gc
import shlex
import signal
import sys
from collections.abc import Iterator, Sequence
from functools import cache

from delegate52.agents.editor import Usage
from delegate52.analysis.wording import counted
from delegate52.cli.run_progress import ProgressBar
from delegate52.cli.terminal import print_json, printable
from delegate52.errors import Delegate52Error
from delegate52.relay.blocking import run_blocking
from delegate52.relay.conductor import Progress
from delegate52.relay.folder import MANIFEST
from delegate52.relay.sitting import Forecast, Sitting
from delegate52.relay.summary import ParkedRelay, RunSummary, summarise

_INTERRUPTED = "interrupted"
_CAUSES_SHOWN = 10


def carry_out(sittings: Sequence[Sitting], *, as_json: bool) -> bool:
    """Whether every run is complete."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a scheduler's way to say Ctrl-C
    summaries = []
    for sitting in sittings:
        summary = _sit(sitting)
        summaries.append(summary)
        if not as_json:
            print(*map(printable, standing(summary)), sep="\n", flush=True)
        for line in _troubles(summary):
            print(printable(line), file=sys.stderr)
        if summary.steps and not as_json:
            print(printable(f"See the results: delegate52 report {shlex.quote(summary.path)}"))
        if summary.stopped == _INTERRUPTED:
            break
    if as_json:
        print_json(summaries if len(sittings) > 1 else summaries[0])
    return len(summaries) == len(sittings) and all(summary.complete for summary in summaries)


def show_forecasts(sittings: Sequence[Sitting], *, as_json: bool) -> None:
    forecasts = [sitting.forecast() for sitting in sittings]
    if as_json:
        print_json(forecasts if len(forecasts) > 1 else forecasts[0])
        return
    for forecast in forecasts:
        print(*map(printable, _outlook(forecast)), sep="\n")
    print("Nothing was called or written.")


def _sit(sitting: Sitting) -> RunSummary:
    bar = ProgressBar()

    def watch(progress: Progress) -> None:
        _tune_interpreter()
        spent = [_tokens(progress.usage), _cost(progress.usage)] if progress.usage.calls else []
        parked = [f"{len(progress.parked):,} parked"] if progress.parked else []
        bar.show(progress.done, progress.steps, *spent, *parked)

    try:
        with bar:
            return run_blocking(sitting.run(watch))
    except KeyboardInterrupt:
        if not (sitting.path / MANIFEST).exists():
            raise Delegate52Error("interrupted before the run began") from None
        return summarise(sitting.path, _INTERRUPTED)


@cache
def _tune_interpreter() -> None:
    """Once all is loaded."""
    gc.freeze()
    gc.set_threshold(5_000, 3, 3)  # a finished request is a cycle
    sys.setswitchinterval(0.001)  # a busy thread holds up each system call of a request this long


def standing(run: RunSummary) -> Iterator[str]:
    labels = [
        *([f"with {run.model}"] if run.model else []),
        *(["(simulated)"] if run.simulated else []),
        *(["(open network)"] if run.open_network else []),
    ]
    state = "complete" if run.complete else "incomplete"
    steps = f"{run.steps:,} of {run.planned_steps:,} steps"
    yield f"{' '.join([run.editor, *labels])}: {state}, {steps} in {run.path}"
    if run.steps:
        intact = f"{run.intact_relays:,} of {counted(run.finished_relays, 'finished relay')} intact"
        flagged = f"{counted(run.flagged, 'round trip')} flagged"
        yield f"  {intact}, {flagged}, {counted(run.failed_steps, 'failed step')}"
    if run.usage != Usage():
        yield f"  {_spending(run.usage)}"
    if run.untested_steps:
        untested = counted(run.untested_steps, "step")
        yield f"  behaviour is unknown for {untested}: tests need Docker and the sandbox's image"


def _troubles(run: RunSummary) -> Iterator[str]:
    by_cause: dict[str, list[ParkedRelay]] = {}
    for relay in run.parked:
        by_cause.setdefault(relay.cause, []).append(relay)
    for cause, (first, *others) in list(by_cause.items())[:_CAUSES_SHOWN]:
        more = f" and {counted(len(others), 'other relay')}" if others else ""
        yield f"Parked {first.task} at step {first.number}{more}: {cause}"
    if hidden := sum(map(len, list(by_cause.values())[_CAUSES_SHOWN:])):
        yield f"Parked {counted(hidden, 'more relay')}; --json lists them all."
    if run.stopped:
        yield f"Stopped: {run.stopped}"
    if not run.complete:
        yield "Open steps do not count against the editor. The same command resumes the run."


def _outlook(forecast: Forecast) -> Iterator[str]:
    who = f"{forecast.editor} with {forecast.model}" if forecast.model else forecast.editor
    size = f"{counted(forecast.tasks, 'task')}, {counted(forecast.relays, 'relay')}"
    done = forecast.planned_steps - forecast.steps
    to_do = f"{who}: {size}, {counted(forecast.steps, 'step')} to do"
    yield f"{to_do}, {done:,} done" if done else to_do
    if forecast.usage == Usage():
        yield "  no tokens and no cost"
        return
    yield f"  estimated, without reasoning or caching: {_spending(forecast.usage)}"
    if forecast.usage.cost is None and forecast.usage.calls:
        yield "  for a cost, give --input-price and --output-price"


def _spending(usage: Usage) -> str:
    if usage.input_tokens is None or usage.output_tokens is None:
        return f"tokens unknown, {_cost(usage)}"
    return f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out, {_cost(usage)}"


def _tokens(usage: Usage) -> str:
    if usage.input_tokens is None or usage.output_tokens is None:
        return "tokens unknown"
    total = usage.input_tokens + usage.output_tokens
    return f"{total / 1e6:.1f}M tokens" if total >= 1e6 else f"{total:,} tokens"


def _cost(usage: Usage) -> str:
    if usage.cost is None:
        return "cost unknown"
    return "under $0.01" if 0 < usage.cost < 0.005 else f"${usage.cost:,.2f}"
