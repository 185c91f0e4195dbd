"""What a run says of its editor and settings: whether that holds together, and is official."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from delegate52.agents.definition import Definition, built_in_definitions, load_definition
from delegate52.agents.editor import EditorInfo
from delegate52.agents.models.settings import ModelSettings
from delegate52.agents.simulated import SIMULATED
from delegate52.leaderboard.problems import Problem
from delegate52.relay.folder import MANIFEST
from delegate52.relay.records import Manifest
from delegate52.tasks.suites import SUITE_SEED

ROUND_TRIPS = 10
MODEL_KINDS = ("llm", "patch", "agent")
"""The editors that record each of a model's replies."""

_MOST_REPAIRS = 100
_USUAL_SETTINGS = {*ModelSettings.__struct_fields__, "verify", "verify_digest", "tools", "image"}
# Fields of a request by which providers add a prompt or a web search.
_BEYOND_THE_EDITOR = {"instructions", "prompt", "system", "search_parameters", "web_search_options"}


class Limits(Struct, frozen=True):
    """The settings of an editor that verification goes by."""

    verify: Annotated[int, Meta(ge=0, le=_MOST_REPAIRS)] = 0
    turns: Annotated[int, Meta(ge=1)] = 1
    tokens: Annotated[int, Meta(ge=1)] | None = None
    tools: tuple[str, ...] = ()
    rate: Annotated[float, Meta(ge=0, le=1)] | None = None
    extra_body: dict[str, Any] = {}


def limits(editor: EditorInfo) -> Limits:
    return msgspec.convert(dict(editor.settings), Limits)


def built_in_definition(editor: EditorInfo) -> Definition | None:
    """The one whose prompts, tools and budgets the editor claims to have."""
    definition = _definitions().get(editor.name)
    return definition if definition and definition.digest == editor.digest else None


@cache
def _definitions() -> dict[str, Definition]:
    return {name: load_definition(path) for name, path in built_in_definitions().items()}


def editor_problems(editor: EditorInfo) -> Iterator[Problem]:
    try:
        rate = limits(editor).rate
    except msgspec.ValidationError as error:
        yield Problem("editor", MANIFEST, f"the editor's settings are damaged: {error}")
        return
    if editor.simulated or editor.kind == "simulated":
        consistent = editor.simulated and editor.kind == "simulated" and not editor.model
        if not (
            consistent and editor.name in SIMULATED and (rate is None or editor.name == "noisy")
        ):
            yield Problem("editor", MANIFEST, f"{editor.name} is not one of the simulated editors")
    elif editor.kind in MODEL_KINDS and not editor.model:
        yield Problem("editor", MANIFEST, f"the {editor.name} editor names no model")
    if definition := built_in_definition(editor):
        yield from _departures(editor, definition)


def _departures(editor: EditorInfo, definition: Definition) -> Iterator[Problem]:
    if editor.kind != definition.kind:
        yield Problem("editor", MANIFEST, f"the {editor.name} editor is not of kind {editor.kind}")
    if definition.tools and editor.settings.get("tools") != list(definition.tools):
        yield Problem("editor", MANIFEST, f"the tools are not those of the {editor.name} editor")
    for name, official in definition.budget.items():
        if (claimed := editor.settings.get(name)) != official:
            message = f"the budget of {name} is {claimed}, and the official one is {official}"
            yield Problem("budget", MANIFEST, message)


def reasons_apart(manifest: Manifest) -> list[str]:
    """Why a run is listed apart from the ranking; none under the official settings."""
    editor = manifest.editor
    reasons = {
        f"seed {manifest.seed}": manifest.seed != SUITE_SEED,
        f"{manifest.round_trips} of {ROUND_TRIPS} round trips": manifest.round_trips < ROUND_TRIPS,
        f"{manifest.round_trips} round trips": manifest.round_trips > ROUND_TRIPS,
        "no distractors": not manifest.distractors,
        "open network": editor.open_network or editor.settings.get("network"),
        "repairs after each step (--verify)": editor.settings.get("verify"),
        "an approval gate": editor.settings.get("gate"),
        "asked for its confidence": editor.settings.get("ask_confidence"),
    }
    return [reason for reason, applies in reasons.items() if applies] + _editor_reasons(editor)


def _editor_reasons(editor: EditorInfo) -> list[str]:
    if editor.simulated:
        return []
    if editor.kind not in MODEL_KINDS:
        return ["an editor that records no model's replies"]
    definition = built_in_definition(editor)
    if not definition:
        return ["its own prompts, tools or budgets"]
    unusual = editor.settings.keys() - _USUAL_SETTINGS - definition.budget.keys()
    reasons = [
        f"the setting {name}"
        for name in sorted(unusual)
        if editor.settings[name] and not name.startswith(("gate", "ask_confidence"))
    ]
    added = _BEYOND_THE_EDITOR.intersection(limits(editor).extra_body)
    reasons += [f"`{name}` added to each request" for name in sorted(added)]
    return reasons + ["its own sandbox image"] * bool(editor.settings.get("image"))
