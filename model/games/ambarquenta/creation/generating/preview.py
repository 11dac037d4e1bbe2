"""A whole character at a glance, for a player who is deciding whether to take it."""

from collections.abc import Sequence
from typing import NamedTuple

from model.engine.numbers import signed
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import magic, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.derived import health
from model.games.ambarquenta.creation import careers
from model.games.ambarquenta.creation.concepts import is_tongue
from model.games.ambarquenta.equipment import armour, gear, money, movement, weapons
from model.games.ambarquenta.pages.stat_block import ability_titles, counted, gear_entries
from model.games.ambarquenta.play import ambar, combat


class Line(NamedTuple):
    name: str
    remark: str = ""
    figure: str = ""


class Block(NamedTuple):
    title: str
    lines: Sequence[Line] = ()
    # What the figures are.
    remark: str = ""
    prose: str = ""


class Preview(NamedTuple):
    name: str
    about: str
    attributes: Sequence[Line]
    scores: Sequence[Line]
    columns: Sequence[Sequence[Block]]


def skill_blocks(sheet: Sheet) -> list[Block]:
    rows = sheet.rows_of(skills.name, skills.specialties, skills.own, skills.total)
    rows = sorted((row for row in rows if row[2]), key=lambda row: (-row[2], -row[3]))
    lines = [Line(name, own, f"{ranks} · {signed(total)}") for name, own, ranks, total in rows if not is_tongue(name)]
    return [Block("Skills", lines, "ranks · total")]


def tongue_block(sheet: Sheet) -> Block:
    rows = sorted(sheet.rows_of(skills.name, skills.own), key=lambda row: -row[1])
    tongues = (f"{name.partition(':')[2].strip()} {ranks}" for name, ranks in rows if ranks and is_tongue(name))
    return Block("Languages", prose=", ".join(tongues))


def magic_block(sheet: Sheet) -> Block:
    rows = sheet.rows_of(magic.name, magic.total, magic.in_repertory)
    lines = [
        Line(name.removeprefix("Art: "), figure=signed(total)) for name, total, in_repertory in rows if not in_repertory
    ]
    return Block("Magic", lines, prose=", ".join(name for name, _, in_repertory in rows if in_repertory))


def ability_block(sheet: Sheet) -> Block:
    kinds = ("talent", "edge", "flaw")
    return Block("Abilities", [Line(title, kind) for kind in kinds for title in ability_titles(sheet, kind)])


def outfit_blocks(sheet: Sheet) -> list[Block]:
    rows = sheet.rows_of(weapons.name, weapons.quantity, weapons.damage, weapons.attack)
    arms = [Line(counted(name, max(count, 1)), damage, signed(attack)) for name, count, damage, attack in rows]
    return [
        Block("Weapons", arms, "attack"),
        Block("Armour", prose=", ".join(sheet.column(armour.name))),
        Block("Gear", prose=", ".join(gear_entries(sheet))),
        Block("Purse", prose=sheet.text(money.money) if sheet[money.money] else ""),
    ]


def preview(sheet: Sheet) -> Preview:
    about = (
        sheet[origin.people],
        sheet[origin.sex],
        f"aged {sheet[origin.age]}" if sheet[origin.age] else "",
        sheet.text(size.height),
        f"Social Rank {sheet.text(standing.rank)}",
        sheet[careers.occupation],
    )
    scores = {
        "Defence": combat.defence,
        "Health": health,
        "Action points": combat.action_allowance,
        "Move, feet": movement.bmr_combat,
        "Encumbrance": gear.gep_combat,
        "Ambar": ambar.basic_ambar,
    }
    others = [ability_block(sheet), tongue_block(sheet), magic_block(sheet)]
    columns = (skill_blocks(sheet), others, outfit_blocks(sheet))
    return Preview(
        sheet.name,
        " · ".join(filter(None, about)),
        [Line(name, figure=sheet.text(attribute.total)) for name, attribute in PRIMARY.items()],
        [Line(name, figure=sheet.text(field) or "0") for name, field in scores.items()],
        [[block for block in blocks if block.lines or block.prose] for blocks in columns],
    )
