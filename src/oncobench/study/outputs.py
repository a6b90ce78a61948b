"""What a study writes beside its report: the patient pages, and the exports."""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING

from oncobench.errors import InputError
from oncobench.evaluations.cohort.results import CohortResults
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.files import replace_files, write_file
from oncobench.io.progress import stage
from oncobench.report.exports import WORD_FILE, Exports
from oncobench.report.publish.methods import Methods
from oncobench.study.analysis import Analysis
from oncobench.study.folder import StudyFolder
from oncobench.study.provenance import provenance_of
from oncobench.study.report_folder import PATIENT_PAGES, write_report

if TYPE_CHECKING:
    from oncobench.evaluations.cohort.analyse import CohortAnalysis

_EXPORTED = (
    *(f"{kind}-*.csv" for kind in ("case", "cohort", "dialogue", "patient")),
    *(f"charts/{kind}-*.{suffix}" for kind in ("case", "cohort") for suffix in ("svg", "png")),
    "charts/captions.txt",
    "spending.csv",
)


def _cohort_of(analysis: Analysis) -> tuple["CohortAnalysis", CohortResults]:
    if analysis.cohort is None or analysis.results.cohort is None:
        raise InputError(Message("publish.no_cohort"))
    return analysis.cohort, analysis.results.cohort


def write_patient_pages(
    study: StudyFolder, analysis: Analysis, language: Language, limit: int | None, one_file: bool
) -> Path:
    """Writes `report/patients/` in a study's folder, for the `limit` gravest patients or all. Returns its index."""
    if limit is not None and limit < 1:
        raise InputError(Message("publish.patient_limit", limit=limit))
    from oncobench.report.cohort.patient_pages import patient_pages

    pages = patient_pages(*_cohort_of(analysis), language, limit)
    with stage("patients"):
        index = replace_files(study.folder / "report" / "patients", pages, PATIENT_PAGES)[0]
    write_report(study, analysis, language, one_file=one_file, patient_pages=True)
    return index


def _exports(
    study: StudyFolder, analysis: Analysis, language: Language, patients: bool = False
) -> tuple[Exports, Methods]:
    private = []
    if patients:
        from oncobench.report.cohort.patient_tables import patient_tables

        private = patient_tables(*_cohort_of(analysis))
    views = analysis.views(language)
    exports = Exports(views, private)
    if not exports.tables:
        raise InputError(Message("publish.no_results"))
    return exports, Methods(views, provenance_of(study, analysis))


def write_word_file(study: StudyFolder, analysis: Analysis, language: Language) -> Path:
    exports, methods = _exports(study, analysis, language)
    path = study.folder / "export" / WORD_FILE
    write_file(path, exports.word_file(study.title, methods))
    return path


def write_exports(
    study: StudyFolder, language: Language, patients: bool = False, *, png: bool = True
) -> list[Path]:
    """Writes `export/` in a study's folder: a workbook, a Word file, a CSV file for each table, and each chart."""
    exports, methods = _exports(study, study.analyse(), language, patients)
    whole: dict[str, str | bytes] = {
        "results.xlsx": exports.workbook(),
        WORD_FILE: exports.word_file(study.title, methods, png),
    }
    files = itertools.chain(whole.items(), exports.table_files(), exports.chart_files(png))
    with stage("charts", len(exports.charts)):
        return replace_files(study.folder / "export", files, _EXPORTED)
