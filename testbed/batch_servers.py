"""Imitations of OpenAI's and Anthropic's batch interfaces, on one loopback socket.

    with BatchServer(lambda body: "No radiotherapy.") as server:
        ...  # point base_url at server.url, then look at server.submitted

`answer` takes a request's body, with Anthropic's system text as a first message. It returns the reply's text,
an error as (status, type, message), "expired", "cancelled", or None to leave the request out of the results.
"""

import asyncio
import itertools
import json
import re
import sys
import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web

_PAGE = 2
"""A short page, so that a client must follow the cursor."""
_NOT_RUN = ("expired", "cancelled")


@dataclass
class Held:
    id: str
    dialect: str
    requests: dict
    """Each body, by its `custom_id`."""
    fields: dict = field(default_factory=dict)
    created: datetime = field(default_factory=lambda: datetime.now(UTC))
    polls: int = 0
    results: dict | None = None


def _error(_status, kind, message):
    return {"type": "error", "error": {"type": kind, "code": kind, "message": message}}


def refusal(status, kind="api_error", message="failed"):
    return web.json_response(_error(status, kind, message), status=status)


def _lines(rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _text(content):
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def _as_chat(body):
    system = [{"role": "system", "content": body["system"]}] if "system" in body else []
    messages = [{**each, "content": _text(each["content"])} for each in [*system, *body["messages"]]]
    return {**body, "messages": messages}


def _completion(body, text):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": len(str(body)) // 4, "completion_tokens": 100}
    return {"object": "chat.completion", "model": body["model"], "choices": [choice], "usage": usage}


def _message(body, text):
    usage = {"input_tokens": len(str(body)) // 4, "output_tokens": 100}
    said = {"role": "assistant", "content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}
    return {"id": "msg_1", "type": "message", "model": body["model"], "usage": usage, **said}


class BatchServer:
    def __init__(self, answer):
        self.answer = answer
        self.polls_needed = 2
        """How often a batch is looked at before it ends."""
        self.queue_limit = None
        """OpenAI fails a batch of more requests than this, and Anthropic refuses it."""
        self.before = self.after = lambda _call: None
        """Each is given a call such as "POST /v1/batches". It may return a response to send, or "hang up"."""
        self.clear()

    def clear(self):
        self.batches, self.files = {}, {}
        self.calls, self.submitted, self.direct, self.sizes = [], [], [], []
        self._ids = itertools.count(1)

    @property
    def holds_nothing(self):
        return not self.files and all(batch.dialect == "openai" for batch in self.batches.values())

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self):
        app = web.Application(middlewares=[self._meddle], client_max_size=256_000_000)
        claude = "/v1/messages/batches"
        app.add_routes([
            web.post("/v1/chat/completions", self._call), web.post("/v1/messages", self._call),
            web.post("/v1/files", self._upload), web.get("/v1/files", self._list_files),
            web.get("/v1/files/{id}/content", self._content), web.delete("/v1/files/{id}", self._delete_file),
            web.post("/v1/batches", self._create), web.get("/v1/batches", self._list),
            web.get("/v1/batches/{id}", self._retrieve),
            web.post(claude, self._create_claude), web.get(claude, self._list),
            web.get(claude + "/{id}", self._retrieve), web.delete(claude + "/{id}", self._delete),
            web.get(claude + "/{id}/results", self._results),
        ])  # fmt: skip
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"

    @web.middleware
    async def _meddle(self, request, handler):
        call = f"{request.method} {request.path}"
        self.calls.append(call)
        if (response := self.before(call)) is None:
            try:
                response = await handler(request)
            except KeyError as missing:
                response = refusal(404, "not_found_error", f"No such thing: {missing}")
            except ConnectionError:
                response = "hang up"
            response = response if (instead := self.after(call)) is None else instead
        if response == "hang up":
            if request.transport:
                request.transport.abort()
            return web.Response()
        return response

    async def _call(self, request):
        self.direct.append(body := await request.json())
        shape = _message if request.path.endswith("messages") else _completion
        return web.json_response(shape(body, self.answer(_as_chat(body))))

    def _keep_file(self, name, purpose, text):
        file_id = f"file-{next(self._ids)}"
        about = {"id": file_id, "object": "file", "filename": name, "purpose": purpose, "status": "processed"}
        self.files[file_id] = about | {"bytes": len(text), "created_at": 0}, text
        return file_id

    async def _upload(self, request):
        form = await request.post()
        with form["file"].file as file:
            file_id = self._keep_file(form["file"].filename, form["purpose"], file.read().decode())
        return web.json_response(self.files[file_id][0])

    async def _list_files(self, request):
        wanted = [about for about, _ in self.files.values() if about["purpose"] == request.query["purpose"]]
        return self._page(request, wanted, "after")

    async def _content(self, request):
        return web.Response(text=self.files[request.match_info["id"]][1])

    async def _delete_file(self, request):
        about, _ = self.files.pop(request.match_info["id"])
        return web.json_response({"id": about["id"], "object": "file", "deleted": True})

    def hold(self, dialect, requests, **fields):
        batch = Held(f"batch_{next(self._ids)}", dialect, requests, fields)
        self.batches[batch.id] = batch
        return batch

    def _accept(self, dialect, requests, **fields):
        self.submitted += requests.values()
        self.sizes.append(len(requests))
        return web.json_response(self._shown(self.hold(dialect, requests, **fields)))

    def _too_many(self, rows):
        return self.queue_limit is not None and len(rows) > self.queue_limit

    async def _create(self, request):
        order = await request.json()
        about, text = self.files[order["input_file_id"]]
        rows = [json.loads(line) for line in text.splitlines()]
        requests = {row["custom_id"]: row["body"] for row in rows}
        if (
            (about["purpose"], order["completion_window"]) != ("batch", "24h")
            or {(row["method"], row["url"]) for row in rows} != {("POST", order["endpoint"])}
            or len({body["model"] for body in requests.values()}) != 1
            or len(requests) != len(rows)
            or any(body.get("stream") for body in requests.values())
        ):
            return refusal(400, "invalid_request_error", "This is no batch.")
        if self._too_many(rows):
            errors = {"data": [{"code": "token_limit_exceeded", "message": "Enqueued token limit reached."}]}
            return web.json_response(
                self._shown(self.hold("openai", {}, **order, status="failed", errors=errors))
            )
        return self._accept("openai", requests, **order)

    async def _create_claude(self, request):
        rows = (await request.json())["requests"]
        requests = {row["custom_id"]: row["params"] for row in rows}
        if (
            "anthropic-version" not in request.headers
            or not all(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII) for name in requests)
            or len(requests) != len(rows)
            or any(body.get("stream") or "max_tokens" not in body for body in requests.values())
        ):
            return refusal(400, "invalid_request_error", "This is no batch.")
        if self._too_many(rows):
            return refusal(413, "request_too_large", "Request exceeds the maximum size.")
        return self._accept("anthropic", requests)

    def _page(self, request, oldest_first, cursor):
        entries = oldest_first[::-1]
        start = (
            [each["id"] for each in entries].index(request.query[cursor]) + 1
            if cursor in request.query
            else 0
        )
        end = start + min(_PAGE, int(request.query.get("limit", 20)))
        ids = [each["id"] for each in entries[start:end]] or [None]
        ends = {"first_id": ids[0], "last_id": ids[-1], "has_more": end < len(entries)}
        return web.json_response({"object": "list", "data": entries[start:end], **ends})

    async def _list(self, request):
        dialect, cursor = ("anthropic", "after_id") if "messages" in request.path else ("openai", "after")
        held = [self._looked_at(batch) for batch in self.batches.values() if batch.dialect == dialect]
        return self._page(request, held, cursor)

    async def _retrieve(self, request):
        return web.json_response(self._looked_at(self.batches[request.match_info["id"]]))

    async def _delete(self, request):
        if self.batches[request.match_info["id"]].results is None:
            return refusal(400, "invalid_request_error", "The batch is still in progress.")
        return web.json_response({"id": self.batches.pop(request.match_info["id"]).id})

    def _looked_at(self, batch):
        batch.polls += 1
        if batch.results is None and batch.polls >= self.polls_needed:
            # Results come in any order.
            answers = {name: self.answer(_as_chat(body)) for name, body in reversed(batch.requests.items())}
            batch.results = {name: answer for name, answer in answers.items() if answer is not None}
            if batch.dialect == "openai":
                self._write_results(batch)
        return self._shown(batch)

    def _write_results(self, batch):
        rows = {"output_file_id": [], "error_file_id": []}
        for name, answer in batch.results.items():
            row = {"id": "batch_req_1", "custom_id": name, "response": None, "error": None}
            if answer in _NOT_RUN:
                batch.fields["status"] = answer
                row["error"] = {"code": f"batch_{answer}", "message": "This request was not executed."}
            elif isinstance(answer, tuple):
                row["response"] = {"status_code": answer[0], "body": _error(*answer)}
            else:
                row["response"] = {"status_code": 200, "body": _completion(batch.requests[name], answer)}
            good = row["response"] and row["response"]["status_code"] == 200
            rows["output_file_id" if good else "error_file_id"].append(row)
        for kind, written in rows.items():
            batch.fields[kind] = self._keep_file(kind, "batch_output", _lines(written)) if written else None
        batch.fields.setdefault("status", "completed")

    async def _results(self, request):
        batch, rows = self.batches[request.match_info["id"]], []
        for name, answer in batch.results.items():
            if answer in _NOT_RUN:
                result = {"type": answer.replace("ll", "l")}
            elif isinstance(answer, tuple):
                result = {"type": "errored", "error": _error(*answer)}
            else:
                result = {"type": "succeeded", "message": _message(batch.requests[name], answer)}
            rows.append({"custom_id": name, "result": result})
        return web.Response(text=_lines(rows), content_type="application/x-jsonl")

    def _shown(self, batch):
        size, ended = len(batch.requests), batch.results is not None
        if batch.dialect == "openai":
            counts = {"total": size, "completed": size if ended else size // 2, "failed": 0}
            about = {"id": batch.id, "object": "batch", "created_at": int(batch.created.timestamp())}
            return about | {"status": "in_progress", "request_counts": counts} | batch.fields
        counts = dict.fromkeys(("processing", "succeeded", "errored", "canceled", "expired"), 0)
        return {
            "id": batch.id,
            "type": "message_batch",
            "created_at": batch.created.isoformat().replace("+00:00", "Z"),
            "expires_at": batch.created.isoformat(),
            "processing_status": "ended" if ended else "in_progress",
            "request_counts": counts | {"succeeded" if ended else "processing": size},
            "results_url": f"{self.url}/messages/batches/{batch.id}/results" if ended else None,
            **batch.fields,
        }


HURRIED = {"SHORTEST_PAUSE_SECONDS": 0.002, "LONGEST_PAUSE_SECONDS": 0.01, "SETTLING_SECONDS": 0.05}
"""The waits of `oncobench.runner.batches`, cut to suit a server that answers at once."""


def hurried_command(*arguments):
    start = f"from oncobench.runner import batches; vars(batches).update({HURRIED}); from oncobench.cli import main"
    return [sys.executable, "-c", f"{start}; main()", *map(str, arguments)]
