"""The starter study of `oncobench demo`."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from oncobench.errors import InputError
from oncobench.i18n.catalogue import Language, Phrasebook
from oncobench.i18n.messages import Message
from oncobench.io.files import write_file
from oncobench.study.config import CONFIG_FILE
from oncobench.study.first_reader import with_reader
from oncobench.study.study import Study

_FILES = Path(__file__).with_name("demo_files")
_WORDS = Phrasebook("starting")


def _with_examples(folder: Path, config: Callable[[], str], language: Language) -> Study:
    study = Study(folder) if (folder / CONFIG_FILE).exists() else Study.create(folder, config())
    if study.config.title != _WORDS.word("demo", "title", language):
        raise InputError(Message("commands.not_the_demo", folder=folder))
    for name in ("careful", "erratic"):
        files = sorted((_files_in(language) / name).glob("*.md"))
        study.import_answers(files, model=_WORDS.word("demo", name, language), written_examples=True)
    return study


def _files_in(language: Language) -> Path:
    return _FILES if language == "en" else _FILES / language


def _settings(language: Language) -> str:
    return (_files_in(language) / CONFIG_FILE).read_text(encoding="utf-8")


def make_demo(folder: Path, *, with_model: bool = True) -> Study:
    """Makes the study, or opens the one that an earlier demo made, and imports the written examples."""
    models = (_FILES / "models.yaml").read_text(encoding="utf-8") * with_model
    return _with_examples(folder, lambda: with_reader(_settings("en") + models, download=with_model), "en")


def make_quick_demo(folder: Path, language: Language) -> Study:
    """Ready to report on, with no model and no download. An earlier one stays as she left it."""
    if (folder / CONFIG_FILE).exists():
        return Study(folder)
    language = language if _files_in(language).is_dir() else "en"
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Made aside, so that closing the window meanwhile leaves no half of a demo.
    with TemporaryDirectory(prefix=".demo-", dir=folder.parent) as aside:
        study = _with_examples(Path(aside, "demo"), lambda: _settings(language), language)
        study.run(grade=False)
        return Study(study.folder.rename(folder))


def make_demo_board(demo: Study) -> Study:
    """A study has one cohort, so the board is a study of its own, within the demo's folder."""
    folder = demo.folder / "board"
    if not (folder / CONFIG_FILE).exists():
        config = (_FILES / "board" / CONFIG_FILE).read_text(encoding="utf-8")
        write_file(folder / CONFIG_FILE, f"{config}reader: {demo.config.reader_choice(folder).name}\n")
    for file in (_FILES / "board").iterdir():
        if not (folder / file.name).exists():
            write_file(folder / file.name, file.read_bytes())
    return Study(folder)
