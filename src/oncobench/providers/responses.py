"""OpenAI's Responses API, translated from and to the chat dialect."""

from collections.abc import Iterable
from typing import Any

from oncobench.errors import ModelUnavailableError
from oncobench.i18n.messages import Message
from oncobench.providers.streams import broke_off

_NOT_TAKEN = ("seed", "stop", "frequency_penalty", "presence_penalty", "store", "background")
_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")
_STOP_REASONS = {"completed": "stop", "max_output_tokens": "length"}
_USAGE = {
    "input_tokens": "prompt_tokens",
    "output_tokens": "completion_tokens",
    "input_tokens_details": "prompt_tokens_details",
    "output_tokens_details": "completion_tokens_details",
}


def request_for(chat: dict[str, Any]) -> dict[str, Any]:
    """Unless told not to, the server would keep the conversation."""
    # Refused here, since some servers would ignore them in silence.
    if name := next((name for name in _NOT_TAKEN if chat.get(name, False) is not False), None):
        raise ModelUnavailableError(Message("providers.not_in_responses", name=name))
    body = {**chat, "store": False}
    body["input"] = [_input(message) for message in body.pop("messages")]
    for name in ("max_tokens", "max_completion_tokens"):
        if name in body:
            body["max_output_tokens"] = body.pop(name)
    if "reasoning_effort" in body:
        body["reasoning"] = {"effort": body.pop("reasoning_effort"), **_fields(body.get("reasoning"))}
    if "web_search_options" in body:
        search = {"type": "web_search", **_fields(body.pop("web_search_options"))}
        body["tools"] = [search, *_objects(body.get("tools"))]
    if wanted := _fields(body.pop("response_format", None)):
        flat = {"type": wanted.get("type"), **_fields(wanted.get("json_schema"))}
        body["text"] = {**_fields(body.get("text")), "format": flat}
    return body


def _input(message: dict[str, Any]) -> dict[str, Any]:
    if isinstance(message["content"], str):
        return message
    parts = [
        {"type": "input_image", "image_url": part["image_url"]["url"], "detail": "auto"}
        if "image_url" in part
        else {"type": "input_text", "text": part["text"]}
        for part in message["content"]
    ]
    return {**message, "content": parts}


def gather(events: Iterable[dict[str, Any] | None]) -> dict[str, Any]:
    """A stream's last event holds the whole response. Some gateways leave out the items already sent."""
    items = []
    for event in filter(None, events):
        kind, response = event.get("type"), _fields(event.get("response"))
        if kind == "error" or event.get("error"):
            return {"error": event.get("error") or event}
        if kind == "response.output_item.done":
            items.append(event.get("item"))
        if kind in _LAST_EVENTS:
            return {**response, "output": response.get("output") or items}
    raise broke_off()


def as_completion(response: Any) -> Any:
    if not isinstance(response, dict) or response.get("error"):
        return response
    if "output" not in response and "status" not in response:
        return {"error": response}
    items = _objects(response.get("output"))
    parts: list[dict[str, Any]] = []
    has_answered = False
    for item in items:
        if _is_answer(item):
            # Two messages are two paragraphs: run together, their sentences would be read as one.
            parts += [{"text": "\n\n"}] * has_answered
            has_answered = True
        parts += _parts(item)
    searched = any(item.get("type") == "web_search_call" for item in items)
    message = {"content": parts, "annotations": searched or any(part.get("annotations") for part in parts)}
    return {
        "model": response.get("model"),
        "provider": response.get("provider"),
        "choices": [{"message": message, "finish_reason": _stop_reason(response, items)}],
        "usage": {_USAGE.get(name, name): count for name, count in _fields(response.get("usage")).items()},
    }


def _is_answer(item: dict[str, Any]) -> bool:
    """Commentary is what a model says on its way to the answer, so it counts as thinking."""
    return item.get("type") == "message" and item.get("phase") != "commentary"


def _parts(item: dict[str, Any]) -> list[dict[str, Any]]:
    content = item.get("content")
    parts = [{"text": content}] if isinstance(content, str) else _objects(content)
    if _is_answer(item):
        return parts
    if item.get("type") in ("reasoning", "message"):
        thoughts = (part.get("text") for part in parts or _objects(item.get("summary")))
        return [{"type": "thinking", "text": f"{thought}\n\n"} for thought in thoughts if thought]
    return [{"type": str(item.get("type")), "content": parts}]


def _stop_reason(response: dict[str, Any], items: list[dict[str, Any]]) -> str:
    status = str(
        _fields(response.get("incomplete_details")).get("reason") or response.get("status") or "unknown"
    )
    if status in ("failed", "cancelled", "queued", "in_progress"):
        return "error"
    if status == "completed":
        if any(item.get("type") in ("function_call", "custom_tool_call") for item in items):
            return "tool_calls"
        if any(item.get("type") == "message" and item.get("status") not in (None, status) for item in items):
            return "incomplete"
    return _STOP_REASONS.get(status, status)


def _fields(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
