"""Finds the header and the filled-in rows of a sheet that a clinician has sent back."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from oncobench.errors import InputError
from oncobench.records.tables import Table, fold, read_tables

Columns = list[str | None]
"""What each cell of a row would mean as a heading."""


@dataclass(frozen=True)
class FilledRow:
    place: str
    cells: Mapping[str, str]
    """The cells that are not blank, by what their column means."""

    def refuse(self, problem: str) -> InputError:
        return InputError(f"{self.place}: {problem} Nothing was imported.")


@dataclass(frozen=True)
class SheetForm:
    headings: Mapping[str, Iterable[str]]
    """The ways to write each column's heading."""
    to_fill: Collection[str]
    """A row with none of these is skipped."""
    as_header: Callable[[Columns], Columns | None]
    """Gives `None` for a row that is no header, and raises `InputError` for a faulty one."""
    header_wanted: str
    """Ends the error that begins "has no header row"."""

    def read(self, path: Path) -> list[FilledRow]:
        """From every worksheet that has a header."""
        headed = [(table, header) for table in read_tables(path) if (header := self._find_header(table))]
        if not headed:
            raise InputError(f"{path}: has no header row {self.header_wanted}")
        return [row for table, header in headed for row in self._rows(table, *header)]

    def _find_header(self, table: Table) -> tuple[int, Columns] | None:
        meanings = {fold(word): name for name, words in self.headings.items() for word in words}
        for number, row in enumerate(table.rows, start=1):
            try:
                if columns := self.as_header([meanings.get(fold(cell)) for cell in row]):
                    return number, columns
            except InputError as error:
                raise InputError(f"{table.place}, row {number}: {error}") from None
        return None

    def _rows(self, table: Table, header_number: int, columns: Columns) -> Iterator[FilledRow]:
        header = table.rows[header_number - 1]
        for number, row in enumerate(table.rows[header_number:], start=header_number + 1):
            cells = {name: cell for name, cell in zip(columns, row, strict=False) if name and cell}
            filled = FilledRow(f"{table.place}, row {number}", cells)
            if any(row[len(header) :]):
                raise filled.refuse(
                    "has more cells than the header. Write decimals with a point, as in 71.5, and put quotes "
                    "round text with a comma."
                )
            if row != header and any(name in cells for name in self.to_fill):
                yield filled
