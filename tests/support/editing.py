"""Steps, and ways to take one through an editor or a model client."""

import asyncio
import io

import openpyxl

from delegate52.agents.editor import Step
from delegate52.agents.models.client import ModelClient
from delegate52.agents.registry import EditorOptions, create_editor

TABLE = "id,name,amount\n007,Ada,10.50\n008,Grace,11.25\n009,Edsger,12.75\n"


def make_step(files=None, expected=("out.csv",), distractors=None, **fields):
    """Contents may be text or bytes."""

    def stored(texts):
        return {name: t.encode() if isinstance(t, str) else t for name, t in texts.items()}

    defaults = {"instruction": "Sort by name.", "task": "spreadsheet/staff", "edit": "sort"}
    return Step(
        files=stored({"in.csv": TABLE} if files is None else files),
        distractors=stored({"memo.txt": "Unrelated.\n"} if distractors is None else distractors),
        expected=tuple(expected),
        **defaults | {"domain": "spreadsheet", "number": 1} | fields,
    )


def edit(name, step, model=None, **options):
    async def main():
        options.setdefault("concurrency", 1)
        async with create_editor(name, EditorOptions(model=model, **options)) as editor:
            return await editor.edit(step)

    return asyncio.run(main())


def with_client(settings, work, concurrency=8):
    async def main():
        async with ModelClient(settings, concurrency) as client:
            return await work(client)

    return asyncio.run(main())


def complete(settings, prompt="Hello."):
    return with_client(settings, lambda client: client.complete(prompt))


def variant(folder, text, name="variant.toml"):
    """Writes an editor's definition, and gives the name to choose it by."""
    (folder / name).write_text(text, encoding="utf-8")
    return str(folder / name)


def workbook(first=10.5):
    book, stored = openpyxl.Workbook(), io.BytesIO()
    for row in [["id", "amount"], ["007", first], ["008", 11.25], ["total", "=SUM(B2:B3)"]]:
        book.active.append(row)
    book.save(stored)
    return stored.getvalue()


def rows(content):
    return list(openpyxl.load_workbook(io.BytesIO(content)).active.values)
