"""A study's doubts in the order in which a clinician settles them, and the rulings that she has given."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from oncobench.evaluations.cases.measures.doubts import doubts
from oncobench.evaluations.cases.measures.graded_runs import ScoredRun
from oncobench.evaluations.cases.measures.reviewed_scores import answer_seed
from oncobench.evaluations.cases.results import Doubt, DoubtKind
from oncobench.evaluations.cases.run import CaseArm
from oncobench.rating.raters import rater_key, sample_place
from oncobench.rating.rulings import Signed, Subject, each_raters_rulings, harm_name
from oncobench.store.rows import Run, Slot

_ORDER = get_args(DoubtKind)


class Point(NamedTuple):
    """What one ruling is about. `answer` is the id that the answer has in the check."""

    answer: str
    subject: Subject
    about: str


class OpenDoubt(NamedTuple):
    point: Point
    doubt: Doubt

    @property
    def is_harm(self) -> bool:
        return self.point.subject == "harm"


class QueuedAnswer(NamedTuple):
    arm: CaseArm
    slot: Slot
    turn_id: int
    doubts: list[Doubt]
    rulings: list[Signed]


def point_of(answer: str, doubt: Doubt) -> Point:
    if doubt.harm_kind:
        return Point(answer, "harm", harm_name(doubt.harm_kind, doubt.about))
    return Point(answer, "stance", doubt.about)


class DoubtQueue:
    """Holds every answer that has words, since one that was cut off may still hold a harm."""

    def __init__(self) -> None:
        self.answers: dict[str, QueuedAnswer] = {}
        self._ids: dict[int | None, list[str]] = {}
        """By series."""

    def update(self, arm: CaseArm, runs: Sequence[Run], scored: Sequence[ScoredRun]) -> None:
        """Takes in all of an arm's runs at once, since a flip is found among them."""
        for name in self._ids.get(arm.series_id, ()):
            del self.answers[name]
        found = {
            sample_place(answer_seed(arm, run.last)): QueuedAnswer(
                arm, run.slot, run.last.id, its_doubts, each_raters_rulings(run)
            )
            for run, its_doubts in zip(runs, doubts(scored), strict=True)
            if run.last and run.last.id and run.last.text
        }
        self.answers |= found
        self._ids[arm.series_id] = list(found)

    def open(self) -> list[OpenDoubt]:
        """The gravest kind first. Like questions come together, and the models are shuffled."""
        found = [
            OpenDoubt(point_of(name, doubt), doubt)
            for name, answer in self.answers.items()
            for doubt in answer.doubts
        ]
        return sorted(found, key=self._place)

    def _place(self, each: OpenDoubt) -> tuple[int, str, str, str]:
        answer, _, about = each.point
        return _ORDER.index(each.doubt.kind), self.answers[answer].arm.case.id, about, answer

    def ruled_by(self, rater: str) -> list[Point]:
        """The stances and found harms that she has ruled on, oldest first."""
        hers = [
            (ruling.time, Point(name, ruling.subject, ruling.about))
            for name, answer in self.answers.items()
            for signer, ruling in answer.rulings
            if rater_key(signer) == rater_key(rater) and ruling.subject != "added"
        ]
        return [point for _, point in sorted(hers)]
