"""An arm is one model on one case, with one prompt and one set of settings. This finds arms and asks them."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oncobench.errors import InputError, PrivacyError, StoreError
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.identifier_check import require_anonymous_title
from oncobench.evaluations.cases.library.lookup import earlier_records, is_bundled, keep_case, kept_case
from oncobench.evaluations.cases.library.removed_cases import removed_ids
from oncobench.evaluations.cases.question import Question, case_question, same_words
from oncobench.evaluations.conditions import USUAL, Condition
from oncobench.evaluations.interface import ANSWER_TOKENS, IMAGE_TOKENS, Arm, Talk
from oncobench.grading.totals import Scale
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.providers.spec import ModelSpec
from oncobench.runner.budget import tokens_in
from oncobench.runner.conversation import Conversation
from oncobench.runner.pool import Job
from oncobench.runner.privacy_gate import require_no_identifiers
from oncobench.store.database import Store
from oncobench.store.rows import WITHDRAWAL, Run, Series, Slot, Turn

if TYPE_CHECKING:
    from oncobench.evaluations.cases.results import Origin

KIND = "case"
THREAD = "thread"
"""The kind of series that holds a conversation of several turns whole. Its answers are also runs of the arm."""
FIRST_REPLY = "first_reply"
"""In the details of an answer to a second message."""


def label_of(key: str) -> str:
    """The letter keeps Excel from seeing a number."""
    return f"s{key[:7]}"


@dataclass
class CaseArm(Arm):
    case: Case
    model: str
    origin: "Origin"
    question: Question | None
    """`None` while the arm holds only scores, which do not say what was asked."""
    identity: Mapping[str, Any] = field(default_factory=dict)
    spec: ModelSpec | None = None
    """Set while the study lists this model for this question."""
    repeats: int = 0
    series_id: int | None = None
    baseline_answer: str | None = None
    guideline_text: str = ""
    """What the model is given to work from. Only its hash is stored, in `identity`."""
    outdated: bool = False
    """Whether the case's record, or this prompt of it, has changed since the answers, or the case was removed."""

    @cached_property
    def key(self) -> str:
        extras = self.question.extras if self.question else []
        return digest(self.origin, self.question and self.question.text, self.identity, *extras)

    @property
    def label(self) -> str:
        """Tells it from the model's other arms on the case."""
        return label_of(self.key)

    @property
    def condition(self) -> Condition:
        return self.question.condition if self.question else USUAL

    @property
    def current(self) -> bool:
        return self.spec is not None or (self.origin != "model" and not self.outdated)

    @property
    def is_baseline(self) -> bool:
        return str(self.identity.get("model")).startswith("baseline/")

    @property
    def names(self) -> list[str]:
        """What the model may call itself."""
        return [self.model, str(self.identity.get("model", self.model)).rpartition("/")[2]]

    @cached_property
    def scale(self) -> Scale:
        # A stored prompt may name an item that the rubric has since lost.
        asks = [name for name in self.question.asks if name in self.case.names] if self.question else []
        return Scale(self.case.rubric, self.case.checkpoints_named(asks or ["all"]))

    @property
    def series_name(self) -> tuple[str, str, str, str]:
        return KIND, self.model, self.case.id, self.key

    @property
    def details(self) -> dict[str, Any]:
        question = self.question and asdict(self.question)
        return {"origin": self.origin, "identity": self.identity, "question": question}

    def save(self, store: Store) -> int:
        self.series_id = super().save(store)
        return self.series_id

    def every_run(self, store: Store) -> dict[int, Run]:
        """By number, withdrawn ones included."""
        return {run.slot.number: run for run in store.runs(self.series_id)} if self.series_id else {}

    def runs(self, store: Store) -> list[Run]:
        """The stored runs but the withdrawn, and an empty one for each repeat that is still to come."""
        stored = {number: run for number, run in self.every_run(store).items() if not run.is_withdrawn}
        numbers = sorted({*stored, *range(1, self.repeats + 1)})
        return [stored.get(number) or Run(Slot(self.series_id or 0, number)) for number in numbers]


def save_arms(store: Store, arms: Iterable[CaseArm]) -> None:
    with store.transaction():
        cases, in_use = {}, set()
        for arm in arms:
            arm.save(store)
            cases[arm.case.id] = arm.case
            if arm.current:
                in_use.add(arm.case.id)
        for case in cases.values():
            if case.id in in_use and not is_bundled(case):
                require_anonymous_title(case)
            keep_case(store, case)


