"""Which page holds each part of a report. A small report is one file; a large one has pages beside it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oncobench.evaluations.cases.results import RunResult
from oncobench.report.cases.outline import Chapter, Entry

FOLDER, FILES = "answers", "c[0-9]*.html"
MOST_ON_A_PAGE = 200
"""Answers, with each model's sheet counted as one. They take about 15 kB each."""
RUNS_IN_A_BATCH = 50
_LINK = re.compile(rb'href="#(?=(c\d+)(m\d+)?(r\d+)?[-"])')


class Batch(NamedTuple):
    entry: Entry
    runs: Sequence[RunResult]
    file: str


def _too_large(chapters: Iterable[Chapter]) -> bool:
    return sum(1 + len(entry.result.runs) for each in chapters for entry in each.entries) > MOST_ON_A_PAGE


def batches_of(entry: Entry) -> list[Batch]:
    runs = entry.result.runs
    return [
        Batch(entry, runs[first : first + RUNS_IN_A_BATCH], f"{entry.anchor}-{number}.html")
        for number, first in enumerate(range(0, len(runs), RUNS_IN_A_BATCH), 1)
    ]


class Paging:
    def __init__(self, chapters: Sequence[Chapter], one_file: bool = False) -> None:
        split = not one_file and _too_large(chapters)
        self.chapters = {f"c{each.number}.html": each for each in chapters if split and len(chapters) > 1}
        """The cases that have a page of their own, by its file."""
        self.batches = {
            entry.anchor: batches_of(entry)
            for chapter in chapters
            if split and _too_large([chapter])
            for entry in chapter.entries
        }
        """For each result whose answers have pages of their own."""
        self._files = {f"c{each.number}".encode(): file for file, each in self.chapters.items()} | {
            f"{anchor}r{run.number}".encode(): batch.file
            for anchor, batches in self.batches.items()
            for batch in batches
            for run in batch.runs
        }

    def linked(self, page: bytes, file: str | None = None) -> bytes:
        """Points a page's links at the pages that hold their anchors. `file` is `None` for the first page."""

        def link(found: re.Match[bytes]) -> bytes:
            there = self._files.get(b"".join(found.groups(b""))) or self._files.get(found[1])
            if there == file:
                path = ""
            elif file:
                path = there or "../index.html"
            else:
                path = f"{FOLDER}/{there}"
            return f'href="{path}#'.encode()

        return _LINK.sub(link, page) if self._files else page
