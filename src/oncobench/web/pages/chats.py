"""Web chats, as models, judges and readers: copy the text there, paste the reply back."""

import re
from datetime import datetime

from oncobench.errors import InputError, PrivacyError, field_error, in_field
from oncobench.evaluations.cases.imports.amendments import UnlikeRunsError
from oncobench.evaluations.cases.imports.pasted_answers import Capture
from oncobench.evaluations.cases.library.lookup import bundled_ids
from oncobench.grading.judges.batches import NO_BLOCK, RESEND
from oncobench.grading.judges.loop import correction
from oncobench.i18n.messages import Message
from oncobench.study.chat_judge import USUAL_ANSWERS, USUAL_CHARACTERS, Waiting
from oncobench.study.editors.study_editor import require_one_of
from oncobench.study.status import runs_with_raters, scored_sets
from oncobench.study.web_chat import RepeatedAnswerError, ScoredRunError, WebChat
from oncobench.web.pages import undoing
from oncobench.web.visit import Page, Reply, Visit, address, as_language

_WHICH_SET = ("model", "case", "series")
_PASTE_SIZE = {"characters": USUAL_CHARACTERS, "answers": USUAL_ANSWERS}


def chats(visit: Visit) -> Reply:
    study = visit.workbench.study
    pasted = [tally for tally in visit.workbench.tallies() if tally.pasted]
    return visit.page("chats", study=study, tallies=pasted, judges=visit.workbench.opened.chat_judges.judges)


def _chat(visit: Visit) -> WebChat:
    study = visit.workbench.study
    case, _, prompt = visit.text("question").partition("/")
    language = as_language(visit.text("language")) or study.config.language
    return WebChat(study, visit.text("model"), case, prompt, language)


def _editor_of(visit: Visit, case_id: str) -> str:
    for entry, found in visit.workbench.study.cases.entries:
        if entry.case and entry.case not in bundled_ids() and [case.id for case in found] == [case_id]:
            return address("/cases/edit", file=entry.case)
    return address("/cases/show", case=case_id)


def paste_form(visit: Visit) -> Reply:
    chat = _chat(visit)
    run = visit.whole("run") if visit.text("run") else chat.next_run
    try:
        prompt = chat.text_to_copy()
    except PrivacyError as error:
        editor = _editor_of(visit, chat.case.id)
        return visit.page("withheld_prompt", 400, case=chat.case, problem=error.message, editor=editor)
    return visit.page("paste", chat=chat, prompt=prompt, run=run, study=visit.workbench.study)


def _capture(visit: Visit) -> Capture:
    try:
        time = datetime.fromisoformat(visit.text("time")) if visit.text("time") else None
    except ValueError:
        raise field_error("time", Message("forms.not_a_time")) from None
    searched = {"True": True, "False": False}.get(visit.text("web_search"))
    version, seconds = visit.text("version") or None, visit.number("seconds")
    return Capture(visit.whole("run"), time, version, seconds, searched, replace=visit.has("replace"))


def paste(visit: Visit) -> Reply:
    capture = _capture(visit)
    chat = _chat(visit)
    if visit.has("asked") and visit.text("asked") != chat.question.hash:
        raise field_error("answer", Message("pasting.prompt_changed"))
    try:
        chat.paste(
            visit.text("answer"),
            capture,
            first_reply=visit.text("first_reply"),
            allow_repeat=visit.has("repeat"),
            as_scored=visit.has("as_scored"),
            every_run=visit.has("every_run"),
        )
    except UnlikeRunsError:
        return visit.explain(field_error("version", Message("undoing.unlike_others")), reveal="every_run")
    except RepeatedAnswerError as error:
        return visit.explain(error, reveal="repeat")
    except ScoredRunError as error:
        return visit.explain(error, reveal="as_scored")
    except InputError as error:
        unlike = error.message.key == "answers.unlike_runs"
        raise field_error("version" if unlike else "answer", error.message) from None
    which = {name: visit.text(name) for name in ("model", "question", "language")}
    return visit.go("/chats/paste", **which, done="pasted", n=capture.run)


