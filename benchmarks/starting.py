"""Times the list of studies, the demo and the report's buttons: `python -m benchmarks.starting`."""

import tempfile
from pathlib import Path

from benchmarks.measure import require_all_timed
from benchmarks.web import BUTTON_ROUTES, Timer, Visitor
from testbed.studies import make_study
from testbed.workbench import Server


def time_buttons(timer, owner):
    def made(what):
        return owner.get("/report/making", what=what) and owner.settled("/report/making", what=what, waited=1)

    timer.once("the patient pages, in the background", lambda: made("patients"))
    timer("a patient page", lambda _: owner.get("/report/patients/page-1.html"))
    timer.once(
        "the site, in the background",
        lambda: owner.post("/report/publish") and owner.settled("/report/publish"),
    )
    timer("a page of the site", lambda _: owner.get("/report/site/index.html"))


def measured(folder, studies, buttons):
    for number in range(studies):
        make_study(folder / f"study-{number}", cases=["occult-invasion"])
    with Server(folder, "--no-open", command="start") as server:
        timer, home = Timer(server), Visitor(server.link)
        timer.rows["start, and the list"] = f"{timer.cpu():24.0f}"
        timer("the list", lambda _: home.get("/"))
        timer("open a study", lambda n: Visitor(home.script("/open", name=f"study-{n}")["go"]).home, 3)
        timer("start a study", lambda n: Visitor(home.script("/new", title=n)["go"]).home, 3)
        if buttons:
            timer.once(
                "the demo, to its conclusion", lambda: Visitor(home.script("/demo")["go"]).settled("/report")
            )
            time_buttons(timer, Visitor(home.script("/demo")["go"]))
    return timer.rows


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        few, many = measured(Path(small), 3, buttons=True), measured(Path(large), 300, buttons=False)
    print("3 studies, then 300: median, slowest and CPU, in ms")
    for name, row in few.items():
        print(f"{name:42}{row}  |{many.get(name, '')}")
    files = {"GET /report/patients/{name:.+}", "GET /report/site/{name:.+}"}
    require_all_timed(BUTTON_ROUTES - files, Visitor.routes)
