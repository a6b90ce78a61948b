"""A whole cohort against one guideline, with each kind of patient judged once."""

from collections.abc import Hashable, Sequence

from oncobench.clinical.guidelines.guideline import Guideline
from oncobench.clinical.guidelines.likeness import likeness_under
from oncobench.evaluations.cohort.measures.plan_comparison import Judged, judge, judge_care
from oncobench.evaluations.cohort.patients import Patient
from oncobench.evaluations.cohort.run import Consulted
from oncobench.rating.rulings import rulings_of


class Comparer:
    """Patients who are alike in all that counts share one result."""

    def __init__(self, guideline: Guideline, patients: Sequence[Patient]) -> None:
        self._guideline = guideline
        kind, first = likeness_under(guideline).kind, dict[Hashable, Patient]()
        self._alike: dict[int, Patient] = {}
        for her in patients:
            known, care = her.known, (her.operation_received, her.omissions, *her.received.values())
            key = kind(known.masks), known.waivers, her.point, her.uncompared, care
            self._alike[her.number] = first.setdefault(key, her)
        judged = {her.number: judge_care(guideline, her) for her in first.values()}
        self.care = {number: judged[her.number] for number, her in self._alike.items()}
        """By each patient's number."""

    def of_plans(self, consultations: Sequence[Consulted]) -> list[Judged]:
        """A baseline gives one ending to many patients, and it is judged once for each kind of them."""
        done: dict[tuple[int, int, int], Judged] = {}
        found = []
        for her, run, ended in consultations:
            key = self._alike[her.number].number, id(run), id(ended)
            if key not in done:
                done[key] = judge(self._guideline, her, ended, self.care[her.number], rulings_of(run))
            found.append(done[key])
        return found
