"""Web chats, as models and as judges: copy the text there, paste the reply back."""

from datetime import datetime

from oncobench.cases.pasted import Capture
from oncobench.errors import InputError, PrivacyError
from oncobench.study.web_chat import RepeatedAnswerError, WebChat
from oncobench.web.visit import Page, Reply, Visit, as_language


def chats(visit: Visit) -> Reply:
    study = visit.workbench.study
    pasted = [tally for tally in visit.workbench.tallies() if tally.pasted]
    return visit.page("chats", study=study, tallies=pasted, judges=visit.workbench.chat_judges.judges)


def _chat(visit: Visit) -> WebChat:
    study = visit.workbench.study
    case, _, prompt = visit.text("question").partition("/")
    language = as_language(visit.text("language")) or study.config.language
    return WebChat(study, visit.text("model"), case, prompt, language)


def paste_form(visit: Visit) -> Reply:
    chat = _chat(visit)
    run = visit.whole("run") if visit.text("run") else chat.next_run
    return visit.page("paste", chat=chat, prompt=chat.text_to_copy(), run=run, study=visit.workbench.study)


def _capture(visit: Visit) -> Capture:
    try:
        time = datetime.fromisoformat(visit.text("time")) if visit.text("time") else None
    except ValueError:
        raise InputError("The time should be a date and a time of day.") from None
    searched = {"True": True, "False": False}.get(visit.text("web_search"))
    version, seconds = visit.text("version") or None, visit.number("seconds")
    return Capture(visit.whole("run"), time, version, seconds, searched, replace=visit.has("replace"))


def paste(visit: Visit) -> Reply:
    capture = _capture(visit)
    try:
        _chat(visit).paste(visit.text("answer"), capture, allow_repeat=visit.has("repeat"))
    except RepeatedAnswerError as error:
        return visit.explain(error, reveal="repeat")
    which = {name: visit.text(name) for name in ("model", "question", "language")}
    return visit.go("/chats/paste", **which, done="pasted", n=capture.run)


def judge_form(visit: Visit) -> Reply:
    judges = visit.workbench.chat_judges
    waiting = judges.waiting()
    skipped = visit.whole("skip") % len(waiting) if waiting and visit.text("skip") else 0
    text, problem = "", None
    try:
        text = judges.text_to_copy(*waiting[skipped][:2]) if waiting else ""
    except PrivacyError as error:
        problem = visit.words.problem(str(error))
    return visit.page("judge", waiting=waiting, skipped=skipped, text=text, problem=problem)


def judge(visit: Visit) -> Reply:
    judges = visit.workbench.chat_judges
    if fault := judges.paste(visit.text("judge"), visit.whole("turn"), visit.text("reply")):
        return visit.refuse(visit.words.problem(fault.problem), reveal="correction", fill=fault.to_send)
    return visit.go("/chats/judge", skip=visit.text("skip"), done="judged")


ROUTES: dict[str, Page] = {
    "GET /chats": chats,
    "GET /chats/paste": paste_form,
    "POST /chats/paste": paste,
    "GET /chats/judge": judge_form,
    "POST /chats/judge": judge,
}
