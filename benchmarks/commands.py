"""Times each command at a usual size and at ten times that: `python -m benchmarks.commands`."""

import tempfile
from pathlib import Path

from typer.main import get_command

from benchmarks.cases import answer
from benchmarks.inputs import SIZES, Inputs
from benchmarks.measure import model_server, oncobench, require_all_timed
from oncobench.cli import app
from testbed.rule_sheets import filled

# `benchmarks.web` and `benchmarks.starting` time the first two. The others open a window and wait for a person.
NOT_HERE = {"serve", "start", "login", "teach"}


def commands(inputs, scale):
    """Each command's name and arguments, in an order in which each finds what it needs."""
    folder = inputs.folder
    chats, asked, ward, talks = (
        each.folder for each in (inputs.chats, inputs.asked, inputs.ward, inputs.talks)
    )
    yield "init", ["init", folder / "new"]
    yield "demo --no-model", ["demo", folder / "demo", "--no-model"]
    yield "cases", ["cases"]
    yield "prompt", ["prompt", "occult-invasion"]
    yield "guideline", ["guideline", inputs.facts]
    yield "draft-case", ["draft-case", inputs.facts]
    yield "power", ["power", "--odds-ratio", "2", "--patients", str(1000 * scale)]
    yield "trust", ["trust", asked]
    yield "read", ["read", *inputs.answers, "--json"]
    yield "check", ["check", *inputs.answers]
    yield "import", ["import", chats, *inputs.answers, "--model", "chat"]
    yield "import-scores", ["import-scores", chats, inputs.scores]
    yield "sheet", ["sheet", chats]
    yield "report", ["report", chats]
    yield "export", ["export", chats]
    yield "publish", ["publish", chats, "--mask"]
    yield "run, one case", ["run", asked]
    yield "merge", ["merge", chats, asked]
    yield "withdraw", ["withdraw", chats, "1", "--model", "chat", "--reason", "a slip"]
    yield "run, generated cases", ["run", inputs.generated.folder]
    yield "run, dialogues", ["run", talks]
    yield "rating-sheets", ["rating-sheets", talks]
    yield "import-ratings", ["import-ratings", talks, inputs.ratings()]
    yield "export-ratings", ["export-ratings", talks]
    yield "map", ["map", ward / "ward.csv"]
    yield "run, cohort", ["run", ward]
    yield "rule-sheet", ["rule-sheet", ward]
    approved = filled(ward / "rule-sheet.xlsx", {}, others=["Approve"])
    yield "import-sign-off", ["import-sign-off", ward, approved, "--rater", "A"]
    yield "withdraw-sign-off", ["withdraw-sign-off", ward, "--rater", "A"]
    yield "report --patients", ["report", ward, "--patients"]
    yield "export --patients", ["export", ward, "--patients"]


def main():
    print(f"{SIZES}; then ten times as many")
    timed = set()
    with tempfile.TemporaryDirectory() as scratch, model_server(answer) as server:
        both = (commands(Inputs(Path(scratch, str(scale)), scale, server), scale) for scale in (1, 10))
        for (name, usual), (_, large) in zip(*both, strict=True):
            print(f"{name:22}{oncobench(*usual)}  |{oncobench(*large)}", flush=True)
            timed.add(usual[0])
    require_all_timed(get_command(app).commands, timed | NOT_HERE)


if __name__ == "__main__":
    main()
