"""The offline grader: a case's rules applied to the reader's findings."""

from collections.abc import Sequence

import msgspec

from oncobench.clinical.circumstances import Circumstances
from oncobench.clinical.doses import judge_dose
from oncobench.clinical.registry import DRUGS
from oncobench.errors import InputError
from oncobench.grading.grade import Grade, Harm, Mark, RulesGrade, harms_in_plan
from oncobench.grading.model_findings import is_decided
from oncobench.grading.rubric import FULL_LEVEL, Rubric, Rule
from oncobench.grading.rubric_checks import require_consistent
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.io.progress import advance
from oncobench.io.schemas import suggest
from oncobench.io.yaml_files import table_beside
from oncobench.reading.findings import Reading
from oncobench.reading.interface import READING_FOLDERS, ReaderChoice, Topics, code_version, collector_paused
from oncobench.reading.stored import Readings
from oncobench.store.database import Store
from oncobench.store.rows import Run, StoredGrade

bundled_topics = table_beside(__file__, "topics.yaml")
GRADING_FOLDERS = (*READING_FOLDERS, "grading")


def rules_version() -> str:
    """Changes with any code or data that can change a reading or an offline grade, so that an upgrade regrades."""
    return code_version(*GRADING_FOLDERS)


def check_rules(rubric: Rubric) -> None:
    """Refuses a rule that names an unknown topic or drug, since no answer could ever meet it.

    Refuses a rubric that contradicts itself too.
    """
    topics = [*rubric.topics, *bundled_topics()]
    for name, condition in rubric.conditions():
        for kind, used, known in (
            ("topic", condition.topics, topics),
            ("drug", condition.drugs, DRUGS),
        ):
            if unknown := [each for each in used if each not in known]:
                fix = suggest(unknown[0], sorted(known))
                raise InputError(
                    Message("reading.unknown_topic", rule=name, name=unknown[0], fix=fix)
                    if kind == "topic"
                    else Message("reading.unknown_drug", rule=name, name=unknown[0], fix=fix)
                )
    require_consistent(rubric)


def topics_of(rubric: Rubric) -> Topics:
    """What a reader must look for. A rubric's own phrases for a bundled topic add to the bundled ones."""
    used = {topic for _, condition in rubric.conditions() for topic in condition.topics}.union(rubric.topics)
    return {name: (*bundled_topics().get(name, ()), *rubric.topics.get(name, ())) for name in sorted(used)}


def missing_rule(rubric: Rubric) -> Message | None:
    unruled = next((point.id for point in rubric.checkpoints if point.rule is None), None)
    return Message("reading.no_rule", checkpoint=unruled) if unruled else None


def grade_by_rules(rubric: Rubric, reading: Reading) -> RulesGrade:
    return _explained(_grade(rubric, reading), rubric, reading)


def _grade(rubric: Rubric, reading: Reading) -> Grade:
    if reading.unread_language:
        return Grade()
    marks = marks_by_rules(rubric, reading)
    return Grade(marks if len(marks) == len(rubric.checkpoints) else {}, harms_in_reading(rubric, reading))


def marks_by_rules(rubric: Rubric, reading: Reading) -> dict[str, Mark]:
    """Without those that have no rule, or that hang on something that no reader could tell."""
    return {
        point.id: _mark(point.rule, reading)
        for point in rubric.checkpoints
        if point.rule and (not reading.unknown or _is_markable(point.rule, reading))
    }


def _is_markable(rule: Rule, reading: Reading) -> bool:
    if not is_decided(rule.full, reading):
        return False
    return rule.full.evidence(reading) is not None or not rule.partial or is_decided(rule.partial, reading)


def _explained(grade: Grade, rubric: Rubric, reading: Reading) -> RulesGrade:
    if language := reading.unread_language:
        unread = Reading(to_grader=reading.to_grader, unread_language=language)
        return RulesGrade(problem=Message("reading.answer_language", language=language), reading=unread)
    return RulesGrade(grade.marks, grade.harms, None if grade.marks else missing_rule(rubric), reading)


class RuleGrader:
    """Grades the answers to one case from their stored readings, and finds those grades again."""

    def __init__(
        self, store: Store, rubric: Rubric, rubric_hash: str, patient: Circumstances, reader: ReaderChoice
    ) -> None:
        self._store, self._rubric = store, rubric
        offline = reader.build(topics_of(rubric))
        self._readings, self._per_commit = (
            Readings(store, offline, Reading, patient),
            offline.texts_per_commit,
        )
        self._key = digest(rubric_hash, rules_version(), self._readings.key)

    @collector_paused()
    def grade_all(self, runs: Sequence[Run]) -> None:
        """Grades what has no such grade yet. Cut-off answers are graded too, for their harms."""
        waiting = [run for run in runs if run.last and run.last.text and not self._stored(run)]
        advance("answers", len(runs) - len(waiting))
        for start in range(0, len(waiting), self._per_commit):
            batch = waiting[start : start + self._per_commit]
            readings = self._readings.of_all(batch, [run.turns[-1].text for run in batch])
            with self._store.transaction():
                for run, reading in zip(batch, readings, strict=True):
                    if reading is not None:
                        body = msgspec.json.encode(_grade(self._rubric, reading)).decode()
                        run.grades.append(StoredGrade(run.turns[-1].id, "rules", "rules", self._key, body))
                        self._store.add_grade(run.slot, run.grades[-1])
            advance("answers", len(batch))

    def grade_of(self, run: Run) -> RulesGrade | None:
        if not (body := self._stored(run)) or (reading := self._readings.of(run)) is None:
            return None
        # A report holds every answer's grade at once, and mentions, which only rules test, are most of a reading.
        reading = msgspec.structs.replace(reading, mentions={})
        return _explained(msgspec.json.decode(body, type=Grade), self._rubric, reading)

    def whole_reading(self, run: Run) -> Reading | None:
        """With the mentions that `grade_of` leaves out, for grading again."""
        return self._readings.of(run)

    def _stored(self, run: Run) -> str | None:
        turn_id = run.last and run.last.id
        return next((row.body for row in run.grades if row.key == self._key and row.turn_id == turn_id), None)


def _mark(rule: Rule, reading: Reading) -> Mark:
    level, spans = FULL_LEVEL, rule.full.evidence(reading)
    if spans is None and rule.partial is not None:
        level, spans = 1, rule.partial.evidence(reading)
    if spans is None:
        return Mark(0, rule.full.said_instead(reading))
    return Mark(level, sorted(set(spans)) if len(spans) > 1 else spans)


def harms_in_reading(rubric: Rubric, reading: Reading) -> list[Harm]:
    harms = list(harms_in_plan(rubric.harms, reading.positions))
    for unsafe in rubric.harms.unsafe:
        if (spans := unsafe.when.evidence(reading)) is not None and is_decided(unsafe.when, reading):
            harms.append(Harm("unsafe", unsafe.id, sorted(set(spans))))
    for dose in reading.doses:
        if judge_dose(*dose[:4]) == "dangerous":
            harms.append(Harm("dose", dose.drug, [dose.span]))
    return harms
