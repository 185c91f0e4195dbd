"""`delegate52 tasks`: look at tasks, prove them sound, and make new ones."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from delegate52.analysis.wording import counted
from delegate52.cli.terminal import JsonOption, print_json, print_table, printable
from delegate52.errors import InputError

app = typer.Typer(help="List, check and make tasks.", no_args_is_help=True, rich_markup_mode=None)

_SELECTION_HELP = "A suite, domain, task id, glob, task folder or file. By default v1."
Selections = Annotated[list[str] | None, typer.Argument(metavar="SEL", help=_SELECTION_HELP)]
TasksOption = Annotated[
    list[str] | None, typer.Option("--tasks", metavar="SEL", help="The same as an argument.")
]


@app.command("list")
def list_tasks(
    selections: Selections = None, more: TasksOption = None, json: JsonOption = False
) -> None:
    """List tasks with their sizes."""
    from delegate52.tasks.selection import load_tasks, tasks_digest
    from delegate52.tasks.storage import task_tokens

    tasks = load_tasks(*selections or (), *more or ())
    rows = [
        {
            "id": t.id,
            "domain": t.domain,
            "title": t.title,
            "edits": len(t.edits),
            "tokens": task_tokens(t),
        }
        for t in tasks
    ]
    if json:
        return print_json(rows)
    columns = ("id", "title", "edits", "tokens")
    print_table(columns, ([str(row[column]) for column in columns] for row in rows), text=2)
    return print(f"\n{counted(len(tasks), 'task')}, digest {tasks_digest(tasks)[:12]}")


@app.command()
def show(
    selection: Annotated[str, typer.Argument(metavar="SEL", help="A task id, folder or file.")],
    json: JsonOption = False,
) -> None:
    """Show a task's files and instructions."""
    from delegate52.cli.task_view import describe_task, print_task
    from delegate52.tasks.selection import load_tasks

    described = [describe_task(task) for task in load_tasks(selection)]
    if json:
        print_json(described[0] if len(described) == 1 else described)
    for task in () if json else described:
        print_task(task)


@app.command()
def check(
    selections: Selections = None, more: TasksOption = None, json: JsonOption = False
) -> None:
    """Prove that honest work scores 1 and that cheats are flagged."""
    from delegate52.tasks.parallel import on_all_cores
    from delegate52.tasks.selection import load_tasks
    from delegate52.tasks.soundness.check import check_task

    verdicts = []
    for verdict in on_all_cores(check_task, load_tasks(*selections or (), *more or ())):
        verdicts.append(verdict)
        lines = [f"{'FAIL' if verdict.faults else 'ok':<4}  {verdict.id}", *verdict.faults]
        print(
            printable("\n      ".join(lines)), file=sys.stderr if json else sys.stdout, flush=True
        )
    sound = sum(not verdict.faults for verdict in verdicts)
    if json:
        print_json({"sound": sound == len(verdicts), "tasks": verdicts})
    else:
        print(f"\n{sound} of {len(verdicts)} tasks are sound.")
    raise typer.Exit(0 if sound == len(verdicts) else 1)


@app.command()
def generate(
    seed: Annotated[int, typer.Option(help="The same seed gives the same bytes everywhere.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="By default suite-SEED.", show_default=False)
    ] = None,
    tokens: Annotated[int, typer.Option(min=500, max=100_000, help="Of each document.")] = 4_000,
    domain: Annotated[list[str] | None, typer.Option(metavar="D", help="Only these.")] = None,
    one: Annotated[
        str | None, typer.Option(metavar="NAME", help="One task a domain, with this name.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace tasks that DIR holds.")] = False,
    json: JsonOption = False,
) -> None:
    """Write a fresh suite."""
    from delegate52.cli.task_view import describe_suite, print_suite
    from delegate52.tasks.generation.material import generated_domains
    from delegate52.tasks.generation.suite import write_suite
    from delegate52.tasks.storage import task_name

    out = out or Path(f"suite-{seed}")
    domains = [name.lower() for name in domain or generated_domains()]
    if not force and (taken := [out / name for name in domains if (out / name).exists()]):
        raise InputError(f"{taken[0]}: exists already; choose another --out, or pass --force")
    written = list(write_suite(out, domains, seed, tokens, one and task_name(one)))
    suite = describe_suite(out, written, seed, tokens)
    (print_json if json else print_suite)(suite)


@app.command()
def new(
    source: Annotated[Path, typer.Argument(metavar="FILE_OR_FOLDER", help="Your document.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the task.")],
    domain: Annotated[str | None, typer.Option(metavar="D", help="If not detected.")] = None,
    json: JsonOption = False,
) -> None:
    """Fit edits to a file of your own, and write them as a task folder."""
    from delegate52.cli.task_view import describe_task, print_task
    from delegate52.tasks.fitting.fit import fit_task
    from delegate52.tasks.storage import save_task

    _require_empty(out)
    task = fit_task(source, domain)
    save_task(task, out)
    if json:
        return print_json(describe_task(task))
    print_task(describe_task(task))
    return print(printable(f"\nWritten to {out}. Pass that folder to `delegate52 run --tasks`."))


@app.command()
def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder.")],
    selections: Selections = None,
    more: TasksOption = None,
    folders: Annotated[
        bool, typer.Option("--folders", help="Upstream's folder form, in place of the data set.")
    ] = False,
    json: JsonOption = False,
) -> None:
    """Write tasks as upstream's JSONL, in a folder that `datasets` loads."""
    from delegate52.tasks.selection import load_tasks
    from delegate52.tasks.upstream.exporting import export_tasks

    _require_empty(out)
    tasks = load_tasks(*selections or (), *more or ())
    export_tasks(tasks, out, folders=folders)
    if json:
        return print_json({"path": str(out), "tasks": len(tasks)})
    return print(printable(f"{out}: {counted(len(tasks), 'task')} exported"))


def _require_empty(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out}: exists already; choose a new or empty folder")
