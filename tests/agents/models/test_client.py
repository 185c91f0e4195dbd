import asyncio

import pytest

from delegate52.agents.editor import ParkRelayError, ToolCall, Usage
from delegate52.agents.models.wire import Tool
from tests.support.editing import complete, with_client
from tests.support.server import Answer, ModelServer, Raw, call, error, script

WIRES = [
    pytest.param({"api": api, "stream": stream}, id=f"{api}{'-streamed' * stream}")
    for api in ("chat", "responses")
    for stream in (False, True)
]
TOOL = Tool("look", "Look.", {"type": "object", "properties": {"at": {"type": "string"}}})
USAGE = {"input": 1000, "cached": 400, "output": 100, "reasoning": 30}


def stream(*events):
    lines = "".join(f"data: {event}\n\n" for event in events)
    return Raw(lines, headers={"Content-Type": "text/event-stream"})


def delta(fields):
    return '{"choices": [{"delta": ' + fields + "}]}"


def two_turns(settings):
    async def work(client):
        conversation = client.converse(system="Be brief.", tools=[TOOL])
        conversation.say("Go.")
        first = await conversation.reply()
        conversation.answer([f"saw {number}" for number in range(len(first.tool_calls))])
        await conversation.reply()
        return conversation

    return with_client(settings, work)


@pytest.mark.parametrize("wire", WIRES)
def test_a_reply_has_its_text_reasoning_tokens_and_cost(wire):
    text = "Grüße\u2028😀 " * 30
    with ModelServer(script(Answer(text, reasoning="Hm.", usage=USAGE))) as server:
        reply = complete(server.settings(**wire, input_price=2, cached_price=0.5, output_price=10))
    assert (reply.text, reply.reasoning, reply.ending) == (text, "Hm.", "ok")
    counts = {f"{name}_tokens": count for name, count in USAGE.items()}
    assert reply.usage == Usage(calls=1, cost=0.0024, **counts)


@pytest.mark.parametrize("wire", WIRES)
def test_missing_usage_is_unknown_not_zero(wire):
    with ModelServer(script(Answer("Hi.", usage=False))) as server:
        usage = complete(server.settings(**wire, input_price=1, output_price=1)).usage
    assert (usage.calls, usage.input_tokens, usage.cost) == (1, None, None)


def test_published_prices_go_by_the_whole_name_and_may_be_unknown():
    with ModelServer(script(Answer("Hi.", usage=USAGE))) as server:
        names = ("gpt-4.1", "gpt-4.1-mini", "my-own-model")
        full, mini, own = (complete(server.settings(model=name)).usage.cost for name in names)
    assert full > mini > 0
    assert own is None


@pytest.mark.parametrize("wire", WIRES)
def test_reasoning_that_uses_the_whole_limit_is_truncated_paid_for_and_not_retried(wire):
    with ModelServer(script(Answer(None, finish="length", reasoning="Hm", usage=USAGE))) as server:
        reply = complete(server.settings(**wire))
    assert (reply.text, reply.ending, reply.usage.output_tokens) == ("", "truncated", 100)
    assert server.count == 1


@pytest.mark.parametrize("api", ["chat", "responses"])
@pytest.mark.parametrize(
    "answer", [error(400, "Filtered.", code="content_filter"), Answer("", finish="content_filter")]
)
def test_a_content_filter_is_a_refusal_and_its_words_are_not_the_reply(api, answer):
    with ModelServer(script(answer)) as server:
        reply = complete(server.settings(api=api))
    assert (reply.text, reply.ending, server.count) == ("", "refused", 1)


@pytest.mark.parametrize(
    ("said", "prompt", "text"),
    [
        ("<think>```a.csv\ndraft\n```</think>Yes.", "Hi.", "Yes."),
        ("Let me see.</think>Yes.", "Hi.", "Yes."),
        ("<think>and so on", "Hi.", ""),
        ("a </think> b", "Copy: a </think> b", "a </think> b"),
    ],
)
def test_thinking_is_not_the_reply(said, prompt, text):
    with ModelServer(script(said)) as server:
        assert complete(server.settings(), prompt).text == text


@pytest.mark.parametrize("wire", WIRES)
def test_parallel_and_malformed_calls_go_back_as_valid_json_with_their_reasoning(wire):
    calls = [call("look", at="x" * 200), call("look", '{"at": "unclosed')]
    with ModelServer(script(Answer("Looking.", calls, reasoning="Hm."), "Done.")) as server:
        conversation = two_turns(server.settings(**wire))
    roles = [message.role for message in conversation.transcript]
    assert roles == ["system", "user", "assistant", "tool", "tool", "assistant"]
    assert conversation.transcript[2].tool_calls == tuple(ToolCall(**made) for made in calls)
    assert conversation.usage.calls == 2
    second = server.requests[1]
    assert second.tool_results == ["saw 0", "saw 1"]
    if wire["api"] == "chat":
        returned = [made["function"] for made in second.messages[2]["tool_calls"]]
        assert second.messages[2]["reasoning_content"] == "Hm."
    else:
        reasoning, message, *returned = second.messages[2:6]
        assert (reasoning["encrypted_content"], message["phase"]) == ("sealed", "commentary")
        assert second.body["store"] is False
    assert [made["arguments"] for made in returned] == [calls[0]["arguments"], "{}"]


