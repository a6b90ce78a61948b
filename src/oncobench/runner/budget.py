"""What a run may spend."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.providers.interface import Request
from oncobench.providers.prices import Tariff
from oncobench.providers.spec import ModelSpec
from oncobench.runner.pace import Pace
from oncobench.store.rows import Turn

# What they usually come to. Reasoning can multiply an answer's.
ANSWER_TOKENS = 1500
IMAGE_TOKENS = 1000


def tokens_in(text: str) -> int:
    """A rough count: about four bytes a token holds for both English and Chinese."""
    return len(text.encode()) // 4 + 1


def _tokens_sent(request: Request) -> int:
    return sum(tokens_in(text) + IMAGE_TOKENS * len(images) for _, text, images in request.messages)


class CapReachedError(Exception):
    """Ends a conversation where it stands. It is not a failure, and the next run goes on from there."""


class Held(NamedTuple):
    """What a request in a batch is likely to take."""

    tokens: int
    cost: float


@dataclass
class Budget:
    """Counts every attempt on a model outside this process. Calls in flight may pass a cap on tokens or money."""

    max_calls: int | None = None
    max_tokens: int | None = None
    max_cost: float | None = None
    calls: int = 0
    tokens: int = 0
    cost: float | None = None
    """In US dollars. None until a reply has had a price."""
    unpriced: int = 0
    """Replies that `cost` leaves out."""
    pace: Pace = field(default_factory=Pace, init=False)
    _held: Held = field(default=Held(0, 0), init=False)

    def __post_init__(self) -> None:
        if self.max_cost is not None and not 0 <= self.max_cost < math.inf:
            raise InputError(Message("money.bad_cap"))

    @property
    def caps_length(self) -> bool:
        """Whether a cap depends on how much a model writes."""
        return self.max_tokens is not None or self.max_cost is not None

    def require_prices(self, specs: Iterable[ModelSpec]) -> None:
        """A cap in money cannot hold for a model whose calls it cannot add up."""
        hosted = (spec for spec in specs if self.max_cost is not None and spec.hosted)
        if names := list(dict.fromkeys(spec.name for spec in hosted if not Tariff(spec).known)):
            raise InputError(Message("money.cap_needs_prices", names=names))

    def start_call(self) -> None:
        for spent, cap in (
            (self.calls, self.max_calls),
            (self.tokens + self._held.tokens, self.max_tokens),
            ((self.cost or 0) + self._held.cost, self.max_cost),
        ):
            # Rounded, so that ten calls at $0.10 reach a cap of $1.
            if cap is not None and round(spent, 12) >= cap:
                raise CapReachedError
        self.calls += 1

    def hold(self, tariff: Tariff, request: Request, reply_tokens: int | None) -> Held:
        """Starts a call in a batch. What it is likely to take counts against the caps until it is released."""
        self.start_call()
        read, wrote = _tokens_sent(request), reply_tokens or ANSWER_TOKENS
        cost = tariff.cost({"input_tokens": read, "output_tokens": wrote, "batched": True})
        held = Held(read + wrote, cost or 0)
        self._held = Held(self._held.tokens + held.tokens, self._held.cost + held.cost)
        return held

    def release(self, held: Held) -> None:
        self._held = Held(self._held.tokens - held.tokens, self._held.cost - held.cost)

    def charge(self, tariff: Tariff, request: Request, turn: Turn) -> None:
        """Where the server gave no count, the length of the text stands in for it."""
        self.unpriced += not tariff.known
        if not (tariff.known or self.max_tokens):
            return
        read = turn.details.get("input_tokens") or _tokens_sent(request)
        wrote = turn.details.get("output_tokens") or tokens_in(turn.text + turn.reasoning)
        self.tokens += read + wrote
        cost = tariff.cost(turn.details | {"input_tokens": read, "output_tokens": wrote}, turn.time)
        if cost is not None:
            self.cost = (self.cost or 0) + cost
