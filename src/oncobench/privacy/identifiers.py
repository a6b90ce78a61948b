"""Names, numbers, addresses and dates that could identify a patient.

One pass finds the lexicon's cue words and another finds runs of digits. Patterns then run only on the few
characters round each, which keeps the time linear and short.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ahocorasick_rs import AhoCorasick

from oncobench.io.spans import Span
from oncobench.io.yaml_files import read_bundled_yaml
from oncobench.privacy.report_headers import Labels, Rewritten

_LOOK_BEHIND = 70
_LOOK_AHEAD = 140
_DIGITS = re.compile(r"[0-9](?:[ ()./-]{0,2}[0-9]){4,}")
_CODE_PREFIX = 8
_WORD = re.compile(r"[^\s,.]+")
_CLOSING_WORD = re.compile(r"(?<=[a-z]) [A-Z][a-z]+(?=[.,;\n]|\Z)")
_LETTERS_ONLY = bytes(code if ord("a") <= code <= ord("z") else ord(" ") for code in range(256))


class Identifier(NamedTuple):
    """`span` indexes the text as given; `line` and `column` count from 1."""

    kind: str
    span: Span
    line: int
    column: int


def find_identifiers(text: str) -> list[Identifier]:
    """In order of place, and never overlapping."""
    return identifiers_in_prose(text, form_labels().unpadded(text))


def identifiers_in_prose(text: str, unpadded: Rewritten) -> list[Identifier]:
    lexicon = _lexicon()
    plain = lexicon.labels.beside_values(unpadded)
    candidates = [*lexicon.by_cue(plain.text), *lexicon.by_shape(plain.text)]
    return with_positions(text, ((kind, plain.original(span)) for kind, span in candidates))


def form_labels() -> Labels:
    return _lexicon().labels


def with_positions(text: str, candidates: Iterable[tuple[str, Span]]) -> list[Identifier]:
    """The kinds and spans in order, with their lines and columns. Of two that overlap, the first stays."""
    found: list[Identifier] = []
    line, line_start, previous = 1, 0, Span(0, 0)
    for kind, span in sorted(candidates, key=lambda candidate: (candidate[1].start, -candidate[1].end)):
        if span.start < previous.end:
            continue
        line += text.count("\n", previous.start, span.start)
        line_start = text.rfind("\n", previous.start, span.start) + 1 or line_start
        found.append(Identifier(kind, span, line, span.start - line_start + 1))
        previous = span
    return found


@dataclass(frozen=True)
class _Rule:
    """The lexicon file explains the fields."""

    kind: str
    before: str = ""
    after: str = ""
    not_before: str = ""
    not_after: str = ""
    name_words: int = 0

    @cached_property
    def _patterns(self) -> Sequence[re.Pattern[str]]:
        sources = (rf"(?:{self.before})\Z", self.after, rf"(?:{self.not_before})\Z", self.not_after)
        return [re.compile(source) for source in sources]

    def locate(self, text: str, cue: Span) -> Span | None:
        before, after, not_before, not_after = self._patterns
        earliest, latest = max(0, cue.start - _LOOK_BEHIND), cue.end + _LOOK_AHEAD
        right = after.match(text, cue.end, latest)
        if not right or (self.not_after and not_after.match(text, right.end(), latest)):
            return None
        left = before.search(text, earliest if self.before else cue.start, cue.start)
        if not left or (self.not_before and not_before.search(text, earliest, left.start())):
            return None
        marked = (Span(*match.span("id")) for match in (left, right) if "id" in match.re.groupindex)
        return next(marked, Span(left.start(), right.end()))


class _Cues:
    """Finds cues in any case, but never inside a Latin word."""

    def __init__(self, cues: Collection[str]) -> None:
        # A cue such as `m` or `he` stands inside most words, so these are sought with a space on each side.
        self._words = [cue for cue in cues if cue.isascii() and (cue[0] + cue[-1]).isalpha()]
        self._others = sorted(set(cues).difference(self._words))
        self._word_search = AhoCorasick(map(_letters_between_spaces, self._words))
        self._other_search = AhoCorasick(self._others)

    def found_in(self, text: str) -> list[tuple[int, int, str]]:
        """The end, start and cue of each, in that order."""
        # İ is the one letter whose lower case is longer, and half a surrogate pair cannot be searched.
        lowered = text.replace("İ", "I").lower().encode(errors="replace").decode()
        words = self._word_search.find_matches_as_indexes(_letters_between_spaces(lowered), overlapping=True)
        found = [
            (end - 2, start, self._words[number])
            for number, start, end in words
            if lowered.startswith(self._words[number], start)
        ]
        found += [
            (end, start, self._others[number])
            for number, start, end in self._other_search.find_matches_as_indexes(lowered, overlapping=True)
            if not (_inside_word(text, end) or _inside_word(text, start))
        ]
        return sorted(found)


def _letters_between_spaces(lowered: str) -> str:
    """A space for every character but a to z, and one more at each end."""
    return f" {lowered.encode('ascii', 'replace').translate(_LETTERS_ONLY).decode()} "


class _Lexicon:
    def __init__(self, data: dict[str, Any]) -> None:
        labels = (label for entry in data["rules"] for label in _listed(entry.get("labels", "")))
        self.labels = Labels(labels, _listed(data["other_labels"]))
        self._terms = {"HAN_LABEL": "|".join(self.labels.chinese)}
        for name, source in data["terms"].items():
            self._terms[name] = self._expand(source)
        self._shapes = [(kind, re.compile(self._expand(shape))) for kind, shape in data["shapes"].items()]
        self._reference = re.compile(rf"(?:{self._expand(data['references'])})\Z")
        self._ordinary = frozenset(data["ordinary_words"].split())
        self._ordinary_form = re.compile(self._expand(data["ordinary_forms"]))
        self._bare_number = re.compile(self._expand(data["bare_number"]))
        self._beside_number = [self._rule(**entry) for entry in data["beside_a_number"]]
        cued: dict[str, list[tuple[str, _Rule]]] = {}
        for entry in data["rules"]:
            if "labels" in entry:
                entry = entry | {"after": "<GLOSS>" + entry["after"]}
            rule = self._rule(**entry)
            for cue in _listed(entry.get("labels") or entry["cues"]):
                cued.setdefault(cue.lower(), []).append((cue, rule))
        self._cues, self._rules = _Cues(cued), cued

    def _expand(self, source: str) -> str:
        """Joins a pattern's lines and fills in its <TERMS>."""
        return re.sub("<([A-Z_]+)>", lambda term: f"(?:{self._terms[term[1]]})", source.replace("\n", ""))

    def _rule(self, kind: str, name_words: int = 0, **fields: str) -> _Rule:
        patterns = {
            name: self._expand(each) for name, each in fields.items() if name not in ("cues", "labels")
        }
        return _Rule(kind, name_words=name_words, **patterns)

    def by_cue(self, text: str) -> Iterator[tuple[str, Span]]:
        for end, start, lowered in self._cues.found_in(text):
            for cue, rule in self._rules[lowered]:
                if (cue.islower() or text.startswith(cue, start)) and (
                    span := self._located(rule, text, Span(start, end))
                ):
                    yield rule.kind, span

    def _located(self, rule: _Rule, text: str, cue: Span) -> Span | None:
        span = rule.locate(text, cue)
        if span and rule.name_words:
            return self._name_within(text, span, rule.name_words, ends_at_cue=span.end <= cue.start)
        return span

    def _name_within(self, text: str, span: Span, least: int, ends_at_cue: bool) -> Span | None:
        """The words nearest the cue, as far as the first ordinary one."""
        words = list(_WORD.finditer(text, *span))
        name = []
        for word in reversed(words) if ends_at_cue else words:
            if self._is_ordinary(word[0].lower()):
                break
            name.append(word)
        if len(name) < least:
            return None
        # A surname may be an ordinary word, as in "Grace Young."
        if not ends_at_cue and (surname := _CLOSING_WORD.match(text, name[-1].end())):
            name.append(surname)
        return Span(min(word.start() for word in name), max(word.end() for word in name))

    def _is_ordinary(self, word: str) -> bool:
        # Chinese has no spaces, so a would-be name is ordinary if it holds an ordinary word.
        parts = [word, *word.split("-")] if word.isascii() else [word, word[:2], word[1:3], word[-2:]]
        return not self._ordinary.isdisjoint(parts) or bool(self._ordinary_form.search(word))

    def by_shape(self, text: str) -> Iterator[tuple[str, Span]]:
        for digits in _DIGITS.finditer(text):
            for kind, shape in self._shapes:
                yield from ((kind, span) for span in self._matches_near(digits, shape))
            for number in self._matches_near(digits, self._bare_number):
                for rule in self._beside_number:
                    if name := self._located(rule, text, number):
                        yield from ((rule.kind, name), ("record_number", number))

    def _matches_near(self, digits: re.Match[str], shape: re.Pattern[str]) -> Iterator[Span]:
        text = digits.string
        for match in shape.finditer(text, max(0, digits.start() - _CODE_PREFIX), digits.end() + 20):
            start = match.start()
            if start < digits.end() and not self._reference.search(text, max(0, start - _LOOK_AHEAD), start):
                yield Span(*match.span())


def _listed(words: str) -> list[str]:
    return [each.strip() for each in words.split(",") if each]


def _inside_word(text: str, position: int) -> bool:
    pair = text[position - 1 : position + 1]
    return len(pair) == 2 and pair.isascii() and pair.isalpha()


@cache
def _lexicon() -> _Lexicon:
    return _Lexicon(read_bundled_yaml(Path(__file__).with_name("identifiers.yaml")))
