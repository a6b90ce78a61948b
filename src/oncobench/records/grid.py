"""A table with its heading found, read by column name."""

import difflib
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from oncobench.errors import InputError
from oncobench.records.mapping import Layout
from oncobench.records.tables import TOTAL_LABEL, Table, fold, read_tables

ROWS_SEARCHED = 50
_SENTENCE = re.compile(r"^\W|[:：]|\s\S+\s")
_NUMBER = re.compile(r"-?\d+([.,]\d+)?")


class Grid:
    """A column is named by any of its header cells; a repeated name as `Group > Name` or `Name #2`."""

    def __init__(self, table: Table, name_row: int, header_rows: int) -> None:
        self.place = table.place
        below = [index for index in range(name_row, len(table.rows)) if any(table.rows[index])]
        depth = 1
        # A row with a bare number is a patient, whatever `header_rows` says.
        while depth < min(header_rows, len(below)) and not holds_number(table.rows[below[depth]]):
            depth += 1
        self.header = [table.rows[index] for index in below[:depth]]
        self._groups = table.rows[name_row - 1] if name_row else []
        body = [index for index in below[depth:] if table.rows[index] != self.header[0]]
        self._rows = [table.rows[index] for index in body]
        self.numbers = [index + 1 for index in body]
        """The number that the user sees beside each row."""

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for row in reversed(self.header):
            in_row: dict[str, list[int]] = {}
            for index, cell in enumerate(row):
                if cell:
                    in_row.setdefault(fold(cell), []).append(index)
                    in_row.setdefault(fold(f"{self.group_at(index)} > {cell}"), []).append(index)
                    in_row[f"{fold(cell)} #{len(in_row[fold(cell)])}"] = [index]
            places |= in_row
        return places

    def group_at(self, index: int) -> str:
        """The nearest heading above the column or to its left."""
        return next(filter(None, reversed(self._groups[: index + 1])), "")

    def name_at(self, index: int) -> str | None:
        """A name that finds this column and no other."""
        for row in self.header:
            name = " ".join(cell_at(row, index).split())
            places = self._places.get(fold(name), [])
            if name and index in places:
                return name if len(places) == 1 else f"{name} #{places.index(index) + 1}"
        return None

    def place_of(self, name: str) -> int:
        places = self._places.get(fold(name), [])
        if len(places) > 1:
            raise InputError(
                f"{self.place}: {len(places)} columns are named '{name}'. "
                f"In the mapping, write '{name} #1' or '{name} #2'."
            )
        if not places:
            names = {fold(cell): cell for row in self.header for cell in row if cell}
            near = difflib.get_close_matches(fold(name), names, n=1, cutoff=0.4)
            hint = f"The nearest is '{names[near[0]]}'." if near else "Check the mapping's names."
            raise InputError(f"{self.place}: has no column '{name}'. {hint}")
        return places[0]

    def column(self, name: str) -> list[str]:
        index = self.place_of(name)
        return [row[index] if index < len(row) else "" for row in self._rows]

    def row(self, index: int) -> list[str]:
        return self._rows[index]

    def overlong_rows(self) -> set[int]:
        """Rows with more cells than the heading: a stray separator has shifted their values."""
        width = max(map(len, self.header))
        return {index for index, row in enumerate(self._rows) if len(row) > width and any(row[width:])}


def cell_at(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def holds_number(row: Sequence[str]) -> bool:
    return any(_NUMBER.fullmatch(cell) for cell in row)


def is_footer(row: list[str]) -> bool:
    first = next(filter(None, row))
    alone = len(row) - row.count("") == 1
    return bool(TOTAL_LABEL.fullmatch(first) or (alone and _SENTENCE.search(first)))


def open_grid(path: Path, layout: Layout, names: Sequence[str]) -> Grid:
    """The worksheet and row that hold most of `names` are the heading."""
    tables = read_tables(path)
    if layout.sheet and len(tables) > 1:
        tables = [table for table in tables if fold(table.sheet or "") == fold(layout.sheet)]
        if not tables:
            raise InputError(f"{path}: has no sheet '{layout.sheet}'. Correct `sheet` in the mapping.")
    wanted = {form for name in map(fold, names) for form in (name, re.sub(r"^.* > | #\d+$", "", name))}
    found = [(*_best_row(table, wanted), table) for table in tables]
    count, row, table = max(found, key=lambda each: each[0])
    if not count:
        raise InputError(
            f"{path}: none of the mapping's columns, such as '{next(iter(names), '')}', is in its first "
            f"{ROWS_SEARCHED} rows. Check the file, or draft a mapping for it with `oncobench map`."
        )
    if sum(each[0] == count for each in found) > 1:
        raise InputError(f"{path}: several sheets have the mapping's columns. Name one with `sheet`.")
    grid = Grid(table, row, layout.header_rows)
    for name in names:
        grid.place_of(name)
    return grid


def _best_row(table: Table, wanted: set[str]) -> tuple[int, int]:
    counts = [len(wanted.intersection(map(fold, row))) for row in table.rows[:ROWS_SEARCHED]] or [0]
    return max(counts), counts.index(max(counts))
