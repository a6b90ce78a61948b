"""Costs, as the page words them and the tables hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial

from oncobench.evaluations.plan_cost import PlanCost
from oncobench.evaluations.spending import Spending
from oncobench.i18n.money import dollars
from oncobench.report.table import Row, Table, estimate, fields
from oncobench.report.words import Words


def per_right_plan(words: Words, cost: PlanCost) -> str:
    if cost.unknown:
        return words(f"money.no_{cost.unknown}")
    if cost.per_right_plan:
        return dollars(cost.per_right_plan.value)
    return words("money.none_right" if cost.attempts else "money.none_told")


def basis(words: Words, cost: PlanCost) -> list[str]:
    """The interval, and the counts behind it."""
    found, parts = cost.per_right_plan, []
    if found and found.low is not None and found.high is not None:
        parts.append(words("mark.span", low=dollars(found.low), high=dollars(found.high)))
    if cost.total is not None and cost.attempts:
        parts.append(words("money.basis", k=cost.right, n=cost.attempts, total=dollars(cost.total)))
    if cost.left_out and not cost.unknown:
        parts.append(words("money.left_out", n=cost.left_out))
    if cost.cache_unknown and cost.total:
        parts.append(words("money.cache_unknown", n=cost.cache_unknown))
    return parts


def cost_columns(cost: PlanCost | None) -> Row:
    return {
        **estimate("usd_per_right_plan", cost.per_right_plan if cost else None),
        **{f"cost_{name}": value for name, value in fields(cost, "attempts right left_out unknown").items()},
        "cost_usd": cost.total if cost else None,
    }


def _spent(spending: Sequence[Spending]) -> Iterator[Row]:
    for each in spending:
        yield {"cost_usd" if name == "cost" else name: value for name, value in asdict(each).items()}


def spending_table(spending: Sequence[Spending]) -> Table:
    return Table("spending", partial(_spent, spending))
