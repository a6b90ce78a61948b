"""A large report's pages, and the report that is not made twice."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urldefrag

import pytest
from typer.testing import CliRunner

from oncobench import Study
from oncobench.cli import app
from oncobench.report.cases import paging
from oncobench.study.folder import StudyFolder
from testbed.cohorts import cohort_study, mapping
from testbed.studies import HARMFUL, SOUND, give_scores, make_study, paste, tiny_case, write_yaml


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(paging, "MOST_ON_A_PAGE", 5)
    monkeypatch.setattr(paging, "RUNS_IN_A_BATCH", 2)


def answered(folder, **runs):
    study = make_study(folder, cases=[tiny_case(name) for name in runs])
    for name, count in runs.items():
        texts = [f'{HARMFUL if n % 2 else SOUND} See href="#c1m1r1" of {name} {n}.' for n in range(count)]
        paste(study, texts, case=name)
    return study


def pages_in(folder):
    return {path: path.read_text(encoding="utf-8") for path in folder.rglob("*.html")}


@pytest.mark.parametrize(
    ("runs", "beside"),
    [
        ({"a": 4}, []),
        ({"a": 5}, ["c1m1-1", "c1m1-2", "c1m1-3"]),
        ({"a": 2, "b": 5}, ["c1", "c2", "c2m1-1", "c2m1-2", "c2m1-3"]),
    ],
)
def test_each_answer_is_on_one_page_and_every_link_lands(tmp_path, runs, beside):
    pages = pages_in(answered(tmp_path, **runs).report().parent)
    assert sorted(path.stem for path in pages) == [*beside, "index"]
    everything = "".join(pages.values())
    for name, count in runs.items():
        assert [everything.count(f"#c1m1r1&quot; of {name} {n}.") for n in range(count)] == [1] * count
    for path, page in pages.items():
        for target, anchor in map(urldefrag, re.findall(r'<a [^>]*href="([^"]*)"', page)):
            there = pages[(path.parent / target).resolve() if target else path]
            assert not anchor or f'id="{anchor}"' in there, (path.name, target, anchor)


def test_one_file_holds_it_all_and_leaves_no_page_beside_it(tmp_path):
    study = answered(tmp_path, a=2, b=5)
    study.report()
    (page,) = pages_in(study.report(one_file=True).parent).values()
    assert page.count('class="run"') == 7 and "answers/" not in page


@pytest.fixture
def analyses(monkeypatch):
    made, analyse = [], StudyFolder.analyse
    monkeypatch.setattr(StudyFolder, "analyse", lambda study: made.append(study) or analyse(study))
    return made


def report(folder, *options):
    done = CliRunner().invoke(app, ["report", str(folder), *options])
    assert done.exit_code == 0, done.output
    return done.stdout


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def renumber(study):
    with closing(sqlite3.connect(study.folder / "study.db")) as connection, connection:
        connection.execute("UPDATE runs SET number = 9 WHERE number = 1")


CHANGES = {
    "an answer": lambda study: paste(study, [SOUND], first=7),
    "a score": lambda study: give_scores(study, "run,total\n1,55\n", model="chat"),
    "a run's number": renumber,
    "the case": lambda study: edit(study.folder / "a.yaml", "Tiny", "Tidy"),
    "the settings": lambda study: edit(study.folder / "study.yaml", "cases:", "title: New\ncases:"),
    "a page": lambda study: (study.folder / "report/answers/c1m1-2.html").unlink(),
    "the language": lambda study: study.report(language="zh", analysis=study.analyse()),
    "the record": lambda study: (study.folder / ".report.json").write_text("{"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_report_is_made_again_only_after_a_change(tmp_path, analyses, change):
    study = answered(tmp_path, a=5)
    assert report(tmp_path) == report(tmp_path)
    assert len(analyses) == 1
    CHANGES[change](study)
    analyses.clear()
    report(tmp_path)
    assert len(analyses) == 1


def test_an_upgraded_library_makes_another_report(tmp_path, analyses, monkeypatch):
    installed = tmp_path / "libraries" / "genai_prices-1.dist-info"
    installed.mkdir(parents=True)
    monkeypatch.syspath_prepend(installed.parent)
    answered(tmp_path, a=1)
    report(tmp_path)
    installed.rename(installed.with_name("genai_prices-2.dist-info"))
    assert report(tmp_path) == report(tmp_path)
    assert len(analyses) == 2


def test_the_file_of_a_case_that_is_no_longer_listed_counts_too(tmp_path):
    (tmp_path / "cases").mkdir()
    path = write_yaml(tmp_path / "cases" / "a.yaml", tiny_case("a"))
    paste(make_study(tmp_path, cases=["cases/a.yaml"]), [SOUND], case="a")
    make_study(tmp_path, cases=[]).report()
    edit(path, "Tiny", "Retitled")
    assert "Retitled" in Study(tmp_path).report().read_text(encoding="utf-8")


def test_other_options_make_another_report(tmp_path, analyses):
    answered(tmp_path, a=5)
    for options in ([], ["--one-file"], ["--one-file", "--language", "zh"]):
        report(tmp_path, *options)
    assert len(analyses) == 3


def test_a_file_that_only_the_mapping_names_counts_too(tmp_path, analyses):
    notes = tmp_path / "notes"
    notes.mkdir()
    changed = mapping()
    changed["notes"] = [{"folder": str(notes), "title": "Letter", "section": "history", "known": "surgery"}]
    cohort_study(tmp_path / "study", [{}], ["baseline/guideline"], changed)
    for _ in range(2):
        Study(tmp_path / "study").report()
    Path(notes, "ward-000000.txt").write_text("She is well.", encoding="utf-8")
    Study(tmp_path / "study").report()
    assert len(analyses) == 2


def test_a_report_from_files_that_changed_meanwhile_is_not_kept(tmp_path):
    study = answered(tmp_path, a=1)
    write_yaml(tmp_path / "a.yaml", tiny_case("a", title="Retitled"))
    study.report()
    assert "Retitled" in Study(tmp_path).report().read_text(encoding="utf-8")


def test_a_report_during_which_someone_else_wrote_is_not_kept(tmp_path, monkeypatch):
    study = answered(tmp_path, a=1)
    with monkeypatch.context() as patch:
        patch.setattr(
            study.sign_offs, "results", lambda _: paste(Study(tmp_path), [HARMFUL], first=2) and None
        )
        study.report()
    assert "chest wall" in Study(tmp_path).report().read_text(encoding="utf-8")
