"""Answers in a table, in JSON Lines, and in Word and PDF files."""

import csv
import json

import docx
import pytest
import xlsxwriter

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.answer_files import read_answer_file
from testbed.pdfs import pdf
from testbed.studies import HARMFUL, SOUND, make_study, tiny_case

ROWS = [
    ["Model", "Case", "Run", "Answer", "Time", "Version"],
    ["A", "one", 2, HARMFUL, "2026/5/31 9:30", "v1"],
    ["A", "one", 1, SOUND, "", "v1"],
    ["B", "two", "", SOUND, "", ""],
    ["B", "two", "", SOUND, "", ""],
]


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path, cases=[tiny_case("one"), tiny_case("two")])


def write(path, rows):
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    if path.suffix == ".xlsx":
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    elif path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        path.write_text(
            json.dumps(records) if path.suffix == ".json" else "\n".join(map(json.dumps, records))
        )
    return path


@pytest.mark.parametrize("kind", ["csv", "xlsx", "jsonl", "json"])
def test_each_row_is_a_run_and_is_stored_once(study, tmp_path, kind):
    path = write(tmp_path / f"answers.{kind}", ROWS)
    assert [each.new for each in study.import_answers(path)] == [True] * 4
    assert [each.new for each in study.import_answers(path)] == [False] * 4
    results = {result.model: result for result in study.results().cases}
    assert (results["A"].totals, results["B"].totals) == ([100, 40], [100, 100])
    assert results["A"].runs[1].time == "2026-05-31T09:30"


def test_a_row_may_find_its_case_by_the_prompt_under_chinese_headings(study, tmp_path):
    rows = [["提示词", "回答"], ["A small cancer, called two. Radiotherapy?", SOUND]]
    (imported,) = study.import_answers(write(tmp_path / "a.csv", rows), model="chat")
    assert (imported.case, study.results().cases[0].prompt) == ("two", "brief")


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        (["A", "three", 3, SOUND, "", ""], r"row 6.*“three” is not the id"),
        (["A", "", 3, SOUND, "", ""], r"row 6.*which case"),
        (["A", "one", 3, SOUND, "01/02/2026", ""], r"row 6.*“01/02/2026” cannot be read"),
        (["A", "one", 0, SOUND, "", ""], r"row 6.*run number"),
        (["A", "one", 2, SOUND, "", "v1"], "Two rows are run 2"),
        (["A", "one", 2, SOUND, "", ""], "Two rows are run 2"),
        (["", "one", 3, SOUND, "", ""], "Give the model a name"),
    ],
)
def test_one_bad_row_stores_nothing(study, tmp_path, row, problem):
    with pytest.raises(InputError, match=problem):
        study.import_answers(write(tmp_path / "a.csv", [*ROWS, row]))
    assert study.results().cases == []


def test_a_word_file_keeps_its_lines_lists_and_tables(tmp_path):
    document = docx.Document()
    for line in ("放疗：不需要-", "3", "", "Ki-67 <5%"):
        document.add_paragraph(line)
    document.add_paragraph("Letrozole", style="List Bullet")
    table = document.add_table(2, 2)
    for number, text in enumerate(["Treatment", "Advice", "Chemotherapy", "No"]):
        table.cell(*divmod(number, 2)).text = text
    document.save(tmp_path / "a.docx")
    assert read_answer_file(tmp_path / "a.docx") == (
        "放疗：不需要-\n3\n\nKi-67 <5%\n\n- Letrozole\n\n| Treatment | Advice |\n| --- | --- |\n| Chemotherapy | No |"
    )


def test_a_pdf_breaks_no_sentence_where_a_line_or_page_was_full(tmp_path):
    full = "Only two sentinel nodes were removed from the axilla, so she should return to theatre for a level"
    pages = [f"Axilla\n{full}\nII clearance.\nRadiotherapy: no\n{full}\n\n\n1", "II clearance.\n- Letrozole"]
    (tmp_path / "a.pdf").write_bytes(pdf(pages))
    assert read_answer_file(tmp_path / "a.pdf").split("\n") == [
        "Axilla",
        f"{full} II clearance.",
        "Radiotherapy: no",
        f"{full} II clearance.",
        "- Letrozole",
    ]


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.docx", b"PK", "as a Word file"),
        ("a.pdf", b"%PDF", "as a PDF"),
        ("a.pdf", pdf([""]), "holds no text"),
    ],
    ids=["word", "pdf", "scan"],
)
def test_an_unreadable_document_is_explained(study, tmp_path, name, content, problem):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{problem}"):
        study.import_answers(tmp_path / name, model="chat", case="one")
