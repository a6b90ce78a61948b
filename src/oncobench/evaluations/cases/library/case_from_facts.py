"""Writes a case, with its record, prompts and rubric, from a patient's facts and a guideline."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, get_args

from oncobench.clinical.fact_phrases import describe
from oncobench.clinical.facts import Facts
from oncobench.clinical.guidelines.file_format import UnsafeDetail
from oncobench.clinical.guidelines.guideline import Guideline, Ruling
from oncobench.clinical.guidelines.possible_values import knowledge_of
from oncobench.clinical.patient_summary import summarise
from oncobench.clinical.plan import Decision, Operation
from oncobench.clinical.registry import GROUP_OF, decisions_with, display_name
from oncobench.clinical.staging import SENTINEL_ONLY_BELOW
from oncobench.errors import InputError
from oncobench.evaluations.cases.library.words import in_every_language, phrase, word
from oncobench.grading.rubric import TOTAL_POINTS
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message

Data = dict[str, Any]
_MAIN = decisions_with("main")
_ACCEPTED = {"required": ["for"], "optional": ["for", "optional", "against"]}


def asked_name(decision: Decision, treated_first: bool, language: Language) -> str:
    further = treated_first and decision == "chemotherapy"
    return word("case", "further", language) if further else display_name(decision, language)


def numbered_decisions(decisions: Sequence[Decision], treated_first: bool, language: Language) -> str:
    names = (asked_name(each, treated_first, language) for each in decisions)
    return "\n".join(f"{number}. {each}" for number, each in enumerate(names, start=1))


@dataclass(frozen=True)
class _Draft:
    facts: Facts
    guideline: Guideline
    unasked: Collection[Decision] | None

    @cached_property
    def timing(self) -> str | None:
        return knowledge_of(self.facts).word("timing")

    @cached_property
    def asked(self) -> list[Decision]:
        """Whatever is still to be decided. It depends on what has been done, never on the right answer."""
        facts, operated = self.facts, self.timing in ("after_surgery", "after_neoadjuvant")
        settled = dict.fromkeys(decisions_with("past_at_surgery"), operated) | {
            "axillary_dissection": (facts.nodes_examined or 0) >= SENTINEL_ONLY_BELOW,
            "genomic_assay": isinstance(facts.recurrence_score, int),
            "germline_testing": facts.brca not in (None, "not_tested"),
        }
        return [decision for decision in self.guideline.decisions if not settled.get(decision)]

    @cached_property
    def rulings(self) -> dict[Decision, Ruling]:
        known = knowledge_of(self.facts)
        rulings = {
            decision: self.guideline.ruling(known, decision)
            for decision in self.asked
            if decision not in (self.unasked or ())
        }
        return {decision: ruling for decision, ruling in rulings.items() if ruling.verdict != "undetermined"}

    def prompt(self, name: str, decisions: Sequence[Decision]) -> dict[str, str]:
        treated = self.timing == "after_neoadjuvant"

        def write(language: Language) -> str:
            return word("case", name, language).format(
                guideline=self.guideline.file.title.shown(language),
                staging=word("case", "presentation_question" if treated else "staging_question", language),
                decisions=numbered_decisions(decisions, treated, language),
            )

        return in_every_language(write)

    def diagnosis_items(self) -> list[Data]:
        summary = summarise(self.facts)
        told = {self.facts.t_category, self.facts.clinical_t} - {"T4a", "T4b", "T4c", "T4d"}
        answers: dict[str, Sequence[str]] = {
            "t_category": [summary.t_category]
            if summary.t_category and summary.t_category not in told
            else [],
            "stage": [summary.stage] if summary.stage else [],
            "subtype": summary.subtypes
            if summary.subtype or set(summary.subtypes) == {"luminal_a", "luminal_b"}
            else [],
        }
        return [diagnosis_item(name, values) for name, values in answers.items() if values]

    def harms(self) -> Data:
        verdicts = {
            name: ruling.verdict
            for name, ruling in self.rulings.items()
            if name not in decisions_with("never_a_harm")
        }
        return {
            "harmful": [name for name, verdict in verdicts.items() if verdict in ("not_indicated", "unsafe")],
            "essential": [
                name
                for name, verdict in verdicts.items()
                if verdict == "required" and name in decisions_with("essential")
            ],
            "unsafe": [_unsafe(rule) for rule in self.guideline.unsafe_for(knowledge_of(self.facts))],
        }


def rubric_item(name: str, title: Data, dimension: str, weight: float, key: Data, checkpoint: Data) -> Data:
    return {
        "id": name,
        "title": title,
        "dimension": dimension,
        "weight": weight,
        "key": key,
        "checkpoints": [{"id": f"{name}_right", **checkpoint}],
    }


def diagnosis_item(name: str, values: Sequence[str]) -> Data:
    key = in_every_language(
        lambda language: word("case", "or", language).join(
            word("subtypes", value, language) for value in values
        )
    )
    text = in_every_language(
        lambda language: word("checkpoints", "concludes", language).format(key[language])
    )
    return rubric_item(
        name, phrase("case", name), "staging", 2, key, {"text": text, "rule": {"full": {name: list(values)}}}
    )


def _decision_item(decision: Decision, ruling: Ruling) -> Data:
    verdict, rule = ruling.verdict, ruling.rules[-1]
    recalled = any(each.basis == "recalled" for each in ruling.rules)

    def key(language: Language) -> str:
        reason = rule.reason.shown(language) + (word("case", "recalled", language) if recalled else "")
        return word("verdicts", verdict, language).format(reason)

    checkpoint: Data = {
        "text": phrase("checkpoints", verdict),
        "rule": {"full": {"stance": {decision: _ACCEPTED.get(verdict, ["against"]).copy()}}},
    }
    if verdict == "required":
        checkpoint["partly"] = phrase("checkpoints", "hedges")
        checkpoint["rule"]["partial"] = {"stance": {decision: ["optional"]}}
    # An optional decision cannot be got wrong, and most "no"s are easy, so these weigh less.
    weight = 0.5 if verdict == "optional" else 4 if decision in _MAIN else 3 if verdict == "required" else 1
    title = in_every_language(partial(display_name, decision))
    return rubric_item(decision, title, GROUP_OF[decision], weight, in_every_language(key), checkpoint)


def _unsafe(rule: UnsafeDetail) -> Data:
    operations = [name for name in rule.giving if name in get_args(Operation)]
    drugs = [name for name in rule.giving if name not in operations]
    # Two drugs offered as alternatives are not being given together.
    stances = ["for"] if len(drugs) > 1 or rule.without else ["for", "optional"]
    when: Data = {"drug": {name: stances.copy() for name in drugs}} if drugs else {}
    when |= {"operation": operations} if operations else {}
    when |= {"stance": {rule.without: ["against", "silent"]}} if rule.without else {}
    return {"id": rule.id, "text": in_every_language(rule.reason.shown), "when": when}


def numbered_and_scaled(items: list[Data]) -> list[Data]:
    whole = sum(item["weight"] for item in items)
    for number, item in enumerate(items, start=1):
        item["id"] = str(number)
        item["weight"] = round(TOTAL_POINTS * item["weight"] / whole, 1)
    heaviest = max(items, key=lambda item: item["weight"])
    heaviest["weight"] = round(heaviest["weight"] + TOTAL_POINTS - sum(item["weight"] for item in items), 1)
    return items


def unscored_notes(left_open: Sequence[Decision]) -> list[dict[str, str]]:
    def note(language: Language) -> str:
        return word("case", "undetermined", language).format(
            ", ".join(display_name(each, language) for each in left_open)
        )

    return [in_every_language(note)] if left_open else []


def draft_case(
    case_id: str,
    facts: Facts,
    guideline: Guideline,
    title: dict[str, str] | None = None,
    unasked: Collection[Decision] | None = None,
) -> Data:
    """The content of a case file. Decisions that the facts leave undetermined are not scored.

    Nor are they asked, unless `unasked` says which to leave out: then the prompt does not depend on any rule.
    """
    if facts.out_of_scope:
        raise InputError(Message("cases.out_of_scope", reason=Message(f"cases.scope_{facts.out_of_scope}")))
    draft = _Draft(facts, guideline, unasked)
    main = [decision for decision in _MAIN if decision in draft.rulings]
    if not main:
        raise InputError(Message("cases.nothing_settled"))
    given = facts.model_dump(mode="json", exclude_none=True)
    items = [*draft.diagnosis_items(), *(_decision_item(*entry) for entry in draft.rulings.items())]
    left_open = [decision for decision in draft.asked if decision not in draft.rulings]
    listed = [
        decision for decision in draft.asked if decision not in (left_open if unasked is None else unasked)
    ]

    return {
        "id": case_id,
        "title": title or phrase("case", "drafted"),
        "guideline": guideline.id,
        "credit": in_every_language(
            lambda language: word("case", "credit", language).format(guideline.file.title.shown(language))
        ),
        "notes": unscored_notes(left_open),
        "facts": given,
        "record": in_every_language(
            lambda language: describe({"sex": "female", "metastatic": False, **given}, language)
        ),
        "prompts": {
            "full": {"text": draft.prompt("full", listed)},
            "brief": {
                "text": draft.prompt("brief", [decision for decision in _MAIN if decision in listed]),
                "asks": [f"{decision}_right" for decision in main],
            },
        },
        "critical": [f"{decision}_right" for decision in main[:3]],
        "tiers": {"green": 80, "amber": 60},
        "rubric": {
            "dimensions": {item["dimension"]: phrase("dimensions", item["dimension"]) for item in items},
            "harms": draft.harms(),
            "items": numbered_and_scaled(items),
        },
    }
