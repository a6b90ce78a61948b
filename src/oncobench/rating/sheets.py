"""What all sheets share: writing the blank one, and finding the filled-in rows when it comes back."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from oncobench.errors import InputError, field_error
from oncobench.i18n.catalogue import Language, Phrasebook
from oncobench.i18n.messages import Message
from oncobench.io.tables import TOTAL_LABEL, Table, fold, read_tables
from oncobench.io.workbooks import Cell, Column, Sheet

Columns = list[str | None]
"""What each cell of a row would mean as a heading."""

_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?")
_UNIT = re.compile(
    r"[(\[]?(\d+ ?(-|–|~|to|至|到) ?\d+|(/|out of|max|满分) ?\d+)? ?(points?|pts|score|%|分|y(es)?/no?|是/否)?[)\]]?"
    r"|[(\[]\D*[)\]]|[-–—]+"
)


def as_number(cell: str) -> float | None:
    text = fold(cell).removesuffix("分").strip()
    # No score reaches a thousand, so a comma can only be a decimal one.
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


@dataclass(frozen=True)
class FilledRow:
    table: str
    line: int
    cells: Mapping[str, str]
    """The cells that are not blank, by what their column means."""

    @property
    def place(self) -> Message:
        return Message("sheets.row", table=self.table, row=self.line)

    def refuse(self, problem: str) -> InputError:
        return InputError(Message("sheets.refused", place=self.place, problem=problem))

    @contextmanager
    def naming_errors(self) -> Iterator[None]:
        """Puts this row's place on any `InputError` raised within."""
        try:
            yield
        except InputError as error:
            raise self.refuse(error.message) from None

    def whose_sheet(self, rater: str, question: Message) -> InputError:
        """The row would replace what `rater` gave, and nobody has said that the sheet is hers."""
        return field_error("rater", Message("sheets.whose", place=self.place, question=question, rater=rater))


def spellings(words: Phrasebook, group: str, name: str) -> set[str]:
    """Every way that any language writes a phrase, folded. The catalogue parts them with `|`."""
    return {fold(each) for phrase in words.in_every_language(group, name) for each in phrase.split("|")}


@dataclass(frozen=True)
class SheetForm:
    """One kind of workbook. It is written in one language, and read back in any."""

    words: Phrasebook
    """Its `column` group holds the headings, and its `sheet` group the worksheets' titles."""
    widths: Mapping[str, int]
    width: int
    """Of a column that is not in `widths`."""
    key: str
    """The column that says what a row scores."""
    to_fill: Collection[str]
    """A row with none of these is skipped."""
    as_header: Callable[[Columns], Columns | None]
    """Gives `None` for a row that is no header, and raises `InputError` for a faulty one."""
    also_kept: Collection[str] = ()
    """A row with one of these is read, though nothing is filled in."""

    def heading(self, name: str, language: Language) -> str:
        return self.words.word("column", name, language).partition("|")[0].strip()

    def worksheet(self, title: str, names: list[str], rows: list[list[Cell]], language: Language) -> Sheet:
        columns = [
            Column(self.heading(name, language), self.widths.get(name, self.width), name in self.to_fill)
            for name in names
        ]
        return Sheet(self.words.word("sheet", title, language), columns, rows)

    def read(self, path: Path, no_header: Message) -> list[FilledRow]:
        """The filled-in rows of every worksheet that has a header."""
        headed = [(table, header) for table in read_tables(path) if (header := self._find_header(table))]
        if not headed:
            raise InputError(no_header)
        return [row for table, header in headed for row in self._rows(table, *header)]

    def _find_header(self, table: Table) -> tuple[int, Columns] | None:
        names = self.words.groups()["column"]
        meanings = {word: name for name in names for word in spellings(self.words, "column", name)}
        for number, row in enumerate(table.rows, start=1):
            try:
                if columns := self.as_header([meanings.get(fold(cell)) for cell in row]):
                    return number, columns
            except InputError as error:
                place = FilledRow(table.place, number, {}).place
                raise InputError(Message("sheets.bad_header", place=place, problem=error.message)) from None
        return None

    def _rows(self, table: Table, header_number: int, columns: Columns) -> Iterator[FilledRow]:
        header = table.rows[header_number - 1]
        for number, row in enumerate(table.rows[header_number:], start=header_number + 1):
            cells = {name: cell for name, cell in zip(columns, row, strict=False) if name and cell}
            if "comment" in cells:
                # A table of one's own may have several such columns.
                pairs = zip(columns, row, strict=False)
                cells["comment"] = "\n".join(cell for name, cell in pairs if name == "comment" and cell)
            filled = FilledRow(table.place, number, cells)
            if any(row[len(header) :]):
                raise filled.refuse(Message("sheets.extra_cells"))
            if (
                row != header
                and any(name in cells for name in (*self.to_fill, *self.also_kept))
                and not self._is_aside(row, cells)
            ):
                yield filled

    def _is_aside(self, row: list[str], cells: Mapping[str, str]) -> bool:
        """A row of totals or of units. Neither names anything to score."""
        key = fold(cells.get(self.key, ""))
        if TOTAL_LABEL.fullmatch(key or fold(next(filter(None, row)))):
            return True
        scores = [fold(cells[name]) for name in self.to_fill if name in cells and name != "comment"]
        if not scores and "comment" in cells:
            scores = [fold(cells["comment"])]
        return bool(scores) and not re.search(r"\d", key) and all(map(_UNIT.fullmatch, scores))
