"""What the terminal shows."""

import locale
import re
import sys
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from oncobench.i18n.catalogue import LANGUAGES, Language, Phrasebook
from oncobench.i18n.messages import Message, shown
from oncobench.i18n.money import forecast_cost, run_cost
from oncobench.io.progress import Stage

if TYPE_CHECKING:
    from rich.progress import Progress

    from oncobench.evaluations.cohort.board.results import BoardResults
    from oncobench.evaluations.cohort.results import CohortResults
    from oncobench.evaluations.interface import Forecast
    from oncobench.report.results import StudyResults
    from oncobench.study.stages import RunOutcome

_LINES_SHOWN = 20
# Text from a model or a server must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def own_language() -> Language:
    """That of the user's locale, if the catalogue has it."""
    language = ""
    # Only this call names a Windows locale by its code. Python 3.15 takes back its deprecation.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        language = (locale.getdefaultlocale(("LC_ALL", "LC_MESSAGES", "LANG"))[0] or "").partition("_")[0]
    return language if language in LANGUAGES else "en"


def worded(text: str) -> str:
    """A `Message` in the user's own language, and any other text as it is."""
    return _CONTROL.sub("", shown(text, own_language()) if isinstance(text, Message) else text)


def say(text: str) -> None:
    print(worded(text))


def warn(text: str) -> None:
    print(worded(text), file=sys.stderr)


def say_json(value: object) -> None:
    from pydantic_core import to_json

    print(to_json(value).decode())


class _ProgressLine:
    """One line that says what is going on, and is gone when that is over. A log gets none."""

    _display: "Progress | None" = None
    _activity = ""

    def __call__(self, stage: Stage) -> None:
        if not sys.stderr.isatty():
            return
        if self._display and stage.activity != self._activity:
            self._display.stop()
            self._display = None
        self._activity = stage.activity
        if stage.activity:
            self._display = self._display or self._started(stage.activity)
            count = f"{stage.done:,}/{stage.total:,}" * bool(stage.total)
            (task,) = self._display.task_ids
            self._display.update(task, completed=stage.done, total=stage.total or None, count=count)

    @staticmethod
    def _started(activity: str) -> "Progress":
        from rich import progress as bars
        from rich.console import Console

        display = bars.Progress(
            "{task.description}",
            bars.BarColumn(),
            "{task.fields[count]}",
            bars.TimeElapsedColumn(),
            console=Console(stderr=True),
            refresh_per_second=4,
            transient=True,
            redirect_stdout=False,
        )
        display.add_task(
            Phrasebook("progress").word("activity", activity, own_language()), total=None, count=""
        )
        display.start()
        return display


show_progress = _ProgressLine()


def show_forecast(forecast: "list[Forecast]", batches: list[Message]) -> None:
    for each in forecast:
        tokens = {"sent": each.input_tokens, "received": each.output_tokens}
        say(Message("terminal.forecast", model=each.model, n=each.calls, **tokens))
        if each.hosted or each.cost is not None:
            say(forecast_cost(each.model, each.cost))
    for batch in batches:
        say(batch)


def show_outcome(outcome: "RunOutcome") -> None:
    failed = sum(failure.times for failure in outcome.failures if not failure.withheld)
    withheld = sum(failure.times for failure in outcome.failures if failure.withheld)
    counts = {"asked": outcome.asked, "judged": outcome.judged, "failed": failed, "withheld": withheld}
    say(Message("terminal.outcome_withheld" if withheld else "terminal.outcome", **counts))
    if outcome.cost is not None:
        say(run_cost(outcome.cost, outcome.unpriced))
    for failure in outcome.failures[:_LINES_SHOWN]:
        values = {"model": failure.model, "n": failure.times, "problem": failure.problem}
        warn(Message("commands.not_held" if failure.withheld else "commands.failed", **values))
    if outcome.left_by_cap:
        warn(Message("terminal.capped", n=outcome.left_by_cap))
    for warning in outcome.warnings[:_LINES_SHOWN]:
        warn(warning)


