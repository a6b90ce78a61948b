"""`ChatJudges`: web chats that grade or read, written `judge: chat/NAME` or `reader: chat/NAME`."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oncobench.errors import InputError, PrivacyError
from oncobench.evaluations.cases.graders import CaseJudge
from oncobench.evaluations.cases.run import CaseArm
from oncobench.grading.judges.batches import NO_BLOCK, Item, batch_text, blocks_in
from oncobench.grading.judges.loop import correction
from oncobench.grading.judges.model_reader import ModelReader
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.io.thinking.parts import parts_of
from oncobench.privacy.model_names import may_be_one_model
from oncobench.store.database import Store
from oncobench.store.rows import A_GRADE, Position, Run
from oncobench.store.taking_back import take_back
from oncobench.study.folder import StudyFolder

USUAL_CHARACTERS = 60_000
USUAL_ANSWERS = 8
"""In one paste. A chat's reply has a limit too, and a grade takes about as much room as its answer."""
_Chat = CaseJudge | ModelReader
_LARGEST_ID = 2**63 - 1


class Waiting(NamedTuple):
    """An answer that a chat judge has not graded. `judge` and `answer` are what the other calls take."""

    judge: str
    answer: int
    case: str
    model: str
    run: int


class Fault(NamedTuple):
    """Why a pasted reply cannot be used."""

    problem: str
    to_send: str
    """What to paste into the same chat, so that it corrects its reply."""


class Batch(NamedTuple):
    """The text of one paste, and the `answer` of each `Waiting` that is in it."""

    judge: str
    answers: list[int]
    text: str
    withheld: list[str]
    """Why each answer that was passed over cannot go to a web chat."""
    passed_over: list[tuple[Waiting, Message]]
    """The same, as the answer and its problem."""
    blocks: list["Block"]


class Block(NamedTuple):
    """One answer of a paste. The chat knows it only by its code."""

    code: str
    about: Waiting
    fault: str | None
    """What was wrong with the chat's last reply about it."""

    @property
    def is_own(self) -> bool:
        return may_be_one_model(self.about.judge, self.about.model)


