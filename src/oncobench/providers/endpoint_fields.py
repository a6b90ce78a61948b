"""Checks the fields of a model's entry that say how its server is reached."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any

from pydantic import BeforeValidator

from oncobench.i18n.messages import Message
from oncobench.providers.presets import PRESETS, Preset

_REQUIRED = {
    "bedrock": {"region": "eu-central-1"},
    "vertex": {"region": "europe-west4", "project": "my-project"},
}


def _one_word(pattern: str, example: str) -> BeforeValidator:
    """These go into addresses, where a dot or a slash could name another server."""

    def check(value: Any) -> Any:
        word = str(value) if isinstance(value, date | int | float) else value
        if isinstance(word, str) and not re.fullmatch(pattern, word):
            raise ValueError(Message("model_entries.not_a_word", example=example))
        return word

    return BeforeValidator(check)


Region = Annotated[str | None, _one_word(r"[a-z][a-z0-9-]{1,40}", "eu-central-1")]
Project = Annotated[str | None, _one_word(r"[a-z0-9][a-z0-9.:-]*", "my-project")]
ApiVersion = Annotated[str | None, _one_word(r"[A-Za-z0-9.-]+", "2024-10-21")]


def require_fit(provider: str, preset: Preset, entry: Mapping[str, Any]) -> None:
    required, at_azure = _REQUIRED.get(provider, {}), preset is PRESETS["azure"]
    takes = {
        "requests_per_minute": preset.dialect not in ("local", "baseline", "chat"),
        "api": preset.dialect == "openai",
        "stream": preset.dialect in ("openai", "vertex"),
        "api_version": at_azure,
        "sign_in": at_azure,
        "region": "region" in required,
        "project": "project" in required,
    }
    for field, taken in takes.items():
        if entry[field] is not None and not taken:
            raise ValueError(Message("model_entries.unknown_setting", provider=provider, setting=field))
    for field, example in required.items():
        if entry[field] is None:
            raise ValueError(Message("model_entries.cloud_needs", field=field, example=example))
    if entry["sign_in"] and entry["api_key_env"]:
        raise ValueError(Message("model_entries.key_or_sign_in"))
