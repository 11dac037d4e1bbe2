"""A character while it is being built from an old sheet, together with the account of it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from export.importer.account import Notice, Taken
from export.importer.building.records import Entry, Fact, Roles, Scrap
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import tidy
from export.importer.tables import Table as FoundTable
from export.spreadsheets.grid import Place
from model.engine.document import Adjustment, Document
from model.engine.fields import Cell, Field, Table
from model.engine.numbers import Number, signed
from model.engine.refusal import Refusal
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import Numeric
from model.files.ambar_format import adjustment_kind

# The answers to a question about a figure on which the old sheet and the rules differ.
BY_THE_RULES, AS_WRITTEN = "rules", "written"
LONGEST_SUBJECT = 200


class Comparison(NamedTuple):
    """A result that the old sheet states."""

    cell: Cell
    stated: Number
    place: Place | None
    # Other results that the old sheet may mean, as a total with the penalties of the moment.
    alternatives: Sequence[Number] = ()

    def agrees(self, sheet: Sheet) -> bool:
        return self.stated == sheet.get(*self.cell) or self.stated in self.alternatives

    def cause(self, sheet: Sheet) -> str:
        """Names the bonus or penalty that is as large as the difference, if just one is."""
        missing = sheet.get(*self.cell) - self.stated
        steps, causes = [sheet.explain(self.cell)], []
        while steps:
            step = steps.pop()
            if step.operation == "sum":
                steps += step.terms
                causes += [term.label for term in step.terms if term.label and term.value == missing]
        return f" It may lack the {signed(missing)} for {causes[0]}." if len(causes) == 1 else ""


class Draft:
    def __init__(self, vocabulary: Vocabulary, answers: Mapping[str, str], emptied: Collection[str]) -> None:
        """`emptied` has the keys of the values that the player has left out."""
        self.vocabulary, self.answers, self.emptied = vocabulary, answers, emptied
        self.document: Document = vocabulary.game.new()
        self.evaluated = Sheet(self.document)
        self.taken: list[Taken] = []
        self.questions: list[Notice] = []
        self.remarks: list[Notice] = []
        self.comparisons: list[Comparison] = []
        self.scraps: list[Scrap] = []
        self.roles: dict[FoundTable | None, Roles] = {}
        # Entries that the character seems to have but that were not taken, by their list.
        self.left_out: Counter[str] = Counter()

    def fork(self) -> "Draft":
        """A draft to try one reading on."""
        other = copy(self)
        for name in ("taken", "questions", "remarks", "comparisons", "scraps", "roles", "left_out"):
            setattr(other, name, copy(getattr(self, name)))
        return other

    @property
    def sheet(self) -> Sheet:
        if self.evaluated.document is not self.document:
            self.evaluated = self.evaluated.after(self.document)
        return self.evaluated

    @property
    def agreeing(self) -> int:
        return sum(comparison.agrees(self.sheet) for comparison in self.comparisons)

    def remark(self, place: Place | None, subject: object, text: str) -> None:
        self.remarks.append(Notice(place, tidy(subject)[:LONGEST_SUBJECT], text))

    def ask(self, place: Place | None, subject: object, text: str, answers: Mapping[str, str] = {}) -> str:
        """The player's answer, or else the first of `answers`."""
        question = Notice(place, tidy(subject)[:LONGEST_SUBJECT], text, answers)
        given = self.answers.get(question.key, "")
        self.questions.append(question._replace(answer=given) if given in answers else question)
        return given if given in answers else next(iter(answers), "")

    def keep(self, place: Place | None, text: str) -> None:
        """Puts text into the notes."""
        self.scraps.append(Scrap(place, text))

    def parsed(self, field: Field, raw: Any, place: Place | None) -> Any:
        """The value for `field`, or None after a question."""
        try:
            return field.parse(raw)
        except Refusal as refusal:
            self.ask(place, field.label, f"Not read: {refusal}. It is kept in the notes.")
            self.keep(place, f"{field.label}: {tidy(raw)}")
            return None

    def set(self, field: Field, value: Any) -> None:
        self.document = self.document.with_values({field: value})

    def take(self, field: Field, fact: Fact, raw: Any = None) -> None:
        """Fills an input from a fact, or from `raw` where that is the fact's meaning."""
        value = self.parsed(field, fact.value if raw is None else raw, fact.place)
        if value is not None:
            self.set(field, value)
            self.note_taken(field, fact, value)

    def note_taken(self, field: Field, fact: Fact, value: Any) -> None:
        self.taken.append(Taken(field.label, field.value_type.show(value) or "0", fact.place, fact.label))

    def add(self, table: Table, entry: Entry, raw: Row, shown: str = "") -> int:
        """Adds a row, and gives its number. An entry that is `shown` counts as taken."""
        values = {key: self.parsed(table[key], value, entry.place) for key, value in raw.items() if value is not None}
        self.document = self.document.with_added(
            table, {key: value for key, value in values.items() if value is not None}
        )
        if shown:
            self.taken.append(Taken(table.label, shown, entry.place, entry._replace(list=table.key)))
        return len(self.document.rows(table)) - 1

    def is_home_made(self, entry: Entry, noun: str, advice: str = "") -> bool:
        """Asks whether a name that the book lacks is the player's own making, or a remark within the list."""
        answers = {"take": f"Keep it as a home-made {noun}", "note": "Put it in the notes"}
        if self.ask(entry.place, entry.text, f"It is not in the book. {advice}".strip(), answers) == "take":
            return True
        self.keep(entry.place, entry.text)
        return False

    def leave_out(self, entry: Entry, reason: str) -> None:
        self.left_out[entry.list] += 1
        self.ask(entry.place, entry.text, f"{reason} It is kept in the notes.")
        self.keep(entry.place, entry.text)

    def expect(self, cell: Cell, stated: Number, place: Place | None, alternatives: Sequence[Number] = ()) -> None:
        kind = cell.field.value_type
        is_penalty = isinstance(kind, Numeric) and kind.style == "penalty"
        self.comparisons.append(Comparison(cell, max(stated, -stated) if is_penalty else stated, place, alternatives))

    def ask_about_differences(self) -> None:
        """In the order of the rules, so that a kept value settles those that follow from it."""
        order = {field: number for number, field in enumerate(self.vocabulary.game.rules.fields)}
        for comparison in sorted(self.comparisons, key=lambda comparison: order[comparison.cell.field]):
            cell, stated, place, _ = comparison
            if not comparison.agrees(self.sheet):
                theirs, ours = cell.field.value_type.show(stated) or "0", self.sheet.text(*cell) or "0"
                text = f"Your sheet has {theirs} and the rules give {ours}.{comparison.cause(self.sheet)}"
                answers = {BY_THE_RULES: f"Take {ours}", AS_WRITTEN: f"Keep my {theirs}"}
                if self.ask(place, self.sheet.title(cell), text, answers) == AS_WRITTEN:
                    self.adjust(cell, stated, place)

    def adjust(self, cell: Cell, stated: Number, place: Place | None) -> None:
        try:
            change = adjustment_kind(cell.field, override=False).parse(stated - self.sheet.get(*cell))
        except Refusal as refusal:
            self.remark(place, self.sheet.title(cell), f"It cannot be kept: {refusal}.")
        else:
            self.document = self.document.with_adjustment(cell, Adjustment(change, reason="As on the old sheet"))
