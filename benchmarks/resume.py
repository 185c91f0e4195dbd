"""From the command that resumes a full run to its first request."""

import shutil
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from benchmarks.command import start
from benchmarks.large_run import large_run
from delegate52.agents.registry import EditorOptions, create_editor
from delegate52.relay.folder import BLOBS, STEPS, RunFolder
from delegate52.relay.writer import RunWriter
from tests.support.server import ModelServer

TRIES = 3


def measure() -> dict[str, float]:
    stored = RunFolder(large_run())
    return {"seconds": min(_first_request(stored) for _ in range(TRIES))}


def _first_request(stored: RunFolder) -> float:
    """The run is passed off as a model's, in a copy. No reply comes, so no blob is added."""
    with tempfile.TemporaryDirectory() as out, ModelServer(delay=600) as server:
        shutil.copy(stored.path / STEPS, out)
        Path(out, BLOBS).symlink_to(stored.path / BLOBS)
        editor = create_editor("llm", EditorOptions(model=server.settings(model="m"))).info()
        RunWriter(Path(out)).save_manifest(replace(stored.manifest, editor=editor))
        more = ("--repeats", stored.manifest.repeats, "--round-trips", 11)
        began = time.perf_counter()
        with start("run", "--out", out, "--model", "m", "--base-url", server.url, *more) as run:
            while not server.count:
                if run.poll() is not None:
                    raise RuntimeError("the run ended without a request")
                time.sleep(0.005)
            run.kill()
            return time.perf_counter() - began
