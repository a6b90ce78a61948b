"""An arm is one model consulted on a set of patients in one way."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from oncobench.clinical.guideline import Guideline
from oncobench.clinical.plan import Stance
from oncobench.clinical.reference import reference_plan
from oncobench.clinical.summary import circumstances
from oncobench.cohort.consultation import Ended, Protocol, Steps, replay
from oncobench.cohort.patients import Patient
from oncobench.cohort.replies import Proposal
from oncobench.cohort.serving import ChartView
from oncobench.errors import InputError
from oncobench.files import digest
from oncobench.providers.spec import ModelSpec
from oncobench.reading.findings import Reading
from oncobench.runner.conversation import Conversation
from oncobench.runner.pool import Job
from oncobench.store.database import Store
from oncobench.store.rows import Run, Slot

if TYPE_CHECKING:
    from oncobench.reading.answers import Reader

KIND = "cohort"


@cache
def _reader() -> "Reader":
    from oncobench.reading.answers import Reader

    return Reader()


def _read(patient: Patient, text: str) -> Reading:
    """With no guideline: the model is told none, and one plan is judged against them all."""
    return _reader().read(text, circumstances(patient.facts()))


class Consulted(NamedTuple):
    patient: Patient
    run: Run
    ended: Ended | None
    """`None` while it is still to be held."""


@dataclass
class CohortArm:
    spec: ModelSpec
    protocol: Protocol
    patients: Sequence[Patient]
    repeats: int
    guidelines: Sequence[Guideline]
    """Those that it is judged against. `baseline/guideline` has an arm for each, and follows that one."""
    changes: Mapping[str, str] = field(default_factory=dict)
    """Context that takes the place of the chart's own, in a fairness test."""

    def series(self, store: Store) -> int:
        details = {
            "identity": self.spec.identity,
            "instructions": self.protocol.instructions,
            "changes": self.changes,
        }
        return store.ensure_series(KIND, self.spec.name, self.protocol.mode, digest(details), details).id

    def _steps(self, patient: Patient) -> Steps:
        view = ChartView(patient, self.protocol.language, self.spec.images, self.changes)
        return self.protocol.steps(view, partial(_read, patient))

    def _baseline_proposal(self, patient: Patient) -> Proposal:
        decisions = self.protocol.decisions
        if self.spec.baseline != "guideline":
            stance: Stance = "for" if self.spec.baseline == "treat-everything" else "against"
            return Proposal(dict.fromkeys(decisions, stance), "mastectomy")
        reference = reference_plan(self.guidelines[0], patient.known, decisions, commit=True)
        return Proposal(reference.plan, reference.operation)

    def _runs(self, store: Store) -> Iterator[tuple[Patient, Run]]:
        series = self.series(store)
        stored = {run.slot: run for run in store.runs(series)}
        for patient in self.patients:
            for number in range(1, self.repeats + 1):
                slot = Slot(series, number, patient.chart.ids[0])
                yield patient, stored.get(slot) or Run(slot)

    def consultations(self, store: Store) -> Iterator[Consulted]:
        if self.spec.baseline:
            # A baseline's plan follows from the chart and the tables as they are now, so none is stored.
            for patient in self.patients:
                yield Consulted(patient, Run(Slot(0, 1)), Ended(self._baseline_proposal(patient)))
            return
        for patient, run in self._runs(store):
            yield Consulted(patient, run, replay(self._steps(patient), run.turns) if run.turns else None)

    def jobs(self, store: Store) -> Iterator[Job]:
        for patient, run, ended in () if self.spec.baseline else self.consultations(store):
            if ended is None or ended.failure == "failed":
                yield Job(self.spec, run, partial(self._consult, patient))

    async def _consult(self, patient: Patient, conversation: Conversation) -> str | None:
        conversation.instruct(self.protocol.instructions)
        steps = self._steps(patient)
        prompt = next(steps)
        while True:
            try:
                images = await _prepared(prompt.served.images)
            except InputError as error:
                return str(error)
            schema = self.protocol.schema(prompt.must_plan) if self.spec.provider == "local" else None
            turn = await conversation.say(
                prompt.served.text, f"patient {patient.number}'s chart", schema, images=images
            )
            try:
                prompt = steps.send(turn)
            except StopIteration as finished:
                ended: Ended = finished.value
                return None if ended.declined else ended.problem


async def _prepared(paths: Sequence[Path]) -> tuple[bytes, ...]:
    if not paths:
        return ()
    from oncobench.records.images import prepare_image

    return tuple([await asyncio.to_thread(prepare_image, path) for path in paths])
