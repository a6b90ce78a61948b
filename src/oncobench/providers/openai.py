"""The OpenAI chat dialect, which nearly every vendor and self-hosted server speaks."""

import json
import ssl
import time
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp
from pydantic import ValidationError

from oncobench.errors import ModelUnavailableError, ProviderError, TransientError
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.providers.access import Access
from oncobench.providers.completions import Completion
from oncobench.providers.context_overflow import CutCheck, plainly_cut
from oncobench.providers.failures import Failure, deadline, unreachable
from oncobench.providers.interface import ChatMessage, Reply, Request, WastedReplyError
from oncobench.providers.presets import PRESETS, vendor_at
from oncobench.providers.replies import MAX_REPLY_BYTES, MAX_STREAM_BYTES, make_reply, too_large, version_at
from oncobench.providers.routes import OpenAIRoute, Route
from oncobench.providers.schemas import SchemaSupport
from oncobench.providers.sign_in import SignIn
from oncobench.providers.spec import ModelSpec

_INTERRUPTED = {"network_error", "insufficient_system_resource", "abort", "error"}
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_HOST_HEADERS = ("x-inference-provider", "x-portkey-provider")
# Servers differ by a few tokens in what they count.
_OVERRUN_ALLOWED = 4


class _Answered(NamedTuple):
    completion: Completion
    settings: Mapping[str, Any]
    seconds: float


