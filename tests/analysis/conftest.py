import pytest

import delegate52
from tests.support.browser import chromium

TASKS = ["accounting/bakery", "spreadsheet/orders", "xlsx/mileage"]


@pytest.fixture(scope="session")
def noisy_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("noisy") / "run"
    delegate52.run("noisy", TASKS, out=out, round_trips=3, rate=0.7)
    return out


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started
