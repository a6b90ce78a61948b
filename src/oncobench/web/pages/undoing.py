"""Undoing: uploaded sheets, withdrawals, a chat's name and a chat judge's grades."""

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.study.undoing import JoinsAnotherChatError, Undoing
from oncobench.web.visit import Page, Reply, Visit

_GRADES_A_PAGE = 100


def mistakes(visit: Visit) -> Reply:
    undoing = Undoing(visit.workbench.study)
    return visit.page(
        "undo", sheets=undoing.sheets(), withdrawals=undoing.withdrawals(), chats=undoing.chats()
    )


def take_back_sheet(visit: Visit) -> Reply:
    Undoing(visit.workbench.study).take_back_sheet(visit.whole("sheet"))
    return visit.go("/chats/undo", undone="sheet")


def put_back(visit: Visit) -> Reply:
    undoing, sought = Undoing(visit.workbench.study), (visit.whole("series"), visit.whole("run"))
    slot = next((each.slot for each in undoing.withdrawals() if each.slot[:2] == sought), None)
    if slot is None:
        raise InputError(Message("undoing.gone"))
    undoing.put_back(slot, visit.text("rater"))
    return visit.go("/chats/undo", undone="put_back")


def rename(visit: Visit) -> Reply:
    try:
        Undoing(visit.workbench.study).rename_chat(
            visit.text("chat"), visit.text("name"), join=visit.has("join")
        )
    except JoinsAnotherChatError as error:
        return visit.explain(error, reveal="join")
    return visit.go("/chats/undo", undone="renamed")


def grades(visit: Visit) -> Reply:
    graded = visit.workbench.opened.chat_judges.graded()
    start = max(visit.whole("from"), 0) if visit.text("from") else 0
    end = start + _GRADES_A_PAGE
    return visit.page("chat_grades", graded=graded[start:end], more=end if end < len(graded) else None)


def grade_again(visit: Visit) -> Reply:
    visit.workbench.opened.chat_judges.grade_again(visit.text("judge"), visit.whole("answer_id"))
    return visit.go("/chats/grades", undone="grade")


ROUTES: dict[str, Page] = {
    "GET /chats/undo": mistakes,
    "POST /chats/undo/sheet": take_back_sheet,
    "POST /chats/undo/withdrawal": put_back,
    "POST /chats/undo/name": rename,
    "GET /chats/grades": grades,
    "POST /chats/grades": grade_again,
}
