"""What a reader must do, and the table of readers that `reader:` in study.yaml chooses from."""

import gc
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Generic, TypeVar

from oncobench.clinical.circumstances import Circumstances
from oncobench.i18n.messages import Message
from oncobench.io.files import read_text
from oncobench.io.hashes import digest

if TYPE_CHECKING:
    from oncobench.providers.spec import ModelSpec
    from oncobench.reading.findings import Reading

READERS = {
    "rules": "oncobench.reading.rules.reader:RulesReader",
    "embedded": "oncobench.reading.encoder.reader:EmbeddedReader",
}
"""Each class is a `TextReader[Reading]`, built from a `ReaderChoice` and `Topics`, and imported only if chosen."""

Topics = Mapping[str, Sequence[str]]
"""The phrases that mention each topic of a rubric."""
ReadingT = TypeVar("ReadingT")


class TextReader(Generic[ReadingT]):
    """An offline reader. A language model reads through `grading/judges/model_reader.py`."""

    name: str
    identity: object
    """JSON-like values that cover all that can change a reading. When they change, texts are read again."""
    texts_per_commit = 200
    """A slow reader stores its readings more often, so that a stop loses little."""

    def read_all(self, texts: Sequence[str], patient: Circumstances | None, /) -> Iterable[ReadingT]:
        raise NotImplementedError


def known_reader(name: str) -> str:
    if name not in READERS:
        raise ValueError(Message("reading.unknown_reader", name=name, known=list(READERS)))
    return name


@dataclass(frozen=True)
class ReaderChoice:
    """What study.yaml says that bears on reading."""

    name: str = "rules"
    lexicon: Path | None = None
    model: "ModelSpec | None" = None
    """A language model that reads too, and stands above the offline reader."""

    @cached_property
    def lexicon_text(self) -> str | None:
        return read_text(self.lexicon) if self.lexicon else None

    def build(self, topics: Topics) -> "TextReader[Reading]":
        reader: TextReader[Reading] = resolve_name(READERS[self.name])(self, topics)
        return reader

    @cached_property
    def offline(self) -> "TextReader[Reading]":
        """For a text that no rubric is applied to."""
        return self.build({})


_TOO_MANY_TO_SEARCH = 100_000


@contextmanager
def collector_paused() -> Iterator[None]:
    """Readings are many small objects with no cycles, so searching them for garbage is wasted."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            if gc.get_count()[0] > _TOO_MANY_TO_SEARCH and not gc.get_freeze_count():
                # Files them as old, which spares the search that would otherwise start at once.
                gc.freeze()
                gc.unfreeze()
            gc.enable()


READING_FOLDERS = ("clinical", "io", "reading")
"""All the code and data that can change an offline reading."""


def code_version(*folders: str) -> str:
    """A hash of every file in these folders of the package, so that an upgrade reads and grades again."""
    return digest(*map(_folder_hash, folders))


@cache
def _folder_hash(folder: str) -> str:
    paths = sorted((Path(__file__).parents[1] / folder).rglob("[!.]*.*"))
    contents = (path.read_bytes() for path in paths if path.parent.name != "__pycache__")
    return hashlib.sha256(b"".join(contents)).hexdigest()
