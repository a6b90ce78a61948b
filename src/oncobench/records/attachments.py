"""Notes and images, from columns or from folders of files named by id."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from oncobench.errors import InputError
from oncobench.files import files_in, read_text
from oncobench.records.chart import Chart, Image, Note
from oncobench.records.joining import Tables
from oncobench.records.mapping import Attachment
from oncobench.records.values import code_of

_NOTE_SUFFIXES = (".txt", ".md")
_IMAGE_SUFFIXES = (".dcm", ".dicom", ".png", ".jpg", ".jpeg")


def add_notes(tables: Tables, charts: Sequence[Chart]) -> None:
    for source in tables.mapping.notes:
        texts = [(patient, text) for patient, text, _ in _cells(tables, source)]
        texts += [(patient, read_text(path)) for patient, path in _files(tables, source, _NOTE_SUFFIXES)]
        for patient, text in texts:
            note = Note(source.title, text.strip(), source.known, source.section)
            if note.text and note not in charts[patient].notes:
                charts[patient].notes += (note,)


def add_images(tables: Tables, charts: Sequence[Chart]) -> None:
    for source in tables.mapping.images:
        for patient, path in (*_named_paths(tables, source), *_files(tables, source, _IMAGE_SUFFIXES)):
            charts[patient].images += (Image(path, source.known),)


def _cells(tables: Tables, source: Attachment) -> Iterator[tuple[int, str, int]]:
    if source.column and tables.has(source.table):
        picked = tables.pick(source)
        for patient, row, cell in zip(
            picked.patients, picked.rows, picked.column(source.column), strict=True
        ):
            if code_of(cell) not in tables.missing:
                yield patient, cell, picked.grid.numbers[row]


def _named_paths(tables: Tables, source: Attachment) -> Iterator[tuple[int, Path]]:
    for patient, cell, number in _cells(tables, source):
        for name in filter(None, map(str.strip, cell.split(";"))):
            path = tables.folder / name.replace("\\", "/")
            # `Path.is_file` raises on a cell too long to be a name.
            if os.path.isfile(path):  # noqa: PTH113
                yield patient, path
            else:
                tables.report(source.column or "", f"(no such file) {name}", number)


def _files(tables: Tables, source: Attachment, suffixes: tuple[str, ...]) -> Iterator[tuple[int, Path]]:
    if not source.folder:
        return
    folder = tables.folder / source.folder
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder. Give `folder` as a path from the table's own folder.")
    wanted, unused = set(tables.pick(source).patients), 0
    for path in files_in(folder):
        patient = _owner(tables, path.relative_to(folder).parts[0])
        if patient is None or path.suffix.lower() not in suffixes:
            unused += 1
        elif patient in wanted:
            yield patient, path
    if unused:
        tables.remarks.append(
            f"Files in '{folder.name}' that match no patient or are not {', '.join(suffixes)}: {unused}."
        )


def _owner(tables: Tables, name: str) -> int | None:
    """The longest id that the name starts with, up to a separator: P1_left.png is P1's, and P10.png is not."""
    ends = [len(name), *reversed([mark.start() for mark in re.finditer("[-_. ]", name)])]
    owners = (tables.by_id.get(code_of(name[:end])) for end in ends)
    return next((owner for owner in owners if owner is not None), None)
