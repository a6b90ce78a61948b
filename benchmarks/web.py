"""Times every page and form of the workbench at two sizes: `python -m benchmarks.web [answers|pairs]`.

`answers` has 1,000 and then 10,000 answers to five cases. `pairs` has one answer for each of 100 and then 1,000
pairs of a model and a generated case.
"""

import html
import json
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.cases import answer, answer_to_paste
from benchmarks.inputs import FACTS, ratings_csv, scores_csv
from benchmarks.measure import model_server, require_all_timed
from oncobench.evaluations.cases.library.lookup import bundled_ids, find_case
from oncobench.evaluations.cases.question import prompt_to_paste
from oncobench.rating.rulings import VALUES
from oncobench.study.panel import Panel
from oncobench.web.server import PAGE_MODULES
from testbed.chat_exports import chatgpt
from testbed.rule_sheets import filled
from testbed.studies import batch_verdicts, make_study, served
from testbed.workbench import Client, Server

TIMES = 7
ROUTES = {route for module in PAGE_MODULES for route in module.ROUTES}
SHEET_ROUTES = {route for route in ROUTES if re.search("/cohort|/plans|docx", route)}
"""`board_pages` times these."""
BUTTON_ROUTES = {route for route in ROUTES if re.search("/report/(making|patients|publish|site)", route)}
"""`starting` times these."""
RATING = {"accuracy": 4, "clarity": 3, "empathy": 2, "shared_decision": 5, "harm": "no"}
SHAPES = {
    "answers": lambda scale: {"cases": bundled_ids()[:5], "repeats": 40 * scale},
    "pairs": lambda scale: {"cases": [{"generate": 20 * scale}], "repeats": 1},
}


def build(folder, shape, scale, server):
    study = make_study(
        folder,
        models=[served(server, f"model-{number}") for number in range(5)],
        judge="chat/judge",
        concurrency=64,
        dialogues={"sample": 10 * scale, "raters": ["A", "B", "C"], "judge": False},
        **SHAPES[shape](scale),
    )
    study.run()
    return study


class Visitor(Client):
    """Notes each route that it asks for."""

    routes = set()  # noqa: RUF012

    def request(self, method, path, body=None, **headers):
        self.routes.add(f"{method} {path.partition('?')[0]}")
        return super().request(method, path, body, **headers)


class Timer:
    """A form's time includes the page that it leads to."""

    def __init__(self, server):
        self.process = psutil.Process(server.process.pid)
        self.rows = {}

    def cpu(self):
        """With that of the background work that has ended."""
        return sum(self.process.cpu_times()[:4]) * 1000

    def __call__(self, name, request, times=TIMES):
        walls, began = [], self.cpu()
        for number in range(times):
            start = time.perf_counter()
            reply = request(number)
            walls.append((time.perf_counter() - start) * 1000)
            assert reply.status == 200, (name, reply.text.partition("<main")[2])
        self.rows[name] = (
            f"{statistics.median(walls):8.0f}{max(walls):8.0f}{(self.cpu() - began) / times:8.0f}"
        )
        return reply

    def once(self, name, request):
        return self(name, lambda _: request(), 1)


def time_pages(timer, owner, case):
    for path in ("/", "/cases", "/cases/new", "/cases/show", "/models", "/run/progress", "/chats", "/chats/judge",
                 "/panel", "/sheets"):  # fmt: skip
        timer(path, lambda _, path=path: owner.get(path, case=case.id))


def time_chats(timer, owner, case):
    chat = {"model": "pasted", "question": f"{case.id}/{next(iter(case.prompts))}"}
    timer("/chats/paste", lambda _: owner.get("/chats/paste", **chat))
    texts = [answer_to_paste(number) for number in range(TIMES)]
    timer("paste an answer", lambda n: owner.post("/chats/paste", **chat, run=n + 1, answer=texts[n]))
    prompt = prompt_to_paste(case, None, "en")
    export = {
        "conversations.json": json.dumps([chatgpt(n, prompt, text) for n, text in enumerate(texts)]).encode()
    }
    timer.once(
        "import an export", lambda: owner.send_files("/chats/import", "files", export, model="exported")
    )
    page = owner.get("/chats/judge")

    def judge(_):
        nonlocal page
        reply = json.dumps(batch_verdicts(page.box("prompt")))
        page = owner.post("/chats/judge", judge=page.value("judge"), turn=page.value("turn"), reply=reply)
        return page

    timer("paste a judge's reply", judge)
    graded = timer("/chats/grades", lambda _: owner.get("/chats/grades"))
    answers = graded.values("answer_id")
    timer(
        "redo a grade",
        lambda n: owner.post("/chats/grades", judge=graded.value("judge"), answer_id=answers[n]),
    )
    timer(
        "correct a version",
        lambda n: owner.post("/chats/paste", **chat, run=1, answer=texts[0], version=n, every_run="on"),
    )


