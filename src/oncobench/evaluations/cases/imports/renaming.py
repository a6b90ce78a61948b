"""Gives a web chat another name, and follows that name through a merge. Call each within a transaction."""

from collections.abc import Iterator

from oncobench.evaluations.cases.run import KIND
from oncobench.store.database import Store
from oncobench.store.rows import AMENDMENT, THE_NAME, Run, Series, Slot, StoredGrade


def chat_series(store: Store) -> list[Series]:
    return [series for series in store.series(KIND) if series.details["origin"] == "imported"]


def refile(store: Store, series: Series, model: str) -> None:
    """Files its runs under another name. One whose number is taken there follows the highest."""
    target = store.ensure_series(KIND, model, *series[3:], update=False).id
    runs = store.runs(series.id)
    taken = {run.slot.number for run in store.runs(target)}
    highest = max([*taken, *(run.slot.number for run in runs)], default=0)
    for run in runs:
        number = run.slot.number
        if number in taken:
            number = highest = highest + 1
        store.refile_run(run.slot, slot := Slot(target, number))
        answer = run.last or run.withdrawn_answer
        store.add_grade(
            slot, StoredGrade(answer.id if answer else None, AMENDMENT, series.model, THE_NAME, "")
        )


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
    """What tells a run in every copy of the study: its first name, its prompt, and its answer or first score."""
    for series in chat_series(store):
        for run in store.runs(series.id):
            answer = run.last or run.withdrawn_answer
            if content := [answer.text] if answer else [row.body for row in run.grades[:1]]:
                first_name = [*run.former_names, series.model][0]
                yield (first_name, series.topic, series.key, *content), series, run
