"""Turns a reading into a document, and compares the old sheet's results with the rules."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from export.cells import Place
from export.findings import Finding
from export.legacy.dialect import Dialect
from export.legacy.reading import Entry, Fact, Reading
from export.legacy.words import BRACKETS, Names, key_of, number_in, split_items, tidy
from model.data import Row
from model.fields import Cell, Field, Table
from model.kinds import PROSE, Choice, Flag, Numeric, Refusal
from model.sheet import Sheet

MOST_LEFTOVER_ROWS = 150
TRAILING_NUMBER = re.compile(r"([^(\[]*?[^\d(\[]|.*[)\]])[ :]*[(\[]?([+\-−–]?\d{1,4})[)\]]?")


class Difference(NamedTuple):
    """A result on which the old sheet and the rules disagree."""

    cell: Cell
    theirs: Any
    place: Place

    @property
    def key(self) -> str:
        return f"{self.cell.field.name}/{self.place}/{self.theirs}"


def gist(value: Any) -> Any:
    return key_of(str(value)) if (number := number_in(value)) is None else number


class Builder:
    def __init__(self, dialect: Dialect, reading: Reading) -> None:
        self.dialect, self.reading, self.rules = dialect, reading, dialect.game.rules
        self.sheet = Sheet(dialect.game.new())
        self.findings = list(reading.findings)
        self.differences: list[Difference] = []
        self.unread = list(reading.leftovers)
        # What each entry was taken for, by its key.
        self.read_as: dict[str, str] = {}

    def report(self, place: Place | None, found: object, message: str) -> None:
        self.findings.append(Finding(str(place or ""), tidy(found)[:80], message))

    def set(self, values: dict[Field, Any]) -> None:
        self.sheet = self.sheet.after(self.sheet.document.with_values(values))

    def add(self, table: Table, rows: Sequence[Row]) -> None:
        self.sheet = self.sheet.after(self.sheet.document.with_added(table, *rows))

    def best(self, facts: Sequence[Fact]) -> Fact | None:
        """Of several showings of one value, a typed one among its like. Others that disagree are reported."""

        def doubt(fact: Fact) -> tuple[bool, bool, bool, bool]:
            return fact.place.tab.hidden, not fact.is_typed, self.stands_apart(fact), len(fact.wording) <= 3

        first = min(facts, key=doubt, default=None)
        for other in facts:
            if first and doubt(other)[:2] == doubt(first)[:2] and gist(other.value) != gist(first.value):
                here, there = tidy(other.value)[:40], tidy(first.value)[:40]
                message = f"It says {here} here but {there} at {first.place}, which was taken."
                self.report(other.place, other.wording, message)
        return first

    def stands_apart(self, fact: Fact) -> bool:
        """A score that is in line with no other may be a horse's."""
        return fact.label.key in self.dialect.signature and not any(
            other.label.key in self.dialect.signature - {fact.label.key}
            and other.place.tab is fact.place.tab
            and min(gaps := [abs(a - b) for a, b in zip(other.place.position, fact.place.position, strict=True)]) == 0
            and max(gaps) <= 6
            for other in self.reading.facts
        )

    def parsed(self, field: Field, raw: Any, place: Place) -> Any:
        """The value for `field`, or None after a report."""
        kind = field.kind
        if isinstance(kind, Choice):
            meant = Names((option, option) for option in kind.options if option)
            raw = meant.near(str(raw)) or (None if kind.open else meant.abbreviated(f"{raw}.")) or raw
            if kind.open and raw not in kind.options and any(kind.options) and field.table.single:
                self.report(place, raw, f"The book has no such {field.label.lower()}; it is kept as written.")
        elif isinstance(kind, Numeric) and not kind.unit and number_in(raw) is not None:
            raw = number_in(raw)
        try:
            return field.parse(raw)
        except Refusal as refusal:
            self.report(place, field.label, f"Not read: {refusal}.")
            self.unread.append((place, f"{field.label}: {tidy(raw)}"))
            return None

    def field_of(self, fact: Fact) -> Field | None:
        # One grid has the head Favoured, another Fav.
        shortened = (field for head, field in fact.label.roles.items() if key_of(fact.role).startswith(key_of(head)))
        return fact.label.roles[fact.role] if fact.role in fact.label.roles else next(shortened, fact.label.field)

    def by_field(self, facts: Sequence[Fact]) -> dict[Field, list[Fact]]:
        found: dict[Field, list[Fact]] = {}
        for fact in facts:
            if (field := self.field_of(fact)) is not None:
                found.setdefault(field, []).append(fact)
            # A star on a label stands for the one tick that it can have, as for a favoured skill.
            ticks = [each for each in fact.label.roles.values() if each is not None and isinstance(each.kind, Flag)]
            if "*" in fact.wording and len(ticks) == 1 and field is not ticks[0]:
                found.setdefault(ticks[0], []).append(fact._replace(value="yes"))
        return found

    def fill(self, facts: Sequence[Fact]) -> None:
        for field, showings in self.by_field(facts).items():
            if field.kind.multiline and field.is_input:
                showings = [showings[0]._replace(value="\n".join(dict.fromkeys(str(each.value) for each in showings)))]
            if (
                (field.is_input or field.solve)
                and (fact := self.best(showings))
                and (value := self.parsed(field, fact.value, fact.place)) is not None
            ):
                document = self.sheet.document
                if field.is_input:
                    self.set({field: value})
                elif field.solve and not self.stated(field, facts):
                    self.sheet = self.sheet.after(field.solve(document, value))

    def stated(self, field: Field, facts: Sequence[Fact]) -> bool:
        """Whether the sheet gives the inputs of a result itself."""
        return any(source in self.by_field(facts) for source in field.sources)

    def differs(self, cell: Cell, theirs: Any, place: Place) -> None:
        ours = self.sheet.get(*cell)
        if isinstance(cell.field.kind, Numeric) and (number := number_in(theirs)) is not None:
            theirs = abs(number) if cell.field.kind.style == "penalty" else number
            if theirs != ours and not any((each.cell, each.theirs) == (cell, theirs) for each in self.differences):
                self.differences.append(Difference(cell, theirs, place))

    def compare(self, facts: Sequence[Fact]) -> None:
        for field, showings in self.by_field(facts).items():
            for fact in showings if field.expr is not None else ():
                self.differs(Cell(field), fact.value, fact.place)

    def row_for(self, table: Table, entry: Entry) -> dict[str, Any]:
        text, typed = BRACKETS.sub("", entry.text).strip(), dict(entry.details)
        numbers = [field for field in table.inputs[1:] if isinstance(field.kind, Numeric)]
        raw: dict[str, Any] = {key: place.value for key, place in typed.items()}
        if found := TRAILING_NUMBER.fullmatch(entry.text) if numbers else None:
            text, raw[numbers[0].key] = found[1].strip(" :"), found[2]
        elif numbers and entry.unheaded:
            raw.setdefault(numbers[0].key, entry.unheaded[0].value)
        for inner in split_items(";".join(BRACKETS.findall(entry.text))):
            # As the stat block writes them: Score 12.
            labelled = next(
                (field for field in table.inputs[1:] if inner.lower().startswith(f"{field.label.lower()} ")), None
            )
            if labelled is not None:
                raw[labelled.key] = inner[len(labelled.label) :]
            elif not (numbers and TRAILING_NUMBER.fullmatch(entry.text)):
                text += f" ({inner})"
        raw[table.first.key] = text
        values = {
            field.key: self.parsed(field, raw[field.key], typed.get(field.key, entry.place))
            for field in table.inputs
            if field.key in raw
        }
        return {key: value for key, value in values.items() if value is not None}

    def lists(self) -> None:
        for entry in self.reading.entries:
            kind = (
                entry.kind
                if entry.kind
                and (self.dialect.belongs(entry.text, entry.kind) or not self.dialect.recognise(entry.text))
                else self.dialect.recognise(entry.text)
            )
            table = self.dialect.tables.get(entry.kind if entry.details and entry.kind else kind or "")
            if table is None:
                self.unread.append((entry.place, entry.text))
            else:
                self.add(table, [row := self.row_for(table, entry)])
                self.read_as[entry.key] = f"{table.label}: {row.get(table.first.key, '')}"

    def keep_the_rest(self) -> None:
        """What was not understood goes into the notes, row by row."""
        cells = sorted(self.unread, key=lambda each: (each[0].tab.name, each[0].position))
        rows = [list(row) for _, row in groupby(cells, lambda each: (each[0].tab, each[0].position[0]))]
        lines = [
            f"{row[0][0]}: {' | '.join(text for _, text in row)}"[:3000]
            for row in rows
            if any(number_in(text) is None for _, text in row)
        ]
        if not lines:
            return
        notes = "\n".join(
            [self.sheet[self.rules.notes], "", "Not understood in the import:", *lines[:MOST_LEFTOVER_ROWS]]
        ).strip()
        room = PROSE.longest // 2
        self.set({self.rules.notes: PROSE.parse(notes[: max(room, len(self.sheet[self.rules.notes]))])})
        cut = (
            " Not all of it fits; the rest is in the old file."
            if len(lines) > MOST_LEFTOVER_ROWS or len(notes) > room
            else ""
        )
        count = "1 row" if len(lines) == 1 else f"{len(lines)} rows"
        self.report(None, "", f"Text in {count} was not understood and is kept in the notes.{cut}")

    def missing(self) -> None:
        for label in self.dialect.essentials:
            if not self.reading.of(label.key) and (label.field is None or label.field.solve is None):
                self.report(
                    None,
                    label.field.label if label.field is not None else label.key,
                    "Not found; it has its starting value.",
                )

    def build(self) -> None:
        self.fill(self.reading.facts)
        self.lists()
        self.compare(self.reading.facts)
        self.missing()
        self.keep_the_rest()
