"""What a study has asked and been told, without reading any answer."""

from dataclasses import dataclass, field

from oncobench.cases.arms import Arm
from oncobench.errors import ModelUnavailableError
from oncobench.providers.access import Access
from oncobench.providers.spec import ModelSpec
from oncobench.study.study import Study


@dataclass(slots=True)
class Tally:
    """One model, over all its cases. A failed call is no answer."""

    model: str
    pasted: bool
    answered: int = 0
    planned: int = 0
    arms: list[tuple[Arm, int]] = field(default_factory=list)
    """Each arm with its number of answers."""


def tallies(study: Study) -> list[Tally]:
    found: dict[str, Tally] = {}
    with study.store(reading=True) as store:
        for arm in study.bench.arms(store):
            if not (arm.current and arm.question):
                continue
            if arm.spec:
                answered = arm.repeats - len(store.unanswered(arm.series_id or 0, range(1, arm.repeats + 1)))
            else:
                # No grade has a blank key, so these are all its complete answers.
                answered = len(store.ungraded(arm.series_id or 0, key=""))
            tally = found.setdefault(arm.model, Tally(arm.model, pasted=arm.spec is None))
            tally.answered += answered
            tally.planned += arm.repeats
            tally.arms.append((arm, answered))
    return list(found.values())


def access_problem(spec: ModelSpec) -> str | None:
    """Why no call to this model could be made from here, such as a key that is not set."""
    try:
        if spec.address:
            Access(spec)
    except ModelUnavailableError as error:
        return str(error)
    return None
