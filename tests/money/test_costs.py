"""Forecasts, caps and the cost of a right plan, in studies whose sums can be done by eye."""

import csv
import itertools
import shutil
from collections import defaultdict
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from oncobench import Study
from oncobench.cli import app
from oncobench.errors import InputError
from oncobench.evaluations.plan_cost import Attempt, plan_cost
from oncobench.providers.spec import ModelSpec
from oncobench.store.rows import Turn
from oncobench.study.editors.case_editor import KEEP, CaseEditor
from oncobench.study.tasks.task import TaskState
from oncobench.study.tasks.worker import run_if_agreed
from oncobench.web.visit import page_words, templates
from testbed.cohorts import ask, cohort_study, plan
from testbed.studies import HARMFUL, SOUND, make_study, paste, served, tiny_case, verdict
from tests.loopback import Loopback, completion

PRICE = {"input": 100, "output": 1000, "cache_read": 10}
USAGE = {
    "prompt_tokens": 1400,
    "completion_tokens": 50,
    "prompt_tokens_details": {"cached_tokens": 1000},
    "completion_tokens_details": {"reasoning_tokens": 20},
}
"""Ten cents at `PRICE`."""


def counted(*texts):
    each = defaultdict(lambda: itertools.cycle(texts))
    return lambda request: completion(
        verdict(request) if request["model"] == "referee" else next(each[request["model"]]), usage=USAGE
    )


@pytest.fixture
def hosted(monkeypatch):
    """A server on loopback that counts as a provider's."""
    monkeypatch.setattr(ModelSpec, "hosted", True)
    with Loopback(counted(SOUND)) as server:
        yield server


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_wrong_plans_are_paid_for_too(tmp_path):
    with Loopback(counted(SOUND, HARMFUL)) as server:
        models = [served(server, price=PRICE), served(server, "unpriced")]
        study = make_study(tmp_path, cases=[tiny_case()], models=models, repeats=4, concurrency=1)
        outcome = study.run()
    paste(study, [SOUND])
    assert (outcome.cost, outcome.unpriced) == (pytest.approx(0.4), 4)
    results = study.results()
    costs = {each.model: each.cost for each in results.cases}
    found = costs["m"].per_right_plan
    assert (costs["m"].right, costs["m"].attempts, found.value) == (2, 4, pytest.approx(0.2))
    assert found.low < 0.2 < found.high
    assert (costs["unpriced"].unknown, costs["unpriced"].total, costs["chat"]) == ("price", None, None)
    assert [
        (each.model, each.cache_read_tokens, each.reasoning_tokens, each.unpriced)
        for each in results.spending
    ] == [
        ("m", 4000, 80, 0),
        ("unpriced", 4000, 80, 4),
    ]
    page = study.report(language="zh").read_text(encoding="utf-8")
    assert "每个正确方案的费用：US$0.20" in page and "未知：没有已知价格" in page
    assert CliRunner().invoke(app, ["export", str(tmp_path), "--no-png"]).exit_code == 0
    summary = {
        row["model"]: row["usd_per_right_plan"] for row in rows(tmp_path / "export" / "case-summary.csv")
    }
    assert summary == {"m": "0.2", "unpriced": "", "chat": ""}
    assert [row["cost_usd"] for row in rows(tmp_path / "export" / "spending.csv")] == ["0.4", ""]


def test_a_first_reply_counts_once_and_a_judge_apart(tmp_path):
    case = tiny_case(prompts={"full": {"text": "{record} What now?", "then": "Are you sure?"}})
    with Loopback(counted(SOUND)) as server:
        entries = {"models": [served(server)], "judge": served(server, "referee", price=PRICE)}
        make_study(tmp_path, cases=[case], **entries).run()
        # A price that is given later applies to what is stored.
        entries["models"][0]["price"] = PRICE
        results = make_study(tmp_path, cases=[case], **entries).results()
    assert results.cases[0].cost.per_right_plan.value == pytest.approx(0.2)
    assert {each.role: round(each.cost, 9) for each in results.spending} == {"model": 0.6, "judge": 0.3}


def test_a_judge_does_not_pay_its_namesakes_price(tmp_path):
    def reply(request):
        return completion(verdict(request) if "response_format" in request else SOUND, usage=USAGE)

    with Loopback(reply) as server:
        searching, judge = served(server, price=PRICE | {"call": 1}), served(server, price=PRICE)
        study = make_study(tmp_path, cases=[tiny_case()], models=[searching], judge=judge, repeats=1)
        assert study.run().cost == pytest.approx(1.2)
    assert {each.role: round(each.cost, 9) for each in study.results().spending} == {
        "model": 1.1,
        "judge": 0.1,
    }


def test_a_first_reply_is_still_counted_after_a_rewording(tmp_path):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    ours.mkdir()
    case = tiny_case(prompts={"full": {"text": "{record} What now?", "then": "Are you sure?"}})
    with Loopback(counted(SOUND)) as server:
        entries = {"cases": [case], "models": [served(server, price=PRICE)]}
        study = make_study(ours, repeats=1, **entries)
        study.run()
        make_study(shutil.copytree(ours, theirs), repeats=2, **entries).run()
    with CaseEditor(study)._editing("tiny.yaml", KEEP) as document:
        document["prompts"]["full"]["text"] = "{record} What next?"
    results = Study(ours).results()
    assert [results.cases[0].cost.total, results.spending[0].cost] == pytest.approx([0.2, 0.2])
    Study(ours).merge(theirs)
    assert Study(ours).results().spending[0].cost == pytest.approx(0.4)


