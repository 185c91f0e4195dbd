"""One attempt at one request, through the openai package. Importing it takes a second."""

import asyncio
import json
import sys
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Any

import aiohttp
import httpx2
import msgspec
import openai

from delegate52.agents.models.endpoint import Endpoint
from delegate52.agents.models.failures import RequestError, failure
from delegate52.agents.models.wire import END_OF_STREAM, Json, Turn, Wire

_CONNECT_SECONDS = 10.0
_SPARE_FILES = 1024
_NETWORK_ERRORS = (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError)


class Transport:
    def __init__(self, endpoint: Endpoint, concurrency: int, deadline: float) -> None:
        _allow_open_files(2 * concurrency + _SPARE_FILES)
        limits = httpx2.Limits(max_connections=concurrency, max_keepalive_connections=concurrency)
        self._deadline = deadline
        self._headers: dict[str, Any] = {"Content-Type": "application/json"}
        if not endpoint.key and "authorization" not in map(str.lower, endpoint.headers):
            self._headers["Authorization"] = openai.omit
        self._client = openai.AsyncOpenAI(
            api_key=endpoint.key or "none",
            base_url=endpoint.url,
            default_headers=endpoint.headers,
            default_query=endpoint.query,
            max_retries=0,
            # The package's timeout is per read, so keep-alive comments would hold it open.
            timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
            # A redirect would carry the user's headers to another host.
            http_client=openai.DefaultAioHttpClient(limits=limits, follow_redirects=False),
        )

    async def close(self) -> None:
        await self._client.close()

    async def send(self, wire: Wire, request: Json) -> Turn:
        """Raises RequestError for anything but a whole reply."""
        try:
            async with asyncio.timeout(self._deadline):
                return wire.read(await self._exchange(wire, request))
        except openai.APIStatusError as error:
            raise failure(error.status_code, error.body, error.response.headers) from None
        except TimeoutError:
            raise RequestError("passing", f"no whole reply in {self._deadline:g} s") from None
        except _NETWORK_ERRORS as error:
            raise _network_failure(error) from None
        except (ValueError, RecursionError) as error:
            raise RequestError("passing", f"not a reply of the OpenAI protocol: {error}") from None

    async def _exchange(self, wire: Wire, request: Json) -> Json:
        # Raw bytes both ways: the package's typed objects cost up to five times the CPU.
        body = _Body(_encode(request))
        response = await self._client.post(
            wire.path,
            cast_to=httpx2.Response,
            content=body,
            options={"headers": self._headers | {"Content-Length": str(body.size)}},
            stream=True,
        )
        assert isinstance(response, httpx2.Response)
        try:
            if request.get("stream") and "json" not in response.headers.get("content-type", ""):
                async with aclosing(_events(response)) as events:
                    return await wire.assemble(events)
            # `aread` would keep a copy in the response, which only the garbage collector frees.
            return _decode(b"".join([chunk async for chunk in response.aiter_bytes()]))
        finally:
            await response.aclose()


class _Body:
    """Lets go of its bytes once they are sent. A thousand requests may be waiting for replies."""

    def __init__(self, content: bytes) -> None:
        self.size = len(content)
        self._unsent = [content]

    async def __aiter__(self) -> AsyncGenerator[bytes]:
        yield self._unsent.pop()


async def _events(response: httpx2.Response) -> AsyncGenerator[Json]:
    # Split as bytes: splitting text would also break at a U+2028 inside a document.
    pending = b""
    async for chunk in response.aiter_bytes():
        *lines, pending = (pending + chunk).split(b"\n")
        for line in lines:
            if line.startswith(b"data:") and (data := line[5:].strip()):
                yield END_OF_STREAM if data == b"[DONE]" else _decode(data)
    if pending.strip() == b"data: [DONE]":
        yield END_OF_STREAM


def _encode(request: Json) -> bytes:
    try:
        return msgspec.json.encode(request, enc_hook=str)
    except UnicodeEncodeError:  # half a surrogate pair, in what a provider wants handed back
        return json.dumps(request, ensure_ascii=False, default=str).encode(errors="replace")


def _decode(content: bytes) -> Json:
    body = json.loads(content.decode(errors="replace"), strict=False)
    if not isinstance(body, dict) or body.get("error") or body.get("type") == "error":
        raise failure(None, body)
    return body


def _network_failure(error: BaseException) -> RequestError:
    connecting = False
    while error.__cause__:
        error = error.__cause__
        connecting |= isinstance(
            error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError
        )
    detail = str(error) or type(error).__name__
    if connecting:
        return RequestError("unreachable", f"cannot connect: {detail}")
    return RequestError("passing", f"the connection broke: {detail}")


def _allow_open_files(count: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            with suppress(ValueError):  # macOS has a ceiling below the limit that it reports
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard)
                )
