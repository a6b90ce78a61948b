"""Why a patient went without a treatment, as far as her record says."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from oncobench.clinical.facts import FITNESS, REFUSED, Facts
from oncobench.clinical.guidelines.possible_values import Knowledge
from oncobench.clinical.guidelines.standard_years import UNDATED_CARE, was_standard
from oncobench.clinical.guidelines.waivers import Reason, Waiver, waiver_for, waivers_of
from oncobench.clinical.plan import Decision
from oncobench.records.cells.values import code_of, yes_or_no_words
from oncobench.records.chart import Chart, Records

GapReason = Literal[Reason, "partly_explained", "year_unknown", "no_reason_recorded"]
REASONS: tuple[Reason, ...] = get_args(Reason)
GAP_REASONS: tuple[GapReason, ...] = get_args(GapReason)

_OF_WAIVERS = frozenset((*FITNESS, *REFUSED))


class Omissions(NamedTuple):
    waivers: tuple[Waiver, ...] = ()
    """Those by which her care is judged. Unlike a plan's, they take in a later refusal, and the year."""
    undated: frozenset[Decision] = frozenset()
    """What she went without, and may not yet have been standard."""
    refused_something: bool = False
    """Her record has a refusal that names no treatment."""

    def reason(self, decision: Decision) -> Reason | None:
        waiver = waiver_for(self.waivers, decision)
        return waiver.reason if waiver else None

    def behind_gap(self, lacked: list[Decision], other_differences: bool) -> GapReason:
        """`lacked` is what a plan advises and she went without. A reason must cover every difference."""
        reasons = [self.reason(decision) for decision in lacked]
        if self.refused_something and reasons.count(None) == 1:
            reasons[reasons.index(None)] = "refusal"
        if found := [reason for reason in reasons if reason]:
            return "partly_explained" if other_differences or None in reasons else first_reason(found)
        undated = not other_differences and self.undated.issuperset(lacked)
        return "year_unknown" if undated else "no_reason_recorded"


NO_OMISSIONS = Omissions()
_shared = lru_cache(maxsize=1 << 10)(Omissions)


def first_reason(reasons: Iterable[Reason]) -> Reason:
    return min(reasons, key=REASONS.index)


def omissions_of(
    chart: Chart, known: Knowledge, received: Mapping[Decision, bool | None], records: Records
) -> Omissions:
    lacked = [decision for decision, given in received.items() if given is False]
    if not lacked:
        return NO_OMISSIONS
    waivers = known.waivers if _OF_WAIVERS.isdisjoint(chart.facts) else _waivers_of_care(chart)
    year = chart.facts.get("year")
    undated: frozenset[Decision] = frozenset()
    # Made-up care with no date is today's.
    if years := (year.value,) * 2 if year else records.years or (None if records.synthetic else UNDATED_CARE):
        standard = {decision: was_standard(decision, known, *years) for decision in lacked}
        undated = frozenset(decision for decision in lacked if standard[decision] is None)
        if early := frozenset(decision for decision in lacked if standard[decision] is False):
            waivers = (Waiver("not_yet_standard", "not_yet_standard", early), *waivers)
    unnamed = _has_refused(chart) and not any(waiver.reason == "refusal" for waiver in waivers)
    return _shared(waivers, undated, unnamed) if waivers or undated or unnamed else NO_OMISSIONS


def _waivers_of_care(chart: Chart) -> tuple[Waiver, ...]:
    """Frailty or a weak heart that came to light later may be the treatment's doing, and so explains nothing."""
    stated = {
        name: entry.value
        for name, entry in chart.facts.items()
        if name in REFUSED or (name in (*FITNESS, "age") and entry.known != "later")
    }
    return waivers_of(Facts(**stated))


def _has_refused(chart: Chart) -> bool:
    noted = chart.context.get("refusal")
    return bool(
        noted and (noted.value is True or (noted.value and yes_or_no_words().get(code_of(noted.value))))
    )
