"""Times oncobench beside Inspect AI and lm-eval, and exits 1 if a target is missed. POSIX only."""

import argparse
import os
import sys
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.peers.bench import Bench
from benchmarks.peers.tools import PINS, install
from benchmarks.peers.workloads import COLLECTING, CONSULTING, JUDGING

COLLECT_ONLY = ("--no-grade", "--no-report")
RUBRIC_ITEMS = 16


class Ratio(NamedTuple):
    name: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self):
        return not (self.at_least or 0) <= self.value <= (self.at_most or self.value)

    def __str__(self):
        shown = f"  {self.name:54}{self.value:6.2f}"
        if not (self.at_least or self.at_most):
            return shown
        target = f"at least {self.at_least}" if self.at_least else f"at most {self.at_most}"
        return f"{shown}  {target}: {'MISSED' if self.missed else 'holds'}"


def one(bench):
    """One answer"""
    on = bench(COLLECTING, 1)
    stored, reported = on.oncobench("collect", *COLLECT_ONLY), on.oncobench("collect, grade and report")
    inspect, lm_eval = on.inspect("collect"), on.lm_eval()
    yield Ratio("CPU, Inspect / oncobench", inspect.cpu / stored.cpu, at_least=6)
    yield Ratio("CPU, Inspect / oncobench with grade and report", inspect.cpu / reported.cpu, at_least=6)
    yield Ratio("CPU, lm-eval / oncobench", lm_eval.cpu / stored.cpu)


def collect(bench):
    """2,000 answers collected and stored, then graded by the rules and reported"""
    on = bench(COLLECTING, 2000)
    stored, graded = on.oncobench("collect", *COLLECT_ONLY), on.oncobench("collect and grade", "--no-report")
    reported, lm_eval = on.oncobench("collect, grade and report"), on.lm_eval()
    yield Ratio("CPU, lm-eval / oncobench", lm_eval.cpu / stored.cpu, at_least=9)
    yield Ratio("memory, lm-eval / oncobench", lm_eval.megabytes / stored.megabytes, at_least=2)
    yield Ratio("CPU, lm-eval / oncobench with offline grading", lm_eval.cpu / graded.cpu)
    yield Ratio("CPU, lm-eval / oncobench with grade and report", lm_eval.cpu / reported.cpu, at_least=3)
    yield Ratio("memory, the same", lm_eval.megabytes / reported.megabytes, at_least=2)
    inspect = on.inspect("collect")
    yield Ratio("CPU, Inspect / oncobench", inspect.cpu / stored.cpu)
    yield Ratio("CPU, Inspect / oncobench with grade and report", inspect.cpu / reported.cpu)


def latency(bench):
    """2,000 answers at 1 s latency, 256 at once"""
    on = bench(COLLECTING, 2000, concurrency=256, latency=1)
    stored, lm_eval = on.oncobench("collect", *COLLECT_ONLY), on.lm_eval()
    yield Ratio("wall time, oncobench / ideal", stored.wall / on.ideal_seconds, at_most=1.3)
    yield Ratio("wall time, lm-eval / ideal", lm_eval.wall / on.ideal_seconds)


def judge(bench):
    """200 answers judged on 16 items; the calls include the 200 for the answers"""
    on = bench(JUDGING, 200)
    judged = on.oncobench("collect, grade and judge", "--no-report", calls_each=2)
    by_item = on.inspect("judge_each_item", calls_each=1 + RUBRIC_ITEMS)
    yield Ratio("CPU, Inspect / oncobench", by_item.cpu / judged.cpu, at_least=15)
    at_once = on.inspect("judge_at_once", calls_each=2)
    yield Ratio("CPU, Inspect with a one-call scorer / oncobench", at_once.cpu / judged.cpu)


def consult(bench):
    """500 consultations of 7 calls"""
    on = bench(CONSULTING, 500)
    held = on.oncobench("consult", "--no-report", calls_each=7)
    yield Ratio("CPU, Inspect / oncobench", on.inspect("consult", calls_each=7).cpu / held.cpu, at_least=10)


ROWS = {row.__name__: row for row in (one, collect, latency, judge, consult)}


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.peers", description=__doc__)
    parser.add_argument("--only", choices=ROWS, action="append", help="a row to run; may be repeated")
    parser.add_argument("--envs", type=Path, default="build/peers", help="where the peers are installed")
    parser.add_argument("--scale", type=float, default=1, help="a share of each row's work, for a quick try")
    options = parser.parse_args()
    programs = cache(partial(install, options.envs.resolve()))

    def bench(workload, count, **settings):
        return Bench(programs, workload, max(1, round(count * options.scale)), **settings)

    print(*(pin for pins in PINS.values() for pin in pins), f"on {os.cpu_count()} cores")
    if options.scale != 1:
        print(f"At {options.scale:g} of the work. The targets are set for all of it.")
    missed = 0
    for name in options.only or ROWS:
        print(f"\n{ROWS[name].__doc__} (load average {os.getloadavg()[0]:.1f})", flush=True)
        for ratio in ROWS[name](bench):
            print(ratio, flush=True)
            missed += ratio.missed
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
