"""Gets one JSON object from a judge, whatever it judges: the schema, the reading, and the further tries."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError

from oncobench.errors import InputError
from oncobench.files import SchemaT
from oncobench.grading.blinding import BlindedAnswer
from oncobench.runner.conversation import Conversation

FAULTS_SHOWN = 6
_ATTEMPTS = 3

VerdictT = TypeVar("VerdictT")


class UnusableReplyError(InputError):
    """What was wrong with a judge's reply, in words that the judge can act on."""


class NoVerdictError(Exception):
    """Why a judge's conversation ended without a usable reply."""


async def ask_for_verdict(
    conversation: Conversation,
    message: str,
    what: str,
    schema: Mapping[str, Any],
    read: Callable[[str], VerdictT],
    quoted: str = "",
) -> VerdictT:
    """The first reply that `read` accepts. The judge is told of each `UnusableReplyError`, and tries again."""
    for _ in range(_ATTEMPTS):
        turn = await conversation.say(message, what, schema, quoted=quoted)
        if turn.state != "complete":
            raise NoVerdictError(turn.problem or f"The judge's reply was {turn.state}.")
        try:
            return read(turn.text)
        except UnusableReplyError as error:
            fault = str(error)
        message = correction(fault)
    raise NoVerdictError(f"The judge gave {_ATTEMPTS} unusable replies. In the last, {fault}")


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
    # The quote comes before the verdict, so that the judge finds its evidence first.
    entry = json_object(id={"type": "string", "enum": list(ids)}, quote={"type": "string"}, **verdict)
    return {"type": "array", "items": entry}


def parse_reply(shape: type[SchemaT], reply: str) -> SchemaT:
    """The reply's one JSON object. Prose or a code fence round it is allowed; a second object is not."""
    try:
        return shape.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1], strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the reply"
        raise UnusableReplyError(f"it does not follow the schema ({where}: {first['msg']}).") from None


def require_each_once(given: Sequence[str], wanted: Iterable[str]) -> None:
    expected = list(wanted)
    if wrong := [name for name in expected if given.count(name) != 1]:
        raise UnusableReplyError(f"it must give {json.dumps(wrong[:FAULTS_SHOWN])} exactly once each.")
    if len(given) != len(expected):
        raise UnusableReplyError("it has entries that are not in the key.")
