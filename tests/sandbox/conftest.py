import pytest

from delegate52.sandbox.engine import connect
from delegate52.sandbox.pool import Limits
from tests.support.sandbox import open_sandbox


@pytest.fixture(scope="module")
def sandbox():
    limits = Limits(memory_mib=256, processes=32, disk_mib=16, output_mib=1)
    with open_sandbox(limits=limits) as opened:
        yield opened


@pytest.fixture
def workspace(sandbox):
    with sandbox.workspace({"a.txt": b"one\n", "data/b.txt": b"two\n"}) as opened:
        yield opened


@pytest.fixture
def engine():
    with connect() as client:
        yield client
