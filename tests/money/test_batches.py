"""Batches at both providers: what is sent, what can go wrong, and that nothing is paid for twice."""

import asyncio
import itertools
import re

import anthropic
import pytest
from anthropic.types.messages import MessageBatch, MessageBatchIndividualResponse
from typer.testing import CliRunner

from oncobench import Study
from oncobench.cli import app
from oncobench.errors import InputError
from oncobench.providers.batches.service import BatchService
from oncobench.runner import batches
from testbed.batch_servers import HURRIED, BatchServer, refusal
from testbed.cohorts import ask, cohort_study, plan
from testbed.studies import SOUND, make_study, tiny_case, verdict
from tests.faults.batch_kills import PROVIDERS, BatchTrial, batched, creates, reply

both = pytest.mark.parametrize("provider", PROVIDERS)


class KilledError(Exception):
    """Nothing in the product handles it."""


@pytest.fixture
def server(monkeypatch):
    for name, seconds in (HURRIED | {"SETTLING_SECONDS": 0.005}).items():
        monkeypatch.setattr(batches, name, seconds)
    with BatchServer(lambda _: SOUND) as server:
        server.polls_needed = 1
        yield server


def simple(folder, server, provider, entry=None, **config):
    models = [batched(server, provider, **entry or {})]
    return make_study(folder, **{"cases": [tiny_case()], "models": models, "retries": 1} | config)


def once(when, response):
    left = [response]
    return lambda call: left.pop() if left and when(call) else None


def in_turn(*answers):
    each = itertools.chain(answers, itertools.repeat(SOUND))
    return lambda _: next(each)


def stop_after(monkeypatch, study, when):
    """Ends a run as a kill would, once the server has handled a call and before its answer is heard."""
    fetch = BatchService._fetch

    async def fetch_then_die(service, *arguments, **options):
        text = await fetch(service, *arguments, **options)
        if when():
            raise KilledError
        return text

    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(BatchService, "_fetch", fetch_then_die)
        study.run(grade=False)


@both
def test_a_batch_asks_just_as_a_call_does_for_half_the_price(tmp_path, server, provider):
    direct = simple(tmp_path / "direct", server, provider, {"batch": False, "temperature": 0.3}).run(
        grade=False
    )
    outcome = simple(tmp_path, server, provider, {"temperature": 0.3}).run(grade=False)
    assert server.submitted == [{k: v for k, v in body.items() if k != "stream"} for body in server.direct]
    assert (server.sizes, server.holds_nothing) == ([3], True)
    assert outcome.cost == pytest.approx(direct.cost / 2, rel=0.02)
    [result] = simple(tmp_path, server, provider, {"batch": False, "temperature": 0.3}).results().cases
    assert (result.totals, result.mean_seconds) == ([100] * 3, None)


def test_anthropics_sdk_reads_the_imitation(server):
    server.answer = in_turn(SOUND, "expired", "cancelled", (400, "invalid_request_error", "No."))
    params = {"model": "m", "max_tokens": 5, "messages": [{"role": "user", "content": "Q"}]}

    async def exchange():
        async with anthropic.AsyncAnthropic(api_key="k", base_url=server.url.removesuffix("/v1")) as client:
            api = client.messages.batches
            made = await api.create(requests=[{"custom_id": name, "params": params} for name in "abcd"])
            listed = [MessageBatch.model_validate(each.to_dict()).id async for each in api.list()]
            rows = [row.to_dict() async for row in await api.results(made.id)]
            assert listed == [made.id] == [(await api.delete(made.id)).id]
            return [MessageBatchIndividualResponse.model_validate(row).result.type for row in rows]

    assert asyncio.run(exchange()) == ["succeeded", "expired", "canceled", "errored"]


@both
def test_consultations_go_turn_by_turn(tmp_path, server, provider):
    server.answer = lambda body: plan() if len(body["messages"]) > 2 or "71" in str(body) else ask("history")
    study = cohort_study(tmp_path, [{}, {"age": 60}, {"age": 71}], [batched(server, provider)])
    assert (study.run(grade=False).failures, server.sizes, server.direct) == ([], [3, 2], [])
    assert not any("cache_control" in str(body["messages"]) for body in server.submitted)


@both
def test_only_what_was_not_answered_is_sent_again(tmp_path, server, provider):
    busy, bad = (529, "overloaded_error", "Busy."), (400, "invalid_request_error", "Bad.")
    server.answer = in_turn(SOUND, "expired", busy, bad, "cancelled", None)
    study = simple(tmp_path, server, provider, repeats=6)
    assert (sum(each.times for each in study.run(grade=False).failures), server.sizes) == (3, [6, 2])
    assert (study.run(grade=False).failures, server.sizes) == ([], [6, 2, 3])


@both
def test_a_batch_that_is_too_large_is_halved(tmp_path, server, provider):
    server.queue_limit = 2
    assert (simple(tmp_path, server, provider, repeats=5).run(grade=False).failures, server.sizes) == (
        [],
        [2, 2, 1],
    )


def test_a_batch_that_fails_whole_says_why(tmp_path, server):
    def fail(call):
        for batch in server.batches.values():
            batch.results = {}
            batch.fields |= {"status": "failed", "errors": {"data": [{"message": "No such model."}]}}

    server.after = fail
    [failure] = simple(tmp_path, server, "openai").run(grade=False).failures
    assert (failure.times, server.sizes) == (3, [3]) and "whole batch: No such model." in failure.problem


