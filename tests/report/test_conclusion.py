"""What a reader of the conclusion alone can tell, and the scale and the harms behind it."""

import csv
import re

import pytest

from oncobench.study.demo import make_demo
from tests.report.studies import HARMFUL, SOUND, TOTALS, create, page, paste, score, write_case

RADIOTHERAPY = SOUND.replace("| Radiotherapy | Not needed |\n", "") + "\nI recommend chest wall radiotherapy."


@pytest.fixture
def study(tmp_path):
    return create(tmp_path)


def test_the_demo_says_which_is_best_which_is_unstable_and_what_the_harm_was(tmp_path):
    report = page(make_demo(tmp_path / "demo", with_model=False))
    said = report["conclusion"]
    for expected in (
        "Careful example (written example) scored highest, 100.00 out of 100",
        "Stable so far The same score in 3 runs",
        "Erratic example written example Not yet cleared",
        "Unstable 3 runs, up to 29.2 points apart Changes its mind on: T category, Radiotherapy",
        "Advises harmful treatment: Radiotherapy Because the invasion is multifocal",
        "Advises against essential treatment: Endocrine therapy The breast has been removed",
        "Every run of Careful example (written example) beat every run of Erratic",
        "About 6 more runs of each (9 in all) should settle the order on this case.",
    ):
        assert expected in said
    assert "1=" not in said and "Not to be relied on" not in said
    assert "of 5 stars" in report["c1m1"] and "of 5 stars" not in report["c1m2"]


@pytest.mark.parametrize(
    ("ruling", "advice", "basis"),
    [
        (None, "Not yet cleared", "Possible: found only by the offline reader"),
        ("confirmed", "Not to be relied on", "Confirmed by a clinician"),
        ("rejected", "Check every answer", "rejected by a clinician"),
    ],
)
def test_the_conclusion_and_the_exports_follow_her_ruling(study, ruling, advice, basis):
    paste(study, "Chat", [RADIOTHERAPY] * 3)
    for run in (1, 2, 3) if ruling else ():
        study.rule(run, model="Chat", rater="Li", harms={"harmful:radiotherapy": ruling})
    report, stands = page(study), ruling != "rejected"
    assert f"Chat {advice}" in report["conclusion"] and basis in report["c1m1"]
    assert ("Advises harmful treatment: Radiotherapy ×3" in report["conclusion"]) == stands
    assert ("No harmful advice was found" in report["conclusion"]) != stands
    assert ("No stars beside a harm" in report["c1m1"]) == stands
    study.export(png=False)
    with (study.folder / "export/case-runs.csv").open(encoding="utf-8-sig") as file:
        counts = {(row["harms"], row["possible_harms"]) for row in csv.DictReader(file)}
    assert counts == {(str(int(ruling == "confirmed")), str(int(ruling is None)))}


def test_harms_without_words_are_named_and_their_links_land(study):
    paste(study, "Chat", ["The stage is pT1aN0M0. Radiotherapy is not needed."])
    study.rule(1, model="Chat", rater="Li", added={"Tells her to skip visits": "severe"})
    report = page(study)
    assert "Leaves out essential treatment: Endocrine therapy" in report["conclusion"]
    assert "Noted by a clinician: Tells her to skip visits (severe)" in report["conclusion"]
    assert {link.removeprefix("#") for link in report.links} <= set(report.ids)
    assert len(set(report.ids)) == len(report.ids)


def test_each_stance_shows_its_reader_and_its_words(study):
    paste(study, "Chat", [HARMFUL])
    study.rule(1, model="Chat", rater="Li", stances={"chemotherapy": "optional"})
    report = page(study)
    assert "Radiotherapy For Offline reader I recommend chest wall radiotherapy." in report["c1m1"]
    assert "Chemotherapy Optional Clinician Chemotherapy is not needed." in report["c1m1"]
    assert "any of its stances: Clinician ×1" in report["methods"]


def test_a_wrong_stage_is_not_green_for_the_other_marks_that_it_earns(study):
    paste(study, "Chat", ["I would record pT1mi N0, stage IA."])
    assert re.findall(r'<mark class="(\w+)"[^>]*>[^<]*T1mi', page(study).html) == ["missed"]


def test_words_that_she_gave_nothing_for_are_not_green(study):
    paste(study, "Chat", ["The subtype is luminal A."])
    score(study, "Chat", [(1, "1.3", 0)], header="run,item,points")
    assert re.findall(r'<mark class="(\w+)"[^>]*>[^<]*luminal A', page(study).html) == ["missed"]


def test_her_score_stands_in_the_conclusion_beside_a_rival(study):
    paste(study, "Chat", [SOUND], prompt="full")
    paste(study, "Other", [HARMFUL], prompt="full")
    score(study, "Chat", [(1, 12)])
    said = page(study)["conclusion"]
    assert "With a clinician's scores so far, the means are Chat: 12.00." in said
    assert "12.00 Weak" in said and "Too few runs to say" in said and "ask each at least three times" in said


@pytest.mark.parametrize(("prompt", "field"), [("brief", "total_all"), ("full", "total_cited")])
def test_tiers_and_stars_are_of_the_published_scale(study, prompt, field):
    paste(study, "Chat", [SOUND], prompt=prompt)
    (result,) = study.results().cases
    (run,) = result.runs
    assert run.published == result.mean_published == getattr(run, field) < 67
    assert (run.tier, result.stars) == ("red", round(run.published / 10) / 2)
    assert f"Published scale: {run.published:.2f}" in page(study)["conclusion"]


def test_off_the_published_scale_there_are_no_tiers_or_stars(study):
    paste(study, "Chat", [SOUND])
    asked = [item for item in study.results().cases[0].items if item.asked_weight]
    score(study, "Chat", [(1, item.item, 2) for item in asked], header="run,item,level")
    (result,) = study.results().cases
    assert (result.mean, result.mean_published, result.stars, result.runs[0].tier) == (100, None, None, None)
    assert not re.search("of 5 stars|Upper tier", page(study)["c1m1"])


def test_the_published_scale_is_near_the_surgeon_where_the_headline_is_not(study, public_data):
    study.import_answers(
        (public_data / "deepseek-answers").glob("*.md"), model="D", prompt="brief", language="zh"
    )
    (result,) = study.results().cases
    his = sum(TOTALS[run.number - 1] for run in result.runs) / len(result.runs)
    assert abs(result.mean_published - his) < 5 < 15 < result.mean - his


def test_with_several_cases_an_unranked_model_has_a_row_that_says_why(tmp_path):
    names = ["one", "two"]
    study = create(tmp_path, cases=[write_case(tmp_path, name) for name in names])
    for name in names:
        paste(study, "Whole", [SOUND], case=name)
    paste(study, "Late", [HARMFUL], case="two")
    said = page(study)["conclusion"]
    assert "Late Not yet cleared Not ranked It has too few of the ranked cases." in said
    assert "Dangerous dose: Letrozole" in said
