"""`Task`: long work on a study in a process of its own, which can be stopped at any moment."""

import json
import os
import subprocess
import sys
import threading
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from oncobench.i18n.messages import Message, unpacked
from oncobench.providers.processes import kill_with_helpers
from oncobench.study.study import Study

Work = Literal["run", "report", "word", "patients", "publish", "sheet", "corrections"]


@dataclass(frozen=True, slots=True)
class TaskState:
    phase: Literal["idle", "working", "done", "stopped", "failed"] = "idle"
    activity: str = ""
    done: int = 0
    total: int = 0
    problem: str = ""
    result: dict[str, Any] = field(default_factory=dict)


class Task:
    """One kind of work, at most once at a time. Its process ends when this one does, however that ends."""

    def __init__(self, folder: Path, work: Work) -> None:
        self._command = [
            sys.executable,
            "-P",
            "-m",
            "oncobench.study.tasks.worker",
            str(os.getpid()),
            work,
            str(folder),
        ]
        self._lock = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None
        self._follower: threading.Thread | None = None
        self._stopping = False
        self.state = TaskState()

    def start(self, option: str = "") -> None:
        """Does nothing while the work is under way."""
        with self._lock:
            if self.state.phase == "working":
                return
            command = [*self._command, option]
            self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
            self.state, self._stopping = TaskState("working"), False
            self._follower = threading.Thread(target=self._follow, args=(self._process,), daemon=True)
            self._follower.start()

    def wait(self) -> None:
        if self._follower:
            self._follower.join()

    def stop(self) -> None:
        """Each reply is committed as it arrives, so only the calls in flight are asked again."""
        with self._lock:
            if self._process and self._follower and self.state.phase == "working":
                self._stopping = True
                kill_with_helpers(self._process.pid)
                self._follower.join()

    def _follow(self, process: "subprocess.Popen[bytes]") -> None:
        ending: dict[str, Any] = {}
        with process:
            for line in process.stdout or ():
                # A killed process may leave half a line.
                news = json.loads(line) if line.endswith(b"\n") else {}
                if "phase" in news:
                    ending = news
                    break
                self.state = replace(self.state, **news)
        if "problem" in ending:
            ending["problem"] = unpacked(ending["problem"])
        elif not ending:
            problem = Message("forms.work_ended", code=process.returncode)
            ending = {"phase": "stopped"} if self._stopping else {"phase": "failed", "problem": problem}
        self.state = replace(self.state, **ending)


class CachedTask(Task):
    """Work whose result goes out of date when the study changes."""

    _made_from: tuple[Study, str] | None = None

    @property
    def option(self) -> str:
        """What it was last asked for."""
        return self._made_from[1] if self._made_from else ""

    def is_current(self, study: Study, option: str = "") -> bool:
        state = self.state
        if state.phase != "done" or self._made_from != (study, option):
            return False
        if "file" in state.result and not Path(state.result["file"]).exists():
            return False
        with study.store() as store:
            return bool(list(store.latest()) == state.result["position"])

    def refresh(self, study: Study, option: str = "") -> None:
        with self._lock:
            if self._made_from != (study, option):
                self.stop()
            self._made_from = (study, option)
            self.start(option)
