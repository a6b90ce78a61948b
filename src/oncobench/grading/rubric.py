"""A rubric: weighted items, their checkpoints, and what counts as a harm."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from oncobench.clinical.plan import Decision
from oncobench.grading.rule_conditions import Condition, OneOrMore
from oncobench.i18n.catalogue import LANGUAGES, entries
from oncobench.i18n.messages import Message
from oncobench.io.bilingual import Text
from oncobench.io.places import Place, read_place
from oncobench.io.schemas import Schema, suggest

FULL_LEVEL = 2
TOTAL_POINTS = 100
Weight = Annotated[float, Field(gt=0)]


class Rule(Schema):
    """How the offline rules grade a checkpoint: 2 if `full` holds, else 1 if `partial` does, else 0."""

    full: Condition
    partial: Condition | None = None


class Checkpoint(Schema):
    id: str
    text: Text
    """What earns level 2."""
    partly: Text | None = None
    """What earns level 1, where "right but loose or incomplete" does not say enough."""
    weight: Weight = 1
    rule: Rule | None = None


class Source(Schema):
    """Where the guideline deals with an item. A bare string is a place that nobody has verified."""

    place: str
    verified: bool = False

    @model_validator(mode="before")
    @classmethod
    def _accept_bare_place(cls, data: Any) -> Any:
        return {"place": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _require_a_number(self) -> Self:
        if read_place(self.place) is None:
            raise ValueError(Message("rubrics.not_a_place"))
        return self

    @cached_property
    def read(self) -> Place:
        place = read_place(self.place)
        assert place
        return place


class Item(Schema):
    id: str
    title: Text
    dimension: str
    weight: Weight
    core: bool = False
    penalty: bool = False
    """Its weight is taken off the total, and given back at level 2, which means that the fault is absent."""
    tags: OneOrMore[str] = ()
    """Further dimensions that it counts in."""
    key: Text
    note: Text | None = None
    sources: OneOrMore[Source] = ()
    checkpoints: Annotated[tuple[Checkpoint, ...], Field(min_length=1)]

    def equals_but_for_recall(self, other: "Item") -> bool:
        """A generated key says when its rule is recalled. Checking that rule later changes no mark."""
        ours, theirs = self.model_dump_json(), other.model_dump_json()
        for note in (entries("generated_cases", language)["case"]["recalled"] for language in LANGUAGES):
            ours, theirs = ours.replace(note, ""), theirs.replace(note, "")
        return ours == theirs

    @property
    def dimensions(self) -> tuple[str, ...]:
        return self.dimension, *self.tags

    @cached_property
    def shares(self) -> dict[str, float]:
        """The points that each checkpoint is worth."""
        whole = sum(checkpoint.weight for checkpoint in self.checkpoints)
        return {checkpoint.id: self.weight * checkpoint.weight / whole for checkpoint in self.checkpoints}


class Unsafe(Schema):
    id: str
    text: Text
    when: Condition


class Harms(Schema):
    harmful: OneOrMore[Decision] = ()
    """Advising one of these is a harm; offering it is a caution."""
    essential: OneOrMore[Decision] = ()
    """Advising against one of these is a harm."""
    unsafe: tuple[Unsafe, ...] = ()

    @model_validator(mode="after")
    def _keep_lists_apart(self) -> Self:
        if both := set(self.harmful) & set(self.essential):
            raise ValueError(Message("rubrics.harmful_and_essential", name=min(both)))
        return self


class Rubric(Schema):
    dimensions: Mapping[str, Text]
    items: Annotated[tuple[Item, ...], Field(min_length=1)]
    harms: Harms = Field(default_factory=Harms)
    topics: Mapping[str, OneOrMore[str]] = {}
    """Phrases for the rules' `mentions`, added to the bundled topics."""
    binary: bool = False
    """Whether each item is one criterion, met or not, whose `key` is the criterion's own words."""

    @model_validator(mode="after")
    def _check_items(self) -> Self:
        total = sum(item.weight for item in self.items if not item.penalty)
        if not math.isclose(total, TOTAL_POINTS):
            raise ValueError(Message("rubrics.weights", total=total, wanted=TOTAL_POINTS))
        ids = Counter([item.id for item in self.items] + [point.id for point in self.checkpoints])
        if repeated := [name for name, count in ids.items() if count > 1]:
            raise ValueError(Message("rubrics.repeated_id", name=repeated[0]))
        for item in self.items:
            if unknown := [name for name in item.dimensions if name not in self.dimensions]:
                fix = suggest(unknown[0], self.dimensions)
                raise ValueError(Message("rubrics.unknown_dimension", item=item.id, name=unknown[0], fix=fix))
            if (self.binary or item.penalty) and not (self.binary and len(item.checkpoints) == 1):
                raise ValueError(Message("rubrics.penalty", item=item.id))
        return self

    @cached_property
    def checkpoints(self) -> list[Checkpoint]:
        return [checkpoint for item in self.items for checkpoint in item.checkpoints]

    @cached_property
    def shares(self) -> dict[str, float]:
        return {name: share for item in self.items for name, share in item.shares.items()}

    @cached_property
    def penalties(self) -> dict[str, float]:
        """What each checkpoint that is a penalty can take off."""
        return {name: item.weight for item in self.items if item.penalty for name in item.shares}

    @cached_property
    def decisions(self) -> set[Decision]:
        """Those on which a stance earns points or is a harm."""
        tested = {decision for _, condition in self.conditions() for decision in condition.stance}
        return {*tested, *self.harms.harmful, *self.harms.essential}

    def total_of(self, points: Iterable[float]) -> float:
        """The all-items total, from the points of every item."""
        return sum(points) - sum(self.penalties.values())

    def conditions(self) -> Iterator[tuple[str, Condition]]:
        """Every condition at any depth, with the id of the checkpoint or harm that holds it."""
        rules = [(point.id, point.rule) for point in self.checkpoints if point.rule]
        roots = [(name, root) for name, rule in rules for root in (rule.full, rule.partial) if root]
        for name, root in roots + [(unsafe.id, unsafe.when) for unsafe in self.harms.unsafe]:
            yield from ((name, condition) for condition in root.walk())
