"""A study's tables and charts as files."""

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache

from oncobench.io.fonts import CHINESE_FONTS, LATIN_FONTS
from oncobench.io.progress import advance, stage
from oncobench.io.workbooks import Column, Sheet, workbook_bytes
from oncobench.report.cases.figures import case_figures
from oncobench.report.cases.paper_tables import case_paper_tables
from oncobench.report.cases.tables import case_tables
from oncobench.report.charts.canvas import Figure, standalone
from oncobench.report.cohort.conclusion import CohortSummary
from oncobench.report.cohort.figures import all_figures
from oncobench.report.cohort.paper_tables import paper_tables
from oncobench.report.cohort.tables import cohort_tables
from oncobench.report.dialogues.paper_tables import dialogue_paper_tables
from oncobench.report.dialogues.tables import dialogue_tables
from oncobench.report.money import spending_table
from oncobench.report.publish.methods import Methods
from oncobench.report.table import Table, csv_text
from oncobench.report.views import Views

MAX_SHEET_ROWS = 20_000
MAX_WORD_FIGURES = 40
WORD_FILE = "paper.docx"
_PNG_ZOOM = 3
"""Over 300 dots an inch across a journal's page."""


@lru_cache(maxsize=2 * MAX_WORD_FIGURES)
def _png(svg: str) -> bytes:
    from resvg_py import svg_to_bytes

    return svg_to_bytes(svg_string=svg, zoom=_PNG_ZOOM)


def draws_chinese() -> bool:
    """Without a font for them, all Chinese characters come out alike."""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="15" font-family="{}">{}</text></svg>'
    return len({_png(svg.format(f"{CHINESE_FONTS}, {LATIN_FONTS}", each)) for each in "乳腺"}) > 1


class Exports:
    """A study's tables and charts. It holds patient-level rows only if it is given them."""

    def __init__(self, views: Views, patients: Sequence[Table] = ()) -> None:
        outline, view, words = views.outline, views.cohort, views.words
        tables, notes = case_tables(outline, words), [words("export.reading"), words("page.disclaimer")]
        self.charts = [(figure, "") for figure in case_figures(words, outline)]
        if view:
            tables += [*cohort_tables(view.results), *patients]
            private = [words("export.private")] * bool(patients)
            notes = [*private, view.source, *CohortSummary(view).warnings(), *notes]
            self.charts[:0] = [(figure, view.source) for figure in all_figures(view)]
        if views.dialogues:
            tables += dialogue_tables(views.dialogues)
        tables.append(spending_table(views.spending))
        self.tables = [table for table in tables if next(iter(table.rows()), None)]
        self._notes, self._words, self._views = notes, words, views

    def _caption(self, figure: Figure, source: str) -> str:
        """What follows a figure's title."""
        return self._words("mark.space").join(
            filter(
                None, [figure.note, source and self._words.pair(self._words("cohort_methods.data"), source)]
            )
        )

    def word_file(self, title: str, methods: Methods, png: bool = True) -> bytes:
        """It never holds patient-level rows. Without `png`, the figures' captions stand alone."""
        from oncobench.report.word_file import Plate, WordFile

        views, words = self._views, methods.words
        file, tables = WordFile(title, words), list(case_paper_tables(words, views.outline))
        if views.cohort:
            tables += paper_tables(views.cohort)
            for warning in CohortSummary(views.cohort).warnings():
                file.add_note(warning)
        if views.dialogues:
            tables += dialogue_paper_tables(words, views.dialogues)
        tables += views.sign_off.tables()
        file.add_methods(methods.paragraphs())
        for number, table in enumerate(tables, 1):
            file.add_table(number, table)
        charts = self.charts[:MAX_WORD_FIGURES]
        with stage("figures", len(charts)) as reach:
            for number, (figure, source) in enumerate(charts, 1):
                picture = _png(standalone(figure)) if png else None
                file.add_figure(number, Plate(figure, self._caption(figure, source), picture))
                reach(number)
        if more := len(self.charts[MAX_WORD_FIGURES:]):
            file.add_note(words("paper.more_figures", n=more))
        return file.content()

    def workbook(self) -> bytes:
        sheets, notes = [], list(self._notes)
        for table in self.tables:
            rows = list(itertools.islice(table.rows(), MAX_SHEET_ROWS + 1))
            if len(rows) > MAX_SHEET_ROWS:
                notes.append(self._words("export.too_long", name=table.name, n=MAX_SHEET_ROWS))
            else:
                columns = [
                    Column(name, max(len(name) + 3, 24 if isinstance(cell, str) else 10))
                    for name, cell in rows[0].items()
                ]
                sheets.append(Sheet(table.name, columns, [list(row.values()) for row in rows]))
        return workbook_bytes(
            [Sheet("about", [Column("oncobench", 120)], [[note] for note in notes]), *sheets]
        )

    def table_files(self) -> Iterator[tuple[str, str]]:
        return ((f"{table.name}.csv", csv_text(table)) for table in self.tables)

    def chart_files(self, png: bool) -> Iterator[tuple[str, str | bytes]]:
        captions = (
            f"{figure.name}\n{figure.title}\n{self._caption(figure, source)}\n"
            for figure, source in self.charts
        )
        if self.charts:
            yield "charts/captions.txt", "\ufeff" + "\n".join(captions)
        for figure, _ in self.charts:
            svg = standalone(figure)
            yield f"charts/{figure.name}.svg", svg
            if png:
                yield f"charts/{figure.name}.png", _png(svg)
            advance("charts")
