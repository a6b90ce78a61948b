"""Merges another person's study into this one."""

import shutil
from pathlib import Path
from typing import NamedTuple

from oncobench.errors import InputError
from oncobench.evaluations.cases.graders import JUDGE_KIND
from oncobench.evaluations.cases.imports.amendments import require_alike
from oncobench.evaluations.cases.imports.model_names import known_spelling
from oncobench.evaluations.cases.imports.renaming import chat_series, follow_names
from oncobench.evaluations.cases.rewording import as_worded_here
from oncobench.evaluations.cases.run import KIND, THREAD
from oncobench.grading.grade import ClinicianGrade, load_body
from oncobench.grading.judges.model_reader import KIND as READER_KIND
from oncobench.i18n.messages import Message
from oncobench.rating import sign_offs
from oncobench.rating.finished_dialogues import add_finished, finished_dialogues
from oncobench.store.database import Store, open_store
from oncobench.store.merge import Merger
from oncobench.study.folder import StudyFolder
from oncobench.study.undoing import have_reopened

_FILED_BY_ANSWER = (JUDGE_KIND, READER_KIND)
"""A judge's or a reader's conversation is filed under the id of the answer that it is about."""


class Merged(NamedTuple):
    added: dict[str, int]
    """New runs, by kind."""
    renumbered: int
    namesakes: list[str]
    """Raters' names that both studies used for different scores; the other's now carry its folder's name."""
    unlisted_models: list[str]
    """Models that the other study asked. They are ranked only once this `study.yaml` lists them alike."""
    scores_added: int
    """Clinicians' entries for runs that were here already."""
    kept_apart: list[tuple[str, str, int, int]]
    """Model, case and run whose answer the other study replaced, then the run that its answer is here."""
    withdrawn_there: list[tuple[str, str, int]]
    """Model, case and run of what the other study withdrew, and still counts here."""
    ratings_kept: int
    """Dialogue ratings that the other study has otherwise, from the same rater. This study's stand."""
    spellings: dict[str, str]
    """The other's names for imported models, with this study's."""
    sign_offs: int
    """Sign-offs of guideline rules, and withdrawals of them, that were new here."""


def _overwrites(earlier_body: str, later_body: str) -> bool:
    earlier, later = (load_body(ClinicianGrade, body) for body in (earlier_body, later_body))
    if later.total is not None:
        return earlier.total != later.total and (earlier.total is not None or bool(earlier.points))
    changed = any(earlier.points.get(item, points) != points for item, points in later.points.items())
    return changed or (earlier.total is not None and bool(later.points))


def _spellings(store: Store, other: Store) -> dict[str, str]:
    """The other's imported models that this study spells otherwise. Two that it keeps apart stay apart."""
    ours = {each.model for each in chat_series(store) if store.has_runs(each.id)}
    theirs = {each.model for each in chat_series(other) if other.has_runs(each.id)}
    spelled = {name: known_spelling(name, ours) for name in theirs}
    return {
        name: here for name, here in spelled.items() if here != name and [*spelled.values()].count(here) == 1
    }


def merge_study(study: StudyFolder, other_folder: Path) -> Merged:
    """All of it, or on any error none. The other study is left as it is."""
    path = other_folder / "study.db"
    if not path.is_file() or other_folder.resolve() == study.folder.resolve():
        raise InputError(Message("studies.not_another_study", folder=other_folder))
    with (
        study.only_run(),
        study.store() as store,
        open_store(path, reading=True) as other,
        other.snapshot(),
        store.transaction(),
    ):
        unrenamed, renamed = store.latest(), follow_names(store, other)
        has_new_names = store.latest() != unrenamed
        merger, spellings = Merger(store, other, _overwrites), _spellings(store, other)
        signed_before = len(sign_offs.history(store))
        keys_here: dict[tuple[object, ...], str] = {}
        # Answers come first, since the other conversations refer to them.
        for kind in sorted(other.kinds(), key=lambda kind: kind in (*_FILED_BY_ANSWER, THREAD)):
            for series in other.series(kind):
                if kind in _FILED_BY_ANSWER:
                    merger.merge(series, lambda turn_id: str(merger.turn_ids[int(turn_id)]))
                elif kind == KIND:
                    model = renamed.get(series.id) or spellings.get(series.model, series.model)
                    here = as_worded_here(store, other, series._replace(model=model))
                    keys_here[series[2:5]] = here.key
                    merger.merge(here, scores_are_runs=True)
                elif kind == THREAD:
                    merger.merge(series._replace(key=keys_here.get(series[2:5], series.key)))
                else:
                    merger.merge(series)
        namesakes = merger.add_grades(other_folder.resolve().name)
        signed = len(sign_offs.history(store)) - signed_before
        _keep_cases(store, other)
        _list_dialogues(store, other, merger)
        require_alike(store, study.cases.arms(store))
        configured = {(spec.name, spec.identity["model"]) for spec in study.config.models}
        asked = {
            (series.model, series.details["identity"].get("model"))
            for kind in other.kinds()
            for series in other.series(kind)
            if series.details.get("identity") and "judge" not in kind and kind != READER_KIND
        }
    if has_new_names:
        have_reopened(study)
    if (other_folder / "screenshots").is_dir():
        shutil.copytree(
            other_folder / "screenshots", study.folder / "screenshots", symlinks=True, dirs_exist_ok=True
        )
    renumbered = sum(theirs.number != ours.number for theirs, ours in merger.slots.items())
    return Merged(
        {kind: count for kind, count in merger.added.items() if kind != sign_offs.KIND},
        renumbered,
        namesakes,
        sorted(name for name, _ in asked - configured),
        merger.scores_added,
        merger.kept_apart,
        merger.withdrawn_there,
        merger.ratings_kept,
        spellings,
        signed,
    )


def _keep_cases(store: Store, other: Store) -> None:
    for series in other.series(KIND):
        if store.document("case", series.topic) is None and (body := other.document("case", series.topic)):
            store.keep_document("case", series.topic, body)


def _list_dialogues(store: Store, other: Store, merger: Merger) -> None:
    """A model has one dialogue for each question, so where both studies held it, ours stays the listed one."""
    taken = {listed.slot for listed in finished_dialogues(store)}
    for listed in finished_dialogues(other):
        slot = merger.slots[listed.slot]
        if slot.number == 1 and slot not in taken:
            add_finished(store, listed.arm, slot, listed.id)
