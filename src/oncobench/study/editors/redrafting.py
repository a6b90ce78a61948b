"""Keeps a drafted case whole: her changes outlast corrected facts, and its prompts ask what its key scores."""

import re
from typing import Any

from oncobench.clinical.guidelines.possible_values import knowledge_of
from oncobench.clinical.plan import DECISIONS, Decision
from oncobench.clinical.registry import display_name
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.case_from_facts import (
    asked_name,
    numbered_and_scaled,
    unscored_notes,
)
from oncobench.grading.rubric import Item
from oncobench.study.editors.key_changes import Expected, drop_references, harm_of, set_harms
from oncobench.study.editors.yaml_changes import literal

Data = dict[str, Any]
_LAST_NUMBER = re.compile(r"^(\d+)\. .*\Z", re.MULTILINE)


def _items(case: Case) -> dict[str, Item]:
    """By the id of the first checkpoint, which unlike an item's number is the same in every draft."""
    return {item.checkpoints[0].id: item for item in case.rubric.items}


def _dump(item: Item) -> Data:
    return item.model_dump(mode="json", exclude_defaults=True)


def with_her_changes(new: Data, old_draft: Case, hers: Case) -> Data:
    """`new` is the draft from the new facts, and `hers` is `old_draft` as she has edited it."""
    draft = Case.model_validate(new)
    before, own, items = _items(old_draft), _items(hers), _items(draft)
    rewritten = {
        name: item
        for name, item in own.items()
        if name not in before or _dump(item)["checkpoints"] != _dump(before[name])["checkpoints"]
    }
    settled = {each.about for item in rewritten.values() if (each := Expected.of(item.checkpoints[0]))}
    # Neither what she removed, nor a second item on what she has settled herself.
    gone = before.keys() - own.keys() | {f"{about}_right" for about in settled} - rewritten.keys()
    merged = {name: _dump(item) for name, item in (items | rewritten).items() if name not in gone}
    if {name: item.weight for name, item in own.items()} != {
        name: item.weight for name, item in before.items()
    }:
        for name in merged.keys() & own.keys():
            merged[name]["weight"] = own[name].weight
    rubric = new["rubric"]
    rubric["items"] = numbered_and_scaled(list(merged.values()))
    rubric["dimensions"] |= {name: text.given() for name, text in hers.rubric.dimensions.items()}
    harms = {
        name: harm_of(hers.rubric, name)
        for name in DECISIONS
        if name in settled or harm_of(hers.rubric, name) != harm_of(old_draft.rubric, name)
    }
    set_harms(rubric, draft.rubric, harms)
    for name, prompt in hers.prompts.items():
        if name not in old_draft.prompts:
            new["prompts"][name] = prompt.model_dump(mode="json", exclude_defaults=True)
        elif prompt.text != old_draft.prompts[name].text:
            new["prompts"][name]["text"] = prompt.text.given()
    drop_references(new, set())
    return new


def ask_what_is_scored(document: Data, before: Case) -> None:
    """A model must not lose points on a decision that it was not asked about. `document` is `before`, edited."""
    after = Case.model_validate(document)
    treated = knowledge_of(after.facts).word("timing") == "after_neoadjuvant"
    for name, prompt in after.prompts.items():
        new = [each for each in _scored(after, name) if each not in _scored(before, name)]
        asking = {
            language: _asking(text, new, treated, language) for language, text in prompt.text.given().items()
        }
        if asking != prompt.text.given():
            document["prompts"][name]["text"] = literal(asking)
    for place, note in enumerate(after.notes):
        named = re.split("[:,.] ?", note.shown("en"))
        left_open = [each for name in named for each in DECISIONS if display_name(each, "en") == name]
        if [note.given()] == unscored_notes(left_open) and after.rubric.decisions & set(left_open):
            still = unscored_notes([each for each in left_open if each not in after.rubric.decisions])
            notes = [each.given() for each in after.notes]
            document["notes"] = literal([*notes[:place], *still, *notes[place + 1 :]])


def _scored(case: Case, prompt: str) -> list[Decision]:
    accepted = (
        case.accepted(case.checkpoints_named(case.prompts[prompt].asks)) if prompt in case.prompts else {}
    )
    return [each for each in DECISIONS if each in accepted]


def _asking(prompt: str, decisions: list[Decision], treated_first: bool, language: str) -> str:
    """A prompt that she has left without a closing numbered list is hers alone."""
    for name in (asked_name(each, treated_first, language) for each in decisions):
        if f". {name}\n" not in f"{prompt}\n" and (last := _LAST_NUMBER.search(prompt.rstrip())):
            prompt = f"{prompt.rstrip()}\n{int(last[1]) + 1}. {name}"
    return prompt
