"""The editor that hands a step to a person, in a folder, and takes the result from there."""

import shutil
from pathlib import Path

from delegate52.agents.defined import DefinedEditor
from delegate52.agents.definition import Definition
from delegate52.agents.editor import Message, ParkRelayError, Step, StepResult, StopRunError
from delegate52.agents.options import EditorOptions
from delegate52.agents.showing import workspace_files
from delegate52.documents.files import (
    Files,
    digest,
    is_safe_name,
    missing_files,
    read_files,
    write_files,
)
from delegate52.documents.text import decode, encode
from delegate52.errors import InputError

_AS_IT_IS = "as it is"


class WaitingForPersonError(ParkRelayError):
    """Nothing is wrong: the step is laid out in `folder`, and its result is not there yet."""

    def __init__(self, folder: Path, note: str = "see INSTRUCTION.txt") -> None:
        super().__init__(f"waiting for you in {folder}: {note}")
        self.folder = folder


class ManualEditor(DefinedEditor):
    def __init__(self, definition: Definition, options: EditorOptions) -> None:
        super().__init__(definition, options)
        definition.require({"task": ()})
        if options.manual_folder is None:
            raise InputError(f"the {self.name} editor needs a folder to lay its steps out in")
        self._root = Path(options.manual_folder)

    async def edit(self, step: Step) -> StepResult:
        prompt, given = self.definition.prompt("task", step), workspace_files(step)
        folder = self._folder(step)
        if not folder.exists():
            _lay_out(folder, prompt, given)
        try:
            remark = _remark_if_done(folder)
            files = _handed_in(folder / "files", [*given, *step.expected])
        except InputError as error:
            raise WaitingForPersonError(folder, str(error)) from error
        if (missing := missing_files(files, step.expected)) and _AS_IT_IS not in remark.lower():
            advice = f'add it, or write "{_AS_IT_IS}" in DONE.txt to hand in what is there'
            raise WaitingForPersonError(folder, f"files/ has no {missing[0]}; {advice}")
        transcript = (Message("user", prompt), Message("assistant", remark))
        return StepResult(files=files, transcript=transcript, remark=remark)

    def _folder(self, step: Step) -> Path:
        """Named after the step's input too, so that work on other input is never taken."""
        task = "".join(c if c.isalnum() or c in "-_" else "-" for c in step.task)
        mark = digest({**step.files, "": encode(step.task + step.instruction)})[:6]
        relay = f"{task}-repeat-{step.repeat + 1}" if step.repeat else task
        return self._root / relay / f"step-{step.number:02}-{mark}"


def _lay_out(folder: Path, prompt: str, files: Files) -> None:
    notes = {"INSTRUCTION.txt": encode(prompt + "\n"), "NOT-DONE.txt": b""}
    unfinished = folder.with_name(f".{folder.name}")
    try:
        shutil.rmtree(unfinished, ignore_errors=True)
        (unfinished / "files").mkdir(parents=True)
        write_files(notes | {f"files/{name}": files[name] for name in sorted(files)}, unfinished)
        unfinished.rename(folder)
    except OSError as error:
        raise StopRunError(f"{folder}: cannot be written: {error.strerror}") from error


def _remark_if_done(folder: Path) -> str:
    for path in sorted(folder.iterdir()):
        # Where extensions are hidden, renaming to DONE.txt gives DONE.txt.txt.
        if path.name.lower().replace(".txt", "") == "done" and path.is_file():
            return decode(read_files(path)[path.name]).strip()
    raise WaitingForPersonError(folder)


def _handed_in(folder: Path, known: list[str]) -> Files:
    """The folder's files without editors' backups. Hidden ones count if the step has them."""
    files = {name: content for name, content in read_files(folder).items() if name[-1] != "~"}
    for name in known:
        if name not in files and (folder / name).is_file():
            files[name] = read_files(folder / name)[Path(name).name]
    return {name: content for name, content in files.items() if is_safe_name(name)}
