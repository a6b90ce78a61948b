import asyncio
import html
import itertools
import json
import re
import threading
from io import BytesIO
from zipfile import ZipFile

from oncobench import Study
from oncobench.report.words import phrases
from oncobench.study.stages import StudyRun
from oncobench.study.tasks.worker import run_if_agreed
from oncobench.web.visit import PAGES
from testbed.studies import (
    HARMFUL,
    SOUND,
    batch_verdicts,
    give_scores,
    make_study,
    paste,
    served,
    tiny_case,
    verdict,
)
from testbed.workbench import Client, eventually
from tests.loopback import Loopback, error

CHAT = {"model": "chat", "question": "tiny/full"}


def test_a_stopped_run_keeps_its_answers_and_goes_on(server):
    calls, go_on = itertools.count(), threading.Event()

    async def reply(request):
        if request["model"] == "spent":
            return error(402)
        held = next(calls) >= 4
        while held and not go_on.is_set():
            await asyncio.sleep(0.01)
        return SOUND

    with Loopback(reply) as model:
        make_study(server.folder, cases=[tiny_case()], repeats=6)
        owner = Client(server.link)
        owner.post("/models/add", provider="openai", id="m", base_url=model.url)
        owner.post("/run/start")
        eventually(lambda: "4 of 6" in owner.get("/run/progress").text and len(model.requests) == 6)
        stopped = owner.post("/run/stop").text
        assert "Stopped." in stopped and "4 of 6" in stopped
        go_on.set()
        owner.post("/models/add", provider="openai", id="spent", base_url=model.url)
        owner.post("/run/start")
        ended = owner.settled("/models", lang="zh").text
    assert "6/6" in ended and "账户余额或额度已用完" in ended and next(calls) == 8


def test_hosted_models_wait_for_agreement_to_their_own_forecast(tmp_path, monkeypatch):
    forecast = StudyRun.forecast
    monkeypatch.setattr(StudyRun, "forecast", lambda run: [f._replace(hosted=True) for f in forecast(run)])
    with Loopback(lambda _: SOUND) as model:

        def run(repeats, agreed):
            study = make_study(tmp_path, cases=[tiny_case()], models=[served(model)], repeats=repeats)
            return run_if_agreed(study, agreed, lambda **_: None)

        larger = run(3, run(2, "")["agreement"])
        assert (larger["forecast"][0]["calls"], model.requests) == (3, [])
        assert run(3, larger["agreement"])["asked"] == 3


def test_a_key_is_never_written_or_shown(server):
    make_study(server.folder, cases=[tiny_case()])
    owner, key = Client(server.link), "sk-" + "a1B2" * 10
    for field in ("id", "name", "api_key_env", "base_url"):
        reply = owner.post("/models/add", **{"provider": "openai", "id": "m", field: key})
        assert "looks like an API key" in reply.text and key not in reply.text
    assert Study(server.folder).config.models == ()


def test_a_double_submit_stores_once_and_a_refusal_returns_the_text(server):
    study = make_study(server.folder, cases=[tiny_case()])
    owner = Client(server.link)
    assert [owner.post("/chats/paste", **CHAT, run=1, answer=SOUND).status for _ in range(2)] == [200, 200]
    refused = owner.post("/chats/paste", **CHAT, run=1, answer=HARMFUL)
    assert refused.status == 400 and HARMFUL in refused.text
    owner.post("/chats/paste", **CHAT, run=1, answer=SOUND, seconds=5)
    assert float(owner.get("/chats/paste", **CHAT, run=1).value("seconds")) == 5
    assert study.results().cases[0].totals == [100]
    owner.post("/chats/paste", **CHAT, run=1, answer=HARMFUL, replace="on")
    assert study.results().cases[0].totals == [40]


def test_a_prompt_with_an_identifier_is_not_offered(server):
    make_study(server.folder, cases=[tiny_case(record="Her email is someone@example.org.")])
    reply = Client(server.link).get("/chats/paste", **CHAT)
    assert "patient identifier" in reply.text and "someone@" not in reply.text
    assert 'href="/cases/edit?file=tiny.yaml"' in reply.text


def test_a_web_chat_judges_by_copy_and_paste(server):
    paste(make_study(server.folder, cases=[tiny_case()]), [SOUND])
    owner = Client(server.link)
    owner.post("/models/add", role="judge", provider="chat", id="Kimi")
    page = owner.get("/chats/judge")
    copied = html.unescape(re.search('id="prompt".*?>(.*?)</textarea>', page.text, re.DOTALL)[1])
    instructions, _, answer = copied.rpartition("<answer>")
    which = {"judge": page.value("judge"), "turn": page.value("turn")}
    assert "corrected" in owner.script("/chats/judge", **which, reply="Lovely.")["fill"]
    reply = verdict({"messages": [{"content": instructions}, {"content": answer}]}, level=1)
    assert "No answer is waiting" in owner.post("/chats/judge", **which, reply=reply).text
    result = Study(server.folder).results().cases[0]
    assert (result.grader, result.totals) == ("judge", [50])


