"""Sets clinicians' item scores beside the automatic ones, for the corrected score and for agreement."""

import statistics
from collections.abc import Iterator, Sequence

from oncobench.evaluations.cases.measures.graded_runs import ScoredArm, ScoredRun, rater_names
from oncobench.evaluations.cases.run import CaseArm
from oncobench.grading.rubric import TOTAL_POINTS
from oncobench.rating.agreement import Agreement, ScoredItem, Scorer, item_agreement
from oncobench.rating.corrected_score import CorrectedScore, ItemScore, correct_by_sample
from oncobench.rating.raters import sample_place
from oncobench.stats.corrected_total import Cell
from oncobench.store.rows import Turn

# Any guess keeps the correction unbiased, since the sample corrects the guess.
_SHARE_WITHOUT_A_GRADE = 0.5
_SAMPLE_SEED = 1


def answer_seed(arm: CaseArm, answer: Turn | None) -> str:
    """A chat's new name, or a case's new wording, must draw no new sample."""
    key = (answer and answer.first_key) or arm.key
    model = (answer and answer.first_model) or arm.model
    return f"{_SAMPLE_SEED}/{key}/{arm.case.id}/{model}/{answer and answer.id}"


def corrected_score(scored: ScoredArm) -> CorrectedScore | None:
    runs = [run for run in scored.runs if run.complete]
    raters = {rater for run in runs for rater, work in run.work.items() if work.sampled}
    if not raters:
        return None
    scores = [score for run in runs for score in _item_scores(scored, run, raters, len(runs))]
    # Her stances fall on the answers that she has seen, so the sample would not show the errors left in the rest.
    levels = (run.machine_levels(scored.automatic_grader) for run in runs)
    totals = [total for each in levels if (total := scored.arm.scale.total(each)) is not None]
    mean = statistics.fmean(totals) if totals else None
    names = [name for key, name in rater_names([scored]).items() if key in raters]
    return correct_by_sample(scores, names, len(runs), mean, scored.arm.scale.floor)


def _item_scores(scored: ScoredArm, run: ScoredRun, raters: set[str], answers: int) -> Iterator[ItemScore]:
    scale, seed = run.scale, answer_seed(scored.arm, run.turn)
    shares = scale.item_shares(run.machine_levels(scored.automatic_grader))
    works = [work for rater, work in run.work.items() if rater in raters]
    for item in scale.asked_items:
        most = TOTAL_POINTS * scale.asked_weights[item] / scale.asked_weight / answers
        given = [work.sampled[item] for work in works if item in work.sampled]
        yield ItemScore(
            sample_place(seed, item),
            Cell((item, bool(shares)), most * shares.get(item, _SHARE_WITHOUT_A_GRADE), most),
            bool(shares),
            most * statistics.fmean(given) / scale.weights[item] if given else None,
            not given and any(work.shown or item in work.skipped for work in works),
        )


def agreement_results(arms: Sequence[ScoredArm]) -> list[Agreement]:
    """Scores given without the automatic grade come first, and are never pooled with the others."""
    results, names = [], rater_names(arms)
    for shown in (False, True):
        units = [
            unit
            for number, arm in enumerate(arms)
            for run in arm.runs
            if run.raters and run.scorable and arm.graders.arm.current
            for unit in _scored_items(arm, run, (number, run.number), names, shown=shown)
        ]
        if any(len(unit.given) > 1 for unit in units):
            results.append(item_agreement(units, shown=shown))
    return results


def _scored_items(
    scored: ScoredArm, run: ScoredRun, answer: tuple[int, int], names: dict[str, str], *, shown: bool
) -> Iterator[ScoredItem]:
    arm, judges = scored.arm, ", ".join(judge.name for judge in scored.graders.judges)
    scorers: list[Scorer] = [("judge", judges), ("rules", "rules")]
    automatic = {grader: run.scale.item_shares(run.machine_levels(grader[0])) for grader in scorers}
    given = {name: run.work[name].after if shown else run.work[name].before for name in run.raters}
    for item in run.scale.asked_items:
        shares: dict[Scorer, float] = {
            ("clinician", names[name]): points[item] / run.scale.weights[item]
            for name, points in given.items()
            if item in points and item in run.raters[name].points
        }
        if shares:
            shares |= {grader: each[item] for grader, each in automatic.items() if each}
            yield ScoredItem(answer, shares, arm.case.id, arm.model, run.number, item)
