"""Takes chosen rows of a run's history out of the results, by adding a row that names them."""

import json
from collections.abc import Callable

from oncobench.store.database import Store
from oncobench.store.rows import WITHDRAWAL, Slot, StoredGrade, places_in_force


def _standing_rows(store: Store, slot: Slot) -> dict[int, tuple[int, StoredGrade]]:
    """The id and the content of each row that has not been taken back in this way, by its place."""
    source = "runs r JOIN grades g ON g.run_id = r.id WHERE series_id = ? AND number = ? AND subject = ?"
    query = f"SELECT g.id, turn_id, grader, name, key, body FROM {source} ORDER BY g.id"
    rows = [(row[0], StoredGrade(*row[1:])) for row in store.connection.execute(query, slot)]
    return {place: rows[place] for place in places_in_force([grade for _, grade in rows])}


def take_back(
    store: Store, slot: Slot, key: str, chosen: Callable[[int, StoredGrade], bool], *, only_last: bool = False
) -> None:
    """`key` is one of `BY_PLACE`, and `chosen` is asked about each row and its id.

    A place, unlike an id, stays the same when the run is copied to another study.
    """
    with store.transaction():
        places = [place for place, row in _standing_rows(store, slot).items() if chosen(*row)]
        if places := places[-1:] if only_last else places:
            store.add_grade(slot, StoredGrade(None, WITHDRAWAL, "", key, json.dumps({"places": places})))
