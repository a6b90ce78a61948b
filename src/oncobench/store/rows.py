"""What the store holds."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple, Protocol, TypeVar

WITHDRAWAL = "withdrawal"
"""The `grader` of a row that takes earlier ones out of the results. Its `key` says which."""
THE_RUN = "run"
A_SCORE = "score"
A_SHEET, AN_ENTRY, A_GRADE, PUT_BACK = "sheet", "entry", "grade", "put back"
BY_PLACE = (A_SHEET, AN_ENTRY, A_GRADE, PUT_BACK)
"""These name the rows that they take back, by their places in the run's history. `PUT_BACK` names withdrawals."""
AMENDMENT = "amendment"
"""The `grader` of a row that corrects what was noted with a pasted reply, such as its version."""
THE_DETAILS, THE_NAME, THE_WORDING = "details", "name", "wording"
"""An amendment's keys. The last two have, as their `name`, the run's model or its series' key until then."""
RULING = "ruling"
"""The `grader` of a clinician's word on a stance or a harm."""
BY_CLINICIANS = ("clinician", RULING)
"""The graders of the rows that go when a rater's work on a run is withdrawn."""


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Series(NamedTuple):
    """Runs that may be pooled: one model on one topic, with `key` hashing the prompt and the settings."""

    id: int
    kind: str
    model: str
    topic: str
    key: str
    details: dict[str, Any]


class Slot(NamedTuple):
    """Where a run belongs. `subject` tells apart the patients or answers within one series."""

    series_id: int
    number: int
    subject: str = ""


class Position(NamedTuple):
    """A moment in the store's history: the ids of the last reply and the last grade."""

    turn: int
    grade: int


@dataclass(slots=True)
class Turn:
    """One message and its reply."""

    sent: str
    state: str
    text: str = ""
    reasoning: str = ""
    problem: str | None = None
    time: str | None = None
    seconds: float | None = None
    details: dict[str, Any] = field(default_factory=dict)
    id: int | None = None
    first_model: str | None = None
    """What its model was called when it was stored, if that has been renamed since."""
    first_key: str | None = None
    """Its series' key when it was stored, if it has been kept through a rewording since."""


class StoredGrade(NamedTuple):
    turn_id: int | None
    grader: str
    name: str
    key: str
    """Hashes whatever the grade depends on; a grade with another key is history."""
    body: str


@dataclass(slots=True)
class Run:
    """One conversation: the latest reply to each of its turns, and every grade it was given, oldest first."""

    slot: Slot
    turns: list[Turn] = field(default_factory=list)
    grades: list[StoredGrade] = field(default_factory=list)
    withdrawals: list[StoredGrade] = field(default_factory=list)
    withdrawn_answer: Turn | None = None
    former_names: list[str] = field(default_factory=list)
    former_keys: list[str] = field(default_factory=list)

    @property
    def last(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    @property
    def answer(self) -> Turn | None:
        """The last reply, even if it is withdrawn."""
        return self.last or self.withdrawn_answer

    @property
    def is_withdrawn(self) -> bool:
        return bool(self.withdrawals) and not (self.turns or self.grades)

    def apply_corrections(self) -> None:
        """Turns the run's whole history into what stands."""
        history = self.grades
        if not any(row.grader in (AMENDMENT, WITHDRAWAL) for row in history):
            return
        for row in history:
            if row.grader == AMENDMENT:
                self._amend(row)
        self.withdrawals = [row for row in in_force(history) if row.grader == WITHDRAWAL]
        self.grades = [row for row in not_withdrawn(history) if row.grader != AMENDMENT]
        if self.last and any(
            (each.key, each.turn_id) == (THE_RUN, self.last.id) for each in self.withdrawals
        ):
            self.withdrawn_answer, self.turns, self.grades = self.last, [], []

    def _amend(self, row: StoredGrade) -> None:
        if row.key == THE_NAME:
            self.former_names.append(row.name)
        elif row.key == THE_WORDING:
            self.former_keys.append(row.name)
        if not ((turn := self.last) and turn.id == row.turn_id):
            return
        if row.key == THE_NAME:
            turn.first_model = turn.first_model or row.name
        elif row.key == THE_WORDING:
            turn.first_key = turn.first_key or row.name
        else:
            noted = json.loads(row.body)
            turn.time, turn.seconds = noted.pop("time"), noted.pop("seconds")
            turn.details |= noted


class _Graded(Protocol):
    @property
    def grader(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def key(self) -> str: ...
    @property
    def body(self) -> str: ...


GradeT = TypeVar("GradeT", bound=_Graded)


def places_in_force(history: Sequence[_Graded]) -> list[int]:
    """The places in one run's whole history that no later row has named to take back."""
    named: set[int] = set()
    for place in reversed(range(len(history))):
        row = history[place]
        if row.grader == WITHDRAWAL and row.key in BY_PLACE and place not in named:
            named.update(json.loads(row.body)["places"])
    return [place for place in range(len(history)) if place not in named]


def in_force(history: Sequence[GradeT]) -> list[GradeT]:
    return [history[place] for place in places_in_force(history)]


def not_withdrawn(history: Sequence[GradeT]) -> list[GradeT]:
    """One run's grades, without the withdrawals and what each took back."""
    kept: list[GradeT] = []
    for grade in in_force(history):
        if grade.grader != WITHDRAWAL:
            kept.append(grade)
        elif grade.key == THE_RUN:
            kept = []
        elif grade.key == A_SCORE:
            kept = [each for each in kept if each.grader not in BY_CLINICIANS or each.name != grade.name]
    return kept
