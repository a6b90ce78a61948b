"""Takes one answer from a file or a paste, and refuses whatever is more than that."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.bundles import Bundle, bundle_in, is_chat_export
from oncobench.evaluations.cases.library.case import Case
from oncobench.i18n.catalogue import LANGUAGES
from oncobench.i18n.messages import Message
from oncobench.io.files import MAX_TEXT_BYTES, read_text
from oncobench.io.pdf_text import read_pdf
from oncobench.io.rich_text import as_plain_text
from oncobench.io.thinking.parts import parts_of
from oncobench.io.word_text import read_word
from oncobench.providers.replies import storable

_Refusal = Bundle | Literal["archive", "document"]
_BY_SUFFIX: dict[str, _Refusal] = {
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".parquet"), "table"),
    ".zip": "archive",
    **dict.fromkeys((".doc", ".odt", ".mht", ".mhtml", ".eml", ".webarchive", ".ipynb"), "document"),
}
_PIECE = 20
"""A prompt is sought in pieces of this many letters."""
_MOST_OF_A_PROMPT = 0.9


def read_answer_file(path: Path) -> str:
    """The file's text, for `one_answer`."""
    if refusal := _BY_SUFFIX.get(path.suffix.lower()):
        raise InputError(Message(f"answers.is_{refusal}", place=path.name))
    text = {".docx": read_word, ".pdf": read_pdf}.get(path.suffix.lower(), read_text)(path)
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(Message("files.too_large", path=path, megabytes=MAX_TEXT_BYTES // 1000000))
    return text


def prompts_of(case: Case) -> Iterator[str]:
    """All of the case's, since a wrong file may well come with a wrong option."""
    for prompt in case.prompts.values():
        for language in LANGUAGES:
            if template := prompt.text.exactly(language):
                yield case.fill(template, language)
        yield from prompt.then.given().values() if prompt.then else ()


def one_answer(text: str, source: str | None, prompts: Iterable[str] = ()) -> str:
    """`text` as plain text, with any thinking. It must be one answer, and hold none of `prompts`."""
    place = source or Message("answers.the_answer")
    # Before it is made plain, since a saved page tells its speakers in tags and scripts.
    if is_chat_export(text):
        raise InputError(Message("answers.is_chat", place=place))
    plain = storable(_without_json_escapes(as_plain_text(text, place)))
    answer = parts_of(plain).answer
    if bundle := bundle_in(answer):
        raise InputError(Message(f"answers.is_{bundle}", place=place))
    letters = _letters(answer)
    for prompt in map(_letters, prompts):
        if prompt and prompt == letters:
            raise InputError(Message("answers.is_the_prompt", place=place))
        if _holds(letters, prompt):
            raise InputError(Message("answers.holds_the_prompt", place=place))
    return plain


def _without_json_escapes(text: str) -> str:
    """Programs save Chinese in JSON as codes, in which no word can be read."""
    if "\\u" not in text:
        return text
    try:
        return json.dumps(json.loads(text), ensure_ascii=False, indent=2)
    except (ValueError, RecursionError):
        return text


def _letters(text: str) -> str:
    """A chat's page shows a prompt without its marks and list numbers."""
    return re.sub(r"[\W\d_]+", "", text).lower()


def _holds(answer: str, prompt: str) -> bool:
    """An answer may fairly repeat the record, the questions, or all of a very short prompt."""
    if len(prompt) < 10 * _PIECE:
        return len(prompt) >= _PIECE and prompt in answer
    pieces = [prompt[start : start + _PIECE] for start in range(0, len(prompt), _PIECE)]
    return sum(piece in answer for piece in pieces) >= _MOST_OF_A_PROMPT * len(pieces)
