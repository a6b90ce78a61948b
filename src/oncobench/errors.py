"""Every error that oncobench raises on purpose. Each message names the cause and the fix."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from oncobench.i18n.messages import Message


class OncobenchError(Exception):
    """The root of the tree: catch this to handle anything that a user can put right."""

    def __init__(self, message: Message, fields: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.fields = dict(fields or {})
        """What is wrong with each field that is to blame, by its name. A form marks these."""
        self.message = message
        """It holds the error's key and values, and `message.shown(language)` words it in any language."""


class InputError(OncobenchError):
    """A file, a field or an argument is missing or wrong. Nothing was stored."""


class StoreError(OncobenchError):
    """`study.db` cannot be opened or written."""


class StudyBusyError(OncobenchError):
    """Another process is running this study."""


class PrivacyError(OncobenchError):
    """Text with an identifier was about to go to an endpoint not approved for patient data."""


class ProviderError(OncobenchError):
    """A call to a model failed, and the same call would fail again."""


class TransientError(ProviderError):
    """A call failed, and may succeed later."""

    def __init__(self, message: Message, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class DeadlineError(TransientError):
    """No whole reply came in time."""


class ModelUnavailableError(ProviderError):
    """No call to this model can succeed: a bad key, a spent quota, an unknown model."""


class BatchStalledError(OncobenchError):
    """A batch may be paid for and cannot be collected now. Its conversations stay as they are, for the next run."""


@contextmanager
def blaming(*places: object) -> Iterator[None]:
    """Says where an `InputError` from within was found, the widest place first: a file, then its field."""
    try:
        yield
    except InputError as error:
        problem = error.message
        for place in reversed(places):
            problem = Message("common.at", place=place, problem=problem)
        raise InputError(problem, error.fields) from None


@contextmanager
def in_field(name: str) -> Iterator[None]:
    """Blames this field of a form for an error from within, unless the error names its own."""
    try:
        yield
    except OncobenchError as error:
        error.fields = error.fields or {name: error.message}
        raise


def field_error(name: str, problem: Message) -> InputError:
    return InputError(problem, {name: problem})
