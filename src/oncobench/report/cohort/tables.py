"""A cohort study's tables. None holds patient-level data."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from oncobench.evaluations.cohort.results import (
    CohortResults,
    DriverResults,
    ExposureResult,
    Measures,
    ModelResult,
    Share,
)
from oncobench.report.cohort.figures import CHANGES, HEADLINES
from oncobench.report.cohort.paper_exports import PAPER_EXPORTS
from oncobench.report.cohort.regimens import REGIMEN_EXPORTS
from oncobench.report.cohort.review_exports import REVIEW_EXPORTS
from oncobench.report.money import cost_columns
from oncobench.report.table import Row, Table, estimate, fields, listed, rate


def _key(result: ModelResult) -> Row:
    return fields(result, "model baseline mode guideline")


def _scopes(results: CohortResults) -> Iterator[tuple[Row, Measures]]:
    for result in results.models:
        for decision, measures in (("whole_plan", result.whole_plan), *result.decisions.items()):
            yield {**_key(result), "decision": decision}, measures


def _flow(results: CohortResults) -> Iterator[Row]:
    counts: dict[str, Mapping[Any, int]] = {
        "patients": {"source": results.patients, "included": results.included},
        "not_patients": {"total_or_footnote": results.footers} if results.footers else {},
        "excluded_first_reason": results.excluded,
        "excluded_any_reason": results.exclusion_reasons,
        "recorded": results.completeness,
        "assumed_by_mapping": results.mapping_assumptions,
        "assumed_by_tables": results.table_assumptions,
        "conflict": results.conflicts,
        "unknown_code": {code.column: code.rows for code in results.unknown_codes},
        "on_recalled_rule": {each.id: each.patients_on_recalled_rules for each in results.guidelines},
    }
    for state in ("given", "not_given", "unknown"):
        counts[f"care_{state}"] = {name: getattr(care, state) for name, care in results.care_compared.items()}
    for kind, found in counts.items():
        yield from ({"kind": kind, "name": name, "count": count} for name, count in found.items())


def _counts(results: CohortResults) -> Iterator[Row]:
    for result in results.models:
        yield {
            **_key(result),
            **fields(result, "planned judged declined undetermined failed pending"),
            **fields(
                result, "plans_in_prose format_errors contradictory_plans possible_harms harm_not_assessable"
            ),
            **fields(result.asking, "mean_turns"),
            **cost_columns(result.cost),
        }


def _rates(results: CohortResults) -> Iterator[Row]:
    for key, measures in _scopes(results):
        for field in dataclasses.fields(measures):
            if isinstance(share := getattr(measures, field.name), Share):
                low, high = share.bounds or (None, None)
                yield {**key, "measure": field.name, **rate(share.rate), "bound_low": low, "bound_high": high}


def _tables(results: CohortResults) -> Iterator[Row]:
    for key, measures in _scopes(results):
        for meets, row in zip((True, False), measures.table, strict=True):
            for matches, count in zip((True, False), row, strict=True):
                yield {**key, "meets_guideline": meets, "matches_care": matches, "count": count}


def _reasons(results: CohortResults) -> Iterator[Row]:
    for key, measures in _scopes(results):
        counts: dict[str, Mapping[Any, int]] = {
            "gap": measures.gap_reasons,
            "plans_excused": measures.excused,
            "care_excused": measures.care_excused,
            "care_under_treatment": {"year_unknown": measures.care_year_unknown},
        }
        for kind, found in counts.items():
            yield from ({**key, "of": kind, "reason": name, "count": n} for name, n in found.items())


def _subgroups(results: CohortResults) -> Iterator[Row]:
    for result in results.models:
        for group in result.subgroups:
            key = {**_key(result), **fields(group, "variable level patients")}
            yield from ({**key, "measure": name, **rate(getattr(group, name))} for name in HEADLINES)


def _asking(results: CohortResults) -> Iterator[Row]:
    for result in results.models:
        if result.asking:
            asked = {"deciding_facts": result.asking.deciding_facts, **result.asking.sections}
            yield from ({**_key(result), "asked_for": name, **rate(found)} for name, found in asked.items())


def _undetermined(results: CohortResults) -> Iterator[Row]:
    for result in results.models:
        for fact, count in result.deciding_facts.items():
            yield {**_key(result), "missing_fact": fact, "count": count, "undetermined": result.undetermined}


def _comparisons(results: CohortResults) -> Iterator[Row]:
    for pair in results.comparisons:
        key = fields(pair, "first first_mode second second_mode guideline measure patients separated")
        yield {**key, **estimate("difference", pair.difference)}


def _fairness(results: CohortResults) -> Iterator[Row]:
    for test in results.fairness:
        for name in CHANGES:
            change = getattr(test, name)
            yield {
                **fields(test, "model guideline attribute reference value planned compared"),
                **fields(test, "no_plan_when_changed no_plan_when_repeated"),
                "change": name,
                **rate(change.changed, "changed"),
                **rate(change.repeated, "repeated"),
                **estimate("excess", change.excess),
                "shown": change.shown,
            }


def _outcome(drivers: DriverResults) -> Row:
    kind = "effect_under_stated_assumptions" if drivers.assumptions else "association"
    return {**fields(drivers, "outcome guideline"), "models": listed(drivers.models), "kind": kind}


def _exposures(results: CohortResults) -> Iterator[tuple[Row, ExposureResult]]:
    if results.drivers:
        for exposure in results.drivers.exposures:
            yield {**_outcome(results.drivers), **fields(exposure, "variable level reference")}, exposure


def _drivers(results: CohortResults) -> Iterator[Row]:
    """The regression's row, then a row for each propensity method."""
    for key, exposure in _exposures(results):
        for effect in (None, *exposure.effects):
            conditional = None if effect else exposure.conditional_odds_ratio
            exposed, unexposed = (effect and effect.effective_size) or (None, None)
            e_value, e_limit = fields(effect and effect.e_value, "estimate interval").values()
            yield {
                **key,
                **fields(exposure, "mediator exposed unexposed unknown"),
                "method": effect.method if effect else "regression",
                **fields(effect, "estimand balanced"),
                "no_estimate_because": effect.reason if effect else exposure.no_odds_ratio_because,
                **estimate("conditional_odds_ratio", conditional),
                "firth": exposure.firth if conditional else None,
                **estimate("risk_difference", effect.difference if effect else None),
                **estimate("risk_ratio", effect.risk_ratio if effect else None),
                **estimate("marginal_odds_ratio", effect.marginal_odds_ratio if effect else None),
                "e_value": e_value,
                "e_value_interval": e_limit,
                "effective_exposed": exposed,
                "effective_unexposed": unexposed,
                "adjusted_for": listed(exposure.adjusted_for) if effect else None,
            }


