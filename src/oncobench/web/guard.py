"""What stands before every page: the Host, token and CSRF checks, size limits and safe headers."""

import asyncio
import hmac
import logging
from collections.abc import Awaitable, Callable
from typing import Literal
from urllib.parse import urlsplit

from aiohttp import web

from oncobench.errors import OncobenchError
from oncobench.io.hashes import digest
from oncobench.study.rater_links import RaterLinks
from oncobench.study.workbench import Workbench
from oncobench.web.listener import Listener
from oncobench.web.visit import Page, Reply, Visit, as_language

Audience = Literal["owner", "rater", "plan_rater"]
MAX_BYTES: dict[Audience, int] = {"owner": 20_000_000, "rater": 100_000, "plan_rater": 100_000}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
    "img-src data:; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_log = logging.getLogger(__name__)


class _RefusedError(Exception):
    def __init__(self, reason: str, status: int = 403) -> None:
        self.reason, self.status = reason, status


async def add_headers(_request: web.Request, reply: Reply) -> None:
    for name, value in _HEADERS.items():
        reply.headers.setdefault(name, value)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def host_is_ours(request: web.Request, listener: Listener) -> bool:
    try:
        return listener.answers_to(urlsplit(f"//{request.headers.get('Host', '')}").hostname or "")
    except ValueError:
        return False


def _panel(visit: Visit, audience: Audience) -> RaterLinks:
    opened = visit.workbench.opened
    return opened.panel if audience == "rater" else opened.plan_raters


def _admit(visit: Visit, audience: Audience, token: str) -> None:
    if audience == "owner":
        if not _same(token, visit.listener.token):
            raise _RefusedError("locked")
    else:
        try:
            rater = _panel(visit, audience).rater_with(token) if token else None
        except OncobenchError:
            raise _RefusedError("panel_closed") from None
        if rater is None:
            raise _RefusedError("rater_withdrawn" if token else "rater_locked")
        visit.rater, visit.link = rater.name, digest(token)[:8]
    visit.csrf = hmac.digest(token.encode(), b"csrf", "sha256").hex()


async def _read_form(visit: Visit, limit: int) -> None:
    request = visit.request
    if request.headers.get("Origin", f"//{request.host}").partition("//")[2] != request.host:
        raise _RefusedError("stale")
    try:
        visit.fields = list((await request.clone(client_max_size=limit).post()).items())
    except web.HTTPRequestEntityTooLarge:
        raise _RefusedError("too_large", 413) from None
    except (ValueError, LookupError, web.HTTPClientError):
        raise _RefusedError("unreadable", 400) from None
    if not _same(visit.text("csrf"), visit.csrf):
        raise _RefusedError("stale")


def _show(visit: Visit, page: Page) -> Reply:
    try:
        if visit.served and not (visit.served.exists or visit.request.path in ("/", "/create")):
            return visit.go("/")
        reply = page(visit)
    except OncobenchError as error:
        return visit.explain(error)
    except Exception:
        _log.exception("%s failed", visit.request.path)
        raise _RefusedError("unexpected", 500) from None
    finally:
        for _, value in visit.fields:
            if isinstance(value, web.FileField):
                value.file.close()
    if language := as_language(visit.request.query.get("lang")):
        visit.remember(reply, "language", language)
    return reply


def _welcome(visit: Visit, audience: Audience, token: str) -> Reply:
    """Moves the token out of the address, into a cookie."""
    language = as_language(visit.request.query.get("lang"))
    if audience == "owner":
        title = visit.request.query.get("title")
        return visit.remember(
            visit.go(visit.request.path, lang=language, title=title), audience, token, "Strict"
        )
    # A rater arrives from a link in a message, and a strict cookie would not follow that redirect.
    home = visit.remember(visit.go(visit.request.path, link=visit.link, lang=language), audience, token)
    # A cookie of her own keeps this window hers when a colleague's link is opened in the next.
    return visit.remember(home, f"rater-{visit.link}", token)


async def _answer(visit: Visit, page: Page, audience: Audience, limit: int) -> Reply:
    request = visit.request
    in_link = request.query.get("token") if request.method == "GET" else None
    link = request.query.get("link") if audience != "owner" else None
    await asyncio.to_thread(
        _admit, visit, audience, in_link or visit.recall(f"rater-{link}" if link else audience)
    )
    if in_link:
        return _welcome(visit, audience, in_link)
    if request.method == "POST":
        await _read_form(visit, limit)
    else:
        visit.fields = list(request.query.items())
    return await asyncio.to_thread(_show, visit, page)


def guarded(
    page: Page, audience: Audience, workbench: Workbench | None, listener: Listener, limit: int | None = None
) -> Callable[[web.Request], Awaitable[Reply]]:
    """`limit` is the most bytes that a form may send, if not the audience's usual."""

    async def handle(request: web.Request) -> Reply:
        visit = Visit(request, workbench, listener)
        try:
            return await _answer(visit, page, audience, limit or MAX_BYTES[audience])
        except _RefusedError as refusal:
            problem = visit.words(f"error.{refusal.reason}")
            return await asyncio.to_thread(visit.refuse, problem, refusal.status)

    return handle
