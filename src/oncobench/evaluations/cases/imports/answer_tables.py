"""Answers from a table, a JSON list or JSON Lines: one a row, with its case and whatever else is known."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.answer_files import one_answer, prompts_of
from oncobench.evaluations.cases.imports.bulk import Found
from oncobench.evaluations.cases.imports.bundles import bundle_in
from oncobench.evaluations.cases.imports.pasted_answers import MAX_RUN_NUMBER, Capture
from oncobench.evaluations.cases.imports.prompt_index import Asked, PromptIndex
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.question import case_question
from oncobench.i18n.catalogue import LANGUAGES, Language, Phrasebook
from oncobench.i18n.messages import Message
from oncobench.io.files import read_text
from oncobench.io.tables import MAX_TABLE_BYTES, TABLE_SUFFIXES, fold
from oncobench.rating.sheets import Columns, FilledRow, SheetForm, spellings

_WORDS = Phrasebook("answer_table")
_LINE_SUFFIXES = (".jsonl", ".ndjson")
_RUN = re.compile(r"(?:run|#|第)? ?(\d{1,7})(?:\.0)? ?次?")
_TIME = re.compile(r"(\d{4})[/.年-](\d\d?)[/.月-](\d\d?)日?(?:[ t](\d\d?)(:.*))?")
_EXCEL_CELL = 32_767


def is_table(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix == ".json":
        # One answer may itself be a JSON list, of its decisions.
        text = read_text(path, MAX_TABLE_BYTES)
        return text.lstrip().startswith("[") and bundle_in(text) == "json"
    return suffix in (*TABLE_SUFFIXES, *_LINE_SUFFIXES)


def _as_header(columns: Columns) -> Columns | None:
    if "answer" not in columns:
        return None
    if twice := next((name for name in columns if name and columns.count(name) > 1), None):
        raise InputError(Message("scores.column_twice", column=twice))
    return columns


_FORM = SheetForm(_WORDS, {}, 0, "run", ("answer",), _as_header, also_kept=("run", "case", "prompt"))


def _json_rows(path: Path) -> Iterator[FilledRow]:
    text, names = read_text(path, MAX_TABLE_BYTES), _WORDS.groups()["column"]
    meanings = {word: name for name in names for word in spellings(_WORDS, "column", name)}
    for line, entry in _entries(path, text):
        stated = entry.items() if isinstance(entry, dict) else ()
        known = [(meanings[fold(key)], value) for key, value in stated if fold(key) in meanings]
        cells = {name: str(value).strip() for name, value in known if value is not None}
        row = FilledRow(path.name, line, {name: cell for name, cell in cells.items() if cell})
        with row.naming_errors():
            if not _as_header([name for name, _ in known]) or any(
                isinstance(v, list | dict) for _, v in known
            ):
                raise InputError(Message("bulk.not_flat"))
        yield row


def _entries(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    whole = path.suffix.lower() not in _LINE_SUFFIXES
    for line, each in enumerate([text] if whole else text.split("\n"), start=1):
        if each.strip():
            try:
                value = json.loads(each)
            except (ValueError, RecursionError) as error:
                at = line + getattr(error, "lineno", 1) - 1
                raise InputError(Message("bulk.not_json", name=path.name, line=at)) from None
            yield from enumerate(value, start=1) if whole else [(line, value)]


def _choice(row: FilledRow, column: str) -> str | None:
    if column not in row.cells:
        return None
    for name in _WORDS.groups()[column]:
        if fold(row.cells[column]) in spellings(_WORDS, column, name):
            return name
    raise InputError(Message(f"bulk.bad_{column}", cell=row.cells[column][:40]))


def _run(cell: str) -> int:
    if (found := _RUN.fullmatch(fold(cell))) and 1 <= int(found[1]) <= MAX_RUN_NUMBER:
        return int(found[1])
    raise InputError(Message("answers.run_out_of_range", most=MAX_RUN_NUMBER, run=cell[:40]))


def _time(cell: str) -> datetime:
    """The year must come first, since 01/02 may be January or February."""
    try:
        if found := _TIME.fullmatch(fold(cell)):
            year, month, day, hour, rest = found.groups("")
            return datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{hour:0>2}{rest.upper()}")
    except ValueError:
        pass
    raise InputError(Message("bulk.bad_time", cell=cell[:40]))


@dataclass
class TableReader:
    """The options stand in for a column that a table lacks."""

    cases: Mapping[str, Case]
    index: PromptIndex
    case: Case | None
    prompt: Asked | str | None
    """The user's own, or the name of one of the case's."""
    language: Language
    capture: Capture
    left_out: Counter[str]

    def answers(self, path: Path) -> Iterator[Found]:
        if path.suffix.lower() in TABLE_SUFFIXES:
            rows = _FORM.read(path, Message("bulk.no_answer_column", name=path.name))
        else:
            rows = list(_json_rows(path))
        for row in rows:
            if "answer" not in row.cells:
                self.left_out["unanswered"] += 1
                continue
            with row.naming_errors():
                found = self._found(row, path.name)
            yield found

    def _found(self, row: FilledRow, source: str) -> Found:
        cells, asked, searched = row.cells, self._asked(row), _choice(row, "web_search")
        if bool(asked.question.then) != ("first_reply" in cells):
            raise InputError(Message("bulk.needs_first_reply" if asked.question.then else "bulk.one_message"))
        return Found(
            asked,
            source,
            one_answer(cells["answer"], None, prompts_of(asked.case)),
            first_reply=cells.get("first_reply"),
            thinking=cells.get("thinking", ""),
            # Excel cuts a longer paste without a word.
            stop_reason="length" if len(cells["answer"]) == _EXCEL_CELL else cells.get("stop_reason"),
            time=_time(cells["time"]) if "time" in cells else None,
            version=cells.get("version", self.capture.version),
            web_search=searched == "searched" if searched else self.capture.web_search,
            model=cells.get("model"),
            run=_run(cells["run"]) if "run" in cells else None,
        )

    @cached_property
    def _named(self) -> dict[str, dict[str, Case]]:
        named: dict[str, dict[str, Case]] = {}
        for case in self.cases.values():
            for title in (case.title.shown(language) for language in LANGUAGES):
                named.setdefault(fold(title), {})[case.id] = case
        return named | {fold(case.id): {case.id: case} for case in self.cases.values()}

    def _asked(self, row: FilledRow) -> Asked:
        case, prompt = self.case, row.cells.get("prompt")
        if name := row.cells.get("case"):
            if len(fitting := self._named.get(fold(name), {})) != 1:
                raise InputError(Message("bulk.unknown_case", cell=name[:40]))
            (case,) = fitting.values()
        if worded := self.index.find(prompt or ""):
            worded = [each for each in worded if not name or each.case is case]
            if len(worded) != 1:
                raise InputError(Message("bulk.which_prompt"))
            return worded[0]
        names = {fold(each): each for each in case.prompts} if case else {}
        if prompt and (case or len(prompt) > 40) and fold(prompt) not in names:
            raise InputError(Message("bulk.unknown_prompt"))
        if case is None:
            raise InputError(Message("bulk.which_case"))
        chosen = names[fold(prompt)] if prompt else self.prompt
        if isinstance(chosen, Asked):
            if chosen.case.id != case.id:
                raise InputError(Message("bulk.which_prompt"))
            return chosen
        return Asked(case, case_question(case, chosen, _choice(row, "language") or self.language))
