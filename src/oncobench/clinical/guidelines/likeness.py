"""Sorts patients into the kinds that a guideline cannot tell apart, so that each kind is judged once."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import lru_cache
from operator import getitem, itemgetter

from oncobench.clinical.guidelines import diagram
from oncobench.clinical.guidelines.diagram import Diagram
from oncobench.clinical.guidelines.guideline import Guideline


class _Classes(dict[int, int]):
    """For one variable, a mask that may stand for each mask: the first that fell between the same cuts."""

    def __init__(self, cuts: Collection[int]) -> None:
        self._cuts = cuts
        self._first: dict[Hashable, int] = {}

    def __missing__(self, mask: int) -> int:
        sides = tuple(bool(mask & cut) for cut in self._cuts)
        undecided = any(mask & cut and mask & ~cut for cut in self._cuts)
        self[mask] = mask if undecided else self._first.setdefault(sides, mask)
        return self[mask]


class _View:
    """What some diagrams can see of a patient."""

    def __init__(self, diagrams: Iterable[Diagram]) -> None:
        cuts: dict[int, set[int]] = defaultdict(set)
        for each in diagrams:
            for branch in diagram.branches(each):
                cuts[branch.place].update(mask for mask, _ in branch.edges)
        # Two more than are needed, so that it gives a tuple however few there are.
        self._pick = itemgetter(*cuts, 0, 0)
        self._classes = [_Classes(masks) for masks in cuts.values()]

    def of(self, masks: Sequence[int]) -> tuple[int, ...]:
        return tuple(map(getitem, self._classes, self._pick(masks)))


class _Remainders:
    """What is left of one diagram for each patient."""

    def __init__(self, whole: Diagram) -> None:
        self._whole, self._view = whole, _View([whole])
        self._left: dict[tuple[int, ...], Diagram] = {}

    def of(self, masks: Sequence[int]) -> Diagram:
        left = self._left.get(seen := self._view.of(masks))
        if left is None:
            left = self._left[seen] = diagram.given(self._whole, masks)
        return left


class Likeness:
    """Two patients are of one kind if the same is left of every table and condition, given their facts."""

    def __init__(self, guideline: Guideline) -> None:
        regimens = (rule for rules in guideline.regimens.values() for rule in rules)
        conditions = (when for _, when in (*guideline.together, *guideline.unsafe, *regimens))
        diagrams = dict.fromkeys([*map(guideline.table, guideline.decisions), *conditions])
        self._view, self._parts = _View(diagrams), list(map(_Remainders, diagrams))
        self._seen: dict[tuple[int, ...], object] = {}
        self._kinds: dict[tuple[Diagram, ...], object] = {}

    def kind(self, masks: Sequence[int]) -> object:
        kind = self._seen.get(seen := self._view.of(masks))
        if kind is None:
            left = tuple([part.of(masks) for part in self._parts])
            kind = self._seen[seen] = self._kinds.setdefault(left, object())
        return kind


likeness_under = lru_cache(maxsize=8)(Likeness)
