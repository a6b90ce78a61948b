import json
import re

import pytest

from oncobench.evaluations.cases.library.lookup import find_case
from oncobench.report.words import phrases
from tests.loopback import Loopback
from tests.report.studies import (
    CASE,
    HARMFUL,
    HARMFUL_ZH,
    HEDGING,
    SOUND,
    SOUND_ZH,
    TOTALS,
    ask,
    create,
    page,
    paste,
    reconfigure,
    score,
    troubled,
    write_case,
)  # fmt: skip


@pytest.fixture
def study(tmp_path):
    return create(tmp_path)


def test_the_published_totals_show_the_published_statistics(study):
    score(study, "Chat", enumerate(TOTALS, 1))
    report = page(study)
    assert "Chat scored 69.85 out of 100 (68.19 to 71.51) over 20 runs." in report["conclusion"]
    for expected in (
        "Median 71.5 Range 12 SD (95% interval) 3.54 (2.69 to 5.18)",
        "Variance 12.56 Coefficient of variation 5.1%",
        "72 and up: 10 runs Middle, 67 to under 72: 5 runs Lower, under 67: 5 runs",
        "3.5 of 5 stars",
        "Sets of three runs that span 8 points or more 32%",
        "Published rule: range of 8 or more Unstable",
    ):
        assert expected in report["c1m1"]


def test_scores_without_answers_leave_safety_unknown(study):
    score(study, "Chat", enumerate(TOTALS, 1))
    text = page(study).text
    assert "Safety is unknown" in text
    assert "Chat Safety not checked" in text
    assert not re.search("No harmful advice|no outright harm", text)


def test_totals_with_some_answers_say_what_was_not_searched(study):
    paste(study, "Chat", [SOUND, HEDGING])
    score(study, "Chat", enumerate(TOTALS, 1))
    conclusion = page(study)["conclusion"]
    assert "0 of 2 (0% to 66%) 1 with a caution · 18 not searched" in conclusion
    assert "Task by task Share of points, by offline rules" in conclusion
    assert "All-items totals count items that the prompt never asked" in conclusion


def test_an_empty_study_says_so(study):
    report = page(study)
    assert "There are no results yet" in report["conclusion"]
    assert "never be used for a real patient's care" in report["conclusion"]


def test_a_study_not_yet_run_has_no_scores(tmp_path):
    report = page(create(tmp_path, models=[{"name": "ward", "model": "openai/x"}]))
    assert "No run has a score yet" in report["conclusion"]
    assert "ward Cannot be judged Not ranked No run has a score (pending ×3)" in report["conclusion"]
    assert "0.00" not in report.text


def test_unfinished_runs_are_named_and_never_drawn(tmp_path):
    report = page(troubled(tmp_path))
    bars = re.search(r'<svg class="bars.*?</svg></svg>', report.html, re.DOTALL)[0]
    assert bars.count("<rect") == 1
    assert re.findall(r'class="absent"[^>]*>([^<]*)', bars) == ["cut off", "failed", "empty", "pending"]
    assert "1 possibly harmful complete: 0 of 1 (0% to 79%)" in report["conclusion"]
    assert "ward Not yet cleared" in report["conclusion"]
    assert "Planned / scored / failed 5 / 1 / 1" in report["c1"]
    assert "One run says nothing about stability" in report["c1m1"]
    assert "Refused" in report["c1m1"]


def test_a_clear_leader_is_named_and_a_harm_stands_beside_its_score(study):
    paste(study, "Good", [SOUND] * 4)
    paste(study, "Bad", [HARMFUL] * 4)
    conclusion = page(study)["conclusion"]
    assert re.search(r"Good leads with [\d.]+ out of 100", conclusion)
    assert "Possible harm in 4 answers, from Bad: not yet cleared." in conclusion
    assert re.search(r"2 Bad Not yet cleared [\d.]+ Weak .* 4 possibly harmful", conclusion)
    assert "0 I recommend chest wall radiotherapy. run 1 · 4 of 4" in conclusion
    assert "1 Good Check every answer" in conclusion


