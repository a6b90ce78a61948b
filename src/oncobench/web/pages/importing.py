"""Many answers at once: a chat site's export, a table, or documents."""

from aiohttp import web

from oncobench.evaluations.cases.imports.exports.files import MAX_EXPORT_BYTES, OpenFile
from oncobench.evaluations.cases.imports.pasted_answers import Capture
from oncobench.study.answer_imports import ImportRequest
from oncobench.study.answer_uploads import import_uploads
from oncobench.web.visit import Page, Reply, Visit, as_language

UPLOAD_LIMIT = MAX_EXPORT_BYTES


def upload(visit: Visit) -> Reply:
    study = visit.workbench.study
    files = [
        OpenFile(each.filename, each.file) for _, each in visit.fields if isinstance(each, web.FileField)
    ]
    case, _, prompt = visit.text("question").partition("/")
    language = as_language(visit.text("language")) or study.config.language
    capture = Capture(regenerated=visit.has("regenerated"))
    request = ImportRequest(visit.text("model"), case or None, prompt or None, language, None, (), capture)
    visit.workbench.last_import = import_uploads(study, files, request, visit.language)
    return visit.go("/chats/imported")


def imported(visit: Visit) -> Reply:
    return visit.page("imported", study=visit.workbench.study, account=visit.workbench.last_import)


ROUTES: dict[str, Page] = {"POST /chats/import": upload, "GET /chats/imported": imported}
