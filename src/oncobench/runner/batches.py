"""Takes one model's batches to its provider and back, so that none is paid for twice.

A batch is noted before it is sent. If we never hear that it arrived, the provider's list says whether it did.
"""

import asyncio
import json
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from oncobench.errors import ModelUnavailableError, ProviderError, TransientError
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.providers.batches.anthropic import AnthropicBatches
from oncobench.providers.batches.openai import OpenAIBatches
from oncobench.providers.batches.service import understood
from oncobench.providers.spec import ModelSpec
from oncobench.store.batches import Batch, Ledger
from oncobench.store.rows import Slot, now

T = TypeVar("T")

SHORTEST_PAUSE_SECONDS = 2.0
LONGEST_PAUSE_SECONDS = 60.0
# A call that we gave up on may still be on its way into the provider's list.
SETTLING_SECONDS = 60.0
# About a quarter of an hour without the network.
_TRIES_AT_A_FREE_CALL = 20


class Parcel(NamedTuple):
    """One request, and the turn that it is for."""

    slot: Slot
    position: int
    body: Mapping[str, object]


def _pause(seconds: float) -> Awaitable[None]:
    return asyncio.sleep(min(max(seconds, SHORTEST_PAUSE_SECONDS), LONGEST_PAUSE_SECONDS))


async def _patiently(call: Callable[[], Awaitable[T]], tries: int = _TRIES_AT_A_FREE_CALL) -> T:
    failed = 0
    while True:
        try:
            with understood():
                return await call()
        except TransientError as error:
            if (failed := failed + 1) >= tries:
                raise
            await _pause(error.retry_after or SHORTEST_PAUSE_SECONDS * 2**failed)


class Courier:
    def __init__(
        self,
        spec: ModelSpec,
        ledger: Ledger,
        retries: int,
        waiting: Callable[[int, int], None],
        warn: Callable[[Message], None],
    ) -> None:
        """`waiting` is told how many of a batch's requests are done, and how many it has."""
        self._spec, self._ledger, self._tries, self._waiting = spec, ledger, retries + 1, waiting
        self._service = (AnthropicBatches if spec.provider == "anthropic" else OpenAIBatches)(spec)
        self._server = digest(spec.provider, spec.address)
        self._warn = warn

    def _batches(self) -> list[Batch]:
        ours = (self._spec.name, self._server)
        return [batch for batch in self._ledger.batches() if (batch.model, batch.server) == ours]

    def outstanding(self) -> list[Batch]:
        """Those that are, or may be, paid for and not yet collected."""
        return [batch for batch in self._batches() if batch.mark and not batch.collected]

    def _account(self, tag: str) -> str:
        return digest(tag, self._service.access.key)[:6]

    async def send(self, parcels: Mapping[str, Parcel]) -> None:
        """By each request's key. A try that gets no clear answer is repeated only once it is shown to be lost."""
        await _patiently(self._service.check, self._tries)
        await _patiently(partial(self._try_sending, parcels), self._tries)

    async def _try_sending(self, parcels: Mapping[str, Parcel]) -> None:
        if await self.recover():
            return
        tag = secrets.token_hex(6)
        lines = [self._service.line(f"{tag}-{key}", parcel.body) for key, parcel in parcels.items()]
        batch = Batch(tag, self._spec.name, self._server, self._account(tag), now(), len(lines))
        self._ledger.intend(batch, ((key, each.slot, each.position) for key, each in parcels.items()))
        try:
            with understood():
                batch = self._ledger.update(batch._replace(mark=await self._service.prepare(tag, lines)))
                provider_id = await self._service.create(tag, batch.mark or "", lines)
        except TransientError:
            if not await self.recover():
                raise
        except ProviderError:
            await self._erase(self._ledger.update(batch._replace(mark=None)))
            raise
        else:
            self._ledger.update(batch._replace(provider_id=provider_id))

    async def recover(self) -> bool:
        """Settles each batch whose id we never heard. Says whether one of them had arrived."""
        arrived = False
        for batch in self._batches():
            if batch.provider_id:
                continue
            if provider_id := batch.mark and await self._find(batch, batch.mark):
                arrived = True
                self._ledger.update(batch._replace(provider_id=provider_id))
            else:
                await self._erase(self._ledger.update(batch._replace(mark=None)))
        return arrived

    async def _find(self, batch: Batch, mark: str) -> str | None:
        began = time.monotonic()
        while True:
            settled = time.monotonic() - began >= SETTLING_SECONDS
            known = {each.provider_id for each in self._ledger.batches() if each.provider_id}
            self._waiting(0, batch.size)
            found = await _patiently(partial(self._service.find, batch.tag, mark, batch.size, known))
            if found.batch_id:
                return found.batch_id
            if settled and not found.in_doubt:
                if batch.account != self._account(batch.tag):
                    raise ModelUnavailableError(Message("batches.other_key"))
                return None
            await _pause((time.monotonic() - began) / 4)

    async def collect(self) -> None:
        """Waits for each batch to end, and stores its replies."""
        for batch in self.outstanding():
            if batch.provider_id:
                await self._wait_for(batch.provider_id, batch.size)
                outcomes, otherwise = await _patiently(partial(self._service.outcomes, batch.provider_id))
                by_key = {name.partition("-")[2]: json.dumps(each) for name, each in outcomes.items()}
                self._ledger.collect(batch, by_key, json.dumps(otherwise))

    async def erase_collected(self) -> None:
        for batch in self._batches():
            if batch.collected:
                await self._erase(batch)

    async def _wait_for(self, provider_id: str, size: int) -> None:
        began = time.monotonic()
        self._waiting(0, size)
        while not (standing := await _patiently(partial(self._service.standing, provider_id))).ended:
            self._waiting(standing.done, size)
            await _pause((time.monotonic() - began) / 10)
        self._waiting(size, size)

    async def _erase(self, batch: Batch) -> None:
        """One that cannot be erased stays noted, so that the run says so and the next one tries again."""
        self._ledger.release(batch.tag)
        try:
            await _patiently(partial(self._service.erase, batch.tag, batch.provider_id), self._tries)
        except ProviderError as error:
            self._warn(Message("batches.not_erased", tag=batch.tag, cause=error.message))
        else:
            self._ledger.forget(batch.tag)
