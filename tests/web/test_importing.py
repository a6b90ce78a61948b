"""Exports, tables and documents, sent from the page of web chats."""

import json

from testbed.chat_exports import TITLE, chatgpt, write_export
from testbed.studies import HARMFUL, SOUND, make_study, tiny_case
from testbed.workbench import Client

PROMPT = "A small cancer, called one. Radiotherapy? Chemotherapy?"


def opened(server):
    study = make_study(server.folder, cases=[tiny_case("one"), tiny_case("two")])
    return study, Client(server.link)


def test_an_export_past_the_usual_limit_is_imported_and_leaves_nothing_behind(server):
    study, owner = opened(server)
    assert 'action="/chats/import"' in owner.get("/chats", lang="zh").text
    chats = [chatgpt(1, PROMPT, HARMFUL, SOUND), chatgpt(2, "Something else", "x" * 21_000_000)]
    files = {"conversations.json": json.dumps(chats).encode()}
    page = owner.send_files("/chats/import", "files", files, model="chat", regenerated="on")
    assert "新增回答 2 份" in page.text and "另有 1 段无关对话" in page.text
    assert "chat，Tiny：第 1、2 次" in page.text
    assert study.results().cases[0].totals == [40, 100]
    assert not any(TITLE.encode() in path.read_bytes() for path in server.folder.iterdir())


def test_a_damaged_export_is_refused_by_the_name_that_she_knows(server, tmp_path):
    study, owner = opened(server)
    cut = write_export(tmp_path / "a.zip", [chatgpt(1, PROMPT, SOUND)]).read_bytes()[:-40]
    page = owner.send_files("/chats/import", "files", {"mine.zip": cut}, model="chat")
    assert page.status == 400 and "mine.zip: is damaged" in page.text
    assert study.results().cases == []


def test_files_of_one_answer_need_their_prompt(server):
    study, owner = opened(server)
    files = {"run2.html": f"<p>{HARMFUL}</p>".encode(), "run1.txt": SOUND.encode()}
    assert (
        "Choose the case and prompt" in owner.send_files("/chats/import", "files", files, model="chat").text
    )
    owner.send_files("/chats/import", "files", files, model="chat", question="two/full")
    assert study.results().cases[0].totals == [100, 40]
    assert list(server.folder.glob(".upload-*")) == []
