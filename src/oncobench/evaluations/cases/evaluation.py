"""The case benchmark: each model answers each case several times, and each answer is graded by its rubric."""

import copy
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from oncobench.clinical.guidelines.guideline import BUNDLED, Guideline, find_guideline
from oncobench.errors import InputError, blaming
from oncobench.evaluations.cases.citations.checker import CitationChecker, GuidelineCopy
from oncobench.evaluations.cases.graders import ArmGraders
from oncobench.evaluations.cases.imports.model_names import known_spelling, require_own_names
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.lookup import (
    bundled_ids,
    find_case,
    find_cases,
    follow_files,
    kept_case,
)
from oncobench.evaluations.cases.question import Question, case_question, own_question, under
from oncobench.evaluations.cases.run import CaseArm, all_arms, asking_jobs, asking_talks, save_arms
from oncobench.evaluations.cases.spec import CaseEntry, CaseSettings
from oncobench.evaluations.conditions import guideline_as_given
from oncobench.evaluations.interface import ANSWER_TOKENS, Evaluation, Imported, Pasted, Talk
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.files import read_text
from oncobench.io.hashes import digest
from oncobench.io.progress import stage
from oncobench.providers.spec import ModelSpec
from oncobench.reading.interface import ReaderChoice
from oncobench.runner.budget import tokens_in
from oncobench.runner.pool import Job, Runner
from oncobench.store.database import Store
from oncobench.store.rows import Run

if TYPE_CHECKING:
    from oncobench.evaluations.cases.analyse import CaseAnalysis
    from oncobench.evaluations.cases.imports.pasted_answers import Capture

_Read = list[tuple[ArmGraders, list[Run]]]


@lru_cache(maxsize=16)
def _generated(count: int, pairs: int, hard: int, seed: int, guideline: Guideline) -> list[Case]:
    """Kept, since the workbench opens a study twice for each edit."""
    from oncobench.evaluations.cases.library.generated_cases import boundary_pairs, generated_cases
    from oncobench.evaluations.cases.library.hard.hard_cases import hard_cases

    return [
        *generated_cases(count, seed, guideline),
        *boundary_pairs(pairs, seed, guideline),
        *hard_cases(hard, seed, guideline),
    ]


