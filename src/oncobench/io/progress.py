"""Long work says how far it has got, to whoever watches it. With no watcher this does nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Stage(NamedTuple):
    activity: str = ""
    """A key of `activity` in the catalogue's `progress.yaml`, or blank when the work is over."""
    done: int = 0
    total: int = 0
    """0 where it is not known."""


Watcher = Callable[[Stage], object]
_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda _: None)
_stage: ContextVar[Stage] = ContextVar("stage", default=Stage())  # noqa: B039


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """For the work that this thread does within."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def _reach(reached: Stage) -> None:
    _stage.set(reached)
    _watcher.get()(reached)


@contextmanager
def stage(activity: str, total: int = 0) -> Iterator[Callable[[int], object]]:
    """Gives a function that takes how much is done, and that any thread may call."""
    outer, watcher = _stage.get(), _watcher.get()
    _reach(Stage(activity, 0, total))
    try:
        yield lambda done: watcher(Stage(activity, min(done, total), total))
    finally:
        _reach(outer)


def advance(activity: str, steps: int = 1) -> None:
    """Counts only within a stage of that name, so shared code may call it from anywhere."""
    if steps and (now := _stage.get()).activity == activity:
        _reach(now._replace(done=min(now.done + steps, now.total)))
