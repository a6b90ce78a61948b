"""A Word file as Markdown, with its tracked changes accepted."""

import io
import zipfile
from pathlib import Path

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.files import read_bytes
from oncobench.io.rich_text import as_plain_text

_MAX_BYTES = 50_000_000
_MAX_UNPACKED_BYTES = 200_000_000


def read_word(path: Path) -> str:
    import mammoth

    file = io.BytesIO(read_bytes(path, _MAX_BYTES))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > _MAX_UNPACKED_BYTES:
            raise ValueError
        page = mammoth.convert_to_html(file, convert_image=lambda _: [], ignore_empty_paragraphs=False).value
    # The library raises whatever a damaged part happens to cause.
    except Exception:
        raise InputError(Message("files.not_word", path=path)) from None
    # Text that is pasted into Word gets a paragraph for each line, and an empty one for a blank line.
    if "</p><p></p><p>" in page:
        page = page.replace("</p><p>", "<br>")
    return as_plain_text(f"<body>{page}</body>", path.name)
