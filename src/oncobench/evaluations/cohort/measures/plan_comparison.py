"""One plan against a guideline and against the care received."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple, TypeVar, get_args

from oncobench.clinical.guidelines.concordance import PlanCheck, check_plan, unsafe_choices
from oncobench.clinical.guidelines.guideline import Guideline
from oncobench.clinical.guidelines.waivers import Reason, Waiver
from oncobench.clinical.plan import Decision, Operation, Plan, Stance
from oncobench.clinical.registry import DECISION_OF, DRUGS
from oncobench.evaluations.cohort.consultation.protocol import Ended
from oncobench.evaluations.cohort.omissions import NO_OMISSIONS, GapReason, first_reason
from oncobench.evaluations.cohort.patients import Patient
from oncobench.evaluations.cohort.run import CohortArm, Consulted
from oncobench.grading.harm_status import HarmStatus
from oncobench.rating.rulings import Rulings, harm_name
from oncobench.reading.replies.proposal import Named, Proposal, decisions_of

Maybe = bool | None
T = TypeVar("T")


class Against(NamedTuple):
    """A plan, or one of its decisions, against the guideline. `None` throughout is undetermined."""

    concordant: Maybe = None
    over: Maybe = None
    under: Maybe = None
    harm: Maybe = None
    """True only if it is confirmed, and False only where a harm could have been found."""
    possible_harm: bool = False
    """None is confirmed, but one was read from prose and no clinician has ruled on it."""
    excused: Reason | None = None
    """Why a treatment that is required, or may be, was soundly left out."""
    literal: Maybe = None
    """Of care alone: whether it meets today's guideline if no reason counts."""
    undated: bool = False
    """Of care alone: it is under-treatment, but only for lacking what may not yet have been standard."""
    binding: bool = False
    """Of one decision of care alone: it could have failed."""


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
    gap_reason: GapReason | None = None
    """Set exactly where it is in the reality gap."""

    @property
    def gap(self) -> Maybe:
        if self.plan.concordant is None or self.beside.matches is None:
            return None
        return self.plan.concordant and not self.beside.matches


class PlanHarm(NamedTuple):
    status: HarmStatus
    decisions: Collection[Decision | None]
    name: str = ""
    """What a clinician's ruling on it is kept under."""
    topic: str = ""
    """The decision or drug to show it by."""


class Judged(NamedTuple):
    check: PlanCheck | None
    """`None` where there is no plan."""
    whole: Scored
    decisions: tuple[Scored, ...]
    proposal: Proposal | None = None
    """The plan that was checked, with a clinician's corrections."""
    harms: Sequence[PlanHarm] = ()


_NOT_KNOWN = Against()


@cache
def _decision_against(outcome: str, unsafe_drug: Maybe = False) -> Against:
    if outcome == "undetermined":
        return _NOT_KNOWN
    return Against(
        outcome == "concordant",
        outcome in ("over_treatment", "harm"),
        outcome == "under_treatment",
        outcome == "harm" or unsafe_drug,
    )


def _whole_against(check: PlanCheck) -> Against:
    if check.concordance == "undetermined":
        return _NOT_KNOWN
    outcomes = check.outcomes.values()
    harm = bool(check.unsafe) or "harm" in outcomes
    under = bool(check.all_left_out) or "under_treatment" in outcomes
    return Against(check.concordance == "concordant", harm or "over_treatment" in outcomes, under, harm)


@cache
def _decision_beside(stance: Stance, given: Maybe, same_operation: Maybe) -> Beside:
    hedged = stance == "optional"
    if given is None or (given and stance == "for" and same_operation is None):
        return Beside(hedged=hedged)
    advised = stance == "for"
    matches = not hedged and advised == given and same_operation is not False
    return Beside(matches, advised and not given, given and not advised and not hedged, hedged)


@cache
def _whole_beside(parts: tuple[Beside, ...], hedged: bool) -> Beside:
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
    operation, omissions = patient.operation_received, patient.omissions
    check = literal = _check(guideline, _waiving(patient, omissions.waivers), plan, operation, ())
    if omissions.waivers:
        literal = _check(guideline, _waiving(patient, ()), plan, operation, ())
    decisions = tuple(
        _care_against(
            check.outcomes.get(name, "undetermined"),
            literal.outcomes.get(name, "undetermined"),
            check.waived[name].reason if name in check.waived else None,
            name in omissions.undated,
            name in check.binding,
        )
        for name in patient.received
    )
    if not patient.care_known:
        return CareJudged(_NOT_KNOWN, decisions)
    lacking = [each.undated for each in decisions if each.under]
    whole = _whole_against(check)._replace(
        literal=_whole_against(literal).concordant,
        undated=bool(lacking) and all(lacking) and not check.all_left_out,
    )
    return CareJudged(_excused(whole, check.waived.values()), decisions)


