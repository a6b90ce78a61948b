"""`Study`: everything that the command line does, for Python programs too."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from oncobench.errors import InputError
from oncobench.evaluations.cases.run import CaseArm
from oncobench.evaluations.interface import Pasted
from oncobench.i18n.catalogue import LANGUAGES, Language
from oncobench.i18n.messages import Message
from oncobench.io.files import unused_path, write_file
from oncobench.io.schemas import as_list
from oncobench.runner.budget import Budget
from oncobench.runner.pool import Progress, Runner
from oncobench.store.rows import Slot
from oncobench.study.config import CONFIG_FILE
from oncobench.study.consent import require_consent
from oncobench.study.folder import StudyFolder
from oncobench.study.stages import RunOutcome, StudyRun

if TYPE_CHECKING:
    from oncobench.evaluations.cases.imports.bulk import Imports
    from oncobench.evaluations.cases.imports.exports.files import OpenFile
    from oncobench.evaluations.cases.imports.pasted_answers import Capture
    from oncobench.evaluations.cases.imports.withdrawals import Withdrawn
    from oncobench.evaluations.cohort.board.evaluation import BoardEvaluation
    from oncobench.evaluations.cohort.board.sheet import BoardSheet
    from oncobench.rating.score_import import ScoresImported
    from oncobench.report.results import StudyResults
    from oncobench.study.analysis import Analysis
    from oncobench.study.merge import Merged
    from oncobench.study.sign_off import SignOffImported
    from oncobench.study.site import Published

PathLike = str | os.PathLike[str]
_USUAL_PATIENTS = 2_000
"""A patient's page takes some 10 to 50 kB."""
_MOST_SECONDS = 86_400


def _as_yaml(fields: Mapping[str, Any]) -> str:
    import yaml
    from pydantic_core import to_jsonable_python

    try:
        return yaml.safe_dump(to_jsonable_python(dict(fields)), allow_unicode=True, sort_keys=False)
    except ValueError as error:
        raise InputError(Message("studies.not_yaml", cause=str(error))) from None


