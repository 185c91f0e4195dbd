"""What the code behind an edit is."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from delegate52.documents.files import Files, matches
from delegate52.documents.model import Document, Record
from delegate52.domains.registry import get_domain
from delegate52.errors import UnreadableError
from delegate52.metrics.sources import source_bytes, source_text
from delegate52.tasks.model import Edit
from delegate52.tasks.parsing import ParsedOriginal, parse_file


class NotInFormError(UnreadableError):
    """Nothing in the files has the form that the edit asks for."""


class Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Part of an edit's options."""


class Options(Table, frozen=True, kw_only=True):
    file: str = "*"
    """Which of the original's files the edit changes."""


OptionsT = TypeVar("OptionsT", bound=Options)


class Transform(Generic[OptionsT]):
    """Does an edit, undoes it as liberally as its instruction allows, and checks the work.

    It may learn the document's layout from the task's original, but never takes content from it.
    """

    family: str
    options_type: type[OptionsT]

    def __init__(self, original: ParsedOriginal, edit: Edit, options: OptionsT) -> None:
        self.original, self.task = original, original.task
        self.options, self.key = options, edit.key
        self.inputs = [name for name in self.task.original if matches(name, options.file)]

    def outputs(self) -> tuple[str, ...]:
        """The names or patterns of the files that take the place of `inputs`."""
        return tuple(self.inputs)

    def record_files(self) -> tuple[str, ...]:
        """Those of `outputs` to which whole records move."""
        return ()

    def forward(self, files: Files) -> Files:
        raise NotImplementedError

    def reference(self, files: Files) -> Files:
        """`forward`, done once for the several checks of one step. Do not mutate."""
        return _once(self.forward, tuple(files.items()))

    def backward(self, files: Files) -> Files:
        raise NotImplementedError

    def restored(self, files: Files) -> Files:
        """`backward`, done once for the step that wrote the files and the next. Do not mutate."""
        return _once(self.backward, tuple(files.items()))

    def check(self, before: Files, after: Files) -> str | None:
        """Why the work was not really done. Loss and corruption are no reason."""
        raise NotImplementedError

    def make_key(self, answers: Any) -> dict[str, str]:
        """The answer key to store, from the answers as a generator knows them."""
        return dict(answers)

    def token_effort(self, files: Files) -> Files:
        """The edit done to one record only, which `check` must not accept."""
        result = dict(self.forward(files))
        for name, tidy in self.tidied(files).items():
            ours, theirs = (_lines(name, text) for text in (tidy, result.get(name, b"")))
            changes = SequenceMatcher(None, ours, theirs).get_opcodes()
            _, start, end, new_start, new_end = next(
                (change for change in changes if change[0] != "equal"), ("", 0, 0, 0, 0)
            )
            ours[start : min(end, start + 1)] = theirs[new_start : min(new_end, new_start + 1)]
            result[name] = source_bytes(name, "".join(ours), files[name])
        return result

    def tidied(self, files: Files) -> Files:
        """Unedited, in the layout that `render` gives them."""
        return {name: self.render(self.parse(files[name], name), name) for name in files}

    def parse(self, content: bytes, name: str | None = None) -> Sequence[Record]:
        """As the original's file of that name, by default the first of `inputs`. Do not mutate."""
        name = name or self.inputs[0]
        if content == self.task.original.get(name):
            return self.original.records(name)
        return parse_file(self.task.domain, name, content)

    def render(self, records: Sequence[Record], name: str | None = None) -> bytes:
        name = name or self.inputs[0]
        return get_domain(self.task.domain).render(Document({name: records}))[name]

    def value(self, field: str, text: str) -> str:
        """Text from outside the document as a field's value, as the parser would have read it."""
        return self.original.spellings(*self.inputs).get((field, text), text)


@lru_cache(maxsize=4)
def _once(work: Callable[[Files], Files], files: tuple[tuple[str, bytes], ...]) -> Files:
    return work(dict(files))


def _lines(name: str, content: bytes) -> list[str]:
    return source_text(name, content).splitlines(keepends=True)
