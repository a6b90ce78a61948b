"""Joins a clinician's scores to their runs, and stores them."""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from oncobench.cases.arms import Arm, save_arms
from oncobench.cases.case import Case
from oncobench.cases.library import bundled_ids
from oncobench.cases.score_rows import ScoreRow
from oncobench.cases.sheet import series_label
from oncobench.errors import InputError
from oncobench.files import suggest
from oncobench.grading.clinicians import clinician_key, latest_by_rater
from oncobench.grading.grade import ClinicianGrade, dump_body
from oncobench.grading.rubric import FULL_LEVEL, TOTAL_POINTS, Item, Rubric
from oncobench.records.tables import fold
from oncobench.store.database import Store
from oncobench.store.rows import Run, Slot, StoredGrade

# A total typed to one decimal may differ by this much from the sum of its items.
_TOTAL_TOLERANCE = 0.051
_CASE_ID = re.compile(r"[\w-]+")


class ScoresFor(NamedTuple):
    """What the rows are about, where the sheet has no such column."""

    model: str | None = None
    case: str | None = None
    prompt: str | None = None
    language: str | None = None


class ScoresImported(NamedTuple):
    model: str
    case: str
    runs: int
    without_answers: int


@dataclass
class _Entry:
    row: ScoreRow
    grade: ClinicianGrade = field(default_factory=ClinicianGrade)


def clinician_history(run: Run, graders: Sequence[str] = ("clinician",)) -> list[StoredGrade]:
    """Clinicians' entries for the run's answer. One made before any answer came belongs to the first."""
    turn_id = run.last.id if run.last else None
    answers = (turn_id, None) if not run.last or not run.last.details.get("replaces") else (turn_id,)
    return [grade for grade in run.grades if grade.grader in graders and grade.turn_id in answers]


def store_scores(
    store: Store,
    rows: Sequence[ScoreRow],
    arms: list[Arm],
    find_case: Callable[[str | None], Case],
    given: ScoresFor,
    rater: str,
) -> list[ScoresImported]:
    """Call it within a transaction, so that one bad row stores none."""
    targets: dict[tuple[ScoresFor, str | None], Arm] = {}
    entries: dict[int, dict[int, _Entry]] = {}
    for row in rows:
        target = (_about(row, given), row.cells.get("series"))
        if target not in targets:
            targets[target] = _arm_for(row, _case_of(row, given, arms, find_case), *target, arms)
        arm = targets[target]
        _enter(entries.setdefault(id(arm), {}).setdefault(row.run, _Entry(row)).grade, row, arm.case)
    scored = {id(arm): arm for arm in targets.values()}
    return [_store(store, arm, entries[identity], rater) for identity, arm in scored.items()]


def _about(row: ScoreRow, given: ScoresFor) -> ScoresFor:
    stated = row.cells.get("model")
    if given.model and stated and fold(stated) != fold(given.model):
        raise row.refuse(f"is for the model '{stated}', but --model says '{given.model}'. Leave --model out.")
    return ScoresFor(*(row.cells.get(name) or value for name, value in given._asdict().items()))


def _case_of(
    row: ScoreRow, given: ScoresFor, arms: Sequence[Arm], find_case: Callable[[str | None], Case]
) -> Case:
    """Only the option may be a path. A sheet can come from anyone, so its cell is never more than an id."""
    if (cell := row.cells.get("case")) is None:
        try:
            return find_case(given.case)
        except InputError as error:
            raise row.refuse(str(error)) from None
    known = dict.fromkeys([*(arm.case.id for arm in arms), *bundled_ids()])
    name = cell if cell in known else next((each for each in known if fold(each) == fold(cell)), cell)
    with suppress(InputError):
        if _CASE_ID.fullmatch(name) and (case := find_case(name)).id == name:
            return case
    raise row.refuse(f"'{cell[:80]}' is not a case of this study. {suggest(cell[:80], known)}")


