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
from oncobench.cases.model_names import known_spelling, name_key
from oncobench.cases.score_rows import ScoreRow
from oncobench.cases.sheet import answer_label, series_label
from oncobench.errors import InputError
from oncobench.files import suggest
from oncobench.grading.clinicians import clinician_key, latest_by_rater, panel_score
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
    replaced: int
    """This rater's earlier totals and item scores that no longer stand."""
    new_model: bool
    other_spellings: list[str]
    """How the sheet or the option wrote the model's name, where the study writes it otherwise."""
    unchecked: list[int]
    """Runs whose answer was once replaced, and whose rows do not say which answer was scored."""


@dataclass
class _Entry:
    rows: list[ScoreRow] = field(default_factory=list)
    grade: ClinicianGrade = field(default_factory=ClinicianGrade)

    @property
    def labelled(self) -> list[ScoreRow]:
        """The rows that say which answer they score."""
        return [row for row in self.rows if "answer_id" in row.cells]


def clinician_history(run: Run, graders: Sequence[str] = ("clinician",)) -> list[StoredGrade]:
    """Clinicians' entries for the run's answer. One made before any answer came belongs to the first."""
    turn_id = run.last.id if run.last else None
    answers = (turn_id, None) if not run.last or not run.last.details.get("replaces") else (turn_id,)
    return [grade for grade in run.grades if grade.grader in graders and grade.turn_id in answers]


def raters_of(run: Run) -> list[str]:
    return sorted({grade.name for grade in clinician_history(run)})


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
    known = {arm.model for arm in arms}
    for row in rows:
        target = (_about(row, given), row.cells.get("series"))
        if target not in targets:
            targets[target] = _arm_for(row, _case_of(row, given, arms, find_case), *target, arms)
        arm = targets[target]
        entry = entries.setdefault(id(arm), {}).setdefault(row.run, _Entry())
        entry.rows.append(row)
        _enter(entry.grade, row, arm.case)
    imported = []
    for identity, arm in {id(arm): arm for arm in targets.values()}.items():
        typed = {about.model for (about, _), each in targets.items() if each is arm} | {given.model}
        others = sorted(name for name in typed if name and name.strip() != arm.model)
        stored = _store(store, arm, entries[identity], rater)
        imported.append(stored._replace(new_model=arm.model not in known, other_spellings=others))
    return imported


def _about(row: ScoreRow, given: ScoresFor) -> ScoresFor:
    stated = row.cells.get("model")
    if given.model and stated and name_key(stated) != name_key(given.model):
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
    if about.model and about.model.strip():
        model = known_spelling(about.model, (arm.model for arm in arms))
        matches = [arm for arm in matches if arm.model == model]
        if not matches:
            arms.append(Arm(case, model, "imported", None))
            return arms[-1]
    elif len({arm.model for arm in matches}) != 1:
        raise row.refuse("does not say which model was scored. Give --model NAME, or add a `model` column.")
    matches = [arm for arm in matches if fits(arm, about, series)]
    if series or about.prompt or about.language:
        matches = [arm for arm in matches if arm.question] or matches
    if len(matches) != 1:
        raise row.refuse(
            f"fits {len(matches)} of this model's sets of answers. Give --prompt and --language as they were "
            "given for the answers, or use a new sheet from `oncobench sheet`."
        )
    return matches[0]


def fits(arm: Arm, about: ScoresFor, series: str | None) -> bool:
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
    runs = arm.every_run(store)
    without_answers, replaced, unchecked = 0, 0, []
    for number, entry in entries.items():
        run = runs.get(number) or Run(Slot(arm.series_id or 0, number))
        _require_the_answer_scored(entry, arm, run)
        _require_total_to_add_up(entry, rubric)
        without_answers += run.last is None
        if run.last and run.last.details.get("replaces") and arm.origin != "model" and not entry.labelled:
            unchecked.append(number)
        new = StoredGrade(run.last.id if run.last else None, "clinician", rater, key, dump_body(entry.grade))
        history = [grade for grade in clinician_history(run) if grade.key == key]
        before, after = latest_by_rater(rubric, history), latest_by_rater(rubric, [*history, new])
        if before != after:
            replaced += _scores_lost(rubric, before.get(rater, ClinicianGrade()), after[rater])
            store.add_grade(run.slot, new)
    return ScoresImported(
        arm.model, arm.case.id, len(entries), without_answers, replaced, False, [], unchecked
    )


def _scores_lost(rubric: Rubric, before: ClinicianGrade, after: ClinicianGrade) -> int:
    items = sum(after.points.get(item) != points for item, points in before.points.items())
    return items + (before.total not in (None, panel_score(rubric, [after]).total))


def _require_the_answer_scored(entry: _Entry, arm: Arm, run: Run) -> None:
    number, label = run.slot.number, answer_label(run)
    if arm.origin == "model" and (run.last is None or run.last.state == "failed"):
        raise entry.rows[0].refuse(
            f"{arm.model} has no answer in run {number} to score. Check the run number."
        )
    if run.withdrawn_answer:
        raise entry.rows[0].refuse(f"run {number} of {arm.model} was withdrawn. Delete its rows.")
    for row in entry.labelled:
        if run.last and fold(row.cells["answer_id"]) != label:
            raise row.refuse(
                f"scores another answer than the one now in run {number} of {arm.model}: it was replaced or "
                "renumbered after this sheet was made. Delete that run's rows, and score it on a new sheet."
            )


def _require_total_to_add_up(entry: _Entry, rubric: Rubric) -> None:
    total, added = entry.grade.total, rubric.total_of(entry.grade.points.values())
    if (
        total is not None
        and len(entry.grade.points) == len(rubric.items)
        and not math.isclose(total, added, abs_tol=_TOTAL_TOLERANCE)
    ):
        raise entry.rows[0].refuse(
            f"run {entry.rows[0].run} has a total of {total:g}, but its items add up to {added:g}."
        )
