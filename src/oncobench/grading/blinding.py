"""Prepares an answer for a judge, and finds the judge's quotes in the answer again."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from oncobench.files import read_bundled_yaml
from oncobench.reading.findings import Span

HIDDEN = "[…]"
_NOT_WITHIN_A_WORD = r"(?<![A-Za-z0-9])(?:{})(?![A-Za-z])"
_VERSION = r"(?:[- ]?[A-Za-z]?\d[\w.-]{0,12}(?<![.-]))?"
_FENCE = re.compile(r"<(?=\s{0,9}/?\s{0,9}answer)", re.IGNORECASE)
_ELLIPSIS = re.compile(r"\.{3,}|…+")
_SHORTEST_QUOTE = 2


@cache
def _known() -> dict[str, list[str]]:
    known: dict[str, list[str]] = read_bundled_yaml(Path(__file__).with_name("model_names.yaml"))
    return known


@lru_cache(maxsize=64)
def _name_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    # A model may be called "small" or "ward": such a word is hidden only where it is used as a name.
    ordinary = [re.escape(name) for name in names if len(name) < 3 or (name.isascii() and name.isalpha())]
    distinctive = [re.escape(name) for name in names if re.escape(name) not in ordinary]
    anywhere = "|".join(sorted([*distinctive, *_known()["families"]], key=len, reverse=True))
    pattern = _NOT_WITHIN_A_WORD.format(anywhere) + _VERSION
    if ordinary:
        introductions = "|".join(_known()["introductions"])
        pattern += rf"|(?:\A\W{{0,9}}|{introductions})\s{{0,3}}" + _NOT_WITHIN_A_WORD.format(
            "|".join(ordinary)
        )
    return re.compile(pattern, re.IGNORECASE)


def name_spans(text: str, names: Iterable[str]) -> list[Span]:
    """Where the text names a well-known model or maker, or one of `names`."""
    return [Span(*match.span()) for match in _name_pattern(tuple(names)).finditer(text)]


@cache
def _letters(character: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", character).casefold()))


class BlindedAnswer:
    def __init__(self, text: str, hidden: Sequence[Span]) -> None:
        self._text = text
        self._visible: list[Span] = []
        start = 0
        for span in sorted(hidden):
            if span.start >= start:
                self._visible.append(Span(start, span.start))
            start = max(start, span.end)
        self._visible.append(Span(start, len(text)))

    @cached_property
    def masked(self) -> str:
        """The answer without its hidden parts."""
        return HIDDEN.join(self._text[start:end] for start, end in self._visible)

    @property
    def shown(self) -> str:
        """As `masked`, and unable to close the tag that it is sent in."""
        return _FENCE.sub("‹", self.masked)

    @property
    def in_place(self) -> str:
        """The answer with its hidden parts blanked out, so that every line and column is the answer's own."""
        parts, after = [], 0
        for start, end in self._visible:
            parts += [re.sub(".", "…", self._text[after:start]), self._text[start:end]]
            after = end
        return "".join(parts)

    def moved(self, start: int, end: int) -> Span:
        """Where a span of the answer stands in `masked`. It takes in the whole of any mask that it touches."""
        first, last, place = 0, len(self.masked), 0
        for part in self._visible:
            if part.start <= start:
                first = place + min(start, part.end) - part.start
            if end <= part.end:
                last = place + max(end, part.start) - part.start
                break
            place += part.end - part.start + len(HIDDEN)
        return Span(first, last)

    @cached_property
    def _index(self) -> tuple[str, list[int]]:
        table = {character: _letters(character) for character in set(self._text)}
        places = [p for start, end in self._visible for p in range(start, end) for _ in table[self._text[p]]]
        return "".join(self._text[start:end] for start, end in self._visible).translate(
            str.maketrans(table)
        ), places

    def find(self, quote: str) -> list[Span] | None:
        """Where the quote stands, spacing and punctuation aside; an ellipsis may skip words."""
        exact = quote.strip()
        if sum(map(str.isalnum, exact)) >= _SHORTEST_QUOTE:
            for part in self._visible:
                if (start := self._text.find(exact, *part)) >= 0:
                    return [Span(start, start + len(exact))]
        return self._find_loosely(quote)

    def _find_loosely(self, quote: str) -> list[Span] | None:
        letters, places = self._index
        spans = []
        after = 0
        for piece in _ELLIPSIS.split(quote):
            if wanted := "".join(map(_letters, piece)):
                start = letters.find(wanted, after)
                if start < 0:
                    return None
                after = start + len(wanted)
                spans.append(Span(places[start], places[after - 1] + 1))
        return spans if sum(end - start for start, end in spans) >= _SHORTEST_QUOTE else None
