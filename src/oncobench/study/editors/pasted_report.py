"""A pasted pathology report or summary: its identifiers, its facts, and the record made of it."""

from collections.abc import Mapping
from functools import cached_property

from oncobench.clinical.fact_phrases import describe
from oncobench.clinical.facts import Facts
from oncobench.errors import field_error
from oncobench.i18n.catalogue import LANGUAGES, Language
from oncobench.i18n.messages import Message
from oncobench.privacy.repeated_identifiers import Identified
from oncobench.reading.pathology import PatientReading, read_facts

MAX_CHARACTERS = 100_000
_REMOVED = "***"


class PastedReport:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise field_error("report", Message("own_case.report_too_long", most=MAX_CHARACTERS))
        self._text = text
        self.pieces: list[tuple[str, str]] = []
        """The whole text in order, each piece with its kind of identifier, or with none."""
        done = 0
        for span, kind in Identified([text]).places(text).items():
            self.pieces += [(text[done : span.start], ""), (text[slice(*span)], kind)]
            done = span.end
        self.pieces.append((text[done:], ""))
        self.identifiers = len(self.pieces) // 2
        self.cleaned = "".join(_REMOVED if kind else words for words, kind in self.pieces)

    @cached_property
    def reading(self) -> PatientReading:
        """Of the text without its identifiers, so that no quote holds one."""
        return read_facts(self.cleaned)

    def as_record(self, facts: Facts) -> dict[str, str]:
        """The key rests on `facts`, so the model is also told those that the text does not give."""
        if not self._text:
            raise field_error("report", Message("own_case.no_report"))
        if self.identifiers:
            raise field_error("report", Message("own_case.identifiers_left", n=self.identifiers))
        return with_corrections(dict.fromkeys(LANGUAGES, self._text), self.reading.facts, facts)


def with_corrections(record: Mapping[str, str], told: Facts, facts: Facts) -> dict[str, str]:
    """`record` tells the facts `told`. Those of `facts` that differ are written after it."""
    added = {name: value for name, value in facts if value not in (None, getattr(told, name))}

    def write(language: Language) -> str:
        more, heading = describe(added, language), Message("own_case.added_facts").shown(language)
        return f"{record[language].strip()}\n\n{heading}\n{more}" if more else record[language]

    return {language: write(language) for language in record}
