"""Anthropic's Messages API, through its SDK."""

import json
from base64 import b64encode
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Any, cast

import anthropic
import httpx2
from anthropic.types import Message as ApiMessage
from anthropic.types import TextBlock, ThinkingBlock

from oncobench.errors import TransientError
from oncobench.i18n.messages import Message
from oncobench.providers.access import Access
from oncobench.providers.failures import Failure, deadline, unreachable
from oncobench.providers.interface import ChatMessage, Reply, Request
from oncobench.providers.replies import MAX_STREAM_BYTES, make_reply, storable, too_large, version_at
from oncobench.providers.schemas import SchemaSupport
from oncobench.providers.spec import ModelSpec

# The API requires a limit. This one leaves room for thinking and a long answer.
DEFAULT_MAX_TOKENS = 16_000
_MAX_PAUSES = 5
_CACHED = {"cache_control": {"type": "ephemeral"}}
_Client = anthropic.AsyncAnthropic | anthropic.AsyncAnthropicVertex


class AnthropicProvider:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._access = Access(spec)
        self._settings = _wire_settings(spec)
        self._schemas = SchemaSupport()
        self._client: _Client | None = None

    async def ask(self, request: Request) -> Reply:
        try:
            async with deadline(self._spec.timeout_seconds):
                # Older models take no schema.
                outcome = await self._schemas.send(request, self._post)
        except (anthropic.APIConnectionError, httpx2.HTTPError) as error:
            raise unreachable(self._spec.endpoint, error.__cause__ or error, self._access) from None
        if isinstance(outcome, Failure):
            return outcome.as_reply(self._sent(request), self._access)
        return outcome

    async def close(self) -> None:
        if self._client:
            await self._client.close()
            self._client = None

    def batch_body(self, request: Request) -> dict[str, Any]:
        return _body(request, self._sent(request))

    def batch_reply(self, request: Request, status: int, body: Any) -> Reply | None:
        if isinstance(body, dict) and isinstance(body.get("content"), list):
            return self._read([ApiMessage.construct(**body)], self._sent(request))
        failure = Failure.read(status, body, {}, self._access)
        refused = request.schema and failure.rejects_schema
        return None if refused else failure.as_reply(self._sent(request), self._access)

    def _sent(self, request: Request) -> Mapping[str, Any]:
        return _with_format(self._settings, {}) if request.schema else self._settings

    async def _post(self, request: Request) -> Reply | Failure:
        try:
            return await self._converse(request, self._sent(request))
        except anthropic.APIStatusError as error:
            return Failure.read(error.status_code, error.body, error.response.headers, self._access)

    async def _converse(self, request: Request, settings: Mapping[str, Any]) -> Reply:
        """A turn that pauses during a web search is handed back, so that the model can finish it."""
        body = _body(request, settings)
        parts = [await self._send(body)]
        while parts[-1].stop_reason == "pause_turn" and len(parts) <= _MAX_PAUSES:
            so_far = [
                block.to_dict(mode="json", exclude_none=True) for part in parts for block in part.content
            ]
            turn = {"role": "assistant", "content": so_far}
            parts.append(await self._send({**body, "messages": [*body["messages"], turn]}))
        return self._read(parts, settings)

    async def _send(self, body: Mapping[str, Any]) -> ApiMessage:
        """Always asks for a stream, because any call may pass the ten minutes allowed without one."""
        self._client = self._client or self._open_client()
        call = self._client.messages.stream(
            model=body["model"],
            max_tokens=body["max_tokens"],
            messages=body["messages"],
            # On Vertex AI the SDK moves the model into the address.
            extra_body={name: value for name, value in body.items() if name != "model"},
            extra_headers=await self._headers(),
        )
        try:
            async with call as stream:
                if "event-stream" not in stream.response.headers.get("content-type", ""):
                    return _whole_message(await stream.response.aread(), stream.response)
                message = await stream.get_final_message()
        except (AssertionError, RuntimeError, ValueError, LookupError, TypeError, AttributeError):
            raise TransientError(Message("providers.not_a_message")) from None
        if message.stop_reason is None:
            raise TransientError(Message("providers.stream_ended"))
        return cast(ApiMessage, message)

    async def _headers(self) -> dict[str, str]:
        return {}

    def _client_with(self, **options: Any) -> _Client:
        return anthropic.AsyncAnthropic(
            # Given no key at all, the SDK would look for credentials of its own.
            api_key=self._access.key or "none",
            base_url=self._spec.anthropic_root,
            **options,
        )

    def _open_client(self) -> _Client:
        # The transport is explicit so that no proxy but the one chosen for this server is used.
        transport = httpx2.AsyncHTTPTransport(proxy=self._access.proxy, limits=httpx2.Limits())
        return self._client_with(
            max_retries=0,
            timeout=None,
            # The limit on a reply's size counts the bytes that arrive.
            default_headers={"Accept-Encoding": "identity"},
            open_telemetry=False,
            http_client=httpx2.AsyncClient(transport=transport, event_hooks={"response": [_bound]}),
        )

    def _read(self, parts: list[ApiMessage], settings: Mapping[str, Any]) -> Reply:
        blocks = [block for part in parts for block in part.content]
        text = "".join(block.text or "" for block in blocks if isinstance(block, TextBlock))
        thinking = "\n\n".join(block.thinking or "" for block in blocks if isinstance(block, ThinkingBlock))
        return make_reply(
            self._access.hide_key(text),
            self._access.hide_key(thinking),
            parts[-1].stop_reason,
            version=version_at(
                parts[-1].model and storable(parts[-1].model), getattr(parts[-1], "provider", None)
            ),
            web_search=any(block.type == "web_search_tool_result" for block in blocks),
            settings=settings,
            **_token_counts(parts),
        )


