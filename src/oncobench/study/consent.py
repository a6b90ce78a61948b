"""What a study may do only once the user has agreed, since a study can come from anyone."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.files import write_file
from oncobench.io.system_errors import system_cause
from oncobench.providers.access import at_own_vendor, key_variable
from oncobench.providers.browser.site import is_site_file, load_site
from oncobench.providers.presets import vendor_at
from oncobench.providers.spec import ModelSpec
from oncobench.providers.user_folder import user_folder
from oncobench.study.folder import StudyFolder


class ConsentError(InputError):
    """The study would do something that the user has not agreed to. No model was called."""


class Need(NamedTuple):
    action: str
    """What would happen, to follow the words "This study would"."""
    key: str
    """Hashes the action's English words, the files behind it and the study's location."""


def what_needs_consent(study: StudyFolder) -> list[Need]:
    """What the study would do that the user has not yet agreed to."""
    return [need for need in _needs(study) if not _record(need).exists()]


def agree(study: StudyFolder, shown: Iterable[str] | None = None) -> None:
    """Remembers that the user agrees. Give the keys that were `shown`, and a later edit cannot slip in."""
    keys = None if shown is None else set(shown)
    for need in _needs(study):
        if keys is None or need.key in keys:
            write_file(_record(need), f"{_quoted(str(study.folder.resolve()))} may {need.action}\n")


def withdraw(study: StudyFolder) -> None:
    """Forgets the agreement to all that the study now does."""
    for need in _needs(study):
        _record(need).unlink(missing_ok=True)


def describe(needs: Iterable[Need]) -> Message:
    actions = (Message("consent.action", action=need.action) for need in needs)
    return Message.lines(Message("consent.would"), *actions)


def require_consent(study: StudyFolder) -> Path:
    """The folder in which the study may act."""
    if needs := what_needs_consent(study):
        raise ConsentError(Message("consent.needed", actions=describe(needs), folder=study.folder))
    return study.folder.resolve()


def _record(need: Need) -> Path:
    return user_folder() / "agreed" / f"{need.key}.txt"


def _needs(study: StudyFolder) -> list[Need]:
    folder, needs = study.folder.resolve(), []
    for spec in study.config.every_model:
        for action, files in _actions(spec, folder):
            action = Message("consent.with_patient_data", action=action) if spec.approved else action
            bound = json.dumps([str(folder), action, files])
            needs.append(Need(action, hashlib.sha256(bound.encode()).hexdigest()))
    return list(dict.fromkeys(needs))


def _actions(spec: ModelSpec, folder: Path) -> Iterator[tuple[Message, str]]:
    """Each action in words, with what else the agreement to it is bound to."""
    if spec.command:
        yield Message("consent.command", command=_quoted(spec.command)), _script(spec.command, folder)
    elif spec.in_browser:
        # Loaded even when it needs no agreement, so that a bad site is refused before any call.
        site = load_site(spec.model_id, folder, spec.base_url)
        if spec.base_url or is_site_file(spec.model_id):
            action = Message("consent.browser", url=_quoted(site.url))
            yield action, site.model_dump_json()
    elif (variable := key_variable(spec)) and not (spec.on_loopback or vendor_at(spec.address or "")):
        yield Message("consent.key", variable=variable, address=_quoted(spec.address)), ""
    elif spec.cloud and not (spec.api_key_env or spec.on_loopback or at_own_vendor(spec)):
        # A sign-in opens far more than a model, so even another vendor needs agreement.
        cloud = Message(f"consent.{spec.cloud}")
        yield Message("consent.sign_in", cloud=cloud, address=_quoted(spec.address)), ""


def _script(command: Iterable[str], folder: Path) -> str:
    """Hashes the first of the study's own files that the command names. Later ones may be its output."""
    for part in command:
        path = folder / part
        # Unlike Path's, this test takes any text, however long.
        if os.path.isfile(path) and Path(os.path.normpath(path)).is_relative_to(folder):  # noqa: PTH113
            try:
                with path.open("rb") as file:
                    return hashlib.file_digest(file, "sha256").hexdigest()
            except OSError as error:
                raise InputError(
                    Message("consent.unreadable", path=path, cause=system_cause(error))
                ) from None
    return ""


def _quoted(value: object) -> str:
    """On one line, with anything invisible spelt out, so that what is shown is what would happen."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
