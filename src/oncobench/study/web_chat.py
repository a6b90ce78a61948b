"""`WebChat`: one web chat on one prompt, whose answers a person pastes in one by one."""

from dataclasses import replace

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.amendments import amend
from oncobench.evaluations.cases.imports.answer_files import one_answer
from oncobench.evaluations.cases.imports.pasted_answers import Capture, runs_to_join
from oncobench.evaluations.cases.question import case_question, prompt_to_paste
from oncobench.evaluations.interface import Pasted
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.files import MAX_TEXT_BYTES
from oncobench.io.thinking.parts import parts_of
from oncobench.rating.score_history import raters_of
from oncobench.study.editors.study_editor import require_one_of
from oncobench.study.study import Study


class RepeatedAnswerError(InputError):
    """The same words as another run's: more often a stale clipboard than a model that repeats itself."""


class ScoredRunError(InputError):
    """The run was scored before it had an answer, and only a person can tell whether this is that answer."""


class WebChat:
    def __init__(self, study: Study, model: str, case: str, prompt: str, language: Language) -> None:
        self._study = study
        self.case = study.cases.by_id[require_one_of(case, study.cases.by_id)]
        self.question = case_question(self.case, prompt, language)
        with study.store() as store:
            arms = study.cases.arms(store)
            arm = study.cases.pasted_arm(arms, self.case, model, self.question)
            runs = runs_to_join(store, arm, arms)
        self.model, self._arm = arm.model, arm
        self._other_chats = [
            each for each in arms if each.origin != "model" and each.series_name != arm.series_name
        ]
        self.answers = {number: run.last for number, run in runs.items() if run.last}
        self.raters = {number: raters for number, run in runs.items() if (raters := raters_of(run))}
        self.unanswered = sorted(self.raters.keys() - self.answers.keys())
        """Runs that have a score and no answer."""
        self.next_run = max(runs, default=0) + 1

    def text_to_copy(self) -> str:
        """Raises `PrivacyError` if the prompt seems to hold an identifier."""
        return prompt_to_paste(self.case, self.question.prompt, self.question.language)

    def paste(
        self,
        text: str,
        capture: Capture,
        *,
        first_reply: str = "",
        allow_repeat: bool = False,
        as_scored: bool = False,
        every_run: bool = False,
    ) -> None:
        """`first_reply` came before any second message.

        The same text for the same run is stored once, and corrects its version, time and the like.
        With `every_run`, the other runs then take its version and web search.
        """
        replies = [first_reply, text] if self.question.then else [text]
        if not all(map(str.strip, replies)) and self.question.then:
            raise InputError(Message("second_turn.paste_both"))
        if max(len(reply.encode()) for reply in replies) > MAX_TEXT_BYTES:
            raise InputError(Message("pasting.too_large"))
        if capture.run in self.unanswered and not as_scored:
            raise ScoredRunError(Message("pasting.scored", run=capture.run))
        answer = parts_of(one_answer(text, None)).answer
        twins = [number for number, turn in self.answers.items() if answer and turn.text == answer]
        if capture.run in twins:
            with self._study.store() as store, store.transaction():
                stored = replace(self._arm, series_id=self._arm.series(store))
                amend(store, stored, capture, every_run=every_run)
            return
        if not allow_repeat and (problem := self._repeated(answer, twins)):
            raise RepeatedAnswerError(problem, {"answer": problem})
        self._study.import_answers(
            [Pasted(None, reply) for reply in replies],
            model=self.model,
            case=self.case.id,
            prompt=self.question.prompt,
            language=self.question.language,
            capture=capture,
        )

    def _repeated(self, answer: str, twins: list[int]) -> Message | None:
        if twins:
            return Message("pasting.repeated", run=twins[0])
        with self._study.store() as store:
            for arm in self._other_chats if answer else ():
                for run in store.runs_with_reply(arm.series_id or 0, answer):
                    title = arm.case.title.shown(self.question.language)
                    return Message(
                        "pasting.repeated_elsewhere", run=run.slot.number, model=arm.model, case=title
                    )
        return None