class ChatJudges:
    """The study's chat judges, and its reader if that is a chat. Use a new chat for each paste.

    Keep it for as long as the `Study`: after the first, `waiting` looks only at what is new. Threads may share it.
    """

    def __init__(self, study: StudyFolder) -> None:
        self._study = study
        specs = [*study.config.judge, study.config.reader_model]
        self.judges = {spec.name: spec for spec in specs if spec and spec.is_chat}
        self._lock = threading.Lock()
        self._position: Position | None = None
        self._waiting: dict[tuple[str, int | None], list[Waiting]] = {}
        """By judge and series."""

    def waiting(self) -> list[Waiting]:
        """The complete answers still to be judged; empty if the study has no chat judge."""
        with self._lock, self._study.store() as store:
            self._forget_changed(store)
            arms = self._arms(store) if self.judges else []
            return [
                each for name in self.judges for arm in arms for each in self._waiting_in(store, name, arm)
            ]

    def _forget_changed(self, store: Store) -> None:
        slots, self._position = store.changes(self._position or store.latest(), _LARGEST_ID)
        for key in {(name, slot.series_id) for name in self.judges for slot in slots}:
            self._waiting.pop(key, None)

    def _waiting_in(self, store: Store, judge: str, arm: CaseArm) -> list[Waiting]:
        if (judge, arm.series_id) not in self._waiting:
            chat = self._chat(store, judge, arm)
            self._waiting[judge, arm.series_id] = [
                Waiting(judge, answer, arm.case.id, arm.model, number)
                for number, answer in (store.ungraded(arm.series_id or 0, chat.key) if chat else ())
            ]
        return self._waiting[judge, arm.series_id]

    def next_batch(
        self, characters: int = USUAL_CHARACTERS, most: int = USUAL_ANSWERS, skip: int = 0
    ) -> Batch:
        """Up to `most` waiting answers that fit in `characters`, after the first `skip`. One always fits."""
        if characters < 1 or most < 1:
            raise InputError(Message("judges.batch_size"))
        waiting, items, batch = self.waiting(), list[Item](), Batch("", [], "", [], [], [])
        with self._study.store() as store:
            first: _Chat | None = None
            for each, chat in self._in_order(store, waiting, skip):
                if first and (chat.spec, chat.instructions) != (first.spec, first.instructions):
                    break
                run = self._run(store, each.answer)
                try:
                    message = chat.message_to_copy(store, run)
                except PrivacyError as error:
                    place = Message("judges.a_run", number=each.run, model=each.model, case=each.case)
                    batch.withheld.append(Message("common.at", place=place, problem=error.message))
                    batch.passed_over.append((each, error.message))
                    continue
                last = chat.pasted(store, run).last
                items.append(Item(_code(run), chat.context, message, last.problem if last else None))
                text = batch_text(chat.instructions, items)
                if first and len(text) > characters:
                    break
                first, batch = chat, batch._replace(judge=each.judge, text=text)
                batch.answers.append(each.answer)
                batch.blocks.append(Block(items[-1].code, each, items[-1].fault))
                if len(items) == most:
                    break
        return batch

    def _in_order(
        self, store: Store, waiting: Sequence[Waiting], skip: int
    ) -> Iterator[tuple[Waiting, _Chat]]:
        """Case by case, so that a key is sent seldom, and within a case shuffled, so that no model stands out."""
        by_case, arms = defaultdict(list), self._arms(store)
        for each in waiting:
            by_case[each.judge, each.case].append(each.answer)
        for (judge, case), answers in by_case.items():
            if skip >= len(answers):
                skip -= len(answers)
                continue
            with self._lock:
                found = [
                    (each, chat)
                    for arm in arms
                    if arm.case.id == case and (chat := self._chat(store, judge, arm))
                    for each in self._waiting_in(store, judge, arm)
                ]
            yield from sorted(found, key=lambda pair: (pair[1].context, digest(pair[0].answer)))[skip:]
            skip = 0

    def paste_batch(self, judge: str, answers: Sequence[int], reply: str) -> dict[int, str]:
        """Stores each usable part of the chat's reply. Gives the fault for each answer that still waits."""
        if not reply.strip():
            raise InputError(Message("judges.empty_paste"))
        blocks, faults = blocks_in(parts_of(reply)[0]), dict[int, str]()
        with self._study.store() as store, store.transaction():
            opened = self._open(store, judge, answers)
            codes = [_code(run) for _, run in opened]
            for answer, code, (chat, run) in zip(answers, codes, opened, strict=True):
                if chat.has_verdict(store, run):
                    continue
                block = reply if len(answers) == 1 and not blocks else blocks.get(code)
                if fault := chat.take_reply(store, run, block, codes) if block else NO_BLOCK:
                    faults[answer] = fault
        return faults

    def text_to_copy(self, judge: str, answer: int) -> str:
        """The instructions, key and blinded answer. Raises `PrivacyError` if they seem to hold an identifier."""
        with self._study.store() as store:
            ((chat, run),) = self._open(store, judge, [answer])
            return chat.text_to_copy(store, run)

    def paste(self, judge: str, answer: int, reply: str) -> Fault | None:
        """Stores the chat's reply as its grade. After a `Fault` there is no grade, and the answer still waits."""
        if not reply.strip():
            raise InputError(Message("judges.empty_paste"))
        with self._study.store() as store:
            ((chat, run),) = self._open(store, judge, [answer])
            fault = chat.take_reply(store, run, reply)
        return Fault(Message("judges.unusable_paste", fault=fault), correction(fault)) if fault else None

    def graded(self) -> list[Waiting]:
        """The answers that a chat has graded or read."""
        waiting = set(self.waiting())
        with self._study.store() as store:
            given = [
                Waiting(judge, answer, arm.case.id, arm.model, number)
                for arm in (self._arms(store) if self.judges else [])
                for judge in self.judges
                if self._chat(store, judge, arm)
                # No grade has a blank key, so these are all its complete answers.
                for number, answer in store.ungraded(arm.series_id or 0, key="")
            ]
        return [each for each in given if each not in waiting]

    def grade_again(self, judge: str, answer: int) -> None:
        """Takes back this chat's grade and reading of the answer, which then waits for it again."""
        with self._study.store() as store:
            ((chat, run),) = self._open(store, judge, [answer])
            keys = chat.keys if isinstance(chat, CaseJudge) else (chat.key,)
            take_back(store, run.slot, A_GRADE, lambda _, row: row.turn_id == answer and row.key in keys)

    def _arms(self, store: Store) -> list[CaseArm]:
        return [arm for arm in self._study.cases.arms(store) if arm.current and arm.series_id]

    def _chat(self, store: Store, judge: str, arm: CaseArm) -> _Chat | None:
        (graders,) = self._study.cases.graders(store, [arm])
        return graders.jury.get(judge) or graders.model_reader

    def _run(self, store: Store, answer: int) -> Run:
        slot = store.slot_of(answer) if 0 < answer <= _LARGEST_ID else None
        run = store.run(slot) if slot else None
        if not (run and run.last and (run.last.id, run.last.state) == (answer, "complete")):
            raise InputError(Message("judges.replaced"))
        return run

    def _open(self, store: Store, judge: str, answers: Sequence[int]) -> list[tuple[_Chat, Run]]:
        if judge not in self.judges:
            raise InputError(Message("judges.not_a_chat_judge", judge=judge))
        arms, opened = {arm.series_id: arm for arm in self._arms(store)}, []
        for run in (self._run(store, answer) for answer in answers):
            arm = arms.get(run.slot.series_id)
            if not (chat := arm and self._chat(store, judge, arm)):
                raise InputError(Message("judges.replaced"))
            opened.append((chat, run))
        return opened


def _code(run: Run) -> str:
    """It tells nothing of the model, and a reply to another paste cannot pass for this one's."""
    return "A" + digest(run.turns[-1].id, run.turns[-1].text)[:5].upper()