def all_arms(
    store: Store, planned: Iterable[CaseArm], cases: Mapping[str, Case], folder: Path
) -> list[CaseArm]:
    """The planned arms, then the imported ones, then those that the study no longer lists."""
    arms = {(arm.model, arm.case.id, arm.key): arm for arm in planned}
    known, removed = dict(cases), removed_ids(store) - cases.keys()
    for series in store.series(KIND):
        identity = (series.model, series.topic, series.key)
        if identity in arms:
            arms[identity].series_id = series.id
        # A model that was removed before it ever answered has nothing to show.
        elif (store.has_replies if series.details["origin"] == "model" else store.has_runs)(series.id):
            case = known.get(series.topic) or kept_case(store, series.topic, folder)
            if case is None:
                raise StoreError(Message("evaluations.case_lost", case=series.topic))
            known[case.id] = case
            arms[identity] = _stored_arm(store, series, case)
            arms[identity].outdated |= case.id in removed
    return sorted(arms.values(), key=lambda arm: not arm.current)


def withdrawn_arms(store: Store, cases: Mapping[str, Case]) -> list[CaseArm]:
    """Those that `all_arms` leaves out, since each of their imported runs is withdrawn."""
    touched = store.series_graded_by(WITHDRAWAL)
    return [
        _stored_arm(store, series, cases[series.topic])
        for series in store.series(KIND)
        if series.id in touched and series.details["origin"] == "imported"
        if series.topic in cases and not store.has_runs(series.id)
    ]


def _stored_question(stored: Mapping[str, Any]) -> Question:
    rebuilt = {"asks": tuple(stored["asks"]), "condition": Condition(**stored.get("condition", {}))}
    return Question(**{**stored, **rebuilt, "earlier": tuple(map(tuple, stored.get("earlier", ())))})


def _stored_arm(store: Store, series: Series, case: Case) -> CaseArm:
    details = series.details
    arm = CaseArm(case, series.model, details["origin"], None, details["identity"], series_id=series.id)
    if not details["question"]:
        return arm
    asked = _stored_question(details["question"])
    prompt = case.prompts.get(asked.prompt)
    if not (prompt and prompt.text.exactly(asked.language)):
        return replace(arm, question=asked, outdated=_holds_another_record(store, case, asked))
    today = case_question(case, asked.prompt, asked.language)
    same_chat = (today.system, today.earlier, today.then) == (asked.system, asked.earlier, asked.then)
    if same_chat and same_words(today.text, asked.plain_text):
        return replace(arm, question=replace(asked, asks=today.asks, citations=today.citations))
    return replace(arm, question=asked, outdated=True)


def _holds_another_record(store: Store, case: Case, asked: Question) -> bool:
    """For a prompt that is not the case's own. One record may be a part of another, so the longest counts."""
    records = (each.shown(asked.language).strip() for each in (case.record, *earlier_records(store, case.id)))
    held = max((record for record in records if record in asked.plain_text), key=len, default=None)
    return held is not None and not same_words(held, case.record.shown(asked.language))


