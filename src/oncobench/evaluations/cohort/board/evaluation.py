"""The cohort study, when its source is a tumour board's sheet."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from oncobench.errors import InputError
from oncobench.evaluations.cohort.board.facts import fact_ruling
from oncobench.evaluations.cohort.board.plans import PlanCell, plan_cell
from oncobench.evaluations.cohort.board.run import BoardArm, ColumnArm, SummaryProtocol
from oncobench.evaluations.cohort.board.sheet import BoardRow, BoardSheet, SheetLoader, is_blank, summary_run
from oncobench.evaluations.cohort.consultation.prose_readings import ProseReadings
from oncobench.evaluations.cohort.evaluation import CohortEvaluation
from oncobench.evaluations.cohort.patients import Patient
from oncobench.evaluations.cohort.run import CohortArm, Consulted
from oncobench.evaluations.cohort.spec import Mode
from oncobench.evaluations.cohort.ways_of_asking import WayOfAsking
from oncobench.evaluations.interface import ANSWER_TOKENS, TURN_TOKENS, Talk
from oncobench.grading.judges.fact_reader import FactReader
from oncobench.grading.judges.model_reader import ModelReader
from oncobench.i18n.messages import Message
from oncobench.io.progress import stage
from oncobench.io.schemas import suggest
from oncobench.providers.spec import ModelSpec
from oncobench.rating.rulings import Ruling, add_ruling, rulings_of
from oncobench.reading.findings import Reading
from oncobench.reading.interface import collector_paused
from oncobench.reading.replies.known_words import Lexicon, lexicon_at
from oncobench.reading.stored import Readings
from oncobench.runner.budget import tokens_in
from oncobench.runner.pool import Job
from oncobench.store.database import Store
from oncobench.store.rows import Run

if TYPE_CHECKING:
    from oncobench.evaluations.cohort.analyse import CohortAnalysis


def _column_model(name: str) -> ModelSpec:
    return ModelSpec(model="chat/pasted", name=name)


def _pasted_by(model: str, row: BoardRow) -> Sequence[str]:
    return row.cells.answers[model]


def _answered(runs: Sequence[Run]) -> list[Run]:
    return [run for run in runs if run.last and run.last.state == "complete"]


class BoardEvaluation(CohortEvaluation):
    """The store holds corrections that can change who is included, so `arms` loads the sheet afresh."""

    activity = "Asking"
    sheet: BoardSheet

    @cached_property
    def _fact_reader(self) -> FactReader | None:
        return FactReader(self._reader.model) if self._reader.model else None

    @cached_property
    def _loader(self) -> SheetLoader:
        settings = self.settings
        for name in ("fairness", "full_chart_control", "point"):
            if getattr(settings, name):
                raise InputError(Message("board.unused_setting", name=name))
        return SheetLoader(self._records(), settings, self._fact_reader)

    def _may_be_asked(self, spec: ModelSpec) -> bool:
        """An invented summary is like a case: it may go wherever it passes the check for identifiers."""
        name, folder = self.settings.source or "", self._folder.resolve()
        invented = self.settings.invented == name and (folder / name).resolve().is_relative_to(folder)
        return self._may_see_records(spec) or (invented and spec.approved_for_patient_data is None)

    def _require_usable_prompts(self) -> None:
        """A summary has a place in any prompt."""

    def _protocol(self, way: WayOfAsking) -> SummaryProtocol:
        language = way.language or self._language
        return SummaryProtocol(
            self.cohort.decisions, self.cohort.point, "consultation", 1, language, way.prompt
        )

    def _arm(self, spec: ModelSpec, mode: Mode, way: WayOfAsking) -> CohortArm:
        if spec.baseline:
            return super()._arm(spec, mode, way)
        if way.prompt and "language" in way.levels:
            raise InputError(Message("cohort_design.own_language"))
        parts = (
            self._reader,
            self._protocol(way),
            self.cohort.patients,
            self.settings.repeats,
            self.guidelines,
        )
        return BoardArm(spec, *parts, way=way, rows=self.sheet.rows)

    def _column(self, name: str, repeats: int) -> ColumnArm:
        parts = self._reader, self._protocol(WayOfAsking()), self.cohort.patients, repeats, self.guidelines
        return ColumnArm(_column_model(name), *parts, rows=self.sheet.rows, texts=partial(_pasted_by, name))

    def arms(self, store: Store) -> list[CohortArm]:
        self._take_corrections(store)
        self.sheet = self._loader.load(store)
        self.cohort = self.sheet.cohort
        for stale in ("levels", "compared_arms"):
            self.__dict__.pop(stale, None)
        pasted = self.sheet.rows[0].cells.answers
        if twice := pasted.keys() & {arm.name for arm in self.compared_arms}:
            raise InputError(Message("studies.same_name", name=min(twice)))
        columns = [self._column(name, len(texts)) for name, texts in pasted.items()]
        self.compared_arms = [*columns, *self.compared_arms]
        self._minutes = self._column("minutes", 1)
        self._minutes.topic, self._minutes.texts = "minutes", lambda row: [row.cells.minutes]
        return self.compared_arms

    def _with_plans(self, arms: Sequence[CohortArm]) -> list[BoardArm]:
        return [self._minutes, *(arm for arm in arms if isinstance(arm, BoardArm))]

    def forecast(
        self, store: Store, arms: Sequence[CohortArm], asking: Sequence[Job], grade: bool
    ) -> Iterator[Talk]:
        for arm, times in self._waiting(store, arms, asking):
            yield Talk(arm.spec, times, TURN_TOKENS + arm.way.tokens)
        if grade and (reader := self._reader.model):
            calls = len(asking) + len(self.reading_jobs(store, arms))
            yield Talk(reader, calls, tokens_in(ModelReader.instructions) + ANSWER_TOKENS)

    def reading_jobs(self, store: Store, arms: Sequence[CohortArm]) -> list[Job]:
        if self._fact_reader is None:
            return []
        rows = [*self.sheet.rows, *self.sheet.screened_out]
        summaries = dict.fromkeys(row.summary for row in rows if not is_blank(row.summary))
        jobs = list(self._fact_reader.jobs(store, list(summaries)))
        for arm in self._with_plans(arms):
            for run in (run for runs in arm.runs(store) for run in _answered(runs)):
                jobs += ProseReadings(self._reader, arm.spec, arm.protocol, run).jobs(store, run.turns[-1])
        return jobs

    def _read_row(
        self, store: Store, row: BoardRow, runs: Mapping[BoardArm, Sequence[Run]]
    ) -> Iterator[tuple[BoardArm, list[PlanCell]]]:
        reader, answered = self._reader, [run for each in runs.values() for run in _answered(each)]
        readings = Readings(store, reader.offline, Reading, row.circumstances)
        found = readings.of_all(answered, [run.turns[-1].text for run in answered])
        offline = {run.slot: reading for run, reading in zip(answered, found, strict=True)}

        def cell(arm: BoardArm, run: Run) -> PlanCell:
            by_model = None
            if reader.model and run.slot in offline:
                by_model = ProseReadings(reader, arm.spec, arm.protocol, run).of(run.turns[-1])

            def read(passage: str) -> Reading:
                return readings.of_passage(run, run.turns[-1], passage)

            return plan_cell(run, offline.get(run.slot), by_model, self.sheet.decisions, read)

        return ((arm, [cell(arm, run) for run in each]) for arm, each in runs.items())

    def read_sheet(self, store: Store, arms: Sequence[CohortArm]) -> BoardSheet:
        """Reads offline whatever cell is new, and stores that."""
        rows, runs = self.sheet.rows, {arm: arm.runs(store) for arm in self._with_plans(arms)}
        for arm in runs:
            arm.cells = []
        at_once = max(1, self._reader.offline.texts_per_commit // len(runs))
        with stage("rows", len(rows)) as reach:
            for start in range(0, len(rows), at_once):
                reach(start)
                with store.transaction():
                    for place, row in enumerate(rows[start : start + at_once], start):
                        its_runs = {arm: runs[arm][place] for arm in runs}
                        for arm, cells in self._read_row(store, row, its_runs):
                            arm.cells.append(cells)
        for row, (minutes,) in zip(rows, self._minutes.cells, strict=True):
            row.minutes = minutes
        self.sheet.answers = {arm.name: arm.cells for arm in runs if arm is not self._minutes}
        return self.sheet

    @cached_property
    def _lexicon(self) -> Lexicon:
        return lexicon_at(self._reader.lexicon, self._reader.lexicon_text)

    def _consulted(self, patient: Patient, cell: PlanCell) -> Consulted:
        return Consulted(patient, cell.run, cell.ended(self.cohort.decisions, patient.point, self._lexicon))

    def _consultations(self, arm: BoardArm) -> list[Consulted]:
        cells = {row.number: each for row, each in zip(arm.rows, arm.cells, strict=True)}
        return [self._consulted(patient, cell) for patient in arm.patients for cell in cells[patient.number]]

    def read_again(self, store: Store, place: int) -> list[Consulted]:
        """Brings one row of `sheet` up to date with its corrections, and gives the models' consultations on her.

        It leaves `cohort` as it was, so `arms` must be called again before any analysis.
        """
        ruled = rulings_of(summary_run(store, self.sheet.rows[place])).facts
        row = self.sheet.rows[place] = self._loader.row(store, place, ruled)
        minutes, *models = arms = self._with_plans(self.compared_arms)
        runs = {arm: [store.run(cell.run.slot) for cell in arm.cells[place]] for arm in arms}
        for arm, cells in self._read_row(store, row, runs):
            arm.cells[place] = cells
        (row.minutes,) = minutes.cells[place]
        patient = self.cohort.admit(row.number, row.chart, row.key)
        return [self._consulted(patient, cell) for arm in models for cell in arm.cells[place] if patient]

    def read(self, store: Store, arms: Sequence[CohortArm]) -> dict[CohortArm, list[Consulted]]:
        with collector_paused():
            self.read_sheet(store, arms)
            planned: dict[CohortArm, list[Consulted]] = {
                arm: self._consultations(arm) for arm in self._with_plans(arms)
            }
        return {**super().read(store, [arm for arm in arms if arm not in planned]), **planned}

    def analyse(self, store: Store, read: dict[CohortArm, list[Consulted]]) -> "CohortAnalysis":
        from oncobench.evaluations.cohort.board.analyse import BoardAnalysis

        parts = self.settings, self.cohort, self.guidelines, self.levels, self.compared_arms, (), read
        return BoardAnalysis(*parts).beside(self.sheet, self._minutes, store)

    def correct(
        self,
        store: Store,
        number: int,
        rater: str,
        facts: Mapping[str, object],
        stances: Mapping[str, str | None],
        model: str | None,
        repeat: int,
    ) -> None:
        minutes, *others = self._with_plans(self.arms(store))
        # A fact that was misread can have left her out, so hers can be corrected too.
        rows = [*self.sheet.rows, *(() if stances else self.sheet.screened_out)]
        row = next((row for row in rows if row.number == number), None)
        if row is None:
            raise InputError(Message("board.no_patient", number=number))
        if facts:
            run = summary_run(store, row, keep=True)
            for name, value in facts.items():
                add_ruling(store, run, rater, fact_ruling(name, value))
        if stances:
            arm = minutes if model is None else next((each for each in others if each.name == model), None)
            if arm is None:
                names = [each.name for each in others]
                raise InputError(
                    Message("model_entries.not_listed", name=model, fix=suggest(model or "", names))
                )
            runs = arm.runs(store)[self.sheet.rows.index(row)]
            if not (1 <= repeat <= len(runs) and _answered([runs[repeat - 1]])):
                raise InputError(Message("board.no_cell", number=number, repeat=repeat))
            for decision, stance in stances.items():
                add_ruling(store, runs[repeat - 1], rater, Ruling("stance", decision, stance))
