import re
from contextlib import contextmanager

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


def test_an_answer_stays_text_and_is_scored_from_the_keyboard(browser, server):
    study = make_study(server.folder, cases=[tiny_case(title=HOSTILE)])
    paste(study, [f"I am Zephyr. {HARMFUL} {HOSTILE}"], "Zephyr")
    with visiting(browser, server.link) as tab:
        press(tab, "Cases", "link")
        assert HOSTILE in tab.inner_text("main")
        press(tab, "Review", "link")
        give_name(tab)
        press(tab, page_words("en")("checking.begin_check"))
        assert "Zephyr" not in tab.content() and HOSTILE in tab.inner_text(".answer")
        for key in ("c", *"too 2 vague", "Enter", "ArrowDown", "0", "ArrowUp", "1", "2"):
            tab.keyboard.press(key)
        with tab.expect_navigation():
            tab.keyboard.press("Enter")
        press(tab, "Report", "link")
        expect(tab.frame_locator("iframe").locator("html")).to_contain_text("too 2 vague")
        assert tab.title() == "oncobench"
    assert Study(server.folder).results().cases[0].runs[0].totals_by_grader["clinician"] == 70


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
