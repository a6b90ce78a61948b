"""Times the case benchmark: `python -m benchmarks.cases [ANSWERS]`."""

import itertools
import random
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

from benchmarks.measure import model_server, oncobench
from corpus.labelled import HELD_OUT
from oncobench.evaluations.cases.imports.bundles import bundle_in
from testbed.studies import make_study, served, verdict

ANSWER_BYTES = 4096


@cache
def paragraphs():
    answers = sorted(HELD_OUT.glob("*/*.md"))
    return [part for path in answers for part in path.read_text(encoding="utf-8").split("\n\n")]


def answer(_request, number):
    """4 KB of paragraphs in both languages, different each time, from answers that were not tuned on."""
    rng, text = random.Random(number), f"Answer number {number} follows."
    while len(text.encode()) < ANSWER_BYTES:
        text += "\n\n" + rng.choice(paragraphs())
    return text.encode()[:ANSWER_BYTES].decode(errors="ignore")


def answer_to_paste(number):
    """Shuffled paragraphs can look like several answers, which an import refuses."""
    drawn = (answer(None, seed) for seed in itertools.count(number, 1_000_000))
    return next(text for text in drawn if not bundle_in(text))


def time_report(folder):
    first, began = folder / "report" / "index.html", time.time()
    print(f"{'report, every page':34}{oncobench('report', folder)}")
    written = first.stat()
    print(f"{'its first page':34}{written.st_mtime - began:7.2f} s wall {written.st_size / 1e6:7.2f} MB")
    print(f"{'report, with nothing changed':34}{oncobench('report', folder)}")
    whole = oncobench("report", folder, "--one-file")
    print(f"{'report --one-file':34}{whole}, a page of {first.stat().st_size / 1e6:.0f} MB")


def main(count):
    print(f"{'--help':34}{min(oncobench('--help') for _ in range(5))}")
    with tempfile.TemporaryDirectory() as scratch, model_server(answer) as server:
        one, many, judged = (Path(scratch, name) for name in ("one", "many", "judged"))
        make_study(one, models=[served(server)], repeats=1)
        print(f"{'one answer, graded and reported':34}{oncobench('run', one)}")
        study = make_study(many, models=[served(server)], repeats=count, concurrency=64)
        print(f"{f'collect and store {count}':34}{oncobench('run', many, '--no-grade', '--no-report')}")
        began = time.process_time()
        study.run()
        print(f"{'grade offline, each':34}{(time.process_time() - began) / count * 1000:7.2f} ms CPU")
        print(f"{'report --json':34}{oncobench('report', many, '--json')}")
        time_report(many)
        with model_server(lambda request, _: verdict(request)) as judge:
            make_study(
                judged, models=[served(server)], judge=served(judge), repeats=count // 10, concurrency=64
            )
            cost = oncobench("run", judged, "--no-report")
            print(f"{f'collect and judge {count // 10}':34}{cost}  {judge.calls.value} judge calls")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
