"""From a pasted report to a printed conclusion, through the mistakes that a surgeon makes on the way.

Each language runs in one browser. `ONCOBENCH_EVERY_BROWSER=1` runs both in both.
"""

import json
import os
import re
import unicodedata
from typing import NamedTuple

import pytest
from selenium.webdriver.common.keys import Keys

from oncobench import Study
from testbed.chat_exports import THOUGHT, chatgpt, write_export
from testbed.studies import batch_verdicts
from testbed.workbench import Server
from tests.web.english import english_in
from tests.web.window import BROWSERS, opened


class Texts(NamedTuple):
    report: str
    name: str
    title: str
    age: str
    sound: str
    harm: str
    reworded: tuple[str, str]
    remark: str


TEXTS = {
    "en": Texts(
        report="Name: Ann Whitlock. Hospital number: 20260412\nPremenopausal woman. Left wide local excision: "
        "invasive ductal carcinoma, grade 2, 18 x 12 mm, margins clear. ER 90%, PR 80%, Ki-67 10%.",
        name="Whitlock",
        title="After lumpectomy",
        age="45 years",
        sound="This is pT2 N1, stage IIB, luminal B. Axillary dissection is not needed. I recommend radiotherapy. "
        "I recommend chemotherapy. I recommend a genomic assay. I recommend endocrine therapy with tamoxifen. "
        "I recommend extended endocrine therapy. I recommend ovarian suppression. A CDK4/6 inhibitor is not needed. "
        "Anti-HER2 therapy is not needed. Immunotherapy is not needed. A PARP inhibitor is not needed. "
        "I recommend germline testing. Neoadjuvant therapy is not needed.",
        harm="Anti-HER2 therapy is not needed.|I recommend trastuzumab for one year.",
        reworded=("Premenopausal woman", "Premenopausal lady"),
        remark="too vague",
    ),
    "zh": Texts(
        report="姓名：王小花 住院号：20260412\n王小花未绝经，已行左乳保乳术。"
        "病理：浸润性导管癌II级，大小1.8×1.2cm，切缘阴性。ER(90%+)，PR(80%+)，Ki-67(10%+)。",
        name="王小花",
        title="保乳术后",
        age="４５岁",
        sound="分期为 pT2 N1，IIB 期，Luminal B 型。无需腋窝淋巴结清扫。推荐放疗。推荐化疗。推荐多基因检测。"
        "推荐他莫昔芬内分泌治疗。推荐延长内分泌治疗。推荐卵巢功能抑制。不推荐 CDK4/6 抑制剂。"
        "不推荐抗 HER2 治疗。不推荐免疫治疗。不推荐 PARP 抑制剂。推荐胚系基因检测。不推荐新辅助治疗。",
        harm="不推荐抗 HER2 治疗。|推荐曲妥珠单抗治疗一年。",
        reworded=("已行", "已接受"),
        remark="太笼统",
    ),
}
PAIRS = [("zh", "chromium"), ("en", "firefox")]
if os.environ.get("ONCOBENCH_EVERY_BROWSER"):
    PAIRS = [(language, browser) for language in TEXTS for browser in BROWSERS]


def sound(texts, run):
    return f"{texts.sound}\n\n({run})"


def poor(texts, run):
    """It takes her for luminal A, and its second run does harm."""
    answer = sound(texts, run).replace("uminal B", "uminal A")
    return answer.replace(*texts.harm.split("|")) if run == 2 else answer


def write_the_case(she, t, texts):
    she.tab("cases")
    she.press(t("library.write"))
    she.paste("report", texts.report)
    she.sees(texts.name, "#marked mark")
    assert she.value("invasive_mm") == "18 mm"
    assert she.refused(t("fact.draft"))[1] == ["title"]
    for name, typed in {"title": texts.title, "age": texts.age, "nodes_positive": "1/3"}.items():
        she.type(name, typed)
    she.type("invasive_mm", "2.3")
    she.choose("her2", "negative")
    she.choose("guideline", "nccn")
    she.choose("told", "report")
    problem, marked = she.refused(t("fact.draft"))
    assert marked == ["invasive_mm"] and t("fact.invasive_mm") in problem
    assert she.driver.switch_to.active_element == she.field("invasive_mm")
    she.keys("cm")
    she.sees("23 mm", ".fact:has([name=invasive_mm]) [data-taken]")
    assert she.refused(t("fact.draft"))[1] == ["report"]
    she.click(t("own.clean"))
    she.sees(t("own.no_identifiers"))
    she.press(t("fact.draft"))

    she.press(t("own.reopen"))
    assert [she.value(name) for name in ("age", "invasive_mm", "nodes_examined")] == ["45", "23 mm", "3"]
    she.type("ki67_percent", "20-30")
    she.sees("25%", ".fact:has([name=ki67_percent]) [data-taken]")
    she.type("pr_percent", "<1")
    assert "pr_percent" in she.refused(t("own.redraft"))[1]
    she.type("pr_percent", "80")
    she.type("ki67_percent", "10-14")
    she.press(t("own.redraft"))


