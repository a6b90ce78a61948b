"""Whatever a guideline says of one patient, it says of all her kind."""

from collections import defaultdict
from random import Random

import pytest

from oncobench.clinical.facts import Facts
from oncobench.clinical.guidelines.concordance import check_plan
from oncobench.clinical.guidelines.guideline import BUNDLED, find_guideline
from oncobench.clinical.guidelines.possible_values import knowledge_of
from oncobench.clinical.guidelines.reference_plan import reference_kind, reference_plan
from oncobench.clinical.guidelines.regimen_grades import check_regimen
from oncobench.clinical.plan import DECISIONS
from oncobench.clinical.random_patients import sample_patient

PLANS = [dict.fromkeys(DECISIONS, stance) for stance in ("for", "against")]


def patients(rng, count):
    for _ in range(count):
        facts = sample_patient(rng, rng.choice(["before_surgery", "after_surgery", "after_neoadjuvant"]))
        lost = rng.sample(sorted(facts.keys() - {"timing"}), rng.choice([0, 1, 2]))
        try:
            yield knowledge_of(Facts(**{name: value for name, value in facts.items() if name not in lost}))
        except ValueError:
            continue


@pytest.mark.parametrize("name", BUNDLED)
def test_patients_of_one_kind_are_judged_alike(name):
    guideline, kinds = find_guideline(name), defaultdict(set)
    for known in patients(Random(name), 1200):
        kinds[reference_kind(guideline, known), known.waivers].add(known)
    pairs = [sorted(kind)[:2] for kind in kinds.values() if len(kind) > 1]
    assert len(pairs) > 50

    def said_of(known):
        reference = reference_plan(guideline, known)
        checks = [check_plan(guideline, known, plan, {"letrozole", "tamoxifen"}) for plan in PLANS]
        return reference, checks, check_regimen(guideline, known, reference.regimen)

    assert [pair for pair in pairs if said_of(pair[0]) != said_of(pair[1])] == []
