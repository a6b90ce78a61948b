"""Stores many answers, to many cases, so that none is counted twice and only like ones are pooled."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count

from oncobench.errors import InputError, field_error
from oncobench.evaluations.cases.imports.model_names import name_key
from oncobench.evaluations.cases.imports.pasted_answers import Capture, as_turn, runs_to_join, store_turns
from oncobench.evaluations.cases.imports.prompt_index import Asked
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.question import Question, under
from oncobench.evaluations.cases.run import CaseArm
from oncobench.evaluations.interface import Imported, Pasted
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.providers.replies import make_reply, storable
from oncobench.store.database import Store
from oncobench.store.rows import Run, Turn

_MARK = "chat_mark"
_MARKUP = re.compile(r"^\W*\d+[.)] |[\W_]", re.MULTILINE)
_Setting = tuple[str | None, bool | None]
"""A version, and whether the web was searched."""
ArmFinder = Callable[[Sequence[CaseArm], Case, str, Question], CaseArm]


@dataclass(frozen=True, slots=True)
class Found:
    """An answer in an export or a table."""

    asked: Asked
    source: str
    text: str
    first_reply: str | None = None
    thinking: str = ""
    stop_reason: str | None = None
    time: datetime | None = None
    version: str | None = None
    web_search: bool | None = None
    model: str | None = None
    run: int | None = None
    mark: str | None = None
    """A hash by which the same reply is known in a later export."""


class Imports(list[Imported]):
    """The answers of one import, with the count of what gave none, by the reason."""

    def __init__(self, imported: Sequence[Imported] = (), left_out: Counter[str] | None = None) -> None:
        super().__init__(imported)
        self.left_out = left_out
        """`None` where each file was one answer."""


def _setting(turn: Turn) -> _Setting:
    return turn.details.get("version"), turn.details.get("web_search")


def _alike(one: _Setting, other: _Setting) -> bool:
    return all(None in pair or pair[0] == pair[1] for pair in zip(one, other, strict=True))


def _words(turn: Turn) -> str:
    """An answer that was copied from the page has lost its marks and list numbers."""
    return _MARKUP.sub("", turn.text)


def is_same_answer(one: Turn, other: Turn) -> bool:
    if _MARK in one.details and _MARK in other.details:
        return bool(one.details[_MARK] == other.details[_MARK])
    return _words(one) == _words(other)


class BulkStore:
    """Use it within a transaction, so that a refusal stores nothing."""

    def __init__(
        self,
        store: Store,
        arms: Sequence[CaseArm],
        withdrawn: Sequence[CaseArm],
        arm_for: ArmFinder,
        capture: Capture,
        language: Language,
    ) -> None:
        self._store, self._arms, self._arm_for = store, list(arms), arm_for
        self._capture, self._language = capture, language
        self._held = [
            (arm, run)
            for arm in (*arms, *withdrawn)
            if arm.origin == "imported"
            for run in arm.every_run(store).values()
        ]
        self._settings: dict[str, set[_Setting]] = defaultdict(set)
        for arm, run in self._held:
            if run.last and arm.current:
                self._settings[name_key(arm.model)].add(_setting(run.last))

    def add(self, answers: Sequence[Found], model: str, left_out: Counter[str]) -> list[Imported]:
        by_model: dict[str, list[Found]] = defaultdict(list)
        for found in answers:
            by_model[name_key(found.model or model)].append(found)
        imported: list[Imported] = []
        for own in by_model.values():
            name = (own[0].model or model).strip()
            if not name:
                raise field_error("model", Message("bulk.no_model"))
            fresh = []
            for found, turn, twin in self._with_twins(own, name):
                if twin and twin[1].withdrawn_answer and not self._capture.replace:
                    left_out["withdrawn"] += 1
                elif twin and twin[1].last:
                    arm, number = twin[0], twin[1].slot.number
                    imported.append(Imported(found.source, number, False, model=arm.model, case=arm.case.id))
                else:
                    fresh.append((replace(found, run=twin[1].slot.number) if twin else found, turn))
            imported += self._add_fresh(fresh, name)
        return imported

    def _with_twins(
        self, answers: Sequence[Found], model: str
    ) -> list[tuple[Found, Turn, tuple[CaseArm, Run] | None]]:
        """Each with the run that holds it already. A run that was pasted by hand stands for one answer only."""
        key = name_key(model)
        marked: dict[tuple[str, str | None], tuple[CaseArm, Run]] = {}
        counted: dict[str | None, tuple[CaseArm, Run]] = {}
        worded: dict[tuple[str, str, str], list[tuple[CaseArm, Run, Turn]]] = defaultdict(list)
        for arm, run in self._held:
            turn = run.answer
            # A reply that counts already must not count again under another name or case.
            if run.last and arm.current:
                counted[run.last.details.get(_MARK)] = arm, run
            # Answers of another version stand under "Name (version)".
            names = (f"{name_key(name)}(" for name in (arm.model, *run.former_names))
            if turn and arm.question and any(name.startswith(f"{key}(") for name in names):
                marked[arm.case.id, turn.details.get(_MARK)] = arm, run
                worded[arm.case.id, arm.question.text, _words(turn)].append((arm, run, turn))
        paired = []
        for found in {each.mark or id(each): each for each in answers}.values():
            turn, (case, question) = self._turn(found), found.asked
            twin = counted.get(found.mark) or marked.get((case.id, found.mark)) if found.mark else None
            same = worded[case.id, question.text, _words(turn)]
            for held in same if not (twin or (found.run and self._capture.replace)) else ():
                if not (found.mark and _MARK in held[2].details) and found.run in (None, held[1].slot.number):
                    same.remove(held)
                    twin = held[:2]
                    break
            paired.append((found, turn, twin))
        return paired

    def _turn(self, found: Found) -> Turn:
        version = found.version and storable(found.version)
        capture = Capture(time=found.time, version=version, web_search=found.web_search)
        first = found.first_reply and storable(found.first_reply)
        turn = as_turn(Pasted(found.source, storable(found.text)), first, found.asked.question, capture)
        reply = make_reply(found.text, found.thinking, found.stop_reason)
        turn.reasoning = reply.reasoning
        if found.stop_reason:
            turn.state, turn.problem = reply.state, reply.problem
        if found.mark:
            turn.details[_MARK] = found.mark
        return turn

    def _name_for(self, model: str, setting: _Setting) -> str:
        """`model`, unless it has answers of another version, or with search where these have none."""
        version, searched = setting
        search = Message("bulk.searched" if searched else "bulk.not_searched").shown(self._language)
        same_version = all(_alike((version, None), each) for each in self._settings[name_key(model)])
        stated = [search] if same_version else [version, f"{version}, {search}"]
        names = [model, *(f"{model} ({each})" for each in stated)]
        fitting = (n for n in names if all(_alike(setting, each) for each in self._settings[name_key(n)]))
        name = next(fitting, names[-1])
        self._settings[name_key(name)].add(setting)
        return name

    def _add_fresh(self, answers: Sequence[tuple[Found, Turn]], model: str) -> list[Imported]:
        # The commonest setting has the first claim on the plain name.
        settings = Counter(_setting(turn) for _, turn in answers).most_common()
        names = {setting: self._name_for(model, setting) for setting, _ in settings}
        groups: dict[tuple[str, str, str], list[tuple[Found, Turn]]] = defaultdict(list)
        for found, turn in answers:
            groups[names[_setting(turn)], found.asked.case.id, found.asked.question.hash].append(
                (found, turn)
            )
        return [each for (name, *_), group in groups.items() for each in self._add_runs(group, name)]

    def _add_runs(self, answers: list[tuple[Found, Turn]], model: str) -> list[Imported]:
        if all(found.mark and found.time for found, _ in answers):
            answers.sort(key=lambda each: each[0].time.timestamp() if each[0].time else 0)
        case, question = answers[0][0].asked
        arm = self._arm_for(self._arms, case, model, under(self._capture.condition, question, case))
        given = [found.run for found, _ in answers if found.run]
        if twice := [run for run, times in Counter(given).items() if times > 1]:
            raise InputError(Message("bulk.run_twice", run=twice[0], model=arm.model, case=case.id))
        free = count(max([*runs_to_join(self._store, arm, self._arms), *given], default=0) + 1)
        numbers = [found.run or next(free) for found, _ in answers]
        turns = [turn for _, turn in answers]
        imported = store_turns(self._store, arm, self._arms, turns, numbers, self._capture.replace)
        # Scores that waited for answers now have their prompt.
        self._arms = [each for each in self._arms if each.series_id != arm.series_id]
        return imported
