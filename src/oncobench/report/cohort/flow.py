"""The flow chart: from the file's rows to the denominator of each analysis."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oncobench.evaluations.cohort.results import ModelResult
from oncobench.report.charts import colours
from oncobench.report.charts.canvas import WIDTH, Canvas, Figure, wrapped
from oncobench.report.cohort.design import exclusions
from oncobench.report.cohort.view import CohortView
from oncobench.report.number_formats import count
from oncobench.stats.intervals import Rate

_STEM, _BRANCH, _TRUNK_WIDTH, _SIDE = 24, 56, 340, 250
_PAD, _COLUMN, _LINE = 12, 92, 14


class Line(NamedTuple):
    label: str
    start: int
    left_out: dict[str, int]
    """By reason, as a key of the catalogue's `flow.reason`."""
    analysed: int


class Branch(NamedTuple):
    """One analysis."""

    title: str
    patients: int
    lines: list[Line]


def _total(rate: Rate | None) -> int:
    return rate.total if rate else 0


def _plans(view: CohortView, result: ModelResult, rate: Rate | None, unknown: str) -> Line:
    """What was answered and is not in `rate` is left out as `unknown`."""
    unanswered = {"pending": result.pending, "no_plan": result.failed}
    rest = result.planned - sum(unanswered.values()) - _total(rate)
    return Line(view.arm(result, None), result.planned, {**unanswered, unknown: rest}, _total(rate))


def _of_guideline(view: CohortView, guideline: str) -> Iterator[Branch]:
    words, arms, patients = view.words, view.under(guideline), view.results.included
    name = view.guideline(guideline)
    lines = [
        _plans(view, each, each.whole_plan.guideline_concordance.rate, "guideline_undetermined")
        for each in arms
    ]
    if care := _total(arms[0].whole_plan.care_concordance.rate):
        lines.append(Line(words("cohort.care"), patients, {"either_unknown": patients - care}, care))
    yield Branch(words("flow.guideline", guideline=name), patients, lines)
    if any(each.whole_plan.received_concordance.rate for each in arms):
        # Only `baseline/guideline` gives another plan under another guideline.
        own = [each for each in arms if guideline == view.guidelines[0] or each.baseline]
        lines = [
            _plans(view, each, each.whole_plan.received_concordance.rate, "care_unknown") for each in own
        ]
        if lines:
            title = words("flow.care")
            yield Branch(
                title if guideline == view.guidelines[0] else words.aside(title, name), patients, lines
            )
        lines = [_plans(view, each, each.whole_plan.reality_gap.rate, "either_unknown") for each in arms]
        yield Branch(words.aside(words("measure.reality_gap"), name), patients, lines)


def _of_board(view: CohortView) -> Iterator[Branch]:
    lines, patients = [], 0
    for row in view.results.paper.agreement:
        if (row.reference, row.decision, row.variable, len(row.raters)) == ("board", "whole_plan", None, 1):
            patients, analysed = row.patients, _total(row.concordance)
            label = view.rater(row.raters[0])
            lines.append(Line(label, analysed + row.unknown, {"plan_unknown": row.unknown}, analysed))
    if lines:
        yield Branch(view.words("flow.board"), patients, lines)


def _of_regression(view: CohortView) -> Iterator[Branch]:
    words, found = view.words, view.results.drivers
    if found and found.patients:
        left_out = {str(reason): n for reason, n in found.rows_left_out.items()}
        pooled = (
            words("flow.pooled", names=words.join(map(words.model, found.models)))
            if found.models
            else words("cohort.care")
        )
        lines = [Line(pooled, found.rows + sum(left_out.values()), left_out, found.rows)]
        patients = found.patients + found.patients_left_out
        if found.models:
            lines.append(
                Line(
                    words("cohort.nav.patients"),
                    patients,
                    {"none_analysed": found.patients_left_out},
                    found.patients,
                )
            )
        yield Branch(words("flow.regression"), patients, lines)


def _of_survival(view: CohortView) -> Iterator[Branch]:
    words, patients = view.words, view.results.included
    lines = [
        Line(
            words.aside(view.outcome(found.outcome), view.guideline(found.guideline)),
            patients,
            {"no_follow_up": found.no_follow_up, "either_unknown": found.concordance_unknown},
            found.concordant.patients + found.discordant.patients,
        )
        for found in view.results.paper.survival
    ]
    if lines:
        yield Branch(words("flow.survival"), patients, lines)


def branches(view: CohortView) -> list[Branch]:
    guidelines = (each for name in view.guidelines if view.under(name) for each in _of_guideline(view, name))
    return [*_of_board(view), *guidelines, *_of_regression(view), *_of_survival(view)]


