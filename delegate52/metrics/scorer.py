"""Scoring files against an original that is read once."""

import gc
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from msgspec.structs import replace
from rapidfuzz import fuzz

from delegate52.documents.files import Files, read_files
from delegate52.documents.model import OPAQUE, Document
from delegate52.domains.base import Domain
from delegate52.domains.registry import get_domain
from delegate52.errors import UnreadableError
from delegate52.metrics.detect import detect_domain
from delegate52.metrics.engine import compare
from delegate52.metrics.result import Score
from delegate52.metrics.spec import load_spec
from delegate52.metrics.tree import Tree


class Scorer:
    """A prepared original. An unreadable original is an error; a candidate, a low score."""

    def __init__(
        self,
        original: Files,
        domain: str | Domain | None = None,
        tolerances: Mapping[str, float] | None = None,
        parse: Callable[[Files], Document] | None = None,
    ) -> None:
        names = ", ".join(sorted(original)[:3])
        if not any(content.strip() for content in original.values()):
            raise UnreadableError(f"{names or 'the original'}: empty, so there is nothing to score")
        domain = domain or detect_domain(original)
        self.domain = get_domain(domain) if isinstance(domain, str) else domain
        self.spec = load_spec(self.domain.spec).with_tolerances(tolerances or {})
        self.files, self._parse = original, parse or self.domain.parse
        with _without_collection():
            self.document = self._parse(original)
            self.tree = self._tree(self.document, None)
        if all(record.kind == OPAQUE for record in self.document.walk()):
            raise UnreadableError(f"{names}: holds nothing that reads as {self.spec.format}")

    def score(self, candidate: Files) -> Score:
        """Files under other names stand in for missing ones; any further files count as added."""
        candidate = under_original_names(self.files, candidate)
        with _without_collection():
            tree, notes = self._read_candidate(candidate)
            result = compare(self.domain.name, self.tree, tree)
            del tree  # or the collector's first act would be to scan it
        # A domain may report what it leaves unscored, such as the charts of a workbook.
        if report := getattr(self.domain, "unscored_changes", None):
            notes += report(self.files, candidate)
        return replace(result, notes=tuple(notes))

    def read(self, candidate: Files) -> tuple[Tree, list[str]]:
        """A candidate's tree, and why any of its files could not be read."""
        return self._read_candidate(under_original_names(self.files, candidate))

    def _read_candidate(self, files: Files) -> tuple[Tree, list[str]]:
        try:
            return self._candidate_tree(files), []
        except UnreadableError as error:
            if len(files) == 1:
                return self._nothing(), [str(error)]
        faults = {name: self._read_candidate({name: files[name]})[1] for name in sorted(files)}
        readable = {name: content for name, content in files.items() if not faults[name]}
        notes = [note for found in faults.values() for note in found]
        try:
            return self._candidate_tree(readable), notes
        except UnreadableError as error:  # a domain may refuse together what it reads singly
            return self._nothing(), [*notes, str(error)]

    def _nothing(self) -> Tree:
        return Tree(Document({}), self.spec, self.tree)

    def _candidate_tree(self, files: Files) -> Tree:
        document = self._parse(files)
        # A domain may need the original to tell what is what, such as a retitled column.
        if align := getattr(self.domain, "aligned", None):
            document = align(self.document, document)
        return self._tree(document, self.tree)

    def _tree(self, document: Document, original: Tree | None) -> Tree:
        try:
            return Tree(document, self.spec, original)
        except UnreadableError as error:
            raise UnreadableError(f"{', '.join(document.files)}: {error}") from error


def score(
    original: str | os.PathLike[str] | Files,
    candidate: str | os.PathLike[str] | Files,
    domain: str | Domain | None = None,
) -> Score:
    """How much of the original's meaning the candidate holds, and where it is damaged.

    Each is a file, a folder, or a mapping of names to bytes. The domain is detected from the
    original unless it is given.
    """
    return Scorer(load_files(original), domain).score(load_files(candidate))


def load_files(source: str | os.PathLike[str] | Files) -> Files:
    if isinstance(source, Mapping):
        return source
    return read_files(source) or {Path(source).name: b""}


def under_original_names(original: Files, candidate: Files) -> dict[str, bytes]:
    """The candidate, with each missing name given to the other file that best fills its role."""
    renamed = dict(candidate)
    spare = sorted(set(candidate) - set(original))
    options = [(name, other) for name in sorted(set(original) - set(candidate)) for other in spare]
    if len(options) > 1:
        options.sort(key=lambda pair: _fitness(pair[0], pair[1], original, candidate), reverse=True)
    for name, other in options:
        if name not in renamed and other in renamed:
            renamed[name] = renamed.pop(other)
    return renamed


def _fitness(name: str, other: str, original: Files, candidate: Files) -> tuple[bool, float]:
    same_type = PurePosixPath(name).suffix.lower() == PurePosixPath(other).suffix.lower()
    return same_type, fuzz.ratio(original[name][:4_000], candidate[other][:4_000])


@contextmanager
def _without_collection() -> Iterator[None]:
    """The garbage collector would scan a tree again and again as it grows."""
    pause = gc.isenabled()
    if pause:
        gc.disable()
    try:
        yield
    finally:
        if pause:
            gc.enable()
