"""Sorts a failed request by its cause, which decides whose failure it is."""

import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Literal, TypeAlias

Cause: TypeAlias = Literal[
    "passing", "unreachable", "throttled", "overflow", "filtered", "rejected", "fatal"
]

KEY_REFUSED = "the key was refused"
_FATAL_CODES = {
    "insufficient_quota": "the quota is spent",
    "billing_hard_limit_reached": "the quota is spent",
    "invalid_api_key": KEY_REFUSED,
    "model_not_found": "the model is unknown",
    "DeploymentNotFound": "the model is unknown",
    "unsupported_parameter": "a setting was refused",
    "unsupported_value": "a setting was refused",
}
_FATAL_STATUSES = {
    401: KEY_REFUSED,
    402: "the quota is spent",
    403: "access was refused",
    404: "the model or the URL is unknown",
    405: "the URL is not an API's",
}
_FILTER_CODES = {
    "content_filter",
    "content_policy_violation",
    "data_inspection_failed",
    "invalid_prompt",
    "ResponsibleAIPolicyViolation",
}
_OVERFLOW_CODES = {"context_length_exceeded", "exceed_context_size_error"}
# Most compatible servers have no code for these, only words. Words never decide about a 429.
_OVERFLOW_WORDS = re.compile(
    r"maximum (context|model|prompt) length|context (length|window|size) (is |has been )?exceeded"
    r"|(exceed|longer than)[^.]{0,60}context (length|window|size|limit)|context length is only"
    r"|(prompt|input) is too long|input token count.{0,40}exceeds",
    re.IGNORECASE,
)
_FILTER_WORDS = re.compile(r"content (management |filtering )?policy|was flagged", re.IGNORECASE)
_FATAL_WORDS = re.compile(
    r"api key not valid|valid api key|(invalid|unknown) model|not a valid model"
    r"|model .{0,80}(does not exist|not found)|credit balance is too low",
    re.IGNORECASE,
)


class RequestError(Exception):
    """One attempt failed. The message may hold a key, so it is scrubbed before it is shown."""

    def __init__(self, cause: Cause, message: str, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.cause: Cause = cause
        self.retry_after = retry_after


def failure(
    status: int | None, body: Any, headers: Mapping[str, str] | None = None
) -> RequestError:
    """The failure that an error body stands for. Inside a 200 or a stream it has no status."""
    error = _error_of(body)
    codes = {str(error.get(name)) for name in ("type", "code")}
    if status is None:
        status = next((int(code) for code in codes if re.fullmatch(r"[45]\d\d", code)), None)
    text = str(error.get("message") or error.get("detail") or error)
    cause = _cause(status, codes, text)
    message = f"HTTP {status}: {text}" if status else text
    if cause == "fatal":
        reasons = [*map(_FATAL_CODES.get, codes), _FATAL_STATUSES.get(status or 0)]
        message = f"{next(filter(None, reasons), 'the request was refused')}: {message}"
    return RequestError(cause, message, _retry_after(headers or {}))


def _error_of(body: Any) -> Mapping[str, Any]:
    if isinstance(body, list) and body:  # Google wraps its errors in a list
        body = body[0]
    if isinstance(body, dict) and body.get("error"):
        body = body["error"]
    return body if isinstance(body, dict) else {"message": body or "no explanation"}


def _cause(status: int | None, codes: set[str], text: str) -> Cause:
    if codes & _FATAL_CODES.keys():
        return "fatal"
    if status == 429 or "rate_limit_exceeded" in codes:
        return "throttled"
    if status == 413 or codes & _OVERFLOW_CODES or _OVERFLOW_WORDS.search(text):
        return "overflow"
    if status in (None, 400, 403) and (codes & _FILTER_CODES or _FILTER_WORDS.search(text)):
        return "filtered"
    if status is None or status in (408, 409, 425, 499) or status >= 500:
        return "passing"
    return "fatal" if status in _FATAL_STATUSES or _FATAL_WORDS.search(text) else "rejected"


def _retry_after(headers: Mapping[str, str]) -> float:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        value = headers.get(name, "").strip()
        if re.fullmatch(r"\d+(\.\d*)?", value):
            return float(value) * unit
        if date := parsedate_tz(value):
            return max(0.0, mktime_tz(date) - time.time())
    return 0.0
