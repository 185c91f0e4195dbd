import pytest

from delegate52.agents.models.settings import KEY_VARIABLES

_ENDPOINT_VARIABLES = ("OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT", "OPENAI_API_VERSION")


@pytest.fixture(autouse=True)
def no_real_endpoint(monkeypatch):
    for name in (*KEY_VARIABLES, *_ENDPOINT_VARIABLES):
        monkeypatch.delenv(name, raising=False)
