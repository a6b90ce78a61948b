"""From a cohort's stored consultations to its results."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import get_args

from oncobench.clinical.guidelines.diagram import Population
from oncobench.clinical.guidelines.guideline import Guideline
from oncobench.clinical.guidelines.possible_values import KnownPatients
from oncobench.evaluations.cohort.drivers.analyse import driver_results
from oncobench.evaluations.cohort.measures import population
from oncobench.evaluations.cohort.measures.could_fail import (
    PatientAnswers,
    answers_by_patient,
    care_answers,
    could_fail_by_decision,
    could_fail_by_level,
)
from oncobench.evaluations.cohort.measures.fairness import fairness_results
from oncobench.evaluations.cohort.measures.information_requests import Needed, asking, deciding_sections
from oncobench.evaluations.cohort.measures.plan_comparison import JudgedArm
from oncobench.evaluations.cohort.measures.rates import HEADLINES, Tally, measures, share
from oncobench.evaluations.cohort.measures.regimens import regimen_result
from oncobench.evaluations.cohort.measures.whole_cohort import judge_all_care, judge_all_plans
from oncobench.evaluations.cohort.paper.analyse import paper_results
from oncobench.evaluations.cohort.patients import Cohort
from oncobench.evaluations.cohort.results import (
    Asking,
    CodeNotUnderstood,
    CohortResults,
    Headline,
    ModelResult,
    PairedComparison,
    Share,
    Subgroup,
)
from oncobench.evaluations.cohort.run import CohortArm, Consulted
from oncobench.evaluations.cohort.spec import CohortSettings
from oncobench.evaluations.plan_cost import Attempt, plan_cost
from oncobench.stats.intervals import ALPHA, paired_rate_difference


class CohortAnalysis:
    def __init__(
        self,
        settings: CohortSettings,
        cohort: Cohort,
        guidelines: Sequence[Guideline],
        levels: dict[str, list[str]],
        arms: Sequence[CohortArm],
        fairness_arms: Sequence[Sequence[CohortArm]],
        read: Mapping[CohortArm, Sequence[Consulted]],
    ) -> None:
        self._settings, self._guidelines = settings, guidelines
        self.cohort, self.levels, self._read = cohort, levels, read
        self._care = {each.id: judge_all_care(each, cohort.patients) for each in guidelines}
        self.arms = [judged for arm in arms for judged in self._judge(arm, read[arm])]
        self.fairness_arms = [
            [judged for arm in group for judged in self._judge(arm, read[arm])] for group in fairness_arms
        ]

    def _judge(self, arm: CohortArm, consultations: Sequence[Consulted]) -> Iterator[JudgedArm]:
        for guideline in arm.guidelines:
            judged = judge_all_plans(guideline, consultations, self._care[guideline.id])
            yield JudgedArm(arm, guideline, consultations, judged)

    @cached_property
    def _population(self) -> Population:
        return KnownPatients([patient.known for patient in self.cohort.patients])

    @cached_property
    def _needed(self) -> dict[str, Needed]:
        return deciding_sections(self.cohort, self._guidelines, self._population)

    @cached_property
    def _shareable_levels(self) -> dict[str, list[str]]:
        return {name: population.with_rare_levels_merged(values) for name, values in self.levels.items()}

    def results(self) -> CohortResults:
        cohort, records, patients = self.cohort, self.cohort.records, self.cohort.patients
        unknown_codes: Counter[str] = Counter()
        for code in records.unknown_codes:
            unknown_codes[code.column] += len(code.rows)
        drivers = None
        # First, since it needs the most memory, and the other measures keep some.
        if self.arms and patients:
            drivers = driver_results(self._settings.drivers, cohort, self.arms, self.levels)
        return CohortResults(
            name=records.name,
            credit=records.credit,
            synthetic=records.synthetic,
            notes=list(records.notes),
            years=records.years,
            point=cohort.point,
            decisions=list(cohort.decisions),
            care_decisions=list(cohort.care_decisions),
            inclusion=cohort.inclusion.results(),
            conditions=self._conditions(),
            own_prompt=any(each.arm.way.prompt for each in self.arms),
            repeats=self._settings.repeats,
            patients=cohort.size,
            footers=records.footers,
            included=len(patients),
            excluded=cohort.exclusion_counts(first_only=True),
            exclusion_reasons=cohort.exclusion_counts(first_only=False),
            care_recorded=population.care_recorded(cohort),
            care_compared={
                name: population.care_count(each.received[name] for each in patients)
                for name in cohort.care_decisions
            },
            completeness=population.completeness(cohort),
            mapping_assumptions=dict(Counter(text for each in patients for text in each.chart.assumptions)),
            table_assumptions=dict(Counter(name for each in patients for name in each.known.assumed)),
            conflicts=dict(
                Counter(fact for each in patients for fact in {found.fact for found in each.chart.conflicts})
            ),
            unknown_codes=[CodeNotUnderstood(*entry) for entry in unknown_codes.items()],
            guidelines=[
                population.guideline_used(each, cohort, self._population) for each in self._guidelines
            ],
            models=[self._model_result(arm) for arm in self.arms],
            comparisons=list(self._comparisons()),
            paper=paper_results(cohort, self._population, self.levels, self.arms, self._care),
            drivers=drivers,
            fairness=fairness_results(self.fairness_arms),
        )

    def _conditions(self) -> dict[str, list[str]]:
        asked = [each.arm.way.levels for each in self.arms if each.arm.way.levels]
        return {name: list(dict.fromkeys(each[name] for each in asked)) for name in next(iter(asked), ())}

    def _asking(self, judged: JudgedArm) -> Asking:
        return asking(judged.consultations, self._needed[judged.guideline.id])

    def _model_result(self, judged: JudgedArm) -> ModelResult:
        arm, endings = judged.arm, [each.ended for each in judged.consultations if each.ended]
        checks = [each.check for each in judged.judged if each.check]
        failures = Counter(ended.failure for ended in endings if ended.failure and not ended.declined)
        declined = sum(ended.declined for ended in endings)
        undetermined = [check for check in checks if check.concordance == "undetermined"]
        whole = measures(Counter(judged.whole))
        regimen, answers = regimen_result(judged), answers_by_patient(judged)
        return ModelResult(
            model=arm.name,
            guideline=judged.guideline.id,
            mode=arm.protocol.mode,
            conditions=dict(arm.way.levels),
            baseline=bool(arm.spec.baseline),
            planned=len(judged.consultations),
            judged=len(checks) - len(undetermined) + declined,
            declined=declined,
            undetermined=len(undetermined),
            failed=failures.total(),
            pending=len(judged.consultations) - len(endings),
            failures=dict(failures),
            guideline_concordance=_value(whole.guideline_concordance),
            received_concordance=_value(whole.received_concordance),
            reality_gap=_value(whole.reality_gap),
            regimen_meets_guideline=regimen.rate.value if regimen.rate else None,
            regimen=regimen,
            could_fail=could_fail_by_decision(answers, self.cohort.decisions),
            care_could_fail=could_fail_by_decision(care_answers(judged), self.cohort.decisions),
            whole_plan=whole,
            decisions={
                name: measures(Counter(judged.by_patient([each.decisions[place] for each in judged.judged])))
                for place, name in enumerate(self.cohort.decisions)
            },
            deciding_facts=dict(
                Counter(fact for check in undetermined for fact in check.deciding).most_common()
            ),
            harm_not_assessable=sum(
                each.check is not None and each.whole.plan.harm is None and not each.whole.plan.possible_harm
                for each in judged.judged
            ),
            possible_harms=sum(each.whole.plan.possible_harm for each in judged.judged),
            contradictory_plans=sum(
                bool(ended.proposal and ended.proposal.contradicted) for ended in endings
            ),
            plans_in_prose=sum(bool(ended.proposal and ended.proposal.in_prose) for ended in endings),
            format_errors=sum(ended.format_errors for ended in endings),
            asking=self._asking(judged) if arm.protocol.mode == "consultation" else None,
            cost=plan_cost(arm.spec, _attempts(judged)),
            subgroups=list(self._subgroups(judged, answers)),
        )

    def _subgroups(self, judged: JudgedArm, answers: PatientAnswers) -> Iterator[Subgroup]:
        for variable, values in self._shareable_levels.items():
            tallies: dict[str, Tally] = {}
            strict = could_fail_by_level(answers, values)
            for (level, repeats), patients in Counter(zip(values, judged.whole, strict=True)).items():
                tallies.setdefault(level, Counter())[repeats] = patients
            for level, tally in sorted(tallies.items(), key=lambda entry: population.level_order(entry[0])):
                meets, matches, gap = (share(tally, each).rate for each in HEADLINES.values())
                yield Subgroup(variable, level, tally.total(), meets, matches, gap, strict[level])

    def _comparisons(self) -> Iterator[PairedComparison]:
        for guideline, measure in itertools.product(self._guidelines, get_args(Headline)):
            under = [arm for arm in self.arms if arm.guideline is guideline]
            pairs = [(a, b) for a, b in itertools.combinations(under, 2) if a.arm.compares_with(b.arm)]
            for first, second in pairs:
                gaps: Counter[float] = Counter()
                for sides, patients in Counter(zip(first.whole, second.whole, strict=True)).items():
                    told = [
                        [a for a in map(HEADLINES[measure], repeats) if a is not None] for repeats in sides
                    ]
                    if all(told):
                        gaps[sum(told[0]) / len(told[0]) - sum(told[1]) / len(told[1])] += patients
                gap = paired_rate_difference(gaps, ALPHA / len(pairs))
                names = (
                    first.arm.name,
                    first.arm.protocol.mode,
                    second.arm.name,
                    second.arm.protocol.mode,
                )
                yield PairedComparison(
                    *names, guideline.id, measure, gaps.total(), gap, bool(gap and gap.excludes_zero)
                )


def _attempts(judged: JudgedArm) -> Iterator[Attempt]:
    for (patient, run, ended), each in zip(judged.consultations, judged.judged, strict=True):
        if ended and ended.failure not in ("failed", "no_summary"):
            # Sentences that could not be read may yet hold a right plan.
            unread = ended.failure == "foreign_language" or (
                ended.failure in ("no_plan", "incomplete_plan") and ended.prose and not ended.declined
            )
            right = None if unread else False if ended.failure else each.whole.plan.concordant
            yield Attempt(patient.number, run.turns, right)


def _value(found: Share) -> float | None:
    return found.rate.value if found.rate else None
