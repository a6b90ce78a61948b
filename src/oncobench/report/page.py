"""The report: HTML that loads nothing, and runs nothing but its print button."""

import base64
import hashlib
import io
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import shown
from oncobench.report import money
from oncobench.report.cases import (
    conclusion,
    data_record,
    figures,
    harms,
    outline,
    plain_words,
    run_view,
    standings,
)
from oncobench.report.cases.paging import FOLDER, Paging, batches_of
from oncobench.report.charts import miniatures, run_bars
from oncobench.report.environment import templates_in
from oncobench.report.number_formats import points
from oncobench.report.views import Views
from oncobench.report.words import Words

_FOLDER = Path(__file__).parent
_STYLES = ("base", "conclusion", "detail", "cohort", "dialogues", "print")
_PRINT_ALONE = (
    "const s=this.closest('section').classList;s.add('alone');onafterprint=()=>s.remove('alone');print()"
)


def _hashed(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


_PRINT_POLICY = f"script-src 'unsafe-hashes' 'sha256-{_hashed(_PRINT_ALONE)}'"
"""Allows the print button's one line, and no other script."""


@cache
def environment(language: Language, with_cohort: bool = False) -> Environment:
    made, words = templates_in(_FOLDER / "templates"), Words(language)
    made.filters.update(term=words.term, shown=partial(shown, language=language), zip=zip)
    made.globals.update(
        t=words,
        run_view=run_view,
        miniatures=miniatures,
        run_bars=run_bars,
        case_figures=figures,
        points=points,
        money=money,
        conclusion=conclusion,
        naming=outline,
        data_record=data_record,
        standings=standings,
        harm_words=harms,
        plain_words=plain_words,
        batches_of=batches_of,
        PRINT_ALONE=_PRINT_ALONE,
        PRINT_POLICY=Markup(_PRINT_POLICY),
    )
    if with_cohort:
        from oncobench.report.cohort import design, drivers, reasons
        from oncobench.report.cohort import figures as cohort_figures
        from oncobench.report.cohort.board import BoardSummary
        from oncobench.report.cohort.conclusion import CohortSummary
        from oncobench.report.cohort.paper_tables import methods, paper_tables
        from oncobench.report.cohort.survival_figure import survival_figures

        made.globals.update(
            figures=cohort_figures, drivers=drivers, cohort_summary=CohortSummary, board_summary=BoardSummary
        )
        made.globals.update(
            reasons=reasons,
            paper_tables=paper_tables,
            table_methods=methods,
            design=design,
            survival_figures=survival_figures,
        )
    return made


@cache
def _style() -> dict[str, str]:
    style = "".join((_FOLDER / "styles" / f"{name}.css").read_text(encoding="utf-8") for name in _STYLES)
    return {
        "style": Markup(style),
        "style_hash": _hashed(style),
    }


def fill(template: str, language: Language, **values: object) -> bytes:
    """A whole page, with the style sheet and the policy that allows nothing else."""
    page = io.BytesIO()
    # Piece by piece, since as one string a large report would take several times its size.
    environment(language, bool(values.get("cohort"))).get_template(template).stream(
        **_style(), **values
    ).dump(page, "utf-8")
    return page.getvalue()


def report_page(
    views: Views,
    title: str,
    site_links: str = "",
    template: str = "page.html",
    *,
    patient_pages: bool = False,
    paging: Paging | None = None,
) -> bytes:
    """`site_links` lead its menu. `patient_pages` says that those pages lie beside it, to be linked."""
    chapters = list(views.outline.chapters.values())
    return fill(
        template,
        views.words.language,
        outline=views.outline,
        chapters=chapters,
        summary=conclusion.Conclusion(views.outline, views.words),
        cohort=views.cohort,
        sign_off=views.sign_off,
        dialogues=views.dialogues,
        opens_report=views.dialogues and not (chapters or views.cohort),
        title=title,
        site_links=site_links,
        patient_pages=patient_pages,
        paging=paging or Paging(chapters, one_file=True),
    )


def report_files(
    views: Views, title: str, *, one_file: bool = False, patient_pages: bool = False
) -> Iterator[tuple[str, bytes]]:
    """Each page's path and content, made one at a time. The first page comes first."""
    paging = Paging(list(views.outline.chapters.values()), one_file)
    yield "index.html", paging.linked(report_page(views, title, patient_pages=patient_pages, paging=paging))

    def beside(file: str, **values: object) -> tuple[str, bytes]:
        shared = {"title": title, "outline": views.outline, "paging": paging}
        page = fill("cases/page_beside.html", views.words.language, **shared, **values)
        return f"{FOLDER}/{file}", paging.linked(page, file)

    for file, chapter in paging.chapters.items():
        yield beside(file, chapter=chapter, batch=None)
    for batches in paging.batches.values():
        for before, batch, after in zip([None, *batches], batches, [*batches[1:], None], strict=False):
            yield beside(batch.file, batch=batch, previous=before, next=after)
