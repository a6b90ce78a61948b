"""A cohort study as its settings lay it out: the patients, the guidelines and the arms."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from oncobench.clinical.guideline import find_guidelines
from oncobench.cohort.arms import CohortArm
from oncobench.cohort.choices import Mode
from oncobench.cohort.consultation import Protocol
from oncobench.cohort.patients import Cohort, drawn
from oncobench.cohort.settings import CohortSettings
from oncobench.providers.spec import ModelSpec, models_named
from oncobench.records.chart import Records
from oncobench.runner.pool import Job, Runner
from oncobench.runner.privacy import RECORDS_WITHHELD
from oncobench.store.database import Store
from oncobench.text import Language

_ROWS_SHOWN = 10


class CohortDesign:
    def __init__(
        self, settings: CohortSettings, models: Sequence[ModelSpec], language: Language, folder: Path
    ) -> None:
        self.settings = settings
        self._models = models_named(settings.models, models)
        self._language = language
        self._folder = folder
        self.guidelines = find_guidelines(settings.guidelines, folder)

    def _records(self) -> Records:
        settings = self.settings
        if settings.synthetic:
            from oncobench.cohort.synthetic import synthetic_records

            return synthetic_records(settings.synthetic)
        from oncobench.records.loading import load_records

        files = {name: Path(path) for name, path in settings.files.items()}
        return load_records(
            Path(settings.source or ""), settings.mapping, self._folder, files, settings.context
        )

    @cached_property
    def cohort(self) -> Cohort:
        return Cohort(self._records(), self.settings)

    def _protocol(self, mode: Mode) -> Protocol:
        return Protocol(self.cohort.decisions, self.cohort.point, mode, self.settings.turns, self._language)

    @cached_property
    def arms(self) -> list[CohortArm]:
        return [arm for spec in self._models for arm in self._arms_of(spec)]

    def _arms_of(self, spec: ModelSpec) -> Iterator[CohortArm]:
        patients, settings = self.cohort.patients, self.settings
        if spec.baseline:
            groups = (
                [[each] for each in self.guidelines] if spec.baseline == "guideline" else [self.guidelines]
            )
            yield from (CohortArm(spec, self._protocol("full_chart"), patients, 1, group) for group in groups)
            return
        modes: tuple[Mode, ...] = (
            ("consultation", "full_chart") if settings.full_chart_control else ("consultation",)
        )
        yield from (
            CohortArm(spec, self._protocol(mode), patients, settings.repeats, self.guidelines)
            for mode in modes
        )

    @cached_property
    def fairness_arms(self) -> list[list[CohortArm]]:
        """For each model and attribute: the reference value, run twice, and then each other value.

        They use the whole chart, so that the model is sure to see the attribute.
        """
        fairness = self.settings.fairness
        if fairness is None:
            return []
        patients, protocol = (
            drawn(self.cohort.patients, fairness.patients, self.settings.seed),
            self._protocol("full_chart"),
        )
        return [
            [
                CohortArm(
                    spec, protocol, patients, 1 if place else 2, self.guidelines[:1], {attribute: value}
                )
                for place, value in enumerate(values)
            ]
            for spec in self._models
            if not spec.baseline
            for attribute, values in fairness.attributes.items()
        ]

    def warnings(self) -> list[str]:
        """For the researcher's own terminal, since they name rows and values."""
        codes = [
            f"Left unknown: '{value}' in '{column}', which the mapping does not explain. "
            f"Rows ({len(rows)}): {', '.join(map(str, rows[:_ROWS_SHOWN]))}"
            for column, value, rows in self.cohort.records.unknown_codes
        ]
        return codes + [
            f"Excluded patient {number}: {why}" for number, why in self.cohort.contradictions.items()
        ]

    def _all_arms(self) -> list[CohortArm]:
        return [*self.arms, *(arm for arms in self.fairness_arms for arm in arms)]

    def turns_by_series(self, store: Store) -> dict[int, int]:
        arms = (arm for arm in self._all_arms() if not arm.spec.baseline)
        return {
            arm.series(store): self.settings.turns if arm.protocol.mode == "consultation" else 1
            for arm in arms
        }

    def jobs(self, runner: Runner) -> list[Job]:
        """The consultations still to be held. Records from any file go only to approved endpoints."""
        jobs: list[Job] = []
        for arm in self._all_arms():
            waiting = list(arm.jobs(runner.store))
            generated = self.settings.synthetic and arm.spec.approved_for_patient_data is None
            if arm.spec.approved or generated:
                jobs += waiting
            elif waiting:
                runner.failures[arm.spec.name, RECORDS_WITHHELD] += len(waiting)
        return jobs
