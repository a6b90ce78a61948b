"""The report, its Word file, patient pages and site, and the score sheets: all made in the background."""

from collections.abc import Container
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from aiohttp import web

from oncobench.errors import InputError
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.rating.raters import UNNAMED_RATER
from oncobench.study.tasks.task import CachedTask, Task
from oncobench.web.pages.review import reviewer
from oncobench.web.visit import Page, Reply, Visit, as_language, download

# The report's own policy narrows its styles, and the script of its print button, to one hash each.
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; "
    "frame-ancestors 'self'"
)
_SWITCHES = ("mask", "name_raters")


def report(visit: Visit) -> Reply:
    study, task = visit.workbench.study, visit.workbench.reports[visit.language]
    current = task.is_current(study, visit.language)
    # A page that has waited for one report shows it, though a run may have moved on since.
    if not current and (not visit.has("waited") or task.state.phase == "idle"):
        task.refresh(study, visit.language)
    return visit.page("report", task=task.state, current=current)


def rebuild(visit: Visit) -> Reply:
    visit.workbench.reports[visit.language].refresh(visit.workbench.study, visit.language)
    return visit.go("/report", waited=1, lang=visit.language)


def _made_by(task: Task, part: str) -> str:
    if not (made := task.state.result.get(part)):
        raise InputError(Message("forms.not_ready"))
    return str(made)


def _pages(visit: Visit, language: Language) -> dict[str, str]:
    task = visit.workbench.reports[language]
    # Another window may be making it again.
    task.wait()
    return dict(task.state.result.get("pages", {}))


def _report_page(pages: dict[str, str], name: str) -> Reply:
    if name not in pages:
        raise InputError(Message("forms.not_ready"))
    headers = {"Content-Security-Policy": _REPORT_POLICY}
    return web.Response(text=pages[name], content_type="text/html", headers=headers)


def report_file(visit: Visit) -> Reply:
    if visit.workbench.reports[visit.language].state.phase == "idle":
        return visit.go("/report")
    if len(pages := _pages(visit, visit.language)) > 1:
        return visit.go(f"/report/in/{visit.language}/index.html")
    return _report_page(pages, "index.html")


def page_of_large_report(visit: Visit) -> Reply:
    """The language is in the path, so that the links between the pages keep to it."""
    asked = visit.request.match_info
    return _report_page(_pages(visit, as_language(asked["language"]) or visit.language), asked["name"])


def zipped_report(visit: Visit) -> Reply:
    if not (pages := _pages(visit, visit.language)):
        raise InputError(Message("forms.not_ready"))
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, page in pages.items():
            archive.writestr(name, page)
    return web.Response(body=packed.getvalue(), content_type="application/zip")


def _made_now(visit: Visit, task: CachedTask) -> Path:
    if not task.is_current(visit.workbench.study, visit.language):
        task.refresh(visit.workbench.study, visit.language)
        task.wait()
    if task.state.problem:
        raise InputError(Message.lines(task.state.problem))
    return Path(_made_by(task, "file"))


def word_file(visit: Visit) -> Reply:
    return download(_made_now(visit, visit.workbench.word_file))


def making(visit: Visit) -> Reply:
    """How far a file has got, for a link that waits for it."""
    workbench, what = visit.workbench, visit.text("what")
    task = workbench.patient_pages if what == "patients" else workbench.word_file
    if not (visit.has("waited") or task.is_current(workbench.study, visit.language)):
        task.refresh(workbench.study, visit.language)
    return visit.page("making", task=task.state, what=what)


def _page_among(folder: Path, name: str, names: Container[str]) -> Reply:
    if name not in names:
        raise InputError(Message("forms.not_ready"))
    reply = download(folder / name)
    if reply.content_type == "text/html":
        del reply.headers["Content-Disposition"]
        reply.headers["Content-Security-Policy"] = _REPORT_POLICY
    return reply


def patient_page(visit: Visit) -> Reply:
    """The pages link to one another with no language, and are read on as they were made."""
    task = visit.workbench.patient_pages
    index = Path(task.state.result.get("file", ""))
    if visit.has("lang") or not index.is_file():
        index = _made_now(visit, task)
    names = [path.name for path in index.parent.glob("*.html")]
    return _page_among(index.parent, visit.request.match_info["name"], names)


def publishing(visit: Visit) -> Reply:
    task = visit.workbench.site
    current = task.is_current(visit.workbench.study, task.option)
    return visit.page(
        "publish", task=task.state, current=current, switches=_SWITCHES, chosen=task.option.split()
    )


def publish(visit: Visit) -> Reply:
    visit.workbench.site.refresh(visit.workbench.study, " ".join(filter(visit.has, _SWITCHES)))
    return visit.go("/report/publish", lang=visit.language)


def site_file(visit: Visit) -> Reply:
    task = visit.workbench.site
    folder = Path(_made_by(task, "file")).parent
    return _page_among(folder, visit.request.match_info["name"], task.state.result["files"])


def sheets(visit: Visit) -> Reply:
    imported = visit.workbench.last_scores if visit.text("done") == "imported" else []
    return visit.page("sheets", task=visit.workbench.sheet.state, imported=imported)


def make_sheet(visit: Visit) -> Reply:
    visit.workbench.sheet.refresh(visit.workbench.study, visit.language)
    return visit.go("/sheets", lang=visit.language)


def sheet_file(visit: Visit) -> Reply:
    """Made again first if the study has changed, so that no link gives a sheet that lacks an answer."""
    task, study = visit.workbench.sheet, visit.workbench.study
    if task.state.phase != "idle" and not task.is_current(study, visit.language):
        task.refresh(study, visit.language)
        task.wait()
    return download(Path(_made_by(task, "file")))


def upload(visit: Visit) -> Reply:
    rater, model = visit.text("rater") or None, visit.text("model") or None
    # The browser's reviewer may be uploading her own sheet or a colleague's, and neither is safe to assume.
    if rater is None and reviewer(visit) != UNNAMED_RATER:
        problem = visit.words("error.whose_upload", name=reviewer(visit))
        return visit.refuse(problem, fields={"rater": problem})
    with visit.workbench.uploaded(*visit.upload("sheet")) as file:
        imported = visit.workbench.study.import_scores(file, rater=rater, model=model)
    visit.workbench.last_scores = imported
    return visit.go("/sheets", done="imported", n=sum(each.runs for each in imported))


ROUTES: dict[str, Page] = {
    "GET /report": report,
    "POST /report": rebuild,
    "GET /report/index.html": report_file,
    "GET /report/in/{language}/{name:.+}": page_of_large_report,
    "GET /report/report.zip": zipped_report,
    "GET /report/paper.docx": word_file,
    "GET /report/making": making,
    "GET /report/patients/{name:.+}": patient_page,
    "GET /report/publish": publishing,
    "POST /report/publish": publish,
    "GET /report/site/{name:.+}": site_file,
    "GET /sheets": sheets,
    "POST /sheets/make": make_sheet,
    "GET /sheets/file": sheet_file,
    "POST /sheets/upload": upload,
}
