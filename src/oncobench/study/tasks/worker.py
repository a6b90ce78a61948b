"""The process behind a `Task`. It writes its progress and result to its output, a line of JSON each."""

import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import psutil
from filelock import FileLock
from pydantic_core import to_json

from oncobench.errors import OncobenchError
from oncobench.evaluations.cases.measures.graded_runs import score_arm
from oncobench.evaluations.cases.measures.reviewed_scores import corrected_score
from oncobench.i18n.catalogue import LANGUAGES, Language
from oncobench.i18n.messages import packed
from oncobench.io.hashes import digest
from oncobench.io.progress import watched
from oncobench.providers.processes import kill_with_helpers
from oncobench.report.cases.paging import FILES, FOLDER
from oncobench.store.rows import Position
from oncobench.study.study import Study

if TYPE_CHECKING:
    from oncobench.study.analysis import Analysis

Result = dict[str, Any]


def run_if_agreed(study: Study, agreed: str, tell: Callable[..., None]) -> Result:
    with study.prepare_run(
        progress=lambda name, done, total: tell(activity=name, done=done, total=total)
    ) as run:
        hosted = [each._asdict() for each in run.forecast() if each.hosted]
        # Hosted models may charge, so they are called only once the user has agreed to this very forecast.
        if hosted and agreed != digest(hosted):
            return {
                "forecast": hosted,
                "agreement": digest(hosted),
                "batches": list(map(packed, run.batches())),
            }
        outcome = run.go()
    return outcome._asdict() | {
        "failures": [failure._replace(problem=packed(failure.problem)) for failure in outcome.failures],
        "warnings": list(map(packed, outcome.warnings)),
    }


def _graded(study: Study) -> Position:
    """Grades first, so that the grades which a result needs do not make it look out of date."""
    with study.store() as store:
        study.cases.read(store, study.cases.arms(store))
        return store.latest()


def _corrections(study: Study) -> list[Result]:
    """How far each corrected score has got. It leaves out the model and the score, which would unblind."""
    rows = []
    with study.store() as store:
        arms = sorted((arm for arm in study.cases.arms(store) if arm.current), key=lambda arm: arm.case.id)
        for graders in study.cases.graders(store, arms):
            if score := corrected_score(score_arm(graders, graders.read())):
                low, high = (score.mean.low, score.mean.high) if score.mean else (None, None)
                rows.append({
                    "title": {language: graders.arm.case.title.shown(language) for language in LANGUAGES},
                    "reviewed": score.reviewed,
                    "needed": score.needed,
                    "width": None if low is None or high is None else high - low,
                    "forecast": score.forecasts[0] if score.forecasts else None,
                })  # fmt: skip
    return rows


def _analysed(study: Study) -> tuple[Position, "Analysis"]:
    """With the store's position before it, so that a correction made meanwhile is never taken to be in it."""
    position, analysis = _graded(study), study.analyse()
    with study.store() as store:
        after = store.latest()
    # A cohort's first reading is stored too, which would make the result look out of date.
    return (after, study.analyse()) if study.cohort and after != position else (position, analysis)


def _report(study: Study, language: Language) -> Result:
    """The pages themselves go back too, since their files are soon written over in another language."""
    position, analysis = _analysed(study)
    with FileLock(study.folder / ".report.lock"):
        path = study.report(language=language, analysis=analysis)
        pages = {
            each.relative_to(path.parent).as_posix(): each.read_text(encoding="utf-8")
            for each in (path, *path.parent.glob(f"{FOLDER}/{FILES}"))
        }
        return {"position": position, "file": str(path), "pages": pages}


def _patient_pages(study: Study, language: Language) -> Result:
    position, analysis = _analysed(study)
    with FileLock(study.folder / ".report.lock"):
        return {"position": position, "file": str(study.patient_pages(language=language, analysis=analysis))}


def _publish(study: Study, switches: str) -> Result:
    position, chosen = _graded(study), switches.split()
    published = study.publish(name_raters="name_raters" in chosen, mask="mask" in chosen)
    return {
        "position": position,
        "file": str(published.home),
        "files": [path.relative_to(published.home.parent).as_posix() for path in published.files],
        "warnings": list(map(packed, published.warnings)),
    }


def _work(study: Study, work: str, option: str, tell: Callable[..., None]) -> Result:
    """The `option` of a run is the forecast that was agreed to, of publishing its switches, and else a language."""
    if work == "run":
        return run_if_agreed(study, option, tell)
    if work == "sheet":
        with study.store() as store:
            position = store.latest()
        return {"position": position, "file": str(study.sheet(language=option))}
    if work == "report":
        return _report(study, option)
    if work == "patients":
        return _patient_pages(study, option)
    if work == "publish":
        return _publish(study, option)
    if work == "word":
        position, analysis = _analysed(study)
        return {"position": position, "file": str(study.word_file(language=option, analysis=analysis))}
    return {"position": _graded(study), "rows": _corrections(study)}


def _end_with(parent_id: int) -> None:
    with suppress(psutil.Error):
        parent = psutil.Process(parent_id)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.25)
    kill_with_helpers(os.getpid())


def main(parent_id: str, work: str, folder: str, option: str) -> None:
    gc.set_threshold(100_000, 20, 100)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with, args=(int(parent_id),), daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as news:
        # Whatever a library prints must not land among the news.
        os.dup2(2, 1)

        def tell(**fields: object) -> None:
            try:
                news.write(to_json(fields) + b"\n")
                news.flush()
            except OSError:
                # The server has gone, and the watch on it has yet to notice.
                kill_with_helpers(os.getpid())

        try:
            with watched(lambda stage: tell(**stage._asdict())):
                tell(phase="done", result=_work(Study(folder), work, option, tell))
        except OncobenchError as error:
            tell(phase="failed", problem=packed(error.message))


if __name__ == "__main__":
    main(*sys.argv[1:])
