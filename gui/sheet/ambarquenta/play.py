"""The Play page. What changes at the table is on its first screen, and the lists behind that are below."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.components import theme
from gui.components.chips import ChipRow
from gui.components.due_prompt import DuePrompts
from gui.components.flow_layout import FlowLayout
from gui.components.layout import column, holding, row
from gui.components.painting import CENTRE, RIGHT, SMALL
from gui.components.theme import px
from gui.sheet.ambarquenta import play_rolls, play_tracks
from gui.sheet.ambarquenta.condition_chips import ADD_CHIP, chip_of, due_words
from gui.sheet.ambarquenta.key_figures import key_figures
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Face, face_of
from gui.tables.list_model import ListModel
from gui.tables.list_view import ListView
from gui.tables.tiles import TileDelegate
from model.engine.fields import Cell, Field
from model.engine.numbers import figure, signed
from model.engine.sheet import Sheet
from model.engine.spelling import with_capital
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.pages import sheet_pages
from model.games.ambarquenta.play import combat, conditions, due_tests
from model.games.ambarquenta.play.penalty_sources import penalties_now
from model.games.ambarquenta.play.procedures import harm, marking, rounds, states
from model.games.ambarquenta.play.procedures.catalogue import PROCEDURE_GROUPS
from model.games.sections import Listing

WEAPON_COLUMNS = {
    "name": Column("Weapon", 140, stretches=True, is_quiet=True),
    "attack_now": Column("Attack", 54, RIGHT),
    "parry_now": Column("Parry", 54, RIGHT),
    "damage": Column("Damage", 100),
    "attack_ap": Column("AP (least)", 64, CENTRE),
    "ammunition": Column("Ammo", 50, CENTRE),
}


class LowTileDelegate(TileDelegate):
    row_height = 76


class NamedWeaponModel(ListModel):
    def value_face(self, field: Field, row: int) -> Face:
        face = super().value_face(field, row)
        if field is weapons.name:
            return face._replace(aside=self.sheet.get(weapons.use, row))
        return face


def tiles(sheet: Sheet) -> Sequence[Face]:
    """In a fight, the action points are those that are left."""
    faces = [face._replace(note="") for face in key_figures(sheet)]
    if sheet[combat.initiative] == "":
        return faces
    of_all = f"left of {sheet.text(combat.round_points_at_start) or 0}"
    left = face_of(sheet, combat.round_points, text=str(sheet[combat.round_points]), aside=of_all)
    return [
        left._replace(title=face.title, symbol=face.symbol) if face.cell == Cell(combat.action_allowance) else face
        for face in faces
    ]


def due_prompts(composer: Composer) -> QWidget:
    session = composer.session

    def roll(number: int) -> None:
        composer.requests.perform.emit(marking.ROLL_DUE, {"due": marking.dues_of(session.sheet)[number].row}, True)

    def skip(number: int) -> None:
        due = marking.dues_of(session.sheet)[number]
        session.edit(session.sheet.document.without(due_tests.table, [due.row]), f"Skip: {due.title}")

    prompts = DuePrompts()
    prompts.rolling.connect(roll)
    prompts.skipping.connect(skip)
    composer.followers.append(
        lambda sheet: prompts.show_dues([(due.title, due_words(due)) for due in sheet.cached(marking.dues_of)])
    )
    return prompts


def penalties_in_words(sheet: Sheet) -> str:
    words = ", ".join(
        f"{applies_to} {signed(-total)} ({', '.join(f'{name} {figure(amount)}' for name, amount in sources)})"
        for applies_to, total, sources in penalties_now(sheet)
    )
    return with_capital(words) or "No penalties"


def condition_line(composer: Composer) -> QWidget:
    def press(number: int) -> None:
        held = states.conditions_of(composer.session.sheet)
        if number >= len(held):
            composer.requests.perform.emit(marking.ADD_CONDITION, {}, False)
        elif held[number].row is None:
            composer.session.tell(f"{held[number].name}: {held[number].description}")
        else:
            composer.requests.perform.emit(marking.END_CONDITION, {"condition": held[number].row}, False)

    def follow(sheet: Sheet) -> None:
        chips.show_chips([*map(chip_of, sheet.cached(states.conditions_of)), ADD_CHIP])
        penalties.setText(words := penalties_in_words(sheet))
        # With a fixed size, new words do not have the whole page laid out again.
        penalties.setFixedHeight(SMALL.height(words, penalties.width()) + px(4))

    chips = ChipRow(conditions.table.label)
    chips.pressed.connect(press)
    penalties = theme.label("", theme.serif(theme.NOTE), theme.Role.PlaceholderText, wrap=True)
    penalties.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    penalties.setFixedWidth(px(340))
    composer.followers.append(follow)
    return holding(row(chips, penalties, gap=12, grows=chips))


def all_procedures(composer: Composer) -> QWidget:
    lines = column(gap=2, margins=(0, 4, 0, 0))
    groups = {title: list(map(composer.procedure_link, own)) for title, own in PROCEDURE_GROUPS.items() if own}
    groups["Other"] = list(map(composer.action_link, sheet_pages.PLAY.actions))
    for title, links in groups.items():
        name = theme.label(title, theme.serif(italic=True), theme.Role.PlaceholderText)
        name.setFixedWidth(px(120))
        flowing = holding(flow := FlowLayout(px(8), justified=False, line_gap=0))
        for link in links:
            flow.addWidget(link)
        lines.addLayout(row(name, flowing, grows=flowing))
    return composer.titled("All that can be done", holding(lines))


def add_lists(composer: Composer) -> None:
    """The skills have their buttons above."""
    for section in sheet_pages.PLAY.sections:
        table = section.table if isinstance(section, Listing) else None
        if table is weapons.table:
            arms = NamedWeaponModel(composer.session, table, list(WEAPON_COLUMNS), list(WEAPON_COLUMNS.values()))
            composer.add(composer.listed(ListView(arms, "Weapons now")))
        elif table is not skills.table:
            composer.add(composer.section(section))


def compose(composer: Composer) -> None:
    composer.bands.setSpacing(px(6))
    composer.add(composer.tiles("Key figures", 5, tiles, LowTileDelegate))
    composer.bands.addWidget(due_prompts(composer))
    composer.bands.addWidget(condition_line(composer))
    buttons = [composer.procedure_button(harm.TAKE_A_HIT, "drop"), composer.procedure_button(rounds.NEW_ROUND, "glass")]
    for button in buttons:
        button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    composer.add(
        composer.stack(*play_tracks.track_blocks(composer), width=284),
        composer.stack(play_tracks.injury_block(composer), holding(column(*buttons, gap=6)), width=166),
        composer.stack(
            *(make(composer) for make in (play_rolls.weapon_rolls, play_rolls.spell_rolls, play_rolls.searched_rolls)),
            width=300,
        ),
    )
    composer.add(play_rolls.all_rolls(composer, "Attributes", True, 4))
    composer.add(play_rolls.all_rolls(composer, "All skills", False, 3))
    composer.add(all_procedures(composer))
    add_lists(composer)
