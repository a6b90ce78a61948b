"""Reads and appends to `study.db`. Replies and grades are never changed or deleted."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from oncobench.errors import StoreError
from oncobench.i18n.messages import Message, packed, unpacked
from oncobench.io.system_errors import system_cause
from oncobench.store.connection import checkpoint, connect
from oncobench.store.rows import WITHDRAWAL, Position, Run, Series, Slot, StoredGrade, Turn, now

_COMMITS_PER_CHECKPOINT = 250
_PROBLEM = "problem_message"
"""Where a turn's details keep its problem's key and values, so that it can be shown in any language."""


@contextmanager
def open_store(path: Path, *, reading: bool = False) -> Iterator["Store"]:
    """With `reading`, a study that cannot be written to opens as a copy in memory, and what is added is lost."""
    try:
        with closing(connect(path, reading)) as connection:
            yield Store(connection)
    except sqlite3.DatabaseError as error:
        raise StoreError(Message("store.unusable", path=path, cause=system_cause(error))) from error


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self._commits = 0

    @contextmanager
    def _within(self, begin: str) -> Iterator[None]:
        if self.connection.in_transaction:
            yield
            return
        with self.connection:
            self.connection.execute(begin)
            yield

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the writes within, or none."""
        if not self.connection.in_transaction:
            if self._commits % _COMMITS_PER_CHECKPOINT == 0:
                checkpoint(self.connection)
            self._commits += 1
        with self._within("BEGIN IMMEDIATE"):
            yield

    def snapshot(self) -> AbstractContextManager[None]:
        """Reads within see the store as it stood at one moment."""
        return self._within("BEGIN")

    def kinds(self) -> set[str]:
        return {kind for (kind,) in self.connection.execute("SELECT DISTINCT kind FROM series")}

    def series(self, kind: str) -> list[Series]:
        rows = self.connection.execute("SELECT * FROM series WHERE kind = ? ORDER BY id", (kind,))
        return [_series(row) for row in rows]

    def series_on(self, kind: str, model: str, topic: str) -> list[Series]:
        query = "SELECT * FROM series WHERE (kind, model, topic) = (?, ?, ?) ORDER BY id"
        return [_series(row) for row in self.connection.execute(query, (kind, model, topic))]

    def find_series(self, kind: str, model: str, topic: str, key: str) -> int:
        """Its id, or 0 if it is not stored. Series 0 has no runs."""
        query = "SELECT coalesce(max(id), 0) FROM series WHERE (kind, model, topic, key) = (?, ?, ?, ?)"
        series_id: int = self.connection.execute(query, (kind, model, topic, key)).fetchall()[0][0]
        return series_id

    def ensure_series(
        self, kind: str, model: str, topic: str, key: str, details: dict[str, Any], *, update: bool = True
    ) -> Series:
        series = (kind, model, topic, key)
        self.connection.execute(
            "INSERT INTO series VALUES (NULL, ?, ?, ?, ?, ?) "
            "ON CONFLICT (kind, model, topic, key) DO UPDATE SET details = excluded.details WHERE ?",
            (*series, json.dumps(details, ensure_ascii=False), update),
        )
        query = "SELECT * FROM series WHERE (kind, model, topic, key) = (?, ?, ?, ?)"
        return _series(self.connection.execute(query, series).fetchall()[0])

    def rekey_series(self, series_id: int, key: str) -> None:
        self.connection.execute("UPDATE series SET key = ? WHERE id = ?", (key, series_id))

    def refile_run(self, slot: Slot, to: Slot) -> None:
        """Its replies and grades go with it."""
        query = "UPDATE runs SET series_id = ?, number = ?, subject = ? WHERE id = ?"
        self.connection.execute(query, (*to, self.run_id(slot)))

    def run_id(self, slot: Slot) -> int:
        self.connection.execute(
            "INSERT OR IGNORE INTO runs (series_id, number, subject) VALUES (?, ?, ?)", slot
        )
        found = self.connection.execute(
            "SELECT id FROM runs WHERE series_id = ? AND number = ? AND subject = ?", slot
        )
        run_id: int = found.fetchone()[0]
        return run_id

    def add_turn(self, slot: Slot, position: int, turn: Turn) -> None:
        """Stores a reply. It supersedes those at this position and after it, which stay as history."""
        worded = {_PROBLEM: packed(turn.problem)} if isinstance(turn.problem, Message) else {}
        facts = (turn.state, turn.problem, turn.time, turn.seconds, json.dumps(turn.details | worded))
        with self.transaction():
            turn.id = self.connection.execute(
                "INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self.run_id(slot), position, *facts, turn.sent, turn.text, turn.reasoning),
            ).lastrowid

    def add_grade(self, slot: Slot, grade: StoredGrade) -> None:
        with self.transaction():
            self.connection.execute(
                "INSERT INTO grades (run_id, time, turn_id, grader, name, key, body) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                (self.run_id(slot), now(), *grade),
            )

    def unanswered(self, series_id: int, numbers: Iterable[int]) -> list[int]:
        """Those of `numbers` that have no reply yet, or whose last call failed."""
        latest = self.connection.execute(
            "SELECT number, state, max(t.id) FROM runs r JOIN turns t ON t.run_id = r.id "
            "WHERE series_id = ? GROUP BY r.id",
            (series_id,),
        )
        answered = {number for number, state, _ in latest if state != "failed"}
        return [number for number in numbers if number not in answered]

    def has_runs(self, series_id: int) -> bool:
        """Whether it has any that is not withdrawn."""
        untouched = self.connection.execute(
            "SELECT 1 FROM runs r WHERE series_id = ? AND NOT EXISTS "
            "(SELECT 1 FROM grades WHERE run_id = r.id AND grader = ?)",
            (series_id, WITHDRAWAL),
        ).fetchone()
        return bool(untouched) or any(not run.is_withdrawn for run in self.runs(series_id))

    def has_replies(self, series_id: int) -> bool:
        """Whether any call in it did not fail."""
        source = "runs r JOIN turns t ON t.run_id = r.id"
        query = f"SELECT 1 FROM {source} WHERE series_id = ? AND state != 'failed'"
        return bool(self.connection.execute(query, (series_id,)).fetchone())

    def _runs_with(self, series_id: int, table: str, column: str, value: str) -> list[Run]:
        """Those that ever had a row in the table with this value."""
        source = f"runs r JOIN {table} ON run_id = r.id"
        query = (
            f"SELECT DISTINCT series_id, number, subject FROM {source} WHERE series_id = ? AND {column} = ?"
        )
        return [self.run(Slot(*row)) for row in self.connection.execute(query, (series_id, value)).fetchall()]

    def runs_graded_by(self, series_id: int, grader: str) -> list[Run]:
        """Those that ever had such a row, such as a withdrawal."""
        return self._runs_with(series_id, "grades", "grader", grader)

    def withdrawals(self, series_id: int, key: str) -> int:
        runs = self.runs_graded_by(series_id, WITHDRAWAL)
        return sum(each.key == key for run in runs for each in run.withdrawals)

    def runs_with_reply(self, series_id: int, text: str) -> list[Run]:
        """Those whose standing reply is this very text."""
        runs = self._runs_with(series_id, "turns", "text", text)
        return [run for run in runs if run.last and run.last.text == text]

    def series_graded_by(self, grader: str) -> set[int]:
        query = "SELECT DISTINCT series_id FROM grades JOIN runs r ON r.id = run_id WHERE grader = ?"
        return {series_id for (series_id,) in self.connection.execute(query, (grader,))}

    def answers_changed(self, after: Position) -> bool:
        """Whether a reply has been stored since, or anything withdrawn."""
        query = "SELECT 1 FROM turns WHERE id > ? UNION ALL SELECT 1 FROM grades WHERE id > ? AND grader = ?"
        return bool(self.connection.execute(query, (*after, WITHDRAWAL)).fetchone())

    def latest(self) -> Position:
        query = "SELECT (SELECT coalesce(max(id), 0) FROM turns), (SELECT coalesce(max(id), 0) FROM grades)"
        return Position(*self.connection.execute(query).fetchone())

    def changes(self, after: Position, limit: int) -> tuple[set[Slot], Position]:
        """The runs that the next `limit` replies and `limit` grades went to, and the position after those."""
        slots, reached = set(), []
        for table, last in zip(("turns", "grades"), after, strict=True):
            rows = self.connection.execute(
                f"SELECT t.id, series_id, number, subject FROM {table} t JOIN runs r ON r.id = t.run_id "
                "WHERE t.id > ? ORDER BY t.id LIMIT ?",
                (last, limit),
            ).fetchall()
            slots |= {Slot(*row[1:]) for row in rows}
            reached.append(rows[-1][0] if rows else last)
        return slots, Position(*reached)

    def ungraded(self, series_id: int, key: str) -> list[tuple[int, int]]:
        """The run number and the reply's id of each complete answer that has no grade with this key, and stands."""
        untouched = self.connection.execute(
            "SELECT number, t.id FROM runs r "
            "JOIN turns t ON t.id = (SELECT max(id) FROM turns WHERE run_id = r.id) "
            "WHERE series_id = ? AND state = 'complete' AND NOT EXISTS "
            "(SELECT 1 FROM grades WHERE run_id = r.id AND (turn_id = t.id AND key = ? OR grader = ?))",
            (series_id, key, WITHDRAWAL),
        ).fetchall()
        others = [
            (run.slot.number, turn.id)
            for run in self.runs_graded_by(series_id, WITHDRAWAL)
            if (turn := run.last)
            and turn.id
            and turn.state == "complete"
            and not any((each.turn_id, each.key) == (turn.id, key) for each in run.grades)
        ]
        return sorted([*untouched, *others])

    def paid_replies(self, series_id: int) -> Iterator[tuple[str | None, dict[str, Any]]]:
        """The time and details of every reply that came, even one since superseded or withdrawn."""
        source = "runs r JOIN turns ON run_id = r.id"
        query = f"SELECT time, details FROM {source} WHERE series_id = ? AND state != 'failed'"
        return ((time, json.loads(details)) for time, details in self.connection.execute(query, (series_id,)))

    def slot_of(self, turn_id: int) -> Slot | None:
        query = "SELECT series_id, number, subject FROM turns t JOIN runs r ON r.id = run_id WHERE t.id = ?"
        row = self.connection.execute(query, (turn_id,)).fetchone()
        return Slot(*row) if row else None

    def runs(self, series_id: int) -> list[Run]:
        """A series' runs as they stood at one moment, even while another process writes."""
        return self._runs("series_id = ?", (series_id,))

    def run(self, slot: Slot) -> Run:
        """The run in this slot, empty if nothing is stored there."""
        return next(iter(self._runs("series_id = ? AND number = ? AND subject = ?", slot)), Run(slot))

    def _runs(self, where: str, values: tuple[Any, ...]) -> list[Run]:
        def joined(table: str, columns: str) -> sqlite3.Cursor:
            source = f"runs r JOIN {table} t ON t.run_id = r.id"
            query = f"SELECT run_id, {columns} FROM {source} WHERE {where} ORDER BY subject, number, t.id"
            return self.connection.execute(query, values)

        with self.snapshot():
            query = f"SELECT id, series_id, number, subject FROM runs WHERE {where} ORDER BY subject, number"
            runs = {run_id: Run(Slot(*slot)) for run_id, *slot in self.connection.execute(query, values)}
            if not runs:
                return []
            for run_id, position, *fields, details, turn_id in joined(
                "turns", "position, sent, state, text, reasoning, problem, time, seconds, details, t.id"
            ):
                turn = Turn(*fields)
                turn.details, turn.id = json.loads(details), turn_id
                if turn.problem and _PROBLEM in turn.details:
                    turn.problem = unpacked(turn.details.pop(_PROBLEM))
                runs[run_id].turns[position:] = [turn]
            for run_id, *fields in joined("grades", "turn_id, grader, name, key, body"):
                runs[run_id].grades.append(StoredGrade(*fields))
        for run in runs.values():
            run.apply_corrections()
        return list(runs.values())

    def document(self, kind: str, name: str) -> str | None:
        """The latest version of a stored text, such as a case file."""
        query = "SELECT body FROM documents WHERE kind = ? AND name = ? ORDER BY id DESC"
        row = self.connection.execute(query, (kind, name)).fetchone()
        return row[0] if row else None

    def versions(self, kind: str, name: str) -> list[str]:
        """Every version of a stored text, oldest first."""
        query = "SELECT body FROM documents WHERE kind = ? AND name = ? ORDER BY id"
        return [body for (body,) in self.connection.execute(query, (kind, name))]

    def keep_document(self, kind: str, name: str, body: str) -> None:
        if self.document(kind, name) != body:
            self.connection.execute("INSERT INTO documents VALUES (NULL, ?, ?, ?)", (kind, name, body))


def _series(row: tuple[Any, ...]) -> Series:
    return Series._make((*row[:-1], json.loads(row[-1])))
