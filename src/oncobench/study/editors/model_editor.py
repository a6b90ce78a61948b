"""`ModelEditor`: changes a model's entry in `study.yaml`, and removes it so that it can be put back."""

import json
from collections.abc import Mapping
from typing import Any

from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.io.schemas import validate
from oncobench.providers.spec import ModelSpec
from oncobench.store.database import Store
from oncobench.study.config import StudyConfig, load_config
from oncobench.study.editors.study_editor import PROVIDERS, Role, StudyEditor, listed_entries
from oncobench.study.editors.yaml_changes import literal
from oncobench.study.study import Study

_REMOVED = "removed-models"
_APPROVAL = "approved_for_patient_data"


class AsksAgainError(InputError):
    """The change makes it another model, whose earlier replies are set aside. She is asked first."""


def _specs(config: StudyConfig, role: Role) -> list[ModelSpec]:
    return list(filter(None, [config.reader_model])) if role == "reader" else list(getattr(config, role))


def _removed(store: Store, role: Role) -> dict[str, dict[str, Any]]:
    entries: dict[str, dict[str, Any]] = json.loads(store.document(_REMOVED, role) or "{}")
    return entries


def _as_written(spec: ModelSpec) -> dict[str, Any]:
    return spec.model_dump(mode="json", exclude_unset=True)


class ModelEditor(StudyEditor):
    def listed(self, role: Role, name: str) -> ModelSpec:
        for spec in _specs(load_config(self._folder), role):
            if spec.name == name:
                return spec
        raise InputError(Message("undoing.gone"))

    def change(self, role: Role, name: str, fields: Mapping[str, Any], *, ask_again: bool = False) -> None:
        """A field of `None` is cleared, and one that is left out stays as it is."""
        with self._editing() as document, Study(self._folder).store(reading=True) as store:
            was = self.listed(role, name)
            merged = {
                key: each for key, each in (_as_written(was) | dict(fields)).items() if each is not None
            }
            spec = validate(ModelSpec, merged, Message("editing.the_model"))
            # Approval was given for one server, and must not pass unnoticed to another.
            if was.approved_for_patient_data and merged.get(_APPROVAL) and was.address != spec.address:
                problem = Message("undoing.approved_elsewhere")
                raise InputError(problem, {"approved": problem})
            if spec.model != was.model:
                self._require_on_offer(role, spec)
            if spec.name != was.name:
                self._require_free_name(role, spec)
            if (spec.name, spec.identity) != (name, was.identity) and not ask_again and _replied(store, name):
                raise AsksAgainError(Message("undoing.asks_again", name=name))
            holder: Any = document if role == "reader" else listed_entries(document, role)
            place = role if role == "reader" else _specs(load_config(self._folder), role).index(was)
            if not isinstance(holder[place], dict):
                holder[place] = {}
            for key in holder[place].keys() - merged.keys():
                del holder[place][key]
            holder[place].update(literal({k: v for k, v in merged.items() if holder[place].get(k) != v}))

    def remove(self, role: Role, name: str) -> None:
        """Its entry is kept in `study.db`. That never holds a key, only the name of its variable."""
        with Study(self._folder).store() as store:
            for spec in _specs(load_config(self._folder), role):
                if spec.name == name:
                    kept = _removed(store, role) | {name: _as_written(spec)}
                    store.keep_document(_REMOVED, role, json.dumps(kept, ensure_ascii=False))
        self.remove_model(role, name)

    def put_back(self, role: Role, name: str) -> None:
        """With its settings as they were, so that its stored replies count again."""
        with Study(self._folder).store() as store:
            entry = _removed(store, role).get(name)
        if entry and name not in (spec.name for spec in _specs(load_config(self._folder), role)):
            self._require_free_name(role, validate(ModelSpec, entry, Message("editing.the_model")))
            if role == "reader" and (reader := load_config(self._folder).reader_model):
                self.remove(role, reader.name)
            self._list_model(role, entry)


def removed_models(study: Study) -> dict[Role, list[str]]:
    with study.store(reading=True) as store:
        listed = {role: {spec.name for spec in _specs(study.config, role)} for role in PROVIDERS}
        return {role: [name for name in _removed(store, role) if name not in listed[role]] for role in listed}


def _replied(store: Store, name: str) -> bool:
    every = (series for kind in store.kinds() for series in store.series(kind))
    return any(series.model == name and store.has_replies(series.id) for series in every)
