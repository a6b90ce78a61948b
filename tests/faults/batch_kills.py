"""Kills a batch run at random moments, and checks that it ends as an unbroken one, with each request sent once.

    python -m tests.faults.batch_kills [KILLS [SEED]]

For each provider, KILLS runs are killed once each. Then runs are killed again and again, KILLS times in all.
"""

import itertools
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from oncobench import Study
from oncobench.runner import batches
from testbed.batch_servers import HURRIED, BatchServer, hurried_command
from testbed.cohorts import ask, cohort_study, plan
from testbed.studies import HARMFUL, SOUND, make_study, served, tiny_case, verdict
from tests.faults.trial import results, stored

PROVIDERS = ("openai", "anthropic")
_LONGEST_DELAY_SECONDS = 0.03


def reply(body):
    """It follows from the request, so that a rerun gives the same results."""
    chance = zlib.crc32(str(body["messages"]).encode())
    if body["model"] == "referee":
        return verdict(body, level=chance % 3)
    if "A small cancer" in str(body["messages"]):
        return f"Note {chance}. {HARMFUL if chance % 3 == 0 else SOUND}"
    asks = [ask("pathology"), ask("history", "social")][len(body["messages"]) // 2 - 1 + chance % 2 :]
    return asks[0] if asks else plan(chemotherapy=("yes", "no")[chance % 2])


def creates(call):
    return call.startswith("POST") and call.endswith("/batches")


def batched(server, provider, name="m", **fields):
    price = {"input": 2, "output": 8}
    return served(server, name, **{"model": f"{provider}/{name}", "batch": True, "price": price} | fields)


def mixed_study(folder, server, provider, size):
    """Single answers, a chat of two turns, consultations of two or three, and a judge."""
    models = [batched(server, provider)]
    patients = [{"age": 40 + number, "recurrence_score": number % 40} for number in range(size)]
    cohort = cohort_study(folder, patients, models).config.cohort.model_dump(mode="json", exclude_unset=True)
    chat = tiny_case("chat", prompts={"full": {"text": "{record} What now?", "then": "Are you sure?"}})
    judge = batched(server, provider, "referee")
    make_study(folder, cases=[tiny_case(), chat], models=models, judge=judge, cohort=cohort, repeats=size)


def _noted(folder):
    """What the study knows of its batches. It reads a copy, and leaves the recovery to the product."""
    with tempfile.TemporaryDirectory() as scratch:
        for path in folder.glob("study.db*"):
            shutil.copyfile(path, Path(scratch, path.name))
        with closing(sqlite3.connect(Path(scratch, "study.db"))) as db:
            known = db.execute("SELECT mark, provider_id, collected FROM batches").fetchone()
            requests = db.execute("SELECT count(*) FROM batched").fetchone()[0]
    if known is None:
        return "replies in hand" if requests else "no batch"
    return ("not yet sent", "unconfirmed", "with the provider", "collected")[sum(map(bool, known))]


class BatchTrial:
    """Runs a study unbroken, and holds broken copies of it to that."""

    def __init__(self, scratch, server, provider, size=12):
        self._original, self.folder, self._server = scratch / "original", scratch / "study", server
        mixed_study(self._original, server, provider, size)
        self.begin()
        assert Study(self.folder).run().failures == []
        self.calls = list(server.calls)
        self._unbroken = self._submitted(), stored(self.folder).counts, results(self.folder)

    def _submitted(self):
        return Counter(json.dumps(body, sort_keys=True) for body in self._server.submitted)

    def begin(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self._original, self.folder)
        self._server.clear()

    def kill(self, call, hook="after", delay=0):
        """Kills a run `before` or `after` the server handles this call of it. Says what it had noted, or None."""
        numbers, command = itertools.count(1), hurried_command("run", self.folder, "--no-report")
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:

            def strike(_):
                if next(numbers) == call:
                    if delay:
                        threading.Timer(delay, process.kill).start()
                    else:
                        process.kill()

            setattr(self._server, hook, strike)
        setattr(self._server, hook, lambda _: None)
        assert process.returncode != 1, "the run failed"
        return _noted(self.folder) if process.returncode else None

    def kill_at_random(self, chance, calls):
        """At one of these `calls`, or just after it."""
        delay = chance.choice([0, chance.uniform(0, _LONGEST_DELAY_SECONDS)])
        return self.kill(chance.choice(calls), chance.choice(["before", "after"]), delay)

    def finish(self):
        outcome = Study(self.folder).run()
        submitted, counts, found = self._unbroken
        assert (outcome.failures, outcome.warnings) == ([], [])
        assert self._submitted() == submitted, "a request was not submitted exactly once"
        assert self._server.direct == [], "a request was sent at the full price"
        assert stored(self.folder).counts == counts, "a reply or a grade was not stored exactly once"
        differing = results(self.folder) ^ found
        assert not differing, f"the results differ from the unbroken run's: {sorted(differing, key=str)[:6]}"
        assert _noted(self.folder) == "no batch"
        assert self._server.holds_nothing, "the provider still holds requests or replies"


def _kill_once_each(trial, chance, kills):
    # A submission is the call that is paid for, so it is picked more often.
    calls = [n for n, call in enumerate(trial.calls, start=1) for _ in range(6 if creates(call) else 1)]
    reached = Counter()
    while reached.total() < kills:
        trial.begin()
        reached.update(filter(None, [trial.kill_at_random(chance, calls)]))
        trial.finish()
    return reached


def _kill_again_and_again(trial, chance, kills):
    reached = Counter()
    while reached.total() < kills:
        trial.begin()
        while reached.total() < kills and (noted := trial.kill_at_random(chance, range(1, 9))):
            reached[noted] += 1
        trial.finish()
    return reached


def main(kills=20, seed=1):
    vars(batches).update(HURRIED)
    for provider in PROVIDERS:
        with tempfile.TemporaryDirectory() as scratch, BatchServer(reply) as server:
            trial = BatchTrial(Path(scratch), server, provider)
            print(f"{provider}: {len(server.submitted)} requests in {len(server.sizes)} batches")
            for killing in (_kill_once_each, _kill_again_and_again):
                print(f"  {killing.__name__[1:]}: {dict(killing(trial, Random(seed), kills))}", flush=True)
    print("No faults.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
