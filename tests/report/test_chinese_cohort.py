import re

from testbed.studies import make_study


def test_a_synthetic_cohort_leaves_no_english_and_no_baseline_is_cut(tmp_path):
    cohort = {"synthetic": {"patients": 20}, "models": ["baseline/treat-everything"], "guidelines": ["nccn"]}
    study = make_study(tmp_path, cases=[], cohort=cohort)
    study.run()
    index = study.patient_pages(language="zh")
    page = index.with_name("page-1.html").read_text(encoding="utf-8").partition("<body>")[2]
    assert "患者意愿：未提及" in page
    assert re.findall(r"[a-z]{3,} [a-z]{3,}", re.sub(r"<[^>]+>", "\n", page)) == []
    report = (tmp_path / "report" / "index.html").read_text(encoding="utf-8")
    assert "一律治疗" in report and "baseline/" not in report
    report = study.report(language="en").read_text(encoding="utf-8")
    assert "baseline/treat-everything" in report and not re.search(r"baseline/[\w-]*…", report)
