"""Commands that work from a patient's facts."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from oncobench.cli.options import JsonOption, LanguageOption
from oncobench.cli.terminal import own_language, say, say_json
from oncobench.errors import InputError
from oncobench.i18n.messages import Message

_FACTS_HELP = "A YAML file of what is known of the patient."

app = typer.Typer()


@app.command()
def guideline(
    facts: Annotated[Path | None, Argument(metavar="FACTS.yaml", help=_FACTS_HELP)] = None,
    guideline: Annotated[
        list[str] | None, Option(metavar="ID", help="nccn, esmo, cbcs or a path. Default: all three.")
    ] = None,
    show: Annotated[
        str | None, Option(metavar="ID", help="Print a guideline's tables, to copy and change.")
    ] = None,
    regimens: Annotated[
        bool, Option("--regimens", help="Show every rule on regimens, the wrong ones too.")
    ] = False,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a patient's stage, subtype and what each guideline allows."""
    from oncobench.clinical.guidelines.guideline import bundled_text
    from oncobench.study.guideline_lookup import consult_guidelines, read_facts
    from oncobench.study.guideline_text import GuidelineText

    if show:
        say(bundled_text(show))
        return
    if facts is None:
        raise InputError(Message("commands.no_facts"))
    # JSON is for programs, which should get the same on every computer.
    language = language or ("en" if as_json else own_language())
    found = consult_guidelines(read_facts(facts), guideline or (), language)
    if as_json:
        say_json(found)
    else:
        say("\n".join(GuidelineText(found, language).lines(regimens)))


@app.command()
def draft_case(
    facts: Annotated[Path, Argument(metavar="FACTS.yaml", help=_FACTS_HELP)],
    guideline: Annotated[str, Option(metavar="ID", help="nccn, esmo, cbcs or a path.")] = "cbcs",
    out: Annotated[Path | None, Option(help="The file to write. Default: FACTS-case.yaml.")] = None,
) -> None:
    """Turn a few facts into a draft case with a rubric."""
    from oncobench.study.guideline_lookup import write_draft_case

    say(Message("terminal.drafted", path=write_draft_case(facts, guideline, out)))
