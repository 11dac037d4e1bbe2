"""The dice of a new character or a new level, and the classes, weapons and spells to choose from."""

from collections.abc import Sequence

from model.engine.document import Document
from model.engine.refusal import Refusal
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.choosers import Chooser, catalogue, comparing, open_shelf, shelves_by
from model.games.fome import belongings, character
from model.games.fome.character import spells, weapons
from model.games.fome.rolls import SAVE_FIELDS, require_life
from model.games.libraries import Preview, Shelf
from model.games.own_names import with_own_names
from model.games.procedures import Procedure, Run

GOLD_FOR_A_PIP = 10
SHIELD_PRICE = 10


def roll_abilities(run: Run) -> None:
    require_life(run)
    run.step("")
    for name, field in character.scores.items():
        run.actor.set({field: run.total(name.lower(), name, "3d6")})
    run.say("abilities", "{scores}.", scores=[f"{name} {run.actor[field]}" for name, field in character.scores.items()])


def roll_missing_hit_dice(run: Run) -> None:
    actor = run.actor
    run.step("")
    for number, die in enumerate(character.dice[: actor[character.level]], 1):
        if not actor[die]:
            actor.set({die: run.total("hit_die", f"Hit die of level {number}", f"1d{actor[character.hit_die]}")})


def roll_hit_dice(run: Run) -> None:
    require_life(run)
    if all(run.actor[die] for die in character.dice[: run.actor[character.level]]):
        raise Refusal("Each level has its hit die; clear one to roll it again")
    roll_missing_hit_dice(run)
    run.say("hit_points", "{hit_points} hit points.", hit_points=run.actor[character.max_hit_points])


def gain_level(run: Run) -> None:
    actor = run.actor
    run.step("The next level")
    require_life(run)
    if actor[character.level] == character.HIGHEST_LEVEL:
        raise Refusal(f"Level {character.HIGHEST_LEVEL} is the highest")
    if not actor[character.next_xp]:
        run.forbid("past_the_table", "The B/X table ends here; further levels are the game master’s to give")
    if actor[character.xp] < actor[character.next_xp]:
        run.forbid(
            "too_soon", f"It takes {actor[character.next_xp]:,} XP, and {actor.name} has {actor[character.xp]:,}"
        )
    actor.set({character.level: actor[character.level] + 1})
    roll_missing_hit_dice(run)
    figures = {"level": actor[character.level], "hit_points": actor[character.max_hit_points]}
    run.say_for_good(actor, "level", "Level {level}, with {hit_points} hit points.", **figures)


def roll_gold(run: Run) -> None:
    run.step("Starting gold")
    if run.actor[character.xp]:
        run.forbid("has_played", "It is for a new character, and takes the place of the gold in the purse")
    run.actor.set({belongings.coins["gp"]: GOLD_FOR_A_PIP * run.total("gold", "Dice", "3d6")})
    run.say("gold", "{gold} gold pieces.", gold=run.actor[belongings.coins["gp"]])


def alignments_of(sheet: Sheet) -> list[str]:
    """Empty where any will do."""
    listed = character.classes.entries.get(sheet[character.profession].lower(), {}).get("alignments", "any")
    return [] if listed == "any" else split_list(listed)


def with_consequences(before: Sheet, after: Sheet) -> Document:
    """A new class takes an alignment that it allows."""
    document = with_own_names(before, after)
    is_new_class = after[character.profession] != before[character.profession]
    allowed = alignments_of(after)
    if is_new_class and allowed and before[character.alignment] == after[character.alignment] not in allowed:
        return document.with_values({character.alignment: allowed[0]})
    return document


def is_caster(sheet: Sheet) -> bool:
    entry = character.classes.entries.get(sheet[character.profession].lower(), {})
    has_slots = any(sheet[field] for fields in character.slots.values() for field in fields)
    return bool(entry.get("spell_ability") or has_slots or sheet.size(spells))


def is_thief(sheet: Sheet) -> bool:
    return any(sheet[field] for field in character.thief_skills)


