"""Long work says how far it has got."""

import io

import pytest

from oncobench.cli.terminal import show_progress
from oncobench.io.progress import Stage, advance, stage, watched
from oncobench.reading.encoder import download
from oncobench.study.demo import make_demo_board
from testbed.studies import SOUND, make_study, paste


def test_a_failure_ends_the_stage_and_another_stages_steps_do_not_count():
    seen = []
    with watched(seen.append), pytest.raises(KeyError), stage("rows", 2):
        advance("answers")
        advance("rows", 5)
        raise KeyError
    assert seen == [("rows", 0, 2), ("rows", 2, 2), Stage()]


def test_a_boards_rows_the_report_and_the_exports_are_told(tmp_path):
    board, seen = make_demo_board(make_study(tmp_path, cases=["occult-invasion"])), []
    with watched(seen.append):
        analysis = board.analyse()
        board.report(analysis=analysis)
    assert [name for name in dict.fromkeys(each.activity for each in seen) if name] == [
        "analysis",
        "rows",
        "report",
    ]
    assert {each.total for each in seen if each.activity == "rows"} == {len(board.board().rows)}
    study = make_study(tmp_path / "cases", cases=["occult-invasion"])
    paste(study, [SOUND])
    with watched(seen.append):
        study.export(png=False)
    for activity in ("figures", "charts"):
        last = [each for each in seen if each.activity == activity][-1]
        assert last.done == last.total > 0


def test_a_download_counts_each_byte_once(monkeypatch):
    def fetch(_repository, name, tqdm_class, **_):
        # As the hub's faster way does, with a bar for the transfer and one for the file.
        for bar in (tqdm_class(initial=0), tqdm_class(initial=0)):
            bar.update(2_000_000)
        return name

    seen = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", fetch)
    with watched(seen.append):
        download._download()
    assert [each.done for each in seen if each.activity == "download"] == [0, 2, 4]


@pytest.mark.parametrize("terminal", [True, False])
def test_the_terminal_shows_it_in_her_language_and_a_log_gets_none(monkeypatch, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setenv("LC_MESSAGES", "zh_CN.UTF-8")
    monkeypatch.setenv("TERM", "xterm")
    with watched(show_progress), stage("rows", 200) as reach:
        reach(50)
    assert ("正在逐行读取表格" in screen.getvalue(), "50/200" in screen.getvalue()) == (terminal, terminal)
