"""What a call costs, in US dollars: at the entry's own `price`, or else at its maker's list price."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from oncobench.providers.spec import ModelSpec

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, ModelPrice

_MILLION = 1_000_000
_BATCH_SHARE = 0.5
_BATCH = {"processing": "batch"}
_SEARCH_FIELDS = ("tools", "web_search_options", "plugins", "enable_search")
_ALWAYS_SEARCHES = re.compile(r"\b(?:search|deep-research|sonar|online)\b")
_TIER_FIELDS = ("service_tier", "speed", "inference_geo")
_USUAL_TIERS = (None, "auto", "default", "standard", "standard_only", "global")
# Charges for things that no stored count measures.
_UNCOUNTED = ("output_reasoning_mtok", "output_citation_mtok")


class _Rates(NamedTuple):
    input: float
    output: float
    cache_read: float | None
    cache_write: float | None
    call: float
    share: float


class Tariff:
    """One model's prices. The list is the copy that comes with `genai-prices`, loaded when first needed."""

    def __init__(self, spec: ModelSpec) -> None:
        self._own = spec.price
        extra = spec.extra or {}
        # A search is charged apart, and replies do not say how many were made.
        searches = spec.web_search or any(field in extra for field in _SEARCH_FIELDS)
        searches = searches or bool(_ALWAYS_SEARCHES.search(spec.model_id))
        # The list gives Vertex AI the Gemini API's prices, and none by region.
        looked_up = spec.hosted and not (self._own or searches or spec.provider == "vertex")
        self._listed = _listed(spec.address or "", spec.model_id) if looked_up else None
        self._tier = {name: str(extra[name]) for name in _TIER_FIELDS if extra.get(name) not in _USUAL_TIERS}
        self._prices = lru_cache(maxsize=64)(self._prices_at)

    @cached_property
    def known(self) -> bool:
        return self._rates(0, None, batched=False) is not None

    def cost(self, counts: Mapping[str, Any], time: str | None = None) -> float | None:
        """Of one call, at that ISO `time` or now. `counts` are named as in `Reply`. None is unknown."""
        read, wrote = counts.get("input_tokens"), counts.get("output_tokens")
        rates = self._rates(read or 0, time, bool(counts.get("batched")))
        if rates is None or (read is None and rates.input) or (wrote is None and rates.output):
            return None
        fresh, total = read or 0, (wrote or 0) * rates.output
        for name, rate in (
            ("cache_read_tokens", rates.cache_read),
            ("cache_write_tokens", rates.cache_write),
        ):
            if rate is not None:
                cached = min(counts.get(name) or 0, fresh)
                fresh, total = fresh - cached, total + cached * rate
        return float(((total + fresh * rates.input) / _MILLION + rates.call) * rates.share)

    def _rates(self, read: int, time: str | None, batched: bool) -> _Rates | None:
        if own := self._own:
            share = _BATCH_SHARE if batched else 1
            return _Rates(own.input, own.output, own.cache_read, own.cache_write, own.call, share)
        if self._listed is None:
            return None
        moment = datetime.fromisoformat(time) if time else datetime.now(UTC)
        prices, share = self._prices(moment.replace(second=0, microsecond=0).astimezone(UTC), batched)
        input_, output, cache_read, cache_write, calls = (
            _at_size(prices.get(name), read)
            for name in (
                "input_mtok",
                "output_mtok",
                "cache_read_mtok",
                "cache_write_mtok",
                "requests_kcount",
            )
        )
        if input_ is None or output is None or any(map(prices.get, _UNCOUNTED)):
            return None
        return _Rates(input_, output, cache_read, cache_write, (calls or 0) / 1000, share)

    def _prices_at(self, moment: datetime, batched: bool) -> tuple[dict[str, Any], float]:
        """Prices change by date, and at some makers by the hour. A batch that the list does not price is half."""
        assert self._listed
        usual: ModelPrice = self._listed.get_prices(moment, self._tier)
        if self._tier and usual == self._listed.get_prices(moment):
            # For a tier that it lacks, the list falls back on the ordinary price.
            return {}, 1
        if not batched:
            return vars(usual), 1
        in_batch = self._listed.get_prices(moment, _BATCH)
        return vars(in_batch), _BATCH_SHARE if in_batch == self._listed.get_prices(moment) else 1


def _listed(address: str, model_id: str) -> "ModelInfo | None":
    """By the server's address, since a reseller's price for a model is not its maker's."""
    from genai_prices.data_snapshot import get_snapshot

    try:
        return get_snapshot().find_provider_model(model_id, None, None, address)[1]
    except LookupError:
        return None


def _at_size(price: Any, read: int) -> float | None:
    """Past a threshold, some makers charge more for the whole call."""
    if hasattr(price, "tiers"):
        price = next((tier.price for tier in reversed(price.tiers) if read > tier.start), price.base)
    return None if price is None else float(price)
