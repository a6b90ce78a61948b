"""Whole-process timing of a command, and an instant model server to point it at. POSIX only."""

import asyncio
import itertools
import json
import multiprocessing
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

from aiohttp import web

# Started from a small parent, so that the peak memory is the command's own and not this process's.
_LAUNCHER = """
import resource, subprocess, sys
code = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(code)
"""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float

    def __str__(self):
        return f"{self.cpu:7.2f} s CPU {self.wall:7.2f} s wall {self.megabytes:6.0f} MB"


def measure(*command, **options):
    began = time.perf_counter()
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(os.fspath, command)]
    cpu, peak = subprocess.run(launch, check=True, stdout=subprocess.PIPE, **options).stdout.split()
    return Cost(
        float(cpu), time.perf_counter() - began, int(peak) / (2**20 if sys.platform == "darwin" else 1024)
    )


def oncobench(*arguments):
    return measure(sys.executable, "-m", "oncobench", *arguments)


def require_all_timed(offered, timed):
    """So that a new command, page or call cannot go without its figure."""
    if missing := sorted(set(offered) - set(timed)):
        sys.exit(f"Not timed: {', '.join(missing)}")


def _serve(listener, reply, latency, calls):
    numbers = itertools.count()

    async def handle(request):
        body = json.loads(await request.read())
        calls.value += 1
        if latency:
            await asyncio.sleep(latency)
        content = reply(body, next(numbers))
        if isinstance(content, web.Response):
            return content
        message = {"role": "assistant", "content": content}
        return web.json_response({
            "id": "bench", "object": "chat.completion", "created": 0, "model": "bench",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 9000, "completion_tokens": 900, "total_tokens": 9900},
        })  # fmt: skip

    app = web.Application()
    app.router.add_post("/{path:.*}", handle)
    web.run_app(app, sock=listener, print=None, access_log=None, backlog=1024)


class Server(NamedTuple):
    url: str
    calls: object


@contextmanager
def model_server(reply, latency=0):
    """Serves `reply(request, call number)` on loopback, from a process of its own. A reply is text, or a `Response`."""
    context = multiprocessing.get_context("fork")
    calls = context.RawValue("i", 0)
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        process = context.Process(target=_serve, args=(listener, reply, latency, calls), daemon=True)
        process.start()
        try:
            yield Server(f"http://127.0.0.1:{listener.getsockname()[1]}/v1", calls)
        finally:
            process.kill()
            process.join()
