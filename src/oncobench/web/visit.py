"""`Visit`: one request as a page sees it, and the ways to answer it."""

import math
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlencode

from aiohttp import web
from jinja2 import Environment

from oncobench.errors import InputError, OncobenchError, field_error
from oncobench.i18n.catalogue import LANGUAGES, Language, Phrasebook, entries
from oncobench.i18n.messages import Message, shown, unpacked
from oncobench.i18n.money import forecast_cost, run_cost
from oncobench.io.system_errors import system_cause
from oncobench.rating.raters import rater_key
from oncobench.rating.rulings import VALUES
from oncobench.report.cases.marked_answer import render_answer
from oncobench.report.cases.run_view import finding_title, level_style
from oncobench.report.environment import templates_in
from oncobench.report.words import Words
from oncobench.study.workbench import SHEET_SUFFIXES, Workbench
from oncobench.web.listener import Listener

Reply = web.StreamResponse
Page = Callable[["Visit"], Reply]
PAGES = Phrasebook("workbench")
_OFFICE = "application/vnd.openxmlformats-officedocument"
_KINDS = {
    ".xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    ".docx": f"{_OFFICE}.wordprocessingml.document",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".pdf": "application/pdf",
    ".txt": "text/plain",
}
_REMEMBER_SECONDS = 180 * 24 * 3600


def address(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def download(path: Path) -> Reply:
    """Read at once, since Windows could not replace a file that a slow download held open."""
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(path.name)}"}
    try:
        return web.Response(body=path.read_bytes(), content_type=_KINDS[path.suffix], headers=headers)
    except OSError as error:
        raise InputError(Message("forms.unreadable_download", path=path, cause=system_cause(error))) from None


@contextmanager
def blaming_controls(controls: Mapping[str, str]) -> Iterator[None]:
    """Where a form's control has another name than the setting that it fills: the control, by the setting."""
    try:
        yield
    except InputError as error:
        error.fields = {controls.get(name, name): problem for name, problem in error.fields.items()}
        raise


def as_language(name: str | None) -> Language | None:
    return name if name in LANGUAGES else None


@cache
def page_words(language: Language) -> Words:
    """The workbench's words, on top of the report's."""
    return Words(
        language,
        PAGES,
        Phrasebook("rulings"),
        Phrasebook("board_pages"),
        Phrasebook("encoder"),
        Phrasebook("importing"),
        Phrasebook("progress"),
        Phrasebook("starting"),
        Phrasebook("undoing"),
        Phrasebook("own_case"),
    )


def _has_no_blanks(message: Message, language: Language) -> bool:
    phrases = entries(f"messages/{message.key.rpartition('.')[0] or 'common'}", language)
    return message.shown(language, plain=True) in phrases.values()


@cache
def templates() -> Environment:
    made = templates_in(Path(__file__).with_name("templates"))
    made.filters.update(render_answer=render_answer, level_style=level_style, unpacked=unpacked)
    made.globals.update(forecast_cost=forecast_cost, run_cost=run_cost)
    made.globals.update(rater_key=rater_key, ruling_values=VALUES, finding_title=finding_title)
    made.globals.update(address=address, languages=LANGUAGES, words_in=page_words)
    made.globals.update(sheet_suffixes=",".join(SHEET_SUFFIXES))
    return made


