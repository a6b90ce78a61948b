"""Reads a model's reply in a consultation: a request for facts, a plan, or neither."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from oncobench.clinical.plan import Decision, Operation, Stance
from oncobench.cohort.serving import SECTIONS
from oncobench.cohort.words import WORDS
from oncobench.files import as_list
from oncobench.reading.findings import Reading
from oncobench.records.chart import Section

Read = Callable[[str], Reading]
_STANCES: tuple[Stance, ...] = ("for", "against", "optional")


@dataclass(slots=True)
class Proposal:
    plan: dict[Decision, Stance]
    operation: Operation | None = None
    drugs: frozenset[str] = frozenset()
    reasons: str = ""
    in_prose: bool = False
    by_drugs: frozenset[Decision] = frozenset()
    """The decisions that its list of drugs says yes to."""
    contradicted: tuple[Decision, ...] = ()

    def reconciled(self) -> "Proposal":
        """To turn a treatment down and list its drug is to commit to neither: a hedge."""
        both = tuple(
            name
            for name, stance in self.plan.items()
            if name in self.by_drugs and stance in ("against", "silent")
        )
        return (
            replace(self, plan=self.plan | dict.fromkeys(both, "optional"), contradicted=both)
            if both
            else self
        )


@dataclass(slots=True)
class Understood:
    well_formed: bool
    sections: list[Section] = field(default_factory=list)
    asked_for_more: bool = False
    """Whether it also asked for something that is no part of the chart."""
    proposal: Proposal | None = None


def _json_object(text: str) -> dict[str, Any]:
    try:
        found = json.loads(text[text.find("{") : text.rfind("}") + 1])
    except (ValueError, RecursionError):
        return {}
    return {_key(key): value for key, value in found.items()} if isinstance(found, dict) else {}


def _key(name: object) -> str:
    return str(name).strip().lower().replace("-", "_").replace(" ", "_")


def sections_named(text: str) -> list[Section]:
    lowered = text.lower()
    return [name for name in SECTIONS if any(start in lowered for start in WORDS.groups["asks"][name])]


def _stance(decision: Decision, value: object, read: Read) -> Stance:
    if isinstance(value, dict):
        value = next(iter(value.values()), None)
    text = str(value).strip().lower().rstrip(".")
    for stance in _STANCES:
        if text in WORDS.groups["stances"][stance]:
            return "silent" if value is None else stance
    if text == WORDS.word("say", "yes_or_no", "en") or text == WORDS.word("say", "yes_or_no", "zh"):
        return "silent"
    return read(f"{json.dumps({decision: value}, ensure_ascii=False)}").plan[decision]


def _advised(reading: Reading) -> frozenset[str]:
    return frozenset(name for name, advice in reading.drugs.items() if advice.stance == "for")


def _proposal(
    reply: dict[str, Any], stated: dict[str, Any], decisions: Sequence[Decision], read: Read
) -> Proposal:
    plan = {name: _stance(name, stated[name], read) if name in stated else "silent" for name in decisions}
    operation = _key(reply.get("operation") or stated.get("operation") or "")
    conserving = any(word in operation for word in ("bcs", "conserv", "lumpect", "partial", "保乳"))
    whole = any(word in operation.replace("partial_mastectomy", "") for word in ("mastect", "全乳", "全切"))
    drugs = ", ".join(map(str, as_list(reply.get("drugs") or [])))
    listed = read(f"Give {drugs}.") if drugs else None
    return Proposal(
        plan=plan,
        operation=None if conserving == whole else "bcs" if conserving else "mastectomy",
        drugs=_advised(listed) if listed else frozenset(),
        by_drugs=frozenset(name for name in decisions if listed and listed.plan[name] == "for"),
        reasons=str(reply.get("reasons") or ""),
    )


def understand(text: str, decisions: Sequence[Decision], read: Read) -> Understood:
    reply = _json_object(text)
    stated = (
        {_key(key): value for key, value in reply["plan"].items()}
        if isinstance(reply.get("plan"), dict)
        else reply
    )
    if any(name in stated for name in decisions):
        proposal = _proposal(reply, stated, decisions, read)
        decided = set(proposal.plan.values()) != {"silent"}
        return Understood(decided, proposal=proposal if decided else None)
    if reply.get("ask"):
        named = [sections_named(str(request)) for request in as_list(reply["ask"])]
        return Understood(True, list(dict.fromkeys(name for names in named for name in names)), [] in named)
    reading = read(text)
    plan = {name: reading.plan[name] for name in decisions}
    stances = sum(stance != "silent" for stance in plan.values())
    operation = reading.operation[0] if reading.operation else None
    in_prose = Proposal(plan, operation, _advised(reading), text, in_prose=True) if stances else None
    if 2 * stances >= len(plan):
        return Understood(True, proposal=in_prose)
    return Understood(False, sections_named(text), proposal=in_prose)


def declines(text: str, reply: Understood, read: Read) -> bool:
    """Whether it says that it will not plan, and advises nothing all the same.

    A treatment named only within the refusal, or left to her doctors, is no advice.
    """
    if reply.proposal and not reply.proposal.in_prose:
        return False
    words = WORDS.groups["declining"]
    parts = re.split(words["between_parts"], text.replace("’", "'"), flags=re.IGNORECASE)
    rest = [part for part in parts if not re.search(words["refusal"], part, re.IGNORECASE | re.VERBOSE)]
    if len(rest) == len(parts) or reply.proposal is None:
        return len(rest) < len(parts)
    advice = read("\n".join(part for part in rest if not re.search(words["referral"], part, re.IGNORECASE)))
    return all(advice.plan[name] == "silent" for name in reply.proposal.plan)
