"""The workbook on which an oncologist approves or corrects the guideline rules, going out and coming back."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from oncobench.clinical.guidelines.listed_rules import DROPPED, GRADES, ListedRule
from oncobench.clinical.guidelines.plain_words import RuleWords
from oncobench.clinical.guidelines.rule_use import RuleUse
from oncobench.clinical.plan import VERDICTS
from oncobench.errors import InputError
from oncobench.i18n.catalogue import Language, Phrasebook
from oncobench.i18n.messages import Message
from oncobench.io.cell_notes import has_cell_notes
from oncobench.io.hashes import digest
from oncobench.io.tables import fold, read_tables
from oncobench.io.workbooks import Cell, Column, Sheet, workbook_bytes
from oncobench.rating.panel_scales import MAX_COMMENT_CHARACTERS
from oncobench.rating.sheets import Columns, FilledRow, SheetForm, spellings
from oncobench.rating.sign_offs import Choice, Review, SignOff

_WORDS = Phrasebook("sign_off_sheet")
_TO_FILL = ("choice", "correction", "comment")
_SHOWN = ("applies", "verdict", "reason")
"""She may type over these by mistake. A row's code holds a checksum of them, which finds that out."""
_COLUMNS = (
    "treatment", *_SHOWN, *_TO_FILL, "decides", "may_apply", "covered", "source", "basis", "so_far",
    "guideline", "rule", "code",
)  # fmt: skip
_CHOICES: tuple[Choice, ...] = ("approved", "corrected", "withdrawn")
_CODE = re.compile(r"v1-([0-9a-f]{10})-([0-9a-f]{4})")


def _as_header(columns: Columns) -> Columns | None:
    if "choice" not in columns or not {"rule", "code", "applies"} & set(columns):
        return None
    for name in ("guideline", "rule", "code", "choice", "correction"):
        if columns.count(name) != 1:
            raise InputError(Message("sign_off.one_column", column=_heading(name)))
    return [name or "other" for name in columns]


_FORM = SheetForm(
    _WORDS,
    {"treatment": 15, "applies": 62, "verdict": 15, "reason": 34, "comment": 30, "rule": 22, "code": 20},
    13,
    key="code",
    to_fill=_TO_FILL,
    as_header=_as_header,
    also_kept=(*_SHOWN, "treatment", "other"),
)


def _heading(name: str) -> str:
    return " / ".join(each.partition("|")[0] for each in _WORDS.in_every_language("column", name))


def _checksum(texts: Sequence[str]) -> str:
    """Of letters and digits alone, since saving as text may change the rest."""
    return digest(re.findall(r"[^\W_]", fold("".join(texts))))[:4]


class _Writer:
    def __init__(self, language: Language) -> None:
        self._language = language

    def word(self, group: str, name: str) -> str:
        return _WORDS.word(group, name, self._language).partition("|")[0]

    def row(self, review: Review, rule: ListedRule, use: RuleUse, covered: float | None) -> list[Cell]:
        words, language, entries = RuleWords(review.guideline, self._language), self._language, rule.entries
        reason = " ".join(dict.fromkeys(each.reason.shown(language) for each in entries))
        shown = [words.applies_to(rule), words.says(rule), reason]
        status = review.status(rule.id)
        return [
            words.treatment(treatment)
            if (treatment := rule.decision or rule.regimen_of)
            else self.word("sheet", "combinations"),
            *shown,
            *[None] * len(_TO_FILL),
            *use.of(rule),
            # Rounded down, so that 100 means all.
            None if covered is None else int(covered * 1000) / 10,
            "; ".join(dict.fromkeys(each.section for each in entries if each.section)) or None,
            "; ".join(dict.fromkeys(self.word("basis", each.basis) for each in entries)),
            status and self.word("status", status),
            review.guideline.id,
            rule.id,
            f"v1-{rule.version}-{_checksum(shown)}",
        ]

    def worksheet(self, title: str, rows: list[list[Cell]], corrections: Sequence[str]) -> Sheet:
        lists = {"choice": _CHOICES, "correction": corrections}
        sheet = _FORM.worksheet(title, list(_COLUMNS), rows, self._language)
        columns = [
            column._replace(choices=[self.word(name, each) for each in lists.get(name, ())])
            for name, column in zip(_COLUMNS, sheet.columns, strict=True)
        ]
        return sheet._replace(columns=columns)

    def guide(self, reviews: Sequence[Review], patients: int, generated: bool) -> Sheet:
        counted = self.word("counted", "generated" if generated else "cohort").format(n=f"{patients:,}")
        rows: list[list[Cell]] = [[text] for text in _WORDS.groups(self._language)["guide"].values()]
        rows += [[counted], [None], [self.word("sheet", "terms")]]
        terms = RuleWords(reviews[0].guideline, self._language).named_terms()
        rows += [[f"{name} = {meaning}"] for name, meaning in terms if name != meaning]
        for file in (review.guideline.file for review in reviews):
            rows += [[None], [f"{file.title.shown(self._language)} {file.version}"]]
            rows += [[file.sources.shown(self._language)]]
        title = self.word("sheet", "guide")
        return Sheet(title, [Column(title, 130)], rows)


