"""The entries of `cases` that the workbench has taken out of a study, so that they can be put back.

A case that was never listed may still be given answers on the command line, and is ranked. A removed one is not.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.spec import CaseEntry
from oncobench.io.bilingual import Text
from oncobench.store.database import Store

_DOCUMENT = ("removed cases", "entries")


class Removed(NamedTuple):
    entry: CaseEntry
    title: Text
    """Of its first case."""


def _stored(store: Store) -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = json.loads(store.document(*_DOCUMENT) or "[]")
    return entries


def removed_entries(store: Store) -> list[Removed]:
    """Those that have been put back are among them."""
    return [
        Removed(CaseEntry.model_validate(each["entry"]), Text.model_validate(each["title"]))
        for each in _stored(store)
    ]


def removed_ids(store: Store) -> set[str]:
    return {name for each in _stored(store) for name in each["ids"]}


def note_removal(store: Store, entry: CaseEntry, cases: Sequence[Case]) -> None:
    written = entry.model_dump(mode="json", exclude_defaults=True)
    others = [each for each in _stored(store) if each["entry"] != written]
    new = {"entry": written, "ids": [case.id for case in cases], "title": cases[0].title.given()}
    store.keep_document(*_DOCUMENT, json.dumps([*others, new], ensure_ascii=False))
