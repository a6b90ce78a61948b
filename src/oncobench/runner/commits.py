"""Stores replies. Those that arrive together share one commit."""

import asyncio

from oncobench.store.batches import Ledger
from oncobench.store.database import Store
from oncobench.store.rows import Slot, Turn


class Committer:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.ledger = Ledger(store)
        self._waiting: list[tuple[Slot, int, Turn]] = []

    async def add(self, slot: Slot, position: int, turn: Turn) -> None:
        """Returns only once the reply is committed. Whoever resumes first commits for all who wait."""
        self._waiting.append((slot, position, turn))
        try:
            await asyncio.sleep(0)
        finally:
            if self._waiting:
                with self.store.transaction():
                    for row in self._waiting:
                        self._store(*row)
                self._waiting.clear()

    def _store(self, slot: Slot, position: int, turn: Turn) -> None:
        self.store.add_turn(slot, position, turn)
        if turn.details.get("batched"):
            self.ledger.served(slot, position)