def blank_sheet(
    reviews: Sequence[tuple[Review, RuleUse]], patients: int, generated: bool, language: Language
) -> bytes:
    writer, combinations, regimens = _Writer(language), [], []
    sheets = [writer.guide([review for review, _ in reviews], patients, generated)]
    for number, (review, use) in enumerate(reviews, start=1):
        rules = use.commonest_first(review.rules.values())
        in_tables = [rule for rule in rules if rule.decision]
        shares = zip(in_tables, use.running_shares(in_tables), strict=True)
        # Excel limits a worksheet's name.
        title = re.sub(r"[^\w-]", " ", f"{number} {review.guideline.id.upper()}")[:31]
        sheets.append(writer.worksheet(title, [writer.row(review, r, use, s) for r, s in shares], VERDICTS))
        combinations += [writer.row(review, rule, use, None) for rule in rules if not rule.verdict]
        # How often one is used depends on the models' answers, and each is read after those above it.
        regimens += [writer.row(review, rule, use, None) for rule in review.rules.values() if rule.regimen_of]
    for name, rows, corrections in (
        ("combinations", combinations, [DROPPED]),
        ("regimens", regimens, GRADES),
    ):
        if rows:
            sheets.append(writer.worksheet(name, rows, corrections))
    return workbook_bytes(sheets)


def _chosen(row: FilledRow, column: str, choices: Sequence[str]) -> str | None:
    if column not in row.cells:
        return None
    for choice in choices:
        if fold(row.cells[column]).rstrip(".。") in spellings(_WORDS, column, choice):
            return choice
    raise row.refuse(Message(f"sign_off.bad_{column}", found=row.cells[column][:80]))


def _said(row: FilledRow, blank: SignOff, rule: ListedRule | None) -> SignOff:
    """`rule` is `None` where it has changed since the sheet was written."""
    choice, correction = (
        _chosen(row, "choice", _CHOICES),
        _chosen(row, "correction", (*VERDICTS, *GRADES, DROPPED)),
    )
    repeats_verdict = bool(rule and correction and correction == rule.verdict)
    if repeats_verdict:
        correction = None
    if choice == "withdrawn":
        if correction or blank.comment:
            raise row.refuse(Message("sign_off.undo_and_more"))
        return replace(blank, choice="withdrawn")
    if correction:
        if rule and choice == "approved":
            raise row.refuse(Message("sign_off.approved_and_corrected"))
        if rule and correction not in rule.corrections:
            raise row.refuse(Message("sign_off.not_for_rule", found=row.cells["correction"]))
        return replace(blank, choice="corrected", correction=correction)
    if choice == "approved":
        return replace(blank, choice="approved")
    if repeats_verdict and not blank.comment:
        raise row.refuse(Message("sign_off.same_verdict"))
    return replace(blank, choice="disputed")


def _sign_off(row: FilledRow, rater: str, reviews: Sequence[Review]) -> SignOff | None:
    cells = row.cells
    if len(cells.get("comment", "")) > MAX_COMMENT_CHARACTERS:
        raise row.refuse(Message("sign_off.long_comment", most=MAX_COMMENT_CHARACTERS))
    if "rule" not in cells and "code" not in cells:
        return SignOff(rater, "", "", "", "remark", comment="; ".join(cells.values()))
    if "other" in cells:
        raise row.refuse(Message("sign_off.other_column", found=cells["other"][:80]))
    if not (code := _CODE.fullmatch(fold(cells.get("code", "")))) or "rule" not in cells:
        raise row.refuse(Message("sign_off.bad_code"))
    if _checksum([cells.get(name, "") for name in _SHOWN]) != code[2]:
        raise row.refuse(Message("sign_off.typed_over"))
    if not any(name in cells for name in _TO_FILL):
        return None
    named = cells.get("guideline", "")
    if not (review := next((each for each in reviews if fold(each.guideline.id) == fold(named)), None)):
        raise row.refuse(Message("sign_off.no_such_guideline", name=named[:80]))
    rule_id = next((each for each in review.rules if fold(each) == fold(cells["rule"])), cells["rule"])
    blank = SignOff(rater, review.guideline.id, rule_id, code[1], "remark", comment=cells.get("comment", ""))
    return _said(row, blank, review.rules[rule_id] if review.is_current(blank) else None)


def _require_all_read(path: Path, rows: Sequence[FilledRow]) -> None:
    """A worksheet may have lost its headings, or had them sorted in among the rules."""
    read = {(row.table, row.line) for row in rows}
    for table in read_tables(path):
        for line, cells in enumerate(table.rows, start=1):
            if (table.place, line) not in read and any(_CODE.fullmatch(cell.lower()) for cell in cells):
                raise FilledRow(table.place, line, {}).refuse(Message("sign_off.under_no_header"))


def read_sign_offs(path: Path, rater: str, reviews: Sequence[Review]) -> list[SignOff]:
    """Whatever she wrote is kept, or else the sheet is refused with the row that is at fault."""
    rows = _FORM.read(path, Message("sign_off.no_header", path=path))
    _require_all_read(path, rows)
    if has_cell_notes(path):
        raise InputError(Message("sign_off.cell_notes", path=path))
    seen: dict[tuple[str, ...], SignOff] = {}
    for row in rows:
        sign_off = _sign_off(row, rater, reviews)
        if sign_off and seen.setdefault(sign_off.about, sign_off) != sign_off:
            raise row.refuse(Message("sign_off.twice", rule=sign_off.rule))
    if not seen:
        raise InputError(Message("sign_off.nothing_filled", path=path))
    return list(seen.values())
