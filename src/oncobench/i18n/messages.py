"""Errors, warnings and remarks that can be shown in any language."""

import json
from contextlib import suppress
from functools import partial
from string import Formatter
from typing import Any, Self

from oncobench.i18n.catalogue import Language, entries


class _Blanks(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """`{n:run|runs}` gives the first word when `n` is 1, and otherwise the second. `{n:,}` groups digits."""
        if format_spec == ",":
            format_spec = ",.0f"
        return format_spec.split("|")[value != 1] if "|" in format_spec else format(value, format_spec)


def fill_blanks(phrase: str, values: dict[str, Any]) -> str:
    # `str` is ten times quicker, and a large report fills a million.
    plain = "|" not in phrase and ":," not in phrase
    return phrase.format_map(values) if plain else _Blanks().vformat(phrase, (), values)


def _value(value: object, language: Language, plain: bool) -> object:
    if isinstance(value, Message):
        return value.shown(language, plain)
    if isinstance(value, list | tuple):
        return _phrase("common.comma", language, plain).join(
            str(_value(each, language, plain)) for each in value
        )
    return value


def _phrase(key: str, language: Language, plain: bool) -> str:
    file, _, name = key.rpartition(".")
    known = entries(f"messages/{file}", language)
    phrase: str = known.get(f"{name}/plain", known[name]) if plain else known[name]
    return phrase


def _filled(key: str, values: dict[str, Any], language: Language, plain: bool) -> str:
    if key == _LINES:
        return "\n".join(str(_value(line, language, plain)) for line in values["lines"])
    shown = {name: _value(value, language, plain) for name, value in values.items()}
    return fill_blanks(_phrase(key, language, plain), shown)


_LINES = "lines"


class Message(str):
    """English text that remembers its key and values, so that it can be worded again in another language.

    The key `files.too_large` is `too_large` in each language's `messages/files.yaml`. A value may be another
    message, or a list, which is joined with the language's comma.
    """

    key: str
    values: dict[str, Any]

    def __new__(cls, key: str, /, **values: object) -> Self:
        message = super().__new__(cls, _filled(key, values, "en", plain=False))
        message.key, message.values = key, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, **self.values), (self.key,)

    @classmethod
    def lines(cls, *lines: str) -> "Message":
        return cls(_LINES, lines=lines)

    def shown(self, language: Language, plain: bool = False) -> str:
        """With `plain`, an entry named `NAME/plain` is preferred: the workbench's words, which name no option."""
        return _filled(self.key, self.values, language, plain)


def shown(text: str, language: Language, plain: bool = False) -> str:
    """A message in that language. Any other text, such as a user's or a server's, stays as it is."""
    return text.shown(language, plain) if isinstance(text, Message) else text


def _as_data(value: object) -> object:
    if isinstance(value, Message):
        return {"key": value.key, "values": {name: _as_data(each) for name, each in value.values.items()}}
    if isinstance(value, list | tuple):
        return list(map(_as_data, value))
    return value if isinstance(value, int | float | None) else str(value)


def _from_data(data: Any) -> Any:
    if isinstance(data, dict):
        return Message(data["key"], **{name: _from_data(each) for name, each in data["values"].items()})
    return list(map(_from_data, data)) if isinstance(data, list) else data


def packed(text: str) -> str:
    """As JSON, to be stored or sent to another process."""
    return json.dumps({"english": text, "message": _as_data(text)}, ensure_ascii=False)


def unpacked(stored: str) -> Message:
    """A message whose entry has since left the catalogue, or changed its blanks, keeps its English."""
    data = json.loads(stored)
    with suppress(KeyError, FileNotFoundError):
        if isinstance(message := _from_data(data["message"]), Message):
            return message
    return Message.lines(data["english"])
