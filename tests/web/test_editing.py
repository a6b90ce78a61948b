from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oncobench import Study
from oncobench.errors import InputError
from oncobench.evaluations.cases.library.lookup import bundled_ids, find_case
from oncobench.io.bilingual import Text
from oncobench.io.yaml_files import read_yaml
from oncobench.study.editors.case_editor import CaseEditor, Revision
from oncobench.study.editors.key_changes import KeyChanges
from oncobench.study.editors.study_editor import StudyEditor, entry_id
from oncobench.study.editors.yaml_changes import edited, literal
from testbed.studies import HARMFUL, make_study, paste, tiny_case

WRITTEN = """\
# My notes
title: "Mine"   # a comment
cases: occult-invasion
judge: {model: chat/kimi}
models:
  - {name: a, model: openai/a, base_url: "http://127.0.0.1:1/v1", web_search: no}  # the ward's
concurrency: 2
"""


def unchanged(case):
    return Revision(case.title, case.record)


def test_edits_keep_the_other_settings_and_the_comments(tmp_path):
    before = Study.create(tmp_path, WRITTEN).config
    editor = StudyEditor(tmp_path)
    editor.add_model("models", {"name": "no", "model": "baseline/guideline"})
    editor.add_model("judge", {"model": "chat/other"})
    editor.add_generated(2, "nccn", "generate")
    editor.add_generated(1, "nccn", "generate")
    assert len(Study(tmp_path).cases.by_id) == 4
    for entry in Study(tmp_path).config.cases[1:] * 2:
        editor.remove_case(entry_id(entry))
    editor.remove_model("models", "no")
    editor.remove_model("judge", "chat/other")
    assert Study(tmp_path).config == before
    assert all(
        note in (tmp_path / "study.yaml").read_text() for note in ("My notes", "a comment", "the ward's")
    )


def test_a_refused_edit_writes_nothing(tmp_path):
    Study.create(tmp_path, WRITTEN)
    editor = StudyEditor(tmp_path)
    for refused in (
        lambda: editor.add_model("models", {"name": "a", "model": "baseline/guideline"}),
        lambda: editor.add_model("models", {"model": "chat/kimi"}),
        lambda: editor.set_basics("New", "en", 0),
        lambda: editor.create("New", "en", []),
    ):
        with pytest.raises(InputError):
            refused()
    assert (tmp_path / "study.yaml").read_text() == WRITTEN


@given(st.sampled_from(["no", "1:30", "null", "1e3"]) | st.text(" \n\t#:-'\"\\a诊\x85\u2028{", min_size=1))
def test_any_text_is_read_back_as_typed(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("text") / "file.yaml"
    for field in ("first", "second"):
        with edited(path, lambda _: None) as document:
            document[field] = literal({"en": text, "zh": "病例记录：术后病理提示浸润性癌。"})
    assert [each["en"] for each in read_yaml(path).values()] == [text, text]


@pytest.mark.parametrize("case_id", bundled_ids()[:2])
def test_a_copy_saved_untouched_grades_as_the_original(tmp_path, case_id):
    file = CaseEditor(make_study(tmp_path, cases=[])).copy(case_id)
    editor, original = CaseEditor(Study(tmp_path)), find_case(case_id)
    trimmed = Text(en=original.record.en.strip(), zh=original.record.zh.strip())
    editor.revise(file, replace(unchanged(original), record=trimmed))
    assert editor.open(file).rubric_hash == original.rubric_hash


def test_a_changed_rule_regrades_and_may_not_reward_a_harm(tmp_path):
    study = make_study(tmp_path, cases=[tiny_case()])
    paste(study, [HARMFUL])
    editor = CaseEditor(study)
    revision = replace(
        unchanged(editor.open("tiny.yaml")), key=KeyChanges(choices={"no_radiotherapy": "radiotherapy:for"})
    )
    editor.revise("tiny.yaml", revision)
    (run,) = Study(tmp_path).results().cases[0].runs
    assert (run.total, run.harms) == (100, [])
    with pytest.raises(InputError, match="earn points and be a harm") as refusal:
        editor.revise("tiny.yaml", replace(revision, key=KeyChanges(harms={"radiotherapy": "harmful"})))
    assert set(refusal.value.fields) == {"rule.no_radiotherapy", "harm.radiotherapy"}
