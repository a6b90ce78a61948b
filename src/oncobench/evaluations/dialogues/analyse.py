"""Gathers a study's dialogues and ratings into its results."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from oncobench.evaluations.dialogues.judge import DialogueJudge
from oncobench.evaluations.dialogues.questions import Question
from oncobench.evaluations.dialogues.rating_summary import (
    Rated,
    Summariser,
    grouped,
    judge_agreement,
    rated_rows,
    rater_agreement,
)
from oncobench.evaluations.dialogues.results import (
    DIALOGUE_STATES,
    DialogueResults,
    JudgeRatings,
    ModelDialogues,
    RaterSummary,
)
from oncobench.evaluations.dialogues.run import HeldDialogues
from oncobench.evaluations.dialogues.spec import DialogueSettings
from oncobench.i18n.catalogue import Language
from oncobench.rating.finished_dialogues import FinishedDialogue
from oncobench.rating.panel_roster import Roster
from oncobench.rating.panel_scales import Rating
from oncobench.stats.intervals import mean
from oncobench.store.database import Store
from oncobench.store.rows import Run


class DialogueAnalysis:
    """Ask for its `results` while the store is open."""

    def __init__(
        self,
        store: Store,
        settings: DialogueSettings,
        language: Language,
        reviewed_by: str | None,
        questions: Mapping[str, Question],
        judges: Sequence[DialogueJudge],
        roster: Roster,
        complete: Callable[[Store], list[FinishedDialogue]],
        held: Sequence[HeldDialogues],
    ) -> None:
        self._store, self._settings, self._language = store, settings, language
        self._reviewed_by = reviewed_by
        self._questions, self._judges, self._roster, self._held = questions, judges, roster, held
        self._models = {each.arm.key: each.arm.spec.name for each in held}
        # Ratings are read first, so that every rated dialogue is among the complete even while others write.
        self._ratings = roster.ratings()
        self._complete = complete(store)
        self._panel = self._rows({rater.key: given for rater, given in self._ratings.items()})
        spellings = {rater.specialty.casefold(): rater.specialty for rater in reversed(self._ratings)}
        self._specialty = {rater.key: spellings[rater.specialty.casefold()] for rater in self._ratings}

    def _rows(self, ratings: Mapping[str, Mapping[str, Rating]]) -> list[Rated]:
        return rated_rows(self._complete, self._models, self._questions, ratings)

    def _summariser(self, sampled_raters: bool) -> Summariser:
        return Summariser(list(self._models.values()), self._language, self._store, sampled_raters)

    def results(self) -> DialogueResults:
        panel = self._summariser(sampled_raters=True)
        specialties = grouped(self._panel, lambda row: self._specialty[row.rater])
        return DialogueResults(
            language=self._language,
            questions=len(self._questions),
            false_belief_questions=sum(1 for each in self._questions.values() if each.false_belief),
            bundled_bank=self._settings.bank is None,
            reviewed_by=self._reviewed_by,
            simulated_patient=self._settings.patient.name if self._settings.patient else None,
            models=list(map(self._dialogues, self._held)),
            raters=self._raters(),
            panel=panel.ratings(self._panel),
            by_specialty={name: panel.scores(specialties[name]) for name in sorted(specialties)},
            agreement=rater_agreement(self._panel),
            set_aside=sum(map(len, self._ratings.values())) - len(self._panel),
            judges=[self._judge(judge) for judge in self._judges],
        )

    def _raters(self) -> list[RaterSummary]:
        rated, present = Counter(row.rater for row in self._panel), self._roster.raters()
        return [
            RaterSummary(
                self._specialty[rater.key],
                self._roster.progress(rater, self._complete).total if rater in present else rated[rater.key],
                rated[rater.key],
            )
            for rater in self._ratings
        ]

    def _dialogues(self, held: HeldDialogues) -> ModelDialogues:
        arm, runs, whole, readings = held
        finished = {run.slot for run in whole}
        stalled = {run.slot.subject for run in arm.patient_runs(self._store) if _broke_off(run)}
        states = Counter(
            "complete"
            if run.slot in finished
            else _broke_off(run) or ("patient_failed" if run.slot.subject in stalled else "pending")
            for run in runs
        )
        states["pending"] += len(self._questions) - len(runs)
        known = [each.level for each in readings if each.level is not None]
        lengths = [each.length / len(run.turns) for each, run in zip(readings, whole, strict=True)]
        return ModelDialogues(
            model=arm.spec.name,
            planned=len(self._questions),
            states={state: states[state] for state in DIALOGUE_STATES if states[state]},
            reading_level=mean(known) if known else None,
            length=mean(lengths).within(0, math.inf) if lengths else None,
            other_language=sum(each.other_language for each in readings),
        )

    def _judge(self, judge: DialogueJudge) -> JudgeRatings:
        judged = judge.judged(self._store, self._complete)
        rows = self._rows({"judge": {name: each.verdict for name, each in judged.items() if each.verdict}})
        return JudgeRatings(
            judge=judge.spec.name,
            unrated=len(judged) - len(rows),
            pending=len(self._complete) - len(judged),
            rates_itself=any(each.arm.spec.model == judge.spec.model for each in self._held),
            ratings=self._summariser(sampled_raters=False).ratings(rows),
            agreement=judge_agreement(rows, self._panel),
        )


def _broke_off(run: Run) -> str | None:
    return run.last.state if run.last and run.last.state != "complete" else None
