"""Each patient as she stands at the decision point: who is included, and what can be known of her."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, cast

from oncobench.clinical.facts import FITNESS, OUT_OF_SCOPE, REFUSED, Facts
from oncobench.clinical.guidelines.possible_values import Knowledge, knowledge_of
from oncobench.clinical.plan import Decision, Operation
from oncobench.clinical.registry import decisions_with
from oncobench.errors import InputError
from oncobench.evaluations.cohort.inclusion import Inclusion
from oncobench.evaluations.cohort.omissions import NO_OMISSIONS, Omissions, omissions_of
from oncobench.evaluations.cohort.results import Exclusion
from oncobench.evaluations.cohort.spec import CohortSettings, Point
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.io.schemas import message_of
from oncobench.records.chart import Care, Chart, Entry, Known, Records

KNOWN_BY: dict[Point, tuple[Known, ...]] = {
    "diagnosis": ("diagnosis",),
    "after_surgery": ("diagnosis", "surgery"),
}
_HISTORY = decisions_with("past_at_surgery")
# Withheld at diagnosis whatever a mapping says, since only an operation can give them.
_SURGICAL = frozenset({
    "surgery", "margins", "margin_mm", "invasive_mm", "t_category", "nodes_positive", "nodes_examined", "n_category",
    "largest_deposit_mm", "complete_response", "cps_eg", "had_immunotherapy",
})  # fmt: skip
# They follow from her care or only date it, so they are no part of what she is known by.
_OF_HER_CARE = frozenset(("year", *REFUSED))
_FHIR_ORIGINS = ("Observation", "Condition")
_UNKNOWN_CARE = Care(None)


@dataclass(frozen=True, slots=True)
class Patient:
    number: int
    """Her place in the source, which stands for her in every output."""
    chart: Chart
    point: Point
    known: Knowledge
    received: Mapping[Decision, bool | None]
    key: str
    """What she is stored and sampled by: her id, or where the source has none, a digest of her facts."""
    omissions: Omissions = NO_OMISSIONS
    uncompared: frozenset[Decision] = frozenset()
    """Decisions that are judged by the guideline alone. They are `None` in `received`."""

    @property
    def care_known(self) -> bool:
        return all(given is not None or name in self.uncompared for name, given in self.received.items())

    @property
    def has_id(self) -> bool:
        return self.key == self.chart.ids[0]

    @property
    def given_first(self) -> list[Decision]:
        """The treatments that she had before surgery."""
        return [
            name for name, care in self.chart.care.items() if care.before_surgery and name not in _HISTORY
        ]

    @property
    def entries(self) -> dict[str, Entry]:
        return _entries(self.chart, self.point)

    @property
    def operation_received(self) -> Operation | None:
        return self.chart.facts["surgery"].value if "surgery" in self.chart.facts else None

    def without_fitness_from_fhir(self) -> "Patient | None":
        """`None` if her chart has none."""
        facts = self.chart.facts
        read = [name for name in FITNESS if name in facts and facts[name].origin in _FHIR_ORIGINS]
        if not read:
            return None
        kept = {name: entry for name, entry in facts.items() if name not in read}
        return replace(self, chart=replace(self.chart, facts=kept))

    def facts(self, without: Iterable[str] = ()) -> Facts:
        return _facts(self.chart, self.point, frozenset(without))


def _entries(chart: Chart, point: Point) -> dict[str, Entry]:
    times, withheld = KNOWN_BY[point], _SURGICAL if point == "diagnosis" else ()
    return {
        name: entry for name, entry in chart.facts.items() if entry.known in times and name not in withheld
    }


def _facts(chart: Chart, point: Point, without: frozenset[str] = frozenset()) -> Facts:
    values: dict[str, Any] = {
        name: entry.value
        for name, entry in _entries(chart, point).items()
        if entry.assumed or name not in without
    }
    if chart.board and chart.board.timing is None:
        return Facts(**values)
    if point == "diagnosis":
        return Facts(**values, timing="before_surgery")
    if chart.treated_first:
        values.setdefault("had_immunotherapy", chart.care.get("immunotherapy", _UNKNOWN_CARE).before_surgery)
        return Facts(**values, timing="after_neoadjuvant")
    return Facts(**values, timing="after_surgery")


def _received(chart: Chart, decision: Decision, point: Point) -> bool | None:
    care = chart.care.get(decision, _UNKNOWN_CARE)
    if point == "diagnosis" or care.ever is False:
        return care.ever
    if care.after_surgery is not None:
        return care.after_surgery
    return care.ever if care.before_surgery is False or not chart.treated_first else None


@lru_cache(maxsize=1 << 12)
def _by_decision(
    decisions: tuple[Decision, ...], compared: tuple[Decision, ...], given: tuple[bool | None, ...]
) -> Mapping[Decision, bool | None]:
    """Shared by all who had the same care."""
    return dict.fromkeys(decisions) | dict(zip(compared, given, strict=True))


def _exclusions(chart: Chart, point: Point) -> list[Exclusion]:
    stated = ((name, chart.facts[name]) for name in OUT_OF_SCOPE if name in chart.facts)
    reasons = [
        cast(Exclusion, name)
        for name, entry in stated
        if entry.value and entry.known in KNOWN_BY["after_surgery"]
    ]
    if chart.scope_unclear and not reasons:
        reasons.append("scope_unclear")
    if point == "after_surgery":
        if chart.care.get("breast_surgery", _UNKNOWN_CARE).ever is False:
            reasons.append("no_surgery")
        if chart.care.get("radiotherapy", _UNKNOWN_CARE).before_surgery:
            reasons.append("radiotherapy_before_surgery")
        if chart.treated_first and chart.care.get("chemotherapy", _UNKNOWN_CARE).before_surgery is False:
            reasons.append("neoadjuvant_without_chemotherapy")
    return reasons


def _keys(records: Records) -> list[str]:
    charts = records.charts
    if records.has_ids:
        return [chart.ids[0] for chart in charts]

    def rest(place: int) -> str:
        chart = charts[place]
        return repr((chart.notes, sorted(chart.care.items()), sorted(chart.context.items())))

    keys, seen = [""] * len(charts), Counter[str]()
    # Patients with the same facts are numbered in an order that sorting the table does not change.
    for place in sorted(range(len(charts)), key=rest):
        stated = charts[place].facts.items()
        facts = sorted((name, str(entry.value)) for name, entry in stated if name not in _OF_HER_CARE)
        alike = digest(facts, [image.path.parts[-2:] for image in charts[place].images])
        seen[alike] += 1
        keys[place] = f"facts {alike} {seen[alike]}"
    return keys


class Cohort:
    def __init__(self, records: Records, settings: CohortSettings, sampled_by_row: bool = False) -> None:
        """`sampled_by_row` keeps the sample that 0.2.0 drew from a table with no ids."""
        self.records = records
        self._seed, self._sampled_by_row = settings.seed, sampled_by_row
        self.size = len(records.charts) + len(records.left_out)
        self.point: Point = settings.point or records.point
        covered = dict.fromkeys(settings.decisions or records.decisions)
        self.decisions = tuple(name for name in covered if self.point == "diagnosis" or name not in _HISTORY)
        if not self.decisions:
            raise InputError(Message("mappings.no_decision_left"))
        if unplanned := [name for name in settings.care_decisions if name not in self.decisions]:
            raise InputError(Message("cohort_design.care_not_planned", name=unplanned[0]))
        self._uncompared = frozenset(self.decisions).difference(settings.care_decisions or self.decisions)
        self.care_decisions = tuple(name for name in self.decisions if name not in self._uncompared)
        self.inclusion = Inclusion(settings.include, records.charts)
        self.excluded: dict[int, list[Exclusion]] = {place: [why] for place, why in records.left_out.items()}
        self.contradictions: dict[int, str] = {}
        numbers = [number for number in range(1, self.size + 1) if number not in records.left_out]
        eligible = list(filter(None, map(self.admit, numbers, records.charts, _keys(records))))
        if settings.include:
            eligible = list(filter(self._meets_criteria, eligible))
        self.patients = self.drawn(eligible, settings.sample)
        for number in {patient.number for patient in eligible} - {
            patient.number for patient in self.patients
        }:
            self.excluded[number] = ["not_sampled"]

    def _meets_criteria(self, patient: Patient) -> bool:
        if why := self.inclusion.screen(patient.chart, patient.facts(), patient.known, "early"):
            self.excluded[patient.number] = [why]
        return why is None

    def drawn(self, patients: Sequence[Patient], count: int | None) -> list[Patient]:
        """A seeded sample in source order. A larger one holds every patient of a smaller one."""
        if count is None or count >= len(patients):
            return list(patients)

        def lot(patient: Patient) -> str:
            return digest(self._seed, patient.chart.ids[0] if self._sampled_by_row else patient.key)

        return sorted(sorted(patients, key=lot)[:count], key=lambda patient: patient.number)

    def admit(self, number: int, chart: Chart, key: str) -> Patient | None:
        # A board meets on some patients before their operation, and on others after it.
        point = "diagnosis" if chart.board and chart.board.timing == "before_surgery" else self.point
        reasons = _exclusions(chart, point)
        if not reasons:
            try:
                facts = _facts(chart, point)
                known = knowledge_of(facts)
            except ValueError as error:
                self.contradictions[number] = message_of(error)
                reasons = ["contradictory_facts"]
            else:
                if not facts.out_of_scope:
                    if point == "after_surgery" and chart.treated_first is None and not chart.board:
                        known = known._replace(assumed=(*known.assumed, "no_neoadjuvant"))
                    given = tuple([_received(chart, decision, point) for decision in self.care_decisions])
                    received = _by_decision(self.decisions, self.care_decisions, given)
                    omissions = omissions_of(chart, known, received, self.records)
                    return Patient(number, chart, point, known, received, key, omissions, self._uncompared)
                reasons = ["occult_primary"]
        self.excluded[number] = reasons
        return None

    def exclusion_counts(self, first_only: bool) -> dict[Exclusion, int]:
        lists = (reasons[:1] if first_only else reasons for reasons in self.excluded.values())
        return dict(Counter(reason for reasons in lists for reason in reasons).most_common())
