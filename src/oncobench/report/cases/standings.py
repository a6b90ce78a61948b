"""Scores side by side, each with its harms: rankings, models by case, and the best for each task."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from oncobench.evaluations.cases.measures.rankings import contending, harm_rate
from oncobench.evaluations.cases.results import Grader, Origin, Ranking, Standing
from oncobench.evaluations.plan_cost import PlanCost, pooled
from oncobench.report.cases import harms
from oncobench.report.cases.outline import Chapter, Entry, Outline, model_name, prompt_name
from oncobench.report.cases.plain_words import why_unranked
from oncobench.report.number_formats import fixed, number
from oncobench.report.words import Words
from oncobench.stats.intervals import Estimate


class Row(NamedTuple):
    place: str
    """In order of the means; "" if it has no rank."""
    proven: bool
    """Whether the runs separate it from every other row."""
    model: str
    origin: Origin
    mean: Estimate | None
    scored: int
    planned: int
    harms: harms.Tally
    entries: list[Entry]
    rescored: Estimate | None = None
    """The mean with a clinician's scores, where the ranking has to leave them out."""
    why_unranked: str = ""

    @property
    def cost(self) -> PlanCost | None:
        return pooled([entry.result.cost for entry in self.entries])

    @property
    def published(self) -> float | None:
        """The mean on the published scale, in which each case counts once."""
        means = [entry.result.mean_published for entry in self.entries]
        known = [mean for mean in means if mean is not None]
        return statistics.fmean(known) if known == means else None


def unranked_row(words: Words, entries: list[Entry], ranking: Ranking | None) -> Row:
    """It shows no mean, which would invite a comparison of unlike things."""
    results = [entry.result for entry in entries]
    return Row(
        "",
        False,
        *entries[0].model,
        None,
        sum(result.scored for result in results),
        sum(result.planned for result in results),
        harms.tally(words, entries, harm_rate(results)),
        entries,
        why_unranked=why_unranked(words, max(results, key=lambda each: (each.current, each.scored)), ranking),
    )


def unranked_rows(
    words: Words, entries: Sequence[Entry], ranked: Iterable[Row], ranking: Ranking | None
) -> list[Row]:
    """One for each entry that is in no `ranked` row."""
    placed = {entry.anchor for row in ranked for entry in row.entries}
    return [unranked_row(words, [entry], ranking) for entry in entries if entry.anchor not in placed]


def ranked_rows(words: Words, outline: Outline, ranking: Ranking) -> list[Row]:
    means = [round(line.mean.value, 9) for line in ranking.standings]
    unproven = {
        name for pair in ranking.comparisons if not pair.separated for name in (pair.better, pair.worse)
    }
    return [
        Row(
            str(means.index(mean) + 1),
            line.model not in unproven,
            line.model,
            line.origin,
            line.mean,
            line.scored,
            line.planned,
            harms.tally(words, entries := outline.behind(ranking, line), line.harm_rate),
            entries,
            line.mean_rescored,
        )
        for line, mean in zip(ranking.standings, means, strict=True)
    ]


def left_out(words: Words, outline: Outline, ranking: Ranking) -> list[str]:
    models = dict.fromkeys(entry.model for entry in outline.entrants(ranking))
    return [model_name(words, model, origin) for model, origin in models if model in ranking.unranked]


def caption(words: Words, ranking: Ranking) -> str:
    parts = [words("ranking.across", n=len(ranking.cases))] if len(ranking.cases) > 1 else []
    parts += [
        prompt_name(words, ranking.prompt, ranking.language, ranking.condition),
        words("label.graded_by", grader=words(f"grader.{ranking.grader}")),
        words(f"basis.{ranking.basis}"),
    ]
    return " · ".join(parts)


