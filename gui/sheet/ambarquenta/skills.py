"""The Skill Sheet: every skill by category, trained or not."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox

from gui.components.buttons import link
from gui.components.layout import SectionTitle, holding, row
from gui.components.painting import BOLD, CENTRE, PLAIN, RIGHT, SMALL, TOTAL
from gui.components.search_box import SearchBox
from gui.components.theme import px
from gui.components.widgets import ticking
from gui.session import Session
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Face, Faces, face_of, label
from gui.tables.list_model import Group, GroupedListModel, ListRow
from gui.tables.list_view import GroupedListView
from gui.tables.models import never
from model.engine.document import Document
from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.engine.spelling import begins_words, matches
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.conditional_effects import held_effects
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.pages import all_skills
from model.games.ambarquenta.play import penalties

COLUMNS = {
    "name": Column("Skill", 166, stretches=True, is_quiet=True),
    "specialties": Column("Specialties", 96, stretches=True, is_quiet=True),
    "ranks_held": Column("Ranks", 46, CENTRE),
    "marker": Column("Mark", 40, CENTRE),
    "attributes": Column("Attributes", 76),
    "attribute_bonus": Column("Bonus", 46, RIGHT),
    "cutback": Column("Cutback", 54, RIGHT),
    "rank_bonus": Column("Training", 56, RIGHT),
    "modifiers": Column("Mods", 44, RIGHT),
    "misc": Column("Misc.", 44, RIGHT, is_quiet=True),
    "total": Column("Total", 52, RIGHT),
    "now": Column("Now", 48, RIGHT),
}


def common_ground(sheet: Sheet) -> object:
    """All that a face depends on besides its own value and its skill's total."""
    columns = (sheet.column(field) for field in (skills.held, skills.category, skills.table["note_targets"]))
    return sheet.source[skills.table], *columns, sheet.cached(held_effects)


class SkillModel(GroupedListModel):
    """It shows a wider sheet than the character's own. Typing into an untrained skill makes it the character's."""

    def __init__(self, session: Session, columns: Mapping[str, Column]) -> None:
        self.search = ""
        self.is_trained_only = False
        self.own = session.sheet
        self.wide: Sheet | None = None
        super().__init__(session, skills.table, list(columns), list(columns.values()))

    def widened(self, sheet: Sheet) -> Document:
        return all_skills.with_every_skill(sheet)

    def sheet_to_show(self) -> Sheet:
        if self.wide is None or self.own is not self.session.sheet:
            self.own = self.session.sheet
            self.wide = (self.wide or self.own).after(self.widened(self.own))
        return self.wide

    def steady_since(self, before: Sheet) -> Callable[[int, int], bool]:
        # The same sheet is shown anew when the search or the folding has changed.
        if before is self.sheet or common_ground(before) != common_ground(self.sheet):
            return never
        fields = [skills.table[key] for key in self.keys]
        columns = [(before.column(field), self.sheet.column(field)) for field in fields]

        def is_steady(row: int, column: int) -> bool:
            line = self.line(row)
            if isinstance(line, Group) or row == self.count - 1:
                return True
            old, new = columns[column]
            is_total_steady = before.get(skills.total, line.number) == self.sheet.get(skills.total, line.number)
            return bool(old[line.number] == new[line.number] and is_total_steady)

        return is_steady

    def is_sought(self, number: int) -> bool:
        if self.is_trained_only and not self.sheet.get(skills.held, number):
            return False
        name, *words = (self.sheet.get(field, number) for field in (skills.name, skills.specialties, skills.category))
        return matches(name, self.search) or begins_words(" ".join((name, *words, everyday_words(name))), self.search)

    def rows_by_group(self) -> Mapping[str, Sequence[int]]:
        return all_skills.by_category(self.sheet)

    def groups(self) -> Iterator[Group]:
        held = self.sheet.column(skills.held)
        for category, numbers in self.rows_by_group().items():
            sought = filter(self.is_sought, numbers) if self.search or self.is_trained_only else numbers
            if rows := [ListRow(skills.table, number) for number in sought]:
                trained = sum(held[number] > 0 for number in numbers)
                yield Group(category, f"{trained} of {len(numbers)} trained", rows)

    def identity(self, row: int) -> Hashable:
        line = self.line(row)
        if isinstance(line, ListRow) and line.number < self.sheet.size(skills.table):
            name = self.sheet.get(skills.name, line.number)
            return name, self.sheet.column(skills.name)[: line.number].count(name)
        return super().identity(row)

    def value_face(self, field: Field, row: int) -> Face:
        face = super().value_face(field, row)
        is_trained = self.sheet.get(skills.held, row) > 0
        if not field.holds_for(self.sheet, row):
            return face
        if field is skills.name:
            return face._replace(type=BOLD if is_trained else PLAIN)
        if field is skills.total:
            return face._replace(type=TOTAL if is_trained else PLAIN)
        if field is penalties.skill_now:
            is_hindered = self.sheet.get(field, row) != self.sheet.get(skills.total, row)
            return face._replace(type=PLAIN, tone="accent" if is_hindered else "faint")
        return face if face.control else face._replace(type=SMALL, tone=face.tone if face.mark else "faint")

    def position(self, cell: Cell) -> tuple[int, int] | None:
        """The ranks that were typed are part of those that are held."""
        return super().position(Cell(skills.ranks_held, cell.row) if cell.field is skills.table["ranks"] else cell)

    def with_values(self, values: Sequence[tuple[Cell, Any]]) -> Document:
        document = self.session.sheet.document
        # The row of the document that each row of the wider sheet has become.
        own_rows = {number: number for number in range(self.own.size(skills.table))}
        for cell, value in values:
            is_unchanged = value == (self.sheet.get(*cell) if self.exists(cell) else cell.field.default)
            if cell.row not in own_rows and not is_unchanged:
                own_rows[cell.row] = len(document.rows(skills.table))
                name = self.sheet.get(skills.name, cell.row) if self.exists(cell) else ""
                document = document.with_added(skills.table, {"name": name})
            if cell.row in own_rows:
                own_cell = Cell(cell.field, own_rows[cell.row])
                document = self.with_value(document, own_cell, value)
        return document

    def move(self, row: int, step: int) -> bool:
        """Skills stand in the book's order."""
        return False

    def sort_by(self, column: int) -> None:
        self.session.refuse("Skills stand by category, in the order of their names.")

    def uncover(self) -> bool:
        was_covered = bool(self.search or self.is_trained_only)
        self.search = ""
        self.is_trained_only = False
        return super().uncover() or was_covered


