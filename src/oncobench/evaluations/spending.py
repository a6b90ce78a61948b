"""What all of a study's stored replies cost, by model: judges, readers and replies since replaced too."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from oncobench.evaluations.cases.run import THREAD
from oncobench.providers.presets import PRESETS
from oncobench.providers.prices import Tariff
from oncobench.providers.spec import ModelSpec
from oncobench.store.database import Store

Role = Literal["model", "judge", "reader", "patient"]
Entry = tuple[Role, ModelSpec]
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("case", "cohort", "dialogue"), "model"),
    **dict.fromkeys(("judge", "dialogue-judge"), "judge"),
    **dict.fromkeys(("reader", "fact_reader"), "reader"),
    "dialogue-patient": "patient",
}
TOKENS = ("input_tokens", "cache_read_tokens", "cache_write_tokens", "output_tokens", "reasoning_tokens")


@dataclass(frozen=True, slots=True)
class Spending:
    """One model in one role. A count of tokens is `None` unless every reply gave it."""

    model: str
    role: Role
    replies: int
    batched: int
    input_tokens: int | None
    """With the cached ones."""
    cache_read_tokens: int | None
    cache_write_tokens: int | None
    output_tokens: int | None
    """With the reasoning."""
    reasoning_tokens: int | None
    prices: Literal["study", "list"] | None
    cost: float | None
    """In US dollars, of the replies that have a price and counts. `None` if none has."""
    unpriced: int
    """Replies that `cost` leaves out."""


class _Tally:
    def __init__(self) -> None:
        self.replies = self.batched = 0
        self.tokens: dict[str, int | None] = dict.fromkeys(TOKENS, 0)
        self.costs: list[float] = []
        self.own_price = False

    def add(self, details: Mapping[str, Any], cost: float | None) -> None:
        self.replies += 1
        self.batched += bool(details.get("batched"))
        for name, so_far in self.tokens.items():
            count = details.get(name)
            self.tokens[name] = None if so_far is None or count is None else so_far + count
        if cost is not None:
            self.costs.append(cost)

    def result(self, model: str, role: Role) -> Spending:
        return Spending(
            model,
            role,
            self.replies,
            self.batched,
            **self.tokens,
            prices=("study" if self.own_price else "list") if self.costs else None,
            cost=math.fsum(self.costs) if self.costs else None,
            unpriced=self.replies - len(self.costs),
        )


def spending(store: Store, entries: Sequence[Entry]) -> list[Spending]:
    """`entries` are the study's, for their own prices."""
    tallies: dict[tuple[str, Role], _Tally] = defaultdict(_Tally)
    tariffs: dict[str, tuple[ModelSpec, Tariff] | None] = {}
    for kind, role in _ROLES.items():
        for series in store.series(kind):
            identity = (
                series.details["patient"][0] if role == "patient" else series.details.get("identity", {})
            )
            name = None if role == "patient" else series.model
            if (key := repr((role, name, identity))) not in tariffs:
                spec = _as_asked(role, name, identity, entries)
                tariffs[key] = (spec, Tariff(spec)) if spec else None
            if not (found := tariffs[key]):
                continue
            spec, tariff = found
            # A chat of several turns is stored whole, and its answers once more as runs of the arm.
            thread = (
                store.find_series(THREAD, series.model, series.topic, series.key) if kind == "case" else 0
            )
            for time, details in store.paid_replies(thread or series.id):
                tally = tallies[spec.name, role]
                tally.add(details, tariff.cost(details, time))
                tally.own_price |= spec.price is not None
    return [tally.result(*key) for key, tally in tallies.items()]


def _as_asked(
    role: Role, name: str | None, identity: Mapping[str, Any], entries: Sequence[Entry]
) -> ModelSpec | None:
    """As much of an entry as sets its price. None if no run pays for it."""
    model, address = identity.get("model") or "", identity.get("base_url")
    if "base_url" not in identity or model.partition("/")[0] not in PRESETS:
        return None
    same = [(its, each) for its, each in entries if (each.model, each.address) == (model, address)]
    # A judge may share a model's name and not its price. The simulated patient is stored under no name.
    _, entry = max(same, key=lambda each: (each[0] == role, each[1].name == name), default=(role, None))
    settings = identity.get("settings", {})
    spec = ModelSpec.model_construct(
        model=model,
        name=name or (entry.name if entry else model),
        base_url=address,
        web_search=settings.get("web_search"),
        extra=settings.get("extra"),
        price=entry.price if entry else None,
    )
    return spec if spec.is_called else None
