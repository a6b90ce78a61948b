import time
from datetime import date
from itertools import pairwise

import pytest
from pydantic import ValidationError

from oncobench.providers.access import key_variable
from oncobench.providers.spec import ModelSpec
from oncobench.runner.pace import Pace
from oncobench.study.consent import what_needs_consent
from testbed.studies import SOUND, make_study, served, tiny_case
from tests.loopback import Loopback, error
from tests.providers.asking import exchange

AZURE = {"model": "azure/m", "base_url": "https://ward.openai.azure.com"}
BEDROCK = {"model": "bedrock/m", "region": "eu-central-1"}
VERTEX = {"model": "vertex/m", "region": "europe-west4", "project": "ward"}
HOSTED = [
    ({"model": "openrouter/a/m"}, "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
    ({"model": "qwen/m"}, "https://dashscope.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY"),
    ({"model": "kimi/m"}, "https://api.moonshot.cn/v1", "MOONSHOT_API_KEY"),
    (BEDROCK, "https://bedrock-runtime.eu-central-1.amazonaws.com", "AWS_BEARER_TOKEN_BEDROCK"),
    (VERTEX, "https://europe-west4-aiplatform.googleapis.com/v1", None),
    (VERTEX | {"region": "global"}, "https://aiplatform.googleapis.com/v1", None),
    (AZURE | {"sign_in": "entra"}, AZURE["base_url"], None),
    (AZURE | {"api_version": date(2024, 10, 21)}, AZURE["base_url"], "AZURE_OPENAI_API_KEY"),
]


@pytest.mark.parametrize(("entry", "address", "variable"), HOSTED)
def test_each_is_hosted_and_unapproved_unless_marked_even_through_a_tunnel(entry, address, variable):
    direct, tunnelled = ModelSpec(**entry), ModelSpec(**entry | {"base_url": "http://127.0.0.1:9"})
    assert (direct.address, key_variable(direct)) == (address, variable)
    assert [(spec.hosted, spec.approved) for spec in (direct, tunnelled)] == [(True, False)] * 2
    assert ModelSpec(**entry, approved_for_patient_data=True).approved


def test_an_identifier_never_reaches_an_unapproved_stream(tmp_path):
    case = tiny_case(record="Her telephone is 13812345678. She has a small cancer.")
    with Loopback(lambda _: SOUND) as server:
        entry = served(server, model="qwen/m", stream=True, approved_for_patient_data=False)
        outcome = make_study(tmp_path, models=[entry], cases=[case]).run()
    assert server.requests == []
    assert "phone at line 1" in str(outcome)


@pytest.mark.parametrize("entry", [BEDROCK, VERTEX, AZURE | {"sign_in": "entra"}])
def test_a_sign_in_goes_elsewhere_only_by_agreement(tmp_path, monkeypatch, entry):
    monkeypatch.setenv("ONCOBENCH_HOME", str(tmp_path / "home"))
    assert what_needs_consent(make_study(tmp_path, models=[entry])) == []
    for address in ("https://llm.example", "https://api.deepseek.com"):
        [need] = what_needs_consent(make_study(tmp_path, models=[entry | {"base_url": address}]))
        assert f'sign-in at "{address}"' in need.action


def test_an_openai_entry_at_a_new_vendor_keeps_its_identity_and_its_requests():
    address = "https://openrouter.ai/api/v1"
    entry = {"model": "openai/m", "base_url": address, "web_search": True}
    for more in ({}, {"stream": True, "requests_per_minute": 20, "api": "chat"}):
        spec = ModelSpec(**entry, **more)
        assert spec.identity == {"model": "openai/m", "base_url": address, "settings": {"web_search": True}}
        assert (spec.request_fields, key_variable(spec)) == ({"model": "m", "web_search_options": {}}, None)


@pytest.mark.parametrize(
    ("model", "field", "value"),
    [("qwen/m", "enable_search", True), ("openrouter/m", "plugins", [{"id": "web"}])],
)
def test_web_search_is_turned_on_in_the_vendors_way(model, field, value):
    reply, [request] = exchange("No.", model=model, web_search=True)
    assert (request[field], reply.web_search) == (value, None)


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ({"model": "bedrock/m"}, "`region` is missing"),
        (VERTEX | {"project": None}, "`project` is missing"),
        (BEDROCK | {"region": "llm.example/"}, "like eu-central-1"),
        (AZURE | {"base_url": "https://ward.openai.azure.com/openai?api-version=1"}, "api_version: "),
        (AZURE | {"sign_in": "entra", "api_key_env": "MY_KEY"}, "not both"),
        ({"model": "openai/m", "region": "eu"}, "do not take `region`"),
        ({"model": "anthropic/m", "api": "responses"}, "do not take `api`"),
        ({"model": "openai/m", "api": "responses", "batch": True}, "`api`"),
        ({"model": "openai/m", "requests_per_minute": 0}, "requests_per_minute"),
    ],
)
def test_an_entry_that_cannot_work_is_refused(entry, problem):
    with pytest.raises(ValidationError, match=problem):
        ModelSpec(**entry)


def test_paced_models_on_one_server_take_turns_and_so_do_retries(tmp_path, monkeypatch):
    starts, start_call = [], Pace.start_call

    def noted(pace, spec):
        starts.append(time.monotonic())
        start_call(pace, spec)

    monkeypatch.setattr(Pace, "start_call", noted)
    answers = iter([error(503), *[SOUND] * 6])
    with Loopback(lambda _: next(answers)) as server:
        models = [served(server, name, requests_per_minute=2000) for name in "ab"]
        make_study(tmp_path, models=models, cases=[tiny_case()], repeats=3).run()
    assert len(starts) == len(server.requests) == 7
    assert min(later - earlier for earlier, later in pairwise(starts)) >= 60 / 2000
