"""Tells whether a store has changed."""

from oncobench.io.hashes import digest
from oncobench.store.database import Store

_APPEND_ONLY = ("turns", "grades", "documents")


def store_state(store: Store) -> str:
    """A hash that changes with any write. Of a table that only grows, the last row is enough."""
    query = store.connection.execute
    with store.snapshot():
        tables = query("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name").fetchall()
        rows = [
            query(f'SELECT * FROM "{name}" {"ORDER BY id DESC LIMIT 1" * (name in _APPEND_ONLY)}').fetchall()
            for (name,) in tables
        ]
    return digest(repr(rows))


def others_commits(store: Store) -> int:
    """A number that changes whenever another connection writes."""
    return int(store.connection.execute("PRAGMA data_version").fetchall()[0][0])
