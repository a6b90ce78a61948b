"""Clinicians' stored entries, read against the case as it stands now.

An entry says what each of its items asked. Its points follow that question to whichever id it now has,
and are set aside while no item asks it. A total needs every item to stand.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Protocol

from oncobench.grading.grade import ClinicianGrade, dump_body, load_body
from oncobench.grading.rubric import Item, Rubric
from oncobench.io.bilingual import Text
from oncobench.io.hashes import digest
from oncobench.rating.raters import one_spelling, rater_key
from oncobench.rating.score_entries import (
    REVIEWERS,
    STEP,
    ReviewEntry,
    Step,
    Wording,
    Work,
    clinician_key,
    enter_grade,
    places_now,
    wordings,
    words_code,
)
from oncobench.store.database import Store
from oncobench.store.rows import BY_CLINICIANS, Run, StoredGrade

_WHOLE_ANSWER = ""
_RULES_OF_0_2_0 = "fbe1357e1f5d12ac"
"""That release's `rules_version`, which went into the key of each of its offline grades."""


def clinician_history(run: Run, graders: Sequence[str] = ("clinician",)) -> list[StoredGrade]:
    """Clinicians' entries for the run's answer. One made before any answer came belongs to the first."""
    turn_id = run.last.id if run.last else None
    answers = (turn_id, None) if not run.last or not run.last.details.get("replaces") else (turn_id,)
    return [grade for grade in run.grades if grade.grader in graders and grade.turn_id in answers]


def raters_of(run: Run) -> list[str]:
    """Those who have scored its answer or ruled on it."""
    return sorted(one_spelling(grade.name for grade in clinician_history(run, BY_CLINICIANS)).values())


