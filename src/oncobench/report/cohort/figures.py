"""The charts of a cohort study, each drawn once for the page and for its file."""

from collections.abc import Iterator, Sequence
from typing import get_args

from markupsafe import Markup

from oncobench.evaluations.cohort.results import (
    FairnessResult,
    Headline,
    Measures,
    ModelResult,
    PairedComparison,
    Share,
)
from oncobench.report.charts import colours
from oncobench.report.charts.canvas import WIDTH, Canvas, Figure, Key
from oncobench.report.charts.dot_chart import (
    Axis,
    Cell,
    Mark,
    Row,
    dot_chart,
    draw_label,
    label_height,
    percent_axis,
    points_axis,
)
from oncobench.report.cohort import drivers
from oncobench.report.cohort.flow import flow
from oncobench.report.cohort.survival_figure import survival_figures
from oncobench.report.cohort.view import MAX_LEVELS, CohortView
from oncobench.report.number_formats import DASH, count, tenths
from oncobench.report.words import Words
from oncobench.stats.intervals import Estimate, Rate

HEADLINES: tuple[Headline, ...] = get_args(Headline)
CHANGES = ("weaker", "stronger", "leaves_guideline")
_PARTS = {
    "same": colours.ACCENT,
    "both_allowed": colours.PALE_AMBER,
    "care_departed": colours.AMBER,
    "care_undetermined": colours.PALE_GREY,
    "departs_same": colours.PALE_HARM,
    "departs_differs": colours.HARM,
}


def _of_guideline(view: CohortView, kind: str, chart: tuple[float, Markup], guideline: str) -> Figure:
    return view.figure(kind, chart, view.guideline_stem(guideline), guideline=view.guideline(guideline))


def _rate_cell(words: Words, rate: Rate | None, bounds: tuple[float, float] | None = None) -> Cell:
    if rate is None:
        return Cell(text=words("mark.unknown"))
    return Cell([Mark(rate, bounds=bounds)], words.share(rate), words.fraction(rate))


def _share_cell(words: Words, share: Share) -> Cell:
    return _rate_cell(words, share.rate, share.bounds)


def _difference_cell(words: Words, estimate: Estimate | None, colour: str | None) -> Cell:
    """With no `colour`, the interval holds zero."""
    if estimate is None:
        return Cell(text=DASH)
    mark = Mark(estimate, colour) if colour else Mark(estimate, colours.GREY, "ring")
    return Cell([mark], words.difference(estimate))


def _panels(
    view: CohortView, axes: Sequence[Axis], rows: Sequence[Row], keys: Sequence[Key]
) -> tuple[float, Markup]:
    """The first panel is against the guideline. The others need the care, and go where none is recorded."""
    if not view.has_care:
        axes, rows = axes[:1], [row._replace(cells=row.cells[:1]) for row in rows]
    return dot_chart(axes, rows, keys)


def _headline_chart(view: CohortView, rows: Sequence[Row], bounds: bool = True) -> tuple[float, Markup]:
    words = view.words
    keys = [
        Key(words("figure.estimate"), colours.ACCENT, "dot"),
        Key(words("figure.bounds"), colours.PALE_ACCENT),
    ]
    return _panels(
        view, [percent_axis(words(f"measure.{name}")) for name in HEADLINES], rows, keys if bounds else ()
    )


def _headline_cells(words: Words, measures: Measures) -> list[Cell]:
    return [_share_cell(words, getattr(measures, name)) for name in HEADLINES]


def _arm_row(view: CohortView, result: ModelResult, cells: Sequence[Cell]) -> Row:
    return Row(view.words.model(result.model), cells, view.kind(result.model, result.mode))


def concordance(view: CohortView, guideline: str) -> Figure:
    words, arms = view.words, view.under(guideline)
    rows = [_arm_row(view, result, _headline_cells(words, result.whole_plan)) for result in arms]
    if view.has_care:
        care = _share_cell(words, arms[0].whole_plan.care_concordance)
        rows.append(Row(words("cohort.care"), [care, Cell(), Cell()]))
    figure = _of_guideline(view, "concordance", _headline_chart(view, rows), guideline)
    if view.has_care:
        return figure
    title = words("figure.concordance.no_care", guideline=view.guideline(guideline))
    return figure._replace(title=title, note=words("figure.concordance.bounds"))


