"""Keeps to a limit of requests a minute."""

import time

from oncobench.providers.spec import ModelSpec


class Pace:
    """Spaces calls evenly, as providers also count by the second. Paced entries on one server take turns."""

    def __init__(self) -> None:
        self._free_at: dict[str, float] = {}

    def seconds_until_turn(self, spec: ModelSpec) -> float:
        if spec.requests_per_minute is None:
            return 0
        now = time.monotonic()
        return max(0, self._free_at.get(spec.endpoint, now) - now)

    def start_call(self, spec: ModelSpec) -> None:
        if spec.requests_per_minute is not None:
            self._free_at[spec.endpoint] = time.monotonic() + 60 / spec.requests_per_minute
