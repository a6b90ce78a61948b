"""A chat in Claude's export."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from msgspec import UNSET, Struct, UnsetType, convert

from oncobench.evaluations.cases.imports.exports.chats import Chat, Said

_WRITING_TOOLS = ("artifacts", "create_file", "present_files")
# The second stands where the export has left something out.
_ELSEWHERE = re.compile("<antArtifact|This block is not supported on your current device")


class _Block(Struct):
    type: str
    text: str | None = None
    thinking: str | None = None
    name: str | None = None
    start_timestamp: str | None = None
    stop_timestamp: str | UnsetType | None = UNSET


class _Attachment(Struct):
    extracted_content: str | None = None


class _Message(Struct):
    sender: str
    uuid: str | None = None
    parent_message_uuid: str | None = None
    text: str | None = None
    content: list[_Block] | None = None
    created_at: datetime | None = None
    stop_reason: str | None = None
    model: str | None = None
    attachments: list[_Attachment] | None = None
    files: list[Any] | None = None


class _Chat(Struct):
    chat_messages: list[_Message]
    uuid: str | None = None
    model: str | None = None
    current_leaf_message_uuid: str | None = None


def claude_chat(data: object) -> Chat:
    chat = convert(data, _Chat)
    return Chat(chat.uuid, _messages(chat), chat.current_leaf_message_uuid)


def _messages(chat: _Chat) -> Iterator[Said]:
    """Older exports name no parents. There a reply belongs to the user's last message."""
    previous = asked = None
    for number, message in enumerate(chat.chat_messages):
        blocks, name = message.content or [], message.uuid or str(number)
        # The message's own `text` runs the thinking and the answer together.
        texts = [block.text or "" for block in blocks if block.type == "text"] if blocks else [message.text]
        said = Said(name, message.parent_message_uuid, "model", "\n\n".join(filter(None, texts)))
        said.time = message.created_at
        if message.sender == "human":
            said.role, said.parent, asked = "user", said.parent or previous, name
            _add_pasted(said, message)
        else:
            tools = {block.name for block in blocks if block.type == "tool_use"}
            said.parent, said.version = said.parent or asked, message.model or chat.model
            said.thinking = "\n\n".join(block.thinking for block in blocks if block.thinking)
            said.searched = bool(tools & {"web_search", "web_fetch"}) or None
            said.in_document = not tools.isdisjoint(_WRITING_TOOLS) or bool(_ELSEWHERE.search(said.text))
            said.stop_reason = message.stop_reason or ("interrupted" if _broke_off(blocks) else None)
        previous = name
        yield said


def _add_pasted(said: Said, message: _Message) -> None:
    """The page turns a long paste into an attachment."""
    pasted = [each.extracted_content or "" for each in message.attachments or ()]
    if not said.text.strip() and len(pasted) == 1:
        said.text, said.attached = pasted[0], len(message.files or ()) > 1
    else:
        said.attached = bool(pasted or message.files)


def _broke_off(blocks: list[_Block]) -> bool:
    shown = [block for block in blocks if block.type in ("text", "thinking", "tool_use", "tool_result")]
    return any(
        last.type != "text" or (last.start_timestamp and last.stop_timestamp is None) for last in shown[-1:]
    )
