"""From what a model wrote, and why it stopped, to an answer and its state."""

import re
from typing import Any

from oncobench.errors import ProviderError
from oncobench.i18n.messages import Message
from oncobench.io.thinking.parts import parts_of
from oncobench.providers.interface import Reply, State

MAX_REPLY_BYTES = 8_000_000
# A stream wraps every few words in an event of its own.
MAX_STREAM_BYTES = 4 * MAX_REPLY_BYTES

SEARCH_NOTICE = re.compile(
    r"^[^\w\n]*(已(?:阅读|浏览|搜索到?) ?\d+ ?个网页|Read \d+ (?:web ?)?pages?)", re.MULTILINE
)

_FINISHED = {"", "stop", "eos", "eos_token", "end", "end_turn", "stop_sequence", "normal", "completed"}
_OUT_OF_TOKENS = {"length", "max_tokens", "model_length", "model_context_window_exceeded"}
_FILTERED = re.compile("filter|sensitive|safety|refusal|recitation|prohibited|block|spii|guardrail|censor")
_SURROGATE = re.compile("[\ud800-\udfff]")


def too_large() -> ProviderError:
    return ProviderError(Message("providers.too_large", megabytes=MAX_REPLY_BYTES // 1000000))


def storable(text: str) -> str:
    """JSON can carry NULs and half characters, which SQLite and UTF-8 files cannot."""
    try:
        text.encode()
    except UnicodeEncodeError:
        text = _SURROGATE.sub("\ufffd", text)
    return text.replace("\0", "")


def make_reply(content: str, reasoning: str, stop_reason: str | None, **details: Any) -> Reply:
    """`details` are the other fields of `Reply`."""
    text, thoughts, doubt = parts_of(storable(content))
    state, problem = _state_of(text, (stop_reason or "").lower(), doubt)
    # llama.cpp can send the same thoughts both ways.
    distinct = dict.fromkeys(filter(None, map(str.strip, [storable(reasoning), *thoughts])))
    return Reply(state, text, "\n\n".join(distinct), stop_reason, problem=problem, **details)


def version_at(model: str | None, host: object) -> str | None:
    """Hosts behind one gateway serve a model at different precisions, so each counts as a version."""
    if isinstance(host, str) and host.strip():
        return f"{model or ''} via {storable(host).strip()[:80]}".strip()
    return model


def _state_of(text: str, stop_reason: str, doubt: str | None) -> tuple[State, str | None]:
    if _FILTERED.search(stop_reason):
        return "filtered", Message("providers.answer_filtered", stop_reason=stop_reason)
    if stop_reason in _OUT_OF_TOKENS:
        return "truncated", Message("providers.out_of_tokens")
    if doubt:
        return "truncated", doubt
    if stop_reason not in _FINISHED:
        return "truncated", Message("providers.stopped_early", stop_reason=stop_reason)
    if not text.strip():
        return "empty", Message("providers.empty")
    return "complete", None


def stopped_by_limit_or_filter(stop_reason: str) -> bool:
    return stop_reason.lower() in _OUT_OF_TOKENS or bool(_FILTERED.search(stop_reason.lower()))
