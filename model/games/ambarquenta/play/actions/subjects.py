"""What can be put to the test: a weapon, a skill or an attribute, with its total as it stands now (p. 218)."""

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
from model.games.questions import Answers, Option, Options


class Subject(NamedTuple):
    """What is tested. `sheet` has a row for it, even where the character's own has none."""

    name: str
    sheet: Sheet
    cell: Cell
    now: Number
    marker: Cell | None = None

    @property
    def skill(self) -> str:
        """Empty for a weapon or an attribute."""
        return self.name if self.cell.field is skills.total else ""


def weapon_title(sheet: Sheet, row: int) -> str:
    """The rows of one weapon differ by their use, or by the hand."""
    is_other_hand = sheet.get(weapons.in_off_hand, row) and not sheet.get(weapons.quantity, row)
    parts = (sheet.row_name(weapons.table, row), sheet.get(weapons.use, row), "off hand" if is_other_hand else "")
    return ", ".join(filter(None, parts))


def weapon_subjects(sheet: Sheet) -> Iterator[Subject]:
    for row, skill in enumerate(sheet.column(weapons.skill)):
        skill_row = sheet.find(skills.name, skill)
        marker = None if skill_row is None else Cell(skills.table["marker"], skill_row)
        title = weapon_title(sheet, row)
        yield Subject(
            f"Attack: {title}", sheet, Cell(weapons.attack, row), sheet.get(penalties.attack_now, row), marker
        )
        if sheet.get(weapons.parries, row):
            yield Subject(
                f"Parry: {title}", sheet, Cell(weapons.parry, row), sheet.get(penalties.parry_now, row), marker
            )


def skill_subject(sheet: Sheet, row: int) -> Subject:
    now = sheet.get(penalties.skill_now, row)
    return Subject(sheet.get(skills.name, row), sheet, Cell(skills.total, row), now, Cell(skills.table["marker"], row))


def attribute_subjects(sheet: Sheet) -> Iterator[Subject]:
    for name, score in TESTED.items():
        now = sheet[score.test] - sheet[penalties.penalty_on(score)]
        yield Subject(name, sheet, Cell(score.test), now, Cell(score.marker))


def listed_subjects(sheet: Sheet) -> list[Subject]:
    rows = (row for row, name in enumerate(sheet.column(skills.name)) if name and skills.usable(sheet, row))
    return [*weapon_subjects(sheet), *(skill_subject(sheet, row) for row in rows), *attribute_subjects(sheet)]


def subjects(sheet: Sheet, answers: Answers) -> Options:
    """An untrained skill that is not on the sheet has only its name, until it is chosen."""
    listed = [Option(subject, subject.name) for subject in sheet.cached(listed_subjects)]
    usable = (name for name in SKILL_NAMES if book_skill(name)["usable_untrained"] == "yes")
    return [*listed, *(name for name in usable if sheet.find(skills.name, name) is None)]


def subject_of(sheet: Sheet, answers: Answers) -> Subject:
    chosen: Subject | str = answers["subject"]
    if isinstance(chosen, Subject):
        return chosen
    return skill_subject(skills.with_untrained(sheet, [chosen]), sheet.size(skills.table))


def conditions(sheet: Sheet, cell: Cell) -> Options:
    """The conditional effects that can be added to a roll of this value."""
    return [Option(note, f"{note.source}: {note.text}") for note in dict.fromkeys(sheet.notes(cell)) if note.amount]
