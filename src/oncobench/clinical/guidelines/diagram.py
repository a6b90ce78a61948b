"""Decision diagrams over the table variables, which answer exactly when some values are unknown.

A diagram is a leaf (a number) or a `Branch`. Branches test variables in one fixed order and equal diagrams
are one object, so a diagram tests a variable only if the result can depend on it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias
from weakref import WeakValueDictionary

from oncobench.clinical.guidelines.variables import VARIABLES

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Edges: TypeAlias = "tuple[tuple[int, Diagram], ...]"


@dataclass(frozen=True, eq=False)
class Branch:
    place: int
    edges: Edges


Diagram: TypeAlias = Branch | int
NOTHING_KNOWN = tuple(variable.everything for variable in VARIABLES)
_branches: WeakValueDictionary[object, Branch] = WeakValueDictionary()


def _branch(place: int, masks: dict[Diagram, int]) -> Diagram:
    if len(masks) == 1:
        return next(iter(masks))
    edges = tuple(sorted(((mask, child) for child, mask in masks.items()), key=lambda edge: edge[0]))
    return _branches.setdefault((place, edges), Branch(place, edges))


def test(place: int, mask: int) -> Diagram:
    """1 where the variable has one of the values in `mask`, and 0 elsewhere."""
    sides: dict[Diagram, int] = {1: mask, 0: VARIABLES[place].everything & ~mask}
    return _branch(place, {leaf: values for leaf, values in sides.items() if values})


def _edges_at(diagram: Diagram, place: int) -> Edges:
    return diagram.edges if isinstance(diagram, Branch) and diagram.place == place else ((-1, diagram),)


def choose(condition: Diagram, then: Diagram, otherwise: Diagram) -> Diagram:
    """`then` where `condition` is not 0, and `otherwise` where it is."""
    done: dict[tuple[Diagram, ...], Diagram] = {}

    def build(*parts: Diagram) -> Diagram:
        if isinstance(parts[0], int) or parts[1] == parts[2]:
            return parts[1] if parts[0] else parts[2]
        if parts not in done:
            place = min(part.place for part in parts if isinstance(part, Branch))
            masks: dict[Diagram, int] = {}
            for first, a in _edges_at(parts[0], place):
                for second, b in _edges_at(parts[1], place):
                    for third, c in _edges_at(parts[2], place):
                        if values := first & second & third:
                            child = build(a, b, c)
                            masks[child] = masks.get(child, 0) | values
            done[parts] = _branch(place, masks)
        return done[parts]

    return build(condition, then, otherwise)


def given(diagram: Diagram, known: Sequence[int], relabel: Callable[[int], int] = int) -> Diagram:
    """What is left of the diagram once each variable is confined to its mask, with its leaves relabelled."""
    done: dict[Diagram, Diagram] = {}

    def build(node: Diagram) -> Diagram:
        if isinstance(node, int):
            return relabel(node)
        if node not in done:
            masks: dict[Diagram, int] = {}
            for mask, child in node.edges:
                if values := mask & known[node.place]:
                    left = build(child)
                    masks[left] = masks.get(left, 0) | values
            done[node] = _branch(node.place, masks)
        return done[node]

    return build(diagram)


def _nodes(diagram: Diagram, known: Sequence[int] = NOTHING_KNOWN) -> list[Diagram]:
    seen, reached = {diagram}, [diagram]
    for node in reached:
        if isinstance(node, Branch):
            values = known[node.place]
            for mask, child in node.edges:
                if mask & values and child not in seen:
                    seen.add(child)
                    reached.append(child)
    return reached


def ends(diagram: Diagram, known: Sequence[int] = NOTHING_KNOWN) -> set[int]:
    """The leaves of `given(diagram, known)`, found without building it."""
    # Most facts are known, so most of the way is a single path.
    while isinstance(diagram, Branch):
        values = known[diagram.place]
        for mask, child in diagram.edges:
            if mask & values == values:
                diagram = child
                break
        else:
            return {node for node in _nodes(diagram, known) if isinstance(node, int)}
    return {diagram}


def branches(diagram: Diagram) -> list[Branch]:
    return [node for node in _nodes(diagram) if isinstance(node, Branch)]


def tested(diagram: Diagram) -> list[int]:
    """The places of the variables that the result depends on."""
    return sorted({branch.place for branch in branches(diagram)})


class Population:
    """Many patients' masks, arranged so that all of them walk a diagram at once."""

    def __init__(self, patients: Sequence[Sequence[int]]) -> None:
        self._patients = patients
        self._columns: dict[int, tuple[list[int], NDArray[np.unsignedinteger]]] = {}
        self._fits: dict[tuple[int, int], NDArray[np.bool_]] = {}

    def __len__(self) -> int:
        return len(self._patients)

    def _fit(self, place: int, mask: int) -> "NDArray[np.bool_]":
        import numpy as np

        if place not in self._columns:
            codes: dict[int, int] = {}
            column = [codes.setdefault(patient[place], len(codes)) for patient in self._patients]
            self._columns[place] = list(codes), np.array(column, dtype=np.min_scalar_type(len(codes)))
        if (place, mask) not in self._fits:
            distinct, indexes = self._columns[place]
            self._fits[place, mask] = np.array([bool(values & mask) for values in distinct], dtype=bool)[
                indexes
            ]
        return self._fits[place, mask]

    def reach(self, diagram: Diagram) -> "dict[int, NDArray[np.bool_]]":
        """For each leaf, the patients who may end there."""
        import numpy as np

        reached = {diagram: np.ones(len(self), dtype=bool)}
        for node in sorted(branches(diagram), key=lambda branch: branch.place):
            here = reached.pop(node)
            for mask, child in node.edges:
                arriving = here & self._fit(node.place, mask)
                reached[child] = reached[child] | arriving if child in reached else arriving
        return {leaf: patients for leaf, patients in reached.items() if isinstance(leaf, int)}
