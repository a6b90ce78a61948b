"""Amazon Bedrock's Converse API, which all its chat models share, translated from and to the chat dialect."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import quote

from yarl import URL

from oncobench.providers.failures import Failure
from oncobench.providers.openai import OpenAIProvider
from oncobench.providers.replies import storable
from oncobench.providers.spec import ModelSpec

_INFERENCE = {
    "max_tokens": "maxTokens",
    "temperature": "temperature",
    "top_p": "topP",
    "stop": "stopSequences",
}


class ConverseRoute:
    def __init__(self, spec: ModelSpec) -> None:
        # Sent exactly as it is signed: a model's id may hold colons and slashes.
        self.url = URL(f"{spec.address}/model/{quote(spec.model_id, safe='')}/converse", encoded=True)
        self._model = spec.model_id

    def body(self, chat: dict[str, Any]) -> dict[str, Any]:
        body = {name: value for name, value in chat.items() if name != "model"}
        said = [{"role": each["role"], "content": _blocks(each["content"])} for each in body["messages"]]
        body["messages"] = [each for each in said if each["role"] != "system"]
        if "max_completion_tokens" in body:
            body["max_tokens"] = body.pop("max_completion_tokens")
        output = {"effort": body.pop("reasoning_effort")} if "reasoning_effort" in body else {}
        match body.pop("response_format", None):
            case {"json_schema": {"name": name, "schema": schema}}:
                structure = {"jsonSchema": {"name": name, "schema": json.dumps(schema)}}
                output["textFormat"] = {"type": "json_schema", "structure": structure}
        more = {
            "system": [block for each in said if each["role"] == "system" for block in each["content"]],
            "inferenceConfig": {wire: body.pop(name) for name, wire in _INFERENCE.items() if name in body},
            "outputConfig": output,
        }
        for name, value in more.items():
            if value:
                given = body.get(name)
                body[name] = value | given if isinstance(value, dict) and isinstance(given, dict) else value
        return body

    def completion(self, reply: Any) -> Any:
        match reply:
            case {"output": {"message": {"content": list(blocks)}}, "stopReason": str(reason)} if reason:
                choice = {"message": {"content": list(map(_part, blocks))}, "finish_reason": reason}
                return {"model": self._model, "choices": [choice], "usage": _usage(reply.get("usage"))}
        return {"error": reply}

    def after(self, failure: Failure) -> None:
        return None


def _blocks(content: str | list[dict[str, Any]]) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = [{"text": content}] if isinstance(content, str) else content
    return [
        {"image": {"format": "png", "source": {"bytes": part["image_url"]["url"].partition(",")[2]}}}
        if "image_url" in part
        else {"text": storable(part["text"])}
        for part in parts
    ]


def _part(block: Any) -> Any:
    match block:
        case {"text": text}:
            return {"text": text}
        case {"reasoningContent": dict(thought)}:
            return {"type": "thinking", "content": thought.get("reasoningText")}
        case {"citationsContent": cited}:
            return {"content": cited}
        case dict() if block:
            return {"type": next(iter(block)), "content": list(block.values())}
    return block


def _usage(usage: Any) -> dict[str, Any] | None:
    """Bedrock's `inputTokens` leaves out the cached ones."""
    match usage:
        case {"inputTokens": int(fresh), "outputTokens": written}:
            read, kept = usage.get("cacheReadInputTokens"), usage.get("cacheWriteInputTokens")
            return {
                "prompt_tokens": sum(count for count in (fresh, read, kept) if isinstance(count, int)),
                "completion_tokens": written,
                "prompt_tokens_details": {"cached_tokens": read, "cache_write_tokens": kept},
            }
    return None


def connect(spec: ModelSpec, folder: Path) -> OpenAIProvider:
    return OpenAIProvider(spec, ConverseRoute(spec))
