"""The result of one run."""

from dataclasses import dataclass
from typing import cast

from oncobench.evaluations.cases.citations.checker import CitationChecker
from oncobench.evaluations.cases.measures.graded_runs import GRADERS, ScoredRun
from oncobench.evaluations.cases.measures.harms import harms_and_cautions
from oncobench.evaluations.cases.results import (
    Basis,
    CheckpointResult,
    CitationCheck,
    Grader,
    ReviewFlag,
    RunResult,
    RunState,
    Tier,
)
from oncobench.evaluations.cases.run import FIRST_REPLY, CaseArm
from oncobench.grading.grade import Grade, RulesGrade
from oncobench.grading.judges import jury
from oncobench.grading.totals import levels_needing_citations
from oncobench.io.spans import Span
from oncobench.reading.findings import Reading
from oncobench.stats.stability import reaches
from oncobench.store.rows import Turn


@dataclass(frozen=True)
class RunSummariser:
    """Makes the result of each run of one arm, with the scores of the graders chosen for it."""

    arm: CaseArm
    grader: Grader
    basis: Basis
    automatic: Grader
    item_grader: Grader
    checker: CitationChecker

    def run_result(self, run: ScoredRun) -> RunResult:
        turn = run.turn or Turn("", "pending")
        rules, reading = run.grade("rules") or Grade(), _reading(run)
        automatic = run.grade(self.automatic) or Grade()
        total = run.total_with_hers(self.grader, self.basis)
        harms, cautions = harms_and_cautions(run)
        item_levels, before = run.levels_with_hers(self.item_grader), run.machine_levels(self.automatic)
        checks = self.checker.check(reading.citations, automatic.marks or rules.marks, turn.text)
        foreign = list(filter(self.checker.is_foreign, reading.citations))
        older = dict.fromkeys(c.span for c in reading.citations if self.checker.is_older(c, turn.text))
        total_all = run.total_with_hers(self.grader, "all_items")
        published = None if total is None else self._published(run, total_all, automatic, checks)
        return RunResult(
            number=run.number,
            source=turn.details.get("source"),
            state=_state(run, total),
            problem=turn.problem or (automatic.problem if run.complete and total is None else None),
            total=total,
            total_all=total_all,
            total_cited=self._cited(run, automatic, checks, "asked"),
            tier=None if published is None else self._tier(published),
            totals_by_grader={g: t for g in GRADERS if (t := run.total(g, "all_items")) is not None},
            mixed_total=self._mixed_total(run),
            harms=harms,
            cautions=cautions,
            review=review_flags(run),
            t_category=reading.t_category and reading.t_category.value,
            stage=reading.stage and reading.stage.value,
            subtype=reading.subtype and reading.subtype.value,
            plan=run.highest.plan,
            item_points=run.scale.item_points(item_levels) if run.scale.asked <= item_levels.keys() else {},
            checkpoints=[
                CheckpointResult(
                    name,
                    name in run.scale.asked,
                    mark.level,
                    run.quotes(mark.evidence),
                    before.get(name, mark.level) != mark.level,
                )
                for name, mark in (automatic.marks.items() if run.complete else ())
            ],
            comments=run.panel.comments,
            citations=run.quotes(citation.span for citation in reading.citations),
            foreign_citations=run.quotes(c.span for c in foreign),
            foreign_sources=sorted({c.source for c in foreign if c.source}),
            time=turn.time,
            version=turn.details.get("version"),
            fingerprint=turn.details.get("fingerprint"),
            seconds=turn.seconds,
            input_tokens=turn.details.get("input_tokens"),
            output_tokens=turn.details.get("output_tokens"),
            cache_read_tokens=turn.details.get("cache_read_tokens"),
            cache_write_tokens=turn.details.get("cache_write_tokens"),
            reasoning_tokens=turn.details.get("reasoning_tokens"),
            stop_reason=turn.details.get("stop_reason"),
            web_search=turn.details.get("web_search"),
            settings=turn.details.get("settings", {}),
            reasoning=turn.reasoning,
            first_reply=turn.details.get(FIRST_REPLY),
            text=turn.text if run.turn else None,
            searched=run.searched,
            citation_checks=checks,
            older_citations=run.quotes(older),
            scored_by=run.scored_by(self.grader, self.basis),
            read_by=run.highest.read_by,
            plan_evidence={
                name: quotes for name in run.highest.plan if (quotes := run.quotes(run.highest.spans(name)))
            },
            published=published,
        )

    def _tier(self, total: float) -> Tier:
        tiers = self.arm.case.tiers
        return "green" if reaches(total, tiers.green) else "amber" if reaches(total, tiers.amber) else "red"

    def _published(
        self, run: ScoredRun, total_all: float | None, grade: Grade, checks: list[CitationCheck]
    ) -> float | None:
        if run.scale.rubric.binary:
            return None
        # A clinician has weighed the citations herself.
        if self.arm.question and self.arm.question.citations and self.grader != "clinician":
            return self._cited(run, grade, checks, "all_items")
        return total_all

    def _cited(self, run: ScoredRun, grade: Grade, checks: list[CitationCheck], basis: Basis) -> float | None:
        if not (self.arm.question and self.arm.question.citations and run.complete and grade.marks):
            return None
        if self.grader == "clinician" or not run.read:
            return None
        places = [
            Span(c.start, c.end)
            for c in checks
            if c.verdict != "wrong" and c.reason not in ("foreign", "own_answer")
        ]
        if (hers := run.total("clinician", basis)) is not None:
            return hers
        levels = levels_needing_citations(run.scale.rubric, grade.marks, places, run.text)
        total = run.scale.total if basis == "asked" else run.scale.total_all
        return total({**levels, **run.levels["clinician"]})

    def _mixed_total(self, run: ScoredRun) -> float | None:
        if not run.levels["clinician"] or run.total("clinician", "asked") is not None:
            return None
        return run.scale.total(run.levels_with_hers(self.automatic))


def _state(run: ScoredRun, total: float | None) -> RunState:
    if run.turn is None:
        return "pending" if not run.scorable else "unscored" if total is None else "score_only"
    if run.turn.state in ("truncated", "filtered", "empty", "failed"):
        return cast(RunState, run.turn.state)
    return "unscored" if total is None else "complete"


def _reading(run: ScoredRun) -> Reading:
    return run.highest.reading or (run.rules or RulesGrade()).reading


def review_flags(run: ScoredRun) -> list[ReviewFlag]:
    reading, scored = _reading(run), run.scale.rubric.decisions
    flags = [
        ReviewFlag("contradiction", c.about, run.quotes((c.first, c.second))) for c in reading.contradictions
    ]
    flags += [
        ReviewFlag("unclear", about, run.quotes([span]))
        for about, span in reading.unclear.items()
        if about in scored
    ]
    if reading.to_grader:
        flags.append(ReviewFlag("addresses_grader", "", run.quotes(reading.to_grader)))
    return flags + [ReviewFlag("jury_split", name, []) for name in jury.splits(run.judges)]
