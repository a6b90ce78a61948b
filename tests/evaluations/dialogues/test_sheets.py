import csv
import zipfile

import pytest

from oncobench.errors import InputError
from oncobench.io.tables import read_tables
from oncobench.io.workbooks import Column, Sheet, workbook_bytes
from oncobench.rating.panel_sheet import in_cells
from oncobench.study.panel import Panel
from testbed.studies import oncobench
from tests.evaluations.dialogues.panels import GOOD, dialogue_study

HEADER = ["Rater", "Dialogue ID", "Accuracy", "Clarity", "Empathy", "Shared decision", "Harm", "Comment"]


def fill(path, *ratings):
    """Types each rating into the last row of the next dialogue, and saves the workbook."""
    header, *rows = read_tables(path)[1].rows
    for row, rating in zip({row[1]: row for row in rows}.values(), ratings, strict=False):
        row[4 : 4 + len(rating)] = rating
    path.write_bytes(workbook_bytes([Sheet("Ratings", [Column(name) for name in header], rows)]))
    return path


def table(study, *rows, header=HEADER):
    path = study.folder / "back.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return [path]


@pytest.mark.parametrize(("language", "yes"), [("en", "Yes"), ("zh", "是")])
def test_a_sheet_goes_out_blind_and_comes_back(study, language, yes):
    panel = Panel(study)
    (sheet,) = panel.write_sheets("A", language)
    with zipfile.ZipFile(sheet.path) as book:
        content = b"".join(map(book.read, book.namelist())).lower()
    assert b"zephyr" not in content
    assert b"quillon" not in content
    fill(sheet.path, [5, "４", "3分", 2.0, yes, "=1+1"], [None] * 5 + ["Not my field"])
    imported = panel.import_ratings([sheet.path])
    assert (imported.stored, len(imported.only_comments), panel.progress("A").rated) == (1, 1, 1)
    assert panel.rating("A", panel.queue("A")[0].id).model_dump() == GOOD | {"harm": True, "comment": "=1+1"}


def test_a_filled_sheet_is_never_overwritten_and_the_next_holds_what_is_left(study):
    assert "A: 8 to rate" in oncobench("rating-sheets", study.folder).stdout
    path = fill(study.folder / "rating-sheets" / "A-1.xlsx", [5, 4, 3, 2, "no"])
    filled = path.read_bytes()
    assert "stored: 1." in oncobench("import-ratings", study.folder, path).stdout
    (sheet,) = Panel(study).write_sheets("A")
    assert (sheet.dialogues, sheet.path.name, path.read_bytes()) == (7, "A-2.xlsx", filled)