class ScoredCase(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def record(self) -> Text: ...
    @property
    def rubric(self) -> Rubric: ...
    @property
    def rubric_hash(self) -> str: ...


class Given(NamedTuple):
    """What clinicians have done with one run, by `rater_key`."""

    raters: dict[str, ClinicianGrade]
    entries: dict[str, list[ReviewEntry]]
    """Oldest first."""
    work: dict[str, Work]
    outdated: bool
    """Some score was for a question that has changed since, and has not been given again."""
    scored: bool
    """Someone has given it points or a total, and not only a comment."""


class _Standing(NamedTuple):
    places: dict[str, str]
    """The present id of each of an entry's items that still stands."""
    whole: bool
    """Whether the entry was given for the whole of the present rubric."""


_NOTHING = _Standing({}, whole=False)


class _Version(NamedTuple):
    key: str
    record: str
    items: dict[str, Wording]


class ScoreHistory:
    def __init__(self, store: Store, case: ScoredCase) -> None:
        self._store, self._case = store, case

    @cached_property
    def _items(self) -> dict[str, Wording]:
        return wordings(self._case.rubric.items)

    @cached_property
    def _record(self) -> str:
        return words_code(self._case.record)

    def to_store(self, run: Run, rater: str, body: ReviewEntry | Step) -> StoredGrade:
        """The entry, with what it is given for."""
        named: Iterable[str]
        if isinstance(body, Step):
            named = self._items if body.kind == "checked" else [body.item]
        else:
            named = self._items if body.total is not None else [*body.points, *body.comments]
            body = replace(body, record=None if run.last else self._record)
        body = replace(body, given_for={name: self._items[name] for name in named if name in self._items})
        return StoredGrade(
            run.last.id if run.last else None,
            STEP if isinstance(body, Step) else "clinician",
            one_spelling(raters_of(run)).get(rater_key(rater), rater),
            clinician_key(self._case.rubric.items),
            dump_body(body),
        )

    def of(self, run: Run) -> Given:
        raters: dict[str, ClinicianGrade] = {}
        entries: dict[str, list[ReviewEntry]] = {}
        works: dict[str, Work] = {}
        lost: dict[str, set[str]] = {}
        scored = False
        for stored in clinician_history(run, REVIEWERS):
            work = works.setdefault(rater := rater_key(stored.name), Work())
            if stored.grader == STEP:
                step = load_body(Step, stored.body)
                places, whole = self._standing(run, stored, step.given_for, None)
                work.take_step(step, places.get(step.item), whole=whole)
                continue
            then = load_body(ReviewEntry, stored.body)
            standing = self._standing(run, stored, then.given_for, then.record)
            now, gone = _carried_over(then, standing), lost.setdefault(rater, set())
            scored |= bool(then.points) or then.total is not None
            work.enter(now)
            gone.difference_update(now.points)
            gone.update(then.points.keys() - standing.places.keys())
            if then.total is not None and now.total is None:
                gone.add(_WHOLE_ANSWER)
                if rater in raters:
                    # What that total overruled must not come back in its place.
                    raters[rater] = ClinicianGrade(comments=raters[rater].comments)
            if now.points or now.comments or now.total is not None:
                entries.setdefault(rater, []).append(now)
                enter_grade(self._case.rubric, grade := raters.setdefault(rater, ClinicianGrade()), now)
                if grade.total is not None or grade.points.keys() == self._items.keys():
                    gone.clear()
        return Given(raters, entries, works, any(lost.values()), scored)

    def _standing(
        self, run: Run, stored: StoredGrade, items: dict[str, Wording] | None, record: str | None
    ) -> _Standing:
        if items is None and self._came_after_last_edit(run, stored):
            return self._standing_of(self._items)
        if items is None:
            return self._without_wording.get((stored.key, stored.turn_id is not None), _NOTHING)
        return self._standing_of(items) if record in (None, self._record) else _NOTHING

    def _came_after_last_edit(self, run: Run, stored: StoredGrade) -> bool:
        """Whether 0.2.0 had last graded the answer under the present case when this entry was made."""
        graded = [each.key for each in run.grades[: run.grades.index(stored)] if each.grader == "rules"]
        return graded[-1:] == [digest(self._case.rubric_hash, _RULES_OF_0_2_0, None)] and (
            stored.key == clinician_key(self._case.rubric.items)
        )

    def _standing_of(self, items: dict[str, Wording]) -> _Standing:
        places = places_now(items, self._items)
        return _Standing(places, len(places) == len(items) == len(self._items))

    @cached_property
    def _without_wording(self) -> dict[tuple[str, bool], _Standing]:
        """For entries from 0.2.0 and before, by their key and by whether their run had an answer.

        These name only the ids and weights. Each was given for one of the versions of the case that were
        kept in those days, so it stands as far as all the versions with its key agree.
        """
        found: dict[tuple[str, bool], _Standing] = {}
        for version in (version for early, version in self._kept if early):
            for answered in (True, False):
                same_patient = answered or version.record == self._record
                this = self._standing_of(version.items) if same_patient else _NOTHING
                others = found.get((version.key, answered), this)
                found[version.key, answered] = _Standing(
                    dict(this.places.items() & others.places.items()), this.whole and others.whole
                )
        # The review pages kept no version, so scores given there after an edit of the weights have none.
        key = clinician_key(self._case.rubric.items)
        for answered in (True, False):
            found.setdefault((key, answered), self._standing_of(self._first_with(key)))
        return found

    @cached_property
    def _kept(self) -> list[tuple[bool, _Version]]:
        """Each kept version of the case, oldest first, and whether it is from 0.2.0 or before."""
        kept = []
        for body in map(json.loads, self._store.versions("case", self._case.id)):
            items = [Item.model_validate(item) for item in body["case"]["rubric"]["items"]]
            if "format" not in body:
                now = {item.id: item for item in self._case.rubric.items}
                items = [
                    now[each.id] if each.id in now and each.equals_but_for_recall(now[each.id]) else each
                    for each in items
                ]
            record = words_code(Text.model_validate(body["case"]["record"]))
            kept.append(("format" not in body, _Version(clinician_key(items), record, wordings(items))))
        return kept

    def _first_with(self, key: str) -> dict[str, Wording]:
        return next((version.items for _, version in self._kept if version.key == key), self._items)


def _carried_over(entry: ReviewEntry, standing: _Standing) -> ReviewEntry:
    places = {_WHOLE_ANSWER: _WHOLE_ANSWER, **standing.places}
    return replace(
        entry,
        points={places[item]: points for item, points in entry.points.items() if item in places},
        comments={places[item]: comment for item, comment in entry.comments.items() if item in places},
        total=entry.total if standing.whole else None,
    )
