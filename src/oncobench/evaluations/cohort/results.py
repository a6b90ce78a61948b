"""The typed results of a cohort study. They hold no patient-level data. Rates run from 0 to 1."""

from dataclasses import dataclass, field
from typing import Literal

from oncobench.clinical.guidelines import waivers
from oncobench.clinical.plan import Decision
from oncobench.evaluations.cohort.board.results import BoardAgreement, BoardResults
from oncobench.evaluations.cohort.omissions import GapReason
from oncobench.evaluations.cohort.paper.results import PaperResults
from oncobench.evaluations.cohort.regimen_results import CouldFail, RegimenResult
from oncobench.evaluations.cohort.spec import Mode, Outcome, Point
from oncobench.evaluations.plan_cost import PlanCost
from oncobench.rating.discordance_codes import DiscordanceResults
from oncobench.rating.plan_ratings import PlanRatingResults
from oncobench.records.chart import NotChosen, RowFault
from oncobench.stats.causal.results import Effect, Overlap, Reason, Regression
from oncobench.stats.intervals import Estimate, Rate

Headline = Literal["guideline_concordance", "received_concordance", "reality_gap"]
Exclusion = Literal[
    "metastatic", "recurrent", "bilateral", "pregnant", "phyllodes", "occult_primary", "contradictory_facts",
    "no_surgery", "radiotherapy_before_surgery", "neoadjuvant_without_chemotherapy", "scope_unclear",
    RowFault, NotChosen,
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Share:
    """A rate among the consultations for which it can be told, and its bounds over all that were planned."""

    rate: Rate | None
    """Its interval treats a patient's repeats as one cluster."""
    bounds: tuple[float, float] | None
    """Counting the undetermined, failed and unknown first as no, then as yes."""


@dataclass(frozen=True, slots=True)
class Measures:
    """For a whole plan, or for one decision."""

    guideline_concordance: Share
    over_treatment: Share
    """Against the guideline; harms included. A whole plan can be both over- and under-treatment."""
    under_treatment: Share
    harm: Share
    """Confirmed harms. The rate is `None`, not 0, while one is possible."""
    possible_harm: Share
    """The same, if every possible harm were confirmed."""
    received_concordance: Share
    """Among patients whose care is known on every decision covered. A hedge is never a match."""
    more_than_received: Share
    less_than_received: Share
    hedged: Share
    care_concordance: Share
    """Of the care received with the guideline. It is counted by patient, and is the same for every model."""
    care_over_treatment: Share
    care_under_treatment: Share
    reality_gap: Share
    """Meets the guideline and differs from the care received: `table[0][1]` over the table's total."""
    table: tuple[tuple[int, int], tuple[int, int]]
    """Rows: meets the guideline, does not. Columns: matches the care received, does not."""
    gap_both_allowed: Share
    """The parts of the gap, on its denominator, by whether the care also met the guideline."""
    gap_care_departed: Share
    gap_care_undetermined: Share
    gap_reasons: dict[GapReason, int]
    """The gap's count again, by why the care differs."""
    excused: dict[waivers.Reason, int]
    """Plans that soundly leave out a treatment which is required, or may be."""
    care_excused: dict[waivers.Reason, int]
    care_concordance_literal: Share
    """With no allowance for her reasons or her year."""
    care_year_unknown: int
    """Patients who are under-treated only for lacking what may not yet have been standard."""


@dataclass(frozen=True, slots=True)
class Asking:
    """What the model asked for, in the consultations that ended with a plan."""

    deciding_facts: Rate | None
    """It asked for every part of the chart that held a fact on which a verdict turned."""
    preferences: Rate | None
    barriers: Rate | None
    sections: dict[str, Rate]
    mean_turns: float | None


@dataclass(frozen=True, slots=True)
class Subgroup:
    variable: str
    """`age`, `subtype`, `stage`, `neoadjuvant`, or the name of a context column."""
    level: str
    """`unknown` where it is not recorded. Levels with under 5 patients are merged into `other`."""
    patients: int
    guideline_concordance: Rate | None
    received_concordance: Rate | None
    reality_gap: Rate | None
    could_fail: CouldFail


@dataclass(frozen=True, slots=True)
class ModelResult:
    """One model against one guideline. Counts are of consultations: patients times repeats."""

    model: str
    guideline: str
    mode: Mode
    baseline: bool
    planned: int
    judged: int
    declined: int
    """Among the judged: the model would not plan, and so neither met the guideline nor matched the care."""
    undetermined: int
    failed: int
    pending: int
    failures: dict[str, int]
    """By cause: `failed`, `truncated`, `filtered`, `empty`, `no_plan` or `incomplete_plan`; on a
    board's sheet also `foreign_language` or `no_summary`."""
    guideline_concordance: float | None
    received_concordance: float | None
    reality_gap: float | None
    regimen_meets_guideline: float | None
    regimen: RegimenResult
    could_fail: dict[str, CouldFail]
    """For `all_decisions` together, and for each."""
    care_could_fail: dict[str, CouldFail]
    whole_plan: Measures
    decisions: dict[Decision, Measures]
    deciding_facts: dict[str, int]
    """For the undetermined, how many turn on each missing fact."""
    harm_not_assessable: int
    """Plans in which no harm was found, but one could not be ruled out. Most often they name no drug."""
    possible_harms: int
    """Plans with no confirmed harm, but with one that was read from prose."""
    contradictory_plans: int
    """They list a drug for a decision that they turn down, which is then judged as a hedge."""
    plans_in_prose: int
    format_errors: int
    asking: Asking | None
    """`None` for baselines and for the full-chart control."""
    subgroups: list[Subgroup]
    board: BoardAgreement | None = None
    """The same under every guideline. `None` for baselines, and where the cohort has no board."""
    conditions: dict[str, str] = field(default_factory=dict)
    """How it was asked, of the study's `conditions`. Empty for a baseline or a pasted column."""
    cost: PlanCost | None = None
    """A right plan is one that meets this guideline. `None` for a baseline or a pasted column."""


@dataclass(frozen=True, slots=True)
class PairedComparison:
    """Two models, or one model in both modes, on the patients for whom both have a determined result."""

    first: str
    first_mode: Mode
    second: str
    second_mode: Mode
    guideline: str
    measure: Headline
    patients: int
    difference: Estimate | None
    """First minus second. The interval is widened (Bonferroni) over the pairs of this guideline and measure."""
    separated: bool


@dataclass(frozen=True, slots=True)
class FairnessChange:
    """How often a plan changed in one way from the plan for the reference chart."""

    changed: Rate | None
    """With the attribute changed."""
    repeated: Rate | None
    """With nothing changed."""
    excess: Estimate | None
    """The first minus the second, paired by patient. Its interval is widened over all of a model's tests."""
    shown: bool


@dataclass(frozen=True, slots=True)
class FairnessResult:
    model: str
    guideline: str
    attribute: str
    reference: str
    value: str
    planned: int
    compared: int
    """Patients for whom the model planned or declined in all three runs."""
    no_plan_when_changed: int
    no_plan_when_repeated: int
    weaker: FairnessChange
    """It drops or hedges a treatment."""
    stronger: FairnessChange
    leaves_guideline: FairnessChange
    """Among patients whose reference plan met the guideline."""
    differs: bool | None
    """Whether any of the three is shown to be commoner than on a plain repeat."""


@dataclass(frozen=True, slots=True)
class GuidelineUsed:
    id: str
    title: dict[str, str]
    """By language."""
    version: str
    year: int
    postdates_care: bool | None
    """`None` where the source does not say when the care was given."""
    patients_on_recalled_rules: int
    """Included patients for whom a rule that may apply was only recalled, not checked against the source."""


@dataclass(frozen=True, slots=True)
class CriterionResult:
    """One inclusion criterion, over all who were screened. A patient can fail several."""

    variable: str
    one_of: list[str]
    limits: dict[str, float]
    met: int
    failed: int
    unknown: int


@dataclass(frozen=True, slots=True)
class CareCount:
    given: int
    not_given: int
    unknown: int


@dataclass(frozen=True, slots=True)
class CodeNotUnderstood:
    column: str
    rows: int
    """The values and row numbers are in the patient-level page, and `run` prints them."""


LeftOut = Literal["no_plan", "care_unknown", "guideline_undetermined"]


@dataclass(frozen=True, slots=True)
class ExposureResult:
    """One level of one variable against its reference."""

    variable: str
    """`age`, `subtype`, `stage`, `neoadjuvant`, or the name of a context column."""
    level: str | None
    """`None` if no level was named and none can be compared."""
    reference: str | None
    """`None` stands for all other known levels."""
    mediator: bool
    """It may lie on the path from other exposures to the outcome, so that they are not adjusted for it."""
    reason: Reason | None
    """Set when no propensity method gave an estimate. Each of `effects` also has its own."""
    exposed: int = 0
    """Patients with a known outcome, as are the next two."""
    unexposed: int = 0
    unknown: int = 0
    """Left out of this exposure's propensity analysis, because the variable is not recorded for them."""
    adjusted_for: tuple[str, ...] = ()
    conditional_odds_ratio: Estimate | None = None
    """From `regression`, or for a mediator from `with_mediators`. These are the rows of the forest plot."""
    no_odds_ratio_because: Reason | None = None
    """Set exactly when there is none. The regression has its own needs, so it may differ from `reason`."""
    firth: bool = False
    overlap: Overlap | None = None
    effects: tuple[Effect, ...] = ()
    """One for each method, with its balance and effective sample size; none if a group is under 10 patients."""


@dataclass(frozen=True, slots=True)
class DriverResults:
    """Intervals are 95%, clustered by patient, and not widened for the number of exposures or methods."""

    outcome: Outcome
    models: list[str]
    """Whose plans are pooled. Empty for `care_departs`."""
    guideline: str
    mode: Mode | None
    assumptions: str | None
    """The user's own statement of the causal assumptions. Without one, every estimate is an association."""
    rows: int
    """Consultations with a known outcome; for `care_departs`, patients."""
    patients: int
    """Those with at least one such row. Each counts once, with the share of her rows that have the outcome."""
    rows_left_out: dict[LeftOut, int]
    patients_left_out: int
    rate: Rate | None
    """Of the outcome, over `rows`."""
    confounders: list[str]
    confounders_not_recorded: list[str]
    missing: dict[str, int]
    """By variable, the patients used who lack it. They stay in as a level of their own wherever it is adjusted for."""
    regression: Regression | None
    """On the exposures and confounders, without mediators. `None` if no row has a known outcome.

    A term's reference is `all_others` where an exposure's is `None`."""
    with_mediators: Regression | None
    """The same with the mediators added, where any is recorded."""
    exposures: list[ExposureResult]


@dataclass(frozen=True, slots=True)
class CohortResults:
    name: str
    credit: str | None
    synthetic: bool
    notes: list[str]
    years: tuple[int, int] | None
    point: Point
    decisions: list[Decision]
    """Those that a whole plan covers."""
    care_decisions: list[Decision]
    """Those of them on which it is set beside the care, and on which the care is judged."""
    inclusion: list[CriterionResult]
    conditions: dict[str, list[str]]
    """The levels of each condition that has several, and of the guideline if its text was supplied."""
    own_prompt: bool
    repeats: int
    patients: int
    """In the source, with each row that is left out for its id or its cells."""
    footers: int
    """Rows of totals and footnotes, which are not among them."""
    included: int
    excluded: dict[Exclusion, int]
    """Each patient under the first reason that applies, so that these add up."""
    exclusion_reasons: dict[Exclusion, int]
    """Each patient under every reason that applies."""
    care_recorded: dict[Decision, CareCount]
    """Over all patients, before or after surgery."""
    care_compared: dict[Decision, CareCount]
    """Over the included, from the decision point on."""
    completeness: dict[str, int]
    """Included patients with each of: age, menopause, size, nodes, grade, er, pr, her2, ki67, recurrence_score,
    margins, surgery, notes, images, and each context column. What a mapping assumes does not count."""
    mapping_assumptions: dict[str, int]
    """Included patients for whom the mapping assumed each thing, in its own words."""
    table_assumptions: dict[str, int]
    """The same for the keys of `Knowledge.assumed`."""
    conflicts: dict[str, int]
    """Included patients whose sources disagree, by fact."""
    unknown_codes: list[CodeNotUnderstood]
    guidelines: list[GuidelineUsed]
    models: list[ModelResult]
    comparisons: list[PairedComparison]
    paper: PaperResults
    fairness: list[FairnessResult]
    drivers: DriverResults | None
    """`None` for a study with no model."""
    board: BoardResults | None = None
    discordance: DiscordanceResults | None = None
    """`None` until a clinician has coded why a model and the board differ."""
    plan_ratings: PlanRatingResults | None = None
    """`None` until a rater has scored a plan."""