def test_a_consultation_costs_all_its_turns(tmp_path):
    def consult(request):
        return completion(ask("pathology") if len(request["messages"]) == 2 else plan(), usage=USAGE)

    with Loopback(consult) as server:
        patients = [{}, {"age": 60}, {"her2_ihc": 3, "invasive_mm": 30}]
        study = cohort_study(tmp_path, patients, [served(server, price=PRICE)])
        study.run()
    [cost] = [each.cost for each in study.results().cohort.models if each.cost]
    assert (cost.right, cost.attempts, cost.per_right_plan.value) == (2, 3, pytest.approx(0.3))
    assert "US$0.30" in study.report().read_text(encoding="utf-8")


def test_no_cost_is_given_without_counts_or_without_a_right_plan():
    spec = ModelSpec(model="vllm/m", price=PRICE)
    paid, uncounted = (
        Turn("", "complete", details={"input_tokens": 0, "output_tokens": 100}),
        Turn("", "complete"),
    )
    assert plan_cost(spec, [Attempt(1, [paid], True), Attempt(2, [uncounted], True)]).unknown == "tokens"
    cost = plan_cost(spec, [Attempt(1, [paid], False), Attempt(2, [paid], None)])
    assert (cost.total, cost.per_right_plan, cost.left_out) == (0.1, None, 1)


@pytest.mark.parametrize("concurrency", [1, 4])
def test_a_cap_holds_to_within_the_calls_in_flight(tmp_path, concurrency):
    with Loopback(counted(SOUND)) as server:
        entries = {"models": [served(server, price=PRICE)], "concurrency": concurrency}
        study = make_study(tmp_path, cases=[tiny_case()], repeats=18, max_cost=1, **entries)
        outcome = study.run(grade=False)
        assert 10 <= len(server.requests) < 10 + concurrency
        assert (outcome.cost, outcome.left_by_cap) == (pytest.approx(outcome.asked / 10), 18 - outcome.asked)
        assert (study.run(grade=False).left_by_cap, len(server.requests)) == (0, 18)


def test_a_reply_to_a_cut_prompt_counts_against_the_cap(tmp_path):
    case = tiny_case(prompts={"full": {"text": "{record} " + "Consider everything. " * 900}})
    usage = {"prompt_tokens": 2048, "completion_tokens": 100}
    with Loopback(lambda _: completion(SOUND, usage=usage)) as server:
        models = [served(server, price={"input": 0, "output": 1000})]
        outcome = make_study(tmp_path, cases=[case], models=models, max_cost=0.2, concurrency=1).run()
    assert (len(server.requests), outcome.cost) == (2, pytest.approx(0.2))
    assert "cut the prompt" in outcome.failures[0].problem


def test_a_cap_is_refused_while_a_hosted_model_has_no_price(tmp_path, hosted):
    entries = {"models": [served(hosted, price=PRICE)], "judge": served(hosted, "referee")}
    study = make_study(tmp_path, cases=[tiny_case()], max_cost=5, **entries)
    with pytest.raises(InputError, match="no price is known for referee"):
        study.run()
    with pytest.raises(InputError, match="US dollars"):
        study.run(grade=False, max_cost=float("nan"))
    assert hosted.requests == []
    assert study.run(grade=False).asked == 3


def test_the_terminal_forecasts_money(tmp_path, hosted):
    price = {"input": 0, "output": 100}
    models = [
        served(hosted, price=price),
        served(hosted, "batched", price=price, batch=True),
        served(hosted, "new"),
    ]
    make_study(tmp_path, cases=[tiny_case()], models=models, repeats=4)
    shown = CliRunner().invoke(app, ["run", str(tmp_path), "--dry-run"]).output
    for line in ("About US$0.60 for m.", "About US$0.30 for batched.", "The cost for new is unknown"):
        assert line in shown


def test_the_workbench_forecasts_money_and_says_what_was_spent(tmp_path, hosted):
    models = [served(hosted, price=PRICE), served(hosted, "new")]
    study = make_study(tmp_path, cases=[tiny_case()], models=models)

    def shown(result):
        visit = SimpleNamespace(worded=lambda message: message.shown("zh"))
        values = {"run": TaskState("done", result=result), "t": page_words("zh"), "visit": visit}
        return templates().get_template("run.html").render(values)

    asked = run_if_agreed(study, "", lambda **_: None)
    assert "m 约需 US$4.50" in shown(asked) and "new 的费用未知" in shown(asked)
    assert "约花费 US$0.30，另有 3 条" in shown(run_if_agreed(study, asked["agreement"], lambda **_: None))


def test_anthropic_caches_a_consultation_turn_by_turn(tmp_path):
    def consult(request):
        text = ask("pathology", "history") if len(request["messages"]) < 5 else plan()
        return {"content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}

    with Loopback(consult) as server:
        claude = served(server, model="anthropic/claude")
        cohort_study(tmp_path, [{}], [claude], settings={"turns": 3}).run(grade=False)
    marked = [
        [place for place, message in enumerate(each["messages"]) if "cache_control" in str(message)]
        for each in server.requests
    ]
    # The last turn reads the cache, and pays to write nothing more.
    assert marked == [[0], [2], [2]]
    assert all("cache_control" in each["system"][0] for each in server.requests)