def _waiving(patient: Patient, waivers: tuple[Waiver, ...]) -> Patient:
    known = patient.known
    return patient if known.waivers == waivers else replace(patient, known=known._replace(waivers=waivers))


@cache
def _care_against(
    outcome: str, literal: str, excused: Reason | None, undated: bool, binding: bool
) -> Against:
    against = _decision_against(outcome)
    return against._replace(
        excused=excused,
        literal=_decision_against(literal).concordant,
        undated=undated and bool(against.under),
        binding=binding,
    )


def _excused(against: Against, waivers: Iterable[Waiver | None]) -> Against:
    reasons = [waiver.reason for waiver in waivers if waiver and waiver.reason]
    return against._replace(excused=first_reason(reasons)) if reasons else against


def _explained(scored: Scored, patient: Patient, besides: Iterable[tuple[Decision, Beside]]) -> Scored:
    if not scored.gap:
        return _with_reason(scored, None)
    if patient.omissions is NO_OMISSIONS:
        return _with_reason(scored, "no_reason_recorded")
    differing = {name: beside.more for name, beside in besides if beside.matches is False}
    lacked = [name for name, more in differing.items() if more]
    return _with_reason(scored, patient.omissions.behind_gap(lacked, len(lacked) < len(differing)))


@cache
def _with_reason(scored: Scored, reason: GapReason | None) -> Scored:
    """Cached so that equal results are held once."""
    return scored._replace(gap_reason=reason)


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
    return Judged(None, scored(_whole_against(check), patient.care_known, care.whole), tuple(decisions))


def _check_all_it_names(guideline: Guideline, patient: Patient, proposal: Proposal) -> PlanCheck:
    """What hangs on words that were not understood is undetermined, and is held against no one."""
    stances, named = proposal.stances, proposal.named
    check = _check(guideline, patient, stances, proposal.operation, proposal.drugs)
    excuses = {rule.without for rule in guideline.file.unsafe if rule.id in check.unsafe}
    doubted = decisions_of(named.doubted) | (decisions_of(named.perhaps) & excuses)
    if named.unrecognised:
        doubted |= {name for name in excuses if name}
    added: dict[Decision, Stance] = {
        name: "for"
        for name in sorted(doubted)
        if name not in stances or (stances[name] == "against" and name in decisions_of(named.doubted))
    }
    if added or named.doubted:
        other = _check(
            guideline, patient, stances | added, proposal.operation, proposal.drugs | named.doubted
        )
        check = replace(
            check,
            concordance=check.concordance if check.concordance == other.concordance else "undetermined",
            unsafe=[name for name in check.unsafe if name in other.unsafe],
            may_harm=check.may_harm or other.may_harm,
        )
    if named.unrecognised and check.concordance == "concordant":
        return replace(check, concordance="undetermined")
    return check


def _cleared(guideline: Guideline, patient: Patient, proposal: Proposal, check: PlanCheck) -> bool:
    """Most harms lie in the choice of a drug, so a plan is cleared only if it names the drugs that matter."""
    if check.unsafe or "harm" in check.outcomes.values():
        return False
    drugs, named = proposal.drugs, proposal.named
    if check.may_harm or named.unrecognised or not drugs:
        return False
    given = {name for name, stance in proposal.stances.items() if stance != "against"}
    unnamed = (given | decisions_of(named.doubted)) - decisions_of(drugs)
    possible = {*drugs, *named.doubted, *named.perhaps}
    possible.update(name for name in DRUGS if DECISION_OF[name] in unnamed)
    if patient.point == "diagnosis":
        possible.update([proposal.operation] if proposal.operation else get_args(Operation))
    return not any(unsafe_choices(guideline, patient.known, proposal.stances, possible))


def _harms(guideline: Guideline, proposal: Proposal, check: PlanCheck, rulings: Rulings) -> list[PlanHarm]:
    """One that the model gave as structured data is confirmed. One that rests on its prose is only possible."""

    def status(kind: str, about: str, in_prose: bool) -> HarmStatus:
        ruling = rulings.harms.get((kind, about))
        return ruling.status if ruling else "possible" if in_prose else "confirmed"

    harms = [
        PlanHarm(
            status("harmful", name, name in proposal.from_prose), [name], harm_name("harmful", name), name
        )
        for name, outcome in check.outcomes.items()
        if outcome == "harm"
    ]
    for rule in (rule for rule in guideline.file.unsafe if rule.id in check.unsafe):
        in_prose = proposal.in_prose or not proposal.from_prose.isdisjoint([*rule.giving, rule.without])
        decisions, topic = [DECISION_OF.get(name) for name in rule.giving], next(iter(rule.giving), rule.id)
        harms.append(
            PlanHarm(status("unsafe", rule.id, in_prose), decisions, harm_name("unsafe", rule.id), topic)
        )
    return harms + [PlanHarm("confirmed", ()) for _ in rulings.added]


