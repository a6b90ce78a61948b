"""The facts of her cancer, from conditions, observations and procedures."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import get_args

from oncobench.clinical.facts import Facts
from oncobench.records.chart import Chart, Conflict, Entry, Known
from oncobench.records.dates import whole_years
from oncobench.records.fhir.course import WORK_UP, YEAR, Course, conditions, kind_of, treatment_kind
from oncobench.records.fhir.resources import Element
from oncobench.records.fhir.values import COUNTS, READERS, unread
from oncobench.records.notes import add_fact, agree

_PHASES = get_args(Known)
_CLINICAL = ("clinical_t", "clinical_n")
_FROM_SURGERY = ("t_category", "n_category", "invasive_mm", "margins", *COUNTS)
_FIRST = ("age", "sex", "surgery", *_CLINICAL, "t_category", "n_category")
"""These are kept, should another fact contradict them."""

Said = dict[str, list[Entry]]


def fill_facts(chart: Chart, course: Course) -> set[tuple[str, str]]:
    """Gives back each kind of observation with a value that could not be read."""
    said: Said = defaultdict(list)
    for name, entry in (*_of_the_patient(course), *_of_the_cancer(course)):
        said[name].append(entry)
    unknown = _observe(course, said)
    _combine(chart, said)
    for name in dict.fromkeys((*_FIRST, *Facts.model_fields)):
        if said.get(name):
            _settle(chart, name, sorted(said[name], key=lambda entry: _PHASES.index(entry.known)))
    return unknown


def _of_the_patient(course: Course) -> Iterator[tuple[str, Entry]]:
    patient = course.patient
    if (sex := patient.resource.text("gender")) in ("female", "male"):
        yield "sex", Entry(sex, "diagnosis", "Patient")
    for born in patient.resource.days("birthDate"):
        if course.diagnosis:
            yield "age", Entry(whole_years(born, course.diagnosis), "diagnosis", "Patient")
    for relative in patient.all("FamilyMemberHistory"):
        if any(part.concept("code").meaning("relatives") for part in relative.parts("condition")):
            day = relative.day()
            yield "family_history", Entry(True, course.known(day) if day else "diagnosis", relative.type)
    for kind, name, value in (("thrombosis", "thrombosis", True), ("postmenopausal", "menopause", "post")):
        if any(course.known(found.day(latest=True)) == "diagnosis" for found in conditions(patient, kind)):
            yield name, Entry(value, "diagnosis", "Condition")
    for found in patient.all("Procedure"):
        done = found.text("status") == "completed" and treatment_kind(patient, found) == "ovaries_removed"
        if done and course.known(found.day(latest=True)) == "diagnosis":
            yield "ovaries_removed", Entry(True, "diagnosis", found.type)


def _of_the_cancer(course: Course) -> Iterator[tuple[str, Entry]]:
    if operation := course.operation():
        yield "surgery", Entry(operation, "surgery", "Procedure")
    sides = {cancer.concept("code", "bodySite").meaning("sides") for cancer in course.cancers}
    out_of_scope = {
        "metastatic": bool(course.metastases) or "metastasis" in map(kind_of, course.cancers),
        "bilateral": "both" in sides or {"left", "right"} <= sides,
        "recurrent": all(kind_of(cancer) == "recurrence" for cancer in course.cancers),
        "pregnant": any(
            _pregnant(found, course.diagnosis) for found in conditions(course.patient, "pregnant")
        ),
    }
    yield from ((name, Entry(True, "diagnosis", "Condition")) for name, so in out_of_scope.items() if so)
    for cancer in course.cancers:
        typed = [
            part.concept("valueCodeableConcept")
            for part in cancer.extensions("histology-morphology-behavior")
        ]
        for concept in (*typed, cancer.concept("code")):
            if histology := concept.meaning("histology"):
                yield "histology", Entry(histology, "diagnosis", "Condition")


def _pregnant(condition: Element, diagnosis: date | None) -> bool:
    start = condition.day()
    if not (start and diagnosis):
        return False
    return start <= diagnosis <= min([start + YEAR - WORK_UP, *condition.days("abatementDateTime")])


def _observe(course: Course, said: Said) -> set[tuple[str, str]]:
    unknown = set()
    for observation in course.patient.all("Observation"):
        for part in (observation, *observation.parts("component")):
            kind = part.concept("code").meaning("observations")
            if kind not in READERS or not _of_this_cancer(course, observation, kind):
                continue
            values = {name: value for name, value in READERS[kind](kind, part).items() if value is not None}
            if not values and (written := unread(kind, part)):
                unknown.add((f"Observation ({kind})", written))
            sentinel = observation.concept("code").meaning("observations") == "sentinel_positive"
            for name, value in values.items():
                fact = "sentinel_examined" if sentinel and name == "nodes_examined" else name
                fact = _kind_of_size(course, observation) if fact == "size" else fact
                if known := _known(course, fact, observation.day(latest=True)):
                    said[fact].append(Entry(value, known, "Observation"))
    return unknown


def _of_this_cancer(course: Course, observation: Element, kind: str) -> bool:
    about = [found for found in course.patient.follow(observation, "focus") if found.type == "Condition"]
    if about and not any(
        found.text("id") == cancer.text("id") for found in about for cancer in course.cancers
    ):
        return False
    return kind == "variant" or course.covers(observation.day())


def _kind_of_size(course: Course, observation: Element) -> str:
    day = observation.day()
    from_surgery = day >= course.surgery if day and course.surgery else bool(observation.parts("specimen"))
    return "invasive_mm" if from_surgery else "clinical_mm"


def _known(course: Course, name: str, day: date | None) -> Known | None:
    """`None` for a value that cannot be the fact, such as nodes counted before any operation."""
    known = course.known(day) if day else "diagnosis" if name in _CLINICAL else "surgery"
    if name in _CLINICAL and day == course.surgery and "neoadjuvant" not in course.care():
        return "diagnosis"
    if name in COUNTS and day and course.surgery and day < course.surgery:
        return None
    if name in (*_CLINICAL, "clinical_mm") and day and known == "surgery" and "neoadjuvant" in course.care():
        return None
    if name == "metastatic" and known == "later":
        return None
    return "surgery" if name in _FROM_SURGERY and known == "diagnosis" else known


def _combine(chart: Chart, said: Said) -> None:
    """Turns parts into the facts that they make up."""
    said["her2"] = [entry for entry in said["her2_ish"] if entry.known != "later"] or said["her2"] + said[
        "her2_ish"
    ]
    macro, micro = said["macrometastases"], said["micrometastases"]
    if len(macro) == len(micro) == 1 and not said["nodes_positive"]:
        last = max(*macro, *micro, key=lambda entry: _PHASES.index(entry.known))
        said["nodes_positive"] = [last._replace(value=macro[0].value + micro[0].value)]
    if "axillary_dissection" not in chart.care:
        for count in ("positive", "examined"):
            said[f"nodes_{count}"] = said[f"nodes_{count}"] or said[f"sentinel_{count}"]
    for name in ("invasive_mm", "clinical_mm"):
        said[name] = sorted(said[name], key=lambda entry: (_PHASES.index(entry.known), -entry.value))[:1]
    said["invasive_mm"] = [entry._replace(value=(entry.value,)) for entry in said["invasive_mm"]]
    # One finding of spread or of a harmful variant outweighs any that found none.
    for name, decisive in (("metastatic", True), ("brca", "pathogenic")):
        said[name] = [entry for entry in said[name] if entry.value == decisive] or said[name]


def _settle(chart: Chart, name: str, entries: list[Entry]) -> None:
    """Two results from before the decision that disagree leave the fact unknown."""
    in_time = [entry for entry in entries if entry.known != "later"] or entries
    if all(agree(name, in_time[0].value, entry.value) for entry in in_time):
        add_fact(chart, name, in_time[0])
    else:
        chart.conflicts += tuple(Conflict(name, None, entry) for entry in dict.fromkeys(in_time))
