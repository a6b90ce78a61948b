"""Commands that bring answers and scores into a study."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import oncobench
from oncobench.cli.options import CaseOption, Files, Folder, LanguageOption, PromptOption
from oncobench.cli.terminal import say, warn

_TIME_FORMATS = [
    "%Y-%m-%d %H:%M",
    "%Y-%m-%dT%H:%M",
    "%Y-%m-%dT%H:%M:%S",
    "%Y-%m-%d %H:%M:%S",
    "%Y/%m/%d %H:%M",
]

app = typer.Typer()


@app.command("import")
def import_answers(
    folder: Folder,
    files: Files,
    model: Annotated[str, Option("--model", metavar="NAME", help="What to call the model.")],
    case: CaseOption = None,
    prompt: PromptOption = None,
    language: LanguageOption = None,
    prompt_file: Annotated[Path | None, Option(help="Your own prompt, in place of --prompt.")] = None,
    asks: Annotated[str, Option(help="The items that your own prompt asks, as 1.1,1.2 or all.")] = "",
    run: Annotated[
        int | None, Option(help="The first file's run number. Default: from its name, or the next.")
    ] = None,
    time: Annotated[
        datetime | None,
        Option(formats=_TIME_FORMATS, metavar="'YYYY-MM-DD HH:MM'", help="When it was asked."),
    ] = None,
    version: Annotated[str | None, Option(help="The model version that the chat showed.")] = None,
    seconds: Annotated[float | None, Option(help="How long the answer took.")] = None,
    web_search: Annotated[
        bool | None, Option("--web-search/--no-web-search", help="Whether it searched.")
    ] = None,
    screenshot: Annotated[bool, Option("--screenshot", help="The record was given as a picture.")] = False,
    with_guideline: Annotated[
        bool, Option("--with-guideline", help="The study's guideline file was given too.")
    ] = False,
    continued: Annotated[bool, Option("--continued", help="The answers are turns of one chat.")] = False,
    replace: Annotated[
        bool, Option("--replace", help="Let an answer replace one with its run number.")
    ] = False,
) -> None:
    """Store answers from a web chat, one a file. The next run or report grades them."""
    from oncobench.cases.condition import Condition
    from oncobench.cases.pasted import Capture

    condition = Condition(
        "screenshot" if screenshot else "text",
        "supplied" if with_guideline else "withheld",
        "continued" if continued else "fresh",
    )
    imported = oncobench.Study(folder).import_answers(
        files,
        model=model,
        case=case,
        prompt=prompt,
        language=language,
        prompt_file=prompt_file,
        asks=asks.replace(",", " ").split(),
        capture=Capture(run, time, version, seconds, web_search, replace, condition),
    )
    for answer in sorted(imported, key=lambda answer: answer.run):
        say(f"{answer.source}: run {answer.run}{'' if answer.new else ' (stored before)'}")
        if answer.new and answer.same_as:
            warn(
                f"Run {answer.run} is word for word run {answer.same_as}. If it is a second copy, use --replace."
            )


@app.command()
def sheet(folder: Folder, language: LanguageOption = None) -> None:
    """Write a blank xlsx score sheet."""
    say(str(oncobench.Study(folder).sheet(language=language)))


@app.command()
def import_scores(
    folder: Folder,
    file: Annotated[Path, Argument(metavar="FILE", help="A CSV or xlsx file of totals or item scores.")],
    model: Annotated[str | None, Option("--model", metavar="NAME", help="The model that was scored.")] = None,
    case: CaseOption = None,
    prompt: PromptOption = None,
    language: LanguageOption = None,
    rater: Annotated[str, Option(help="Who scored. Several raters' scores are averaged.")] = "clinician",
) -> None:
    """Store a clinician's scores, joined to the answers by run number."""
    study = oncobench.Study(folder)
    for scores in study.import_scores(
        file, model=model, case=case, prompt=prompt, language=language, rater=rater
    ):
        say(
            f"{scores.model} on {scores.case}: {scores.runs} runs scored, "
            f"{scores.without_answers} without an answer."
        )


@app.command()
def merge(
    folder: Folder,
    others: Annotated[list[Path], Argument(metavar="OTHER...", help="Other studies' folders.")],
) -> None:
    """Add other people's answers and scores to a study. Nothing is counted twice."""
    study = oncobench.Study(folder)
    for other in others:
        merged = study.merge(other)
        added = ", ".join(f"{count} {kind}" for kind, count in merged.added.items()) or "no"
        say(f"{other}: {added} runs added; {merged.renumbered} have another number here.")
        for name in merged.namesakes:
            say(f"Both studies have scores by '{name}'. Theirs now carry their folder's name.")
        if merged.unlisted_models:
            say(
                f"To have them ranked, copy these models' entries into study.yaml: {', '.join(merged.unlisted_models)}"
            )