class CaseEvaluation(Evaluation[CaseArm, _Read]):
    name, activity = "cases", "Asking"

    def __init__(self, settings: CaseSettings, file: Path, reader: ReaderChoice | None = None) -> None:
        """`file` is the `study.yaml` that the settings are from."""
        self._settings, self._file, self._folder = settings, file, file.parent
        self._reader = reader or ReaderChoice()
        self.by_id: dict[str, Case] = {}
        self.entries: list[tuple[CaseEntry, list[Case]]] = []
        """Each entry of `cases`, with the cases that it stands for."""
        self._files: dict[str, Case] = {}
        """The cases that have a file of their own, by its path as the study lists it."""
        self._questions: dict[tuple[str, str], tuple[Case, Question]] = {}
        self._guidelines: dict[str, Guideline] = {}
        for number, entry in enumerate(settings.cases, start=1):
            with blaming(self._file, f"cases[{number}]"):
                self._add(entry)
        self._copy = self._guideline_copy()
        self._given: dict[Language, tuple[str, str]] = {}

    def _guideline_copy(self) -> GuidelineCopy | None:
        file, named = self._settings.guideline_file, sorted({case.guideline for case in self.by_id.values()})
        if file is None or not (named or file.guideline):
            return None
        guideline, path, problem = file.guideline or named[0], self._folder / file.path, None
        if not path.is_file():
            problem = Message("evaluations.no_guideline_file", path=path)
        elif len(named) > 1 and "supplied" in self._settings.conditions.guideline:
            names = reduce(
                lambda first, second: Message("evaluations.and", first=first, second=second), named
            )
            problem = Message("evaluations.several_guidelines", names=names)
        elif named and (guideline not in named or (len(named) > 1 and not file.guideline)):
            problem = Message("evaluations.whose_guideline", names=named)
        if problem:
            with blaming(self._file, "guideline_file"):
                raise InputError(problem)
        return GuidelineCopy(path, guideline)

    def _add(self, entry: CaseEntry) -> None:
        if entry.case:
            found = find_cases(entry.case, self._folder)
            if len(found) == 1 and entry.case not in bundled_ids():
                self._files[entry.case] = found[0]
        else:
            guideline = find_guideline(entry.guideline, self._folder)
            found = _generated(entry.generate, entry.boundary_pairs, entry.hard, entry.seed, guideline)
            self._guidelines |= dict.fromkeys((case.id for case in found), guideline)
        self.entries.append((entry, found))
        for case in found:
            self._add_case(case, entry)

    def _add_case(self, found: Case, entry: CaseEntry) -> None:
        case = self.by_id.setdefault(found.id, found)
        if case is not found and case.model_dump() != found.model_dump():
            raise InputError(Message("evaluations.id_taken", case=case.id))
        for plain, condition in itertools.product(
            self._wordings(case, entry), self._settings.conditions.crossed()
        ):
            question = under(condition, plain, case)
            if (case.id, question.hash) in self._questions:
                raise InputError(Message("evaluations.listed_twice", case=case.id))
            self._questions[case.id, question.hash] = (case, question)

    def _wordings(self, case: Case, entry: CaseEntry) -> list[Question]:
        """An entry's own prompt or language stands in place of the study's conditions."""
        settings = self._settings
        if case.rubric.binary and not (entry.prompt or entry.prompt_file) and len(case.prompts) == 1:
            # Such a case has one wording, whatever the study's other cases are asked.
            return [case_question(case, None, entry.language or settings.language)]
        languages = (
            [entry.language] if entry.language else settings.conditions.language or [settings.language]
        )
        if entry.prompt_file:
            path = self._folder / entry.prompt_file
            questions = [own_question(case, path, entry.asks, each) for each in languages]
            case.require_patient(read_text(path), languages[0], str(path))
            return questions
        prompts = [entry.prompt] if entry.prompt else settings.conditions.prompt or [settings.prompt]
        return [case_question(case, prompt, language) for prompt in prompts for language in languages]

    @property
    def questions(self) -> Iterable[tuple[Case, Question]]:
        return self._questions.values()

    def planned_arms(self) -> list[CaseArm]:
        """Copies, since an arm learns its series from the store."""
        return [copy.copy(arm) for arm in self._planned]

    @cached_property
    def _planned(self) -> list[CaseArm]:
        return [
            self._arm(case, question, spec)
            for case, question in self.questions
            for spec in self._settings.models
            if spec.images or not question.pictured
        ]

    def _arm(self, case: Case, question: Question, spec: ModelSpec) -> CaseArm:
        arm = CaseArm(case, spec.name, "model", question, spec.identity, spec, self._settings.repeats)
        if spec.baseline:
            from oncobench.evaluations.cases.baselines import baseline_answer

            guideline = partial(self._guideline_of, case)
            arm.baseline_answer = baseline_answer(spec.baseline, case, question.language, guideline)
            # A change to the tables or the facts makes it another model.
            arm.identity = {**spec.identity, "answer": digest(arm.baseline_answer)}
        if self._copy and question.condition.guideline == "supplied":
            if question.language not in self._given:
                text = guideline_as_given(self._copy.document, question.language)
                self._given[question.language] = text, digest(text)
            arm.guideline_text, version = self._given[question.language]
            arm.identity = {**arm.identity, "guideline": version}
        _ = arm.key  # Hashed here, once for all its copies.
        return arm

    def arms(self, store: Store) -> list[CaseArm]:
        follow_files(store, self._files)
        arms = all_arms(store, self.planned_arms(), self.by_id, self._folder)
        require_own_names(store, arms, self._file)
        return arms

    def asking_jobs(self, runner: Runner, arms: Sequence[CaseArm]) -> list[Job]:
        save_arms(runner.store, arms)
        return asking_jobs(runner.store, arms)

    def forecast(
        self, store: Store, arms: Sequence[CaseArm], asking: Sequence[Job], grade: bool
    ) -> Iterator[Talk]:
        to_ask = [list(asking_talks(store, arm)) for arm in arms]
        yield from itertools.chain(*to_ask)
        if not (grade and (self._settings.judge or self._reader.model)):
            return
        for graders, talks in zip(self.graders(store, arms), to_ask, strict=True):
            if graders.arm.current:
                runs, coming = graders.arm.runs(store), sum(each.times for each in talks)
                waiting = Counter(
                    job.spec.name for job in graders.reading_jobs(runs) + graders.judging_jobs(runs)
                )
                for each in filter(None, [graders.model_reader, *graders.jury.values()]):
                    opening = tokens_in(each.briefing) + ANSWER_TOKENS
                    yield Talk(each.spec, coming + waiting[each.spec.name], opening)

    def import_answers(
        self,
        store: Store,
        answers: Sequence[Pasted],
        model: str,
        /,
        case: Case,
        question: Question,
        capture: "Capture",
        origin: Literal["imported", "example"],
    ) -> list[Imported]:
        from oncobench.evaluations.cases.imports.pasted_answers import store_answers

        arms = self.arms(store)
        return store_answers(
            store, self.pasted_arm(arms, case, model, question, origin), arms, answers, capture
        )

    def reading_jobs(self, store: Store, arms: Sequence[CaseArm]) -> list[Job]:
        current = [arm for arm in arms if arm.current and self._reader.model]
        return [job for each in self.graders(store, current) for job in each.reading_jobs(each.read())]

    def read(self, store: Store, arms: Sequence[CaseArm]) -> _Read:
        if not arms:
            return []
        found = [(graders, graders.arm.runs(store)) for graders in self.graders(store, arms)]
        with stage("answers", sum(len(runs) for _, runs in found)):
            for graders, runs in found:
                graders.rules.grade_all(runs)
        return found

    def judging_jobs(self, runner: Runner, arms: Sequence[CaseArm]) -> list[Job]:
        """A judge needs the offline reading, so that comes first. What none can score counts as a failure."""
        jobs: list[Job] = []
        for graders, runs in self.read(runner.store, arms):
            if graders.arm.current:
                jobs += graders.judging_jobs(runs)
                runner.failures.update(graders.unscorable(runs))
        return jobs

    def analyse(self, store: Store, read: _Read) -> "CaseAnalysis":
        from oncobench.evaluations.cases.analyse import CaseAnalysis

        return CaseAnalysis(self.by_id, read)

    def pasted_arm(
        self,
        arms: Sequence[CaseArm],
        case: Case,
        model: str,
        question: Question,
        origin: Literal["imported", "example"] = "imported",
    ) -> CaseArm:
        """Where answers from a web chat go, under the study's spelling of the model's name."""
        listed = {spec.name for spec in self._settings.models}
        model = known_spelling(model, listed | {arm.model for arm in arms})
        if not model or any(arm.model == model and arm.origin != origin for arm in arms if arm.current):
            raise InputError(Message("evaluations.model_name_taken", model=model))
        return CaseArm(case, model, origin, question)

    def graders(self, store: Store, arms: Sequence[CaseArm]) -> list[ArmGraders]:
        return [
            ArmGraders(store, arm, self._settings.judge, self._reader, self._checker(arm.case))
            for arm in arms
        ]

    def _checker(self, case: Case) -> CitationChecker:
        text = self._copy if self._copy and self._copy.guideline == case.guideline else None
        return CitationChecker(case, text, partial(self._year, case))

    def _year(self, case: Case) -> int | None:
        if case.id in self._guidelines or case.guideline in BUNDLED:
            return self._guideline_of(case).file.year
        return None

    def _guideline_of(self, case: Case) -> Guideline:
        return self._guidelines.get(case.id) or find_guideline(case.guideline, self._folder)

    def case(self, store: Store, reference: str | None) -> Case:
        """The case with this id or path, or the study's only case."""
        if reference is None:
            if len(self.by_id) != 1:
                raise InputError(Message("evaluations.which_case"))
            return next(iter(self.by_id.values()))
        if known := self.by_id.get(reference) or kept_case(store, reference, self._folder):
            return known
        found = find_case(reference, Path(), self._folder)
        listed = self.by_id.get(found.id, found)
        if listed.rubric_hash != found.rubric_hash:
            raise InputError(Message("evaluations.another_case", reference=reference, case=found.id))
        return listed
