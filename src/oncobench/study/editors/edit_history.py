"""Each case file as it was before an edit in the workbench, so that the edit can be undone."""

import json
from typing import NamedTuple

from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.identifier_check import Blackout
from oncobench.io.hashes import digest
from oncobench.store.database import Store

_KIND = "case edit"


class Edit(NamedTuple):
    before: Case
    text: str
    """The file of `before`, with its comments."""
    kept_answers: bool


def version_of(case: Case) -> str:
    return digest(case.model_dump(mode="json"))


def note_edit(store: Store, edit: Edit, after: Case) -> None:
    """A version with an identifier is not kept: the edit may have been made to get rid of it."""
    if version_of(edit.before) != version_of(after) and Blackout(edit.before).case is edit.before:
        body = edit._asdict() | {"before": edit.before.model_dump(mode="json", exclude_defaults=True)}
        store.keep_document(_KIND, f"{after.id}/{version_of(after)}", json.dumps(body, ensure_ascii=False))


def last_edit(store: Store, case: Case) -> Edit | None:
    """The one that made the case what it is now. There is none after a change by hand."""
    if not (document := store.document(_KIND, f"{case.id}/{version_of(case)}")):
        return None
    body = json.loads(document)
    return Edit(Case.model_validate(body["before"]), body["text"], body["kept_answers"])
