"""All of a study's results, as the report draws them and `report --json` prints them."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from oncobench.evaluations.cases.results import Results
from oncobench.evaluations.spending import Spending

if TYPE_CHECKING:
    from oncobench.evaluations.cohort.results import CohortResults
    from oncobench.evaluations.dialogues.results import DialogueResults
    from oncobench.rating.sign_off_results import SignOffResults


@dataclass(frozen=True, slots=True)
class StudyResults(Results):
    cohort: "CohortResults | None"
    dialogues: "DialogueResults | None"
    sign_off: "SignOffResults | None" = None
    """`None` until a clinician has reviewed a guideline rule."""
    spending: list[Spending] = field(default_factory=list)
