"""Imports, edits, renamings and merges, one after another: no answer is lost, misfiled or counted twice."""

import csv
import shutil

import pytest
from python_calamine import CalamineWorkbook

from oncobench import Study
from oncobench.io.bilingual import Text
from oncobench.study.answer_imports import account_of
from oncobench.study.editors.case_editor import KEEP, SET_ASIDE
from oncobench.study.reviewing import Reviews
from oncobench.study.undoing import Undoing
from testbed.chat_exports import chatgpt, write_export
from testbed.studies import HARMFUL, SOUND, give_scores, make_study, paste, tiny_case
from tests.study.test_own_case import RECORD, revise

PROMPT = f"{RECORD} Radiotherapy? Chemotherapy?"
REWORDED, RESPACED = Text(en=RECORD.replace("small", "little")), Text(en=RECORD.replace(" ", "  "))


@pytest.fixture
def folder(tmp_path):
    return make_study(tmp_path / "study", cases=[tiny_case()]).folder


def take_in(folder, model, *chats):
    export = write_export(folder.parent / "conversations.json", chats or [chatgpt(1, PROMPT, SOUND)])
    return Study(folder).import_answers(export, model=model)


def rows(folder):
    return [(each.model, each.current, each.totals) for each in Study(folder).results().cases]


def test_a_chats_only_answer_stays_withdrawn_through_another_import(folder):
    take_in(folder, "chat")
    Study(folder).withdraw(1, model="chat", reason="Memory was on")
    assert take_in(folder, "chat").left_out == {"withdrawn": 1} and rows(folder) == []
    take_in(folder, "the right name")
    assert rows(folder) == [("the right name", True, [100])]


def test_a_renamed_chats_other_version_is_not_imported_again(folder):
    chats = [chatgpt(n, PROMPT, SOUND + "." * n, version=each) for n, each in enumerate("aab", start=1)]
    take_in(folder, "GTP", *chats)
    Undoing(Study(folder)).rename_chat("GTP", "GPT")
    before = rows(folder)
    told = account_of(take_in(folder, "GPT", *chats))
    assert rows(folder) == before and "GTP (b)" in told[1]


def test_an_export_imported_under_two_names_counts_once(folder):
    take_in(folder, "Deepsek")
    take_in(folder, "DeepSeek")
    assert [totals for _, _, totals in rows(folder)] == [[100]]


def test_joining_two_chats_counts_once_what_was_pasted_in_one_and_imported_in_the_other(folder):
    paste(Study(folder), [SOUND, HARMFUL], model="Deepsek")
    give_scores(Study(folder), "run,total\n1,70", rater="Li")
    take_in(folder, "DeepSeek")
    Undoing(Study(folder)).rename_chat("Deepsek", "DeepSeek", join=True)
    assert rows(folder) == [("DeepSeek", True, [40, 70])]


def test_answers_that_were_set_aside_can_be_imported_for_the_case_that_they_fit(folder):
    take_in(folder, "chat")
    revise(folder, answers=SET_ASIDE, record=Text(en="A large cancer."))
    make_study(folder, cases=["tiny.yaml", tiny_case("again", record=RECORD)])
    take_in(folder, "chat")
    assert [(each.case, each.totals) for each in Study(folder).results().cases if each.current] == [
        ("again", [100])
    ]


@pytest.mark.parametrize(("record", "edited"), [(REWORDED, "hers"), (RESPACED, "study")])
def test_a_copy_from_before_a_rewording_brings_its_scores_and_no_second_answers(folder, record, edited):
    paste(Study(folder), [SOUND, HARMFUL])
    hers = shutil.copytree(folder, folder.parent / "hers")
    give_scores(Study(hers), "run,total\n1,70", rater="Li")
    revise(folder.parent / edited, answers=KEEP, record=record)
    Undoing(Study(folder)).rename_chat("chat", "Kimi")
    for _ in range(2):
        assert not any(Study(folder).merge(hers).added.values())
        assert rows(folder) == [("Kimi", True, [70, 40])]


@pytest.mark.parametrize("change", ["reword", "rename"])
def test_a_sheet_that_was_out_during_a_change_still_finds_its_answers(folder, change):
    paste(Study(folder), [SOUND])
    book = CalamineWorkbook.from_path(Study(folder).sheet())
    header, *lines = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    with (path := folder / "filled.csv").open("w", newline="") as file:
        filled = [dict(zip(header, line, strict=True)) | {"points": 10} for line in lines]
        csv.writer(file).writerows([header, *(line.values() for line in filled)])
    if change == "reword":
        revise(folder, answers=KEEP, record=REWORDED)
    else:
        Undoing(Study(folder)).rename_chat("chat", "Kimi")
    Study(folder).import_scores(path, rater="Li")
    assert [totals for _, _, totals in rows(folder)] == [[20]]


def test_a_rewording_draws_no_new_blind_sample(folder):
    paste(Study(folder), [SOUND + "." * n for n in range(12)])
    reviews = Reviews(Study(folder))
    for level in (0, 1, 2) * 4:
        unit = reviews.unit("Li", reviews.progress("Li", "sample").next)
        reviews.save("Li", unit.id, unit.items[0].id, level=level)
    before = Study(folder).results().cases[0].corrected
    revise(folder, answers=KEEP, record=REWORDED)
    assert before and Study(folder).results().cases[0].corrected == before
