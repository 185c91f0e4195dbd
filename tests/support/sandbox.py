"""A real sandbox, driven from tests that are not async."""

import asyncio
import inspect
import textwrap
from contextlib import contextmanager

from delegate52.sandbox.engine import OWNER_LABEL, connect, owner
from delegate52.sandbox.pool import Sandbox


class Blocking:
    """Runs the coroutines of a sandbox or a workspace to their end."""

    def __init__(self, target, runner):
        self.target, self.run = target, runner

    def __getattr__(self, name):
        found = getattr(self.target, name)
        if not inspect.iscoroutinefunction(found):
            return found
        return lambda *arguments, **options: self.run(found(*arguments, **options))

    def workspace(self, files=None):
        return entered(self.target.workspace(files or {}), self.run)

    def python(self, code, seconds=60, max_output=10_000):
        return self.run_python(textwrap.dedent(code), seconds=seconds, max_output=max_output)

    def shell(self, line, **options):
        return self.run_command(["sh", "-c", line], seconds=60, max_output=10_000, **options)

    def container(self):
        """The id of this workspace's container, found as any user of the engine could."""
        started = self.shell("grep /etc/hostname /proc/self/mountinfo").output
        return next(found for found in containers() if found in started)


@contextmanager
def entered(manager, run):
    target = run(manager.__aenter__())
    try:
        yield Blocking(target, run)
    finally:
        run(manager.__aexit__(None, None, None))


@contextmanager
def open_sandbox(*arguments, **options):
    loop = asyncio.new_event_loop()
    try:
        with entered(Sandbox(*arguments, **options), loop.run_until_complete) as sandbox:
            yield sandbox
    finally:
        loop.close()


def owner_of(pid):
    return f"{owner().rpartition(':')[0]}:{pid}"


def containers(pid=None):
    """The ids of the containers of a process: this one, unless another is named."""
    label = f"{OWNER_LABEL}={owner_of(pid) if pid else owner()}"
    with connect() as client:
        return [found["Id"] for found in client.containers(all=True, filters={"label": label})]
