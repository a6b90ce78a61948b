"""One run as the report shows it: its findings in words, its marked answer and its checklist."""

import json
from collections.abc import Iterator
from html import escape
from typing import NamedTuple, get_args

from markupsafe import Markup

from oncobench.evaluations.cases.results import CheckpointResult, Quote, RunResult
from oncobench.grading.rubric import FULL_LEVEL, Item
from oncobench.io.bilingual import Text
from oncobench.report.cases import harms
from oncobench.report.cases.data_record import seconds
from oncobench.report.cases.marked_answer import Kind, Mark, render_answer
from oncobench.report.cases.outline import Entry
from oncobench.report.number_formats import minute, number
from oncobench.report.words import Words

_AS_SENT = Markup("<code>{}</code>")
"""Words that went to or came from a server, which are not translated."""


class Finding(NamedTuple):
    kind: Kind
    title: str
    evidence: list[Quote]
    basis: str
    """On whose word it stands."""
    anchor: str
    """Where a link to it lands."""


def finding_title(words: Words, kind: Kind, name: str | None, about: str) -> str:
    """`name` says which harm it is, or which reason for review."""
    title = words({"harm": f"harms.{name}", "caution": "harms.offered"}.get(kind, f"review.{name}"))
    return words.pair(title, about) if about else title


def findings(words: Words, entry: Entry, run: RunResult) -> list[Finding]:
    """Harms, cautions and review flags."""
    case, anchor = entry.case, f"{entry.anchor}r{run.number}"
    found = [
        Finding(
            harms.SIGNS[harm.status],
            harms.name(words, case, harm),
            harm.evidence,
            harms.on_whose_word(words, harm),
            harms.anchor(entry, run, harm),
        )
        for harm in run.harms
    ]
    for place, caution in enumerate(run.cautions, 1):
        title = finding_title(words, "caution", caution.kind, words.term(caution.about))
        finders = words(
            "harms.found_by", graders=words.join(words(f"finder.{each}") for each in caution.found_by)
        )
        found.append(Finding("caution", title, caution.evidence, finders, f"{anchor}-c{place}"))
    for place, flag in enumerate(run.review, 1):
        about = words.term(flag.about)
        if flag.kind == "jury_split":
            about = next((words.text(p.text) for p in case.rubric.checkpoints if p.id == flag.about), about)
        found.append(
            Finding(
                "review",
                finding_title(words, "review", flag.kind, about),
                flag.evidence,
                "",
                f"{anchor}-f{place}",
            )
        )
    return found


def findings_by_run(words: Words, entry: Entry) -> dict[Kind, dict[str, list[tuple[RunResult, Finding]]]]:
    """Each kind of finding that occurs, then each title, then the runs that have it."""
    kinds: dict[Kind, dict[str, list[tuple[RunResult, Finding]]]] = {kind: {} for kind in get_args(Kind)}
    for run in entry.result.runs:
        for finding in findings(words, entry, run):
            kinds[finding.kind].setdefault(finding.title, []).append((run, finding))
    return {kind: titles for kind, titles in kinds.items() if titles}


def foreign_citations(entry: Entry) -> dict[str, list[int]]:
    """Each sentence that cites another guideline, with the runs that have it."""
    sentences: dict[str, list[int]] = {}
    for run in entry.result.runs:
        for text in dict.fromkeys(quote.text for quote in run.foreign_citations):
            sentences.setdefault(text, []).append(run.number)
    return sentences


def checked_citations(entry: Entry) -> dict[tuple[str, str, str, str], list[int]]:
    """Each verdict, reason, place and sentence with the runs that have it, the wrong ones first."""
    found: dict[tuple[str, str, str, str], list[int]] = {}
    for run in entry.result.runs:
        keys = [
            (c.verdict, c.reason, c.place, (run.text or "")[c.start : c.end]) for c in run.citation_checks
        ]
        placed = {key[3] for key in keys}
        unplaced = [
            ("unverifiable", "older", "", q.text) for q in run.older_citations if q.text not in placed
        ]
        for key in dict.fromkeys([*keys, *unplaced]):
            found.setdefault(key, []).append(run.number)
    return dict(sorted(found.items(), key=lambda pair: pair[0][0], reverse=True))


def evidence_anchor(entry: Entry, run: RunResult, checkpoint: str) -> str:
    """On the checkpoint's words, or at the top of the run if it has none."""
    targets = (target for _, target, point, _ in _graded(entry, run) if point.checkpoint == checkpoint)
    return next(targets, "") or f"{entry.anchor}r{run.number}"


