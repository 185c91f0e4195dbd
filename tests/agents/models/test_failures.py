import asyncio
import socket

import pytest

from delegate52.agents.editor import ParkRelayError, StopRunError
from delegate52.agents.models.conversation import ContextOverflowError
from delegate52.agents.models.settings import ModelSettings
from tests.support.editing import complete, with_client
from tests.support.server import Answer, ModelServer, Raw, error, script


def many(count):
    async def work(client):
        requests = (client.complete(str(number)) for number in range(count))
        return await asyncio.gather(*requests, return_exceptions=True)

    return work


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (error(401), "key was refused"),
        (error(404), "unknown"),
        (error(402), "quota"),
        (error(429, type="insufficient_quota"), "quota"),
        (error(429, code="insufficient_quota"), "quota"),
        (error(400, code="model_not_found"), "model is unknown"),
        (Raw([{"error": {"message": "API key not valid.", "code": 400}}], 400), "not valid"),
    ],
)
def test_what_no_retry_can_mend_stops_the_run_at_once(answer, cause):
    with ModelServer(script(answer)) as server, pytest.raises(StopRunError, match=cause):
        complete(server.settings())
    assert server.count == 1


@pytest.mark.parametrize(
    "answer",
    [
        error(429, "You exceeded your current quota, insufficient_quota per minute."),
        error(429, "The prompt is too long for this minute's tokens."),
        error(408),
        error(529),
        Raw("<html>Bad gateway</html>", 502),
        Raw({"choices": [{"message": {"content": ""}, "finish_reason": None}]}),
    ],
)
def test_a_passing_failure_is_retried_whatever_its_words(answer):
    with ModelServer(script(answer, answer, "Hi.")) as server:
        assert complete(server.settings()).text == "Hi."


@pytest.mark.parametrize(
    "answer",
    [
        error(400, "This model's maximum context length is 8192 tokens."),
        error(400, "the request exceeds the available context size, try increasing it"),
        error(400, "prompt is too long: 210000 tokens > 200000 maximum"),
        error(400, "The input token count (9) exceeds the maximum number of tokens allowed (8)."),
        error(500, type="exceed_context_size_error"),
        Raw("Too large", 413),
    ],
)
def test_an_overflow_is_known_in_every_servers_words(answer):
    with ModelServer(script(answer)) as server, pytest.raises(ContextOverflowError):
        complete(server.settings())
    assert server.count == 1


@pytest.mark.parametrize("status", [400, 429, 500, 307])
def test_a_lasting_failure_parks_the_relay(status):
    answer = error(status, "Still \x1b[31mno.", {"Location": "/elsewhere"})
    with ModelServer(script(answer)) as server, pytest.raises(ParkRelayError) as raised:
        complete(server.settings(patience=0.02))
    assert str(raised.value).isprintable()
    assert {request.path for request in server.requests} == {"/v1/chat/completions"}


def test_retry_after_is_honoured():
    arrivals = []

    def respond(request):
        arrivals.append(asyncio.get_running_loop().time())
        return "Hi." if len(arrivals) > 1 else error(429, headers={"Retry-After": "0.3"})

    with ModelServer(respond) as server:
        complete(server.settings(patience=0))
    assert arrivals[1] - arrivals[0] >= 0.3


def test_a_retry_after_of_hours_parks_without_another_request():
    with ModelServer(script(error(429, headers={"Retry-After": "7200"}))) as server:
        results = with_client(server.settings(), many(1))
    assert (type(results[0]), server.count) == (ParkRelayError, 1)


def test_the_deadline_holds_against_keep_alive_comments():
    async def trickle(reader, writer):
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n")
        while not writer.is_closing():
            writer.write(b": working\n\n")
            await asyncio.sleep(0.005)

    async def work(client):
        async with await asyncio.start_server(trickle, sock=listener):
            return await client.complete("Hi.")

    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
    settings = ModelSettings(model="m", base_url=url, stream=True, deadline=0.04, patience=0)
    with pytest.raises(ParkRelayError, match=r"no whole reply in 0\.04 s"):
        with_client(settings, work)


@pytest.mark.parametrize("api", ["chat", "responses"])
@pytest.mark.parametrize("stream", [False, True])
def test_thirty_percent_of_faults_parks_nothing(api, stream):
    with ModelServer(lambda request: request.prompt, fault_rate=0.3, stall=0.05) as server:
        replies = with_client(server.settings(api=api, stream=stream), many(100), concurrency=32)
    assert [reply.text for reply in replies] == [str(number) for number in range(100)]
    assert len(server.answered) == 100
    assert len({request.fault for request in server.requests}) == 6


def test_a_server_that_is_down_parks_the_relay():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        with pytest.raises(ParkRelayError, match="cannot connect"):
            complete(ModelSettings(model="m", base_url=url, patience=0.02))


def test_an_outage_is_waited_out_once_and_one_reply_ends_it():
    async def work(client):
        await many(1)(client)
        waited = server.count
        parked = await many(50)(client)
        assert {type(result) for result in parked} == {ParkRelayError}
        assert server.count == waited + 50
        server.respond = script("Back.", error(500), "Still here.")
        return [(await client.complete("Hi.")).text for _ in range(2)]

    with ModelServer(script(error(500))) as server:
        assert with_client(server.settings(patience=0.02), work) == ["Back.", "Still here."]


def test_concurrency_backs_off_under_a_rate_limit_and_recovers():
    def limited(request):
        return error(429) if server.in_flight > 2 else "Hi."

    async def work(client):
        replies = await many(60)(client)
        assert [reply.text for reply in replies] == ["Hi."] * 60
        assert server.count < 3 * 60  # twice 60 is usual; without backing off, four times or more
        server.respond, server.most_in_flight = script(Answer("Hi.", delay=0.1)), 0
        await many(70)(client)

    with ModelServer(limited, delay=0.02) as server:
        with_client(server.settings(), work, concurrency=16)
    assert 8 < server.most_in_flight <= 16


def test_a_failure_carries_what_the_conversation_spent():
    async def work(client):
        conversation = client.converse()
        for _ in range(2):
            conversation.say("Hi.")
            await conversation.reply()

    answers = script(Answer("Hi.", usage={"input": 1000, "output": 0}), error(401))
    with ModelServer(answers) as server, pytest.raises(StopRunError) as raised:
        with_client(server.settings(input_price=1, output_price=1), work)
    assert (raised.value.usage.calls, raised.value.usage.cost) == (1, 0.001)
