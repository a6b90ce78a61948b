"""Calls a model through batches. Once all its conversations wait for a reply, their requests go as one."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from oncobench.errors import BatchStalledError, ModelUnavailableError, ProviderError, TransientError
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.providers.access import Access
from oncobench.providers.batches.service import Batchable, Outcome, OversizeError, encoded
from oncobench.providers.dialects import connect
from oncobench.providers.interface import Reply, Request
from oncobench.providers.replies import MAX_REPLY_BYTES, too_large
from oncobench.providers.spec import ModelSpec
from oncobench.runner.batches import Courier, Parcel
from oncobench.runner.budget import Budget, CapReachedError, Held
from oncobench.runner.caller import Caller
from oncobench.store.batches import Ledger
from oncobench.store.rows import Slot, Turn, now

T = TypeVar("T")

# OpenAI takes 50,000 requests and 200 MB, and Anthropic 100,000 and 256 MB. A batch is built in memory.
MOST_REQUESTS = 10_000
MOST_BYTES = 100_000_000
# Under a cap, a first small batch shows how much the model writes.
_PILOT_REQUESTS = 20


@dataclass
class _Waiter:
    request: Request
    slot: Slot
    position: int
    held: Held | None = None
    outcome: asyncio.Future[Outcome | None] = field(default_factory=asyncio.Future)
    """None if the request is in no batch, and is to be asked directly."""


class BatchCaller(Caller):
    """With `batch` off it only collects what was sent while it was on, and makes ordinary calls for the rest."""

    def __init__(
        self,
        spec: ModelSpec,
        retries: int,
        budget: Budget,
        folder: Path,
        ledger: Ledger,
        waiting: Callable[[int, int], None],
    ) -> None:
        super().__init__(spec, retries, budget, folder)
        self._ledger, self._tell_waiting = ledger, waiting
        self._waiters: dict[str, _Waiter] = {}
        self._changed = asyncio.Event()
        self._most = MOST_REQUESTS
        self._written: list[int] = []
        self._schema_refused = False
        self._fault: ProviderError | None = None
        self._identity = digest(spec.name, spec.identity)
        self._workers = 0

    @cached_property
    def _courier(self) -> Courier:
        return Courier(self.spec, self._ledger, self._retries, self._tell_waiting, self._warnings.add)

    @property
    def _wire(self) -> Batchable:
        self._provider = self._provider or connect(self.spec, self._folder)
        return cast(Batchable, self._provider)

    def _key(self, request: Request, slot: Slot, position: int) -> str:
        said = [
            (each.role, each.content, [hashlib.sha256(image).hexdigest() for image in each.images])
            for each in request.messages
        ]
        return digest(self._identity, slot, position, said, request.schema and dict(request.schema))

    async def call(self, request: Request, slot: Slot, position: int) -> Turn:
        plain, tries = replace(request, schema=None), 0
        if request.schema and not self._ledger.request(self._key(request, slot, position)):
            sent_plain = self._ledger.request(self._key(plain, slot, position))
            request = plain if sent_plain or self._schema_refused else request
        while True:
            key, tries = self._key(request, slot, position), tries + 1
            try:
                outcome = await self._outcome(key, _Waiter(request, slot, position))
                if outcome is None:
                    return await super().call(request, slot, position)
                if reply := self._read(request, outcome):
                    return self._turn_from_batch(request, reply)
                request, self._schema_refused = plain, True
            except ProviderError as error:
                if not isinstance(error, TransientError) or error is self._fault or tries > self._retries:
                    problem, sent = self._explain(error), request.messages[-1].content
                    return Turn(sent, "failed", problem=problem, time=now(), details={"batched": True})
            self._ledger.forget_request(key)

    async def _outcome(self, key: str, waiter: _Waiter) -> Outcome | None:
        if not (self.spec.batch or self._ledger.request(key)):
            return None
        self._waiters[key] = waiter
        self._changed.set()
        try:
            return await waiter.outcome
        finally:
            if waiter.held:
                self._budget.release(waiter.held)

    def _read(self, request: Request, outcome: Outcome) -> Reply | None:
        if outcome.kind == "answered":
            if len(str(outcome.body)) > MAX_REPLY_BYTES:
                raise too_large()
            return self._wire.batch_reply(request, outcome.status, outcome.body)
        problem = Message(f"batches.{outcome.kind}", cause=Access(self.spec).quote(str(outcome.body or "")))
        # Neither was paid for. Whoever cancels a batch does not want another in its place.
        again = outcome.kind == "expired" or (outcome.kind == "cancelled" and not self.spec.batch)
        raise TransientError(problem) if again else ProviderError(problem)

    def _turn_from_batch(self, request: Request, reply: Reply) -> Turn:
        """It has no duration: the time in the provider's queue says nothing of the model."""
        turn = self._turn_of(request, replace(reply, batched=True), now(), None)
        self._count(request, turn)
        if reply.output_tokens:
            self._written.append(reply.output_tokens)
        return turn

    async def erase_collected(self) -> None:
        # Without its key nothing can be deleted, and the run ends by naming the batch.
        with suppress(ModelUnavailableError):
            await self._courier.erase_collected()

    async def work_through(
        self, jobs: Sequence[T], work: Callable[[Iterator[T]], Awaitable[None]], most: int | None
    ) -> None:
        """Holds the `most` conversations at once that it may, or else as many as a batch has room for."""
        queue, self._workers = iter(jobs), min(len(jobs), most or MOST_REQUESTS)

        async def worker() -> None:
            await work(queue)
            self._workers -= 1
            self._changed.set()

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(self._workers):
                    workers.create_task(worker())
                await self._serve()
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    async def _serve(self) -> None:
        while self._workers:
            if len(self._waiters) < self._workers:
                self._changed.clear()
                await self._changed.wait()
                continue
            if not self._fault:
                try:
                    await self._round()
                except ProviderError as error:
                    self._fault = error
            if self._fault:
                self._deliver()
                self._give_up(self._fault)

    async def _round(self) -> None:
        await self._courier.recover()
        await self._courier.erase_collected()
        if self._deliver():
            # Their conversations go on first, and may join the next batch.
            return
        # A batch from an earlier run ends first, since a provider queues only so much at once.
        if not self._courier.outstanding():
            await self._send()
        await self._courier.collect()
        await self._courier.erase_collected()
        self._deliver()

    async def _send(self) -> None:
        parcels = self._parcels()
        try:
            if parcels:
                await self._courier.send(parcels)
        except OversizeError:
            if len(parcels) == 1:
                self._waiters.pop(next(iter(parcels))).outcome.set_result(Outcome("overflow"))
            else:
                self._most = len(parcels) // 2

    def _parcels(self) -> dict[str, Parcel]:
        """As many as one batch and the caps have room for. If there is room for none, every waiter is told."""
        parcels: dict[str, Parcel] = {}
        usual = sum(self._written) // len(self._written) if self._written else self.spec.max_tokens
        most = min(self._most, _PILOT_REQUESTS) if self._budget.caps_length and not usual else self._most
        size = 0
        for key, waiter in list(self._waiters.items()):
            if not self.spec.batch:
                self._waiters.pop(key).outcome.set_result(None)
                continue
            if self._stopped:
                self._waiters.pop(key).outcome.set_exception(ModelUnavailableError(self._stopped))
                continue
            # A turn that is cached would expire before the next batch, and caching it costs extra.
            body = self._wire.batch_body(replace(waiter.request, shared=0))
            size += len(encoded(body))
            if parcels and (len(parcels) >= most or size > MOST_BYTES):
                break
            try:
                waiter.held = waiter.held or self._budget.hold(self._tariff, waiter.request, usual)
            except CapReachedError:
                if parcels:
                    break
                self._waiters.pop(key).outcome.set_exception(CapReachedError())
                size = 0
                continue
            parcels[key] = Parcel(waiter.slot, waiter.position, body)
        return parcels

    def _deliver(self) -> bool:
        """Says whether any waiter had its outcome."""
        arrived = {
            key: Outcome(*json.loads(sent.outcome))
            for key in self._waiters
            if (sent := self._ledger.request(key)) and sent.outcome
        }
        overflowed = [key for key, outcome in arrived.items() if outcome.kind == "overflow"]
        if len(overflowed) > 1:
            # The account's queue is shorter than the batch. These wait for a batch of half the size.
            self._most = len(overflowed) // 2
            for key in overflowed:
                self._ledger.forget_request(key)
                del arrived[key]
        for key, outcome in arrived.items():
            self._waiters.pop(key).outcome.set_result(outcome)
        return bool(arrived)

    def _give_up(self, fault: ProviderError) -> None:
        """A request that may be paid for is not stored as failed, or its next try could be taken for a new one."""
        for key, waiter in self._waiters.items():
            sent = self._ledger.request(key)
            stalled = sent and Message("batches.stalled", tag=sent.tag, cause=fault.message)
            waiter.outcome.set_exception(BatchStalledError(stalled) if stalled else fault)
        self._waiters.clear()
