import csv
import io
import itertools
import re
import shutil
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image
from typer.testing import CliRunner

from oncobench.cli import app
from oncobench.errors import InputError
from oncobench.records.chart import Conflict, Entry
from oncobench.report import exports
from oncobench.report.cohort import patient_pages
from oncobench.report.table import Table, csv_text
from tests.report.cohorts import HOSTILE, moved, run_cohort
from tests.report.studies import CASE, HARMFUL, SOUND, Page, create, paste, score, troubled


def table(folder, name):
    data = (folder / "export" / f"{name}.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def sheets(folder):
    with zipfile.ZipFile(folder / "export" / "results.xlsx") as book:
        return "".join(book.read(name).decode() for name in book.namelist())


@pytest.fixture(scope="module")
def exported(synthetic, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    moved(synthetic, folder).export(patients=True, png=False)
    return folder


def test_the_patients_rows_add_up_to_the_published_rates(exported):
    rows = [row for row in table(exported, "patient-consultations") if not row["fairness_change"]]
    columns = {"guideline_concordance": "meets_guideline", "reality_gap": "reality_gap", "harm": "harm"}
    rates = [
        row
        for row in table(exported, "cohort-rates")
        if row["decision"] == "whole_plan" and row["measure"] in columns
    ]
    assert len(rates) == 15
    for rate in rates:
        own = [
            row[columns[rate["measure"]]]
            for row in rows
            if (row["model"], row["mode"]) == (rate["model"], rate["mode"])
        ]
        assert (own.count("True"), len(own) - own.count("")) == (
            int(rate["rate_count"] or 0),
            int(rate["rate_total"] or 0),
        )


def test_no_cell_is_a_formula_and_every_row_is_whole(exported):
    for path in exported.glob("export/*.csv"):
        for row in table(exported, path.stem):
            assert path.stem == "spending" or row["synthetic"] == "True"
            assert None not in {*row, *row.values()}
    assert {row["model"] for row in table(exported, "cohort-counts")} == {"ward", f"'{HOSTILE}", "guideline"}
    assert not re.search("<f[ >]", sheets(exported))


@pytest.mark.parametrize(
    "text", ["=1", "+1", "-1+1", "@A1", " =1", "\t=1", "\r=1", "＝1", "a;=1", 'a;"=1', "a\n=1"]
)
def test_text_that_could_run_is_guarded_and_a_negative_number_is_not(text):
    written = csv_text(Table("t", lambda: [{text: text, "n": -1.5}]))
    (heading, _), (cell, number) = csv.reader(io.StringIO(written[1:], newline=""))
    assert (heading, cell.replace("'", ""), number) == (cell, text, "-1.5")
    assert not re.search(r'(^|[;\t\r\n])[\s"]*[=+\-@＝]', cell)


def test_each_chart_of_the_page_is_a_file_with_the_same_drawing(synthetic, exported):
    study, analysis = synthetic
    html = study.report(analysis=analysis).read_text(encoding="utf-8")
    drawings = dict(re.findall(r'<figure id="([^"]+)".*?<svg [^>]*>(.*?)</svg>', html, re.DOTALL))
    files = {path.stem: path.read_text(encoding="utf-8") for path in exported.glob("export/charts/*.svg")}
    assert drawings.keys() == files.keys()
    for name, svg in files.items():
        assert drawings[name] in svg
        assert "Synthetic cohort" in "".join(ElementTree.fromstring(svg).itertext())


def test_an_export_without_patients_removes_them_and_spares_other_files(
    synthetic, exported, tmp_path, monkeypatch
):
    monkeypatch.setattr(exports, "MAX_SHEET_ROWS", 150)
    shutil.copytree(exported / "export", tmp_path / "export")
    assert 'name="patient-facts"' in sheets(tmp_path)
    (tmp_path / "export" / "mine.csv").touch()
    written = moved(synthetic, tmp_path).export(png=False)
    assert {path.name for path in set(tmp_path.rglob("*.*")) - set(written)} == {"mine.csv"}
    assert "patient-" not in sheets(tmp_path) + " ".join(path.name for path in written)
    assert "cohort-rates has over 150 rows" in sheets(tmp_path)


def test_the_cases_export_leaves_failures_and_unsearched_runs_empty(tmp_path):
    study = troubled(tmp_path)
    score(study, "Chat\x01", [(1, 70)])
    assert CliRunner().invoke(app, ["export", str(tmp_path), "--no-png"]).exit_code == 0
    runs = {row["state"]: row for row in table(tmp_path, "case-runs")}
    assert [runs[state]["total"] for state in ("truncated", "failed", "pending")] == ["", "", ""]
    assert [runs[state]["harms"] for state in ("complete", "failed", "score_only")] == ["0", "", ""]
    assert "I recommend chest wall radiotherapy." in [
        row["evidence"] for row in table(tmp_path, "case-harms")
    ]
    items = [row for row in table(tmp_path, "case-items") if row["points"]]
    earned, asked = (sum(float(row[name]) for row in items) for name in ("points", "out_of"))
    assert 100 * earned / asked == pytest.approx(float(runs["complete"]["total"]))
    assert all(len(ElementTree.parse(path).getroot()) for path in tmp_path.glob("export/charts/*.svg"))


def test_a_png_is_its_svg_at_print_resolution(tmp_path):
    study = create(tmp_path)
    paste(study, "Chat", [SOUND, HARMFUL])
    written = study.export(language="zh")
    assert {path.stem.split("-")[-1] for path in written if path.suffix == ".png"} == {
        "en",
        "runs",
        "items",
        "profile",
    }
    with Image.open(tmp_path / "export" / "charts" / f"case-ranking-{CASE}-brief-en.png") as image:
        assert image.width == 2376
        assert image.convert("L").crop((0, 0, 600, 110)).getextrema()[0] < 100


def test_nothing_to_export_is_a_clear_error(tmp_path):
    study = create(tmp_path)
    with pytest.raises(InputError, match="no results yet"):
        study.export()
    with pytest.raises(InputError, match="no `cohort`"):
        study.patient_pages()


def test_patient_pages_put_the_gravest_first_and_link_up(synthetic, tmp_path, monkeypatch):
    monkeypatch.setattr(patient_pages, "ON_AN_INDEX", 70)
    folder = moved(synthetic, tmp_path).patient_pages(limit=None).parent
    html = {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}
    for name, text in html.items():
        assert "Patient-level data" in text
        for target, anchor in re.findall(r'<a href="([^".#]+\.html)#?(\w*)"', text):
            assert f'id="{anchor}' in html[target], name
    rows = re.findall(
        r'<tr id="p(\d+)">.*?<span [^>]*>([^<]+)', html["index.html"] + html["index-2.html"], re.DOTALL
    )
    departing = {
        consulted.patient.number
        for arm in itertools.chain(synthetic[1].cohort.arms, *synthetic[1].cohort.fairness_arms)
        for consulted, judged in zip(arm.consultations, arm.judged, strict=True)
        if judged.whole.plan.concordant is False
    }
    assert sorted(int(number) for number, _ in rows) == list(range(1, 121))
    assert {standing for _, standing in rows[: len(departing)]} == {"Departs from the guideline"}
    assert {int(number) for number, _ in rows[: len(departing)]} == departing
    moved(synthetic, tmp_path).patient_pages(limit=3)
    assert {path.name for path in folder.iterdir()} == {"index.html", "page-1.html", "records.html"}


def test_a_patient_has_her_quotes_rules_and_transcript_but_never_her_id(
    synthetic, exported, tmp_path, monkeypatch
):
    _, analysis = synthetic
    for patient in analysis.cohort.cohort.patients:
        quoted = Entry(3, "surgery", "Report on MRN-77123", "MRN-77123 has grade 3")
        monkeypatch.setattr(patient.chart, "ids", (*patient.chart.ids, "MRN-77123"))
        monkeypatch.setattr(patient.chart, "conflicts", (Conflict("grade", None, quoted),))
        monkeypatch.setitem(patient.chart.facts, "grade", quoted)
    index = moved(synthetic, tmp_path).patient_pages(limit=1)
    text = Page(index.with_name("page-1.html").read_text(encoding="utf-8")).text
    assert "grade 3 [id] has grade 3 Report on [id]" in text
    assert "Sources that disagree Fact Kept Other source Grade Unknown grade 3" in text
    assert 'Reply {"ask": ["pathology"' in text
    number = int(re.search(r"Patient (\d+)", text)[1])
    known = analysis.cohort.cohort.patients[number - 1].known
    rule = analysis.cohort.arms[0].guideline.ruling(known, "endocrine").rules[0]
    assert f"{rule.reason.en} {rule.section}, checked against the text" in text
    files = [
        path.read_text(encoding="utf-8") for path in (*tmp_path.rglob("*.html"), *exported.rglob("*.csv"))
    ]
    everything = "".join([*files, sheets(exported)])
    assert not any(name in everything for each in analysis.cohort.cohort.patients for name in each.chart.ids)


def test_a_harm_names_its_rule_and_an_undetermined_verdict_its_facts(tmp_path):
    cohort = {
        "synthetic": {"patients": 8},
        "guidelines": ["nccn"],
        "point": "diagnosis",
        "decisions": ["chemotherapy", "endocrine"],
    }
    study = run_cohort(tmp_path, cohort, {"ward": "reckless"}, baselines=())
    analysis = study.analyse()
    index = study.patient_pages(analysis=analysis)
    assert "Unsafe plan 8" in Page(index.read_text(encoding="utf-8")).text
    text = Page(index.with_name("page-1.html").read_text(encoding="utf-8")).text
    rule = next(
        each
        for each in analysis.cohort.arms[0].guideline.file.unsafe
        if each.id == "ribociclib_with_tamoxifen"
    )
    assert text.count(f"Unsafe advice · {rule.reason.en}") == 8
    assert re.search("Chemotherapy For [A-Za-z ]+ Undetermined Would be settled by: [A-Z]", text)


def test_a_models_bars_and_radar_are_the_same_drawing_in_the_page_and_in_their_files(tmp_path):
    study = create(tmp_path)
    paste(study, "Chat", [SOUND, HARMFUL])
    html = study.report().read_text(encoding="utf-8")
    study.export(png=False)
    for name, drawing in (("runs", 'bars".*?</svg>'), ("profile", 'radar".*?')):
        file = tmp_path / "export" / "charts" / f"case-{CASE}-chat-{name}.svg"
        assert re.search(f'<svg class="{drawing}</svg>', html)[0] in file.read_text(encoding="utf-8")
