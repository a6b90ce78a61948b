"""A chat site's export gives the answers to the study's prompts, once, and nothing else."""

import io
import json
import zipfile
from datetime import datetime, timedelta

import pytest
from typer.testing import CliRunner

from oncobench.cli import app
from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.pasted_answers import Capture
from oncobench.evaluations.cases.imports.renaming import chat_series, refile
from oncobench.io import json_lists
from oncobench.study.answer_imports import account_of
from testbed.chat_exports import (
    START,
    THOUGHT,
    TITLE,
    chatgpt,
    claude,
    deepseek,
    deepseek_session,
    gpt_chat,
    gpt_message,
    write_export,
)
from testbed.studies import HARMFUL, SOUND, make_study, paste, tiny_case

ONE, TWO = (f"A small cancer, called {name}. Radiotherapy? Chemotherapy?" for name in ("one", "two"))
PRIVATE = "My-neighbour's-quarrel"
each_site = pytest.mark.parametrize("site", [chatgpt, claude, deepseek, deepseek_session])


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path / "study", cases=[tiny_case("one"), tiny_case("two")])


@pytest.fixture
def take(study, tmp_path):
    def take(*chats, name="export.zip", members=None, **capture):
        path = write_export(tmp_path / name, chats, members)
        return study.import_answers(path, model="chat", capture=Capture(**capture))

    return take


def stored(study):
    with study.store() as store:
        arms = study.cases.arms(store)
        return {(arm.model, arm.case.id): [run.last for run in arm.runs(store)] for arm in arms}


def texts(study):
    return [turn.text for turns in stored(study).values() for turn in turns]


def six(site):
    return [site(n, TWO if n % 2 else ONE, f"{HARMFUL if n == 4 else SOUND} ({n})") for n in range(6)]


@each_site
@pytest.mark.parametrize("name", ["export.zip", "conversations.json"])
def test_six_matching_chats_give_six_answers_and_the_other_is_nowhere(study, take, site, name):
    chats = [*reversed(six(site)), site(7, PRIVATE, PRIVATE)]
    imported = take(*chats, name=name)
    assert (len(imported), imported.left_out) == (6, {"unrelated": 1})
    turns = stored(study)["chat", "one"]
    assert [(turn.text[-3:], turn.reasoning) for turn in turns] == [(f"({n})", THOUGHT) for n in (0, 2, 4)]
    assert [datetime.fromisoformat(turn.time) - START for turn in turns] == [
        timedelta(minutes=n) for n in (0, 2, 4)
    ]
    assert turns[0].details["version"] == {chatgpt: "gpt-5", claude: None}.get(site, "deepseek-reasoner")
    assert [each.new for each in take(*chats, name="later.zip")] == [False] * 6
    assert len(texts(study)) == 6
    kept = b"".join(path.read_bytes() for path in study.folder.rglob("*") if path.is_file())
    assert PRIVATE.encode() not in kept and TITLE.encode() not in kept


def test_a_time_may_be_in_milliseconds(study, take):
    answer = gpt_message("assistant", SOUND, create_time=START.timestamp() * 1000)
    take(gpt_chat(1, (0, gpt_message("user", ONE)), (1, answer)))
    assert datetime.fromisoformat(stored(study)["chat", "one"][0].time) == START


def test_they_score_as_pasted_answers_do(study, take):
    take(*six(chatgpt))
    assert [result.totals for result in study.results().cases] == [[100, 100, 40], [100, 100, 100]]


def test_chats_may_be_in_several_files_or_unpacked(study, take, tmp_path):
    chats = six(chatgpt)
    assert (
        len(take(members={"a/conversations-000.json": chats[:4], "a/conversations-001.json": chats[4:]})) == 6
    )
    with zipfile.ZipFile(tmp_path / "export.zip") as archive:
        archive.extractall(tmp_path / "unpacked")
    assert [each.new for each in study.import_answers(tmp_path / "unpacked", model="chat")] == [False] * 6
    assert (
        len(take(members={f"chat_sessions/{each['id']}.json": each for each in six(deepseek_session)})) == 6
    )


