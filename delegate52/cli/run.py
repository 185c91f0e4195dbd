from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from delegate52.cli.run_upstream import in_our_words
from delegate52.cli.terminal import JsonOption


class _AlsoUpstreamFlags(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, in_our_words(args))


# A group without commands, because only a group can bring its own parser.
app = typer.Typer(cls=_AlsoUpstreamFlags, subcommand_metavar="")


def _option(metavar: str, help_text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help_text, show_default=False)


def _switch(names: str, help_text: str) -> Any:
    return typer.Option(names, help=help_text, show_default=False)


@app.callback(invoke_without_command=True)
def command(
    context: typer.Context,
    out: Annotated[str | None, _option("DIR", "The run's folder.")] = None,
    editor: Annotated[
        str | None,
        _option(
            "E",
            "llm (the default), patch, agent, python, command, manual, or a .toml file. "
            "Simulated: reference, noisy, lazy.",
        ),
    ] = None,
    model: Annotated[list[str] | None, _option("M", "Several make one run each, in DIR.")] = None,
    base_url: Annotated[str | None, _option("URL", "Default: OPENAI_BASE_URL, or OpenAI.")] = None,
    tasks: Annotated[
        list[str] | None,
        _option("SEL", "A suite (v1, lite, smoke), domain, id, glob or path. Default: v1."),
    ] = None,
    round_trips: Annotated[int | None, _option("N", "Default: 10.")] = None,
    repeats: Annotated[int | None, _option("N", "Relays for each task. Default: 1.")] = None,
    seed: Annotated[int | None, _option("N", "Of the edits' order. Default: the suite's.")] = None,
    concurrency: Annotated[int | None, _option("N", "Relays at once. Default: 8.")] = None,
    distractors: Annotated[
        bool | None, _switch("--distractors/--no-distractors", "Shown by default.")
    ] = None,
    max_cost: Annotated[float | None, _option("USD", "Stop, resumable, short of this.")] = None,
    dry_run: Annotated[bool, _switch("--dry-run", "Print steps, tokens and cost.")] = False,
    config: Annotated[Path | None, _option("FILE", "A TOML run file. Flags override it.")] = None,
    scheduler: Annotated[str | None, _option("ADDRESS", "Work on a Dask cluster.")] = None,
    shard: Annotated[str | None, _option("I/N", "Only the I-th of N parts, for `merge`.")] = None,
    as_json: JsonOption = False,
    api: Annotated[str | None, _option("API", "chat (the default) or responses.", "--api")] = None,
    azure_api_version: Annotated[str | None, _option("V", "Call an Azure deployment.")] = None,
    stream: Annotated[
        bool | None, _switch("--stream/--no-stream", "For replies that must outlive a proxy.")
    ] = None,
    reasoning_effort: Annotated[str | None, _option("LEVEL", "As the model names it.")] = None,
    temperature: Annotated[float | None, _option("T", "Default: the endpoint's.")] = None,
    max_tokens: Annotated[int | None, _option("N", "For one reply, reasoning included.")] = None,
    extra_body: Annotated[str | None, _option("JSON", "Fields added to each request.")] = None,
    header: Annotated[list[str] | None, _option("NAME:VALUE", "Added to each request.")] = None,
    deadline: Annotated[float | None, _option("SECONDS", "For one request. Default: 1800.")] = None,
    patience: Annotated[
        float | None, _option("SECONDS", "Of failure before a relay is parked. Default: 30.")
    ] = None,
    input_price: Annotated[float | None, _option("USD", "For a million input tokens.")] = None,
    cached_price: Annotated[float | None, _option("USD", "For a million cached tokens.")] = None,
    output_price: Annotated[float | None, _option("USD", "For a million output tokens.")] = None,
    verify: Annotated[int | None, _option("N", "Allow N repairs after each step.")] = None,
    gate: Annotated[
        str | None,
        _option("G", "Try a blocked step again: plain, two-question, extract or parser."),
    ] = None,
    gate_model: Annotated[str | None, _option("M", "The gate's. Default: the editor's.")] = None,
    gate_retries: Annotated[int | None, _option("N", "For one step. Default: 2.")] = None,
    ask_confidence: Annotated[
        bool | None,
        _switch("--ask-confidence/--no-ask-confidence", "Record how sure the editor is."),
    ] = None,
    command: Annotated[str | None, _option("LINE", "What the command editor runs.")] = None,
    image: Annotated[str | None, _option("NAME", "A container image of your own.")] = None,
    network: Annotated[
        bool | None, _switch("--network/--no-network", "Let the command reach the network.")
    ] = None,
    env: Annotated[list[str] | None, _option("NAME", "A variable that the command gets.")] = None,
    manual_folder: Annotated[
        str | None, _option("DIR", "For the manual editor. Default: manual, in the run.")
    ] = None,
    rate: Annotated[float | None, _option("R", "How much damage the noisy editor does.")] = None,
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
