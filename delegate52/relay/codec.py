"""JSON that survives all that a model can write, half a surrogate pair included."""

import json
from typing import Any, TypeVar

import msgspec

from delegate52.errors import InputError

Value = TypeVar("Value")


def to_json(value: object) -> bytes:
    """One line."""
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()


def from_json(content: bytes, shape: type[Value], where: object) -> Value:
    try:
        return _decode(content, shape)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{where}: damaged: {error}") from error


def is_json(content: bytes) -> bool:
    try:
        json.loads(content)
    except (ValueError, RecursionError):
        return False
    return True


def check_format(content: bytes, newest: int, where: object) -> None:
    """Refuse a file whose `format` is a later release's, before its fields are looked at."""
    found = from_json(content, dict[str, Any], where).get("format")
    if not isinstance(found, int):
        raise InputError(f"{where}: not written by delegate52: it names no format")
    if found > newest:
        raise InputError(
            f"{where}: has format {found}, and this release reads up to {newest}; "
            "upgrade delegate52"
        )


def _decode(content: bytes, shape: type[Value]) -> Value:
    try:
        return msgspec.json.decode(content, type=shape)
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError:  # msgspec refuses half a pair, and a byte-order mark
        return msgspec.convert(json.loads(content), shape)
