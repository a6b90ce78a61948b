import json
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from oncobench.clinical.facts import Facts
from oncobench.clinical.guidelines import diagram
from oncobench.clinical.guidelines.concordance import check_plan
from oncobench.clinical.guidelines.file_format import Conditions
from oncobench.clinical.guidelines.guideline import BUNDLED, bundled_text, find_guideline
from oncobench.clinical.guidelines.possible_values import KnownPatients, knowledge_of
from oncobench.clinical.guidelines.reference_plan import reference_plan
from oncobench.clinical.plan import DECISIONS, VERDICTS
from oncobench.clinical.random_patients import sample_patient
from oncobench.errors import InputError
from testbed.studies import oncobench, write_yaml

each_guideline = pytest.mark.parametrize("name", BUNDLED)
# Leaving one of these out brings in a stated assumption, which is not the same as not knowing.
ASSUMED = {"timing", "clinical_t", "clinical_n", "largest_deposit_mm"}
LUMINAL = {
    "age": 58, "menopause": "post", "surgery": "mastectomy", "margins": "clear", "invasive_mm": [15, 4],
    "nodes_positive": 0, "nodes_examined": 3, "grade": 2, "er_percent": 90, "pr_percent": 80, "her2_ihc": 0,
    "ki67_percent": 10, "recurrence_score": 18,
}  # fmt: skip


def known(facts):
    return knowledge_of(Facts(**facts))


def forgetting(patient, rng, share):
    return {name: value for name, value in patient.items() if name in ASSUMED or rng.random() > share}


@cache
def partly_known():
    rng = Random(7)
    return [known(forgetting(sample_patient(rng), rng, rng.choice([0, 0.2, 0.5]))) for _ in range(400)]


@each_guideline
def test_each_table_is_complete_and_has_no_unreachable_rule(name):
    guideline = find_guideline(name)
    in_situ_with_spread = {"size": 0, "any": [{"nodes": ">= 1"}, {"t4": ["wall_or_skin", "inflammatory"]}]}
    impossible = Conditions().compile({
        "any": [
            in_situ_with_spread,
            {"age": ">= 60", "menopause": "pre", "sex": "female"},
            {"nodes": 0, "micrometastases_only": True},
            {"residual": False, "residual_nodes": True},
        ]
    })  # fmt: skip
    for decision in DECISIONS:
        reached = diagram.ends(diagram.choose(impossible, 0, guideline.table(decision)))
        assert reached == set(range(len(guideline.file.decisions[decision]))), decision


@each_guideline
@given(seed=st.integers(0, 10**6))
def test_learning_a_fact_never_reverses_a_determined_verdict(name, seed):
    guideline, rng = find_guideline(name), Random(seed)
    patient = sample_patient(rng)
    facts = forgetting(patient, rng, 0.6)
    before = guideline.rulings(known(facts))
    for fact in rng.sample(sorted(patient.keys() - facts.keys()), min(4, len(patient) - len(facts))):
        facts[fact] = patient[fact]
        after = guideline.rulings(known(facts))
        assert all(set(after[d].possible) <= set(before[d].possible) for d in DECISIONS), fact
        before = after
    assert all(
        set(ruling.possible) <= set(before[d].possible)
        for d, ruling in guideline.rulings(known(patient)).items()
    )


@each_guideline
def test_judging_many_at_once_agrees_with_judging_each(name):
    guideline, population = find_guideline(name), KnownPatients(partly_known())
    for decision in DECISIONS:
        rulings = [guideline.ruling(each, decision) for each in partly_known()]
        expected = [sum(1 << VERDICTS.index(verdict) for verdict in ruling.possible) for ruling in rulings]
        assert guideline.possible_verdicts(population, decision).tolist() == expected
        assert all(bool(ruling.deciding) == (ruling.verdict == "undetermined") for ruling in rulings)


@each_guideline
@pytest.mark.parametrize("commit", [False, True])
def test_a_guidelines_own_plan_is_never_discordant(name, commit):
    guideline = find_guideline(name)
    for each in partly_known():
        reference = reference_plan(guideline, each, commit=commit)
        drugs = {drug for listed in reference.drugs.values() for drug in listed}
        details = drugs | (
            {"aromatase_inhibitor"} if drugs & {"letrozole", "anastrozole", "exemestane"} else set()
        )
        assert check_plan(guideline, each, reference.plan, details).concordance != "discordant"


def test_a_plan_is_undetermined_only_if_a_missing_fact_could_change_it():
    nccn, unscored = find_guideline("nccn"), known({**LUMINAL, "recurrence_score": None})
    check = check_plan(nccn, unscored, {"chemotherapy": "for", "endocrine": "for"})
    assert (check.concordance, check.deciding) == ("undetermined", ["recurrence_score"])
    assert (
        check_plan(nccn, unscored, {"endocrine": "for", "radiotherapy": "silent"}).concordance == "concordant"
    )
    check = check_plan(
        nccn, unscored, {"chemotherapy": "for", "endocrine": "optional", "anti_her2": "optional"}
    )
    assert check.concordance == "discordant"
    assert list(check.outcomes.values()) == ["undetermined", "under_treatment", "over_treatment"]


def test_a_plan_that_no_value_of_a_missing_fact_allows_is_discordant():
    check = check_plan(
        find_guideline("nccn"),
        known({**LUMINAL, "her2_ihc": 2}),
        {"chemotherapy": "for", "anti_her2": "against"},
    )
    assert (check.concordance, set(check.outcomes.values())) == ("discordant", {"undetermined"})


