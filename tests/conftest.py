"""What every test can count on: no real endpoint, and the tools that its marks name."""

import os
import shutil
import signal
from functools import cache

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def pytest_configure():
    # A shell starts a background job with Ctrl-C ignored, and its children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """`scripts/test` builds the image while the tests that do not need it run."""
    items.sort(key=lambda item: bool(item.get_closest_marker("docker")))


@pytest.fixture(autouse=True)
def no_real_endpoint(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_OPENAI_")):
            monkeypatch.delenv(name)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.get_closest_marker("docker"):
        require(missing_engine())
        if failure := build_failure():
            pytest.fail(failure, pytrace=False)
    if item.get_closest_marker("browser") and not any(map(shutil.which, BROWSERS)):
        require(f"needs a browser on PATH: {', '.join(BROWSERS)}")


def require(missing):
    """In CI, no test is left out."""
    if missing and os.environ.get("CI"):
        pytest.fail(missing, pytrace=False)
    if missing:
        pytest.skip(missing)


@cache
def missing_engine():
    from delegate52.sandbox.engine import connect
    from delegate52.sandbox.interface import EngineError

    try:
        connect().close()
    except EngineError as error:
        return f"needs a Docker engine: {error}"
    return None


@cache
def build_failure():
    """Parallel test processes wait for one build; one that fails is not tried again."""
    from delegate52.sandbox.engine import connect
    from delegate52.sandbox.image import build_image
    from delegate52.sandbox.interface import EngineError

    try:
        with connect() as client:
            build_image(client, print)
    except EngineError as error:
        return str(error)
    return None
