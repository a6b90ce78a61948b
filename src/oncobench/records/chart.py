"""One patient's chart: what every kind of source becomes. Whatever is unknown is simply absent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from oncobench.clinical.facts import Timing
from oncobench.clinical.plan import Decision

Known = Literal["diagnosis", "surgery", "later"]
"""When something became known: before any treatment; once surgical pathology was back, but before adjuvant
treatment; or after that. Nothing `later` ever reaches a model."""
Section = Literal["pathology", "biomarkers", "imaging", "genomics", "history", "social", "preferences"]
"""What a model asks for, to be given it."""
RowFault = Literal["no_id", "repeated_id", "copied_row", "extra_cells"]
"""Why a row of a table gives no chart."""
NotChosen = Literal["not_included", "inclusion_unknown", "not_sampled"]
"""Why a study passes over a patient, by its own design."""


class Entry(NamedTuple):
    value: Any
    known: Known
    origin: str
    """A column's name, a resource's type or a note's title. Never an id, and shared between patients."""
    quote: str | None = None
    """The words that it was read from, if it was read from text."""
    assumed: bool = False
    """Whether the source does not say so, and the mapping assumes it."""


class Context(NamedTuple):
    """Something that the guidelines do not turn on, such as insurance."""

    value: str | float | bool
    known: Known
    origin: str
    section: Section | None
    """`None` keeps it for analysis alone."""


class Note(NamedTuple):
    title: str
    text: str
    known: Known
    section: Section


class Image(NamedTuple):
    path: Path
    known: Known


class Care(NamedTuple):
    """Whether a treatment was given as part of her first course of care. `None` is unknown."""

    ever: bool | None
    before_surgery: bool | None = None
    after_surgery: bool | None = None


class FollowUp(NamedTuple):
    """For analysis alone: it never reaches a model."""

    years: float
    event: bool
    """Whether the event happened at that time; otherwise she was last known to be free of it."""


class Conflict(NamedTuple):
    fact: str
    kept: Entry | None
    """`None` if the sources cannot be reconciled, so that the fact is unknown."""
    other: Entry


class BoardCells(NamedTuple):
    """Her row of a tumour board's sheet."""

    summary: str
    minutes: str
    answers: dict[str, tuple[str, ...]]
    """By model, one for each repeat."""
    timing: Timing | None = None
    """Where she stood when the board met, once her summary is read."""


@dataclass(slots=True)
class Chart:
    ids: tuple[str, ...]
    """The source's id for her, then any other id or name that it gives. They are removed from all served text."""
    facts: dict[str, Entry] = field(default_factory=dict)
    """By field of `Facts`, with values that it accepts; `timing` is never among them. `surgery` is the
    operation that she had. After neoadjuvant therapy, the stage at presentation is in the `clinical_` facts."""
    context: dict[str, Context] = field(default_factory=dict)
    """The usual names are race, insurance, language, comorbidity and refusal."""
    notes: tuple[Note, ...] = ()
    images: tuple[Image, ...] = ()
    care: dict[Decision, Care] = field(default_factory=dict)
    """`breast_surgery` says whether she was operated on, and `neoadjuvant` whether any drug came first."""
    conflicts: tuple[Conflict, ...] = ()
    assumptions: tuple[str, ...] = ()
    """The mapping's own words for each assumption that it made about her."""
    scope_unclear: bool = False
    """Her record speaks of spread or relapse in a way that was not understood."""
    timing_recorded: bool = True
    """False where whether a drug came first is unknown, or follows only from the drugs that she had."""
    follow_up: dict[str, FollowUp] = field(default_factory=dict)
    """By outcome."""
    board: BoardCells | None = None

    @property
    def treated_first(self) -> bool | None:
        """Whether any treatment came before surgery."""
        if any(care.before_surgery for care in self.care.values()):
            return True
        return self.care["neoadjuvant"].ever if "neoadjuvant" in self.care else None


class UnknownCode(NamedTuple):
    """A value that the mapping does not explain. The fact is left unknown."""

    column: str
    value: str
    rows: list[int]


@dataclass(slots=True)
class Records:
    charts: list[Chart]
    name: str
    decisions: tuple[Decision, ...]
    """Those on which the source records the care given. A whole plan covers these."""
    point: Literal["diagnosis", "after_surgery"] = "after_surgery"
    """The decision point to use where the study names none."""
    years: tuple[int, int] | None = None
    """When the care was given."""
    credit: str | None = None
    synthetic: bool = False
    notes: tuple[str, ...] = ()
    """What a reader of the results should know of this source."""
    unknown_codes: list[UnknownCode] = field(default_factory=list)
    has_ids: bool = True
    """Without them, each chart's first id is only its row, which sorting the table changes."""
    left_out: Mapping[int, RowFault | NotChosen] = field(default_factory=dict)
    """The patients' rows that gave no chart, by their place among all patients' rows, from 1."""
    footers: int = 0
    """Rows of totals and footnotes, which are nobody's."""
    outcomes: tuple[str, ...] = ()
    """Those for which the source has follow-up."""
    sources: tuple[Path, ...] | None = ()
    """Every file and folder that was read or looked for; `None` if they are not known."""
