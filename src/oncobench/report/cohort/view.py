"""A cohort's results with their names in the reader's language."""

from collections import defaultdict
from dataclasses import replace

from markupsafe import Markup

from oncobench.evaluations.cohort.paper.results import Rater
from oncobench.evaluations.cohort.results import CohortResults, ModelResult, Subgroup
from oncobench.evaluations.cohort.spec import Mode
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import shown
from oncobench.rating.sign_off_results import SignOffResults
from oncobench.report.charts.canvas import Figure
from oncobench.report.file_names import file_stems
from oncobench.report.number_formats import clip_middle, one_line
from oncobench.report.sign_off import SignOffView
from oncobench.report.words import Words

MAX_LEVELS = 10


def _translated(results: CohortResults, language: Language) -> CohortResults:
    """What oncobench says of the source is worded again. A user's own remarks stay as written."""
    return replace(
        results,
        credit=results.credit and shown(results.credit, language),
        notes=[shown(note, language) for note in results.notes],
        mapping_assumptions={shown(says, language): n for says, n in results.mapping_assumptions.items()},
    )


class CohortView:
    def __init__(self, results: CohortResults, words: Words, sign_off: SignOffResults | None = None) -> None:
        self.sign_off = SignOffView(sign_off, words)
        self.results, self.words = _translated(results, words.language), words
        self.guidelines = [guideline.id for guideline in results.guidelines]
        self._baselines = {result.model for result in results.models if result.baseline}
        self.tested = [result for result in results.models if not result.baseline]
        self.has_care = any(care.given + care.not_given for care in results.care_compared.values())
        optional = {
            "concordance": results.models,
            "comparisons": results.comparisons or (self.tested and not results.board),
            "tables": results.paper.patients,
            "fairness": results.fairness,
            "drivers": results.drivers,
            "models": results.models,
        }
        self.sections = ["patients", *(name for name, content in optional.items() if content)]

    @property
    def name(self) -> str:
        return self.words("cohort.synthetic") if self.results.synthetic else one_line(self.results.name)

    @property
    def credited(self) -> str:
        credit = self.results.credit
        if not credit:
            return self.name
        return credit if self.name in credit else self.words.aside(self.name, credit)

    @property
    def source(self) -> str:
        """What a chart's caption must say when it leaves the report."""
        parts = [self.credited, self.words("cohort.synthetic_note") * self.results.synthetic]
        return " · ".join(filter(None, parts))

    def figure(self, kind: str, chart: tuple[float, Markup], suffix: str = "", /, **values: object) -> Figure:
        """A chart with its title and note, which `values` fill in."""
        title, note = (self.words(f"figure.{kind}.{part}", **values) for part in ("title", "note"))
        return self.stamped(Figure(f"cohort-{kind}-{suffix}".rstrip("-"), title, note, *chart))

    def stamped(self, figure: Figure) -> Figure:
        """So that synthetic figures are never taken for real ones."""
        if not self.results.synthetic:
            return figure
        return figure._replace(title=f"{figure.title} · {self.name}", stamp=self.name)

    def guideline_stem(self, guideline: str) -> str:
        return file_stems([name] for name in self.guidelines)[self.guidelines.index(guideline)]

    def arm_stem(self, result: ModelResult) -> str:
        parts = (
            [each.model, "full-chart" * (each.mode == "full_chart" and not each.baseline), each.guideline]
            for each in self.results.models
        )
        return file_stems(parts)[self.number(result) - 1]

    def outcome(self, name: str) -> str:
        return self.words.term(name, "tables.outcome").replace("_", " ")

    def rater(self, rater: Rater) -> str:
        name = self.model(rater.model, rater.mode, None)
        return f"{name} · {self.guideline(rater.follows)}" if rater.follows else name

    def guideline(self, name: str) -> str:
        return name.upper()

    def model(self, name: str, mode: Mode = "consultation", room: int | None = 28) -> str:
        short = clip_middle(self.words.model(name), room)
        kind = self.kind(name, mode)
        return self.words.aside(short, kind) if kind else short

    def kind(self, name: str, mode: Mode) -> str:
        if name in self._baselines:
            return self.words("cohort.baseline")
        return self.words("cohort.full_chart") if mode == "full_chart" else ""

    def arm(self, result: ModelResult, room: int | None = 28) -> str:
        return self.model(result.model, result.mode, room)

    def number(self, result: ModelResult) -> int:
        return next(place for place, each in enumerate(self.results.models, 1) if each is result)

    def under(self, guideline: str) -> list[ModelResult]:
        """The models, then their controls, then the baselines."""
        found = [result for result in self.results.models if result.guideline == guideline]
        return sorted(found, key=lambda result: (result.baseline, result.mode))

    def consulted(self, guideline: str) -> list[ModelResult]:
        return [result for result in self.under(guideline) if result.mode == "consultation"]

    def in_first_condition(self, result: ModelResult) -> bool:
        return all(level == self.results.conditions[name][0] for name, level in result.conditions.items())

    def variable(self, name: str) -> str:
        return self.words.term(name, "variable").replace("_", " ")

    def level(self, name: str) -> str:
        return self.words.term(name, "level")

    def subgroups(self, result: ModelResult) -> dict[str, list[Subgroup]]:
        """The largest levels of each variable, since their number can grow with the cohort."""
        found = defaultdict(list)
        for subgroup in result.subgroups:
            if subgroup.patients < self.results.included:
                found[subgroup.variable].append(subgroup)
        largest = {
            name: {each.level for each in sorted(groups, key=lambda each: -each.patients)[:MAX_LEVELS]}
            for name, groups in found.items()
        }
        return {
            name: [each for each in groups if each.level in largest[name]] for name, groups in found.items()
        }
