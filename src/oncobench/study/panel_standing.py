"""What a panel's ratings come to so far. It names no model, so the owner may still rate blind."""

from typing import NamedTuple

from oncobench.evaluations.dialogues.evaluation import DialogueEvaluation
from oncobench.evaluations.dialogues.rating_summary import Rated, rated_rows, rater_agreement
from oncobench.rating.agreement import RaterAgreement
from oncobench.study.folder import StudyFolder


class PanelStanding(NamedTuple):
    agreement: list[RaterAgreement]
    set_aside: int
    """Ratings of dialogues that are no longer in the study."""


def _counted(study: StudyFolder, design: DialogueEvaluation) -> tuple[list[Rated], int]:
    """The ratings that are in the results, and how many there are in all."""
    with study.store() as store:
        ratings = {rater.key: given for rater, given in design.roster(store).ratings().items()}
        rows = rated_rows(design.complete(store), design.models, design.questions, ratings)
    return rows, sum(map(len, ratings.values()))


def panel_standing(study: StudyFolder) -> PanelStanding:
    rows, given = _counted(study, study.dialogues) if study.dialogues else ([], 0)
    return PanelStanding(rater_agreement(rows), given - len(rows))


def ratings_lost_with(study: StudyFolder, questions: int) -> int:
    """How many ratings would leave the results, if the study had this number of questions."""
    if study.dialogues is None or questions < 1:
        return 0
    settings, config = study.dialogues.settings.model_copy(update={"sample": questions}), study.config
    then = DialogueEvaluation(settings, config.models, (), config.language, study.folder)
    return sum(not then.includes(row.dialogue) for row in _counted(study, study.dialogues)[0])
