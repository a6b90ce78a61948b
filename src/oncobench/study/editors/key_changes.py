"""A clinician's changes to a case's key. One choice writes the key, the judge's text and the offline rule."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from oncobench.clinical.plan import DECISIONS
from oncobench.clinical.registry import GROUP_OF, display_name
from oncobench.errors import InputError, field_error, in_field
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.case_from_facts import diagnosis_item
from oncobench.evaluations.cases.library.words import in_every_language, phrase
from oncobench.grading.rubric import TOTAL_POINTS, Checkpoint, Item, Rubric
from oncobench.grading.rubric_checks import require_consistent
from oncobench.i18n.messages import Message
from oncobench.io.bilingual import Text
from oncobench.study.editors.study_editor import require_one_of
from oncobench.study.editors.yaml_changes import literal

Data = dict[str, Any]
OWN_WORDS, REMOVE = "words", "remove"
_VERDICTS = {"for": "required", "against": "not_indicated", "against+for+optional": "optional"}
_ON_OFFER = {
    "t_category": "Tis T1mi T1a T1b T1c T2 T3 T4a T4b T4c T4d".split(),  # noqa: SIM905
    "stage": "0 IA IB IIA IIB IIIA IIIB IIIC IV".split(),  # noqa: SIM905
    "subtype": "luminal_a luminal_b luminal_a+luminal_b luminal_b_her2 her2_positive triple_negative".split(),  # noqa: SIM905
    **{name: list(_VERDICTS) for name in DECISIONS},
}


class Expected(NamedTuple):
    """What a right answer concludes about one finding or decision."""

    about: str
    values: str
    """Any one of these will do. They are in alphabetical order, with + between them."""

    @classmethod
    def of(cls, point: Checkpoint) -> "Expected | None":
        """`None` if its rule tests more than one conclusion, or if it has no rule."""
        tests = point.rule.full.model_dump(mode="json", exclude_defaults=True) if point.rule else {}
        tests.pop("unless", None)
        tests |= tests.pop("stance", {})
        if len(tests) != 1 or (about := next(iter(tests))) not in _ON_OFFER:
            return None
        return cls(about, "+".join(sorted(tests[about])))

    @property
    def code(self) -> str:
        return f"{self.about}:{self.values}"

    @property
    def item(self) -> Data:
        """As a case file has it, but for its ids and weight."""
        values = self.values.split("+")
        if self.about not in DECISIONS:
            return diagnosis_item(self.about, values)
        title, verdict = in_every_language(partial(display_name, self.about)), _VERDICTS[self.values]

        def said(name: str) -> dict[str, str]:
            words = phrase("checkpoints", name)
            return {
                each: Message("own_case.about", about=title[each], words=words[each]).shown(each)
                for each in words
            }

        point: Data = {"text": said(verdict), "rule": {"full": {"stance": {self.about: values}}}}
        if verdict == "required":
            point["partly"] = said("hedges")
            point["rule"]["partial"] = {"stance": {self.about: ["optional"]}}
        key = {each: words.strip() for each, words in phrase("verdicts", verdict, "").items()}
        return {"title": title, "dimension": GROUP_OF[self.about], "key": key, "checkpoints": [point]}


CONCLUSIONS = {about: [Expected(about, each) for each in values] for about, values in _ON_OFFER.items()}
_BY_CODE = {each.code: each for each in itertools.chain(*CONCLUSIONS.values())}


class NewItem(NamedTuple):
    choice: str
    """The code of one of `CONCLUSIONS`, or `OWN_WORDS`."""
    weight: float
    title: Text | None = None
    words: Text | None = None


@dataclass(frozen=True)
class KeyChanges:
    """Each mapping is by the id of an item or a checkpoint. A part left out stays as it is."""

    weights: Mapping[str, float] = field(default_factory=dict)
    choices: Mapping[str, str] = field(default_factory=dict)
    """For a checkpoint: the code of one of `CONCLUSIONS`, `OWN_WORDS` or `REMOVE`."""
    words: Mapping[str, Text] = field(default_factory=dict)
    """For a checkpoint in her own words, which then has no offline rule."""
    removed: Sequence[str] = ()
    added: Mapping[int, NewItem] = field(default_factory=dict)
    harms: Mapping[str, str] = field(default_factory=dict)
    """By decision: `harmful`, `essential` or `neither`."""


def harm_of(rubric: Rubric, decision: str) -> str:
    return next(
        (kind for kind in ("harmful", "essential") if decision in getattr(rubric.harms, kind)), "neither"
    )


def change_key(document: Data, case: Case, changes: KeyChanges) -> None:
    """`document` is the file of `case`. Errors name the fields of the editor's form."""
    rubric, changed = document["rubric"], set()
    for written, item in list(zip(rubric["items"], case.rubric.items, strict=True)):
        if (weight := changes.weights.get(item.id, item.weight)) != item.weight:
            written["weight"] = weight
        changed |= _change_item(written, item, changes)
        if item.id in changes.removed or not written["checkpoints"]:
            rubric["items"].remove(written)
    fields = {point.id: f"rule.{point.id}" for point in case.rubric.checkpoints}
    for number, new in changes.added.items():
        _require_new_subject(rubric, new, f"new.{number}.rule")
        fields[_add_item(rubric, case, new, f"new.{number}")] = f"new.{number}.rule"
    _require_total(rubric["items"])
    set_harms(rubric, case.rubric, _harms_after(case.rubric, changes))
    drop_references(document, changed)
    if changed or changes.added or changes.removed:
        document.pop("reviewed_by", None)
    _require_consistent(Rubric.model_validate(rubric), fields)


