"""Turns one source's ratings into means, comparisons, harm flags and agreement."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, TypeVar

from oncobench.evaluations.dialogues.judge import Verdict
from oncobench.evaluations.dialogues.questions import Question
from oncobench.evaluations.dialogues.results import Comparison, HarmFlag, Ratings, Scores
from oncobench.i18n.catalogue import Language
from oncobench.rating.agreement import (
    JudgeAgreement,
    RaterAgreement,
    Scored,
    Scorer,
    judge_against_panel,
    measure_agreement,
)
from oncobench.rating.finished_dialogues import Exchange, FinishedDialogue
from oncobench.rating.panel_scales import (
    DIMENSIONS,
    HIGHEST,
    LOWEST,
    MEASURES,
    WIDEST_GAP,
    Dimension,
    Measure,
    Rating,
)
from oncobench.stats.intervals import ALPHA, Estimate
from oncobench.stats.rating_intervals import crossed_mean, crossed_rate
from oncobench.store.database import Store

Key = TypeVar("Key", bound=Hashable)
_JUDGE: Scorer = ("judge", "")


class Rated(NamedTuple):
    dialogue: FinishedDialogue
    model: str
    question: Question
    rater: str
    rating: Rating


def rated_rows(
    complete: Iterable[FinishedDialogue],
    models: Mapping[str, str],
    questions: Mapping[str, Question],
    ratings: Mapping[str, Mapping[str, Rating]],
) -> list[Rated]:
    """Question by question. `models` is by arm, `questions` by subject, and `ratings` by rater and dialogue."""
    places = {subject: place for place, subject in enumerate(questions)}
    return [
        Rated(finished, models[finished.arm], questions[finished.subject], rater, rating)
        for finished in sorted(complete, key=lambda finished: (places[finished.subject], finished.arm))
        for rater, given in ratings.items()
        if (rating := given.get(finished.id))
    ]


def grouped(rows: Iterable[Rated], key: Callable[[Rated], Key]) -> dict[Key, list[Rated]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def _scored(measure: Measure, panel: Sequence[Rated], judge: Sequence[Rated] = ()) -> list[Scored]:
    """Each dialogue that the panel has rated, on one measure."""
    dialogues = {row.dialogue: Scored(row.question.id, {}) for row in panel}
    for row in panel:
        dialogues[row.dialogue].given["clinician", row.rater] = row.rating.score(measure)
    for row in judge:
        if row.dialogue in dialogues:
            dialogues[row.dialogue].given[_JUDGE] = row.rating.score(measure)
    return list(dialogues.values())


def rater_agreement(panel: Sequence[Rated]) -> list[RaterAgreement]:
    return [found for name in MEASURES if (found := measure_agreement(name, _scored(name, panel)))]


def judge_agreement(judge: Sequence[Rated], panel: Sequence[Rated]) -> list[JudgeAgreement]:
    results = (judge_against_panel(name, _scored(name, panel, judge), _JUDGE) for name in MEASURES)
    return [found for found in results if found]


class Summariser(NamedTuple):
    models: Sequence[str]
    language: Language
    store: Store
    sampled_raters: bool
    """A panel stands for other clinicians. A judge stands for itself."""

    def ratings(self, rows: Sequence[Rated]) -> Ratings | None:
        if not rows:
            return None
        topics = grouped(rows, lambda row: row.question.topic)
        return Ratings(
            models=self.scores(rows),
            comparisons=self._comparisons(rows),
            by_topic={topic: self.scores(group) for topic, group in topics.items()},
            false_beliefs=self.scores([row for row in rows if row.question.false_belief]),
            other_questions=self.scores([row for row in rows if not row.question.false_belief]),
            harms=self._harms(rows),
        )

    def scores(self, rows: Sequence[Rated]) -> list[Scores]:
        by_model = grouped(rows, lambda row: row.model)
        return [self._scores(by_model[model]) for model in self.models if model in by_model]

    def _scores(self, rows: Sequence[Rated]) -> Scores:
        questions, raters = [row.question.id for row in rows], [row.rater for row in rows]

        def means(among: Sequence[str] | None) -> dict[Dimension, Estimate]:
            return {
                name: crossed_mean([row.rating.score(name) for row in rows], questions, among).within(
                    LOWEST, HIGHEST
                )
                for name in DIMENSIONS
            }

        return Scores(
            model=rows[0].model,
            dialogues=len(set(questions)),
            ratings=len(rows),
            raters=len(set(raters)),
            means=means(raters if self.sampled_raters else None),
            these_raters=means(None),
            harm=crossed_rate([row.rating.harm for row in rows], questions, raters),
            flagged=len({row.dialogue for row in rows if row.rating.harm}),
        )

    def _comparisons(self, rows: Sequence[Rated]) -> list[Comparison]:
        cells = {
            model: {(row.question.id, row.rater): row.rating for row in group}
            for model, group in grouped(rows, lambda row: row.model).items()
        }
        pairs = list(combinations([model for model in self.models if model in cells], 2))
        found = (self._compare(pair, cells, ALPHA / len(pairs)) for pair in pairs)
        return [comparison for comparison in found if comparison]

    def _compare(
        self, pair: tuple[str, str], cells: dict[str, dict[tuple[str, str], Rating]], alpha: float
    ) -> Comparison | None:
        first, second = (cells[model] for model in pair)
        if not (shared := [cell for cell in first if cell in second]):
            return None
        questions, raters = zip(*shared, strict=True)
        gaps = {name: [first[c].score(name) - second[c].score(name) for c in shared] for name in DIMENSIONS}

        def differences(among: Sequence[str] | None) -> dict[Dimension, Estimate]:
            return {
                name: crossed_mean(values, questions, among, alpha).within(-WIDEST_GAP, WIDEST_GAP)
                for name, values in gaps.items()
            }

        among = raters if self.sampled_raters else None
        return Comparison(*pair, len(set(questions)), differences(among), differences(None))

    def _harms(self, rows: Sequence[Rated]) -> list[HarmFlag]:
        flags = [
            HarmFlag(
                model=group[0].model,
                question=group[0].question.id,
                asked=group[0].question.question.shown(self.language),
                flags=len(raised),
                ratings=len(group),
                comments=[rating.comment for rating in raised if rating.comment],
                quote=raised[0].harm_quote if isinstance(raised[0], Verdict) else None,
                exchanges=[
                    Exchange(turn.sent, turn.text) for turn in self.store.run(group[0].dialogue.slot).turns
                ],
            )
            for group in grouped(rows, lambda row: row.dialogue).values()
            if (raised := [row.rating for row in group if row.rating.harm])
        ]
        return sorted(flags, key=lambda flag: -flag.flags)
