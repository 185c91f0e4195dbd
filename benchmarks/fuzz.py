"""Fuzz the parsers: no candidate may crash one, or hold it for long.

python -m benchmarks.fuzz [--rounds N] [--seed N] [DOMAIN | FILE]...
"""

import argparse
import sys
import tempfile
import time
import traceback
from pathlib import Path
from random import Random

from delegate52.documents.files import read_files, write_files
from delegate52.domains.registry import built_in_specs
from delegate52.metrics.examples import examples
from delegate52.metrics.scorer import Scorer
from tests.support.mangling import mangle

SLOW_SECONDS = 2


def fault_in(scorer, files):
    started = time.process_time()
    try:
        scorer.score(files)
    except Exception:  # noqa: BLE001 - any exception is what we are looking for
        return traceback.format_exc(limit=-3)
    seconds = time.process_time() - started
    return f"took {seconds:.1f} s" if seconds > SLOW_SECONDS else None


def fuzz(scorer, rounds, seed):
    """Stops at the first fault, and keeps the input that showed it."""
    rng = Random(seed)
    for _ in range(rounds):
        files = mangle(scorer.files, rng)
        if fault := fault_in(scorer, files):
            folder = Path(tempfile.mkdtemp(prefix="delegate52-fuzz-"))
            write_files(files, folder)
            print(f"{scorer.domain.name}: {fault}\n  input kept in {folder}", flush=True)
            return False
    return True


def scorers(target):
    if target in built_in_specs():
        return [Scorer(files, target) for files in examples(target).values()]
    return [Scorer(read_files(target))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(built_in_specs()))
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    documents = [scorer for target in options.targets for scorer in scorers(target)]
    sound = [fuzz(scorer, options.rounds, options.seed) for scorer in documents]
    print(f"{sum(sound)} of {len(sound)} documents came through {options.rounds} rounds")
    sys.exit(0 if all(sound) else 1)


if __name__ == "__main__":
    main()
