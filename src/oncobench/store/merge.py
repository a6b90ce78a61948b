"""Copies what one store has and another lacks, however often it is done and wherever the two diverged."""

import itertools
import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from oncobench.io.tables import fold
from oncobench.store.database import Store
from oncobench.store.rows import (
    AMENDMENT,
    BY_CLINICIANS,
    RULING,
    THE_RUN,
    WITHDRAWAL,
    Series,
    Slot,
    in_force,
    not_withdrawn,
)

_MERGED_IN = ("merge", "grades")
"""The document that lists the first and last id of the grades that each merge brought."""
_OURS_STANDS = ("reading", "rules", "judge", AMENDMENT)
"""Where each study has its own such row for one answer, the other's is not added."""


class _Turn(NamedTuple):
    position: int
    state: str
    problem: str | None
    time: str | None
    seconds: float | None
    details: str
    sent: str
    text: str
    reasoning: str

    @property
    def content(self) -> tuple[object, ...]:
        return self.position, self.state, self.time, self.seconds, self.text


class _Grade(NamedTuple):
    turn_id: int | None
    name: str
    grader: str
    key: str
    time: str
    body: str

    @property
    def content(self) -> tuple[object, ...]:
        """Without the rater's name, which an earlier merge may have changed."""
        return self.turn_id, *self[2:]


@dataclass
class _History:
    """Every row of one run, superseded ones included."""

    turns: dict[int, _Turn] = field(default_factory=dict)
    grades: list[_Grade] = field(default_factory=list)
    grade_ids: dict[_Grade, int] = field(default_factory=dict)

    @property
    def origins(self) -> list[object]:
        """Its first reply, and any score that came before that. Two runs that began alike are one run."""
        replies = [turn.content for turn in self.turns.values()]
        return [*replies[:1], *(grade.content for grade in self.grades[:1] if grade.turn_id is None)]

    def continues(self, other: "_History") -> bool:
        """Whether it is the other run, perhaps with replies since. Two different retries of a failure are not."""
        return all(
            a.content == b.content for a, b in zip(self.turns.values(), other.turns.values(), strict=False)
        )

    def replaces(self, other: "_History") -> bool:
        """Whether its further replies would put aside one of the other's, or the answer to the other's scores."""
        standing: list[_Turn] = []
        known = len(other.turns) or 1
        for count, turn in enumerate(self.turns.values()):
            if count >= known and any(each.state != "failed" for each in standing[turn.position :]):
                return True
            standing[turn.position :] = [turn]
        return self.withdrawn and len(self.turns) > len(other.turns)

    @property
    def withdrawn(self) -> bool:
        """Whether its latest reply is."""
        last = max(self.turns, default=0)
        return any(
            (grade.grader, grade.key, grade.turn_id) == (WITHDRAWAL, THE_RUN, last)
            for grade in in_force(self.grades)
        )


def _histories(db: sqlite3.Connection, series_id: int) -> dict[tuple[str, int], _History]:
    def rows(table: str, *columns: str) -> sqlite3.Cursor:
        source = f"runs r JOIN {table} t ON t.run_id = r.id"
        return db.execute(
            f"SELECT subject, number, {', '.join(columns)} FROM {source} WHERE series_id = ? ORDER BY t.id",
            (series_id,),
        )

    runs: dict[tuple[str, int], _History] = defaultdict(_History)
    for subject, number, turn_id, *turn in rows("turns", "t.id", *_Turn._fields):
        runs[subject, number].turns[turn_id] = _Turn(*turn)
    for subject, number, grade_id, *fields in rows("grades", "t.id", *_Grade._fields):
        run, grade = runs[subject, number], _Grade(*fields)
        run.grades.append(grade)
        run.grade_ids[grade] = grade_id
    return dict(sorted(runs.items()))


