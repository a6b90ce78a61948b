"""What sets one provider apart from the next, as a table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal
from urllib.parse import urlsplit

_SAMPLING = frozenset({"temperature", "top_p", "max_tokens", "stop"})
_PENALTIES = frozenset({"frequency_penalty", "presence_penalty"})


@dataclass(frozen=True, slots=True)
class Preset:
    dialect: str = "openai"
    """The module of this package that speaks to it, through its `connect(spec, folder)`."""
    base_url: str | None = None
    key_env: str | None = None
    domains: tuple[str, ...] = ()
    """The vendor's own domains: its key goes there unasked, and its quirks apply there."""
    hosts: str | None = None
    """A pattern for the vendor's own hosts, where their domain also holds its customers' servers."""
    by_address: bool = True
    """Whether an `openai/` entry at its address takes its key and quirks. If not, that is any other server."""
    always_hosted: bool = False
    """Whether its name alone says that calls leave this machine: on loopback it can only be a tunnel."""
    gateway: bool = False
    """Whether it passes calls on to others, who may search the web or cut a prompt."""
    settings: frozenset[str] = _SAMPLING | _PENALTIES | {"seed", "reasoning_effort", "extra"}
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    structured: Literal["json_schema", "json_object"] = "json_schema"
    web_search: Mapping[str, Any] | None = None
    """What to add to a request to turn web search on."""
    concurrency: int | None = None
    cuts_prompts: bool = False
    has_grammar: bool = False
    ignored_while_thinking: frozenset[str] = frozenset()
    """Settings that the server accepts, and then does not apply to a reply that thinks."""


_OPENAI = Preset(
    base_url="https://api.openai.com/v1",
    key_env="OPENAI_API_KEY",
    domains=("api.openai.com",),
    max_tokens_field="max_completion_tokens",
    web_search={"web_search_options": {}},
)
# Some imitators ignore OpenAI's newer name for the limit, and write on.
_IMITATOR = replace(_OPENAI, max_tokens_field="max_tokens")
_ZHIPU = Preset(
    base_url="https://open.bigmodel.cn/api/paas/v4",
    key_env="ZHIPUAI_API_KEY",
    domains=("open.bigmodel.cn",),
    structured="json_object",
    web_search={"tools": [{"type": "web_search", "web_search": {"enable": True, "search_result": True}}]},
)
# Studies reach these as `openai/` too, and such an entry's requests must stay as they are.
_BY_NAME = Preset(by_address=False, always_hosted=True)

