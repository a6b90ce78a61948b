"""The report's words, from the catalogue."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from oncobench.i18n.catalogue import LANGUAGES, Language, Phrasebook, entries
from oncobench.i18n.messages import fill_blanks
from oncobench.io.bilingual import Text
from oncobench.report.number_formats import DASH, count, fixed, percent, points, tenths
from oncobench.stats.intervals import Estimate, Rate

_NOISE = 1e-9


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


@cache
def phrases(language: Language) -> dict[str, str]:
    files = (
        "cohort_report",
        "dialogue_report",
        "report",
        "cohort_variables",
        "care_reasons",
        "paper_tables",
        "board",
        "cohort_design",
        "sign_off",
        "plan_review",
        "regimens",
        "money",
    )
    found = {
        f"term.{key}": name[0].upper() + name[1:] for key, name in entries("treatments", language).items()
    }
    found |= {key: phrase for file in files for key, phrase in _flatten(entries(file, language))}
    for other in LANGUAGES:
        if f"language.{other}" not in found:
            found[f"language.{other}"] = entries("report", other)["page"]["own_name"]
    return found


class Words:
    """The report's phrases in one language, with those of any further `books`."""

    def __init__(self, language: Language, *books: Phrasebook) -> None:
        self.language = language
        self._phrases = phrases(language) | {
            f"{group}.{name}": book.word(group, name, language)
            for book in books
            for group, names in book.groups().items()
            for name in names
        }

    def __call__(self, key: str, /, **values: object) -> str:
        phrase = self._phrases[key]
        return fill_blanks(phrase, values) if values else phrase

    def term(self, name: str, group: str = "term") -> str:
        """A decision, drug or prompt in the reader's language. A user's own name stays as given."""
        return self._phrases.get(f"{group}.{name}", name)

    def model(self, name: str) -> str:
        """A baseline that was given no name of its own has one in each language."""
        return self.term(name, "usual_name")

    def text(self, text: Text) -> str:
        return text.shown(self.language)

    def join(self, parts: Iterable[object], limit: int | None = None) -> str:
        names = [str(part) for part in parts]
        listed = self("mark.comma").join(names[:limit])
        if limit is None or len(names) <= limit:
            return listed
        return self("mark.more", list=listed, n=len(names) - limit)

    def listed(self, parts: Iterable[object]) -> str:
        """As a sentence lists them: a, b and c."""
        names = [str(part) for part in parts]
        return (
            self("mark.last", list=self.join(names[:-1]), last=names[-1]) if names[1:] else self.join(names)
        )

    @staticmethod
    def within(label: str) -> str:
        """A label as it stands within a sentence. An abbreviation keeps its capitals."""
        return label[0].lower() + label[1:] if re.match(r"A |[A-Z][a-z]+(?![a-z]|-\d)", label) else label

    def aside(self, main: object, note: object) -> str:
        return self("mark.aside", main=main, note=note)

    def pair(self, name: object, value: object) -> str:
        return self("mark.pair", name=name, value=value)

    def runs(self, numbers: list[int], limit: int = 30) -> str:
        return self("mark.runs", n=len(numbers), list=self.join(numbers, limit))

    def interval(self, estimate: Estimate | Rate | None, share: bool = False) -> str:
        return self.span(estimate, percent if share else fixed)

    def span(self, estimate: Estimate | Rate | None, shown: Callable[[float], str]) -> str:
        if estimate is None or estimate.low is None or estimate.high is None:
            return self("mark.no_interval")
        if isinstance(estimate, Rate) and (estimate.low, estimate.high) == (0, 1):
            return self("mark.no_interval")
        if estimate.high - estimate.low < _NOISE:
            # Identical values give an interval of no width, which would read as certainty.
            return self("mark.no_spread")
        return self("mark.span", low=shown(estimate.low), high=shown(estimate.high))

    def share_span(self, rate: Rate) -> str:
        return self.span(rate, lambda end: tenths(end).removesuffix("%"))

    def share(self, rate: Rate | None) -> str:
        """As a paper gives it: 88.2% (85.1 to 90.7)."""
        return self.aside(tenths(rate.value), self.share_span(rate)) if rate else self("mark.unknown")

    def fraction(self, rate: Rate) -> str:
        return f"{count(rate.count)}/{count(rate.total)}"

    def difference(self, estimate: Estimate | None) -> str:
        """In percentage points."""
        return self.aside(points(estimate.value), self.span(estimate, points)) if estimate else DASH

    def estimate(self, estimate: Estimate | None, share: bool = False) -> str:
        if estimate is None:
            return DASH
        value = percent(estimate.value) if share else fixed(estimate.value)
        return value if estimate.low is None else self.aside(value, self.interval(estimate, share))

    def rate(self, rate: Rate | None) -> str:
        if rate is None:
            return self("mark.unknown")
        return self.aside(self("mark.of", k=rate.count, n=rate.total), self.interval(rate, share=True))
