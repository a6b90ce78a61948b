"""Chats in the forms that ChatGPT, Claude and DeepSeek export. Each takes a prompt and its answers, the last shown."""

import json
import zipfile
from datetime import UTC, datetime, timedelta
from uuid import UUID

START = datetime(2026, 5, 31, 6, 30, tzinfo=UTC)
TITLE = "Title-of-a-chat"
THOUGHT = "Perhaps chest wall radiotherapy."


def _id(chat, message):
    return str(UUID(int=chat * 1000 + message))


def _time(chat, message=0):
    return START + timedelta(minutes=chat, seconds=message)


def gpt_message(role, text, kind="text", **fields):
    content = {"content_type": kind, "parts": [text]}
    return {"author": {"role": role}, "content": content, "status": "finished_successfully", **fields}


def gpt_chat(number, *messages):
    """A message is its parent's place, counting from 1, and its fields."""
    mapping = {_id(number, 0): {"message": None, "parent": None}}
    for place, (parent, message) in enumerate(messages, start=1):
        message = {"id": _id(number, place), "create_time": _time(number, place).timestamp(), **message}
        mapping[_id(number, place)] = {"message": message, "parent": _id(number, parent)}
    last = _id(number, len(messages))
    return {"title": TITLE, "conversation_id": _id(number, 999), "mapping": mapping, "current_node": last}


def chatgpt(number, prompt, *answers, version="gpt-5"):
    hidden = {"is_visually_hidden_from_conversation": True}
    thoughts = {"content_type": "thoughts", "thoughts": [{"summary": "Weighing", "content": THOUGHT}]}
    return gpt_chat(
        number,
        (0, gpt_message("system", "", metadata=hidden)),
        (1, gpt_message("user", f"{TITLE}: about me", "user_editable_context", metadata=hidden)),
        (2, gpt_message("user", prompt)),
        (3, gpt_message("assistant", f"{TITLE}: to remember", recipient="bio")),
        (4, gpt_message("tool", f"{TITLE}: remembered")),
        (5, gpt_message("assistant", "", content=thoughts)),
        *((6, gpt_message("assistant", each, metadata={"model_slug": version})) for each in answers),
    )


def claude(number, prompt, *answers):
    def message(place, parent, sender, *blocks):
        return {
            "uuid": _id(number, place),
            "parent_message_uuid": parent,
            "sender": sender,
            "text": "".join(block[block["type"]] for block in blocks),
            "content": list(blocks),
            "created_at": _time(number, place).isoformat().replace("+00:00", "Z"),
            "attachments": [],
            "files": [],
        }

    thinking, root = {"type": "thinking", "thinking": THOUGHT}, "00000000-0000-4000-8000-000000000000"
    messages = [message(1, root, "human", {"type": "text", "text": prompt})] + [
        message(place, _id(number, 1), "assistant", thinking, {"type": "text", "text": each})
        for place, each in enumerate(answers, start=2)
    ]
    return {"uuid": _id(number, 999), "name": TITLE, "summary": TITLE, "chat_messages": messages}


def _deepseek_messages(number, prompt, answers):
    said = [[("REQUEST", prompt)], *([("THINK", THOUGHT), ("RESPONSE", each)] for each in answers)]
    for place, fragments in enumerate(said, start=1):
        listed = [{"type": kind, "content": content} for kind, content in fragments]
        yield place, {"inserted_at": _time(number, place).isoformat(), "fragments": listed}


def _deepseek_chat(number, **fields):
    return {"id": _id(number, 999), "title": TITLE, "inserted_at": _time(number).isoformat(), **fields}


def deepseek(number, prompt, *answers):
    mapping = {"root": {"parent": None, "message": None}}
    for place, message in _deepseek_messages(number, prompt, answers):
        message |= {"model": "deepseek-reasoner", "files": []}
        mapping[str(place)] = {"parent": "root" if place == 1 else "1", "message": message}
    return _deepseek_chat(number, mapping=mapping)


def deepseek_session(number, prompt, *answers):
    """The newer form, with a file for each chat."""
    messages = [
        {"id": place, "status": "FINISHED", "thinking_enabled": True, **message}
        | ({"parent_id": None, "role": "USER"} if place == 1 else {"parent_id": 1, "role": "ASSISTANT"})
        for place, message in _deepseek_messages(number, prompt, answers)
    ]
    return _deepseek_chat(number, messages=messages, current_message_id=len(messages))


def write_export(path, chats, members=None):
    """A zip, or a bare list. `members` gives a zip's files in place of one `conversations.json`."""
    if path.suffix != ".zip":
        path.write_text(json.dumps(chats), encoding="utf-8")
        return path
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {
            "user.json": {"email": TITLE},
            **(members or {"conversations.json": chats}),
        }.items():
            archive.writestr(name, json.dumps(data, ensure_ascii=False))
    return path