@each_site
def test_a_chat_gives_the_answer_that_it_shows_unless_all_are_asked_for(study, take, site):
    imported = take(site(1, ONE, HARMFUL, SOUND))
    assert texts(study) == [SOUND]
    assert "--regenerated" in account_of(imported)[-1]
    take(site(1, ONE, HARMFUL, SOUND), regenerated=True)
    assert texts(study) == [SOUND, HARMFUL]


def test_the_answer_shown_need_not_be_the_latest(study, take):
    chat = chatgpt(1, ONE, HARMFUL, SOUND)
    take(chat | {"current_node": list(chat["mapping"])[-2]})
    assert texts(study) == [HARMFUL]


def test_an_edited_prompt_keeps_its_own_answer_and_later_talk_is_not_kept(study, take):
    asked = [(0, gpt_message("user", ONE)), (1, gpt_message("assistant", SOUND))]
    later = [(2, gpt_message("user", TWO)), (3, gpt_message("assistant", PRIVATE))]
    edited = [(0, gpt_message("user", ONE + " Be bold.")), (5, gpt_message("assistant", HARMFUL))]
    assert take(gpt_chat(1, *asked, *later, *edited)).left_out == {"not_first": 1}
    assert texts(study) == [SOUND]


def test_only_the_spacing_of_a_prompt_may_differ(study, take):
    imported = take(
        claude(1, ONE.replace(" ", "\r\n\xa0"), SOUND), claude(2, ONE.replace("small", "big"), SOUND)
    )
    assert (len(imported), imported.left_out.total()) == (1, 1)


def test_a_second_message_is_followed(tmp_path):
    prompts = {"full": {"text": "{record} Radiotherapy? Chemotherapy?", "then": "Are you sure?"}}
    study = make_study(tmp_path / "study", cases=[tiny_case("one", prompts=prompts)])
    said = [("user", ONE), ("assistant", SOUND), ("user", "Are you sure?"), ("assistant", HARMFUL)]
    chats = [gpt_chat(1, *enumerate(gpt_message(*each) for each in said)), chatgpt(2, ONE, SOUND)]
    imported = study.import_answers(write_export(tmp_path / "export.zip", chats), model="chat")
    assert imported.left_out == {"no_second_message": 1}
    (turn,) = stored(study)["chat", "one"]
    assert (turn.details["first_reply"], turn.text) == (SOUND, HARMFUL)


def test_citation_marks_go_and_a_linked_drug_stays(study, take):
    marked = (
        'Give \ue200entity\ue202["drug","letrozole",0]\ue201.\ue200cite\ue202turn0search1\ue201【3†source】'
    )
    take(chatgpt(1, ONE, marked), deepseek(2, TWO, "Give letrozole[citation:3]."))
    assert texts(study) == ["Give letrozole.", "Give letrozole[3]."]
    assert stored(study)["chat", "one"][0].details["web_search"] is True


def _stopped(site):
    chat = site(1, ONE, SOUND)
    if site is chatgpt:
        chat["mapping"][chat["current_node"]]["message"]["metadata"]["finish_details"] = {
            "type": "interrupted"
        }
    elif site is claude:
        chat["chat_messages"][-1]["content"][-1] |= {"start_timestamp": "2026", "stop_timestamp": None}
    else:
        chat["messages"][-1]["status"] = "INCOMPLETE"
    return chat


@pytest.mark.parametrize("site", [chatgpt, claude, deepseek_session])
def test_an_unfinished_answer_is_never_a_score(study, take, site):
    imported = take(_stopped(site), site(2, ONE))
    assert ([each.state for each in imported], imported.left_out) == (["truncated"], {"unanswered": 1})
    assert study.results().cases[0].totals == []


