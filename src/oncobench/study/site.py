"""Publishes a study as a static site in its `site` folder."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from oncobench.errors import InputError
from oncobench.i18n.catalogue import LANGUAGES, Language
from oncobench.i18n.messages import Message
from oncobench.io.files import read_text, replace_files, write_file
from oncobench.io.progress import stage
from oncobench.providers.access import key_variable
from oncobench.report.charts.canvas import CHINESE
from oncobench.report.exports import WORD_FILE, Exports, draws_chinese
from oncobench.report.publish.pdf import NoPdfError, conclusion_pdfs
from oncobench.report.publish.privacy_screen import Screen
from oncobench.report.publish.site_pages import Content, Site
from oncobench.study.folder import StudyFolder
from oncobench.study.provenance import provenance_of

MANIFEST = ".oncobench-files"
"""Lists what publishing wrote, which is all that it may later replace or remove."""
_OURS = re.compile(rf"index\.html|(?:{'|'.join(LANGUAGES)})/(?:answers/|charts/)?\w[\w.-]*")
_MAX_MANIFEST_BYTES = 200_000_000
_SHORTEST_SECRET = 8
"""A local server's stand-in key, such as "none", is an ordinary word."""
Files = dict[str, str | bytes | Callable[[], bytes]]
"""The answers' many pages are made only as they are written."""


class Published(NamedTuple):
    home: Path
    files: list[Path]
    warnings: list[Message]


def _secrets(study: StudyFolder) -> dict[str, str]:
    secrets = {str(study.folder.resolve()): "local_path"}
    for spec in study.config.every_model:
        secrets[os.environ.get(key_variable(spec) or "", "")] = "key"
        if not spec.in_browser:
            secrets[urlsplit(spec.base_url or "").netloc] = "server_address"
    return {secret: kind for secret, kind in secrets.items() if len(secret) >= _SHORTEST_SECRET}


def _content(study: StudyFolder) -> Content:
    analysis = study.analyse()
    results = analysis.results
    if not (results.cases or results.cohort or results.dialogues):
        raise InputError(Message("publish.nothing"))
    cases = {result.case: analysis.cases[result.case] for result in results.cases}
    return Content(study.title, cases, results, provenance_of(study, analysis))


def _raters(study: StudyFolder) -> list[str]:
    if study.dialogues is None:
        return []
    from oncobench.study.panel import Panel

    return [rater.name for rater in Panel(study).raters()]


def _files_of(site: Site, pdf: bytes | None, png: bool) -> Files:
    exports = Exports(site)
    files: Files = {"index.html": site.leaderboard(), "report.html": site.report(), **dict(site.answers())}
    if exports.tables:
        files["results.xlsx"] = exports.workbook()
        files[WORD_FILE] = exports.word_file(site.content.title, site.methods, png)
    files |= exports.chart_files(png)
    files["methods.txt"] = f"\ufeff{site.methods.text()}"
    files["checklist.xlsx"] = site.methods.checklist_workbook()
    if pdf:
        files["conclusion.pdf"] = pdf
    files["paper.html"] = site.paper(files, [figure for figure, _ in exports.charts])
    return {f"{site.language}/{name}": content for name, content in files.items()}


def _build(sites: dict[Language, Site], pdf: bool, png: bool, warnings: list[Message]) -> Files:
    drawable = list(sites)
    if (pdf or png) and not draws_chinese():
        drawable = [name for name, site in sites.items() if not re.search(CHINESE, site.words("page.kicker"))]
        warnings.append(Message("publish.no_font"))
    pdfs: dict[Language, bytes] = {}
    try:
        if pdf:
            pages = [sites[language].conclusions() for language in drawable]
            pdfs = dict(zip(drawable, conclusion_pdfs(pages), strict=True))
    except NoPdfError as error:
        warnings.append(Message("publish.no_pdf", problem=error.message))
    files: Files = {}
    for language, site in sites.items():
        files |= _files_of(site, pdfs.get(language), png and language in drawable)
    return files


def _write(folder: Path, files: Files) -> list[Path]:
    manifest = folder / MANIFEST
    listed = read_text(manifest, _MAX_MANIFEST_BYTES).split() if manifest.exists() else []
    earlier = set(filter(_OURS.fullmatch, listed))
    for name in sorted({*files, *earlier}):
        path = folder / name
        if name not in earlier and os.path.lexists(path):
            raise InputError(Message("publish.in_the_way", path=path))
        if not path.parent.resolve().is_relative_to(folder.resolve()):
            raise InputError(Message("publish.link_outside", path=path.parent))
    # Listed first, so that the next publish can clear up after one that was interrupted.
    write_file(manifest, "\n".join(sorted({*files, *earlier})))
    made = ((name, content() if callable(content) else content) for name, content in files.items())
    written = replace_files(folder, made, sorted(earlier - files.keys()))
    write_file(manifest, "\n".join(sorted(files)))
    return written


@stage("site")
def publish(
    study: StudyFolder, *, name_raters: bool = False, mask: bool = False, pdf: bool = True, png: bool = True
) -> Published:
    """Raises `PrivacyError`, with the old site untouched, if the check finds anything and `mask` is off."""
    screen = Screen(_secrets(study), _raters(study), name_raters, mask)
    with stage("check"):
        content = screen.passed(_content(study))
    warnings = [Message("publish.blacked_out", finding=finding) for finding in screen.findings]
    sites = {language: Site(content, language, bool(screen.findings)) for language in LANGUAGES}
    files = _build(sites, pdf, png, warnings) | {"index.html": sites[study.config.language].leaderboard("")}
    folder = study.folder / "site"
    return Published(folder / "index.html", _write(folder, files), warnings)