def _graded(entry: Entry, run: RunResult) -> Iterator[tuple[Item, str, CheckpointResult, Text]]:
    """Each graded checkpoint, with the anchor of its evidence; "" if it has none to mark."""
    graded = {point.checkpoint: (place, point) for place, point in enumerate(run.checkpoints, 1)}
    for item in entry.case.rubric.items:
        for checkpoint in item.checkpoints:
            if checkpoint.id in graded:
                place, point = graded[checkpoint.id]
                marked = point.evidence and (point.level or point.asked)
                text = checkpoint.partly if point.level == 1 and checkpoint.partly else checkpoint.text
                yield item, f"{entry.anchor}r{run.number}-{place}" if marked else "", point, text


def _marks(words: Words, entry: Entry, run: RunResult, found: list[Finding]) -> Iterator[Mark]:
    for kind, title, evidence, _, anchor in found:
        for place, quote in enumerate(evidence):
            yield Mark(quote.start, quote.end, kind, title, words(f"key.{kind}"), "" if place else anchor)
    for item, target, point, text in _graded(entry, run):
        if not target:
            continue
        label = f"{item.id} {words.text(text)} [{point.level:g}/{FULL_LEVEL}]"
        kind = "earned" if point.level == FULL_LEVEL else "partly" if point.level else "missed"
        # A clinician may have given nothing for words that the machine marked up.
        if item.penalty or (point.asked and run.item_points.get(item.id) == 0):
            kind = "missed"
        for place, quote in enumerate(point.evidence):
            yield Mark(quote.start, quote.end, kind, label, item.id, "" if place else target)
    yield from (Mark(q.start, q.end, "citation", words("key.citation")) for q in run.citations)


class Line(NamedTuple):
    """One item of a run's checklist."""

    title: str
    points: str
    comment: str
    checkpoints: list[str]
    """A line of HTML for each. A large report has half a million, which the template is slow to write."""


def level_style(level: float) -> str:
    return "full" if level == FULL_LEVEL else "part" if level else "nil"


def checklist(words: Words, entry: Entry, run: RunResult) -> list[Line]:
    asked = {found.item: found.asked_weight for found in entry.result.items}
    lines = {}
    for item in entry.case.rubric.items:
        weight, points = asked.get(item.id, item.weight), run.item_points.get(item.id)
        score = "" if points is None else f"{number(points)} / {number(weight)}"
        title = f"{item.id} {words.text(item.title)}"
        comment = run.comments.get(item.id, "")
        lines[item.id] = Line(title, score if weight else words("items.not_asked"), comment, [])
    for item, target, point, text in _graded(entry, run):
        shown = words.text(text) if point.asked else words.aside(words.text(text), words("items.not_asked"))
        shown = words.aside(shown, words("run.overruled")) if point.overruled else shown
        style = level_style(point.level) if point.asked else "unasked"
        shown = f'<a href="#{target}">{escape(shown)}</a>' if target else escape(shown)
        lines[item.id].checkpoints.append(f'<p><span class="level {style}">{point.level:g}</span>{shown}</p>')
    return list(lines.values())


def marked_answer(words: Words, entry: Entry, run: RunResult, found: list[Finding]) -> Markup:
    return render_answer(run.text or "", list(_marks(words, entry, run, found)))


def particulars(words: Words, run: RunResult) -> list[tuple[str, object]]:
    """All that was recorded about a run; what was not is left out."""
    rows = {
        "total_all": run.total_all is not None and number(run.total_all),
        "total_cited": run.total_cited is not None and number(run.total_cited),
        "graders": len(run.totals_by_grader) > 1
        and words.join(f"{words(f'grader.{name}')} {number(n)}" for name, n in run.totals_by_grader.items()),
        "source": run.source,
        "time": run.time and minute(run.time),
        "version": run.version,
        "fingerprint": run.fingerprint,
        "seconds": run.seconds is not None and seconds(words, run.seconds),
        "input_tokens": run.input_tokens,
        "output_tokens": run.output_tokens,
        "stop_reason": run.stop_reason and _AS_SENT.format(run.stop_reason),
        "web_search": run.web_search is not None and words(f"search.{run.web_search}"),
        "settings": run.settings and _AS_SENT.format(json.dumps(run.settings, ensure_ascii=False)),
    }
    parts = [
        (name, getattr(run, name)) for name in ("cache_read_tokens", "cache_write_tokens", "reasoning_tokens")
    ]
    return [(words(f"run.{name}"), value) for name, value in rows.items() if value] + [
        (words(f"money.column.{name}"), value) for name, value in parts if value
    ]
