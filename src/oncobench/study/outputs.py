"""What a study writes beside its report: the patient pages, and the exports."""

import itertools
from collections.abc import Iterable, Sequence
from pathlib import Path

from oncobench.errors import InputError
from oncobench.files import write_file
from oncobench.report.cohort.patient_pages import patient_pages
from oncobench.report.exports import Exports
from oncobench.report.tables.patients import patient_tables
from oncobench.study.analysis import Analysis
from oncobench.text import Language

_EXPORTED = (
    *(f"{kind}-*.csv" for kind in ("case", "cohort", "patient")),
    *(f"charts/{kind}-*.{suffix}" for kind in ("case", "cohort") for suffix in ("svg", "png")),
)
_NO_COHORT = "This study has no `cohort`, so it has no patients. Leave out --patients."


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
            raise InputError(
                f"{path}: is out of date, and cannot be removed ({error.strerror}). Close it."
            ) from error
    return written


def write_patient_pages(folder: Path, analysis: Analysis, language: Language, limit: int | None) -> Path:
    """Writes `report/patients/` in a study's folder, for the `limit` gravest patients or all. Returns its index."""
    if analysis.cohort is None or analysis.results.cohort is None:
        raise InputError(_NO_COHORT)
    if limit is not None and limit < 1:
        raise InputError(f"The number of patients to show should be 1 or more, not {limit}.")
    pages = patient_pages(analysis.cohort, analysis.results.cohort, language, limit)
    return replace_files(folder / "report" / "patients", pages, ("index-*.html", "page-*.html"))[0]


def write_exports(
    folder: Path, analysis: Analysis, language: Language, patients: bool = False, *, png: bool = True
) -> list[Path]:
    """Writes `export/` in a study's folder: one workbook, a CSV file for each table, and each chart."""
    if patients and analysis.cohort is None:
        raise InputError(_NO_COHORT)
    cohort = analysis.results.cohort
    rows = patient_tables(analysis.cohort, cohort) if patients and analysis.cohort and cohort else []
    views = analysis.views(language)
    exports = Exports(views, rows)
    if not exports.tables:
        raise InputError(views.words("verdict.empty"))
    workbook: list[tuple[str, str | bytes]] = [("results.xlsx", exports.workbook())]
    files = itertools.chain(workbook, exports.table_files(), exports.chart_files(png))
    return replace_files(folder / "export", files, _EXPORTED)