def table_in_words(sheet: Sheet) -> str:
    table = sheet[character.table]
    whose = "as you have chosen" if sheet[character.chosen_table] else "the nearest by our reading"
    return f"FOME has no tables for levels. These figures are the B/X {table}’s, {whose}."


def classes(sheet: Sheet) -> Sequence[Shelf]:
    rows = character.classes.fixed or ()
    return [
        shelf._replace(starts_folded=playable == "no")
        for title, playable in (("Classes", "yes"), ("For foes", "no"))
        for shelf in open_shelf(
            title, [row for row in rows if row["playable"] == playable], sheet[character.profession], ""
        )
    ]


def class_preview(sheet: Sheet) -> Preview:
    entry = character.classes.entries[sheet[character.profession].lower()]
    counted = ", ".join(["CON", *split_list(entry["hit_point_abilities"])])
    casting = entry["spell_ability"] and f"{entry['spell_ability']} gives bonus slots"
    facts = {
        "The class": [
            ("Alignment", " or ".join(alignments_of(sheet)) or "Any"),
            ("Hit points", f"The best of {counted}, and a d{sheet.text(character.hit_die)} for each level"),
            ("Spells", casting or ("By the table" if is_caster(sheet) else "")),
            ("Skills", "A thief’s" if is_thief(sheet) else ""),
        ],
        "At this level": [
            ("THAC0", sheet.text(character.thac0)),
            *((key.capitalize(), f"saves on {sheet.text(field)}") for key, field in SAVE_FIELDS.items()),
        ],
    }
    return Preview(entry["name"], entry["order"] and f"Order: {entry['order']}", table_in_words(sheet), facts)


def weapon_preview(sheet: Sheet, row: int) -> Preview:
    entry = character.weapon_book.entries[sheet.get(weapons.first, row).lower()]
    facts = [
        ("Damage", sheet.text(weapons["damage"], row)),
        ("Price", f"{entry['cost']} gold pieces, which you take off yourself"),
        ("Weight", f"{entry['weight']} coins"),
    ]
    return Preview(entry["name"], ", ".join(split_list(entry["use"])).capitalize(), "", {"Figures": facts})


def armour_prices(sheet: Sheet) -> str:
    rows = sorted(character.armour_book.fixed or (), key=lambda row: row["cost"])
    listed = ", ".join(f"{row['name'].lower()} {row['cost']}" for row in rows)
    return f"Prices in gold: {listed}, a shield {SHIELD_PRICE}. Each weapon’s is in the library."


def spell_preview(sheet: Sheet, row: int) -> Preview:
    words = "FOME only names it; its effect is in the D&D rules. A Wizard cannot reverse it."
    return Preview(
        sheet.get(spells.first, row), f"Wizard’s spell of level {sheet.text(spells['level'], row)}", words, {}
    )


COMPARE = comparing(
    character.max_hit_points,
    character.hit_die,
    belongings.movement,
    *(fields[3] for fields in character.slots.values()),
    better_lower=[character.thac0, *SAVE_FIELDS.values(), belongings.encumbrance],
)
CLASSES = Chooser(character.profession, "classes", classes, class_preview, COMPARE)
WEAPON_KINDS = {
    row["use"]: "Melee" if "melee" in row["use"] else "Missile" for row in character.weapon_book.fixed or ()
}
SPELL_SHELVES = shelves_by(character.spell_book, "level", "", {level: f"Level {level}" for level in character.slots})
LIBRARIES = {
    weapons: catalogue(
        weapons, "weapons", shelves_by(character.weapon_book, "use", "{damage}", WEAPON_KINDS), weapon_preview, COMPARE
    ),
    spells: catalogue(spells, "spells", SPELL_SHELVES, spell_preview, COMPARE),
}
ABILITIES = Procedure("Roll the abilities", roll_abilities, "Keep them")
HIT_DICE = Procedure("Roll the hit dice", roll_hit_dice, "Keep them")
GOLD = Procedure("Roll the starting gold", roll_gold, "Keep it")
LEVEL = Procedure("Gain a level", gain_level)
