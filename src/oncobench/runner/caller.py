"""Calls one model with bounded retries, and stops calling it once no call can succeed."""

import asyncio
import time
from dataclasses import fields
from pathlib import Path

import tenacity

from oncobench.errors import DeadlineError, ModelUnavailableError, ProviderError, TransientError
from oncobench.i18n.messages import Message
from oncobench.providers.dialects import connect
from oncobench.providers.interface import Provider, Reply, Request, WastedReplyError
from oncobench.providers.prices import Tariff
from oncobench.providers.spec import ModelSpec
from oncobench.runner.budget import Budget
from oncobench.store.rows import Slot, Turn, now

LONGEST_WAIT_SECONDS = 300
# This many calls in a row that use up their retries mean that the server is down.
_FAILURES_BEFORE_STOP = 5
_BACKOFF = tenacity.wait_random_exponential(multiplier=0.25, max=30)
_STORED_APART = ("state", "text", "reasoning", "problem", "warning", "seconds", "capture")
_DETAILS = [f.name for f in fields(Reply) if f.name not in _STORED_APART]


def _error_of(attempt: tenacity.RetryCallState) -> BaseException | None:
    return attempt.outcome.exception() if attempt.outcome else None


def _wait(attempt: tenacity.RetryCallState) -> float:
    error = _error_of(attempt)
    asked = error.retry_after if isinstance(error, TransientError) else None
    return max(asked or 0, _BACKOFF(attempt))


class Caller:
    def __init__(
        self, spec: ModelSpec, retries: int, budget: Budget | None = None, folder: Path = Path()
    ) -> None:
        self._budget = Budget() if budget is None or spec.in_process else budget
        self.spec = spec
        self.approved = spec.approved
        self._tariff = Tariff(spec)
        self._folder = folder
        self._retries = retries
        self._provider: Provider | None = None
        self._stopped: Message | None = None
        self._failures_in_a_row = 0
        self._warnings: set[str] = set()
        self._versions: set[str] = set()
        self._retry = tenacity.retry(
            retry=tenacity.retry_if_exception_type(TransientError),
            stop=self._has_tried_enough,
            wait=_wait,
            reraise=True,
        )(self._attempt_after)

    def _tries_allowed(self, error: BaseException | None) -> int:
        """A server that hangs would otherwise hold a call for hours."""
        return min(self._retries, 1 if isinstance(error, DeadlineError) else self._retries) + 1

    def _has_tried_enough(self, attempt: tenacity.RetryCallState) -> bool:
        return attempt.attempt_number >= self._tries_allowed(_error_of(attempt))

    async def call(self, request: Request, slot: Slot, position: int) -> Turn:
        """For the turn in that place. A provider's failure comes back as a `failed` turn."""
        try:
            turn = await self._ask(request)
        except ProviderError as error:
            if isinstance(error, WastedReplyError):
                self._budget.charge(self._tariff, request, Turn("", "failed", details=dict(error.counts)))
            return Turn(request.messages[-1].content, "failed", problem=self._explain(error), time=now())
        self._count(request, turn)
        return turn

    async def _ask(self, request: Request) -> Turn:
        # Nearly every call succeeds at once, and the library's bookkeeping would add a tenth to its cost.
        try:
            return await self._attempt(request)
        except TransientError as error:
            failed = [error]
        return await self._retry(request, failed)

    async def _attempt_after(self, request: Request, failed: list[TransientError]) -> Turn:
        """The try that has `failed` already counts as the first."""
        if failed:
            raise failed.pop()
        return await self._attempt(request)

    def _count(self, request: Request, turn: Turn) -> None:
        self._failures_in_a_row = 0
        self._budget.charge(self._tariff, request, turn)

    async def _attempt(self, request: Request) -> Turn:
        while not self._stopped and (wait := self._budget.pace.seconds_until_turn(self.spec)):
            await asyncio.sleep(wait)
        if self._stopped:
            raise ModelUnavailableError(self._stopped)
        self._provider = self._provider or connect(self.spec, self._folder)
        self._budget.start_call()
        self._budget.pace.start_call(self.spec)
        began, clock = now(), time.perf_counter()
        try:
            reply = await self._provider.ask(request)
        except TransientError as error:
            if error.retry_after and error.retry_after > LONGEST_WAIT_SECONDS:
                minutes = error.retry_after / 60
                raise ModelUnavailableError(
                    Message("runner.long_wait", cause=error.message, minutes=minutes)
                ) from error
            raise
        return self._turn_of(request, reply, began, reply.seconds or round(time.perf_counter() - clock, 3))

    def _turn_of(self, request: Request, reply: Reply, began: str, seconds: float | None) -> Turn:
        self._warnings.update(filter(None, [reply.warning]))
        self._versions.update(filter(None, [reply.version]))
        details = {name: getattr(reply, name) for name in _DETAILS}
        if reply.capture:
            details.update(reply.capture)
        sent = request.messages[-1].content
        return Turn(sent, reply.state, reply.text, reply.reasoning, reply.problem, began, seconds, details)

    def _explain(self, error: ProviderError) -> Message:
        if isinstance(error, ModelUnavailableError):
            self._stopped = error.message
        elif isinstance(error, TransientError):
            problem = Message("runner.tried", cause=error.message, tries=self._tries_allowed(error))
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= _FAILURES_BEFORE_STOP:
                self._stopped = Message("runner.stopped", limit=_FAILURES_BEFORE_STOP, cause=error.message)
            return problem
        return error.message

    @property
    def warnings(self) -> list[str]:
        """What the replies so far show about how the model was served."""
        warnings = sorted(self._warnings)
        if len(self._versions) > 1:
            warnings.append(Message("runner.unlike_versions", versions=sorted(self._versions)))
        return [Message("common.at", place=self.spec.name, problem=warning) for warning in warnings]

    async def close(self) -> None:
        if self._provider:
            await self._provider.close()
            # A local model's weights are freed with its last provider.
            self._provider = None