@dataclass(frozen=True)
class _Asker:
    store: Store
    arm: CaseArm
    spec: ModelSpec
    question: Question
    series_id: int

    def jobs(self) -> list[Job]:
        missing = self.store.unanswered(self.series_id, range(1, self.arm.repeats + 1))
        if not missing:
            return []
        # Set replies go in as stored ones, which a conversation replays without a call.
        opening = [Turn(sent, "complete", reply) for sent, reply in self.question.earlier]
        if self.question.condition.independent and not self.question.then:
            return [
                Job(self.spec, Run(Slot(self.series_id, number), opening), self._ask) for number in missing
            ]
        thread = self.store.ensure_series(THREAD, self.arm.model, self.arm.case.id, self.arm.key, {})
        if self.question.then:
            return [
                Job(self.spec, self._begun(Slot(thread.id, number)), partial(self._ask, number=number))
                for number in missing
            ]
        return [Job(self.spec, self.store.run(Slot(thread.id, 1)), self._ask)]

    def _begun(self, slot: Slot) -> Run:
        """A chat that stopped before its answer was filed goes on from there, unless it was in a browser."""
        return Run(slot) if self.spec.in_browser else self.store.run(slot)

    async def _ask(self, conversation: Conversation, number: int = 0) -> str | None:
        try:
            images = await self._prepare(conversation)
        except (InputError, PrivacyError) as error:
            return error.message
        what = Message("evaluations.the_prompt", prompt=self.question.prompt, case=self.arm.case.id)
        for sent, _ in self.question.earlier:
            await conversation.say(sent, what)
        say = partial(conversation.say, what=what, baseline_answer=self.arm.baseline_answer)
        if self.question.then:
            turn = first = await say(self.question.text, images=images)
            if first.state == "complete":
                turn = await say(self.question.then)
                turn = replace(turn, details={**turn.details, FIRST_REPLY: first.text})
            self._file(turn, self.store.run(Slot(self.series_id, number)))
            return turn.problem
        problem = None
        for run in [None] if self.question.condition.independent else self._runs_of_thread():
            turn = await say(self.question.text, images=images)
            if run:
                self._file(turn, run)
            if turn.state == "failed":
                return turn.problem
            problem = problem or turn.problem
        return problem

    async def _prepare(self, conversation: Conversation) -> tuple[bytes, ...]:
        """Gives the instructions, and returns the screenshot. It checks the words that the runner's gate cannot."""
        if self.question.earlier and self.spec.in_browser:
            raise InputError(Message("evaluations.set_replies_in_chat"))
        for _, reply in self.question.earlier:
            require_no_identifiers(
                self.spec, reply, Message("evaluations.a_set_reply", case=self.arm.case.id)
            )
        if self.arm.guideline_text:
            require_no_identifiers(
                self.spec, self.arm.guideline_text, Message("evaluations.the_guideline_text")
            )
        if system := "\n\n".join(filter(None, [self.arm.guideline_text, self.question.system])):
            conversation.instruct(system)
        if not self.question.pictured:
            return ()
        from oncobench.records.screenshot import screenshot

        what = Message("evaluations.the_record", case=self.arm.case.id)
        require_no_identifiers(self.spec, self.question.pictured, what)
        return (await asyncio.to_thread(screenshot, self.question.pictured),)

    def _runs_of_thread(self) -> list[Run]:
        """All but those that were merged in from another study's conversation."""
        return [
            run
            for run in self.arm.runs(self.store)
            if run.slot.number <= self.arm.repeats
            and (run.last is None or run.last.details.get("thread_run") == run.slot.number)
        ]

    def _file(self, turn: Turn, run: Run) -> None:
        earlier = run.last
        if earlier is None or (earlier.state, earlier.text, earlier.time) != (
            turn.state,
            turn.text,
            turn.time,
        ):
            details = {**turn.details, "thread_run": run.slot.number, "replaces": earlier and earlier.id}
            self.store.add_turn(run.slot, 0, replace(turn, details=details))


def asking_jobs(store: Store, arms: Sequence[CaseArm]) -> list[Job]:
    jobs = []
    for arm in arms:
        if arm.spec and arm.question and arm.series_id:
            jobs += _Asker(store, arm, arm.spec, arm.question, arm.series_id).jobs()
    # Round by round, so that a study stopped early has answers to every case.
    return sorted(jobs, key=lambda job: job.run.slot.number)


def asking_talks(store: Store, arm: CaseArm) -> Iterator[Talk]:
    """What the arm's missing answers will take. Each counts as one conversation."""
    if not (arm.spec and arm.question and arm.series_id):
        return
    numbers = store.unanswered(arm.series_id, range(1, arm.repeats + 1))
    if numbers and arm.spec.in_browser and not arm.condition.independent:
        # A web chat cannot be taken up again, so it starts afresh.
        numbers = list(range(1, arm.repeats + 1))
    message = tokens_in(arm.question.text) + IMAGE_TOKENS * bool(arm.question.pictured)
    before = [arm.guideline_text, arm.question.system, *map("".join, arm.question.earlier)]
    opening = message + sum(tokens_in(text) for text in before if text)
    if arm.condition.independent:
        yield Talk(arm.spec, len(numbers), opening, turns=2 if arm.question.then else 1)
    else:
        exchange = message + min(ANSWER_TOKENS, arm.spec.max_tokens or ANSWER_TOKENS)
        yield from (Talk(arm.spec, 1, opening + (number - 1) * exchange) for number in numbers)
