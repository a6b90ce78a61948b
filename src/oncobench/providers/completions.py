"""A chat completion as OpenAI's imitators really send it: any field may be missing, null or reshaped."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from oncobench.providers.replies import stopped_by_limit_or_filter, storable

_Label = Annotated[str | None, AfterValidator(lambda text: text and storable(text)[:200])]
_Count = Annotated[
    int | None, BeforeValidator(lambda n: n if isinstance(n, int) and 0 <= n < 2**31 else None)
]
_ANSWER_PARTS = (None, "text", "output_text", "refusal")
_THOUGHT_PARTS = ("thinking", "reasoning", "reasoning_content", "reasoning_text", "thought")
_PART_TEXT = ("text", "refusal", "thinking", "reasoning", "content")


class _Loose(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Message(_Loose):
    content: str | list[dict[str, Any] | str] | None = None
    refusal: str | None = None
    reasoning_content: Any = None
    reasoning: Any = None
    annotations: Any = None
    tool_calls: Any = None
    function_call: Any = None

    @property
    def _parts(self) -> list[dict[str, Any]]:
        parts = self.content if isinstance(self.content, list) else [self.content or ""]
        return [{"text": part} if isinstance(part, str) else part for part in parts]

    @property
    def text(self) -> str:
        answer = [part for part in self._parts if part.get("type") in _ANSWER_PARTS and not _is_thought(part)]
        return _words(answer) or self.refusal or ""

    @property
    def thoughts(self) -> str:
        in_parts = [part for part in self._parts if _is_thought(part)]
        return _words(self.reasoning_content or self.reasoning) or _words(in_parts)

    @property
    def unread_part(self) -> str | None:
        """The kind of the first part that has words, and is neither answer nor thought."""
        unknown = (p for p in self._parts if p.get("type") not in _ANSWER_PARTS and not _is_thought(p))
        return next((storable(str(part["type"]))[:40] for part in unknown if _words(part)), None)


class _Choice(_Loose):
    message: _Message | None = None
    finish_reason: _Label = None
    native_finish_reason: _Label = None
    error: Any = None
    text: Any = None
    delta: Any = None


class _Details(_Loose):
    reasoning_tokens: _Count = None
    cached_tokens: _Count = None
    cache_write_tokens: _Count = None
    cache_creation_input_tokens: _Count = None


_Breakdown = Annotated[
    _Details | None, BeforeValidator(lambda value: value if isinstance(value, dict) else None)
]
_NO_DETAILS = _Details()


class _Usage(_Details):
    """OpenAI nests the finer counts. Kimi, DeepSeek and some gateways give them at the top."""

    prompt_tokens: _Count = None
    completion_tokens: _Count = None
    total_tokens: _Count = None
    prompt_tokens_details: _Breakdown = None
    completion_tokens_details: _Breakdown = None
    prompt_cache_hit_tokens: _Count = None
    num_sources_used: _Count = None

    @property
    def reasoning(self) -> int:
        return (self.completion_tokens_details or _NO_DETAILS).reasoning_tokens or self.reasoning_tokens or 0

    @property
    def counts(self) -> dict[str, Any]:
        """Under their names in `Reply`."""
        read, wrote = self.prompt_tokens_details or _NO_DETAILS, self.completion_tokens_details or _NO_DETAILS
        return {
            "input_tokens": self.prompt_tokens,
            "output_tokens": self.output,
            "cache_read_tokens": _given(read.cached_tokens, self.cached_tokens, self.prompt_cache_hit_tokens),
            "cache_write_tokens": _given(
                read.cache_write_tokens, read.cache_creation_input_tokens, self.cache_creation_input_tokens
            ),
            "reasoning_tokens": _given(wrote.reasoning_tokens, self.reasoning_tokens, self._uncounted),
        }

    @property
    def _uncounted(self) -> int | None:
        """Gemini's reasoning shows only as what the total has beyond the prompt and the answer."""
        if self.output is None or self.completion_tokens is None:
            return None
        return self.output - self.completion_tokens or None

    @property
    def output(self) -> int | None:
        """With the reasoning, which xAI and Gemini leave out of `completion_tokens`."""
        written = self.completion_tokens or 0
        if self.reasoning > written:
            written += self.reasoning
        if self.total_tokens and self.prompt_tokens is not None:
            written = max(written, self.total_tokens - self.prompt_tokens)
        return written or self.completion_tokens


class Completion(_Loose):
    choices: list[_Choice] | None = []
    model: _Label = None
    system_fingerprint: _Label = None
    usage: _Usage | None = None
    web_search: Any = None
    citations: Any = None
    promptFeedback: Any = None
    provider: Any = None
    """The host that a gateway such as OpenRouter chose."""

    @property
    def blocked(self) -> bool:
        """Gemini answers a blocked prompt with a completion that has nothing to choose from."""
        looks_like_one = self.model or self.usage or "choices" in self.model_fields_set
        return not self.choices and bool(self.promptFeedback or (self.choices == [] and looks_like_one))

    @property
    def choice(self) -> _Choice:
        return self.choices[0] if self.choices else _Choice(finish_reason="content_filter")

    @property
    def message(self) -> _Message:
        return self.choice.message or _Message()

    @property
    def tokens(self) -> _Usage:
        return self.usage or _Usage()

    @property
    def searched(self) -> bool:
        return bool(
            self.web_search or self.citations or self.message.annotations or self.tokens.num_sources_used
        )

    @property
    def misshapen(self) -> bool:
        """Whether its words are somewhere other than in a message."""
        return not self.choice.message and bool(self.choice.text or self.choice.delta)

    @property
    def answer_tokens(self) -> int | None:
        """Those that every server counts towards `max_tokens`, where that can be told."""
        thought_uncounted = self.message.thoughts and not self.tokens.reasoning
        if self.tokens.completion_tokens is None or thought_uncounted or self.searched:
            return None
        return self.tokens.completion_tokens - self.tokens.reasoning

    def stop_reason(self, limit: int | None) -> str | None:
        """Some servers say `stop`, or nothing, whatever ended the answer."""
        said, native = self.choice.finish_reason, self.choice.native_finish_reason
        if said not in (None, "", "stop"):
            return said
        if native and stopped_by_limit_or_filter(native):
            return native
        if self.message.tool_calls or self.message.function_call:
            return "tool_calls"
        return "length" if limit and self.tokens.completion_tokens == limit else said


def _given(*counts: int | None) -> int | None:
    """One count under several names, of which a gateway may leave some at zero."""
    return max((count for count in counts if count is not None), default=None)


def _is_thought(part: dict[str, Any]) -> bool:
    return part.get("type") in _THOUGHT_PARTS or part.get("thought") is True


def _words(content: Any) -> str:
    if isinstance(content, list):
        return "".join(map(_words, content))
    if isinstance(content, dict):
        return _words(next(filter(None, map(content.get, _PART_TEXT)), None))
    return content if isinstance(content, str) else ""
