"""A chat of any site as a tree of messages. Editing a message, or asking again, starts a branch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple


@dataclass(slots=True)
class Said:
    id: str
    parent: str | None
    role: Literal["user", "model", "aside"]
    """An aside is what the page does not show as either's words, such as a tool's result."""
    text: str = ""
    thinking: str = ""
    time: datetime | None = None
    version: str | None = None
    stop_reason: str | None = None
    """As a provider would word it."""
    searched: bool | None = None
    attached: bool = False
    """Whether the user sent a file with it."""
    in_document: bool = False
    """Whether the model wrote in a document beside the chat."""
    steered: bool = False
    """Whether it tells the model how to answer differently this time."""


class Reply(NamedTuple):
    """All that followed one message of the user's, along one branch."""

    parts: list[Said]
    then: list[Said]
    """The user's next message, in each of its wordings."""

    @property
    def spoken(self) -> list[Said]:
        return [part for part in self.parts if part.text and part.role == "model"]

    @property
    def text(self) -> str:
        # An answer that was cut at the limit goes on in mid-word.
        return "".join(
            part.text + ("" if part.stop_reason == "max_tokens" else "\n\n") for part in self.spoken
        ).strip()

    @property
    def thinking(self) -> str:
        return "\n\n".join(part.thinking for part in self.parts if part.thinking)


class Chat:
    def __init__(self, name: str | None, messages: Iterable[Said], last_shown: str | None = None) -> None:
        self.id = name
        self.messages = {said.id: said for said in messages}
        self.shown: set[str] = set()
        """The messages of the branch that the page shows, where the export says."""
        while last_shown in self.messages and last_shown not in self.shown:
            self.shown.add(last_shown)
            last_shown = self.messages[last_shown].parent
        self._after: dict[str | None, list[Said]] = defaultdict(list)
        for said in self.messages.values():
            self._after[said.parent if said.parent in self.messages else None].append(said)

    def openings(self) -> list[Said]:
        """The user's first message, in each of its wordings."""
        return list({said.id: said for reply in self.replies(None) for said in reply.then}.values())

    def replies(self, message: Said | None) -> Iterator[Reply]:
        """At least one, which has no parts if the message went unanswered."""
        waiting = [(message.id if message else None, Reply([], []))]
        while waiting:
            last, (parts, then) = waiting.pop()
            following = self._after.get(last, [])
            then = then + [said for said in following if said.role == "user"]
            onward = [said for said in following if said.role != "user"]
            waiting += [(said.id, Reply([*parts, said], then)) for said in reversed(onward)]
            if not onward:
                yield Reply(parts, then)
