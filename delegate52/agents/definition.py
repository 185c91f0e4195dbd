"""An editor's definition: the TOML file with its prompts, tools and budgets."""

import hashlib
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import jinja2
import jinja2.meta
import jinja2.sandbox
import msgspec
from msgspec import Meta, Struct

from delegate52.agents.editor import Step
from delegate52.documents.files import read_files
from delegate52.documents.text import decode
from delegate52.errors import InputError
from delegate52.resources import benchmark_folder

STEP_VARIABLES = ("instruction", "expected", "wildcards")
_LONGEST_CHAIN = 10
_TEMPLATES = jinja2.sandbox.SandboxedEnvironment(undefined=jinja2.StrictUndefined, trim_blocks=True)


class Definition(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    source: str
    """The file's path."""
    kind: str
    prompts: dict[str, str] = {}
    budget: dict[str, Annotated[int, Meta(gt=0)]] = {}
    tools: tuple[str, ...] = ()
    descriptions: dict[str, str] = {}
    """Of the tools."""

    @property
    def name(self) -> str:
        return Path(self.source).stem

    @property
    def digest(self) -> str:
        content = msgspec.structs.replace(self, source="")
        return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()

    def require(self, prompts: Mapping[str, Collection[str]], budget: Collection[str] = ()) -> None:
        """Fail before any call unless these are its prompts, their variables and its budgets."""
        self._require_names("prompts", self.prompts, prompts)
        self._require_names("budget", self.budget, budget)
        for name, variables in prompts.items():
            self._require_variables(name, variables)

    def prompt(self, name: str, step: Step, **variables: object) -> str:
        return self.render(
            self.prompts[name],
            instruction=step.instruction,
            expected=step.expected,
            wildcards=any("*" in pattern or "?" in pattern for pattern in step.expected),
            **variables,
        )

    def render(self, template: str, **variables: object) -> str:
        try:
            return _compiled(template).render(budget=self.budget, **variables)
        except jinja2.TemplateError as error:
            raise InputError(f"{self.source}: {error}") from error

    def _require_names(self, table: str, found: Collection[str], wanted: Collection[str]) -> None:
        for name in sorted(set(found) ^ set(wanted)):
            problem = "is missing" if name in wanted else f"means nothing to kind {self.kind!r}"
            raise InputError(f"{self.source}: {table}.{name} {problem}")

    def _require_variables(self, name: str, variables: Collection[str]) -> None:
        known = {*STEP_VARIABLES, "budget", *variables}
        try:
            used = jinja2.meta.find_undeclared_variables(_TEMPLATES.parse(self.prompts[name]))
        except jinja2.TemplateError as error:
            raise InputError(f"{self.source}: prompts.{name}: {error}") from error
        if unknown := sorted(used - known):
            raise InputError(
                f"{self.source}: prompts.{name} uses {unknown[0]!r}, which is undefined; "
                f"it has {', '.join(sorted(known))}"
            )


def built_in_definitions() -> dict[str, Path]:
    return {path.stem: path for path in sorted(benchmark_folder("agents").glob("*.toml"))}


def load_definition(path: Path) -> Definition:
    try:
        return msgspec.convert(_resolved(path, _LONGEST_CHAIN) | {"source": str(path)}, Definition)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {error}") from error


def _resolved(path: Path, depth: int) -> dict[str, Any]:
    """The file's tables laid over those of the editor that it `extends`."""
    try:
        own = tomllib.loads(decode(read_files(path).get(path.name, b"")))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not valid TOML: {error}") from error
    if "extends" not in own:
        return own
    if not depth:
        raise InputError(f"{path}: `extends` goes round in a circle")
    parent = str(own.pop("extends"))
    parent_path = built_in_definitions().get(parent, path.parent / parent)
    if not parent_path.is_file():
        known = ", ".join(built_in_definitions())
        raise InputError(f"{path}: extends {parent!r}, which is neither a file nor one of {known}")
    merged = _resolved(parent_path, depth - 1)
    for name, value in own.items():
        both_tables = isinstance(value, dict) and isinstance(merged.get(name), dict)
        merged[name] = merged[name] | value if both_tables else value
    return merged


@cache
def _compiled(template: str) -> jinja2.Template:
    return _TEMPLATES.from_string(template)