def _box(
    canvas: Canvas, x: float, top: float, wide: float, heading: str, texts: Sequence[str], colour: str
) -> float:
    """Returns where it ends."""
    lines = [line for text in texts for line in wrapped(text, wide - 2 * _PAD)]
    high = 32 + 16 * len(lines)
    canvas.box(x, top, wide, high, colour, stroke=colours.SOFT, stroke_width=0.8, rx=2)
    canvas.text(x + _PAD, top + 20, heading, font_weight=700, font_size=12)
    canvas.lines(x + _PAD, top + 37, lines, 16, fill=colours.SOFT)
    return top + high


def _arrow(canvas: Canvas, top: float, y: float, x: float) -> None:
    """Down the stem from `top`, and across to `x`."""
    canvas.add("path", d=f"M{_STEM} {top}V{y}H{x - 6}", stroke=colours.INK, fill="none")
    canvas.add("path", d=f"M{x} {y}l-8 -4v8z")


def _draw_step(canvas: Canvas, view: CohortView, start: float, key: str, reasons: dict[str, int]) -> float:
    """Those who leave, beside an arrow down. Returns where the next box begins."""
    end = start
    if reasons:
        listed = [view.words.pair(name, count(n)) for name, n in reasons.items()]
        heading = view.words(key, n=sum(reasons.values()))
        end = _box(canvas, _SIDE, start + 12, _TRUNK_WIDTH + 40, heading, listed, colours.WASH)
        _arrow(canvas, start, (start + 12 + end) / 2, _SIDE)
    end += 12 if reasons else 26
    canvas.line(_STEM, start, _STEM, end - 6, colours.INK)
    canvas.add("path", d=f"M{_STEM} {end}l-4 -8h8z")
    return end


def _draw_trunk(canvas: Canvas, view: CohortView) -> float:
    results, words = view.results, view.words
    rows = words("flow.source", n=results.patients + results.footers)
    end = _box(canvas, 1, 1, _TRUNK_WIDTH, rows, [view.name], "#fff")
    wholly, outside = (
        {words(f"exclusion.{name}"): n for name, n in each.items()} for each in exclusions(results)
    )
    wholly = ({words("flow.footers"): results.footers} if results.footers else {}) | wholly
    if wholly or not results.board:
        end = _draw_step(canvas, view, end, "flow.excluded", wholly)
    if results.board:
        if wholly:
            end = _box(
                canvas, 1, end, _TRUNK_WIDTH, words("design.on_board", n=results.board.rows), [], "#fff"
            )
        end = _draw_step(canvas, view, end, "flow.outside", outside)
    included = words("flow.inside" if results.board else "flow.included", n=results.included)
    point = [] if results.board else [words(f"cohort.point.{results.point}")]
    return _box(canvas, 1, end, _TRUNK_WIDTH, included, point, colours.PALE_ACCENT)


def _draw_branch(canvas: Canvas, view: CohortView, branch: Branch, top: float) -> float:
    """A small table, in which each line is a subtraction. Returns where it ends."""
    words, left = view.words, _BRANCH + _PAD
    reasons = list(dict.fromkeys(name for line in branch.lines for name, n in line.left_out.items() if n))
    heads = [words("flow.start"), *(words(f"flow.reason.{name}") for name in reasons), words("flow.analysed")]
    rights = [WIDTH - _PAD - _COLUMN * place for place in reversed(range(len(heads)))]
    room, title = rights[0] - _COLUMN - left, branch.title
    if more := branch.patients - view.results.included:
        title = words("flow.more", title=title, n=branch.patients, k=more)
    heights = [canvas.lines(left, top + 18, wrapped(title, room, 12), font_weight=700)]
    for right, head in zip(rights, heads, strict=True):
        lines = wrapped(head, _COLUMN - 6, 10)
        heights.append(
            canvas.lines(right, top + 18, lines, 12, font_size=10, fill=colours.SOFT, text_anchor="end")
        )
    y = top + 12 + max(heights)
    canvas.line(left, y, rights[-1], y, colours.RULE)
    for line in branch.lines:
        taken = (f"−{count(n)}" if (n := line.left_out.get(name)) else "0" for name in reasons)
        for right, text in zip(rights, [count(line.start), *taken], strict=False):
            canvas.text(right, y + _LINE, text, text_anchor="end")
        canvas.text(rights[-1], y + _LINE, count(line.analysed), text_anchor="end", font_weight=700)
        y += 2 + canvas.lines(left, y + _LINE, wrapped(line.label, room), _LINE)
    canvas.box(
        _BRANCH, top, WIDTH - _BRANCH - 1, y + 6 - top, "none", stroke=colours.SOFT, stroke_width=0.8, rx=2
    )
    return y + 6


def flow(view: CohortView) -> Figure:
    canvas = Canvas()
    stem = bottom = _draw_trunk(canvas, view)
    for branch in branches(view):
        _arrow(canvas, stem, bottom + 26, _BRANCH)
        stem = bottom + 26
        bottom = _draw_branch(canvas, view, branch, bottom + 12)
    return view.figure("flow", (bottom + 2, canvas.body))
