"""Which answers to a case hold a right plan, and what one costs."""

from collections.abc import Iterator, Sequence

from oncobench.evaluations.cases.measures.graded_runs import ScoredArm
from oncobench.evaluations.cases.results import Grader, RunResult
from oncobench.evaluations.cases.run import THREAD
from oncobench.evaluations.plan_cost import Attempt, PlanCost, plan_cost
from oncobench.grading.rubric import FULL_LEVEL
from oncobench.store.rows import Turn


def right_plan_cost(scored: ScoredArm, runs: Sequence[RunResult], grader: Grader) -> PlanCost | None:
    return plan_cost(scored.arm.spec, _attempts(scored, runs, grader), scored.arm.condition.independent)


def _attempts(scored: ScoredArm, results: Sequence[RunResult], grader: Grader) -> Iterator[Attempt]:
    """A right plan has full marks on each checkpoint that was asked and is about a decision, and no harm."""
    scale, chats = scored.arm.scale, _whole_chats(scored)
    about_decisions = {name for name, condition in scale.rubric.conditions() if condition.stance}
    needed = about_decisions.intersection(scale.asked)
    for run, result in zip(scored.runs, results, strict=True):
        if run.turn is None or run.turn.state == "failed":
            continue
        levels = run.levels_with_hers(grader)
        short = any(levels[name] < FULL_LEVEL for name in needed & levels.keys())
        right: bool | None = None
        if needed and (not run.complete or short or result.harm_status == "confirmed"):
            right = False
        elif needed and needed <= levels.keys() and result.searched and not result.harm_status:
            right = True
        turns = [run.turn] if chats is None else chats.get(run.number, [])
        yield Attempt(run.number, turns if turns and turns[-1].text == run.turn.text else [], right)


def _whole_chats(scored: ScoredArm) -> dict[int, list[Turn]] | None:
    """By run, where a second message is sent: the first reply is paid for too."""
    arm, store = scored.arm, scored.graders.store
    if not (arm.question and arm.question.then):
        return None
    chats = store.runs(store.find_series(THREAD, *arm.series_name[1:]))
    return {run.slot.number: run.turns for run in chats}
