"""Picking cases, reading their keys, and taking them out or putting them back."""

from oncobench.clinical.guidelines.guideline import BUNDLED
from oncobench.evaluations.cases.library.lookup import bundled_ids, find_case
from oncobench.study.editors.case_editor import CaseEditor
from oncobench.study.editors.edit_history import version_of
from oncobench.study.editors.study_editor import GENERATED_KINDS, MAX_GENERATED, entry_id, require_one_of
from oncobench.web.visit import Page, Reply, Visit


def cases(visit: Visit) -> Reply:
    study = visit.workbench.study
    removed = visit.workbench.editor.removed_cases(study)
    elsewhere = {*study.cases.by_id, *(each.entry.case for each in removed)}
    return visit.page(
        "cases",
        entries=study.cases.entries,
        removed=removed,
        entry_id=entry_id,
        own=CaseEditor(study).own_files(),
        library=[find_case(name) for name in bundled_ids() if name not in elsewhere],
        bundled=bundled_ids(),
        guidelines=BUNDLED,
        most=MAX_GENERATED,
        kinds=GENERATED_KINDS,
    )


def show(visit: Visit) -> Reply:
    study, name = visit.workbench.study, visit.text("case")
    case = study.cases.by_id.get(name) or find_case(require_one_of(name, bundled_ids()))
    editor = CaseEditor(study)
    own = editor.own_files()
    files = [entry.case for entry, found in study.cases.entries if entry.case in own and found == [case]]
    file = next(iter(files), None)
    undoable = version_of(case) if file and editor.can_undo(file) else ""
    return visit.page("case", case=case, bundled=case.id in bundled_ids(), file=file, undoable=undoable)


def add(visit: Visit) -> Reply:
    visit.workbench.editor.add_bundled(visit.text("case"))
    return visit.go("/cases", done="added")


def generate(visit: Visit) -> Reply:
    visit.workbench.editor.add_generated(
        visit.whole("count"), visit.text("guideline"), visit.text("kind") or "generate"
    )
    return visit.go("/cases", done="added")


def remove(visit: Visit) -> Reply:
    visit.workbench.editor.remove_case(visit.text("entry"))
    return visit.go("/cases", done="removed")


def put_back(visit: Visit) -> Reply:
    visit.workbench.editor.put_case_back(visit.text("entry"))
    return visit.go("/cases", done="added")


def copy(visit: Visit) -> Reply:
    return visit.go("/cases/edit", file=CaseEditor(visit.workbench.study).copy(visit.text("case")))


ROUTES: dict[str, Page] = {
    "GET /cases": cases,
    "GET /cases/show": show,
    "POST /cases/add": add,
    "POST /cases/generate": generate,
    "POST /cases/remove": remove,
    "POST /cases/put-back": put_back,
    "POST /cases/copy": copy,
}
