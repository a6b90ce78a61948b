"""Takes from an export the answers to the study's prompts, and only counts the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from oncobench.evaluations.cases.imports.bulk import Found
from oncobench.evaluations.cases.imports.exports.chats import Chat, Reply, Said
from oncobench.evaluations.cases.imports.exports.files import OpenFile, chats_in
from oncobench.evaluations.cases.imports.pasted_answers import Capture
from oncobench.evaluations.cases.imports.prompt_index import Asked, PromptIndex, wording
from oncobench.io.hashes import digest
from oncobench.providers.replies import storable

_UUID_LENGTH = 32
_Exchanges = list[tuple[Said, Reply]]
"""The user's messages along one branch, each with its reply."""


class ExportReader:
    def __init__(self, index: PromptIndex, capture: Capture, left_out: Counter[str]) -> None:
        """`left_out` counts, by the reason, what gave no answer."""
        self._index, self._capture, self._left_out = index, capture, left_out

    def answers(self, export: OpenFile) -> Iterator[Found]:
        for chat in chats_in(export):
            if chat is None:
                self._left_out["unknown_form"] += 1
            else:
                yield from self._in_chat(chat, export.name)

    def _in_chat(self, chat: Chat, source: str) -> Iterator[Found]:
        openings = chat.openings()
        matched = [(said, found) for said in openings if (found := self._index.find(said.text))]
        first = {said.id for said in openings}
        # The model had seen what came before, so this is no fresh run.
        later = sum(
            said.role == "user" and said.id not in first and bool(self._index.find(said.text))
            for said in chat.messages.values()
        )
        self._left_out["not_first"] += later
        if not (matched or later):
            near = any(self._index.resembles(said.text) for said in openings)
            self._left_out["reworded" if near else "unrelated"] += 1
        branches: dict[tuple[str, str], list[tuple[Asked, _Exchanges]]] = defaultdict(list)
        for said, candidates in matched:
            for reply in chat.replies(said):
                for asked, exchanges in self._answered(chat, (said, reply), candidates):
                    if reason := self._fault(exchanges):
                        self._left_out[reason] += 1
                    else:
                        branches[asked.case.id, asked.question.hash].append((asked, exchanges))
        for answers in branches.values():
            answers.sort(key=lambda each: _standing(chat, each[1]))
            kept = answers if self._capture.regenerated else answers[-1:]
            self._left_out["regenerated"] += len(answers) - len(kept)
            yield from (self._found(chat, source, *each) for each in kept)

    def _answered(
        self, chat: Chat, opening: tuple[Said, Reply], candidates: list[Asked]
    ) -> Iterator[tuple[Asked, _Exchanges]]:
        """Each question that this branch asks to its end, with the messages and their replies."""
        followed = [
            (said, fitting)
            for said in opening[1].then
            if (fitting := [each for each in candidates if _is_second_message(said, each)])
        ]
        for said, fitting in followed or [
            (opening[0], [each for each in candidates if not each.question.then])
        ]:
            if len(fitting) != 1:
                self._left_out["two_cases" if fitting else "no_second_message"] += 1
            elif followed:
                yield from ((fitting[0], [opening, (said, reply)]) for reply in chat.replies(said))
            else:
                yield fitting[0], [opening]

    def _fault(self, exchanges: _Exchanges) -> str | None:
        parts = [part for _, reply in exchanges for part in reply.parts]
        supplied = self._capture.condition.guideline == "supplied"
        if any(said.attached for said, _ in exchanges) != supplied:
            return "no_file" if supplied else "with_file"
        if any(part.steered for part in parts):
            return "steered"
        if any(part.in_document for part in parts):
            return "in_document"
        return None if all(reply.text for _, reply in exchanges) else "unanswered"

    def _found(self, chat: Chat, source: str, asked: Asked, exchanges: _Exchanges) -> Found:
        said, reply = exchanges[-1]
        parts, start = [part for _, each in exchanges for part in each.parts], reply.spoken[0]
        time = start.time or said.time
        searches = {part.searched for part in parts} - {None}
        # "Branch in new chat" copies a message, with its id, into another chat.
        within = None if len(start.id) >= _UUID_LENGTH else chat.id or storable(reply.text)
        return Found(
            asked,
            source,
            reply.text,
            first_reply=exchanges[0][1].text if len(exchanges) > 1 else None,
            thinking=reply.thinking,
            stop_reason=next(filter(None, (_early_stop(each) for _, each in exchanges)), None),
            time=time and time.astimezone(),
            version=reply.spoken[-1].version or self._capture.version,
            web_search=any(searches) if searches else self._capture.web_search,
            mark=digest(within, start.id, time and time.timestamp()),
        )


def _standing(chat: Chat, exchanges: _Exchanges) -> tuple[bool, float]:
    """Highest for the answer that the page shows, which is the latest unless the export says otherwise."""
    last = exchanges[-1][1].spoken[-1]
    return last.id in chat.shown, last.time.timestamp() if last.time else 0


def _is_second_message(said: Said, asked: Asked) -> bool:
    return bool(asked.question.then) and wording(said.text) == wording(asked.question.then)


def _early_stop(reply: Reply) -> str | None:
    last = [part for part in reply.parts if part.role == "model"][-1]
    if last.thinking and not last.text:
        return "interrupted"
    return None if last.stop_reason in ("stop", "end_turn", "stop_sequence") else last.stop_reason
