"""What a player has added to our workbook beside the character: comments, free cells, tabs and rows of the rules."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from export.findings import Finding
from export.spreadsheets.grid import UNREAD_FORMULA, Book, Place, Position, Tab
from export.workbook.kept import DROP_DOWNS, FIRST_HIDDEN, Kept, comment_on, kept_tab
from export.workbook.plan import RuleTable, checksum, tokens_of
from export.workbook.results import is_placeholder
from model.engine.document import Document
from model.engine.refusal import quoted

# The title and the heads stand above the rows of a table of the rules.
FIRST_RULE_ROW = 2
MOST_NAMED_SINGLY = 40
RULE_ROW = "This row of the rules was added or changed. Make it a home-made entry under House Rules to have it count."


class Addition(NamedTuple):
    place: Place
    text: str
    # What the report says of it.
    remark: str = "This cell is no part of the sheet."
    # The field that the cell belongs to, if any.
    label: str = ""


def written_in(place: Place) -> str:
    formula = place.tab.formulas.get(place.position, UNREAD_FORMULA)
    parts = (formula if formula != UNREAD_FORMULA else None, place.value)
    return " → ".join(str(part) for part in parts if part is not None)


def tab_named(book: Book, name: str, title: str) -> Tab | None:
    renamed = (tab for tab in book.tabs if tab.cells.get((0, 0)) == title)
    return next((tab for tab in book.tabs if tab.name == name), next(renamed, None))


def changed_rows(tab: Tab, table: RuleTable) -> Iterator[Addition]:
    """Sorting a table changes no row."""
    if table.rows is None:
        return
    columns = [table.left + number for number in range(table.width) if number not in table.computed]
    exported = set(table.rows)
    for row in sorted({row for row, column in tab.cells if row >= FIRST_RULE_ROW and column in columns}):
        values = [tab.cells.get((row, column), "") for column in columns]
        if checksum(values) not in exported:
            text = " · ".join(str(value) for value in values if value != "")
            yield Addition(Place(tab, (row, table.left)), text, RULE_ROW)


class AdditionFinder:
    def __init__(self, book: Book, kept: Kept, read: Collection[Place]) -> None:
        """`read` has the cells that hold the character."""
        self.book = book
        self.kept = kept
        self.read = read
        self.texts = set(kept.plan.texts)
        self.formulas = {mark for marks in kept.plan.formulas.values() for mark in marks}
        self.frozen = {mark for marks in kept.plan.frozen.values() for mark in marks}
        self.rule_tables: dict[Tab, list[RuleTable]] = {}
        first_titles = {table.tab: table.title for table in reversed(kept.plan.tables)}
        for table in kept.plan.tables:
            if tab := tab_named(book, table.tab, first_titles[table.tab]):
                self.rule_tables.setdefault(tab, []).append(table)
        self.exported_tabs = {place.tab for place in read}.union(self.rule_tables)

    def is_in_rule_row(self, tab: Tab, position: Position) -> bool:
        row, column = position
        tables = self.rule_tables.get(tab, ())
        return row >= FIRST_RULE_ROW and any(0 <= column - table.left < table.width for table in tables)

    @cached_property
    def lookalikes(self) -> set[Place]:
        """A player's cells that read like one of our labels: there are more than were exported, in a new column."""
        columns = self.kept.plan.text_columns
        places_by_text: dict[str, list[Place]] = {}
        for tab in self.exported_tabs:
            for position, value in tab.cells.items():
                place = Place(tab, position)
                if value in columns and place not in self.read and not self.is_in_rule_row(tab, position):
                    places_by_text.setdefault(value, []).append(place)
        surplus = {text: places for text, places in places_by_text.items() if len(places) > len(columns[text])}
        return {
            place
            for text, places in surplus.items()
            for place in places
            if place.position[1] not in columns[text] and not place.is_formula
        }

    def is_exported(self, tab: Tab, position: Position) -> bool:
        column = position[1]
        formula = tab.formulas.get(position)
        if self.is_in_rule_row(tab, position) or Place(tab, position) in self.read:
            return True
        if formula is None and isinstance(text := tab.cells.get(position), str) and checksum([text]) in self.frozen:
            # A result without a formula stays behind when its row is cleared.
            return True
        if tab.cells.get(position) in self.texts:
            return Place(tab, position) not in self.lookalikes
        if formula == UNREAD_FORMULA or not tab.formulas:
            return column >= FIRST_HIDDEN or position not in tab.cells or is_placeholder(Place(tab, position))
        return formula is not None and ("#REF!" in formula or checksum(tokens_of(formula)) in self.formulas)

    def additions(self) -> Iterator[Addition]:
        document = self.kept.document
        adjustments = filter(None, map(document.adjustment, document.adjusted_cells()))
        our_comments = [comment_on(adjustment).split() for adjustment in adjustments]
        for tab in (tab for tab in self.book.tabs if tab in self.exported_tabs):
            for position in sorted({*tab.cells, *tab.formulas}):
                if not self.is_exported(tab, position):
                    yield Addition(Place(tab, position), written_in(Place(tab, position)))
            for position, comment in sorted(tab.comments.items()):
                if comment.split() not in our_comments:
                    yield Addition(Place(tab, position), comment, "This is a comment.")
            for table in self.rule_tables.get(tab, ()):
                yield from changed_rows(tab, table)

    def own_tabs(self) -> Iterator[Finding]:
        for tab in self.book.tabs:
            is_ours = tab in self.exported_tabs or tab is kept_tab(self.book) or tab.name in self.kept.tabs
            if not is_ours and tab.name != DROP_DOWNS and (tab.cells or tab.formulas or tab.comments):
                yield Finding(
                    tab.name, "", "This tab is no part of the sheet and was not read; it stays in the workbook."
                )


def with_notes(document: Document, additions: Collection[Addition]) -> tuple[Document, list[Finding]]:
    """Each addition that the notes have room for goes into them."""
    notes = document.rules.notes
    lines = [document[notes]]
    findings = []
    room = notes.value_type.longest - len(document[notes].encode("utf-16-le")) // 2
    have_all_fitted = True
    for place, text, remark, label in additions:
        line = f"{place}: {text}"
        length = len(line.encode("utf-16-le", errors="replace")) // 2 + 1
        if length <= room:
            lines.append(line)
            room -= length
            fate = "It is kept in the notes."
        else:
            have_all_fitted = False
            fate = "The notes have no room for it; it stays in the workbook."
        findings.append(Finding(str(place), label or quoted(text), f"{remark} {fate}"))
    if rest := findings[MOST_NAMED_SINGLY:]:
        fate = "are kept in the notes" if have_all_fitted else "stay in the workbook; the notes have what fits"
        findings[MOST_NAMED_SINGLY:] = [Finding(rest[0].where, "", f"{len(rest):,} more additions {fate}.")]
    return document.with_values({notes: notes.parse("\n".join(lines))}), findings
