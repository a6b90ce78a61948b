"""The OpenAI chat dialect, which nearly every vendor and self-hosted server speaks."""

import json
import ssl
from base64 import b64encode
from collections.abc import Mapping
from typing import Any

import aiohttp
from pydantic import ValidationError

from oncobench.errors import ModelUnavailableError, ProviderError, TransientError
from oncobench.providers.access import Access
from oncobench.providers.base import Message, Reply, Request
from oncobench.providers.completions import Completion, prompt_was_cut
from oncobench.providers.failures import Failure, deadline, unreachable
from oncobench.providers.presets import vendor_at
from oncobench.providers.replies import MAX_REPLY_BYTES, TOO_LARGE, make_reply
from oncobench.providers.spec import ModelSpec

_INTERRUPTED = {"network_error", "insufficient_system_resource", "abort", "error"}
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}


class OpenAIProvider:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._preset = spec.preset
        self._access = Access(spec)
        self._url = f"{spec.address}/chat/completions"
        self._settings = spec.request_fields
        self._takes_schemas = True
        self._at_vendor = vendor_at(self._url) is not None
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
                f"The certificate of {self._spec.endpoint} is not trusted ({error.certificate_error}). "
                "If your organisation signs its own, name its certificate file in SSL_CERT_FILE."
            ) from None
        except aiohttp.ClientError as error:
            raise unreachable(self._spec.endpoint, error, self._access) from None

    async def close(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def _negotiate(self, request: Request) -> Reply:
        """Rewords a request whose form the server rejects, and remembers the form that it takes."""
        settings, renamed = self._settings, False
        structured = self._takes_schemas and request.schema is not None
        while True:
            sent = (
                {"response_format": {"type": self._preset.structured}} | settings if structured else settings
            )
            outcome = await self._post(request, sent)
            if isinstance(outcome, Completion):
                self._settings = settings
                if request.schema is not None and not structured:
                    self._takes_schemas = False
                return self._read(outcome, request, sent)
            if not renamed and any(name in settings and outcome.rejects(name) for name in _OTHER_NAME):
                settings, renamed = {_OTHER_NAME.get(name, name): v for name, v in settings.items()}, True
            elif structured and (outcome.bad_request or "response_format" in outcome.message):
                structured = False
            else:
                return outcome.as_reply(sent, self._access)

    async def _post(self, request: Request, settings: Mapping[str, Any]) -> Completion | Failure:
        body = {**settings, "messages": [_wire_message(message) for message in request.messages]}
        if request.schema is not None and body.get("response_format") == {"type": "json_schema"}:
            schema = {"name": "reply", "strict": True, "schema": dict(request.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        self._session = self._session or self._open_session()
        async with self._session.post(
            self._url, json=body, headers=self._headers(), proxy=self._access.proxy, allow_redirects=False
        ) as response:
            data = _parse(self._access.hide_key(await _read_bounded(response)))
        if response.status != 200 or not isinstance(data, dict) or data.get("error"):
            return Failure.read(response.status, data, response.headers, self._access)
        try:
            completion = Completion.model_validate(data)
        except ValidationError:
            completion = Completion(choices=None)
        if not (completion.choices or completion.blocked) or completion.choice.error:
            return Failure.read(200, completion.choice.error or data, response.headers, self._access)
        return completion

    def _headers(self) -> dict[str, str]:
        # Per request, because aiohttp would also show a session's own headers to a proxy.
        return {"Authorization": f"Bearer {self._access.key}"} if self._access.key else {}

    def _open_session(self) -> aiohttp.ClientSession:
        plain = self._url.startswith("http:") and not self._access.proxy
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=plain or _system_trust()),
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    def _read(self, completion: Completion, request: Request, settings: Mapping[str, Any]) -> Reply:
        stop_reason, tokens, message = completion.choice.finish_reason, completion.tokens, completion.message
        if stop_reason in _INTERRUPTED:
            raise TransientError(f"The server broke off the answer ({stop_reason}).")
        cuts = self._preset.cuts_prompts or completion.system_fingerprint == "fp_ollama"
        tokens_read = None if self._at_vendor else tokens.prompt_tokens
        if tokens_read and prompt_was_cut(request.messages, tokens_read, cuts):
            raise ProviderError(
                f"The server cut the prompt to {tokens_read} tokens, so the model saw only a part. "
                "Give the server a larger context (for Ollama, set OLLAMA_CONTEXT_LENGTH)."
            )
        return make_reply(
            message.text,
            message.thoughts,
            stop_reason,
            version=completion.model,
            fingerprint=completion.system_fingerprint,
            input_tokens=tokens.prompt_tokens,
            output_tokens=tokens.completion_tokens,
            web_search=completion.searched or self._search_unseen,
            settings=settings,
        )


def _wire_message(message: Message) -> dict[str, Any]:
    if not message.images:
        return {"role": message.role, "content": message.content}
    urls = [f"data:image/png;base64,{b64encode(image).decode()}" for image in message.images]
    pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return {"role": message.role, "content": [*pictures, {"type": "text", "text": message.content}]}


async def _read_bounded(response: aiohttp.ClientResponse) -> str:
    body = bytearray()
    while chunk := await response.content.readany():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ProviderError(TOO_LARGE)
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