@dataclass
class Visit:
    request: web.Request
    served: Workbench | None
    """`None` on the list of studies."""
    listener: Listener
    fields: list[tuple[str, Any]] = field(default_factory=list)
    """The form, or for a GET the query."""
    csrf: str = ""
    rater: str = ""
    """The panel member whose link this is; blank for the owner."""
    link: str = ""
    """Says which rater's link a window was opened with, where one browser has opened several."""

    @property
    def workbench(self) -> Workbench:
        assert self.served is not None
        return self.served

    @cached_property
    def language(self) -> Language:
        chosen = self.request.query.get("lang") or self.recall("language")
        return as_language(chosen or self.request.headers.get("Accept-Language", "")[:2]) or "en"

    @property
    def words(self) -> Words:
        return page_words(self.language)

    @property
    def from_script(self) -> bool:
        return self.request.headers.get("X-Requested-With") == "fetch"

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {name: value for name, value in self.fields if isinstance(value, str)}

    def has(self, name: str) -> bool:
        return name in self._texts

    def text(self, name: str) -> str:
        return self._texts.get(name, "").replace("\r\n", "\n").strip()

    def texts(self, name: str) -> list[str]:
        return [value for key, value in self.fields if key == name and isinstance(value, str)]

    def number(self, name: str) -> float | None:
        if not (text := unicodedata.normalize("NFKC", self.text(name))):
            return None
        try:
            if math.isfinite(value := float(text)):
                return value
        except ValueError:
            pass
        raise field_error(name, Message("forms.not_a_number", text=text[:40]))

    def whole(self, name: str) -> int:
        value = self.number(name)
        if value is None or not value.is_integer():
            raise field_error(name, Message("forms.not_a_number", text=self.text(name)[:40]))
        return int(value)

    def upload(self, name: str) -> tuple[str, bytes]:
        for key, value in self.fields:
            if key == name and isinstance(value, web.FileField):
                return value.filename, value.file.read()
        raise field_error(name, Message("forms.no_file"))

    def recall(self, purpose: str) -> str:
        return unquote(self.request.cookies.get(self.listener.cookie(purpose), ""))

    def remember(self, reply: Reply, purpose: str, value: str, same_site: str = "Lax") -> Reply:
        name = self.listener.cookie(purpose)
        reply.set_cookie(name, quote(value), max_age=_REMEMBER_SECONDS, httponly=True, samesite=same_site)
        return reply

    def html(self, template: str, /, **values: object) -> str:
        return templates().get_template(f"{template}.html").render(values, t=self.words, visit=self)

    def page(self, template: str, /, status: int = 200, **values: object) -> Reply:
        return web.Response(text=self.html(template, **values), content_type="text/html", status=status)

    def go(self, path: str, **query: object) -> Reply:
        """A script is told where to go, so that its page is left only once all is saved."""
        if self.from_script:
            return web.json_response({"go": address(path, **query)})
        return web.Response(status=303, headers={"Location": address(path, **query)})

    def refuse(
        self,
        problem: str,
        status: int = 400,
        reveal: str = "",
        fill: str = "",
        fields: Mapping[str, str] | None = None,
    ) -> Reply:
        """`reveal` is the id of a hidden part of the form that offers a way on, and `fill` its text.

        `fields` has the problem of each control that is to blame, by its name.
        """
        if self.from_script:
            said = {"plain": problem, "reveal": reveal, "fill": fill, "fields": fields or {}}
            return web.json_response(said, status=status)
        typed = [self.text(name) for name in ("answer", "reply", "comment") if self.text(name)]
        return self.page("error", status, problem=problem, typed=typed)

    def worded(self, message: str) -> str:
        """In the page's language, and in words that name no command-line option."""
        return shown(message, self.language, plain=True)

    def explain(self, error: OncobenchError, reveal: str = "") -> Reply:
        problem = self.worded(error.message)
        # What fills a message's blanks may name a model or a file, which a rater must not learn.
        if self.rater and not _has_no_blanks(error.message, self.language):
            return self.refuse(self.words("error.for_rater"))
        fields = {name: self.worded(each) for name, each in error.fields.items()}
        return self.refuse(problem, reveal=reveal, fields=fields)

    @property
    def notice(self) -> str:
        """What the last step did. The address picks a phrase, and cannot supply one."""
        name, count = self.text("done"), self.text("n")
        if name not in PAGES.groups()["done"]:
            return ""
        return self.words(f"done.{name}", n=int(count) if count.isdecimal() and len(count) < 9 else 0)

    def pinned(self, path: str, **query: object) -> str:
        """An address that keeps this page's language, whichever another window has chosen since."""
        return address(path, **query, lang=self.language)

    def in_language(self, language: Language) -> str:
        kept = {name: value for name, value in self.request.query.items() if name != "token"}
        return "?" + urlencode(kept | {"lang": language})
