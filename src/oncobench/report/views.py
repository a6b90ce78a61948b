"""A study's results in one language, as its pages, exports and methods all draw them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from oncobench.evaluations.cases.library.case import Case
from oncobench.report.cases.outline import Outline
from oncobench.report.results import StudyResults
from oncobench.report.sign_off import SignOffView
from oncobench.report.words import Words

if TYPE_CHECKING:
    from oncobench.report.cohort.view import CohortView
    from oncobench.report.dialogues.view import DialogueReport


class Views:
    def __init__(self, results: StudyResults, cases: Mapping[str, Case], words: Words) -> None:
        self.words = words
        self.outline = Outline(results, cases, words)
        self.spending = results.spending
        self.sign_off = SignOffView(results.sign_off, words)
        self.cohort: CohortView | None = None
        if results.cohort:
            from oncobench.report.cohort import view

            self.cohort = view.CohortView(results.cohort, words, results.sign_off)
        self.dialogues: DialogueReport | None = None
        if results.dialogues:
            from oncobench.report.dialogues import view as dialogues

            self.dialogues = dialogues.DialogueReport(results.dialogues, words)