def test_streamed_calls_without_an_index_keep_their_signatures_and_need_no_finish_reason():
    function = '"function": {"name": "look", "arguments": "{}"}'
    first = delta('{"tool_calls": [{"id": "a", "extra_content": {"sig": "s"}, ' + function + "}]}")
    second = delta('{"tool_calls": [{"id": "b", ' + function + "}]}")
    with ModelServer(script(stream(first, second, "[DONE]"), "Done.")) as server:
        two_turns(server.settings(stream=True))
    returned = server.requests[1].messages[2]["tool_calls"]
    assert [made["id"] for made in returned] == ["a", "b"]
    assert returned[0]["extra_content"] == {"sig": "s"}


def test_a_surrogate_pair_split_over_two_chunks_is_joined():
    halves = [delta(r'{"content": "\ud83d"}'), delta(r'{"content": "\ude00"}')]
    with ModelServer(script(stream(*halves, "[DONE]"))) as server:
        assert complete(server.settings(stream=True)).text == "😀"


@pytest.mark.parametrize(
    ("broken", "streamed"),
    [
        (Raw({"error": {"message": "Overloaded.", "code": 502}}), False),
        (Raw({"choices": None}), False),
        (Raw({"choices": [{"message": {"content": "ha"}, "finish_reason": "error"}]}), False),
        (Raw("<html>Gateway</html>"), False),
        (Raw('{"choices": [{"mess'), False),
        (Raw([1]), False),
        (stream(delta('{"content": "ha"}')), True),
        (stream(delta('{"content": "ha"}'), '{"error": {"message": "Lost."}}', "[DONE]"), True),
        (stream("[DONE]"), True),
    ],
)
def test_status_200_proves_nothing(broken, streamed):
    with ModelServer(script(broken, "Whole.")) as server:
        assert complete(server.settings(stream=streamed)).text == "Whole."
    assert server.count == 2


def test_settings_reach_the_endpoint_in_its_own_words():
    chosen = {"reasoning_effort": "low", "temperature": 0.0, "max_tokens": 99}
    extra = {"extra_body": {"reasoning": {"summary": "auto"}}, "headers": {"X-Team": "blue"}}
    with ModelServer(script("Hi.")) as server:
        complete(server.settings(**chosen))
        complete(server.settings(**chosen, **extra, api="responses"))
        complete(server.settings())
    chat, responses, plain = server.requests
    assert chosen.items() <= chat.body.items()
    assert responses.body["reasoning"] == {"effort": "low", "summary": "auto"}
    assert (responses.body["max_output_tokens"], responses.headers["x-team"]) == (99, "blue")
    assert set(plain.body) == {"model", "messages"}
    assert "authorization" not in plain.headers


def test_an_endpoint_that_refuses_max_tokens_gets_the_new_name():
    refusal = error(400, "Use 'max_completion_tokens' instead.", code="unsupported_parameter")

    async def several(client):
        return await asyncio.gather(*(client.complete("Hi.") for _ in range(3)))

    with ModelServer(lambda request: refusal if "max_tokens" in request.body else "Hi.") as server:
        replies = with_client(server.settings(max_tokens=50), several)
    assert [reply.text for reply in replies] == ["Hi."] * 3
    assert server.requests[-1].body["max_completion_tokens"] == 50


def test_an_endpoint_that_ignores_the_output_limit_is_asked_by_its_other_name():
    def respond(request):
        return Answer("Hi.", usage={"output": request.body.get("max_completion_tokens", 900)})

    async def twice(client):
        return [await client.complete("Hi.") for _ in range(2)]

    with ModelServer(respond) as server:
        replies = with_client(server.settings(max_tokens=50), twice)
    assert [reply.usage.output_tokens for reply in replies] == [900, 50]


def test_a_silently_shortened_prompt_parks_the_relay_with_its_cost():
    prompt = "one two three four five six seven " * 1500
    with ModelServer(script(Answer("Hi.", usage={"input": 2048}), "Hi.")) as server:
        with pytest.raises(ParkRelayError, match="shortens prompts silently") as raised:
            complete(server.settings(), prompt)
        assert complete(server.settings(), prompt).text == "Hi."
    assert raised.value.usage.input_tokens == 2048


def test_a_padded_table_is_not_taken_for_a_shortened_prompt():
    prompt = ("|" + "-" * 200 + "|\n") * 100
    with ModelServer(script(Answer("Hi.", usage={"input": 600}))) as server:
        assert complete(server.settings(), prompt).text == "Hi."


def test_a_request_states_its_length_since_some_servers_take_no_chunks():
    with ModelServer(script("Hello.")) as server:
        complete(server.settings())
    headers = server.requests[0].headers
    assert int(headers["content-length"]) > 0 and "transfer-encoding" not in headers
