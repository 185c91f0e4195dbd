"""Small tasks for whole runs, and editors whose work on them is known."""

import inspect

from delegate52.agents.editor import StepResult
from delegate52.relay.folder import RunFolder
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.storage import save_task
from tests.support.server import blocks

NOTES = b"".join(b"Meeting %d moved to the larger room upstairs.\n" % n for n in range(20))


def table_task(name="stock", **changes):
    """Forward, `stock.csv` becomes `stock.psv` with its rows reversed and bars for commas."""
    rows = [f"{name} part {n},{100 + 7 * n},shelf {n % 5}\n" for n in range(30)]
    edits = tuple(
        Edit(
            name=f"edit-{n}",
            forward=f"Reverse the rows and use bars, in stock.psv (wording {n}).",
            backward=f"Reverse the rows and use commas, in stock.csv (wording {n}).",
            forward_files=("stock.psv",),
        )
        for n in range(3)
    )
    facts = {
        "id": f"spreadsheet/{name}",
        "domain": "spreadsheet",
        "original": {"stock.csv": "".join(["item,count,place\n", *rows]).encode()},
        "distractors": {"notes.txt": NOTES},
        "edits": edits,
    }
    return Task(**facts | changes)


def saved_tasks(folder, *names):
    for name in names:
        save_task(table_task(name), folder / name)
    return folder


def turned(files):
    """Either step of a table task, done right. The files may be text or bytes."""
    forward = "stock.csv" in files
    content = files["stock.csv" if forward else "stock.psv"]
    header, *rows = (content.decode() if isinstance(content, bytes) else content).splitlines()
    text = "\n".join([header, *reversed(rows)]) + "\n"
    if forward:
        return {"stock.psv": text.replace(",", "|").encode()}
    return {"stock.csv": text.replace("|", ",").encode()}


def careful_model(request):
    return blocks(turned(request.files))


class Scripted:
    """Does each step right, unless `otherwise(step)` returns a result or raises."""

    name = "scripted"

    def __init__(self, otherwise=lambda step: None):
        self.otherwise, self.steps = otherwise, []

    async def edit(self, step):
        self.steps.append(step)
        result = self.otherwise(step)
        result = await result if inspect.isawaitable(result) else result
        return StepResult(files=turned(step.files)) if result is None else result


def records(folder):
    """In an order that does not depend on timing."""
    return sorted(RunFolder(folder).records(), key=lambda record: (record.relay, record.number))


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
