"""The manual's examples work as they are printed."""

import re
import shlex
from pathlib import Path

import pytest
import yaml

from oncobench.cli import app
from oncobench.evaluations.cases.library.lookup import find_case
from oncobench.io.schemas import validate
from oncobench.study.config import StudyConfig
from testbed.studies import SOUND, make_study, oncobench, paste

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    """Each heading as GitHub names it: in lower case, with hyphens for spaces and no punctuation."""
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_to_a_heading_find_it(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    lost = [
        (name, anchor) for name, anchor in links if anchor not in anchors(page.parent / (name or page.name))
    ]
    assert lost == []


@each_page
def test_commands_and_options_exist(page):
    from typer.main import get_command

    commands = get_command(app).commands
    text = page.read_text(encoding="utf-8")
    code = "\n".join(
        [
            *re.findall(r"^```.*?^```", text, re.MULTILINE | re.DOTALL),
            *re.findall(r"`(oncobench [^`\n]+)`", text),
        ]
    )
    for name, rest in re.findall(r"^(?:\$ )?oncobench ([a-z-]+)(.*)", code, re.MULTILINE):
        options = {
            option
            for parameter in commands[name].params
            for option in (*parameter.opts, *parameter.secondary_opts)
        }
        assert set(re.findall(r"--[a-z-]+", rest)) <= options | {"--help"}, name


@each_page
def test_study_files_are_valid(page):
    for block in map(yaml.safe_load, blocks(page, "yaml")):
        if isinstance(block, dict) and block.keys() & {
            "models",
            "cohort",
            "cases",
            "dialogues",
            "conditions",
        }:
            assert validate(StudyConfig, block, page).model_fields_set == block.keys()


def test_the_example_case_grades(tmp_path):
    (tmp_path / "small.yaml").write_text(blocks(ROOT / "docs" / "cases.md", "yaml")[0], encoding="utf-8")
    assert find_case("small.yaml", tmp_path).id == "small-cancer"
    study = make_study(tmp_path, cases=["small.yaml"])
    paste(study, [SOUND])
    assert study.results().cases[0].totals == [80]


def test_the_python_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks(ROOT / "docs" / "python.md", "python")[0], {})
    assert (tmp_path / "my-study" / "report" / "index.html").is_file()


def test_the_researchers_walk_through(tmp_path):
    page = ROOT / "docs" / "researcher.md"
    for line in "".join(blocks(page, "sh")).splitlines():
        oncobench(*shlex.split(line)[1:], cwd=tmp_path, check=True)
        if line == "oncobench init paper":
            (tmp_path / "paper" / "study.yaml").write_text(blocks(page, "yaml")[0], encoding="utf-8")
    made = ("report/patients/index.html", "export", "site/index.html")
    assert [(tmp_path / "paper" / name).exists() for name in made] == [True] * 3


def test_ci_runs_the_readmes_test_command():
    assert blocks(ROOT / "README.md", "sh")[1].strip() in (ROOT / ".ci" / "run").read_text(encoding="utf-8")
