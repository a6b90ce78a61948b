"""Ties clinicians' score sheets to a study's arms: which runs go on one, and which arm each row scores."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from oncobench.errors import InputError
from oncobench.evaluations.cases.graders import ArmGraders
from oncobench.evaluations.cases.imports.model_names import known_spelling, name_key
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.lookup import bundled_ids
from oncobench.evaluations.cases.run import CaseArm, label_of, save_arms
from oncobench.evaluations.cases.run_rulings import pinned
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.schemas import suggest
from oncobench.io.tables import fold
from oncobench.rating.score_import import ScoreImport, ScoresImported, scored_item
from oncobench.rating.score_sheet import RunsToScore, ScoreRow, score_sheet
from oncobench.store.database import Store
from oncobench.store.rows import AMENDMENT, Run

_CASE_ID = re.compile(r"[\w-]+")


class ScoresFor(NamedTuple):
    """What the rows are about, where the sheet has no such column."""

    model: str | None = None
    case: str | None = None
    prompt: str | None = None
    language: str | None = None


def blank_sheet(arms: Sequence[tuple[CaseArm, Sequence[Run]]], language: Language) -> bytes:
    return score_sheet((on_sheet(arm, runs) for arm, runs in arms), language)


def on_sheet(arm: CaseArm, runs: Sequence[Run]) -> RunsToScore:
    prompt = arm.question.prompt if arm.question else None
    return RunsToScore(arm.model, arm.case, prompt, _series_label(arm), arm.scale.asked, runs)


def _series_label(arm: CaseArm) -> str | None:
    return arm.label if arm.series_id and arm.question else None


def store_scores(
    store: Store,
    rows: Sequence[ScoreRow],
    arms: list[CaseArm],
    find_case: Callable[[str | None], Case],
    given: ScoresFor,
    rater: str | None,
    graders_of: Callable[[CaseArm], ArmGraders],
) -> list[ScoresImported]:
    """Call it within a transaction, so that one bad row stores none. Only a named rater replaces scores."""
    targets: dict[tuple[ScoresFor, str | None], CaseArm] = {}
    imports: dict[int, tuple[CaseArm, ScoreImport]] = {}
    known = {arm.model for arm in arms}
    for row in filter(lambda row: row.is_filled, rows):
        target = (_about(row, given), row.cells.get("series"))
        if target not in targets:
            case = _case_of(row, given, arms, find_case)
            targets[target] = _refiled(store, case, *target, arms) or _arm_for(row, case, *target, arms)
        if id(arm := targets[target]) not in imports:
            imports[id(arm)] = arm, ScoreImport(arm.model, arm.case, asked_by_oncobench=arm.origin == "model")
        imports[id(arm)][1].add(row, rater)
    # A total is given for every item, so the rows that were left blank must not be out of date either.
    totalled = {arm.case.id: arm.case for arm, scores in imports.values() if scores.has_totals}
    for row in rows:
        if not row.is_filled and "item" in row.cells and (whole := totalled.get(row.cells.get("case", ""))):
            scored_item(row, whole)
    imported = []
    for arm, scores in imports.values():
        typed = {about.model for (about, _), each in targets.items() if each is arm} | {given.model}
        others = sorted(name for name in typed if name and name.strip() != arm.model)
        save_arms(store, [arm])
        stored = scores.save(store, arm.series_id or 0, partial(pinned, graders_of(arm)))
        imported.append(stored._replace(new_model=arm.model not in known, other_spellings=others))
    return imported


def _about(row: ScoreRow, given: ScoresFor) -> ScoresFor:
    stated = row.cells.get("model")
    if given.model and stated and name_key(stated) != name_key(given.model):
        raise row.refuse(Message("scores.other_model", stated=stated, given=given.model))
    return ScoresFor(*(row.cells.get(name) or value for name, value in given._asdict().items()))


def _case_of(
    row: ScoreRow, given: ScoresFor, arms: Sequence[CaseArm], find_case: Callable[[str | None], Case]
) -> Case:
    """Only the option may be a path. A sheet can come from anyone, so its cell is never more than an id."""
    if (cell := row.cells.get("case")) is None:
        with row.naming_errors():
            return find_case(given.case)
    known = dict.fromkeys([*(arm.case.id for arm in arms), *bundled_ids()])
    name = cell if cell in known else next((each for each in known if fold(each) == fold(cell)), cell)
    with suppress(InputError):
        if _CASE_ID.fullmatch(name) and (case := find_case(name)).id == name:
            return case
    raise row.refuse(Message("scores.unknown_case", case=cell[:80], fix=suggest(cell[:80], known)))


def _refiled(
    store: Store, case: Case, about: ScoresFor, series: str | None, arms: Sequence[CaseArm]
) -> CaseArm | None:
    """Where a sheet's answers are now, if their chat was renamed or their case reworded since it was made."""
    if not (series and about.model):
        return None
    sought = name_key(about.model), fold(series)
    stored = [arm for arm in arms if arm.case.id == case.id and arm.series_id]
    if any((name_key(arm.model), arm.label) == sought for arm in stored):
        return None
    for arm in stored:
        for run in store.runs_graded_by(arm.series_id or 0, AMENDMENT):
            names, keys = (arm.model, *run.former_names), (arm.key, *run.former_keys)
            if sought in product(map(name_key, names), map(label_of, keys)):
                return arm
    return None


def _arm_for(row: ScoreRow, case: Case, about: ScoresFor, series: str | None, arms: list[CaseArm]) -> CaseArm:
    matches = [arm for arm in arms if arm.case.id == case.id]
    if about.model and about.model.strip():
        model = known_spelling(about.model, (arm.model for arm in arms))
        matches = [arm for arm in matches if arm.model == model]
        if not matches:
            arms.append(CaseArm(case, model, "imported", None))
            return arms[-1]
    elif len({arm.model for arm in matches}) != 1:
        raise row.refuse(Message("scores.no_model"))
    matches = [arm for arm in matches if fits(arm, about, series)]
    if series or about.prompt or about.language:
        matches = [arm for arm in matches if arm.question] or matches
    if len(matches) != 1:
        raise row.refuse(Message("scores.ambiguous", count=len(matches)))
    return matches[0]


def fits(arm: CaseArm, about: ScoresFor, series: str | None) -> bool:
    if arm.question is None:
        return True
    if series:
        return fold(series) == _series_label(arm)
    stated = ((about.prompt, arm.question.prompt), (about.language, arm.question.language))
    return all(said is None or fold(said) == fold(own) for said, own in stated)
