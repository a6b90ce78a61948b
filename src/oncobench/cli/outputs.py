"""The commands that show a study: its report, its exports, its site and the web workbench."""

import sys
import threading
import webbrowser
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import oncobench
from oncobench.cli.options import Folder, JsonOption, LanguageOption
from oncobench.cli.terminal import own_language, say, say_json, show_results, warn
from oncobench.i18n.messages import Message

if TYPE_CHECKING:
    from oncobench.report.results import StudyResults
    from oncobench.web.listener import Listener

app = typer.Typer()
PngOption = Annotated[bool, Option(help="Write each chart as PNG as well as SVG.")]


def report_on(
    folder: Path,
    language: LanguageOption = None,
    one_file: bool = False,
    study: "oncobench.Study | None" = None,
) -> None:
    """`study` is the folder's, if it is open already."""
    from oncobench.study.kept_report import Options, keep, kept_summary

    options = Options(language, one_file, own_language())
    if (summary := kept_summary(folder, options)) is None:
        study = study or oncobench.Study(folder)
        analysis = study.analyse()
        summary = _summary_of(analysis.results)
        study.report(language=language, one_file=one_file, analysis=analysis)
        keep(study, analysis, options, summary)
    print(summary, end="")
    say(Message("terminal.report", path=folder / "report" / "index.html"))


def _summary_of(results: "StudyResults") -> str:
    from oncobench.cli.traps import show_difficulty

    with redirect_stdout(StringIO()) as shown:
        show_results(results)
        show_difficulty(results)
    return shown.getvalue()


@app.command()
def report(
    folder: Folder,
    as_json: JsonOption = False,
    language: LanguageOption = None,
    patients: Annotated[
        bool, Option("--patients", help="Also write patient-level pages. Do not share them.")
    ] = False,
    one_file: Annotated[
        bool, Option("--one-file", help="Keep every answer in index.html, however large the study.")
    ] = False,
) -> None:
    """Write report/index.html, and remove any earlier patient pages. No model is called."""
    if not (as_json or patients):
        report_on(folder, language, one_file)
        return
    study = oncobench.Study(folder)
    analysis = study.analyse()
    pages = patients and study.patient_pages(language=language, one_file=one_file, analysis=analysis)
    if as_json:
        say_json(analysis.results)
        return
    print(_summary_of(analysis.results), end="")
    say(Message("terminal.report", path=folder / "report" / "index.html"))
    say(Message("terminal.patients", path=pages))


@app.command()
def export(
    folder: Folder,
    patients: Annotated[
        bool, Option("--patients", help="Add patient-level rows, which are not for sharing.")
    ] = False,
    language: LanguageOption = None,
    png: PngOption = True,
) -> None:
    """Write the results as Word, xlsx and CSV, and each chart as a file, in DIR/export. No model is called."""
    written = oncobench.Study(folder).export(language=language, patients=patients, png=png)
    tables, charts = (sum(path.suffix == suffix for path in written) for suffix in (".csv", ".svg"))
    say(Message("terminal.exported", path=written[0], word=written[1].name, tables=tables, charts=charts))
    if patients:
        warn(Message("terminal.exported_patients"))


@app.command()
def publish(
    folder: Folder,
    name_raters: Annotated[
        bool, Option("--name-raters", help="Show the names of those who scored cases or reviewed keys.")
    ] = False,
    mask: Annotated[
        bool, Option("--mask", help="Black out what the identifier check finds, in place of refusing.")
    ] = False,
    pdf: Annotated[bool, Option(help="Print the conclusion as a PDF, with Chrome or Edge.")] = True,
    png: PngOption = True,
) -> None:
    """Write a static site in every language in DIR/site, after the identifier check. Nothing is uploaded."""
    published = oncobench.Study(folder).publish(name_raters=name_raters, mask=mask, pdf=pdf, png=png)
    for warning in published.warnings:
        warn(warning)
    say(Message("terminal.published", path=published.home, n=len(published.files) - 1))
    say(Message("terminal.read_first"))


@app.command()
def start(
    folder: Annotated[
        Path, Argument(metavar="[DIR]", help="The folder that holds your studies' folders.")
    ] = Path("~/oncobench-studies"),
    port: Annotated[int, Option(min=0, max=65_535, help="If it is taken, any free port is used.")] = 18_765,
    browser: Annotated[bool, Option("--open/--no-open", help="Open the link in your browser.")] = True,
) -> None:
    """List your studies in a browser, with the demo. `oncobench` alone does the same."""
    from oncobench.web.listener import Listener

    listener = Listener.preferring(port)
    _hand_over(listener, browser)
    warn(Message("terminal.other_commands"))
    from oncobench.web.shelf import run_shelf

    run_shelf(folder.expanduser(), listener)


def _hand_over(listener: "Listener", browser: bool) -> None:
    say(listener.link)
    sys.stdout.flush()
    if not listener.on_loopback:
        warn(Message("terminal.plain_http"))
    warn(Message("terminal.serving"))
    if browser:
        # Some browsers do not return until the page has come, and the server has yet to start.
        threading.Thread(target=webbrowser.open, args=(listener.link,), daemon=True).start()


@app.command()
def serve(
    folder: Folder,
    port: Annotated[int, Option(min=0, max=65_535, help="0 takes any free port.")] = 8765,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="This computer's network address, to let raters in.")
    ] = "127.0.0.1",
    browser: Annotated[bool, Option("--open", help="Open the link in your browser.")] = False,
) -> None:
    """Open the web workbench, and print its link. The folder may be empty or missing."""
    from oncobench.web.listener import Listener

    listener = Listener(host, port)
    _hand_over(listener, browser)
    from oncobench.web.server import run_server

    run_server(folder, listener)
