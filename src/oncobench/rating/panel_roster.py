"""The panel as the store keeps it: who rates, what each was given, and every rating."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import permutations
from typing import Literal, NamedTuple

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.rating.finished_dialogues import FinishedDialogue, find_finished
from oncobench.rating.panel_scales import Rating
from oncobench.rating.rater_list import RaterList
from oncobench.rating.raters import Rater, own_order
from oncobench.store.database import Store
from oncobench.store.rows import Slot, StoredGrade

_KIND = "dialogue-panel"
_COMMENTS = "dialogue-comments"
_RENEWED = "rater-token"


class RaterProgress(NamedTuple):
    rated: int
    total: int
    """Her dialogues that are complete. It grows while a run goes on."""
    next: str | None
    """The id of her first unrated dialogue."""


class PanelPlan(NamedTuple):
    """What a study says of its panel's work."""

    raters: Sequence[Rater]
    ratings_per_dialogue: int
    questions: Mapping[str, tuple[str, str]]
    """The id and the topic of each, by a dialogue's `subject`."""
    includes: Callable[[FinishedDialogue], bool]


class Roster(RaterList):
    def __init__(self, plan: PanelPlan, store: Store) -> None:
        super().__init__(store, _KIND, _RENEWED, plan.raters)
        self._plan = plan

    def _shares(self) -> dict[str, list[str]]:
        """Each rater's questions, shared out afresh when the raters or the questions have changed."""
        topics = dict(self._plan.questions.values())
        wanted = self._plan.ratings_per_dialogue

        def key() -> str:
            return digest(topics, [rater.key for rater in self.raters()], wanted)

        made_for, shares = self._document("shares", (None, {}))
        if made_for != key():
            with self._store.transaction():
                raters = self.raters()
                shares = assign(topics, raters, wanted, {rater.key: self._begun(rater) for rater in raters})
                self._keep("shares", (key(), shares))
        return dict(shares)

    def _begun(self, rater: Rater) -> set[str]:
        """The questions that she has opened, rated or been sent on a sheet. They stay hers."""
        return set(self._document(f"begun by {rater.key}", ()))

    def _begin(self, rater: Rater, dialogues: Iterable[FinishedDialogue]) -> None:
        questions = {self._plan.questions[finished.subject][0] for finished in dialogues}
        self._keep(f"begun by {rater.key}", sorted(self._begun(rater) | questions))

    def hand_out(self, rater: Rater, complete: Iterable[FinishedDialogue]) -> list[FinishedDialogue]:
        """Her unrated dialogues, for a sheet."""
        with self._store.transaction():
            waiting = [finished for finished, rated in self.queue(rater, complete) if not rated]
            self._begin(rater, waiting)
        return waiting

    def queue(
        self, rater: Rater, complete: Iterable[FinishedDialogue]
    ) -> list[tuple[FinishedDialogue, bool]]:
        """Her dialogues in her own order, and whether she has rated each."""
        given, place = set(self._shares()[rater.key]), own_order(rater)
        subjects = {subject for subject, (name, _) in self._plan.questions.items() if name in given}
        rated = {run.slot.subject for run in self._store.runs(self._series(rater)) if run.grades}
        hers = sorted(
            (each for each in complete if each.subject in subjects), key=lambda each: place(each.id)
        )
        return [(finished, finished.id in rated) for finished in hers]

    def progress(self, rater: Rater, complete: Iterable[FinishedDialogue]) -> RaterProgress:
        hers = self.queue(rater, complete)
        waiting = [finished.id for finished, rated in hers if not rated]
        return RaterProgress(len(hers) - len(waiting), len(hers), next(iter(waiting), None))

    def _assigned(self, rater: Rater, dialogue_id: str) -> FinishedDialogue:
        finished = find_finished(self._store, dialogue_id) if dialogue_id.isascii() else None
        if finished and not self._plan.includes(finished):
            raise InputError(Message("panel.dialogue_left", id=dialogue_id))
        if not finished or self._plan.questions[finished.subject][0] not in self._shares()[rater.key]:
            raise InputError(Message("panel.not_hers", id=dialogue_id[:40], name=rater.name))
        return finished

    def take_up(self, rater: Rater, dialogue_id: str) -> FinishedDialogue:
        """One of her dialogues, which from now on no new rater can take from her."""
        with self._store.transaction():
            finished = self._assigned(rater, dialogue_id)
            self._begin(rater, [finished])
        return finished

    def _series(self, rater: Rater) -> int:
        return self._store.find_series(_KIND, rater.key, "", "")

    def _history(self, rater: Rater, dialogue_id: str) -> list[StoredGrade]:
        return self._store.run(Slot(self._series(rater), 1, dialogue_id)).grades

    def latest(self, rater: Rater, dialogue_id: str) -> Rating | None:
        history = self._history(rater, self._assigned(rater, dialogue_id).id)
        return Rating.model_validate_json(history[-1].body) if history else None

    def save(self, rater: Rater, dialogue_id: str, rating: Rating, via: Literal["page", "sheet"]) -> bool:
        """Whether it was news. A sheet imported again must not undo what she has since corrected on a page."""
        grade = StoredGrade(None, "clinician", rater.name, via, rating.model_dump_json())
        with self._store.transaction():
            self.take_up(rater, dialogue_id)
            history = [each for each in self._history(rater, dialogue_id) if via in ("page", each.key)]
            if history and history[-1].body == grade.body:
                return False
            series = self._store.ensure_series(_KIND, rater.key, "", "", rater.model_dump())
            self._store.add_grade(Slot(series.id, 1, dialogue_id), grade)
        return True

    def keep_comment(self, rater: Rater, dialogue_id: str, comment: str) -> None:
        """One that came with no scores. It is kept apart, so that the dialogue still waits for her rating."""
        with self._store.transaction():
            self.take_up(rater, dialogue_id)
            series = self._store.ensure_series(_COMMENTS, rater.key, "", "", rater.model_dump())
            slot = Slot(series.id, 1, dialogue_id)
            if comment not in (each.body for each in self._store.run(slot).grades):
                self._store.add_grade(slot, StoredGrade(None, "comment", rater.name, "sheet", comment))

    def comments(self) -> dict[Rater, dict[str, str]]:
        """Each rater's comments that came with no scores, by dialogue."""
        return {
            Rater.model_validate(series.details): {
                run.slot.subject: "\n".join(each.body for each in run.grades)
                for run in self._store.runs(series.id)
                if run.grades
            }
            for series in self._store.series(_COMMENTS)
        }

    def ratings(self) -> dict[Rater, dict[str, Rating]]:
        """Each rater's latest rating of each dialogue. The ratings of one who has left the panel still count."""
        raters = {rater.key: rater for rater in self.raters()}
        ratings: dict[Rater, dict[str, Rating]] = {rater: {} for rater in raters.values()}
        for series in self._store.series(_KIND):
            ratings[raters.get(series.model) or Rater.model_validate(series.details)] = {
                run.slot.subject: Rating.model_validate_json(run.grades[-1].body)
                for run in self._store.runs(series.id)
                if run.grades
            }
        return ratings


