"""Holds many conversations at once, with a limit on each endpoint."""

import asyncio
import sys
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from oncobench.errors import BatchStalledError, InputError
from oncobench.i18n.messages import Message
from oncobench.providers.interface import ChatLostError
from oncobench.providers.spec import ModelSpec
from oncobench.runner.budget import Budget, CapReachedError
from oncobench.runner.caller import Caller
from oncobench.runner.commits import Committer
from oncobench.runner.conversation import Conversation
from oncobench.store.database import Store
from oncobench.store.rows import Run

if TYPE_CHECKING:
    from oncobench.runner.batch_caller import BatchCaller

Progress = Callable[[str, int, int], None]
"""Told the activity, the jobs done and the jobs in all."""


class Job(NamedTuple):
    spec: ModelSpec
    run: Run
    script: Callable[[Conversation], Awaitable[str | None]]
    """Holds the conversation, and returns why it failed, if it did."""


def _new_loop() -> asyncio.AbstractEventLoop:
    # On Windows, Jupyter makes the default a kind of loop that can start no command and no browser.
    if sys.platform == "win32":
        return asyncio.ProactorEventLoop()
    return asyncio.new_event_loop()


def _run_to_end(work: Coroutine[None, None, None]) -> None:
    """Works on a thread of its own, since a notebook's thread already has an event loop running."""
    with closing(_new_loop()) as loop, ThreadPoolExecutor(max_workers=1) as thread:
        task = loop.create_task(work)
        finished = thread.submit(loop.run_until_complete, task)
        try:
            # Windows delivers Ctrl-C only between waits.
            while not wait([finished], timeout=0.25).done:
                pass
        except KeyboardInterrupt:
            loop.call_soon_threadsafe(task.cancel)
            raise
        finished.result()


@dataclass
class Runner:
    store: Store
    concurrency: int
    retries: int
    progress: Progress | None = None
    budget: Budget = field(default_factory=Budget)
    folder: Path = field(default_factory=Path)
    """The study's: commands run there, relative paths start there and screenshots go there."""
    left: int = 0
    """How many jobs the budget left undone."""
    failures: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many jobs failed, by model and cause."""
    last_states: dict[tuple[str, str], str | None] = field(default_factory=dict)
    """For each of `failures`, the state of the last reply in such a job."""
    _callers: list[Caller] = field(default_factory=list, init=False)

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for caller in self._callers for warning in caller.warnings))

    def run(self, activity: str, jobs: Sequence[Job]) -> int:
        """How many of the jobs came to an end, good or bad."""
        left_before = self.left
        try:
            if jobs:
                _run_to_end(self._run(activity, jobs))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
        return len(jobs) - (self.left - left_before)

    @cached_property
    def committer(self) -> Committer:
        return Committer(self.store)

    def caller(self, spec: ModelSpec) -> Caller:
        """For a second voice in the jobs' conversations, under the same caps."""
        if spec.in_browser:
            raise InputError(Message("runner.browser_as_patient", name=spec.name))
        if spec.batch:
            raise InputError(Message("batches.no_patient", name=spec.name))
        return self._caller(spec)

    def _caller(self, spec: ModelSpec) -> Caller:
        self._callers.append(Caller(spec, self.retries, self.budget, self.folder))
        return self._callers[-1]

    def _batch_caller(self, spec: ModelSpec) -> "BatchCaller":
        from oncobench.runner.batch_caller import BatchCaller

        def waiting(done: int, size: int) -> None:
            if self.progress:
                self.progress("Waiting", done, size)

        caller = BatchCaller(spec, self.retries, self.budget, self.folder, self.committer.ledger, waiting)
        self._callers.append(caller)
        return caller

    def erase_batches(self, specs: Sequence[ModelSpec]) -> None:
        """Tries again to delete what an earlier run could not at these models' providers."""
        left = {batch.model for batch in self.committer.ledger.batches() if batch.collected}
        for spec in specs:
            if spec.name in left:
                _run_to_end(self._batch_caller(spec).erase_collected())

    async def _hold(self, job: Job, caller: Caller) -> None:
        run, restarts = job.run, self.retries + bool(job.run.turns)
        while True:
            conversation = Conversation(caller, self.committer, run)
            try:
                problem = await job.script(conversation)
            except CapReachedError:
                self.left += 1
                return
            except BatchStalledError as error:
                problem, conversation.last_state = error.message, "failed"
            except ChatLostError as error:
                conversation.last_state = "failed"
                # A new chat has seen none of the stored turns, so they become history.
                run, restarts, problem = Run(run.slot), restarts - 1, error.message
                if restarts >= 0:
                    continue
            if problem:
                self.failures[job.spec.name, problem] += 1
                self.last_states[job.spec.name, problem] = conversation.last_state
            return

    def _limit(self, specs: Sequence[ModelSpec]) -> int:
        return min(filter(None, (spec.own_concurrency for spec in specs)), default=self.concurrency)

    async def _run(self, activity: str, jobs: Sequence[Job]) -> None:
        specs = {job.spec.name: job.spec for job in jobs}
        batching = {
            name: self._batch_caller(spec)
            for name, spec in specs.items()
            if spec.batch or self.committer.ledger.has_requests(name)
        }
        callers = {name: batching.get(name) or self._caller(spec) for name, spec in specs.items()}
        endpoints = {name: spec.endpoint for name, spec in specs.items() if name not in batching}
        queues: dict[str, list[Job]] = defaultdict(list)
        for job in jobs:
            if job.spec.name in endpoints:
                queues[endpoints[job.spec.name]].append(job)
        done = 0

        async def work(queue: Iterator[Job]) -> None:
            nonlocal done
            for job in queue:
                await self._hold(job, callers[job.spec.name])
                done += 1
                if self.progress:
                    self.progress(activity, done, len(jobs))

        if self.progress:
            self.progress(activity, 0, len(jobs))
        try:
            async with asyncio.TaskGroup() as workers:
                for name, batcher in batching.items():
                    own = [job for job in jobs if job.spec.name == name]
                    most = None if specs[name].batch else self._limit([specs[name]])
                    workers.create_task(batcher.work_through(own, work, most))
                for endpoint, queue in queues.items():
                    shared = iter(queue)
                    limit = self._limit([specs[name] for name, at in endpoints.items() if at == endpoint])
                    for _ in range(min(limit, len(queue))):
                        workers.create_task(work(shared))
        finally:
            for caller in callers.values():
                await caller.close()
