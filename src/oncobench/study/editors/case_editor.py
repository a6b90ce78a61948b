"""`CaseEditor`: writes and revises the case files that lie within a study."""

import itertools
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from oncobench.clinical.facts import Facts
from oncobench.clinical.guidelines.guideline import BUNDLED, find_guideline
from oncobench.errors import InputError, field_error, in_field
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.case_from_facts import draft_case
from oncobench.evaluations.cases.library.identifier_check import require_anonymous_title
from oncobench.evaluations.cases.library.lookup import (
    bundled_ids,
    check_case,
    find_case,
    follow_files,
    kept_case,
)
from oncobench.evaluations.cases.question import case_question
from oncobench.evaluations.cases.rewording import follow, grades_set_aside, reworded_arms, scores_set_aside
from oncobench.evaluations.conditions import RECORD_SLOT
from oncobench.i18n.catalogue import LANGUAGES
from oncobench.i18n.messages import Message
from oncobench.io.bilingual import Text
from oncobench.io.files import read_text, write_file
from oncobench.io.schemas import validate
from oncobench.privacy.repeated_identifiers import Identified
from oncobench.store.database import Store
from oncobench.study.editors.edit_history import Edit, last_edit, note_edit
from oncobench.study.editors.key_changes import KeyChanges, change_key
from oncobench.study.editors.redrafting import ask_what_is_scored, with_her_changes
from oncobench.study.editors.study_editor import StudyEditor, require_one_of
from oncobench.study.editors.yaml_changes import edited, literal
from oncobench.study.study import Study

Data = dict[str, Any]
KEEP, SET_ASIDE = "keep", "set_aside"
"""Her word on the answers that were given before an edit."""
_NEEDED_MOST = ("timing", "surgery", "invasive_mm", "nodes_positive", "er", "her2")


@dataclass(frozen=True)
class Revision:
    title: Text
    record: Text
    prompts: Mapping[str, Text] = field(default_factory=dict)
    """By name. One left out stays as it is."""
    key: KeyChanges = field(default_factory=KeyChanges)


class SetsAsideError(InputError):
    """The edit would take answers or scores out of the results, and waits for her word."""

    def __init__(self, message: Message, can_keep: bool) -> None:
        super().__init__(message)
        self.can_keep = can_keep


