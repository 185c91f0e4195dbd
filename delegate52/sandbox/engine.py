"""The connection to Docker, and the containers that dead runs left on it."""

import os
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from http import HTTPStatus
from pathlib import Path

import docker
from docker.errors import APIError, DockerException
from urllib3.exceptions import HTTPError

from delegate52.sandbox.interface import EngineError

OWNER_LABEL = "delegate52.owner"
_ABANDONED_SECONDS = 3600
_TIMEOUT_SECONDS = 120


def connect(connections: int = 10) -> docker.APIClient:
    """The engine that `DOCKER_HOST` or the current Docker context names."""
    place = os.environ.get("DOCKER_HOST")
    with engine_errors(f"cannot reach Docker{f' at {place}' if place else ''}"):
        return docker.from_env(max_pool_size=connections, timeout=_TIMEOUT_SECONDS).api


@contextmanager
def engine_errors(context: str) -> Iterator[None]:
    try:
        yield
    except (DockerException, HTTPError, OSError) as error:
        raise EngineError(f"{context}: {_cause(error)}") from error


def owner() -> str:
    """This process, as the label on its containers names it."""
    return f"{_process_space()}:{os.getpid()}"


def sweep(client: docker.APIClient) -> None:
    """Remove the containers of processes that have died. In doubt, a container stays."""
    with engine_errors("cannot list Docker's containers"):
        containers = client.containers(all=True, filters={"label": OWNER_LABEL})
    for container in containers:
        # A run on another machine shows its life only by keeping its containers running.
        stale = container["Created"] < time.time() - _ABANDONED_SECONDS
        abandoned = stale and container["State"] in {"created", "exited", "dead"}
        if abandoned or _has_died(container["Labels"][OWNER_LABEL]):
            remove(client, container["Id"])


def remove(client: docker.APIClient, container_id: str) -> None:
    with engine_errors("cannot remove a container"):
        try:
            client.remove_container(container_id, force=True, v=True)
        except APIError as error:
            if error.status_code == HTTPStatus.CONFLICT:  # It is removing itself.
                with suppress(docker.errors.NotFound):
                    client.wait(container_id, timeout=_TIMEOUT_SECONDS, condition="removed")
            elif error.status_code != HTTPStatus.NOT_FOUND:
                raise


def was_killed(client: docker.APIClient, container_id: str) -> bool:
    with engine_errors("cannot ask Docker why a container ended"):
        # By the engine's clock, and a moment ahead: the record may follow the death.
        until = int(datetime.fromisoformat(client.info()["SystemTime"]).timestamp() + 1.2)
        filters = {"container": container_id, "event": "kill"}
        events = client.events(since=1, until=until, filters=filters, decode=True)
        return bool(list(events))


def _process_space() -> str:
    """Names the set of processes among which a process id has a meaning."""
    try:
        boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
        return f"{boot}/{Path('/proc/self/ns/pid').stat().st_ino}"
    except OSError:
        return socket.gethostname()


def _has_died(label: str) -> bool:
    space, _, pid = label.rpartition(":")
    # On Windows, signal 0 is no harmless question.
    if os.name != "posix" or space != _process_space() or not pid.isdecimal():
        return False
    try:
        os.kill(int(pid), 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _cause(error: BaseException) -> str:
    """The docker package wraps the cause in three layers of other libraries' errors."""
    while not isinstance(error, APIError) and (inner := error.__cause__ or error.__context__):
        error = inner
    if isinstance(error, APIError):
        return " ".join(str(error.explanation or error).split())
    if isinstance(error, PermissionError):
        return "permission denied (is this user in the docker group?)"
    if isinstance(error, FileNotFoundError | ConnectionRefusedError):
        return "no engine answers (is Docker installed and running?)"
    return " ".join(str(error).split()) or type(error).__name__
