"""The list of studies. Each opens on a port of its own, so a tab left open can never write to another."""

import asyncio
import threading
import zlib
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web

from oncobench.study.shelf import Shelf
from oncobench.study.workbench import Workbench
from oncobench.web.guard import guarded
from oncobench.web.listener import Listener
from oncobench.web.server import RUNNER_OPTIONS, bare_app, make_app, serve
from oncobench.web.visit import Page, Reply, Visit

_PORTS = 1000


class ShelfPages:
    def __init__(self, shelf: Shelf, listener: Listener) -> None:
        self._shelf, self._listener = shelf, listener
        self._open: dict[Path, tuple[Listener, Workbench, web.AppRunner]] = {}
        self._lock = threading.RLock()
        self.routes: dict[str, Page] = {
            "GET /": self._listing,
            "POST /open": self._old,
            "POST /new": self._new,
            "POST /demo": self._demo,
        }

    async def lifetime(self, _app: web.Application) -> AsyncIterator[None]:
        self._loop = asyncio.get_running_loop()
        yield
        for _, workbench, runner in self._open.values():
            workbench.close()
            await runner.cleanup()

    async def _start(self, folder: Path) -> None:
        # The same port each time, since the browser keeps her name and her drafts by port.
        port = self._listener.port + 1 + zlib.crc32(bytes(folder)) % _PORTS
        listener, workbench = Listener.preferring(port if self._listener.is_fixed else 0), Workbench(folder)
        listener.shelf = self._listener.origin
        runner = web.AppRunner(make_app(workbench, listener), **RUNNER_OPTIONS)
        await runner.setup()
        await web.SockSite(runner, listener.socket).start()
        self._open[folder] = listener, workbench, runner

    def _enter(self, visit: Visit, folder: Path, page: str = "/", **query: str) -> Reply:
        with self._lock:
            if folder not in self._open:
                asyncio.run_coroutine_threadsafe(self._start(folder), self._loop).result()
        listener = self._open[folder][0]
        return visit.go(listener.origin + page, token=listener.token, lang=visit.language, **query)

    def _listing(self, visit: Visit) -> Reply:
        return visit.page("shelf", studies=self._shelf.studies(), folder=self._shelf.folder)

    def _old(self, visit: Visit) -> Reply:
        return self._enter(visit, self._shelf.named(visit.text("name")))

    def _new(self, visit: Visit) -> Reply:
        title = visit.text("title")[:200]
        return self._enter(visit, self._shelf.place_for(title), title=title)

    def _demo(self, visit: Visit) -> Reply:
        with self._lock:
            return self._enter(visit, self._shelf.demo(visit.language), "/report")


def run_shelf(folder: Path, listener: Listener) -> None:
    pages, app = ShelfPages(Shelf(folder), listener), bare_app(None, listener)
    app.cleanup_ctx.append(pages.lifetime)
    for route, page in pages.routes.items():
        method, path = route.split()
        app.router.add_route(method, path, guarded(page, "owner", None, listener))
    serve(app, listener)
