"""What a server's error means: try again, give up on the call, or give up on the model."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Self

from oncobench.errors import DeadlineError, ModelUnavailableError, ProviderError, TransientError
from oncobench.i18n.messages import Message
from oncobench.providers.access import Access
from oncobench.providers.interface import Reply
from oncobench.providers.waits import wait_asked

# Vendors' error codes and types. The numbers are Zhipu's and MiniMax's.
_FILTER_CODES = re.compile(
    "content.?(?:filter|policy|block|moderat|safety)|data.?inspection|sensitive|moderation.?(?:block|flag)"
    "|prohibited.?content|responsibleai|guardrail|censorship|policy.?violation|^bio_policy$|^safety$"
    "|^(?:1301|1026|1027)$"
)
_FILTER_WORDS = re.compile(
    "content exists risk|content (?:management|filtering) polic|safety_check_type|prohibited.content"
    "|for safety reasons|considered high risk|(?:was|been|is) flagged|requires moderation"
    "|(?:inappropriate|unsafe|sensitive|harmful) (?:content|words?|information)"
    "|violat[^.]{0,40}(?:usage|content|safety|use|moderation|guardrail) (?:polic|guideline|standard)"
    "|(?:blocked|rejected|refused|filtered|flagged|triggered)[^.]{0,60}"
    r"(?:\bsafety\b|moderation|guardrail|content (?:filter|polic)|usage polic)"
    "|(?:safety|moderation|content) (?:filter|system|check|polic)[^.]{0,30}(?:blocked|rejected|triggered|flagged)"
    "|敏感(?:内容|词|信息)|(?:不安全|违规|不当|不合规)的?(?:内容|信息)|内容(?:不合规|违规|审核不通过|审核未通过|安全)"
)
# A ban speaks of policies too, but is no outcome of one prompt.
_BAN_WORDS = re.compile(
    "(?:account|organi[sz]ation|resource|project|key|your access|ip address)(?: has| [^ ]*[0-9][^ ]*)* "
    "(?:(?:been|is|was|temporarily|permanently) )*(?:suspended|deactivated|terminated|disabled|banned|blocked|flagged)"
    "|账[号户].{0,12}(?:封|冻结|禁用|违规)"
)
_QUOTA_CODES = re.compile(
    "insufficient.?(?:user.)?(?:quota|balance|credit)|billing|arrearage|overdue|budget|exceeded_current_quota"
    "|spend.?limit|usage.?limit|^(?:1113|1304|1308|1310|1008)$"
)
_QUOTA_WORDS = re.compile(
    r"insufficient (?:\w+ )?(?:balance|quota|credit|fund)|credit balance|available credits|out of credits"
    "|spend(?:ing)? (?:limit|cap)|api usage limit|billing hard limit|(?:monthly|daily|weekly)[^.]{0,20}(?:limit|quota)"
    "|budget (?:has been |is )?(?:exceeded|exhausted)|exceeded.?budget|key limit exceeded"
    "|余额不足|欠费|额度(?:不足|已?用[尽完])"
)
# With a 429 these may mean a limit by the minute, which passes.
_QUOTA_WORDS_OF_A_REFUSAL = re.compile(
    r"usage (?:limit|cap)|quota|billing|\bcredits?\b|\bbalance\b|payment|in good standing|余额|额度|配额"
)
_DAILY_QUOTA = re.compile(r'quotaId[\\": ]+\w*PerDay')
_SCHEMA_WORDS = re.compile(
    "response.?(?:format|schema|mime)|json.(?:schema|object|mode)|invalid schema|grammar|structured output"
    "|guided.(?:json|decoding)|output.?(?:config|format)|text.?format"
)
_OUTAGE_WORDS = re.compile("unavailable|timed? ?out|overload|internal|try again|filter_error")
_LONGEST_BODY_SEARCHED = 8000
_OVERFLOW_CODES = re.compile("context_length_exceeded|exceed_context_size_error|request_too_large|^1261$")
_OVERFLOW_WORDS = re.compile(
    "context (?:length|size|window)|(?:prompt|input) is too long|maximum prompt length"
    "|exceeded model token limit|range of input length"
)
_KEY_WORDS = re.compile(
    "(?:incorrect|invalid|valid) api[ _-]key|api[ _-]key (?:not valid|is invalid|expired)"
)
_NO_MODEL_CODES = re.compile("model_not_found|deploymentnotfound|^1211$")
_NO_MODEL_WORDS = re.compile(
    r"model not (?:exist|found)|(?:unknown|invalid) model|model identifier is invalid|on-demand throughput"
)
_REJECTS = re.compile("support|not allowed|not permitted|unknown|unrecognized|deprecated|invalid|too large")
# An error inside a 200 has no status of its own.
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "invalid_prompt": 400,
    "authentication_error": 401,
    "invalid_api_key": 401,
    "permission_error": 403,
    "not_found_error": 404,
}


@dataclass(frozen=True, slots=True)
class Failure:
    status: int
    codes: frozenset[str]
    param: str
    message: str
    retry_after: float | None
    status_sent: int
    """`status` is what an error inside a 200 amounts to; this is what the server said."""
    daily_quota: bool
    """Gemini says only in an error's details that the limit is the day's, and still asks for a short wait."""

    @classmethod
    def read(cls, status: int, body: Any, headers: Mapping[str, str], access: Access) -> Self:
        """`body` is parsed JSON in any vendor's shape, or plain text."""
        error = body[0] if isinstance(body, list) and body else body
        if isinstance(error, dict):
            error = error.get("error") or error.get("base_resp") or error
        fields = error if isinstance(error, dict) else {"message": error}
        named = [fields.get(name) for name in ("code", "type", "status_code")]
        named += [_within(fields, "innererror", "code"), _within(body, "code")]
        codes = frozenset(str(code).lower() for code in named if code)
        words = _as_text(fields.get("message") or fields.get("status_msg") or error or "")
        # OpenRouter says "Provider returned error", and keeps the cause apart.
        if cause := _within(fields, "metadata", "raw"):
            words += f": {_as_text(cause)}"
        whole = _as_text(body)[:_LONGEST_BODY_SEARCHED]
        return cls(
            status=_inner_status(codes) if status < 300 else status,
            codes=codes,
            param=str(fields.get("param") or "").lower(),
            message=access.quote(words),
            retry_after=wait_asked(headers, whole),
            status_sent=status,
            daily_quota=bool(_DAILY_QUOTA.search(whole)),
        )

    @property
    def filtered(self) -> bool:
        if self.status in (401, 429) or _BAN_WORDS.search(self.message.lower()):
            return False
        # With a 5xx it may be the filter itself that is down.
        if self.status_sent >= 500 and _OUTAGE_WORDS.search(f"{self.message.lower()} {sorted(self.codes)}"):
            return False
        return self._is(_FILTER_CODES, _FILTER_WORDS)

    @property
    def spent(self) -> bool:
        """Whether money or a quota has run out, which no short wait puts right."""
        refused = self.status in (400, 403) and _QUOTA_WORDS_OF_A_REFUSAL.search(self.message.lower())
        return bool(self.status == 402 or self.daily_quota or refused or self._is(_QUOTA_CODES, _QUOTA_WORDS))

    @property
    def too_long(self) -> bool:
        return self.status == 413 or self._is(_OVERFLOW_CODES, _OVERFLOW_WORDS)

    @property
    def bad_request(self) -> bool:
        """The server disliked the request's form, not its length, its content or its cost."""
        return self.status in (400, 422) and not (self.filtered or self.spent or self.too_long)

    @property
    def names_schema(self) -> bool:
        return bool(_SCHEMA_WORDS.search(f"{self.param} {self.message.lower()}"))

    @property
    def rejects_schema(self) -> bool:
        return self.bad_request and self.names_schema

    def rejects(self, field: str) -> bool:
        # xAI spells presence_penalty as presencePenalty, and the Responses API has reasoning.effort.
        named = field == self.param or re.search(rf"(?i)\b{field.replace('_', '[_.]?')}\b", self.message)
        return self.bad_request and bool(named and _REJECTS.search(self.message.lower()))

    def as_reply(self, settings: Mapping[str, Any], access: Access) -> Reply:
        """A content block is the model's outcome, and is returned. Any other failure is raised."""
        if not self.filtered:
            raise self.as_error(settings, access)
        problem = Message("providers.prompt_filtered", cause=self.message)
        return Reply("filtered", stop_reason="content_filter", settings=settings, problem=problem)

    def as_error(self, settings: Mapping[str, Any], access: Access) -> ProviderError:
        said = "HTTP " + ": ".join(filter(None, [str(self.status_sent), self.message]))
        if self.spent:
            return ModelUnavailableError(Message("providers.spent", said=said))
        if self.too_long:
            return ProviderError(Message("providers.too_long", said=said))
        if self.status in (408, 409, 429) or self.status >= 500:
            return TransientError(Message("providers.busy", said=said), self.retry_after)
        if advice := self._why_no_call_can_succeed(settings, access):
            return ModelUnavailableError(Message("providers.refused_with_advice", said=said, advice=advice))
        return ProviderError(Message("providers.refused", said=said))

    def _why_no_call_can_succeed(self, settings: Mapping[str, Any], access: Access) -> str | None:
        if self.status in (401, 403) or _KEY_WORDS.search(self.message.lower()):
            return access.key_advice
        if self.status == 407:
            return Message("providers.check_proxy")
        if self.status < 400:
            return Message("providers.redirected")
        if self.status in (404, 405) or self._is(_NO_MODEL_CODES, _NO_MODEL_WORDS):
            return Message("providers.check_model")
        # Dropping the setting instead would label answers with a setting that they did not have.
        rejected = (name for name in settings if name != "model" and self.rejects(re.escape(name)))
        return next((Message("providers.change_setting", name=name) for name in rejected), None)

    def _is(self, codes: re.Pattern[str], words: re.Pattern[str]) -> bool:
        return any(map(codes.search, self.codes)) or bool(words.search(self.message.lower()))


def _within(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _inner_status(codes: frozenset[str]) -> int:
    numbers = (int(code) for code in codes if re.fullmatch("[45][0-9][0-9]", code))
    types = (_STATUS_OF_TYPE[code] for code in codes if code in _STATUS_OF_TYPE)
    return next(numbers, None) or max(types, default=400 if any(map(_NO_MODEL_CODES.search, codes)) else 502)


@asynccontextmanager
async def deadline(seconds: float) -> AsyncIterator[None]:
    """For a whole attempt: a limit on each read would never end a call kept alive by blank lines."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise DeadlineError(Message("providers.deadline", seconds=seconds)) from None


def unreachable(endpoint: str, error: BaseException, access: Access) -> TransientError:
    cause = access.quote(str(error)) or type(error).__name__
    return TransientError(Message("providers.unreachable", endpoint=endpoint, cause=cause))
