"""Sums of money, as the terminal, the workbench and the report all word them."""

import math

from oncobench.i18n.messages import Message


def dollars(amount: float) -> str:
    """To the cent, or to two figures where that is finer, so that no cost rounds to nothing."""
    places = max(2, 1 - math.floor(math.log10(amount))) if amount > 0 else 2
    return f"US${amount:,.{places}f}"


def forecast_cost(model: str, cost: float | None) -> Message:
    if cost is None:
        return Message("money.forecast_unknown", model=model)
    return Message("money.forecast", model=model, cost=dollars(cost))


def run_cost(cost: float, unpriced: int) -> Message:
    return Message("money.spent_at_least" if unpriced else "money.spent", cost=dollars(cost), n=unpriced)
