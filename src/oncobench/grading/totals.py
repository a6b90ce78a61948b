"""From checkpoint levels to points and totals."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from oncobench.clinical.plan import Decision
from oncobench.grading.grade import Mark
from oncobench.grading.regrading import decisions_behind, holds_given
from oncobench.grading.rubric import FULL_LEVEL, TOTAL_POINTS, Rubric, Rule
from oncobench.io.spans import Span

Levels = Mapping[str, float]
# Enough to drop the noise of floating-point sums, and no more.
_DECIMALS = 9


@dataclass(frozen=True)
class Scale:
    """A rubric, and the checkpoints that a prompt asked."""

    rubric: Rubric
    asked: Set[str]

    @cached_property
    def weights(self) -> dict[str, float]:
        """What a clinician's points for each item are out of, however much of it was asked."""
        return {item.id: item.weight for item in self.rubric.items}

    @cached_property
    def asked_weights(self) -> dict[str, float]:
        return self.item_points(dict.fromkeys(self.asked, FULL_LEVEL))

    @cached_property
    def asked_weight(self) -> float:
        """The most that the asked part can earn."""
        return round(sum(self.asked_weights.values()) - self._penalty(self.asked), _DECIMALS)

    @cached_property
    def floor(self) -> float:
        """The lowest total: under 0 only where there are penalties."""
        return self.total(dict.fromkeys(self.asked, 0)) or 0

    def _penalty(self, names: Set[str]) -> float:
        return sum(weight for name, weight in self.rubric.penalties.items() if name in names)

    @cached_property
    def asked_items(self) -> list[str]:
        return [item for item, weight in self.asked_weights.items() if weight]

    @cached_property
    def decisions_asked(self) -> set[Decision]:
        return {name for rule in self._rules_asked for name in decisions_behind(rule)}

    @cached_property
    def essentials_asked(self) -> list[Decision]:
        """The essential treatments on which silence must lose marks that the prompt asked for."""
        return [
            name
            for name in self.rubric.harms.essential
            if any(holds_given(rule.full, {name: "silent"}) is False for rule in self._rules_asked)
        ]

    @property
    def _rules_asked(self) -> list[Rule]:
        return [point.rule for point in self.rubric.checkpoints if point.rule and point.id in self.asked]

    def item_shares(self, levels: Levels) -> dict[str, float]:
        """The share earned, from 0 to 1, of the asked part of each asked item; empty without levels."""
        if not self.asked <= levels.keys():
            return {}
        points = self.item_points(levels)
        return {item: points[item] / self.asked_weights[item] for item in self.asked_items}

    def item_points(self, levels: Levels) -> dict[str, float]:
        """Points on the asked part of each item."""
        points = dict.fromkeys(self.weights, 0.0)
        for item, name, share in self._asked_shares:
            points[item] += share * levels[name]
        return {item: round(earned / FULL_LEVEL, _DECIMALS) for item, earned in points.items()}

    @cached_property
    def _asked_shares(self) -> list[tuple[str, str, float]]:
        shares = ((item.id, *each) for item in self.rubric.items for each in item.shares.items())
        return [each for each in shares if each[1] in self.asked]

    def total(self, levels: Levels) -> float | None:
        """Out of what was asked, scaled to 100; `None` unless all of that has a level."""
        return self._total(levels, self.asked)

    def total_all(self, levels: Levels) -> float | None:
        return self._total(levels, self.rubric.shares.keys())

    def _total(self, levels: Levels, names: Set[str]) -> float | None:
        if not names <= levels.keys() or names <= self.rubric.penalties.keys():
            return None
        shares, penalty = self.rubric.shares, self._penalty(names)
        earned = sum([shares[name] * levels[name] for name in names]) / FULL_LEVEL - penalty
        return round(TOTAL_POINTS * earned / (sum(map(shares.__getitem__, names)) - penalty), _DECIMALS)

    def levels_from_points(self, points: Mapping[str, float]) -> dict[str, float]:
        """A clinician scores an item as a whole, so each of its checkpoints gets the item's share."""
        items = (item for item in self.rubric.items if item.id in points)
        return {name: FULL_LEVEL * points[item.id] / item.weight for item in items for name in item.shares}


def items_served(
    rubric: Rubric, marks: Mapping[str, Mark], citations: Sequence[Span], text: str
) -> list[set[str]]:
    """A citation serves an item from the line with its evidence up to the next line with another item's."""
    items_by_line: dict[int, set[str]] = {}
    for item in rubric.items if citations and marks else ():
        for name in item.shares:
            for span in (span for span in marks[name].evidence if span.end):
                items_by_line.setdefault(text.rfind("\n", 0, span.start), set()).add(item.id)
    lines_before = ([line for line in items_by_line if line < citation.start] for citation in citations)
    return [items_by_line[max(lines)] if lines else set() for lines in lines_before]


def levels_needing_citations(
    rubric: Rubric, marks: Mapping[str, Mark], citations: Sequence[Span], text: str
) -> dict[str, float]:
    """The published form: level 2 falls to 1 without a citation."""
    cited = {item for items in items_served(rubric, marks, citations, text) for item in items}
    return {
        name: marks[name].level if item.id in cited else min(marks[name].level, 1)
        for item in rubric.items
        for name in item.shares
    }
