"""`Reviews`: a clinician settles doubts, checks automatic grades, or scores a random sample without seeing them."""

import itertools
import sys
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import get_args

from oncobench.errors import InputError
from oncobench.evaluations.cases.doubt_queue import DoubtQueue, OpenDoubt, Point
from oncobench.evaluations.cases.graders import ArmGraders
from oncobench.evaluations.cases.measures.graded_runs import ScoredRun, score_arm
from oncobench.evaluations.cases.measures.reviewed_scores import answer_seed
from oncobench.evaluations.cases.review_units import Presenter, Unit, reasons_to_check
from oncobench.evaluations.cases.ruling_units import RulingPresenter, RulingUnit
from oncobench.evaluations.cases.run import CaseArm
from oncobench.evaluations.cases.run_rulings import rule
from oncobench.grading.rubric import FULL_LEVEL
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.rating.raters import rater_key
from oncobench.rating.review_queue import Answer, Place, ReviewProgress, ReviewQueue
from oncobench.rating.rulings import Ruling, each_raters_rulings
from oncobench.rating.score_entries import Mode, ReviewEntry, Step, wordings
from oncobench.rating.score_history import ScoreHistory
from oncobench.store.database import Store
from oncobench.store.rows import AN_ENTRY, Position, Run, Slot, StoredGrade, now
from oncobench.store.taking_back import take_back
from oncobench.study.study import Study

# A call takes in only so much of what a run has written, so that it stays quick. The next takes in more.
_CHANGES_PER_CALL = 25
_READINGS_PER_CALL = 10
_READINGS_WHILE_BEHIND = 1