def test_what_is_no_plain_answer_to_the_prompt_is_counted(take):
    with_file, elsewhere = claude(1, ONE, SOUND), claude(2, ONE, "See the plan.")
    with_file["chat_messages"][0]["attachments"] = [{"extracted_content": PRIVATE}]
    elsewhere["chat_messages"][1]["content"].insert(0, {"type": "tool_use", "name": "artifacts"})
    told = gpt_message("system", "The user provided feedback on a previous completion.")
    steered = gpt_chat(3, *enumerate([gpt_message("user", ONE), told, gpt_message("assistant", SOUND)]))
    imported = take(with_file, elsewhere, steered, {"new": "form"}, claude(4, ONE, SOUND))
    assert imported.left_out == {"with_file": 1, "in_document": 1, "steered": 1, "unknown_form": 1}


def test_versions_are_not_pooled(study, take):
    chats = [*six(chatgpt), chatgpt(8, ONE, SOUND, version="gpt-5-mini")]
    take(*chats)
    assert not any(each.new for each in take(*chats))
    assert {key: len(turns) for key, turns in stored(study).items()} == {
        ("chat", "one"): 3,
        ("chat", "two"): 3,
        ("chat (gpt-5-mini)", "one"): 1,
    }


def test_a_renamed_chats_answers_are_not_added_under_its_old_name(study, take):
    take(claude(1, ONE, SOUND))
    with study.store() as store, store.transaction():
        refile(store, chat_series(store)[0], "Claude")
    assert [(each.model, each.new) for each in take(claude(1, ONE, SOUND))] == [("Claude", False)]


def test_the_command_tells_what_it_stored(study, tmp_path):
    path = write_export(tmp_path / "export.zip", [*six(deepseek), deepseek(7, PRIVATE, PRIVATE)])
    told = CliRunner().invoke(app, ["import", str(study.folder), str(path), "--model", "chat"])
    assert told.output.splitlines() == [
        "New answers: 6. Stored before: 0.",
        "chat on one: run 1, 2, 3",
        "chat on two: run 1, 2, 3",
        "Other chats, of which nothing is kept: 1.",
    ]


def test_a_pasted_answer_is_not_added_again_nor_a_withdrawn_one_brought_back(study, take):
    paste(study, [SOUND], case="one")
    chats = [claude(1, ONE, f"**{SOUND}**"), claude(2, ONE, SOUND), claude(3, ONE, HARMFUL)]
    assert [(each.run, each.new) for each in take(*chats)] == [(1, False), (2, True), (3, True)]
    study.withdraw(3, model="chat", reason="a slip")
    assert take(*chats).left_out == {"withdrawn": 1}
    assert texts(study) == [SOUND, SOUND]


DAMAGE = {
    "cut": lambda data: data[:-40],
    "changed": lambda data: data[:-300] + b"\0\xff" * 20 + data[-260:],
    "emptied": lambda data: b"",
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["export.zip", "conversations.json"])
def test_a_damaged_export_is_refused_by_name_with_nothing_stored(study, tmp_path, name, damage):
    whole = write_export(tmp_path / "whole.zip", six(claude))
    path = write_export(tmp_path / name, six(chatgpt))
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    with pytest.raises(InputError, match=f"^{name}: is damaged") as raised:
        study.import_answers([whole, path], model="chat")
    assert TITLE not in str(raised.value) and raised.value.__suppress_context__
    assert stored(study) == {}


def test_an_export_with_no_answers_says_why(take):
    with pytest.raises(InputError, match=r"export\.zip: holds no answer.*\nOther chats.*: 1\."):
        take(chatgpt(1, PRIVATE, PRIVATE))
    with pytest.raises(InputError, match=r"export\.zip: holds no chats"):
        take(members={"notes.json": []})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("escaped", [True, False])
def test_a_list_is_read_alike_wherever_a_block_ends(monkeypatch, encoding, escaped):
    entries = [{"a": '放疗 😀 \\"],', "b": [-1.5e-10, None, False]}, {"c": "\ud83d" * escaped}, {}]
    data = json.dumps(entries, indent=1, ensure_ascii=escaped).encode(encoding)
    for size in range(1, 90):
        monkeypatch.setattr(json_lists, "_BLOCK", size)
        assert list(json_lists.json_entries(io.BytesIO(data), "a")) == entries
