import ast
import io
import socket
import tarfile
from contextlib import contextmanager

import pytest

from delegate52.resources import benchmark_folder
from delegate52.sandbox.image import build_image, find_image, image_tag
from delegate52.sandbox.interface import EngineError
from tests.support.cli import cli
from tests.support.sandbox import containers, open_sandbox


@pytest.fixture
def silent_registry():
    """An image on a port that this test holds, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}/python:3.11"


@contextmanager
def temporary(engine, image_id):
    try:
        yield image_id
    finally:
        engine.remove_image(image_id)


@pytest.mark.parametrize("command", ["build", "check"])
def test_without_an_engine_there_is_one_clear_line(command, tmp_path):
    place = f"unix://{tmp_path}/absent.sock"
    done = cli("sandbox", command, status=1, env={"DOCKER_HOST": place})
    assert done.stderr.startswith(f"delegate52: cannot reach Docker at {place}: ")
    assert done.stderr.count("\n") == 1


def test_the_worker_keeps_to_the_syntax_of_old_pythons():
    sources = list(benchmark_folder("sandbox").glob("worker/*.py"))
    assert sources
    for source in sources:
        ast.parse(source.read_text(), feature_version=(3, 7))


@pytest.mark.docker
def test_an_image_that_exists_is_not_built_again(engine):
    done = cli("sandbox", "build")
    assert done.stdout == f"{image_tag()} is ready ({find_image(engine, image_tag())}).\n"
    assert done.stderr == ""


@pytest.mark.docker
def test_the_image_has_the_pinned_versions(workspace):
    lines = (benchmark_folder("sandbox") / "requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    script = f"from importlib.metadata import version; print(*map(version, {list(pins)}))"
    assert workspace.python(script).output.split() == list(pins.values())


@pytest.mark.docker
def test_a_failed_pull_is_our_failure(silent_registry):
    with pytest.raises(EngineError, match="cannot pull the image"), open_sandbox(silent_registry):
        pass


@pytest.mark.docker
def test_a_base_that_can_be_neither_pulled_nor_made_names_both_causes(
    engine, silent_registry, monkeypatch, tmp_path
):
    (tmp_path / "Dockerfile").write_text(f"ARG BASE={silent_registry}\nFROM $BASE\n")
    (tmp_path / "requirements.txt").write_text("")
    (tmp_path / "debootstrap").write_text("#!/bin/sh\necho 'E: no mirror'; exit 1\n")
    (tmp_path / "debootstrap").chmod(0o755)
    monkeypatch.setattr("delegate52.sandbox.image.benchmark_folder", lambda _: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    with pytest.raises(EngineError, match=r"cannot pull .*; and debootstrap failed: E: no mirror"):
        build_image(engine, print, base=silent_registry)


@pytest.mark.docker
def test_an_image_without_python_is_named_and_leaves_no_container(engine):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        tar.addfile(tarfile.TarInfo("empty"))
    before = containers()
    answer = engine.import_image_from_data(archive.getvalue())
    with temporary(engine, ast.literal_eval(answer)["status"]) as image:
        with pytest.raises(EngineError, match="the image has no python3"), open_sandbox(image):
            pass
        assert containers() == before


@pytest.mark.docker
def test_a_users_image_keeps_its_variables_but_not_its_entrypoint_or_volumes(engine):
    changes = ["ENV OWN=yes", 'ENTRYPOINT ["false"]', "VOLUME /data", "USER root"]
    container = engine.create_container(image_tag(), "true")["Id"]
    made = engine.commit(container, changes=changes)["Id"]
    engine.remove_container(container)
    with temporary(engine, made), open_sandbox(made) as sandbox:
        assert sandbox.image_id == made
        for _ in range(2):
            with sandbox.workspace() as workspace:
                done = workspace.shell("echo $OWN; id -u; ls /data; touch /data/left")
                assert (done.output, done.exit_code) == ("yes\n52052\n", 0)
