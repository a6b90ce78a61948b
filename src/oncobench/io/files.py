"""Reads text in any usual encoding, and writes files whole or not at all."""

import math
import os
import re
import secrets
from collections.abc import Iterable, Sequence
from itertools import count, islice
from pathlib import Path

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.system_errors import system_cause

MAX_TEXT_BYTES = 2_000_000
_RUNS_SAMPLED = 1000


def read_bytes(path: Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size, so its read is bounded. That reserves the whole limit.
            data = None if path.stat().st_size > limit else file.read(-1 if path.is_file() else limit + 1)
    except OSError as error:
        raise InputError(Message("files.unreadable", path=path, cause=system_cause(error))) from error
    if data is None or len(data) > limit:
        raise InputError(Message("files.too_large", path=path, megabytes=limit // 1000000))
    return data


def _local_encoding(data: bytes) -> str:
    """Chinese takes bytes past ASCII in pairs, and accents stand alone or within a word.

    Left to choose, the library takes a table of English names and Chinese cells for Western text.
    """
    runs = list(islice(re.finditer(rb"[\x80-\xff]+", data), _RUNS_SAMPLED))
    accents = sum(
        len(run[0]) == 1
        or (data[run.start() - 1 : run.start()].islower() and data[run.end() : run.end() + 1].islower())
        for run in runs
    )
    return "gb18030" if 2 * accents < len(runs) else "cp1252"


def not_text(path: Path) -> InputError:
    return InputError(Message("files.not_text", path=path))


def encoding_of(data: bytes, path: Path) -> str:
    """The encoding of a text file, from all of its bytes or from some whole lines."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", _local_encoding(data)], threshold=math.inf)
    # The likeliest comes first, but bytes that are valid UTF-8 are never anything else.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None or "\0" in str(match):
        raise not_text(path)
    return "utf_8" if "utf_8" in match.could_be_from_charset else match.encoding


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """A text file in any usual encoding, with Unix line ends."""
    data = read_bytes(path, limit)
    text = data.decode(encoding_of(data, path))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def files_in(folder: Path) -> list[Path]:
    """Those that are not hidden, at any depth, in an order that is the same on every system."""
    found = {path.relative_to(folder).parts: path for path in folder.rglob("*") if path.is_file()}
    return [found[parts] for parts in sorted(found) if not any(part.startswith(".") for part in parts)]


def stamp(path: Path) -> tuple[int, int, int] | None:
    """When a file last changed, with its size and identity; `None` if there is no such file."""
    # `Path.is_file` raises on a name that is too long.
    if not os.path.isfile(path):  # noqa: PTH113
        return None
    status = path.stat()
    return max(status.st_mtime_ns, status.st_ctime_ns), status.st_size, status.st_ino


def unused_path(folder: Path, stem: str, suffix: str, *, number_first: bool = False) -> Path:
    """The first free name of `stem`, `stem-2` and so on, or with `number_first` of `stem-1`, `stem-2`."""
    names = (f"{stem}-{n}{suffix}" if n > 1 or number_first else stem + suffix for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def write_file(path: Path, content: str | bytes) -> None:
    """Writes all of the file or none of it, so that a reader never meets half."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(Message("files.unwritable", path=path, cause=system_cause(error))) from error


def replace_files(
    folder: Path, files: Iterable[tuple[str, str | bytes]], patterns: Sequence[str]
) -> list[Path]:
    """Also removes what an earlier call left, which could be out of date or hold patients' data."""
    written = []
    for name, content in files:
        write_file(folder / name, content)
        written.append(folder / name)
    for path in {path for pattern in patterns for path in folder.glob(pattern)} - set(written):
        try:
            path.unlink()
        except OSError as error:
            raise InputError(Message("publish.not_removed", path=path, cause=system_cause(error))) from error
    return written
