"""Weapons and shields that break or are dropped (pp. 220, 263)."""

from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play.procedures import fighters, states
from model.games.procedures import Actor, Run

HIGHEST_ROLL = 20


def drop(run: Run, actor: Actor, weapon: str) -> None:
    if not fighters.held(actor.sheet, fighters.DISARMED, weapon):
        states.begin(actor, fighters.DISARMED, weapon)
    run.say("dropped", "{name} drops the {weapon}.", name=actor.name, weapon=weapon)


def shatter(run: Run, actor: Actor, row: int) -> None:
    """The pieces are left behind, and with them the weapon's other uses."""
    sheet = actor.sheet
    weapon = sheet.row_name(weapons.table, row)
    alike = [own for own in range(sheet.size(weapons.table)) if sheet.row_name(weapons.table, own) == weapon]
    if stack := [own for own in alike if sheet.get(weapons.quantity, own) > 1]:
        actor.edit(
            actor.document.with_row(weapons.table, stack[0], {"quantity": sheet.get(weapons.quantity, stack[0]) - 1})
        )
    else:
        for own in alike:
            actor.edit(actor.document.with_row(weapons.table, own, {"place": "left"}))
    fighters.drop_conditions(actor, fighters.held(actor.sheet, fighters.DISARMED, weapon))
    run.say_for_good(actor, "broken", "{name}’s {weapon} breaks.", name=actor.name, weapon=weapon)


def risk_breaking(run: Run, actor: Actor, row: int) -> bool:
    """Gives whether it breaks. A fine weapon is in danger only on the highest rolls, and then rolls again."""
    if not (number := actor.sheet.get(weapons.breakage, row)):
        return False
    weapon = actor.sheet.row_name(weapons.table, row)
    run.step(f"Breakage: {weapon}")
    second = CONSTANTS.breakage_of_a_superior_weapon if number > HIGHEST_ROLL else 0
    if actor.sheet.get(weapons.masterwork, row):
        second = CONSTANTS.breakage_of_a_masterwork
    if run.flag("enchanted", "It is enchanted", is_minor=True):
        second = CONSTANTS.breakage_of_an_enchanted_weapon
    first = CONSTANTS.roll_that_endangers_a_fine_weapon if second else number
    breaks = run.total("breakage", f"{'In danger' if second else 'Breaks'} on {first} or more", "2d10") >= first
    if breaks and second:
        breaks = run.total("breakage", f"Breaks on {second} or more", "2d10") >= second
    if breaks:
        shatter(run, actor, row)
    else:
        run.say("whole", "The {weapon} holds.", weapon=weapon)
    return breaks
