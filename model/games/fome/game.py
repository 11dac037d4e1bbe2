"""FOME, as the rest of the program sees it."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.fome import character
from model.games.fome.actions import ACTIONS
from model.games.fome.character import rules
from model.games.game import Check, Game
from model.games.own_names import with_own_names
from model.games.sections import Grid, Page, Single, across, form, line, listing


def checks(sheet: Sheet) -> Iterator[Check]:
    yield from class_checks(sheet)
    yield from hit_dice_checks(sheet)
    yield from slot_checks(sheet)


def class_checks(sheet: Sheet) -> Iterator[Check]:
    name = sheet[character.profession]
    entry = character.classes.entries.get(name.lower(), {"alignments": "any", "playable": "yes"})
    if entry["alignments"] != "any" and sheet[character.alignment] not in entry["alignments"]:
        yield Check(f"A {name} is {entry['alignments'].replace(';', ' or')}.", Cell(character.alignment))
    if entry["playable"] == "no":
        yield Check(f"{name} is a class for non-player characters.", Cell(character.profession))
    if not sheet[character.table] and not sheet[character.thac0]:
        yield Check("Choose a B/X table, or type the hit die, THAC0 and saves.", Cell(character.chosen_table))


def hit_dice_checks(sheet: Sheet) -> Iterator[Check]:
    for number, die in enumerate(character.dice[: sheet[character.level]], 1):
        if not sheet[die]:
            yield Check(f"The hit die of level {number} is not yet rolled.", Cell(die))
        elif sheet[die] > sheet[character.hit_die] > 0:
            yield Check(f"A d{sheet[character.hit_die]} cannot show {sheet[die]}.", Cell(die))


def slot_checks(sheet: Sheet) -> Iterator[Check]:
    for number, (_, base, bonus, total, used) in character.slots.items():
        if sheet[bonus] and not sheet[base]:
            yield Check(f"The bonus slot of level {number} is above the levels reached; ask the DM.", Cell(bonus))
        if max(sheet.column(character.spells["level"]).count(number), sheet[used]) > sheet[total]:
            yield Check(f"More spells of level {number} are prepared or cast than there are slots.", Cell(total))


CHARACTER = Page(
    "Character",
    [
        across(
            form(
                "Character",
                rules.name,
                rules.player,
                character.alignment,
                character.profession,
                character.chosen_table,
                character.order,
                character.level,
                character.xp,
                character.next_xp,
                columns=3,
            )
        ),
        across(
            Grid(
                "Abilities",
                [
                    [name, score, character.current[name], character.modifiers[name]]
                    for name, score in character.scores.items()
                ],
                ["", "Score", "Now", "Modifier"],
            ),
            Grid(
                "Saves and attack",
                [
                    *(line(name.capitalize(), fields) for name, fields in character.saves.items()),
                    ["THAC0", character.own_thac0, character.thac0],
                    ["Hit die", character.own_hit_die, character.hit_die],
                ],
                ["", "Own", "Value"],
            ),
            form("Thief skills", *character.thief_skills),
        ),
        across(
            Grid(
                "Hit dice",
                [["Rolled", *character.dice, character.extra_hit_points, character.max_hit_points]],
                ["Level", *map(str, character.ROLLED_LEVELS), "Later", "Hit points"],
            )
        ),
        across(
            Grid(
                "Spell slots",
                [[f"Level {n}", *fields] for n, fields in character.slots.items()],
                ["", "Own", "Base", "Bonus", "Slots", "Used"],
            ),
            [listing(character.spells), form("Casting", character.casting)],
        ),
        across(Single("Class abilities", character.class_abilities), Single("Equipment", character.equipment)),
        across(Single("Notes", rules.notes)),
    ],
    symbol="user",
)
COMBAT = Page(
    "Combat",
    [
        across(
            form(
                "Damage",
                character.subdual,
                character.wound,
                character.margin,
                character.unconscious,
                character.turns,
                character.dead,
            ),
            form("Armour", character.armour, character.shield, character.armour_class, character.target_class),
            form("Remedies used", *character.used.values()),
        ),
        across(listing(character.weapons)),
        across(listing(character.maimings)),
    ],
    ACTIONS,
    symbol="swords",
)

GAME = Game(
    "fome",
    rules,
    [CHARACTER, COMBAT],
    checks,
    summary=[
        character.profession,
        character.level,
        character.max_hit_points,
        character.margin,
        character.armour_class,
        character.thac0,
    ],
    with_consequences=with_own_names,
    signature=[character.profession, *character.scores.values()],
)
