"""Puts the pages together, and serves them."""

import gc
import logging
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

import oncobench.report
from oncobench.evaluations.cases.library.lookup import bundled_ids, find_case
from oncobench.evaluations.cases.question import prompt_to_paste
from oncobench.evaluations.dialogues.questions import bundled_bank
from oncobench.i18n.catalogue import LANGUAGES
from oncobench.study.workbench import Workbench
from oncobench.web.guard import Audience, add_headers, guarded, host_is_ours
from oncobench.web.listener import Listener
from oncobench.web.pages import (
    cases,
    chats,
    cohort,
    grid,
    importing,
    models,
    overview,
    own_case,
    panel,
    plan_rater,
    rater,
    report,
    review,
    rulings,
    sign_off,
)
from oncobench.web.visit import Reply, Visit, page_words, templates

PAGE_MODULES = (
    overview,
    cases,
    own_case,
    models,
    chats,
    importing,
    review,
    rulings,
    sign_off,
    panel,
    report,
    cohort,
    grid,
    rater,
    plan_rater,
)
_AUDIENCES: dict[object, Audience] = {rater: "rater", plan_rater: "plan_rater"}
RUNNER_OPTIONS: dict[str, Any] = {"access_log": None, "shutdown_timeout": 2}
_STATIC = Path(__file__).with_name("static")
_REPORT_STYLES = Path(oncobench.report.__file__).with_name("styles")
_ASSETS = {
    "/style.css": (
        "text/css",
        [
            _REPORT_STYLES / "base.css",
            _REPORT_STYLES / "detail.css",
            _STATIC / "style.css",
            _STATIC / "grid.css",
            _STATIC / "waiting.css",
            _STATIC / "cases.css",
        ],
    ),
    "/script.js": (
        "text/javascript",
        [
            _STATIC / f"{name}.js"
            for name in ("forms", "problems", "waiting", "drafts", "review", "rulings", "cases")
        ],
    ),
}


def _asset(kind: str, files: list[Path]) -> Callable[[web.Request], Awaitable[Reply]]:
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)

    async def handle(_request: web.Request) -> Reply:
        return web.Response(text=text, content_type=kind)

    return handle


def bare_app(workbench: Workbench | None, listener: Listener) -> web.Application:
    """With the style sheet and the script, and no page yet."""

    @web.middleware
    async def check_host(request: web.Request, handler: Handler) -> Reply:
        if not host_is_ours(request, listener):
            raise web.HTTPForbidden(text=Visit(request, workbench, listener).words("error.other_host"))
        return await handler(request)

    app = web.Application(middlewares=[check_host])
    app.on_response_prepare.append(add_headers)
    for path, asset in _ASSETS.items():
        app.router.add_get(path, _asset(*asset))
    return app


def make_app(workbench: Workbench, listener: Listener) -> web.Application:
    app = bare_app(workbench, listener)
    for module in PAGE_MODULES:
        for route, page in module.ROUTES.items():
            method, path = route.split()
            audience = _AUDIENCES.get(module, "owner")
            limit = importing.UPLOAD_LIMIT if module is importing else None
            app.router.add_route(method, path, guarded(page, audience, workbench, listener, limit))
    return app


def _warm_up() -> None:
    """Does once, before the first page, what would otherwise slow each page's first showing."""
    for name in templates().list_templates():
        templates().get_template(name)
    for name in bundled_ids():
        case = find_case(name)
    for language in LANGUAGES:
        page_words(language)
    for language in case.record.given():
        prompt_to_paste(case, None, language)
    bundled_bank()
    gc.freeze()


def serve(app: web.Application, listener: Listener) -> None:
    _warm_up()
    # A page gives up the interpreter at each query, and must get it back soon from a thread that grades.
    sys.setswitchinterval(0.0005)
    # aiohttp's logs quote the request line, which may hold a token.
    logging.getLogger("aiohttp.server").disabled = True
    web.run_app(app, sock=listener.socket, print=None, **RUNNER_OPTIONS)


def run_server(folder: Path, listener: Listener) -> None:
    workbench = Workbench(folder)
    try:
        serve(make_app(workbench, listener), listener)
    finally:
        workbench.close()
