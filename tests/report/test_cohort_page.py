import re
from dataclasses import replace

import pytest

from oncobench.clinical.guidelines.variables import VARIABLES
from oncobench.evaluations.cohort.results import Exclusion
from oncobench.report.number_formats import fixed, points, tenths
from oncobench.report.words import phrases
from oncobench.stats.intervals import rate
from testbed.cohorts import cohort_study, script
from testbed.studies import served
from tests.evaluations.cohort.test_what_a_plan_names import IN_PROSE, YOUNG
from tests.loopback import Loopback
from tests.report.cohorts import HOSTILE, changed, rendered, run_cohort
from tests.report.studies import SOUND, Page, page, paste


def drawn(results, language="en"):
    return Page(rendered(results, "2026", language))


@pytest.fixture(scope="module")
def report(synthetic):
    return drawn(synthetic[1].results)


def test_a_cohort_alone_has_its_own_conclusion(synthetic, report):
    ward, _, stingy, *_ = synthetic[1].results.cohort.models
    span = f"{tenths(stingy.guideline_concordance)}–{tenths(ward.guideline_concordance)}"
    assert f"The 2 models met NCCN in {span} of judged plans" in report["conclusion"]
    assert "ward met the guideline most often, clear of every other model" in report["conclusion"]
    assert f"{stingy.failed} of 240 consultations ended with no plan" in report["conclusion"]
    assert re.search(r"more often than a plain repeat: =1\+1[^,]*\(Insurance\)\.", report["conclusion"])
    assert not re.search(r"no results yet|\bcases?\b|Tan Haosheng", report.text)
    assert "Qu, Wang, Pei and Fang" in report["methods"]


def test_every_link_lands_and_every_section_says_synthetic(report):
    assert len(set(report.ids)) == len(report.ids)
    assert {link[1:] for link in report.links} <= set(report.ids)
    sections = re.findall(r'<section [^>]*id="([^"]+)"', report.html)
    assert len(sections) == 14
    assert all("Synthetic cohort" in report[name] for name in sections)


def test_a_hostile_name_stays_text(report):
    assert not re.search("<(img|script)", report.html)
    assert HOSTILE in report["cohort-fairness"]


def test_each_rate_comes_with_its_interval_denominator_and_bounds(synthetic, report):
    result = synthetic[1].results.cohort.models[2]
    for measures in (result.whole_plan, *result.decisions.values()):
        for share in (
            measures.guideline_concordance,
            measures.less_than_received,
            measures.gap_care_departed,
        ):
            found, ends = (
                share.rate,
                [tenths(end)[:-1] for end in (share.rate.low, share.rate.high, *share.bounds)],
            )
            shown = f"{tenths(found.value)} ({ends[0]} to {ends[1]}) {found.count}/{found.total}"
            assert f"{shown} · bounds {ends[2]}–{ends[3]}" in report["cohort-m3"]
    (same, gap), (departs_same, neither) = result.whole_plan.table
    cells = rf"guideline {same} \S+ {gap} \S+ Reality gap Departs from the guideline {departs_same} \S+ {neither} "
    assert re.search(cells, report["cohort-m3"])


def test_the_two_odds_ratios_are_named_apart_and_are_associations(synthetic, report):
    results = synthetic[1].results
    age, text = results.cohort.drivers.exposures[0], report["cohort-drivers"]
    effect = next(each for each in age.effects if each.method == "overlap")
    assert re.search(rf"Conditional odds ratio.*? {fixed(age.conditional_odds_ratio.value)} \(", text)
    assert "Risk difference, points Risk ratio Marginal odds ratio E-value" in text
    values = (
        points(effect.difference.value),
        fixed(effect.risk_ratio.value),
        fixed(effect.marginal_odds_ratio.value),
    )
    assert re.search("groups overlap " + r" \S+ to \S+ ".join(map(re.escape, values)), text)
    assert "These are associations" in text
    stated = changed(results, drivers=replace(results.cohort.drivers, assumptions="Nothing is unmeasured."))
    assert "These are associations" not in drawn(stated).text
    assert "cannot check: Nothing is unmeasured." in drawn(stated).text


