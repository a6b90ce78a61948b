"""Where the pretrained encoder's files come from: a folder that the user names, or the Hugging Face hub."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.progress import stage

REPOSITORY = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
REVISION = "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c"
FOLDER_VARIABLE = "ONCOBENCH_ENCODER"
CHECKSUMS = {
    "tokenizer.json": "3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810",
    "model.safetensors": "65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e",
}
_LIBRARIES = ("huggingface_hub", "onnx", "onnxruntime", "safetensors", "tokenizers")
_HUB_TIMEOUT_SECONDS = 5
_MEGABYTES = 575


def is_installed() -> bool:
    return all(map(find_spec, _LIBRARIES))


def is_at_hand() -> bool:
    """Whether the encoder can read with no download."""
    return is_installed() and (folder := _own_folder() or _downloaded()) is not None and not _missing(folder)


def can_be_had() -> bool:
    """Whether it is at hand, or else the hub answers. Nothing is downloaded."""
    if is_at_hand():
        return True
    if not is_installed() or _own_folder():
        return False
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    try:
        get_hf_file_metadata(
            hf_hub_url(REPOSITORY, "model.safetensors", revision=REVISION), timeout=_HUB_TIMEOUT_SECONDS
        )
    except Exception:  # The hub's client lets its HTTP library's errors through.
        return False
    return True


def base_folder() -> Path:
    """The folder that holds the files, which are downloaded if need be."""
    if not is_installed():
        raise InputError(Message("encoder.needs_extra"))
    if (folder := _own_folder()) is None:
        return _downloaded() or _download()
    if missing := _missing(folder):
        raise InputError(Message("encoder.file_missing", folder=folder, files=missing, repository=REPOSITORY))
    return folder


def require_original(folder: Path) -> None:
    """The fitted weights suit one model only. With any other they would give nonsense, and no error."""
    for name, checksum in CHECKSUMS.items():
        with (folder / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != checksum:
                raise InputError(Message("encoder.file_differs", path=folder / name, repository=REPOSITORY))


def _own_folder() -> Path | None:
    return Path(named).expanduser() if (named := os.environ.get(FOLDER_VARIABLE)) else None


def _missing(folder: Path) -> list[str]:
    return [name for name in CHECKSUMS if not (folder / name).is_file()]


def _downloaded() -> Path | None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(REPOSITORY, "model.safetensors", revision=REVISION)
    return Path(cached).parent if isinstance(cached, str) and not _missing(Path(cached).parent) else None


def _counter(name: str, arrived: Counter[str], reach: Callable[[int], object]) -> Any:
    """In place of the hub's own bar. It may keep two for one file, of which the further counts."""
    from huggingface_hub.utils.tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.n += int(n or 0)
            before = arrived.total() // 1_000_000
            arrived[name] = max(arrived[name], self.n)
            if (now := arrived.total() // 1_000_000) > before:
                reach(now)

    return Bar


def _download() -> Path:
    from huggingface_hub import hf_hub_download

    arrived: Counter[str] = Counter()
    try:
        with stage("download", _MEGABYTES) as reach:
            for name in CHECKSUMS:
                path = hf_hub_download(
                    REPOSITORY,
                    name,
                    revision=REVISION,
                    etag_timeout=_HUB_TIMEOUT_SECONDS,
                    tqdm_class=_counter(name, arrived, reach),
                )
    except Exception as error:
        raise InputError(
            Message("encoder.not_downloaded", repository=REPOSITORY, name=type(error).__name__)
        ) from None
    return Path(path).parent
