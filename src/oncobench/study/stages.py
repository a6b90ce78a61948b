"""One `run` of a study: each stage in turn, for each of its evaluations."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from oncobench.errors import InputError
from oncobench.evaluations.interface import Evaluation, Forecast, add_up
from oncobench.i18n.messages import Message
from oncobench.providers.spec import ModelSpec
from oncobench.runner.pool import Runner
from oncobench.runner.privacy_gate import RECORDS_WITHHELD


class Failure(NamedTuple):
    model: str
    problem: str
    times: int
    final: bool = False
    """The model's own doing: kept and counted, and not asked again."""

    @property
    def withheld(self) -> bool:
        """These consultations were never begun, so the results count them as pending and not as failed."""
        return self.problem == RECORDS_WITHHELD


class RunOutcome(NamedTuple):
    asked: int
    judged: int
    """Grades and ratings that a judge gave. A try that failed is only in `failures`."""
    failures: list[Failure]
    """Failed calls and unscored answers, which the next `run` tries again, and this run's unfinished answers."""
    warnings: list[str]
    """Settings that a server ignored, unlike versions or hosts, and a cohort's values that could not be used."""
    left_by_cap: int
    """Answers, consultations, dialogues and grades that a cap left for the next `run`."""
    cost: float | None = None
    """What this run's replies cost, in US dollars. `None` if none had a price."""
    unpriced: int = 0
    """Replies that `cost` leaves out, since their model has no known price."""


class StudyRun:
    """Making one finds what is still to be asked."""

    def __init__(
        self,
        evaluations: Sequence[Evaluation[Any, Any]],
        runner: Runner,
        grade: bool,
        specs: Sequence[ModelSpec],
    ) -> None:
        self._runner, self._grade, self._specs = runner, grade, specs
        self._arms = {each: each.arms(runner.store) for each in evaluations}
        self._asking = {each: each.asking_jobs(runner, arms) for each, arms in self._arms.items()}

    def forecast(self) -> list[Forecast]:
        return add_up(
            talk
            for each, arms in self._arms.items()
            for talk in each.forecast(self._runner.store, arms, self._asking[each], self._grade)
        )

    def batches(self) -> list[Message]:
        """A line on each batch that is still with a provider."""
        return [batch.described for batch in self._runner.committer.ledger.batches()]

    def forget_batch(self, tag: str) -> None:
        """Gives up a batch that cannot be collected. Its unanswered requests are sent, and paid for, again."""
        ledger = self._runner.committer.ledger
        if tag not in (batch.tag for batch in ledger.batches()):
            raise InputError(Message("batches.unknown", tag=tag))
        ledger.forget(tag)

    def go(self) -> RunOutcome:
        runner, budget = self._runner, self._runner.budget
        runner.erase_batches(self._specs)
        asked, final = 0, set()
        for each, jobs in self._asking.items():
            runner.last_states.clear()
            asked += runner.run(each.activity, jobs)
            final |= {cause for cause, state in runner.last_states.items() if state in each.final_states}
        judged = self._read_and_grade() if self._grade else 0
        failures = [Failure(*cause, times, cause in final) for cause, times in runner.failures.items()]
        warnings = runner.warnings + [warning for each in self._arms for warning in each.warnings()]
        return RunOutcome(
            asked, judged, failures, [*warnings, *self.batches()], runner.left, budget.cost, budget.unpriced
        )

    def _read_and_grade(self) -> int:
        """How many grades the judges gave. A web chat is left out: it has only what a person carries to it."""
        runner, parts = self._runner, self._arms.items()
        reading = [job for each, arms in parts for job in each.reading_jobs(runner.store, arms)]
        runner.run("Reading", [job for job in reading if not job.spec.is_chat])
        judging = [job for each, arms in parts for job in each.judging_jobs(runner, arms)]
        failed_before = runner.failures.total()
        tried = runner.run("Judging", [job for job in judging if not job.spec.is_chat])
        return tried - (runner.failures.total() - failed_before)
