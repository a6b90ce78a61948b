"""Numbers and names as the report shows them, in any language."""

import re
import unicodedata
from bisect import bisect_right
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from itertools import accumulate

DASH = "—"
# These would reverse the words and numbers that follow a name in a sentence.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=4096)
def fixed(value: float | None, places: int = 2) -> str:
    """Rounded half up, after removing the noise that would put 69.85 just under its half."""
    if value is None:
        return DASH
    rounded = Decimal(f"{value:.9f}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    return f"{rounded + 0:f}".replace("-", "−")


@lru_cache(maxsize=4096)
def number(value: float | None, places: int = 2) -> str:
    """As `fixed`, without trailing zeros."""
    text = fixed(value, places)
    return text.rstrip("0").rstrip(".") if "." in text else text


def percent(share: float | None, places: int = 0) -> str:
    """A percentage that says 0% only for none and 100% only for all."""
    if share is None:
        return DASH
    share = round(share, 9)
    text, step = fixed(share * 100, places), 10.0**-places
    if text == fixed(0, places) and share > 0:
        return f"<{fixed(step, places)}%"
    return f">{fixed(100 - step, places)}%" if text == fixed(100, places) and share < 1 else f"{text}%"


def tenths(share: float | None) -> str:
    return percent(share, 1)


def points(difference: float) -> str:
    """A difference of two shares, in percentage points with its sign."""
    text = fixed(difference * 100, 1)
    return text if text[0] == "−" or text == "0.0" else f"+{text}"


def p_value(p: float | None) -> str:
    return "<0.001" if p is not None and p < 0.001 else fixed(p, 3)


def count(value: float) -> str:
    return f"{value:,.0f}"


def minute(time: str) -> str:
    """An ISO time to the minute, with its zone; any other text as given."""
    return re.sub(r"^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::[\d.]+)?", r"\1 \2", time).replace("+00:00", " UTC")


def one_line(text: str) -> str:
    return " ".join(_DIRECTION_CONTROLS.sub("", text).split())


def width(text: str) -> int:
    """A Chinese character counts double."""
    if text.isascii():
        return len(text)
    return sum(map(_character_width, text))


@lru_cache(maxsize=8192)
def _character_width(character: str) -> int:
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _fitting(text: str, room: int) -> int:
    """How many characters fit in `room`."""
    if text[: room + 1].isascii():
        return min(len(text), max(room, 0))
    return bisect_right(list(accumulate(map(_character_width, text[: room + 1]))), room)


def clip(text: str, room: int) -> str:
    text = one_line(text)
    if 2 * len(text) <= room or _fitting(text, room) == len(text):
        return text
    return text[: _fitting(text, room - 1)].rstrip() + "…"


def excerpt(quote: str, room: int) -> str:
    """A quote on one line, without the Markdown that surrounded it."""
    return clip(quote.replace("**", "").strip("|# \n"), room)


def clip_middle(text: str, room: int | None) -> str:
    """Keeps both ends, since long model names tend to differ only in their last characters."""
    text = one_line(text)
    if room is None or _fitting(text, room) == len(text):
        return text
    head, tail = _fitting(text, room // 2), _fitting(text[::-1], (room - 1) // 2)
    return f"{text[:head]}…{text[-tail:]}"
