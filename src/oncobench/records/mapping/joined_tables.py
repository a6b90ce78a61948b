"""The main table and those joined to it, with each row tied to its patient."""

import re
from collections.abc import Callable, Hashable, Sequence
from collections.abc import Mapping as Lookup
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.schemas import suggest
from oncobench.io.tables import fold
from oncobench.records.cells.dates import AmbiguousDateError
from oncobench.records.cells.values import code_of, spellings, usual_missing
from oncobench.records.chart import RowFault, UnknownCode
from oncobench.records.mapping.grid import Grid, open_grid
from oncobench.records.mapping.spec import Mapping, Rows

CellT = TypeVar("CellT", bound=Hashable)
UNREADABLE: Any = object()
_ROUNDED_ID = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)


class Joined(NamedTuple):
    grid: Grid
    patients: list[int | None]
    """For each row, whose it is."""


class Picked(NamedTuple):
    """The rows of one table that meet a condition."""

    grid: Grid
    rows: list[int]
    patients: list[int]

    def column(self, name: str) -> list[str]:
        cells = self.grid.column(name)
        return cells if len(cells) == len(self.rows) else [cells[row] for row in self.rows]


class Tables:
    def __init__(
        self, source: Path, mapping: Mapping, files: Lookup[str, Path], context: Sequence[str] = ()
    ) -> None:
        self.mapping = mapping
        self.folder = source.parent
        self.sources = [source]
        self.remarks: list[str] = []
        self.missing = usual_missing().union(*map(spellings, mapping.missing))
        self._unknown: dict[tuple[str, str], set[int]] = {}
        extra = [name for name in context if name not in mapping.context]
        optional = [name for outcome in mapping.follow_up.values() for name in outcome.optional_columns()]
        self.main = open_grid(source, mapping, [*mapping.columns_of(None), *extra], optional)
        self.ids: list[str] = []
        self.by_id: dict[str, int] = {}
        self.left_out: dict[int, RowFault] = {}
        """By place among the patients' rows, from 1."""
        self.footers = 0
        self._tables: dict[str | None, Joined] = {None: Joined(self.main, self._identify())}
        for name in files.keys() - mapping.tables.keys():
            hint = suggest(name, mapping.tables) if mapping.tables else Message("mappings.joins_none")
            raise InputError(Message("mappings.table_not_joined", name=name, fix=hint))
        for name, table in mapping.tables.items():
            path = files.get(name) or (self.folder / table.file if table.file else source)
            self.sources.append(path)
            if table.optional and name not in files and not path.exists():
                self.remarks.append(Message("mappings.table_not_found", name=name, file=path.name))
            elif joined := self._join(name, path):
                self._tables[name] = joined

    def has(self, table: str | None) -> bool:
        return table in self._tables

    def ids_under(self, name: str) -> list[tuple[int, str]]:
        """Each id in a column of the main table, with its row, whether or not that row is left out."""
        return [(row, cell) for row, cell in enumerate(self.main.column(name)) if self._is_id(code_of(cell))]

    def _is_id(self, code: str) -> bool:
        return code not in self.missing or code.isdigit()

    def pick(self, part: Rows) -> Picked:
        grid, patients = self._tables[part.table]
        rows = [row for row, patient in enumerate(patients) if patient is not None]
        for conditions, wanted in ((part.when, True), (part.unless, False)):
            for name, values in conditions.items():
                cells = grid.column(name)
                codes = set().union(
                    *(self.missing if value is None else spellings(value) for value in values)
                )
                passing = {cell for cell in set(cells) if (code_of(cell) in codes) == wanted}
                rows = [row for row in rows if cells[row] in passing]
        return Picked(grid, rows, [patient for row in rows if (patient := patients[row]) is not None])

    def convert(
        self, picked: Picked, name: str, cells: Sequence[CellT], read: Callable[[CellT], Any]
    ) -> list[Any]:
        """Reads each distinct cell once. One that `read` refuses is reported, and becomes `UNREADABLE`."""
        values = dict.fromkeys(cells, UNREADABLE)
        for cell in values:
            try:
                values[cell] = read(cell)
            except ValueError:
                continue
            except AmbiguousDateError:
                raise InputError(
                    Message(
                        "mappings.ambiguous_date",
                        place=picked.grid.place,
                        row=picked.grid.numbers[picked.rows[cells.index(cell)]],
                        cell=_shown(cell),
                        column=name,
                    )
                ) from None
        if any(value is UNREADABLE for value in values.values()):
            for row, cell in zip(picked.rows, cells, strict=True):
                if values[cell] is UNREADABLE:
                    self.report(name, _shown(cell), picked.grid.numbers[row])
        return [values[cell] for cell in cells]

    def report(self, column: str, value: str, row: int) -> None:
        self._unknown.setdefault((column, value), set()).add(row)

    def unknown_codes(self) -> list[UnknownCode]:
        return [UnknownCode(column, value, sorted(rows)) for (column, value), rows in self._unknown.items()]

    def _identify(self) -> list[int | None]:
        grid, name = self.main, self.mapping.id
        ids = _ids(grid, name) if name else [f"row {number}" for number in grid.numbers]
        footers = set(grid.footers)
        rows = [row for row in range(len(ids)) if row not in footers]
        left_out: dict[int, RowFault] = dict.fromkeys(grid.overlong - footers, "extra_cells")
        rows_of: dict[str, list[int]] = {}
        for row in rows:
            if self._is_id(code := code_of(ids[row])):
                rows_of.setdefault(code, []).append(row)
            else:
                left_out[row] = "no_id"
        patients: list[int | None] = [None] * len(ids)
        for code, (first, *others) in rows_of.items():
            if not all(grid.same_rows(first, other) for other in others):
                left_out |= {row: "repeated_id" for row in (first, *others) if row not in left_out}
            elif first not in left_out:
                left_out |= dict.fromkeys(others, "copied_row")
                patients[first] = self.by_id[code] = len(self.ids)
                self.ids.append(ids[first])
        self.left_out = {place: left_out[row] for place, row in enumerate(rows, 1) if row in left_out}
        self.footers = len(footers)
        self._report_left_out({**left_out, **dict.fromkeys(footers, "footer")})
        return patients

    def _report_left_out(self, reasons: dict[int, str]) -> None:
        grid = self.main
        for fault in dict.fromkeys(reasons.values()):
            reason = Message(f"mappings.row_{fault}")
            numbers = sorted(grid.numbers[row] for row in reasons if reasons[row] == fault)
            if len(numbers) > len(self.ids):
                raise InputError(
                    Message(
                        "mappings.mostly_left_out",
                        place=grid.place,
                        count=len(numbers),
                        row=numbers[0],
                        reason=reason,
                    )
                )
            self.remarks.append(Message("mappings.rows_left_out", reason=reason, count=len(numbers)))
            self._unknown[self.mapping.id or "row", Message("mappings.in_brackets", text=reason)] = set(
                numbers
            )
        if not self.ids:
            raise InputError(Message("mappings.no_patients", place=grid.place))

    def _join(self, name: str, path: Path) -> Joined | None:
        """`None` for an optional table that matches nobody, whose silence then says nothing of anyone's care."""
        table = self.mapping.tables[name]
        grid = open_grid(path, table, self.mapping.columns_of(name))
        ids = _ids(grid, table.id)
        if table.id_characters:
            self._refuse_cut_ids(grid, ids, table.id_characters)
        owners = {cell: self.by_id.get(code_of(cell[: table.id_characters])) for cell in set(ids)}
        patients = [owners[cell] for cell in ids]
        if shifted := grid.overlong:
            raise InputError(
                Message("mappings.extra_cells", place=grid.place, row=grid.numbers[min(shifted)])
            )
        if any(each.complete and each.table == name for each in self.mapping.treatment_lists):
            self._require_ids(grid, ids)
        strangers = patients.count(None)
        if ids and strangers == len(ids) and not table.optional:
            raise InputError(Message("mappings.no_id_matches", place=grid.place, column=table.id))
        if strangers:
            self.remarks.append(Message("mappings.unmatched_rows", name=name, count=strangers))
        return None if table.optional and strangers == len(ids) else Joined(grid, patients)

    def _require_ids(self, grid: Grid, cells: list[str]) -> None:
        """In a complete list, a row that is dropped would count as a treatment that was not given."""
        for row, cell in enumerate(cells):
            if not self._is_id(code_of(cell)) and row not in grid.footers:
                raise InputError(
                    Message("mappings.treatment_without_id", place=grid.place, row=grid.numbers[row])
                )

    def _refuse_cut_ids(self, grid: Grid, cells: list[str], characters: int) -> None:
        """Cut to two characters, the rows of P10 would go to P1."""
        longer = {fold(cell) for _, cell in self.ids_under(self.mapping.id or "") if len(cell) > characters}
        lengths = set(map(len, longer))
        for number, cell in zip(grid.numbers, cells, strict=True):
            if code_of(cell[:characters]) in self.by_id and any(fold(cell)[:n] in longer for n in lengths):
                raise InputError(
                    Message("mappings.cut_id", place=grid.place, row=number, characters=characters)
                )


def _ids(grid: Grid, name: str) -> list[str]:
    ids = grid.column(name)
    for number, cell in zip(grid.numbers, ids, strict=True):
        if _ROUNDED_ID.fullmatch(cell):
            raise InputError(
                Message("mappings.rounded_id", place=grid.place, row=number, column=name, cell=cell)
            )
    return ids


def _shown(cell: object) -> str:
    return " | ".join(cell) if isinstance(cell, tuple) else str(cell)
