"""What is left to do, and what breaks a rule."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.fome import belongings, character
from model.games.fome.character import rules, weapons
from model.games.fome.creation import alignments_of
from model.games.fome.rolls import is_two_handed
from model.games.game import Check
from model.games.steps import to_do


def checks(sheet: Sheet) -> Iterator[Check]:
    if not sheet[rules.name]:
        yield to_do("The character has no name.", Cell(rules.name))
    if all(sheet[score] == score.default for score in character.scores.values()):
        yield to_do("Roll or type the abilities.", Cell(character.scores["STR"]))
    yield from class_checks(sheet)
    yield from hit_dice_checks(sheet)
    yield from slot_checks(sheet)
    yield from gear_checks(sheet)


def class_checks(sheet: Sheet) -> Iterator[Check]:
    name = sheet[character.profession]
    if (allowed := alignments_of(sheet)) and sheet[character.alignment] not in allowed:
        yield Check(f"A {name} is {' or '.join(allowed)}.", Cell(character.alignment))
    if character.classes.entries.get(name.lower(), {}).get("playable") == "no":
        yield Check(f"{name} is a class for non-player characters.", Cell(character.profession))


def gear_checks(sheet: Sheet) -> Iterator[Check]:
    rows = range(sheet.size(weapons))
    if not (rows or sheet.size(belongings.gear) or sheet[belongings.equipment]):
        yield to_do("The character has no weapon and no gear.", Cell(weapons.first))
    if sheet[character.shield] and rows and all(is_two_handed(sheet, row) for row in rows):
        yield Check("No weapon leaves a hand free for the shield; each takes both hands.", Cell(character.shield))
    for row in (row for row in rows if "d" not in sheet.get(weapons["damage"], row).lower()):
        yield Check(f"Type the damage die of {sheet.row_name(weapons, row)}, such as 1d6.", Cell(character.die, row))
    if not sheet[belongings.movement]:
        yield Check("The load is too heavy to move with.", Cell(belongings.encumbrance))


def hit_dice_checks(sheet: Sheet) -> Iterator[Check]:
    for number, die in enumerate(character.dice[: sheet[character.level]], 1):
        if not sheet[die]:
            yield to_do(f"The hit die of level {number} is not yet rolled.", Cell(die))
        elif sheet[die] > sheet[character.hit_die] > 0:
            yield Check(f"A d{sheet[character.hit_die]} cannot show {sheet[die]}.", Cell(die))


def slot_checks(sheet: Sheet) -> Iterator[Check]:
    for number, (_, base, bonus, total, used) in character.slots.items():
        if sheet[bonus] and not sheet[base]:
            yield Check(
                f"The bonus slot of level {number} is above the levels reached; ask the DM.",
                Cell(bonus),
                is_advice=True,
            )
        if max(sheet.column(character.spells["level"]).count(number), sheet[used]) > sheet[total]:
            yield Check(f"More spells of level {number} are prepared or cast than there are slots.", Cell(total))
