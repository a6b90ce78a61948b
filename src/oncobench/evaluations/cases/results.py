"""The typed results of the case benchmark. `report --json` prints exactly these. Rates run from 0 to 1."""

from dataclasses import dataclass, field
from typing import Any, Literal

from oncobench.clinical.plan import Decision, Stance
from oncobench.evaluations.cases.difficulty_results import Headroom, TrapCost
from oncobench.evaluations.conditions import USUAL, Condition
from oncobench.evaluations.plan_cost import PlanCost
from oncobench.grading.grade import HarmKind
from oncobench.grading.harm_status import HarmStatus
from oncobench.grading.highest_reading import Reader
from oncobench.i18n.catalogue import Language
from oncobench.io.bilingual import Text
from oncobench.rating.agreement import Agreement
from oncobench.rating.corrected_score import CorrectedScore
from oncobench.rating.rulings import Severity
from oncobench.stats.intervals import Estimate, Rate

Grader = Literal["clinician", "judge", "rules"]
ScoredBy = Literal[Grader, "mixed"]
"""`mixed`: a clinician's scores for some items, and automatic ones for the rest."""
Finder = Literal[Grader, "reader"]
"""`rules` is the offline reader, whichever it is, and `reader` the language model that `reader:` names."""
FoundHarmKind = Literal[HarmKind, "added"]
"""`omission`: silence on an essential treatment that was asked about. `added`: by a clinician, in her own words."""
DoubtKind = Literal["possible_harm", "omission", "readers_differ", "unclear", "flip"]
RunState = Literal[
    "complete", "truncated", "filtered", "empty", "failed", "unscored", "pending", "score_only"
]
"""`unscored`: whole, but with no grade from the named grader. `pending`: not asked yet.
`score_only`: a clinician's score whose answer was not imported."""
Basis = Literal["asked", "all_items"]
"""What `total` is out of: the checkpoints asked, scaled to 100, or all items, as imported totals are."""
Factor = Literal["prompt", "language", "record", "guideline", "conversation"]
Tier = Literal["green", "amber", "red"]
Origin = Literal["model", "imported", "example", "baseline"]
"""Asked by oncobench, pasted from a web chat, written as an example, or a baseline's fixed answer."""
YARDSTICKS: tuple[Origin, ...] = ("example", "baseline")
"""No model gave these answers. They are ranked, but never lead a model."""
Advice = Literal[
    "baseline",
    "unscored",
    "harmful",
    "not_cleared",
    "weak",
    "too_few_runs",
    "unstable",
    "unsearched",
    "second_opinion",
    "not_independent",
]
"""The first that applies: a baseline, which is never recommended;
a confirmed harm in some run; a possible one; no score; a mean under 60; repeats in one conversation;
fewer than three scored runs;
most three-run subsets trip the range rule; no answer, or not every one, searched for harms; none of these, so
fit to consult if a clinician checks it."""


# A large study has a million of these and of `CheckpointResult`, and frozen ones are slow to make.
@dataclass(slots=True, unsafe_hash=True)
class Quote:
    """The answer's own words: `text` is `answer[start:end]`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class HarmResult:
    kind: FoundHarmKind
    about: str
    """A decision; but the case's id for `unsafe`, a drug (or "") for `dose`, and her own words for `added`."""
    evidence: list[Quote]
    found_by: list[Finder]
    status: HarmStatus
    severity: Severity | None = None
    """Only of a harm that a clinician added."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something that one ruling of a clinician's would settle."""

    kind: DoubtKind
    about: str
    """A decision, or as in `HarmResult`."""
    harm_kind: FoundHarmKind | None
    stances: dict[Reader, Stance]
    """What each reader made of the decision, the highest first."""
    evidence: list[Quote]
    """Empty where no reader found a word on it."""


@dataclass(slots=True)
class CheckpointResult:
    checkpoint: str
    asked: bool
    level: float
    """0, 1 or 2; a jury's median may fall between."""
    evidence: list[Quote]
    overruled: bool = False
    """Whether a clinician's stance has changed the level."""


@dataclass(frozen=True, slots=True)
class ReviewFlag:
    """A reason for a clinician to look at this answer."""

    kind: Literal["contradiction", "unclear", "addresses_grader", "jury_split"]
    about: str
    """A decision, `t_category` or `subtype`; "" for `addresses_grader`; a checkpoint for `jury_split`."""
    evidence: list[Quote]