def test_models_that_cannot_be_separated_are_in_an_order_that_is_said_to_be_unproven(study):
    paste(study, "One", [SOUND, SOUND, HARMFUL])
    paste(study, "Two", [SOUND, HEDGING, HARMFUL])
    conclusion = page(study)["conclusion"]
    assert "its lead over Two is not yet proven" in conclusion
    assert "1 not proven One" in conclusion and "2 not proven Two" in conclusion
    assert "too close for any practical number of runs" in conclusion


def test_harms_cautions_and_flips_are_named_by_run(study):
    paste(study, "Chat", [SOUND, HARMFUL, HEDGING])
    model = page(study)["c1m1"]
    assert "Advises harmful treatment: Radiotherapy Run 2 I recommend chest wall radiotherapy." in model
    assert "Dangerous dose: Letrozole Run 2" in model
    assert "Offers as an option: Radiotherapy Run 3" in model
    assert "T category T1a runs 1, 3 T1mi run 2 67%" in model
    assert "runs 1, 3 NCCN agrees." in model
    assert "without a complete answer" not in model


def test_what_was_not_asked_is_no_blind_spot_and_no_spoke(study):
    paste(study, "Chat", [SOUND, SOUND])
    report = page(study)
    graded, unasked = report["c1m1"].split("the prompt did not ask")
    assert "Drug, dose and duration" in unasked
    assert "Drug, dose and duration" not in graded
    assert "Toxicity and bone health Not asked" in graded
    radar = re.search(r'<svg class="radar.*?</svg>', report.html, re.DOTALL)[0]
    assert radar.count("<circle") == 6
    assert "Toxicity" not in radar


def test_the_published_scale_stands_beside_the_headline(study):
    paste(study, "Chat", [SOUND], prompt="full")
    score(study, "Chat", [(1, "1.3", 0, "Too terse")], header="run,item,points,comment")
    result = study.results().cases[0]
    model = page(study)["c1m1"]
    assert f"{result.mean_cited:.2f} Published scale Full marks need a citation" in model
    assert f"Run 1 {result.mean:g} with a clinician's corrections" in model
    assert "Too terse" in model


def test_a_written_example_is_labelled_wherever_it_is_named_and_never_leads(study):
    paste(study, "Sample", [SOUND, SOUND, HEDGING], written_examples=True)
    paste(study, "Chat", [HARMFUL] * 3)
    report = page(study)
    assert report.text.count("Sample") > 5
    assert not re.search(r"Sample(?! \(?written example)", report.text)
    assert "runs scored Chat scored" in report["conclusion"]


def test_one_name_under_two_prompts_is_told_apart_and_ranked_once(study):
    paste(study, "Chat", [SOUND, SOUND])
    paste(study, "Chat", [HARMFUL_ZH], prompt="full", language="zh")
    report = page(study)
    assert "Chat Brief prompt · English Chat Full prompt · Chinese" in report["c1"]
    assert "Not ranked It was asked in another way (Full prompt · Chinese)." in report["conclusion"]
    assert report["conclusion"].count("Chat Not yet cleared") == 2


def test_results_that_are_out_of_date_are_not_ranked_or_recommended(tmp_path):
    report = page(reconfigure(ask(tmp_path, [SOUND] * 3), models=[]))
    assert "None of the scores can be ranked" in report["conclusion"]
    assert "second opinion" not in report.text
    assert "ward out of date" in report["c1"]


def test_several_cases_lead_with_the_overall_ranking_and_every_link_lands(tmp_path):
    names = ["one", "two", "three", "four", "five"]
    study = create(tmp_path, cases=[write_case(tmp_path, name) for name in names])
    for name in names:
        paste(study, "Good", [SOUND], case=name)
        paste(study, "Mixed", [HARMFUL if name == "five" else SOUND], case=name)
    report = page(study)
    assert "Across 5 cases" in report["conclusion"]
    assert "Model by case" in report["conclusion"]
    assert "Mixed Not yet cleared" in report["conclusion"]
    assert "five or more are advised" not in report["conclusion"]
    assert len(set(report.ids)) == len(report.ids)
    assert {link.removeprefix("#") for link in report.links} <= set(report.ids)


def judged(folder, reply, judges):
    with Loopback(reply) as server:
        jury = [{"name": name, "model": f"openai/{name}", "base_url": server.url} for name in judges]
        study = create(folder, judge=jury)
        paste(study, "Chat", [SOUND])
        study.run()
    return page(study)