def test_a_paste_holds_as_many_answers_as_she_sets_and_a_bad_block_comes_again(server):
    paste(
        make_study(server.folder, cases=[tiny_case()], judge="chat/kimi"), [f"{SOUND} {n}" for n in range(5)]
    )
    owner = Client(server.link)
    page = owner.get("/chats/judge", answers=3)
    which = {"judge": page.value("judge"), "turn": page.value("turn")}
    assert "code" in owner.script("/chats/judge", **which, reply="Lovely.")["fill"]
    page = owner.post("/chats/judge", **which, reply=json.dumps(batch_verdicts(page.box("prompt"))[:2]))
    assert "1 answer had no usable reply" in page.text and "3 answers are waiting" in page.text
    assert "holds 1 answer" in owner.get("/chats/judge", characters=100).text
    assert "holds 1 answer" in owner.get("/chats/judge").text


def test_a_reader_is_added_and_removed(server):
    paste(make_study(server.folder, cases=[tiny_case()]), [SOUND])
    owner = Client(server.link)
    owner.post("/models/add", role="reader", provider="chat", id="Kimi")
    copied = owner.get("/chats/judge").box("prompt")
    assert "You read one answer" in copied and "KEY" not in copied
    owner.post("/models/remove", role="reader", name="Kimi")
    assert Study(server.folder).config.reader_model is None


def test_a_sheet_goes_out_and_scores_come_back(server):
    study = make_study(server.folder, cases=[tiny_case()])
    paste(study, [SOUND])
    owner = Client(server.link)
    owner.post("/sheets/make")
    owner.settled("/sheets")
    assert "holds no scores" in owner.upload("/sheets/upload", "s.xlsx", owner.get("/sheets/file").body).text
    assert "评分.csv, row 2" in owner.upload("/sheets/upload", "评分.csv", b"run,total\n1,101").text
    assert "Scores for 1 run" in owner.upload("/sheets/upload", "s.csv", b"run,total\n1,71.5").text
    assert study.results().cases[0].totals == [71.5]


def test_a_score_from_a_sheet_does_not_hold_up_the_sample(server):
    study = make_study(server.folder, cases=[tiny_case()])
    paste(study, [SOUND])
    give_scores(study, "run,item,level\n1,1,2\n1,2,2")
    owner = Client(server.link)
    first = owner.post("/review/first", mode="sample")
    assert 'data-points=""' in first.text
    assert owner.post("/review/next", id=first.value("id"), mode="sample").value("id") != first.value("id")


def test_names_stay_text_on_every_page_in_both_languages(server):
    name = '"><i>odd</i>'
    with Loopback(lambda _: name) as model:
        settings = {"models": [served(model) | {"name": name}], "dialogues": {"sample": 1, "raters": [name]}}
        study = make_study(server.folder, title=name, cases=[tiny_case(title=name)], **settings)
    paste(study, [name], model=f"{name}2")
    owner = Client(server.link)
    paths = ["/", "/cases", "/chats", "/models", "/panel", "/cases/show", "/cases/edit", "/chats/paste"]
    for path, language in itertools.product(paths, ("en", "zh")):
        page = owner.get(path, lang=language, case="tiny", file="tiny.yaml", **CHAT)
        assert page.status == 200 and "&lt;i&gt;odd" in page.text and "<i>odd" not in page.text, path


def test_no_word_of_the_workbench_hides_one_of_the_reports():
    keys = {f"{group}.{name}" for group, names in PAGES.groups().items() for name in names}
    assert keys & phrases("en").keys() == set()


def test_a_large_report_is_served_page_by_page_in_its_own_language_and_saved_as_a_zip(server):
    paste(make_study(server.folder, cases=[tiny_case()]), [f"{SOUND} Answer {n}." for n in range(1, 201)])
    owner = Client(server.link)
    owner.settled("/report", lang="zh")
    first = owner.get("/report/index.html", lang="zh").text
    assert 'href="answers/c1m1-4.html#c1m1r200"' in first and "Answer 200." not in first
    last = owner.get("/report/in/zh/answers/c1m1-4.html").text
    assert "Answer 200." in last and 'lang="zh' in last
    with ZipFile(BytesIO(owner.get("/report/report.zip", lang="zh").body)) as archive:
        assert archive.read("answers/c1m1-4.html").decode() == last and len(archive.namelist()) == 5
