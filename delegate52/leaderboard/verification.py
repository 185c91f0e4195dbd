"""Verifies a bundle. No stored score is believed, and no task is taken from it."""

import asyncio
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import NotTheEditorsFaultError
from delegate52.analysis.summarising import summarise
from delegate52.errors import InputError
from delegate52.leaderboard.bundle import BundleBlobs, Unpacked, bundle_hash, unpack
from delegate52.leaderboard.entries import Entry, make_entry
from delegate52.leaderboard.official import Official, nearest_suite, task_problems, whole_relays
from delegate52.leaderboard.problems import Problem, at_step
from delegate52.leaderboard.provenance import is_sound
from delegate52.leaderboard.retracing import ClaimedRelay, Retraced, agree, retrace
from delegate52.leaderboard.standing import editor_problems
from delegate52.metrics.spec import scorer_digest
from delegate52.relay.behaviour import Tester
from delegate52.relay.blocking import run_blocking
from delegate52.relay.durable import as_lines
from delegate52.relay.folder import ABANDONED, MANIFEST, STEPS, RunFolder
from delegate52.relay.records import RelayId, StepRecord
from delegate52.relay.workers import WorkerError, Workers, cores
from delegate52.tasks.storage import task_tokens
from delegate52.tasks.suites import SUITES

Watch: TypeAlias = Callable[[int, int], None]
"""Is told how many steps are checked, and of how many."""
Relays: TypeAlias = Mapping[RelayId, Sequence[StepRecord]]

_NO_SUITE = "its tasks are of no built-in suite; name the official ones with --tasks"


class Verification(Struct, frozen=True, kw_only=True):
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()
    entry: Entry | None = None
    """Only if there is no problem."""


def verify(
    bundle: Path,
    official: Official | None = None,
    *,
    sandbox: bool = True,
    watch: Watch = lambda done, total: None,
) -> Verification:
    """Without `official`, against the built-in suite that it claims.

    A file that is no bundle, is past a limit or has a newer format raises InputError.
    """
    with tempfile.TemporaryDirectory(prefix="delegate52-verify-") as scratch:
        unpacked = unpack(bundle, Path(scratch))
        try:
            folder = RunFolder(scratch)
        except InputError as error:
            raise InputError(str(error).replace(scratch, str(bundle))) from error
        official = official or nearest_suite(folder.manifest)
        if official is None:
            return Verification(problems=[Problem("suite", MANIFEST, _NO_SUITE)])
        with closing(BundleBlobs(bundle)) as blobs:
            folder.blobs = blobs
            return run_blocking(_Check(folder, unpacked, official, watch).run(sandbox=sandbox))


class _Check:
    def __init__(
        self, folder: RunFolder, unpacked: Unpacked, official: Official, watch: Watch
    ) -> None:
        self._folder = folder
        self._unpacked = unpacked
        self._official = official
        self._watch = watch
        self._same_scorer = folder.manifest.scorer_digest == scorer_digest()
        self._problems: list[Problem] = []

    async def run(self, *, sandbox: bool) -> Verification:
        self._problems += task_problems(self._folder, self._official)
        relays = self._relays()
        unsound_editor = list(editor_problems(self._folder.manifest.editor))
        self._problems += unsound_editor
        retraced = [] if unsound_editor else await self._retrace(relays)
        self._problems += [problem for relay in retraced for problem in relay.problems]
        self._problems += [
            Problem("file", name, "changed since it was stored") for name in self._unpacked.changed
        ]
        untested = [] if self._problems else await self._test(relays, sandbox=sandbox)
        if self._problems:
            return Verification(problems=self._problems)
        renewed = self._renewed(retraced)
        entry = make_entry(
            self._unpacked.submission,
            renewed.manifest,
            summarise(renewed),
            board=self._official.board,
            sha256=bundle_hash(self._unpacked.bundle),
            unverified=untested,
        )
        rescored = "Another scorer scored the run; these figures are this release's."
        return Verification(entry=entry, notes=[] if self._same_scorer else [rescored])

    def _relays(self) -> Relays:
        try:
            records, abandoned = self._folder.records(), self._folder.abandoned()
        except InputError as error:
            message = str(error).replace(str(self._folder.path), "bundle")
            self._problems.append(Problem("record", STEPS, message))
            return {}
        if not all(is_sound(attempt.usage, attempt.seconds) for attempt in abandoned):
            self._problems.append(Problem("record", ABANDONED, "holds an impossible cost"))
        relays, problems = whole_relays(self._folder.manifest, records, self._official)
        self._problems += problems
        return relays

    async def _retrace(self, relays: Relays) -> list[Retraced]:
        manifest, done = self._folder.manifest, 0

        async def one(workers: Workers, relay: RelayId) -> Retraced:
            nonlocal done
            claimed = ClaimedRelay(
                task=self._official.tasks[relay.task],
                task_digest=self._official.digests[relay.task],
                records=relays[relay],
                bundle=self._unpacked.bundle,
                editor=manifest.editor,
                seed=manifest.seed,
                distractors=manifest.distractors,
                same_scorer=self._same_scorer,
            )
            try:
                retraced = await workers.call(retrace, claimed)
            except (WorkerError, InputError) as error:
                message = f"cannot be checked: {error}"
                retraced = Retraced(problems=[Problem("record", relay.task, message)])
            done += manifest.steps_per_relay
            self._watch(done, len(relays) * manifest.steps_per_relay)
            return retraced

        async with Workers(cores()) as workers:
            return await asyncio.gather(*(one(workers, relay) for relay in relays))

    async def _test(self, relays: Relays, *, sandbox: bool) -> list[str]:
        """Run the official tests where they decide the score. Returns the tasks left untested."""
        tasks = self._official.tasks
        due = [relay for relay in relays if tasks[relay.task].scored_by == "behaviour"]
        if due and sandbox:
            async with Tester(cores()) as tester:
                try:
                    for record in (step for relay in due for step in relays[relay][1::2]):
                        await self._test_step(tester, record)
                    return []
                except NotTheEditorsFaultError:  # no sandbox here
                    pass
        return sorted({relay.task for relay in due})

    async def _test_step(self, tester: Tester, record: StepRecord) -> None:
        task = self._official.tasks[record.task]
        share = (await tester.measure(task, self._folder.files(record.output))).share
        if not agree(record.behaviour, share):
            message = f"its score is stored as {record.behaviour}; the tests give {share}"
            self._problems.append(at_step("score", record, message))

    def _renewed(self, retraced: Sequence[Retraced]) -> RunFolder:
        """The unpacked run, with what was derived here in place of what it came with."""
        folder, tasks, board = self._folder, self._official.tasks, self._official.board
        for relay in retraced:
            folder.blobs.write(relay.blobs)
        records = (record for relay in retraced for record in relay.records)
        (folder.path / STEPS).write_bytes(as_lines(records))
        entries = (replace(t, tokens=task_tokens(tasks[t.id])) for t in folder.manifest.tasks)
        renewed = RunFolder(folder.path)
        renewed.blobs = folder.blobs
        renewed.manifest = replace(
            folder.manifest,
            suite=board if board in SUITES else None,
            scorer_digest=scorer_digest(),
            only=None,
            tasks=tuple(entries),
        )
        return renewed