def _opposed(words: Words, less: Rate | None, more: Rate | None) -> Cell:
    if less is None and more is None:
        return Cell(text=words("mark.unknown"))
    sides = (
        (less and Estimate(-less.value, -less.high, -less.low), colours.PALE_ACCENT),
        (more, colours.PALE_AMBER),
    )
    marks = [Mark(side, colour, "box") for side, colour in sides if side]
    texts = (
        words.aside(tenths(each.value), words.fraction(each)) if each else words("mark.unknown")
        for each in (less, more)
    )
    return Cell(marks, next(texts), next(texts), paired=True)


def direction(view: CohortView, guideline: str) -> Figure:
    words, arms = view.words, view.under(guideline)
    rows = []
    for result in arms:
        plan = result.whole_plan
        against = _opposed(words, plan.under_treatment.rate, plan.over_treatment.rate)
        beside = _opposed(words, plan.less_than_received.rate, plan.more_than_received.rate)
        rows.append(_arm_row(view, result, [against, beside]))
    plan = arms[0].whole_plan
    care = _opposed(words, plan.care_under_treatment.rate, plan.care_over_treatment.rate)
    rows += [Row(words("cohort.care"), [care, Cell()])] * view.has_care
    axes = [
        points_axis(words(f"figure.direction.{name}"), rows, signed=False) for name in ("against", "beside")
    ]
    keys = [
        Key(words("figure.direction.less"), colours.PALE_ACCENT),
        Key(words("figure.direction.more"), colours.PALE_AMBER),
    ]
    return _of_guideline(view, "direction", _panels(view, axes, rows, keys), guideline)


def gap(view: CohortView, guideline: str) -> Figure:
    words, canvas, left, wide, y = view.words, Canvas(), 160, WIDTH - 160, 8.0
    for result in view.under(guideline):
        plan, x = result.whole_plan, float(left)
        split = (plan.gap_both_allowed, plan.gap_care_departed, plan.gap_care_undetermined)
        counts = [plan.table[0][0], *(part.rate.count if part.rate else 0 for part in split), *plan.table[1]]
        label = view.words.model(result.model), view.kind(result.model, result.mode), left - 14
        spare = max(label_height(*label) - 34, 0) / 2
        y += spare
        draw_label(canvas, *label, y + 11)
        canvas.small(left, y + 34, f"{' + '.join(map(count, counts))} = {count(sum(counts))}", "start")
        parts = f"{' + '.join(map(count, counts[1:4]))} = {count(plan.table[0][1])}"
        canvas.small(WIDTH, y + 34, words.pair(words("measure.reality_gap"), parts), "end")
        for colour, share in (
            (c, n / sum(counts)) for c, n in zip(_PARTS.values(), counts, strict=True) if n
        ):
            canvas.box(x, y, wide * share, 22, colour, stroke="#fff", stroke_width=0.8)
            if wide * share > 32:
                on_it = "#fff" if colour in (colours.ACCENT, colours.HARM) else colours.INK
                canvas.small(x + wide * share / 2, y + 15, tenths(share), "middle", on_it)
            x += wide * share
        y += 44 + spare
    keys = [Key(words(f"gap.{name}"), colour) for name, colour in _PARTS.items()]
    return _of_guideline(view, "gap", (canvas.legend(y, keys), canvas.body), guideline)


def _of_arm(view: CohortView, kind: str, chart: tuple[float, Markup], result: ModelResult) -> Figure:
    names = {"model": view.arm(result, None), "guideline": view.guideline(result.guideline)}
    return view.figure(kind, chart, view.arm_stem(result), **names, n=MAX_LEVELS)


def scopes(words: Words, result: ModelResult) -> list[tuple[str, Measures]]:
    decisions = [(words.term(name), measures) for name, measures in result.decisions.items()]
    return [(words("cohort.whole_plan"), result.whole_plan), *decisions]


def decisions(view: CohortView, result: ModelResult) -> Figure:
    rows = [
        Row(label, _headline_cells(view.words, measures)) for label, measures in scopes(view.words, result)
    ]
    return _of_arm(view, "decisions", _headline_chart(view, rows), result)


def subgroups(view: CohortView, result: ModelResult) -> Figure:
    rows = []
    for variable, groups in view.subgroups(result).items():
        rows.append(Row(view.variable(variable)))
        for group in groups:
            cells = [_rate_cell(view.words, getattr(group, name)) for name in HEADLINES]
            rows.append(Row(view.level(group.level), cells, view.words("cohort.patients", n=group.patients)))
    return _of_arm(view, "subgroups", _headline_chart(view, rows, bounds=False), result)


