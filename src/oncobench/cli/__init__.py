"""The command line, which calls `Study`. Commands import what they need late, to keep `--help` quick."""

import gc
import io
import sys

import typer

from oncobench.cli import chats, cohorts, guidelines, imports, outputs, panel, run, sign_off, tools
from oncobench.cli.terminal import show_progress, warn
from oncobench.errors import OncobenchError
from oncobench.i18n.messages import Message
from oncobench.io.progress import watched

EXIT_BAD_INPUT = 2

app = typer.Typer(
    help="Tells clinicians whether a language model can be trusted on breast-cancer decisions. "
    "It evaluates models, and never advises on a patient. With no command, it opens your studies in a browser.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for group in (run, imports, outputs, tools, guidelines, sign_off, cohorts, panel, chats):
    app.add_typer(group.app)


def main() -> None:
    # Modules and results are many small, long-lived objects, which the collector would scan again and again.
    gc.set_threshold(300_000, 20, 100)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with watched(show_progress):
            app(sys.argv[1:] or ["start"], prog_name="oncobench")
    except (OncobenchError, OSError) as error:
        problem = error.message if isinstance(error, OncobenchError) else str(error)
        warn(Message("commands.error", problem=problem))
        sys.exit(EXIT_BAD_INPUT)
    finally:
        # Spares the collector a last pass over everything.
        gc.freeze()
