"""A study's folder, opened: its settings, its evaluations and its store. `Study` adds the commands."""

import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oncobench.errors import StudyBusyError, blaming
from oncobench.evaluations.cases.evaluation import CaseEvaluation
from oncobench.evaluations.interface import Evaluation
from oncobench.i18n.messages import Message
from oncobench.io.progress import stage
from oncobench.store.changes import others_commits, store_state
from oncobench.store.database import Store, open_store
from oncobench.study.config import CONFIG_FILE, load_config

if TYPE_CHECKING:
    from oncobench.evaluations.cohort.evaluation import CohortEvaluation
    from oncobench.evaluations.dialogues.evaluation import DialogueEvaluation
    from oncobench.evaluations.spending import Entry, Role
    from oncobench.providers.spec import ModelSpec
    from oncobench.study.analysis import Analysis
    from oncobench.study.sign_off import RuleSignOffs


class StudyFolder:
    def __init__(self, folder: str | PathLike[str]) -> None:
        self.folder = Path(folder)
        self.opened_at = time.time_ns()
        self.config = load_config(self.folder)
        self._reader = self.config.reader_choice(self.folder)
        self.cases = CaseEvaluation(self.config.case_settings, self.folder / CONFIG_FILE, self._reader)

    @property
    def title(self) -> str:
        return self.config.title or self.folder.resolve().name

    @cached_property
    def cohort(self) -> "CohortEvaluation | None":
        if self.config.cohort is None:
            return None
        from oncobench.evaluations.cohort.evaluation import CohortEvaluation

        kind = CohortEvaluation
        if self._names_a_board():
            from oncobench.evaluations.cohort.board.evaluation import BoardEvaluation

            kind = BoardEvaluation
        with blaming(self.folder / CONFIG_FILE, "cohort"):
            return kind(
                self.config.cohort,
                self.config.models,
                self.config.language,
                self.folder,
                self._reader,
                self.config.guideline_file,
            )

    def _names_a_board(self) -> bool:
        mapping = self.config.cohort.mapping if self.config.cohort else None
        if not (mapping and (self.folder / mapping).is_file()):
            return False
        from oncobench.records.mapping.spec import find_mapping

        return find_mapping(mapping, self.folder).board is not None

    @cached_property
    def dialogues(self) -> "DialogueEvaluation | None":
        config = self.config
        if config.dialogues is None:
            return None
        from oncobench.evaluations.dialogues.evaluation import DialogueEvaluation

        with blaming(self.folder / CONFIG_FILE, "dialogues"):
            return DialogueEvaluation(
                config.dialogues, config.models, config.judge, config.language, self.folder
            )

    @cached_property
    def sign_offs(self) -> "RuleSignOffs":
        from oncobench.study.sign_off import RuleSignOffs

        return RuleSignOffs(self.folder, self.config, self.cohort)

    @property
    def evaluations(self) -> list[Evaluation[Any, Any]]:
        """Those that the study has, in the order in which they are run."""
        return [each for each in (self.cases, self.cohort, self.dialogues) if each]

    @property
    def named_files(self) -> set[Path]:
        """`study.yaml`, and whatever it or a case names that may be a file."""
        names = self.config.named_files | {case.guideline for case in self.cases.by_id.values()}
        return {self.folder / name for name in (CONFIG_FILE, *names)}

    def store(self, *, reading: bool = False) -> AbstractContextManager[Store]:
        """With `reading`, a read-only study opens too, as a copy: use it only where no write need be kept."""
        return open_store(self.folder / "study.db", reading=reading)

    @contextmanager
    def only_run(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            lock = FileLock(self.folder / ".run.lock", blocking=False).acquire()
        except Timeout:
            raise StudyBusyError(Message("studies.busy", folder=self.folder)) from None
        with lock:
            yield

    def _entries(self) -> "list[Entry]":
        config = self.config
        roles: dict[Role, Sequence[ModelSpec | None]] = {
            "model": config.models,
            "judge": config.judge,
            "reader": [config.reader_model],
            "patient": [config.dialogues.patient if config.dialogues else None],
        }
        return [(role, spec) for role, specs in roles.items() for spec in specs if spec]

    def analyse(self) -> "Analysis":
        """The study as it stands now. New answers are first read and graded offline; no model is called."""
        from oncobench.study.analysis import Analysis

        with stage("analysis"), self.store(reading=True) as store:
            before = others_commits(store)
            read = [(each, each.read(store, each.arms(store))) for each in self.evaluations]
            analysis = Analysis(store, read, self.sign_offs.results(store), self._entries())
            rows = store_state(store)
            analysis.store_state = rows if others_commits(store) == before else None
            return analysis
