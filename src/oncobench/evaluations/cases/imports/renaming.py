"""Gives a web chat another name, and follows that name through a merge. Call each within a transaction."""

import json
from collections.abc import Iterator, Sequence

from oncobench.evaluations.cases.imports.bulk import is_same_answer
from oncobench.evaluations.cases.run import KIND
from oncobench.i18n.messages import Message
from oncobench.rating.score_history import raters_of
from oncobench.store.database import Store
from oncobench.store.rows import AMENDMENT, THE_NAME, THE_RUN, WITHDRAWAL, Run, Series, Slot, StoredGrade


def chat_series(store: Store) -> list[Series]:
    return [series for series in store.series(KIND) if series.details["origin"] == "imported"]


def refile(store: Store, series: Series, model: str) -> None:
    """Files its runs under another name. One whose number is taken there follows the highest."""
    target = store.ensure_series(KIND, model, *series[3:], update=False).id
    _withdraw_copies(store, series, store.runs(target))
    runs = store.runs(series.id)
    taken = {run.slot.number for run in store.runs(target)}
    highest = max([*taken, *(run.slot.number for run in runs)], default=0)
    for run in runs:
        number = run.slot.number
        if number in taken:
            number = highest = highest + 1
        store.refile_run(run.slot, slot := Slot(target, number))
        answer_id = run.answer.id if run.answer else None
        store.add_grade(slot, StoredGrade(answer_id, AMENDMENT, series.model, THE_NAME, ""))


def _withdraw_copies(store: Store, series: Series, joined: Sequence[Run]) -> None:
    """An answer that was saved under both names counts once. A copy that has been scored is the one to stay."""
    unpaired = [(run, run.last) for run in joined if run.last]
    for run in store.runs(series.id):
        if run.last and (
            twin := next((each for each in unpaired if is_same_answer(each[1], run.last)), None)
        ):
            unpaired.remove(twin)
            copy, turn = twin if raters_of(run) and not raters_of(twin[0]) else (run, run.last)
            reason = Message("undoing.second_copy").shown(series.details["question"]["language"])
            body = json.dumps({"reason": reason}, ensure_ascii=False)
            store.add_grade(copy.slot, StoredGrade(turn.id, WITHDRAWAL, "", THE_RUN, body))


def follow_names(store: Store, other: Store) -> dict[int, str]:
    """Renames here what only the other study has renamed. Gives the name here of each series that we have.

    Otherwise a merge would store the same answers under both names.
    """
    for ours, here, theirs, there in _renamed(store, other):
        if there.former_names[: len(here.former_names) + 1] == [*here.former_names, ours.model]:
            refile(store, ours, theirs.model)
    names, by_model = {}, {}
    for ours, _, theirs, _ in _renamed(store, other):
        names[theirs.id] = by_model[theirs.model] = ours.model
    in_use = {series.model for series in chat_series(store) if store.has_runs(series.id)}
    return {
        each.id: by_model[each.model] for each in chat_series(other) if each.model in by_model.keys() - in_use
    } | names


def _renamed(store: Store, other: Store) -> list[tuple[Series, Run, Series, Run]]:
    """Each two series that hold the same run under different names, with that run here and there."""
    if not (store.series_graded_by(AMENDMENT) or other.series_graded_by(AMENDMENT)):
        return []
    known = {mark: (series, run) for mark, series, run in _marks(store)}
    pairs = {
        (known[mark][0].id, theirs.id): (*known[mark], theirs, there)
        for mark, theirs, there in _marks(other)
        if mark in known and known[mark][0].model != theirs.model
    }
    return list(pairs.values())


def _marks(store: Store) -> Iterator[tuple[tuple[str, ...], Series, Run]]:
    """What tells a run in every copy of the study: its first name and prompt, and its answer or first score."""
    for series in chat_series(store):
        for run in store.runs(series.id):
            if content := [run.answer.text] if run.answer else [row.body for row in run.grades[:1]]:
                first_name = [*run.former_names, series.model][0]
                first_key = [*run.former_keys, series.key][0]
                yield (first_name, series.topic, first_key, *content), series, run
