"""Finds thousands of phrases in one pass over a text.

Each word that a phrase uses stands for one letter of a private alphabet. Text and phrases are both written
in it, so a string search matches whole words only.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import chain, product
from math import prod
from typing import Generic, TypeVar

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from oncobench.errors import InputError
from oncobench.reading.folding import Folded
from oncobench.reading.phrases import MAX_SPELLINGS, MAX_TOTAL_SPELLINGS

T = TypeVar("T")
_MAX_WORDS = 50_000
_MAX_WORD_LENGTH = 40
_MAX_PHRASE_WORDS = 100
_UNLISTED, _NOTATION = "\0", "\1"


class _Alphabet(dict[str, str]):
    """Works out an unlisted word's letter when the word is first met."""

    def __init__(self, words: Iterable[str], is_notation: Callable[[str], object]) -> None:
        self.listed = sorted(set(words))
        letters = map(chr, chain(range(2, 0xD800), range(0xE000, 0x110000)))
        super().__init__(zip(self.listed, letters, strict=False))
        self._is_notation = is_notation

    def __missing__(self, word: str) -> str:
        stems = (f"{word[:length]}*" for length in range(min(len(word), _MAX_WORD_LENGTH), 0, -1))
        letter = _NOTATION if self._is_notation(word) else next(filter(None, map(self.get, stems)), _UNLISTED)
        if len(self) < _MAX_WORDS and len(word) <= _MAX_WORD_LENGTH:
            self[word] = letter
        return letter

    def spell(self, spelling: str) -> Iterable[str]:
        """A wildcard is spelt with each listed word that it covers, itself included."""
        if len(words := spelling.split(" ")) > _MAX_PHRASE_WORDS:
            raise InputError(f"The phrase '{spelling[:60]}' has over {_MAX_PHRASE_WORDS} words. Shorten it.")
        if "*" not in spelling:
            return ["".join(map(self.__getitem__, words))]
        choices = [list(map(self.__getitem__, self._covered(word))) for word in words]
        if prod(map(len, choices)) > MAX_SPELLINGS:
            raise InputError(f"The phrase '{spelling[:60]}' has too many `*`. Spell out its words.")
        return map("".join, product(*choices))

    def _covered(self, word: str) -> list[str]:
        if word[-1] != "*":
            return [word]
        return self.listed[bisect_left(self.listed, word[:-1]) : bisect_left(self.listed, f"{word[:-1]}~")]


class PhraseFinder(Generic[T]):
    """`merge` settles two meanings of the same words. `notation` reads words that no list could hold."""

    def __init__(
        self,
        spellings: Mapping[str, T],
        merge: Callable[[T, T], T],
        notation: Callable[[str], T | None] = lambda _: None,
    ) -> None:
        self._notation = notation
        self._alphabet = _Alphabet(" ".join(spellings).split(" "), notation)
        meanings: dict[str, T] = {}
        for spelling, meaning in spellings.items():
            for letters in self._alphabet.spell(spelling):
                meanings[letters] = merge(meanings[letters], meaning) if letters in meanings else meaning
            if len(meanings) > 2 * MAX_TOTAL_SPELLINGS:
                raise InputError("The phrases have too many `*` in all. Spell out their words.")
        notated = [self._alphabet[word] for word in self._alphabet.listed if notation(word)]
        self._meanings: dict[str, T | None] = {**meanings, **dict.fromkeys([_NOTATION, *notated])}
        self._by_number = list(self._meanings.values())

    @cached_property
    def _longest(self) -> AhoCorasick:
        return AhoCorasick(self._meanings, MatchKind.LeftmostLongest, False, Implementation.ContiguousNFA)

    @cached_property
    def _every(self) -> AhoCorasick:
        return AhoCorasick(self._meanings, MatchKind.Standard, False, Implementation.ContiguousNFA)

    def find_longest(self, folded: Folded) -> list[tuple[int, int, T]]:
        """Each start, end and meaning. Of phrases that overlap, the first wins, and then the longest."""
        return self._hits(folded, self._longest, overlapping=False)

    def find_all(self, folded: Folded) -> list[tuple[int, int, T]]:
        """As `find_longest`, and the phrases that overlap too, in the order in which they end."""
        return self._hits(folded, self._every, overlapping=True)

    def _hits(self, folded: Folded, search: AhoCorasick, overlapping: bool) -> list[tuple[int, int, T]]:
        _, items, lengths = folded
        letters = "".join(map(self._alphabet.__getitem__, items))
        meanings, notation = self._by_number, self._notation
        return [
            (lengths[first] + first, lengths[end] + end, meaning)
            for number, first, end in search.find_matches_as_indexes(letters, overlapping)
            if (meaning := meanings[number]) or (meaning is None and (meaning := notation(items[first])))
        ]