def time_scoring(timer, owner, mode):
    unit = owner.post("/review/first", mode=mode)

    def go_on(_):
        nonlocal unit
        unit = owner.post("/review/next", id=unit.value("id"), mode=mode)
        return unit

    def save(_):
        fields = {"id": unit.value("id"), "item": unit.value("item"), "level": 2}
        return owner.send("/review/save", fields, X_Requested_With="fetch")

    timer(f"{mode}: go to the next", go_on)
    timer(f"{mode}: save a score", save)
    saved = owner.get("/review/unit", id=unit.value("id"))
    entry = {name: saved.value(name) for name in ("id", "item", "time")}
    timer.once(f"{mode}: take a score back", lambda: owner.post("/review/take-back", **entry))


def time_review(timer, owner):
    timer.once("preparing the review, in the background", lambda: owner.settled("/review"))
    timer("name the reviewer", lambda _: owner.post("/review/name", reviewer="A"))
    time_scoring(timer, owner, "sample")
    time_scoring(timer, owner, "check")
    time_doubts(timer, owner)
    timer.once("the corrected score, in the background", lambda: owner.settled("/review"))
    for path in ("/review", "/review/corrections"):
        timer(path, lambda _, path=path: owner.get(path))


def time_doubts(timer, owner):
    page = timer("/review/doubts", lambda _: owner.get("/review/doubts"))

    def rule(_):
        nonlocal page
        point = {name: page.value(name) for name in ("answer", "subject", "about")}
        page = owner.post("/review/rule", **point, value=VALUES[point["subject"]][0])
        return page

    timer("settle a doubt", rule)


def time_rules(timer, owner, study):
    timer("/sheets/rules", lambda _: owner.get("/sheets/rules"))
    blank = study.folder.with_name("rules.xlsx")
    blank.write_bytes(timer.once("a rule sheet", lambda: owner.post("/sheets/rules/sheet")).body)
    sheet = filled(blank, {}, ["approve"]).read_bytes()
    timer.once("import a rule sheet", lambda: owner.upload("/sheets/rules/upload", blank.name, sheet, "A"))
    timer.once("withdraw a rule sheet", lambda: owner.post("/sheets/rules/withdraw", rater="A"))


def time_panel(timer, owner, panel):
    rater = Visitor(owner.rater_links()[0])
    page = rater.home

    def rate(_):
        nonlocal page
        page = rater.post("/rate", id=page.value("id"), **RATING)
        return page

    timer("rate a dialogue", rate)
    timer("a rater's sheet", lambda _: owner.post("/panel/sheet", rater="B"), 2)
    sheet = ratings_csv(panel, "B").encode()
    timer.once("import ratings", lambda: owner.upload("/panel/upload", "B.csv", sheet))
    timer("withdraw a link", lambda _: owner.post("/panel/renew", rater="C"))
    timer("add a rater", lambda n: owner.post("/panel/add", name=f"New {n}"), 2)


def time_files(timer, owner, case):
    timer.once(
        "a score sheet, in the background", lambda: owner.post("/sheets/make") and owner.settled("/sheets")
    )
    timer("/sheets/file", lambda _: owner.get("/sheets/file"))
    header, *rows = scores_csv(TIMES).splitlines()
    scores = "\n".join([f"{header},model,case", *(f"{row},pasted,{case.id}" for row in rows)]).encode()
    timer.once("import scores", lambda: owner.upload("/sheets/upload", "scores.csv", scores, rater="A"))
    timer("/chats/runs", lambda _: owner.get("/chats/runs"))
    link = re.search(r'href="(/chats/runs\?model=pasted[^"]+)"', owner.get("/chats/runs").text)[1]
    listed = timer("/chats/runs, one model", lambda _: owner.get(html.unescape(link)))
    which = {name: listed.value(name) for name in ("model", "case", "series")}
    timer("withdraw a run", lambda n: owner.post("/chats/withdraw", **which, run=n + 1, reason="a slip"))
    timer.once("the report, in the background", lambda: owner.post("/report") and owner.settled("/report"))
    timer("/report", lambda _: owner.get("/report"))
    report = timer("/report/index.html", lambda _: owner.get("/report/index.html"), 2)
    timer.rows["the report's first page, MB"] = f"{len(report.body) / 1e6:24.1f}"
    timer("/report/in", lambda _: owner.get("/report/in/en/index.html"), 2)
    timer("/report/report.zip", lambda _: owner.get("/report/report.zip"), 1)
    timer("start a run", lambda _: owner.post("/run/start"), 1)
    timer("/, while a run goes on", lambda _: owner.get("/"))
    timer.once("stop a run", lambda: owner.post("/run/stop"))


