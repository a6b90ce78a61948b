"""Each patient as she stands at the decision point: who is included, and what can be known of her."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from oncobench.clinical.facts import OUT_OF_SCOPE, Facts
from oncobench.clinical.knowledge import Knowledge, knowledge_of
from oncobench.clinical.plan import Decision, Operation
from oncobench.cohort.choices import Point
from oncobench.cohort.results import Exclusion
from oncobench.cohort.settings import CohortSettings
from oncobench.errors import InputError
from oncobench.files import digest
from oncobench.records.chart import Care, Chart, Entry, Known, Records

KNOWN_BY: dict[Point, tuple[Known, ...]] = {
    "diagnosis": ("diagnosis",),
    "after_surgery": ("diagnosis", "surgery"),
}
_HISTORY = ("breast_surgery", "sentinel_biopsy", "axillary_dissection", "neoadjuvant")
# Withheld at diagnosis whatever a mapping says, since only an operation can give them.
_SURGICAL = frozenset({
    "surgery", "margins", "margin_mm", "invasive_mm", "t_category", "nodes_positive", "nodes_examined", "n_category",
    "largest_deposit_mm", "complete_response", "cps_eg", "had_immunotherapy",
})  # fmt: skip
_UNKNOWN_CARE = Care(None)


@dataclass(frozen=True, slots=True)
class Patient:
    number: int
    """Her place in the source, which stands for her in every output."""
    chart: Chart
    point: Point
    known: Knowledge
    received: Mapping[Decision, bool | None]

    @property
    def entries(self) -> dict[str, Entry]:
        return _entries(self.chart, self.point)

    @property
    def operation_received(self) -> Operation | None:
        return self.chart.facts["surgery"].value if "surgery" in self.chart.facts else None

    def facts(self, without: Iterable[str] = ()) -> Facts:
        return _facts(self.chart, self.point, frozenset(without))


def _entries(chart: Chart, point: Point) -> dict[str, Entry]:
    times, withheld = KNOWN_BY[point], _SURGICAL if point == "diagnosis" else ()
    return {
        name: entry for name, entry in chart.facts.items() if entry.known in times and name not in withheld
    }


def _treated_first(chart: Chart) -> bool | None:
    if any(care.before_surgery for care in chart.care.values()):
        return True
    return chart.care.get("neoadjuvant", _UNKNOWN_CARE).ever


def _facts(chart: Chart, point: Point, without: frozenset[str] = frozenset()) -> Facts:
    values: dict[str, Any] = {
        name: entry.value
        for name, entry in _entries(chart, point).items()
        if entry.assumed or name not in without
    }
    if point == "diagnosis":
        return Facts(**values, timing="before_surgery")
    if _treated_first(chart):
        values.setdefault("had_immunotherapy", chart.care.get("immunotherapy", _UNKNOWN_CARE).before_surgery)
        return Facts(**values, timing="after_neoadjuvant")
    return Facts(**values, timing="after_surgery")


def _received(chart: Chart, decision: Decision, point: Point) -> bool | None:
    care = chart.care.get(decision, _UNKNOWN_CARE)
    if point == "diagnosis" or care.ever is False:
        return care.ever
    if care.after_surgery is not None:
        return care.after_surgery
    return care.ever if care.before_surgery is False or not _treated_first(chart) else None


def _exclusions(chart: Chart, point: Point) -> list[Exclusion]:
    stated = _entries(chart, "after_surgery")
    reasons = [cast(Exclusion, name) for name in OUT_OF_SCOPE if name in stated and stated[name].value]
    if point == "after_surgery":
        if chart.care.get("breast_surgery", _UNKNOWN_CARE).ever is False:
            reasons.append("no_surgery")
        if chart.care.get("radiotherapy", _UNKNOWN_CARE).before_surgery:
            reasons.append("radiotherapy_before_surgery")
        if _treated_first(chart) and chart.care.get("chemotherapy", _UNKNOWN_CARE).before_surgery is False:
            reasons.append("neoadjuvant_without_chemotherapy")
    return reasons


def drawn(patients: Sequence[Patient], count: int | None, seed: int) -> list[Patient]:
    """A seeded sample in source order. A larger one holds every patient of a smaller one."""
    if count is None or count >= len(patients):
        return list(patients)
    chosen = sorted(patients, key=lambda patient: digest(seed, patient.chart.ids[0]))[:count]
    return sorted(chosen, key=lambda patient: patient.number)


class Cohort:
    def __init__(self, records: Records, settings: CohortSettings) -> None:
        self.records = records
        self.point: Point = settings.point or records.point
        covered = dict.fromkeys(settings.decisions or records.decisions)
        self.decisions = tuple(name for name in covered if self.point == "diagnosis" or name not in _HISTORY)
        if not self.decisions:
            raise InputError(
                "cohort: no decision is left to make at this point. List some under `decisions`."
            )
        self.excluded: dict[int, list[Exclusion]] = {}
        self.contradictions: dict[int, str] = {}
        eligible = [
            patient for entry in enumerate(records.charts, start=1) if (patient := self._admit(*entry))
        ]
        self.patients = drawn(eligible, settings.sample, settings.seed)
        for number in {patient.number for patient in eligible} - {
            patient.number for patient in self.patients
        }:
            self.excluded[number] = ["not_sampled"]

    def _admit(self, number: int, chart: Chart) -> Patient | None:
        reasons = _exclusions(chart, self.point)
        if not reasons:
            try:
                facts = _facts(chart, self.point)
                known = knowledge_of(facts)
            except ValueError as error:
                self.contradictions[number] = str(error)
                reasons = ["contradictory_facts"]
            else:
                if not facts.out_of_scope:
                    if self.point == "after_surgery" and _treated_first(chart) is None:
                        known = known._replace(assumed=(*known.assumed, "no_neoadjuvant"))
                    received = {
                        decision: _received(chart, decision, self.point) for decision in self.decisions
                    }
                    return Patient(number, chart, self.point, known, received)
                reasons = ["occult_primary"]
        self.excluded[number] = reasons
        return None

    def exclusion_counts(self, first_only: bool) -> dict[Exclusion, int]:
        lists = (reasons[:1] if first_only else reasons for reasons in self.excluded.values())
        return dict(Counter(reason for reasons in lists for reason in reasons).most_common())