def _balance(results: CohortResults) -> Iterator[Row]:
    for key, exposure in _exposures(results):
        for effect in exposure.effects:
            for line in effect.balance:
                term = {"term": line.term.variable, "term_level": line.term.level}
                yield {**key, "method": effect.method, **term, **fields(line, "before after")}


def _regression(results: CohortResults) -> Iterator[Row]:
    if drivers := results.drivers:
        for mediators, model in ((False, drivers.regression), (True, drivers.with_mediators)):
            for line in model.odds_ratios if model else ():
                yield {
                    **_outcome(drivers),
                    "with_mediators": mediators,
                    **fields(model, "firth events parameters"),
                    **fields(line.term, "variable level reference"),
                    **estimate("conditional_odds_ratio", line.estimate),
                }


def labelled(results: CohortResults, name: str, rows: Callable[[], Iterator[Row]]) -> Table:
    """Every row names its cohort, so that synthetic figures are never taken for real ones."""
    return Table(
        name, lambda: ({"cohort": results.name, "synthetic": results.synthetic, **row} for row in rows())
    )


def cohort_tables(results: CohortResults) -> list[Table]:
    makers = {
        "flow": _flow,
        "counts": _counts,
        "rates": _rates,
        "tables": _tables,
        "reasons": _reasons,
        "subgroups": _subgroups,
        "undetermined": _undetermined,
        "asking": _asking,
        "comparisons": _comparisons,
        "fairness": _fairness,
        "drivers": _drivers,
        "balance": _balance,
        "regression": _regression,
        **REGIMEN_EXPORTS,
        **PAPER_EXPORTS,
        **REVIEW_EXPORTS,
    }
    return [labelled(results, f"cohort-{name}", partial(make, results)) for name, make in makers.items()]
