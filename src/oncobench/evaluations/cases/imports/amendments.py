"""Puts right what was typed with pasted answers. Call each within a transaction."""

import json
from collections.abc import Sequence

from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.pasted_answers import Capture, require_like_conditions
from oncobench.evaluations.cases.run import CaseArm
from oncobench.store.database import Store
from oncobench.store.rows import AMENDMENT, THE_DETAILS, StoredGrade


class UnlikeRunsError(InputError):
    """One run was corrected, and would now differ from the others in its version or web search."""


def amend(store: Store, arm: CaseArm, capture: Capture, *, every_run: bool) -> None:
    """Corrects what was noted with one run. With `every_run`, the others take its version and web search."""
    for run in arm.runs(store):
        if (turn := run.last) and (every_run or run.slot.number == capture.run):
            was = {"time": turn.time, "seconds": turn.seconds}
            was |= {name: turn.details[name] for name in ("version", "web_search")}
            noted = was | {"version": capture.version}
            if capture.web_search is not None:
                noted["web_search"] = capture.web_search
            if run.slot.number == capture.run:
                noted["seconds"] = capture.seconds
                # The form shows a stored time without its seconds or zone, which must not be lost by that.
                time = capture.time.isoformat(timespec="minutes") if capture.time else None
                if not (time and (turn.time or "").startswith(time)):
                    noted["time"] = time
            if noted != was:
                store.add_grade(run.slot, StoredGrade(turn.id, AMENDMENT, "", THE_DETAILS, json.dumps(noted)))
    try:
        require_alike(store, [arm])
    except InputError as error:
        raise UnlikeRunsError(error.message) from None


def require_alike(store: Store, arms: Sequence[CaseArm]) -> None:
    for arm in arms:
        if arm.origin == "imported":
            require_like_conditions(arm, [run.last for run in arm.runs(store) if run.last])
