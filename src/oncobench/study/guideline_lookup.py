"""The guidelines for one set of facts, and a draft case from them. This checks answers; it is not advice."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from oncobench.clinical.facts import Facts
from oncobench.clinical.guidelines.file_format import RegimenRule, Sourced
from oncobench.clinical.guidelines.guideline import BUNDLED, Guideline, find_guideline, find_guidelines
from oncobench.clinical.guidelines.plain_words import RuleWords
from oncobench.clinical.guidelines.possible_values import PossibleFacts, knowledge_of
from oncobench.clinical.guidelines.regimen_grades import regimen_rules_for
from oncobench.clinical.patient_summary import summarise
from oncobench.clinical.plan import DECISIONS
from oncobench.errors import InputError
from oncobench.i18n.catalogue import Language, entries
from oncobench.i18n.messages import Message
from oncobench.io.files import write_file
from oncobench.io.schemas import validate
from oncobench.io.yaml_files import read_yaml


def read_facts(path: Path) -> Facts:
    return validate(PossibleFacts, read_yaml(path) or {}, path)


def _source(rule: Sourced, language: Language) -> dict[str, Any]:
    return {"reason": rule.reason.shown(language), "section": rule.section, "basis": rule.basis}


def _regimen_rule(guideline: Guideline, rule: RegimenRule, language: Language) -> dict[str, Any]:
    fits = rule.model_dump(mode="json", exclude={"when", "reason"})
    return {**fits, "wording": RuleWords(guideline, language).regimen(rule), **_source(rule, language)}


def consult_guidelines(
    facts: Facts, references: Sequence[str] = (), language: Language = "en"
) -> dict[str, Any]:
    """Stage, subtype and each guideline's verdicts, as `oncobench guideline --json` prints them."""
    guidelines = find_guidelines(references or BUNDLED)
    known, summary = knowledge_of(facts), summarise(facts)
    in_scope = [] if facts.out_of_scope else guidelines
    rulings = {guideline.id: guideline.rulings(known) for guideline in in_scope}
    return {
        "stage": summary.stage,
        "possible_stages": summary.stages,
        "tnm": summary.tnm,
        "subtype": summary.subtype,
        "possible_subtypes": summary.subtypes,
        "er_low": summary.er_low,
        "menopause": known.word("menopause"),
        "out_of_scope": facts.out_of_scope,
        "assumed": [entries("cohort_report", language)["assumed"][name] for name in known.assumed],
        "verdicts": {
            name: {decision: ruling.verdict for decision, ruling in each.items()}
            for name, each in rulings.items()
        },
        "differences": [
            d for d in DECISIONS if len({tuple(each[d].possible) for each in rulings.values()}) > 1
        ],
        "rules": {
            name: {
                decision: [
                    {"verdict": rule.verdict, "lean": rule.lean, **_source(rule, language)}
                    for rule in ruling.rules
                ]
                for decision, ruling in each.items()
            }
            for name, each in rulings.items()
        },
        "deciding_facts": {
            name: {d: r.deciding for d, r in each.items() if r.deciding} for name, each in rulings.items()
        },
        "at_least_one_of": {
            g.id: [{"decisions": rule.one_of, **_source(rule, language)} for rule in g.one_of_for(known)]
            for g in in_scope
        },
        "regimens": {
            g.id: {
                name: [_regimen_rule(g, rule, language) for rule in rules]
                for name in g.regimens
                if (rules := regimen_rules_for(g, known, name))
            }
            for g in in_scope
        },
        "unsafe": {
            g.id: [{"id": rule.id, **_source(rule, language)} for rule in g.unsafe_for(known)]
            for g in in_scope
        },
    }


def write_draft_case(facts_file: Path, guideline: str, out: Path | None) -> Path:
    import yaml

    from oncobench.evaluations.cases.library.case import Case
    from oncobench.evaluations.cases.library.case_from_facts import draft_case

    path = out or facts_file.with_name(f"{facts_file.stem}-case.yaml")
    if path.exists():
        raise InputError(Message("commands.out_exists", path=path))
    case_id = "".join(letter if letter.isalnum() else "-" for letter in path.stem)
    case = draft_case(case_id, read_facts(facts_file), find_guideline(guideline)) | {"guideline": guideline}
    validate(Case, case, path)

    class Dumper(yaml.SafeDumper):
        def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
            return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    header = "# A draft: check the record and each key before you rely on it.\n"
    write_file(path, header + yaml.dump(case, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=110))
    return path
