"""The published table of the DELEGATE-52 paper. It is shown beside the boards, never on one."""

import tomllib

import msgspec
from msgspec import Struct

from delegate52.resources import benchmark_folder


class PaperModel(Struct, frozen=True):
    name: str
    vendor: str
    scores: tuple[float, ...]
    """In percent, after each of the paper's `steps`."""


class Paper(Struct, frozen=True):
    title: str
    source: str
    url: str
    steps: tuple[int, ...]
    models: tuple[PaperModel, ...]


def read_paper() -> Paper:
    text = (benchmark_folder("leaderboard") / "paper.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Paper)
