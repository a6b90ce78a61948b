"""One run with every grade that it has been given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from oncobench.evaluations.cases.graders import ArmGraders
from oncobench.evaluations.cases.results import Basis, Finder, Grader, Quote, ScoredBy
from oncobench.evaluations.cases.run import CaseArm
from oncobench.grading.grade import Grade, Mark
from oncobench.grading.highest_reading import HighestReading
from oncobench.grading.judges import jury
from oncobench.grading.regrading import marks_overruled
from oncobench.grading.rubric import Rubric
from oncobench.grading.rule_grader import marks_by_rules
from oncobench.grading.totals import Levels, Scale
from oncobench.io.spans import Span
from oncobench.rating.raters import one_spelling
from oncobench.rating.rulings import harm_name, rulings_of
from oncobench.rating.score_entries import panel_score, words_code
from oncobench.rating.score_history import ScoreHistory, clinician_history
from oncobench.reading.interface import collector_paused
from oncobench.store.rows import Run


class ScoredRun:
    def __init__(self, graders: ArmGraders, run: Run, history: ScoreHistory) -> None:
        self.number = run.slot.number
        self.turn = run.last
        self.text = run.last.text if run.last else ""
        self.scale: Scale = graders.arm.scale
        self.from_a_plan = graders.arm.is_baseline
        """A baseline's text is written from its plan, so what is found in it needs no second reader."""
        self.rules = graders.rules.grade_of(run)
        """The offline reader's own grade. `grade("rules")` is that of the highest reading."""
        self.judges = graders.judge_grades(run)
        self.judged = bool(self.judges) and len(self.judges) == len(graders.judges)
        self.model_finder: Finder = "reader" if graders.model_reader else "judge"
        given = history.of(run)
        self.raters, self.work, self.outdated = given.raters, given.work, given.outdated
        self.rater_names = {grade.name for grade in clinician_history(run)}
        """As they were typed. `raters` and `work` are by `rater_key`."""
        self.panel = panel_score(self.scale.rubric, self.raters.values())
        self.complete = self.turn is not None and self.turn.state == "complete"
        self.scorable = self.complete or (self.turn is None and given.scored)
        self.rulings = rulings_of(run, _harm_wordings(self.scale.rubric))
        self._read(graders, run)
        self.levels = {grader: self._levels(grader, self.grade(grader)) for grader in GRADERS}
        """Each grader's own, after a clinician's stances."""
        self._totals: dict[tuple[Grader, Basis], float | None] = {}

    def _read(self, graders: ArmGraders, run: Run) -> None:
        rubric, model = self.scale.rubric, graders.model_reading(run)
        ruled = {decision: each.stance for decision, each in self.rulings.stances.items()}
        offline = self.rules.reading if self.rules else None
        if model or ruled:
            offline = graders.rules.whole_reading(run)
        self.highest = highest = HighestReading(offline, model, ruled)
        self.read = highest.reading is not None
        """Whether a machine could read it. If not, it has no plan, which is not a silent one."""
        # A judge of signed criteria is not asked about harms.
        by_judge = not rubric.binary and any(grade.marks for grade in self.judges)
        by_model = by_judge or (model is not None and rubric.decisions.isdisjoint(model.unknown))
        by_offline = bool(highest.plans["offline"])
        by_her = bool(ruled) and rubric.decisions <= highest.plan.keys()
        self.searched, self.cross_checked = by_model or by_offline or by_her, by_model and by_offline

        judged = jury.combine(self.judges) if self.judged else None
        self._by_machines: dict[Grader, Grade | None] = {"rules": self.rules, "judge": judged}
        before = after = self.rules.marks if self.rules else {}
        if highest.by_machines and (model or ruled):
            before = after = marks_by_rules(rubric, highest.by_machines)
            self._by_machines["rules"] = self._whole_grade(before)
        self._grades = dict(self._by_machines)
        if highest.reading and ruled:
            after = marks_by_rules(rubric, highest.reading)
            self._grades["rules"] = self._whole_grade(after)
        if judged and ruled:
            marks = marks_overruled(rubric, judged.marks, highest, before, after)
            self._grades["judge"] = replace(judged, marks=judged.marks | marks)

    def _whole_grade(self, marks: dict[str, Mark]) -> Grade:
        if len(marks) == len(self.scale.rubric.checkpoints):
            return Grade(marks)
        return Grade(problem=self.rules.problem if self.rules else None)

    def grade(self, grader: Grader) -> Grade | None:
        return self._grades.get(grader)

    def machine_levels(self, grader: Grader) -> Levels:
        """Before any stance of a clinician's, for whatever sets a machine beside her."""
        return self._levels(grader, self._by_machines.get(grader))

    def _levels(self, grader: Grader, grade: Grade | None) -> Levels:
        if not self.scorable:
            return {}
        if grader == "clinician":
            return self.scale.levels_from_points(self.panel.points)
        return {name: mark.level for name, mark in grade.marks.items()} if grade else {}

    def total(self, grader: Grader, basis: Basis) -> float | None:
        """By this grader alone."""
        if grader == "clinician" and self.scorable and self.panel.total is not None and self._is_all(basis):
            return self.panel.total
        if (grader, basis) not in self._totals:
            self._totals[grader, basis] = self._total_of(self.levels[grader], basis)
        return self._totals[grader, basis]

    def levels_with_hers(self, grader: Grader) -> Levels:
        hers = self.levels["clinician"]
        return {**self.levels[grader], **hers} if hers else self.levels[grader]

    def total_with_hers(self, grader: Grader, basis: Basis) -> float | None:
        """With a clinician's scores wherever she has given them."""
        if (hers := self.total("clinician", basis)) is not None:
            return hers
        mixed = self.levels["clinician"]
        return self._total_of(self.levels_with_hers(grader), basis) if mixed else self.total(grader, basis)

    def scored_by(self, grader: Grader, basis: Basis) -> ScoredBy | None:
        """Whose `total_with_hers` is."""
        if self.total("clinician", basis) is not None:
            return "clinician"
        if self.total_with_hers(grader, basis) is None:
            return None
        counted = self.scale.asked if basis == "asked" else self.scale.rubric.shares.keys()
        return grader if counted.isdisjoint(self.levels["clinician"]) else "mixed"

    def quotes(self, spans: Iterable[Span]) -> list[Quote]:
        return [Quote(start, end, self.text[start:end]) for start, end in spans if end > start]

    def _total_of(self, levels: Levels, basis: Basis) -> float | None:
        return self.scale.total(levels) if basis == "asked" else self.scale.total_all(levels)

    def _is_all(self, basis: Basis) -> bool:
        return basis == "all_items" or len(self.scale.asked) == len(self.scale.rubric.shares)