class Reviews:
    """The review queues of one study, over the complete answers to the cases that it now lists or imports.

    Making one reads and grades every answer, so keep it for as long as the `Study`. After that each call
    reads only what is new. Threads may share it, and a run may write meanwhile.

    In mode `check`, a unit is a whole answer with its automatic grade, harms and doubtful grades first.
    In mode `sample`, it is one item of one answer, in random order and without that grade. Only the sample
    corrects the score, and only where the rater has not opened the answer in the check: so sample first.

    A rater is any name, in any case. Bad input raises `InputError`, as does the id of an answer since replaced.
    """

    def __init__(self, study: Study) -> None:
        self._study = study
        self._lock = threading.Lock()
        self._queue = ReviewQueue()
        self._arms: dict[int, CaseArm | None] = {}
        """By series. `None` for those that are not reviewed."""
        self._arm_of: dict[str, CaseArm] = {}
        """By an answer's id: its arm as it was when the answer joined the queue."""
        self._unread: set[Slot] = set()
        self._doubts = DoubtQueue()
        self._changed: set[int] = set()
        """The series whose doubts are to be found again, when next they are asked for."""
        with study.store() as store:
            self._position = store.latest()
            self._find_arms(store)
            for graders, runs in study.cases.read(store, [arm for arm in self._arms.values() if arm]):
                scored = score_arm(graders, runs).runs
                self._update_queue(graders.arm, runs, scored)
                self._doubts.update(graders.arm, runs, scored)
        self._queue.place_new_items()

    def progress(self, rater: str, mode: Mode, case: str | None = None) -> ReviewProgress:
        """How far the rater has got, on one case or on all, and in `next` the id of the unit to show.

        `next` moves on once the unit's items all have a score, or after `move_on`.
        """
        if mode not in get_args(Mode):
            raise InputError(Message("review.bad_mode", mode=mode))
        with self._up_to_date():
            return self._queue.progress(_named(rater), mode, case or None)

    def sample_goal(self) -> int:
        """How many items of the sample to score: a fifth, or more if a corrected score needs more."""
        with self._up_to_date():
            return self._queue.sample_goal()

    def unit(self, rater: str, unit_id: str, language: Language | None = None) -> Unit:
        """What to show for an id from `progress`. The id decides the mode, and stays good for revisions.

        Opening a unit of the check records that the rater has seen this answer's automatic grade, which
        keeps it out of their sample from then on. So never fetch one ahead of showing it.
        """
        rater = _named(rater)
        with self._up_to_date() as store:
            (answer, item), run = self._find(store, unit_id)
            arm = self._arm_of[answer.id]
            graders, history = self._graders(store, arm), ScoreHistory(store, arm.case)
            graders.rules.grade_all([run])
            entries = history.of(run).entries.get(rater_key(rater), [])
            language = language or self._study.config.language
            presenter = Presenter(arm, ScoredRun(graders, run, history), entries, language)
            if item is not None:
                return _as_sampled(presenter.to_sample(unit_id, item))
            if not self._queue.work(rater, answer).shown:
                self._append(store, answer, run, rater, Step("shown"))
            return presenter.to_check(unit_id)

    def save(
        self,
        rater: str,
        unit_id: str,
        item: str,
        *,
        level: int | None = None,
        points: float | None = None,
        comment: str | None = None,
        code: str | None = None,
    ) -> None:
        """Stores a level (0, 1 or 2) or points (0 to the item's weight), a comment, or both, at once.

        What is left out stands as it was, and a comment of "" clears the last. Earlier entries are kept.
        With the `code` of the item as it was shown, a score for a question since edited is refused.
        """
        rater = _named(rater)
        with self._up_to_date() as store:
            (answer, sampled), run = self._find(store, unit_id)
            arm = self._arm_of[answer.id]
            if item not in (answer.items if sampled is None else [sampled]):
                raise InputError(Message("review.unknown_item", item=item))
            if code and code != wordings(arm.case.rubric.items)[item].code:
                raise InputError(Message("review.item_edited", item=item))
            entry = ReviewEntry(mode="check" if sampled is None else "sample", time=now())
            if level is not None or points is not None:
                entry.points[item] = _points(level, points, weight := arm.scale.weights[item])
                if arm.case.rubric.binary and entry.points[item] not in (0, weight):
                    raise InputError(Message("review.met_or_not"))
            if comment is not None:
                entry.comments[item] = comment.strip()
            if not (entry.points or entry.comments):
                raise InputError(Message("review.nothing_to_save"))
            self._append(store, answer, run, rater, entry)

    def take_back(self, rater: str, unit_id: str, item: str, time: str) -> None:
        """Takes back her last entry for this item, if it was saved here at `time`. The one before counts again."""
        with self._up_to_date() as store:
            (answer, _), run = self._find(store, unit_id)
            history = ScoreHistory(store, self._arm_of[answer.id].case)

            def is_it(row: StoredGrade) -> bool:
                hers = history.of(replace(run, grades=[row])).entries.get(rater_key(rater), [])
                return any(each.time == time and item in (*each.points, *each.comments) for each in hers)

            wanted = [row for row in run.grades if row.grader == "clinician" and is_it(row)]
            take_back(store, run.slot, AN_ENTRY, lambda _, row: row in wanted, only_last=True)
            self._take_in(store, [run.slot])

    def move_on(self, rater: str, unit_id: str) -> None:
        """Finishes a unit without scoring all of it. No automatic grade becomes the rater's by this.

        A skipped item of the sample widens the corrected score's interval until someone scores it.
        """
        rater = _named(rater)
        with self._up_to_date() as store:
            (answer, item), run = self._find(store, unit_id)
            if item is None:
                self._append(store, answer, run, rater, Step("checked"))
            elif item not in self._queue.work(rater, answer).sampled:
                self._append(store, answer, run, rater, Step("skipped", item))

    def answers(self, rater: str) -> dict[str, bool]:
        """The id of each answer in the check, and whether the rater has finished it."""
        with self._up_to_date():
            return self._queue.answers(_named(rater))

    def previous(self, rater: str, mode: Mode, unit_id: str | None = None) -> str | None:
        """The id of the finished unit that comes before this one, or of the last that is finished."""
        with self._up_to_date():
            return self._queue.previous(_named(rater), mode, unit_id)

    def doubts(self) -> list[OpenDoubt]:
        """What no clinician has settled yet, the possible harms first."""
        with self._doubts_up_to_date():
            return self._doubts.open()

    def ruled_by(self, rater: str) -> list[Point]:
        """Oldest first."""
        with self._doubts_up_to_date():
            return self._doubts.ruled_by(_named(rater))

    def to_rule(self, answer_id: str, language: Language | None = None) -> RulingUnit:
        """An answer's stances and harms. It shows no score, so the answer stays in every rater's sample."""
        with self._up_to_date() as store:
            graders, run = self._to_rule(store, answer_id)
            (scored,) = score_arm(graders, [run]).runs
            presenter = RulingPresenter(graders.arm, scored, language or self._study.config.language)
            return presenter.unit(answer_id, each_raters_rulings(run))

    def rule(self, rater: str, point: Point, value: str | None) -> None:
        """Stores a stance, a verdict on a harm, or an added harm's severity. `None` takes hers back."""
        with self._up_to_date() as store:
            with store.transaction():
                graders, run = self._to_rule(store, point.answer)
                rule(graders, run, rater, [Ruling(point.subject, point.about, value)])
            self._take_in(store, [run.slot])

    def _to_rule(self, store: Store, answer_id: str) -> tuple[ArmGraders, Run]:
        if answer_id not in self._doubts.answers:
            self._find_doubts(store)
        if answer := self._doubts.answers.get(answer_id):
            graders, run = self._graders(store, answer.arm), store.run(answer.slot)
            if run.last and run.last.id == answer.turn_id:
                graders.rules.grade_all([run])
                return graders, run
        raise InputError(Message("review.answer_gone"))

    @contextmanager
    def _doubts_up_to_date(self) -> Iterator[None]:
        with self._up_to_date() as store:
            # An empty queue says that all is settled, so it may not lag behind the store as the others do.
            self._meet(store, *store.changes(self._position, sys.maxsize))
            self._take_in(store, list(self._unread), read=True)
            self._find_doubts(store)
            yield

    def _find_doubts(self, store: Store) -> None:
        while self._changed:
            if arm := self._arms.get(self._changed.pop()):
                runs = arm.runs(store)
                self._doubts.update(arm, runs, score_arm(self._graders(store, arm), runs).runs)

    def _meet(self, store: Store, slots: set[Slot], position: Position) -> None:
        if unknown := {slot.series_id for slot in slots} - self._arms.keys():
            self._arms |= dict.fromkeys(unknown)
            self._find_arms(store)
        self._take_in(store, slots)
        self._position = position

    @contextmanager
    def _up_to_date(self) -> Iterator[Store]:
        with self._lock, self._study.store() as store:
            slots, position = store.changes(self._position, _CHANGES_PER_CALL)
            self._meet(store, slots, position)
            behind = len(slots) >= _CHANGES_PER_CALL
            readings = _READINGS_WHILE_BEHIND if behind else _READINGS_PER_CALL
            self._take_in(store, list(itertools.islice(self._unread, readings)), read=True)
            yield store

    def _find_arms(self, store: Store) -> None:
        for arm in self._study.cases.arms(store):
            if arm.series_id and arm.question:
                self._arms[arm.series_id] = arm if arm.current else None
            elif arm.series_id:
                # Scores that came before their answers: these will make it an arm with a question.
                self._arms.pop(arm.series_id, None)

    def _graders(self, store: Store, arm: CaseArm) -> ArmGraders:
        return self._study.cases.graders(store, [arm])[0]

    def _take_in(self, store: Store, slots: Iterable[Slot], *, read: bool = False) -> None:
        by_series = defaultdict(list)
        for slot in slots:
            by_series[slot.series_id].append(slot)
        for series_id, changed in by_series.items():
            if arm := self._arms.get(series_id):
                graders, runs = self._graders(store, arm), [store.run(slot) for slot in changed]
                if read:
                    graders.rules.grade_all(runs)
                self._unread -= set(changed)
                self._unread |= {
                    run.slot for run in runs if run.last and run.last.text and not graders.rules.grade_of(run)
                }
                self._update_queue(arm, runs, score_arm(graders, runs).runs)
                self._changed.add(series_id)

    def _update_queue(self, arm: CaseArm, runs: Sequence[Run], graded: Sequence[ScoredRun]) -> None:
        for run, scored in zip(runs, graded, strict=True):
            if not (run.last and run.last.id and run.last.state == "complete"):
                self._queue.drop(run.slot)
                continue
            reasons = reasons_to_check(scored)
            urgency = (sum(reason.kind == "harm" for reason in reasons), len(reasons))
            seed = answer_seed(arm, run.last)
            answer = Answer(run.slot, run.last.id, arm.case.id, arm.scale.asked_items, seed, urgency)
            self._arm_of.setdefault(answer.id, arm)
            self._queue.update(answer, scored.work)

    def _find(self, store: Store, unit_id: str) -> tuple[Place, Run]:
        if place := self._queue.find(unit_id):
            run = store.run(place.answer.slot)
            if run.last and run.last.id == place.answer.turn_id:
                return place, run
        raise InputError(Message("review.answer_gone"))

    def _append(self, store: Store, answer: Answer, run: Run, rater: str, body: ReviewEntry | Step) -> None:
        history = ScoreHistory(store, self._arm_of[answer.id].case)
        store.add_grade(answer.slot, history.to_store(run, rater, body))
        self._take_in(store, [answer.slot])


def _as_sampled(unit: Unit) -> Unit:
    """A score from a sheet is not part of the sample, so its item is still to be scored."""
    (item,) = unit.items
    if any(entry.mode == "sample" and entry.points is not None for entry in item.history):
        return unit
    return replace(unit, items=[replace(item, points=None)])


def _named(rater: str) -> str:
    if not rater.strip():
        raise InputError(Message("review.blank_name"))
    return rater.strip()


def _points(level: int | None, points: float | None, weight: float) -> float:
    if points is None:
        if level not in (0, 1, FULL_LEVEL):
            raise InputError(Message("review.bad_level", level=level))
        return weight * (level or 0) / FULL_LEVEL
    if level is not None:
        raise InputError(Message("review.level_and_points"))
    if not 0 <= points <= weight:
        raise InputError(Message("review.bad_points", weight=weight, points=points))
    return float(points)
