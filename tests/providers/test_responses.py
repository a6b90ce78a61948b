import pytest

from oncobench.errors import ModelUnavailableError, TransientError
from oncobench.providers.interface import ChatMessage, Request
from tests.loopback import Loopback, error
from tests.providers.asking import SCHEMA, ask_each, exchange, failure_of, question, reply_to
from tests.providers.test_streams import sse, streamed

USAGE = {
    "input_tokens": 120,
    "input_tokens_details": {"cached_tokens": 100, "cache_write_tokens": 10},
    "output_tokens": 30,
    "output_tokens_details": {"reasoning_tokens": 20},
    "total_tokens": 150,
}
THOUGHT = {"type": "reasoning", "summary": [{"type": "summary_text", "text": "pT1"}]}


def said(text, **fields):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "role": "assistant", "status": "completed", "content": content, **fields}


def response(*output, status="completed", **fields):
    return {
        "object": "response",
        "model": "pro-1",
        "status": status,
        "error": None,
        "output": output,
        **fields,
    }


def test_the_request_is_translated_and_never_kept_by_the_server():
    asked = Request([ChatMessage("system", "S"), ChatMessage("user", "Q", (b"png",))], SCHEMA)
    entry = {"api": "responses", "max_tokens": 900, "reasoning_effort": "high", "web_search": True}
    _, [request] = exchange(response(said("{}")), asked, **entry)
    picture = {"type": "input_image", "image_url": "data:image/png;base64,cG5n", "detail": "auto"}
    assert request.path == "/v1/responses"
    assert request == {
        "model": "m",
        "store": False,
        "input": [
            {"role": "system", "content": "S"},
            {"role": "user", "content": [picture, {"type": "input_text", "text": "Q"}]},
        ],
        "max_output_tokens": 900,
        "reasoning": {"effort": "high"},
        "tools": [{"type": "web_search"}],
        "text": {"format": {"type": "json_schema", "name": "reply", "strict": True, "schema": SCHEMA}},
    }


def test_thinking_and_commentary_are_kept_out_of_the_answer():
    output = (
        THOUGHT,
        said("Maybe chemotherapy", phase="commentary"),
        said("No chemotherapy"),
        said("Tamoxifen"),
    )
    reply = reply_to(response(*output, usage=USAGE), api="responses")
    assert (reply.state, reply.text) == ("complete", "No chemotherapy\n\nTamoxifen")
    assert (reply.reasoning, reply.version) == ("pT1\n\nMaybe chemotherapy", "pro-1")
    assert (reply.input_tokens, reply.cache_read_tokens, reply.cache_write_tokens) == (120, 100, 10)
    assert (reply.output_tokens, reply.reasoning_tokens) == (30, 20)


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        (
            response(said("No"), status="incomplete", incomplete_details={"reason": "max_output_tokens"}),
            "truncated",
        ),
        (
            response(said("No"), status="incomplete", incomplete_details={"reason": "content_filter"}),
            "filtered",
        ),
        (response(said("No"), status="incomplete"), "truncated"),
        (response(said("No"), status=None), "truncated"),
        (response(said("No", status="incomplete")), "truncated"),
        (response(said("No"), {"type": "function_call"}), "truncated"),
        (response(THOUGHT), "empty"),
        ({**response(), "output": None}, "empty"),
        (response(said("", content=[{"type": "refusal", "refusal": "I cannot."}])), "complete"),
        (response(status="failed", error={"code": "bio_policy", "message": "No"}), "filtered"),
    ],
)
def test_only_a_finished_response_is_complete(answer, state):
    assert reply_to(answer, api="responses").state == state


@pytest.mark.parametrize(
    "answer",
    [
        response(said("No"), status="failed", error={"code": "server_error", "message": "Oops"}),
        response(said("No"), status="in_progress"),
        {"model": "pro-1", "usage": USAGE},
        streamed(sse({"type": "response.output_item.done", "item": said("No")}, "[DONE]")),
        streamed(sse({"type": "error", "code": "server_error", "message": "Oops"})),
    ],
)
def test_a_response_that_broke_off_is_tried_again(answer):
    assert type(failure_of(answer, api="responses")) is TransientError


def test_a_streamed_response_is_read_from_its_last_event():
    events = [
        {"type": "response.output_text.delta", "delta": "No."},
        {"type": "response.completed", "response": response(said("No."), usage=USAGE)},
    ]
    reply, [request] = exchange(streamed(sse(*events)), api="responses", stream=True)
    assert (request["stream"], "stream_options" in request) == (True, False)
    assert (reply.state, reply.text, reply.reasoning_tokens) == ("complete", "No.", 20)


@pytest.mark.parametrize(
    "refusal",
    [
        error(404, "This model is only supported in v1/responses and not in v1/chat/completions."),
        error(404, "This is not a chat model and thus not supported in the v1/chat/completions endpoint."),
        error(400, "The chatCompletion operation does not work with the specified model, o3-pro."),
    ],
)
def test_a_model_with_no_chat_api_is_asked_by_responses_from_then_on(refusal):
    with Loopback(lambda body: refusal if "messages" in body else response(said("No."))) as server:
        replies = ask_each([question()] * 2, model="openai/pro", base_url=server.url)
    assert [reply.text for reply in replies] == ["No."] * 2
    assert [request.path for request in server.requests] == ["/v1/chat/completions", *["/v1/responses"] * 2]


def test_an_entry_that_names_the_chat_api_keeps_to_it():
    refusal = error(404, "This model is only supported in v1/responses.")
    assert type(failure_of(lambda body: body["messages"] and refusal, api="chat")) is ModelUnavailableError


@pytest.mark.parametrize(
    ("answer", "setting"),
    [
        (response(said("No.")), {"seed": 0}),
        (error(400, "Unsupported parameter: 'reasoning.effort'."), {"reasoning_effort": "low"}),
    ],
)
def test_a_setting_that_cannot_be_applied_stops_the_model(answer, setting):
    failure = failure_of(answer, api="responses", **setting)
    assert type(failure) is ModelUnavailableError
    assert f"`{next(iter(setting))}`" in str(failure)
