"""Where an answer names a model: a well-known one, one of the study's own, or whichever it says that it is."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from oncobench.io.spans import Span
from oncobench.io.yaml_files import read_bundled_yaml

_NOT_WITHIN_A_WORD = r"(?<![A-Za-z0-9])(?:{})(?![A-Za-z])"
_VERSION = r"(?:[- :]?[A-Za-z]?\d[A-Za-z0-9_.-]{0,12}(?<![.-]))?"
_PIECE = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_a-zA-Z]+")
_FIRST_WORD = re.compile(r"[A-Za-z]{3,}|[^\W\d_a-zA-Z]{2,}")
# No everyday word has a capital inside it, or one of these endings.
_COINED = re.compile(r"[a-z][A-Z]|(?i:[a-z]{2}(?:gpt|llm|glm|llama|gemma)|[a-z]{4}(?<!chat)bot)$")
_ANY_COINED = r"[a-z]{1,20}(?:gpt|llm|glm|llama|gemma)(?<!sgpt)|(?-i:[A-Z][A-Za-z]{1,20}(?<!Chat)Bot)"
_CAPITALISED = r"[A-Z][\w.-]{1,30}(?<!\.)(?: [A-Z\d][\w.-]{0,30}(?<!\.)){0,3}"
_MACHINE = r"(?:AI|assistant|model|chatbot|LLM)\b"
_SELF_DESCRIBED = [
    re.compile(pattern)
    for pattern in (
        rf"(?:I am|I['’]m|This is|name is|\bAs) \**(?!AI\b)({_CAPITALISED})\**"
        rf"(?:,| [–—-]) (?:an?|your|the) [\w -]{{0,40}}{_MACHINE}",
        rf"(?:I am|I['’]m|\bAs an?) [^.\n]{{0,60}}?{_MACHINE},? "
        rf"(?:called|named|(?:developed|created|trained|built|made) by) \**({_CAPITALISED})",
        r"我[是叫] ?\**(?!一[个款名位]|由|AI|人工智能|[您你]的)([\w.-]{2,20}?)\**[，,] ?"
        r"(?:是?一[个款名位]|由|[您你]的)[^。\n]{0,30}(?:助手|模型|AI|人工智能)",
        r"(?:我是|作为)[^。\n]{0,30}?由([\w ]{2,24}?)(?:开发|研发|训练|推出)的[^。，\n]{0,16}(?:助手|模型|AI|人工智能)",
    )
]  # fmt: skip


@cache
def _known() -> dict[str, list[str]]:
    known: dict[str, list[str]] = read_bundled_yaml(Path(__file__).with_name("model_names.yaml"))
    return known


def _may_be_a_word(name: str) -> bool:
    return len(name) < 3 or (name.isascii() and name.isalpha() and not _COINED.search(name))


def _however_spaced(name: str) -> str:
    """`ward-bot` is also WardBot and Ward Bot."""
    return r"[\W_]{0,2}".join(_PIECE.findall(name)) or re.escape(name)


def _first_words(names: Iterable[str]) -> Iterator[str]:
    """A model listed as `HuatuoGPT-o1-8B` or `zephyr:7b` leaves out its size when it names itself."""
    return (word[0] for name in names if (word := _FIRST_WORD.match(name)) and word[0] != name)


def _used_as_a_name(words: Iterable[str]) -> str:
    """Capitalised within a sentence, as the speaker, or as a signature."""
    forms = "|".join(form for word in words for form in (word.capitalize(), word.upper()))
    name, speaks = _NOT_WITHIN_A_WORD.format(f"(?-i:{forms})"), "|".join(_known()["speaks"])
    introductions = "|".join(_known()["introductions"])
    return (
        rf"(?:(?-i:(?<=[a-z,] ))|(?<=\bAs )|(?<=[\u3400-\u9fff])|(?:{introductions})\s{{0,3}})"
        rf"{name}(?-i:(?! [A-Z][a-z]))"
        rf"|{name}(?=\** ?(?:{speaks}))|(?:(?<=[–—])|(?<=[–—-] )|(?<=\n)){name}(?=\W*\Z)"
    )


@lru_cache(maxsize=64)
def _name_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    first_words = [word for word in _first_words(names) if word.isascii()]
    distinctive = [_however_spaced(name) for name in (*names, *first_words) if not _may_be_a_word(name)]
    # "华佗（网页版）" is 华佗, but "本地-7B" must not hide every 本地.
    distinctive += [re.escape(word) for word in _first_words(names) if not word.isascii() and len(word) > 2]
    anywhere = "|".join([*sorted([*distinctive, *_known()["families"]], key=len, reverse=True), _ANY_COINED])
    patterns = [_NOT_WITHIN_A_WORD.format(anywhere) + _VERSION]
    # A model may be called "small" or "ward": such a word is hidden only where it is used as a name.
    if ordinary := [re.escape(name) for name in names if _may_be_a_word(name)]:
        opening = rf"(?:\A\W{{0,9}}|{'|'.join(_known()['introductions'])})\s{{0,3}}"
        patterns.append(opening + _NOT_WITHIN_A_WORD.format("|".join(ordinary)))
    if words := [word for word in (*names, *first_words) if len(word) > 2 and _may_be_a_word(word)]:
        patterns.append(_used_as_a_name(words))
    return re.compile("|".join(patterns), re.IGNORECASE)


def name_spans(text: str, names: Iterable[str]) -> list[Span]:
    """Where the text names a well-known model or maker, one of `names`, or itself. The spans may overlap."""
    spans = [Span(*match.span()) for match in _name_pattern(tuple(names)).finditer(text)]
    for name in {name for pattern in _SELF_DESCRIBED for name in pattern.findall(text)}:
        spans += [
            Span(*each.span()) for each in re.finditer(_NOT_WITHIN_A_WORD.format(re.escape(name)), text)
        ]
    return sorted(set(spans))


def may_be_one_model(one: str, other: str) -> bool:
    """Whether two names, such as `chat/Kimi` and `kimi-k2`, may be of one model or of one family."""
    return bool(_families(one) & _families(other))


def _families(name: str) -> set[str]:
    name = unicodedata.normalize("NFKC", name).rpartition("/")[2].casefold()
    groups = [*_known()["families"], *_known()["kin"]]
    known = {group for group in groups if any(each in name for each in group.casefold().split("|"))}
    return {*known, *_FIRST_WORD.findall(name)[:1], name}
