"""How templates are read, for the report and the workbench alike."""

from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined

from oncobench.i18n.money import dollars
from oncobench.report import number_formats

_FILTERS = ("clip", "clip_middle", "excerpt", "fixed", "minute", "number", "percent", "points", "tenths")


def templates_in(folder: Path) -> Environment:
    made = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        # Compiling the templates costs several times as much as filling them.
        bytecode_cache=FileSystemBytecodeCache(pattern="oncobench-%s.cache"),
    )
    made.filters.update(
        {name: getattr(number_formats, name) for name in _FILTERS},
        grouped=number_formats.count,
        dollars=dollars,
    )
    return made
