"""An arm is one model consulted on a set of patients in one way."""

import asyncio
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from oncobench.clinical.guidelines.guideline import Guideline
from oncobench.clinical.guidelines.reference_plan import reference_kind, reference_plan
from oncobench.clinical.plan import Stance
from oncobench.errors import InputError
from oncobench.evaluations.cohort.consultation.chart_view import ChartView
from oncobench.evaluations.cohort.consultation.prose_readings import ProseReadings
from oncobench.evaluations.cohort.consultation.protocol import Consultation, Ended, Protocol
from oncobench.evaluations.cohort.consultation.stored_runs import runs_of_patients
from oncobench.evaluations.cohort.patients import Patient
from oncobench.evaluations.cohort.ways_of_asking import WayOfAsking, changed_conditions
from oncobench.evaluations.interface import Arm
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.providers.spec import ModelSpec
from oncobench.reading.interface import ReaderChoice
from oncobench.reading.replies.proposal import Proposal
from oncobench.runner.conversation import Conversation
from oncobench.runner.pool import Job
from oncobench.store.database import Store
from oncobench.store.rows import Run, Slot

KIND = "cohort"


class Consulted(NamedTuple):
    patient: Patient
    run: Run
    ended: Ended | None
    """`None` while it is still to be held."""


@dataclass(eq=False)
class CohortArm(Arm):
    spec: ModelSpec
    reader: ReaderChoice
    protocol: Protocol
    patients: Sequence[Patient]
    repeats: int
    guidelines: Sequence[Guideline]
    """Those that it is judged against. `baseline/guideline` has an arm for each, and follows that one."""
    changes: Mapping[str, str] = field(default_factory=dict)
    """Context that takes the place of the chart's own, in a fairness test."""
    way: WayOfAsking = field(default_factory=WayOfAsking)

    @property
    def name(self) -> str:
        """The model's, with its condition."""
        return self.way.name_of(self.spec.name)

    def compares_with(self, other: "CohortArm") -> bool:
        """Two models that were asked in the same way, or one model with one condition changed."""
        same = (self.spec.name, self.protocol.mode) == (other.spec.name, other.protocol.mode)
        return len(changed_conditions(self.way.levels, other.way.levels)) <= same

    @property
    def details(self) -> dict[str, Any]:
        return {
            "identity": self.spec.identity,
            "instructions": self.protocol.instructions,
            "changes": self.changes,
            **({"guideline_text": digest(text)} if (text := self.way.guideline_text) else {}),
        }

    @property
    def series_name(self) -> tuple[str, str, str, str]:
        return KIND, self.spec.name, self.protocol.mode, digest(self.details)

    def _consultation(self, store: Store, patient: Patient) -> Consultation:
        view = ChartView(patient, self.protocol.language, self.spec.images, self.changes)
        return Consultation(self.protocol, view, self.reader, store)

    def _baseline_proposal(self, patient: Patient) -> Proposal:
        decisions = self.protocol.decisions
        if self.spec.baseline != "guideline":
            stance: Stance = "for" if self.spec.baseline == "treat-everything" else "against"
            return Proposal(dict.fromkeys(decisions, stance), "mastectomy")
        reference = reference_plan(self.guidelines[0], patient.known, decisions, commit=True)
        return Proposal(reference.plan, reference.operation, regimen=reference.regimen)

    def consultations(self, store: Store) -> Iterator[Consulted]:
        if self.spec.baseline:
            # A baseline's plan follows from the chart and the tables as they are now, so none is stored.
            run, endings = Run(Slot(0, 1)), dict[Hashable, Ended]()
            for patient in self.patients:
                kind = self.spec.baseline == "guideline" and reference_kind(self.guidelines[0], patient.known)
                if kind not in endings:
                    endings[kind] = Ended(self._baseline_proposal(patient))
                yield Consulted(patient, run, endings[kind])
            return
        series, consultation = self.series(store), partial(self._consultation, store)
        for patient, run in runs_of_patients(
            series, store.runs(series), self.patients, self.repeats, consultation, self.spec.images
        ):
            by_model = self._prose_readings(run).of if self.reader.model else None
            ended = consultation(patient).replay(run, by_model) if run.turns else None
            # 0.2.0 read no fitness from FHIR. What it stored is still true of the rest of her chart.
            if run.turns and ended is None and (earlier := patient.without_fitness_from_fhir()):
                ended = consultation(earlier).replay(run, by_model)
            yield Consulted(patient, run, ended)

    def _prose_readings(self, run: Run) -> ProseReadings:
        return ProseReadings(self.reader, self.spec, self.protocol, run)

    def reading_jobs(self, store: Store) -> Iterator[Job]:
        for _, run, ended in self.consultations(store) if self.reader.model else ():
            for turn in ended.prose if ended else ():
                yield from self._prose_readings(run).jobs(store, turn)

    def jobs(self, store: Store) -> Iterator[Job]:
        if self.spec.baseline:
            return
        self.save(store)
        for patient, run, ended in self.consultations(store):
            if ended is None or ended.failure == "failed":
                yield Job(self.spec, run, partial(self._consult, store, patient, run))

    async def _consult(
        self, store: Store, patient: Patient, run: Run, conversation: Conversation
    ) -> str | None:
        conversation.instruct(
            "\n\n".join(filter(None, [self.way.guideline_text, self.protocol.instructions]))
        )
        consultation = self._consultation(store, patient)
        stored = [turn for turn in run.turns if turn.state != "failed"]
        what = Message("evaluations.the_chart", number=patient.number)
        while prompt := consultation.prompt(stored[0] if stored else None):
            stored = stored[1:] if stored and stored[0].sent == prompt.served.text else []
            try:
                images = await _prepared(prompt.served.images)
            except InputError as error:
                return error.message
            schema = self.protocol.schema(prompt.must_plan) if self.spec.enforces_schema else None
            turn = await conversation.say(
                prompt.served.text, what, schema, images=images, goes_on=not prompt.must_plan
            )
            consultation.hear(prompt, turn, run)
        ended = consultation.ended()
        reader_may_settle = (
            self.reader.model and ended.prose and ended.failure in ("no_plan", "incomplete_plan")
        )
        return None if ended.declined or reader_may_settle else ended.problem


async def _prepared(paths: Sequence[Path]) -> tuple[bytes, ...]:
    if not paths:
        return ()
    from oncobench.records.images import prepare_image

    return tuple([await asyncio.to_thread(prepare_image, path) for path in paths])