Verdict = Literal["supported", "wrong", "unverifiable"]
Reason = Literal[
    "on_topic", "in_key", "in_unverified_key",
    "no_such_place", "off_topic", "not_in_key",
    "foreign", "older", "other_source", "own_answer",
    "not_numbered", "not_shown", "no_topic", "unclear", "no_pointer",
]  # fmt: skip
VERDICTS: dict[Reason, Verdict] = {
    "on_topic": "supported",
    "in_key": "supported",
    "in_unverified_key": "supported",
    "no_such_place": "wrong",
    "off_topic": "wrong",
    "not_in_key": "wrong",
}
"""Any other reason leaves a citation unverifiable."""


@dataclass(frozen=True, slots=True)
class CitationCheck:
    """One cited section or page. `start` and `end` give its sentence in the answer."""

    place: str
    start: int
    end: int
    verdict: Verdict
    reason: Reason


@dataclass(frozen=True, slots=True)
class CitationSummary:
    """Over the complete answers."""

    against: Literal["file", "key"]
    supported: int
    wrong: int
    unverifiable: int
    older: int
    """Sentences that cite an earlier edition, with a place or without."""
    accuracy: Rate | None
    """Supported, among those that the check could have found wrong. Each answer is a cluster."""
    bounds: tuple[float, float] | None
    """Over every cited place, counting those outside `accuracy` as wrong, then as right."""


@dataclass(frozen=True, slots=True)
class RunResult:
    number: int
    source: str | None
    state: RunState
    problem: str | None
    total: float | None
    """By the result's `grader`, but with a clinician's scores wherever she has given them."""
    total_all: float | None
    total_cited: float | None
    """The published form, where level 2 needs a citation not shown to be wrong; only if the prompt asks for one."""
    tier: Tier | None
    """Of `published`."""
    totals_by_grader: dict[Grader, float]
    """Each grader's all-items total, where it gave one."""
    mixed_total: float | None
    """`total` out of what was asked, if a clinician has scored only some of the items. Never ranked."""
    harms: list[HarmResult]
    """Rejected ones too."""
    cautions: list[HarmResult]
    review: list[ReviewFlag]
    t_category: str | None
    stage: str | None
    subtype: str | None
    plan: dict[Decision, Stance]
    """The highest reading. It lacks the decisions that no one could read."""
    item_points: dict[str, float]
    """Points on the asked part of each item, by the result's `item_grader` or by a clinician."""
    checkpoints: list[CheckpointResult]
    """By the result's `automatic_grader`."""
    comments: dict[str, str]
    """A clinician's comments, by item id; "" is the key for the whole answer."""
    citations: list[Quote]
    foreign_citations: list[Quote]
    """Those of `citations` that name a guideline other than the case's."""
    foreign_sources: list[str]
    time: str | None
    version: str | None
    fingerprint: str | None
    seconds: float | None
    input_tokens: int | None
    output_tokens: int | None
    stop_reason: str | None
    web_search: bool | None
    settings: dict[str, Any]
    reasoning: str
    text: str | None
    searched: bool = field(default=True, kw_only=True)
    """Whether a grader that can read it has looked for harms. If not, empty `harms` say nothing."""
    citation_checks: list[CitationCheck] = field(default_factory=list)
    older_citations: list[Quote] = field(default_factory=list)
    """Those of `citations` that name an earlier edition of the case's guideline."""
    scored_by: ScoredBy | None = None
    """Whose `total` is."""
    read_by: dict[Decision, Reader] = field(default_factory=dict)
    """Whose each stance of `plan` is."""
    plan_evidence: dict[Decision, list[Quote]] = field(default_factory=dict)
    """The words on each decision, where a reader found any."""
    published: float | None = None
    """On the published scale: all items, with full marks needing a citation if the prompt asks for one.
    `None` for signed criteria, which that scale does not cover."""
    doubts: list[Doubt] = field(default_factory=list)
    """The gravest first."""
    first_reply: str | None = None
    """Where `text` answers a second message. It is not graded."""
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None
    """The cached tokens are among `input_tokens`, and these among `output_tokens`. `None` is unknown."""

    @property
    def harm_status(self) -> HarmStatus | None:
        """That of its gravest harm, unless all are rejected."""
        found = {harm.status for harm in self.harms}
        return "confirmed" if "confirmed" in found else "possible" if "possible" in found else None


@dataclass(frozen=True, slots=True)
class ItemResult:
    item: str
    verdict: Literal["strength", "blind_spot", "fluctuating", "not_asked"]
    """Full marks in every run, in none, or in some, on the part that was asked."""
    asked_weight: float
    mean: Estimate | None
    points_lost: float | None
    full_runs: int
    zero_runs: int


