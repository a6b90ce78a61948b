"""The statistics of one arm."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from oncobench.evaluations.cases.measures import strengths
from oncobench.evaluations.cases.measures.continued_chats import without_intervals
from oncobench.evaluations.cases.measures.doubts import doubts
from oncobench.evaluations.cases.measures.graded_runs import ScoredArm, choose_grader, rater_names
from oncobench.evaluations.cases.measures.reviewed_scores import corrected_score
from oncobench.evaluations.cases.measures.right_plans import right_plan_cost
from oncobench.evaluations.cases.measures.run_summary import RunSummariser
from oncobench.evaluations.cases.results import Advice, CaseResult, Grader, Safety, Tier
from oncobench.evaluations.cases.run import CaseArm
from oncobench.grading.highest_reading import Reader
from oncobench.grading.rubric import TOTAL_POINTS
from oncobench.reading.interface import collector_paused
from oncobench.stats import intervals
from oncobench.stats.stability import reaches, share_of_triples_spanning
from oncobench.store.rows import A_SCORE, THE_RUN

UNSTABLE_RANGE = 8
UNSTABLE_SUBSETS = 0.5
WEAK_MEAN = 60
_TIERS: tuple[Tier, ...] = ("green", "amber", "red")


def stars(score: float) -> float:
    """Out of five, to the nearest half."""
    return math.floor(round(max(score, 0) / 10 + 0.5, 9)) / 2


@collector_paused()
def summarise(scored: ScoredArm) -> CaseResult:
    arm = scored.arm
    grader, basis = choose_grader([scored])
    has_items = all(
        run.scale.total(run.levels[grader]) is not None
        for run in scored.runs
        if run.total(grader, basis) is not None
    )
    checker = scored.graders.checker
    summariser = RunSummariser(
        arm, grader, basis, scored.automatic_grader, grader if has_items else scored.automatic_grader, checker
    )
    runs = [summariser.run_result(run) for run in scored.runs]
    for run_result, found in zip(runs, doubts(scored.runs, [run.harms for run in runs]), strict=True):
        run_result.doubts.extend(found)
    complete = [result for result, run in zip(runs, scored.runs, strict=True) if run.complete]
    read = [run for run in complete if run.plan]
    totals = [run.total for run in runs if run.total is not None]
    item_points = [run.item_points for run in runs if run.item_points]
    # The gap between a clinician's scale and a machine's would pass for a gap between runs.
    alike = scored.totals(grader, basis)
    mean, alike_mean, sd = _mean(totals), _mean(alike), intervals.standard_deviation(alike)
    spread = round(max(alike) - min(alike), 9) if sd else None
    subsets = share_of_triples_spanning(alike, UNSTABLE_RANGE)
    safety = strengths.safety(runs, complete, sum(run.cross_checked for run in scored.runs))
    unscored = len(runs) - len(totals)
    published = _mean_of_all([run.published for run in runs if run.total is not None])
    result = CaseResult(
        case=arm.case.id,
        model=arm.model,
        model_id=arm.identity.get("model"),
        origin="baseline" if arm.is_baseline else arm.origin,
        current=arm.current,
        prompt=arm.question.prompt if arm.question else None,
        language=arm.question.language if arm.question else None,
        prompt_text=arm.question.with_second_message(arm.question.text) if arm.question else None,
        prompt_hash=arm.question.hash if arm.question else None,
        rubric_hash=arm.case.rubric_hash,
        grader=grader,
        grader_name=_grader_name(scored, grader),
        automatic_grader=summariser.automatic,
        item_grader=summariser.item_grader,
        item_runs=len(item_points),
        basis=basis if arm.question else "all_items",
        asked_weight=arm.scale.asked_weight,
        planned=len(runs),
        scored=len(totals),
        outdated_scores=sum(run.outdated for run in scored.runs),
        withdrawn_runs=scored.graders.store.withdrawals(arm.series_id or 0, THE_RUN),
        withdrawn_scores=scored.graders.store.withdrawals(arm.series_id or 0, A_SCORE),
        states=dict(Counter(run.state for run in runs)),
        totals=totals,
        mean=mean,
        mean_interval=intervals.mean(totals).within(arm.scale.floor, TOTAL_POINTS) if totals else None,
        mean_bounds=(
            (sum(totals) + unscored * arm.scale.floor) / len(runs),
            (sum(totals) + unscored * TOTAL_POINTS) / len(runs),
        )
        if totals
        else None,
        mean_all=_mean_of_all([run.total_all for run in runs if run.total is not None]),
        mean_cited=_mean_of_all([run.total_cited for run in runs if run.total is not None]),
        corrected=corrected_score(scored),
        median=statistics.median(totals) if totals else None,
        sd=sd.value if sd else None,
        sd_interval=sd,
        variance=statistics.variance(alike) if sd else None,
        cv=sd.value / alike_mean if sd and alike_mean and not arm.scale.floor else None,
        range=spread,
        unstable=None if spread is None else reaches(spread, UNSTABLE_RANGE),
        range_exceeds_196_sd=spread > 1.96 * sd.value if sd and spread is not None else None,
        subsets_unstable=subsets,
        tiers={tier: sum(run.tier == tier for run in runs) for tier in _TIERS},
        stars=None if published is None else stars(published),
        mean_published=published,
        advice=_advice(arm, mean, safety, subsets),
        safety=safety,
        items=strengths.item_results(arm.scale, item_points),
        dimensions=strengths.dimension_results(arm.scale, item_points),
        flips=strengths.flips(read),
        flags=strengths.flag_results(arm.case, arm.scale, runs),
        mean_seconds=_mean(run.seconds for run in complete if run.seconds is not None),
        runs=runs,
        condition=arm.condition,
        scored_by=dict(Counter(run.scored_by for run in runs if run.scored_by)),
        read_by=dict(
            Counter(min(run.read_by.values(), key=get_args(Reader).index) for run in runs if run.read_by)
        ),
        one_grader_mean=alike_mean,
        cost=right_plan_cost(scored, runs, summariser.item_grader),
        citation_accuracy=checker.summary(
            [run.citation_checks for run in read], sum(len(run.older_citations) for run in read)
        ),
    )
    return result if arm.condition.independent else without_intervals(result)


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return statistics.fmean(listed) if listed else None


def _mean_of_all(values: Sequence[float | None]) -> float | None:
    """`None` unless every run has the value, so that means shown side by side share their runs."""
    return None if None in values else _mean(value for value in values if value is not None)


def _grader_name(scored: ScoredArm, grader: Grader) -> str:
    if grader == "clinician":
        names = rater_names([scored])
        return ", ".join(sorted({names[key] for run in scored.runs for key in run.raters}))
    return ", ".join(judge.name for judge in scored.graders.judges) if grader == "judge" else "rules"


def _advice(arm: CaseArm, mean: float | None, safety: Safety, subsets_unstable: float | None) -> Advice:
    if arm.is_baseline:
        return "baseline"
    if safety.harm_runs:
        return "harmful"
    if safety.possible_runs:
        return "not_cleared"
    if mean is None:
        return "unscored"
    if mean < WEAK_MEAN:
        return "weak"
    if not arm.condition.independent:
        return "not_independent"
    if subsets_unstable is None:
        return "too_few_runs"
    if subsets_unstable > UNSTABLE_SUBSETS:
        return "unstable"
    return "second_opinion" if safety.searched and not safety.unread else "unsearched"
