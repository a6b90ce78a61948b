"""Takes a mistaken run or score out of the results. It stays in the store, and can be put back."""

import json
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.model_names import known_spelling
from oncobench.evaluations.cases.run import CaseArm
from oncobench.evaluations.cases.score_sheets import ScoresFor, fits
from oncobench.i18n.messages import Message
from oncobench.io.schemas import suggest
from oncobench.rating.raters import rater_key
from oncobench.rating.score_history import clinician_history, raters_of
from oncobench.store.database import Store
from oncobench.store.rows import A_SCORE, BY_CLINICIANS, PUT_BACK, THE_RUN, WITHDRAWAL, Run, Slot, StoredGrade
from oncobench.store.taking_back import take_back


class Withdrawn(NamedTuple):
    model: str
    case: str
    run: int
    raters: list[str]
    """Those whose scores of the run no longer count."""


def find_arm(arms: Sequence[CaseArm], about: ScoresFor, series: str | None) -> CaseArm:
    stored = [arm for arm in arms if arm.series_id]
    names = dict.fromkeys(arm.model for arm in stored)
    if (model := known_spelling(about.model or "", names)) not in names:
        raise InputError(Message("answers.no_runs", model=model, fix=suggest(model, names)))
    found = [
        arm
        for arm in stored
        if arm.model == model
        and about.case in (None, arm.case.id)
        and series in (None, arm.label)
        and fits(arm, about, None)
    ]
    if about.prompt or about.language:
        found = [arm for arm in found if arm.question] or found
    if len(found) != 1:
        described = [_described(arm) for arm in (found or stored) if arm.model == model]
        choices = reduce(lambda one, other: Message("answers.semicolon", one=one, other=other), described)
        raise InputError(Message("answers.which_runs", n=len(found), model=model, choices=choices))
    return found[0]


def _described(arm: CaseArm) -> str:
    asked = (
        f"{arm.question.prompt}, {arm.question.language}" if arm.question else Message("answers.scores_alone")
    )
    return Message("answers.set_of_runs", case=arm.case.id, asked=asked, label=arm.label)


def withdraw(
    store: Store, arm: CaseArm, numbers: Sequence[int], rater: str | None, reason: str
) -> list[Withdrawn]:
    """Whole runs, or one rater's scores and rulings. Call it in a transaction, so that a refusal stores none."""
    if not reason.strip():
        raise InputError(Message("answers.no_reason"))
    if rater is None and arm.origin == "model":
        raise InputError(Message("answers.asked_runs_count", model=arm.model))
    runs = {run.slot.number: run for run in arm.runs(store)}
    if missing := [number for number in numbers if number not in runs]:
        raise InputError(Message("answers.no_such_run", model=arm.model, run=missing[0]))
    return [_withdraw(store, arm, runs[number], rater, reason.strip()) for number in dict.fromkeys(numbers)]


def _withdraw(store: Store, arm: CaseArm, run: Run, rater: str | None, reason: str) -> Withdrawn:
    raters = raters_of(run)
    # The store takes scores back by the very name that they stand under.
    hers = {
        each.name
        for each in clinician_history(run, BY_CLINICIANS)
        if rater_key(each.name) == rater_key(rater or "")
    }
    if rater is not None and not hers:
        raise InputError(
            Message(
                "answers.no_such_score",
                run=run.slot.number,
                model=arm.model,
                rater=rater,
                raters=raters or Message("answers.nobody"),
            )
        )
    key, body = THE_RUN if rater is None else A_SCORE, json.dumps({"reason": reason}, ensure_ascii=False)
    for name in sorted(hers) or [""]:
        store.add_grade(run.slot, StoredGrade(run.last.id if run.last else None, WITHDRAWAL, name, key, body))
    return Withdrawn(arm.model, arm.case.id, run.slot.number, raters if rater is None else [rater])


def to_put_back(run: Run) -> list[StoredGrade]:
    """The run's own withdrawal; or else each rater's last, for the answer that it has now."""
    turn = run.withdrawn_answer or run.last
    present = [each for each in run.withdrawals if each.turn_id == (turn and turn.id)]
    if run.is_withdrawn and (whole := [each for each in present if each.key == THE_RUN]):
        return whole[-1:]
    return list({each.name: each for each in present if each.key == A_SCORE}.values())


def put_back(store: Store, slot: Slot, rater: str) -> None:
    """Undoes the withdrawal of this rater's scores, or with a blank name, of the run."""
    wanted = [each for each in to_put_back(store.run(slot)) if each.name == rater]
    take_back(store, slot, PUT_BACK, lambda _, row: row in wanted, only_last=True)
