"""An answer as inert HTML, with marks on exactly the quoted characters.

The parser only says where things start and end. Every word shown is cut from the answer itself.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from html import escape
from typing import Any, Literal, NamedTuple, get_args

import pyromark
from markupsafe import Markup

Kind = Literal["harm", "possible", "caution", "review", "missed", "partly", "earned", "citation", "rejected"]
"""Where marks overlap, the earliest kind here gives the colour."""
_KINDS = {kind: place for place, kind in enumerate(get_args(Kind))}

_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)
_AS_LETTERS = bytes.maketrans(b"?[]<&\0", b"xxxxxx")
# CommonMark leaves the stars in "**Stage:**IA", which answers write all the time.
_BEFORE_STARS = re.compile(rb"[:;.,)!](?=\*\*\w)")
# Text captured from a web chat has each footnote's number on a line of its own.
_FOOTNOTE = re.compile(r"-\n\d{1,2}(?=\n)(?:\n(?=[-。，；：、.,;]))?")
_WORD = re.compile(r"[^\W_]")
_NUMBER = re.compile(r"\s*(\d+)")
_ELEMENTS = {"Emphasis": "em", "Strong": "strong", "TableRow": "tr", "BlockQuote": "blockquote"}
_TAGS = {name: (f"<{element}>", f"</{element}>") for name, element in _ELEMENTS.items()} | {
    "Paragraph": ("<p>", "</p>\n"),
    "Table": ("<table>", "</table>\n"),
    "TableHead": ("<thead><tr>", "</tr></thead>"),
}
_BREAKS = {"SoftBreak": "<br>\n", "HardBreak": "<br>\n", "Rule": "<hr>\n"}


class Mark(NamedTuple):
    start: int
    end: int
    kind: Kind
    label: str
    """Shown when the pointer rests on the words."""
    tag: str = ""
    """Shown after them, like a footnote's number."""
    anchor: str = ""


class _WordsLostError(Exception):
    """Markdown would drop words, as it does with a table row's surplus cells."""


class _Marker:
    """Writes stretches of the source in order, cut wherever a mark starts or ends."""

    def __init__(self, source: str, marks: Sequence[Mark]) -> None:
        self.source = source
        self.cuts = sorted({0, len(source), *(end for mark in marks for end in mark[:2])})
        self.covering: list[list[Mark]] = [[] for _ in self.cuts]
        for mark in sorted(marks, key=lambda mark: _KINDS[mark.kind]):
            for place in range(bisect_left(self.cuts, mark.start), bisect_left(self.cuts, mark.end)):
                self.covering[place].append(mark)
        self.begun: set[Mark] = set()

    def write(self, start: int, end: int) -> str:
        html = ""
        while start < end:
            place = bisect_right(self.cuts, start)
            stop, marks = min(end, self.cuts[place]), self.covering[place - 1]
            words = escape(self.source[start:stop])
            html += self._wrap(words, marks) if marks else words
            start = stop
        return html

    def _wrap(self, html: str, marks: list[Mark]) -> str:
        anchors = tagged = ""
        if fresh := [mark for mark in marks if mark not in self.begun]:
            self.begun.update(fresh)
            anchors = "".join([f'<a id="{escape(mark.anchor)}"></a>' for mark in fresh if mark.anchor])
            if tags := {mark.tag: None for mark in fresh if mark.tag}:
                tagged = f' data-tag="{escape(" ".join(tags))}"'
        title = escape("\n".join({mark.label: None for mark in marks}))
        return f'{anchors}<mark class="{marks[0].kind}" title="{title}"{tagged}>{html}</mark>'


def _layout_of(source: str) -> str:
    """The source with a letter for all that is not layout.

    So the parser's byte offsets count characters, and links, images, HTML and entities stay as typed.
    """
    return _BEFORE_STARS.sub(b"x", source.encode("ascii", "replace").translate(_AS_LETTERS)).decode()


class _Writer:
    """Follows the parser's events through the source."""

    def __init__(self, source: str, marks: Sequence[Mark]) -> None:
        self.source = source
        self.marker = _Marker(source, marks)
        self.cursor = 0
        self.closing = [""]

    def render(self) -> str:
        parts = []
        event: Any
        for event, span in _PARSER.events_with_range(_layout_of(self.source)):
            if isinstance(event, str):
                parts.append(_BREAKS[event])
            elif "Text" in event:
                parts.append(self._text(span["start"], span["end"]))
            elif "End" in event:
                parts.append(self.closing.pop())
            elif "Start" in event:
                opening, closing = self._element(event["Start"], span["start"], span["end"])
                parts.append(opening)
                self.closing.append(closing)
            else:
                parts.append(self._code(span["start"], span["end"]))
        self._text(len(self.source), len(self.source))
        return "".join(parts)

    def _text(self, start: int, end: int) -> str:
        if start != self.cursor and (start < self.cursor or _WORD.search(self.source, self.cursor, start)):
            raise _WordsLostError
        self.cursor = end
        return self.marker.write(start, end)

    def _code(self, start: int, end: int) -> str:
        ticks = end - start - len(self.source[start:end].lstrip("`"))
        return f"<code>{self._text(start + ticks, end - ticks)}</code>"

    def _element(self, tag: Any, start: int, end: int) -> tuple[str, str]:
        name, detail = (tag, None) if isinstance(tag, str) else next(iter(tag.items()))
        if name in _TAGS:
            return _TAGS[name]
        if name == "TableCell":
            return ("<th>", "</th>") if self.closing[-1].endswith("</thead>") else ("<td>", "</td>")
        if name == "Item":
            return self._item(start), "</li>\n"
        if name == "List":
            return ("<ul>", "</ul>") if detail is None else ("<ol>", "</ol>")
        if name == "Heading":
            # A line of dashes under some words is a rule in a chat's answer, and not a heading.
            underlined = "\n" in self.source[start:end].rstrip()
            return ("<p>", "</p><hr>\n") if underlined else ("<h6>", "</h6>\n")
        if detail == "Indented":
            return '<p class="typed">', "</p>\n"
        line = self.source[start:end].partition("\n")[0].rstrip()
        about = self._text(start + len(line) - len(line.lstrip("`~ \t")), start + len(line))
        return f"<pre><small>{about}</small>", "</pre>\n"

    def _item(self, start: int) -> str:
        if self.closing[-1] != "</ol>" or not (number := _NUMBER.match(self.source, start)):
            return "<li>"
        self._text(number.start(1), number.end(1))
        return f'<li value="{int(number[1])}">'


def render_answer(text: str, marks: Sequence[Mark] = ()) -> Markup:
    """Markdown where that keeps every word, and otherwise the text as it was typed."""
    source = text.replace("\0", "\ufffd")
    try:
        return Markup(_Writer(_FOOTNOTE.sub(lambda note: note[0].replace("\n", " "), source), marks).render())
    except _WordsLostError:
        return Markup(f'<p class="typed">{_Marker(source, marks).write(0, len(source))}</p>')
