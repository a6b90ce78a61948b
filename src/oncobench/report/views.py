"""A study's results in one language, as its pages, exports and methods all draw them."""

from collections.abc import Mapping

from oncobench.cases.case import Case
from oncobench.report.cohort.view import CohortView
from oncobench.report.dialogues import DialogueReport
from oncobench.report.outline import Outline
from oncobench.report.results import StudyResults
from oncobench.report.wording import Words


class Views:
    def __init__(self, results: StudyResults, cases: Mapping[str, Case], words: Words) -> None:
        self.words = words
        self.outline = Outline(results, cases, words)
        self.cohort = CohortView(results.cohort, words) if results.cohort else None
        self.dialogues = DialogueReport(results.dialogues, words) if results.dialogues else None
