"""The one way from a cohort's files to its charts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from oncobench.clinical.facts import OUT_OF_SCOPE
from oncobench.errors import InputError
from oncobench.i18n.messages import Message
from oncobench.records.cells.values import code_of
from oncobench.records.chart import Chart, Conflict, Context, Entry, Records
from oncobench.records.conflicts import reconcile
from oncobench.records.mapping.attachments import add_images, add_notes
from oncobench.records.mapping.board import add_board_cells
from oncobench.records.mapping.care import add_care
from oncobench.records.mapping.columns import origin_of, read_source
from oncobench.records.mapping.follow_up import add_follow_up
from oncobench.records.mapping.joined_tables import UNREADABLE, Tables
from oncobench.records.mapping.spec import ContextSource, Rows, find_mapping


def load_records(
    source: Path,
    mapping: str | None,
    folder: Path,
    files: Mapping[str, Path] = MappingProxyType({}),
    context: Sequence[str] = (),
) -> Records:
    """Relative paths start from `folder`.

    `mapping` is `duke`, `tcga`, `fhir` or a YAML file. `files` gives the paths of its joined tables, which
    are otherwise beside the source. `context` names further columns to keep for analysis alone.
    """
    source = folder / source
    if not source.exists():
        raise InputError(Message("mappings.no_source", path=source))
    if mapping is None or mapping == "fhir":
        from oncobench.records.fhir import read_fhir

        # A lone file may refer to any document beside it.
        return replace(read_fhir(source), sources=(source,) if source.is_dir() else None)
    found = find_mapping(mapping, folder)
    if source.is_dir():
        if not found.file:
            raise InputError(Message("mappings.source_is_folder", path=source))
        source /= found.file
    tables = Tables(source, found, {name: folder / path for name, path in files.items()}, context)
    charts = _build_charts(tables, context)
    outcomes = add_follow_up(tables, charts)
    return Records(
        charts,
        name=found.name,
        decisions=found.decisions,
        point=found.point,
        years=_years(charts, found.years),
        credit=found.credit,
        synthetic=found.synthetic,
        notes=(*found.remarks, *tables.remarks),
        unknown_codes=tables.unknown_codes(),
        has_ids=bool(found.id),
        left_out=tables.left_out,
        footers=tables.footers,
        outcomes=outcomes,
        sources=tuple(tables.sources),
    )


def _years(charts: Sequence[Chart], stated: tuple[int, int] | None) -> tuple[int, int] | None:
    """The patients' own years date the cohort only if each has one."""
    years = {chart.facts["year"].value if "year" in chart.facts else None for chart in charts}
    return stated or (
        None if None in years or not years else (min(filter(None, years)), max(filter(None, years)))
    )


def _build_charts(tables: Tables, extra_context: Sequence[str]) -> list[Chart]:
    charts = [Chart(ids) for ids in _ids(tables)]
    unreadable = {fact: _add_fact(tables, charts, fact) for fact in tables.mapping.facts}
    for fact in unreadable.keys() & OUT_OF_SCOPE:
        for patient in unreadable[fact]:
            # An earlier source that answers the question settles it.
            charts[patient].scope_unclear |= fact not in charts[patient].facts
    _add_context(tables, charts, extra_context)
    add_notes(tables, charts)
    add_images(tables, charts)
    add_care(tables, charts)
    add_board_cells(tables, charts)
    for chart in charts:
        reconcile(chart)
        if chart.notes:
            from oncobench.records.note_facts import fill_from_notes

            fill_from_notes(chart)
    _assume(tables, charts, unreadable)
    return charts


def _ids(tables: Tables) -> list[tuple[str, ...]]:
    everyone = tables.pick(Rows())
    others = [everyone.column(name) for name in tables.mapping.other_ids]
    return [
        (first, *(cell for cell in cells if code_of(cell) not in tables.missing))
        for first, *cells in zip(tables.ids, *others, strict=True)
    ]


def _add_fact(tables: Tables, charts: Sequence[Chart], fact: str) -> set[int]:
    """The first source with a value gives it. Returns the patients whose cell was not understood."""
    unreadable = set()
    for source in tables.mapping.facts[fact]:
        found, origin = read_source(tables, source, fact), origin_of(source)
        entries = {value: Entry(value, source.known, origin) for value in set(found.values())}
        for patient, value in found.items():
            if value is UNREADABLE:
                unreadable.add(patient)
            elif patient not in unreadable:
                kept = charts[patient].facts.setdefault(fact, entries[value])
                if source.compare and kept.value != value:
                    charts[patient].conflicts += (Conflict(fact, kept, entries[value]),)
    return unreadable


def _add_context(tables: Tables, charts: Sequence[Chart], extra: Sequence[str]) -> None:
    sources = {name: ContextSource(column=(name,), known="later") for name in extra} | tables.mapping.context
    for name, source in sources.items():
        found, origin = read_source(tables, source, None), origin_of(source)
        entries = {
            value: Context(value, source.known, origin, source.section) for value in set(found.values())
        }
        for patient, value in found.items():
            if value is not UNREADABLE:
                charts[patient].context[name] = entries[value]


def _assume(tables: Tables, charts: Sequence[Chart], unreadable: dict[str, set[int]]) -> None:
    """Nothing is assumed over a cell that was not understood, or over sources that disagree."""
    for assumption in tables.mapping.assumptions:
        fact, origin = assumption.fact, origin_of(assumption)
        found, doubtful = read_source(tables, assumption, fact), unreadable.get(fact, set())
        entries = {
            value: Entry(value, assumption.known, origin, assumed=True) for value in set(found.values())
        }
        for patient, value in found.items():
            chart = charts[patient]
            if fact in chart.facts or value is UNREADABLE or patient in doubtful:
                continue
            disputed = any(conflict.fact == fact for conflict in chart.conflicts)
            if not disputed and all(needed in chart.facts for needed in assumption.needs):
                chart.facts[fact] = entries[value]
                if assumption.says not in chart.assumptions:
                    chart.assumptions += (assumption.says,)
