"""`Undoing`: puts right a chat's name, and undoes withdrawals and uploaded sheets. Nothing is deleted."""

import json
from typing import NamedTuple, get_args

from oncobench.errors import InputError, field_error
from oncobench.evaluations.cases.imports.amendments import require_alike
from oncobench.evaluations.cases.imports.model_names import known_spelling, name_key
from oncobench.evaluations.cases.imports.renaming import chat_series, refile
from oncobench.evaluations.cases.imports.withdrawals import put_back, to_put_back
from oncobench.evaluations.cases.run import KIND
from oncobench.i18n.messages import Message
from oncobench.rating.uploaded_sheets import SheetKind, UploadedSheet, take_back_sheet, uploaded_sheets
from oncobench.store.rows import WITHDRAWAL, Slot
from oncobench.study.config import CONFIG_FILE
from oncobench.study.folder import StudyFolder

SHEET_KINDS: tuple[SheetKind, ...] = get_args(SheetKind)


class JoinsAnotherChatError(InputError):
    """The new name is another chat's. The two would be one from then on, so she is asked first."""


class Withdrawal(NamedTuple):
    slot: Slot
    model: str
    case: str
    rater: str
    """Blank if the whole run was withdrawn."""
    reason: str


def have_reopened(study: StudyFolder) -> None:
    """An open workbench keeps the models' names until this file changes."""
    (study.folder / CONFIG_FILE).touch()


class Undoing:
    def __init__(self, study: StudyFolder) -> None:
        self._study = study

    def chats(self) -> list[str]:
        with self._study.store(reading=True) as store:
            return sorted({series.model for series in chat_series(store) if store.has_runs(series.id)})

    def rename_chat(self, old: str, new: str, *, join: bool = False) -> None:
        """Its answers, grades and scores go with it. With `join`, it may take another chat's name."""
        with self._study.store() as store, store.transaction():
            arms = self._study.cases.arms(store)
            others = {arm.model for arm in arms if arm.origin == "imported"}
            if old not in others:
                raise InputError(Message("undoing.gone"))
            others.remove(old)
            new = known_spelling(new, others)
            taken = [spec.name for spec in self._study.config.models]
            taken += [arm.model for arm in arms if arm.origin != "imported"]
            if not new or name_key(new) in map(name_key, taken):
                raise field_error("name", Message("evaluations.model_name_taken", model=new))
            if new in others and not join:
                raise JoinsAnotherChatError(Message("undoing.joins", old=old, new=new))
            for series in chat_series(store):
                if series.model == old != new:
                    refile(store, series, new)
            require_alike(store, [arm for arm in self._study.cases.arms(store) if arm.model == new])
        have_reopened(self._study)

    def withdrawals(self) -> list[Withdrawal]:
        """Those that can be undone. A run that has been given another answer since cannot be put back."""
        with self._study.store(reading=True) as store:
            touched = store.series_graded_by(WITHDRAWAL)
            return [
                Withdrawal(run.slot, series.model, series.topic, row.name, json.loads(row.body)["reason"])
                for series in store.series(KIND)
                if series.id in touched
                for run in store.runs_graded_by(series.id, WITHDRAWAL)
                for row in to_put_back(run)
            ]

    def put_back(self, slot: Slot, rater: str = "") -> None:
        """A withdrawn run with its scores, or this rater's withdrawn scores. A second call does nothing."""
        with self._study.store() as store, store.transaction():
            put_back(store, slot, rater)
            arms = self._study.cases.arms(store)
            for arm in (each for each in arms if each.series_id == slot.series_id):
                if sum(each.series_name == arm.series_name for each in arms) > 1:
                    raise InputError(Message("undoing.begun_again"))
                require_alike(store, [arm])
        # A review that was opened since knows nothing of a series whose runs were all withdrawn.
        have_reopened(self._study)

    def sheets(self) -> list[tuple[SheetKind, UploadedSheet]]:
        """The score and rating sheets that can be taken back, the latest first."""
        with self._study.store(reading=True) as store:
            found = [(kind, sheet) for kind in SHEET_KINDS for sheet in uploaded_sheets(store, kind)]
        return sorted(found, key=lambda pair: -pair[1].first)

    def take_back_sheet(self, first: int) -> None:
        """What it replaced counts again. `first` is that of one of `sheets`."""
        with self._study.store() as store:
            for kind in SHEET_KINDS:
                take_back_sheet(store, kind, first)
