from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delegate52.analysis.wording import counted, percent
from delegate52.cli.terminal import JsonOption, describe_damage, print_json, printable

if TYPE_CHECKING:
    from delegate52.metrics.result import Score

_MAX_LISTED = 200


def command(
    original: Annotated[Path, typer.Argument(help="A file or folder.")],
    candidate: Annotated[Path, typer.Argument(help="What came back.")],
    domain: Annotated[str | None, typer.Option(help="Detected if absent.")] = None,
    as_json: JsonOption = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Add a nested account of each damaged record.")
    ] = False,
    fail_under: Annotated[
        float | None, typer.Option(min=0, max=1, help="Exit with 1 below this score, 0 to 1.")
    ] = None,
) -> None:
    """Compare a file with its original, and locate the damage."""
    from delegate52.metrics.scorer import Scorer, load_files

    scorer = Scorer(load_files(original), domain)
    files = load_files(candidate)
    result = scorer.score(files)
    explanation = None
    if explain:
        from delegate52.metrics.explain import explain_damage

        explanation = explain_damage(scorer, files)
    if as_json:
        print_json(_as_json(result) | ({"explanation": explanation} if explain else {}))
    else:
        _show(result)
        for entry in explanation or ():
            print(printable("\n  ".join([f"\n{entry.where}", *entry.differences])))
    if fail_under is not None and not result.score >= fail_under:  # nothing passes NaN
        raise typer.Exit(1)


def _as_json(result: "Score") -> dict[str, object]:
    damage = [
        {"kind": found.kind, "where": found.where, "before": found.before, "after": found.after}
        for found in result.damage
    ]
    report = {"domain": result.domain, "score": result.score, "intact": result.intact}
    notes = {"notes": result.notes} if result.notes else {}
    return {**report, "loss": result.loss, "damage": damage, **notes}


def _show(result: "Score") -> None:
    count = len(result.damage)
    verdict = "intact" if result.intact else f"not intact: {counted(count, 'damage')}"
    print(f"{result.domain}: {percent(result.score, 2)}, {verdict}")
    if not result.intact:
        parts = ((kind, getattr(result.loss, kind)) for kind in result.loss.__struct_fields__)
        print("loss:", ", ".join(f"{kind} {percent(part, 2)}" for kind, part in parts if part))
        print()
    for damage in result.damage[:_MAX_LISTED]:
        print(describe_damage(damage))
    if count > _MAX_LISTED:
        print(f"... and {count - _MAX_LISTED:,} more; --json lists them all")
    for note in result.notes:
        print(f"note: {printable(note)}")
