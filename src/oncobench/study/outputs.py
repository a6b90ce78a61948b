"""What a study writes beside its report: the patient pages, and the exports."""

import itertools
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from oncobench.errors import InputError
from oncobench.evaluations.cohort.results import CohortResults
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.files import write_file
from oncobench.io.progress import stage
from oncobench.report.exports import WORD_FILE, Exports
from oncobench.report.page import report_page
from oncobench.report.publish.methods import Methods
from oncobench.study.analysis import Analysis
from oncobench.study.folder import StudyFolder
from oncobench.study.provenance import provenance_of

if TYPE_CHECKING:
    from oncobench.evaluations.cohort.analyse import CohortAnalysis

_EXPORTED = (
    *(f"{kind}-*.csv" for kind in ("case", "cohort", "dialogue", "patient")),
    *(f"charts/{kind}-*.{suffix}" for kind in ("case", "cohort") for suffix in ("svg", "png")),
    "charts/captions.txt",
)
_PATIENT_PAGES = ("index.html", "index-*.html", "page-*.html", "records.html")


def replace_files(
    folder: Path, files: Iterable[tuple[str, str | bytes]], patterns: Sequence[str]
) -> list[Path]:
    """Also removes what an earlier call left, which could be out of date or hold patients' data."""
    written = []
    for name, content in files:
        write_file(folder / name, content)
        written.append(folder / name)
    for path in {path for pattern in patterns for path in folder.glob(pattern)} - set(written):
        try:
            path.unlink()
        except OSError as error:
            raise InputError(Message("publish.not_removed", path=path, cause=error.strerror)) from error
    return written


def _cohort_of(analysis: Analysis) -> tuple["CohortAnalysis", CohortResults]:
    if analysis.cohort is None or analysis.results.cohort is None:
        raise InputError(Message("publish.no_cohort"))
    return analysis.cohort, analysis.results.cohort


def write_patient_pages(
    study: StudyFolder, analysis: Analysis, language: Language, limit: int | None
) -> Path:
    """Writes `report/patients/` in a study's folder, for the `limit` gravest patients or all. Returns its index."""
    if limit is not None and limit < 1:
        raise InputError(Message("publish.patient_limit", limit=limit))
    from oncobench.report.cohort.patient_pages import patient_pages

    pages = patient_pages(*_cohort_of(analysis), language, limit)
    with stage("patients"):
        index = replace_files(study.folder / "report" / "patients", pages, _PATIENT_PAGES)[0]
    report = report_page(analysis.views(language), study.title, patient_pages=True)
    write_file(study.folder / "report" / "index.html", report)
    return index


def remove_patient_pages(folder: Path) -> None:
    """Left beside a newer report, they would be out of date, and would go to whoever is sent its folder."""
    pages = folder / "report" / "patients"
    replace_files(pages, (), _PATIENT_PAGES)
    # A file that the user put there stays.
    with suppress(OSError):
        pages.rmdir()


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
