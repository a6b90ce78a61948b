"""`Shelf`: the folder that holds a person's studies, one in each of its own folders."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from oncobench.errors import InputError
from oncobench.i18n.catalogue import Language
from oncobench.io.files import unused_path
from oncobench.study.config import CONFIG_FILE, load_config
from oncobench.study.demo import make_quick_demo
from oncobench.study.editors.study_editor import require_one_of

_LONGEST_NAME = 40
# Windows keeps these names for devices.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class Shelved(NamedTuple):
    name: str
    """Of its folder."""
    title: str | None
    """`None` if its settings cannot be read."""
    changed: datetime


def _shelved(folder: Path) -> Shelved:
    try:
        title = load_config(folder).title or folder.name
    except InputError:
        title = None
    files = (folder / name for name in (CONFIG_FILE, "study.db"))
    changed = max(file.stat().st_mtime for file in files if file.exists())
    return Shelved(folder.name, title, datetime.fromtimestamp(changed))


class Shelf:
    """The folder need not exist yet."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    def _folders(self) -> list[Path]:
        return [path.parent for path in self.folder.glob(f"*/{CONFIG_FILE}")]

    def studies(self) -> list[Shelved]:
        """The latest first."""
        return sorted(map(_shelved, self._folders()), key=lambda each: each.changed, reverse=True)

    def named(self, name: str) -> Path:
        return self.folder / require_one_of(name, [each.name for each in self._folders()])

    def place_for(self, title: str) -> Path:
        """A folder that does not exist yet, and is named after the study."""
        name = re.sub(r"\W+", "-", title)[:_LONGEST_NAME].strip("-") or "study"
        return unused_path(self.folder, f"{name}-study" if _DEVICE.fullmatch(name) else name, "")

    def demo(self, language: Language) -> Path:
        return make_quick_demo(self.folder / f"demo.{language}", language).folder