def asking(view: CohortView) -> Figure:
    words, guideline, names = view.words, view.guidelines[0], ("deciding_facts", "preferences", "barriers")
    rows = [
        _arm_row(view, result, [_rate_cell(words, getattr(result.asking, name)) for name in names])
        for result in view.consulted(guideline)
    ]
    axes = [percent_axis(words(f"asking.{name}")) for name in names]
    return _of_guideline(view, "asking", dot_chart(axes, rows), guideline)


def pairs(view: CohortView, guideline: str, control: bool) -> list[list[PairedComparison]]:
    """Each pair on each measure: a model against its own control, or else against other models and baselines."""
    controls = {(result.model, result.mode) for result in view.tested if result.mode == "full_chart"}
    found: dict[tuple[tuple[str, str], ...], list[PairedComparison]] = {}
    for pair in view.results.comparisons:
        sides = ((pair.first, pair.first_mode), (pair.second, pair.second_mode))
        if pair.guideline == guideline and (
            pair.first == pair.second if control else controls.isdisjoint(sides)
        ):
            found.setdefault(sides, []).append(pair)
    return list(found.values())


def comparisons(view: CohortView, guideline: str, control: bool) -> Figure:
    words, rows = view.words, []
    for measures in pairs(view, guideline, control):
        pair, cells = measures[0], []
        for each in sorted(measures, key=lambda each: HEADLINES.index(each.measure)):
            cell = _difference_cell(words, each.difference, colours.ACCENT if each.separated else None)
            cells.append(cell._replace(aside=f"n={count(each.patients)}"))
        other = words("cohort.full_chart") if control else words.model(pair.second)
        rows.append(Row(words.model(pair.first), cells, words("figure.minus", name=other)))
    axes = [points_axis(words(f"measure.{name}"), rows) for name in HEADLINES]
    keys = [
        Key(words("ranking.separated"), colours.ACCENT, "dot"),
        Key(words("ranking.inseparable"), colours.GREY, "ring"),
    ]
    return _of_guideline(
        view, "control" if control else "comparisons", _panels(view, axes, rows, keys), guideline
    )


def contrast(view: CohortView, test: FairnessResult) -> str:
    return f"{view.level(test.reference)} → {view.level(test.value)}"


def fairness(view: CohortView) -> Figure:
    words, tests, rows = view.words, view.results.fairness, []
    for model in dict.fromkeys(test.model for test in tests):
        rows.append(Row(model))
        for test in (test for test in tests if test.model == model):
            changes = [getattr(test, name) for name in CHANGES]
            cells = [
                _difference_cell(words, each.excess, colours.HARM if each.shown else None) for each in changes
            ]
            rows.append(Row(view.variable(test.attribute), cells, contrast(view, test)))
    axes = [points_axis(words(f"fairness.{name}"), rows) for name in CHANGES]
    keys = [
        Key(words("fairness.True"), colours.HARM, "dot"),
        Key(words("fairness.False"), colours.GREY, "ring"),
    ]
    return _of_guideline(view, "fairness", dot_chart(axes, rows, keys), tests[0].guideline)


def board_figures(view: CohortView) -> Iterator[Figure]:
    """From the paper's table, so that the two never differ."""
    words, rows, names = view.words, [], ("concordance", "sensitivity", "specificity")
    for row in view.results.paper.agreement:
        if (row.reference, row.variable, len(row.raters)) != ("board", None, 1):
            continue
        cells = [_rate_cell(words, rate) if (rate := getattr(row, name)) else Cell() for name in names]
        if row.decision == "whole_plan":
            rows += [Row(view.rater(row.raters[0])), Row(words("cohort.whole_plan"), cells)]
        elif row.decision != "all_decisions":
            rows.append(Row(words.term(row.decision), cells))
    if rows:
        axes = [percent_axis(words(f"tables.column.{name}")) for name in names]
        yield view.figure("board", dot_chart(axes, rows))


def all_figures(view: CohortView) -> Iterator[Figure]:
    yield flow(view)
    yield from board_figures(view)
    for guideline in view.guidelines if view.results.models else ():
        yield from (draw(view, guideline) for draw in (concordance, *[gap] * view.has_care, direction))
        yield from (comparisons(view, guideline, own) for own in (False, True) if pairs(view, guideline, own))
    if view.tested and not view.results.board:
        yield asking(view)
    if view.results.fairness:
        yield fairness(view)
    yield from survival_figures(view)
    yield from drivers.all_figures(view)
    for result in view.results.models:
        yield decisions(view, result)
        if view.subgroups(result):
            yield subgroups(view, result)
