"""The checks behind `doctor`. Only what would stop the run that the user describes has failed."""

import asyncio
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.models.client import ModelClient
from delegate52.agents.models.endpoint import Endpoint
from delegate52.agents.models.settings import KEY_VARIABLES, ModelSettings
from delegate52.errors import Delegate52Error
from delegate52.relay.options import run_options

_SECONDS_FOR_A_LIST = 10
_SECONDS_FOR_A_REPLY = 120
_ROOM_FOR_A_RUN = 10**9
_ROOM_FOR_ANYTHING = 10**8
_CONTAINER_EDITORS = ("agent", "python", "command")


class Check(Struct, frozen=True):
    name: str
    result: Literal["ok", "warning", "failed", "skipped"]
    detail: str


def examine(settings: Mapping[str, Any]) -> list[Check]:
    """`settings` are those of a run file."""
    name = next(iter(settings.get("model", ())), None)
    of_model = {key: settings.get(key) for key in ModelSettings.__struct_fields__}
    options = run_options(of_model | {"model": name or "any", "out": settings.get("out") or "."})
    model = options.editing.model
    assert model
    checks = [
        _key(model, needed=bool(name)),
        _endpoint(model, ask=bool(name)),
        *_containers(settings.get("image"), needed=settings.get("editor") in _CONTAINER_EDITORS),
        _disk(Path(options.out)),
    ]
    return [replace(check, detail=model.secrets().scrub(check.detail)) for check in checks]


def _key(model: ModelSettings, *, needed: bool) -> Check:
    if names := [name for name in KEY_VARIABLES if os.environ.get(name, "").strip()]:
        return Check("key", "ok", f"set in {', '.join(names)}")
    if model.url():
        return Check("key", "ok", "none is set; a server of your own may need none")
    return Check("key", "failed" if needed else "warning", "to call a model, set OPENAI_API_KEY")


def _endpoint(model: ModelSettings, *, ask: bool) -> Check:
    if not (ask or model.url()):
        return Check("endpoint", "skipped", "nothing was contacted; give --model or --base-url")
    try:
        found = asyncio.run(_ask_model(model)) if ask else _list_models(Endpoint(model))
    except Delegate52Error as error:
        return Check("endpoint", "failed", str(error))
    return found


async def _ask_model(model: ModelSettings) -> Check:
    impatient = replace(model, patience=0.0, deadline=min(model.deadline, _SECONDS_FOR_A_REPLY))
    async with ModelClient(impatient) as client:
        reply = await client.complete("Reply with the word: ready")
    price = "" if reply.usage.cost is not None else "; its cost is unknown"
    return Check("endpoint", "ok", f"{model.model} at {Endpoint(model).label} answers{price}")


def _list_models(endpoint: Endpoint) -> Check:
    """A request that costs nothing. Redirects are not followed."""
    import httpx2

    signed = {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
    try:
        status = httpx2.get(
            f"{endpoint.url}/models",
            params=endpoint.query,
            headers=signed | endpoint.headers,
            timeout=_SECONDS_FOR_A_LIST,
        ).status_code
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError) as error:
        return Check("endpoint", "failed", f"{endpoint.label}: cannot connect: {error}")
    if status in (401, 403):
        return Check("endpoint", "failed", f"{endpoint.label} refuses the key (HTTP {status})")
    if status == 200:
        return Check("endpoint", "ok", f"{endpoint.label} answers; --model tries a model")
    unsure = f"{endpoint.label} lists no models (HTTP {status}); --model tries one"
    return Check("endpoint", "warning", unsure)


def _containers(image: str | None, *, needed: bool) -> Iterator[Check]:
    from delegate52.sandbox.engine import connect, engine_errors
    from delegate52.sandbox.image import find_image, image_tag

    name = image or image_tag()
    try:
        with connect() as client, engine_errors("cannot ask Docker"):
            version, found = client.version()["Version"], find_image(client, name)
    except Delegate52Error as error:
        users = "the agent, python and command editors and tasks' tests need it"
        yield Check("Docker", "failed" if needed else "warning", f"{error}; {users}")
        yield Check("image", "skipped", "needs Docker")
        return
    yield Check("Docker", "ok", f"engine {version}")
    remedy = "a run will pull it" if image else "`delegate52 sandbox build` makes it"
    yield Check("image", "ok", name) if found else Check("image", "warning", f"no {name}; {remedy}")


def _disk(out: Path) -> Check:
    place = out.absolute()
    folder = next(path for path in (place, *place.parents) if os.path.exists(path))  # noqa: PTH110
    try:
        with tempfile.TemporaryFile(dir=folder):
            free = shutil.disk_usage(folder).free
    except OSError as error:
        return Check("disk", "failed", f"{folder}: cannot be written: {error.strerror}")
    detail = f"{free / 1e9:,.1f} GB free in {folder}"
    if free >= _ROOM_FOR_A_RUN:
        return Check("disk", "ok", detail)
    result: Literal["warning", "failed"] = "warning" if free >= _ROOM_FOR_ANYTHING else "failed"
    return Check("disk", result, f"{detail}; allow 1 GB for a full run")
