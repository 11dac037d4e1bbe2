"""Compares the results in our workbook with the rules. What a player typed or changed there becomes an override."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from export.findings import Finding
from export.spreadsheets.grid import UNREAD_FORMULA, Place
from export.workbook.plan import Plan, checksum, tokens_of
from model.engine.document import Adjustment, Document
from model.engine.fields import Cell, Field
from model.engine.refusal import Refusal, quoted
from model.engine.sheet import Sheet
from model.engine.value_types import Numeric
from model.files import ambar_format
from model.files.migrations import results_changed_since

# A formula of this shape names no cell, so it is a value typed over the rule.
LITERAL = re.compile(r'=([\d\s.+\-*/()]+|"([^"]|"")*")')
ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
MOST_MISMATCHES = 3
TYPED_OVER, FORMULA_CHANGED = "Typed over in the workbook", "Formula changed in the workbook"
# Why a result may differ, by whether its formula is unreadable.
CAUSES = {
    False: " The rules stand; they may have been mended since the export.",
    True: " The rules stand, as an .xls file hides its formulas. To keep a changed formula, save it as .xlsx.",
}


def agrees(field: Field, shown: Any, value: Any) -> bool:
    if isinstance(field.value_type, Numeric) and isinstance(shown, int | float) and value != "":
        return bool(abs(shown - value) < 1e-6)
    # A spreadsheet in another language writes decimal commas into text.
    theirs, ours = (text.replace(",", ".").lower().split() for text in (str(shown), field.value_type.typed(value)))
    return theirs == ours


def is_as_exported(formula: str, field: Field, adjustment: Adjustment | None, plan: Plan) -> bool:
    tokens = tokens_of(formula)
    exported = plan.formulas.get(field.name, ())
    added = tokens_of(f"+{adjustment.value}") if adjustment and not adjustment.override else []
    is_adjusted = bool(added) and tokens[-len(added) :] == added and checksum(tokens[: -len(added)]) in exported
    return is_adjusted or checksum(tokens) in exported


def is_placeholder(place: Place) -> bool:
    """In an .xls file, LibreOffice stores 0 for a formula that gives a text."""
    return place.tab.formulas.get(place.position) == UNREAD_FORMULA and not place.value


def change_of(place: Place, field: Field, adjustment: Adjustment | None, plan: Plan | None) -> str:
    """How the player has changed a cell, if that is certain. A copy of values alone has no formula left to tell by."""
    formula = place.tab.formulas.get(place.position)
    if formula is None or LITERAL.fullmatch(formula):
        return TYPED_OVER if place.tab.formulas and place.value is not None else ""
    if plan is None or formula == UNREAD_FORMULA or "#REF!" in formula:
        return ""
    return "" if is_as_exported(formula, field, adjustment, plan) else FORMULA_CHANGED


def with_shown_value(document: Document, cell: Cell, shown: Any, reason: str) -> Document:
    field = cell.field
    if field.is_input:
        return document.with_cell(cell, field.parse(shown))
    if field.solve:
        solved: Document = field.solve(Sheet(document), cell.row, field.parse(shown))
        return solved
    value = ambar_format.adjustment_kind(field, override=True).parse(shown)
    return document.with_adjustment(cell, Adjustment(value, True, reason))


class RefusedCell(NamedTuple):
    """A cell whose text could not be taken, for the notes."""

    place: Place
    label: str
    reason: str


class ResultReader:
    def __init__(self, document: Document, plan: Plan | None, version: int) -> None:
        # The workbook's own formulas for these are those of its time, and no change by the player.
        self.outdated = results_changed_since(version)
        self.sheet = Sheet(document)
        self.plan = plan
        self.findings: list[Finding] = []
        self.mismatches: list[Finding] = []
        self.refused: list[RefusedCell] = []

    def report(self, place: Place, cell: Cell, message: str) -> Finding:
        return Finding(str(place), self.sheet.title(cell), message)

    def read(self, results: Mapping[Place, Cell]) -> None:
        """In the order of the rules, so that one override does not look like many."""
        order = {field: number for number, field in enumerate(self.sheet.rules.fields)}
        for place, cell in sorted(results.items(), key=lambda result: order[result[1].field]):
            self.read_result(place, cell)

    def read_result(self, place: Place, cell: Cell) -> None:
        shown = place.value
        field = cell.field
        if field.compute:
            self.read_frozen(place, cell)
            return
        change = change_of(place, field, self.sheet.document.adjustment(cell), self.plan)
        has_value = shown is not None and not ERROR.fullmatch(str(shown)) and not is_placeholder(place)
        differs = has_value and not agrees(field, shown, self.sheet.get(*cell))
        ours = f"the rules give {self.sheet.text(*cell) or 'nothing'}"
        if change and differs:
            self.take(place, cell, change, ours)
        elif change == FORMULA_CHANGED:
            state = "makes no difference now" if has_value else "has no stored value"
            self.findings.append(self.report(place, cell, f"Its formula was changed, but {state}; {ours}."))
        elif differs and field.name not in self.outdated:
            is_unread = place.tab.formulas.get(place.position) == UNREAD_FORMULA
            cause = "" if self.mismatches else CAUSES[is_unread]
            self.mismatches.append(self.report(place, cell, f"The workbook shows {shown}, but {ours}.{cause}"))

    def read_frozen(self, place: Place, cell: Cell) -> None:
        """It stands as exported and may be out of date, so only a value that was never exported is the player's."""
        field = cell.field
        shown = place.value
        exported = self.plan.frozen.get(field.name) if self.plan else None
        if not isinstance(shown, str | int | float) or is_placeholder(place):
            return
        if isinstance(field.value_type, Numeric) and isinstance(shown, str) and not place.is_formula:
            self.refused.append(RefusedCell(place, self.sheet.title(cell), f"{quoted(shown)} is no figure."))
        elif exported and checksum([shown]) not in exported and not agrees(field, shown, self.sheet.get(*cell)):
            self.take(place, cell, TYPED_OVER, f"the rules give {self.sheet.text(*cell) or 'nothing'}")

    def take(self, place: Place, cell: Cell, change: str, ours: str) -> None:
        how = "was typed over the formula" if change == TYPED_OVER else "comes from a changed formula"
        try:
            document = with_shown_value(self.sheet.document, cell, place.value, change)
        except Refusal as refusal:
            self.refused.append(RefusedCell(place, self.sheet.title(cell), f"Not read: {refusal}; {ours}."))
            return
        kept = "kept as an override" if document.adjustment(cell) else "taken as typed"
        self.findings.append(self.report(place, cell, f"{place.value} {how} and is {kept}; {ours}."))
        self.sheet = self.sheet.after(document)

    def first_mismatches(self) -> Iterator[Finding]:
        """The later ones mostly follow from these."""
        yield from self.mismatches[:MOST_MISMATCHES]
        if more := self.mismatches[MOST_MISMATCHES:]:
            yield Finding(more[0].where, "", f"{len(more):,} more of the workbook's results differ from the rules'.")
