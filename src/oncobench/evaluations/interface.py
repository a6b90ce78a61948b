"""What the cases, the cohort and the dialogues have in common: one `Evaluation`, made of `Arm`s."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.providers.prices import Tariff
from oncobench.providers.spec import ModelSpec
from oncobench.runner.budget import ANSWER_TOKENS as ANSWER_TOKENS
from oncobench.runner.budget import IMAGE_TOKENS as IMAGE_TOKENS
from oncobench.runner.pool import Job, Runner
from oncobench.store.database import Store

# What a reply in a consultation or a dialogue usually comes to. Reasoning can multiply it.
TURN_TOKENS = 400


class Forecast(NamedTuple):
    """Roughly what a run will take of one model, retries aside. Consultations count at their longest."""

    model: str
    hosted: bool
    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None = None
    """In US dollars, with no discount for caching. None if the model has no known price."""


class Talk(NamedTuple):
    """Some conversations of one size."""

    spec: ModelSpec
    times: int
    opening_tokens: int
    turns: int = 1
    reply_tokens: int = ANSWER_TOKENS


def add_up(talks: Iterable[Talk]) -> list[Forecast]:
    totals: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
    costs: dict[tuple[str, bool], list[float | None]] = defaultdict(list)
    for spec, times, opening, turns, reply in talks:
        if times and turns and spec.is_called:
            reply = min(reply, spec.max_tokens or reply)
            # Each turn sends all the earlier ones again.
            sent = turns * opening + turns * (turns - 1) // 2 * reply
            totals[spec.name, spec.hosted].update(
                calls=times * turns, sent=times * sent, got=times * turns * reply
            )
            a_call = {"input_tokens": sent / turns, "output_tokens": reply, "batched": spec.batch}
            cost = Tariff(spec).cost(a_call)
            costs[spec.name, spec.hosted].append(cost and cost * times * turns)
    return [
        Forecast(*model, each["calls"], each["sent"], each["got"], _sum_if_known(costs[model]))
        for model, each in totals.items()
    ]


def _sum_if_known(costs: Sequence[float | None]) -> float | None:
    return None if None in costs else sum(filter(None, costs))


class Arm(ABC):
    """One model, asked in one way: the runs that may be pooled. The store keeps them as one series."""

    @property
    @abstractmethod
    def series_name(self) -> tuple[str, str, str, str]:
        """The kind, model, topic and key. The key hashes all that could change an answer."""

    @property
    @abstractmethod
    def details(self) -> dict[str, Any]:
        """What was asked and how, to be stored with the series."""

    def series(self, store: Store) -> int:
        """The id of its series, or 0 while that is not stored."""
        return store.find_series(*self.series_name)

    def save(self, store: Store) -> int:
        return store.ensure_series(*self.series_name, self.details).id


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
    model: str = ""
    """As the study spells it."""
    scored_by: tuple[str, ...] = ()
    """Raters who scored the run before it had an answer. Their scores now count for this one."""
    unscored: tuple[str, ...] = ()
    """Raters whose scores were of the answer that this one replaced, and no longer count."""
    was_withdrawn: bool = False
    """These words had been withdrawn, and now count again."""
    unread: str | None = None
    """Its language, if the offline rules cannot read it."""
    case: str = ""
    state: str = "complete"
    """Only a complete answer is scored."""


ArmT = TypeVar("ArmT", bound=Arm)
ReadT = TypeVar("ReadT")


class Evaluation(ABC, Generic[ArmT, ReadT]):
    """One part of a study. Its methods stand in the order of the stages: ask or import, read, grade, analyse.

    A method that gives jobs calls no model itself: the runner holds those conversations.
    """

    name: ClassVar[str]
    """Its field in `study.yaml`."""
    activity: ClassVar[str]
    """What a progress bar says while it asks."""
    final_states: ClassVar[tuple[str, ...]] = ("truncated", "filtered", "empty")
    """A job that fails on a reply in such a state failed by the model's own doing, and is not asked again."""

    @abstractmethod
    def arms(self, store: Store) -> Sequence[ArmT]: ...

    @abstractmethod
    def asking_jobs(self, runner: Runner, arms: Sequence[ArmT]) -> list[Job]:
        """Saves the arms, and gives the conversations that are still to be held."""

    @abstractmethod
    def forecast(
        self, store: Store, arms: Sequence[ArmT], asking: Sequence[Job], grade: bool
    ) -> Iterable[Talk]:
        """What the `asking` jobs will take, and with `grade` the judging that follows."""

    def import_answers(
        self, store: Store, answers: Sequence[Pasted], model: str, /, *about: Any, **named: Any
    ) -> list[Imported]:
        """Stores answers from a web chat. The other arguments, which say what was asked, are the subclass's."""
        raise InputError(Message("evaluations.no_import", name=self.name))

    def reading_jobs(self, store: Store, arms: Sequence[ArmT]) -> list[Job]:
        """For a reader that calls a model."""
        return []

    @abstractmethod
    def read(self, store: Store, arms: Sequence[ArmT]) -> ReadT:
        """Reads and grades offline whatever is new, and stores that. Gives the answers, for `analyse`."""

    def judging_jobs(self, runner: Runner, arms: Sequence[ArmT]) -> list[Job]:
        """Reads and grades offline what has just come, then gives a job for each verdict still missing."""
        return []

    @abstractmethod
    def analyse(self, store: Store, read: ReadT) -> object:
        """Its results. This writes nothing."""

    def warnings(self) -> list[str]:
        """For whoever runs the study. They may name rows and values, so no report shows them."""
        return []
