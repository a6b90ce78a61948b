"""The plan that a guideline itself would choose for a patient."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from oncobench.clinical.guidelines import diagram
from oncobench.clinical.guidelines.file_format import TableRule
from oncobench.clinical.guidelines.guideline import Guideline
from oncobench.clinical.guidelines.likeness import likeness_under
from oncobench.clinical.guidelines.possible_values import Knowledge
from oncobench.clinical.guidelines.variables import BY_NAME, VARIABLES, highest, lowest
from oncobench.clinical.plan import DECISIONS, Decision, Operation, Stance
from oncobench.clinical.regimen import Regimen

_COMMONEST = {
    "timing": "after_surgery", "size": 18, "er": 90, "pr": 60, "menopause": "post", "score": "not_done", "age": 58,
    "grade": "2", "ki67": 15, "brca": "not_tested", "dcis_size": 15, "margin_width": 2, "qtc": 410, "residual": "true",
}  # fmt: skip
_GIVEN_TOGETHER = ("chemotherapy", "anti_her2", "endocrine", "ovarian_suppression")
_COMMONEST_MASKS = [
    BY_NAME[v.name].parse(_COMMONEST[v.name]) if v.name in _COMMONEST else 1 for v in VARIABLES
]


@dataclass(frozen=True, slots=True)
class Reference:
    plan: dict[Decision, Stance]
    drugs: dict[Decision, tuple[str, ...]]
    operation: Operation
    beside: tuple[Decision, ...] = ()
    """Treatments that go with its drugs, and that it was not asked about."""

    @property
    def regimen(self) -> Regimen:
        drugs = (drug for drugs in self.drugs.values() for drug in drugs)
        return Regimen(frozenset([*self.drugs, *drugs, *self.beside]))


def _commonest_completion(known: Knowledge) -> list[int]:
    """One patient whom she may turn out to be."""
    return [
        mask & usual or 1 << (highest(mask) if mask < usual else lowest(mask))
        for mask, usual in zip(known.masks, _COMMONEST_MASKS, strict=True)
    ]


def _stance(rule: TableRule, undecided: Stance) -> Stance:
    if rule.verdict == "optional":
        return "for" if rule.lean else undecided
    return "for" if rule.verdict == "required" else "against"


def _plan_for_all(
    guideline: Guideline, masks: Sequence[int], preferred: Mapping[Decision, Stance]
) -> dict[Decision, Stance] | None:
    """The plan nearest to `preferred` that is allowed for every patient within `masks`, if there is one."""
    plan, may_give = {}, set()
    for decision, stance in preferred.items():
        rules = guideline.file.decisions[decision]
        verdicts = {rules[index].verdict for index in diagram.ends(guideline.table(decision), masks)}
        if verdicts <= {"required", "optional"}:
            may_give.add(decision)
        elif "required" in verdicts:
            return None
        plan[decision] = "for" if "required" in verdicts else stance if decision in may_give else "against"
    for rule, when in guideline.together:
        if all(plan.get(decision, "for") != "for" for decision in rule.one_of) and 1 in diagram.ends(
            when, masks
        ):
            plan.update(
                dict.fromkeys([decision for decision in rule.one_of if decision in may_give][:1], "for")
            )
    return plan


def reference_plan(
    guideline: Guideline, known: Knowledge, decisions: Sequence[Decision] = DECISIONS, commit: bool = False
) -> Reference:
    """Allowed whatever her missing facts are, if any plan is; otherwise right for the commonest of them.

    With `commit`, an option that the guideline does not lean towards is declined. A decision that it has no
    table for is taken as such an option.
    """
    likely = _commonest_completion(known)
    tables = guideline.file.decisions

    def rule_for(decision: Decision) -> TableRule:
        return tables[decision][diagram.ends(guideline.table(decision), likely).pop()]

    rules = {decision: rule_for(decision) for decision in decisions if decision in tables}
    undecided: Stance = "against" if commit else "optional"
    preferred = {d: _stance(rule, undecided) for d, rule in rules.items()}
    plan = (
        _plan_for_all(guideline, known.masks, preferred) or _plan_for_all(guideline, likely, preferred) or {}
    )
    drugs = {decision: rules[decision].drugs for decision, stance in plan.items() if stance == "for"}
    if plan.get("ovarian_suppression") == "against" and preferred["ovarian_suppression"] == "for":
        # The usual tablet was chosen to go with it.
        drugs |= {name: () for name in drugs if name == "endocrine"}
    beside = tuple(
        name
        for name in _GIVEN_TOGETHER
        if name not in decisions and _stance(rule_for(name), "against") == "for"
    )
    return Reference(dict.fromkeys(decisions, undecided) | plan, drugs, _operation(known), beside)


def reference_kind(guideline: Guideline, known: Knowledge) -> Hashable:
    """It is equal for two patients only if their reference plans are.

    Patients of one kind lack the same of the facts that matter, and so have the same commonest completion.
    """
    return likeness_under(guideline).kind(known.masks), _operation(known)


def _operation(known: Knowledge) -> Operation:
    had = known.word("surgery")
    conserving = had == "bcs" if had else known.word("t4") == "none" and highest(known.of("size")) <= 50
    return "bcs" if conserving else "mastectomy"
