"""What goes where: results grouped by case, each with its name and its anchor."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.results import YARDSTICKS, CaseResult, Origin, Ranking, Results, Standing
from oncobench.evaluations.conditions import USUAL, Condition
from oncobench.i18n.catalogue import Language
from oncobench.report.file_names import file_stems
from oncobench.report.number_formats import clip_middle, one_line
from oncobench.report.words import Words

how_put = attrgetter("prompt", "language", "condition")
"""How the question of a result or a ranking was put to the model."""


def put_parts(asked: CaseResult | Ranking) -> list[str | None]:
    """The same, as parts of a file's name."""
    return [asked.prompt, asked.language, *asked.condition.departures]


class Entry(NamedTuple):
    result: CaseResult
    case: Case
    anchor: str
    variant: str
    """What tells it from other results of the same name on this case; "" if there are none."""

    @property
    def name(self) -> str:
        return one_line(self.result.model)

    @property
    def model(self) -> tuple[str, Origin]:
        return self.result.model, self.result.origin


class Chapter(NamedTuple):
    number: int
    case: Case
    entries: list[Entry]
    rankings: list[Ranking]


def prompt_name(
    words: Words, prompt: str | None, language: Language | None, condition: Condition = USUAL
) -> str:
    if prompt is None:
        return words("label.no_prompt")
    name = words("label.prompt", name=words.term(prompt, "prompt"))
    parts = [name, words(f"language.{language}")] if language else [name]
    return " · ".join([*parts, *(words(f"condition.{level}") for level in condition.departures)])


def model_name(words: Words, model: str, origin: Origin, width: int | None = 28) -> str:
    """A name for use in a sentence, where a written example or a baseline must still say what it is."""
    name = clip_middle(words.model(model), width)
    return words.aside(name, words(f"origin.{origin}")) if origin in YARDSTICKS else name


def _variants(results: list[CaseResult], words: Words) -> list[str]:
    keys = [
        (result.model, prompt_name(words, result.prompt, result.language, result.condition))
        for result in results
    ]
    names, twins = Counter(model for model, _ in keys), Counter(keys)
    seen: Counter[tuple[str, str]] = Counter()
    variants = []
    for key in keys:
        seen[key] += 1
        variant = f"{key[1]} · {words('label.set', n=seen[key])}" if twins[key] > 1 else key[1]
        variants.append(variant if names[key[0]] > 1 else "")
    return variants


class Outline:
    def __init__(self, results: Results, cases: Mapping[str, Case], words: Words) -> None:
        self.results = results
        by_case: dict[str, list[CaseResult]] = defaultdict(list)
        for result in results.cases:
            by_case[result.case].append(result)
        self.chapters: dict[str, Chapter] = {}
        for number, (name, found) in enumerate(by_case.items(), 1):
            found.sort(key=lambda result: (not result.current, result.origin in YARDSTICKS))
            entries = [
                Entry(result, cases[name], f"c{number}m{place}", variant)
                for place, (result, variant) in enumerate(zip(found, _variants(found, words), strict=True), 1)
            ]
            self.chapters[name] = Chapter(number, cases[name], entries, [])
        for ranking in results.rankings:
            self.chapters[ranking.cases[0]].rankings.append(ranking)
        self.entries = [entry for chapter in self.chapters.values() for entry in chapter.entries]

    @cached_property
    def chart_names(self) -> dict[str, str]:
        """What the file names of each entry's charts start with, by its anchor."""
        parts = (
            ["case", each.result.case, each.result.model, *(put_parts(each.result) if each.variant else ())]
            for each in self.entries
        )
        return dict(zip((each.anchor for each in self.entries), file_stems(parts), strict=True))

    def entrants(self, ranking: Ranking) -> list[Entry]:
        """The results that took a ranking's prompts, whether or not it could rank them."""
        entries = (entry for name in ranking.cases for entry in self.chapters[name].entries)
        return [entry for entry in entries if entry.result.current and _took(entry.result, ranking)]

    def behind(self, ranking: Ranking, standing: Standing) -> list[Entry]:
        """The results that a model's line in a ranking stands on."""
        return [entry for entry in self.entrants(ranking) if entry.model == (standing.model, standing.origin)]


def _took(result: CaseResult, ranking: Ranking) -> bool:
    if len(ranking.cases) == 1:
        return result.prompt_hash == ranking.prompt_hash
    return how_put(result) == how_put(ranking)
