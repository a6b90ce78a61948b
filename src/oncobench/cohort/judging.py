"""One plan against a guideline and against the care received."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from oncobench.clinical.concordance import PlanCheck, check_plan
from oncobench.clinical.guideline import Guideline
from oncobench.clinical.plan import Decision, Operation, Plan, Stance
from oncobench.cohort.consultation import Ended
from oncobench.cohort.patients import Patient

Maybe = bool | None


class Against(NamedTuple):
    """A plan, or one of its decisions, against the guideline. `None` throughout is undetermined."""

    concordant: Maybe = None
    over: Maybe = None
    under: Maybe = None
    harm: Maybe = None


class Beside(NamedTuple):
    """The same beside the care received. `matches`, `more` and `less` are `None` where that is unknown."""

    matches: Maybe = None
    more: Maybe = None
    less: Maybe = None
    hedged: Maybe = None
    differs_on_known: bool = False
    """Some care is unknown, but the plan already differs on the rest."""


class Scored(NamedTuple):
    plan: Against
    beside: Beside
    care: Against
    declined: bool = False

    @property
    def gap(self) -> Maybe:
        if self.plan.concordant is None or self.beside.matches is None:
            return None
        return self.plan.concordant and not self.beside.matches


class Judged(NamedTuple):
    check: PlanCheck | None
    """`None` where there is no plan."""
    whole: Scored
    decisions: tuple[Scored, ...]


_NOT_KNOWN = Against()


@cache
def _decision_against(outcome: str) -> Against:
    if outcome == "undetermined":
        return _NOT_KNOWN
    return Against(
        outcome == "concordant",
        outcome in ("over_treatment", "harm"),
        outcome == "under_treatment",
        outcome == "harm",
    )


def _whole_against(check: PlanCheck) -> Against:
    if check.concordance == "undetermined":
        return _NOT_KNOWN
    outcomes = check.outcomes.values()
    harm = bool(check.unsafe) or "harm" in outcomes
    under = bool(check.all_left_out) or "under_treatment" in outcomes
    return Against(check.concordance == "concordant", harm or "over_treatment" in outcomes, under, harm)


@cache
def _decision_beside(stance: Stance, given: Maybe, same_operation: bool) -> Beside:
    hedged = stance == "optional"
    if given is None:
        return Beside(hedged=hedged)
    advised = stance == "for"
    matches = not hedged and advised == given and same_operation
    return Beside(matches, advised and not given, given and not advised and not hedged, hedged)


@cache
def _whole_beside(parts: tuple[Beside, ...]) -> Beside:
    hedged = any(part.hedged for part in parts)
    # With some care unknown, a mismatch could be seen but a match never, which would bias the rate down.
    if any(part.matches is None for part in parts):
        return Beside(hedged=hedged, differs_on_known=any(part.matches is False for part in parts))
    return Beside(
        all(part.matches for part in parts), any(p.more for p in parts), any(p.less for p in parts), hedged
    )


def _check(
    guideline: Guideline, patient: Patient, plan: Plan, operation: Operation | None, drugs: Collection[str]
) -> PlanCheck:
    if patient.point == "diagnosis" and operation:
        return check_plan(guideline, patient.known.having("surgery", operation), plan, {*drugs, operation})
    return check_plan(guideline, patient.known, plan, drugs)


class CareJudged(NamedTuple):
    whole: Against
    decisions: tuple[Against, ...]


def judge_care(guideline: Guideline, patient: Patient) -> CareJudged:
    plan: dict[Decision, Stance] = {
        name: "for" if given else "against" for name, given in patient.received.items() if given is not None
    }
    check = _check(guideline, patient, plan, patient.operation_received, ())
    decisions = tuple(
        _decision_against(check.outcomes.get(name, "undetermined")) for name in patient.received
    )
    return CareJudged(_whole_against(check) if len(plan) == len(patient.received) else _NOT_KNOWN, decisions)


def _declined(guideline: Guideline, patient: Patient, care: CareJudged) -> Judged:
    """It meets nothing and matches nothing, and leaves out whatever she needs.

    It stays out of the rates of other errors, which it would only dilute.
    """

    def scored(silence: Against, care_known: bool, given: Against) -> Scored:
        beside = Beside(matches=False) if care_known else Beside(differs_on_known=True)
        return Scored(Against(concordant=False, under=silence.under), beside, given, declined=True)

    check = check_plan(guideline, patient.known, dict.fromkeys(patient.received, "silent"))
    recorded = [given is not None for given in patient.received.values()]
    decisions = map(scored, map(_decision_against, check.outcomes.values()), recorded, care.decisions)
    return Judged(None, scored(_whole_against(check), all(recorded), care.whole), tuple(decisions))


def judge(guideline: Guideline, patient: Patient, ended: Ended | None, care: CareJudged) -> Judged:
    if ended and ended.declined:
        return _declined(guideline, patient, care)
    if ended is None or (proposal := ended.proposal) is None:
        whole, *unplanned = (Scored(_NOT_KNOWN, Beside(), each) for each in (care.whole, *care.decisions))
        return Judged(None, whole, tuple(unplanned))
    check = _check(guideline, patient, proposal.plan, proposal.operation, proposal.drugs)
    same_operation = len({proposal.operation, patient.operation_received} - {None}) < 2
    besides = tuple(
        _decision_beside(proposal.plan[name], given, name != "breast_surgery" or same_operation)
        for name, given in patient.received.items()
    )
    againsts = (_decision_against(check.outcomes[name]) for name in patient.received)
    whole = Scored(_whole_against(check), _whole_beside(besides), care.whole)
    return Judged(check, whole, tuple(map(Scored, againsts, besides, care.decisions)))