class OpenAIProvider:
    def __init__(self, spec: ModelSpec, route: Route | None = None) -> None:
        self._spec = spec
        self._preset = spec.preset
        self._access = Access(spec)
        self._sign_in = SignIn(spec, self._access)
        self._route = route or OpenAIRoute.first(spec)
        self._settings = spec.request_fields
        self._schemas = SchemaSupport()
        self._cuts = CutCheck()
        self._just_answered = False
        vendor = vendor_at(spec.address or "")
        self._at_vendor = vendor is not None and not vendor.gateway
        # Behind a gateway, or with search on, a reply that shows no sources proves nothing.
        cannot_search = self._at_vendor and not (spec.web_search or spec.extra)
        self._search_unseen = False if cannot_search or spec.web_search is False else None
        self._session: aiohttp.ClientSession | None = None

    async def ask(self, request: Request) -> Reply:
        try:
            async with deadline(self._spec.timeout_seconds):
                return await self._negotiate(request)
        except aiohttp.ClientConnectorCertificateError as error:
            raise ModelUnavailableError(
                Message(
                    "providers.certificate",
                    endpoint=self._spec.endpoint,
                    certificate_error=error.certificate_error,
                )
            ) from None
        except aiohttp.ClientError as error:
            raise unreachable(self._spec.endpoint, error, self._access) from None

    async def close(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def _negotiate(self, request: Request) -> Reply:
        outcome = await self._schemas.send(request, self._post_with_limit)
        key_works, self._just_answered = self._just_answered, isinstance(outcome, _Answered)
        if isinstance(outcome, _Answered):
            await self._require_whole_prompt(request, outcome.completion)
            return self._read(outcome)
        if key_works and outcome.status == 403 and not (outcome.filtered or outcome.spent):
            # The key worked a moment ago, so this may concern one prompt. A second in a row stops the model.
            raise ProviderError(Message("providers.forbidden", cause=outcome.message))
        return outcome.as_reply(self._with_format(request, self._settings), self._access)

    async def _post_with_limit(self, request: Request) -> _Answered | Failure:
        """Tries the limit's other name on a server that rejects or ignores it, and remembers which it takes."""
        settings = self._settings
        outcome = await self._post(request, self._with_format(request, settings))
        rejected = isinstance(outcome, Failure) and any(map(outcome.rejects, settings.keys() & _OTHER_NAME))
        if rejected or self._overran(outcome):
            settings = {_OTHER_NAME.get(name, name): value for name, value in settings.items()}
            outcome = await self._post(request, self._with_format(request, settings))
            if self._overran(outcome):
                raise ModelUnavailableError(Message("providers.limit_ignored"))
            if isinstance(outcome, _Answered):
                self._settings = settings
        return outcome

    def _overran(self, outcome: _Answered | Failure) -> bool:
        written = outcome.completion.answer_tokens if isinstance(outcome, _Answered) else None
        return bool(written and self._spec.max_tokens and written > self._spec.max_tokens + _OVERRUN_ALLOWED)

    def _with_format(self, request: Request, settings: dict[str, Any]) -> dict[str, Any]:
        wanted = {} if request.schema is None else {"response_format": {"type": self._preset.structured}}
        return wanted | settings

    def _body(self, request: Request, settings: Mapping[str, Any]) -> dict[str, Any]:
        body = {**settings, "messages": [_wire_message(message) for message in request.messages]}
        if request.schema is not None and body.get("response_format") == {"type": "json_schema"}:
            schema = {"name": "reply", "strict": True, "schema": dict(request.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        # OpenAI caches unasked, and this sends calls with one start to one cache. An imitator may refuse it.
        if self._preset is PRESETS["openai"] and request.messages[0].role == "system":
            body.setdefault("prompt_cache_key", digest(request.messages[0].content))
        return body

    async def _post(self, request: Request, settings: Mapping[str, Any]) -> _Answered | Failure:
        body, route = self._body(request, settings), self._route
        outcome = await self._exchange(route, body, settings)
        while isinstance(outcome, Failure) and (wanted := route.after(outcome)):
            self._route = route = wanted
            outcome = await self._exchange(route, body, settings)
        return outcome

    async def _exchange(
        self, route: Route, body: dict[str, Any], settings: Mapping[str, Any]
    ) -> _Answered | Failure:
        sent = json.dumps(route.body(body)).encode()
        # Per request, because aiohttp would also show a session's own headers to a proxy.
        headers = {"Content-Type": "application/json", **await self._sign_in.headers(str(route.url), sent)}
        self._session = self._session or self._open_session()
        began = time.perf_counter()
        async with self._session.post(
            route.url, data=sent, headers=headers, proxy=self._access.proxy, allow_redirects=False
        ) as response:
            data = _parse(self._access.hide_key(await _read_bounded(response)))
        data = route.completion(data) if response.status == 200 else data
        completion = self._completion(response.status, data, response.headers)
        if isinstance(completion, Failure):
            return completion
        return _Answered(completion, settings, round(time.perf_counter() - began, 3))

    def _completion(self, status: int, data: Any, headers: Mapping[str, str]) -> Completion | Failure:
        if status != 200 or not isinstance(data, dict) or data.get("error"):
            return Failure.read(status, data, headers, self._access)
        try:
            completion = Completion.model_validate(data)
        except ValidationError:
            completion = Completion(choices=None)
        if not (completion.choices or completion.blocked) or completion.choice.error:
            return Failure.read(200, completion.choice.error or data, headers, self._access)
        if completion.misshapen:
            raise ProviderError(Message("providers.not_a_completion"))
        hosts = (headers.get(name) for name in _HOST_HEADERS)
        completion.provider = next(filter(None, hosts), completion.provider)
        return completion

    def batch_body(self, request: Request) -> dict[str, Any]:
        return self._body(request, self._with_format(request, self._settings))

    def batch_reply(self, request: Request, status: int, body: Any) -> Reply | None:
        settings, completion = self._with_format(request, self._settings), self._completion(status, body, {})
        if isinstance(completion, Failure):
            refused = request.schema and completion.rejects_schema
            return None if refused else completion.as_reply(settings, self._access)
        if self._overran(answered := _Answered(completion, settings, 0)):
            raise ModelUnavailableError(Message("providers.limit_ignored"))
        return self._read(answered)

    def _open_session(self) -> aiohttp.ClientSession:
        plain = str(self._route.url).startswith("http:") and not self._access.proxy
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=plain or _system_trust()),
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def _require_whole_prompt(self, request: Request, completion: Completion) -> None:
        read = completion.tokens.prompt_tokens
        if self._at_vendor or not read:
            return
        cuts = self._preset.cuts_prompts or completion.system_fingerprint == "fp_ollama"
        if plainly_cut(request.messages, read, cuts) or (
            cuts and await self._cuts.was_cut(request.messages, read, self._count)
        ):
            raise WastedReplyError(Message("providers.prompt_cut", read=read), completion.tokens.counts)

    async def _count(self, messages: Sequence[ChatMessage]) -> int | None:
        """None from a server that refuses what is too long, and so does not cut it."""
        settings = {name: value for name, value in self._settings.items() if name not in _OTHER_NAME}
        outcome = await self._post(Request(messages), settings | {"max_tokens": 1})
        if isinstance(outcome, _Answered):
            return outcome.completion.tokens.prompt_tokens
        if outcome.too_long:
            return None
        raise TransientError(Message("providers.prompt_unproven", cause=outcome.message))

    def _read(self, answered: _Answered) -> Reply:
        completion, settings, seconds = answered
        stop_reason, message = completion.stop_reason(self._spec.max_tokens), completion.message
        if (stop_reason or "").lower() in _INTERRUPTED:
            raise TransientError(Message("providers.broke_off", stop_reason=stop_reason))
        reply = make_reply(
            # A stream may have spread the key over several events.
            self._access.hide_key(message.text),
            self._access.hide_key(message.thoughts),
            stop_reason,
            version=version_at(completion.model, completion.provider),
            fingerprint=completion.system_fingerprint,
            web_search=completion.searched or self._search_unseen,
            settings=settings,
            seconds=seconds,
            **completion.tokens.counts,
        )
        if reply.state in ("complete", "empty") and (kind := message.unread_part):
            problem = Message("providers.unknown_part", kind=kind)
            reply = replace(reply, state="truncated", problem=problem)
        return self._without_ignored(reply) if reply.reasoning or completion.tokens.reasoning else reply

    def _without_ignored(self, reply: Reply) -> Reply:
        """A setting that had no effect must not be published as one that the answer had."""
        ignored = sorted(self._preset.ignored_while_thinking & reply.settings.keys())
        if not ignored:
            return reply
        warning = Message("providers.setting_ignored", ignored=[f"`{name}`" for name in ignored])
        applied = {name: value for name, value in reply.settings.items() if name not in ignored}
        return replace(reply, settings=applied, warning=warning)


def _wire_message(message: ChatMessage) -> dict[str, Any]:
    if not message.images:
        return {"role": message.role, "content": message.content}
    urls = [f"data:image/png;base64,{b64encode(image).decode()}" for image in message.images]
    pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return {"role": message.role, "content": [*pictures, {"type": "text", "text": message.content}]}


async def _read_bounded(response: aiohttp.ClientResponse) -> str:
    body = bytearray()
    limit = (
        MAX_STREAM_BYTES if "event-stream" in response.headers.get("Content-Type", "") else MAX_REPLY_BYTES
    )
    while chunk := await response.content.readany():
        body += chunk
        if len(body) > limit:
            raise too_large()
    return body.decode(errors="replace").removeprefix("\ufeff")


def _system_trust() -> ssl.SSLContext:
    """The system's certificates, which Python on macOS lacks and a hospital's proxy needs."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _parse(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return text


def connect(spec: ModelSpec, folder: Path) -> OpenAIProvider:
    return OpenAIProvider(spec)
