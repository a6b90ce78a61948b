"""`CohortEditor`: takes in an uploaded sheet of patients, for those who do not write YAML.

Each upload has a folder of its own under `uploads/`. It joins the study only once its columns are confirmed
and it has been read whole, so a wrong upload never displaces the sheet in use.
"""

import hashlib
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import yaml

from oncobench.clinical.plan import DECISIONS
from oncobench.errors import InputError
from oncobench.evaluations.cohort.board.evaluation import BoardEvaluation
from oncobench.evaluations.cohort.evaluation import CohortEvaluation
from oncobench.evaluations.cohort.spec import CohortSettings
from oncobench.i18n.messages import Message
from oncobench.io.files import write_file
from oncobench.io.hashes import digest
from oncobench.io.yaml_files import read_yaml
from oncobench.records.autodetect.columns import survey
from oncobench.records.autodetect.draft import draft_mapping
from oncobench.study.config import load_config
from oncobench.study.editors.column_roles import ON_OFFER, Document, roles_in, with_roles
from oncobench.study.editors.study_editor import StudyEditor, require_one_of
from oncobench.study.folder import StudyFolder
from oncobench.study.uploads import known_as

SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".tsv", ".txt", ".parquet")
_UPLOADS, _DRAFT = "uploads", "draft.yaml"
_EXAMPLES = 3
_QUERIED_LINE = re.compile(r"# UNSURE: (.*)\n(.*)")


class SheetColumn(NamedTuple):
    name: str
    roles: list[str]
    examples: list[str]
    queries: list[str]
    """What the draft was unsure of."""


class Upload(NamedTuple):
    id: str
    name: str
    patients: int
    columns: list[SheetColumn]
    decisions: list[str]
    """Those that a whole plan covers."""


class CohortEditor:
    def __init__(self, folder: Path) -> None:
        self._folder, self._uploads = folder, folder / _UPLOADS

    def _kept(self) -> dict[str, Path]:
        """The uploaded sheets by id. Nothing else in the study is ever removed."""
        homes = [draft.parent for draft in self._uploads.glob(f"{'[0-9a-f]' * 16}/{_DRAFT}")]
        return {home.name: file for home in homes for file in home.iterdir() if file.suffix in SUFFIXES}

    def _sheet(self, upload: str) -> Path:
        if not (sheet := self._kept().get(upload)):
            raise InputError(Message("intake.upload_gone"))
        return sheet

    @property
    def in_use(self) -> str | None:
        """The id of the upload that the study reads, if it reads one."""
        cohort = load_config(self._folder).cohort
        source = self._folder / cohort.source if cohort and cohort.source else None
        return next((upload for upload, sheet in self._kept().items() if sheet == source), None)

    @property
    def is_board(self) -> bool:
        return isinstance(StudyFolder(self._folder).cohort, BoardEvaluation)

    @property
    def waiting(self) -> str | None:
        """The id of an upload whose columns are not yet confirmed."""
        return next(iter(self._kept().keys() - {self.in_use}), None)

    def discard_unused(self) -> None:
        used = self.in_use
        for upload in self._kept().keys() - {used}:
            shutil.rmtree(self._uploads / upload)

    def receive(self, name: str, content: bytes) -> str:
        """Keeps the sheet with a draft of its columns, and gives its id."""
        given = Path(name.replace("\\", "/"))
        if given.suffix.lower() not in SUFFIXES:
            raise InputError(Message("intake.not_a_table", kinds=list(SUFFIXES)))
        upload = hashlib.sha256(content).hexdigest()[:16]
        self.discard_unused()
        if upload not in self._kept():
            stem = re.sub(r"\W+", "-", given.stem).strip("-")[:60] or "sheet"
            sheet = self._uploads / upload / f"{stem}{given.suffix.lower()}"
            write_file(sheet, content)
            try:
                with known_as(sheet, given.name):
                    write_file(sheet.with_name(_DRAFT), draft_mapping(sheet, by_hand=True) + "\n")
            except InputError as error:
                shutil.rmtree(sheet.parent)
                if getattr(error.message, "key", "") == "mappings.no_names_found":
                    raise InputError(Message("intake.no_names", name=given.name)) from None
                raise
        return upload

    def _mapping(self, upload: str) -> Document:
        sheet, cohort = self._sheet(upload), load_config(self._folder).cohort
        if cohort and cohort.mapping and upload == self.in_use:
            mapping = dict(read_yaml(self._folder / cohort.mapping))
            return mapping | {"decisions": list(cohort.decisions or mapping["decisions"])}
        return {**read_yaml(sheet.with_name(_DRAFT)), "name": sheet.stem}

    def upload(self, upload: str) -> Upload:
        sheet = self._sheet(upload)
        found, mapping = survey(sheet, by_hand=True), self._mapping(upload)
        roles, of_board = roles_in(mapping), found.board.columns_read() if found.board else ()
        names = sorted([*of_board, *(each.name for each in found.columns)], key=found.grid.place_of)
        queried = _QUERIED_LINE.findall(sheet.with_name(_DRAFT).read_text(encoding="utf-8"))

        def column(name: str) -> SheetColumn:
            named = re.compile(rf"[:\[,-] ?['\"]?{re.escape(name)}['\"]?(?:[,}}\]]|$)")
            examples = list(dict.fromkeys(filter(None, found.grid.column(name))))[:_EXAMPLES]
            queries = list(dict.fromkeys(query for query, line in queried if named.search(line)))
            return SheetColumn(name, roles.get(name, []), examples, queries)

        return Upload(upload, sheet.name, found.patients, list(map(column, names)), mapping["decisions"])

    def confirm(self, upload: str, chosen: dict[str, str], decisions: list[str]) -> None:
        """`chosen` has a new role for each column that she changed."""
        sheet, mapping = self._sheet(upload), self._mapping(upload)
        kept = [
            role.partition("/")[0]
            for column, roles in roles_in(mapping).items()
            if column not in chosen
            for role in roles
        ]
        roles = [*kept, *(require_one_of(role, ON_OFFER) for role in chosen.values())]
        if roles.count("id") > 1:
            raise InputError(Message("intake.one_id"))
        mapping = with_roles(mapping, chosen)
        if ("summary" in roles) != ("decision" in roles) or ("answer" in roles and "summary" not in roles):
            raise InputError(Message("intake.needs_both"))
        if not decisions:
            raise InputError(Message("intake.nothing_to_compare"))
        kept_order = dict.fromkeys(name for name in (*mapping["decisions"], *decisions) if name in decisions)
        mapping["decisions"] = [require_one_of(name, DECISIONS) for name in kept_order]
        written = sheet.with_name(f"columns-{digest(repr(mapping))}.yaml")
        write_file(written, yaml.safe_dump(mapping, allow_unicode=True, sort_keys=False, width=120))
        source, mapped = (each.relative_to(self._folder).as_posix() for each in (sheet, written))
        settings = CohortSettings(source=source, mapping=mapped)
        with known_as(sheet, sheet.name), known_as(written, sheet.name):
            _ = CohortEvaluation(settings, (), load_config(self._folder).language, self._folder).cohort
        StudyEditor(self._folder).set_cohort(source, mapped)
        for earlier in set(sheet.parent.glob("columns-*.yaml")) - {written}:
            earlier.unlink()
        self.discard_unused()

    def remove(self) -> None:
        """Answers, corrections and codes stay in `study.db`, and count again if the sheet comes back."""
        StudyEditor(self._folder).remove_cohort()
        self.discard_unused()
