"""One entry of `models:` or `judge:` in study.yaml."""

import ipaddress
import json
import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, JsonValue, StrictBool, field_validator, model_validator

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.schemas import Schema, suggest
from oncobench.providers.endpoint_fields import ApiVersion, Project, Region, require_fit
from oncobench.providers.presets import BASELINES, PRESETS, Preset, preset_for, regional_address

_SETTINGS = (
    "temperature",
    "top_p",
    "max_tokens",
    "seed",
    "stop",
    "frequency_penalty",
    "presence_penalty",
    "reasoning_effort",
    "web_search",
    "extra",
)
_SET_BY_ONCOBENCH = ("model", "messages", "system", "n")
_KEY_FIELD = r"(?i:(?:x[-_])?api[-_]?key|key|token|access[-_]token|secret|password|authorization)"
_KEY_VALUE = r"\b(?:sk-|xai-|AIza|hf_|gsk_)(?=[\w-]{0,80}\d)[\w-]*[A-Za-z0-9]{20}|\bBearer \S"
# Names are words joined by underscores; keys are long runs of letters and digits.
_VARIABLE = r"(?!\d)(?!.*[A-Za-z0-9]{24})\w+"
_Dollars = Annotated[float, Field(ge=0, le=1_000_000, strict=True)]


class Price(Schema):
    """In US dollars for a million tokens. Cached tokens with no price of their own cost as other input does."""

    input: _Dollars
    output: _Dollars
    cache_read: _Dollars | None = None
    cache_write: _Dollars | None = None
    call: _Dollars = 0
    """For each call, on top of its tokens."""


