"""Imports answers, from chat exports and tables or one a file, and tells what came of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from oncobench.errors import InputError, field_error, in_field
from oncobench.evaluations.cases.imports.answer_files import read_answer_file
from oncobench.evaluations.cases.imports.answer_tables import TableReader, is_table
from oncobench.evaluations.cases.imports.bulk import BulkStore, Found, Imports
from oncobench.evaluations.cases.imports.exports.files import CHAT_FILE, OpenFile, is_export
from oncobench.evaluations.cases.imports.exports.matching import ExportReader
from oncobench.evaluations.cases.imports.pasted_answers import Capture
from oncobench.evaluations.cases.imports.prompt_index import Asked, PromptIndex, questions_of
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.question import Question, case_question, own_question
from oncobench.evaluations.cases.run import withdrawn_arms
from oncobench.evaluations.interface import Pasted
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.files import files_in
from oncobench.io.system_errors import system_cause
from oncobench.study.folder import StudyFolder


class ImportRequest(NamedTuple):
    """`case` and `prompt` narrow what an export gives, and stand in for a table's missing columns."""

    model: str
    case: str | None
    prompt: str | None
    language: Language
    prompt_file: Path | None
    asks: Sequence[str]
    capture: Capture

    def own_question(self, case: Case) -> Question | None:
        return own_question(case, self.prompt_file, self.asks, self.language) if self.prompt_file else None


def _chat_files(folder: Path) -> list[Path]:
    """Safari unpacks a zip as it downloads it."""
    return [each for each in files_in(folder) if CHAT_FILE.search(each.as_posix())]


@contextmanager
def _opened(path: Path) -> Iterator[OpenFile]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(Message("files.unreadable", path=path, cause=system_cause(error))) from error
    with file:
        yield OpenFile(path.name, file)


def _is_export(file: Path) -> bool:
    if file.is_dir():
        return bool(_chat_files(file))
    if file.suffix.lower() not in (".zip", ".json"):
        return False
    with _opened(file) as given:
        return is_export(given)


def holds_many(file: Path) -> bool:
    return _is_export(file) or is_table(file)


def import_files(
    study: StudyFolder,
    files: Sequence[Path | OpenFile | Pasted],
    request: ImportRequest,
    origin: Literal["imported", "example"],
) -> Imports:
    bulk, singles = [], []
    for file in files:
        if isinstance(file, Pasted):
            singles.append(file)
        elif isinstance(file, OpenFile) or holds_many(file):
            bulk.append(file)
        else:
            singles.append(Pasted(file.name, read_answer_file(file)))
    if bulk and singles:
        raise InputError(Message("bulk.mixed", name=bulk[0].name))
    if bulk:
        return _import_bulk(study, bulk, request)
    if not request.model.strip():
        raise field_error("model", Message("bulk.no_model"))
    with study.store() as store, store.transaction():
        with in_field("question"):
            case = study.cases.case(store, request.case)
        prompt = request.prompt or study.config.prompt
        question = request.own_question(case) or case_question(case, prompt, request.language)
        return Imports(
            study.cases.import_answers(store, singles, request.model, case, question, request.capture, origin)
        )


def _answers_in(file: Path | OpenFile, exports: ExportReader, tables: TableReader) -> Iterator[Found]:
    if isinstance(file, OpenFile):
        yield from exports.answers(file)
    elif not _is_export(file):
        yield from tables.answers(file)
    else:
        for path in _chat_files(file) if file.is_dir() else [file]:
            with _opened(path) as export:
                yield from exports.answers(export)


def _import_bulk(study: StudyFolder, files: Sequence[Path | OpenFile], request: ImportRequest) -> Imports:
    model, case, prompt, language, prompt_file, _, capture = request
    condition, cases = capture.condition, study.cases
    if (
        capture.run
        or capture.time
        or capture.seconds
        or condition.record != "text"
        or not condition.independent
    ):
        raise InputError(Message("bulk.one_answer_option"))
    with study.store() as store:
        chosen = cases.case(store, case) if case or prompt_file or len(cases.by_id) == 1 else None
    question = chosen and request.own_question(chosen)
    own = Asked(chosen, question) if chosen and question else None
    known = cases.by_id | ({chosen.id: chosen} if chosen else {})
    listed = (Asked(*each) for each in cases.questions if not each[1].condition.departures)
    asked = [*filter(None, [own]), *listed, *(one for each in known.values() for one in questions_of(each))]
    wanted = (
        each
        for each in ([own] if own else asked)
        if (not chosen or each.case.id == chosen.id) and prompt in (None, each.question.prompt)
    )
    left_out: Counter[str] = Counter()
    exports = ExportReader(PromptIndex(wanted, language), capture, left_out)
    usual = prompt or study.config.prompt
    tables = TableReader(
        known, PromptIndex(asked, language), chosen, own or usual, language, capture, left_out
    )
    # All is read before the store is locked, so that a large export holds nobody up.
    answers = [found for file in files for found in _answers_in(file, exports, tables)]
    if not answers:
        names = [file.name for file in files[:3]]
        raise InputError(Message.lines(Message("bulk.no_answers", name=names), *_left_out(left_out)))
    with study.store() as store, store.transaction():
        withdrawn = withdrawn_arms(store, known)
        bulk = BulkStore(store, cases.arms(store), withdrawn, cases.pasted_arm, capture, language)
        return Imports(bulk.add(answers, model, left_out), +left_out)


def _left_out(counts: Counter[str]) -> list[Message]:
    return [Message(f"bulk.left_out_{reason}", n=n) for reason, n in sorted((+counts).items())]


def account_of(imports: Imports, titles: Mapping[str, str] | None = None) -> list[Message]:
    """What was stored, for each model and case, and what was not. A case with no title goes by its id."""
    new = [each for each in imports if each.new]
    lines = [Message("bulk.stored", new=len(new), before=len(imports) - len(new))]
    runs: dict[tuple[str, str], list[int]] = {}
    for each in new:
        runs.setdefault((each.model, each.case), []).append(each.run)
    lines += [
        Message("bulk.runs", model=model, case=(titles or {}).get(case, case), runs=n)
        for (model, case), n in sorted(runs.items())
    ]
    if held := sorted({each.model for each in imports if not each.new}):
        lines.append(Message("bulk.stored_as", models=held))
    models = {each.model for each in imports}
    if any(other.startswith(f"{model} (") for model in models for other in models):
        lines.append(Message("bulk.kept_apart"))
    counts = {
        "unfinished": sum(each.state != "complete" for each in new),
        "repeated": sum(bool(each.same_as) for each in new),
        "foreign": sum(bool(each.unread) for each in new),
        "scored": sum(bool(each.scored_by) for each in new),
        "unscored": sum(bool(each.unscored) for each in new),
    }
    lines += [Message(f"bulk.{name}", n=n) for name, n in counts.items() if n]
    return lines + _left_out(imports.left_out or Counter())
