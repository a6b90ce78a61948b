"""A JSON list one entry at a time. Decoded whole, a large one would take many times its size in memory."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from oncobench.errors import InputError
from oncobench.i18n.messages import Message

MAX_ENTRY_CHARACTERS = 250_000_000
_BLOCK = 2**22
_NEXT_MARK = re.compile(r"\s*(\S?)")
_DECODER = json.JSONDecoder()
_LONGEST_TOKEN = len(r"\ud83d\ude00")


class _Window:
    """The text that has been read and not yet used."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        start = file.read(4)
        self._decode = codecs.getincrementaldecoder(json.detect_encoding(start))().decode
        self._file, self._name, self._text, self._at = file, name, self._decode(start), 0

    def _widen(self) -> bool:
        held = len(self._text) - self._at
        if held > MAX_ENTRY_CHARACTERS:
            raise InputError(
                Message("bulk.entry_too_large", name=self._name, megabytes=MAX_ENTRY_CHARACTERS // 1000000)
            )
        block = self._file.read(max(_BLOCK, held // 2))
        self._text, self._at = self._text[self._at :] + self._decode(block, not block), 0
        return bool(block)

    def next_mark(self) -> str:
        """Blank at the end of the file."""
        while found := _NEXT_MARK.match(self._text, self._at):
            self._at = found.start(1)
            if found[1] or not self._widen():
                break
        return self._text[self._at : self._at + 1]

    def take(self, mark: str) -> bool:
        found = self.next_mark() == mark
        self._at += found
        return found

    def value(self) -> Any:
        self.next_mark()
        while True:
            try:
                value, self._at = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut = error.pos >= len(self._text) - _LONGEST_TOKEN or error.msg.startswith("Unterminated")
                if not cut:
                    raise
            else:
                return value
            if not self._widen():
                raise ValueError("cut short")


def json_entries(file: IO[bytes], name: str) -> Iterator[Any]:
    """The objects of a list, or the one value of a file that is no list. Damage raises `ValueError`."""
    window = _Window(file, name)
    if not window.take("["):
        yield window.value()
    elif not window.take("]"):
        yield window.value()
        while window.take(","):
            yield window.value()
        if not window.take("]"):
            raise ValueError("no closing bracket")
    if window.next_mark():
        raise ValueError("text after the end")
