"""Identifiers in a case's own words. Every person and number here is fictional."""

import pytest

from oncobench.errors import PrivacyError
from oncobench.evaluations.cases.library.identifier_check import Blackout, require_anonymous_title
from oncobench.evaluations.cases.library.lookup import bundled_ids, find_case
from oncobench.study.editors.case_editor import CaseEditor
from testbed.studies import SOUND, make_study, paste, tiny_case

TITLES = ["柳含烟（ZY0583019）", "柳含烟 583019 左乳癌", "柳含烟", "Zinnia Harkaway, RX583019"]


@pytest.mark.parametrize("changes", [*({"title": each} for each in TITLES), {"id": "liu-zy0583019"}])
def test_a_case_named_after_its_patient_takes_no_answers(tmp_path, changes):
    study = make_study(tmp_path, cases=[tiny_case(**changes)])
    with pytest.raises(PrivacyError, match=f"The {next(iter(changes))} of .* identifier") as refusal:
        paste(study, [SOUND])
    assert "583019" not in str(refusal.value) and study.results().cases == []


def test_the_editor_refuses_such_a_title(tmp_path):
    editor = CaseEditor(make_study(tmp_path))
    facts = find_case("occult-invasion").facts
    with pytest.raises(PrivacyError):
        editor.draft(TITLES[0], facts, "cbcs")
    assert list(tmp_path.glob("own-*")) == []


@pytest.mark.parametrize(
    "title", ["高龄三阴性", "白蛋白紫杉醇过敏", "林奇综合征", "Pregnancy Associated Cancer"]
)
def test_an_ordinary_title_passes(tmp_path, title):
    study = make_study(tmp_path, cases=[tiny_case(title=title)])
    paste(study, [SOUND])
    assert title in study.report().read_text(encoding="utf-8")


def test_the_report_blacks_out_an_identifier_in_any_text_of_a_case(tmp_path):
    paste(make_study(tmp_path, cases=[tiny_case()]), [SOUND])
    case = tiny_case(title=TITLES[0], notes=["柳含烟的切片已会诊"])
    case["rubric"]["items"][0]["key"] = "No radiotherapy. Call 202-555-0172."
    study = make_study(tmp_path, cases=[case])
    page = study.report().read_text(encoding="utf-8")
    assert "███（█████████）" in page
    assert [each for each in ("柳含烟", "0583019", "555-0172") if each in page] == []


@pytest.mark.parametrize("title", TITLES)
def test_a_case_that_was_given_such_a_title_later_is_not_published(tmp_path, title):
    paste(make_study(tmp_path, cases=[tiny_case()]), [SOUND])
    with pytest.raises(PrivacyError, match="title, line 1"):
        make_study(tmp_path, cases=[tiny_case(title=title)]).publish(pdf=False, png=False)


@pytest.mark.parametrize("name", bundled_ids())
def test_no_bundled_case_is_touched(name):
    case = find_case(name)
    require_anonymous_title(case)
    assert Blackout(case).case is case