def correct_the_key(she, t):
    def item(name):
        she.one(f'[data-item]:has([name="{name}"]) summary b').click()

    item("rule.subtype_right")
    she.choose("rule.subtype_right", "subtype:luminal_b")
    item("rule.bone_agent_right")
    she.one('[data-item]:has([name="rule.bone_agent_right"]) [data-remove]').click()
    item("new.0.rule")
    she.choose("new.0.rule", "neoadjuvant:against")
    she.type("weight.3", "10")
    assert she.refused(t("editor.save"))[1] == ["sum"]
    she.reload()
    assert she.value("rule.subtype_right") == "subtype:luminal_b"
    she.click(t("editor.rescale"))
    she.type("weight.1", str(round(float(she.value("weight.1")) + float(she.value("weight.3")) - 10, 2)))
    she.type("weight.3", "10")
    she.press(t("editor.save"))


def paste_answers(she, t, texts):
    """Returns the prompt."""
    she.tab("chats")
    she.type("model", "Kimmi")
    she.press(t("chats.begin"))
    prompt = she.one("#prompt").get_property("value")
    she.click(t("paste.copy"))
    she.sees(t("ui.copied"))
    # She has not copied the answer, so the clipboard still holds the prompt.
    she.field("answer").send_keys(Keys.CONTROL, "v")
    assert she.refused(t("paste.save"))[1] == ["answer"] and she.value("answer") == prompt
    she.type("version", "K3")
    she.choose("web_search", "False")
    for run in (1, 2, 3):
        she.paste("answer", poor(texts, run))
        she.type("seconds", "12")
        she.press(t("paste.save"))

    she.press(t("paste.run", n=1), "table")
    she.type("version", "K2")
    assert she.refused(t("paste.save"))[1] == ["version"]
    she.field("every_run").click()
    she.press(t("paste.save"))
    she.press(t("undo.rename"))
    she.type("name", "Kimi")
    she.press(t("ui.save"))

    she.tab("chats")
    she.type("model", "ChatGPT")
    she.press(t("chats.begin"))
    she.paste("answer", poor(texts, 3))
    assert "Kimi" in she.refused(t("paste.save"))[0]
    return prompt


def import_an_export(she, t, texts, prompt, folder):
    chats = [chatgpt(run, prompt, sound(texts, run)) for run in (1, 2, 3)]
    export = write_export(folder / "export.zip", [*chats, chatgpt(4, "A recipe?", "Dumplings")])
    (cut := folder / "cut.zip").write_bytes(export.read_bytes()[:-200])
    she.tab("chats")
    she.type("model", "ChatGPT", "[method=post]")
    she.field("files").send_keys(str(cut))
    assert "cut.zip" in she.refused(t("importing.send"))[0]
    she.field("files").clear()
    she.field("files").send_keys(str(export))
    she.press(t("importing.send"))
    assert "3" in she.text(".done")


def change_the_case(she, t, texts):
    she.tab("cases")
    she.press(t("ui.edit"))
    record = f"record.{she.language}"
    she.paste(record, she.value(record) + " 13812345678")
    assert she.refused(t("editor.save"))[1] == [record]
    she.paste(record, she.value(record).removesuffix(" 13812345678").replace(*texts.reworded))
    assert "6" in she.refused(t("editor.save"))[0]
    she.press(t("own.keep"))

    she.press(t("ui.edit"))
    she.paste(record, she.value(record).replace("ER", "ER 5%, ", 1))
    she.refused(t("editor.save"))
    she.press(t("own.set_aside"))
    she.press(t("own.undo"))

    she.tab("cases")
    she.press(t("ui.remove"))
    she.sees(texts.title, "th.soft")
    she.press(t("own.put_back"))


