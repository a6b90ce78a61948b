"""Finds a study's case, prompt and language from the words that a model was sent."""

import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.question import Question, case_question
from oncobench.i18n.catalogue import LANGUAGES, Language

_UNSEEN = re.compile(r"[\s\\\u200b-\u200d\u2060\ufeff]+")
_EDGE = 80


class Asked(NamedTuple):
    case: Case
    question: Question


def wording(text: str) -> str:
    """Without what an input box changes: spacing, width, escapes and bullets. Every digit and sign stays."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", html.unescape(text)))
    return plain.replace("*", "-").replace("•", "-")


def questions_of(case: Case) -> Iterator[Asked]:
    """All that could be put to a web chat."""
    for name, prompt in case.prompts.items():
        for language in LANGUAGES:
            if prompt.text.exactly(language) and not (prompt.then and not prompt.then.exactly(language)):
                yield Asked(case, case_question(case, name, language))


class PromptIndex:
    def __init__(self, questions: Iterable[Asked], language: Language) -> None:
        """Where one case has the same words twice, `language` and then the order decide."""
        self._asked: dict[str, dict[tuple[str, str], Asked]] = defaultdict(dict)
        for asked in sorted(questions, key=lambda each: each.question.language != language):
            case, question = asked
            if not (question.system or question.earlier):
                self._asked[wording(question.text)].setdefault((case.id, wording(question.then)), asked)
        self._edges = {edge for words in self._asked for edge in (words[:_EDGE], words[-_EDGE:])}
        self._longest = max(map(len, self._asked), default=0)

    def _wording(self, text: str) -> str:
        # Most of an export's bulk is in long messages, which need not be looked at.
        return wording(text) if len(text) < 4 * self._longest + 1000 else ""

    def find(self, text: str) -> list[Asked]:
        """Those that open with this message. Hard cases may differ only in the second."""
        return list(self._asked.get(self._wording(text), {}).values())

    def resembles(self, text: str) -> bool:
        words = self._wording(text)
        return words[:_EDGE] in self._edges or words[-_EDGE:] in self._edges
