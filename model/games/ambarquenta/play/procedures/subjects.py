"""What can be put to a plain test: a skill, an attribute or a parry, with its bonus as it stands now (p. 218)."""

from collections.abc import Iterator
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import penalties
from model.games.ambarquenta.play.procedures.penalty_terms import penalty_terms

USABLE_UNTRAINED = [name for name in SKILL_NAMES if book_skill(name)["usable_untrained"] == "yes"]


class Subject(NamedTuple):
    """`sheet` has a row for it, even where the character's own has none."""

    name: str
    sheet: Sheet
    # Its total before the penalties.
    cell: Cell
    now: Number

    @property
    def is_parry(self) -> bool:
        return self.cell.field is weapons.parry

    @property
    def penalty_terms(self) -> list[tuple[str, Number]]:
        if self.cell.field is skills.total:
            is_physical = bool(self.sheet.get(skills.table["physical"], self.cell.row))
        else:
            is_physical = self.is_parry or TESTED[self.name].is_physical
        return penalty_terms(self.sheet, self.now - self.sheet.get(*self.cell), is_physical)

    @property
    def tested(self) -> str:
        """The skill or the attribute behind it."""
        return self.sheet.get(weapons.skill, self.cell.row) if self.is_parry else self.name


def weapon_title(sheet: Sheet, row: int) -> str:
    """The rows of one weapon differ by their use, or by the hand."""
    is_other_hand = sheet.get(weapons.in_off_hand, row) and not sheet.get(weapons.quantity, row)
    parts = (sheet.row_name(weapons.table, row), sheet.get(weapons.use, row), "off hand" if is_other_hand else "")
    return ", ".join(filter(None, parts))


def parry_subject(sheet: Sheet, row: int) -> Subject:
    name = f"Parry: {weapon_title(sheet, row)}"
    return Subject(name, sheet, Cell(weapons.parry, row), sheet.get(penalties.parry_now, row))


def skill_subject(sheet: Sheet, row: int) -> Subject:
    return Subject(sheet.get(skills.name, row), sheet, Cell(skills.total, row), sheet.get(penalties.skill_now, row))


def attribute_subject(sheet: Sheet, name: str) -> Subject:
    score = TESTED[name]
    return Subject(name, sheet, Cell(score.test), sheet[score.test] - sheet[penalties.penalty_on(score)])


def attribute_subjects(sheet: Sheet) -> Iterator[Subject]:
    return (attribute_subject(sheet, name) for name in TESTED)


def skill_subjects(sheet: Sheet) -> list[Subject]:
    rows = (row for row, name in enumerate(sheet.column(skills.name)) if name and skills.usable(sheet, row))
    return sorted((skill_subject(sheet, row) for row in rows), key=lambda subject: subject.name)


def listed_subjects(sheet: Sheet) -> dict[str, Subject]:
    parries = (parry_subject(sheet, row) for row, parries in enumerate(sheet.column(weapons.parries)) if parries)
    return {own.name: own for own in (*attribute_subjects(sheet), *skill_subjects(sheet), *parries)}


def untrained_names(sheet: Sheet) -> list[str]:
    listed = set(sheet.column(skills.name))
    return sorted(name for name in USABLE_UNTRAINED if name not in listed)


def untrained_subjects(sheet: Sheet, names: list[str]) -> list[Subject]:
    widened = skills.with_untrained(sheet, names) if names else sheet
    return [skill_subject(widened, row) for row in range(sheet.size(skills.table), widened.size(skills.table))]


def subject_names(sheet: Sheet) -> list[str]:
    return [*sheet.cached(listed_subjects), *untrained_names(sheet)]


def subject_named(sheet: Sheet, name: str) -> Subject:
    return sheet.cached(listed_subjects).get(name) or untrained_subjects(sheet, [name])[0]
