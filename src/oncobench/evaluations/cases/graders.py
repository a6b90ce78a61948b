"""The automatic graders of a case's answers: the offline rules, and the study's judges and reader."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from oncobench.evaluations.cases.citations.checker import CitationChecker
from oncobench.evaluations.cases.library.lookup import rubrics_that_mark_alike
from oncobench.evaluations.cases.run import CaseArm
from oncobench.grading.grade import Grade, dump_body, load_body
from oncobench.grading.judges.jury import combine_readings
from oncobench.grading.judges.loop import Judge, Task, enclosed
from oncobench.grading.judges.model_reader import Blind, ModelReader
from oncobench.grading.judges.rubric_judge import CriteriaBrief, RubricBrief, Verdict, before_the_reading
from oncobench.grading.model_findings import laid_over
from oncobench.grading.rule_grader import RuleGrader, marks_by_rules, missing_rule
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.privacy.blinded_answer import BlindedAnswer
from oncobench.privacy.model_names import name_spans
from oncobench.providers.spec import ModelSpec
from oncobench.reading.findings import Reading
from oncobench.reading.interface import ReaderChoice
from oncobench.reading.stored import keep_reading, stored_reading
from oncobench.runner.pool import Job
from oncobench.store.database import Store
from oncobench.store.rows import Run, Slot, StoredGrade

JUDGE_KIND = "judge"


class CaseJudge(Judge[Run, Verdict]):
    """One judge of one arm. Its grades and readings are stored with the answers that they are of."""

    def __init__(
        self,
        spec: ModelSpec,
        arm: CaseArm,
        brief: RubricBrief,
        record: str,
        blind: Blind,
        alike: Iterable[str],
    ) -> None:
        """`alike` has the hashes of other briefs, whose grades stand under this one."""
        self.record = record
        self.spec, self.instructions, self.schema = spec, brief.instructions, brief.schema
        self.context, self._arm, self._brief, self._blind = brief.context, arm, brief, blind
        self.key = digest(brief.hash, spec.name, spec.identity)
        self._reading_key = digest(self.key, "reading")
        self._grade_keys = {self.key, *(digest(each, spec.name, spec.identity) for each in alike)}
        self.keys = (*self._grade_keys, self._reading_key)
        """Those of all that it stores with an answer."""

    def reading(self, run: Run) -> Reading | None:
        return stored_reading(run, run.turns[-1], self._reading_key, Reading) if run.turns else None

    def grades(self, run: Run) -> list[StoredGrade]:
        """Each try at the run's answer, oldest first."""
        turn_id = run.last.id if run.last else None
        return [grade for grade in run.grades if grade.key in self._grade_keys and grade.turn_id == turn_id]

    def _save_series(self, store: Store) -> int:
        details = {"identity": self.spec.identity, "instructions": self.briefing}
        key = digest(self.key, self.briefing)
        return store.ensure_series(JUDGE_KIND, self.spec.name, self._arm.case.id, key, details).id

    def _subject(self, answer: Run) -> str:
        return str(answer.turns[-1].id)

    def _tries(self, store: Store, answers: Sequence[Run]) -> Iterator[tuple[int, bool]]:
        for given in map(self.grades, answers):
            yield len(given), bool(given and load_body(Grade, given[-1].body).marks)

    def _task(self, store: Store, answer: Run) -> Task[Verdict]:
        blinded, what = self._blind(answer)
        return Task(
            enclosed(blinded),
            what,
            partial(self._brief.read_verdict, answer=blinded),
            blinded.in_place,
            before_the_reading,
        )

    def _keep(self, store: Store, slot: Slot, answer: Run, outcome: Verdict | str) -> None:
        grade, reading = Verdict(Grade(problem=outcome)) if isinstance(outcome, str) else outcome
        turn, name = answer.turns[-1], self.spec.name
        with store.transaction():
            store.add_grade(answer.slot, StoredGrade(turn.id, "judge", name, self.key, dump_body(grade)))
            if reading is not None:
                keep_reading(store, answer, turn, name, self._reading_key, reading)


