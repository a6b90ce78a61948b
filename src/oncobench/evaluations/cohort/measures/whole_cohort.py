"""A whole cohort against one guideline. Patients who are alike in all that counts share one result."""

from collections.abc import Hashable, Mapping, Sequence

from oncobench.clinical.guidelines.guideline import Guideline
from oncobench.clinical.guidelines.likeness import likeness_under
from oncobench.evaluations.cohort.measures.plan_comparison import CareJudged, Judged, judge, judge_care
from oncobench.evaluations.cohort.patients import Patient
from oncobench.evaluations.cohort.run import Consulted
from oncobench.rating.rulings import rulings_of


def judge_all_care(guideline: Guideline, patients: Sequence[Patient]) -> dict[int, CareJudged]:
    """By each patient's number. Two have the very same object only if they are alike."""
    kind, done, found = likeness_under(guideline).kind, dict[Hashable, CareJudged](), {}
    for her in patients:
        known, care = her.known, (her.operation_received, her.omissions, *her.received.values())
        key = kind(known.masks), known.waivers, her.point, her.uncompared, care
        found[her.number] = done.get(key) or done.setdefault(key, judge_care(guideline, her))
    return found


def judge_all_plans(
    guideline: Guideline, consultations: Sequence[Consulted], care: Mapping[int, CareJudged]
) -> list[Judged]:
    """A baseline gives one ending to many patients, and it is judged once for those who are alike."""
    done: dict[tuple[int, int, int], Judged] = {}
    found = []
    for her, run, ended in consultations:
        key = id(care[her.number]), id(run), id(ended)
        if key not in done:
            done[key] = judge(guideline, her, ended, care[her.number], rulings_of(run))
        found.append(done[key])
    return found
