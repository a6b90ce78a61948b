"""What every batch interface does, and the HTTP that they share."""

import json
import ssl
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Literal, NamedTuple, Protocol
from urllib.parse import quote

import aiohttp
import truststore

from oncobench.errors import ModelUnavailableError, ProviderError, TransientError
from oncobench.i18n.messages import Message
from oncobench.providers.access import Access
from oncobench.providers.failures import Failure, deadline, unreachable
from oncobench.providers.interface import Reply, Request
from oncobench.providers.spec import ModelSpec


class Batchable(Protocol):
    """A provider that lends its wire format, so that a batch asks and reads just as a call does."""

    def batch_body(self, request: Request) -> dict[str, Any]: ...

    def batch_reply(self, request: Request, status: int, body: Any) -> Reply | None:
        """None if the schema was refused. Any other failure is raised."""


class Outcome(NamedTuple):
    """What became of one request. One that was `answered` has the status and body that a call would have had."""

    kind: Literal["answered", "expired", "cancelled", "failed", "overflow", "missing"]
    status: int = 0
    body: Any = None


class Standing(NamedTuple):
    ended: bool
    done: int


class Found(NamedTuple):
    batch_id: str | None = None
    in_doubt: bool = False
    """A batch that may be the one cannot be told from another's until it ends."""


class OversizeError(ProviderError):
    """The provider takes no batch so large."""


class GoneError(ModelUnavailableError):
    """The provider has no such batch, file or address."""


class BatchService(ABC):
    """Each method makes one attempt. All but `create` can be repeated at no cost."""

    _LIST: ClassVar[tuple[str, ...]]
    _CURSOR: ClassVar[str]

    def __init__(self, spec: ModelSpec, root: str) -> None:
        self._spec, self._root = spec, root
        self.access = Access(spec)

    async def check(self) -> None:
        """No record goes to a server on which a lost batch could not be found again."""
        await self._json("GET", *self._LIST, params={"limit": "1"})

    @abstractmethod
    def line(self, request_id: str, body: Mapping[str, Any]) -> bytes: ...

    @abstractmethod
    async def prepare(self, tag: str, lines: Sequence[bytes]) -> str:
        """Does what is free. Returns a mark by which the batch can be found, should its id be lost."""

    @abstractmethod
    async def create(self, tag: str, mark: str, lines: Sequence[bytes]) -> str:
        """The call that is paid for. Returns the provider's id for the batch."""

    @abstractmethod
    async def find(self, tag: str, mark: str, size: int, known: set[str]) -> Found:
        """Looks among the provider's batches, apart from the `known` ones. Each request's id starts with `tag`."""

    @abstractmethod
    async def standing(self, batch_id: str) -> Standing: ...

    @abstractmethod
    async def outcomes(self, batch_id: str) -> tuple[dict[str, Outcome], Outcome]:
        """Those of a batch that has ended, by request, and the outcome of any that is not among them."""

    @abstractmethod
    async def erase(self, tag: str, batch_id: str | None) -> None:
        """Deletes the requests and replies that the provider holds."""

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.access.key}"} if self.access.key else {}

    async def _fetch(self, method: str, *path: str, **options: Any) -> str:
        url = "/".join([self._root, *(quote(part, safe="") for part in path)])
        trust = url.startswith("http:") or truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        try:
            async with (
                deadline(self._spec.timeout_seconds),
                # A connection of its own: aiohttp would send a call again on a kept one that has gone stale.
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session,
                session.request(
                    method,
                    url,
                    headers=self._headers(),
                    proxy=self.access.proxy,
                    allow_redirects=False,
                    ssl=trust,
                    **options,
                ) as response,
            ):
                text = self.access.hide_key((await response.read()).decode(errors="replace"))
        except aiohttp.ClientError as error:
            raise unreachable(self._spec.endpoint, error, self.access) from None
        if not 200 <= response.status < 300:
            raise self._error(response, text)
        return text

    def _error(self, response: aiohttp.ClientResponse, text: str) -> ProviderError:
        try:
            body = json.loads(text)
        except ValueError:
            body = text
        failure = Failure.read(response.status, body, response.headers, self.access)
        said = f"HTTP {response.status}: {failure.message}"
        if response.status == 413 or "token_limit_exceeded" in failure.codes:
            return OversizeError(Message("batches.oversize", said=said))
        if response.status in (404, 405):
            return GoneError(Message("batches.gone", said=said))
        return failure.as_error({}, self.access)

    async def _json(self, method: str, *path: str, **options: Any) -> Any:
        text = await self._fetch(method, *path, **options)
        with understood():
            return json.loads(text)

    async def _rows(self, *path: str) -> list[Any]:
        text = await self._fetch("GET", *path)
        with understood():
            # Not `splitlines`, which would also cut at a separator within a reply.
            return [json.loads(line, strict=False) for line in text.split("\n") if line.strip()]

    async def _listed(self, *path: str, **query: str) -> AsyncIterator[Any]:
        while True:
            page = await self._json("GET", *path, params={"limit": "100", **query})
            for entry in page["data"]:
                yield entry
            if not (page.get("has_more") and page["data"]):
                return
            query[self._CURSOR] = page["data"][-1]["id"]


@contextmanager
def understood() -> Iterator[None]:
    """A reply in an unknown shape proves nothing, and so counts as a dropped one."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError):
        raise TransientError(Message("batches.garbled")) from None


def encoded(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
