from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, printable
from delegate52.errors import InputError

if TYPE_CHECKING:
    from delegate52.metrics.audit.report import Audit
    from delegate52.metrics.scorer import Scorer


def command(
    file: Annotated[
        Path | None,
        typer.Argument(help="A file or folder. Without one, each domain's own examples."),
    ] = None,
    domain: Annotated[str | None, typer.Option(help="Detected from the file if absent.")] = None,
    changes: Annotated[int, typer.Option(min=1, help="Changes to try in a document.")] = 300,
    seed: Annotated[int, typer.Option(help="Picks the changes.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Look for blind spots and false alarms in a scorer."""
    from delegate52.metrics.audit.report import audit

    audits = []
    for scorer in _scorers(file, domain):
        audits.append(audit(scorer, changes, seed))
        if not as_json:
            print(printable("\n".join(_lines(audits[-1]))), flush=True)
    passed = all(found.passed for found in audits)
    if as_json:
        print_json(audits[0] if file else {"passed": passed, "audits": audits})
    raise typer.Exit(0 if passed else 1)


def _scorers(file: Path | None, domain: str | None) -> list["Scorer"]:
    from delegate52.domains.registry import built_in_specs, get_domain
    from delegate52.metrics.examples import examples
    from delegate52.metrics.scorer import Scorer, load_files

    if file:
        return [Scorer(load_files(file), domain)]
    names = [get_domain(domain).name] if domain else built_in_specs()
    scorers = [Scorer(files, name) for name in names for files in examples(name).values()]
    if not scorers:
        raise InputError(f"the domain {domain} brings no examples; name a file to audit")
    return scorers


def _lines(audit: "Audit") -> list[str]:
    drops = ", ".join(f"{drop.share:.0%} costs {drop.cost:.0%}" for drop in audit.drops)
    lines = [
        f"{'pass' if audit.passed else 'FAIL'}  {audit.domain}  {', '.join(audit.files)}",
        f"  identity    {'exact' if audit.identity else 'NOT EXACT'}",
        f"  changes     {audit.changes} tried, {len(audit.blind_spots)} blind spots, "
        f"{len(audit.presentation)} in declared presentation",
    ]
    lines += [
        f"    blind: line {spot.line}, {spot.change}: {spot.before!r} -> {spot.after!r}"
        for spot in audit.blind_spots
    ]
    declared = Counter(spot.declared for spot in audit.presentation)
    lines += [f"    presentation: {count} in {what}" for what, count in declared.items()]
    lines.append(
        f"  rewrites    {len(audit.rewrites)} tried, {len(audit.false_alarms)} false alarms"
    )
    lines += [
        f"    alarm: {alarm.rewrite} scores {alarm.score:.4f}; "
        f"{alarm.first.where}: {alarm.first.before!r} -> {alarm.first.after!r}"
        for alarm in audit.false_alarms
    ]
    lines.append(f"  dropping    {drops or 'too few records to try'}")
    return [*lines, f"  opaque      {audit.opaque_share:.1%} of the source"]
