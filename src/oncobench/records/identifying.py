"""Identifiers in text, including those that only a column's heading gives away, such as a number under MRN."""

import itertools
import re
from collections.abc import Iterator, Sequence
from operator import methodcaller

from oncobench.reading.findings import Span
from oncobench.reading.identifiers import Identifier, find_identifiers

_DELIMITERS = "|\t,;，"
_MOST_TYPED_COLUMNS = 200
_LONGEST_HEADING = 40
_CELL_CHARACTERS_READ = 140
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")


def under_headings(rows: Sequence[Sequence[str]], depth: int) -> Iterator[tuple[int, int, str, Span]]:
    """The row, column, kind and span in its cell of each. A column's top `depth` cells may head those below."""
    for column, cells in enumerate(itertools.zip_longest(*rows, fillvalue="")):
        filled = [(row, cell[:_CELL_CHARACTERS_READ]) for row, cell in enumerate(cells) if cell.strip()]
        for place, (_, heading) in enumerate(filled[:depth], start=1):
            found = _labelled(heading, list(dict.fromkeys(cell for _, cell in filled[place:])))
            yield from ((row, column, *each) for row, cell in filled[place:] for each in found.get(cell, ()))


def _labelled(heading: str, cells: Sequence[str]) -> dict[str, list[tuple[str, Span]]]:
    label = " ".join(_ASIDE.sub("", heading).replace("_", " ").split()).strip("*:：") + ": "
    if len(label) > _LONGEST_HEADING:
        return {}
    found: dict[str, list[tuple[str, Span]]] = {}
    lines = (label + cell.replace("\n", " ") for cell in cells)
    for kind, span, line, column in find_identifiers("\n".join(lines)):
        if (start := column - 1 - len(label)) >= 0:
            found.setdefault(cells[line - 1], []).append((kind, Span(start, start + span.end - span.start)))
    return found


def _may_be_a_brand(heading: str, words: str) -> bool:
    """Answers list drugs and tests under a bare "Name"."""
    return heading.strip(" *").lower() == "name" and words.isascii() and words.isalpha()


def _in_typed_tables(text: str) -> Iterator[Identifier]:
    """A table is a run of lines that one mark cuts into as many cells each."""
    lines = text.split("\n")
    starts = [0, *itertools.accumulate(len(line) + 1 for line in lines)]
    for mark in _DELIMITERS:
        top = 0
        for marks, run in itertools.groupby(lines, methodcaller("count", mark)):
            block = list(run)
            rows = (
                [line.split(mark) for line in block] if 0 < marks < _MOST_TYPED_COLUMNS and block[1:] else []
            )
            for row, column, kind, span in under_headings(rows, depth=1):
                if _may_be_a_brand(rows[0][column], rows[row][column][slice(*span)]):
                    continue
                left = sum(map(len, rows[row][:column])) + column
                start, end = (starts[top + row] + left + each for each in span)
                yield Identifier(kind, Span(start, end), top + row + 1, left + span.start + 1)
            top += len(block)


def identifiers_in(text: str) -> list[Identifier]:
    """In order of place, and never overlapping."""
    found: list[Identifier] = []
    candidates = [*find_identifiers(text), *_in_typed_tables(text)]
    for each in sorted(candidates, key=lambda each: (each.span.start, -each.span.end)):
        if not found or each.span.start >= found[-1].span.end:
            found.append(each)
    return found