def _arm_for(row: ScoreRow, case: Case, about: ScoresFor, series: str | None, arms: list[Arm]) -> Arm:
    matches = [arm for arm in arms if arm.case.id == case.id]
    if about.model:
        exact = [arm for arm in matches if arm.model == about.model]
        matches = exact or [arm for arm in matches if fold(arm.model) == fold(about.model)]
        if not matches:
            arms.append(Arm(case, about.model, "imported", None))
            return arms[-1]
    elif len({arm.model for arm in matches}) != 1:
        raise row.refuse("does not say which model was scored. Give --model NAME, or add a `model` column.")
    matches = [arm for arm in matches if _fits(arm, about, series)]
    if series or about.prompt or about.language:
        matches = [arm for arm in matches if arm.question] or matches
    if len(matches) != 1:
        raise row.refuse(
            f"fits {len(matches)} of this model's sets of answers. Give --prompt and --language as they were "
            "given for the answers, or use a new sheet from `oncobench sheet`."
        )
    return matches[0]


def _fits(arm: Arm, about: ScoresFor, series: str | None) -> bool:
    if arm.question is None:
        return True
    if series:
        return fold(series) == series_label(arm)
    stated = ((about.prompt, arm.question.prompt), (about.language, arm.question.language))
    return all(said is None or fold(said) == fold(own) for said, own in stated)


def _item(row: ScoreRow, case: Case) -> Item:
    items = {fold(item.id): item for item in case.rubric.items}
    label = fold(row.cells.get("item", "")).replace(",", ".")
    item = items.get(label) or items.get(label.partition(" ")[0]) or items.get(label.removesuffix(".0"))
    if item is None:
        raise row.refuse(
            f"'{row.cells.get('item', '')}' is not an item of '{case.id}'. {suggest(label, items)}"
        )
    if row.number("max", max(TOTAL_POINTS, item.weight)) not in (None, item.weight):
        raise row.refuse(
            f"gives item {item.id} a maximum of {row.cells['max']}, but in this rubric it is {item.weight:g}."
        )
    return item


def _enter(grade: ClinicianGrade, row: ScoreRow, case: Case) -> None:
    about = ""
    if (total := row.number("total", TOTAL_POINTS)) is not None:
        if grade.total not in (None, total):
            raise row.refuse(f"gives run {row.run} a second, different total. Delete one.")
        grade.total = total
    if "level" in row.cells or "points" in row.cells:
        item = _item(row, case)
        about = item.id
        level, points = row.number("level", FULL_LEVEL), row.number("points", item.weight)
        if level not in (None, 0, 1, FULL_LEVEL):
            raise row.refuse(f"the level should be 0, 1 or 2, not {level}. Put finer scores under `points`.")
        if points is None:
            points = item.weight * (level or 0) / FULL_LEVEL
        if case.rubric.binary and points not in (0, item.weight):
            raise row.refuse(f"item {item.id} is met or not. Give it a level of 0 or {FULL_LEVEL}.")
        if grade.points.setdefault(item.id, points) != points:
            raise row.refuse(f"gives item {item.id} of run {row.run} a second, different score. Delete one.")
    if "comment" in row.cells:
        grade.comments[about] = row.cells["comment"]


def _store(store: Store, arm: Arm, entries: dict[int, _Entry], rater: str) -> ScoresImported:
    save_arms(store, [arm])
    rubric, key = arm.case.rubric, clinician_key(arm.case.rubric)
    runs = {run.slot.number: run for run in arm.runs(store)}
    without_answers = 0
    for number, entry in entries.items():
        run = runs.get(number) or Run(Slot(arm.series_id or 0, number))
        if arm.origin == "model" and (run.last is None or run.last.state == "failed"):
            raise entry.row.refuse(
                f"{arm.model} has no answer in run {number} to score. Check the run number."
            )
        _require_total_to_add_up(entry, rubric)
        without_answers += run.last is None
        new = StoredGrade(run.last.id if run.last else None, "clinician", rater, key, dump_body(entry.grade))
        history = [grade for grade in clinician_history(run) if grade.key == key]
        if latest_by_rater(rubric, history) != latest_by_rater(rubric, [*history, new]):
            store.add_grade(run.slot, new)
    return ScoresImported(arm.model, arm.case.id, len(entries), without_answers)


def _require_total_to_add_up(entry: _Entry, rubric: Rubric) -> None:
    total, added = entry.grade.total, rubric.total_of(entry.grade.points.values())
    if (
        total is not None
        and len(entry.grade.points) == len(rubric.items)
        and not math.isclose(total, added, abs_tol=_TOTAL_TOLERANCE)
    ):
        raise entry.row.refuse(
            f"run {entry.row.run} has a total of {total:g}, but its items add up to {added:g}."
        )
