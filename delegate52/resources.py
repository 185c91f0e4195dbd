"""Finds the five folders that define the benchmark, in a wheel or in a checkout."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_benchmark" if (_PACKAGE / "_benchmark").is_dir() else _PACKAGE.parent


def benchmark_folder(name: Literal["agents", "leaderboard", "metrics", "sandbox", "tasks"]) -> Path:
    return _ROOT / name
