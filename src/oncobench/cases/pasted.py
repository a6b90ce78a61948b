"""Stores answers that a user has copied from a web chat."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from oncobench.cases.arms import Arm, save_arms
from oncobench.cases.condition import USUAL, Condition
from oncobench.cases.questions import under
from oncobench.errors import InputError
from oncobench.providers.replies import SEARCH_NOTICE, split_thinking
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


class Pasted(NamedTuple):
    source: str | None
    text: str


class Imported(NamedTuple):
    source: str | None
    run: int
    new: bool
    """False if the study had this answer already."""
    same_as: int | None = None
    """An earlier run with exactly this text: the model repeated itself, or one answer was saved twice."""


def store_answers(
    store: Store, arm: Arm, arms: Sequence[Arm], answers: Sequence[Pasted], capture: Capture
) -> list[Imported]:
    """Adds the answers to `arm`. Call it within a transaction, so that a refusal stores none of them."""
    if arm.question and capture.condition != USUAL:
        arm = replace(arm, question=under(capture.condition, arm.question, arm.case))
    _adopt_scores(store, arm, arms)
    save_arms(store, [arm])
    runs = {run.slot.number: run for run in arm.runs(store)}
    turns = [_as_turn(answer, arm, capture) for answer in answers]
    numbers = _run_numbers(turns, runs, capture.run)
    kept = [run.last for number, run in runs.items() if run.last and number not in numbers]
    require_like_conditions(arm, [*kept, *turns])
    imported = []
    first_with = {
        run.last.text: number for number, run in reversed(runs.items()) if run.last and number not in numbers
    }
    for answer, turn, number in zip(answers, turns, numbers, strict=True):
        earlier = runs[number].last if number in runs else None
        repeated = earlier is not None and (earlier.text, earlier.reasoning) == (turn.text, turn.reasoning)
        if earlier and not repeated and not capture.replace:
            raise InputError(
                f"{answer.source or 'The answer'}: run {number} of {arm.model} already has another answer. "
                "Give a free run number with --run, or use --replace."
            )
        if not repeated:
            turn.details["replaces"] = earlier.id if earlier else None
            store.add_turn(Slot(arm.series_id or 0, number), 0, turn)
        twin = first_with.setdefault(turn.text, number)
        imported.append(Imported(answer.source, number, not repeated, None if twin == number else twin))
    return imported


def _adopt_scores(store: Store, arm: Arm, arms: Sequence[Arm]) -> None:
    """Scores that came first learn their prompt from the first answers."""
    own = [a for a in arms if (a.model, a.case.id, a.origin) == (arm.model, arm.case.id, arm.origin)]
    # Beside answers they came by a merge, and are about someone else's.
    if len(own) == 1 and own[0].question is None and own[0].series_id:
        store.rekey_series(own[0].series_id, arm.key)


def _as_turn(answer: Pasted, arm: Arm, capture: Capture) -> Turn:
    if not answer.text.strip():
        raise InputError(f"{answer.source or 'The answer'}: is empty. Paste the model's answer into it.")
    text, reasoning, unclosed = split_thinking(answer.text)
    searched = capture.web_search
    if searched is None and SEARCH_NOTICE.search(answer.text[:_NOTICE_WITHIN]):
        searched = True
    return Turn(
        sent=arm.question.text if arm.question else "",
        state="truncated" if unclosed else "complete" if text else "empty",
        text=text,
        reasoning="\n\n".join(reasoning),
        time=capture.time.isoformat(timespec="minutes") if capture.time else None,
        seconds=capture.seconds,
        details={"source": answer.source, "version": capture.version, "web_search": searched},
    )


def _run_numbers(turns: Sequence[Turn], runs: dict[int, Run], first: int | None) -> list[int]:
    """As given; else where the same file was stored before; else from its name; else the next free ones."""
    if first is not None:
        if not 1 <= first <= MAX_RUN_NUMBER:
            raise InputError(f"The run number should be from 1 to {MAX_RUN_NUMBER:,}, not {first}.")
        return list(range(first, first + len(turns)))
    answered = {number: run.last for number, run in runs.items() if run.last}
    seen = {(turn.details["source"], turn.text): number for number, turn in answered.items()}
    known = [
        seen.get((turn.details["source"], turn.text)) or _number_in(turn.details["source"]) for turn in turns
    ]
    named = [number for number in known if number]
    if len(set(named)) < len(named):
        twice = next(number for number in named if named.count(number) > 1)
        raise InputError(f"Two of the files are named as run {twice}. Rename one, or give --run.")
    last = max([*answered, *named], default=0)
    free = iter(range(last + 1, last + 1 + len(turns)))
    return [number or next(free) for number in known]


def _number_in(file_name: str | None) -> int | None:
    match = _RUN_IN_NAME.search(unicodedata.normalize("NFKC", Path(file_name or "").stem).lower())
    return int(match[1] or match[2]) if match else None


def require_like_conditions(arm: Arm, turns: Sequence[Turn]) -> None:
    for condition in ("version", "web_search"):
        stated = {turn.details[condition] for turn in turns} - {None}
        if len(stated) > 1:
            raise InputError(
                f"The answers of {arm.model} would differ in {condition.replace('_', ' ')} "
                f"({' and '.join(sorted(map(str, stated)))}), and only like answers are pooled. "
                "Import these under another --model name."
            )
