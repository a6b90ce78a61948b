"""CSV, TSV, Excel and Parquet files as rows of text."""

import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from oncobench.errors import InputError
from oncobench.files import read_bytes, read_text
from oncobench.records.apart import run_apart

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_TABLE_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 2_000_000_000
MAX_COLUMNS = 16_384
MAX_CELLS = 100_000_000
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = (*WORKBOOK_SUFFIXES, ".csv", ".tsv", ".parquet")
TOTAL_LABEL = re.compile(r"((grand )?total|sum|mean|average|合计|总计|平均值?)[:：]?", re.IGNORECASE)
_ROWS_SAMPLED = 50
_CHARACTERS_SAMPLED = 500_000
# Put after the last line: an unclosed quote swallows it, along with the patients in between.
_END = "end"
_MEASURE_PARQUET = """
import io, sys, arro3.io
rows = columns = 0
for batch in arro3.io.read_parquet(io.BytesIO(sys.stdin.buffer.read())):
    rows, columns = rows + batch.num_rows, batch.num_columns
    if rows * columns > int(sys.argv[1]):
        break
print(rows, columns)
"""


class Table(NamedTuple):
    place: str
    """The file, and the worksheet if there is one, for messages."""
    rows: list[list[str]]
    """Blank rows are kept, so that an index gives the row number that the user sees."""
    sheet: str | None = None


def read_tables(path: Path) -> list[Table]:
    """A table for each worksheet, or the one table of a text file."""
    if path.suffix.lower() == ".parquet":
        return [_read_parquet(path)]
    return _read_workbook(path) if path.suffix.lower() in WORKBOOK_SUFFIXES else [_read_delimited(path)]


def _require_within_limits(path: Path, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise InputError(
            f"{path}: passes the limit of {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells, blank ones included. "
            "Delete stray cells and unused columns, or split it."
        )


def _evenness(sample: str, delimiter: str) -> float:
    """The share of rows that it cuts into the same number of cells. A mark in prose or a decimal cuts unevenly."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
        widths.update(len(row) for row in islice(filter(None, rows), _ROWS_SAMPLED))
    return max((rows / widths.total() for width, rows in widths.items() if width > 1), default=0)


def _read_delimited(path: Path) -> Table:
    text = read_text(path, MAX_TABLE_BYTES)
    delimiter = max("\t;,|，", key=lambda mark: _evenness(text[:_CHARACTERS_SAMPLED], mark))
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    try:
        *rows, last = ([cell.strip() for cell in row] for row in reader)
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: {error}. Look for an unclosed quote, or shorten the cell."
        ) from error
    if last != [_END]:
        raise InputError(f"{path}, row {len(rows) + 1}: has an unclosed quote. Close it, or delete it.")
    _require_within_limits(path, len(rows), max(map(len, rows)))
    return Table(str(path), rows if rows[-1] else rows[:-1])


@contextmanager
def _refusing_damage(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    # Both libraries are in Rust, whose panics are not an `Exception`.
    except BaseException as error:
        raise InputError(f"{path}: is not a readable {kind} ({error}). Save or export it again.") from error


def _read_parquet(path: Path) -> Table:
    from arro3.core import DataType
    from arro3.io import read_parquet

    data = read_bytes(path, MAX_TABLE_BYTES)
    with _refusing_damage(path, "Parquet table"):
        _require_within_limits(path, *map(int, run_apart(_MEASURE_PARQUET, data, MAX_CELLS).split()))
        table = read_parquet(io.BytesIO(data)).read_all()
        columns = [
            ["" if cell is None else cell.strip() for cell in column.cast(DataType.string()).to_pylist()]
            for column in table.columns
        ]
    return Table(str(path), [table.column_names, *map(list, zip(*columns, strict=True))])


def _read_workbook(path: Path) -> list[Table]:
    from python_calamine import CalamineWorkbook

    data, tables, cells = read_bytes(path, MAX_TABLE_BYTES), [], 0
    merges = path.suffix.lower() != ".ods"
    with _refusing_damage(path, "workbook"):
        _require_modest_contents(path, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
            bottom, right = sheet.end or (0, 0)
            cells += (bottom + 1) * (right + 1)
            _require_within_limits(path, cells // (right + 1), right + 1)
            tables.append(Table(f"{path}, sheet '{name}'", _rows(sheet, merges), name))
        if not tables:
            raise ValueError("it has no sheet")
    return tables


def _require_modest_contents(path: Path, data: bytes) -> None:
    if data.startswith(b"PK"):
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise InputError(
                f"{path}: unpacks to more than the limit of {MAX_UNPACKED_BYTES // 1_000_000:,} MB. Split it."
            )


def _rows(sheet: "CalamineSheet", merges: bool) -> list[list[str]]:
    # An error such as #REF! is kept, since a blank would pass for a value that was never given.
    cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    # One stray cell can bring a million blank rows.
    rows = [
        [_as_text(cell) for cell in row] if row.count("") < len(row) else [""] * len(row) for row in cells
    ]
    # A cell merged downwards, such as a run number beside its items, belongs to each of its rows.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell.strip()
    return f"{cell:.15g}" if isinstance(cell, float) else str(getattr(cell, "value", cell))


def fold(cell: str) -> str:
    """A cell without the differences that typing makes: width, letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().replace("_", " ").split())
