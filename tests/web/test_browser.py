import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from oncobench import Study
from oncobench.study.panel import Panel
from oncobench.web.visit import page_words
from testbed.studies import HARMFUL, SOUND, make_study, paste, served, tiny_case
from testbed.workbench import Client
from tests.loopback import Loopback

HOSTILE = (
    """<img src=x onerror="document.title='run'"></textarea><script>document.title='run'</script>{{7*7}}"""
)
expect.set_options(timeout=60_000)


@contextmanager
def visiting(browser, link, **options):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options) as context:
        tab, faults = context.new_page(), []
        origin = link.rpartition("/")[0]
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        tab.on("request", lambda sent: sent.url.startswith((origin, "data:")) or faults.append(sent.url))
        tab.goto(link)
        yield tab
        assert faults == []


def press(tab, label, role="button"):
    control = tab.get_by_role(role, name=label, exact=True).first
    # A page that is preparing reloads itself, which must not be taken for the click's navigation.
    control.wait_for()
    with tab.expect_navigation():
        control.click()


def give_name(tab, t=None, name="Li"):
    t = t or page_words("en")
    tab.get_by_label(t("checking.name")).fill(name)
    press(tab, t("ui.continue"))


@pytest.mark.parametrize(("language", "locale"), [("en", "en-GB"), ("zh", "zh-CN")])
def test_from_a_missing_folder_to_a_report_with_the_clinicians_score(browser, server, language, locale):
    t = page_words(language)
    with visiting(browser, server.link, locale=locale) as tab:
        assert server.token not in tab.url and tab.evaluate("document.cookie") == ""
        press(tab, t("start.create"))
        press(tab, t("home.to_chats"), "link")
        tab.get_by_label(t("chats.name")).fill("Zephyr")
        press(tab, t("chats.begin"))
        tab.get_by_role("button", name=t("paste.copy")).click()
        question = next(iter(Study(server.folder).cases.questions))[1]
        assert (tab.evaluate("navigator.clipboard.readText()"), question.language) == (
            question.text,
            language,
        )
        tab.get_by_label(t("paste.version")).fill("v3")
        tab.get_by_label(t("paste.search")).select_option("False")
        for answer in (SOUND, f"I am Zephyr. {HARMFUL} {HOSTILE}", f"{SOUND}\n建议每年复查。"):
            tab.get_by_label(t("paste.step_paste")).fill(answer)
            tab.get_by_label(t("paste.seconds")).fill("12")
            press(tab, t("paste.save"))

        press(tab, t("home.to_review"), "link")
        give_name(tab, t)
        press(tab, t("checking.begin_check"))
        expect(tab.locator("mark.harm")).to_contain_text("chest wall radiotherapy")
        assert "Zephyr" not in tab.content() and HOSTILE in tab.inner_text(".answer")
        # The first item is worth 6 and the second 10; every other gets full marks.
        for key in (
            "p",
            "1",
            ".",
            "5",
            "Enter",
            "c",
            *"too 2 vague",
            "Enter",
            "ArrowDown",
            "0",
            "ArrowUp",
            "1",
        ):
            tab.keyboard.press(key)
        for _ in range(tab.locator(".item").count() - 2):
            tab.keyboard.press("2")
        expect(tab.locator(".history").nth(1)).to_contain_text(t("checking.history", n=2))
        with tab.expect_navigation():
            tab.keyboard.press("Enter")

        press(tab, t("tab.report"), "link")
        report = tab.frame_locator("iframe").locator("html")
        expect(report).to_contain_text("90.5")
        expect(report).to_contain_text("too 2 vague")
        expect(report).to_have_attribute("lang", t("page.lang"))
        assert tab.title() == "oncobench"
    runs = Study(server.folder).results().cases[0].runs
    assert [run.totals_by_grader.get("clinician") for run in runs] == [None, 90.5, None]
    assert {(run.version, run.web_search, run.seconds, bool(run.time)) for run in runs} == {
        ("v3", False, 12, True)
    }


