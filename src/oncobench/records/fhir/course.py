"""Her first course of care: the diagnosis, each treatment, and so when everything else became known."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple, cast

from oncobench.clinical.plan import DECISIONS, Decision
from oncobench.records.chart import Care, Known
from oncobench.records.fhir.resources import Element, Patient

OPERATIONS = ("bcs", "mastectomy")
SURGICAL = (*OPERATIONS, "sentinel_biopsy", "axillary_dissection")
TREATMENT_TYPES = ("Procedure", "MedicationRequest", "MedicationStatement", "MedicationAdministration")
WORK_UP = timedelta(days=90)
"""How long a diagnosis or an operation may take to be written up."""
YEAR = timedelta(days=365)
_SYSTEMIC = ("chemotherapy", "endocrine", "anti_her2", "immunotherapy", "cdk46_inhibitor", "parp_inhibitor")
_BEGUN = ("completed", "active", "in-progress", "stopped")
_NOT_ORDERS = ("proposal", "plan", "option")
_UNCONFIRMED = ("provisional", "differential", "unconfirmed")


class Treatment(NamedTuple):
    kind: str
    day: date | None
    end: date | None


def kind_of(condition: Element) -> str | None:
    kind = condition.concept("code").meaning("conditions")
    if kind == "cancer" and condition.concept("bodySite").meaning("sites"):
        return "breast_cancer"
    return kind


def conditions(patient: Patient, *kinds: str) -> list[Element]:
    return [
        condition
        for condition in patient.all("Condition")
        if kind_of(condition) in kinds
        and condition.text("verificationStatus.coding.code") not in _UNCONFIRMED
    ]


def _onset(condition: Element) -> date | None:
    asserted = [day for part in condition.extensions("asserteddate") for day in part.days("valueDateTime")]
    return min([*filter(None, [condition.day()]), *asserted], default=None)


class Course:
    def __init__(self, patient: Patient, cancers: list[Element]) -> None:
        self.patient = patient
        given = [found for found in _treatments(patient) if found.kind in (*DECISIONS, *OPERATIONS)]
        self.diagnosis = min(filter(None, map(_onset, cancers)), default=None)
        self._start = self.diagnosis or min((found.day for found in given if found.day), default=None)
        self.cancers = [cancer for cancer in cancers if not self._after(_onset(cancer), 2 * WORK_UP)]
        returns = [*conditions(patient, "metastasis", "recurrence"), *cancers]
        self.metastases = [
            found
            for found in conditions(patient, "metastasis")
            if self._at_presentation(_onset(found), given)
        ]
        returns = [found for found in returns if found not in self.cancers and found not in self.metastases]
        self.relapsed = bool(returns)
        self.relapse = min((day for day in map(_onset, returns) if day and self._after(day)), default=None)
        self.surgery = min(
            (t.day for t in given if t.kind in OPERATIONS and t.day and self._in_course(t, self._start)),
            default=None,
        )
        self._note_progression()
        self.treatments = [found for found in given if self._in_course(found, self.surgery or self._start)]
        self._first = min((found.day for found in self.treatments if found.day), default=None)

    def _after(self, day: date | None, gap: timedelta = timedelta()) -> bool:
        return bool(day and self._start and day > self._start + gap)

    def _at_presentation(self, day: date | None, given: list[Treatment]) -> bool:
        if not (day and self._start) or abs(day - self._start) > WORK_UP:
            return False
        return not any(found.day and self._start <= found.day < day for found in given)

    def _note_progression(self) -> None:
        for observation in self.patient.all("Observation"):
            day = observation.day()
            if (
                observation.concept("code").meaning("observations") == "disease_status"
                and observation.concept("valueCodeableConcept").meaning("outcomes")
                and day
                and self.surgery
                and day > self.surgery
            ):
                self.relapsed, self.relapse = True, min(day, self.relapse or day)

    def _in_course(self, treatment: Treatment, since: date | None) -> bool:
        if treatment.day is None or self._start is None or since is None:
            return not self.relapsed
        # The operation that finds a cancer may come before the diagnosis is entered.
        earliest = self._start - WORK_UP if treatment.kind in SURGICAL else self._start
        return earliest <= treatment.day <= since + YEAR and treatment.day < (self.relapse or date.max)

    def covers(self, day: date | None) -> bool:
        """Whether a finding of that day is of this cancer, and not of an earlier one or a relapse."""
        if day is None or self._start is None:
            return not self.relapsed
        last = (self.surgery or self._start) + YEAR
        return self._start - 2 * WORK_UP <= day <= last and day < (self.relapse or date.max)

    def known(self, day: date | None, free_text: bool = False) -> Known:
        """A text from the day on which a treatment began may speak of it. A coded result cannot."""
        if day is None or self._start is None or day >= (self.relapse or date.max):
            return "later"
        if free_text and any(found.day is None for found in self.treatments):
            return "diagnosis" if day < self._start else "later"
        margin = timedelta(days=1 if free_text else 0)
        untreated_until = (
            self._first - margin if self._first else self._start + (timedelta() if free_text else WORK_UP)
        )
        if day <= untreated_until and (free_text or day != self.surgery or day == self._start):
            return "diagnosis"
        if self.surgery is None:
            return "later"
        adjuvant = [
            t.day for t in self.treatments if t.kind not in SURGICAL and t.day and t.day >= self.surgery
        ]
        return (
            "surgery"
            if day <= min([self.surgery + WORK_UP, *(start - margin for start in adjuvant)])
            else "later"
        )

    def operation(self) -> str | None:
        """A mastectomy that completes a lumpectomy counts only if it came before adjuvant treatment."""
        kinds = {
            t.kind for t in self.treatments if t.day in (None, self.surgery) or self.known(t.day) != "later"
        }
        return next((kind for kind in reversed(OPERATIONS) if kind in kinds), None)

    def care(self) -> dict[Decision, Care]:
        care: dict[Decision, Care] = {}
        for kind, day, end in self.treatments:
            decision = cast(Decision, "breast_surgery" if kind in OPERATIONS else kind)
            _, before, after = care.get(decision, Care(True))
            if day and self.surgery and kind not in SURGICAL:
                before, after = (
                    before or day < self.surgery or None,
                    after or (end or day) >= self.surgery or None,
                )
            care[decision] = Care(True, before, after)
            if before and kind in _SYSTEMIC:
                care["neoadjuvant"] = Care(True)
        return care


def _treatments(patient: Patient) -> Iterator[Treatment]:
    for resource in patient.all(*TREATMENT_TYPES):
        kind = treatment_kind(patient, resource)
        ordered = resource.text("intent") not in _NOT_ORDERS and resource.data.get("doNotPerform") is not True
        if kind and ordered and resource.text("status") in _BEGUN and _for_this_cancer(patient, resource):
            end = max(resource.days("effectivePeriod.end", "performedPeriod.end"), default=None)
            yield Treatment(kind, resource.day(), end)


def treatment_kind(patient: Patient, resource: Element) -> str | None:
    if resource.type == "Procedure":
        return resource.concept("code").meaning("procedures")
    concepts = [resource.concept("medicationCodeableConcept", "medicationReference")]
    concepts += [drug.concept("code") for drug in patient.follow(resource, "medicationReference")]
    return next(filter(None, (concept.meaning("drugs") for concept in concepts)), None)


def _for_this_cancer(patient: Patient, resource: Element) -> bool:
    """Not for a relapse, and not for another disease, as methotrexate may be."""
    intents = [part.concept("valueCodeableConcept") for part in resource.extensions("intent")]
    stated = resource.concept("reasonCode")
    if any(concept.meaning("reasons") == "relapse" for concept in (stated, *intents)):
        return False
    reasons = [
        kind_of(found) for found in patient.follow(resource, "reasonReference") if found.type == "Condition"
    ]
    if (stated.codes or stated.words) and stated.meaning("reasons") != "curative":
        reasons.append(stated.meaning("conditions"))
    return not reasons or not {"breast_cancer", "spread_to_nodes"}.isdisjoint(reasons)