class Study(StudyFolder):
    """A folder with a `study.yaml`, which is read once, when the study is opened."""

    @classmethod
    def create(cls, folder: PathLike, config: str | Mapping[str, Any] | None = None) -> Self:
        """Makes a study with this text or these fields as its `study.yaml`, or else with a commented starter."""
        path = Path(folder) / CONFIG_FILE
        if path.exists():
            raise InputError(Message("studies.exists", path=path))
        if isinstance(config, Mapping):
            config = _as_yaml(config)
        write_file(path, config or Path(__file__).with_name("starter.yaml").read_text(encoding="utf-8"))
        try:
            return cls(folder)
        except InputError:
            # Left there, it would refuse the corrected call.
            path.unlink()
            raise

    def _language(self, language: Language | None) -> Language:
        if language and language not in LANGUAGES:
            *others, last = (f"`{each}`" for each in LANGUAGES)
            raise InputError(Message("studies.unknown_language", language=language, others=others, last=last))
        return language or self.config.language

    @contextmanager
    def prepare_run(
        self,
        *,
        grade: bool = True,
        progress: Progress | None = None,
        max_calls: int | None = None,
        max_tokens: int | None = None,
        max_cost: float | None = None,
    ) -> Iterator[StudyRun]:
        """Locks the study and finds what is missing. Look at the run's `forecast()`, then let it `go()`."""
        config = self.config
        if config.models and not (config.cases or config.cohort or config.dialogues):
            raise InputError(Message("studies.nothing_to_ask", path=self.folder / CONFIG_FILE))
        config.require_conditions_used()
        folder = require_consent(self)
        budget = Budget(
            config.max_calls if max_calls is None else max_calls,
            config.max_tokens if max_tokens is None else max_tokens,
            config.max_cost if max_cost is None else max_cost,
        )
        budget.require_prices(config.models_called(grade))
        with self.store() as store, self.only_run():
            runner = Runner(store, config.concurrency, config.retries, progress, budget, folder)
            yield StudyRun(self.evaluations, runner, grade, config.every_model)

    def run(
        self,
        *,
        grade: bool = True,
        progress: Progress | None = None,
        max_calls: int | None = None,
        max_tokens: int | None = None,
        max_cost: float | None = None,
    ) -> RunOutcome:
        """Asks for, and grades, whatever is still missing."""
        with self.prepare_run(
            grade=grade, progress=progress, max_calls=max_calls, max_tokens=max_tokens, max_cost=max_cost
        ) as run:
            return run.go()

    def import_answers(
        self,
        files: "PathLike | Pasted | OpenFile | Iterable[PathLike | Pasted | OpenFile]",
        *,
        model: str = "",
        case: str | None = None,
        prompt: str | None = None,
        language: Language | None = None,
        prompt_file: PathLike | None = None,
        asks: Sequence[str] = (),
        capture: "Capture | None" = None,
        written_examples: bool = False,
    ) -> "Imports":
        """Stores the answers in chat exports or tables, or one a file: all of them, or on any error none."""
        from oncobench.evaluations.cases.imports.exports.files import OpenFile
        from oncobench.evaluations.cases.imports.pasted_answers import Capture
        from oncobench.study.answer_imports import ImportRequest, import_files

        language, capture = self._language(language), capture or Capture()
        if capture.seconds is not None and not 0 <= capture.seconds <= _MOST_SECONDS:
            raise InputError(Message("studies.seconds", most=_MOST_SECONDS))
        given = [files] if isinstance(files, str | os.PathLike | Pasted | OpenFile) else files
        own_prompt = Path(prompt_file) if prompt_file else None
        return import_files(
            self,
            [each if isinstance(each, Pasted | OpenFile) else Path(each) for each in given],
            ImportRequest(model, case, prompt, language, own_prompt, as_list(asks), capture),
            "example" if written_examples else "imported",
        )

    def import_scores(
        self,
        file: PathLike,
        *,
        model: str | None = None,
        case: str | None = None,
        prompt: str | None = None,
        language: Language | None = None,
        rater: str | None = None,
    ) -> "list[ScoresImported]":
        """Stores a clinician's totals, item scores or rulings: all of them, or on any error none."""
        from oncobench.evaluations.cases.score_sheets import ScoresFor, store_scores
        from oncobench.rating.score_sheet import read_score_rows
        from oncobench.rating.uploaded_sheets import importing_sheet

        rows = read_score_rows(Path(file))
        with self.store() as store, importing_sheet(store, "scores"):
            given = ScoresFor(model, case, prompt, self._language(language) if language else None)
            arms = self.cases.arms(store)
            find_case = partial(self.cases.case, store)
            return store_scores(
                store, rows, arms, find_case, given, rater, lambda arm: self.cases.graders(store, [arm])[0]
            )

    def rule(
        self,
        run: int,
        *,
        model: str,
        rater: str,
        stances: Mapping[str, str | None] | None = None,
        harms: Mapping[str, str | None] | None = None,
        added: Mapping[str, str | None] | None = None,
        case: str | None = None,
        prompt: str | None = None,
        language: Language | None = None,
        series: str | None = None,
    ) -> None:
        """Stores a clinician's last word on one answer: all of it, or on any error none.

        `stances` is by decision. `harms` gives a found harm "confirmed" or "rejected". `added` gives a harm
        in her own words its severity. A value of `None` takes her ruling back.
        """
        from oncobench.evaluations.cases.imports.withdrawals import find_arm
        from oncobench.evaluations.cases.run_rulings import rule
        from oncobench.evaluations.cases.score_sheets import ScoresFor
        from oncobench.rating.rulings import Ruling

        rulings = [
            *(Ruling("stance", *each) for each in (stances or {}).items()),
            *(Ruling("harm", *each) for each in (harms or {}).items()),
            *(Ruling("added", *each) for each in (added or {}).items()),
        ]
        with self.store() as store, store.transaction():
            about = ScoresFor(model, case and self.cases.case(store, case).id, prompt, language)
            arm = find_arm(self.cases.arms(store), about, series)
            rule(
                self.cases.graders(store, [arm])[0], store.run(Slot(arm.series_id or 0, run)), rater, rulings
            )

    def _board(self) -> "BoardEvaluation":
        from oncobench.evaluations.cohort.board.evaluation import BoardEvaluation

        if not isinstance(self.cohort, BoardEvaluation):
            raise InputError(Message("board.not_a_board"))
        return self.cohort

    def board(self) -> "BoardSheet":
        """A tumour board's rows, with their facts and plans as they stand. It holds patient-level data."""
        evaluation = self._board()
        with self.store(reading=True) as store:
            return evaluation.read_sheet(store, evaluation.arms(store))

    def correct_board(
        self,
        patient: int,
        *,
        rater: str,
        facts: Mapping[str, object] | None = None,
        stances: Mapping[str, str | None] | None = None,
        model: str | None = None,
        repeat: int = 1,
    ) -> None:
        """Stores a clinician's last word on one row of a board's sheet: all of it, or on any error none.

        `stances` are of the board's minutes, or with `model` of that model's answer. A fact may be `scope`,
        and its value "unknown". A value of `None` takes her correction back.
        """
        from oncobench.io.schemas import validate
        from oncobench.rating.raters import Rater

        evaluation, name = self._board(), validate(Rater, rater, "rater").name
        with self.store() as store, store.transaction():
            evaluation.correct(store, patient, name, facts or {}, stances or {}, model, repeat)

    def withdraw(
        self,
        runs: int | Iterable[int],
        *,
        model: str,
        reason: str,
        rater: str | None = None,
        case: str | None = None,
        prompt: str | None = None,
        language: Language | None = None,
        series: str | None = None,
    ) -> "list[Withdrawn]":
        """Takes imported runs out of the results, or with `rater` only that rater's scores. Nothing is deleted."""
        from oncobench.evaluations.cases.imports.withdrawals import find_arm, withdraw
        from oncobench.evaluations.cases.score_sheets import ScoresFor

        with self.store() as store, store.transaction():
            about = ScoresFor(model, case and self.cases.case(store, case).id, prompt, language)
            arm = find_arm(self.cases.arms(store), about, series)
            return withdraw(store, arm, [runs] if isinstance(runs, int) else list(runs), rater, reason)

    def sheet(self, *, language: Language | None = None) -> Path:
        """Writes a blank score sheet under a new name, since an earlier one may have been filled in."""
        from oncobench.evaluations.cases.score_sheets import blank_sheet

        with self.store() as store:
            arms = [(arm, arm.runs(store)) for arm in self.cases.arms(store) if arm.current]
            answered = {arm.case.id for arm, _ in arms}
            for case, question in self.cases.questions:
                if case.id not in answered:
                    blank = CaseArm(case, "", "imported", question, repeats=self.config.repeats)
                    arms.append((blank, blank.runs(store)))
        path = unused_path(self.folder, "score-sheet", ".xlsx")
        write_file(path, blank_sheet(arms, self._language(language)))
        return path

    def ruling_sheet(self, *, language: Language | None = None) -> Path:
        """Writes what is in doubt as a sheet to fill in, for `import_scores`."""
        from oncobench.rating.score_sheet import ruling_sheet
        from oncobench.study.ruling_rows import rows_to_rule

        language, path = self._language(language), unused_path(self.folder, "ruling-sheet", ".xlsx")
        write_file(path, ruling_sheet(rows_to_rule(self, language), language))
        return path

    def rule_sheet(self, *, guidelines: Sequence[str] = (), language: Language | None = None) -> Path:
        """Writes the guideline rules as a sheet for an oncologist to approve or correct, the most used first."""
        with self.store(reading=True) as store:
            return self.sign_offs.write_sheet(store, as_list(guidelines), self._language(language))

    def import_sign_off(self, file: PathLike, *, rater: str) -> "SignOffImported":
        """Stores a filled-in rule sheet under her name: all of it, or on any error none."""
        with self.store() as store, store.transaction():
            return self.sign_offs.import_sheet(store, Path(file), rater)

    def withdraw_sign_off(
        self, *, rater: str, rules: Sequence[str] = (), guideline: str | None = None
    ) -> int:
        """Takes back what she said of these rules, or of all, and gives how many. Nothing is deleted."""
        from oncobench.rating.sign_offs import withdraw

        with self.store() as store, store.transaction():
            return withdraw(store, rater, as_list(rules), guideline)

    def results(self) -> "StudyResults":
        """All the study's numbers."""
        return self.analyse().results

    def report(
        self, *, language: Language | None = None, one_file: bool = False, analysis: "Analysis | None" = None
    ) -> Path:
        """Writes `report/index.html`, and removes the patient pages of an earlier report.

        A large study's answers go on pages beside it, unless `one_file`. An up-to-date report is left alone.
        """
        from oncobench.study.kept_report import Options, keep, kept_summary
        from oncobench.study.report_folder import write_report

        options, language = Options(language, one_file), self._language(language)
        if analysis:
            return write_report(self, analysis, language, one_file=one_file)
        if kept_summary(self.folder, options) is None:
            analysis = self.analyse()
            write_report(self, analysis, language, one_file=one_file)
            keep(self, analysis, options)
        return self.folder / "report" / "index.html"

    def patient_pages(
        self,
        *,
        language: Language | None = None,
        limit: int | None = _USUAL_PATIENTS,
        one_file: bool = False,
        analysis: "Analysis | None" = None,
    ) -> Path:
        """Writes `report/patients/` for the `limit` gravest patients, or all, and the report with a link to it.

        The pages hold patient-level data.
        """
        from oncobench.study.outputs import write_patient_pages

        language = self._language(language)
        return write_patient_pages(self, analysis or self.analyse(), language, limit, one_file)

    def export(
        self, *, language: Language | None = None, patients: bool = False, png: bool = True
    ) -> list[Path]:
        """Writes `export/`: the workbook, then the Word file, a CSV file for each table, and each chart."""
        from oncobench.study.outputs import write_exports

        return write_exports(self, self._language(language), patients, png=png)

    def word_file(self, *, language: Language | None = None, analysis: "Analysis | None" = None) -> Path:
        """Writes only `export/paper.docx`: the methods, and the tables and figures with their captions."""
        from oncobench.study.outputs import write_word_file

        return write_word_file(self, analysis or self.analyse(), self._language(language))

    def publish(
        self, *, name_raters: bool = False, mask: bool = False, pdf: bool = True, png: bool = True
    ) -> "Published":
        """Writes a static site in `site/`, once its texts have passed the identifier check."""
        from oncobench.study.site import publish

        return publish(self, name_raters=name_raters, mask=mask, pdf=pdf, png=png)

    def merge(self, other: PathLike) -> "Merged":
        """Adds the answers and scores of the study in another folder: all of them, or on any error none."""
        from oncobench.study.merge import merge_study

        return merge_study(self, Path(other))