class Merger:
    """Use it within a transaction of `into`, and end with `add_grades`."""

    def __init__(self, into: Store, other: Store, overwrites: Callable[[str, str], bool]) -> None:
        """`overwrites` says whether a clinician's grade would change an earlier one, given their bodies."""
        self._into, self._other, self._overwrites = into, other, overwrites
        self._merged_in: list[list[int]] = json.loads(into.document(*_MERGED_IN) or "[]")
        self.scores_added = 0
        """Clinicians' entries added to runs that were here already."""
        self.ratings_kept = 0
        """Ratings that stay as they are here, though the other store has another from the same rater."""
        self.kept_apart: list[tuple[str, str, int, int]] = []
        """The model, the topic and both numbers of each run that has another answer there, now added."""
        self.withdrawn_there: list[tuple[str, str, int]] = []
        """The model, topic and number of each run that keeps what the other store has withdrawn."""
        self.turn_ids: dict[int, int] = {}
        self.slots: dict[Slot, Slot] = {}
        """Where each of the other store's runs is now."""
        self.added: Counter[str] = Counter()
        """The new runs, by kind."""
        self._grades: list[tuple[int, _Grade]] = []
        self._namesakes: set[str] = set()

    def merge(
        self, series: Series, subject_here: Callable[[str], str] = str, scores_are_runs: bool = False
    ) -> None:
        """A new run keeps its number if that is free, and otherwise takes the next.

        With `scores_are_runs`, scores that came without an answer are not taken to be about ours.
        """
        target = self._into.ensure_series(*series[1:], update=False).id
        ours, theirs = (
            _histories(self._into.connection, target),
            _histories(self._other.connection, series.id),
        )
        same = dict(_same_runs(ours, theirs, subject_here))
        highest: Counter[str] = Counter()
        for subject, number in (*ours, *((subject_here(subject), number) for subject, number in theirs)):
            highest[subject] = max(highest[subject], number)
        for place, run in theirs.items():
            subject, number = subject_here(place[0]), same.get(place, place[1])
            if place not in same:
                self.added.update([] if run.withdrawn else [series.kind])
                if (subject, number) in ours and (run.turns or scores_are_runs):
                    highest[subject] = number = highest[subject] + 1
                    rival = ours[subject, place[1]]
                    if rival.origins[:1] == run.origins[:1] and run.replaces(rival) and not run.withdrawn:
                        self.kept_apart.append((series.model, series.topic, place[1], number))
            slot = self.slots[Slot(series.id, place[1], place[0])] = Slot(target, number, subject)
            run_id, here = self._into.run_id(slot), ours.get((subject, number), _History())
            grades = self._copy_turns(run, here, run_id)
            if (subject, number) in ours:
                if _withdraws_ours(grades, here):
                    self.withdrawn_there.append((series.model, series.topic, number))
                grades = self._to_add(grades, here, second_raters=scores_are_runs)
                self.scores_added += sum(grade.grader in BY_CLINICIANS for grade in grades)
            self._grades += [(run_id, grade) for grade in grades]

    def _copy_turns(self, theirs: _History, ours: _History, run_id: int) -> list[_Grade]:
        """Gives their grades, as they would be stored here."""
        shared = dict(zip(theirs.turns, ours.turns, strict=False))
        for turn_id, turn in theirs.turns.items():
            self.turn_ids[turn_id] = shared.get(turn_id) or self._insert("turns", run_id, turn)
        return [grade._replace(turn_id=self.turn_ids.get(grade.turn_id or 0)) for grade in theirs.grades]

    def _to_add(self, grades: list[_Grade], ours: _History, second_raters: bool) -> list[_Grade]:
        """Those of their grades that a run of ours lacks, and that take nothing from it."""
        here, there = {grade.content for grade in ours.grades}, {grade.content for grade in grades}
        standing = not_withdrawn(ours.grades)
        graded = {(g.turn_id, g.key) for g in standing if g.grader in _OURS_STANDS and g.content not in there}
        new = [
            grade
            for grade in not_withdrawn(grades)
            if grade.content not in here and (grade.turn_id, grade.key) not in graded
        ]
        rivalled = {
            grade.name
            for grade in new
            if grade.grader != RULING
            for rival in standing
            if (rival.grader, fold(rival.name)) == ("clinician", fold(grade.name))
            and rival.body != grade.body
            and (
                rival.content not in there
                or (
                    self._given_here(ours.grade_ids[rival])
                    and (not second_raters or self._changes(grade, rival))
                )
            )
        }
        if second_raters:
            self._namesakes |= rivalled
            return new
        self.ratings_kept += len(rivalled)
        return [grade for grade in new if grade.name not in rivalled or grade.grader == RULING]

    def _given_here(self, grade_id: int) -> bool:
        """A rater may revise a score that came by a merge, but not one that was given here."""
        return not any(first <= grade_id <= last for first, last in self._merged_in)

    def _changes(self, grade: _Grade, earlier: _Grade) -> bool:
        same_answer = grade.grader == earlier.grader and earlier.turn_id in (None, grade.turn_id)
        return same_answer and self._overwrites(earlier.body, grade.body)

    def _insert(self, table: str, run_id: int, row: _Turn | _Grade) -> int:
        query = f"INSERT INTO {table} (run_id, {', '.join(row._fields)}) VALUES (?{', ?' * len(row)})"
        return self._into.connection.execute(query, (run_id, *row)).lastrowid or 0

    def add_grades(self, label: str) -> list[str]:
        """Two people who scored one answer under one name are told apart by `label`. Gives those names."""
        before = self._into.latest().grade
        for run_id, grade in self._grades:
            # The latest ruling stands whoever gave it, and one that is renamed could not take back another.
            namesake = grade.name in self._namesakes and grade.grader not in (*_OURS_STANDS, RULING)
            self._insert(
                "grades", run_id, grade._replace(name=f"{grade.name} ({label})") if namesake else grade
            )
        if self._grades:
            spans = [*self._merged_in, [before + 1, self._into.latest().grade]]
            self._into.keep_document(*_MERGED_IN, json.dumps(spans))
        return sorted(self._namesakes)