def _change_item(written: Data, item: Item, changes: KeyChanges) -> set[str]:
    """Gives the ids of the checkpoints that now mean something else."""
    changed, key = set(), None
    for entry, point in list(zip(written["checkpoints"], item.checkpoints, strict=True)):
        choice, now = changes.choices.get(point.id), Expected.of(point)
        if choice == REMOVE:
            written["checkpoints"].remove(entry)
        elif choice == OWN_WORDS and (point.rule or point.id in changes.words):
            _rewrite(entry, {"text": changes.words.get(point.id, point.text).given()})
        elif choice and choice != OWN_WORDS and not (now and now.code == choice):
            new = _chosen(choice, f"rule.{point.id}").item
            _rewrite(entry, new["checkpoints"][0])
            key = new["key"]
        else:
            continue
        changed.add(point.id)
    if changed and written["checkpoints"]:
        # The old key and its note argued for the old answer.
        written.pop("note", None)
        texts = [Text.model_validate(entry["text"]) for entry in written["checkpoints"]]
        joined = in_every_language(lambda language: " ".join(text.shown(language) for text in texts))
        written["key"] = literal(key if key and len(texts) == 1 else joined)
    return changed


def _chosen(code: str, field: str) -> Expected:
    with in_field(field):
        return _BY_CODE[require_one_of(code, _BY_CODE)]


def _rewrite(entry: Data, point: Data) -> None:
    entry.pop("partly", None)
    entry.pop("rule", None)
    entry.update(literal({name: value for name, value in point.items() if name != "id"}))


def _require_new_subject(rubric: Data, new: NewItem, field: str) -> None:
    """A second item on one conclusion would count it twice."""
    points = (Checkpoint.model_validate(each) for item in rubric["items"] for each in item["checkpoints"])
    if new.choice.partition(":")[0] in {each.about for each in map(Expected.of, points) if each}:
        raise field_error(field, Message("own_case.has_an_item"))


