"""The report and the score sheets, which are made in the background and served as files."""

from pathlib import Path

from oncobench.errors import InputError
from oncobench.study.background import Task
from oncobench.web.pages.review import reviewer
from oncobench.web.visit import Page, Reply, Visit, download, served

# The report's own policy narrows its styles to one hash.
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"


def report(visit: Visit) -> Reply:
    workbench = visit.workbench
    current = workbench.report.is_current(workbench.study, visit.language)
    # A page that has waited for one report shows it, though a run may have moved on since.
    if not current and (
        not visit.has("waited") or visit.has("lang") or workbench.report.state.phase == "idle"
    ):
        workbench.report.derive(workbench.study, visit.language)
    return visit.page("report", task=workbench.report.state, current=current)


def rebuild(visit: Visit) -> Reply:
    visit.workbench.report.derive(visit.workbench.study, visit.language)
    return visit.go("/report", waited=1)


def _made_by(task: Task) -> Path:
    if not (file := task.state.result.get("file")):
        raise InputError("The file is not ready yet.")
    return Path(file)


def report_file(visit: Visit) -> Reply:
    return served(_made_by(visit.workbench.report), "text/html", {"Content-Security-Policy": _REPORT_POLICY})


def sheets(visit: Visit) -> Reply:
    imported = visit.workbench.last_scores if visit.text("done") == "imported" else []
    return visit.page("sheets", task=visit.workbench.sheet.state, reviewer=reviewer(visit), imported=imported)


def make_sheet(visit: Visit) -> Reply:
    visit.workbench.sheet.derive(visit.workbench.study, visit.language)
    return visit.go("/sheets")


def sheet_file(visit: Visit) -> Reply:
    """Made again first if the study has changed, so that no link gives a sheet that lacks an answer."""
    task, study = visit.workbench.sheet, visit.workbench.study
    if task.state.phase != "idle" and not task.is_current(study, visit.language):
        task.derive(study, visit.language)
        task.wait()
    return download(_made_by(task))


def upload(visit: Visit) -> Reply:
    with visit.workbench.uploaded(*visit.upload("sheet")) as file:
        rater, model = visit.text("rater") or reviewer(visit), visit.text("model") or None
        imported = visit.workbench.study.import_scores(file, rater=rater, model=model)
    visit.workbench.last_scores = imported
    return visit.go("/sheets", done="imported", n=sum(each.runs for each in imported))


ROUTES: dict[str, Page] = {
    "GET /report": report,
    "POST /report": rebuild,
    "GET /report/index.html": report_file,
    "GET /sheets": sheets,
    "POST /sheets/make": make_sheet,
    "GET /sheets/file": sheet_file,
    "POST /sheets/upload": upload,
}
