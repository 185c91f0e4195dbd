"""What the user chooses about a run. Flags, run files and `delegate52.run` share these names."""

import difflib
import os
import re
import shlex
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from delegate52.agents.models.secrets import Secrets
from delegate52.agents.models.settings import KEY_VARIABLES, ModelSettings
from delegate52.agents.options import EditorOptions
from delegate52.documents.files import read_files
from delegate52.documents.text import decode
from delegate52.errors import InputError
from delegate52.relay.records import MAX_REPEATS, MAX_ROUND_TRIPS
from delegate52.tasks.selection import SUITE_SEED

Options = TypeVar("Options")

DEFAULT_TASKS = "v1"
RUN_FILE_VERSION = 1


class RunOptions(Struct, frozen=True, kw_only=True):
    out: str
    round_trips: Annotated[int, Meta(ge=1, le=MAX_ROUND_TRIPS)] = 10
    repeats: Annotated[int, Meta(ge=1, le=MAX_REPEATS)] = 1
    seed: Annotated[int, Meta(ge=0, le=2**53)] = SUITE_SEED
    distractors: bool = True
    max_cost: Annotated[float, Meta(ge=0)] | None = None
    """In US dollars, for the whole folder, earlier sittings included."""
    rate: Annotated[float, Meta(ge=0)] | None = None
    """How much damage the `noisy` editor does."""
    scheduler: str | None = None
    """The address of the Dask cluster that carries out the steps."""
    shard: str | None = None
    """`I/N`: the run holds every N-th relay, from the I-th."""
    editing: EditorOptions = EditorOptions()

    def __post_init__(self) -> None:
        self.share()
        if self.scheduler == "":
            raise InputError("scheduler is empty, and should be like tcp://HOST:8786")

    def share(self) -> slice | None:
        """The shard's part of all relays."""
        if self.shard is None:
            return None
        found = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", self.shard)
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise InputError(f"shard is {self.shard!r}, and should be I/N with I from 1 to N")
        return slice(int(found[1]) - 1, None, int(found[2]))

    def secrets(self) -> Secrets:
        model = self.editing.model
        named = (os.environ.get(name, "") for name in (*KEY_VARIABLES, *self.editing.env))
        return Secrets([*named, *(model.secrets().values if model else ())])


_MODEL_NAMES = set(ModelSettings.__struct_fields__)
_EDITOR_NAMES = set(EditorOptions.__struct_fields__) - {"model"}
_RUN_NAMES = set(RunOptions.__struct_fields__) - {"editing"}
_NAMES = _MODEL_NAMES | _EDITOR_NAMES | _RUN_NAMES


def run_options(settings: Mapping[str, Any]) -> RunOptions:
    """From flat settings, of which those that are None are left at their defaults."""
    given = {name: _plain(value) for name, value in settings.items() if value is not None}
    _check_names(given, _NAMES)
    if not given.get("out"):
        raise InputError("a run needs a folder: name one with --out")
    if isinstance(command := given.get("command"), str):
        given["command"] = _words(command)
    run = _part(given, _RUN_NAMES, RunOptions)
    given.setdefault("manual_folder", str(Path(run.out, "manual")))
    editing = _part(given, _EDITOR_NAMES, EditorOptions)
    if "model" in given:
        editing = replace(editing, model=_part(given, _MODEL_NAMES, ModelSettings))
    elif orphans := sorted(_MODEL_NAMES.intersection(given)):
        raise InputError(f"{orphans[0]} is a setting of a model: name one with --model")
    return replace(run, editing=editing)


def read_run_file(path: Path) -> dict[str, Any]:
    """Flat settings, with `editor`, and with `tasks` and `model` as lists."""
    if path.is_dir():
        raise InputError(f"{path}: is a folder, not a run file")
    text = decode(read_files(path)[path.name])
    try:
        settings = {name.replace("-", "_"): value for name, value in tomllib.loads(text).items()}
        if (version := settings.pop("version", RUN_FILE_VERSION)) != RUN_FILE_VERSION:
            raise InputError(f"has version {version!r}, and this release reads {RUN_FILE_VERSION}")
        _check_names(settings, _NAMES | set(_RunFileChoices.__struct_fields__))
        _convert(settings, _RunFileChoices)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from error
    lists = {name: [settings[name]] for name in _LISTS if isinstance(settings.get(name), str)}
    return settings | lists


_LISTS = ("model", "tasks", "env")


class _RunFileChoices(Struct):
    out: str = ""
    editor: str = ""
    model: str | list[str] = ""
    tasks: str | list[str] = ""
    headers: dict[str, Any] = {}
    extra_body: dict[str, Any] = {}
    gate: str = ""
    gate_model: str = ""
    gate_retries: int = 0
    ask_confidence: bool = False


def _check_names(settings: Mapping[str, Any], known: set[str]) -> None:
    for name in sorted(set(settings) - known):
        close = difflib.get_close_matches(name.lower(), known, n=1)
        hint = f"; did you mean {close[0]}?" if close else ""
        if name.lower().endswith("key"):
            hint = "; the key is read from OPENAI_API_KEY alone"
        raise InputError(f"{name} is not a setting of a run{hint}")


def _part(given: Mapping[str, Any], names: set[str], shape: type[Options]) -> Options:
    return _convert({name: given[name] for name in names.intersection(given)}, shape)


def _convert(values: Mapping[str, Any], shape: type[Options]) -> Options:
    try:
        return msgspec.convert(values, shape)
    except msgspec.ValidationError as error:
        message = re.sub(r"Expected (.*) - at `\$\.(.*)`", r"\2: expected \1", str(error))
        raise InputError(message.replace("`", "")) from None


def _plain(value: object) -> object:
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError as error:
        raise InputError(f"command: {str(error).lower()}") from None