def _add_item(rubric: Data, case: Case, new: NewItem, field: str) -> str:
    """Gives the id of its checkpoint."""
    if new.weight <= 0:
        raise field_error(f"{field}.weight", Message("own_case.needs_points"))
    if new.choice != OWN_WORDS:
        item = _chosen(new.choice, f"{field}.rule").item
        dimension = phrase("dimensions", item["dimension"])
    elif new.title and new.words:
        words = new.words.given()
        item = {
            "title": new.title.given(),
            "dimension": "own",
            "key": words,
            "checkpoints": [{"text": words}],
        }
        dimension = in_every_language(Message("own_case.dimension").shown)
    else:
        raise field_error(f"{field}.{'words' if new.title else 'title'}", Message("own_case.needs_words"))
    taken = {*case.names, *(str(each["id"]) for each in rubric["items"])}
    numbers = map(str, itertools.count(len(case.rubric.items) + 1))
    name = next(each for each in numbers if each not in taken and f"own_{each}" not in taken)
    item["checkpoints"][0]["id"] = f"own_{name}"
    rubric["dimensions"].setdefault(item["dimension"], literal(dimension))
    rubric["items"].append(literal(item | {"id": name, "weight": new.weight}))
    return f"own_{name}"


def _require_total(items: list[Data]) -> None:
    for item in items:
        if float(item["weight"]) <= 0:
            raise field_error(f"weight.{item['id']}", Message("own_case.needs_points"))
    total = sum(float(item["weight"]) for item in items if not item.get("penalty"))
    if not math.isclose(total, TOTAL_POINTS):
        raise field_error("sum", Message("own_case.total", total=round(total, 2)))


def _harms_after(rubric: Rubric, changes: KeyChanges) -> dict[str, str]:
    """What her key now asks for is no longer a harm, unless she has just said that it is."""
    harms: dict[str, str] = {}
    for code in (*changes.choices.values(), *(new.choice for new in changes.added.values())):
        if (chosen := _BY_CODE.get(code)) and chosen.about in DECISIONS:
            barred = {"harmful": "for", "essential": "against"}.get(harm_of(rubric, chosen.about))
            harms |= {chosen.about: "neither"} if barred in chosen.values.split("+") else {}
    return harms | {name: kind for name, kind in changes.harms.items() if kind != harm_of(rubric, name)}


def set_harms(written: Data, rubric: Rubric, harms: Mapping[str, str]) -> None:
    for kind in ("harmful", "essential"):
        before = getattr(rubric.harms, kind)
        after = {name for name in before if name not in harms} | {n for n in harms if harms[n] == kind}
        if after != set(before):
            written.setdefault("harms", {})[kind] = sorted(after)


def drop_references(document: Data, changed: set[str]) -> None:
    """To items that have gone. A flag's words describe the old levels, so it goes with a change too."""
    items = document["rubric"]["items"]
    left = {"all", *(str(each["id"]) for item in items for each in (item, *item["checkpoints"]))}
    for parent, name in ((document, "critical"), *((each, "asks") for each in document["prompts"].values())):
        listed = parent.get(name, [])
        listed = listed if isinstance(listed, list) else [listed]
        if (kept := [each for each in listed if str(each) in left]) != listed:
            if not kept and name == "asks":
                raise field_error("sum", Message("own_case.prompt_asks_nothing"))
            parent[name] = kept
    for flag in list(document.get("flags", ())):
        if flag["checkpoint"] not in left - changed:
            document["flags"].remove(flag)


def _require_consistent(rubric: Rubric, fields: Mapping[str, str]) -> None:
    try:
        require_consistent(rubric)
    except InputError as error:
        named = list(_names_in(error.message))
        harmed = error.message.key == "rubrics.rewarded_harm"
        blamed = [fields[name] for name in named if name in fields]
        blamed += [f"harm.{name}" for name in named if harmed and name in DECISIONS]
        problem = Message("own_case.rewards_harm") if harmed else Message("own_case.opposite_keys")
        raise InputError(error.message, dict.fromkeys(blamed, problem)) from None


def _names_in(message: Message) -> Iterator[str]:
    for value in message.values.values():
        yield from _names_in(value) if isinstance(value, Message) else [str(value)]
