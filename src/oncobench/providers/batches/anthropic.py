"""Anthropic's Message Batches. A batch takes no label, so a lost one is known only by its requests' ids."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from typing import Any

import aiohttp

from oncobench.errors import ModelUnavailableError
from oncobench.i18n.messages import Message
from oncobench.providers.batches.service import BatchService, Found, GoneError, Outcome, Standing, encoded
from oncobench.providers.spec import ModelSpec

_NOT_RUN = {"expired": Outcome("expired"), "canceled": Outcome("cancelled")}
_BEFORE_ANY = "2000-01-01T00:00:00Z none"


class AnthropicBatches(BatchService):
    _LIST, _CURSOR = (), "after_id"

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec, f"{spec.anthropic_root}/v1/messages/batches")

    def _headers(self) -> dict[str, str]:
        return super()._headers() | {"anthropic-version": "2023-06-01"}

    def line(self, request_id: str, body: Mapping[str, Any]) -> bytes:
        return encoded({"custom_id": request_id, "params": body})

    async def prepare(self, tag: str, lines: Sequence[bytes]) -> str:
        """The mark is the time and id of the newest batch so far. Our own clock may be wrong."""
        newest = (await self._json("GET", params={"limit": "1"}))["data"]
        return "{created_at} {id}".format_map(newest[0]) if newest else _BEFORE_ANY

    async def create(self, tag: str, mark: str, lines: Sequence[bytes]) -> str:
        content = BytesIO(b'{"requests":[%s]}' % b",".join(lines))
        payload = aiohttp.BytesIOPayload(content, content_type="application/json", disposition=None)
        return str((await self._json("POST", data=payload))["id"])

    async def find(self, tag: str, mark: str, size: int, known: set[str]) -> Found:
        in_doubt, unreadable = False, None
        time, _, last_before = mark.partition(" ")
        since = datetime.fromisoformat(time)
        async for batch in self._listed():
            # The newest come first.
            if batch["id"] == last_before or datetime.fromisoformat(batch["created_at"]) < since:
                break
            if batch["id"] in known or sum(batch["request_counts"].values()) != size:
                continue
            if batch["processing_status"] != "ended":
                in_doubt = True
            elif batch.get("archived_at"):
                unreadable = batch["id"]
            else:
                # Another's batch may be deleted at any moment.
                with suppress(GoneError):
                    rows = await self._rows(batch["id"], "results")
                    if rows[0]["custom_id"].startswith(tag):
                        return Found(batch["id"])
        if unreadable and not in_doubt:
            raise ModelUnavailableError(Message("batches.archived", batch=self.access.quote(unreadable)))
        return Found(in_doubt=in_doubt)

    async def standing(self, batch_id: str) -> Standing:
        batch = await self._json("GET", batch_id)
        counts = batch["request_counts"]
        return Standing(batch["processing_status"] == "ended", sum(counts.values()) - counts["processing"])

    async def outcomes(self, batch_id: str) -> tuple[dict[str, Outcome], Outcome]:
        # Not from `results_url`: the key goes only to the address that the study names.
        rows = await self._rows(batch_id, "results")
        return {row["custom_id"]: _outcome(row["result"]) for row in rows}, Outcome("missing")

    async def erase(self, tag: str, batch_id: str | None) -> None:
        if batch_id:
            with suppress(GoneError):
                await self._fetch("DELETE", batch_id)


def _outcome(result: Mapping[str, Any]) -> Outcome:
    if result["type"] in _NOT_RUN:
        return _NOT_RUN[result["type"]]
    return Outcome("answered", 200, result.get("message") or result.get("error") or result)
