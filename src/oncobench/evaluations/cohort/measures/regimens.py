"""Each plan's regimen against the guideline, and the rates of right ones."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from oncobench.clinical.guidelines.file_format import RegimenRule
from oncobench.clinical.guidelines.regimen_grades import Graded, RegimenCheck, check_regimen
from oncobench.clinical.plan import Decision
from oncobench.clinical.regimen import TREATMENTS, Grade
from oncobench.evaluations.cohort.measures.plan_comparison import Judged, JudgedArm, Maybe
from oncobench.evaluations.cohort.patients import Patient
from oncobench.evaluations.cohort.regimen_results import RegimenResult, TreatmentRegimens, WrongRegimen
from oncobench.i18n.catalogue import LANGUAGES
from oncobench.reading.replies.known_words import lexicon_at
from oncobench.reading.replies.regimen import regimen_in
from oncobench.stats.intervals import Rate, clustered_rate

_MOST_WRONG_SHOWN = 10
_MEETS: dict[Grade, Maybe] = {"preferred": True, "acceptable": True, "wrong": False, "undetermined": None}


def regimen_check(arm: JudgedArm, patient: Patient, judged: Judged) -> RegimenCheck | None:
    """`None` where there is no whole plan."""
    if not (proposal := judged.proposal):
        return None
    known, reader = patient.known, arm.arm.reader
    if patient.point == "diagnosis" and proposal.operation:
        known = known.having("surgery", proposal.operation)
    regimen = regimen_in(proposal, lexicon_at(reader.lexicon, reader.lexicon_text))
    return check_regimen(arm.guideline, known, regimen)


def _rate(answers: Iterable[Maybe], repeats: int) -> Rate | None:
    clusters: Counter[tuple[int, int]] = Counter()
    for hers, patients in Counter(zip(*[iter(answers)] * repeats, strict=True)).items():
        clusters[hers.count(True), repeats - hers.count(None)] += patients
    return clustered_rate(clusters)


def _treatment(name: Decision, checks: Sequence[RegimenCheck], repeats: int) -> TreatmentRegimens:
    grades: list[Grade | None] = [None] * len(checks)
    for place, check in enumerate(checks):
        for each in check.treatments:
            if each.treatment == name:
                grades[place] = each.grade
    return TreatmentRegimens(
        _rate((grade and _MEETS[grade] for grade in grades), repeats),
        **{grade: grades.count(grade) for grade in _MEETS},
        unnamed=sum(name in check.unnamed for check in checks),
    )


def faulted_months(graded: Graded) -> float | None:
    """Its duration, if that is what a rule holds against it."""
    for rule in (each for each in graded.rules if isinstance(each, RegimenRule) and each.grade == "wrong"):
        if graded.months and (rule.shorter_than_months or rule.longer_than_months):
            return graded.months[bool(rule.shorter_than_months)]
    return None


def _commonest_wrong(graded: Sequence[Graded]) -> Iterator[WrongRegimen]:
    """Where missing facts leave several rules, each of which makes it wrong, the last and most general is cited."""
    wrong = [each for each in graded if each.grade == "wrong"]
    rules = {each.rules[-1].id: each.rules[-1] for each in wrong}
    counts = Counter((each.treatment, each.drugs, faulted_months(each), each.rules[-1].id) for each in wrong)
    for (treatment, drugs, months, name), plans in counts.most_common(_MOST_WRONG_SHOWN):
        rule = rules[name]
        reason = {language: rule.reason.shown(language) for language in LANGUAGES}
        yield WrongRegimen(treatment, drugs, months, plans, name, reason, rule.section, rule.basis)


def regimen_result(arm: JudgedArm) -> RegimenResult:
    found = arm.of_each(partial(regimen_check, arm))
    checks, repeats = [each or RegimenCheck() for each in found], arm.arm.repeats
    answers = [check.meets for check in checks]
    meets, wrong, planned = answers.count(True), answers.count(False), len(answers)
    no_plan = found.count(None)
    undetermined = sum(check.meets is None and check.names_drugs for check in checks)
    graded = [each for check in checks for each in check.treatments]
    return RegimenResult(
        meets=meets,
        wrong=wrong,
        no_drug_named=planned - meets - wrong - undetermined - no_plan,
        undetermined=undetermined,
        no_plan=no_plan,
        partly_named=sum(bool(check.meets and check.unnamed) for check in checks),
        rate=_rate(answers, repeats),
        bounds=(meets / planned, 1 - wrong / planned) if planned else None,
        treatments={name: _treatment(name, checks, repeats) for name in TREATMENTS},
        commonest_wrong=list(_commonest_wrong(graded)),
        rules=dict(Counter(rule.id for each in graded for rule in each.rules).most_common()),
    )
