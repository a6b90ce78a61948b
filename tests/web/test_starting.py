"""From the list of studies to the demo's conclusion, its patient pages and its site."""

import re
from urllib.parse import urlsplit

import pytest

from oncobench.cli import main
from testbed.studies import SOUND, make_study, paste
from testbed.workbench import Client, Server
from tests.web.english import english_in


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home") / "我的 studies"
    with Server(folder, "--no-open", command="start") as server:
        server.folder = folder
        yield server


def test_no_argument_opens_the_list(monkeypatch):
    given = []
    monkeypatch.setattr("sys.argv", ["oncobench"])
    monkeypatch.setattr("oncobench.cli.app", lambda arguments, **_: given.append(arguments))
    monkeypatch.setattr("oncobench.cli.gc", type("Collector", (), {"set_threshold": max, "freeze": int}))
    main()
    assert given == [["start"]]


def test_the_demo_in_her_language_ends_on_its_conclusion(shelf):
    home = Client(shelf.link)
    assert "打开演示" in home.request("GET", "/", Accept_Language="zh-CN,zh;q=0.9").text
    link = home.send("/demo", {}, Accept_Language="zh-CN").headers["Location"]
    demo = Client(link)
    assert urlsplit(link).path == "/report" and "打印结论" in demo.settled("/report").text
    report = demo.get("/report/index.html").text
    assert english_in(report) == {}
    conclusion = report.partition("</section>")[0]
    assert all(words in conclusion for words in ("严谨示例", "100.00", "不稳定", "胸壁放疗", "应当停药"))
    assert "oncobench 演示" in home.get("/").text
    # The list's own secret opens no study.
    assert Client(f"{link.partition('/report')[0]}/?token={shelf.token}").home.status == 403


def test_a_new_study_takes_its_name_and_a_broken_one_is_listed(shelf):
    home = Client(shelf.link)
    new = Client(home.script("/new", title="Li's: 乳腺/2")["go"])
    assert new.home.value("title") == "Li's: 乳腺/2"
    new.post("/create", title="Li's: 乳腺/2", language="en")
    (shelf.folder / "Li-s-乳腺-2" / "study.yaml").write_text("cases: [")
    assert "could not be read" in home.get("/").text
    assert "go" not in home.script("/open", name="absent")


def test_publishing_refuses_an_identifier_as_the_command_does(shelf):
    study = make_study(shelf.folder / "slip", cases=["occult-invasion"])
    paste(study, [SOUND + "\nCall her on 13812345678."])
    owner = Client(Client(shelf.link).script("/open", name="slip")["go"])
    owner.post("/report/publish")
    refusal = owner.settled("/report/publish", lang="zh").text
    assert (
        re.search("未发布任何内容.*请逐一删除，或勾选", refusal, re.DOTALL) and "13812345678" not in refusal
    )
    assert not (study.folder / "site").exists()
    assert owner.get("/report/site/index.html").status == 400


def test_the_patient_pages_are_made_and_carry_their_warning(shelf):
    cohort = {"synthetic": {"patients": 3}, "models": ["baseline/guideline"], "guidelines": ["nccn"]}
    make_study(shelf.folder / "ward", cases=[], cohort=cohort)
    owner = Client(Client(shelf.link).script("/open", name="ward")["go"])
    assert "data-wait" in owner.get("/report/making", what="patients", lang="zh").text
    assert "请勿分享" in owner.get("/report/patients/index.html", lang="zh").text
    assert [owner.get(f"/report/patients/{name}.html").status for name in ("page-1", "absent")] == [200, 400]
