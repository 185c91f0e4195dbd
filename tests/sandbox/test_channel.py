"""The host's side of the protocol, against a peer that the test plays."""

import json
import socket
import struct

import pytest

from delegate52.sandbox.channel import Channel, WorkerLostError


def frame(header, body=b""):
    encoded = header if isinstance(header, bytes) else json.dumps(header).encode()
    return struct.pack(">II", len(encoded), len(body)) + encoded + body


def from_engine(data, stream=1):
    return struct.pack(">BxxxI", stream, len(data)) + data


def exchange(answer):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**17)
        theirs.sendall(answer)
        theirs.shutdown(socket.SHUT_WR)
        return Channel(ours).exchange({"operation": "read"}, b"")


def test_a_reply_may_be_split_anywhere_and_mixed_with_errors():
    whole = frame({"id": 1, "exit_code": 3}, b"body")
    for cut in range(len(whole)):
        parts = from_engine(whole[:cut]) + from_engine(b"noise", 2) + from_engine(whole[cut:])
        reply, body = exchange(parts)
        assert (reply.exit_code, body) == (3, b"body")


def test_a_connection_cut_anywhere_is_never_taken_for_an_answer():
    whole = from_engine(frame({"id": 1}, b"body"))
    for cut in range(len(whole)):
        with pytest.raises(WorkerLostError):
            exchange(whole[:cut])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (frame({"id": 2}), "another request"),
        (frame({"id": 1, "sizes": {"a": -1}}), ">= 0"),
        (frame({"id": 1, "limits": ["invented"]}), "invented"),
        (frame(b"not json"), "malformed"),
        (frame(b'{"id": 1, "x": ' + b"[" * 5000), "lost"),
        (struct.pack(">II", 2, 2**32 - 1), "too long"),
        (struct.pack(">II", 2**32 - 1, 0), "too long"),
    ],
    ids=range(7),
)
def test_a_reply_that_no_worker_would_give_is_refused(answer, cause):
    with pytest.raises(WorkerLostError, match=cause):
        exchange(from_engine(answer))


def test_a_dying_workers_last_line_is_the_cause():
    with pytest.raises(WorkerLostError, match=r"lost: No module named ctypes$"):
        exchange(from_engine(b"Traceback\nNo module named ctypes\n", 2))