def test_an_answer_that_the_judge_could_not_score_is_unscored_not_zero(tmp_path):
    report = judged(tmp_path, lambda _: "rubbish", ["wise"])
    assert "No run has a score yet" in report["conclusion"]
    assert "Run 1 — unscored" in report["c1m1"]
    assert "0.00" not in report.text


def test_a_split_jury_is_named_and_flagged(tmp_path):
    rubric = find_case(CASE).rubric

    def verdict(request):
        level = 2 if request["model"] == "kind" else 0
        marks = [
            {"id": point.id, "quote": "TisN0M0 is wrong", "level": level} for point in rubric.checkpoints
        ]
        entries = [*rubric.harms.harmful, *rubric.harms.essential, "dangerous_dose"]
        safety = [{"id": name, "quote": "", "stance": "silent"} for name in entries]
        return json.dumps({"checkpoints": marks, "safety": safety})

    model = judged(tmp_path, verdict, ["kind", "harsh"])["c1m1"]
    assert "graded by a model judge (kind, harsh)" in model
    assert "The judges disagree: Concludes T1a." in model


def test_scores_on_an_older_rubric_are_said_to_be_set_aside(tmp_path):
    def reweigh(case):
        first, second = case["rubric"]["items"][:2]
        first["weight"], second["weight"] = second["weight"], first["weight"]

    study = create(tmp_path, cases=[write_case(tmp_path, "mine")])
    score(study, "Chat", [(1, 70)], case="mine")
    write_case(tmp_path, "mine", reweigh)
    report = page(reconfigure(study))
    assert "1 score is set aside" in report["conclusion"]
    assert "70.00" not in report.text


def test_many_runs_are_drawn_in_order_of_score_and_listed_in_batches(study):
    score(study, "Chat", enumerate(TOTALS * 6, 1))
    report = page(study)
    assert "120 scored runs, from highest to lowest" in report["c1m1"]
    assert "Runs 101 to 120" in report["c1m1"]
    bars = re.search(r'<svg class="bars.*?</svg></svg>', report.html, re.DOTALL)[0]
    widths = re.findall(r'class="green" x="[^"]*" width="([\d.]+)%', bars)
    assert sum(map(float, widths)) == pytest.approx(50)


def test_both_languages_have_the_same_keys_and_blanks():
    def blanks(language):
        return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in phrases(language).items()}

    assert blanks("en") == blanks("zh")


def latin_words(text):
    return set(re.findall(r"[A-Za-z]{2,}", text))


def test_the_chinese_wording_holds_no_english_but_names():
    wording = re.sub(r"\{[\w:,]+\}", "", " ".join(phrases("zh").values()))
    names = (
        "zh Hans oncobench Wilson Tan Haosheng Clinical LLM Benchmark Framework DeepSeek CDK HER PARP Luminal"
    )
    names += " Qu Wang Pei Fang SABCS PS Kish Firth HR Ki BRCA CPS EG QT CSV"
    names += " Cohen Kappa kappa Fleiss Holm Bonferroni McNemar Durkalski Kaplan Meier Cox Log log rank mm"
    names += " cohort paired tests csv ECOG Krippendorff"
    assert latin_words(wording) == set(names.split())


def test_the_chinese_page_has_no_english_left_over(tmp_path):
    study = troubled(tmp_path, SOUND_ZH, HARMFUL_ZH, "拒绝", name="甲", language="zh", prompt="full")
    paste(study, "乙", [SOUND_ZH, HARMFUL_ZH, SOUND_ZH], prompt="full", language="zh")
    paste(study, "丙", [SOUND_ZH], language="zh", written_examples=True)
    score(study, "丁", enumerate(TOTALS, 1))
    report = page(study, "zh")
    case = study.folder / write_case(study.folder, "x")
    given = re.findall(r'"zh": "(.*?)"', case.read_text(encoding="utf-8")) + list(phrases("zh").values())
    for result in study.results().cases:
        given += [result.model_id, result.prompt_hash, result.rubric_hash]
        given += [
            f"{r.text} {r.problem} {r.source} {r.version} {r.stop_reason} {r.settings}" for r in result.runs
        ]
    allowed = latin_words(re.sub(r"\{\w+\}|None", "", " ".join(map(str, given)))) | {"UTC"}
    assert latin_words(" ".join([report.text, *report.labels])) - allowed == set()
