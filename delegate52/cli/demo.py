import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delegate52.analysis.wording import percent
from delegate52.cli.terminal import describe_damage, print_table, printable

if TYPE_CHECKING:
    from delegate52.leaderboard.demo import Demo

_HABITS = {
    "reference": "does each edit exactly",
    "noisy": "also does seeded damage",
    "lazy": "copies its input",
}
_SAMPLES_SHOWN = 3
_NEXT = """
Run a real model, with OPENAI_API_KEY set (and --base-url for another OpenAI-compatible endpoint):
  delegate52 run --editor llm --model MODEL --tasks smoke --out runs/first"""


def command(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="For the runs, the reports and the leaderboard.")
    ] = Path("delegate52-demo"),
) -> None:
    """See the benchmark at work, with simulated editors. It needs no key and no Docker."""
    from delegate52.leaderboard.demo import run_demo

    demo = run_demo(out, lambda editor: print(f"Running {editor} (simulated)", file=sys.stderr))
    _show_scores(demo)
    print("\nThe worst that noisy did")
    for sample in demo.entries["noisy"].summary.samples[:_SAMPLES_SHOWN]:
        print(f"  {sample.task}, step {sample.step}\n    {describe_damage(sample.damage)}")
    print(printable(f"\nReport       {demo.reports['noisy']}\nLeaderboard  {demo.leaderboard}"))
    print(_NEXT)


def _show_scores(demo: "Demo") -> None:
    domains = [part.domain for part in demo.entries["reference"].summary.domains]
    print(f"\nTwenty edits in a row, on one task each of {', '.join(domains)}.")
    print("The editors are simulated: no model took part.\n")
    rows = [
        (
            editor,
            _HABITS[editor],
            *(percent(s.value) for s in (entry.last.ranked, entry.last.raw, entry.last.intact)),
            f"{entry.summary.flagged} of {entry.summary.scored_round_trips}",
        )
        for editor, entry in demo.entries.items()
    ]
    print_table(("Editor", "", "Ranked RS@20", "Raw", "Intact", "Flagged"), rows, text=2)
    print("A round trip whose work was not done is flagged, and earns no ranked score.")