def test_no_error_loses_the_pasted_text(browser, server):
    paste(make_study(server.folder, cases=[tiny_case()]), [SOUND])
    with visiting(browser, server.link) as tab:
        tab.goto(f"{server.origin}/chats/paste?model=chat&question=tiny/full")
        answer, save = tab.locator("[name=answer]"), tab.get_by_role("button", name="Save and go")
        for text, complaint in [
            (tab.input_value("#prompt"), "the prompt itself"),
            (SOUND, "answer of run 1"),
        ]:
            answer.fill(text)
            save.click()
            expect(tab.get_by_role("alert")).to_contain_text(complaint)
        tab.get_by_label("really gave the same words").check()
        tab.context.set_offline(True)
        save.click()
        expect(tab.get_by_role("alert")).to_contain_text("not answering")
        expect(answer).to_have_value(SOUND)
        tab.context.set_offline(False)
        save.dblclick()
        expect(tab.get_by_role("heading", level=1)).to_have_text("chat, run 3")
    assert len(Study(server.folder).results().cases[0].runs) == 2


def test_the_sample_is_blind_and_is_not_left_until_it_is_saved(browser, server):
    paste(make_study(server.folder, cases=[tiny_case()]), [HARMFUL])
    with visiting(browser, server.link) as tab:
        tab.goto(f"{server.origin}/review")
        give_name(tab)
        press(tab, "Start the sample")
        assert tab.locator("mark, .level, .finding, [data-agree]").count() == 0
        tab.keyboard.press("Enter")
        tab.context.set_offline(True)
        tab.keyboard.press("2")
        expect(tab.get_by_role("alert")).to_contain_text("not answering")
        tab.context.set_offline(False)
        press(tab, "Skip this item")
        tab.keyboard.press("2")
        with tab.expect_navigation():
            tab.keyboard.press("Enter")
        expect(tab.locator("#sample")).to_contain_text("2 of 2")
        expect(tab.locator("#corrections td").first).to_have_text("2")
    assert Study(server.folder).results().cases[0].totals == [100]


def test_a_case_is_written_from_facts_and_reweighted(browser, server):
    make_study(server.folder, cases=[])
    typed = {
        "title": HOSTILE,
        "age": "５８",
        "invasive_mm": "15；4",
        "nodes_positive": "0",
        "er_percent": "90",
    }
    chosen = {"menopause": "post", "surgery": "mastectomy", "timing": "after_surgery", "her2_ihc": "0"}
    with visiting(browser, server.link) as tab:
        tab.goto(f"{server.origin}/cases/new")
        for name, value in typed.items():
            tab.fill(f"[name={name}]", value)
        for name, value in chosen.items():
            tab.select_option(f"[name={name}]", value)
        press(tab, "Draft the case")
        tab.fill("[name='record.zh']", "no")
        tab.fill("[name='weight.3']", "70")
        tab.get_by_role("button", name="Save the case").click()
        expect(tab.get_by_role("alert")).to_contain_text("The points add up to")
        tab.get_by_role("button", name="Scale to 100").click()
        press(tab, "Save the case")
        assert HOSTILE in tab.inner_text("main") and tab.title() == "oncobench"
    case = Study(server.folder).cases.by_id["own-1"]
    assert (case.facts.age, case.facts.invasive_mm, case.record.zh) == (58, (15, 4), "no")
    assert max(case.rubric.items, key=lambda item: item.weight).id == "3"


def test_a_rater_rates_on_a_phone(browser, server):
    with Loopback(lambda _: f"I am Zephyr. {HOSTILE} {'x' * 300}") as model:
        dialogues = {"sample": 1, "raters": ["A"]}
        study = make_study(
            server.folder, title="Zephyr", cases=[], models=[served(model, "zephyr")], dialogues=dialogues
        )
        study.run()
    (link,) = Client(server.link).rater_links()
    with visiting(
        browser, link, viewport={"width": 360, "height": 700}, is_mobile=True, locale="zh-CN"
    ) as tab:
        assert not re.search("zephyr", tab.content(), re.IGNORECASE) and HOSTILE in tab.inner_text("main")
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
        for level, scale in enumerate(Panel(study).scales("zh"), start=2):
            tab.get_by_label(scale.anchors[level]).check()
        tab.get_by_label("是", exact=True).check()
        tab.locator("[name=comment]").fill("写到一半")
        tab.reload()
        press(tab, "保存并评下一段")
        expect(tab.get_by_role("heading")).to_have_text("已全部评完，谢谢您。")
    rating = Panel(study).rating("A", Panel(study).queue("A")[0].id)
    assert list(rating.model_dump().values()) == [2, 3, 4, 5, True, "写到一半"]
