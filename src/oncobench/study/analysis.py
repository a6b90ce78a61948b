"""A study's results, with the cases and the patients behind them."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any

from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.identifier_check import Blackout
from oncobench.evaluations.cases.library.lookup import case_file
from oncobench.evaluations.interface import Evaluation
from oncobench.evaluations.spending import Entry, spending
from oncobench.i18n.catalogue import Language
from oncobench.report.results import StudyResults
from oncobench.store.database import Store

if TYPE_CHECKING:
    from oncobench.evaluations.cohort.analyse import CohortAnalysis
    from oncobench.rating.sign_off_results import SignOffResults
    from oncobench.report.views import Views


class Analysis:
    def __init__(
        self,
        store: Store,
        read: Sequence[tuple[Evaluation[Any, Any], Any]],
        sign_off: "SignOffResults | None" = None,
        entries: Sequence[Entry] = (),
    ) -> None:
        """Takes each evaluation with what its `read` gave, and the `entries` for their prices. Writes nothing."""
        parts: dict[str, Any] = {each.name: each.analyse(store, answers) for each, answers in read}
        self.store_state: str | None = None
        """How the store stood, unless someone else wrote to it meanwhile."""
        self.cases: dict[str, Case] = parts["cases"].cases
        self.case_files = {case_file(store, name) for name in self.cases}
        """With those of cases that the study no longer lists."""
        self.cohort: CohortAnalysis | None = parts.get("cohort")
        found = {name: part.results() for name, part in parts.items()}
        # The cases' results stand at the top level, as their settings do.
        top = {field.name: getattr(found["cases"], field.name) for field in fields(found["cases"])}
        self.results = StudyResults(
            **top,
            cohort=found.get("cohort"),
            dialogues=found.get("dialogues"),
            sign_off=sign_off,
            spending=spending(store, entries),
        )

    def views(self, language: Language) -> "Views":
        from oncobench.report.views import Views
        from oncobench.report.words import Words

        # A report is passed from hand to hand, and needs no patient's name.
        blackouts = {name: Blackout(case) for name, case in self.cases.items()}
        results = [
            replace(each, prompt_text=each.prompt_text and blackouts[each.case].over(each.prompt_text))
            for each in self.results.cases
        ]
        cases = {name: blackout.case for name, blackout in blackouts.items()}
        return Views(replace(self.results, cases=results), cases, Words(language))