def _withdraws_ours(theirs: list[_Grade], ours: _History) -> bool:
    """Whether they have withdrawn an answer or a score that still counts here."""
    if ours.withdrawn:
        return False
    gone = {grade.content for grade in theirs} - {grade.content for grade in not_withdrawn(theirs)}
    last = max(ours.turns, default=0)
    return any((g.grader, g.key, g.turn_id) == (WITHDRAWAL, THE_RUN, last) for g in in_force(theirs)) or any(
        grade.grader in BY_CLINICIANS and grade.content in gone for grade in not_withdrawn(ours.grades)
    )


def _same_runs(
    ours: dict[tuple[str, int], _History],
    theirs: dict[tuple[str, int], _History],
    subject_here: Callable[[str], str],
) -> Iterator[tuple[tuple[str, int], int]]:
    """Each of their runs that we have, with its number here. Identical repeats pair off one to one."""
    candidates: dict[object, list[int]] = defaultdict(list)
    for (subject, number), run in ours.items():
        for origin in run.origins:
            candidates[subject, origin].append(number)
    taken: set[tuple[str, int]] = set()
    waiting = dict(theirs)
    # A run that was kept apart by an earlier merge begins like two here, and is the one with all its replies.
    for whole, same_number_only in itertools.product((True, False), repeat=2):
        for place, run in list(waiting.items()):
            subject = subject_here(place[0])
            fitting = (
                number
                for origin in run.origins
                for number in candidates[subject, origin]
                if (number == place[1] or not same_number_only)
                and (subject, number) not in taken
                and (not whole or len(run.turns) == len(ours[subject, number].turns) > 0)
                and run.continues(ours[subject, number])
                and not run.replaces(ours[subject, number])
            )
            if (found := next(fitting, None)) is not None:
                taken.add((subject, found))
                del waiting[place]
                yield place, found
