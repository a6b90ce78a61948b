"""A text or PDF file as pages of text."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.files import read_bytes, read_text

MAX_DOCUMENT_BYTES = 100_000_000
MAX_PAGES = 5_000


@dataclass(frozen=True)
class Document:
    pages: tuple[str, ...]
    labels: tuple[str, ...] = ()
    """The pages' own numbers, where a PDF states them."""

    @cached_property
    def text(self) -> str:
        return "\n\n".join(self.pages)


def read_document(path: Path) -> Document:
    """In a text file, a form feed ends a page."""
    if path.suffix.lower() == ".pdf":
        document = _read_pdf(path)
    else:
        document = Document(tuple(read_text(path, MAX_DOCUMENT_BYTES).rstrip().split("\f")))
    if not document.text.strip():
        raise InputError(Message("files.no_text", path=path))
    return document


@contextmanager
def opened_pdf(path: Path) -> Iterator[Any]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(read_bytes(path, MAX_DOCUMENT_BYTES)) as pdf:
            if len(pdf) > MAX_PAGES:
                raise InputError(Message("files.too_many_pages", path=path, limit=MAX_PAGES))
            yield pdf
    except pypdfium2.PdfiumError as error:
        raise InputError(Message("files.not_pdf", path=path, cause=str(error))) from None


def _read_pdf(path: Path) -> Document:
    with opened_pdf(path) as pdf:
        pages = tuple(page.get_textpage().get_text_bounded().replace("\r\n", "\n") for page in pdf)
        labels = tuple(pdf.get_page_label(index) for index in range(len(pages)))
    return Document(pages, labels if any(labels) else ())
