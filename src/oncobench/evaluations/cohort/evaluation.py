"""The cohort study: each model is consulted on each patient, and its plan is set beside the guidelines and her care."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from oncobench.clinical.guidelines.guideline import find_guidelines
from oncobench.errors import InputError
from oncobench.evaluations.cohort.consultation.protocol import Protocol
from oncobench.evaluations.cohort.measures import population
from oncobench.evaluations.cohort.measures.plan_comparison import JudgedArm
from oncobench.evaluations.cohort.patients import Cohort
from oncobench.evaluations.cohort.run import KIND, CohortArm, Consulted
from oncobench.evaluations.cohort.spec import CohortSettings, Mode
from oncobench.evaluations.cohort.ways_of_asking import WayOfAsking, ways_of_asking
from oncobench.evaluations.conditions import RECORD_SLOT, Conditions, GuidelineFile
from oncobench.evaluations.interface import TURN_TOKENS, Evaluation, Talk
from oncobench.grading.judges.model_reader import ModelReader
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.providers.spec import ModelSpec, models_named
from oncobench.rating import sign_offs
from oncobench.reading.interface import ReaderChoice
from oncobench.records.chart import Records
from oncobench.runner.budget import tokens_in
from oncobench.runner.pool import Job, Runner
from oncobench.runner.privacy_gate import RECORDS_WITHHELD
from oncobench.store.database import Store, open_store

if TYPE_CHECKING:
    from oncobench.evaluations.cohort.analyse import CohortAnalysis

_ROWS_SHOWN = 10
_Read = dict[CohortArm, list[Consulted]]


def _named_twice(arms: Sequence[CohortArm]) -> str | None:
    """A condition's label can make one model's name into another's."""
    owners: dict[str, ModelSpec] = {}
    return next((arm.name for arm in arms if owners.setdefault(arm.name, arm.spec) is not arm.spec), None)


