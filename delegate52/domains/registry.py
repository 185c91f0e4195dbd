"""Finds domains by name, importing only those that are asked for.

A built-in domain is a spec in `metrics/` and the `DOMAIN` of the module of the same name.
Other packages add theirs through the entry point group `delegate52.domains`.
"""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from delegate52.domains.base import Domain
from delegate52.errors import InputError
from delegate52.resources import benchmark_folder

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def built_in_specs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(benchmark_folder("metrics").glob("*.toml"))}


def domain_names() -> list[str]:
    return sorted({*built_in_specs(), *_plugins()})


def spec_path(name: str) -> Path:
    return built_in_specs().get(name) or get_domain(name).spec


@cache
def get_domain(name: str) -> Domain:
    if name in built_in_specs():
        domain = import_module(f"delegate52.domains.{name}").DOMAIN
    elif name in _plugins():
        domain = _plugins()[name].load()
    else:
        close = get_close_matches(name.lower(), domain_names(), n=1)
        hint = f"did you mean {close[0]}?" if close else "`delegate52 domains` lists them"
        raise InputError(f"there is no domain {name!r}; {hint}")
    if not isinstance(domain, Domain):
        raise InputError(f"the domain {name!r} lacks one of name, spec, parse and render")
    return domain


@cache
def _plugins() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="delegate52.domains")}
