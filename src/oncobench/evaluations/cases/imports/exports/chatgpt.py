"""A chat in ChatGPT's export. Newer exports leave out many fields, and the tools' messages."""

import re
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, convert, field

from oncobench.evaluations.cases.imports.exports.chats import Chat, Said

# The page draws these private characters as a citation, a picture or a name to click.
_WIDGET = re.compile("\ue200([^\ue200\ue201]*)\ue201?")
_OTHER_MARKS = re.compile(
    r"[\ue201-\ue206]|【\d+(?::\d+)?†[^】\n]*】|^:::(?:writing\{.*\})? *$", re.MULTILINE
)
_ENTITY_NAME = re.compile(r'\[\s*"[^"]*"\s*,\s*"([^"]*)"')
_WEB_SOURCE = re.compile(r"\ue202turn\d+(?:search|news|view|academia)\d")
_STEERING = "feedback on a previous completion"


class _Author(Struct):
    role: str
    name: str | None = None


class _Thought(Struct):
    content: str | None = None


class _Content(Struct):
    content_type: str = "text"
    parts: list[str | dict[str, Any] | None] | None = None
    thoughts: list[_Thought] | None = None


class _Finish(Struct):
    type: str | None = None


class _Metadata(Struct):
    model_slug: str | None = None
    finish_details: _Finish | None = None
    is_visually_hidden_from_conversation: bool | None = None
    attachments: list[Any] | None = None
    search_result_groups: list[Any] | None = None


class _Message(Struct):
    author: _Author
    content: _Content = field(default_factory=_Content)
    create_time: float | None = None
    status: str | None = None
    recipient: str | None = None
    channel: str | None = None
    metadata: _Metadata | None = None


class _Node(Struct):
    parent: str | None = None
    message: _Message | None = None


class _Chat(Struct):
    mapping: dict[str, _Node]
    id: str | None = None
    conversation_id: str | None = None
    current_node: str | None = None


def chatgpt_chat(data: object) -> Chat:
    chat = convert(data, _Chat)
    messages = (_said(*each) for each in chat.mapping.items())
    return Chat(chat.conversation_id or chat.id, messages, chat.current_node)


def _said(name: str, node: _Node) -> Said:
    said, message = Said(name, node.parent, "aside"), node.message
    if message is None:
        return said
    role, content, about = message.author.role, message.content, message.metadata or _Metadata()
    parts, tool = content.parts or [], message.author.name or message.recipient or "all"
    text = "\n".join(part for part in parts if isinstance(part, str))
    said.time = _time(message.create_time) if message.create_time else None
    said.steered = role == "system" and _STEERING in text
    said.in_document = tool.startswith("canmore")
    if tool.startswith(("web", "browser")) or about.search_result_groups or _WEB_SOURCE.search(text):
        said.searched = True
    if about.is_visually_hidden_from_conversation or content.content_type == "user_editable_context":
        return said
    if role == "user":
        said.role, said.text = "user", text
        said.attached = bool(about.attachments) or any(isinstance(part, dict) for part in parts)
    elif role == "assistant":
        said.role, said.version = "model", about.model_slug
        said.thinking = "\n\n".join(each.content for each in content.thoughts or () if each.content)
        if message.channel in ("analysis", "commentary") and message.recipient in (None, "all"):
            said.thinking = said.thinking or text
        elif message.recipient in (None, "all") and content.content_type in ("text", "multimodal_text"):
            said.text = _OTHER_MARKS.sub("", _WIDGET.sub(_as_shown, text))
            said.in_document = "](sandbox:/" in text
        finished = message.status in (None, "finished_successfully")
        said.stop_reason = (about.finish_details and about.finish_details.type) or (
            None if finished else "interrupted"
        )
    return said


def _time(stamp: float) -> datetime:
    """In seconds, or in milliseconds if that would be thousands of years away."""
    return datetime.fromtimestamp(stamp / 1000 if stamp > 1e11 else stamp, UTC)


def _as_shown(widget: re.Match[str]) -> str:
    """A name stays, since it may be a drug's. A citation or a picture has no words."""
    kind, _, rest = widget[1].partition("\ue202")
    first = rest.partition("\ue202")[0]
    if kind.endswith("entity"):
        return named[1] if (named := _ENTITY_NAME.match(first)) else first
    return first if kind in ("url", "link_title") else ""