def runs(visit: Visit) -> Reply:
    sets = scored_sets(visit.workbench.study)
    sought = [visit.text(name) for name in _WHICH_SET]
    chosen = next((arm for arm in sets if [arm.model, arm.case.id, arm.label] == sought), None)
    listed = runs_with_raters(visit.workbench.study, chosen) if chosen else []
    return visit.page("runs", sets=sets, chosen=chosen, runs=listed)


def withdraw(visit: Visit) -> Reply:
    model, case, series = (visit.text(name) for name in _WHICH_SET)
    run, rater = visit.whole("run"), visit.text("rater") or None
    study = visit.workbench.study
    require_one_of(case, {arm.case.id for arm in scored_sets(study)})
    study.withdraw(run, model=model, case=case, series=series, rater=rater, reason=visit.text("reason"))
    done = "score_withdrawn" if rater else "run_withdrawn"
    return visit.go("/chats/runs", model=model, case=case, series=series, done=done, n=run)


def _paste_size(visit: Visit) -> dict[str, int]:
    """As she has just set it, or last did."""
    kept = {name: int(last) for name in _PASTE_SIZE if (last := visit.recall(name)[:9]).isdecimal()}
    return _PASTE_SIZE | kept | {name: visit.whole(name) for name in _PASTE_SIZE if visit.text(name)}


def _where_to_mend(visit: Visit, answer: Waiting, problem: Message) -> str:
    """Blank for an answer that was not pasted, since that cannot be changed."""
    if problem.key == "undoing.identifier_in_record" or problem.values["what"] != Message(
        "judges.the_answer"
    ):
        return _editor_of(visit, answer.case)
    with visit.workbench.study.store() as store:
        slot = store.slot_of(answer.answer)
    for arm, _ in (each for tally in visit.workbench.tallies() if tally.pasted for each in tally.arms):
        if (
            slot
            and arm.series_id == slot.series_id
            and arm.question
            and arm.question.prompt in arm.case.prompts
        ):
            question = f"{arm.case.id}/{arm.question.prompt}"
            return address(
                "/chats/paste",
                model=arm.model,
                question=question,
                language=arm.question.language,
                run=answer.run,
            )
    return ""


def judge_form(visit: Visit) -> Reply:
    judges, size = visit.workbench.opened.chat_judges, _paste_size(visit)
    waiting = len(judges.waiting())
    skipped = visit.whole("skip") if visit.text("skip") else 0
    skipped = skipped if 0 < skipped < waiting else 0
    batch = judges.next_batch(size["characters"], size["answers"], skipped)
    withheld = [
        (each, problem, _where_to_mend(visit, each, problem)) for each, problem in batch.passed_over[:5]
    ]
    reply = visit.page("judge", waiting=waiting, skipped=skipped, batch=batch, size=size, withheld=withheld)
    for name, value in size.items():
        visit.remember(reply, name, str(value))
    return reply


def judge(visit: Visit) -> Reply:
    answers = [int(each) for each in re.findall(r"\d{1,20}", visit.text("turn"))]
    if not answers:
        raise InputError(Message("judges.replaced"))
    with in_field("reply"):
        faults = visit.workbench.opened.chat_judges.paste_batch(
            visit.text("judge"), answers, visit.text("reply")
        )
    if len(faults) == len(answers):
        fault = faults[answers[0]]
        problem = visit.worded(Message("judges.unusable_paste", fault=fault))
        if len(answers) == 1:
            return visit.refuse(
                problem, reveal="correction", fill=correction(fault), fields={"reply": problem}
            )
        if all(each == NO_BLOCK for each in faults.values()):
            return visit.refuse(problem, reveal="correction", fill=RESEND, fields={"reply": problem})
    done = "judged_partly" if faults else "judged"
    return visit.go("/chats/judge", skip=visit.text("skip"), done=done, n=len(faults) or None)


ROUTES: dict[str, Page] = {
    "GET /chats": chats,
    "GET /chats/paste": paste_form,
    "POST /chats/paste": paste,
    "GET /chats/runs": runs,
    "POST /chats/withdraw": withdraw,
    "GET /chats/judge": judge_form,
    "POST /chats/judge": judge,
    **undoing.ROUTES,
}
