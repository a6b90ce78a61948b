"""Times collecting answers with no price, with one, and in batches: `python -m benchmarks.money`."""

import tempfile
from pathlib import Path

from benchmarks.measure import measure
from testbed.batch_servers import BatchServer, hurried_command
from testbed.studies import SOUND, make_study, served

PRICED = {"price": {"input": 2, "output": 8}}
WAYS = {
    "no price": {},
    "priced": PRICED,
    "OpenAI batches": PRICED | {"batch": True},
    "Anthropic batches": PRICED | {"batch": True, "model": "anthropic/m"},
}
SIZES = (2_000, 20_000)


def collect(entry, answers):
    with tempfile.TemporaryDirectory() as scratch, BatchServer(lambda _: SOUND) as server:
        make_study(Path(scratch), models=[served(server, **entry)], repeats=answers)
        return measure(*hurried_command("run", scratch, "--no-grade", "--no-report"))


def main():
    print(f"{SIZES[0]:,} answers; then {SIZES[1]:,}")
    for name, entry in WAYS.items():
        print(f"{name:18}" + "  |".join(str(collect(entry, size)) for size in SIZES), flush=True)


if __name__ == "__main__":
    main()
