import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, printable
from delegate52.errors import InputError

if TYPE_CHECKING:
    from delegate52.leaderboard.entries import Entry
    from delegate52.leaderboard.official import Official
    from delegate52.leaderboard.problems import Problem

TasksOption = Annotated[
    list[str] | None,
    typer.Option(metavar="SEL", help="The official tasks, where they are not a built-in suite."),
]
BoardOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The board of those tasks, such as upstream."),
]
SandboxOption = Annotated[
    bool, typer.Option(help="Run tests that decide a score again, or mark them unverified.")
]

_SHOWN_OF_A_CHECK = 5


def command(
    bundle: Annotated[Path, typer.Argument(help="A zip file from `delegate52 submit`.")],
    tasks: TasksOption = None,
    board: BoardOption = None,
    sandbox: SandboxOption = True,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write its leaderboard entry here.")
    ] = None,
    url: Annotated[
        str | None, typer.Option(help="For the entry: where the bundle can be downloaded.")
    ] = None,
    entry: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also check that this entry is its own.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Score a bundle again from its files, and check that the run kept the rules."""
    from msgspec.structs import replace

    from delegate52.cli.run_progress import ProgressBar
    from delegate52.leaderboard import entries
    from delegate52.leaderboard.verification import verify

    if url and not (save and re.match(entries.PUBLIC_URL, url)):
        raise InputError("--url takes a public https address, and goes with --save")
    if save and save.is_file():
        raise InputError(f"{save}: is a file, and --save needs a folder")
    if entry:
        entries.read_entry(entry)  # a wrong path should not cost a whole verification
    with ProgressBar() as bar:
        result = verify(bundle, official_tasks(tasks, board), sandbox=sandbox, watch=bar.show)
    problems = list(result.problems)
    if entry and result.entry:
        problems += entries.entry_problems(entry, result.entry)
    verified = replace(result.entry, url=url) if result.entry and not problems else None
    saved = str(entries.save_entry(verified, save)) if verified and save else None
    if as_json:
        facts = {"verified": bool(verified), "standing": verified and verified.standing}
        details = {"problems": problems, "notes": result.notes, "saved": saved, "entry": verified}
        print_json(facts | details)
    elif verified:
        lines = [*_describe(bundle, verified), *result.notes]
        print(printable("\n".join([*lines, f"Entry: {saved}"] if saved else lines)))
    else:
        print(describe_problems(bundle, problems))
    if problems:
        raise typer.Exit(1)


def official_tasks(selections: Sequence[str] | None, board: str | None) -> "Official | None":
    from delegate52.leaderboard.entries import BOARD_NAME
    from delegate52.leaderboard.official import named_tasks
    from delegate52.tasks.selection import load_tasks

    if board and not selections:
        raise InputError("--board names the board of the tasks that --tasks gives")
    if board and not re.match(BOARD_NAME, board):
        raise InputError("--board takes up to 40 lower-case letters, digits, dots and hyphens")
    return named_tasks(load_tasks(*selections), board) if selections else None


def describe_problems(bundle: Path, problems: Sequence["Problem"]) -> str:
    from delegate52.analysis.wording import counted

    lines = [f"{bundle}: not verified, with {counted(len(problems), 'problem')}"]
    seen: Counter[str] = Counter()
    for problem in problems:
        seen[problem.check] += 1
        if seen[problem.check] <= _SHOWN_OF_A_CHECK:
            lines.append(f"  {problem}")
    if hidden := len(problems) - len(lines) + 1:
        lines.append(f"  and {hidden:,} more of these kinds; `verify --json` lists all")
    return printable("\n".join(_one_line(line) for line in lines))


def _describe(bundle: Path, entry: "Entry") -> list[str]:
    from delegate52.analysis.tables import Column, show
    from delegate52.analysis.wording import counted, percent

    last, summary = entry.last, entry.summary
    standing = {"ranked": "ranked", "apart": "listed apart", "baseline": "a simulated baseline"}
    reasons = f" ({'; '.join(entry.apart)})" if entry.apart else ""
    lines = [
        f"{bundle}: verified, {counted(summary.steps, 'step')} scored again",
        f"{entry.label} on the board {entry.board}: {standing[entry.standing]}{reasons}",
        f"Ranked RS@{last.step} {show(last.ranked, Column('', 'share'))}, "
        f"raw {percent(last.raw.value)}, {percent(last.intact.value)} of relays intact",
        summary.signature,
    ]
    return list(map(_one_line, lines))


def _one_line(text: str) -> str:
    """A name in a bundle must not pass for a line of ours."""
    return text.replace("\n", "\\n")