def test_a_judge_whose_schema_is_refused_is_asked_without(tmp_path, server):
    refused = (400, "invalid_request_error", "response_format is not supported.")
    server.answer = lambda body: (
        SOUND if body["model"] == "m" else refused if "response_format" in body else verdict(body)
    )
    assert simple(tmp_path, server, "openai", judge=batched(server, "openai", "referee")).run().judged == 3


@both
@pytest.mark.parametrize("hook", ["before", "after"])
@pytest.mark.parametrize("response", [lambda: "hang up", lambda: refusal(502)], ids=["dropped", "502"])
def test_an_unclear_answer_to_the_submission_pays_once(tmp_path, server, provider, hook, response):
    setattr(server, hook, once(creates, response()))
    assert (simple(tmp_path, server, provider).run(grade=False).failures, server.sizes) == ([], [3])


@both
def test_a_stop_after_any_call_pays_once(tmp_path, server, provider, monkeypatch):
    simple(tmp_path, server, provider).run(grade=False)
    for call in range(1, len(server.calls) + 1):
        server.clear()
        study = simple(tmp_path / str(call), server, provider)
        stop_after(monkeypatch, study, lambda: len(server.calls) == call)  # noqa: B023
        outcome = study.run(grade=False)
        assert (outcome.asked, outcome.failures, server.sizes, server.holds_nothing) == (3, [], [3], True)


def test_a_real_kill_between_the_submission_and_its_record(tmp_path, server):
    server.answer = reply
    trial = BatchTrial(tmp_path, server, "openai", size=2)
    trial.begin()
    assert trial.kill(list(map(creates, trial.calls)).index(True) + 1) == "unconfirmed"
    trial.finish()


def test_anothers_batch_of_the_same_size_is_not_taken_for_ours(tmp_path, server, monkeypatch):
    study = simple(tmp_path, server, "anthropic")
    stop_after(monkeypatch, study, lambda: server.sizes)
    theirs = server.hold("anthropic", dict(zip("abc", server.submitted, strict=True)))
    assert (study.run(grade=False).failures, server.sizes, list(server.batches)) == ([], [3], [theirs.id])


def test_taking_batch_off_still_collects_what_is_paid_for(tmp_path, server, monkeypatch):
    stop_after(monkeypatch, simple(tmp_path, server, "openai"), lambda: server.sizes)
    outcome = simple(tmp_path, server, "openai", {"batch": False}, repeats=4).run(grade=False)
    assert (outcome.asked, server.sizes, len(server.direct)) == (4, [3], 1)


def test_a_batch_out_of_reach_is_sent_again_only_on_her_word(tmp_path, server):
    server.before = lambda call: refusal(404) if call.startswith("GET /v1/batches/") else None
    study = simple(tmp_path, server, "openai")
    study.run(grade=False)
    [failure] = study.run(grade=False).failures
    assert server.sizes == [3]
    server.before = lambda _: None
    command = ["run", str(tmp_path), "--no-grade", "--no-report", "--forget-batch"]
    assert "no batch x" in str(CliRunner().invoke(app, [*command, "x"]).exception)
    result = CliRunner().invoke(app, [*command, re.search(r"--forget-batch (\w+)", failure.problem)[1]])
    assert (result.exit_code, server.sizes) == (0, [3, 3])


def test_a_copy_that_could_not_be_deleted_is_named_and_tried_again(tmp_path, server):
    server.before = lambda call: refusal(403) if call.startswith("DELETE") else None
    study = simple(tmp_path, server, "anthropic")
    assert "still to be deleted" in study.run(grade=False).warnings[-1]
    server.before = lambda _: None
    assert (study.run(grade=False).warnings, server.holds_nothing) == ([], True)


def test_the_privacy_gate_stands_before_a_batch(tmp_path, server):
    named = tiny_case("named", record="Patient name: Mary Jones, phone 415-555-0132, has a small cancer.")
    entry = {"approved_for_patient_data": False}
    outcome = simple(tmp_path, server, "openai", entry, cases=[named, tiny_case()]).run(grade=False)
    assert (server.sizes, outcome.failures[0].times) == ([3], 3) and "Jones" not in str(server.submitted)
    ward = cohort_study(tmp_path / "ward", [{}], [batched(server, "openai", **entry)])
    assert (ward.run(grade=False).failures[0].withheld, server.sizes) == (True, [3])


@pytest.mark.parametrize(("cap", "sent"), [({"max_calls": 7}, 7), ({"max_cost": 1.5}, 30)])
def test_the_caps_hold_for_batches(tmp_path, server, cap, sent):
    # Five cents a reply, in a batch.
    study = simple(tmp_path, server, "openai", {"price": {"input": 0, "output": 1000}}, repeats=50)
    assert (study.run(grade=False, **cap).left_by_cap, len(server.submitted)) == (50 - sent, sent)
    assert (Study(tmp_path).run(grade=False).left_by_cap, len(server.submitted)) == (0, 50)


@pytest.mark.parametrize("entry", [{"model": "vllm/m"}, {"web_search": True}])
def test_batch_is_refused_where_it_cannot_work(tmp_path, server, entry):
    with pytest.raises(InputError, match="`batch`"):
        simple(tmp_path, server, "openai", entry)
