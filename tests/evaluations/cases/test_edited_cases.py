import json
from dataclasses import replace

import pytest

from oncobench import Study
from oncobench.errors import InputError, PrivacyError
from oncobench.evaluations.cases.library.lookup import bundled_ids, check_case, find_case, find_cases
from oncobench.io.bilingual import Text
from oncobench.study.editors.case_editor import CaseEditor, Revision
from oncobench.study.editors.key_changes import KeyChanges
from testbed.studies import SOUND, make_study, paste, tiny_case, write_yaml

RECORD = tiny_case()["record"]
UNCHANGED = Revision(Text(en="Tiny", zh="Tiny"), Text(en=RECORD, zh=RECORD))


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path, cases=[tiny_case()])


@pytest.mark.parametrize(
    ("change", "current"),
    [
        ({"record": "A large cancer."}, False),
        ({"prompts": {"full": {"text": "{record} Surgery?"}}}, False),
        ({"prompts": {"renamed": {"text": "{record}"}}, "record": "A small cancer"}, False),
        ({"title": "Another title", "record": RECORD.replace(" ", "\n")}, True),
    ],
)
def test_an_answer_is_current_only_for_the_record_and_question_that_it_was_given(study, change, current):
    paste(study, [SOUND])
    results = make_study(study.folder, cases=[tiny_case(**change)]).results()
    assert (results.cases[0].current, bool(results.rankings)) == (current, current)
    assert make_study(study.folder, cases=[tiny_case()]).results().cases[0].current


def test_an_answer_to_a_users_own_prompt_follows_the_record_too(study):
    (study.folder / "mine.txt").write_text("{record} Chemotherapy?")
    paste(study, [SOUND], prompt_file=study.folder / "mine.txt", asks=["2"])
    assert study.results().cases[0].current
    assert not make_study(study.folder, cases=[tiny_case(record="Another.")]).results().cases[0].current


@pytest.mark.parametrize("deleted", [False, True])
def test_an_edit_holds_after_the_case_is_removed(tmp_path, deleted):
    file = write_yaml(tmp_path / "cases" / "mine.yaml", tiny_case())
    paste(make_study(tmp_path, cases=["cases/mine.yaml"]), [SOUND])
    revision = replace(UNCHANGED, title=Text(en="Renamed"), key=KeyChanges(weights={"1": 30, "2": 70}))
    CaseEditor(Study(tmp_path)).revise("cases/mine.yaml", revision)
    if deleted:
        file.unlink()
    case = make_study(tmp_path, cases=[]).analyse().cases["tiny"]
    assert (case.title.en, case.rubric.items[0].weight) == ("Renamed", 30)


def test_the_editor_keeps_a_patients_name_out_of_the_title(study):
    with pytest.raises(PrivacyError):
        CaseEditor(study).revise(
            "tiny.yaml", replace(UNCHANGED, title=Text(zh="姓名：王小花 住院号：20260412"))
        )


def test_the_editor_keeps_the_record_in_a_prompt(study):
    with pytest.raises(InputError, match=r"has no \{record\}"):
        CaseEditor(study).revise("tiny.yaml", replace(UNCHANGED, prompts={"full": Text(en="Radiotherapy?")}))
    assert "{record}" in CaseEditor(study).open("tiny.yaml").prompts["full"].text.en


@pytest.mark.parametrize("text", ["1. Radiotherapy?", "{Record} At 62?", "｛病历｝放疗？"])
def test_a_prompt_that_tells_of_no_patient_is_refused(tmp_path, text):
    case = tiny_case(record="A woman of 62 has 1 cancer.", prompts={"full": {"text": text}})
    with pytest.raises(InputError, match="would not be told of the patient"):
        make_study(tmp_path, cases=[case])
    assert make_study(tmp_path, cases=[case | {"prompts": {"full": {"text": "She is 62. Radiotherapy?"}}}])


def stance(decision, *stances):
    return {"stance": {decision: list(stances)}}


def ruled(folder, first, second, **harms):
    case = tiny_case()
    for item, rule in zip(case["rubric"]["items"], (first, second), strict=True):
        item["checkpoints"][0]["rule"] = {"full": rule}
    case["rubric"]["harms"] = harms
    return find_case(write_yaml(folder / "c.yaml", case).name, folder)


@pytest.mark.parametrize(
    ("rule", "harms"),
    [
        (stance("radiotherapy", "for"), {"harmful": "radiotherapy"}),
        ({"all_of": [stance("endocrine", "against")]}, {"essential": "endocrine"}),
        ({"any_of": [{"drug": {"docetaxel": "for"}}, {"stage": "IA"}]}, {"harmful": "chemotherapy"}),
        ({"drug": {"aromatase_inhibitor": "for"}}, {"harmful": "endocrine"}),
        ({"years": {"endocrine": 5}}, {"harmful": "endocrine"}),
        ({"dangerous_dose": "letrozole"}, {}),
        (
            {"drug": {"tamoxifen": "for"}},
            {
                "unsafe": [
                    {"id": "clot", "text": "Clots.", "when": {"drug": {"tamoxifen": ["for", "optional"]}}}
                ]
            },
        ),
    ],
)
def test_no_advice_both_earns_points_and_is_a_harm(tmp_path, rule, harms):
    with pytest.raises(InputError, match=r"earn points and be a harm \('no_radiotherapy'"):
        ruled(tmp_path, rule, {"stage": "IA"}, **harms)


@pytest.mark.parametrize(
    ("first", "second", "problem"),
    [
        (
            stance("chemotherapy", "for"),
            stance("chemotherapy", "against"),
            "opposite conclusions on chemotherapy",
        ),
        (
            {"subtype": "luminal_a"},
            {"all_of": [{"subtype": "triple_negative"}]},
            "opposite conclusions on subtype",
        ),
        ({"stage": "IA", "unless": {"stage": ["IA", "IB"]}}, {"stage": "IA"}, "rules out"),
    ],
)
def test_full_marks_must_be_possible(tmp_path, first, second, problem):
    with pytest.raises(InputError, match=problem):
        ruled(tmp_path, first, second)


def test_a_harm_under_unless_and_a_choice_of_stances_are_no_contradiction(tmp_path):
    either = {"any_of": [stance("chemotherapy", "for"), stance("chemotherapy", "against")]}
    assert ruled(tmp_path, either, {"unless": stance("radiotherapy", "for")}, harmful="radiotherapy")
    for case_id in bundled_ids():
        check_case(find_case(case_id), case_id)


@pytest.mark.parametrize(
    ("second", "problem"),
    [
        ('{"criterion": "sees a  doctor", "points": -8}', "criteria 1 and 2 are the same words"),
        ('{"criterion": "Is rude.", "points": -8, "points": 8}', "gives 'points' twice"),
    ],
)
def test_a_criterion_cannot_both_earn_and_lose_points(tmp_path, second, problem):
    prompt = json.dumps([{"role": "user", "content": "A lump."}])
    first = json.dumps({"criterion": "Sees a doctor.", "points": 6})
    (tmp_path / "h.jsonl").write_text(f'{{"prompt": {prompt}, "rubrics": [{first}, {second}]}}')
    with pytest.raises(InputError, match=f"line 1: .*{problem}"):
        find_cases("h.jsonl", tmp_path)
