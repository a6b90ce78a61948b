"""Each mistake can be undone, the results follow, and a merge neither brings it back nor doubles it."""

import json
import shutil
from datetime import datetime

import pytest

from oncobench import Study
from oncobench.errors import InputError, PrivacyError
from oncobench.evaluations.cases.imports.amendments import UnlikeRunsError
from oncobench.evaluations.cases.imports.pasted_answers import Capture
from oncobench.privacy.model_names import may_be_one_model
from oncobench.study.chat_judge import ChatJudges
from oncobench.study.editors.model_editor import AsksAgainError, ModelEditor, removed_models
from oncobench.study.reviewing import Reviews
from oncobench.study.undoing import JoinsAnotherChatError, Undoing
from oncobench.study.web_chat import RepeatedAnswerError, WebChat
from testbed.studies import HARMFUL, SOUND, batch_verdicts, give_scores, make_study, paste, served, tiny_case
from tests.loopback import Loopback, error


@pytest.fixture
def study(tmp_path):
    made = make_study(tmp_path / "ours", cases=[tiny_case()])
    paste(made, [SOUND, HARMFUL])
    return made


def copy_of(study, name="copy"):
    return Study(shutil.copytree(study.folder, study.folder.with_name(name)))


def totals(study):
    return {each.model: each.totals for each in study.results().cases}


def chat(study, model="chat", case="tiny"):
    return WebChat(study, model, case, "full", "en")


def test_a_sheet_taken_back_restores_what_it_replaced_in_every_copy(study):
    give_scores(study, "run,total\n1,70\n2,30", rater="Li")
    give_scores(study, "run,total\n1,7\n3,9", rater="li")
    before, undoing = copy_of(study), Undoing(study)
    (_, later), (_, earlier) = undoing.sheets()
    with pytest.raises(InputError, match="later sheet"):
        undoing.take_back_sheet(earlier.first)
    for _ in range(2):
        undoing.take_back_sheet(later.first)
    assert totals(study) == {"chat": [70, 30]}
    study.merge(before.folder)
    fresh = make_study(study.folder.with_name("fresh"), cases=[tiny_case()])
    fresh.merge(study.folder)
    assert totals(study) == totals(fresh) == {"chat": [70, 30]}
    assert [run for _, _, run in before.merge(study.folder).withdrawn_there] == [1, 3]
    undoing.take_back_sheet(earlier.first)
    assert (totals(study), undoing.sheets()) == ({"chat": [100, 40]}, [])


def test_a_withdrawn_run_or_score_is_put_back(study):
    give_scores(study, "run,total\n1,70\n2,30", rater="Li")
    study.withdraw(1, model="chat", rater="Li", reason="slip")
    study.withdraw([1, 2], model="chat", reason="slip")
    undoing, withdrawn = Undoing(study), copy_of(study)
    assert totals(study) == {}
    for raters in (["", ""], ["Li"]):
        assert [each.rater for each in undoing.withdrawals()] == raters
        for each in undoing.withdrawals():
            undoing.put_back(each.slot, each.rater)
    study.merge(withdrawn.folder)
    (result,) = study.results().cases
    assert (result.totals, result.withdrawn_runs, result.withdrawn_scores) == ([70, 30], 0, 0)


def test_a_run_is_not_put_back_among_runs_of_another_version(study):
    chat(study, "new").paste(SOUND + "1", Capture(1, version="v1"))
    study.withdraw(1, model="new", reason="slip")
    chat(study, "new").paste(SOUND + "2", Capture(2, version="v2"))
    with pytest.raises(InputError, match="differ in"):
        Undoing(study).put_back(Undoing(study).withdrawals()[0].slot)
    assert totals(study)["new"] == [100]


def test_a_version_is_corrected_in_every_run_and_the_scores_stand(study):
    chat(study).paste(SOUND, Capture(1, version="V33"), every_run=True)
    give_scores(study, "run,total\n1,70\n2,30", rater="Li")
    before, mended = copy_of(study), Capture(1, datetime(2026, 5, 1, 9), "V3")
    with pytest.raises(UnlikeRunsError):
        chat(study).paste(SOUND, mended)
    chat(study).paste(SOUND, mended, every_run=True)
    study.merge(before.folder)
    before.merge(study.folder)
    for each in (study, before):
        noted = [(turn.details["version"], turn.time) for turn in chat(each).answers.values()]
        assert noted == [("V3", "2026-05-01T09:00"), ("V3", None)]
        assert totals(each) == {"chat": [70, 30]}


def test_a_new_name_keeps_the_blind_sample_and_survives_a_merge_either_way(study):
    before, first = copy_of(study), Reviews(study).progress("Li", "sample").next
    Undoing(study).rename_chat("chat", "Kimi")
    assert Reviews(study).progress("Li", "sample").next == first
    paste(before, [SOUND + " More."], first=3)
    study.merge(before.folder)
    before.merge(study.folder)
    assert totals(study) == totals(before) == {"Kimi": [100, 40, 100]}
    Undoing(study).rename_chat("Kimi", "chat")
    study.merge(before.folder)
    assert totals(study) == {"chat": [100, 40, 100]}