class SkillSearch(SearchBox):
    def __init__(self, view: GroupedListView, model: SkillModel, key: str) -> None:
        """Enter or Down goes to the column of this key, in the likeliest skill that was found."""
        super().__init__("Find a skill")
        self.view = view
        self.model = model
        self.column = model.keys.index(key)
        self.setFixedWidth(px(170))
        self.trained = ticking(QCheckBox("Trained only"))
        self.textChanged.connect(self.narrow_down)
        self.returnPressed.connect(self.go_to_found)
        self.stepped.connect(self.go_to_found)
        self.trained.toggled.connect(self.narrow_down)
        view.uncovered.connect(self.show_all)

    def narrow_down(self) -> None:
        self.model.search = self.text().strip()
        self.model.is_trained_only = self.trained.isChecked()
        self.view.refresh(False)

    def show_all(self) -> None:
        self.clear()
        self.trained.setChecked(False)

    def go_to_found(self) -> None:
        lines = enumerate(self.model.lines)
        names = {
            row: self.model.sheet.get(skills.name, line.number) for row, line in lines if isinstance(line, ListRow)
        }
        row = min(names, key=lambda row: not begins_words(names[row], self.text()), default=self.model.count - 1)
        self.view.put_cursor(self.model.index(row, self.column))
        self.view.setFocus()


def penalty_faces(sheet: Sheet) -> Faces:
    return [
        [
            label("Physical Penalty", "for Deftness, Nimbleness"),
            face_of(sheet, penalties.physical_penalty, type=TOTAL),
            label("Universal Penalty", "for the rest"),
            face_of(sheet, penalties.universal_penalty, type=TOTAL),
        ]
    ]


def compose(composer: Composer) -> None:
    model = SkillModel(composer.session, COLUMNS)
    view = GroupedListView(model, "Skills", fills=True)
    search = SkillSearch(view, model, "ranks_held")
    columns = [
        Column(width=246, stretches=True),
        Column("", 40, RIGHT),
        Column("", 190, stretches=True),
        Column("", 40, RIGHT),
    ]
    hindrances = composer.table("Penalties", columns, penalty_faces)
    composer.add(holding(row(search, search.trained, hindrances, gap=12, grows=hindrances)))
    categories = (link(name, partial(view.show_group, name), f"Go to {name} skills") for name in homemade.CATEGORIES)
    composer.parts.append(view)
    title = SectionTitle("Skills", "", *categories)
    composer.add(composer.titled(title, view), fills=True)
