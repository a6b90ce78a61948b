"""A rule in an oncologist's words: whom it applies to, and what it says."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oncobench.clinical.guidelines import diagram
from oncobench.clinical.guidelines.diagram import NOTHING_KNOWN, Diagram
from oncobench.clinical.guidelines.file_format import KEYWORDS, OneOf, RegimenRule, TableRule, When
from oncobench.clinical.guidelines.guideline import Guideline, shared_terms
from oncobench.clinical.guidelines.listed_rules import Entry, ListedRule
from oncobench.clinical.guidelines.variables import BY_NAME, PLACES, VARIABLES, Variable
from oncobench.i18n.catalogue import Language, Phrasebook, entries
from oncobench.io.schemas import as_list

_WORDS = Phrasebook("rule_words")
_SUBTYPES = ("luminal", "triple_negative", "hr_positive")
_MICROMETASTASES = BY_NAME["micrometastases_only"]
_Part = str | tuple[Variable, int]
"""One condition: in words, or a variable's values, which may yet be joined with others of that variable."""


def _spans(variable: Variable, mask: int) -> Iterator[tuple[int, int]]:
    bits = "".join(str(mask >> number & 1) for number in range(variable.highest + 1))
    return ((run.start(), run.end() - 1) for run in re.finditer("1+", bits))


def _sentence(text: str) -> str:
    return text if text.startswith("cN") else text[0].upper() + text[1:]


def _values_within(patients: Diagram) -> list[int]:
    """For each variable, the values that any of these patients has."""
    found: dict[Diagram, list[int]] = {0: [0] * len(VARIABLES), 1: list(NOTHING_KNOWN)}

    def walk(node: Diagram) -> list[int]:
        if node not in found and not isinstance(node, int):
            values = found[0]
            for mask, child in (edge for edge in node.edges if edge[1] != 0):
                below = [mask if place == node.place else each for place, each in enumerate(walk(child))]
                values = [a | b for a, b in zip(values, below, strict=True)]
            found[node] = values
        return found[node]

    return walk(patients)


class Narrowing(NamedTuple):
    """What the earlier rules of its table leave a rule: this subtype, these values, and none of their patients."""

    subtype: str | None = None
    values: tuple[tuple[Variable, int], ...] = ()
    earlier: tuple[TableRule, ...] = ()


def narrowing(rule: ListedRule) -> Narrowing:
    if not rule.decision:
        return Narrowing()
    guideline, left = rule.guideline, _values_within(rule.patients)
    fitted, subtype = guideline.condition(rule.entries[0].when), None
    for name in _SUBTYPES:
        holds = guideline.condition({"is": name})
        if diagram.choose(holds, 0, rule.patients) == 0:
            if diagram.choose(holds, 0, fitted) != 0:
                fitted, subtype = diagram.choose(holds, fitted, 0), name
            break
    own = _values_within(fitted)
    values = {each: mask for each, mask, wide in zip(VARIABLES, left, own, strict=True) if mask != wide}
    if left[PLACES["nodes"]] == 1 and values.get(_MICROMETASTASES) == _MICROMETASTASES.bits[False]:
        # With clear nodes it goes without saying.
        del values[_MICROMETASTASES]
    taken = diagram.ends(diagram.choose(fitted, guideline.table(rule.decision), rule.index), left)
    rules = guideline.file.decisions[rule.decision]
    return Narrowing(subtype, tuple(values.items()), tuple(rules[at] for at in sorted(taken - {rule.index})))


