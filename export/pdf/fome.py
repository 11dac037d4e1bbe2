"""The printed sheet of FOME: one page, with only the sections of the class, then the journal."""

from dataclasses import replace

from export.pdf import parts
from export.pdf.blocks import Boxes, Content, Head, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.parts import TOTAL, Tile, figure
from export.pdf.sections import LABEL, SectionPrinter
from model.engine import numbers
from model.games.fome import belongings, character, creation
from model.games.fome.character import rules
from model.games.game import applies

BOXES_ON_A_BLANK, MOST_SLOT_BOXES = 40, 10


def key_figures(printer: SectionPrinter) -> list[PrintedColumn]:
    text = printer.text
    worn = ", ".join(filter(None, (text(character.armour), "shield" if printer.number(character.shield) else "")))
    return parts.tiles(
        Tile("Hit points", text(character.max_hit_points), f"hit die d{text(character.hit_die)}"),
        Tile("Armour class", text(character.armour_class), worn),
        Tile("THAC0", text(character.thac0)),
        Tile("Move", text(belongings.movement), f"{text(belongings.encounter_movement) or '___'} feet in a fight"),
        Tile("Encumbrance", text(belongings.encumbrance), "in coins"),
        Tile("XP", text(character.xp), f"next level at {text(character.next_xp) or '______'}"),
    )


def abilities(printer: SectionPrinter) -> Block:
    rows = [
        [name, printer.text(character.current[name]), printer.text(character.modifiers[name])]
        for name in character.ABILITIES
    ]
    return table("Abilities", [Head(stretch=True), TOTAL, Head(align="right", least=16)], rows, height=13.4)


def saves(printer: SectionPrinter) -> Block:
    rows = [[name.capitalize(), printer.text(save)] for name, (_, save) in character.saves.items()]
    aside = "" if printer.blank else f"as a {printer.text(character.chosen_table)}"
    return table("Saving throws", [Head(stretch=True), TOTAL], rows, aside=aside, height=13.4)


def matrix(printer: SectionPrinter) -> Block:
    heads = [
        Head("Armour class", style=LABEL, stretch=True),
        *(replace(TOTAL, text=numbers.figure(own), least=18) for own in character.matrix),
    ]
    return table(
        "Attack matrix",
        heads,
        [["Hits on", *map(printer.text, character.matrix.values())]],
        aside="before STR in melee or DEX with missiles",
        height=14,
        air=8,
    )


def slots(printer: SectionPrinter) -> Block:
    rows: list[list[Content]] = [
        [
            f"Level {level}",
            printer.text(total),
            Boxes(min(printer.number(total), MOST_SLOT_BOXES) or 5, printer.number(used)),
        ]
        for level, (*_, total, used) in character.slots.items()
        if printer.blank or printer.number(total) > 0
    ]
    return table("Spell slots", [Head(style=LABEL), figure(), Head(stretch=True)], rows, air=0)


def of_the_class(printer: SectionPrinter) -> list[Block]:
    blocks = []
    if printer.blank or creation.is_thief(printer.sheet):
        blocks.append(printer.form("Thief skills", *character.thief_skills, columns=2))
    if printer.blank or creation.is_caster(printer.sheet):
        blocks.append(slots(printer))
    return [*blocks, parts.prose(printer, character.class_abilities)]


def damage(printer: SectionPrinter) -> Block:
    most = BOXES_ON_A_BLANK if printer.blank else int(printer.sheet[character.max_hit_points])
    rows = [
        (label, most, printer.number(field))
        for label, field in (("Subdual", character.subdual), ("Wound", character.wound))
    ]
    return parts.track("Damage", rows, "senseless when both together reach the hit points; dead when wounds do")


def gear(printer: SectionPrinter) -> list[Block]:
    heads = {
        "carried": Head(least=8),
        "name": Head(stretch=True),
        "quantity": figure("Number"),
        "weight": figure("Weight"),
    }
    in_words = [parts.prose(printer, belongings.equipment)] if printer.text(belongings.equipment) else []
    return [parts.rows_of(printer, belongings.gear, heads), *in_words]


def character_page(printer: SectionPrinter) -> PrintedPage:
    who = (
        rules.name,
        character.profession,
        character.level,
        character.order,
        rules.player,
        character.alignment,
        character.languages,
    )
    name = Head(stretch=True)
    arms = {
        "name": name,
        "needed": figure(f"Hits AC {printer.text(character.target_class)}"),
        "damage": figure("Damage"),
    }
    prepared = parts.rows_of(printer, character.spells, {"name": name, "level": figure("Level")})
    is_caster = printer.blank or creation.is_caster(printer.sheet)
    maimings = parts.rows_of(printer, character.maimings, {"maimed": Head(least=40), "lost": figure(), "note": name})
    return PrintedPage(
        "Character",
        [
            parts.identity(printer, {field.label: field for field in who if applies(printer.sheet, field)}),
            key_figures(printer),
            [
                PrintedColumn([abilities(printer)]),
                PrintedColumn([saves(printer)], 1.25),
                PrintedColumn(of_the_class(printer), 2),
            ],
            [PrintedColumn([matrix(printer)])],
            [
                PrintedColumn([parts.rows_of(printer, character.weapons, arms)]),
                PrintedColumn([prepared if is_caster else maimings]),
            ],
            [
                PrintedColumn([damage(printer)], 1.7),
                PrintedColumn([parts.ticks(printer, "Remedies used", list(character.used.values()))]),
            ],
            [
                PrintedColumn(gear(printer), 2),
                PrintedColumn([printer.form("Coins", *belongings.coins.values())]),
                PrintedColumn([*([maimings] if is_caster else []), parts.prose(printer, rules.notes)], 1.8),
            ],
            [PrintedColumn([printer.adjustments()])],
        ],
    )


def summary(printer: SectionPrinter) -> list[PrintedPage]:
    return [character_page(printer)]


def pages(printer: SectionPrinter) -> list[PrintedPage]:
    return [character_page(printer), parts.journal(printer)]