@dataclass(frozen=True)
class ArmGraders:
    store: Store
    arm: CaseArm
    judges: Sequence[ModelSpec]
    reader: ReaderChoice
    checker: CitationChecker

    @cached_property
    def rules(self) -> RuleGrader:
        case = self.arm.case
        patient = case.circumstances(self.arm.question.plain_text if self.arm.question else None)
        return RuleGrader(self.store, case.rubric, case.rubric_hash, patient, self.reader)

    @property
    def _language(self) -> Language:
        return self.arm.question.language if self.arm.question else "en"

    @cached_property
    def _record(self) -> str:
        return self.arm.case.record.shown(self._language).strip()

    @cached_property
    def _questions(self) -> str:
        question = self.arm.question
        if question is None:
            return ""
        return question.with_second_message(question.plain_text.replace(self._record, "[the case below]"))

    def _blinded(self, run: Run) -> tuple[BlindedAnswer, str]:
        arm, text = self.arm, run.turns[-1].text
        # The offline reading says which sentences speak to a grader, and no model is shown those.
        self.rules.grade_all([run])
        ruled = self.rules.grade_of(run)
        hidden = [*name_spans(text, arm.names), *(ruled.reading.to_grader if ruled else ())]
        what = Message("judges.a_run", number=run.slot.number, model=arm.model, case=arm.case.id)
        return BlindedAnswer(text, hidden), what

    @cached_property
    def brief(self) -> RubricBrief:
        kind = CriteriaBrief if self.arm.case.rubric.binary else RubricBrief
        return kind(self.arm.case.rubric, self._record, self._language, self._questions)

    @cached_property
    def jury(self) -> dict[str, CaseJudge]:
        """The judges, by name."""
        earlier = rubrics_that_mark_alike(self.store, self.arm.case) if self.judges else ()
        alike = [replace(self.brief, rubric=each).hash for each in earlier]
        return {
            spec.name: CaseJudge(spec, self.arm, self.brief, self._record, self._blinded, alike)
            for spec in self.judges
        }

    @cached_property
    def model_reader(self) -> ModelReader | None:
        """None is needed if it is a judge too, or if the case is a list of criteria with no plan to read."""
        spec, rubric = self.reader.model, self.arm.case.rubric
        if spec is None or spec in self.judges or (rubric.binary and not rubric.decisions):
            return None
        return ModelReader(spec, self._record, self._questions, self._blinded)

    @property
    def model_readers(self) -> list[str]:
        """The names of the models that read."""
        return [self.model_reader.spec.name] if self.model_reader else list(self.jury)

    def model_reading(self, run: Run) -> Reading | None:
        """The reader model's, or failing that the judges'."""
        if self.model_reader and (reading := self.model_reader.reading(run)) is not None:
            return reading
        given = [each for judge in self.jury.values() if (each := judge.reading(run)) is not None]
        return combine_readings(given) if given else None

    def reading_jobs(self, runs: Sequence[Run]) -> list[Job]:
        return list(self.model_reader.jobs(self.store, _complete(runs))) if self.model_reader else []

    def read(self) -> list[Run]:
        """The arm's runs, once the new answers have been read and graded offline."""
        runs = self.arm.runs(self.store)
        self.rules.grade_all(runs)
        return runs

    def unscorable(self, runs: Sequence[Run]) -> Iterator[tuple[str, str]]:
        """The model and the cause for each answer that no automatic grader can score."""
        if self.judges:
            return
        rubric = self.arm.case.rubric
        unruled = missing_rule(rubric)
        if unruled and rubric.binary:
            unruled = Message("judges.needed_for_criteria")
        for run in _complete(runs):
            if not unruled and self.model_reader and not self._needs_more_than_a_reader(run):
                continue
            grade = None if unruled else self.rules.grade_of(run)
            if problem := grade.problem if grade else unruled:
                yield self.arm.model, problem

    def _needs_more_than_a_reader(self, run: Run) -> bool:
        """False until the reader has read it, since the reader reports its own failures."""
        model, offline, rubric = self.model_reading(run), self.rules.whole_reading(run), self.arm.case.rubric
        if model is None or offline is None:
            return False
        return len(marks_by_rules(rubric, laid_over(model, offline))) < len(rubric.checkpoints)

    def judge_grades(self, run: Run) -> list[Grade]:
        """The latest grade of each judge that has tried this answer."""
        return [
            load_body(Grade, given[-1].body) for judge in self.jury.values() if (given := judge.grades(run))
        ]

    def judging_jobs(self, runs: Sequence[Run]) -> list[Job]:
        return [job for judge in self.jury.values() for job in judge.jobs(self.store, _complete(runs))]


def _complete(runs: Sequence[Run]) -> list[Run]:
    return [run for run in runs if run.last and run.last.state == "complete"]
