from dataclasses import replace

import pytest

from oncobench import Study
from oncobench.errors import InputError
from oncobench.evaluations.cases.rewording import figures_changed
from oncobench.io.bilingual import Text
from oncobench.study.editors.case_editor import KEEP, SET_ASIDE, CaseEditor, Revision, SetsAsideError
from oncobench.study.editors.key_changes import OWN_WORDS, KeyChanges, NewItem
from oncobench.study.editors.study_editor import StudyEditor, entry_id
from oncobench.study.editors.typed_facts import read_form
from testbed.studies import SOUND, give_scores, make_study, paste, served, tiny_case, verdict
from tests.loopback import Loopback

TYPED = {
    "age": "58",
    "menopause": "post",
    "timing": "after_surgery",
    "surgery": "bcs",
    "invasive_mm": "1.8cm",
    "grade": "2",
    "nodes_positive": "0/2",
    "er_percent": "95",
    "pr_percent": "80",
    "her2": "negative",
    "ki67_percent": "10",
}
RECORD = tiny_case()["record"]


def revise(folder, file="tiny.yaml", answers="", **changes):
    editor = CaseEditor(Study(folder))
    case = editor.open(file)
    editor.revise(file, replace(Revision(case.title, case.record), **changes), answers)
    return editor.open(file)


def rows(folder):
    return [(each.current, each.totals) for each in Study(folder).results().cases]


def test_a_corrected_key_is_what_the_rules_and_the_judge_use_and_outlasts_new_facts(tmp_path):
    file = CaseEditor(make_study(tmp_path, cases=[])).draft("Mine", read_form(TYPED), "nccn")
    paste(Study(tmp_path), ["The subtype is luminal A.", "The subtype is luminal B."])
    ((_, (right, wrong)),) = rows(tmp_path)
    case = revise(tmp_path, file, key=KeyChanges(choices={"subtype_right": "subtype:luminal_b"}))
    assert right > wrong == 0 and rows(tmp_path) == [(True, [0, right])]
    study = Study(tmp_path)
    with study.store() as store:
        (graders,) = study.cases.graders(store, study.cases.arms(store))
        assert "luminal B" in graders.brief.context and "luminal A" not in graders.brief.context
    editor, older = CaseEditor(study), read_form(TYPED | {"age": "61"})
    with pytest.raises(SetsAsideError) as told:
        editor.redraft(file, case.title, older, "nccn", answers=KEEP)
    editor.redraft(file, case.title, older, "nccn", answers=SET_ASIDE)
    case = editor.open(file)
    assert not told.value.can_keep and "61" in case.record.en
    assert case.accepted({"subtype_right"}) == {"subtype": {"luminal_b"}}


def test_an_added_decision_is_asked_and_a_second_item_on_it_is_refused(tmp_path):
    editor = CaseEditor(make_study(tmp_path, cases=[]))
    file = editor.draft("Mine", read_form(TYPED), "nccn")
    before = CaseEditor(Study(tmp_path)).open(file)
    first = before.rubric.items[0]
    assert "Chemotherapy" in before.notes[0].en and "Chemotherapy" not in before.prompts["full"].text.en
    swap = KeyChanges(removed=[first.id], added={0: NewItem("chemotherapy:against", first.weight)})
    case = revise(tmp_path, file, key=swap)
    assert case.prompts["full"].text.en.endswith(". Chemotherapy") and case.prompts["full"].text.zh.endswith(
        ". 化疗"
    )
    assert "Chemotherapy" not in case.notes[0].en and case.prompts["brief"] == before.prompts["brief"]
    assert first not in case.rubric.items
    with pytest.raises(InputError) as refusal:
        revise(tmp_path, file, key=swap)
    assert list(refusal.value.fields) == ["new.0.rule"]


def test_her_own_words_leave_no_rule_to_grade_by_the_old_ones(tmp_path):
    paste(make_study(tmp_path, cases=[tiny_case()]), [SOUND])
    words = KeyChanges(
        choices={"no_chemotherapy": OWN_WORDS}, words={"no_chemotherapy": Text(en="Gives TC.")}
    )
    item = revise(tmp_path, key=words).rubric.items[1]
    assert (item.key.en, item.checkpoints[0].text.en, rows(tmp_path)) == (
        "Gives TC.",
        "Gives TC.",
        [(True, [])],
    )


