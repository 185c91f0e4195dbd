"""Finds or builds the image that containers start from."""

import getpass
import os
import re
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import docker
from docker.errors import BuildError, ImageNotFound
from filelock import FileLock

from delegate52.documents.files import Files, digest, write_files
from delegate52.resources import benchmark_folder
from delegate52.sandbox.base_image import download_wheels, make_root_archive
from delegate52.sandbox.engine import engine_errors
from delegate52.sandbox.interface import EngineError

BASE_VARIABLE = "DELEGATE52_SANDBOX_BASE"
LOCAL_BASE = "local"
_LOCAL_BASE_REPOSITORY = "delegate52-base"

Say = Callable[[str], None]


def image_tag() -> str:
    """Changes whenever the image's recipe does."""
    return f"delegate52-sandbox:{digest(_recipe())[:12]}"


def describe_image(client: docker.APIClient, name: str) -> dict[str, Any]:
    return dict(client.inspect_image(name))  # type: ignore[no-untyped-call]


def find_image(client: docker.APIClient, name: str) -> str | None:
    with engine_errors(f"cannot look up the image {name}"):
        try:
            return str(describe_image(client, name)["Id"])
        except ImageNotFound:
            return None


def pull_image(client: docker.APIClient, name: str) -> str:
    """The id of an image of the user's, which is pulled only if it is absent."""
    if found := find_image(client, name):
        return found
    with engine_errors(f"cannot pull the image {name}"):
        for event in client.pull(name, stream=True, decode=True):
            if "error" in event:
                raise EngineError(f"cannot pull the image {name}: {event['error']}")
        return str(describe_image(client, name)["Id"])


def build_image(
    client: docker.APIClient, say: Say, *, base: str | None = None, force: bool = False
) -> str:
    """The id of our image, which is built only if it is absent."""
    tag = image_tag()
    if not force and (found := find_image(client, tag)):
        return found
    with FileLock(Path(tempfile.gettempdir(), f"delegate52-build-{_user()}.lock")):
        # Another process may have built it while this one waited.
        if not force and (found := find_image(client, tag)):
            return found
        say(f"Building the sandbox image {tag}.")
        with (
            tempfile.TemporaryDirectory(prefix="delegate52-") as scratch,
            engine_errors("cannot build the sandbox image"),
        ):
            _build(client, say, base or os.environ.get(BASE_VARIABLE), Path(scratch))
            return str(describe_image(client, tag)["Id"])


def _build(client: docker.APIClient, say: Say, base: str | None, scratch: Path) -> None:
    context, wheels = scratch / "context", scratch / "wheels"
    write_files(_recipe(), context)
    machine = client.info()["Architecture"]
    with ThreadPoolExecutor(1) as thread:
        download = thread.submit(download_wheels, context / "requirements.txt", machine, wheels)
        base = _obtain_base(client, say, base or _default_base(), machine, scratch)
        try:
            download.result()
            wheels.rename(context / "wheels")
        except EngineError as error:
            say(f"The build will download its packages itself ({error}).")
    say("Installing the Python packages.")
    events = client.build(
        str(context),
        tag=image_tag(),
        buildargs={"BASE": base},
        network_mode="none" if (context / "wheels").exists() else None,
        nocache=True,
        rm=True,
        forcerm=True,
        decode=True,
        use_config_proxy=False,
    )
    last_line = ""
    for event in events:
        if "error" in event:
            raise BuildError(last_line or event["error"], iter(()))
        line = re.sub(r"\x1b\[\d+m", "", event.get("stream", "")).strip()
        if line and not line.startswith(("Step ", "--->", "Removing ")):
            last_line = line.splitlines()[-1]


def _obtain_base(client: docker.APIClient, say: Say, base: str, machine: str, scratch: Path) -> str:
    if base == LOCAL_BASE:
        return _local_base(client, say, machine, scratch)
    try:
        return pull_image(client, base)
    except EngineError as unpulled:
        say(f"The base image cannot be had ({unpulled}).")
        try:
            return _local_base(client, say, machine, scratch)
        except EngineError as unmade:
            raise EngineError(f"{unpulled}; and {unmade}") from unmade


def _local_base(client: docker.APIClient, say: Say, machine: str, scratch: Path) -> str:
    version = image_tag().partition(":")[2]
    name = f"{_LOCAL_BASE_REPOSITORY}:{version}"
    if not find_image(client, name):
        say("Making a base image locally, from Debian's packages.")
        archive = make_root_archive(machine, scratch)
        client.import_image_from_file(str(archive), _LOCAL_BASE_REPOSITORY, version)
    return name


def _recipe() -> Files:
    folder = benchmark_folder("sandbox")
    return {name: (folder / name).read_bytes() for name in ("Dockerfile", "requirements.txt")}


def _default_base() -> str:
    return _recipe()["Dockerfile"].decode().partition("ARG BASE=")[2].split()[0]


def _user() -> str:
    return str(os.getuid()) if os.name == "posix" else getpass.getuser()
