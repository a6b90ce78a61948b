"""Reads the rows of a filled-in score sheet."""

import re
from itertools import chain
from pathlib import Path

from oncobench.cases.sheet import sheet_words
from oncobench.errors import InputError
from oncobench.grading.filled_sheets import Columns, FilledRow, SheetForm
from oncobench.records.tables import fold

_SCORES = ("total", "points", "level", "score")
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?")
_RUN = re.compile(r"(?:run ?|#|第)?(\d{1,7})(?:[.,]0+)?次?")


class ScoreRow(FilledRow):
    @property
    def run(self) -> int:
        match = _RUN.fullmatch(fold(self.cells.get("run", "")))
        if not match or not int(match[1]):
            found = self.cells.get("run", "")
            raise self.refuse(
                f"the run should be a number from 1 up, not '{found}'. Correct or delete the row."
            )
        return int(match[1])

    def number(self, column: str, highest: float) -> float | None:
        if column not in self.cells:
            return None
        text = fold(self.cells[column]).removesuffix("分")
        # No score reaches a thousand, so a comma can only be a decimal one.
        value = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
        if value is None or not 0 <= value <= highest:
            raise self.refuse(
                f"{column} should be a number from 0 to {highest:g}, not '{self.cells[column]}'."
            )
        return value


def read_score_rows(path: Path) -> list[ScoreRow]:
    """The rows that hold a score, from every worksheet with a run column and a score column."""
    form = SheetForm(
        {name: list(chain(*forms.values())) for name, forms in sheet_words().items()},
        _SCORES,
        _as_header,
        "that names `run` and either `total`, or `item` with `level` or `points`. "
        "Add one, or start from `oncobench sheet`.",
    )
    if not (rows := form.read(path)):
        raise InputError(f"{path}: holds no scores. Fill some in, and save it.")
    return [ScoreRow(row.place, row.cells) for row in rows]


def _as_header(columns: Columns) -> Columns | None:
    if "run" not in columns or not any(score in columns for score in _SCORES):
        return None
    if "item" not in columns:
        columns = ["total" if name in ("score", "points") else name for name in columns]
    elif "score" in columns:
        raise InputError("`score` could mean a level or points. Rename it `level` or `points`.")
    if twice := next((name for name in columns if name and columns.count(name) > 1), None):
        raise InputError(f"two columns both give the {twice}. Rename or delete one.")
    return columns