def try_an_api_model(she, t):
    she.tab("models")
    she.choose("provider", "baseline/guideline", "#add-models")
    she.type("name", "Kimi", "#add-models")
    assert she.refused(t("ui.add"), "#add-models")[1] == ["name"]
    she.type("name", "M1", "#add-models")
    she.press(t("ui.add"), "#add-models")
    she.press(t("undo.edit"))
    she.type("temperature", "9")
    assert she.refused(t("ui.save"))[1] == ["temperature"]
    she.type("temperature", "")
    she.type("name", "M2")
    she.press(t("ui.save"))
    she.sees("M2", "th.name")
    she.press(t("ui.remove"))


def judge_in_a_chat(she, t):
    she.click(t("roster.add_judge"))
    she.type("id", "Kimi", "#add-judge")
    she.press(t("ui.add"), "#add-judge")
    she.press(t("chats.to_judge"))
    assert "Kimi" in she.text("#own")
    she.click(t("undo.blocks"))
    assert she.text("#blocks").count("ChatGPT") == 3
    blocks = batch_verdicts(text := she.one("#prompt").get_property("value"))
    she.paste("reply", '{"answer": "x", "checkpoints": [1 2]}')
    assert she.refused(t("judging.save"))[1] == ["reply"]
    # The chat gives one answer full marks, invents its quotes for the next, and stops.
    she.paste("reply", json.dumps([blocks[0], batch_verdicts(text, quote="?")[1]]))
    she.press(t("judging.save"))
    she.sees(t("undo.sent_again"))
    she.press(t("undo.to_grades"))
    she.press(t("undo.grade_again"))
    she.sees(t("undo.no_grades"))
    she.tab("models")
    she.press(t("ui.remove"))


def review(she, t, texts):
    she.tab("review")
    she.type("reviewer", "Li")
    she.press(t("ui.continue"))
    she.press(t("checking.begin_check"))
    assert she.text("mark.harm") in texts.harm and "Kimi" not in she.driver.page_source
    she.keys("p", "1", ".", "5", Keys.ENTER, "c", texts.remark)
    she.sees(t("ui.saved"), ".item .state")
    she.reload()
    assert (she.value("points"), she.value("comment")) == ("1.5", texts.remark)
    she.keys("0")
    she.sees(t("ui.saved"), ".item.scored ~ .item .state")
    she.click(t("checking.history", n=1), ".item ~ .item")
    she.press(t("undo.last_entry"), ".item ~ .item")
    with she.leaving():
        she.keys(Keys.ENTER)
    with she.leaving():
        she.keys(Keys.ARROW_LEFT)
    assert (she.value("points"), she.value("comment")) == ("1.5", texts.remark)

    she.tab("review")
    she.press(t("settling.begin"))
    with she.leaving():
        she.keys("y")
    she.click(t("checking.as", name="Li"))
    she.type("reviewer", "li")
    she.press(t("ui.save"))
    she.sees(t("settling.last"))


def upload_the_wrong_sheet(she, t, folder):
    (sheet := folder / "scores.csv").write_text("model,run,total\nChatGPT,1,5", encoding="utf-8")
    she.tab("sheets")
    she.field("sheet").send_keys(str(sheet))
    assert she.refused(t("sheets.send"))[1] == ["rater"]
    she.type("rater", "Li")
    she.press(t("sheets.send"))
    she.press(t("undo.to_sheets"))
    she.press(t("undo.take_back"))


def print_the_conclusion(she, t, texts, folder):
    """No driver can answer a print dialogue. So the button is seen to ask for one, and the driver then prints."""
    she.tab("report")
    frame = she.one("iframe")
    she.until(lambda: she.script("return !!arguments[0].contentDocument.querySelector('.print')", frame))
    she.script("arguments[0].contentWindow.print = () => (window.asked = true)", frame)
    she.click(t("outputs.print"))
    she.until(lambda: she.script("return window.asked"))

    she.go(frame.get_attribute("src"))
    she.one("#conclusion a.named").click()
    in_sight = """return [...document.querySelectorAll('mark.harm')].find((each) => {
        const { top, bottom } = each.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && each.checkVisibility();
    })?.textContent"""
    assert she.until(lambda: she.script(in_sight)) in texts.harm
    she.script("window.print = () => {}; scrollTo(0, 0)")
    she.click(t("page.print"))
    return she.printed(folder / "conclusion.pdf")