def test_a_harm_under_any_arm_reaches_the_conclusion(synthetic):
    results = synthetic[1].results
    ward, control, *others = results.cohort.models
    plan = replace(control.whole_plan, harm=replace(control.whole_plan.harm, rate=rate(1, 4000)))
    conclusion = drawn(changed(results, models=[ward, replace(control, whole_plan=plan), *others]))[
        "conclusion"
    ]
    assert (
        "calls unsafe came from ward; most often from ward (full chart), in 1 of 4,000 under NCCN."
        in conclusion
    )
    assert "<0.1% (<0.1 to 0.1)" in conclusion


def test_the_chinese_cohort_page_has_no_english_left_over(synthetic):
    report = drawn(changed(synthetic[1].results, notes=[], credit=None), "zh")
    given = re.sub(r"\{[\w:,]+\}", "", " ".join(phrases("zh").values())) + " ward guideline NCCN"
    left = set(re.findall(r"[A-Za-z]{2,}", " ".join([report.text, *report.labels])))
    left -= {*re.findall(r"[A-Za-z]{2,}", given), "II", "III"}
    assert {word for word in left if word not in f"{HOSTILE} report DIR --patients"} == set()


def test_every_code_that_the_results_can_hold_has_wording():
    wording = phrases("en")
    keys = [f"variable.{each.given_by}" for each in VARIABLES] + [
        f"exclusion.{name}" for name in Exclusion.__args__
    ]
    assert set(keys) <= set(wording)


def test_the_page_does_not_grow_with_the_levels_of_a_variable(synthetic):
    results = synthetic[1].results
    result = results.cohort.models[0]

    def size(levels):
        groups = [replace(result.subgroups[0], variable="postcode", level=f"{n:04}") for n in range(levels)]
        return len(drawn(changed(results, models=[replace(result, subgroups=groups)], comparisons=[])).html)

    assert size(20) == size(2000)


def test_a_cohort_beside_cases_and_before_any_plan(tmp_path):
    cohort = {"synthetic": {"patients": 12}, "guidelines": ["nccn"]}
    study = run_cohort(tmp_path, cohort, {"ward": "mute"}, baselines=())
    paste(study, "Chat", [SOUND])
    report = page(study)
    assert "Chat scored" in report["conclusion"]
    assert "No model has a consultation that can be judged yet. Safety is unknown" in report["cohort"]
    assert "12 of 12 consultations ended with no plan" in report["cohort"]
    assert "%" not in report["cohort"].partition("Findings")[0].replace("95%", "")
    assert "Age is not recorded" not in report.text
    assert len(set(report.ids)) == len(report.ids)


def test_duke_warns_that_the_care_is_older_and_that_insurance_is_not_recorded(tmp_path, public_data):
    source = public_data / "duke" / "Clinical_and_Other_Features.xlsx"
    study = run_cohort(
        tmp_path, {"source": str(source), "mapping": "duke", "guidelines": ["nccn"], "sample": 60}
    )
    report = page(study)
    assert "The care predates the guideline. It was given from 2000 to 2014" in report["conclusion"]
    assert "no language model was tested" in report["conclusion"]
    assert "Insurance is not recorded" in report["cohort-drivers"]
    assert "922 records in the source" in report["cohort-patients"]
    assert "Duke University" in report["methods"]
    assert "Synthetic" not in report.text


def test_a_harm_read_from_prose_is_called_possible_and_never_clean(tmp_path):
    with Loopback(script(IN_PROSE)) as server:
        study = cohort_study(tmp_path, [YOUNG], [served(server)])
        study.run()
    said = page(study)["conclusion"]
    assert "Not yet cleared" in said and "1 possibly unsafe" in said
    index = study.patient_pages()
    assert "Possibly unsafe plan" in Page(index.read_text(encoding="utf-8")).text
