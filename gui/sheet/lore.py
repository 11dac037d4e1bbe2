"""The pages of Lore, composed by hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.components.buttons import Button
from gui.components.layout import SectionTitle, holding, row
from gui.components.painting import BOLD, CENTRE, RIGHT, SMALL
from gui.sheet import parts
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, NAME, THIRD, button_face, roll_column, rows_block, side_by_side, tile
from gui.tables.faces import Column, Face, Faces, face_of, label
from model.engine.fields import Field
from model.engine.numbers import signed
from model.engine.sheet import Sheet
from model.games.lore import character, forging, items, pages, project, rolls
from model.games.lore.character import inventory, rules
from model.games.sections import listing

ITEM_COLUMNS = {
    "name": Column("Item", 130, stretches=True),
    "worn": Column("Worn", 42, CENTRE),
    "attack": roll_column("Attack"),
    "damage": Column("Damage", 62, CENTRE),
    "materials": Column("Materials", 90, stretches=True, is_quiet=True),
    "enchantments": Column("Enchantments", 130, stretches=True, is_quiet=True),
    "flaws": Column("Flaws", 70, stretches=True, is_quiet=True),
    "slots": Column("Slots", 42, RIGHT),
    "own_name": Column("Own name", 80, stretches=True, is_quiet=True),
}


def key_figures(sheet: Sheet) -> Sequence[Face]:
    text = sheet.text
    limit = f"of {text(character.slot_limit)}" if sheet[character.slot_limit] else ""
    return [
        tile(
            sheet,
            character.current_endurance,
            "Endurance",
            "drop",
            f"of {text(character.max_endurance)}",
            f"{text(character.damage_taken)} damage taken",
        ),
        tile(sheet, character.defense, "Defense", "shield", note=f"{text(character.missile_defense)} against missiles"),
        tile(sheet, character.attack, "Attack", "sword", note="before the weapon’s own"),
        tile(sheet, character.slots_used, "Slots", "pack", limit, "taken by the inventory"),
        tile(sheet, character.experience, "Experience", "star", note="pays for enchantments"),
    ]


def ratings(composer: Composer) -> QWidget:
    def faces(sheet: Sheet) -> Faces:
        return [
            [label(name), face_of(sheet, field), button_face(sheet, field)._replace(text=signed(sheet[field]))]
            for name, field in character.ratings.items()
        ]

    return rows_block(
        composer, SectionTitle("Ratings", "added to 2d6"), [NAME, Column(width=46, align=CENTRE), roll_column()], faces
    )


def attack_face(sheet: Sheet, field: Field, row: int) -> Face:
    if not rolls.is_weapon(sheet, row):
        return face_of(sheet, field, row)
    return button_face(sheet, field, row)._replace(text=signed(sheet.get(field, row)))


def item_list(composer: Composer) -> QWidget:
    return parts.list_block(composer, inventory, ITEM_COLUMNS, attack=attack_face)


def what_items_do(composer: Composer) -> QWidget:
    def faces(sheet: Sheet) -> Faces:
        return [
            [Face(sheet.row_name(inventory, row) if first else "", type=BOLD), face_of(sheet, field, row)]
            for row in range(sheet.size(inventory))
            for first, field in zip(
                (True, False), (own for own in (items.properties, items.effects) if sheet.get(own, row)), strict=False
            )
        ]

    block = rows_block(composer, "What they do", [Column(width=150), Column(width=400, stretches=True)], faces)
    return composer.shown_if(block, faces)


def compose_character(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    harm = SectionTitle("In play", "", composer.procedure_link(rolls.TAKE_DAMAGE), composer.procedure_link(rolls.HEAL))
    counted = (character.damage_taken, *pages.MEANS)
    side_by_side(
        composer,
        THIRD,
        ratings(composer),
        parts.counter(
            composer, harm, {**{field.label: field for field in counted}, "Valour to Defense": character.shifted}, {}
        ),
        composer.section(pages.CRAFTS),
    )
    composer.add(item_list(composer))
    composer.add(what_items_do(composer))
    composer.add(composer.section(pages.WEAR))
    behind = (*pages.BASES, character.endurance_paid, character.max_endurance, character.missile_defense)
    side_by_side(
        composer,
        THIRD,
        parts.labelled(
            composer, "Who", {field.label: field for field in (rules.name, character.folk, rules.player)}, 60
        ),
        composer.form("Behind the figures", *behind),
        parts.large(composer, character.portrait),
    )
    composer.add(parts.large(composer, rules.notes))


def outlook(sheet: Sheet) -> Sequence[Face]:
    text = sheet.text
    each = f"{text(project.days)} for each attempt" if sheet[project.days] else "type the Downtime’s days"
    rent = f"{text(project.rent)} for each attempt" if sheet[project.rent] else "no rent"
    return [
        tile(
            sheet,
            project.difficulty,
            "Difficulty Δ",
            "anvil",
            note=f"2d6 {text(project.bonus)}" if sheet[project.difficulty] else "no test",
        ),
        tile(sheet, project.chance, "Next attempt", "die", "%", f"needs {text(project.needed)} on the dice"),
        tile(
            sheet,
            project.expected_attempts,
            "Attempts",
            "redo",
            "expected",
            f"each failure gives +{project.BONUS_PER_FAILURE}",
        ),
        tile(sheet, project.expected_days, "Days", "clock", "expected", each),
        tile(sheet, project.expected_silver, "Silver", "scales", "expected", rent),
    ]


def outlook_if_planned(sheet: Sheet) -> Sequence[Face]:
    faces = outlook(sheet)
    return (
        faces if sheet[project.item] else [face._replace(text="–", tone="faint", aside="", note="") for face in faces]
    )


def forge_buttons(composer: Composer) -> QWidget:
    def state(sheet: Sheet) -> str:
        if sheet[project.begun]:
            return "The work has begun, so the plan is fixed until it is finished or scrapped."
        return "Plan the work below, then begin it." if sheet[project.item] else "Choose an item to plan for."

    begin = Button("Begin…", composer.performing(forging.BEGIN), "anvil")
    attempt = Button("Attempt", partial(composer.requests.perform.emit, forging.ATTEMPT, {}, True), "die")
    under_way = (attempt, composer.procedure_button(forging.SCRAP, "x"))
    buttons = [
        composer.shown_if(begin, lambda sheet: not sheet[project.begun]),
        *(composer.shown_if(button, lambda sheet: sheet[project.begun]) for button in under_way),
    ]
    words = parts.sentence(composer, state, is_aside=True)
    return holding(row(*buttons, words, gap=10, grows=words))


def enchantment_list(composer: Composer) -> QWidget:
    def faces(sheet: Sheet) -> Faces:
        offers = project.offers_in_words(sheet)
        return [
            [Face(name, type=BOLD), Face(price, type=SMALL), Face(effect, type=SMALL)] for name, price, effect in offers
        ]

    columns = [Column(width=110), Column(width=250), Column(width=300, stretches=True)]
    return composer.shown_if(rows_block(composer, "What these materials can give this item", columns, faces), faces)


def compose_forge(composer: Composer) -> None:
    parts.key_figures(composer, outlook_if_planned)
    composer.add(forge_buttons(composer))
    labels = ("Job", "Item", "Forge", "Its enchantments", "Power chosen", "Ingots")
    plan = {**dict(zip(labels, pages.CHOICES, strict=True)), "Downtime, days": character.downtime}
    composer.add(
        composer.stack(parts.labelled(composer, "Project", plan, 110), width=THIRD),
        composer.stack(composer.section(pages.MATERIALS), width=500),
    )
    side_by_side(
        composer,
        THIRD,
        composer.section(listing(character.ingots, title="Stock")),
        composer.form("Cost on success", *project.costs.values()),
        composer.form("Setbacks", *pages.SETBACKS),
    )
    composer.add(enchantment_list(composer))
    figures = composer.form("For each attempt", project.bonus, project.needed, project.days, project.rent)
    taken = composer.shown_if(
        composer.section(listing(project.in_the_fire)), lambda sheet: sheet.size(project.in_the_fire)
    )
    side_by_side(composer, HALF, figures, taken)
    composer.add(composer.shown_if(composer.form("The plan", project.begun_as), project.is_altered))


COMPOSITIONS = {pages.CHARACTER: compose_character, pages.FORGE: compose_forge}