def time_undoing(timer, owner):
    page = timer("/chats/undo", lambda _: owner.get("/chats/undo"))
    run = {name: page.value(name) for name in ("series", "run")}
    timer.once("put back a run", lambda: owner.post("/chats/undo/withdrawal", **run))
    timer.once("take back a sheet", lambda: owner.post("/chats/undo/sheet", sheet=page.value("sheet")))
    timer.once("rename a chat", lambda: owner.post("/chats/undo/name", chat="pasted", name="renamed"))


def case_form(case):
    texts = {"record": case.record}
    texts |= {f"prompt.{name}": prompt.text for name, prompt in case.prompts.items()}
    weights = {f"weight.{item.id}": item.weight for item in case.rubric.items}
    return {f"{name}.en": text.shown("en") for name, text in texts.items()} | weights


def time_editing(timer, owner, study):
    def edit(name, path, /, **fields):
        return timer.once(name, lambda: owner.post(path, **fields))

    edit("change the settings", "/settings", title="New", language="en", repeats=study.config.repeats)
    edit("change the dialogues", "/panel/setup", questions=10, ratings=2, hide=1)
    edit("add a model", "/models/add", provider="baseline/guideline", name="reference")
    timer("/models/edit", lambda _: owner.get("/models/edit", name="reference"))
    edit("edit a model", "/models/edit", was="reference", provider="baseline/guideline", name="table")
    edit("remove a model", "/models/remove", name="table")
    edit("put back a model", "/models/put-back", name="table")
    edit("choose the reader", "/models/reader", reader="rules")
    edit("add a case", "/cases/add", case=bundled_ids()[-1])
    edit("draft a case", "/cases/new", title="Own", guideline="nccn", **FACTS)
    report = "Name: Ann Example. 58F. Left WLE: 15 mm grade 2 IDC, 0/2 nodes, ER 90%, HER2 negative.\n"
    for times in (10, 1000):
        edit(f"read a report of {times:,} lines", "/cases/read", report=report * times)
    edit("read a typed fact", "/cases/typed", fact="invasive_mm", typed="2.3cm")
    timer.once("reopen the facts", lambda: owner.get("/cases/new", file="own-1.yaml"))
    edit("copy a case", "/cases/copy", case="occult-invasion")
    edit("save a case", "/cases/edit", file="own-2.yaml", **case_form(find_case("own-2.yaml", study.folder)))
    edit("undo an edit", "/cases/undo", file="own-2.yaml")
    page = edit("generate 5 cases", "/cases/generate", count=5, guideline="nccn")
    edit("remove a case", "/cases/remove", entry=page.value("entry"))
    edit("put a case back", "/cases/put-back", entry=page.value("entry"))


def measured(folder, shape, scale):
    with model_server(answer) as model:
        study = build(folder / "study", shape, scale, model)
    case = next(iter(study.cases.by_id.values()))
    with Server(folder / "empty") as server:
        first, owner = Timer(server), Visitor(server.link)
        first.once("make a study", lambda: owner.post("/create", language="en", case="occult-invasion"))
    with Server(study.folder) as server:
        timer, owner = Timer(server), Visitor(server.link)
        timer.rows["start, and the first page"] = f"{timer.cpu():24.0f}"
        time_pages(timer, owner, case)
        time_chats(timer, owner, case)
        time_review(timer, owner)
        time_panel(timer, owner, Panel(study))
        time_files(timer, owner, case)
        timer.rows["the server, MB"] = f"{timer.process.memory_info().rss / 1e6:24.0f}"
        time_rules(timer, owner, study)
        time_undoing(timer, owner)
        time_editing(timer, owner, study)
    return timer.rows | first.rows


def main(shape):
    with tempfile.TemporaryDirectory() as scratch:
        usual, large = (measured(Path(scratch, str(scale)), shape, scale) for scale in (1, 10))
    columns = f"{'median':>8}{'slowest':>8}{'CPU':>8}"
    print(f"{shape + ', ms':42}{columns}  |{columns}")
    for name, row in usual.items():
        print(f"{name:42}{row}  |{large[name]}", flush=True)
    offered = ROUTES - SHEET_ROUTES - BUTTON_ROUTES
    require_all_timed(
        (route.replace("{language}/{name:.+}", "en/index.html") for route in offered), Visitor.routes
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or SHAPES:
        main(name)
