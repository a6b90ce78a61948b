"""The sentences of a cohort's one-page conclusion."""

from collections.abc import Iterable, Iterator

from oncobench.evaluations.cohort.results import ModelResult
from oncobench.report.cohort import design, drivers, reasons
from oncobench.report.cohort.view import CohortView
from oncobench.report.number_formats import clip_middle, tenths
from oncobench.stats.intervals import Rate

_MAX_ROWS = 8
_NAMED = 2


class CohortSummary:
    """It speaks of the first guideline, except on harms."""

    def __init__(self, view: CohortView) -> None:
        self.view, self.words, self.results = view, view.words, view.results
        self._first = view.guidelines[0]
        self._guideline = view.guideline(self._first)
        self._arms = view.under(self._first)
        self.models = [
            each for each in view.consulted(self._first) if each.judged and view.in_first_condition(each)
        ]

    def tables(self) -> list[tuple[str, list[ModelResult]]]:
        """As many whole guidelines as fit."""
        fitting = max(1, _MAX_ROWS // max(1, len(self._arms)))
        return [(name, self.view.under(name)[:_MAX_ROWS]) for name in self.view.guidelines[:fitting]]

    def _across(self, rates: Iterable[Rate | None]) -> str:
        """One model's rate with its interval, or the range of several."""
        known = [rate for rate in rates if rate]
        if len(known) < 2:
            return self.words.share(known[0] if known else None)
        low, high = (tenths(pick(rate.value for rate in known)) for pick in (min, max))
        return low if low == high else self.words("summary.range", low=low, high=high)

    def _names(self, results: Iterable[ModelResult]) -> str:
        return self.words.join(
            dict.fromkeys(
                self.words.model(result.model) if result.baseline else clip_middle(result.model, 24)
                for result in results
            ),
            _NAMED,
        )

    def headline(self) -> str:
        words, plans = self.words, [result.whole_plan for result in self.models]
        if not plans:
            why = "unjudged" if self.view.tested else "baselines" if self._arms else "no_models"
            care = self._care() if why == "baselines" else ""
            return words("cohort.space").join([words(f"summary.{why}"), care]).strip()
        values = {
            "who": self._names(self.models) if len(plans) == 1 else words("summary.models", n=len(plans)),
            "guideline": self._guideline,
            "met": self._across(plan.guideline_concordance.rate for plan in plans),
        }
        if not any(plan.reality_gap.rate for plan in plans):
            return words("summary.headline_no_care", **values)
        matched = self._across(plan.received_concordance.rate for plan in plans)
        gap = self._across(plan.reality_gap.rate for plan in plans)
        return words("summary.headline", **values, matched=matched, gap=gap)

    def safety(self) -> tuple[str, str] | None:
        if not self.view.tested:
            return None
        rates = [(result, rate) for result in self.view.tested if (rate := result.whole_plan.harm.rate)]
        if harmful := sorted((pair for pair in rates if pair[1].count), key=lambda pair: -pair[1].value):
            worst, rate = harmful[0]
            return "harm", self.words(
                "summary.harm",
                models=self._names(result for result, _ in harmful),
                model=self.view.arm(worst, 24),
                guideline=self.view.guideline(worst.guideline),
                k=rate.count,
                n=rate.total,
            )
        if possible := self._possible():
            return "possible", possible
        if unchecked := self._unchecked("summary.unchecked"):
            return "unknown", unchecked
        return (
            ("clean", self.words("summary.clean"))
            if rates
            else ("unknown", self.words("summary.safety_unknown"))
        )

    def _possible(self) -> str:
        having = [result for result in self.view.tested if result.possible_harms]
        most = max((result.possible_harms for result in having), default=0)
        return self.words("summary.possible", models=self._names(having), n=most) if having else ""

    def _unchecked(self, sentence: str) -> str:
        """Each plan is counted once, under the guideline that leaves the most unchecked."""
        groups = (
            [each for each in self.view.under(name) if not each.baseline] for name in self.view.guidelines
        )
        arms = max(groups, key=lambda group: sum(each.harm_not_assessable for each in group))
        plans = sum(each.judged - each.declined + each.undetermined for each in arms)
        unchecked = sum(each.harm_not_assessable for each in arms)
        return self.words(sentence, k=unchecked, n=plans) if unchecked else ""

    def warnings(self) -> list[str]:
        found = [self.words("cohort.synthetic_note")] * self.results.synthetic
        return list(filter(None, [*found, reasons.predates(self.view)]))

    def _care(self) -> str:
        return reasons.care_met(self.view, self._first)

    def declines(self) -> str:
        declining = sorted((each for each in self.models if each.declined), key=lambda each: -each.declined)
        if not declining:
            return ""
        k, n = sum(each.declined for each in declining), sum(each.judged for each in declining)
        return self.words("summary.declined", models=self._names(declining), k=k, n=n)

    def _lead(self) -> str:
        if len(self.models) < 2:
            return ""
        best, *others = sorted(self.models, key=lambda result: -(result.guideline_concordance or 0))
        beaten = {
            pair.second if pair.difference.value > 0 else pair.first
            for pair in self.results.comparisons
            if pair.difference
            and pair.separated
            and best.model in (pair.first, pair.second)
            and (pair.guideline, pair.measure) == (self._first, "guideline_concordance")
            and pair.first_mode == pair.second_mode == "consultation"
        }
        level = [result for result in others if result.model not in beaten]
        return self.words(
            "summary.level" if level else "summary.ahead",
            model=self._names([best]),
            others=self._names(level),
        )

    def _beyond_yes_or_no(self) -> str:
        strict = [result.could_fail["all_decisions"] for result in self.models]
        if not any(each.concordance for each in strict):
            return ""
        share, rate = (
            self._across(each.share for each in strict),
            self._across(each.concordance for each in strict),
        )
        said = [self.words("could_fail.finding", share=share, rate=rate)]
        regimens = [result.regimen for result in self.models]
        if judged := sum(each.meets + each.wrong for each in regimens):
            rate, planned = (
                self._across(each.rate for each in regimens),
                sum(each.planned for each in self.models),
            )
            said.append(self.words("regimen.finding", rate=rate, k=judged, n=planned))
        else:
            said.append(self.words("regimen.none_judged"))
        return self.words("cohort.space").join(said)

    def _gap(self) -> str:
        plans = [result.whole_plan for result in self.models if result.whole_plan.reality_gap.rate]
        if not plans:
            return ""
        # In counts, since rounded shares and ranges across models would not add up.
        parts = {
            name: sum(rate.count for plan in plans if (rate := getattr(plan, name).rate))
            for name in ("reality_gap", "gap_both_allowed", "gap_care_departed", "gap_care_undetermined")
        }
        said = [self.words("summary.gap", **parts), reasons.behind_gap(self.view, self.models)]
        return self.words("mark.space").join(said) if parts["reality_gap"] else ""

    def _direction(self) -> str:
        plans = [result.whole_plan for result in self.models]
        if not any(plan.over_treatment.rate for plan in plans):
            return ""
        return self.words(
            "summary.direction",
            over=self._across(plan.over_treatment.rate for plan in plans),
            under=self._across(plan.under_treatment.rate for plan in plans),
        )

    def _asking(self) -> str:
        asked = [result.asking for result in self.models if result.asking and result.asking.preferences]
        if not asked:
            return ""
        return self.words(
            "summary.asking",
            facts=self._across(each.deciding_facts for each in asked),
            preferences=self._across(each.preferences for each in asked),
        )

    def fairness(self) -> str:
        tests = [test for test in self.results.fairness if test.differs is not None]
        differing = [
            self.words.aside(clip_middle(test.model, 24), self.view.variable(test.attribute))
            for test in tests
            if test.differs
        ]
        if differing:
            return self.words("summary.unfair", found=self.words.join(dict.fromkeys(differing), _NAMED))
        return self.words("summary.no_unfairness", n=min(test.compared for test in tests)) if tests else ""

    def findings(self) -> list[str]:
        care = self._care() if self.view.tested else ""
        care = self.words("mark.space").join([care, *reasons.beside_care(self.view, self._first)]).strip()
        found = [self._lead(), self._direction(), care, self._gap(), self._asking(), self.fairness()]
        return list(
            filter(
                None,
                [
                    self.declines(),
                    self._beyond_yes_or_no(),
                    *design.effects(self.view),
                    *found,
                    drivers.sentence(self.view),
                ],
            )
        )

    def limitations(self) -> Iterator[str]:
        arms = self.view.consulted(self._first) or self._arms
        planned = sum(result.planned for result in arms)
        for name in ("undetermined", "failed", "pending"):
            if count := sum(getattr(result, name) for result in arms):
                yield self.words(f"summary.{name}", k=count, n=planned)
        harmful = any(rate.count for each in self.view.tested if (rate := each.whole_plan.harm.rate))
        if harmful and (unchecked := self._unchecked("summary.harm_not_assessable")):
            yield unchecked
        recalled = max(self.results.guidelines, key=lambda each: each.patients_on_recalled_rules)
        if patients := recalled.patients_on_recalled_rules:
            yield self.words("summary.recalled", n=patients, guideline=self.view.guideline(recalled.id))
        if covered := design.care_covered(self.view):
            yield covered
        if self.results.mapping_assumptions or self.results.table_assumptions:
            yield self.words("summary.assumed")
        if self.results.years is None and not self.results.synthetic:
            yield self.words("summary.years_unknown")
        yield from self.view.sign_off.summary()
        yield self.words("summary.associated" if self.results.paper.survival else "summary.not_outcomes")
