"""Attacks, saves, a thief's skills and spells."""

import math
from fractions import Fraction

from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.dice import Dice
from model.games.fome import character
from model.games.fome.character import spells, weapons
from model.games.outcomes import Worded
from model.games.procedures import Opening, Procedure, Run
from model.games.questions import Option
from model.games.weapon_choice import choose_weapon, named_rows

DIE = 20
SAVE_FIELDS = {key: save for key, (_, save) in character.saves.items()}


def require_life(run: Run) -> None:
    if run.actor[character.dead]:
        run.forbid("dead", f"{run.actor.name} is dead")


def require_able(run: Run) -> None:
    require_life(run)
    if run.actor[character.unconscious] and not run.actor[character.dead]:
        run.forbid("unconscious", f"{run.actor.name} is unconscious")


def roll_within(run: Run, name: str, sides: int, passing: range, needs: str) -> tuple[int, bool]:
    """The die, and whether it passes."""
    step = run.step("Roll")
    step.chance_of_success = Fraction(len(passing), sides)
    die = run.total("die", "Die", f"1d{sides}")
    success = Worded(die in passing, "success" if die in passing else "failure")
    run.say(
        "roll", "{name}: needs {needs}, and rolls {die}: {success}.", name=name, die=die, needs=needs, success=success
    )
    return die, die in passing


def deal_damage(run: Run, row: int, is_natural_twenty: bool) -> None:
    """A natural 20 or the highest damage wounds, and both together maim."""
    notation = run.actor.sheet.get(weapons["damage"], row).replace("−", "-")
    if "d" not in notation.lower():
        return
    run.step("Damage")
    dice = Dice.of(notation)
    total = run.total("damage", "Dice", notation)
    kinds = ("subdual damage", "wound damage", "wound damage, which maims")
    kind = kinds[is_natural_twenty + (total == sum(dice.sides) + dice.plus)]
    run.say("damage", "{damage} {kind}.", damage=max(total, 1), kind=kind)


def attack(run: Run) -> None:
    actor = run.actor
    sheet = actor.sheet
    run.step("Weapon and target")
    row = choose_weapon(run, weapons, named_rows(sheet, weapons))
    actor.set(
        {character.target_class: run.number("target", "The target’s armour class", actor[character.target_class])}
    )
    needed = actor.sheet.get(weapons["needed"], row)
    if (adjustment := sheet.document.adjustment(Cell(weapons["needed"], row))) and adjustment.override:
        # It holds for the armour class that the sheet showed.
        needed += sheet[character.target_class] - actor[character.target_class]
    needed = min(max(math.ceil(needed) - run.number("modifier", "Modifier"), 2), DIE)

    if actor[character.shield] and is_two_handed(sheet, row):
        run.work("two_hands", "It takes both hands, so the shield does not count meanwhile.")
    require_able(run)
    die, is_hit = roll_within(run, sheet.row_name(weapons, row), DIE, range(needed, DIE + 1), f"{needed} or more")
    if is_hit:
        deal_damage(run, row, die == DIE)


def is_two_handed(sheet: Sheet, row: int) -> bool:
    return "two-handed" in character.weapon_book.entries.get(sheet.get(weapons.first, row).lower(), {}).get("use", "")


def save(run: Run) -> None:
    actor = run.actor
    run.step("The danger")
    key = run.choose("save", "Against", [Option(key, key.capitalize()) for key in SAVE_FIELDS])
    is_magic = key != "breath" and run.flag("magic", "It is magic, so WIS counts", key in ("wands", "spells"))
    needed = int(
        actor[SAVE_FIELDS[key]] - run.number("modifier", "Modifier") - is_magic * actor[character.modifiers["WIS"]]
    )
    require_life(run)
    roll_within(run, SAVE_FIELDS[key].label, DIE, range(max(needed, 1), DIE + 1), f"{needed} or more")


def use_thief_skill(run: Run) -> None:
    run.step("The skill")
    held = [Option(field, field.label) for field in character.thief_skills if run.actor[field]]
    if not held:
        raise Refusal("This class has no thief skills")
    skill = run.choose("skill", "Skill", held)
    sides = 6 if skill is character.hearing else 100
    chance = min(max(int(run.actor[skill]) + run.number("modifier", "Modifier"), 0), sides)
    require_able(run)
    roll_within(run, skill.label.partition(" (")[0], sides, range(1, chance + 1), f"{chance} or less")


def cast(run: Run) -> None:
    actor = run.actor
    run.step("The spell")
    prepared = enumerate(actor.sheet.rows_of(spells.first, spells["level"]))
    offered = [Option(row, f"{name}, level {level}") for row, (name, level) in prepared if level in character.slots]
    if not offered:
        raise Refusal("No spell is prepared, or none has a level")
    row = run.choose("spell", "Spell", offered)
    level = actor.sheet.get(spells["level"], row)
    *_, total, used = character.slots[level]
    require_able(run)
    if actor[used] >= actor[total]:
        run.forbid("no_slot", f"No slot of level {level} is left")
    actor.add(used, 1)
    name = actor.sheet.get(spells.first, row)
    run.say(
        "cast",
        "{name} is cast. Slots of level {level} left: {left}.",
        name=name,
        level=level,
        left=max(actor[total] - actor[used], 0),
    )


ATTACK = Procedure("Attack", attack, "Done")
SAVE = Procedure("Saving throw", save, "Done")
THIEVING = Procedure("Thief skill", use_thief_skill, "Done")
CAST = Procedure("Cast a spell", cast, "Use the slot")


def roll_of(sheet: Sheet, cell: Cell) -> Opening | None:
    field, row = cell
    if field.table in (weapons, spells) and row < sheet.size(field.table):
        return Opening(ATTACK, {"weapon": row}) if field.table is weapons else Opening(CAST, {"spell": row})
    if field in character.thief_skills:
        return Opening(THIEVING, {"skill": field})
    return next((Opening(SAVE, {"save": key}) for key, own in SAVE_FIELDS.items() if own is field), None)
