"""Damage dealt and taken, and healing."""

from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.row_names import OWN_NAME
from model.engine.sheet import Sheet
from model.games.dice import Dice
from model.games.procedures import Procedure, Run
from model.games.questions import Option
from model.games.traits_and_passions import character
from model.games.traits_and_passions.character import armour, weapons, wounds
from model.games.weapon_choice import choose_weapon, named_rows

OF_THE_TYPE = {"crushing": "It meets half the armour.", "slashing": "It does at least {least} through any armour."}


def deal_damage(run: Run) -> None:
    sheet = run.actor.sheet
    run.step("The weapon")
    row = choose_weapon(run, weapons, named_rows(sheet, weapons))
    kind = sheet.get(weapons["type"], row)
    is_doubled = kind == "thrusting" and run.flag("critical", "A Critical: double damage")
    run.step("Damage")
    notation = sheet.get(weapons["damage"], row)
    damage = run.total("damage", "Dice", notation) * (2 if is_doubled else 1)
    template = "{weapon}: {damage} damage. " + OF_THE_TYPE.get(kind, "")
    least = len(Dice.of(notation).sides)
    run.say("damage", template.strip(), weapon=sheet.row_name(weapons, row), damage=damage, least=least)


def locations(sheet: Sheet) -> list[Option]:
    armoured = []
    for row, (location, own_name) in enumerate(sheet.rows_of(armour.first, armour[OWN_NAME])):
        piece = sheet.row_name(armour, row)
        if location:
            armoured.append(Option(row, f"{location} ({piece})" if own_name else piece))
    return [*armoured, Option(None, "Unarmoured")]


def take_blow(run: Run) -> None:
    actor = run.actor
    run.step("The blow")
    damage = max(run.number("damage", "Damage before armour"), 0)
    kind = run.choose("type", "Weapon type", character.WEAPON_TYPES)
    offered = locations(actor.sheet)
    row = run.choose("location", "Location", offered, offered[0].value)
    if kind == "thrusting" and run.flag("critical", "A Critical: double damage"):
        damage *= 2
    least = run.number("dice_rolled", "Dice rolled", 1) if kind == "slashing" and damage else 0
    protection = actor[character.natural_armour] if row is None else actor.sheet.get(armour["total"], row)
    stopped = protection // 2 if kind == "crushing" else protection
    run.work("armour", "armour stops {stopped}", stopped=stopped)
    wound = max(damage - stopped, least, 0)
    if wound:
        location = "" if row is None else actor.sheet.get(armour.first, row)
        actor.edit(actor.document.with_added(wounds, {"location": location, "amount": wound}))
    tests = {
        "Knocked Down": damage > actor[character.scores["SIZ"]],
        "Major Wound": wound > actor[character.scores["CON"]],
        "Unconscious": actor[character.unconscious],
        "Dying": actor[character.dying],
    }
    effects = [name for name, holds in tests.items() if holds]
    template = "A blow of {damage}: wound {wound}" + (", {effects}." if effects else ".")
    run.say("blow", template, damage=damage, wound=wound, effects=effects)
    run.say("state", "{hit_points} hit points left.", hit_points=actor[character.current])


def heal(run: Run) -> None:
    actor = run.actor
    sheet = actor.sheet
    run.step("Healing")
    rows = enumerate(sheet.rows_of(wounds.first, wounds["open"]))
    open_wounds = [
        Option(row, f"{place or 'Anywhere'}: {left} left (no. {row + 1})") for row, (place, left) in rows if left
    ]
    if not open_wounds:
        raise Refusal("The character has no open wound")
    row = run.choose("wound", "Wound", open_wounds)
    points = min(
        max(run.number("points", "Points", int(sheet[character.healing_rate])), 0), sheet.get(wounds["open"], row)
    )
    healed = Cell(wounds["healed"], row)
    actor.edit(actor.document.with_cell(healed, sheet.get(*healed) + points))
    run.say("healing", "{points} healed, which makes {left} hit points.", points=points, left=actor[character.current])


DAMAGE = Procedure("Roll damage", deal_damage, "Done")
BLOW = Procedure("Take a blow", take_blow)
HEAL = Procedure("Heal", heal)
