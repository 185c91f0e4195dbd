"""Keeps keys and other credentials out of everything that is stored or shown."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from delegate52.documents.files import Files

REDACTED = "[redacted]"
# Local servers take dummy keys such as "x" or "EMPTY". Replacing those would damage documents.
_SHORTEST_SECRET = 8
_SECRET_NAME = re.compile(
    r"(?<!cache_)key$|(?<!eos_)(?<!stop_)token$|secret|passw|credential|auth(?!or)|authoriz|cookie",
    re.IGNORECASE,
)
_USER_INFO = re.compile(r"^(\w+://)?([^/]*)@")


class Secrets:
    def __init__(self, values: Iterable[str]) -> None:
        forms = {form.strip() for value in values for form in (value, value.rpartition(" ")[2])}
        long_enough = (form for form in forms if len(form) >= _SHORTEST_SECRET)
        self.values = sorted(long_enough, key=len, reverse=True)

    def scrub(self, text: str, *, given: Iterable[str] = ()) -> str:
        """`text` without secrets. One that stands in a `given` text is part of the document."""
        sources = list(given)
        for secret in self.values:
            if secret in text and not any(secret in source for source in sources):
                text = text.replace(secret, REDACTED)
        return text

    def scrub_files(self, files: Files, *, given: Files) -> Files:
        for secret in map(str.encode, self.values):
            if not any(secret in content for content in given.values()):
                files = {name: files[name].replace(secret, REDACTED.encode()) for name in files}
        return files

    def redact(self, value: Any, name: str = "") -> Any:
        """A JSON value without secrets, whether known by their value or by their field's name."""
        if isinstance(value, Mapping):
            return {key: self.redact(item, key) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.redact(item, name) for item in value]
        if not isinstance(value, str):
            return value
        if _SECRET_NAME.search(name):
            return REDACTED
        return self.scrub(public_url(value) if re.fullmatch(r"\w+://\S+", value) else value)


def secrets_in(value: Any, name: str = "") -> Iterator[str]:
    """The strings in a JSON value whose field is named like a credential."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from secrets_in(item, key)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from secrets_in(item, name)
    elif isinstance(value, str) and _SECRET_NAME.search(name):
        yield value


def scrub_arguments(argv: Sequence[str], secrets: Secrets) -> list[str]:
    """A command line without the values of options like `--api-key X` and `--token=X`."""
    scrubbed = []
    for before, word in pairwise(["", *argv]):
        name, equals, value = word.partition("=")
        if equals and re.fullmatch(r"[\w-]+", name):
            scrubbed.append(f"{name}={secrets.redact(value, name)}")
        else:
            scrubbed.append(
                secrets.redact(word, before if re.fullmatch(r"-[\w-]+", before) else "")
            )
    return scrubbed


def public_url(url: str) -> str:
    """A URL without its user, password and query."""
    return re.split("[?#]", _USER_INFO.sub(r"\1", url))[0]


def url_secrets(url: str) -> list[str]:
    user_info = _USER_INFO.match(url)
    found = user_info[2].split(":") if user_info else []
    found += re.findall(r"[?&](?!api-version=)[^=&]*=([^&#]*)", url)
    return [*found, *map(unquote, found)]
