"""Her own patient: from a pasted report to the facts, and from the facts to a key that she has corrected."""

from collections.abc import Callable
from functools import partial

from aiohttp import web

from oncobench.clinical.fact_phrases import phrases, sections
from oncobench.clinical.guidelines.guideline import BUNDLED
from oncobench.clinical.plan import DECISIONS
from oncobench.errors import InputError, field_error
from oncobench.evaluations.cases.library.case import Case
from oncobench.i18n.catalogue import LANGUAGES
from oncobench.i18n.messages import Message
from oncobench.io.bilingual import Text
from oncobench.study.editors.case_editor import CaseEditor, Revision, SetsAsideError, first_draft
from oncobench.study.editors.edit_history import version_of
from oncobench.study.editors.key_changes import CONCLUSIONS, OWN_WORDS, Expected, KeyChanges, NewItem, harm_of
from oncobench.study.editors.pasted_report import PastedReport, with_corrections
from oncobench.study.editors.study_editor import require_one_of
from oncobench.study.editors.typed_facts import CHOICES, GROUPS, as_typed, read_field, read_form
from oncobench.web.visit import Page, Reply, Visit

SPARE_ITEMS = range(5)


def _opened(visit: Visit) -> Case:
    """A form's items are known by number, so it fits only the case that it was made from."""
    case = CaseEditor(visit.workbench.study).open(visit.text("file"))
    if visit.has("version") and visit.text("version") != version_of(case):
        raise InputError(Message("own_case.changed_elsewhere"))
    return case


def _shown(visit: Visit, name: str, value: object) -> str:
    typed = as_typed(name, value)
    return visit.words("own.not_done") if typed == "not_done" else typed


def facts_form(visit: Visit) -> Reply:
    case = _opened(visit) if visit.has("file") else None
    draft = case and first_draft(case)
    if case and not draft:
        raise InputError(Message("own_case.not_drafted"))
    return visit.page(
        "facts",
        groups=GROUPS,
        guidelines=BUNDLED,
        case=case,
        version=version_of(case) if case else "",
        typed={name: _shown(visit, name, value) for name, value in case.facts if value is not None}
        if case
        else {},
        record_is_hers=bool(case and draft and case.record != draft.record),
    )


def read_report(visit: Visit) -> Reply:
    """Nothing of the text is stored."""
    report = PastedReport(visit.text("report"))
    reading, t = report.reading, visit.words
    facts = {name: _shown(visit, name, value) for name, value in reading.values.items() if name in CHOICES}
    notes = {name: t("own.quote", words=reading.quotes[name]) for name in facts}
    return web.json_response(
        {
            "marked": visit.html("marked_report", report=report, found=len(facts)),
            "cleaned": report.cleaned,
            "facts": facts,
            "notes": notes | dict.fromkeys(reading.doubtful, t("own.doubtful")),
        }
    )


def read_typed(visit: Visit) -> Reply:
    """Says how one field was understood, in the words that the record will have."""
    found = read_field(require_one_of(visit.text("fact"), CHOICES), visit.text("typed"))
    said = [words for section in sections() for words in phrases(found, section, visit.language)]
    t = visit.words
    return web.json_response({"note": t("own.taken_as", words=t.join(said) or t("choice."))})


def _saved(visit: Visit, save: Callable[[str], None], path: str, **query: object) -> Reply:
    try:
        save(visit.text("answers"))
    except SetsAsideError as error:
        return visit.explain(error, reveal=f"{visit.request.path}/{'keep' if error.can_keep else 'aside'}")
    return visit.go(path, **query)


def _title(visit: Visit, case: Case) -> Text:
    return _own_words(visit, "title", case.title) or case.title