class CohortEvaluation(Evaluation[CohortArm, _Read]):
    name, activity = "cohort", "Consulting"
    # A consultation whose replies were whole but gave no plan is the model's doing too.
    final_states = (*Evaluation.final_states, "complete")

    def __init__(
        self,
        settings: CohortSettings,
        models: Sequence[ModelSpec],
        language: Language,
        folder: Path,
        reader: ReaderChoice | None = None,
        guideline_file: GuidelineFile | None = None,
    ) -> None:
        self.settings = settings
        self._models = models_named(settings.models, models)
        self._language = language
        self._folder = folder
        self._guideline_file = guideline_file
        reader = reader or ReaderChoice()
        spec = reader.model
        self.sources: tuple[Path, ...] | None = ()
        """The files behind the records, once they are loaded."""
        self._barred_reader = spec if spec and (spec.is_chat or not self._may_see_records(spec)) else None
        self._reader = replace(reader, model=None) if self._barred_reader else reader
        self.written_guidelines = find_guidelines(settings.guidelines, folder)
        self.guidelines = self.written_guidelines
        """With clinicians' corrections, once `arms` has read them from the store."""
        self._signed: list[sign_offs.SignOff] = []

    def _may_see_records(self, spec: ModelSpec) -> bool:
        """Records from any file go only to approved endpoints."""
        return spec.approved or bool(self.settings.synthetic and spec.approved_for_patient_data is None)

    def _may_be_asked(self, spec: ModelSpec) -> bool:
        return self._may_see_records(spec)

    @cached_property
    def _ways(self) -> list[WayOfAsking]:
        return ways_of_asking(self.settings, self._language, self._guideline_file, self._folder)

    def _require_usable_prompts(self) -> None:
        if self.settings.invented:
            raise InputError(Message("cohort_design.invented_board"))
        if any(RECORD_SLOT in way.prompt for way in self._ways):
            raise InputError(Message("cohort_design.no_slot", slot=RECORD_SLOT))

    def _records(self) -> Records:
        settings = self.settings
        if settings.synthetic:
            from oncobench.evaluations.cohort.synthetic.generator import synthetic_records

            return synthetic_records(settings.synthetic)
        from oncobench.records.cohort_files import load_records

        files = {name: Path(path) for name, path in settings.files.items()}
        records = load_records(
            Path(settings.source or ""), settings.mapping, self._folder, files, settings.context
        )
        self.sources = records.sources
        return records

    @cached_property
    def cohort(self) -> Cohort:
        records, settings = self._records(), self.settings
        sampled = bool(settings.sample or settings.fairness)
        return Cohort(records, settings, sampled and not records.has_ids and self._has_runs_by_row())

    def _has_runs_by_row(self) -> bool:
        """Whether 0.2.0 consulted on this table, whose sample must then stay as it was."""
        if not (path := self._folder / "study.db").exists():
            return False
        with open_store(path, reading=True) as store:
            runs = (run for series in store.series(KIND) for run in store.runs(series.id))
            return any(run.slot.subject.startswith("row ") for run in runs)

    @cached_property
    def levels(self) -> dict[str, list[str]]:
        """For each subgroup variable and each driver, the level of each included patient."""
        drivers = [
            name for name in self.settings.drivers.variables if name not in population.CLINICAL_FACTORS
        ]
        return population.levels(self.cohort, (*self.settings.context, *drivers))

    def _require_usable_settings(self) -> None:
        settings, cohort = self.settings, self.cohort
        if (settings.prompts or settings.conditions != Conditions()) and all(
            m.baseline for m in self._models
        ):
            raise InputError(Message("cohort_design.nobody_asked"))
        self._require_usable_prompts()
        if settings.mapping in (None, "fhir"):
            for name in settings.context:
                if not any(name in chart.context for chart in cohort.records.charts):
                    raise InputError(Message("evaluations.no_such_context", name=name))
        if settings.drivers.model_fields_set and self.compared_arms and cohort.patients:
            from oncobench.evaluations.cohort.drivers.outcomes import chosen_arms
            from oncobench.evaluations.cohort.drivers.variables import require_usable

            require_usable(settings.drivers, cohort, self.levels)
            chosen_arms(
                settings.drivers,
                [JudgedArm(arm, each, (), ()) for arm in self.compared_arms for each in arm.guidelines],
            )

    def _arm(self, spec: ModelSpec, mode: Mode, way: WayOfAsking) -> CohortArm:
        """On every patient, with the study's repeats and guidelines."""
        cohort, settings = self.cohort, self.settings
        language = way.language or self._language
        protocol = Protocol(cohort.decisions, cohort.point, mode, settings.turns, language, way.prompt)
        repeats = 1 if spec.baseline else settings.repeats
        return CohortArm(spec, self._reader, protocol, cohort.patients, repeats, self.guidelines, way=way)

    @cached_property
    def compared_arms(self) -> list[CohortArm]:
        arms = []
        modes: list[Mode] = (
            ["consultation", "full_chart"] if self.settings.full_chart_control else ["consultation"]
        )
        for spec in self._models:
            if not spec.baseline:
                arms += [self._arm(spec, mode, way) for way in self._ways for mode in modes]
            elif spec.baseline == "guideline":
                arm = self._arm(spec, "full_chart", WayOfAsking())
                arms += [replace(arm, guidelines=[each]) for each in self.guidelines]
            else:
                arms.append(self._arm(spec, "full_chart", WayOfAsking()))
        if twice := _named_twice(arms):
            raise InputError(Message("studies.same_name", name=twice))
        return arms

    @cached_property
    def fairness_arms(self) -> list[list[CohortArm]]:
        """For each model and attribute: the reference value, run twice, and then each other value.

        They use the whole chart, so that the model is sure to see the attribute.
        """
        fairness = self.settings.fairness
        if fairness is None:
            return []
        patients = self.cohort.drawn(self.cohort.patients, fairness.patients)
        on_sample = partial(replace, patients=patients, guidelines=self.guidelines[:1])
        return [
            [
                on_sample(
                    self._arm(spec, "full_chart", self._ways[0]),
                    repeats=1 if place else 2,
                    changes={attribute: value},
                )
                for place, value in enumerate(values)
            ]
            for spec in self._models
            if not spec.baseline
            for attribute, values in fairness.attributes.items()
        ]

    def _take_corrections(self, store: Store) -> None:
        signed = sign_offs.standing(store)
        if signed != self._signed:
            self.guidelines = [
                sign_offs.Review(each, signed).as_corrected() for each in self.written_guidelines
            ]
            self._signed = signed
            for stale in ("compared_arms", "fairness_arms"):
                self.__dict__.pop(stale, None)

    def arms(self, store: Store) -> list[CohortArm]:
        self._take_corrections(store)
        return [*self.compared_arms, *(arm for arms in self.fairness_arms for arm in arms)]

    def asking_jobs(self, runner: Runner, arms: Sequence[CohortArm]) -> list[Job]:
        self._require_usable_settings()
        jobs: list[Job] = []
        for arm in arms:
            waiting = list(arm.jobs(runner.store))
            if self._may_be_asked(arm.spec):
                jobs += waiting
            elif waiting:
                runner.failures[arm.spec.name, RECORDS_WITHHELD] += len(waiting)
        return jobs

    @staticmethod
    def _waiting(
        store: Store, arms: Sequence[CohortArm], asking: Sequence[Job]
    ) -> list[tuple[CohortArm, int]]:
        jobs = Counter(job.run.slot.series_id for job in asking)
        return [(arm, jobs.pop(arm.series(store), 0)) for arm in arms]

    def forecast(
        self, store: Store, arms: Sequence[CohortArm], asking: Sequence[Job], grade: bool
    ) -> Iterator[Talk]:
        for arm, times in self._waiting(store, arms, asking):
            turns = self.settings.turns if arm.protocol.mode == "consultation" else 1
            yield Talk(arm.spec, times, TURN_TOKENS + arm.way.tokens, turns, TURN_TOKENS // 2)
        if grade and (reader := self._reader.model):
            # Few plans come in sentences, but any of those still to come may.
            calls = len(asking) + len(self.reading_jobs(store, arms))
            yield Talk(reader, calls, tokens_in(ModelReader.instructions) + 2 * TURN_TOKENS)

    def reading_jobs(self, store: Store, arms: Sequence[CohortArm]) -> list[Job]:
        return [job for arm in arms for job in arm.reading_jobs(store)]

    def read(self, store: Store, arms: Sequence[CohortArm]) -> _Read:
        return {arm: list(arm.consultations(store)) for arm in arms}

    def analyse(self, store: Store, read: _Read) -> "CohortAnalysis":
        from oncobench.evaluations.cohort.analyse import CohortAnalysis

        return CohortAnalysis(
            self.settings,
            self.cohort,
            self.guidelines,
            self.levels,
            self.compared_arms,
            self.fairness_arms,
            read,
        )

    def warnings(self) -> list[str]:
        codes: list[str] = [
            Message(
                "evaluations.left_unknown",
                value=value,
                column=column,
                count=len(rows),
                rows=rows[:_ROWS_SHOWN],
            )
            for column, value, rows in self.cohort.records.unknown_codes
        ]
        known = {
            name
            for each in self.cohort.patients
            for name, given in each.received.items()
            if given is not None
        }
        if known and (lacking := [name for name in self.cohort.care_decisions if name not in known]):
            codes.append(Message("cohort_design.care_lacking", names=lacking))
        if self._barred_reader:
            codes.append(Message("judges.not_for_records", name=self._barred_reader.name))
        return codes + [
            Message("evaluations.excluded", number=number, why=why)
            for number, why in self.cohort.contradictions.items()
        ]
