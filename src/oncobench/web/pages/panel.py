"""The owner's view of the two rating panels: of dialogues, and of a board's plans."""

from collections.abc import Callable

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.rating.panel_roster import RaterProgress
from oncobench.rating.panel_scales import WORDS
from oncobench.rating.raters import Rater
from oncobench.study.checking_grid import CheckingGrid
from oncobench.study.panel_standing import panel_standing, ratings_lost_with
from oncobench.study.rater_links import RaterLinks
from oncobench.web.pages.grid import with_grid
from oncobench.web.visit import Page, Reply, Visit, address, blaming_controls, download


def _rows(
    visit: Visit, panel: RaterLinks, progress: Callable[[str], RaterProgress], path: str
) -> list[tuple[Rater, RaterProgress, str]]:
    return [
        (rater, progress(rater.name), visit.listener.origin + address(path, token=panel.token(rater.name)))
        for rater in panel.raters()
    ]


def _panel(visit: Visit) -> tuple[RaterLinks, str]:
    """The one that a form was sent to, and its page."""
    opened, page = visit.workbench.opened, visit.request.path.rpartition("/")[0]
    return opened.panel if page == "/panel" else opened.plan_raters, page


def raters(visit: Visit) -> Reply:
    opened = visit.workbench.opened
    config = opened.study.config
    rows = _rows(visit, opened.panel, opened.panel.progress, "/rate") if config.dialogues else []
    return visit.page(
        "panel", config=config, rows=rows, standing=panel_standing(opened.study), column=WORDS.word
    )


def plan_raters(visit: Visit, grid: CheckingGrid) -> Reply:
    rows = _rows(visit, visit.workbench.opened.plan_raters, grid.panel.progress, "/rate/plans")
    return visit.page("plan_panel", rows=rows, has_plans=bool(grid.panel.patients))


def set_up(visit: Visit) -> Reply:
    questions = visit.whole("questions")
    if not visit.has("hide") and (lost := ratings_lost_with(visit.workbench.study, questions)):
        return visit.refuse(visit.words("standing.would_hide", questions=questions, n=lost), reveal="hide")
    with blaming_controls({"dialogues.sample": "questions", "dialogues.ratings_per_dialogue": "ratings"}):
        visit.workbench.editor.set_dialogues(questions, visit.whole("ratings"))
    return visit.go("/panel", done="saved")


def add(visit: Visit) -> Reply:
    panel, page = _panel(visit)
    panel.add_rater(visit.text("name"), visit.text("specialty"))
    return visit.go(page, done="added")


def renew(visit: Visit) -> Reply:
    panel, page = _panel(visit)
    panel.renew_token(visit.text("rater"))
    return visit.go(page, done="renewed")


def sheet(visit: Visit) -> Reply:
    (written,) = visit.workbench.opened.panel.write_sheets(visit.text("rater") or " ", visit.language)
    if written.path is None:
        raise InputError(Message("forms.nothing_to_rate"))
    return download(written.path)


def upload(visit: Visit) -> Reply:
    with visit.workbench.uploaded(*visit.upload("sheet")) as file:
        imported = visit.workbench.opened.panel.import_ratings([file], rater=visit.text("rater") or None)
    if imported.only_comments:
        return visit.go("/panel", done="only_comments", n=len(imported.only_comments))
    return visit.go("/panel", done="ratings", n=imported.stored)


ROUTES: dict[str, Page] = {
    "GET /panel": raters,
    "POST /panel/setup": set_up,
    "POST /panel/sheet": sheet,
    "POST /panel/upload": upload,
    "POST /panel/add": add,
    "POST /panel/renew": renew,
    "GET /cohort/panel": with_grid(plan_raters, named=False),
    "POST /cohort/panel/add": add,
    "POST /cohort/panel/renew": renew,
}
