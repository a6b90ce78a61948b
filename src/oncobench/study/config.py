"""`study.yaml`: what to run."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from oncobench.errors import InputError
from oncobench.evaluations.cases.spec import CaseEntry, CaseSettings
from oncobench.evaluations.cohort.spec import CohortSettings
from oncobench.evaluations.conditions import Conditions, GuidelineFile
from oncobench.evaluations.dialogues.spec import DialogueSettings
from oncobench.i18n.catalogue import Language
from oncobench.i18n.messages import Message
from oncobench.io.schemas import Schema, Whole, as_list, validate
from oncobench.io.yaml_files import read_yaml
from oncobench.providers.spec import ModelSpec
from oncobench.reading.interface import ReaderChoice, known_reader

CONFIG_FILE = "study.yaml"


def _entries(key: str) -> BeforeValidator:
    """A list whose entries may each be a bare value of `key`. One entry needs no list, and none no value."""

    def expand(value: Any) -> Any:
        return [
            {key: entry} if isinstance(entry, str) else entry for entry in as_list(value) if entry is not None
        ]

    return BeforeValidator(expand)


def _reader(value: Any) -> str | ModelSpec:
    """An offline reader's name, or a model's entry. A union would word each fault twice."""
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, str) and "/" not in value:
        return known_reader(value)
    return ModelSpec.model_validate({"model": value} if isinstance(value, str) else value)


class StudyConfig(Schema):
    title: str | None = None
    language: Language = "en"
    prompt: str | None = None
    models: Annotated[tuple[ModelSpec, ...], _entries("model")] = ()
    judge: Annotated[tuple[ModelSpec, ...], _entries("model")] = ()
    repeats: Annotated[Whole, Field(ge=1, le=100_000)] = 3
    concurrency: Annotated[Whole, Field(ge=1, le=1024)] = 8
    retries: Annotated[Whole, Field(ge=0, le=20)] = 8
    cases: Annotated[tuple[CaseEntry, ...], _entries("case")] = ()
    conditions: Conditions = Field(default_factory=Conditions)
    guideline_file: GuidelineFile | None = None
    cohort: CohortSettings | None = None
    dialogues: DialogueSettings | None = None
    max_calls: Annotated[Whole, Field(ge=1)] | None = None
    max_tokens: Annotated[Whole, Field(ge=1)] | None = None
    max_cost: Annotated[float, Field(gt=0, strict=True, allow_inf_nan=False)] | None = None
    lexicon: str | None = None
    reader: Annotated[str | ModelSpec, BeforeValidator(_reader)] = "rules"

    @field_validator("models", "judge")
    @classmethod
    def _require_distinct_names(cls, specs: tuple[ModelSpec, ...]) -> tuple[ModelSpec, ...]:
        if twice := [name for name, count in Counter(spec.name for spec in specs).items() if count > 1]:
            raise ValueError(Message("studies.same_name", name=twice[0]))
        return specs

    @model_validator(mode="after")
    def _require_one_model_for_a_name(self) -> Self:
        if (reader := self.reader_model) and any(j.name == reader.name and j != reader for j in self.judge):
            raise ValueError(Message("studies.same_name", name=reader.name))
        return self

    @model_validator(mode="after")
    def _require_what_conditions_need(self) -> Self:
        uses = (*self.conditions.guideline, *(self.cohort.conditions.guideline if self.cohort else ()))
        if "supplied" in uses and not self.guideline_file:
            raise ValueError(Message("studies.needs_guideline_file"))
        if "screenshot" in self.conditions.record and self.models and not any(m.images for m in self.models):
            raise ValueError(Message("studies.needs_images"))
        return self

    def require_conditions_used(self) -> None:
        """A study run without the conditions that it lists would be reported as if they had been tested."""
        if self.conditions != Conditions() and not self.cases and (self.cohort or self.dialogues):
            raise InputError(Message("studies.conditions_unused", file=CONFIG_FILE))

    @property
    def case_settings(self) -> CaseSettings:
        return CaseSettings._make(getattr(self, name) for name in CaseSettings._fields)

    @property
    def reader_model(self) -> ModelSpec | None:
        return None if isinstance(self.reader, str) else self.reader

    def reader_choice(self, folder: Path) -> ReaderChoice:
        offline = self.reader if isinstance(self.reader, str) else "rules"
        return ReaderChoice(offline, folder / self.lexicon if self.lexicon else None, self.reader_model)

    @property
    def every_model(self) -> list[ModelSpec]:
        """Those under test, the judges, the reader and the simulated patient."""
        return self.models_called(grade=True)

    def models_called(self, grade: bool) -> list[ModelSpec]:
        graders = [*self.judge, self.reader_model] if grade else []
        patient = self.dialogues.patient if self.dialogues else None
        return [*self.models, *filter(None, [*graders, patient])]

    @property
    def named_files(self) -> set[str]:
        """Each setting that results depend on, and that may be a file's path."""
        names = [self.lexicon, self.guideline_file.path if self.guideline_file else None]
        names += [name for entry in self.cases for name in (entry.case, entry.prompt_file, entry.guideline)]
        if self.dialogues:
            names.append(self.dialogues.bank)
        if cohort := self.cohort:
            names += [
                cohort.source,
                cohort.mapping,
                *cohort.files.values(),
                *cohort.guidelines,
                *cohort.prompts,
            ]
        return set(filter(None, names))


def load_config(folder: Path) -> StudyConfig:
    path = folder / CONFIG_FILE
    if not path.is_file():
        raise InputError(Message("studies.not_a_study", folder=folder, file=CONFIG_FILE))
    return validate(StudyConfig, read_yaml(path) or {}, path)
