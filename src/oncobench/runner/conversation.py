"""A conversation of one or many turns, each stored as it arrives and replayed on resume."""

from collections.abc import Mapping
from typing import Any

from oncobench.errors import PrivacyError
from oncobench.i18n.messages import Message
from oncobench.providers.interface import ChatMessage, Request
from oncobench.providers.spec import ModelSpec
from oncobench.runner.caller import Caller
from oncobench.runner.commits import Committer
from oncobench.runner.privacy_gate import require_no_identifiers
from oncobench.store.rows import Run, Turn, now


class Conversation:
    def __init__(self, caller: Caller, committer: Committer, run: Run) -> None:
        self._caller = caller
        self._committer = committer
        self._slot = run.slot
        self._stored = run.turns
        self._messages: list[ChatMessage] = []
        self._position = 0
        self._shared = 0
        self.last_state: str | None = None

    @property
    def spec(self) -> ModelSpec:
        return self._caller.spec

    def take_back(self) -> None:
        """Leaves the last exchange out of later requests, as providers refuse an empty reply. It stays stored."""
        del self._messages[-2:]

    def instruct(self, system: str) -> None:
        self._messages.insert(0, ChatMessage("system", system))

    async def say(
        self,
        text: str,
        what: str,
        schema: Mapping[str, Any] | None = None,
        baseline_answer: str | None = None,
        images: tuple[bytes, ...] = (),
        quoted: str = "",
        goes_on: bool = False,
    ) -> Turn:
        """The reply to `text`, which `what` describes should it be refused. A stored reply costs no call.

        If `text` wraps something `quoted`, a refusal gives lines and columns in that.
        With `goes_on`, another message is likely to follow, so all that has been said is worth caching.
        """
        position = self._position
        self._messages.append(ChatMessage("user", text, images))
        self._shared = len(self._messages) if goes_on else self._shared
        turn = self._stored[position] if position < len(self._stored) else None
        if turn is None or turn.state == "failed" or turn.sent != text:
            self._stored = []
            request = Request(tuple(self._messages), schema, baseline_answer, self._shared)
            turn = await self._send(request, what, quoted)
            await self._committer.add(self._slot, position, turn)
        self._messages.append(ChatMessage("assistant", turn.text))
        self._position += 1
        self.last_state = turn.state
        return turn

    async def _send(self, request: Request, what: str, quoted: str) -> Turn:
        try:
            if quoted:
                require_no_identifiers(self._caller.spec, quoted, what)
            for role, content, _ in () if self._caller.approved else self._messages:
                if role != "assistant":
                    described = what if role == "user" else Message("runner.the_instructions")
                    require_no_identifiers(self._caller.spec, content, described)
        except PrivacyError as error:
            return Turn(self._messages[-1].content, "failed", problem=error.message, time=now())
        return await self._caller.call(request, self._slot, self._position)
