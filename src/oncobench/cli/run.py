"""Commands that make a study and run it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

import oncobench
from oncobench.cli.chats import ask_for_consent
from oncobench.cli.options import Folder, LanguageOption
from oncobench.cli.outputs import report_on
from oncobench.cli.terminal import say, show_forecast, show_outcome, show_progress, warn, worded
from oncobench.i18n.messages import Message
from oncobench.io.progress import Stage

if TYPE_CHECKING:
    from oncobench.study.stages import RunOutcome
    from oncobench.study.study import Study

EXIT_INTERRUPTED = 130

app = typer.Typer()


def _run(
    study: "Study", grade: bool = True, ask: bool = False, forget: str | None = None, **caps: Any
) -> "RunOutcome":
    from oncobench.providers.dialects import preload_client

    try:
        with study.prepare_run(grade=grade, progress=lambda *now: show_progress(Stage(*now)), **caps) as run:
            if forget:
                run.forget_batch(forget)
            forecast = run.forecast()
            show_forecast(forecast, run.batches())
            if ask and any(each.hosted for each in forecast):
                typer.confirm(worded(Message("terminal.may_charge")), default=True, abort=True)
            if forecast:
                preload_client(study.config.every_model)
            return run.go()
    except KeyboardInterrupt:
        warn(Message("terminal.stopped", folder=study.folder))
        raise typer.Exit(EXIT_INTERRUPTED) from None
    finally:
        show_progress(Stage())


def _say_reader(study: "Study") -> None:
    if isinstance(reader := study.config.reader, str):
        say(Message("encoder.chosen") if reader == "embedded" else Message("encoder.not_chosen"))


@app.command()
def demo(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to make the study.")] = Path(
        "oncobench-demo"
    ),
    model: Annotated[
        bool, Option(help="Have the embedded model answer, beside the written examples.")
    ] = True,
    language: LanguageOption = None,
) -> None:
    """Make a starter study, run it with no keys, and write its report."""
    from oncobench.study.demo import make_demo, make_demo_board

    study = make_demo(folder, with_model=model)
    _say_reader(study)
    if study.config.models:
        say(Message("terminal.demo_model"))
    for failure in _run(study).failures:
        lost = "demo_no_answer" if failure.times == study.config.repeats else "demo_lost_answer"
        warn(Message(f"terminal.{lost}", problem=failure.problem))
    say(Message("terminal.demo_board", path=make_demo_board(study).report(language=language)))
    report_on(study.folder, language, study=study)


@app.command()
def init(folder: Folder) -> None:
    """Make a study with a commented study.yaml."""
    from oncobench.study.first_reader import start_study

    study = start_study(folder)
    say(Message("terminal.made_study", path=study.folder / "study.yaml"))
    _say_reader(study)


@app.command()
def run(
    folder: Folder,
    grade: Annotated[bool, Option(help="Grade the answers. Without it, no judge is called.")] = True,
    report: Annotated[bool, Option(help="Write the report.")] = True,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Only show the calls, tokens and money that it would take.")
    ] = False,
    max_calls: Annotated[int | None, Option(min=1, help="Stop after this many calls.")] = None,
    max_tokens: Annotated[int | None, Option(min=1, help="Stop after about this many tokens.")] = None,
    max_cost: Annotated[float | None, Option(min=0, help="Stop after about this many US dollars.")] = None,
    forget_batch: Annotated[
        str | None,
        Option(metavar="TAG", help="Give up a batch that cannot be collected, and pay for it again."),
    ] = None,
    yes: Annotated[bool, Option("--yes", help="Do not ask before calling hosted models.")] = False,
) -> None:
    """Ask, grade and report whatever is still missing. Exits 1 if anything failed."""
    study = oncobench.Study(folder)
    ask_for_consent(study)
    if dry_run:
        with study.prepare_run(grade=grade, max_cost=max_cost) as prepared:
            forecast = prepared.forecast()
            show_forecast(forecast, prepared.batches())
        say(Message("terminal.dry_run", n=sum(each.calls for each in forecast)))
        return
    outcome = _run(
        study,
        grade,
        not yes and sys.stdin.isatty(),
        forget_batch,
        max_calls=max_calls,
        max_tokens=max_tokens,
        max_cost=max_cost,
    )
    show_outcome(outcome)
    if report:
        report_on(study.folder, study=study)
    raise typer.Exit(1 if outcome.failures or outcome.left_by_cap else 0)
