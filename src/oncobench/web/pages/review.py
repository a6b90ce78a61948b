"""A clinician's review: the blind sample, and the check of automatic grades."""

from collections import Counter
from collections.abc import Iterator

from aiohttp import web

from oncobench.evaluations.cases.review_units import Reason, Unit
from oncobench.rating.raters import UNNAMED_RATER
from oncobench.rating.score_entries import Mode
from oncobench.report.cases.marked_answer import Kind, Mark, render_answer
from oncobench.report.cases.run_view import finding_title
from oncobench.report.words import Words
from oncobench.stats.corrected_total import FEWEST_REVIEWS
from oncobench.web.visit import Page, Reply, Visit

PATIENCE_SECONDS = 0.08
_MOST_NAME_CHARACTERS = 80


def reviewer(visit: Visit) -> str:
    """A page keeps the name that it was opened under, though another tab sets a new one for the browser."""
    return given_name(visit) or UNNAMED_RATER


def given_name(visit: Visit) -> str:
    return visit.text("by")[:_MOST_NAME_CHARACTERS] or visit.recall("reviewer")


def once_prepared(page: Page) -> Page:
    def shown(visit: Visit) -> Reply:
        return page(visit) if visit.workbench.reviews_ready(PATIENCE_SECONDS) else visit.page("preparing")

    return shown


def modes(visit: Visit) -> Reply:
    reviews, name = visit.workbench.reviews, reviewer(visit)
    doubts = reviews.doubts()
    sample, check = reviews.progress(name, "sample"), reviews.progress(name, "check")
    task, study = visit.workbench.corrections, visit.workbench.study
    if sample.done and not task.is_current(study):
        task.refresh(study)
    return visit.page(
        "review",
        reviewer=name,
        named=bool(given_name(visit)),
        doubts=Counter(each.doubt.kind for each in doubts),
        ruled=reviews.ruled_by(name),
        answers=reviews.answers(name),
        last_sampled=reviews.previous(name, "sample"),
        sample=sample,
        check=check,
        task=task.state,
        goal=reviews.sample_goal(),
        fewest=FEWEST_REVIEWS,
    )


def corrections(visit: Visit) -> Reply:
    return visit.page("corrections", task=visit.workbench.corrections.state)


def set_reviewer(visit: Visit, then: str = "/review") -> Reply:
    name = visit.text("reviewer")[:_MOST_NAME_CHARACTERS]
    if name == visit.words.term(UNNAMED_RATER, "grader"):
        name = UNNAMED_RATER
    return visit.remember(visit.go(then, done="saved", by=name), "reviewer", name)


def _mode(visit: Visit) -> Mode:
    return "sample" if visit.text("mode") == "sample" else "check"


def go_to_next(visit: Visit) -> Reply:
    name = reviewer(visit)
    if waiting := visit.workbench.reviews.progress(name, _mode(visit)).next:
        return visit.go("/review/unit", id=waiting, by=name)
    return visit.go("/review", done="reviewed", by=name)


def _finding(words: Words, unit: Unit, reason: Reason) -> tuple[Kind, str]:
    checkpoints = {point.id: point.text for item in unit.items for point in item.checkpoints}
    about = reason.description or checkpoints.get(reason.about) or words.term(reason.about)
    kind: Kind = "harm" if reason.kind == "harm" else "caution" if reason.kind == "caution" else "review"
    return kind, finding_title(words, kind, reason.harm_kind if kind == "harm" else reason.kind, about)


def _marks(words: Words, unit: Unit) -> Iterator[Mark]:
    for number, reason in enumerate(unit.reasons):
        kind, title = _finding(words, unit, reason)
        for place, quote in enumerate(reason.evidence):
            yield Mark(quote.start, quote.end, kind, title, words(f"key.{kind}"), f"reason-{number}-{place}")
    for number, item in enumerate(unit.items):
        quotes = ((point, quote) for point in item.checkpoints for quote in point.evidence)
        for place, (point, quote) in enumerate(quotes):
            kind = "earned" if point.level else "missed"
            yield Mark(quote.start, quote.end, kind, point.text, str(number + 1), f"item-{number}-{place}")


def _unit(visit: Visit) -> Unit:
    return visit.workbench.reviews.unit(reviewer(visit), visit.text("id"), visit.language)


def show(visit: Visit) -> Reply:
    reviews, unit = visit.workbench.reviews, _unit(visit)
    checking = unit.mode == "check"
    return visit.page(
        "unit",
        unit=unit,
        answer=render_answer(unit.text, list(_marks(visit.words, unit))),
        findings=[_finding(visit.words, unit, reason) for reason in unit.reasons],
        progress=reviews.progress(reviewer(visit), unit.mode),
        previous=reviews.previous(reviewer(visit), unit.mode, unit.id),
        goal=None if checking else reviews.sample_goal(),
        rulable=reviews.to_rule(unit.id, visit.language) if checking else None,
        reviewer=reviewer(visit),
    )


def save(visit: Visit) -> Reply:
    level = visit.whole("level") if visit.text("level") else None
    visit.workbench.reviews.save(
        reviewer(visit),
        visit.text("id"),
        visit.text("item"),
        level=level,
        points=visit.number("points") if level is None else None,
        comment=visit.text("comment") if visit.has("comment") else None,
        code=visit.text("code"),
    )
    if not visit.from_script:
        return visit.go("/review/unit", id=visit.text("id"), by=reviewer(visit))
    item = next(item for item in _unit(visit).items if item.id == visit.text("item"))
    history = visit.html("history", item=item, reviewer=reviewer(visit))
    return web.json_response({"points": item.points, "history": history})


def take_back(visit: Visit) -> Reply:
    visit.workbench.reviews.take_back(reviewer(visit), *map(visit.text, ("id", "item", "time")))
    return visit.go("/review/unit", id=visit.text("id"), by=reviewer(visit))


def move_on(visit: Visit) -> Reply:
    visit.workbench.reviews.move_on(reviewer(visit), visit.text("id"))
    return go_to_next(visit)


ROUTES: dict[str, Page] = {
    "GET /review": once_prepared(modes),
    "GET /review/corrections": corrections,
    "POST /review/name": set_reviewer,
    "POST /review/first": go_to_next,
    "GET /review/unit": once_prepared(show),
    "POST /review/save": save,
    "POST /review/take-back": take_back,
    "POST /review/next": move_on,
}
