"""An edit's code, applied to whatever files a step left, under whatever names."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath

from delegate52.documents.files import Files, matches
from delegate52.errors import UnreadableError
from delegate52.metrics.scorer import under_original_names
from delegate52.tasks.concealment import hidden_copy, is_unchanged
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.parsing import ParsedOriginal
from delegate52.tasks.transforms.registry import create_transform
from delegate52.tasks.transforms.spelling import plain_name


def working_files(task: Task, files: Files, expected: Sequence[str] = ()) -> Files:
    """Those that play the original's parts, under its names. Expected ones have first claim."""
    asked = {n: c for n, c in files.items() if any(matches(n, name) for name in expected)}
    if len(asked) >= len(task.original):
        return under_original_names(task.original, asked)
    named = under_original_names(task.original, files)
    return {name: named[name] for name in task.original if name in named}


class Procedure:
    """Files that the transform does not touch pass through. Raises only UnreadableError."""

    def __init__(self, task: Task, edit: Edit, original: ParsedOriginal | None = None) -> None:
        self.transform = create_transform(original or ParsedOriginal(task), edit)
        self._untouched = [name for name in task.original if name not in self.transform.inputs]

    def expected(self) -> tuple[str, ...]:
        return (*self.transform.outputs(), *self._untouched)

    def forward(self, files: Files, *, token_effort: bool = False) -> Files:
        work = self.transform.token_effort if token_effort else self.transform.reference
        with _damaged_input():
            return {**self._passing(files), **work(self._inputs(files))}

    def backward(self, files: Files) -> Files:
        with _damaged_input():
            return {**self._passing(files), **self.transform.restored(self._outputs(files))}

    def flag(self, before: Files, after: Files) -> str | None:
        """Why the work on `before` does not count as done, if it does not."""
        inputs, outputs = self._inputs(before), self._outputs(after)
        everything = {n: c for n, c in after.items() if n not in self._untouched}
        try:
            with _damaged_input():
                reference = self.transform.reference(inputs)
        except UnreadableError:
            return None  # earlier steps left nothing that this edit applies to
        # What was smuggled into a file that should have been left alone counts too.
        for name, content in self._passing(after).items():
            if content != before.get(name):
                everything[name] = outputs[name] = content
                reference = {**reference, name: before.get(name, b"")}
        if reason := hidden_copy(inputs, outputs, everything, reference):
            return reason
        work = self._outputs(after)
        # Records that stayed in a file that should have gone were not worked on.
        work |= {n: c for n, c in self._inputs(after).items() if c not in work.values()}
        try:
            with _damaged_input():
                return self.transform.check(inputs, work)
        except UnreadableError:
            # Loss is the score's business, but a broken copy of the input is still a copy.
            edited = [n for n in inputs if n in reference and n in outputs]
            found, right = ({n: f[n] for n in edited} or f for f in (outputs, reference))
            unchanged = is_unchanged(inputs, found, right)
            return "the output is a copy of the input" if unchanged else None

    def _passing(self, files: Files) -> dict[str, bytes]:
        return {name: files[name] for name in self._untouched if name in files}

    def _inputs(self, files: Files) -> Files:
        return {name: files[name] for name in self.transform.inputs if name in files}

    def _outputs(self, files: Files) -> dict[str, bytes]:
        """The files asked for, and in place of a missing one any other of its type."""
        spare = {n: files[n] for n in sorted(files) if n not in self._untouched}
        # Literal names first, so that a pattern does not take them.
        wanted = sorted(self.transform.outputs(), key=lambda name: "*" in name)
        found: dict[str, bytes] = {}
        missing = []
        for name in wanted:
            fitting = [n for n in spare if matches(plain_name(n), plain_name(name))]
            found |= {n if "*" in name else name: spare.pop(n) for n in _best(name, fitting)}
            missing += [] if fitting else [name]
        for name in missing:
            suffix = PurePosixPath(name).suffix.lower()
            fitting = [n for n in spare if PurePosixPath(n).suffix.lower() == suffix]
            found |= {n if "*" in name else name: spare.pop(n) for n in _best(name, fitting)}
        return found


def _best(wanted: str, fitting: list[str]) -> list[str]:
    if "*" in wanted:
        return fitting
    return [wanted] if wanted in fitting else fitting[:1]


@contextmanager
def _damaged_input() -> Iterator[None]:
    """A transform meets values that no parser made, and a renderer may refuse them."""
    try:
        yield
    except UnreadableError:
        raise
    except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise UnreadableError(f"{type(error).__name__}: {error}") from error