PRESETS = {
    "openai": _OPENAI,
    "anthropic": Preset(
        dialect="anthropic",
        base_url="https://api.anthropic.com",
        key_env="ANTHROPIC_API_KEY",
        domains=("api.anthropic.com",),
        settings=_SAMPLING | {"reasoning_effort", "extra"},
        web_search={"tools": [{"type": "web_search_20250305", "name": "web_search"}]},
    ),
    "deepseek": Preset(
        base_url="https://api.deepseek.com",
        key_env="DEEPSEEK_API_KEY",
        domains=("api.deepseek.com",),
        ignored_while_thinking=_PENALTIES | {"temperature", "top_p"},
        structured="json_object",
    ),
    "zhipu": _ZHIPU,
    "zai": replace(
        _ZHIPU, base_url="https://api.z.ai/api/paas/v4", key_env="ZAI_API_KEY", domains=("api.z.ai",)
    ),
    "xai": Preset(base_url="https://api.x.ai/v1", key_env="XAI_API_KEY", domains=("api.x.ai",)),
    "gemini": Preset(
        base_url="https://generativelanguage.googleapis.com/v1beta/openai",
        key_env="GEMINI_API_KEY",
        domains=("generativelanguage.googleapis.com",),
    ),
    "azure": Preset(
        key_env="AZURE_OPENAI_API_KEY",
        domains=("openai.azure.com", "services.ai.azure.com", "cognitiveservices.azure.com"),
        max_tokens_field="max_completion_tokens",
    ),
    "openrouter": replace(
        _BY_NAME,
        base_url="https://openrouter.ai/api/v1",
        key_env="OPENROUTER_API_KEY",
        domains=("openrouter.ai",),
        gateway=True,
        web_search={"plugins": [{"id": "web"}]},
    ),
    "qwen": replace(
        _BY_NAME,
        base_url="https://dashscope.aliyuncs.com/compatible-mode/v1",
        key_env="DASHSCOPE_API_KEY",
        domains=(
            "dashscope.aliyuncs.com",
            "dashscope-intl.aliyuncs.com",
            "dashscope-us.aliyuncs.com",
            "maas.aliyuncs.com",
        ),
        structured="json_object",
        web_search={"enable_search": True},
    ),
    "kimi": replace(
        _BY_NAME,
        base_url="https://api.moonshot.cn/v1",
        key_env="MOONSHOT_API_KEY",
        domains=("api.moonshot.cn", "api.moonshot.ai"),
    ),
    "bedrock": replace(
        _BY_NAME,
        dialect="bedrock",
        key_env="AWS_BEARER_TOKEN_BEDROCK",
        hosts=r"bedrock-runtime(?:-fips)?\.[a-z]{2}(?:-[a-z]+)+-\d+\.amazonaws\.com",
        settings=_SAMPLING | {"reasoning_effort", "extra"},
    ),
    "vertex": replace(
        _BY_NAME,
        dialect="vertex",
        hosts=r"(?:[a-z0-9-]+-)?aiplatform\.googleapis\.com|aiplatform\.(?:us|eu)\.rep\.googleapis\.com",
    ),
    # Ollama answers one request at a time by default, and time in its queue would count as latency.
    "ollama": Preset(
        base_url="http://127.0.0.1:11434/v1", concurrency=1, cuts_prompts=True, has_grammar=True
    ),
    "vllm": Preset(base_url="http://127.0.0.1:8000/v1", has_grammar=True),
    "llamacpp": Preset(base_url="http://127.0.0.1:8080/v1", concurrency=4, has_grammar=True),
    "local": Preset(dialect="local", settings=_SAMPLING | _PENALTIES, concurrency=1, has_grammar=True),
    "baseline": Preset(dialect="baseline", settings=frozenset(), concurrency=1),
    # A web chat, to which a person carries the text.
    "chat": Preset(dialect="chat", settings=frozenset()),
    "browser": Preset(dialect="browser", settings=frozenset(), concurrency=1),
    # Copies of a program that share a folder may spoil each other's files.
    "command": Preset(dialect="command", settings=frozenset(), concurrency=1),
}
BASELINES = ("guideline", "treat-everything", "treat-nothing")
_OLLAMA_PORT = 11434


def vendor_at(url: str) -> Preset | None:
    """The hosted vendor that owns this address, if any does."""
    parts = urlsplit(url)
    owners = (preset for preset in PRESETS.values() if _owns(preset, parts.hostname or ""))
    return next(owners, None) if parts.scheme == "https" else None


def _owns(preset: Preset, host: str) -> bool:
    in_domain = any(f".{host}".endswith(f".{domain}") for domain in preset.domains)
    return in_domain or bool(preset.hosts and re.fullmatch(preset.hosts, host))


def regional_address(provider: str, region: str) -> str:
    """Of Bedrock or Vertex AI. The libraries' own variables never move it, so the privacy gate sees the real one."""
    if provider == "bedrock":
        return f"https://bedrock-runtime.{region}.amazonaws.com"
    if region in ("us", "eu"):
        return f"https://aiplatform.{region}.rep.googleapis.com/v1"
    return f"https://{'' if region == 'global' else f'{region}-'}aiplatform.googleapis.com/v1"


@cache
def preset_for(provider: str, base_url: str | None) -> Preset:
    """`openai/` reaches every vendor, so there the address decides whose quirks apply."""
    if provider != "openai" or base_url is None:
        return PRESETS[provider]
    if urlsplit(base_url).port == _OLLAMA_PORT:
        return PRESETS["ollama"]
    vendor = vendor_at(base_url)
    return vendor if vendor and vendor.by_address and vendor.dialect == "openai" else _IMITATOR
