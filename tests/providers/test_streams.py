import json

import pytest

from oncobench.errors import ModelUnavailableError, TransientError
from tests.loopback import Loopback, Response, error
from tests.providers.asking import KEY, ask_each, exchange, failure_of, question, reply_to

USAGE = {
    "prompt_tokens": 120,
    "completion_tokens": 30,
    "prompt_tokens_details": {"cached_tokens": 100},
    "completion_tokens_details": {"reasoning_tokens": 20},
}


def chunk(finish_reason=None, **delta):
    return {"model": "m-1", "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def sse(*events, end="\n\n"):
    data = (each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for each in events)
    return "".join(f"data: {each}{end}" for each in data)


def streamed(body):
    return Response(200, body, {"Content-Type": "text/event-stream"})


WORDS = [
    chunk(role="assistant"),
    chunk(reasoning_content="pT1"),
    chunk(content="不建议"),
    chunk(content="化疗。"),
]
WHOLE = [*WORDS, chunk("stop"), {"choices": [], "usage": USAGE}, "[DONE]"]


@pytest.mark.parametrize("end", ["\n\n", "\r\n\r\n", "\n\n: keep-alive\n\n"])
def test_a_stream_is_put_together_with_its_thinking_and_counts(end):
    reply, [request] = exchange(streamed(sse(*WHOLE, end=end)), stream=True)
    assert (request["stream"], request["stream_options"]) == (True, {"include_usage": True})
    assert (reply.state, reply.text, reply.reasoning, reply.version) == (
        "complete",
        "不建议化疗。",
        "pT1",
        "m-1",
    )
    counts = reply.input_tokens, reply.output_tokens, reply.cache_read_tokens, reply.reasoning_tokens
    assert counts == (120, 30, 100, 20)


def test_a_stream_cut_at_any_byte_gives_the_whole_answer_or_none():
    whole, cuts = sse(*WHOLE).encode(), []
    with Loopback(lambda _: streamed(whole[: cuts[-1]])) as server:
        for cut in range(0, whole.index(b'"usage"'), 7):
            cuts.append(cut)
            with pytest.raises(TransientError):
                ask_each([question()], model="openai/m", base_url=server.url, stream=True)


@pytest.mark.parametrize(
    "events",
    [
        [*WORDS, "[DONE]"],
        [*WORDS, chunk("stop")],
        [*WORDS, chunk("stop"), chunk(content="But"), "[DONE]"],
        [*WORDS, '{"choices": [{"del', chunk("stop"), "[DONE]"],
        [*WORDS, {"error": {"message": "Overloaded", "code": 503}}, chunk("stop"), "[DONE]"],
        [*WORDS, chunk("error"), "[DONE]"],
    ],
)
def test_a_stream_that_did_not_end_properly_is_tried_again(events):
    assert type(failure_of(streamed(sse(*events)), stream=True)) is TransientError


@pytest.mark.parametrize(
    ("reasons", "state"),
    [(["length"], "truncated"), (["length", "stop"], "truncated"), (["stop", "content_filter"], "filtered")],
)
def test_a_later_stop_undoes_no_other_reason(reasons, state):
    assert reply_to(streamed(sse(*WORDS, *map(chunk, reasons), "[DONE]")), stream=True).state == state


def test_kimi_counts_inside_the_choice():
    usage = {"prompt_tokens": 9, "completion_tokens": 4, "cached_tokens": 8}
    last = {"choices": [{"delta": {}, "finish_reason": "stop", "usage": usage}]}
    reply = reply_to(streamed(sse(*WORDS, last, "[DONE]")), model="kimi/k2", stream=True)
    assert (reply.input_tokens, reply.cache_read_tokens) == (9, 8)


def test_a_key_spread_over_events_is_hidden(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    events = [chunk(content=KEY[:9]), chunk("stop", content=KEY[9:]), "[DONE]"]
    assert reply_to(streamed(sse(*events)), stream=True).text == "[hidden]"


@pytest.mark.parametrize(
    "refusal",
    [
        "parameter.enable_thinking must be set to false for non-streaming calls",
        "enable thinking can not be support when `stream=False`.",
        "This model only support stream mode, please enable the stream parameter to access the model.",
    ],
)
def test_a_server_that_asks_for_a_stream_gets_one_from_then_on(refusal):
    with Loopback(
        lambda body: streamed(sse(*WHOLE)) if body.get("stream") else error(400, refusal)
    ) as server:
        replies = ask_each([question()] * 2, model="qwen/m", base_url=server.url)
    assert [reply.text for reply in replies] == ["不建议化疗。"] * 2
    assert [request.get("stream") for request in server.requests] == [None, True, True]


def test_an_entry_that_forbids_streams_is_obeyed():
    refusal = error(400, "enable_thinking is not supported for non-streaming calls")
    assert type(failure_of(refusal, stream=False, extra={"enable_thinking": True})) is ModelUnavailableError


def test_a_server_that_takes_no_stream_options_is_asked_without():
    def server(body):
        return error(400, "Unknown field: stream_options") if "stream_options" in body else "No."

    assert reply_to(server, stream=True).text == "No."
