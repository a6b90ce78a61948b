"""A PDF as running text, in which a sentence is not broken where the page was full."""

import re
import statistics
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.documents import opened_pdf
from oncobench.io.files import MAX_TEXT_BYTES

# PDFium puts one of these for a hyphen that ends a line, and no line break after it.
_HYPHENS = "\x02\ufffe"
_LINE = re.compile(rf"[^\s{_HYPHENS}](?:[^\r\n{_HYPHENS}]*[^\s{_HYPHENS}])?[{_HYPHENS}]?")
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_IS_WIDE = re.compile(f"[{_WIDE}]")
_BESIDE_CHINESE = re.compile(rf"(?<=[{_WIDE}]) (?=\S)|(?<=\S) (?=[{_WIDE}])")
_FIRST_WORD = re.compile(rf"[(（“《]?(?:[{_WIDE}]|[^\s{_WIDE}]+)?[，。、；：）！？”》]*")
_ITEM = re.compile(
    r"[-*•◦▪●○·\uf0b7]\s|[•◦▪●○#|]|\(?\d{1,2}[.)](?:\d{1,2}\.?)?\s|[（(]?[\d一二三四五六七八九十]{1,2}[、）]"
)
_PAGE_NUMBER = re.compile(r"(?:page|第|-)? ?(\d+) ?(?:页|-)?(?:\W*(?:/|of|共) ?\d+ ?页?)?", re.IGNORECASE)
# Fonts give ligatures, and radicals that look like common characters.
_GLYPHS = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5]")


class _Line(NamedTuple):
    text: str
    right: float
    bottom: float
    height: float
    first_word: float
    """Its width: what the line before would have needed room for."""


def read_pdf(path: Path) -> str:
    lines: list[_Line] = []
    margin, characters = 0.0, 0
    with opened_pdf(path) as pdf:
        for number, page in enumerate(pdf, start=1):
            text = page.get_textpage()
            if (characters := characters + text.count_chars()) > MAX_TEXT_BYTES:
                raise InputError(Message("files.too_large", path=path, megabytes=MAX_TEXT_BYTES // 1000000))
            lines += _without_page_number(list(_lines(text)), number)
            # Where no line is full, the longest does not show the margin. No usual one is as wide as this.
            margin = max(margin, 0.8 * page.get_width())
    if not lines:
        raise InputError(Message("files.no_text", path=path))
    margin = max(margin, *(line.right for line in lines))
    steps = [one.bottom - after.bottom for one, after in pairwise(lines) if one.bottom > after.bottom]
    step = statistics.quantiles(steps)[0] if len(steps) > 1 else lines[0].height
    joined = "".join(one.text + _joint(one, after, margin, step) for one, after in pairwise(lines))
    joined = re.sub(f"[{_HYPHENS}]", "-", joined + lines[-1].text)
    return _GLYPHS.sub(lambda glyph: unicodedata.normalize("NFKC", glyph[0]), joined)


def _lines(page: Any) -> Iterator[_Line]:
    from pypdfium2.raw import FPDFText_GetUnicode

    text = "".join(chr(FPDFText_GetUnicode(page, index) or 0xFFFD) for index in range(page.count_chars()))
    text = _BESIDE_CHINESE.sub(lambda space: "\0" if _is_typeset(page, space.start()) else " ", text)
    for line in _LINE.finditer(text):
        word = _FIRST_WORD.match(line[0])
        left, bottom, _, top = page.get_charbox(line.start(), loose=True)
        word_end = page.get_charbox(line.start() + max(word.end() if word else 0, 1) - 1, loose=True)[2]
        right = page.get_charbox(line.end() - 1, loose=True)[2]
        # An emoji comes as two halves.
        whole = line[0].replace("\0", "").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        yield _Line(whole, right, bottom, top - bottom, word_end - left)


def _is_typeset(page: Any, space: int) -> bool:
    """Whether it is only the thin gap that is set between Chinese and Latin letters, which nobody typed."""
    from pypdfium2.raw import FPDFText_IsGenerated

    if not FPDFText_IsGenerated(page, space):
        return False
    _, bottom, right, top = page.get_charbox(space - 1, loose=True)
    return bool(page.get_charbox(space + 1, loose=True)[0] - right < (top - bottom) / 3)


def _without_page_number(lines: list[_Line], number: int) -> list[_Line]:
    if len(lines) < 2:
        return lines
    lowest, above = sorted(lines, key=lambda line: line.bottom)[:2]
    found = _PAGE_NUMBER.fullmatch(lowest.text)
    is_footer = found and found[1] == str(number) and above.bottom - lowest.bottom > 1.5 * lowest.height
    return [line for line in lines if not (is_footer and line is lowest)]


def _joint(line: _Line, after: _Line, margin: float, step: float) -> str:
    """`step` is the usual distance between two lines of a paragraph."""
    if line.bottom - after.bottom > 1.4 * max(step, line.height):
        return "\n\n"
    if _ITEM.match(after.text) or line.right + after.first_word + 1.5 * line.height < margin:
        return "\n"
    return "" if _IS_WIDE.search(line.text[-1] + after.text[0]) or line.text[-1] in f"-–/{_HYPHENS}" else " "
