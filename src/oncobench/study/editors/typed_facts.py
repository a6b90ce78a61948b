"""Facts as a clinician types them into a form: 2.3cm, 45岁, 1/3, 20-30, <1."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from oncobench.clinical.facts import Facts
from oncobench.clinical.guidelines.possible_values import PossibleFacts
from oncobench.errors import InputError, field_error
from oncobench.i18n.messages import Message
from oncobench.io.tables import fold
from oncobench.io.yaml_files import read_bundled_yaml
from oncobench.reading.pathology.patient_reading import without_contradictions
from oncobench.records.cells.values import NODE_RATIO, read_fact, read_number, usual_missing

GROUPS: dict[str, dict[str, list[str] | None]] = read_bundled_yaml(Path(__file__).with_name("fact_form.yaml"))
CHOICES = {name: choices for group in GROUPS.values() for name, choices in group.items()}

_CUT_OFFS = {"er_percent": (1, 10), "pr_percent": (1, 20), "ki67_percent": (20, 30)}
"""Figures at which a subtype or a guideline's advice changes."""
_FIGURE = r"\d{1,3}(?:\.\d+)?"
_RANGE = re.compile(rf"(?P<low>{_FIGURE})%?(?:[-~–—〜至]|to)(?P<high>{_FIGURE})%?\+?")
_BOUND = re.compile(rf"(?:(?P<under><|小于)|(?P<over>>|大于)|≥|>=)(?P<figure>{_FIGURE})%?")
_ROUGHLY = re.compile(r"^(?:约|about |approx\.? ?|~)|左右$")
_COUNTED = re.compile(r"(?<=\d) ?(?:枚|个|分|周岁|y/?o|years? old)$")
_LENGTH_UNIT = re.compile("(?:mm|cm|毫米|厘米)$")
_SURELY_MILLIMETRES = 10
_NOT_DONE = ("not done", "未做", "未检测")


def as_typed(name: str, value: Any) -> str:
    """What a form shows for a fact. It reads back as the same value."""
    if isinstance(value, tuple | list):
        return "; ".join(as_typed(name, each) for each in value or [0])
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:g} mm" if name.endswith("_mm") else f"{value:g}"
    return "" if value is None else value


def read_field(name: str, typed: str) -> dict[str, Any]:
    """The facts in one field. 1/3 gives both counts of nodes, and an ER of <1 only its status."""
    text = _ROUGHLY.sub("", fold(typed)).strip().replace("公分", "cm").replace(" of ", "/")
    text = _COUNTED.sub("", text)
    try:
        if choices := CHOICES[name]:
            return {name: getattr(Facts.model_validate({name: choices[choices.index(typed)]}), name)}
        return _read_typed(name, text)
    except ValueError:
        example = Message(f"own_case.like_{_kind(name)}")
        raise field_error(
            name, Message("own_case.not_understood", text=typed[:40], example=example)
        ) from None


def _kind(name: str) -> str:
    kinds = {"_mm": "length", "_percent": "share", "nodes_": "nodes", "age": "age"}
    return next((kind for part, kind in kinds.items() if part in name), "number")


def _read_typed(name: str, text: str) -> dict[str, Any]:
    if name == "recurrence_score" and text.replace("_", " ") in _NOT_DONE:
        return {name: "not_done"}
    if name.endswith("_mm") and text not in usual_missing():
        return {name: _lengths(name, text)}
    if name in _CUT_OFFS and (found := _share(name, text)):
        return found
    if text in usual_missing():
        return {}
    if name in NODE_RATIO.groupindex and NODE_RATIO.fullmatch(text):
        return {each: read_fact(each, text) for each in NODE_RATIO.groupindex}
    value = read_fact(name, text, "percent" if name.endswith("_percent") else None)
    if value is None:
        raise ValueError(text)
    return {name: value}


def _lengths(name: str, text: str) -> Any:
    """A unit at the end serves for every focus. With none, only a whole number from 10 is taken for mm."""
    # Microinvasion is reported with no figure of its own.
    text = re.sub(r"^(?:<=?|≤) ?(?=1 ?(?:mm|毫米)?$)", "", text)
    foci = [each.strip() for each in re.split("[;、]|, ", text) if each.strip()]
    if not foci or (len(foci) > 1 and name != "invasive_mm"):
        raise ValueError(text)
    unit = _LENGTH_UNIT.search(foci[-1])
    sizes = [
        read_fact(name, each if _LENGTH_UNIT.search(each) or not unit else each + unit[0]) for each in foci
    ]
    bare = [each for each in foci if not (unit or _LENGTH_UNIT.search(each))]
    whole = bare == foci and all(map(str.isdecimal, bare))
    if bare and not (whole and (bare == ["0"] or max(map(int, bare)) >= _SURELY_MILLIMETRES)):
        raise field_error(name, Message("own_case.which_unit", text=bare[0]))
    return sum(sizes, ()) if name == "invasive_mm" else sizes[0]


def _share(name: str, text: str) -> dict[str, Any]:
    """A range gives its middle and a lower bound its figure, unless a cut-off lies within."""
    receptor, squeezed = name.removesuffix("_percent"), text.replace(" ", "")
    if found := _RANGE.fullmatch(squeezed):
        low, high = read_number(found["low"]), read_number(found["high"])
        value = (low + high) / 2
    elif found := _BOUND.fullmatch(squeezed):
        figure = read_number(found["figure"])
        if found["under"] and figure == 1 and receptor != "ki67":
            return {receptor: "negative"}
        # An ER of exactly 10% is low, and one over it is not.
        least = figure + bool(found["over"] and (name, figure) == ("er_percent", 10))
        low, high, value = (0, figure, figure / 2) if found["under"] else (figure, 100, least)
    else:
        return {} if receptor == "ki67" else _status_alone(receptor, text)
    if not low < high <= 100:
        raise ValueError(text)
    if crossed := [cut for cut in _CUT_OFFS[name] if low < cut < high]:
        raise field_error(name, Message("own_case.spans_cut_off", text=text, cut=crossed[0]))
    return {name: value}


def _status_alone(receptor: str, text: str) -> dict[str, Any]:
    """For a word or a sign where a percentage was asked. A digit may be a share, or a score out of 8."""
    if re.search(r"\d", text) or text in usual_missing() - {"-"}:
        return {}
    return {receptor: "negative" if text == "-" else read_fact(receptor, text)}


def read_form(typed: Mapping[str, str]) -> PossibleFacts:
    """Its error names every field that is not understood, or else those that contradict each other."""
    values: dict[str, Any] = {}
    typed_in: dict[str, str] = {}
    problems: dict[str, str] = {}
    for field in (name for name in CHOICES if typed.get(name)):
        try:
            for name, value in read_field(field, typed[field]).items():
                if values.setdefault(name, value) != value:
                    problems |= dict.fromkeys((typed_in[name], field), Message("own_case.contradicts"))
                typed_in.setdefault(name, field)
        except InputError as error:
            problems |= error.fields
    if not problems:
        clashing = without_contradictions(values, typed_in).doubtful
        problems = {typed_in[name]: Message("own_case.contradicts") for name in clashing}
    if problems:
        raise InputError(Message.lines(*dict.fromkeys(problems.values())), problems)
    return PossibleFacts.model_validate(values)
