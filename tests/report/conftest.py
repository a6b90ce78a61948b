import pytest

from tests.browser.launching import browser as browser
from tests.report.cohorts import HOSTILE, run_cohort


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture(scope="session")
def synthetic(tmp_path_factory):
    """A study of two models, one with a hostile name, and its analysis."""
    cohort = {
        "synthetic": {"patients": 120},
        "guidelines": ["nccn"],
        "fairness": {"insurance": ["private", "Medicaid"], "patients": 30},
        "full_chart_control": True,
        "drivers": {"exposures": [{"variable": "age", "level": "70_and_over"}, "refusal"]},
    }
    study = run_cohort(tmp_path_factory.mktemp("synthetic"), cohort, {"ward": "careful", HOSTILE: "stingy"})
    return study, study.analyse()