class CaseEditor:
    def __init__(self, study: Study) -> None:
        self._study = study

    def own_files(self) -> dict[str, Path]:
        """The listed case files, by reference. One outside the study's folder is never written."""
        folder, bundled = self._study.folder.resolve(), bundled_ids()
        paths = {
            entry.case: (folder / entry.case).resolve()
            for entry in self._study.config.cases
            if entry.case and entry.case not in bundled
        }
        return {reference: path for reference, path in paths.items() if path.is_relative_to(folder)}

    def open(self, reference: str) -> Case:
        return find_case(require_one_of(reference, self.own_files()), self._study.folder)

    def draft(self, title: str, facts: Facts, guideline: str, record: Mapping[str, str] | None = None) -> str:
        """Writes and lists a case, and returns its reference. With no `record`, one is written from the facts."""
        return self._add(_drafted(title, facts, guideline, record))

    def redraft(
        self,
        reference: str,
        title: Text,
        facts: Facts,
        guideline: str,
        record: Mapping[str, str] | None = None,
        answers: str = "",
    ) -> None:
        case = self.open(reference)
        if not (old_draft := first_draft(case)):
            raise InputError(Message("own_case.not_drafted"))
        data = _drafted("", facts, guideline, record) | {"id": case.id}
        with self._editing(reference, answers) as document:
            _reword(document, "title", title)
            _reword(document, "record", Text.model_validate(data["record"]))
            if (dict(facts), guideline) != (dict(case.facts), case.guideline):
                del data["title"], data["record"]
                kept = {"title": title.given(), "record": case.record.given()}
                merged = with_her_changes(data | kept, old_draft, case)
                document.update(literal({name: merged[name] for name in data}))
                document.pop("reviewed_by", None)
                ask_what_is_scored(document, case)

    def copy(self, case_id: str) -> str:
        case = find_case(require_one_of(case_id, bundled_ids()))
        data = case.model_dump(mode="json", exclude_defaults=True, exclude={"reviewed_by"})
        title = {
            language: Message("editing.copy", title=words).shown(language)
            for language, words in case.title.given().items()
        }
        return self._add(data | {"title": title})

    def _add(self, data: Data) -> str:
        folder = self._study.folder
        with self._study.store() as store:
            case_id = next(
                name
                for name in (f"own-{number}" for number in itertools.count(1))
                if not (folder / f"{name}.yaml").exists()
                and name not in self._study.cases.by_id
                and not kept_case(store, name, folder)
            )
        with edited(folder / f"{case_id}.yaml", _checked) as document:
            document.update(literal(data | {"id": case_id}))
        StudyEditor(folder).list_case(f"{case_id}.yaml")
        return f"{case_id}.yaml"

    def revise(self, reference: str, revision: Revision, answers: str = "") -> None:
        """Raises `SetsAsideError` if it must, until `answers` is `KEEP` or `SET_ASIDE`."""
        case = self.open(reference)
        for name, asked in case.prompts.items():
            _require_record_kept(name, asked.text, revision.prompts.get(name))
        with self._editing(reference, answers) as document:
            _reword(document, "title", revision.title)
            _reword(document, "record", revision.record)
            for name, prompt in document["prompts"].items():
                _reword(prompt, "text", revision.prompts.get(str(name)))
            change_key(document, case, revision.key)
            if first_draft(case):
                ask_what_is_scored(document, case)

    def can_undo(self, reference: str) -> bool:
        with self._study.store(reading=True) as store:
            return last_edit(store, self.open(reference)) is not None

    def undo(self, reference: str, answers: str = "") -> None:
        """Answers that were kept through the edit are kept through its undoing."""
        case = self.open(reference)
        with self._study.store() as store, store.transaction():
            if not (edit := last_edit(store, case)):
                raise InputError(Message("own_case.nothing_to_undo"))
            self._settle_answers(store, case, edit.before, answers, edit.kept_answers)
            write_file(self.own_files()[reference], edit.text)
            follow_files(store, {reference: edit.before})

    @contextmanager
    def _editing(self, reference: str, answers: str) -> Iterator[Data]:
        """The file and the store change together, or neither does."""
        before, path = self.open(reference), self.own_files()[reference]
        with self._study.store() as store, store.transaction():

            def settle(data: Any) -> None:
                after = _checked(data)
                _require_no_new_identifier(before, after)
                self._settle_answers(store, before, after, answers)
                note_edit(store, Edit(before, read_text(path), answers == KEEP), after)
                follow_files(store, {reference: after})

            with edited(path, settle) as document:
                yield document

    def _require_still_asked(self, case: Case) -> None:
        """Without a prompt that it asks, the study could not be opened again."""
        for listed, question in self._study.cases.questions:
            if listed.id == case.id and question.prompt in listed.prompts:
                with in_field(f"prompt.{question.prompt}.{question.language}"):
                    case_question(case, question.prompt, question.language)

    def _settle_answers(
        self, store: Store, before: Case, after: Case, answers: str, same_meaning: bool = False
    ) -> None:
        """`same_meaning` is that she has already said so of these two wordings."""
        self._require_still_asked(after)
        arms = [arm for arm in self._study.cases.arms(store) if arm.case.id == before.id]
        reworded = list(reworded_arms(store, arms, after))
        same_patient = dict(before.facts) == dict(after.facts) and not any(arm.new_figure for arm in reworded)
        can_keep = (same_patient or same_meaning) and all(arm.can_follow for arm in reworded if arm.answers)
        keep = can_keep and (answers == KEEP or same_meaning)
        lost = 0 if keep else sum(arm.answers for arm in reworded)
        scores = scores_set_aside(store, arms, before, after)
        grades = grades_set_aside(self._study.cases.graders(store, arms), after)
        if (lost or ((scores or grades) and answers != KEEP)) and answers != SET_ASIDE:
            lines = [Message("own_case.sets_answers_aside", n=lost)] * bool(lost)
            lines += [Message("own_case.may_keep" if can_keep else "own_case.cannot_keep")] * bool(lost)
            lines += [Message("own_case.sets_scores_aside", n=scores)] * bool(scores)
            lines += [Message("own_case.sets_grades_aside", n=grades)] * bool(grades)
            raise SetsAsideError(
                Message.lines(Message("own_case.not_saved"), *lines), can_keep and bool(lost)
            )
        for arm in reworded:
            # Where only the spacing changed, no answers are counted, and they follow unasked.
            if arm.can_follow and (keep or not (arm.answers or arm.new_figure)):
                follow(store, arm)


