from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from delegate52.cli import model_flags
from delegate52.cli.model_flags import option
from delegate52.cli.run_upstream import in_our_words
from delegate52.cli.terminal import JsonOption


class _AlsoUpstreamFlags(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, in_our_words(args))


# A group without commands, because only a group can bring its own parser.
app = typer.Typer(cls=_AlsoUpstreamFlags, subcommand_metavar="")


def _switch(names: str, help_text: str) -> Any:
    return typer.Option(names, help=help_text, show_default=False)


@app.callback(invoke_without_command=True)
def command(
    context: typer.Context,
    out: Annotated[str | None, option("DIR", "The run's folder.")] = None,
    editor: Annotated[
        str | None,
        option(
            "E",
            "llm (the default), patch, agent, python, command, manual, or a .toml file. "
            "Simulated: reference, noisy, lazy.",
        ),
    ] = None,
    model: Annotated[list[str] | None, option("M", "Several make one run each, in DIR.")] = None,
    base_url: model_flags.BaseUrl = None,
    tasks: Annotated[
        list[str] | None,
        option("SEL", "A suite (v1, lite, smoke), domain, id, glob or path. Default: v1."),
    ] = None,
    round_trips: Annotated[int | None, option("N", "Default: 10.")] = None,
    repeats: Annotated[int | None, option("N", "Relays for each task. Default: 1.")] = None,
    seed: Annotated[int | None, option("N", "Of the edits' order. Default: the suite's.")] = None,
    concurrency: Annotated[int | None, option("N", "Relays at once. Default: 8.")] = None,
    distractors: Annotated[
        bool | None, _switch("--distractors/--no-distractors", "Shown by default.")
    ] = None,
    max_cost: model_flags.MaxCost = None,
    dry_run: Annotated[bool, _switch("--dry-run", "Print steps, tokens and cost.")] = False,
    config: Annotated[Path | None, option("FILE", "A TOML run file. Flags override it.")] = None,
    scheduler: Annotated[str | None, option("ADDRESS", "Work on a Dask cluster.")] = None,
    shard: Annotated[str | None, option("I/N", "Only the I-th of N parts, for `merge`.")] = None,
    as_json: JsonOption = False,
    api: model_flags.Api = None,
    azure_api_version: model_flags.AzureApiVersion = None,
    stream: Annotated[
        bool | None, _switch("--stream/--no-stream", "For replies that must outlive a proxy.")
    ] = None,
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
    verify: Annotated[int | None, option("N", "Allow N repairs after each step.")] = None,
    gate: Annotated[
        str | None,
        option("G", "Try a blocked step again: plain, two-question, extract or parser."),
    ] = None,
    gate_model: Annotated[str | None, option("M", "The gate's. Default: the editor's.")] = None,
    gate_retries: Annotated[int | None, option("N", "For one step. Default: 2.")] = None,
    ask_confidence: Annotated[
        bool | None,
        _switch("--ask-confidence/--no-ask-confidence", "Record how sure the editor is."),
    ] = None,
    command: Annotated[str | None, option("LINE", "What the command editor runs.")] = None,
    image: Annotated[str | None, option("NAME", "A container image of your own.")] = None,
    network: Annotated[
        bool | None, _switch("--network/--no-network", "Let the command reach the network.")
    ] = None,
    env: Annotated[list[str] | None, option("NAME", "A variable that the command gets.")] = None,
    manual_folder: Annotated[
        str | None, option("DIR", "For the manual editor. Default: manual, in the run.")
    ] = None,
    rate: Annotated[float | None, option("R", "How much damage the noisy editor does.")] = None,
    only_domain: Annotated[list[str] | None, typer.Option(hidden=True)] = None,
    only_name: Annotated[list[str] | None, typer.Option(hidden=True)] = None,
) -> None:
    """Take tasks through their relays with an editor. The same command again resumes."""
    from delegate52.cli.run_flags import sittings_for
    from delegate52.cli.run_sittings import carry_out, show_forecasts

    flags = {name: context.params[name] for name in context.params.keys() - {"dry_run", "as_json"}}
    sittings = sittings_for(flags)
    if dry_run:
        show_forecasts(sittings, as_json=as_json)
    elif not carry_out(sittings, as_json=as_json):
        raise typer.Exit(1)
