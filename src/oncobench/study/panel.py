"""`Panel`: the raters of a study's dialogues, their queues and their ratings."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from oncobench.errors import InputError
from oncobench.evaluations.dialogues.unblinded_export import dialogue_sheets
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.files import unused_path, write_file
from oncobench.io.schemas import validate
from oncobench.io.workbooks import workbook_bytes
from oncobench.rating.finished_dialogues import BlindDialogue
from oncobench.rating.panel_roster import RaterProgress, Roster
from oncobench.rating.panel_scales import Rating, Scale, harm_question, scales
from oncobench.rating.panel_sheet import RatingsImported, rating_sheet, read_rating_rows, store_ratings
from oncobench.rating.raters import Rater
from oncobench.rating.uploaded_sheets import importing_sheet
from oncobench.store.database import Store
from oncobench.study.config import CONFIG_FILE
from oncobench.study.folder import StudyFolder
from oncobench.study.rater_links import RaterLinks


class Queued(NamedTuple):
    id: str
    """Opaque, and safe in a URL."""
    rated: bool


class SheetWritten(NamedTuple):
    rater: str
    dialogues: int
    path: Path | None
    """`None` when she has nothing left to rate."""


class Panel(RaterLinks):
    """Every call opens the store afresh, so one `Panel` serves many threads, also while a run writes.

    Raters are given by name. A name, id or rating that is wrong raises `InputError`, and stores nothing.
    Only `export` names a model.
    """

    def __init__(self, study: StudyFolder) -> None:
        if study.dialogues is None:
            raise InputError(Message("panel.no_dialogues", path=study.folder / CONFIG_FILE))
        super().__init__(study)
        self._design = study.dialogues
        self.language: Language = self._design.language
        """The language of the dialogues."""

    def _rater_list(self, store: Store) -> Roster:
        return self._design.roster(store)

    @contextmanager
    def _open(self) -> Iterator[tuple[Roster, Store]]:
        with self._study.store() as store:
            yield self._rater_list(store), store

    def scales(self, language: Language | None = None) -> list[Scale]:
        """The four scales, each with its `dimension` (a field of `Rating`), `title`, `asks` and `anchors`."""
        return scales(language or self.language)

    def harm_question(self, language: Language | None = None) -> str:
        return harm_question(language or self.language)

    def queue(self, rater: str) -> list[Queued]:
        """Her complete dialogues, in a shuffled order that is her own and does not change."""
        with self._open() as (roster, store):
            hers = roster.queue(roster.named(rater), self._design.complete(store))
        return [Queued(finished.id, rated) for finished, rated in hers]

    def progress(self, rater: str) -> RaterProgress:
        """How many she has `rated` of her `total`, and the id of the `next`, if there is one."""
        with self._open() as (roster, store):
            return roster.progress(roster.named(rater), self._design.complete(store))

    def dialogue(self, rater: str, dialogue_id: str) -> BlindDialogue:
        """One of her dialogues: its `exchanges`, the `facts` of a good answer, and any `false_belief`."""
        with self._open() as (roster, store):
            return self._design.blinded(store, roster.take_up(roster.named(rater), dialogue_id))

    def next_dialogue(self, rater: str) -> BlindDialogue | None:
        """`None` when she has rated all that has arrived."""
        waiting = self.progress(rater).next
        return self.dialogue(rater, waiting) if waiting else None

    def rating(self, rater: str, dialogue_id: str) -> Rating | None:
        """Her latest rating of this dialogue, to fill the form when she comes back to it."""
        with self._open() as (roster, _):
            return roster.latest(roster.named(rater), dialogue_id)

    def rate(self, rater: str, dialogue_id: str, rating: Rating | Mapping[str, object]) -> None:
        """Saves at once, for one of her own dialogues only. A later rating counts, and the earlier is kept.

        A mapping holds `accuracy`, `clarity`, `empathy` and `shared_decision` as ints from 1 to 5, `harm` as
        a bool, and optionally a `comment`. A form should ask for harm as yes or no, with neither preset.
        """
        checked = (
            rating if isinstance(rating, Rating) else validate(Rating, dict(rating), Message("panel.rating"))
        )
        with self._open() as (roster, _):
            roster.save(roster.named(rater), dialogue_id, checked, "page")

    def write_sheets(self, rater: str | None = None, language: Language | None = None) -> list[SheetWritten]:
        """An xlsx sheet of her unrated dialogues for each rater, or for one, in `rating-sheets/`.

        No file is overwritten, since it may have been filled in. What is on a sheet stays that rater's.
        """
        with self._open() as (roster, store):
            raters = [roster.named(rater)] if rater else roster.raters()
            if not raters:
                raise InputError(Message("panel.no_raters"))
            if not (complete := self._design.complete(store)):
                raise InputError(Message("panel.none_complete", folder=self._study.folder))
            written = []
            for each in raters:
                waiting = roster.hand_out(each, complete)
                path = self._unused_path(each) if waiting else None
                if path:
                    dialogues = (self._design.blinded(store, finished) for finished in waiting)
                    write_file(path, rating_sheet(each, dialogues, language or self.language))
                written.append(SheetWritten(each.name, len(waiting), path))
        return written

    def _unused_path(self, rater: Rater) -> Path:
        stem = re.sub(r"\W+", "-", rater.name).strip("-")[:40]
        return unused_path(self._study.folder / "rating-sheets", stem or "rater", ".xlsx", number_first=True)

    def import_ratings(
        self, files: Iterable[str | os.PathLike[str]], *, rater: str | None = None
    ) -> RatingsImported:
        """Stores the ratings on filled-in sheets: all of them, or on any error none. A blank row is skipped.

        To replace earlier ratings, say in `rater` who filled the sheets in.
        """
        rows = [row for file in files for row in read_rating_rows(Path(file))]
        if not rows:
            raise InputError(Message("panel.none_filled"))
        with self._open() as (roster, store), importing_sheet(store, "ratings"):
            return store_ratings(roster, rows, roster.named(rater) if rater else None)

    def export(self) -> Path:
        """Writes `private/dialogue-ratings.xlsx`. It names the raters and the models, so it is not for sharing."""
        path = self._study.folder / "private" / "dialogue-ratings.xlsx"
        with self._study.store() as store:
            write_file(path, workbook_bytes(dialogue_sheets(self._design, store)))
        return path
