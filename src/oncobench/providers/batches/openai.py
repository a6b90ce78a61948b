"""OpenAI's Batch API: a file of requests goes up, and files of replies and errors come down."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from io import BytesIO
from typing import Any

import aiohttp

from oncobench.providers.batches.service import BatchService, Found, GoneError, Outcome, Standing, encoded
from oncobench.providers.spec import ModelSpec

_ENDED = ("completed", "failed", "expired", "cancelled")
_NOT_RUN = {"batch_expired": Outcome("expired"), "batch_cancelled": Outcome("cancelled")}
_RESULTS = ("error_file_id", "output_file_id")


class OpenAIBatches(BatchService):
    _LIST, _CURSOR = ("batches",), "after"

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec, spec.address or "")
        self._endpoint = "/v1/chat/completions"

    def line(self, request_id: str, body: Mapping[str, Any]) -> bytes:
        return encoded({"custom_id": request_id, "method": "POST", "url": self._endpoint, "body": body})

    async def prepare(self, tag: str, lines: Sequence[bytes]) -> str:
        """The mark is the uploaded file's id, which a batch names."""
        form = aiohttp.FormData({"purpose": "batch"})
        content = BytesIO(b"\n".join([*lines, b""]))
        form.add_field("file", content, filename=_file_name(tag), content_type="application/jsonl")
        return str((await self._json("POST", "files", data=form))["id"])

    async def create(self, tag: str, mark: str, lines: Sequence[bytes]) -> str:
        order = {"input_file_id": mark, "endpoint": self._endpoint, "completion_window": "24h"}
        return str((await self._json("POST", "batches", json=order | {"metadata": {"oncobench": tag}}))["id"])

    async def find(self, tag: str, mark: str, size: int, known: set[str]) -> Found:
        async for batch in self._listed("batches"):
            if batch["input_file_id"] == mark:
                return Found(batch["id"])
        return Found()

    async def standing(self, batch_id: str) -> Standing:
        batch = await self._json("GET", "batches", batch_id)
        counts = batch.get("request_counts") or {}
        return Standing(batch["status"] in _ENDED, counts.get("completed", 0) + counts.get("failed", 0))

    async def outcomes(self, batch_id: str) -> tuple[dict[str, Outcome], Outcome]:
        batch = await self._json("GET", "batches", batch_id)
        found: dict[str, Outcome] = {}
        for file_id in filter(None, map(batch.get, _RESULTS)):
            found |= {
                row["custom_id"]: _outcome(row) for row in await self._rows("files", file_id, "content")
            }
        if batch["status"] != "failed":
            return found, _NOT_RUN.get(f"batch_{batch['status']}", Outcome("missing"))
        error: dict[str, Any] = next(iter((batch.get("errors") or {}).get("data") or []), {})
        overflow = error.get("code") in ("token_limit_exceeded", "request_limit_exceeded")
        return found, Outcome("overflow" if overflow else "failed", body=error.get("message"))

    async def erase(self, tag: str, batch_id: str | None) -> None:
        if batch_id:
            batch = await self._json("GET", "batches", batch_id)
            files = list(filter(None, map(batch.get, ("input_file_id", *_RESULTS))))
        else:
            listed = self._listed("files", purpose="batch")
            files = [file["id"] async for file in listed if file["filename"] == _file_name(tag)]
        for file_id in files:
            with suppress(GoneError):
                await self._fetch("DELETE", "files", file_id)


def _file_name(tag: str) -> str:
    return f"oncobench-{tag}.jsonl"


def _outcome(row: Mapping[str, Any]) -> Outcome:
    if response := row.get("response"):
        return Outcome("answered", int(response["status_code"]), response["body"])
    error = row["error"]
    return _NOT_RUN.get(error.get("code"), Outcome("answered", 200, {"error": error}))
