"""Notes and images, from columns or from folders of files named by id."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.files import files_in, read_text
from oncobench.records.cells.values import code_of
from oncobench.records.chart import Chart, Image, Note
from oncobench.records.mapping.file_owners import FileOwners
from oncobench.records.mapping.joined_tables import Tables
from oncobench.records.mapping.spec import Attachment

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
    found = []
    owners: dict[Path, set[int]] = {}
    for patient, cell, number in _cells(tables, source):
        for name in filter(None, map(str.strip, cell.split(";"))):
            path = tables.folder / name.replace("\\", "/")
            tables.sources.append(path)
            # `Path.is_file` raises on a cell too long to be a name.
            if os.path.isfile(path):  # noqa: PTH113
                named_by = owners.setdefault(path.resolve(), set())
                named_by.add(patient)
                found.append((patient, path, name, number, named_by))
            else:
                tables.report(source.column or "", Message("mappings.no_file", name=name), number)
    for patient, path, name, number, named_by in found:
        if len(named_by) == 1:
            yield patient, path
        else:
            tables.report(source.column or "", Message("mappings.doubtful_file", name=name), number)


def _files(tables: Tables, source: Attachment, suffixes: tuple[str, ...]) -> Iterator[tuple[int, Path]]:
    if not source.folder:
        return
    folder = tables.folder / source.folder
    tables.sources.append(folder)
    if not folder.is_dir():
        raise InputError(Message("mappings.not_a_folder", folder=folder))
    every = list(files_in(folder))
    names = [path.relative_to(folder) for path in every if path.suffix.lower() in suffixes]
    ids = dict(tables.ids_under(tables.mapping.id or ""))
    other_ids = (each for name in tables.mapping.other_ids for each in tables.ids_under(name))
    wanted, unused, doubtful = set(tables.pick(source).patients), len(every) - len(names), 0
    for name, claim in zip(names, FileOwners(ids.items(), other_ids).claims(names), strict=True):
        if claim is None or (patient := tables.by_id.get(code_of(ids[claim.row]))) is None:
            unused += 1
        elif not claim.certain:
            doubtful += 1
            tables.report(
                folder.name,
                Message("mappings.doubtful_file", name=name.as_posix()),
                tables.main.numbers[claim.row],
            )
        elif patient in wanted:
            yield patient, folder / name
    if unused:
        tables.remarks.append(
            Message("mappings.unused_files", folder=folder.name, suffixes=suffixes, count=unused)
        )
    if doubtful:
        tables.remarks.append(Message("mappings.doubtful_files", folder=folder.name, count=doubtful))