class _Shares:
    def __init__(self, topics: Mapping[str, str], raters: Sequence[Rater]) -> None:
        self._topics = topics
        self._specialty = {rater.key: rater.specialty.casefold() for rater in raters}
        self.raters_of: dict[str, list[str]] = {question: [] for question in topics}
        self.load: Counter[str] = Counter()
        self._on_topic: Counter[tuple[str, str]] = Counter()
        self._together: Counter[tuple[str, ...]] = Counter()

    def give(self, question: str, rater: str) -> None:
        for other in self.raters_of[question]:
            self._together.update(permutations((rater, other)))
        self.raters_of[question].append(rater)
        self.load[rater] += 1
        self._on_topic[rater, self._topics[question]] += 1

    def cost(self, question: str, rater: str) -> tuple[int, int, int, int, int, str]:
        """Even loads come first, then varied partners, even topics and mixed specialties."""
        others = self.raters_of[question]
        return (
            self.load[rater],
            len(others),
            sum(self._together[rater, other] for other in others),
            self._on_topic[rater, self._topics[question]],
            sum(self._specialty[other] == self._specialty[rater] for other in others),
            digest(question, rater),
        )


def assign(
    topics: Mapping[str, str],
    raters: Sequence[Rater],
    per_question: int,
    begun: Mapping[str, Collection[str]],
) -> dict[str, list[str]]:
    """Each rater's questions, by her key. `topics` gives each question's topic, and she keeps those `begun`.

    A rater takes a question whole, with every model's dialogue on it. So each model meets the same raters, and
    the shares do not depend on which dialogues have arrived.
    """
    shares, keys = _Shares(topics, raters), [rater.key for rater in raters]
    wanted = min(per_question, len(keys))
    for question in topics:
        for key in keys:
            if question in begun.get(key, ()):
                shares.give(question, key)
    for question in sorted(topics, key=lambda name: (topics[name], digest(name))):
        while len(taken := shares.raters_of[question]) < wanted:
            shares.give(
                question, min((shares.cost(question, key), key) for key in keys if key not in taken)[1]
            )
    # One who joins after all the work is begun still gets a share, as further ratings.
    for key in keys:
        while shares.load[key] < max(len(topics) * wanted // len(keys), 1):
            free = (question for question, taken in shares.raters_of.items() if key not in taken)
            shares.give(min((shares.cost(question, key), question) for question in free)[1], key)
    return {key: [question for question, taken in shares.raters_of.items() if key in taken] for key in keys}