def test_options_that_may_not_all_be_dropped_and_unsafe_drugs():
    nccn = find_guideline("nccn")
    young = known({**LUMINAL, "age": 44, "menopause": "pre", "nodes_positive": 2})
    check = check_plan(
        nccn, young, {"chemotherapy": "against", "ovarian_suppression": "against"}, {"aromatase_inhibitor"}
    )
    assert (check.all_left_out, check.unsafe) == (
        [("chemotherapy", "ovarian_suppression")],
        ["ai_without_suppression"],
    )
    assert check_plan(nccn, young, {"chemotherapy": "against"}).concordance == "concordant"


def test_the_command_gives_stage_verdicts_and_differences(tmp_path):
    path = write_yaml(tmp_path / "facts.yaml", {**LUMINAL, "nodes_positive": 2, "surgery": "bcs"})
    found = json.loads(oncobench("guideline", path, "--json").stdout)
    assert (found["stage"], found["subtype"]) == ("IIA", "luminal_a")
    assert [found["verdicts"][name]["chemotherapy"] for name in ("nccn", "cbcs")] == [
        "not_indicated",
        "required",
    ]
    assert found["verdicts"]["nccn"]["axillary_dissection"] == "not_indicated"
    assert "Chemotherapy  (the guidelines differ)" in oncobench("guideline", path).stdout
    chinese = oncobench("guideline", path, "--language", "zh", "--regimens").stdout
    assert "化疗（各指南意见不一）" in chinese and not re.search(
        r"\b(required|optional|regimens|with|cisplatin)\b", chinese
    )
    write_yaml(path, {**LUMINAL, "pregnant": True})
    assert oncobench("guideline", path).stdout.startswith("Out of scope: pregnant")


def test_the_command_lists_her_regimens_and_on_request_the_wrong_ones(tmp_path):
    path = write_yaml(tmp_path / "facts.yaml", {**LUMINAL, "nodes_positive": 2, "surgery": "bcs"})
    plain, full = (oncobench("guideline", path, *more).stdout for more in ([], ["--regimens"]))
    assert "NCCN  preferred      An aromatase inhibitor after the menopause" in plain
    assert "Fulvestrant" not in plain and "NCCN  wrong          with fulvestrant. " in full


def hospital_copy(tmp_path, rules):
    tables = yaml.safe_load(bundled_text("nccn"))
    tables["decisions"]["genomic_assay"] = [
        {"reason": "Local policy.", "basis": "checked", **rule} for rule in rules
    ]
    return find_guideline(write_yaml(tmp_path / "ours.yaml", tables).name, tmp_path)


def test_a_hospital_can_change_a_table(tmp_path):
    ours = hospital_copy(
        tmp_path, [{"when": {"size": "15-33"}, "verdict": "required"}, {"verdict": "not_indicated"}]
    )
    verdicts = [
        ours.ruling(known({"invasive_mm": size}), "genomic_assay").verdict for size in (14, 15, 33, 34)
    ]
    assert verdicts == ["not_indicated", "required", "required", "not_indicated"]


@each_guideline
def test_every_bundled_rule_has_an_id_of_its_own(name):
    tables = yaml.safe_load(bundled_text(name))
    written = [
        rule["id"]
        for rules in (*tables["decisions"].values(), tables["together"], tables["unsafe"])
        for rule in rules
    ]
    assert written == [rule.id for rule in find_guideline(name).file.rules]
    assert len(set(written)) == len(written)


@each_guideline
def test_the_manual_counts_the_checked_rules_and_names_the_main_recalled_ones(name):
    manual = (Path(__file__).parents[2] / "docs" / "guidelines.md").read_text(encoding="utf-8")
    file = find_guideline(name).file
    counts = [
        sum(rule.basis == basis for rule in file.rules) for basis in ("checked", "second_hand", "recalled")
    ]
    assert f"| {name.upper()} {file.year} | {' | '.join(map(str, counts))} |" in manual
    assert all(rule.section for rule in file.rules if rule.basis == "checked")
    main = (
        "radiotherapy",
        "chemotherapy",
        "endocrine",
        "extended_endocrine",
        "ovarian_suppression",
        "anti_her2",
    )
    recalled = {rule.id for decision in main for rule in file.decisions[decision] if rule.basis == "recalled"}
    listed = " ".join(re.findall(rf"^\| (?:All|{name.upper()}) \| (`.*?) \|", manual, re.MULTILINE))
    assert recalled == set(re.findall(r"`(.*?)`", listed))


def test_a_rule_without_an_id_gets_one_that_outlasts_the_rules_around_it(tmp_path):
    rules = [{"when": {"size": "15-33"}, "verdict": "required"}, {"verdict": "not_indicated"}]
    before, after = (
        [rule.id for rule in hospital_copy(tmp_path, each).file.decisions["genomic_assay"]]
        for each in (rules, [{"when": {"size": 3}, "verdict": "optional"}, *rules])
    )
    assert after[1:] == before
    assert len(set(after)) == 3
    with pytest.raises(InputError, match="two rules have the id 'mine'"):
        hospital_copy(tmp_path, [{"id": "mine", **rule} for rule in rules])


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ([{"when": {"size": "> 5"}}], "no rule fits some patients"),
        ([{}, {"when": {"size": 5}}], "rule 2 can never apply"),
        ([{"when": {"sise": 5}}, {}], r"\[1\]\.when: unknown variable 'sise'. Did you mean 'size'"),
        ([{"when": {"size": "big"}}, {}], "size cannot be 'big'"),
        ([{"when": {"is": "lumnal"}}, {}], "Did you mean 'luminal'"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, rules, message):
    with pytest.raises(InputError, match=rf"ours\.yaml: decisions\.genomic_assay.*{message}"):
        hospital_copy(tmp_path, [{"verdict": "optional", **rule} for rule in rules])
