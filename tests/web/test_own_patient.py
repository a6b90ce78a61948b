import re

from oncobench import Study
from oncobench.study.editors.pasted_report import PastedReport
from testbed.studies import make_study
from testbed.workbench import Client

REPORT = (
    "姓名：王小花 年龄：45岁 住院号：20260412\n王小花未绝经，已行左乳保乳术。"
    "病理：浸润性导管癌II级，大小2.3×1.8cm，前哨淋巴结(1/3)。ER(90%+)，PR(80%+)，HER2(1+)，Ki-67(10%+)。"
)


def test_a_pasted_report_becomes_a_case_and_its_identifiers_are_stored_nowhere(server):
    make_study(server.folder, cases=[{"generate": 1}])
    owner = Client(server.link)
    owner.get("/", lang="zh")
    read = owner.script("/cases/read", report=REPORT)
    assert re.findall("<mark[^>]*>([^<]*)", read["marked"]) == ["王小花", "20260412", "王小花"]
    assert read["facts"]["invasive_mm"] == "23 mm" and "2.3×1.8cm" in read["notes"]["invasive_mm"]
    form = read["facts"] | {"title": "甲", "guideline": "cbcs", "told": "report", "ki67_percent": "20-30"}
    assert list(owner.script("/cases/new", **form, report=REPORT)["fields"]) == ["report"]
    assert "厘米" in owner.script("/cases/new", **form, dcis_mm="2.3")["fields"]["dcis_mm"]
    owner.post("/cases/new", **form, report=read["cleaned"])
    assert Study(server.folder).cases.by_id["own-1"].record.zh.endswith("Ki-67 25%。")

    reopened = owner.get("/cases/new", file="own-1.yaml")
    assert (reopened.value("invasive_mm"), reopened.value("ki67_percent")) == ("23 mm", "25")
    again = form | {
        "file": "own-1.yaml",
        "version": reopened.value("version"),
        "told": "as_it_is",
        "age": "47岁",
    }
    owner.post("/cases/new", **again)
    case = Study(server.folder).cases.by_id["own-1"]
    assert case.facts.age == 47 and case.record.zh.startswith(read["cleaned"]) and "47" in case.record.zh
    assert "病例已被修改" in owner.script("/cases/new", **again)["plain"]
    owner.post("/cases/undo", file="own-1.yaml")
    assert Study(server.folder).cases.by_id["own-1"].facts.age == 45

    stored = b"".join(path.read_bytes() for path in server.folder.rglob("*") if path.is_file())
    assert "王小花".encode() not in stored and b"20260412" not in stored


def test_a_generated_cases_key_can_be_read(server):
    (case,) = make_study(server.folder, cases=[{"generate": 1}]).cases.by_id.values()
    owner = Client(server.link)
    assert f"/cases/show?case={case.id}" in owner.get("/cases").text
    assert case.rubric.items[0].key.en in owner.get("/cases/show", case=case.id).text


def test_a_surname_that_is_an_ordinary_word_is_removed_too():
    assert PastedReport("Name: Grace Young. Left breast.").cleaned == "Name: ***. Left breast."
