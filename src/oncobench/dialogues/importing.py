"""Stores the ratings on sheets that have come back."""

from collections.abc import Sequence
from typing import NamedTuple

from oncobench.dialogues.roster import Roster
from oncobench.dialogues.scales import Rating
from oncobench.dialogues.sheet_rows import SheetRow
from oncobench.errors import InputError
from oncobench.records.tables import fold


class RatingsImported(NamedTuple):
    stored: int
    unchanged: int
    """Imported before."""
    only_comments: list[str]
    """The places of rows with a comment and no scores. They are not ratings, and were not stored."""


def store_ratings(roster: Roster, rows: Sequence[SheetRow]) -> RatingsImported:
    """Call it within a transaction, so that one bad row stores nothing."""
    seen: dict[tuple[str, str], tuple[Rating, str]] = {}
    stored = 0
    for row in rows:
        if row.only_a_comment:
            continue
        try:
            rating, rater, dialogue_id = row.rating(), roster.named(row.cells["rater"]), fold(row.cells["id"])
            first, place = seen.setdefault((rater.key, dialogue_id), (rating, row.place))
            if first != rating:
                raise InputError(f"rates the same dialogue as {place}, differently. Keep one.")
            stored += roster.save(rater, dialogue_id, rating, "sheet")
        except InputError as error:
            raise row.refuse(str(error)) from None
    return RatingsImported(stored, len(seen) - stored, [row.place for row in rows if row.only_a_comment])
