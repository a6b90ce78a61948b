"""Drafts a case again from corrected facts, and keeps what the clinician had changed in the old draft."""

from typing import Any

from oncobench.clinical.plan import DECISIONS
from oncobench.evaluations.cases.library.case import Case
from oncobench.evaluations.cases.library.case_from_facts import numbered_and_scaled
from oncobench.grading.rubric import Item
from oncobench.study.editors.key_changes import Expected, drop_references, harm_of, set_harms

Data = dict[str, Any]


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
