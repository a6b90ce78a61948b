"""The one loop for every judge: find what is unjudged, ask for one JSON object, check it, and store it."""

import json
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import BeforeValidator, ValidationError

from oncobench.errors import InputError, PrivacyError
from oncobench.i18n.messages import Message
from oncobench.io.loose_json import BrokenJsonError, find_json
from oncobench.io.schemas import SchemaT
from oncobench.io.thinking.parts import parts_of
from oncobench.privacy.blinded_answer import BlindedAnswer
from oncobench.providers.spec import ModelSpec
from oncobench.runner.conversation import Conversation
from oncobench.runner.pool import Job
from oncobench.runner.privacy_gate import identifier_places
from oncobench.store.database import Store
from oncobench.store.rows import Run, Slot, Turn, now

FAULTS_SHOWN = 6
_ATTEMPTS = 3
_PARTLY_USABLE = "partly_usable"
_REMINDER = "\n\nReply with the JSON object."
# A server that enforces the schema lets a small model go on for ever wherever the schema does.
SHORT_TEXT = {"type": "string", "maxLength": 400}

AnswerT = TypeVar("AnswerT")
VerdictT = TypeVar("VerdictT")


class UnusableReplyError(InputError):
    """What was wrong with a judge's reply, in words that the judge can act on."""


class PartlyUsableError(UnusableReplyError):
    """It is sent back once. If the next reply is no better, what was sound in it is kept."""

    def __init__(self, message: Message, verdict: Any) -> None:
        super().__init__(message)
        self.verdict = verdict


class Task(NamedTuple, Generic[VerdictT]):
    """What a judge is asked about one answer, after its instructions."""

    message: str
    what: str
    """Names the answer, should the privacy gate refuse it."""
    read_verdict: Callable[[str], VerdictT]
    """Raises `UnusableReplyError`."""
    quoted: str = ""
    """The answer within the message, so that a refusal gives the answer's own lines and columns."""
    whole_part: Callable[[str], str] = lambda _: ""
    """As much of a reply that was cut off as can stand for a whole one."""


class Judge(ABC, Generic[AnswerT, VerdictT]):
    """A model that judges answers. A subclass says what it is asked, and where its verdicts are stored."""

    spec: ModelSpec
    instructions: str
    context: str = ""
    """What follows the instructions for these answers only, such as their case."""
    record: str = ""
    """The patient's record within `context`, so that a refusal gives the record's own lines."""
    schema: Mapping[str, Any]

    @property
    def briefing(self) -> str:
        return "\n\n".join(filter(None, [self.instructions, self.context]))

    @abstractmethod
    def _save_series(self, store: Store) -> int:
        """The series that holds the judge's conversations."""

    @abstractmethod
    def _subject(self, answer: AnswerT) -> str:
        """What its conversations about this answer are filed under."""

    @abstractmethod
    def _tries(self, store: Store, answers: Sequence[AnswerT]) -> Iterable[tuple[int, bool]]:
        """For each answer, how often it has been tried, and whether the last try gave a verdict."""

    @abstractmethod
    def _task(self, store: Store, answer: AnswerT) -> Task[VerdictT]: ...

    @abstractmethod
    def _keep(self, store: Store, slot: Slot, answer: AnswerT, outcome: VerdictT | str) -> None:
        """Stores the verdict of the conversation in `slot`, or the text that says why it gave none."""

    def has_verdict(self, store: Store, answer: AnswerT) -> bool:
        ((_, judged),) = self._tries(store, [answer])
        return judged

    def jobs(self, store: Store, answers: Sequence[AnswerT]) -> Iterator[Job]:
        """One for each answer that has no verdict."""
        series_id = self._save_series(store)
        for answer, (tries, judged) in zip(answers, self._tries(store, answers), strict=True):
            if not judged:
                # A fresh try is a conversation of its own, or the unusable replies would be replayed.
                slot = Slot(series_id, tries + 1, self._subject(answer))
                yield Job(self.spec, store.run(slot), partial(self._judge, store, slot, answer))

    async def _judge(
        self, store: Store, slot: Slot, answer: AnswerT, conversation: Conversation
    ) -> str | None:
        outcome = await self._ask(conversation, self._task(store, answer))
        self._keep(store, slot, answer, outcome)
        return outcome if isinstance(outcome, str) else None

    async def _ask(self, conversation: Conversation, task: Task[VerdictT]) -> VerdictT | str:
        """The first usable verdict, or why there was none. The judge is told of each fault, and tries again."""
        conversation.instruct(self.briefing)
        schema = _with_entries_in_order(self.schema) if self.spec.preset.has_grammar else self.schema
        message, fault = task.message, ""
        sound_part: VerdictT | None = None
        for _ in range(_ATTEMPTS):
            turn = await conversation.say(message, task.what, schema, quoted=task.quoted)
            # In JSON mode some servers now and then send nothing, or white space until the tokens run out.
            if turn.state == "empty" or (
                turn.state == "truncated" and not (turn.text.strip() or turn.reasoning)
            ):
                if not self.spec.in_browser:  # A page keeps its own history.
                    conversation.take_back()
                message, fault = message.removesuffix(_REMINDER) + _REMINDER, Message("judges.no_words")
                continue
            text = task.whole_part(turn.text) if turn.state == "truncated" else ""
            if turn.state != "complete" and not text:
                if sound_part is not None and turn.state != "failed":
                    return sound_part
                return turn.problem or Message("judges.stopped", state=turn.state)
            try:
                return task.read_verdict(text or turn.text)
            except PartlyUsableError as error:
                was_sent_back, sound_part, fault = sound_part is not None, error.verdict, error.message
                if was_sent_back:
                    break
            except UnusableReplyError as error:
                fault = error.message
            message = correction(fault)
        return Message("judges.gave_up", tries=_ATTEMPTS, fault=fault) if sound_part is None else sound_part

    def message_to_copy(self, store: Store, answer: AnswerT) -> str:
        """For a web chat: a person carries this there after the briefing, and the reply back to `take_reply`."""
        task, the_answer = self._task(store, answer), Message("judges.the_answer")
        if self.record in self.briefing and (places := identifier_places(self.record)):
            raise PrivacyError(Message("undoing.identifier_in_record", places=places))
        for what, text in (
            (Message("judges.the_case"), self.briefing),
            (the_answer, task.quoted),
            (the_answer, task.message),
        ):
            if places := identifier_places(text):
                raise PrivacyError(Message("judges.identifier", what=what, places=places))
        return task.message

    def text_to_copy(self, store: Store, answer: AnswerT) -> str:
        return f"{self.briefing}\n\n{self.message_to_copy(store, answer)}"

    def pasted(self, store: Store, answer: AnswerT) -> Run:
        """The replies that were carried back about this answer. A faulty one has its `problem`."""
        return store.run(Slot(self._save_series(store), 1, self._subject(answer)))

    def take_reply(self, store: Store, answer: AnswerT, reply: str, batch: Sequence[str] = ()) -> str | None:
        """Stores the exchange, and the verdict if the reply can be used. Returns its fault if not.

        `batch` has the codes of all the answers that went in the same paste.
        """
        sent, earlier = self.text_to_copy(store, answer), self.pasted(store, answer)
        text, reasoning, _ = parts_of(reply)
        verdict, fault = None, None
        details: dict[str, Any] = {"batch": list(batch)} if batch else {}
        try:
            verdict = self._task(store, answer).read_verdict(text)
        except PartlyUsableError as error:
            details[_PARTLY_USABLE] = True
            if any(_PARTLY_USABLE in turn.details for turn in earlier.turns):
                verdict = error.verdict
            else:
                fault = error.message
        except UnusableReplyError as error:
            fault = error.message
        with store.transaction():
            exchange = Turn(sent, "complete", text, "\n\n".join(reasoning), fault, now(), details=details)
            store.add_turn(earlier.slot, len(earlier.turns), exchange)
            if verdict is not None:
                self._keep(store, earlier.slot, answer, verdict)
        return fault


