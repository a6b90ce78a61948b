"""`StudyEditor`: changes to `study.yaml` for those who do not write YAML. No form can give it a path."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Literal

from oncobench.clinical.guidelines.guideline import BUNDLED
from oncobench.errors import InputError, field_error, in_field
from oncobench.evaluations.cases.evaluation import CaseEvaluation
from oncobench.evaluations.cases.imports.model_names import require_free_name
from oncobench.evaluations.cases.library.lookup import bundled_ids
from oncobench.evaluations.cases.library.removed_cases import Removed, note_removal, removed_entries
from oncobench.evaluations.cases.spec import CaseEntry
from oncobench.i18n.messages import Message
from oncobench.io.hashes import digest
from oncobench.io.schemas import suggest, validate
from oncobench.providers.presets import PRESETS
from oncobench.providers.spec import ModelSpec
from oncobench.reading.encoder.download import base_folder, can_be_had
from oncobench.reading.interface import READERS
from oncobench.study.config import CONFIG_FILE, StudyConfig, load_config
from oncobench.study.editors.yaml_changes import edited, literal
from oncobench.study.first_reader import first_reader
from oncobench.study.study import Study

Role = Literal["models", "judge", "reader"]
_CALLED = [name for name, preset in PRESETS.items() if preset.dialect in ("openai", "anthropic", "local")]
PROVIDERS: dict[Role, list[str]] = {
    "models": [*_CALLED, "baseline"],
    "judge": [*_CALLED, "chat"],
    "reader": [*_CALLED, "chat"],
}
"""Those that can be set up without naming a file or a command."""
GENERATED_KINDS = ("generate", "boundary_pairs", "hard")
MAX_GENERATED = 200
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def entry_id(entry: CaseEntry) -> str:
    """Names an entry of `cases` by its content, so that a repeated removal cannot hit its neighbour."""
    return digest(entry.model_dump())


def require_one_of(name: str, choices: Iterable[str]) -> str:
    if name not in (allowed := list(choices)):
        raise InputError(Message("editing.not_on_offer", name=name, suggestion=suggest(name, allowed)))
    return name


def listed_entries(document: dict[str, Any], field: str) -> list[Any]:
    """The field as a list, which a user may have written as one entry or left blank."""
    if not isinstance(document.get(field), list):
        document[field] = [document[field]] if document.get(field) else []
    entries: list[Any] = document[field]
    while None in entries:
        entries.remove(None)
    return entries


class StudyEditor:
    """A change that would leave the study unusable raises `InputError`, and writes nothing."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _check(self, data: Any) -> None:
        config = validate(StudyConfig, data, Message("editing.the_settings", file=CONFIG_FILE))
        CaseEvaluation(config.case_settings, self._folder / CONFIG_FILE)

    def _editing(self) -> AbstractContextManager[dict[str, Any]]:
        return edited(self._folder / CONFIG_FILE, self._check)

    def create(self, title: str, language: str, cases: Sequence[str]) -> None:
        with self._editing() as document:
            if document:
                raise InputError(Message("editing.study_exists"))
            chosen = [require_one_of(case, bundled_ids()) for case in cases]
            document.update(literal({"title": title or None, "language": language, "cases": chosen}))
            document["reader"] = first_reader()

    def set_basics(self, title: str, language: str, repeats: int) -> None:
        with self._editing() as document:
            document.update(literal({"title": title or None, "language": language, "repeats": repeats}))

    def add_bundled(self, case_id: str) -> None:
        self.list_case(require_one_of(case_id, bundled_ids()))

    def list_case(self, reference: str) -> None:
        with self._editing() as document:
            if reference not in (entries := listed_entries(document, "cases")):
                entries.append(literal(reference))

    def add_generated(self, count: int, guideline: str, kind: str) -> None:
        """Each set takes a new seed, so its patients are new."""
        if not 1 <= count <= MAX_GENERATED:
            raise InputError(Message("editing.case_count", most=MAX_GENERATED))
        with self._editing() as document:
            study = Study(self._folder)
            sets = [*study.config.cases, *(each.entry for each in self.removed_cases(study))]
            seeds = [entry.seed for entry in sets if not entry.case]
            entry = {
                require_one_of(kind, GENERATED_KINDS): count,
                "seed": max(seeds, default=0) + 1,
                "guideline": require_one_of(guideline, BUNDLED),
            }
            listed_entries(document, "cases").append(entry)

    def remove_case(self, entry: str) -> None:
        """Its answers leave the ranking. They stay in `study.db`, and its file stays in the folder."""
        with self._editing() as document:
            study = Study(self._folder)
            listed = [entry_id(each) for each, _ in study.cases.entries]
            if entry in listed:
                with study.store() as store:
                    note_removal(store, *study.cases.entries[listed.index(entry)])
                del listed_entries(document, "cases")[listed.index(entry)]

    @staticmethod
    def removed_cases(study: Study) -> list[Removed]:
        with study.store(reading=True) as store:
            return [each for each in removed_entries(store) if each.entry not in study.config.cases]

    def put_case_back(self, entry: str) -> None:
        with self._editing() as document:
            for each in self.removed_cases(Study(self._folder)):
                if entry_id(each.entry) == entry:
                    written = each.entry.model_dump(mode="json", exclude_defaults=True)
                    listed_entries(document, "cases").append(
                        literal(written["case"] if list(written) == ["case"] else written)
                    )

    def add_model(self, role: Role, fields: Mapping[str, Any]) -> None:
        spec = validate(ModelSpec, dict(fields), Message("editing.the_model"))
        self._require_on_offer(role, spec)
        self._require_free_name(role, spec)
        self._list_model(role, fields)

    def _require_on_offer(self, role: Role, spec: ModelSpec) -> None:
        require_one_of(spec.provider, PROVIDERS[role])
        if spec.provider == "local" and not _HUB_NAME.fullmatch(spec.model_id):
            raise field_error("model", Message("editing.hub_name"))

    def _require_free_name(self, role: Role, spec: ModelSpec) -> None:
        study = Study(self._folder)
        if role != "reader" and spec.name in (each.name for each in getattr(study.config, role)):
            raise field_error("name", Message("studies.same_name", name=spec.name))
        if role == "models":
            with study.store(reading=True) as store, in_field("name"):
                require_free_name(store, spec.name)

    def _list_model(self, role: Role, fields: Mapping[str, Any]) -> None:
        with self._editing() as document:
            if role == "reader":
                document[role] = literal(dict(fields))
            else:
                listed_entries(document, role).append(literal(dict(fields)))

    def remove_model(self, role: Role, name: str) -> None:
        with self._editing() as document:
            config = load_config(self._folder)
            if role == "reader":
                if config.reader_model and config.reader_model.name == name:
                    document[role] = first_reader(download=False)
            elif name in (names := [spec.name for spec in getattr(config, role)]):
                del listed_entries(document, role)[names.index(name)]

    def set_offline_reader(self, name: str) -> None:
        if require_one_of(name, list(READERS)) == "embedded" and not can_be_had():
            base_folder()  # It fails, and says why.
        with self._editing() as document:
            document["reader"] = name

    def set_dialogues(self, questions: int, ratings_each: int) -> None:
        with self._editing() as document:
            if not isinstance(document.get("dialogues"), dict):
                document["dialogues"] = {}
            document["dialogues"].update(sample=questions, ratings_per_dialogue=ratings_each)

    def set_cohort(self, source: str, mapping: str) -> None:
        """For `CohortEditor`, which names the files. Settings that are not about the source stay."""
        with self._editing() as document:
            if not isinstance(document.get("cohort"), dict):
                document["cohort"] = {}
            # The mapping now holds the decisions that she ticked.
            for name in ("synthetic", "files", "decisions"):
                document["cohort"].pop(name, None)
            if document["cohort"].get("invented") != source:
                document["cohort"].pop("invented", None)
            document["cohort"].update(literal({"source": source, "mapping": mapping}))

    def set_cohort_repeats(self, repeats: int) -> None:
        with self._editing() as document:
            if not document.get("cohort"):
                raise InputError(Message("publish.no_cohort"))
            document["cohort"]["repeats"] = repeats

    def remove_cohort(self) -> None:
        with self._editing() as document:
            document.pop("cohort", None)