class ModelSpec(Schema):
    model_config = ConfigDict(hide_input_in_errors=True, coerce_numbers_to_str=True)

    model: str
    name: str = ""
    base_url: str | None = None
    api_key_env: str | None = None
    approved_for_patient_data: StrictBool | None = None
    concurrency: int | None = Field(default=None, ge=1, le=1024)
    requests_per_minute: float | None = Field(default=None, ge=0.01, allow_inf_nan=False, strict=True)
    api: Literal["chat", "responses"] | None = None
    stream: StrictBool | None = None
    """Like `api`, if unset it follows what the server asks for."""
    api_version: ApiVersion = None
    sign_in: Literal["entra"] | None = None
    region: Region = None
    project: Project = None
    # DeepSeek may hold a call for ten minutes before it starts to answer.
    timeout_seconds: float = Field(default=1200, gt=0)
    temperature: float | None = Field(default=None, ge=0, le=2)
    top_p: float | None = Field(default=None, gt=0, le=1)
    max_tokens: int | None = Field(default=None, ge=1)
    seed: int | None = None
    stop: tuple[str, ...] | None = None
    frequency_penalty: float | None = Field(default=None, ge=-2, le=2)
    presence_penalty: float | None = Field(default=None, ge=-2, le=2)
    reasoning_effort: str | None = None
    web_search: bool | None = None
    extra: dict[str, JsonValue] | None = None
    images: bool = False
    """Whether this model takes images."""
    command: tuple[str, ...] | None = None
    stdin: Literal["text", "json"] = "text"
    price: Price | None = None
    batch: StrictBool = False

    @model_validator(mode="before")
    @classmethod
    def _refuse_keys_and_default_the_name(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if re.search(rf"'{_KEY_FIELD}': |{_KEY_VALUE}", repr(data)):
            raise ValueError(Message("model_entries.holds_key"))
        if data.get("name") in (None, "") and isinstance(data.get("model"), str):
            return {**data, "name": data["model"]}
        return data

    @field_validator("model")
    @classmethod
    def _known_provider(cls, model: str) -> str:
        provider, _, model_id = model.partition("/")
        if not model_id.strip():
            raise ValueError(Message("model_entries.bad_model", providers=list(PRESETS)))
        if provider not in PRESETS:
            raise ValueError(
                Message("model_entries.unknown_provider", provider=provider, fix=suggest(provider, PRESETS))
            )
        if provider == "baseline" and model_id not in BASELINES:
            raise ValueError(
                Message("model_entries.unknown_baseline", model_id=model_id, fix=suggest(model_id, BASELINES))
            )
        return model

    @field_validator("base_url")
    @classmethod
    def _plain_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if "?api-version=" in url:
            raise ValueError(Message("model_entries.version_in_address"))
        if re.search(r"[@?#]", url):
            raise ValueError(Message("model_entries.address_with_secret"))
        if not is_address(url):
            raise ValueError(Message("model_entries.bad_address"))
        return url.rstrip("/").removesuffix("/chat/completions")

    @field_validator("api_key_env")
    @classmethod
    def _variable_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(_VARIABLE, name, re.ASCII):
            raise ValueError(Message("model_entries.key_for_variable"))
        return name

    @field_validator("stop", mode="before")
    @classmethod
    def _one_stop_or_many(cls, stop: Any) -> Any:
        return [stop] if isinstance(stop, str) else stop

    @field_validator("extra")
    @classmethod
    def _only_new_fields(cls, extra: dict[str, JsonValue] | None) -> dict[str, JsonValue] | None:
        for field in extra or {}:
            if field == "stream":
                raise ValueError(Message("model_entries.stream_in_extra"))
            if field in _SET_BY_ONCOBENCH:
                raise ValueError(Message("model_entries.reserved_field", field=field))
        return extra

    @field_validator("command", mode="before")
    @classmethod
    def _program_and_arguments(cls, command: Any) -> Any:
        usable = isinstance(command, list | tuple) and command and command[0] != ""
        if command is not None and (not usable or any("\0" in str(part) for part in command)):
            raise ValueError(Message("model_entries.bad_command"))
        return command

    @model_validator(mode="after")
    def _fits_a_command_or_browser(self) -> Self:
        if self.provider == "command" and not self.command:
            raise ValueError(Message("model_entries.no_command"))
        if self.provider != "command" and (self.command or self.stdin != "text"):
            raise ValueError(Message("model_entries.command_only"))
        if self.in_browser and (self.api_key_env or self.concurrency not in (None, 1)):
            raise ValueError(Message("model_entries.browser_settings"))
        if self.command and self.images and self.stdin != "json":
            raise ValueError(Message("model_entries.images_need_json"))
        if (self.command or self.in_browser) and self.web_search is not None:
            raise ValueError(Message("model_entries.no_web_search", provider=self.provider))
        return self

    @model_validator(mode="after")
    def _fits_the_way_of_paying(self) -> Self:
        if self.price and not self.is_called:
            raise ValueError(Message("money.no_price_here", provider=self.provider))
        if self.batch and self.provider not in ("openai", "anthropic"):
            raise ValueError(Message("batches.not_here"))
        # A search can pause a reply, which only a direct call takes up again.
        if self.batch and self.web_search:
            raise ValueError(Message("batches.not_with", field="web_search"))
        if self.batch and (self.api == "responses" or self.api_version or self.sign_in):
            field = "sign_in" if self.sign_in else "api_version" if self.api_version else "api"
            raise ValueError(Message("batches.not_with", field=field))
        return self

    @model_validator(mode="after")
    def _fits_the_provider(self) -> Self:
        require_fit(self.provider, self.preset, vars(self))
        if (self.is_chat or self.in_browser) and self.approved_for_patient_data:
            raise ValueError(Message("model_entries.chat_not_approved"))
        serverless = self.in_process or self.is_chat or bool(self.command)
        if serverless and (self.base_url or self.api_key_env):
            raise ValueError(Message("model_entries.no_server", provider=self.provider))
        if serverless and self.images and not self.command:
            raise ValueError(Message("model_entries.no_images", provider=self.provider))
        if not (serverless or self.in_browser) and self.address is None:
            raise ValueError(Message("model_entries.no_address"))
        if self.web_search and self.preset.web_search is None:
            raise ValueError(Message("model_entries.no_web_search", provider=self.provider))
        for setting in self.settings:
            if setting not in self.preset.settings | {"web_search"}:
                raise ValueError(
                    Message("model_entries.unknown_setting", provider=self.provider, setting=setting)
                )
        return self

    @property
    def provider(self) -> str:
        return self.model.partition("/")[0]

    @property
    def model_id(self) -> str:
        return self.model.partition("/")[2]

    @property
    def preset(self) -> Preset:
        return preset_for(self.provider, self.base_url)

    @property
    def in_process(self) -> bool:
        return self.preset.dialect in ("local", "baseline")

    @property
    def is_chat(self) -> bool:
        return self.preset.dialect == "chat"

    @property
    def is_called(self) -> bool:
        """Whether a run sends it calls outside this process, which the caps count."""
        return not (self.in_process or self.is_chat)

    @property
    def in_browser(self) -> bool:
        return self.provider == "browser"

    @property
    def baseline(self) -> str | None:
        return self.model_id if self.provider == "baseline" else None

    @property
    def address(self) -> str | None:
        """Where requests go; None for a model in this process, a command, or a site at its own address."""
        if self.region and not self.base_url:
            return regional_address(self.provider, self.region)
        return self.base_url or self.preset.base_url

    @property
    def anthropic_root(self) -> str:
        """The address without the path that Anthropic's clients add themselves."""
        return (self.address or "").removesuffix("/messages").removesuffix("/v1")

    @property
    def cloud(self) -> str | None:
        """The cloud that it signs in to when it has no key, by the name of that cloud's extra."""
        return "azure" if self.sign_in else self.provider if self.region else None

    @property
    def on_loopback(self) -> bool:
        return is_loopback(self.address or "")

    @property
    def hosted(self) -> bool:
        """Whether it is asked through an API on another machine, where calls may cost money."""
        if self.preset.always_hosted or self.sign_in or self.api_version:
            return True
        return bool(self.address) and not (self.on_loopback or self.in_browser)

    @property
    def enforces_schema(self) -> bool:
        """Whether the model is self-hosted, where a grammar holds its reply to any schema."""
        if self.provider == "openai" and _on_own_network(self.address or ""):
            return True
        return self.preset.has_grammar

    @property
    def endpoint(self) -> str:
        """The same for every model that one server answers for."""
        if self.in_browser:
            return "browser"
        if self.address is None:
            return self.model if self.command else "in-process"
        parts = urlsplit(self.address)
        host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname
        return f"{host}:{parts.port or (443 if parts.scheme == 'https' else 80)}"

    @property
    def approved(self) -> bool:
        """Whether patient data may go to this model."""
        if self.approved_for_patient_data is not None:
            return self.approved_for_patient_data
        forwarded_by_ollama = self.model_id.strip().lower().endswith((":cloud", "-cloud"))
        leaves = forwarded_by_ollama or self.in_browser or self.hosted
        return self.in_process or (self.on_loopback and not leaves)

    @property
    def own_concurrency(self) -> int | None:
        """The entry's limit, or else its provider's; None leaves it to the study."""
        return self.concurrency or self.preset.concurrency

    @property
    def settings(self) -> dict[str, Any]:
        """The generation settings that the user gave, as JSON values."""
        given = {name: value for name in _SETTINGS if (value := getattr(self, name)) not in (None, (), {})}
        return dict(json.loads(json.dumps(given)))

    @property
    def request_fields(self) -> dict[str, Any]:
        """The model's id and its settings, under the names that the provider's API gives them."""
        fields = self.settings
        if "max_tokens" in fields:
            fields[self.preset.max_tokens_field] = fields.pop("max_tokens")
        if fields.pop("web_search", False):
            fields.update(self.preset.web_search or {})
        extra = fields.pop("extra", {})
        return {"model": self.model_id, **fields, **extra}

    @property
    def identity(self) -> dict[str, Any]:
        """All that can change an answer."""
        identity: dict[str, Any] = {"model": self.model, "base_url": self.address, "settings": self.settings}
        if self.api == "responses":
            identity["api"] = self.api
        identity |= {name: value for name in ("api_version", "region") if (value := getattr(self, name))}
        if self.command:
            identity |= {"command": list(self.command), "stdin": self.stdin}
        return {**identity, "images": True} if self.images else identity


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _on_own_network(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal", ".home.arpa"))


def is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return valid and not re.search(r"[\s\\]", url)


def models_named(names: Sequence[str], models: Sequence[ModelSpec]) -> list[ModelSpec]:
    """The study's models with these names, or all of them if none is named. A baseline need not be listed."""
    known = {
        spec.name: spec for spec in (*(ModelSpec(model=f"baseline/{name}") for name in BASELINES), *models)
    }
    for name in names:
        if name not in known:
            raise InputError(Message("model_entries.not_listed", name=name, fix=suggest(name, known)))
    return [known[name] for name in dict.fromkeys(names)] or list(models)