def enclosed(answer: BlindedAnswer) -> str:
    return f"<answer>{answer.shown}\n</answer>"


def correction(fault: str) -> str:
    return f"That reply cannot be used: {fault} Send the whole JSON object again, corrected."


def json_object(**properties: object) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def json_entries(ids: Iterable[str], **verdict: object) -> dict[str, Any]:
    names = list(ids)
    # The quote comes before the verdict, so that the judge finds its evidence first.
    entry = json_object(id={"type": "string", "enum": names}, quote=SHORT_TEXT, **verdict)
    return {"type": "array", "items": entry, "minItems": len(names), "maxItems": len(names)}


def _with_entries_in_order(schema: Mapping[str, Any]) -> dict[str, Any]:
    """Gives each entry of a list its own id, so that none can be repeated. Vendors refuse such a schema."""
    parts = dict(schema["properties"])
    for name, part in parts.items():
        if "minItems" in part:
            fields = part["items"]["properties"]
            entries = [json_object(**fields | {"id": {"const": each}}) for each in fields["id"]["enum"]]
            parts[name] = {key: each for key, each in part.items() if key != "items"} | {
                "prefixItems": entries
            }
    return json_object(**parts)


def _as_meant(value: object) -> object:
    """A number, a truth value or a word, however it was quoted or capitalised: "2", 2.0, "True", "For"."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    word = unicodedata.normalize("NFKC", value).strip().lower()
    if number := re.fullmatch(r"(\d)(?:\.0)?", word):
        return int(number[1])
    return {"true": True, "false": False}.get(word, word)


AS_MEANT = BeforeValidator(_as_meant)
Id = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) is int else value)]
Quote = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


def one_object(reply: str) -> dict[str, Any]:
    """The reply's one JSON object. Prose or a code fence round it is allowed; a second, different one is not."""
    try:
        objects = find_json(reply).objects
    except BrokenJsonError as error:
        raise UnusableReplyError(error.message) from None
    if not objects or any(each != objects[0] for each in objects):
        raise UnusableReplyError(Message("judges.one_object", count=len(objects)))
    return objects[0]


def parse_reply(shape: type[SchemaT], reply: str) -> SchemaT:
    try:
        return shape.model_validate(one_object(reply), strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or Message("judges.the_reply")
        raise UnusableReplyError(Message("judges.off_schema", where=where, cause=first["msg"])) from None


def require_each_once(given: Sequence[str], wanted: Iterable[str]) -> None:
    expected = list(wanted)
    if wrong := [name for name in expected if given.count(name) != 1]:
        raise UnusableReplyError(Message("judges.each_once", names=json.dumps(wrong[:FAULTS_SHOWN])))
    if len(given) != len(expected):
        raise UnusableReplyError(Message("judges.extra_entries"))
