"""What an edit of a case does to its answers, and how they follow a change of wording alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from oncobench.evaluations.cases.graders import ArmGraders
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.question import Question, case_question, same_words, under
from oncobench.evaluations.cases.run import KIND, THREAD, CaseArm
from oncobench.io.hashes import digest
from oncobench.rating.score_history import ScoreHistory
from oncobench.store.database import Store
from oncobench.store.rows import AMENDMENT, THE_WORDING, Series, StoredGrade

_FIGURE = re.compile(r"\d+(?:\.\d+)?")


class Reworded(NamedTuple):
    """An arm whose question an edit changes."""

    before: CaseArm
    after: CaseArm
    answers: int
    """None are counted where only the spacing changed."""
    new_figure: bool
    """A new size, count or score is more than a change of wording."""
    can_follow: bool
    """Not if the new words have answers of their own, or if a model would go on with a chat in the old ones."""


def figures_changed(old: str, new: str) -> bool:
    """A figure may go, as a date does. One that is new, or that changes places with another, is a new fact."""
    left = iter(_FIGURE.findall(old))
    return not all(figure in left for figure in _FIGURE.findall(new))


def _asked_now(asked: Question, before: Case, after: Case) -> Question:
    prompt = after.prompts.get(asked.prompt)
    if prompt and prompt.text.exactly(asked.language):
        return under(asked.condition, case_question(after, asked.prompt, asked.language), after)
    old, new = (case.record.shown(asked.language).strip() for case in (before, after))
    return replace(asked, text=asked.text.replace(old, new), pictured=asked.pictured.replace(old, new))


def reworded_arms(store: Store, arms: Sequence[CaseArm], edited: Case) -> Iterator[Reworded]:
    """`arms` are those of the case as it was."""
    for arm in arms:
        if not (arm.current and arm.question and arm.series_id):
            continue
        question = _asked_now(arm.question, arm.case, edited)
        after = replace(arm, case=edited, question=question)
        if after.key != arm.key:
            old, new = arm.question.plain_text, question.plain_text
            answers = 0 if same_words(old, new) else sum(bool(run.last) for run in arm.runs(store))
            new_figure = figures_changed(old, new)
            one_chat = arm.origin == "model" and not arm.condition.independent
            yield Reworded(
                arm, after, answers, new_figure, not (one_chat or store.has_runs(after.series(store)))
            )


def follow(store: Store, arm: Reworded) -> None:
    """Files the arm's runs under the new wording. Each reply stays stored with the words that were really sent."""
    if emptied := arm.after.series(store):
        _rekey(store, emptied, arm.after, digest(arm.after.key, emptied))
    _rekey(store, arm.before.series_id or 0, arm.before, arm.after.key)
    for run in store.runs(arm.after.save(store)):
        if run.answer:
            store.add_grade(run.slot, StoredGrade(run.answer.id, AMENDMENT, arm.before.key, THE_WORDING, ""))


def _rekey(store: Store, series_id: int, arm: CaseArm, key: str) -> None:
    """The whole chats go too, since they hold what the first replies cost."""
    store.rekey_series(series_id, key)
    # Earlier versions left the chats under the old wording's key, to which an undoing returns.
    chats, left = (store.find_series(THREAD, arm.model, arm.case.id, each) for each in (arm.key, key))
    if chats and not left:
        store.rekey_series(chats, key)


def as_worded_here(store: Store, other: Store, theirs: Series) -> Series:
    """Their series under our key, if either study has kept its answers through a rewording.

    Otherwise a merge would store the same answers under both wordings.
    """

    def keys(within: Store, series: Series) -> set[str]:
        runs = within.runs_graded_by(series.id, AMENDMENT)
        return {series.key, *(key for run in runs for key in run.former_keys)}

    if store.has_runs(store.find_series(*theirs[1:5])):
        return theirs
    there = keys(other, theirs)
    ours = store.series_on(KIND, theirs.model, theirs.topic)
    same = (each for each in ours if keys(store, each) & there and store.has_runs(each.id))
    return theirs._replace(key=next(same, theirs).key)


def scores_set_aside(store: Store, arms: Sequence[CaseArm], before: Case, after: Case) -> int:
    """How many runs would lose a clinician's score."""
    old, new = ScoreHistory(store, before), ScoreHistory(store, after)
    runs = (run for arm in arms if arm.current for run in arm.runs(store))
    return sum(new.of(run).outdated and not old.of(run).outdated for run in runs)


def grades_set_aside(graders: Sequence[ArmGraders], after: Case) -> int:
    """How many runs a judge would have to grade again. With a web chat as the judge, that is her own work."""
    lost = 0
    for old in (each for each in graders if each.arm.current and each.judges):
        new = replace(old, arm=replace(old.arm, case=after))
        lost += sum(
            bool(old.judge_grades(run) and not new.judge_grades(run)) for run in old.arm.runs(old.store)
        )
    return lost
