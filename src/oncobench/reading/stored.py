"""Keeps each reading beside the reply that it is of, so that no text is read twice."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Generic

import msgspec

from oncobench.clinical.circumstances import Circumstances
from oncobench.io.hashes import digest
from oncobench.reading.interface import ReadingT, TextReader
from oncobench.store.database import Store
from oncobench.store.rows import Run, StoredGrade, Turn

READING = "reading"
"""The `grader` of a row of `grades` that holds a reading."""


def stored_reading(run: Run, turn: Turn, key: str, kind: type[ReadingT]) -> ReadingT | None:
    # The latest, as with a judge's grade: a merge may bring one that was made again elsewhere.
    for row in reversed(run.grades):
        if row.key == key and row.turn_id == turn.id:
            return msgspec.json.decode(row.body, type=kind)
    return None


def keep_reading(store: Store, run: Run, turn: Turn, reader: str, key: str, reading: object) -> None:
    run.grades.append(StoredGrade(turn.id, READING, reader, key, msgspec.json.encode(reading).decode()))
    store.add_grade(run.slot, run.grades[-1])


class Readings(Generic[ReadingT]):
    """One reader's readings of replies about one patient. `kind` is a `msgspec.Struct`."""

    def __init__(
        self, store: Store, reader: TextReader[ReadingT], kind: type[ReadingT], patient: Circumstances | None
    ) -> None:
        self._store, self._reader, self._kind, self._patient = store, reader, kind, patient
        self.key = digest(reader.name, reader.identity, patient and astuple(patient))

    def of(self, run: Run) -> ReadingT | None:
        """The stored reading of the run's last reply."""
        return stored_reading(run, run.turns[-1], self.key, self._kind) if run.turns else None

    def of_all(self, runs: Sequence[Run], texts: Sequence[str]) -> list[ReadingT | None]:
        """As `of`, but it first reads and stores the text of each run that has no reading."""
        found = [self.of(run) for run in runs]
        unread = [place for place, reading in enumerate(found) if reading is None]
        if unread:
            fresh = list(self._reader.read_all([texts[place] for place in unread], self._patient))
            with self._store.transaction():
                for place, reading in zip(unread, fresh, strict=True):
                    found[place] = self._keep(runs[place], runs[place].turns[-1], self.key, reading)
        return found

    def of_passage(self, run: Run, turn: Turn, text: str) -> ReadingT:
        """The reading of a part of any reply, which is stored if it is new."""
        key = digest(self.key, text)
        if (stored := stored_reading(run, turn, key, self._kind)) is not None:
            return stored
        (reading,) = self._reader.read_all([text], self._patient)
        return self._keep(run, turn, key, reading)

    def _keep(self, run: Run, turn: Turn, key: str, reading: ReadingT) -> ReadingT:
        keep_reading(self._store, run, turn, self._reader.name, key, reading)
        return reading
