"""The format of `study.db`. A released migration is never edited: add one to the end."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from oncobench.errors import StoreError
from oncobench.i18n.messages import Message
from oncobench.io.thinking.parts import parts_of

# A judge's rating of a dialogue is a run of its own, whose subject starts with the dialogue's id.
_RETIRE_DIALOGUE_RATINGS = """
    UPDATE runs SET subject = 'with thinking ' || subject
    WHERE substr(subject, 1, instr(subject, ':') - 1) IN (
        SELECT d.name FROM turns t JOIN runs r ON r.id = t.run_id JOIN documents d ON d.kind = 'dialogue-id'
        WHERE t.id = ? AND json_extract(d.body, '$[2]') = r.subject AND json_extract(d.body, '$[3]') = r.series_id
    )"""


def _set_old_thinking_apart(connection: sqlite3.Connection) -> None:
    """0.2.0 stored some thinking as part of the answer. This parts them, so that no model need be asked again.

    No word is lost, and people's scores stand. A machine's grades of such an answer become history.
    """
    stored = connection.execute("SELECT id, state, problem, text, reasoning FROM turns")
    mended = []
    for turn_id, state, problem, text, reasoning in stored:
        answer, thoughts, doubt = parts_of(text)
        if not (thoughts or doubt):
            continue
        if state == "complete" and (doubt or not answer):
            state, problem = ("truncated" if doubt else "empty"), doubt
        reasoning = "\n\n".join(filter(None, map(str.strip, [reasoning, *thoughts])))
        mended.append((state, problem, answer, reasoning, turn_id))
    turn_ids = [row[-1:] for row in mended]
    connection.executemany(
        "UPDATE turns SET state = ?, problem = ?, text = ?, reasoning = ? WHERE id = ?", mended
    )
    connection.executemany(
        "UPDATE grades SET key = key || ' with thinking' "
        "WHERE run_id = (SELECT run_id FROM turns WHERE id = ?1) AND turn_id = ?1 "
        "AND grader IN ('rules', 'judge')",
        turn_ids,
    )
    if connection.execute("SELECT 1 FROM documents WHERE kind = 'dialogue-id'").fetchone():
        connection.executemany(_RETIRE_DIALOGUE_RATINGS, turn_ids)


MIGRATIONS: list[list[str | Callable[[sqlite3.Connection], None]]] = [
    [
        """CREATE TABLE series (
            id INTEGER PRIMARY KEY, kind TEXT NOT NULL, model TEXT NOT NULL, topic TEXT NOT NULL,
            key TEXT NOT NULL, details TEXT NOT NULL, UNIQUE (kind, model, topic, key))""",
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY, series_id INTEGER NOT NULL REFERENCES series, subject TEXT NOT NULL,
            number INTEGER NOT NULL, UNIQUE (series_id, subject, number))""",
        """CREATE TABLE turns (
            id INTEGER PRIMARY KEY, run_id INTEGER NOT NULL REFERENCES runs, position INTEGER NOT NULL,
            state TEXT NOT NULL, problem TEXT, time TEXT, seconds REAL, details TEXT NOT NULL,
            sent TEXT NOT NULL, text TEXT NOT NULL, reasoning TEXT NOT NULL)""",
        "CREATE INDEX turns_by_run ON turns (run_id)",
        """CREATE TABLE grades (
            id INTEGER PRIMARY KEY, run_id INTEGER NOT NULL REFERENCES runs, turn_id INTEGER REFERENCES turns,
            grader TEXT NOT NULL, name TEXT NOT NULL, key TEXT NOT NULL, time TEXT NOT NULL,
            body TEXT NOT NULL)""",
        "CREATE INDEX grades_by_run ON grades (run_id)",
        """CREATE TABLE documents (
            id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL)""",
        "CREATE INDEX documents_by_name ON documents (kind, name)",
    ],
    [_set_old_thinking_apart],
    # The grades also have new kinds of row, which undo others. An earlier release would count what they took back.
    [
        """CREATE TABLE IF NOT EXISTS batches (
            tag TEXT PRIMARY KEY, model TEXT NOT NULL, server TEXT NOT NULL, account TEXT NOT NULL,
            time TEXT NOT NULL, size INTEGER NOT NULL, mark TEXT, provider_id TEXT, collected INTEGER NOT NULL)""",
        """CREATE TABLE IF NOT EXISTS batched (
            key TEXT PRIMARY KEY, tag TEXT NOT NULL, model TEXT NOT NULL, series_id INTEGER NOT NULL,
            number INTEGER NOT NULL, subject TEXT NOT NULL, position INTEGER NOT NULL, outcome TEXT)""",
        "CREATE INDEX IF NOT EXISTS batched_by_turn ON batched (series_id, subject, number, position)",
    ],
]


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(Message("store.newer", path=path, version=version, known=len(MIGRATIONS)))
    return version


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    if _version(connection, path) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock, since another process may have got there first.
        for migration in MIGRATIONS[_version(connection, path) :]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
