"""What every provider takes and gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from oncobench.errors import OncobenchError, ProviderError
from oncobench.i18n.messages import Message

State = Literal["complete", "truncated", "filtered", "empty", "failed"]


class ChatMessage(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str
    images: tuple[bytes, ...] = ()
    """PNG files, for a user's message to a model that takes images."""


@dataclass(frozen=True, slots=True)
class Request:
    messages: Sequence[ChatMessage]
    schema: Mapping[str, Any] | None = None
    """A JSON schema that the reply must follow, enforced where the provider can."""
    baseline_answer: str | None = None
    """What a `baseline/` model replies. No other provider sees it."""
    shared: int = 0
    """How many messages at its start are also those of an earlier or a later request, and so worth caching."""


@dataclass(frozen=True, slots=True)
class Reply:
    state: State
    text: str = ""
    reasoning: str = ""
    stop_reason: str | None = None
    version: str | None = None
    fingerprint: str | None = None
    input_tokens: int | None = None
    """All that the model read, cached or not. Every count is None where the server did not give it."""
    output_tokens: int | None = None
    """All that it wrote, with its reasoning."""
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None
    batched: bool = False
    """Whether it came through a batch interface, which charges half."""
    web_search: bool | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Everything that was sent but the messages and the schema."""
    problem: str | None = None
    """Why the state is not `complete`, and what to do about it."""
    warning: str | None = None
    """What the user should know, though the answer stands."""
    seconds: float | None = None
    """How long the answer took, where that is less than the call did."""
    capture: Mapping[str, Any] | None = None
    """More to store with the turn, such as a screenshot's path."""


class WastedReplyError(ProviderError):
    """A reply that cannot be used, and is charged for all the same. `counts` are named as in `Reply`."""

    def __init__(self, message: Message, counts: Mapping[str, Any]) -> None:
        super().__init__(message)
        self.counts = counts


class ChatLostError(OncobenchError):
    """The chat that held a conversation's earlier turns is gone, so the conversation must start again."""


class Provider(Protocol):
    async def ask(self, request: Request) -> Reply:
        """Makes one attempt. A failure raises `ProviderError` or one of its subclasses."""

    async def close(self) -> None: ...