def first_draft(case: Case) -> Case | None:
    """The case as its facts give it, before any edit. `None` if it was not drafted from them."""
    if case.guideline not in BUNDLED:
        return None
    try:
        draft = Case.model_validate(draft_case(case.id, case.facts, find_guideline(case.guideline)))
    except InputError:
        return None
    return draft if draft.credit == case.credit else None


def _drafted(title: str, facts: Facts, guideline: str, record: Mapping[str, str] | None) -> Data:
    tables = find_guideline(require_one_of(guideline, BUNDLED))
    try:
        data = draft_case("", facts, tables, dict.fromkeys(LANGUAGES, title) if title else None)
    except InputError as error:
        if reason := facts.out_of_scope:
            occult = "clinical_t" if facts.clinical_t == "T0" else "t_category"
            raise field_error(reason if reason in Facts.model_fields else occult, error.message) from None
        missing = [name for name in _NEEDED_MOST if getattr(facts, name) is None]
        raise InputError(error.message, dict.fromkeys(missing, Message("own_case.needed"))) from None
    return data | ({"record": dict(record)} if record else {})


def _checked(data: Any) -> Case:
    case = validate(Case, data, Message("editing.the_case"))
    with in_field("title"):
        require_anonymous_title(case)
    check_case(case, Message("editing.the_case"))
    return case


def _require_no_new_identifier(before: Case, after: Case) -> None:
    """A report may be pasted straight into the editor. What a file already holds is its author's choice."""

    def texts(case: Case) -> dict[str, str]:
        parts = {"record": case.record} | {f"prompt.{name}": each.text for name, each in case.prompts.items()}
        return {
            f"{name}.{each}": words for name, text in parts.items() for each, words in text.given().items()
        }

    had = "\n".join(texts(before).values())
    for name, words in texts(after).items():
        found = [] if words in had else [words[slice(*span)] for span in Identified([words]).places(words)]
        if new := [each for each in dict.fromkeys(found) if each not in had]:
            raise field_error(name, Message("own_case.new_identifiers", words=new[:10]))


def _require_record_kept(name: str, before: Text, after: Text | None) -> None:
    """A prompt that was given the record cannot lose it, whatever else it says."""
    for language in LANGUAGES:
        words = after and after.exactly(language)
        if words and RECORD_SLOT not in words and RECORD_SLOT in before.shown(language):
            raise field_error(f"prompt.{name}.{language}", Message("own_case.no_slot", slot=RECORD_SLOT))


def _reword(parent: Data, field: str, text: Text | None) -> None:
    if text is None:
        return
    before = Text.model_validate(parent[field])
    # A form trims its text. Left as it was, the text keeps its hash, and so its grades.
    if any((text.exactly(each) or "").strip() != (before.exactly(each) or "").strip() for each in LANGUAGES):
        parent[field] = literal(text.given())