def save_facts(visit: Visit) -> Reply:
    cases, guideline = CaseEditor(visit.workbench.study), visit.text("guideline")
    facts = read_form({name: visit.text(name) for name in CHOICES})
    record = PastedReport(visit.text("report")).as_record(facts) if visit.text("told") == "report" else None
    if not (file := visit.text("file")):
        file = cases.draft(visit.text("title"), facts, guideline, record)
        return visit.go("/cases/edit", file=file, done="drafted")
    case = _opened(visit)
    if visit.text("told") == "as_it_is":
        record = with_corrections(case.record.given(), case.facts, facts)

    def save(answers: str) -> None:
        cases.redraft(file, _title(visit, case), facts, guideline, record, answers)

    return _saved(visit, save, "/cases/edit", file=file, done="saved")


def editor(visit: Visit) -> Reply:
    case = _opened(visit)
    return visit.page(
        "case_editor",
        case=case,
        version=version_of(case),
        drafted=bool(first_draft(case)),
        can_undo=CaseEditor(visit.workbench.study).can_undo(visit.text("file")),
        expected_of=Expected.of,
        harm_of=harm_of,
        conclusions=CONCLUSIONS,
        decisions=DECISIONS,
        spare=SPARE_ITEMS,
    )


def _in_each_language(visit: Visit, name: str) -> Text:
    written = {language: words for language in LANGUAGES if (words := visit.text(f"{name}.{language}"))}
    if not written:
        raise field_error(f"{name}.{visit.language}", Message("own_case.needs_words"))
    return Text.model_validate(written)


def _own_words(visit: Visit, name: str, before: Text | None = None) -> Text | None:
    """`None` if she left them as they were. New words stand for every language, so that no old ones linger."""
    words = visit.text(name)
    if before and visit.has(name) and not words:
        raise field_error(name, Message("own_case.needs_words"))
    unchanged = before and words == before.shown(visit.language).strip()
    return Text.model_validate(words) if words and not unchanged else None


def _key_changes(visit: Visit, case: Case) -> KeyChanges:
    points = case.rubric.checkpoints
    return KeyChanges(
        weights={
            item.id: visit.number(f"weight.{item.id}") or 0
            for item in case.rubric.items
            if visit.has(f"weight.{item.id}")
        },
        choices={point.id: visit.text(f"rule.{point.id}") for point in points},
        words={
            point.id: words
            for point in points
            if visit.text(f"rule.{point.id}") == OWN_WORDS
            and (words := _own_words(visit, f"words.{point.id}", point.text))
        },
        removed=[item.id for item in case.rubric.items if visit.text(f"remove.{item.id}")],
        added={
            number: NewItem(
                choice,
                visit.number(f"new.{number}.weight") or 0,
                _own_words(visit, f"new.{number}.title"),
                _own_words(visit, f"new.{number}.words"),
            )
            for number in SPARE_ITEMS
            if (choice := visit.text(f"new.{number}.rule"))
        },
        harms={name: kind for name in DECISIONS if (kind := visit.text(f"harm.{name}"))},
    )


def revise(visit: Visit) -> Reply:
    case = _opened(visit)
    revision = Revision(
        title=_title(visit, case),
        record=_in_each_language(visit, "record"),
        prompts={name: _in_each_language(visit, f"prompt.{name}") for name in case.prompts},
        key=_key_changes(visit, case),
    )

    def save(answers: str) -> None:
        CaseEditor(visit.workbench.study).revise(visit.text("file"), revision, answers)

    return _saved(visit, save, "/cases/show", case=case.id, done="saved")


def undo(visit: Visit) -> Reply:
    case, cases = _opened(visit), CaseEditor(visit.workbench.study)
    return _saved(
        visit, partial(cases.undo, visit.text("file")), "/cases/show", case=case.id, done="edit_undone"
    )


ROUTES: dict[str, Page] = {
    "GET /cases/new": facts_form,
    "POST /cases/new": save_facts,
    "POST /cases/read": read_report,
    "POST /cases/typed": read_typed,
    "GET /cases/edit": editor,
    "POST /cases/edit": revise,
    "POST /cases/undo": undo,
}
