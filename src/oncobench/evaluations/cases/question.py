"""A case as it is put to a model: one prompt, in one language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from oncobench.errors import InputError, PrivacyError, blaming
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.words import trap_word, word
from oncobench.evaluations.conditions import USUAL, Condition
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.files import read_text
from oncobench.io.hashes import digest
from oncobench.io.schemas import suggest
from oncobench.runner.privacy_gate import identifier_places


@dataclass(frozen=True, slots=True)
class Question:
    prompt: str
    language: Language
    text: str
    asks: tuple[str, ...]
    """Ids of items or checkpoints, or `all`."""
    citations: bool
    condition: Condition = USUAL
    pictured: str = ""
    """The record, where it goes as a screenshot."""
    system: str = ""
    earlier: tuple[tuple[str, str], ...] = ()
    then: str = ""
    """A second message. The reply to it is the answer."""

    @property
    def extras(self) -> list[object]:
        """What tells it from another question with the same text. Nothing, for a plain question."""
        return [
            *self.condition.departures,
            *filter(None, [self.pictured, self.system, self.earlier, self.then]),
        ]

    @property
    def plain_text(self) -> str:
        """The text with the record in it, however the record is sent."""
        stand_in = word("conditions", "screenshot", self.language)
        return (
            self.text.replace(stand_in, self.pictured)
            if stand_in in self.text
            else self.pictured or self.text
        )

    def with_second_message(self, text: str) -> str:
        return (
            f"{text}\n\n{trap_word('case', 'second_message', self.language)}\n{self.then}"
            if self.then
            else text
        )

    @property
    def hash(self) -> str:
        return digest(self.text, *self.extras)


def same_words(first: str, second: str) -> bool:
    """Spacing and line breaks aside."""
    return "".join(first.split()) == "".join(second.split())


def under(condition: Condition, question: Question, case: Case) -> Question:
    """A plain question as it is put under `condition`."""
    if (question.earlier or question.then) and not condition.independent:
        raise InputError(Message("cases.already_a_conversation", name=case.id))
    if condition.record == "text":
        return replace(question, condition=condition)
    record = case.record.shown(question.language).strip()
    if record not in question.text:
        # The prompt tells the case in its own words, which cannot be parted from its questions.
        text = word("conditions", "whole_screenshot", question.language)
        return replace(question, text=text, condition=condition, pictured=question.text)
    text = question.text.replace(record, word("conditions", "screenshot", question.language))
    return replace(question, text=text, condition=condition, pictured=record)


def case_question(case: Case, prompt: str | None, language: Language) -> Question:
    """One of the case's own prompts; the first, unless one is named."""
    name = prompt or next(iter(case.prompts))
    if name not in case.prompts:
        raise InputError(Message("cases.no_prompt", case=case.id, name=name, fix=suggest(name, case.prompts)))
    chosen = case.prompts[name]
    template = chosen.text.exactly(language)
    if template is None:
        raise InputError(Message("cases.no_prompt_in_language", name=name, case=case.id, language=language))
    text = case.fill(template, language)
    then = chosen.then.exactly(language) if chosen.then else ""
    if then is None:
        raise InputError(Message("second_turn.not_in_language", name=name, case=case.id, language=language))
    plain = Question(name, language, text, chosen.asks, chosen.citations, earlier=chosen.earlier)
    return replace(plain, system=chosen.system, then=then.strip())


def prompt_to_paste(case: Case, prompt: str | None, language: Language) -> str:
    """A web chat is never approved for patient data, so the prompt, and any second message, pass the same check."""
    question = case_question(case, prompt, language)
    if question.earlier or question.system:
        raise InputError(Message("cases.not_for_a_web_chat", name=case.id))
    text = question.text
    if places := identifier_places(question.with_second_message(text)):
        # She mends it in the record, whose lines are not those of the prompt around it.
        record = case.record.shown(language).strip()
        if record in text and (in_record := identifier_places(record)):
            raise PrivacyError(Message("undoing.identifier_in_record", places=in_record))
        template = case.prompts[question.prompt].text.shown(language).strip()
        places = identifier_places(question.with_second_message(template)) or places
        raise PrivacyError(Message("cases.identifier_in_prompt", name=case.id, places=places))
    return text


def own_question(case: Case, path: Path, asks: Sequence[str], language: Language) -> Question:
    """A user's own prompt, from a text file."""
    if not asks:
        raise InputError(Message("cases.no_asks", path=path))
    with blaming("asks"):
        case.checkpoints_named(asks)
    text = case.fill(read_text(path), language)
    if not text:
        raise InputError(Message("cases.empty_prompt", path=path))
    return Question(path.name, language, text, tuple(asks), citations=False)