def _wire_settings(spec: ModelSpec) -> dict[str, Any]:
    settings = {"max_tokens": DEFAULT_MAX_TOKENS, **spec.request_fields}
    if "stop" in settings:
        settings["stop_sequences"] = settings.pop("stop")
    if "reasoning_effort" in settings:
        effort = {"effort": settings.pop("reasoning_effort")}
        settings["output_config"] = effort | settings.get("output_config", {})
    return settings


def _with_format(settings: Mapping[str, Any], details: Mapping[str, Any]) -> dict[str, Any]:
    output = {**settings.get("output_config", {}), "format": {"type": "json_schema", **details}}
    return {**settings, "output_config": output}


def _body(request: Request, settings: Mapping[str, Any]) -> dict[str, Any]:
    body = dict(settings)
    if request.schema and "format" in settings.get("output_config", {}):
        body = _with_format(settings, {"schema": anthropic.transform_schema(dict(request.schema))})
    body["messages"] = [
        _wire_message(message, ends_shared=number == request.shared)
        for number, message in enumerate(request.messages, start=1)
        if message.role != "system"
    ]
    if system := "\n\n".join(storable(text) for role, text, _ in request.messages if role == "system"):
        body["system"] = [{"type": "text", "text": system, **_CACHED}]
    return body


def _wire_message(message: ChatMessage, ends_shared: bool) -> dict[str, Any]:
    text = storable(message.content)
    pictures = [
        {
            "type": "image",
            "source": {"type": "base64", "media_type": "image/png", "data": b64encode(image).decode()},
        }
        for image in message.images
    ]
    words = {"type": "text", "text": text, **(_CACHED if ends_shared else {})}
    return {"role": message.role, "content": [*pictures, words] if pictures or ends_shared else text}


def _whole_message(content: bytes, response: httpx2.Response) -> ApiMessage:
    """Some gateways answer in plain JSON, though a stream was asked for."""
    data = json.loads(content)
    if data.get("error") or not isinstance(data.get("content"), list):
        raise anthropic.APIStatusError("not a message", response=response, body=data)
    return ApiMessage.construct(**data)


def _token_counts(parts: list[ApiMessage]) -> dict[str, int | None]:
    """Under their names in `Reply`. Anthropic's own `input_tokens` leaves out the cached ones."""
    usages = [part.usage for part in parts]
    read, written = "cache_read_input_tokens", "cache_creation_input_tokens"
    details = [getattr(usage, "output_tokens_details", None) for usage in usages]
    return {
        "input_tokens": _count(usages, "input_tokens", read, written) or None,
        "output_tokens": _count(usages, "output_tokens"),
        "cache_read_tokens": _count(usages, read),
        "cache_write_tokens": _count(usages, written),
        "reasoning_tokens": _count(details, "thinking_tokens"),
    }


def _count(usages: list[Any], *fields: str) -> int | None:
    counts = (getattr(usage, field, None) for usage in usages for field in fields)
    given = [count for count in counts if isinstance(count, int) and count >= 0]
    return sum(given) if given else None


async def _bound(response: httpx2.Response) -> None:
    response.stream = _BoundedStream(cast(httpx2.AsyncByteStream, response.stream))


class _BoundedStream(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > MAX_STREAM_BYTES:
                raise too_large()
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


def connect(spec: ModelSpec, folder: Path) -> AnthropicProvider:
    return AnthropicProvider(spec)
