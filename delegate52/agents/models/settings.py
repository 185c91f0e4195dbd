"""Which model to call and how. Light to import, and safe to store through `recorded`."""

import os
from typing import Any, Literal

from msgspec import Struct, structs

from delegate52.agents.models.secrets import Secrets, public_url, secrets_in, url_secrets
from delegate52.errors import InputError

KEY_VARIABLES = ("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN")
_SCORE_RELEVANT = ("model", "api", "reasoning_effort", "temperature", "max_tokens", "extra_body")
_OUR_FIELDS = {"input", "messages", "model", "stream", "tools"}


class ModelSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A setting left at None is not sent, so the endpoint's own default holds."""

    model: str
    """On Azure, the deployment's name."""
    base_url: str | None = None
    """Without it, OPENAI_BASE_URL or AZURE_OPENAI_ENDPOINT, and then OpenAI itself."""
    api: Literal["chat", "responses"] = "chat"
    azure_api_version: str | None = None
    """Selects Azure's deployment URLs and its way of sending the key."""
    stream: bool = False
    reasoning_effort: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    """The limit on one reply, reasoning included."""
    extra_body: dict[str, Any] = {}
    headers: dict[str, str] = {}
    deadline: float = 1800.0
    """Seconds for one request, from connecting to the reply's last byte."""
    patience: float = 30.0
    """Seconds of unbroken failure before a request is given up. Pauses scale with it."""
    input_price: float | None = None
    """US dollars per million tokens, in place of the published price."""
    cached_price: float | None = None
    """Without it, cached tokens cost what other input does."""
    output_price: float | None = None

    def __post_init__(self) -> None:
        if not self.model.strip():
            raise InputError("the model's name is empty")
        self._check_numbers()
        if taken := sorted(_OUR_FIELDS.intersection(self.extra_body)):
            raise InputError(f"extra_body cannot set {taken[0]!r}: the editor does")
        for name, value in self.headers.items():
            if not (name and (name + value).isascii() and (name + value).isprintable()):
                raise InputError(f"header {name!r}: name and value must be one line of ASCII")

    def __repr__(self) -> str:
        return f"ModelSettings({self.recorded()})"

    def recorded(self) -> dict[str, Any]:
        """Every setting as JSON values, without keys, header values or credentials."""
        url = self.url()
        public = {"base_url": url and public_url(url), "headers": sorted(self.headers)}
        return dict(self.secrets().redact(structs.asdict(self) | public))

    def score_relevant(self) -> dict[str, Any]:
        """The part of `recorded` that can change a score."""
        recorded = self.recorded()
        return {name: recorded[name] for name in _SCORE_RELEVANT}

    def url(self) -> str | None:
        """The endpoint that the user chose, here or in the environment."""
        names = ["OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT"]
        if self.azure_api_version:
            names.reverse()
        return self.base_url or next(filter(None, map(os.environ.get, names)), None)

    def secrets(self) -> Secrets:
        keys = [os.environ.get(name, "") for name in KEY_VARIABLES]
        named = secrets_in([self.extra_body, self.headers])
        return Secrets([*keys, *named, *url_secrets(self.url() or "")])

    def _check_numbers(self) -> None:
        for name in ("deadline", "max_tokens"):
            if (value := getattr(self, name)) is not None and not 0 < value < float("inf"):
                raise InputError(f"{name} must be more than 0, not {value}")
        for name in ("patience", "temperature", "input_price", "cached_price", "output_price"):
            if (value := getattr(self, name)) is not None and not 0 <= value < float("inf"):
                raise InputError(f"{name} must be 0 or more, not {value}")
        prices = (self.input_price, self.output_price)
        if None in prices and {*prices, self.cached_price} != {None}:
            raise InputError("prices of your own need both input_price and output_price")
