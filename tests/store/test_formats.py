"""A study in each released format opens whole. The stored studies are never edited or made again."""

import os
import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy
from pathlib import Path

import pytest

from oncobench import Study
from oncobench.rating.score_entries import clinician_key
from oncobench.store.database import open_store
from oncobench.store.rows import Slot, StoredGrade
from oncobench.study.analysis import Analysis
from testbed.studies import HARMFUL, SOUND, make_study, paste, served, tiny_case, verdict
from tests.loopback import Loopback

RECALLED = " (This rule is recalled, and was not checked against the guideline.)"


def stored(name, tmp_path):
    folder = shutil.copytree(Path(__file__).with_name(name), tmp_path / "study")
    with closing(sqlite3.connect(folder / "study.db")) as connection:
        connection.executescript((folder / "study.sql").read_text(encoding="utf-8"))
    return Study(folder)


@pytest.fixture(params=["format-1", "format-2"])
def study(request, tmp_path):
    return stored(request.param, tmp_path)


def test_a_copy_in_memory_gives_the_same_results(study, monkeypatch):
    path = study.folder / "study.db"
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)
        with open_store(path, reading=True) as store:
            patch.undo()
            read = [(each, each.read(store, each.arms(store))) for each in study.evaluations]
            results = Analysis(store, read).results
    assert path.read_bytes() == before
    assert results == study.results()


def test_a_study_in_format_1_opens_whole(tmp_path):
    study = stored("format-1", tmp_path)
    with study.prepare_run() as run:
        assert "m" not in [each.model for each in run.forecast()]
    results = study.results()
    assert [(each.model, each.grader, each.totals, each.current) for each in results.cases] == [
        ("m", "judge", [50, 50], True),
        ("chat", "clinician", [55, 61], True),
    ]
    assert (results.cases[1].runs[0].text, results.cases[1].safety.possible_runs) == (HARMFUL, [1])
    assert results.cohort.models[0].whole_plan.table == ((1, 1), (0, 0))
    assert [rater.rated for rater in results.dialogues.raters] == [1]


def test_a_study_in_format_2_opens_whole(tmp_path):
    study = stored("format-2", tmp_path)
    with study.prepare_run() as run:
        assert run.forecast() == []
    results = study.results()
    assert [(each.model, each.grader, each.totals, each.safety.harm_runs) for each in results.cases] == [
        ("m", "judge", [50, 50], []),
        ("chat", "clinician", [55, 61], [1]),
    ]
    assert all(each.current for each in results.cases)
    assert results.cohort.models[0].whole_plan.table == ((1, 1), (0, 0))
    assert [rater.rated for rater in results.dialogues.raters] == [1]


def test_the_analysis_writes_nothing(study):
    with study.store() as store:
        read = [(each, each.read(store, each.arms(store))) for each in study.evaluations]
        store.connection.execute("PRAGMA query_only = ON")
        results = Analysis(store, read).results
    assert results == study.results()


@pytest.mark.parametrize(("added", "stands"), [(RECALLED, True), (" Four cycles.", False)])
def test_a_key_that_only_stops_being_called_recalled_keeps_its_grades(tmp_path, added, stands):
    now = tiny_case(facts={"age": 58})
    then = deepcopy(now)
    then["rubric"]["items"][0]["key"] += added
    with Loopback(verdict) as server:
        study = make_study(tmp_path, cases=[then], judge=served(server))
        paste(study, [SOUND])
        study.run()
        with study.store() as store:
            # As 0.2.0 kept a case and a score.
            store.connection.execute(
                "UPDATE documents SET body = json_remove(body, '$.format') WHERE kind = 'case'"
            )
            run = store.run(Slot(store.series("case")[0].id, 1))
            key, body = clinician_key(study.cases.by_id["tiny"].rubric.items), '{"total": 44}'
            store.add_grade(run.slot, StoredGrade(run.last.id, "clinician", "Li", key, body))
        study = make_study(tmp_path, cases=[now], judge=served(server))
        assert study.run().judged == (not stands)
    assert study.results().cases[0].runs[0].totals_by_grader.get("clinician") == (44 if stands else None)
