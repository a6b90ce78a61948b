"""A streamed reply, put together once all of it has come. One that broke off is never an answer."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from oncobench.errors import TransientError
from oncobench.i18n.messages import Message

_DONE = "[DONE]"
_OPENING = re.compile(r"\s*(?:data|event|id|retry)?:")
_DECODER = json.JSONDecoder(strict=False)
_KEPT = {"content", "refusal", "reasoning_content", "reasoning", "annotations", "tool_calls", "function_call"}
_NOT_FINISHED = (None, "", "null")


def broke_off() -> TransientError:
    return TransientError(Message("providers.stream_ended"))


def is_stream(text: str) -> bool:
    return bool(_OPENING.match(text))


def events(text: str) -> Iterator[dict[str, Any] | None]:
    """The JSON of each server-sent event, and None for the closing `[DONE]`."""
    lines: list[str] = []
    # Not `splitlines`, which also splits at separators that JSON may hold unescaped.
    for line in [*text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), ""]:
        if line.startswith("data:"):
            lines.append(line.removeprefix("data:"))
        elif not line:
            data, lines = "\n".join(lines).strip(), []
            if data:
                yield None if data == _DONE else _object(data)


def _object(data: str) -> dict[str, Any]:
    """A garbled event may have held words, so it cannot be skipped."""
    try:
        event = _DECODER.decode(data)
    except (ValueError, RecursionError):
        raise broke_off() from None
    if not isinstance(event, dict):
        raise broke_off()
    return event


def gather(chunks: Iterable[dict[str, Any] | None]) -> dict[str, Any]:
    """A chat stream as one completion, or the error that it held.

    It is whole once the model has said why it stopped, and the server has closed with `[DONE]` or its counts.
    """
    completion: dict[str, Any] = {}
    choice: dict[str, Any] = {}
    pieces: dict[str, list[Any]] = defaultdict(list)
    closed = False
    for chunk in chunks:
        if chunk is None:
            closed = True
            break
        part = _choice_in(chunk)
        if chunk.get("error") or part.get("error") or chunk.get("object") == "error":
            return {"error": chunk.get("error") or part.get("error") or chunk}
        # Kimi counts inside the choice.
        usage = chunk.get("usage") or part.get("usage")
        for name, value in chunk.items():
            if value:
                completion[name] = value
        if usage:
            completion["usage"] = usage
        _add(part, choice, pieces)
        closed = bool(usage)
    if not (closed and choice.get("finish_reason")):
        raise broke_off()
    message = {name: _joined(values) for name, values in pieces.items()}
    return {**completion, "choices": [{**choice, "message": message}]}


def _choice_in(chunk: dict[str, Any]) -> dict[str, Any]:
    match chunk.get("choices"):
        case [dict() as choice] if isinstance(choice.get("delta"), dict):
            return choice
        # Words outside a delta would be lost.
        case [dict() as choice] if not any(map(choice.get, ("delta", "text", "message"))):
            return choice
        case None | []:
            return {}
    raise broke_off()


def _add(part: dict[str, Any], choice: dict[str, Any], pieces: dict[str, list[Any]]) -> None:
    delta = part.get("delta") or {}
    for name, value in delta.items():
        if value and name in _KEPT:
            pieces[name].append(value)
    # A filter may follow a `stop`, and so may more words. Nothing undoes another reason.
    if choice.get("finish_reason") in (None, "stop"):
        if part.get("finish_reason") not in _NOT_FINISHED:
            choice.update(part)
        elif delta.get("content"):
            choice.clear()


def _joined(pieces: list[Any]) -> Any:
    if all(isinstance(piece, str) for piece in pieces):
        # A character's two halves may come in different chunks.
        return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return [part for piece in pieces for part in (piece if isinstance(piece, list) else [piece])]