def test_a_mistyped_chat_joins_the_right_one_with_its_sheet(study):
    paste(study, [SOUND + " More."], model="caht")
    give_scores(study, "run,total\n1,70\n2,30", rater="Li", model="chat")
    give_scores(study, "run,total\n1,55", rater="Li", model="caht")
    before, undoing = copy_of(study), Undoing(study)
    with pytest.raises(JoinsAnotherChatError):
        undoing.rename_chat("caht", "CHAT")
    undoing.rename_chat("caht", "CHAT", join=True)
    study.merge(before.folder)
    before.merge(study.folder)
    assert totals(study) == totals(before) == {"chat": [70, 30, 55]}
    undoing.take_back_sheet(undoing.sheets()[0][1].first)
    assert 55 not in totals(study)["chat"]


def test_a_stale_clipboard_is_caught_across_chats_and_cases(tmp_path):
    study = make_study(tmp_path, cases=[tiny_case(), tiny_case("other")])
    chat(study).paste(SOUND, Capture(4))
    for elsewhere in (chat(study, "Kimi"), chat(study, case="other")):
        with pytest.raises(RepeatedAnswerError, match="run 4 of chat"):
            elsewhere.paste(SOUND, Capture(1))
    chat(study, "Kimi").paste(SOUND, Capture(1), allow_repeat=True)
    assert totals(study) == {"chat": [100], "Kimi": [100]}


def test_an_identifier_is_placed_by_its_line_in_the_record(tmp_path):
    prompts = {"full": {"text": "Read this.\n\nThe record:\n{record}\nRadiotherapy?"}}
    case = tiny_case(record="A small cancer.\nPhone: 13812345678", prompts=prompts)
    study = make_study(tmp_path, cases=[case], judge="chat/Kimi")
    with pytest.raises(PrivacyError, match=r"record .* line 2, column 8"):
        chat(study).text_to_copy()
    paste(study, [SOUND])
    assert "line 2, column 8" in ChatJudges(study).next_batch().withheld[0]


def test_a_chat_judges_grade_is_redone_here_and_in_a_copy(study):
    study = make_study(study.folder, cases=[tiny_case()], judge="chat/Kimi")
    judges = ChatJudges(study)

    def grade(level):
        batch = judges.next_batch()
        reply = json.dumps(batch_verdicts(batch.text, level=level))
        assert judges.paste_batch(batch.judge, batch.answers, reply) == {}

    grade(0)
    before, (first, _) = copy_of(study), judges.graded()
    judges.grade_again(first.judge, first.answer)
    study.merge(before.folder)
    assert judges.waiting() == [first]
    grade(1)
    before.merge(study.folder)
    assert totals(study) == totals(before) == {"chat": [50, 0]}


@pytest.mark.parametrize(
    ("judge", "model", "same"),
    [
        ("chat/Kimi", "kimi-k2", True),
        ("通义千问", "Qwen3-Max", True),
        ("ChatGPT", "openai/gpt-5", True),
        ("ＤｅｅｐＳｅｅｋ", "网页版 deepseek", True),
        ("chat/Kimi", "chat/DeepSeek", False),
        ("豆包", "通义千问", False),
    ],
)
def test_a_judge_is_known_among_the_models(judge, model, same):
    assert may_be_one_model(judge, model) == same


def test_the_last_score_of_an_item_is_taken_back_once(study):
    reviews = Reviews(study)
    unit = reviews.progress("Li", "sample").next
    (item,) = reviews.unit("Li", unit).items
    for level in (2, 0):
        reviews.save("Li", unit, item.id, level=level)
    reviews.take_back("Wang", unit, item.id, reviews.unit("Li", unit).items[0].history[-1].time)
    for left in (item.weight, None):
        reviews.take_back("Li", unit, item.id, reviews.unit("Li", unit).items[0].history[-1].time)
        assert reviews.unit("Li", unit).items[0].points == left
    assert reviews.progress("Li", "sample").next == unit


def test_a_model_is_edited_removed_and_put_back_without_another_call(tmp_path):
    with Loopback(lambda _: SOUND) as good, Loopback(lambda _: error(400)) as bad:
        models = [served(good, seed=3, stop=["END"], approved_for_patient_data=True), served(bad, "mute")]
        make_study(tmp_path, cases=[tiny_case()], models=models, repeats=1).run()
        editor = ModelEditor(tmp_path)
        with pytest.raises(AsksAgainError):
            editor.change("models", "m", {"temperature": 1})
        with pytest.raises(InputError, match="old address"):
            editor.change("models", "m", {"base_url": bad.url}, ask_again=True)
        editor.change("models", "m", {"temperature": 1}, ask_again=True)
        editor.change("models", "m", {"temperature": None}, ask_again=True)
        editor.change("models", "mute", {"name": "silent"})
        for name in ("m", "silent"):
            editor.remove("models", name)
        assert list(totals(Study(tmp_path))) == ["m"]
        for _ in range(2):
            editor.put_back("models", "m")
        study = Study(tmp_path)
        study.run()
        assert (len(good.requests), totals(study)) == (1, {"m": [100]})
        assert removed_models(study)["models"] == ["silent"]
