"""What `consult_guidelines` found, as lines for a person to read."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any

from oncobench.i18n.catalogue import Language, Phrasebook, entries

_WORDS, _RULES = Phrasebook("guideline_text"), Phrasebook("rule_words")


def _padded(text: str, width: int) -> str:
    """A Chinese character takes two columns."""
    return text.ljust(width - sum(unicodedata.east_asian_width(each) == "W" for each in text))


class GuidelineText:
    def __init__(self, found: dict[str, Any], language: Language) -> None:
        self._found, self._language = found, language

    def _say(self, name: str, /, **values: object) -> str:
        return _WORDS.word("line", name, self._language).format(**values)

    def _either(self, parts: Iterable[str]) -> str:
        return _RULES.word("mark", "or", self._language).join(dict.fromkeys(parts))

    def _verdict(self, name: str) -> str:
        return _WORDS.word("verdict", name, self._language)

    def _treatment(self, name: str) -> str:
        named: str = entries("treatments", self._language).get(name, name)
        return named[0].upper() + named[1:]

    def _cited(self, rule: dict[str, Any]) -> str:
        basis = _WORDS.word("basis", rule["basis"], self._language)
        source = self._say("comma").join(filter(None, (rule["section"], basis)))
        return f"{rule['reason']} [{source}]" if source else rule["reason"]

    def _row(self, guideline: str, verdict: str, why: str) -> str:
        return f"  {guideline.upper():6}{_padded(self._verdict(verdict), 15)}{why}"

    def _why(self, guideline: str, decision: str) -> str:
        rules = self._found["rules"][guideline][decision]
        if deciding := self._found["deciding_facts"][guideline].get(decision):
            possible = self._either(self._verdict(rule["verdict"]) for rule in rules).capitalize()
            facts = self._say("semicolon").join(
                _WORDS.word("fact", each, self._language) for each in deciding
            )
            return self._say("depends", verdicts=possible, facts=facts)
        return self._cited(rules[-1]) if rules else self._say("no_table")

    def _verdicts(self) -> Iterator[str]:
        found = self._found
        for decision in next(iter(found["verdicts"].values())):
            yield f"\n{self._treatment(decision)}{self._say('differ') * (decision in found['differences'])}"
            for name, verdicts in found["verdicts"].items():
                yield self._row(name, verdicts[decision], self._why(name, decision))

    def _regimens(self, in_full: bool) -> Iterator[str]:
        by_guideline = self._found["regimens"]
        for treatment in dict.fromkeys(name for tables in by_guideline.values() for name in tables):
            yield "\n" + self._say("all_regimens" if in_full else "regimens", name=self._treatment(treatment))
            for name, tables in by_guideline.items():
                for rule in tables.get(treatment, ()):
                    if in_full:
                        why = self._say("regimen", regimen=rule["wording"], why=self._cited(rule))
                        yield self._row(name, rule["grade"], why)
                    elif rule["grade"] in ("preferred", "acceptable"):
                        yield self._row(name, rule["grade"], self._cited(rule))

    def lines(self, every_regimen: bool) -> Iterator[str]:
        found, language = self._found, self._language
        if found["out_of_scope"]:
            yield self._say("out_of_scope", why=_WORDS.word("scope", found["out_of_scope"], language))
            return
        yield self._say("stage", stages=self._either(found["possible_stages"]), tnm=found["tnm"])
        subtypes = self._either(
            entries("report", language)["term"][each] for each in found["possible_subtypes"]
        )
        yield self._say("subtype", subtypes=subtypes or self._say("in_situ")) + self._say("er_low") * bool(
            found["er_low"]
        )
        yield from self._verdicts()
        yield from self._regimens(every_regimen)
        for key in ("at_least_one_of", "unsafe"):
            if rows := [
                f"  {name.upper():6}{self._cited(rule)}"
                for name, rules in found[key].items()
                for rule in rules
            ]:
                yield from ("", self._say(key), *rows)
        yield from ("", self._say("assumed"), *(f"  {line}" for line in found["assumed"]))
        yield from ("", self._say("disclaimer"))
