"""Writes `report/` in a study's folder, leaving nothing there from an earlier report."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from oncobench.i18n.catalogue import Language
from oncobench.io.files import replace_files, write_file
from oncobench.io.progress import stage
from oncobench.report.cases.paging import FILES, FOLDER
from oncobench.report.page import report_files
from oncobench.study.analysis import Analysis
from oncobench.study.folder import StudyFolder

PATIENT_PAGES = ("index.html", "index-*.html", "page-*.html", "records.html")


def _remove(folder: Path, patterns: Sequence[str]) -> None:
    replace_files(folder, (), patterns)
    # A file that the user put there stays.
    with suppress(OSError):
        folder.rmdir()


@stage("report")
def write_report(
    study: StudyFolder, analysis: Analysis, language: Language, *, one_file: bool, patient_pages: bool = False
) -> Path:
    """Returns the first page, which is written first. `patient_pages` says that new ones lie beside it."""
    folder = study.folder / "report"
    pages = report_files(
        analysis.views(language), study.title, one_file=one_file, patient_pages=patient_pages
    )
    first_name, first = next(pages)
    # Left beside a newer report, they would be out of date, and would go to whoever is sent its folder.
    _remove(folder / FOLDER, [FILES])
    if not patient_pages:
        _remove(folder / "patients", PATIENT_PAGES)
    write_file(folder / first_name, first)
    for name, page in pages:
        write_file(folder / name, page)
    return folder / first_name
