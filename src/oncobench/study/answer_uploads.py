"""Imports files of answers that came through the workbench."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from oncobench.errors import InputError, field_error, in_field
from oncobench.evaluations.cases.imports.exports.files import OpenFile, is_export
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.study.answer_imports import ImportRequest, account_of, holds_many, import_files
from oncobench.study.editors.study_editor import require_one_of
from oncobench.study.folder import StudyFolder
from oncobench.study.uploads import known_as


@contextmanager
def _received(upload: OpenFile, folder: Path) -> Iterator[Path | OpenFile]:
    """An export is read where it is. Any other is a file under its own name, which may hold its run number."""
    upload = upload._replace(name=PureWindowsPath(upload.name).name)
    if is_export(upload):
        yield upload
        return
    with TemporaryDirectory(prefix=".upload-", dir=folder) as scratch:
        path = Path(scratch, upload.name)
        try:
            with path.open("wb") as file:
                shutil.copyfileobj(upload.file, file)
        except (OSError, ValueError):
            raise InputError(Message("bulk.unkept", name=upload.name)) from None
        with known_as(path, upload.name):
            yield path


def import_uploads(
    study: StudyFolder, uploads: Sequence[OpenFile], request: ImportRequest, shown_in: Language
) -> list[Message]:
    """Gives the account of what was stored."""
    if not uploads:
        raise field_error("files", Message("forms.no_file"))
    if request.case:
        require_one_of(request.case, study.cases.by_id)
    with in_field("files"), ExitStack() as stack:
        files = [stack.enter_context(_received(upload, study.folder)) for upload in uploads]
        if not (request.case or all(isinstance(each, OpenFile) or holds_many(each) for each in files)):
            raise field_error("question", Message("bulk.which_question"))
        imports = import_files(study, files, request, "imported")
    return account_of(imports, {case.id: case.title.shown(shown_in) for case in study.cases.by_id.values()})
