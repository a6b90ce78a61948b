"""The pages that undo a mistake, and the caches that must follow them."""

import json

from oncobench.study.panel import Panel
from testbed.studies import HARMFUL, SOUND, batch_verdicts, make_study, paste, served, tiny_case
from testbed.workbench import Client
from tests.loopback import Loopback
from tests.web.test_errors import english_in, problems


def test_a_judges_page_says_which_answer_and_warns_of_its_own(server):
    study = make_study(server.folder, cases=[tiny_case()], judge="chat/Kimi")
    paste(study, [SOUND, HARMFUL, f"{SOUND}\nWrite to someone@example.org."], model="kimi-k2")
    owner = Client(server.link)
    page = owner.get("/chats/judge", lang="zh")
    (problem,) = problems(page)
    assert "第 3 次" in problem and "第 2 行" in problem and "run=3" in problem and 'id="own"' in page.text
    good, missed = batch_verdicts(page.box("prompt"))
    which = {name: page.value(name) for name in ("judge", "turn")}
    page = owner.post("/chats/judge", **which, reply=json.dumps([good, {"answer": missed["answer"]}]))
    assert (
        f'<p class="notice"><code>{missed["answer"]}</code>' in page.text
        and "required" not in page.text.partition("<textarea")[0]
    )
    graded = owner.get("/chats/grades")
    owner.post("/chats/grades", **{name: graded.value(name) for name in ("judge", "answer_id")})
    owner.post("/chats/undo/name", chat="kimi-k2", name="豆包")
    page = owner.get("/chats/judge")
    assert "还有 3 份" in page.text and "kimi-k2" not in page.text and 'id="own"' not in page.text
    assert "豆包" in owner.get("/chats").text


def test_each_refusal_names_its_field_in_chinese(server):
    paste(make_study(server.folder, cases=[tiny_case()], models=["openai/gpt"]), [SOUND, HARMFUL])
    owner = Client(server.link)
    owner.get("/", lang="zh")
    chat = {"model": "chat", "question": "tiny/full", "version": "v1"}
    owner.post("/chats/paste", **chat, run=1, answer=SOUND)
    for field, reply in (
        ("version", owner.script("/chats/paste", **chat | {"version": "v2"}, run=2, answer=HARMFUL)),
        ("version", owner.script("/chats/paste", **chat | {"version": "v2"}, run=3, answer="No.")),
        ("answer", owner.script("/chats/paste", **chat | {"model": "other"}, run=1, answer=SOUND)),
        ("time", owner.script("/chats/paste", **chat, run=3, answer="No.", time="noon")),
        ("name", owner.script("/chats/undo/name", chat="chat", name="openai/gpt")),
        ("name", owner.script("/models/add", provider="openai", id="m", name="CHAT")),
        ("id", owner.script("/models/add", provider="openai")),
    ):
        assert list(reply["fields"]) == [field] and english_in(reply["fields"][field]) == [], reply


def test_a_rating_sheet_is_taken_back_and_its_dialogues_wait_again(server):
    with Loopback(lambda _: "Please talk to your surgeon.") as model:
        dialogues = {"sample": 2, "raters": ["Li"], "ratings_per_dialogue": 1, "judge": False}
        study = make_study(server.folder, cases=[], models=[served(model)], dialogues=dialogues)
        study.run()
    owner, panel, unrated = Client(server.link), Panel(study), study.results().dialogues
    first, second = (each.id for each in panel.queue("Li"))

    def upload(*rows):
        header = "Rater,Dialogue ID,Accuracy,Clarity,Empathy,Shared decision,Harm,Comment"
        owner.upload("/panel/upload", "a.csv", "\n".join([header, *rows]).encode(), rater="Li")
        return study.results().dialogues

    once = upload(f"Li,{first},5,5,5,5,no,")
    assert upload(f"Li,{first},1,1,1,1,no,", f"Li,{second},2,2,2,2,no,") != once != unrated
    for expected, done in ((once, 1), (unrated, 0)):
        owner.post("/chats/undo/sheet", sheet=owner.get("/chats/undo").value("sheet"))
        assert (study.results().dialogues, panel.progress("Li").rated) == (expected, done)


def test_an_answer_to_the_prompt_as_it_was_is_not_filed_under_the_edited_case(server):
    make_study(server.folder, cases=[tiny_case()])
    owner, chat = Client(server.link), {"model": "chat", "question": "tiny/full", "run": 1}
    before = owner.get("/chats/paste", **chat).value("asked")
    study = make_study(server.folder, cases=[tiny_case(record="A cancer of 21 mm.")])
    assert list(owner.script("/chats/paste", **chat, asked=before, answer=SOUND)["fields"]) == ["answer"]
    assert study.results().cases == []
    owner.post("/chats/paste", **chat, asked=owner.get("/chats/paste", **chat).value("asked"), answer=SOUND)
    assert study.results().cases[0].totals == [100]
