"""The tuned encoder, running in ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from oncobench.clinical.plan import Stance
from oncobench.errors import InputError
from oncobench.io.files import write_file
from oncobench.io.hashes import digest
from oncobench.io.progress import stage
from oncobench.reading.encoder.base import STANCES, WEIGHTS_FILE, Base
from oncobench.reading.encoder.download import CHECKSUMS, require_original
from oncobench.reading.interface import code_version

_MOST_THREADS = 4
_QUESTIONS_KEPT = 4096


class Encoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        graph = _graph_file(folder)
        if not (built := graph.is_file()):
            require_original(folder)
        self.base = Base(folder)
        options = onnxruntime.SessionOptions()
        # Threads take a question each. That wastes less than sharing one, and gives the same sums on any number.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            graph if built else _built(self.base, graph), options, ["CPUExecutionProvider"]
        )
        self._logits = lru_cache(_QUESTIONS_KEPT)(self._run)

    def logits(self, questions: Sequence[Sequence[int]]) -> list[dict[Stance, float]]:
        """For each question's tokens, the log-odds of each stance."""
        with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as pool:
            return [dict(zip(STANCES, each, strict=True)) for each in pool.map(self._logits, questions)]

    def _run(self, tokens: Sequence[int]) -> list[float]:
        (logits,) = self._session.run(None, {"layer0_x": self.base.embedded(tokens)})
        return [float(each) for each in logits[0]]


@cache
def encoder_in(folder: Path) -> Encoder:
    with stage("encoder"):
        return Encoder(folder)


def _graph_file(folder: Path) -> Path:
    """Named after the files that it is built from, which need no second check until they change."""
    from platformdirs import user_cache_path

    stamps = [(stat.st_size, stat.st_mtime_ns) for stat in ((folder / name).stat() for name in CHECKSUMS)]
    name = digest(code_version("reading/encoder"), stamps)
    return user_cache_path("oncobench", appauthor=False) / f"encoder-{name}.onnx"


def _built(base: Base, kept: Path) -> bytes:
    """Building takes seconds, so the graph is kept in place of any older one, if it can be."""
    from safetensors.numpy import load_file

    from oncobench.reading.encoder.graph import build_graph

    graph = build_graph(
        base, {name: each.astype(np.float32) for name, each in load_file(WEIGHTS_FILE).items()}
    )
    with suppress(InputError, OSError):
        for older in set(kept.parent.glob("encoder-*.onnx")) - {kept}:
            older.unlink()
        write_file(kept, graph)
    return graph
