"""Times each Python call at a usual size and at ten times that: `python -m benchmarks.python_api [memory]`.

Imports are left out. `memory` gives the most that each call holds instead, and takes minutes.
"""

import gc
import inspect
import json
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.cases import answer
from benchmarks.inputs import PATIENTS, SIZES, Inputs
from benchmarks.measure import model_server, require_all_timed
from oncobench import Study, stats
from oncobench.evaluations.cases import evaluation
from oncobench.study import consent
from oncobench.study.chat_judge import ChatJudges
from oncobench.study.demo import make_demo_board
from oncobench.study.panel import Panel
from oncobench.study.reviewing import Reviews
from testbed.rule_sheets import filled
from testbed.studies import batch_verdicts, verdict

RATING = {"accuracy": 5, "clarity": 4, "empathy": 3, "shared_decision": 2, "harm": False}
# What other calls are made of, and a user has no need to call.
INNER = {"StudyFolder.store", "StudyFolder.only_run"}


def forecast(study):
    with study.prepare_run() as run:
        return run.forecast()


def study_calls(call, inputs):
    chats, ward = inputs.chats, inputs.ward
    call(Study.create, inputs.folder / "new")
    evaluation._generated.cache_clear()
    call(Study, inputs.generated.folder, note="generated cases")
    call(chats.import_answers, inputs.answers, model="chat")
    call(chats.import_scores, inputs.scores)
    call(chats.sheet)
    call(forecast, inputs.asked, name="Study.prepare_run", note="with its forecast")
    for note, study in (("one case", inputs.asked), ("generated cases", inputs.generated), ("cohort", ward)):
        call(study.run, note=note)
        call(study.results, note=note)
        call(study.report, note=note)
        call(study.export, png=False, note=note)
        call(study.publish, mask=True, pdf=False, png=False, note=note)
    call(ward.patient_pages, analysis=call(ward.analyse, note="cohort"))
    call(ward.word_file, note="cohort")
    call(ward.import_sign_off, filled(call(ward.rule_sheet), {}, others=["Approve"]), rater="A")
    call(ward.withdraw_sign_off, rater="A")
    board = make_demo_board(chats)
    call(board.board, note="the demo's")
    call(board.correct_board, 1, rater="A", facts={"age": 60}, note="the demo's")
    call(inputs.talks.run, note="dialogues")
    call(chats.withdraw, 1, model="chat", reason="a slip")
    call(chats.merge, inputs.asked.folder)
    for function in (consent.what_needs_consent, consent.agree, consent.withdraw):
        call(function, inputs.asked)


def review_calls(call, inputs):
    reviews = call(Reviews, inputs.asked)
    call(reviews.sample_goal)
    unit = call(reviews.unit, "A", call(reviews.progress, "A", "check").next)
    call(reviews.save, "A", unit.id, unit.items[0].id, level=1)
    saved = reviews.unit("A", unit.id).items[0]
    call(reviews.take_back, "A", unit.id, saved.id, saved.history[-1].time)
    call(reviews.move_on, "A", unit.id)
    call(reviews.previous, "A", "check")
    call(reviews.answers, "A")
    point = call(reviews.doubts)[0].point
    call(reviews.to_rule, point.answer)
    call(reviews.rule, "A", point, "rejected" if point.subject == "harm" else "for")
    call(reviews.ruled_by, "A")
    call(inputs.asked.rule, 1, model="m", rater="A", stances={"radiotherapy": "against"})
    call(inputs.asked.ruling_sheet)
    judges = ChatJudges(inputs.chats)
    judge, turn, *_ = call(judges.waiting)[0]
    instructions, _, text = call(judges.text_to_copy, judge, turn).rpartition("<answer>")
    reply = verdict({"messages": [{"content": instructions}, {"content": text}]})
    assert call(judges.paste, judge, turn, reply) is None
    call(judges.graded)
    call(judges.grade_again, judge, turn)
    batch = call(judges.next_batch)
    assert not call(judges.paste_batch, batch.judge, batch.answers, json.dumps(batch_verdicts(batch.text)))


def panel_calls(call, inputs):
    panel = call(Panel, inputs.talks)
    for method in (panel.scales, panel.harm_question, panel.raters, panel.write_sheets):
        call(method)
    call(panel.rater_with, call(panel.token, "B"))
    call(panel.renew_token, "B")
    call(panel.queue, "B")
    call(panel.next_dialogue, "B")
    waiting = call(panel.progress, "B").next
    call(panel.dialogue, "B", waiting)
    call(panel.rate, "B", waiting, RATING)
    call(panel.rating, "B", waiting)
    call(panel.import_ratings, [inputs.ratings()])
    call(panel.add_rater, "D")
    call(panel.export)
    call(inputs.talks.results, note="dialogues")


def statistics_calls(call, rows):
    chance = np.random.default_rng(1)
    age, stage = chance.normal(0, 1, rows), chance.integers(0, 4, rows)
    exposed = (chance.logistic(size=rows) < age - 1).astype(int)
    outcome = (chance.logistic(size=rows) < exposed + age / 2 - stage / 3).astype(int)
    frame = pd.DataFrame({"age": age, "stage": stage, "exposed": exposed, "outcome": outcome})
    for function in (stats.effect, stats.effects):
        call(function, frame, outcome="outcome", exposure="exposed", confounders="age + C(stage)")
    call(stats.logistic_regression, frame, outcome="outcome", terms=["exposed", "age"])


def one_pass(scale, server, traced=False):
    """Each call's CPU in milliseconds, or if `traced` its megabytes."""
    costs = {}

    def call(function, *arguments, name=None, note="", **options):
        gc.collect()
        if traced:
            tracemalloc.start()
        began = time.process_time()
        result = function(*arguments, **options)
        cost = tracemalloc.get_traced_memory()[1] / 1e6 if traced else (time.process_time() - began) * 1000
        tracemalloc.stop()
        costs[name or function.__qualname__, note] = cost
        return result

    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs(Path(scratch), scale, server)
        for calls in (study_calls, review_calls, panel_calls):
            calls(call, inputs)
    statistics_calls(call, PATIENTS * scale)
    return costs


def entry_points():
    for kind in (Study, Reviews, ChatJudges, Panel):
        for name, member in inspect.getmembers(kind):
            if not name.startswith("_") and callable(member):
                yield member.__qualname__
    yield from stats.__all__


def main(traced):
    with model_server(answer) as server:
        one_pass(1, server)
        gc.freeze()
        passes = [one_pass(scale, server, traced) for scale in (1, 10)]
    print(f"{SIZES}; then ten times as many\n{'':42}{'MB' if traced else 'ms CPU':>18}")
    for key in passes[0]:
        usual, large = (each[key] for each in passes)
        print(f"{', '.join(filter(None, key)):42}{usual:9.1f}{large:9.1f}")
    require_all_timed(entry_points(), {name for name, _ in passes[0]} | INNER)


if __name__ == "__main__":
    main(sys.argv[1:] == ["memory"])
