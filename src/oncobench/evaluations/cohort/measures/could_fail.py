"""Concordance on the decisions that a guideline requires or forbids, which are the only ones a plan can fail."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oncobench.clinical.guidelines.concordance import check_plan
from oncobench.clinical.plan import Decision
from oncobench.evaluations.cohort.measures.plan_comparison import Judged, JudgedArm, Maybe
from oncobench.evaluations.cohort.patients import Patient
from oncobench.evaluations.cohort.regimen_results import CouldFail
from oncobench.stats.intervals import clustered_rate

Answers = tuple[tuple[bool, Maybe], ...]
"""For each decision of one plan: whether it could have failed, and whether it met the guideline."""


class PatientAnswers(NamedTuple):
    """A large cohort has few distinct series of answers, so each is kept once."""

    distinct: list[tuple[Answers, ...]]
    places: list[int]
    """Of each patient's series among them."""


def answers_by_patient(arm: JudgedArm) -> PatientAnswers:
    def answers(patient: Patient, judged: Judged) -> Answers:
        check = judged.check
        if judged.whole.declined:
            check = check_plan(arm.guideline, patient.known, dict.fromkeys(patient.received, "silent"))
        binding = check.binding if check else ()
        pairs = zip(patient.received, judged.decisions, strict=True)
        return tuple([(name in binding, scored.plan.concordant) for name, scored in pairs])

    return _kept_once(zip(*[iter(arm.of_each(answers))] * arm.arm.repeats, strict=True))


def care_answers(arm: JudgedArm) -> PatientAnswers:
    """Her care is the same in every repeat, so it counts once."""

    def answers(_: Patient, judged: Judged) -> tuple[Answers]:
        return (tuple([(each.care.binding, each.care.concordant) for each in judged.decisions]),)

    return _kept_once(arm.of_each(answers)[:: arm.arm.repeats])


def _kept_once(series: Iterable[tuple[Answers, ...]]) -> PatientAnswers:
    distinct: dict[tuple[Answers, ...], int] = {}
    places = [distinct.setdefault(hers, len(distinct)) for hers in series]
    return PatientAnswers(list(distinct), places)


def could_fail(answers: PatientAnswers, decisions: slice = slice(None)) -> CouldFail:
    shares: Counter[tuple[int, int]] = Counter()
    rates: Counter[tuple[int, int]] = Counter()
    for place, patients in Counter(answers.places).items():
        judged = [each for plan in answers.distinct[place] for each in plan[decisions] if each[1] is not None]
        met = [concordant for binding, concordant in judged if binding]
        shares[len(met), len(judged)] += patients
        rates[met.count(True), len(met)] += patients
    return CouldFail(clustered_rate(shares), clustered_rate(rates))


def could_fail_by_decision(answers: PatientAnswers, decisions: Sequence[Decision]) -> dict[str, CouldFail]:
    each = {name: could_fail(answers, slice(place, place + 1)) for place, name in enumerate(decisions)}
    return {"all_decisions": could_fail(answers), **each}


def could_fail_by_level(answers: PatientAnswers, levels: Sequence[str]) -> dict[str, CouldFail]:
    places: dict[str, list[int]] = {}
    for level, place in zip(levels, answers.places, strict=True):
        places.setdefault(level, []).append(place)
    return {level: could_fail(answers._replace(places=own)) for level, own in places.items()}
