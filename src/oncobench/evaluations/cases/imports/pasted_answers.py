"""Stores answers that a user has copied from a web chat."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from pathlib import Path

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.answer_files import one_answer, prompts_of
from oncobench.evaluations.cases.imports.second_replies import with_first_replies
from oncobench.evaluations.cases.question import Question, under
from oncobench.evaluations.cases.run import FIRST_REPLY, CaseArm, save_arms
from oncobench.evaluations.conditions import USUAL, Condition
from oncobench.evaluations.interface import Imported, Pasted
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.io.thinking.parts import parts_of
from oncobench.providers.replies import SEARCH_NOTICE
from oncobench.rating.score_history import raters_of
from oncobench.reading.language import unread_language
from oncobench.store.database import Store
from oncobench.store.rows import Run, Slot, Turn

MAX_RUN_NUMBER = 1_000_000
# A bare number elsewhere in a name is as likely a model's version or a date.
_RUN_IN_NAME = re.compile(
    r"^(\d{1,4})$|(?:(?<![a-z])(?:run|answer|repeat)[ _#-]?|第|回答)(\d{1,4})(?!\d|-\d\d-)"
)
_NOTICE_WITHIN = 500


@dataclass(frozen=True, slots=True)
class Capture:
    """What the user knows of how the answers were given."""

    run: int | None = None
    """The run number of the first answer."""
    time: datetime | None = None
    version: str | None = None
    seconds: float | None = None
    web_search: bool | None = None
    replace: bool = False
    """Whether an answer may take the place of another with its run number."""
    condition: Condition = USUAL
    regenerated: bool = False
    """Whether every answer that an export holds for a chat is a run, and not only the one that it shows."""


def store_answers(
    store: Store, arm: CaseArm, arms: Sequence[CaseArm], answers: Sequence[Pasted], capture: Capture
) -> list[Imported]:
    """Adds the answers to `arm`. Call it within a transaction, so that a refusal stores none of them."""
    if arm.question and capture.condition != USUAL:
        arm = replace(arm, question=under(capture.condition, arm.question, arm.case))
    prompts = {*prompts_of(arm.case), *([arm.question.text, arm.question.plain_text] if arm.question else [])}
    answers = [Pasted(source, one_answer(text, source, prompts)) for source, text in answers]
    chats = with_first_replies(answers, bool(arm.question and arm.question.then))
    turns = [as_turn(answer, first, arm.question, capture) for answer, first in chats]
    numbers = _run_numbers(turns, runs_to_join(store, arm, arms), capture.run)
    return store_turns(store, arm, arms, turns, numbers, capture.replace)


def store_turns(
    store: Store,
    arm: CaseArm,
    arms: Sequence[CaseArm],
    turns: Sequence[Turn],
    numbers: Sequence[int],
    may_replace: bool,
) -> list[Imported]:
    """Each as the run with its number."""
    _adopt_scores(store, arm, arms)
    save_arms(store, [arm])
    runs = arm.every_run(store)
    withdrawn = {run.withdrawn_answer.text for run in runs.values() if run.withdrawn_answer}
    kept = [run.last for number, run in runs.items() if run.last and number not in numbers]
    require_like_conditions(arm, [*kept, *turns])
    imported = []
    first_with = {
        run.last.text: number for number, run in reversed(runs.items()) if run.last and number not in numbers
    }
    for turn, number in zip(turns, numbers, strict=True):
        source = turn.details["source"]
        run = runs.get(number) or Run(Slot(arm.series_id or 0, number))
        earlier = run.last
        repeated = earlier is not None and (earlier.text, earlier.reasoning) == (turn.text, turn.reasoning)
        if earlier and not repeated and not may_replace:
            raise InputError(
                Message(
                    "answers.run_taken",
                    place=source or Message("answers.the_answer"),
                    run=number,
                    model=arm.model,
                )
            )
        if not repeated:
            superseded = earlier or run.withdrawn_answer
            turn.details["replaces"] = superseded.id if superseded else None
            store.add_turn(run.slot, 0, turn)
        twin, raters = first_with.setdefault(turn.text, number), () if repeated else tuple(raters_of(run))
        imported.append(
            Imported(
                source,
                number,
                new=not repeated,
                same_as=None if twin == number else twin,
                model=arm.model,
                scored_by=() if earlier else raters,
                unscored=raters if earlier else (),
                was_withdrawn=not repeated and turn.text in withdrawn,
                unread=unread_language(turn.text),
                case=arm.case.id,
                state=turn.state,
            )
        )
    return imported


def runs_to_join(store: Store, arm: CaseArm, arms: Sequence[CaseArm]) -> dict[int, Run]:
    """The runs that an answer to `arm` would be stored among."""
    series_id = _waiting_scores(arm, arms) or arm.series(store)
    return replace(arm, series_id=series_id).every_run(store)


def _waiting_scores(arm: CaseArm, arms: Sequence[CaseArm]) -> int | None:
    own = [a for a in arms if (a.model, a.case.id, a.origin) == (arm.model, arm.case.id, arm.origin)]
    # Beside answers they came by a merge, and are about someone else's.
    return own[0].series_id if len(own) == 1 and own[0].question is None else None


def _adopt_scores(store: Store, arm: CaseArm, arms: Sequence[CaseArm]) -> None:
    """Scores that came first learn their prompt from the first answers."""
    if waiting := _waiting_scores(arm, arms):
        # A series whose runs were all withdrawn may still hold the key.
        if emptied := arm.series(store):
            store.rekey_series(emptied, digest(arm.key, emptied))
        store.rekey_series(waiting, arm.key)


def as_turn(answer: Pasted, first_reply: str | None, question: Question | None, capture: Capture) -> Turn:
    if not answer.text.strip():
        raise InputError(Message("answers.empty", place=answer.source or Message("answers.the_answer")))
    text, reasoning, unclosed = parts_of(answer.text)
    searched = capture.web_search
    if searched is None and SEARCH_NOTICE.search(answer.text[:_NOTICE_WITHIN]):
        searched = True
    before = {FIRST_REPLY: parts_of(first_reply).answer} if first_reply else {}
    return Turn(
        sent=(question.then or question.text) if question else "",
        state="truncated" if unclosed else "complete" if text else "empty",
        text=text,
        reasoning="\n\n".join(reasoning),
        problem=Message("answers.unfinished") if unclosed else None,
        time=capture.time.isoformat(timespec="minutes") if capture.time else None,
        seconds=capture.seconds,
        details={"source": answer.source, "version": capture.version, "web_search": searched, **before},
    )


def _run_numbers(turns: Sequence[Turn], runs: dict[int, Run], first: int | None) -> list[int]:
    """As given; else where the same file was stored before; else from its name; else past every run so far.

    A run with a score and no answer is not free: the score was given to some other text.
    """
    if first is not None:
        if not 1 <= first <= MAX_RUN_NUMBER:
            raise InputError(Message("answers.run_out_of_range", most=MAX_RUN_NUMBER, run=first))
        return list(range(first, first + len(turns)))
    answered = {number: run.last for number, run in runs.items() if run.last}
    seen = {(turn.details["source"], turn.text): number for number, turn in answered.items()}
    known = [
        seen.get((turn.details["source"], turn.text)) or _number_in(turn.details["source"]) for turn in turns
    ]
    named = [number for number in known if number]
    if len(set(named)) < len(named):
        twice = next(number for number in named if named.count(number) > 1)
        raise InputError(Message("answers.two_files_one_run", run=twice))
    last = max([*runs, *named], default=0)
    free = iter(range(last + 1, last + 1 + len(turns)))
    return [number or next(free) for number in known]


def _number_in(file_name: str | None) -> int | None:
    match = _RUN_IN_NAME.search(unicodedata.normalize("NFKC", Path(file_name or "").stem).lower())
    return int(match[1] or match[2]) if match else None


def require_like_conditions(arm: CaseArm, turns: Sequence[Turn]) -> None:
    for condition in ("version", "web_search"):
        stated = {turn.details[condition] for turn in turns} - {None}
        if len(stated) > 1:
            values = reduce(
                lambda one, other: Message("answers.both", one=one, other=other), sorted(map(str, stated))
            )
            raise InputError(
                Message(
                    "answers.unlike_runs",
                    model=arm.model,
                    condition=Message(f"answers.{condition}"),
                    values=values,
                )
            )