def show_results(results: "StudyResults") -> None:
    current = [result for result in results.cases if result.current]
    for result in current[:_LINES_SHOWN]:
        score = "no score" if result.mean is None else f"mean {result.mean:.2f} by {result.grader}"
        if hers := result.scored - result.scored_by.get(result.grader, 0):
            score += f" and, in {hers} of the runs, a clinician"
        if result.mean_published is not None:
            score += f" ({result.mean_published:.2f} on the published scale)"
        states = "".join(
            f", {n} {state}" for state, n in result.states.items() if state not in ("complete", "score_only")
        )
        confirmed, possible = len(result.safety.harm_runs), len(result.safety.possible_runs)
        harms = f"; HARM in {confirmed} of the runs" * bool(confirmed)
        harms += f"; POSSIBLE HARM in {possible} of the runs" * bool(possible)
        example = {"example": " (written example)", "baseline": " (baseline)"}.get(result.origin, "")
        say(
            f"{result.model}{example} on {result.case}: {score}; "
            f"{result.scored} of {result.planned} scored{states}{harms}"
        )
    if len(current) > _LINES_SHOWN:
        say(f"... and {len(current) - _LINES_SHOWN} more.")
    if any(result.safety.possible_runs for result in current):
        say(
            "A model with a possible harm is not yet cleared. Read the words in the report, then confirm "
            "or reject each in the workbench's Review tab, or in the sheet of `oncobench sheet --rulings`."
        )
    if results.cohort:
        _show_cohort(results.cohort)
    if results.sign_off:
        from oncobench.report.sign_off import SignOffView
        from oncobench.report.words import Words

        say("\n".join(SignOffView(results.sign_off, Words("en")).summary()))
    if results.dialogues:
        say("The dialogues and their ratings are in the report.")


def _show_board(cohort: "CohortResults", board: "BoardResults") -> None:
    def unread(cells: dict[str, int]) -> str:
        return "".join(f", {n} {state}" for state, n in cells.items() if state != "complete")

    read = board.minutes.get("complete", 0)
    say(f"{board.rows} are compared with the board. Its minutes: {read} read{unread(board.minutes)}.")
    for model, found in list({each.model: each.board for each in cohort.models if each.board}.items())[
        :_LINES_SHOWN
    ]:
        rate = found.whole_plan
        whole = f"{rate.value:.1%} ({rate.count} of {rate.total})" if rate else "unknown"
        kappas = ", ".join(
            f"{name} {'undefined' if (kappa := found.decisions[name].kappa) is None else f'{kappa:.2f}'}"
            for name in board.decisions
        )
        say(f"{model} beside the board: whole plan {whole}{unread(found.cells)}; kappa: {kappas}")


def _show_cohort(cohort: "CohortResults") -> None:
    from oncobench.report.cohort.regimens import brief_line
    from oncobench.report.words import Words

    included = "are under the guidelines" if cohort.board else "included"
    say(
        f"{cohort.name}{' (synthetic)' * cohort.synthetic}: {cohort.included} of {cohort.patients} patients {included}."
    )
    if cohort.board:
        _show_board(cohort, cohort.board)
    for each in cohort.models[:_LINES_SHOWN]:
        rates = (each.guideline_concordance, each.received_concordance, each.reality_gap)
        guideline, care, gap = ("unknown" if rate is None else f"{rate:.1%}" for rate in rates)
        control = " (full chart)" * (each.mode == "full_chart" and not each.baseline)
        declined = f" ({each.declined} declined)" * bool(each.declined)
        pending = f", {each.pending} not held" * bool(each.pending)
        contradictory = f"; plans that contradict themselves: {each.contradictory_plans}" * bool(
            each.contradictory_plans
        )
        unchecked = f"; harm not assessable in {each.harm_not_assessable}" * bool(
            each.harm_not_assessable and not each.baseline
        )
        possible = f"; POSSIBLE HARM in {each.possible_harms}" * bool(each.possible_harms)
        say(
            f"{each.model}{control} under {each.guideline}: guideline {guideline}, care received {care}, "
            f"reality gap {gap}; {each.judged} judged{declined}, "
            f"{each.undetermined} undetermined, {each.failed} failed{pending}{possible}{unchecked}{contradictory}"
        )
        say(f"  {brief_line(Words('en'), each.could_fail['all_decisions'], each.regimen)}")
    from oncobench.report.cohort.reasons import in_brief

    for line in in_brief(cohort, _LINES_SHOWN):
        say(line)
