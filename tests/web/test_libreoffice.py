"""A sheet that was filled in and saved in LibreOffice gives what a clean one gives."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from oncobench import Study
from oncobench.errors import InputError
from oncobench.io.tables import read_tables
from oncobench.io.workbooks import Column, Sheet, workbook_bytes
from oncobench.study.panel import Panel
from testbed.libreoffice import FORMS, Typing, fill_and_save
from testbed.studies import HARMFUL, SOUND, make_study, paste, served, tiny_case
from testbed.workbench import Client
from tests.loopback import Loopback

SAVED = Path(__file__).with_name("scores_saved_by_libreoffice.ods")
"""The Chinese score sheet of `study_with_answers`, filled in and saved in LibreOffice 7.4."""
COMMENTS = {"en": 'Vague,  "at best"; see\nline 2', "zh": "太笼统，“尚可”；\n见第 2 行"}
WORDS = {"en": ("against", "confirmed", "yes", "approve"), "zh": ("不推荐", "确认", "是", "同意")}
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+]+|\b\d{16}\b")


def study_with_answers(folder, **config):
    study = make_study(folder, cases=[tiny_case()], **config)
    paste(study, [SOUND, HARMFUL], "001")
    return study


def typings(study, language):
    against, confirmed, yes, approve = WORDS[language]
    comment = COMMENTS[language]

    def typing(blank, worksheet, cells):
        """A row or a column below 0 counts from the end."""
        rows = read_tables(blank)[worksheet].rows
        placed = {(row % len(rows), column % len(rows[0])): text for (row, column), text in cells.items()}
        return Typing(blank, language, worksheet, placed)

    items = {(-4, -3): "2", (-3, -2): "12.5", (-3, -1): comment, (-2, -3): "0", (-1, -3): "1"}
    ratings = {(-1, 4 + place): text for place, text in enumerate(["5", "4", "3", "2", yes, comment])}
    return {
        "items": typing(study.sheet(language=language), 0, items),
        "totals": typing(study.sheet(language=language), 1, {(-2, -2): "80%", (-1, -2): "62.5"}),
        "rulings": typing(study.ruling_sheet(language=language), 0, {(1, -2): confirmed, (1, -3): against}),
        "ratings": typing(Panel(study).write_sheets("007", language)[0].path, 1, ratings),
        "rules": typing(
            study.rule_sheet(guidelines="nccn", language=language), 1, {(1, 4): approve, (2, 6): comment}
        ),
    }


def clean(typing):
    sheets = []
    for number, table in enumerate(read_tables(typing.blank)):
        for (row, column), text in typing.cells.items() if number == typing.worksheet else ():
            table.rows[row][column] = text
        sheets.append(Sheet(table.sheet, [Column(name) for name in table.rows[0]], table.rows[1:]))
    typing.saved_as("clean.xlsx").write_bytes(workbook_bytes(sheets))
    return typing.saved_as("clean.xlsx")


def rows_of(study):
    """Without their times."""
    with closing(sqlite3.connect(study.folder / "study.db")) as database:
        return {_TIME.sub("", line) for line in database.iterdump()}


def stored(kind, file, study, folder):
    """What a copy of the study holds after the import."""
    copy = Study(
        shutil.copytree(study.folder, folder, ignore=shutil.ignore_patterns("*.xls*", "*.ods", "*.csv"))
    )
    if kind == "ratings":
        Panel(copy).import_ratings([file])
    elif kind == "rules":
        copy.import_sign_off(file, rater="Li")
    else:
        copy.import_scores(file, rater="Li")
    return rows_of(copy)


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    folder = tmp_path_factory.mktemp("libreoffice")
    with Loopback(lambda _: "=1+1\n- Please see your care team.") as model:
        dialogues = {"sample": 1, "raters": ["007"]}
        study = study_with_answers(folder / "study", models=[served(model)], repeats=1, dialogues=dialogues)
        study.run()
    sheets = {language: typings(study, language) for language in COMMENTS}
    noted = sheets["en"]["rules"]._replace(blank=study.rule_sheet(guidelines="nccn"), note="Too strong")
    fill_and_save(
        [noted, *(each for kinds in sheets.values() for each in kinds.values())], folder / "profile"
    )
    return study, sheets | {"noted": noted}


@pytest.mark.parametrize("language", COMMENTS)
@pytest.mark.parametrize("kind", ["items", "totals", "rulings", "ratings", "rules"])
def test_each_form_gives_what_the_clean_sheet_gives(filled, tmp_path, kind, language):
    study, sheets = filled
    typing = sheets[language][kind]
    expected = stored(kind, clean(typing), study, tmp_path / "clean")
    assert expected > rows_of(study)
    for form in FORMS:
        assert stored(kind, typing.saved_as(form), study, tmp_path / form) == expected, form


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_a_note_pinned_to_a_rule_is_not_dropped_in_silence(filled, form):
    study, sheets = filled
    with pytest.raises(InputError) as refusal:
        study.import_sign_off(sheets["noted"].saved_as(form), rater="Li")
    assert refusal.value.message.key == "sign_off.cell_notes"


def test_a_sheet_that_libreoffice_saved_is_uploaded(server):
    study = study_with_answers(server.folder)
    assert Client(server.link).upload("/sheets/upload", SAVED.name, SAVED.read_bytes(), "Li").status == 200
    (result,) = study.results().cases
    assert [run.totals_by_grader["clinician"] for run in result.runs] == [72.5, 20]
    assert result.runs[0].comments == {"2": COMMENTS["zh"]}