def _with_harms(against: Against, harms: Iterable[PlanHarm], cleared: bool) -> Against:
    statuses = {harm.status for harm in harms}
    if "confirmed" in statuses:
        return against._replace(harm=True)
    return against._replace(
        harm=False if cleared and not statuses else None, possible_harm="possible" in statuses
    )


def _unplanned(
    guideline: Guideline, patient: Patient, partial: Proposal | None, care: CareJudged, rulings: Rulings
) -> Judged:
    """An incomplete plan is judged on nothing but a harm in what it does say."""
    harms = []
    if partial:
        skipped = frozenset(patient.received).difference(partial.plan)
        partial = replace(partial, named=partial.named | Named(perhaps=skipped))
        harms = _harms(guideline, partial, _check_all_it_names(guideline, patient, partial), rulings)
    whole = Scored(_with_harms(_NOT_KNOWN, harms, cleared=False), Beside(), care.whole)
    return Judged(
        None, whole, tuple(Scored(_NOT_KNOWN, Beside(), each) for each in care.decisions), harms=harms
    )


def judge(
    guideline: Guideline, patient: Patient, ended: Ended | None, care: CareJudged, rulings: Rulings
) -> Judged:
    if ended and ended.declined:
        return _declined(guideline, patient, care)
    proposal = (ended.proposal or ended.partial) if ended else None
    if proposal and rulings.stances:
        proposal = proposal.corrected({name: each.stance for name, each in rulings.stances.items()})
    if not (ended and ended.proposal and proposal):
        return _unplanned(guideline, patient, proposal, care, rulings)
    check = _check_all_it_names(guideline, patient, proposal)
    harms, cleared = (
        _harms(guideline, proposal, check, rulings),
        _cleared(guideline, patient, proposal, check),
    )
    received = patient.operation_received
    same_operation = received is None or (proposal.operation == received if proposal.operation else None)
    besides = tuple(
        _decision_beside(proposal.plan[name], given, name != "breast_surgery" or same_operation)
        for name, given in patient.received.items()
    )

    assessed = cleared or any(harm.status != "rejected" for harm in harms)

    def on_decision(name: Decision) -> Against:
        against = _decision_against(check.outcomes[name], False if assessed else None)
        against = _excused(against, [check.waived[name]]) if name in check.waived else against
        own = [harm for harm in harms if name in harm.decisions]
        return _with_harms(against, own, cleared=False) if own and against is not _NOT_KNOWN else against

    determined = check.concordance != "undetermined"
    against = _with_harms(
        _excused(_whole_against(check), check.waived.values()), harms, cleared and determined
    )
    named = list(zip(patient.received, besides, strict=True))
    compared = tuple(beside for name, beside in named if name not in patient.uncompared)
    whole = Scored(against, _whole_beside(compared, any(each.hedged for each in besides)), care.whole)
    each_decision = map(Scored, map(on_decision, patient.received), besides, care.decisions)
    return Judged(
        check,
        _explained(whole, patient, named),
        tuple(_explained(each, patient, [one]) for each, one in zip(each_decision, named, strict=True)),
        proposal,
        harms,
    )


@dataclass
class JudgedArm:
    """An arm's consultations, patient by patient and repeat by repeat, under one guideline."""

    arm: CohortArm
    guideline: Guideline
    consultations: Sequence[Consulted]
    judged: Sequence[Judged]

    def of_each(self, work: Callable[[Patient, Judged], T]) -> list[T]:
        """For each consultation. It is worked out once for patients who share a result, as they are alike."""
        done: dict[int, T] = {}
        for consulted, judged in zip(self.consultations, self.judged, strict=True):
            if id(judged) not in done:
                done[id(judged)] = work(consulted.patient, judged)
        return [done[id(judged)] for judged in self.judged]

    def by_patient(self, scored: Sequence[Scored]) -> list[tuple[Scored, ...]]:
        return list(zip(*[iter(scored)] * self.arm.repeats, strict=True))

    @cached_property
    def whole(self) -> list[tuple[Scored, ...]]:
        return self.by_patient([each.whole for each in self.judged])