class RuleWords:
    def __init__(self, guideline: Guideline, language: Language) -> None:
        self._own_terms, self._language = guideline.file.terms, language
        self._terms: dict[str, When] = {**shared_terms(), **self._own_terms}

    def _is_named(self, term: str) -> bool:
        return term in _WORDS.groups()["term"] and term not in self._own_terms

    def _say(self, group: str, name: str, /, **values: object) -> str:
        return _WORDS.word(group, name, self._language).format(**values)

    def _joined(self, mark: str, parts: list[str]) -> str:
        return self._say("mark", mark).join(dict.fromkeys(parts))

    def treatment(self, name: str) -> str:
        known: str | None = entries("treatments", self._language).get(name)
        return known or _WORDS.word("treatment", name, self._language)

    def _treatments(self, mark: str, names: Sequence[str]) -> str:
        """Within a sentence, where only an abbreviation keeps its capitals."""
        words = map(self.treatment, names)
        return self._joined(
            mark, [each[0].lower() + each[1:] if each[1:2].islower() else each for each in words]
        )

    def regimen(self, rule: RegimenRule) -> str:
        parts = [
            self._say("regimen", name, text=self._treatments(mark, names))
            for name, mark in (("giving", "plus"), ("any_of", "or"), ("without", "or"))
            if (names := getattr(rule, name))
        ]
        limits = ("shorter_than_months", "longer_than_months")
        parts += [self._say("regimen", name, n=months) for name in limits if (months := getattr(rule, name))]
        return self._joined("and", parts) or self._say("regimen", "any")

    def _span(self, variable: Variable, low: int, high: int) -> str:
        form = "one" if low == high else "from" if high == variable.highest else "span" if low else "up_to"
        special = f"{variable.name}.{low}{'+' * (form == 'from')}"
        if form in ("one", "from") and special in _WORDS.groups()["value"]:
            return self._say("value", special)
        worded = variable.name in _WORDS.groups()["number"]
        span = self._say("mark", form, low=low, high=high)
        return self._say("number", variable.name, n=span) if worded else f"{variable.name} {span}"

    def _values(self, variable: Variable, mask: int) -> str:
        parts = [self._span(variable, *span) for span in _spans(variable, mask)]
        for word in variable.words:
            all_but = f"{variable.name}.not.{word}"
            if mask == variable.everything ^ variable.bits[word] and all_but in _WORDS.groups()["value"]:
                return self._say("value", all_but)
        gaps = list(_spans(variable, ~mask))
        if len(parts) == 2 and len(gaps) == 1 and not variable.words:
            return self._say("mark", "not", text=self._span(variable, *gaps[0]))
        parts += [
            self._say("value", f"{variable.name}.{word}")
            for word in variable.words
            if variable.bits[word] & mask
        ]
        if not parts:
            return self._say("mark", "no_one")
        return self._say("mark", "group", text=self._joined("or", parts)) if parts[1:] else parts[0]

    def _all(self, parts: Sequence[_Part]) -> str:
        """Each variable is given once, with the values that all its conditions leave."""
        masks: dict[Variable, int] = {}
        for variable, mask in (part for part in parts if isinstance(part, tuple)):
            masks[variable] = masks.get(variable, mask) & mask
        words = [part if isinstance(part, str) else self._values(part[0], masks[part[0]]) for part in parts]
        return self._joined("and", words) or self._say("mark", "everyone")

    def _term(self, name: str, holds: bool) -> list[_Part]:
        """A term that has no everyday name is spelled out, since its numbers are what she is to check."""
        if self._is_named(name):
            return [self._say("term" if holds else "not_term", name)]
        parts = self._parts(self._terms[name])
        return parts if holds else [self._say("mark", "not", text=self._all(parts))]

    def _parts(self, when: When) -> list[_Part]:
        parts = [part for name in as_list(when.get("is", [])) for part in self._term(name, True)]
        for name, value in when.items():
            if name not in KEYWORDS:
                parts.append((BY_NAME[name], BY_NAME[name].parse(value)))
        parts += [part for name in as_list(when.get("is_not", [])) for part in self._term(name, False)]
        if options := self._options(when):
            needed = when.get("at_least", 1)
            form = "any" if needed == 1 else "at_least"
            parts.append(self._say("mark", form, n=needed, text=self._say("mark", "option").join(options)))
        return parts

    def condition(self, when: When) -> str:
        return self._all(self._parts(when))

    def _options(self, when: When) -> list[str]:
        """A choice within a choice of one is part of the same list."""
        options = []
        for each in as_list(when.get("any", [])):
            inner = each
            if set(each) == {"is"} and isinstance(each["is"], str) and not self._is_named(each["is"]):
                inner = self._terms[each["is"]]
            flat = set(inner) == {"any"} and when.get("at_least", 1) == 1
            options += self._options(inner) if flat else [self.condition(each)]
        return options

    def named_terms(self) -> list[tuple[str, str]]:
        """Each term that is given by its name, with what it stands for."""
        names = filter(self._is_named, _WORDS.groups()["term"])
        return [(self._say("term", name), self.condition(self._terms[name])) for name in names]

    def applies_to(self, rule: ListedRule) -> str:
        subtype, values, earlier = narrowing(rule)
        first, *others = (each.when for each in rule.entries)
        if any(each != first for each in others):
            # Each line goes with the same line of the verdict.
            return self._numbered([self.condition(each.when) for each in rule.entries])
        parts = [*(self._term(subtype, True) if subtype else ()), *self._parts(first), *values]
        lines = [_sentence(self._all(parts))]
        if isinstance(rule.entries[0], RegimenRule):
            lines.append(self._say("regimen", "line", text=self.regimen(rule.entries[0])))
            lines += [self._say("regimen", "except")] * bool(rule.index)
        if earlier:
            lines.append(self._say("mark", "except"))
            lines += [f"· {each.reason.shown(self._language)} [{each.id}]" for each in earlier]
        return "\n".join(lines)

    def _says(self, entry: Entry) -> str:
        if isinstance(entry, TableRule):
            return self._say("verdict", entry.verdict)
        if isinstance(entry, RegimenRule):
            return self._say("verdict", entry.grade)
        if isinstance(entry, OneOf):
            return self._say("mark", "one_of", text=self._treatments("or", entry.one_of))
        giving = self._treatments("plus", entry.giving)
        if entry.without:
            return self._say(
                "mark", "unsafe_without", text=giving, without=self._treatments("or", [entry.without])
            )
        return self._say("mark", "unsafe", text=giving)

    def says(self, rule: ListedRule) -> str:
        said = list(map(self._says, rule.entries))
        return self._numbered(said) if len(set(said)) > 1 else said[0]

    def _numbered(self, lines: Sequence[str]) -> str:
        return "\n".join(f"{number}. {_sentence(line)}" for number, line in enumerate(lines, start=1))
