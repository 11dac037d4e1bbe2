"""Tests, attacks and harm. The core rules are not at hand, so a test is the forge's: 2d6 and a rating."""

from fractions import Fraction
from itertools import product

from model.engine.fields import Cell
from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.lore import character, forging, project
from model.games.lore.character import inventory
from model.games.lore.items import enchantments_on, entry_of
from model.games.outcomes import Worded
from model.games.procedures import Opening, Procedure, Run
from model.games.weapon_choice import choose_weapon


def roll_against(run: Run, name: str, bonus: Number, against: str) -> bool:
    """True unless it is known to have failed."""
    target = run.number("target", against)
    bonus += run.number("modifier", "Modifier")
    count = 3 if run.flag("best_of_three", "The best two of 3d6") else 2
    step = run.step("Roll")
    throws = [sum(sorted(faces)[-2:]) for faces in product(range(1, 7), repeat=count)]
    if target:
        step.chance_of_success = Fraction(sum(throw + bonus >= target for throw in throws), len(throws))
    total = sum(sorted(run.roll("dice", "Dice", f"{count}d6"))[-2:]) + bonus
    success = Worded(total >= target, "success" if total >= target else "failure")
    template = "{name}: the roll comes to {total:figure}" + (" against {target}, {success}." if target else ".")
    run.say("roll", template, name=name, total=total, target=target, success=success)
    return not target or total >= target


def test_rating(run: Run) -> None:
    run.step("What is tested")
    name = run.choose("rating", "Rating", list(character.ratings))
    roll_against(run, name, run.actor[character.ratings[name]], "Difficulty Δ, if known")


def is_weapon(sheet: Sheet, row: int) -> bool:
    return "weapon" in entry_of(sheet, row).get("kinds", "") or bool(
        sheet.get(inventory["attack"], row) or sheet.get(inventory["damage"], row)
    )


def attack(run: Run) -> None:
    sheet = run.actor.sheet
    run.step("Weapon and foe")
    row = choose_weapon(run, inventory, [row for row in range(sheet.size(inventory)) if is_weapon(sheet, row)])
    name = sheet.row_name(inventory, row)
    is_hit = roll_against(run, name, sheet.get(inventory["attack"], row), "The foe’s Defense, if known")
    if is_hit and "d" in (dice := sheet.get(inventory["damage"], row)).lower():
        run.step("Damage")
        bonus = entry_of(sheet, row).get("damage", 0)
        run.work("terms", "{dice}" + (", and {bonus:signed} for the weapon" if bonus else ""), dice=dice, bonus=bonus)
        run.say("damage", "{damage} damage.", damage=run.total("damage", "Dice", dice) + bonus)


def tell_endurance(run: Run) -> None:
    figures = {"left": run.actor[character.current_endurance], "most": run.actor[character.max_endurance]}
    run.say("state", "Endurance {left} of {most}.", **figures)


def take_damage(run: Run) -> None:
    run.step("The harm")
    damage = max(run.number("damage", "Damage"), 0)
    run.actor.add(character.damage_taken, damage)
    run.say("damage", "Took {damage} damage.", damage=damage)
    tell_endurance(run)


def heal(run: Run) -> None:
    actor = run.actor
    run.step("The healing")
    points = max(run.number("points", "Damage healed"), 0)
    worn = (row for row, is_worn in enumerate(actor.sheet.column(character.worn)) if is_worn)
    regeneration = character.effects.entries["regeneration"]
    more = regeneration["change"] * sum(enchantments_on(actor.sheet, row).count(regeneration["name"]) for row in worn)
    if points and more:
        run.work("regeneration", "Regeneration heals {more} more", more=more)
    healed = min(points and points + more, actor[character.damage_taken])
    actor.add(character.damage_taken, -healed)
    run.say("healing", "Healed {healed}.", healed=healed)
    tell_endurance(run)


TEST = Procedure("Test a rating", test_rating, "Done")
ATTACK = Procedure("Attack", attack, "Done")
TAKE_DAMAGE = Procedure("Take damage", take_damage)
HEAL = Procedure("Heal", heal)


def roll_of(sheet: Sheet, cell: Cell) -> Opening | None:
    field, row = cell
    if field.table is inventory:
        return Opening(ATTACK, {"weapon": row}) if row < sheet.size(inventory) and is_weapon(sheet, row) else None
    if field is project.chance:
        return Opening(forging.ATTEMPT, {})
    return Opening(TEST, {"rating": field.label}) if field in character.ratings.values() else None
