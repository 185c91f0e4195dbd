"""The flags that the four studies share, and how a study's result is shown."""

import inspect
import sys
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from delegate52.cli import model_flags
from delegate52.cli.model_flags import option
from delegate52.cli.run_progress import ProgressBar
from delegate52.cli.terminal import JsonOption, print_json, printable
from delegate52.errors import Delegate52Error

if TYPE_CHECKING:
    from delegate52.analysis.sections import Section
    from delegate52.oversight.asking import StudyOptions
    from delegate52.oversight.outcome import StudyResult

_MOST = 1_000


def size_option(help_text: str, *names: str) -> Any:
    return typer.Option(*names, metavar="N", help=help_text, min=1, max=_MOST)


def _shared(
    *,
    out: Annotated[str, option("DIR", "The study's folder. The same command again resumes.")],
    model: Annotated[str | None, option("M", "Without one, the keyless baseline runs.")] = None,
    base_url: model_flags.BaseUrl = None,
    seed: Annotated[int | None, option("N", "Of the cases. Default: the suite's.")] = None,
    concurrency: Annotated[int | None, option("N", "Calls at once. Default: 8.")] = None,
    max_cost: model_flags.MaxCost = None,
    as_json: JsonOption = False,
    api: model_flags.Api = None,
    azure_api_version: model_flags.AzureApiVersion = None,
    stream: Annotated[bool | None, typer.Option("--stream", help="Stream replies.")] = None,
    reasoning_effort: model_flags.ReasoningEffort = None,
    temperature: model_flags.Temperature = None,
    max_tokens: model_flags.MaxTokens = None,
    extra_body: model_flags.ExtraBody = None,
    header: model_flags.Header = None,
    deadline: model_flags.Deadline = None,
    patience: model_flags.Patience = None,
    input_price: model_flags.InputPrice = None,
    cached_price: model_flags.CachedPrice = None,
    output_price: model_flags.OutputPrice = None,
) -> None:
    """Only its signature is used."""


def study_command(study: Callable[..., "StudyResult"]) -> Callable[..., None]:
    """A command of `study`'s own flags and the shared ones.

    `study` takes StudyOptions first. Its `limit` and `trials` are part of those too.
    """
    own = list(inspect.signature(study).parameters.values())[1:]
    shared = list(inspect.signature(_shared).parameters.values())

    @wraps(study)
    def command(*, as_json: bool, **flags: Any) -> None:
        arguments = {parameter.name: flags.pop(parameter.name) for parameter in own}
        try:
            with ProgressBar() as bar:
                result = study(_options(flags, arguments, bar.show), **arguments)
        except KeyboardInterrupt:
            raise Delegate52Error("interrupted; the same command resumes the study") from None
        _conclude(result, Path(flags["out"]), as_json=as_json)

    command.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
    return command


def show_section(section: "Section") -> None:
    from delegate52.cli.report import show_table

    print(*map(printable, (section.title, *section.prose)), sep="\n")
    for table in section.tables:
        show_table(table)


def show_result(result: "StudyResult", *, as_json: bool) -> None:
    """Exits with status 1 if the study is incomplete."""
    from delegate52.oversight import results

    if as_json:
        print_json(results.as_json(result))
    else:
        show_section(result.section())
    if not result.coverage.complete:
        cause = result.coverage.cause or "its run is not finished"
        print(printable(f"Incomplete, and can be resumed: {cause}"), file=sys.stderr)
        raise typer.Exit(1)


def _options(
    flags: Mapping[str, Any], sizes: Mapping[str, Any], watch: Callable[[int, int], None]
) -> "StudyOptions":
    from delegate52.cli.run_flags import flat_settings
    from delegate52.oversight.asking import StudyOptions
    from delegate52.relay.options import run_options

    run = run_options(flat_settings(flags))
    return StudyOptions(
        out=Path(run.out),
        limit=sizes["limit"],
        trials=sizes["trials"],
        seed=run.seed,
        model=run.editing.model,
        concurrency=run.editing.concurrency,
        max_cost=run.max_cost,
        watch=watch,
    )


def _conclude(result: "StudyResult", out: Path, *, as_json: bool) -> None:
    from delegate52.cli.report import announce
    from delegate52.oversight.results import save_result

    announce(save_result(result, out))
    show_result(result, as_json=as_json)
