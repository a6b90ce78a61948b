"""Batches that are with a provider, and their replies until each is stored as a turn.

These rows are the runner's notes, not results, and go once they have served.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from oncobench.i18n.messages import Message
from oncobench.store.database import Store
from oncobench.store.rows import Slot


class Batch(NamedTuple):
    tag: str
    """Our name for it, chosen before anything is sent."""
    model: str
    server: str
    """Hashes the provider and its address."""
    account: str
    """A few bits that show whether the key has changed, and nothing of the key."""
    time: str
    size: int
    mark: str | None = None
    """Set just before the call that is paid for. Without it, that call was not made, or was refused."""
    provider_id: str | None = None
    collected: bool = False
    """Its replies are here, and only the provider's copy is left to delete."""

    @property
    def described(self) -> Message:
        waiting = "open" if self.provider_id else "unconfirmed"
        key = "to_erase" if self.collected or not self.mark else waiting
        shown = ("model", "tag", "size", "time", "provider_id")
        return Message(f"batches.{key}", **{name: getattr(self, name) for name in shown})


class Batched(NamedTuple):
    """One request. Its `outcome` is JSON, once the batch has been collected."""

    tag: str
    outcome: str | None


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store, self._execute = store, store.connection.execute

    def batches(self) -> list[Batch]:
        return [Batch(*row) for row in self._execute("SELECT * FROM batches ORDER BY rowid")]

    def has_requests(self, model: str) -> bool:
        return bool(self._execute("SELECT 1 FROM batched WHERE model = ?", (model,)).fetchone())

    def request(self, key: str) -> Batched | None:
        row = self._execute("SELECT tag, outcome FROM batched WHERE key = ?", (key,)).fetchone()
        return row and Batched(*row)

    @contextmanager
    def _durably(self) -> Iterator[None]:
        """What decides a payment must outlast a power cut too."""
        self._execute("PRAGMA synchronous = FULL")
        try:
            with self._store.transaction():
                yield
        finally:
            self._execute("PRAGMA synchronous = NORMAL")

    def intend(self, batch: Batch, requests: Iterable[tuple[str, Slot, int]]) -> None:
        """`requests` has each one's key, and the run and position that it is for."""
        rows = [(key, batch.tag, batch.model, *slot, position) for key, slot, position in requests]
        with self._durably():
            self._execute("INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", batch)
            self._store.connection.executemany("INSERT INTO batched VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", rows)

    def update(self, batch: Batch) -> Batch:
        with self._durably():
            self._execute(
                "UPDATE batches SET mark = ?, provider_id = ? WHERE tag = ?",
                (batch.mark, batch.provider_id, batch.tag),
            )
        return batch

    def collect(self, batch: Batch, outcomes: Mapping[str, str], otherwise: str) -> None:
        with self._durably():
            self._store.connection.executemany(
                "UPDATE batched SET outcome = ? WHERE key = ? AND tag = ?",
                [(outcome, key, batch.tag) for key, outcome in outcomes.items()],
            )
            self._execute(
                "UPDATE batched SET outcome = ? WHERE tag = ? AND outcome IS NULL", (otherwise, batch.tag)
            )
            self._execute("UPDATE batches SET collected = 1 WHERE tag = ?", (batch.tag,))

    def release(self, tag: str) -> None:
        """Lets the requests of a batch that have no reply be sent again."""
        self._execute("DELETE FROM batched WHERE tag = ? AND outcome IS NULL", (tag,))

    def forget(self, tag: str) -> None:
        with self._store.transaction():
            self.release(tag)
            self._execute("DELETE FROM batches WHERE tag = ?", (tag,))

    def forget_request(self, key: str) -> None:
        with self._store.transaction():
            self._execute("DELETE FROM batched WHERE key = ?", (key,))

    def served(self, slot: Slot, position: int) -> None:
        """For the transaction that stores this turn."""
        self._execute(
            "DELETE FROM batched WHERE (series_id, number, subject, position) = (?, ?, ?, ?)",
            (*slot, position),
        )