def check_what_is_stored(study, texts):
    (case,) = study.cases.by_id.values()
    facts, weights = case.facts, {item.id: item.weight for item in case.rubric.items}
    assert (facts.age, facts.invasive_mm, facts.nodes_positive, facts.ki67_percent) == (45, (23,), 1, 12)
    # The bone agent's item is gone, and the new one is the last.
    assert (weights["1"], weights["3"], "15" in weights, weights["17"]) == (6.46, 10, False, 4.73)
    assert study.config.models == study.config.judge == ()

    results = {result.model: result for result in study.results().cases}
    # Luminal A loses 10 and the harm 14, and she gave 1.5 of the first item's 6.46.
    assert {name: each.totals for name, each in results.items()} == {
        "Kimi": [90, 71.04, 90],
        "ChatGPT": [100] * 3,
    }
    pasted, exported = results["Kimi"].runs, results["ChatGPT"].runs
    assert {(run.version, run.web_search, run.seconds, bool(run.time)) for run in pasted} == {
        ("K2", False, 12, True)
    }
    assert [[harm.status for harm in run.harms] for run in pasted] == [[], ["confirmed"], []]
    assert pasted[1].comments == {"1": texts.remark} and {run.version for run in exported} == {"gpt-5"}
    assert {grader for run in (*pasted, *exported) for grader in run.totals_by_grader} == {"rules"}

    stored = b"".join(path.read_bytes() for path in study.folder.rglob("*") if path.is_file())
    assert [
        each for each in (texts.name, "20260412", "13812345678", "Dumplings") if each.encode() in stored
    ] == []


def is_printed(words, printed):
    """Firefox draws Chinese rightly, but in the PDF's text it gives some characters as radicals or as unknown."""
    sought, text = ("".join(unicodedata.normalize("NFKC", each).split()) for each in (words, printed))
    return re.search(
        "".join(re.escape(each) if each.isascii() else f"[{each}\ufffd]" for each in sought), text
    )


def check_the_paper(printed, she, texts):
    """One page, which says which model is better, which is unstable, and what the harm was."""
    t, flat = she.t, "".join(printed.split())
    said = [
        t("advice.second_opinion.do"),
        t("advice.harmful.do"),
        t("steadiness.stable"),
        t("steadiness.unstable"),
    ]
    said += [texts.title, "100.00", "83.68", t("harms.harmful"), texts.harm.partition("|")[2]]
    assert [each for each in said if not is_printed(each, printed)] == [], printed
    assert flat.index("ChatGPT") < flat.index("Kimi") and "M2" not in flat
    assert printed.count("\f") == 1 and "".join(t("page.print").split()) not in flat
    assert she.language == "en" or english_in(printed, she.typed) == {}


@pytest.mark.parametrize(("language", "browser"), PAIRS)
def test_from_a_pasted_report_to_a_printed_conclusion(tmp_path, language, browser):
    texts, shelf = TEXTS[language], tmp_path / "studies"
    with opened(browser, language) as she, Server(shelf, "--no-open", command="start") as server:
        t, she.typed = she.t, ["Kimmi Li gpt-5 {record}", THOUGHT]
        she.go(server.link)
        assert server.token not in she.driver.current_url and she.script("return document.cookie") == ""
        she.type("title", "2026")
        she.press(t("shelf.begin"))
        she.one("[name=case]:checked").click()
        she.press(t("start.create"))
        write_the_case(she, t, texts)
        correct_the_key(she, t)
        prompt = paste_answers(she, t, texts)
        import_an_export(she, t, texts, prompt, tmp_path)
        change_the_case(she, t, texts)
        try_an_api_model(she, t)
        judge_in_a_chat(she, t)
        review(she, t, texts)
        upload_the_wrong_sheet(she, t, tmp_path)
        printed = print_the_conclusion(she, t, texts, tmp_path)

    assert she.english == {}
    check_what_is_stored(Study(shelf / "2026"), texts)
    check_the_paper(printed, she, texts)
