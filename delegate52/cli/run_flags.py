"""Turns the flags of `run`, over a run file, into the runs that they ask for."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from delegate52.cli.oversight_live import OversightFlags
from delegate52.cli.run_upstream import AGENT_PREFIX
from delegate52.errors import InputError
from delegate52.relay.options import DEFAULT_TASKS, RunOptions, read_run_file, run_options
from delegate52.relay.sitting import Sitting
from delegate52.tasks.model import Task
from delegate52.tasks.selection import load_tasks


def sittings_for(flags: Mapping[str, Any]) -> list[Sitting]:
    """One for each model. All are checked before any begins."""
    settings = flat_settings(flags)
    selections, domains, names = (
        settings.pop(n, ()) for n in ("tasks", "only_domain", "only_name")
    )
    oversight = OversightFlags(settings)
    runs = _runs(settings.pop("editor", None), settings.pop("model", ()), settings)
    tasks = _tasks(selections, domains, names)
    return [Sitting(editor, tasks, options, oversight.wrapper(options)) for editor, options in runs]


def flat_settings(flags: Mapping[str, Any]) -> dict[str, Any]:
    given = {name: value for name, value in flags.items() if value not in (None, (), [])}
    filed = read_run_file(Path(given.pop("config"))) if "config" in given else {}
    if "header" in given:
        given["headers"] = filed.get("headers", {}) | dict(map(_header, given.pop("header")))
    if "extra_body" in given:
        given["extra_body"] = filed.get("extra_body", {}) | _json_object(given["extra_body"])
    return filed | given


def _runs(
    editor: str | None, models: Sequence[str], settings: Mapping[str, Any]
) -> list[tuple[str, RunOptions]]:
    if not models:
        if not editor:
            raise InputError("name a model with --model, or an editor with --editor")
        return [(editor, run_options(settings))]
    runs = []
    for name, folder in _folders(models).items():
        agentic = editor is None and name.startswith(AGENT_PREFIX)
        own = {"model": name.removeprefix(AGENT_PREFIX) if agentic else name}
        if len(models) > 1 and settings.get("out"):
            own["out"] = str(Path(settings["out"], folder))
        runs.append((editor or ("agent" if agentic else "llm"), run_options({**settings, **own})))
    return runs


def _folders(models: Sequence[str]) -> dict[str, str]:
    folders: dict[str, str] = {}
    for model in models:
        folder = re.sub(r"[^\w.-]+", "-", model).strip(".") or "model"
        if folder.lower() in map(str.lower, folders.values()):
            raise InputError(f"two of the models would share the folder {folder}")
        folders[model] = folder
    return folders


def _tasks(selections: Sequence[str], domains: Sequence[str], names: Sequence[str]) -> list[Task]:
    """Upstream's `--domains` and `--sample_id` narrow its input; they do not add to it."""
    tasks = load_tasks(*(selections or domains or [DEFAULT_TASKS]))
    labels = {task.id: {task.domain, task.id, task.id.partition("/")[2]} for task in tasks}
    for wanted in filter(None, (domains, names)):
        tasks = [task for task in tasks if labels[task.id].intersection(wanted)]
        if absent := set(wanted).difference(*(labels[task.id] for task in tasks)):
            raise InputError(f"none of the selected tasks is {min(absent)}")
    return tasks


def _header(text: str) -> tuple[str, str]:
    if not (found := re.fullmatch(r"\s*([^\s:=]+)\s*[:=]\s*(.*?)\s*", text)):
        # The text may be a bare key, so it is not repeated.
        raise InputError('--header takes a name and a value, as in "X-Team: documents"')
    return found[1], found[2]


def _json_object(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"--extra-body is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise InputError("""--extra-body takes a JSON object, as in '{"top_p": 0.9}'""")
    return fields
