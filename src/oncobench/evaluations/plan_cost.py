"""What a right plan costs: all that a model's plans cost, right or wrong, over the number that are right."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from oncobench.providers.prices import Tariff
from oncobench.providers.spec import ModelSpec
from oncobench.stats import intervals
from oncobench.stats.intervals import Estimate
from oncobench.store.rows import Turn


class Attempt(NamedTuple):
    """One answer or consultation that has ended."""

    cluster: Hashable
    """Attempts that share it are not independent, as a patient's repeats are not."""
    turns: Sequence[Turn]
    right: bool | None
    """None if that cannot be told."""


@dataclass(frozen=True, slots=True)
class PlanCost:
    """In US dollars. Only the model under test counts: no judge or reader."""

    attempts: int
    """Those known to be right or not. One that gave no plan by the model's own doing is not."""
    right: int
    left_out: int
    """Attempts of which that cannot be told. Neither they nor their cost is in the other fields."""
    unknown: Literal["price", "tokens"] | None = None
    """What is missing, if the costs are: the model's price, or some reply's counts of tokens."""
    total: float | None = None
    per_right_plan: Estimate | None = None
    """Also `None` where no plan is right."""
    cache_unknown: int = 0
    """Replies that do not say how much input was cached. All of theirs is priced as not cached."""


def plan_cost(
    spec: ModelSpec | None, attempts: Iterable[Attempt], independent: bool = True
) -> PlanCost | None:
    """None for a model that no run pays for, such as a pasted one."""
    if spec is None or not spec.is_called:
        return None
    ended = list(attempts)
    told = [each for each in ended if each.right is not None]
    counts = len(told), sum(bool(each.right) for each in told), len(ended) - len(told)
    tariff = Tariff(spec)
    if not tariff.known:
        return PlanCost(*counts, "price")
    costs: dict[Hashable, float] = defaultdict(float)
    for each in told:
        for cost in [tariff.cost(turn.details, turn.time) for turn in each.turns] or [None]:
            if cost is None:
                return PlanCost(*counts, "tokens")
            costs[each.cluster] += cost
    total = math.fsum(costs.values())
    per_right = Estimate(total / counts[1]) if counts[1] else None
    if per_right and total and independent and len(costs) > 1:
        per_right = _with_interval(per_right.value, told, costs)
    uncached = sum(turn.details.get("cache_read_tokens") is None for each in told for turn in each.turns)
    return PlanCost(*counts, None, total, per_right, uncached)


def _with_interval(value: float, told: Sequence[Attempt], costs: dict[Hashable, float]) -> Estimate:
    """The mean cost's margin and the right share's, joined on the log scale.

    Resampling would give three right plans out of three an interval of almost no width.
    """
    sizes, rights = (
        Counter(each.cluster for each in told),
        Counter(each.cluster for each in told if each.right),
    )
    share = intervals.clustered_rate(Counter((rights[name], size) for name, size in sizes.items()))
    assert share
    mean = sum(costs.values()) / len(told)
    spread = statistics.fmean((costs[name] - mean * size) ** 2 for name, size in sizes.items())
    error = len(sizes) * math.sqrt(spread / (len(sizes) - 1)) / len(told)
    margin = intervals.t_quantile(len(sizes) - 1) * error / mean
    below, above = (math.hypot(margin, math.log(end / share.value)) for end in (share.high, share.low))
    return Estimate(value, value * math.exp(-below), value * math.exp(above))


def pooled(costs: Sequence[PlanCost | None]) -> PlanCost | None:
    """Over several cases, with no interval."""
    parts = [each for each in costs if each]
    if len(parts) < max(len(costs), 2):
        return costs[0] if len(costs) == 1 else None
    attempts, right, left_out, uncached = (
        sum(getattr(each, name) for each in parts)
        for name in ("attempts", "right", "left_out", "cache_unknown")
    )
    if unknown := next((each.unknown for each in parts if each.unknown), None):
        return PlanCost(attempts, right, left_out, unknown)
    total = math.fsum(each.total or 0 for each in parts)
    return PlanCost(
        attempts, right, left_out, None, total, Estimate(total / right) if right else None, uncached
    )
