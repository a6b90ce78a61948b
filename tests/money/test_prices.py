"""Token counts as each maker sends them, and what they cost."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from genai_prices import Usage, calc_price

from oncobench.providers.dialects import connect
from oncobench.providers.prices import Tariff
from oncobench.providers.spec import ModelSpec
from testbed.studies import SOUND, make_study, served, tiny_case
from tests.loopback import Loopback, completion
from tests.providers.asking import question, reply_to

COUNTS = ("input_tokens", "cache_read_tokens", "cache_write_tokens", "output_tokens", "reasoning_tokens")
TOTALS = {"prompt_tokens": 1000, "completion_tokens": 300, "total_tokens": 1300}
THOUGHT = {"completion_tokens_details": {"reasoning_tokens": 200}}
MOMENT = datetime(2026, 6, 1, 12, tzinfo=UTC)


def counts(reply):
    return tuple(getattr(reply, name) for name in COUNTS)


@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        pytest.param(
            TOTALS | THOUGHT | {"prompt_tokens_details": {"cached_tokens": 768, "cache_write_tokens": 128}},
            (1000, 768, 128, 300, 200),
            id="openai",
        ),
        pytest.param(
            TOTALS | THOUGHT | {"prompt_cache_hit_tokens": 640, "prompt_cache_miss_tokens": 360},
            (1000, 640, None, 300, 200),
            id="deepseek",
        ),
        pytest.param(
            TOTALS | {"total_tokens": 1500, "prompt_tokens_details": {"cached_tokens": 512}},
            (1000, 512, None, 500, 200),
            id="gemini",
        ),
        pytest.param(TOTALS | THOUGHT | {"total_tokens": 1500}, (1000, None, None, 500, 200), id="xai"),
        pytest.param(
            TOTALS | {"prompt_tokens_details": None}, (1000, None, None, 300, None), id="no details"
        ),
        pytest.param(None, (None,) * 5, id="no usage"),
    ],
)
def test_the_totals_include_the_cached_and_the_reasoning(usage, expected):
    assert counts(reply_to(completion("No.", usage=usage))) == expected


def test_anthropics_input_leaves_out_the_cached():
    usage = {"input_tokens": 10, "cache_read_input_tokens": 800, "cache_creation_input_tokens": 190}
    usage |= {"output_tokens": 300, "output_tokens_details": {"thinking_tokens": 200}}
    message = {"content": [{"type": "text", "text": "No."}], "stop_reason": "end_turn", "usage": usage}
    assert counts(reply_to(message, model="anthropic/claude")) == (1000, 800, 190, 300, 200)


@pytest.mark.parametrize("read", [3000, 300_000])
@pytest.mark.parametrize(
    ("model", "maker"),
    [
        ("openai/gpt-5", "openai"),
        ("anthropic/claude-sonnet-4-5", "anthropic"),
        ("deepseek/deepseek-chat", "deepseek"),
        ("gemini/gemini-2.5-pro", "google"),
        ("xai/grok-4", "x-ai"),
    ],
)
def test_list_prices_agree_with_the_librarys_own_sum(model, maker, read):
    used = {"input_tokens": read, "cache_read_tokens": 2000, "cache_write_tokens": 500, "output_tokens": 700}
    theirs = calc_price(
        Usage(**used),
        model.partition("/")[2],
        provider_id=maker,
        genai_request_timestamp=MOMENT,
    )
    ours = Tariff(ModelSpec(model=model)).cost(used, MOMENT.isoformat())
    assert ours == pytest.approx(float(theirs.total_price))


@pytest.mark.parametrize("model", ["openai/gpt-4o", "anthropic/claude-sonnet-4-5"])
def test_a_batch_is_half_the_list_price(model):
    tariff, used = Tariff(ModelSpec(model=model)), {"input_tokens": 1000, "output_tokens": 1000}
    assert tariff.cost(used | {"batched": True}) == pytest.approx(tariff.cost(used) / 2)


def test_a_studys_price_overrides_the_list():
    tariff = Tariff(ModelSpec(model="openai/gpt-5", price={"input": 2, "output": 10, "cache_read": 0.5}))
    used = dict(zip(COUNTS, (1_000_000, 400_000, 100_000, 200_000, 150_000), strict=True))
    assert tariff.cost(used) == pytest.approx(0.6 * 2 + 0.4 * 0.5 + 0.2 * 10)
    assert tariff.cost({"input_tokens": 5}) is None


@pytest.mark.parametrize(
    "entry",
    [
        {"model": "openai/no-such-model"},
        {"model": "openai/gpt-5", "base_url": "https://gateway.example/v1"},
        {"model": "openai/gpt-5", "web_search": True},
        {"model": "openai/gpt-4o-search-preview"},
        {"model": "openrouter/perplexity/sonar"},
        {"model": "anthropic/claude-opus-4-6", "extra": {"speed": "fast"}},
        {"model": "anthropic/claude-opus-4-6", "extra": {"inference_geo": "us"}},
        {"model": "vertex/gemini-2.5-pro", "region": "europe-west4", "project": "p"},
        {"model": "ollama/gpt-oss"},
    ],
)
def test_an_unknown_price_is_not_zero(entry):
    assert Tariff(ModelSpec(**entry)).cost({"input_tokens": 5, "output_tokens": 5}) is None


@pytest.mark.parametrize(("tier", "dollars"), [("auto", 10), ("flex", 5), ("priority", 20)])
def test_a_tier_has_its_own_price(tier, dollars):
    tariff = Tariff(ModelSpec(model="openai/gpt-5", extra={"service_tier": tier}))
    assert tariff.cost({"input_tokens": 0, "output_tokens": 10**6}, "2026-12-01T12:00Z") == dollars


def test_how_a_model_is_paid_for_is_no_part_of_its_series():
    paid = ModelSpec(model="openai/gpt-5", batch=True, price={"input": 1, "output": 1})
    assert paid.identity == ModelSpec(model="openai/gpt-5").identity


def test_only_openai_itself_is_sent_a_cache_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "none")

    def key(request, **entry):
        return connect(ModelSpec(model="openai/m", **entry)).batch_body(request).get("prompt_cache_key")

    first = key(question("One patient", system="Rules"))
    assert first and first == key(question("Another", system="Rules")) != key(question(system="Other rules"))
    assert key(question(system="Rules"), base_url="https://gateway.example/v1") is None


def test_a_study_with_no_hosted_model_never_loads_the_price_list(tmp_path):
    script = (
        "import sys, oncobench; study = oncobench.Study(sys.argv[1])\n"
        "with study.prepare_run(grade=False, max_cost=1) as run: run.forecast(); outcome = run.go()\n"
        "print([outcome.unpriced, int('genai_prices' in sys.modules)])"
    )
    with Loopback(lambda _: SOUND) as server:
        make_study(tmp_path, cases=[tiny_case()], models=[served(server)])
        printed = subprocess.check_output([sys.executable, "-c", script, Path(tmp_path)])
    assert json.loads(printed) == [3, 0]
