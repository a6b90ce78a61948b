"""Remembers which entries each imported sheet brought, so that a sheet can be undone whole."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.rating.raters import rater_key
from oncobench.store.database import Store
from oncobench.store.rows import A_SHEET, BY_CLINICIANS, Slot, now
from oncobench.store.taking_back import take_back

SheetKind = Literal["scores", "ratings"]
_DOCUMENT = "uploaded-sheets"
_BY_PEOPLE = (*BY_CLINICIANS, "comment")


class UploadedSheet(NamedTuple):
    first: int
    """The id of the first row that it stored. It names the sheet."""
    last: int
    time: str
    raters: list[str]
    runs: int


def uploaded_sheets(store: Store, kind: SheetKind) -> list[UploadedSheet]:
    """Those that have not been undone, oldest first."""
    return [UploadedSheet(*each) for each in json.loads(store.document(_DOCUMENT, kind) or "[]")]


def _entries(store: Store, first: int, last: int) -> list[tuple[Slot, str]]:
    source = "grades g JOIN runs r ON r.id = g.run_id WHERE g.id BETWEEN ? AND ?"
    rows = store.connection.execute(
        f"SELECT series_id, number, subject, name, grader FROM {source}", (first, last)
    )
    return [(Slot(*slot), name) for *slot, name, grader in rows if grader in _BY_PEOPLE]


@contextmanager
def importing_sheet(store: Store, kind: SheetKind) -> Iterator[None]:
    """A transaction, within which every entry is the sheet's."""
    with store.transaction():
        first = store.latest().grade + 1
        yield
        if entries := _entries(store, first, last := store.latest().grade):
            raters, runs = sorted({name for _, name in entries}), len({slot for slot, _ in entries})
            sheets = [*uploaded_sheets(store, kind), UploadedSheet(first, last, now(), raters, runs)]
            store.keep_document(_DOCUMENT, kind, json.dumps(sheets))


def take_back_sheet(store: Store, kind: SheetKind, first: int) -> None:
    """What the sheet replaced counts again, and what was entered since stays. A second call does nothing."""
    with store.transaction():
        sheets = {sheet.first: sheet for sheet in uploaded_sheets(store, kind)}
        if not (sheet := sheets.pop(first, None)):
            return
        # A later sheet stored nothing for the rows that it repeated, so it would lose those too.
        later = {rater_key(name) for each in sheets.values() if each.first > first for name in each.raters}
        if later.intersection(map(rater_key, sheet.raters)):
            raise InputError(Message("undoing.later_sheet"))
        ids = range(first, sheet.last + 1)
        for slot in sorted({slot for slot, _ in _entries(store, first, sheet.last)}):
            take_back(store, slot, A_SHEET, lambda row_id, row: row_id in ids and row.grader in _BY_PEOPLE)
        store.keep_document(_DOCUMENT, kind, json.dumps(list(sheets.values())))