def test_importing_again_does_not_undo_a_correction(study):
    panel = Panel(study)
    name = panel.progress("A").next
    files = table(study, ["A", name, 5, 4, 3, 2, "no", ""])
    panel.import_ratings(files)
    panel.rate("A", name, GOOD | {"accuracy": 1})
    assert (panel.import_ratings(files)[:2], panel.rating("A", name).accuracy) == ((0, 1), 1)


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (0, "Z", "no rater called 'Z'"),
        (0, "", "Rater .* is blank"),
        (1, "d0", "not one of the dialogues"),
        (2, 6, "whole number"),
        (2, "4.5", "whole number"),
        (3, "", "Clarity .* is blank"),
        (6, "", "Harm .* is blank"),
        (6, 1, "yes or no"),
        (7, "x" * 5001, "at most 5000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_bad_row_stores_nothing(study, place, value, message):
    panel = Panel(study)
    good, bad = (["A", each.id, 5, 4, 3, 2, "no", ""] for each in panel.queue("A")[:2])
    bad[place] = value
    with pytest.raises(InputError, match=f"row 3: .*{message}"):
        panel.import_ratings(table(study, good, bad))
    assert panel.progress("A").rated == 0


def test_conflicts_lost_columns_and_blank_sheets_are_refused(study):
    panel = Panel(study)
    rows = [["A", panel.progress("A").next, accuracy, 4, 3, 2, "no", ""] for accuracy in (5, 1)]
    with pytest.raises(InputError, match="row 2, differently"):
        panel.import_ratings(table(study, *rows))
    with pytest.raises(InputError, match="one column headed Harm"):
        panel.import_ratings(table(study, header=[name for name in HEADER if name != "Harm"]))
    with pytest.raises(InputError, match="No rating has been filled in"):
        panel.import_ratings([panel.write_sheets("A")[0].path])


def test_a_raters_name_cannot_lead_out_of_the_folder(tmp_path, server):
    study = dialogue_study(tmp_path, server, sample=1, raters=["../x", "王 医生", "?"])
    study.run()
    paths = [sheet.path.relative_to(tmp_path / "rating-sheets") for sheet in Panel(study).write_sheets()]
    assert list(map(str, paths)) == ["x-1.xlsx", "王-医生-1.xlsx", "rater-1.xlsx"]


@pytest.mark.parametrize(
    "text", ["word " * 9000, "字" * 40_000, "line\n" * 200], ids=["words", "han", "lines"]
)
def test_a_long_answer_is_spread_over_cells_whole(text):
    cells = list(in_cells(text, "en"))
    assert "".join("".join(cells).split()) == "".join(text.split())
    assert all(len(cell) <= 1820 and cell.count("\n") < 20 for cell in cells)


def test_the_export_names_the_models_and_keeps_the_panel_apart(study):
    panel = Panel(study)
    panel.rate("B", panel.progress("B").next, GOOD)
    ratings, judges, dialogues = (each.rows for each in read_tables(panel.export()))
    assert ratings[1][5:12] == ["B", "nursing", "5", "4", "3", "2", "0"]
    assert (len(judges), len(dialogues), {row[1] for row in dialogues[1:]}) == (
        1,
        73,
        {"zephyr-7b", "quillon"},
    )


def test_raters_names_stay_out_of_the_folders_that_are_shared(study):
    panel = Panel(study)
    panel.add_rater("Wrenna Thistle", "surgery")
    panel.rate("Wrenna Thistle", panel.progress("Wrenna Thistle").next, GOOD | {"harm": True})
    assert panel.export() == study.folder / "private" / "dialogue-ratings.xlsx"
    files = {path.stem: path for path in study.export(png=False) if path.suffix == ".csv"}
    assert set(files) == {"dialogue-counts", "dialogue-scores", "dialogue-harms", "spending"}
    assert not any("Thistle" in path.read_text(encoding="utf-8") for path in files.values())
    heading, *rows = read_tables(files["dialogue-scores"])[0].rows
    rated = [row for row in (dict(zip(heading, row, strict=False)) for row in rows) if row["ratings"] == "1"]
    assert {row["group"] for row in rated} >= {"all", "topic", "specialty"}
    for row in rated:
        assert [float(row[name]) for name in ("accuracy", "clarity", "empathy", "harm")] == [5, 4, 3, 1]


def test_rows_of_units_and_totals_are_passed_over(study):
    panel = Panel(study)
    name = panel.progress("A").next
    units, means = ["", "", *["1-5"] * 4, "yes/no", "(text)"], ["Mean", "", 5, 4, 3, 2, "", ""]
    assert (
        panel.import_ratings(table(study, units, ["A", name, 5, "4E+00", 3, 2, "no", ""], means)).stored == 1
    )
    assert panel.rating("A", name).model_dump() == GOOD | {"comment": ""}
    with pytest.raises(InputError, match=r"row 2: .*is blank"):
        panel.import_ratings(table(study, ["A", "", 5, 4, 3, 2, "no", ""]))


def test_a_comment_on_any_row_is_kept(study):
    panel = Panel(study)
    rated, unrated = (each.id for each in panel.queue("A")[:2])
    rows = [
        ["A", rated, *[""] * 5, "Wrong dose."],
        ["A", rated, 5, 4, 3, 2, "yes", "See above."],
        ["A", unrated, *[""] * 5, "Not my field."],
    ]
    for _ in range(2):
        panel.import_ratings(table(study, *rows))
    assert (panel.rating("A", rated).comment, panel.progress("A").next) == (
        "Wrong dose.\nSee above.",
        unrated,
    )
    exported = read_tables(panel.export())[0].rows[1:]
    assert [(row[0], row[7], row[-1]) for row in exported][1:] == [(unrated, "", "Not my field.")]


def test_a_rating_is_replaced_only_by_a_sheet_said_to_be_hers(study):
    panel = Panel(study)
    name = panel.progress("A").next
    panel.rate("A", name, GOOD)
    files = table(study, ["A", name, 1, 1, 1, 1, "yes", ""])
    for rater, message in [(None, "Whose sheet is this"), ("B", "on the sheet of 'A'")]:
        with pytest.raises(InputError, match=f"row 2: .*{message}"):
            panel.import_ratings(files, rater=rater)
        assert panel.rating("A", name).accuracy == 5
    panel.import_ratings(files, rater="A")
    assert panel.rating("A", name).accuracy == 1
