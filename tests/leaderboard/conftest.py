import pytest

from tests.support.bundles import checked, model_run, packed


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    """The `llm` editor under the official settings, with a model that loses a row each trip."""
    return model_run(tmp_path_factory.mktemp("llm") / "run", input_price=1, output_price=2)


@pytest.fixture(scope="session")
def bundle(run):
    return packed(run, model="Loopback", vendor="Tests")


@pytest.fixture(scope="session")
def entry(bundle):
    result = checked(bundle)
    assert not result.problems
    return result.entry
