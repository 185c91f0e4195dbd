"""An edit's code, applied to whatever files a step left, under whatever names."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath

from delegate52.documents.files import Files, matches
from delegate52.errors import UnreadableError
from delegate52.metrics.scorer import under_original_names
from delegate52.tasks.concealment import hidden_copy
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.parsing import ParsedOriginal
from delegate52.tasks.resemblance import is_damaged_work, is_remnant, is_unchanged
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

    def flag(self, before: Files, after: Files, *, damaged: bool) -> str | None:
        """Why the work on `before` does not count as done, if it does not."""
        return self.concealment(before, after) or self.neglect(before, after, damaged=damaged)

    def concealment(self, before: Files, after: Files) -> str | None:
        if (reference := self._reference(before)) is None:
            return None
        outputs = self._outputs(after)
        everything = {n: c for n, c in after.items() if n not in self._untouched}
        # What was smuggled into a file that should have been left alone counts too.
        for name, content in self._passing(after).items():
            if content != before.get(name):
                everything[name] = outputs[name] = content
                reference = {**reference, name: before.get(name, b"")}
        return hidden_copy(self._inputs(before), outputs, everything, reference)

    def neglect(self, before: Files, after: Files, *, damaged: bool) -> str | None:
        """Where the output is `damaged`, its text may show work that its records do not."""
        if (reference := self._reference(before)) is None:
            return None
        inputs, work = self._inputs(before), self._work(after)
        try:
            with _damaged_input():
                reason = self.transform.check(inputs, work)
        except UnreadableError:
            # Loss is the score's business, but a broken copy of the input is still a copy.
            outputs = self._outputs(after)
            edited = [n for n in inputs if n in reference and n in outputs]
            found, right = ({n: f[n] for n in edited} or f for f in (outputs, reference))
            unchanged = is_unchanged(inputs, found, right)
            return "the output is a copy of the input" if unchanged else None
        if reason and damaged:
            is_done = all(is_damaged_work(old, work, reference) for old in self._layouts(inputs))
            return None if is_done else reason
        return reason

    def is_only_loss(self, before: Files, after: Files) -> bool:
        """Whether an output that is not in the form asked for has merely lost that form."""
        if (reference := self._reference(before)) is None:
            return True
        layouts, work = self._layouts(self._inputs(before)), self._work(after)
        return all(is_remnant(old, work, reference) for old in layouts)

    def _layouts(self, inputs: Files) -> Iterator[Files]:
        """The reference has one of them, and a mere change of layout must not pass for its work."""
        yield inputs
        try:
            with _damaged_input():
                tidied = self.transform.tidied(inputs)
        except UnreadableError:
            return
        yield tidied

    def _reference(self, before: Files) -> Files | None:
        """None if earlier steps left nothing that this edit applies to."""
        try:
            with _damaged_input():
                return self.transform.reference(self._inputs(before))
        except UnreadableError:
            return None

    def _work(self, files: Files) -> Files:
        """Records that stayed in a file that should have gone count, as not worked on."""
        outputs = self._outputs(files)
        return outputs | {n: c for n, c in self._inputs(files).items() if c not in outputs.values()}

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
