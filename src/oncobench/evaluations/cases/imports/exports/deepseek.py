"""A chat in DeepSeek's export: a tree in `conversations.json`, or in newer exports a file of its own."""

import re
from datetime import datetime
from typing import Any

from msgspec import Struct, convert

from oncobench.evaluations.cases.imports.exports.chats import Chat, Said

_CITATION = re.compile(r"\[(?:citation|reference): ?(\d+)\]")
_SEARCHES = {"SEARCH", "READ_LINK", "TOOL_SEARCH", "TOOL_OPEN"}


class _Fragment(Struct):
    type: str
    content: str | None = None


class _Message(Struct):
    fragments: list[_Fragment]
    id: str | int | None = None
    parent_id: str | int | None = None
    role: str | None = None
    model: str | None = None
    status: str | None = None
    thinking_enabled: bool | None = None
    inserted_at: datetime | None = None
    files: list[Any] | None = None


class _Node(Struct):
    parent: str | None = None
    message: _Message | None = None


class _Chat(Struct):
    id: str | None = None
    mapping: dict[str, _Node] = {}
    messages: list[_Message] = []
    current_message_id: str | int | None = None


def deepseek_chat(data: object) -> Chat:
    chat = convert(data, _Chat)
    listed = {str(each.id): _Node(str(each.parent_id), each) for each in chat.messages}
    messages = (_said(*each) for each in (chat.mapping | listed).items())
    return Chat(chat.id, messages, str(chat.current_message_id))


def _said(name: str, node: _Node) -> Said:
    if (message := node.message) is None:
        return Said(name, node.parent, "aside")
    kinds = {fragment.type for fragment in message.fragments}

    def words(kind: str) -> str:
        return "\n\n".join(each.content for each in message.fragments if each.type == kind and each.content)

    if "REQUEST" in kinds or message.role == "USER":
        attached = bool(message.files) or "FILE" in kinds
        return Said(name, node.parent, "user", words("REQUEST"), time=message.inserted_at, attached=attached)
    # Newer exports name no model. These are the older ones' names for the same switch.
    by_switch = {True: "deepseek-reasoner", False: "deepseek-chat", None: None}[message.thinking_enabled]
    return Said(
        name,
        node.parent,
        "model",
        _CITATION.sub(r"[\1]", words("RESPONSE")),
        words("THINK"),
        message.inserted_at,
        message.model or by_switch,
        None if message.status in (None, "FINISHED") else message.status,
        searched=not kinds.isdisjoint(_SEARCHES),
    )
