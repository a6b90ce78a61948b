"""Finds the chats in an export. Nothing is unpacked to disk, and no error quotes the file."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePath
from typing import IO, Any, NamedTuple

import msgspec

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.exports.chatgpt import chatgpt_chat
from oncobench.evaluations.cases.imports.exports.chats import Chat
from oncobench.evaluations.cases.imports.exports.claude import claude_chat
from oncobench.evaluations.cases.imports.exports.deepseek import deepseek_chat
from oncobench.i18n.messages import Message
from oncobench.io.json_lists import json_entries

MAX_EXPORT_BYTES = 2_000_000_000
"""Of the chats in a zip once they are unpacked, and of an upload."""
CHAT_FILE = re.compile(r"(?:^|/)(?:conversations[^/]*|chat_sessions/[^/.]+)\.json$", re.IGNORECASE)
# OpenAI's privacy portal packs the export within another zip.
_INNER_ZIP = re.compile(r"(?:^|/)conversations[^/]*\.zip$", re.IGNORECASE)
_TELLTALE = re.compile(rb'"(?:mapping|chat_messages|fragments)"\s*:\s*[\[{]|"export_url"\s*:')
_BYTES_SAMPLED = 200_000
# A zip with a password raises `RuntimeError`.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class OpenFile(NamedTuple):
    name: str
    file: IO[bytes]


def is_export(given: OpenFile) -> bool:
    suffix = PurePath(given.name).suffix.lower()
    if suffix != ".json" or CHAT_FILE.search(given.name):
        return suffix in (".zip", ".json")
    start = given.file.read(_BYTES_SAMPLED)
    given.file.seek(0)
    return _TELLTALE.search(start) is not None


def chats_in(export: OpenFile) -> Iterator[Chat | None]:
    """One at a time, with `None` for a chat in a form that is not known."""
    understood = False
    try:
        for file in _chat_files(export, export.name):
            for entry in json_entries(file, export.name):
                chat = _chat(entry)
                understood |= chat is not None
                yield chat
    except _DAMAGE:
        raise InputError(Message("bulk.damaged", name=export.name)) from None
    if not understood:
        raise InputError(Message("bulk.no_chats", name=export.name))


def _chat_files(export: OpenFile, known_as: str, outermost: bool = True) -> Iterator[IO[bytes]]:
    if not export.name.lower().endswith(".zip"):
        yield export.file
        return
    with zipfile.ZipFile(export.file) as archive:
        named = {member.filename.replace("\\", "/"): member for member in archive.infolist()}
        listed = sorted(filter(CHAT_FILE.search, named))
        if sum(named[name].file_size for name in listed) > MAX_EXPORT_BYTES:
            raise InputError(Message("bulk.too_large", name=known_as, megabytes=MAX_EXPORT_BYTES // 1000000))
        for name in listed + sorted(filter(_INNER_ZIP.search, named if outermost else ())):
            with archive.open(named[name]) as file:
                yield from _chat_files(OpenFile(name, file), known_as, outermost=False)


def _chat(data: Any) -> Chat | None:
    try:
        if "chat_messages" in data:
            return claude_chat(data)
        if "inserted_at" in data:
            return deepseek_chat(data)
        return chatgpt_chat(data)
    # A time that no calendar has raises any of the last three.
    except (msgspec.ValidationError, TypeError, ValueError, OverflowError, OSError):
        return None