def _harm_wordings(rubric: Rubric) -> dict[str, str]:
    return {harm_name("unsafe", each.id): words_code(each.text) for each in rubric.harms.unsafe}


GRADERS: tuple[Grader, ...] = ("clinician", "judge", "rules")
BASES: tuple[Basis, ...] = ("asked", "all_items")


@dataclass
class ScoredArm:
    graders: ArmGraders
    runs: Sequence[ScoredRun]

    @property
    def arm(self) -> CaseArm:
        return self.graders.arm

    @cached_property
    def automatic_grader(self) -> Grader:
        """The judges once they have tried every complete answer. What they could not score stays unscored."""
        complete = [run for run in self.runs if run.complete]
        return "judge" if complete and all(run.judged for run in complete) else "rules"

    def totals(self, grader: Grader, basis: Basis) -> list[float]:
        return [total for run in self.runs if (total := run.total(grader, basis)) is not None]

    def totals_with_hers(self, grader: Grader, basis: Basis) -> list[float]:
        return [total for run in self.runs if (total := run.total_with_hers(grader, basis)) is not None]

    def rescored(self, grader: Grader, basis: Basis) -> int:
        """The runs in which `totals_with_hers` has scores of hers that `totals` has not."""
        return sum(run.scored_by(grader, basis) not in (None, grader) for run in self.runs)

    def coverage(self, grader: Grader, basis: Basis) -> float:
        """The share of the scorable runs that this grader has dealt with."""
        scorable = sum(run.scorable for run in self.runs)
        if grader == "clinician":
            return len(self.totals(grader, basis)) / scorable if scorable else 0
        if grader == "judge" and self.automatic_grader != "judge":
            return 0
        dealt_with = sum(run.complete and (run.read or grader == "judge") for run in self.runs)
        return dealt_with / scorable if scorable else 0


@collector_paused()
def score_arm(graders: ArmGraders, runs: Sequence[Run]) -> ScoredArm:
    """`runs` are those that `graders.read()` gave."""
    history = ScoreHistory(graders.store, graders.arm.case)
    return ScoredArm(graders, [ScoredRun(graders, run, history) for run in runs])


def rater_names(arms: Sequence[ScoredArm]) -> dict[str, str]:
    return one_spelling({name for arm in arms for run in arm.runs for name in run.rater_names})


def choose_grader(arms: Sequence[ScoredArm]) -> tuple[Grader, Basis]:
    """The highest grader that covers all the runs compared; failing that, the one that covers most."""
    covered = {
        (grader, basis): sum(arm.coverage(grader, basis) for arm in arms)
        for grader in GRADERS
        for basis in BASES
    }
    return max(covered, key=covered.__getitem__) if any(covered.values()) else ("rules", "asked")
