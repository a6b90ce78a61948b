"""Where a chat request goes, and in what form. Other APIs are translated from and to the chat dialect."""

import re
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self
from urllib.parse import quote, urlsplit

from yarl import URL

from oncobench.providers import responses, streams
from oncobench.providers.failures import Failure
from oncobench.providers.spec import ModelSpec

_WANTS_RESPONSES = re.compile(
    r"(?:only|use|try)\b[^.]{0,40}(?:/responses\b|responses (?:api|endpoint))|not a chat model"
    "|chatcompletion operation does not work|requested operation is unsupported"
)
_WANTS_STREAM = re.compile(
    r"non-?stream|only supports? stream|stream(?:ing)?\W{0,3}(?:is required|must be (?:set to )?(?:true|enabled))"
    r"|(?:must|please)[^.]{0,20}stream\W{1,3}true|must be streamed|stream ?= ?false"
)


class Route(Protocol):
    @property
    def url(self) -> str | URL: ...

    def body(self, chat: dict[str, Any]) -> dict[str, Any]:
        """What to send for this chat request."""

    def completion(self, reply: Any) -> Any:
        """A 200's JSON or text as a chat completion. An error, or anything else, is passed on."""

    def after(self, failure: Failure) -> "Route | None":
        """Another route, if the server's refusal asks for one."""


@dataclass(frozen=True, slots=True)
class OpenAIRoute:
    spec: ModelSpec
    url: str
    responses: bool
    stream: bool
    asks_for_usage: bool = True

    @classmethod
    def first(cls, spec: ModelSpec) -> Self:
        by_responses = spec.api == "responses"
        return cls(spec, _url(spec, by_responses), by_responses, bool(spec.stream))

    def body(self, chat: dict[str, Any]) -> dict[str, Any]:
        body = responses.request_for(chat) if self.responses else chat
        if not self.stream:
            return body
        counted = self.asks_for_usage and not self.responses
        return {**({"stream_options": {"include_usage": True}} if counted else {}), **body, "stream": True}

    def completion(self, reply: Any) -> Any:
        """Goes by what came, as some servers stream unasked and others never do."""
        if isinstance(reply, str) and streams.is_stream(reply):
            reply = (responses.gather if self.responses else streams.gather)(streams.events(reply))
        return responses.as_completion(reply) if self.responses else reply

    def after(self, failure: Failure) -> Self | None:
        if not (failure.bad_request or failure.status in (404, 405)):
            return None
        said = failure.message.lower()
        if self.spec.api is None and not self.responses and _WANTS_RESPONSES.search(said):
            return replace(self, url=_url(self.spec, by_responses=True), responses=True)
        if self.spec.stream is None and not self.stream and _WANTS_STREAM.search(said):
            return replace(self, stream=True)
        if self.stream and self.asks_for_usage and re.search("stream_options|include_usage", said):
            return replace(self, asks_for_usage=False)
        return None


def _url(spec: ModelSpec, by_responses: bool) -> str:
    base, call = spec.address or "", "responses" if by_responses else "chat/completions"
    if spec.api_version is None:
        return f"{base}/{call}"
    # Azure's dated API names the deployment in the path, but only for chat.
    base, _, deployment = (base if urlsplit(base).path else f"{base}/openai").partition("/deployments/")
    if not by_responses and (deployment or base.endswith("/openai")):
        base += f"/deployments/{deployment or quote(spec.model_id, safe='')}"
    return f"{base}/{call}?api-version={spec.api_version}"