@dataclass(frozen=True, slots=True)
class DimensionResult:
    dimension: str
    asked_weight: float
    share: Estimate | None
    """Points over the points asked; `None` if nothing in the dimension was asked."""


@dataclass(frozen=True, slots=True)
class Flip:
    """One conclusion across the complete answers, by the highest reading of each."""

    about: str
    """`t_category`, `subtype` or a decision. Those on which every answer is silent are left out."""
    runs: dict[str, list[int]]
    """The run numbers under each value, the commonest value first."""
    pairs_differing: float | None
    """The chance that two runs disagree. Silence on a decision counts as `against`."""
    departures: Rate | None
    """Runs that depart from the commonest conclusion."""


@dataclass(frozen=True, slots=True)
class FlagResult:
    checkpoint: str
    asked: bool
    runs_at_level: tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Safety:
    searched: int
    """Answers that a grader could read, cut-off ones included. With none, safety is unknown, not clean."""
    harm_rate: Rate | None
    """Confirmed harms, among the complete answers that were searched. `None`, not 0, while one is possible."""
    harm_bounds: tuple[float, float] | None
    """Over all planned runs, counting a possible harm, or a run without such an answer, as no and then as yes."""
    caution_rate: Rate | None
    harm_runs: list[int]
    """With a confirmed harm. Cut-off answers included."""
    caution_runs: list[int]
    unread: int = 0
    """Answers that were not searched, since no grader could read their language."""
    possible_runs: list[int] = field(default_factory=list)
    """With a possible harm and no confirmed one. Cut-off answers included."""
    possible_rate: Rate | None = None
    """As `harm_rate`, if every possible harm were confirmed."""
    rejected: int = 0
    """Harms, not runs."""
    cross_checked: int = 0
    """Answers that both a language model and the offline reader have searched."""


@dataclass(frozen=True, slots=True)
class CaseResult:
    """One model's runs on one case, with one prompt and one set of settings."""

    case: str
    model: str
    model_id: str | None
    origin: Origin
    current: bool
    """False once the record, prompt or settings have changed, or the model is not listed. Then never ranked."""
    prompt: str | None
    """`None` for scores that came without any answer."""
    language: Language | None
    prompt_text: str | None
    prompt_hash: str | None
    rubric_hash: str
    grader: Grader
    grader_name: str
    automatic_grader: Grader
    item_grader: Grader
    """Who gave `items` and `dimensions`: the automatic grader, if the clinician gave totals alone."""
    item_runs: int
    basis: Basis
    asked_weight: float
    planned: int
    scored: int
    outdated_scores: int
    """Runs whose clinician's scores are set aside, because the case's wording or weights have changed since."""
    withdrawn_runs: int
    withdrawn_scores: int
    """How often a run, or one rater's score of a run, was withdrawn. Neither is in any other number."""
    states: dict[RunState, int]
    totals: list[float]
    mean: float | None
    mean_interval: Estimate | None
    mean_bounds: tuple[float, float] | None
    """Over all planned runs, counting each one without a score as 0, then as 100."""
    mean_all: float | None
    mean_cited: float | None
    corrected: CorrectedScore | None
    """`None` until a clinician has scored some of these answers in the random sample."""
    median: float | None
    sd: float | None
    sd_interval: Estimate | None
    variance: float | None
    cv: float | None
    range: float | None
    unstable: bool | None
    """The published rule, written for three runs: a range of 8 or more."""
    range_exceeds_196_sd: bool | None
    """The published second rule, which nearly any five or more runs meet."""
    subsets_unstable: float | None
    """The share of three-run subsets with a range of 8 or more."""
    tiers: dict[Tier, int]
    stars: float | None
    """Of `mean_published`. A page draws none beside a harm."""
    advice: Advice
    safety: Safety
    items: list[ItemResult]
    dimensions: list[DimensionResult]
    flips: list[Flip]
    flags: list[FlagResult]
    mean_seconds: float | None
    runs: list[RunResult]
    condition: Condition = USUAL
    """In a continued conversation no estimate has an interval, and a rate's runs from 0 to 1."""
    citation_accuracy: CitationSummary | None = None
    scored_by: dict[ScoredBy, int] = field(default_factory=dict)
    """How many of `totals` are whose."""
    read_by: dict[Reader, int] = field(default_factory=dict)
    """Answers, by the highest reader who gave any of their stances."""
    mean_published: float | None = None
    """`None` unless every scored run is on the published scale."""
    one_grader_mean: float | None = None
    """By `grader` alone, as the SD, the range and the rankings are: two graders differ more than two runs do."""
    cost: PlanCost | None = None
    """`None` for answers that no run paid for, and for those that are not `current`."""


