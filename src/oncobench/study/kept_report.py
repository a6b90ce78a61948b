"""Remembers what a report was made from, so that it is not made again while none of that has changed."""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from oncobench.errors import InputError
from oncobench.io.files import stamp, write_file
from oncobench.io.hashes import digest
from oncobench.store.changes import store_state
from oncobench.store.database import open_store

if TYPE_CHECKING:
    from oncobench.study.analysis import Analysis
    from oncobench.study.folder import StudyFolder

# It names the patients' files, so it lies outside `report/`, which is passed on.
_RECORD = ".report.json"
_PACKAGE = Path(__file__).parents[1]


class Options(msgspec.Struct, frozen=True):
    language: str | None
    one_file: bool
    summary_language: str | None = None
    """That of the lines which the terminal showed; `None` if there were none."""


class _Record(msgspec.Struct):
    options: Options
    inputs: list[str]
    """Files and folders. One that is missing counts too, since it may appear."""
    state: str
    summary: str


def _files(paths: Iterable[str]) -> list[Path]:
    found = []
    for path in paths:
        found.append(Path(path))
        for folder, inner, names in os.walk(path, followlinks=True):
            inner[:] = [name for name in inner if name != "__pycache__" and not name.startswith(".")]
            found += [Path(folder, name) for name in names]
    return sorted(found)


def _libraries() -> list[str]:
    """Each one's name and version. An upgrade can change a price or a statistic."""
    return sorted({path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")})


def _state(folder: Path, inputs: Sequence[str], rows: str, since: int | None = None) -> str | None:
    """`None` if an input changed after `since`, when it may have been read already."""
    read = [(str(path), stamp(path)) for path in _files([*inputs, str(_PACKAGE)])]
    if since and any(each and each[0] >= since for _, each in read):
        return None
    written = [(str(path), stamp(path)) for path in _files([str(folder.resolve() / "report")])]
    return digest(repr((read, written, rows, _libraries())))


def keep(study: "StudyFolder", analysis: "Analysis", options: Options, summary: str = "") -> None:
    sources = study.cohort.sources if study.cohort else ()
    if sources is None or analysis.store_state is None:
        return
    cases = (study.folder / name for name in analysis.case_files)
    named = {*study.named_files, *study.folder.glob("*.y*ml"), *cases, *sources}
    inputs = sorted(str(path.absolute()) for path in named)
    if state := _state(study.folder, inputs, analysis.store_state, study.opened_at):
        # The report stands without it.
        with suppress(InputError):
            write_file(study.folder / _RECORD, msgspec.json.encode(_Record(options, inputs, state, summary)))


def kept_summary(folder: Path, options: Options) -> str | None:
    """The lines that were shown with the report, if it is as it would be made now."""
    try:
        record = msgspec.json.decode((folder / _RECORD).read_bytes(), type=_Record)
    except (OSError, msgspec.DecodeError):
        return None
    if record.options != options or not (folder / "study.db").is_file():
        return None
    with open_store(folder / "study.db", reading=True) as store:
        rows = store_state(store)
    return record.summary if record.state == _state(folder, record.inputs, rows) else None
