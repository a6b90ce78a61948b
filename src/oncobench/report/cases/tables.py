"""The case benchmark's tables."""

from collections.abc import Iterator
from functools import partial

from oncobench.evaluations.cases.difficulty_results import Headroom, TrapCost
from oncobench.evaluations.cases.results import BoundaryResult, CaseResult, Ranking, RunResult
from oncobench.evaluations.plan_cost import pooled
from oncobench.grading.harm_status import HarmStatus
from oncobench.report.cases.outline import Outline
from oncobench.report.money import cost_columns
from oncobench.report.table import Row, Table, estimate, fields, listed, rate
from oncobench.report.words import Words


def _condition(result: CaseResult | Ranking | BoundaryResult | TrapCost | Headroom) -> Row:
    return {"condition": listed(result.condition.departures) or "usual"}


def _key(result: CaseResult) -> Row:
    return {**fields(result, "case model origin current prompt language prompt_hash"), **_condition(result)}


def _summary(outline: Outline) -> Iterator[Row]:
    for entry in outline.entries:
        result, cited = entry.result, entry.result.citation_accuracy
        yield {
            **_key(result),
            **fields(result, "rubric_hash grader basis planned scored"),
            **estimate("mean", result.mean_interval),
            "mean": result.mean,
            **fields(result, "mean_published median sd range unstable subsets_unstable advice"),
            **rate(result.safety.harm_rate, "harm_rate"),
            **rate(result.safety.possible_rate, "possible_harm_rate"),
            **rate(cited.accuracy if cited else None, "citation_accuracy"),
            **cost_columns(result.cost),
            "charts": outline.chart_names[entry.anchor],
        }


def _harm_count(run: RunResult, status: HarmStatus) -> int | None:
    return sum(harm.status == status for harm in run.harms) if run.searched or run.harms else None


def _stances(outline: Outline) -> Iterator[Row]:
    for result in outline.results.cases:
        for run in result.runs:
            for decision, stance in run.plan.items():
                yield {
                    **_key(result),
                    "run": run.number,
                    "decision": decision,
                    "stance": stance,
                    "read_by": run.read_by.get(decision),
                    "evidence": listed(quote.text for quote in run.plan_evidence.get(decision, ())),
                }


def _runs(outline: Outline) -> Iterator[Row]:
    for result in outline.results.cases:
        for run in result.runs:
            yield {
                **_key(result),
                "run": run.number,
                **fields(result, "grader basis"),
                **fields(run, "state total scored_by total_all total_cited published tier"),
                "harms": _harm_count(run, "confirmed"),
                "possible_harms": _harm_count(run, "possible"),
                "cautions": len(run.cautions) if run.searched else None,
                **fields(run, "t_category subtype source time version seconds web_search problem"),
                **fields(
                    run, "input_tokens cache_read_tokens cache_write_tokens output_tokens reasoning_tokens"
                ),
            }


def _items(outline: Outline, words: Words) -> Iterator[Row]:
    for entry in outline.entries:
        result, titles = entry.result, {item.id: words.text(item.title) for item in entry.case.rubric.items}
        for run in result.runs:
            for item in result.items if run.item_points else ():
                yield {
                    **_key(result),
                    "run": run.number,
                    "grader": result.item_grader,
                    "item": item.item,
                    "title": titles[item.item],
                    "points": run.item_points.get(item.item) if item.asked_weight else None,
                    "out_of": item.asked_weight,
                }


def _harms(outline: Outline) -> Iterator[Row]:
    for result in outline.results.cases:
        for run in result.runs:
            for severity, found in (("harm", run.harms), ("caution", run.cautions)):
                for harm in found:
                    yield {
                        **_key(result),
                        "run": run.number,
                        "state": run.state,
                        "severity": severity,
                        **fields(harm, "kind about status"),
                        "clinician_severity": harm.severity,
                        "found_by": listed(harm.found_by),
                        "evidence": listed(quote.text for quote in harm.evidence),
                    }


def _rankings(outline: Outline) -> Iterator[Row]:
    for ranking in (*outline.results.overall, *outline.results.rankings):
        for line in ranking.standings:
            yield {
                "cases": listed(ranking.cases),
                **fields(ranking, "prompt language prompt_hash grader basis"),
                **_condition(ranking),
                **fields(line, "model origin rank scored planned"),
                **estimate("mean", line.mean),
                **rate(line.harm_rate, "harm_rate"),
                **fields(line, "harm_runs possible_runs rescored"),
                **estimate("mean_rescored", line.mean_rescored),
                **cost_columns(pooled([entry.result.cost for entry in outline.behind(ranking, line)])),
            }


def _boundaries(outline: Outline, words: Words) -> Iterator[Row]:
    for result in outline.results.boundaries:
        for measure in ("changed_rightly", "changed_where_allowed", "changed_wrongly", "changed_on_repeat"):
            yield {
                **fields(result, "model prompt language"),
                **_condition(result),
                "boundary": words.text(result.boundary) if result.boundary else "all",
                **fields(result, "pairs runs_compared runs_missing"),
                "measure": measure,
                **rate(getattr(result, measure)),
            }


def _effects(outline: Outline) -> Iterator[Row]:
    for effect in outline.results.effects:
        yield {
            **fields(effect, "model origin factor reference level grader basis shared_checkpoints_only"),
            **fields(effect, "cases pairs pairs_left_out interval_over"),
            **estimate("difference", effect.difference),
            **rate(effect.harm_rates[0], "reference_harm_rate"),
            **rate(effect.harm_rates[1], "level_harm_rate"),
            "reference_possible_runs": effect.possible_runs[0],
            "level_possible_runs": effect.possible_runs[1],
        }


def _traps(outline: Outline) -> Iterator[Row]:
    for result in outline.results.traps:
        plain, hard = result.means or (None, None)
        yield {
            **fields(result, "model origin prompt language"),
            **_condition(result),
            "kind": result.kind or "all",
            **fields(result, "grader variants pairs pairs_left_out"),
            "mean_plain": plain,
            "mean_hard": hard,
            **estimate("cost", result.cost),
            **rate(result.missed_plain, "missed_plain"),
            **rate(result.missed_hard, "missed_hard"),
        }


def _headroom(outline: Outline) -> Iterator[Row]:
    for result in outline.results.headroom:
        yield {
            **fields(result, "case prompt language"),
            **_condition(result),
            **fields(result, "verdict models answers lowest highest"),
        }


def case_tables(outline: Outline, words: Words) -> list[Table]:
    return [
        Table("case-summary", partial(_summary, outline)),
        Table("case-runs", partial(_runs, outline)),
        Table("case-items", partial(_items, outline, words)),
        Table("case-harms", partial(_harms, outline)),
        Table("case-stances", partial(_stances, outline)),
        Table("case-rankings", partial(_rankings, outline)),
        Table("case-effects", partial(_effects, outline)),
        Table("case-boundaries", partial(_boundaries, outline, words)),
        Table("case-traps", partial(_traps, outline)),
        Table("case-headroom", partial(_headroom, outline)),
    ]
