"""Where requests go and what signs them, from the settings and the environment."""

import os
from urllib.parse import parse_qsl, quote, urlsplit

from delegate52.agents.models.secrets import public_url
from delegate52.agents.models.settings import ModelSettings
from delegate52.errors import InputError

OPENAI_URL = "https://api.openai.com/v1"
_AZURE_HOSTS = (".azure.com", ".azure.us", ".azure.cn")


class Endpoint:
    """Raises InputError, before any connection, when there is nothing that could be called."""

    def __init__(self, settings: ModelSettings) -> None:
        chosen = settings.url()
        url = (chosen or OPENAI_URL).strip()
        self.label = settings.secrets().scrub(public_url(url))
        host = self._host(url)
        self.url = url.partition("?")[0].rstrip("/")
        self.query = dict(parse_qsl(url.partition("?")[2]))
        self.headers = dict(settings.headers)
        self.key = _variable("OPENAI_API_KEY")
        azure = bool(settings.azure_api_version) or host.endswith(_AZURE_HOSTS)
        if azure or (chosen and chosen == os.environ.get("AZURE_OPENAI_ENDPOINT")):
            self._use_azure(settings)
        self.run_by_openai = azure or host == "api.openai.com"
        if not chosen and settings.azure_api_version:
            raise InputError("Azure needs an endpoint: set AZURE_OPENAI_ENDPOINT or --base-url")
        if not chosen and not self.key:
            raise InputError(
                "no key and no endpoint: set OPENAI_API_KEY, or give a server of your own "
                "with --base-url or OPENAI_BASE_URL"
            )

    def _host(self, url: str) -> str:
        try:
            parts = urlsplit(url)
            valid = parts.scheme in ("http", "https") and parts.port != 0 and url.isprintable()
        except ValueError:
            valid = False
        if not valid or not parts.hostname:
            raise InputError(f"{self.label}: not a URL like http://localhost:8000/v1")
        return parts.hostname

    def _use_azure(self, settings: ModelSettings) -> None:
        token, key = _variable("AZURE_OPENAI_AD_TOKEN"), _variable("AZURE_OPENAI_API_KEY")
        if not token and (key or self.key):
            self.headers.setdefault("api-key", key or self.key)
        self.key = token
        if not urlsplit(self.url).path:
            self.url += "/openai"
        version = settings.azure_api_version or _variable("OPENAI_API_VERSION")
        if version and not self.url.endswith("/v1"):
            self.query.setdefault("api-version", version)
        if self.url.endswith("/openai") and "api-version" not in self.query:
            self.url += "/v1"
        elif self.url.endswith("/openai") and settings.api == "chat":
            self.url += f"/deployments/{quote(settings.model, safe='')}"


def _variable(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"{name} holds a character that cannot be sent in a header")
    return value