def test_reworded_answers_are_kept_in_one_row_and_no_model_is_asked_again(tmp_path):
    with Loopback(lambda _: SOUND) as model:
        study = make_study(tmp_path, cases=[tiny_case()], models=[served(model)], repeats=1)
        study.run()
        paste(study, [SOUND])
        written, reworded = (tmp_path / "tiny.yaml").read_text(), Text(en=RECORD.replace("small", "little"))
        with pytest.raises(SetsAsideError, match="2 answers were given") as told:
            revise(tmp_path, record=reworded)
        assert told.value.can_keep and (tmp_path / "tiny.yaml").read_text() == written
        revise(tmp_path, answers=KEEP, record=reworded)
        paste(Study(tmp_path), [f"{SOUND} Again."], first=2)
        Study(tmp_path).run()
        assert rows(tmp_path) == [(True, [100]), (True, [100, 100])]
        CaseEditor(Study(tmp_path)).undo("tiny.yaml")
        Study(tmp_path).run()
        assert rows(tmp_path) == [(True, [100]), (True, [100, 100])] and len(model.requests) == 1
    assert (tmp_path / "tiny.yaml").read_text() == written


def test_a_changed_figure_is_no_rewording_and_edits_are_undone_in_turn(tmp_path):
    paste(make_study(tmp_path, cases=[tiny_case(record="Grade 3, with 2 nodes.")]), [SOUND])
    revise(tmp_path, title=Text(en="Renamed"))
    with pytest.raises(SetsAsideError, match="cannot be kept"):
        revise(tmp_path, answers=KEEP, record=Text(en="Grade 3, with 3 nodes."))
    revise(tmp_path, answers=SET_ASIDE, record=Text(en="Grade 3, with 3 nodes."))
    assert rows(tmp_path) == [(False, [100])]
    editor = CaseEditor(Study(tmp_path))
    for title in ("Renamed", "Tiny"):
        CaseEditor(Study(tmp_path)).undo("tiny.yaml")
        assert (editor.open("tiny.yaml").title.en, rows(tmp_path)) == (title, [(True, [100])])
    assert not editor.can_undo("tiny.yaml")


def test_she_is_told_of_the_scores_and_grades_that_a_new_key_sets_aside(tmp_path):
    with Loopback(verdict) as judge:
        study = make_study(tmp_path, cases=[tiny_case()], judge=served(judge, "judge"))
        paste(study, [SOUND])
        study.run()
    give_scores(study, "run,total\n1,80\n", model="chat")
    with pytest.raises(SetsAsideError, match=r"(?s)scores of 1 answer.*judge has graded 1 answer"):
        revise(tmp_path, key=KeyChanges(choices={"no_chemotherapy": "chemotherapy:for"}))
    assert revise(tmp_path, title=Text(en="Renamed")).title.en == "Renamed"


def test_the_editor_stores_no_identifier_that_is_pasted_in_or_taken_out(tmp_path):
    make_study(tmp_path, cases=[tiny_case(record=f"MRN: 4839201. {RECORD}")])
    with pytest.raises(InputError, match="王小花") as refusal:
        revise(tmp_path, record=Text(en=RECORD, zh="姓名：王小花，乳腺癌术后。"))
    revise(tmp_path, record=Text(en=RECORD))
    assert list(refusal.value.fields) == ["record.zh"]
    assert not any(b"4839201" in path.read_bytes() for path in tmp_path.iterdir())


def test_a_removed_case_leaves_the_ranking_until_it_is_put_back(tmp_path):
    study = make_study(tmp_path, cases=[tiny_case(), {"generate": 1}])
    paste(study, [SOUND], case="tiny")
    editor, entries = StudyEditor(tmp_path), study.config.cases
    for entry in entries:
        editor.remove_case(entry_id(entry))
    assert (rows(tmp_path), Study(tmp_path).results().rankings) == ([(False, [100])], [])
    editor.add_generated(2, "nccn", "generate")
    for entry in entries * 2:
        editor.put_case_back(entry_id(entry))
    study = Study(tmp_path)
    assert study.config.cases[1:] == entries and len(study.cases.by_id) == 4
    assert study.results().rankings and editor.removed_cases(study) == []


@pytest.mark.parametrize(
    ("new", "changed"),
    [("ER 90%, PR 5%.", False), ("In 2025: ER is 90%, PR is 5%.", False), ("ER 5%, PR 90%.", True)],
)
def test_a_figure_may_go_but_not_change_places(new, changed):
    assert figures_changed("2025: ER 90%, PR 5%.", new) == changed