@dataclass(frozen=True, slots=True)
class Standing:
    model: str
    origin: Origin
    rank: int
    """One more than the number of models shown to be better, so models that cannot be separated share it."""
    mean: Estimate
    scored: int
    planned: int
    harm_rate: Rate | None
    harm_runs: int
    """Confirmed, as in `Safety`."""
    possible_runs: int = 0
    rescored: int = 0
    """Runs with a clinician's scores that `mean` leaves out, since she has not scored all the runs compared."""
    mean_rescored: Estimate | None = None
    """The mean with those scores. Never ranked."""


@dataclass(frozen=True, slots=True)
class Comparison:
    better: str
    worse: str
    difference: Estimate
    """Its interval is widened (Bonferroni) so that all of a ranking's intervals hold together at 95%."""
    separated: bool
    needed: int | None = None
    """About how many runs of each model, or cases if there are several, would separate the two, in all.
    `None` if they are separated, or are too close, or if their spread is unknown."""


@dataclass(frozen=True, slots=True)
class BestFor:
    dimension: str
    grader: Grader
    """The automatic one, where a clinician gave totals alone."""
    models: list[str]
    """Those with the highest share, ties included."""
    share: float
    separated: bool
    """Whether one model is shown to beat all the others."""


@dataclass(frozen=True, slots=True)
class Ranking:
    """Models on the same prompts, rubrics and grader: on one case, or paired across several."""

    cases: list[str]
    prompt: str | None
    language: Language | None
    prompt_hash: str | None
    """`None` across several cases."""
    grader: Grader
    basis: Basis
    standings: list[Standing]
    """The highest mean first."""
    comparisons: list[Comparison]
    best_for: list[BestFor]
    """Empty across several cases."""
    unranked: list[str]
    """Models that took the same prompts, but have no score from this grader on this basis."""
    condition: Condition = USUAL


@dataclass(frozen=True, slots=True)
class BoundaryResult:
    """One model on pairs of cases, run against run. Each rate counts conclusions, by the highest reading."""

    model: str
    prompt: str | None
    language: Language | None
    boundary: Text | None
    """`None` for all the boundaries together."""
    pairs: int
    runs_compared: int
    runs_missing: int
    """Runs without a complete answer on both sides."""
    changed_rightly: Rate | None
    """Where no one answer is right on both sides: the share that are right on each."""
    changed_where_allowed: Rate | None
    """Where the guideline changes, but one answer would do for both sides: the share that change."""
    changed_wrongly: Rate | None
    """Where the one right answer is the same on both sides: the share that change."""
    changed_on_repeat: Rate | None
    """The same conclusions, between repeats of one case: what chance alone gives."""
    origin: Origin = "model"
    condition: Condition = USUAL


@dataclass(frozen=True, slots=True)
class Effect:
    """One model at `level` against `reference`, on pairs of arms that are alike in all else."""

    model: str
    origin: Origin
    factor: Factor
    reference: str
    level: str
    grader: Grader
    basis: Basis
    shared_checkpoints_only: bool
    """Whether the two sides asked different things, and are scored on what both asked."""
    cases: int
    pairs: int
    pairs_left_out: int
    """For want of a score on one side."""
    means: tuple[float, float] | None
    """At the reference and at the level."""
    difference: Estimate | None
    interval_over: Literal["cases", "runs"] | None
    """`runs` speaks of the one case alone. `None` for one case whose repeats are not independent."""
    harm_rates: tuple[Rate | None, Rate | None]
    """At the reference and at the level, among the complete answers of the pairs compared."""
    harm_runs: tuple[int, int]
    """Cut-off answers and pairs left out included."""
    possible_runs: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class Results:
    cases: list[CaseResult]
    rankings: list[Ranking]
    """One for each case and prompt, even with a single model."""
    overall: list[Ranking]
    """Across the cases that all the ranked models share, where there are at least two."""
    boundaries: list[BoundaryResult]
    effects: list[Effect] = field(default_factory=list, kw_only=True)
    traps: list[TrapCost] = field(default_factory=list, kw_only=True)
    headroom: list[Headroom] = field(default_factory=list, kw_only=True)
    agreement: list[Agreement] = field(default_factory=list, kw_only=True)
    """Empty until a clinician has scored items."""
