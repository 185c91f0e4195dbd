import asyncio
import signal
import subprocess
import sys
import time

import pytest

from delegate52.sandbox.engine import OWNER_LABEL, owner, remove
from delegate52.sandbox.interface import SandboxError
from delegate52.sandbox.pool import Sandbox
from tests.support.sandbox import containers, open_sandbox, owner_of

pytestmark = pytest.mark.docker

BUSY_RUN = """
import asyncio
from delegate52.sandbox.pool import Sandbox

async def main():
    async with Sandbox() as sandbox, sandbox.workspace({}) as busy, sandbox.workspace({}):
        asyncio.get_running_loop().call_later(0.3, lambda: print("busy", flush=True))
        await busy.run_command(["sleep", "600"], seconds=600, max_output=9)

asyncio.run(main())
"""


def test_containers_are_reused_between_steps(sandbox):
    with sandbox.workspace({"a": b"1"}) as workspace:
        first = workspace.container()
    with sandbox.workspace({"b": b"2"}) as workspace:
        assert (workspace.container(), workspace.collect()) == (first, {"b": b"2"})


def test_a_script_that_breaks_the_worker_gets_a_fault_and_the_files_as_they_were(workspace):
    workspace.shell("echo earlier > c.txt")
    container, before = workspace.container(), workspace.collect()
    done = workspace.python("""
        import os, resource
        os.remove("a.txt")
        resource.prlimit(1, resource.RLIMIT_NOFILE, (0, 0))
    """)
    assert done.exit_code is None
    assert "brought down the sandbox" in done.fault
    assert workspace.collect() == before
    assert workspace.container() != container
    assert container not in containers()


def test_a_container_killed_between_scripts_is_our_failure(sandbox, engine):
    for operation in (lambda one: one.ping(), lambda one: one.python("pass")):
        with sandbox.workspace() as workspace:
            remove(engine, workspace.container())
            with pytest.raises(SandboxError, match="container was lost"):
                operation(workspace)


def test_a_container_killed_from_outside_during_a_script_is_our_failure(workspace, engine):
    container = workspace.container()

    async def kill_meanwhile():
        asyncio.get_running_loop().call_later(0.3, engine.kill, container)
        await workspace.target.run_command(["sleep", "600"], seconds=600, max_output=9)

    with pytest.raises(SandboxError, match="stopped from outside"):
        workspace.run(kill_meanwhile())


def test_a_container_killed_while_idle_harms_no_step(sandbox, engine):
    with sandbox.workspace() as workspace:
        container = workspace.container()
    remove(engine, container)
    with sandbox.workspace({"a": b"1"}) as workspace:
        assert workspace.collect() == {"a": b"1"}


def test_a_cancelled_script_does_not_answer_the_next_step(sandbox):
    with sandbox.workspace() as workspace, pytest.raises(TimeoutError):
        script = workspace.target.run_command(["sleep", "600"], seconds=600, max_output=9)
        sandbox.run(asyncio.wait_for(script, 0.2))
    with sandbox.workspace() as workspace:
        assert workspace.shell("echo next").output == "next\n"


def test_more_workspaces_than_the_concurrency_stay_apart_and_are_removed():
    async def step(sandbox, number, all_open):
        async with sandbox.workspace({"n": b"%d" % number}) as workspace:
            await all_open.wait()
            script = workspace.run_python("print(open('n').read())", seconds=60, max_output=9)
            done, files = await asyncio.gather(script, workspace.collect())
            return int(done.output), int(files["n"])

    async def steps():
        all_open = asyncio.Barrier(5)
        async with Sandbox(concurrency=2) as sandbox:
            return await asyncio.gather(*(step(sandbox, number, all_open) for number in range(5)))

    before = containers()
    assert asyncio.run(steps()) == [(number, number) for number in range(5)]
    assert containers() == before


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_containers_end_with_their_process(ending):
    command = [sys.executable, "-c", BUSY_RUN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        try:
            assert run.stdout.readline() == b"busy\n"
            assert len(containers(run.pid)) == 2
        finally:
            run.send_signal(ending)
    patience = time.monotonic() + 60
    while ending == signal.SIGKILL and containers(run.pid) and time.monotonic() < patience:
        time.sleep(0.1)
    assert containers(run.pid) == []


def test_a_start_sweeps_away_only_the_containers_of_dead_processes(sandbox, engine):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    owners = [owner_of(dead.pid), owner(), f"another-machine:{dead.pid}"]
    made = [
        engine.create_container(sandbox.image_id, "true", labels={OWNER_LABEL: label})["Id"]
        for label in owners
    ]
    try:
        with open_sandbox():
            left = {found["Id"] for found in engine.containers(all=True)}
        assert [one in left for one in made] == [False, True, True]
    finally:
        for one in made:
            remove(engine, one)
