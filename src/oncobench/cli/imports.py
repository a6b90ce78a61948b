"""Commands that bring answers and scores into a study."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import oncobench
from oncobench.cli.options import CaseOption, Folder, LanguageOption, PromptOption
from oncobench.cli.terminal import say, warn
from oncobench.i18n.messages import Message

if TYPE_CHECKING:
    from oncobench.evaluations.interface import Imported
    from oncobench.rating.score_import import ScoresImported
    from oncobench.study.merge import Merged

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
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help="Chat exports or tables of answers, or files of one answer each."),
    ],
    model: Annotated[
        str, Option("--model", metavar="NAME", help="What to call the model, unless a table says.")
    ] = "",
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
    regenerated: Annotated[
        bool, Option("--regenerated", help="In an export, count each regenerated answer as a run.")
    ] = False,
) -> None:
    """Store answers from a web chat, or its whole data export. The next run or report grades them."""
    from oncobench.evaluations.cases.imports.pasted_answers import Capture
    from oncobench.evaluations.conditions import Condition
    from oncobench.study.answer_imports import account_of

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
        capture=Capture(run, time, version, seconds, web_search, replace, condition, regenerated),
    )
    if imported.left_out is not None:
        say(Message.lines(*account_of(imported)))
        return
    if imported[0].model != model.strip():
        _tell_match(model, imported[0].model)
    for answer in sorted(imported, key=lambda answer: answer.run):
        _tell_answer(answer)


def _tell_match(typed: str, known: str) -> None:
    say(f"'{typed}' is taken as this study's model '{known}'.")


def _tell_answer(answer: "Imported") -> None:
    run = answer.run
    say(f"{answer.source}: run {run}{'' if answer.new else ' (stored before)'}")
    if answer.new and answer.same_as:
        warn(
            f"Run {run} is word for word run {answer.same_as}. If it is a second copy, use `oncobench withdraw`."
        )
    if answer.scored_by:
        say(
            f"Run {run} already has a score ({', '.join(answer.scored_by)}), which now counts for this answer."
        )
    if answer.unscored:
        warn(f"The score of the replaced run {run} ({', '.join(answer.unscored)}) no longer counts.")
    if answer.unread:
        warn(
            f"Run {run} seems to be in {answer.unread}, which the offline rules cannot read. "
            "It needs a judge or a clinician."
        )
    if answer.was_withdrawn:
        warn(f"Run {run} is an answer that was withdrawn before. It now counts again.")


@app.command()
def sheet(
    folder: Folder,
    language: LanguageOption = None,
    rulings: Annotated[
        bool, Option("--rulings", help="List the possible harms and other doubts instead, to settle them.")
    ] = False,
) -> None:
    """Write a blank xlsx score sheet."""
    study = oncobench.Study(folder)
    say(str((study.ruling_sheet if rulings else study.sheet)(language=language)))


@app.command()
def import_scores(
    folder: Folder,
    file: Annotated[
        Path, Argument(metavar="FILE", help="A CSV or xlsx file of totals, item scores or rulings.")
    ],
    model: Annotated[str | None, Option("--model", metavar="NAME", help="The model that was scored.")] = None,
    case: CaseOption = None,
    prompt: PromptOption = None,
    language: LanguageOption = None,
    rater: Annotated[
        str | None,
        Option(metavar="NAME", help="Who scored. Needed to replace scores. Several raters' are averaged."),
    ] = None,
) -> None:
    """Store a clinician's scores, stances and harms, joined to the answers by run number."""
    study = oncobench.Study(folder)
    for scores in study.import_scores(
        file, model=model, case=case, prompt=prompt, language=language, rater=rater
    ):
        _tell_scores(scores)


def _tell_scores(scores: "ScoresImported") -> None:
    for typed in scores.other_spellings:
        _tell_match(typed, scores.model)
    if scores.new_model:
        say(f"'{scores.model}' is a new model in this study. If it is a slip, use `oncobench withdraw`.")
    about = f"{scores.model} on {scores.case}"
    if scores.runs or not scores.rulings:
        say(f"{about}: {scores.runs} runs scored, {scores.without_answers} without an answer.")
    if scores.rulings:
        say(f"{about}: rulings on stances and harms stored: {scores.rulings}.")
    if scores.replaced:
        warn(f"Earlier scores by {' and '.join(map(repr, scores.raters))} replaced: {scores.replaced}.")
    if scores.unchecked:
        warn(
            f"The answer in run {', '.join(map(str, scores.unchecked))} was once replaced, and the sheet does "
            "not say which was scored. Check that it was the present one."
        )


@app.command()
def withdraw(
    folder: Folder,
    runs: Annotated[list[int], Argument(metavar="RUN...", help="Run numbers.")],
    model: Annotated[str, Option("--model", metavar="NAME", help="Whose runs they are.")],
    reason: Annotated[str, Option("--reason", metavar="TEXT", help="Why. It is kept in the study.")],
    rater: Annotated[
        str | None,
        Option("--rater", metavar="NAME", help="Withdraw only this rater's scores, such as clinician."),
    ] = None,
    case: CaseOption = None,
    prompt: PromptOption = None,
    language: LanguageOption = None,
    series: Annotated[
        str | None, Option(help="Where several sets of runs fit, one that the error lists.")
    ] = None,
) -> None:
    """Take mistaken runs or scores out of the results. They stay in the study as history."""
    for each in oncobench.Study(folder).withdraw(
        runs,
        model=model,
        reason=reason,
        rater=rater,
        case=case,
        prompt=prompt,
        language=language,
        series=series,
    ):
        scores = f"the score by {', '.join(each.raters)}"
        what = scores if rater else f"the run, with {scores}" if each.raters else "the run"
        say(f"{each.model} on {each.case}, run {each.run}: withdrew {what}.")


@app.command()
def merge(
    folder: Folder,
    others: Annotated[list[Path], Argument(metavar="OTHER...", help="Other studies' folders.")],
) -> None:
    """Add other people's answers and scores to a study. Nothing is counted twice."""
    study = oncobench.Study(folder)
    for other in others:
        _tell_merged(other, study.merge(other))


def _tell_merged(other: Path, merged: "Merged") -> None:
    for typed, known in merged.spellings.items():
        _tell_match(typed, known)
    added = ", ".join(f"{count} {kind}" for kind, count in merged.added.items()) or "no"
    say(f"{other}: {added} runs added; {merged.renumbered} have another number here.")
    if merged.sign_offs:
        say(Message("sign_off.merged", n=merged.sign_offs))
    if merged.scores_added:
        say(f"Scores added to runs that were here already: {merged.scores_added}.")
    for model, case, run, added_as in merged.kept_apart:
        warn(
            f"{model} on {case}: run {run} has another answer there. Yours stays, and theirs is run {added_as}. "
            "Both count, unless you withdraw one."
        )
    for model, case, run in merged.withdrawn_there:
        warn(f"{model} on {case}: run {run}, or a score of it, is withdrawn there. It still counts here.")
    if merged.ratings_kept:
        warn(f"Ratings that differ there, from the same rater: {merged.ratings_kept}. This study's stand.")
    for name in merged.namesakes:
        say(f"Both studies have scores by '{name}'. Theirs now carry their folder's name.")
    if merged.unlisted_models:
        say(
            f"To have them ranked, copy these models' entries into study.yaml: {', '.join(merged.unlisted_models)}"
        )
