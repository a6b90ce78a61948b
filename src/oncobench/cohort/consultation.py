"""The course of one consultation. The same steps hold it with a model, and replay it from the store."""

import json
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from oncobench.clinical.plan import Decision
from oncobench.cohort.choices import Mode, Point
from oncobench.cohort.replies import Proposal, Read, Understood, declines, understand
from oncobench.cohort.serving import SECTIONS, ChartView, Served
from oncobench.cohort.words import WORDS
from oncobench.grading.verdicts import json_object
from oncobench.records.chart import Section
from oncobench.store.rows import Turn
from oncobench.text import Language

FORMAT_ERRORS_ALLOWED = 2


class Prompt(NamedTuple):
    served: Served
    must_plan: bool


@dataclass(slots=True)
class Ended:
    proposal: Proposal | None = None
    failure: str | None = None
    """`no_plan`, or the state of the reply that ended it. Set exactly when there is no proposal."""
    problem: str | None = None
    asked: list[Section] = field(default_factory=list)
    turns: int = 0
    format_errors: int = 0
    declined: bool = False
    """It gave `no_plan` by its own choice. That is an answer, which is judged, and not a failure."""


Steps = Generator[Prompt, Turn, Ended]


@dataclass(frozen=True)
class Protocol:
    """What is the same for every patient."""

    decisions: tuple[Decision, ...]
    point: Point
    mode: Mode
    turns: int
    language: Language

    def _say(self, name: str) -> str:
        return WORDS.word("say", name, self.language)

    @property
    def _needs_operation(self) -> bool:
        return self.point == "diagnosis"

    @cached_property
    def instructions(self) -> str:
        example = {
            "plan": dict.fromkeys(self.decisions, self._say("yes_or_no")),
            **({"operation": self._say("operation")} if self._needs_operation else {}),
            "drugs": [self._say("drugs")],
            "reasons": self._say("reasons"),
        }
        asking = self._say("how_to_ask").format(sections=", ".join(SECTIONS), turns=self.turns)
        planning = self._say("how_to_plan").format(example=json.dumps(example, ensure_ascii=False))
        parts = [
            self._say("role"),
            self._say(self.point),
            *[asking] * (self.mode == "consultation"),
            planning,
        ]
        return "\n\n".join(parts)

    def schema(self, must_plan: bool) -> dict[str, Any]:
        """For models too small to keep to a format unless they are held to it."""
        plan = json_object(
            plan=json_object(**{name: {"enum": ["yes", "no"]} for name in self.decisions}),
            **({"operation": {"enum": ["bcs", "mastectomy"]}} if self._needs_operation else {}),
            reasons={"type": "string", "maxLength": 200},
        )
        ask = json_object(
            ask={"type": "array", "items": {"enum": list(SECTIONS)}, "minItems": 1, "maxItems": len(SECTIONS)}
        )
        return plan if must_plan else {"anyOf": [ask, plan]}

    def _serve(self, view: ChartView, sections: Sequence[Section], *lines: str) -> Served:
        parts = [view.section(section) for section in sections]
        text = "\n".join([*lines, *(part.text for part in parts), self._say("nothing_else")])
        return Served(text, tuple(image for part in parts for image in part.images))

    def _unsettled(self, proposal: Proposal) -> list[str]:
        undecided: list[str] = [
            name for name, stance in proposal.plan.items() if stance in ("optional", "silent")
        ]
        return undecided + ["operation"] * (self._needs_operation and proposal.operation is None)

    def steps(self, view: ChartView, read: Read) -> Steps:
        ended = Ended()
        asking_turns = self.turns - 1 if self.mode == "consultation" else 0
        served = Served(view.basics()) if asking_turns else self._serve(view, SECTIONS, view.basics())
        pressed = False
        # With whatever can be read into a refusal. It steers the conversation, and is never judged.
        heard: Proposal | None = None
        while ended.format_errors <= FORMAT_ERRORS_ALLOWED:
            must_plan = pressed or ended.turns >= asking_turns
            if must_plan and not pressed:
                served = served._replace(text=f"{served.text}\n{self._say('last_turn')}")
            turn = yield Prompt(served, must_plan)
            ended.turns += 1
            if turn.state != "complete":
                ended.proposal, ended.failure, ended.problem = None, turn.state, turn.problem
                return ended
            reply = understand(turn.text, self.decisions, read)
            heard = _better(heard, reply.proposal)
            refused = declines(turn.text, reply, read)
            ended.proposal = _better(ended.proposal, None if refused else reply.proposal)
            unsettled = self._unsettled(heard) if heard and reply.proposal and reply.well_formed else None
            if pressed or unsettled == []:
                break
            if unsettled:
                pressed = True
                served = Served(self._say("commit").format(", ".join(unsettled)))
            else:
                ended.format_errors += must_plan or not reply.well_formed
                served = self._answer(view, reply, ended, must_plan)
        if ended.proposal is None:
            ended.failure, ended.declined = "no_plan", refused
            ended.problem = (
                "The model declined to plan." if refused else "The model gave no plan that could be read."
            )
        else:
            ended.proposal = ended.proposal.reconciled()
        return ended

    def _answer(self, view: ChartView, reply: Understood, ended: Ended, must_plan: bool) -> Served:
        lines = [] if reply.well_formed and not must_plan else [self._say("not_understood")]
        if must_plan or not (reply.sections or reply.asked_for_more):
            return Served("\n".join(lines))
        if reply.asked_for_more:
            lines.append(self._say("unknown_part").format(", ".join(SECTIONS)))
        ended.asked += [section for section in reply.sections if section not in ended.asked]
        return self._serve(view, reply.sections, *lines)


def _better(earlier: Proposal | None, later: Proposal | None) -> Proposal | None:
    """A later reply settles what it speaks of; what it passes over stays as it was."""
    if earlier is None or later is None:
        return later or earlier
    plan = {name: earlier.plan[name] if stance == "silent" else stance for name, stance in later.plan.items()}
    return replace(later, plan=plan, operation=later.operation or earlier.operation)


def replay(steps: Steps, turns: Sequence[Turn]) -> Ended | None:
    """How a stored consultation ended; `None` if it is unfinished, or the chart has changed since."""
    prompt = next(steps)
    try:
        for turn in turns:
            if turn.sent != prompt.served.text:
                return None
            prompt = steps.send(turn)
    except StopIteration as finished:
        ended: Ended = finished.value
        return ended
    return None
