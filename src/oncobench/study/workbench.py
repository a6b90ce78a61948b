"""`Workbench`: a study kept open for the web server, and reopened whenever its files change."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from oncobench.errors import InputError
from oncobench.i18n.catalogue import LANGUAGES
from oncobench.i18n.messages import Message
from oncobench.io.files import stamp, write_file
from oncobench.io.progress import Stage, watched
from oncobench.rating.score_import import ScoresImported
from oncobench.store.rows import Position
from oncobench.study.chat_judge import ChatJudges
from oncobench.study.checking_grid import CheckingGrid
from oncobench.study.config import CONFIG_FILE
from oncobench.study.editors.cohort_editor import CohortEditor
from oncobench.study.editors.study_editor import StudyEditor
from oncobench.study.panel import Panel
from oncobench.study.plan_panel import PlanRaters
from oncobench.study.reviewing import Reviews
from oncobench.study.status import Tally, tallies
from oncobench.study.study import Study
from oncobench.study.tasks.task import CachedTask, Task
from oncobench.study.uploads import known_as

MadeT = TypeVar("MadeT")
SHEET_SUFFIXES = (".xlsx", ".xls", ".ods", ".csv")


class OpenStudy:
    """A study as its files stood when it was opened, with what is worth keeping until they change."""

    def __init__(self, folder: Path) -> None:
        before = stamp(folder / CONFIG_FILE)
        self.study = Study(folder)
        self._stamps = {path: stamp(path) for path in self.study.named_files}
        self._stamps[folder / CONFIG_FILE] = before
        self.reviews: Future[Reviews] | None = None
        self.grid: Future[CheckingGrid] | None = None
        self.preparing = {"reviews": Stage(), "grid": Stage()}
        """How far each has got."""
        self.tallied: tuple[Position, list[Tally]] | None = None

    @property
    def current(self) -> bool:
        return all(stamp(path) == then for path, then in self._stamps.items())

    @cached_property
    def panel(self) -> Panel:
        return Panel(self.study)

    @cached_property
    def plan_raters(self) -> PlanRaters:
        return PlanRaters(self.study)

    @cached_property
    def chat_judges(self) -> ChatJudges:
        return ChatJudges(self.study)

    def prepare_reviews(self) -> Future[Reviews]:
        future: Future[Reviews] = Future()
        self.reviews = future
        self.fill("reviews", future, lambda: Reviews(self.study), lambda: setattr(self, "reviews", None))
        return future

    def fill(
        self,
        name: str,
        future: Future[MadeT],
        make: Callable[[], MadeT],
        on_failure: Callable[[], None] | None = None,
    ) -> None:
        def prepare() -> None:
            try:
                with watched(lambda stage: self.preparing.update({name: stage})):
                    future.set_result(make())
            except Exception as error:
                if on_failure:
                    on_failure()
                future.set_exception(error)

        # A daemon, so that closing the server does not wait for it.
        threading.Thread(target=prepare, daemon=True).start()


class Workbench:
    """Threads may share it. The folder need not exist yet."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.editor = StudyEditor(self.folder)
        self.cohort_editor = CohortEditor(self.folder)
        self.run = Task(self.folder, "run")
        self.reports = {language: CachedTask(self.folder, "report") for language in LANGUAGES}
        """One for each language, since windows in several may be open at once."""
        self.corrections = CachedTask(self.folder, "corrections")
        self.sheet = CachedTask(self.folder, "sheet")
        self.word_file = CachedTask(self.folder, "word")
        self.patient_pages = CachedTask(self.folder, "patients")
        self.site = CachedTask(self.folder, "publish")
        self.last_scores: list[ScoresImported] = []
        """What the latest upload of scores did."""
        self.last_import: list[Message] = []
        """What the latest upload of answers did."""
        self._lock = threading.RLock()
        self._opened: OpenStudy | None = None

    @property
    def exists(self) -> bool:
        return (self.folder / CONFIG_FILE).exists()

    @property
    def opened(self) -> OpenStudy:
        with self._lock:
            if self._opened is None or not self._opened.current:
                self._opened = OpenStudy(self.folder)
            return self._opened

    @property
    def study(self) -> Study:
        return self.opened.study

    def tallies(self) -> list[Tally]:
        """Counted again only after a new reply or a withdrawal."""
        opened = self.opened
        with opened.study.store() as store:
            position, tallied = store.latest(), opened.tallied
            counted = (
                tallied[1] if tallied and not store.answers_changed(tallied[0]) else tallies(opened.study)
            )
        opened.tallied = (position, counted)
        return counted

    def _reviews(self) -> Future[Reviews]:
        with self._lock:
            opened = self.opened
            return opened.reviews or opened.prepare_reviews()

    @property
    def reviews(self) -> Reviews:
        """The first use reads every answer."""
        return self._reviews().result()

    def reviews_ready(self, within: float) -> bool:
        return bool(wait([self._reviews()], within).done)

    def _grid(self, up_to_date: bool) -> Future[CheckingGrid]:
        with self._lock:
            opened, running = self.opened, self.run.state.phase == "working"
            made = opened.grid
            if made and made.done() and made.exception():
                # The failure is shown once, and the next page tries again.
                opened.grid = None
            # During a run it would be out of date as soon as it was made.
            elif not made or (up_to_date and not running and made.done() and not made.result().is_current()):
                made = opened.grid = Future()
                opened.fill("grid", made, lambda: CheckingGrid(self.folder, running))
            return made

    def grid_ready(self, within: float) -> CheckingGrid | None:
        """`None` while the cohort is being read, as it is again after any change made elsewhere."""
        made = self._grid(up_to_date=True)
        return made.result() if wait([made], within).done else None

    @property
    def grid(self) -> CheckingGrid:
        """The one that her page was made from."""
        return self._grid(up_to_date=False).result()

    @contextmanager
    def uploaded(self, name: str, content: bytes) -> Iterator[Path]:
        """A sheet as a file for as long as it is read. Of its name, only the kind is used."""
        if (suffix := Path(name).suffix.lower()) not in SHEET_SUFFIXES:
            raise InputError(Message("forms.not_a_sheet"))
        with TemporaryDirectory(prefix=".upload-", dir=self.folder) as scratch:
            path = Path(scratch, f"sheet{suffix}")
            write_file(path, content)
            with known_as(path, name):
                yield path

    def close(self) -> None:
        files = (*self.reports.values(), self.sheet, self.word_file, self.patient_pages, self.site)
        for task in (self.run, self.corrections, *files):
            task.stop()
