"""Finds cases: bundled ones by id, a user's by path, and those that a study has kept."""

import itertools
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from oncobench.errors import InputError, blaming
from oncobench.evaluations.cases.library.case import MAX_SET_BYTES, Case
from oncobench.grading.rubric import Item, Rubric
from oncobench.i18n.catalogue import LANGUAGES
from oncobench.i18n.messages import Message
from oncobench.io.bilingual import Text
from oncobench.io.files import read_text
from oncobench.io.schemas import suggest, validate
from oncobench.io.yaml_files import read_bundled_yaml, read_yaml
from oncobench.store.database import Store

LIBRARY = Path(__file__).with_name("bundled")
_FILE = "case file"


def bundled_ids() -> list[str]:
    return sorted(path.stem for path in LIBRARY.glob("*.yaml"))


@cache
def _bundled(case_id: str) -> Case:
    return Case.model_validate(read_bundled_yaml(LIBRARY / f"{case_id}.yaml"))


def bundled_text(case_id: str) -> str:
    if case_id not in bundled_ids():
        raise InputError(Message("cases.not_bundled", name=case_id, fix=suggest(case_id, bundled_ids())))
    return (LIBRARY / f"{case_id}.yaml").read_text(encoding="utf-8")


def find_case(reference: str, *folders: Path) -> Case:
    """A bundled case by its id, or a case file by its path from one of `folders`."""
    if reference in bundled_ids():
        return _bundled(reference)
    paths = [folder / reference for folder in folders]
    # `Path.is_file` raises on a name that is too long.
    path = next(filter(os.path.isfile, paths), None)
    if path is None:
        if reference.lower().endswith((".yaml", ".yml")):
            raise InputError(Message("cases.no_file", path=paths[0]))
        raise InputError(Message("cases.not_found", name=reference, fix=suggest(reference, bundled_ids())))
    if _holds_many(path):
        raise InputError(Message("cases.holds_many", path=path))
    case = validate(Case, read_yaml(path), path)
    check_case(case, path)
    return case


def check_case(case: Case, source: Path | str) -> None:
    """Refuses a user's case that is well formed, but could only give wrong scores."""
    from oncobench.grading.rule_grader import check_rules

    with blaming(source, "rubric"):
        check_rules(case.rubric)
    for name, prompt in case.prompts.items():
        for language in LANGUAGES:
            if template := prompt.text.exactly(language):
                told = " ".join([prompt.system, *itertools.chain(*prompt.earlier), template])
                case.require_patient(
                    told, language, Message("common.at", place=source, problem=f"prompts.{name}")
                )


def _holds_many(path: Path) -> bool:
    """A `.json` file may also be one case, since JSON is YAML."""
    if path.suffix.lower() == ".json":
        return read_text(path, MAX_SET_BYTES).lstrip().startswith("[")
    return path.suffix.lower() == ".jsonl"


def find_cases(reference: str, folder: Path) -> list[Case]:
    """One case, or all those of a file in HealthBench's format."""
    if not _holds_many(folder / reference):
        return [find_case(reference, folder)]
    from oncobench.evaluations.cases.library.healthbench import read_examples

    return read_examples(folder / reference)


def is_bundled(case: Case) -> bool:
    return case.id in bundled_ids() and case is _bundled(case.id)


def keep_case(store: Store, case: Case) -> None:
    """Stores the case, so that its answers can be graded after its file has gone."""
    fields = case.model_dump(mode="json", exclude_defaults=True)
    # Versions with no `format` are from 0.2.0 or before.
    body = {"format": 2, "bundled": is_bundled(case), "case": fields}
    store.keep_document("case", case.id, json.dumps(body, ensure_ascii=False))


def follow_files(store: Store, files: Mapping[str, Case]) -> None:
    """Keeps each stored case as its file now has it, and where that file is, for when it is no longer listed."""
    for reference, case in files.items():
        if store.document("case", case.id):
            keep_case(store, case)
        store.keep_document(_FILE, case.id, reference)


def earlier_records(store: Store, case_id: str) -> list[Text]:
    """The record of each version of the case that the study has kept."""
    return [
        Text.model_validate(json.loads(body)["case"]["record"]) for body in store.versions("case", case_id)
    ]


def rubrics_that_mark_alike(store: Store, case: Case) -> Iterator[Rubric]:
    """Its rubric, with the items of each kept version that differs only in which rules are called recalled."""
    rubric = case.rubric
    for body in store.versions("case", case.id) if case.facts else ():
        kept = json.loads(body)["case"]["rubric"]["items"]
        if [item["key"] for item in kept] == [item.key.given() for item in rubric.items]:
            continue
        items = tuple(map(Item.model_validate, kept))
        if len(items) == len(rubric.items) and all(map(Item.equals_but_for_recall, items, rubric.items)):
            yield Rubric(**{**{name: getattr(rubric, name) for name in Rubric.model_fields}, "items": items})


def case_file(store: Store, case_id: str) -> str:
    """Where a case's file was when the study last listed it."""
    return store.document(_FILE, case_id) or f"{case_id}.yaml"


def kept_case(store: Store, case_id: str, folder: Path) -> Case | None:
    """A case that the study does not list: as its file has it, or else as it was last kept."""
    document = store.document("case", case_id)
    if document is None:
        return None
    body = json.loads(document)
    if body["bundled"] and case_id in bundled_ids():
        return _bundled(case_id)
    with suppress(InputError):
        case = find_case(case_file(store, case_id), folder)
        if case.id == case_id:
            return case
    return validate(Case, body["case"], Message("cases.stored_case", name=case_id))