def verdict(words: Words, ranking: Ranking) -> str:
    """Who leads, and how surely. Written examples lead only where no model is ranked."""
    origins = contending(line.origin for line in ranking.standings)
    if not origins:
        return words("verdict.baselines")
    first, *others = [line for line in ranking.standings if line.origin in origins]
    values = {"model": _name(words, first), "mean": fixed(first.mean.value)}
    beaten = {pair.worse for pair in ranking.comparisons if pair.separated and pair.better == first.model}
    if not others:
        said = [words("verdict.alone", **values, n=first.scored, interval=words.interval(first.mean))]
    elif tied := [_name(words, line) for line in others if fixed(line.mean.value) == values["mean"]]:
        said = [words("verdict.tied", **values, others=words.join(tied, 2))]
    elif level := [_name(words, line) for line in others if line.model not in beaten]:
        said = [words("verdict.level", **values, others=words.join(level, 2))]
    else:
        said = [words("verdict.ahead", **values)]
    best = next(line for line in ranking.standings if line.origin != "baseline")
    if best.mean.value > first.mean.value:
        said.append(words("verdict.example", model=_name(words, best), mean=fixed(best.mean.value)))
    if hers := [
        words.pair(_name(words, line), fixed(line.mean_rescored.value))
        for line in ranking.standings
        if line.mean_rescored
    ]:
        said.append(words("verdict.rescored", list=words.join(hers, 2)))
    return words("mark.space").join(said)


def _name(words: Words, line: Standing) -> str:
    return model_name(words, line.model, line.origin)


def _never_below(outline: Outline, ranking: Ranking, higher: Standing, lower: Standing) -> bool:
    """Whether every run of the one beat every run of the other, on one case and by the ranking's grader."""
    results = [entry.result for line in (higher, lower) for entry in outline.behind(ranking, line)]
    alike = all((list(each.scored_by), each.basis) == ([ranking.grader], ranking.basis) for each in results)
    return len(results) == 2 and alike and min(results[0].totals) > max(results[1].totals)


def open_questions(words: Words, outline: Outline, ranking: Ranking) -> list[str]:
    """For each two neighbours that are not separated: what the runs do show, and what would settle it."""
    pairs = {(pair.better, pair.worse): pair for pair in ranking.comparisons}
    unit = "cases" if len(ranking.cases) > 1 else "runs"
    said = []
    for higher, lower in pairwise(line for line in ranking.standings if line.origin != "baseline"):
        pair = pairs[higher.model, lower.model]
        if pair.separated:
            continue
        taken = len(ranking.cases) if unit == "cases" else min(higher.scored, lower.scored)
        if pair.needed:
            remedy = words(f"settle.{unit}", n=pair.needed - taken, total=pair.needed)
        elif unit == "runs" and not ranking.condition.independent:
            remedy = words("settle.fresh")
        else:
            remedy = words("settle.close" if taken > 1 else "settle.one_run")
        gap = number(pair.difference.value, 1)
        shown = (
            "level" if gap == "0" else "always" if _never_below(outline, ranking, higher, lower) else "mean"
        )
        names = {"higher": _name(words, higher), "lower": _name(words, lower)}
        said.append(words(f"settle.{shown}", **names, gap=gap, remedy=remedy))
    return said


class Matrix(NamedTuple):
    models: list[tuple[str, Origin]]
    rows: list[tuple[Chapter, list[list[Entry]]]]


def matrix(chapters: Sequence[Chapter], models: Sequence[tuple[str, Origin]]) -> Matrix:
    rows = []
    for chapter in chapters:
        cells = defaultdict(list)
        for entry in chapter.entries:
            cells[entry.model].append(entry)
        rows.append((chapter, [cells[model] for model in models]))
    return Matrix(list(models), rows)


class Tasks(NamedTuple):
    """Which model for which task."""

    grader: Grader
    compared: bool
    """False where only one model has item scores."""
    rows: list[tuple[str, str, float, str]]
    """A dimension, its best models, their share, and how sure the lead is."""


def best_for_tasks(words: Words, outline: Outline, ranking: Ranking, brief: bool = False) -> Tasks:
    entrants = outline.entrants(ranking)
    rivals = contending(entry.result.origin for entry in entrants)
    entries = [entry for entry in entrants if entry.result.item_runs and entry.result.origin in rivals]
    dimensions = outline.chapters[ranking.cases[0]].case.rubric.dimensions
    origins = dict(entry.model for entry in entrants)
    compared = len(entries) > 1
    rows = []
    for best in ranking.best_for:
        names = [
            model_name(words, model, origins[model], 18 if brief and compared else 50)
            for model in best.models
        ]
        lead = "tied" if len(names) > 1 else "clear" if best.separated else "unclear"
        if len(names) == len(entries) > 1:
            names = [words("tasks.all_level")]
        title, shown = words.text(dimensions[best.dimension]), words.join(names, 1 if brief else None)
        rows.append((title, shown, best.share, words(f"tasks.{lead}")))
    return Tasks(ranking.best_for[0].grader if ranking.best_for else ranking.grader, compared, rows)
