"""The roll buttons of the Play page: weapons, spells, skills and attributes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.components.layout import SectionTitle
from gui.components.painting import RIGHT, SMALL
from gui.components.search_box import SearchBox
from gui.components.theme import px
from gui.sheet.composer import Composer
from gui.tables.faces import BLANK, Column, Face, Faces
from gui.tables.rolls import ROLL_COLUMN, TwoLineRollDelegate, roll_face
from model.engine.fields import Cell
from model.engine.numbers import signed
from model.engine.sheet import Sheet
from model.engine.spelling import matches, searchable
from model.games.ambarquenta import named
from model.games.ambarquenta.character import magic, skills
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.pages.meanings import damage_in_words
from model.games.ambarquenta.play import penalties
from model.games.ambarquenta.play.procedures import attacking, casting, plain_tests, subjects
from model.games.ambarquenta.play.procedures.subjects import Subject

NAME_COLUMN = Column(width=76, stretches=True)
# So many stand under the search, with spells above them and without.
AT_HAND_OF_A_CASTER, AT_HAND = 8, 16
OFTEN_NEEDED = (named.DODGE, named.OBSERVE, "Fortitude", "Stamina")


def roll(composer: Composer, face: Face) -> None:
    field, row = face.cell or (None, 0)
    if field is penalties.attack_now:
        # The other open characters are more likely friends than the target.
        composer.requests.perform.emit(attacking.ATTACK, {"weapon": row, "target": None}, True)
    elif field is magic.now:
        composer.requests.perform.emit(casting.CAST, {"spell": row, "target": None}, True)
    else:
        composer.requests.perform.emit(plain_tests.TEST, {"subject": face.title}, True)


def weapon_faces(sheet: Sheet) -> Faces:
    lines = []
    for row in (row for row, name in enumerate(sheet.column(weapons.name)) if name):
        name = sheet.row_name(weapons.table, row)
        left = sheet.get(weapons.table["ammunition"], row)
        facts = (damage_in_words(sheet, row), f"{sheet.text(weapons.table['standard_attack_ap'], row)} AP")
        note = " · ".join(filter(None, (*facts, left and f"{left} left")))
        attack = roll_face(f"Attack: {name}", sheet.get(penalties.attack_now, row), Cell(penalties.attack_now, row))
        parrying = subjects.parry_subject(sheet, row)
        parry = roll_face(parrying.name, parrying.now, Cell(penalties.parry_now, row))
        words = Face(name, aside=sheet.get(weapons.use, row), note=note)
        lines.append([words, attack, parry if sheet.get(weapons.parries, row) else BLANK])
    return lines


def spell_faces(sheet: Sheet) -> Faces:
    rows = enumerate(sheet.rows_of(magic.name, magic.is_art, magic.tn))
    return [
        [
            Face(name),
            Face(f"needs {tn}" if tn else "", type=SMALL, tone="faint"),
            roll_face(name, casting.casting_now(sheet, row), Cell(magic.now, row)),
        ]
        for row, (name, is_art, tn) in rows
        if name and not is_art
    ]


def hindrance_in_words(sheet: Sheet) -> str:
    return ", ".join(f"{words} {signed(amount)}" for words, amount in casting.from_other_spells(sheet) if amount)


def subject_faces(sheet: Sheet, listed: Sequence[Subject], across: int) -> Faces:
    """Column by column."""

    def pair(subject: Subject) -> tuple[Face, Face]:
        cell = Cell(penalties.skill_now, subject.cell.row) if subject.cell.field is skills.total else subject.cell
        is_own = subject.sheet is sheet
        name = Face(subject.name, tone="ink" if is_own else "faint")
        return name, roll_face(subject.name, subject.now, cell if is_own else None)

    depth = -(-len(listed) // across)
    return [[face for subject in listed[row::depth] for face in pair(subject)] for row in range(depth)]


def plain_subjects(sheet: Sheet) -> list[Subject]:
    return [subject for subject in sheet.cached(subjects.listed_subjects).values() if not subject.is_parry]


def at_hand(sheet: Sheet, search: str) -> list[Subject]:
    """What the search finds, untrained skills too. Without one, what is often needed and the best skills."""
    own = plain_subjects(sheet)
    most = AT_HAND_OF_A_CASTER if sheet.size(magic.table) else AT_HAND
    if not search.strip():
        own.sort(key=lambda subject: (subject.name not in OFTEN_NEEDED, not is_handy(subject), -subject.now))
        return sorted(own[:most], key=lambda subject: subject.name)
    names = [
        name for name in (*(subject.name for subject in own), *subjects.untrained_names(sheet)) if matches(name, search)
    ]
    names.sort(key=lambda name: not searchable(name).startswith(searchable(search.strip())))
    found = {subject.name: subject for subject in own}
    untrained = subjects.untrained_subjects(sheet, [name for name in names[:most] if name not in found])
    found |= {subject.name: subject for subject in untrained}
    return [found[name] for name in names[:most]]


def is_handy(subject: Subject) -> bool:
    """Weapons have their own buttons, and lore, crafts and arts are seldom rolled in haste."""
    is_skill = subject.cell.field is skills.total
    return is_skill and subject.sheet.get(skills.category, subject.cell.row) not in (
        "Combat",
        "Lore",
        "Craft",
        "Artistic",
    )


def weapon_rolls(composer: Composer) -> QWidget:
    view = composer.rolls(
        "Weapons", [NAME_COLUMN, ROLL_COLUMN, ROLL_COLUMN], weapon_faces, partial(roll, composer), TwoLineRollDelegate
    )
    block = composer.titled(SectionTitle("Weapons", "attack        parry  "), view)
    return composer.shown_if(block, lambda sheet: view.source.count)


def spell_rolls(composer: Composer) -> QWidget:
    view = composer.rolls(
        "Spells", [NAME_COLUMN, Column(width=70, align=RIGHT), ROLL_COLUMN], spell_faces, partial(roll, composer)
    )
    title = composer.following_title("Spells", hindrance_in_words)
    return composer.shown_if(composer.titled(title, view), lambda sheet: view.source.count)


def searched_rolls(composer: Composer) -> QWidget:
    search = SearchBox("Any skill or attribute")
    search.setFixedSize(px(190), px(24))

    def faces_of(sheet: Sheet) -> Faces:
        return subject_faces(sheet, at_hand(sheet, search.text()), 2)

    view = composer.rolls("Skills at hand", [NAME_COLUMN, ROLL_COLUMN] * 2, faces_of, partial(roll, composer))
    view.is_summary = True
    search.textChanged.connect(lambda: view.refresh(False))
    search.returnPressed.connect(lambda: view.roll(view.source.index(0, 1)))
    return composer.titled(SectionTitle("Skills", "", search), view)


def all_rolls(composer: Composer, title: str, are_attributes: bool, across: int) -> QWidget:
    def faces_of(sheet: Sheet) -> Faces:
        return subject_faces(
            sheet, [own for own in plain_subjects(sheet) if (own.name in TESTED) == are_attributes], across
        )

    view = composer.rolls(title, [NAME_COLUMN, ROLL_COLUMN] * across, faces_of, partial(roll, composer))
    view.is_summary = are_attributes
    return composer.shown_if(composer.titled(title, view), lambda sheet: view.source.count)
