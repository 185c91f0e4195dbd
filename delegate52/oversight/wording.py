"""The studies' prompts and wording, which are the files in `agents/oversight/`."""

import hashlib
from functools import cache
from typing import Any

import jinja2
import jinja2.sandbox

from delegate52.relay.codec import to_json
from delegate52.resources import benchmark_folder
from delegate52.tasks.storage import read_toml

_TEMPLATES = jinja2.sandbox.SandboxedEnvironment(undefined=jinja2.StrictUndefined, trim_blocks=True)


@cache
def wording(name: str) -> dict[str, Any]:
    path = benchmark_folder("agents") / "oversight" / f"{name}.toml"
    return read_toml(path.read_bytes(), str(path))


def wording_digest(*names: str) -> str:
    return hashlib.sha256(to_json([wording(name) for name in names])).hexdigest()


def fill(template: str, **variables: object) -> str:
    return _compiled(template).render(**variables).strip()


@cache
def _compiled(template: str) -> jinja2.Template:
    return _TEMPLATES.from_string(template)
