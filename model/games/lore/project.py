"""The forging planner: item, materials, enchantments and forge give difficulty, ingots, time, cost and chance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from model.engine.expression import Expr, If, Named
from model.engine.fields import Cell, Field
from model.engine.functions import added, at_least, joined, nearest, round_up, switch
from model.engine.lookups import BandLookup, Lookup
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, FLAG, OPTIONAL, TALLY, Choice, Numeric, choice
from model.games.dice import Dice
from model.games.game import Check
from model.games.lore import character
from model.games.lore.character import MATERIALS, NO_RULE, items, ratings, rules, values

book = rules.book("enchantments")
forges = rules.book("forges")
ROLLS = Dice.of("2d6").ways()
odds = rules.book(
    "odds",
    [
        {"needed": needed, "ways": sum(ways for roll, ways in ROLLS.items() if roll >= needed)}
        for needed in range(2, 14)
    ],
)
RESOURCES = {
    **{name.lower(): ratings[name] for name in ("Skill", "Strength", "Understanding")},
    "endurance": character.max_endurance,
    "experience": character.experience,
}
BONUS_PER_FAILURE = 3
RENT_PER_WEEK = 3

job = values.input("job", "Job", choice("New", "Reforge", "Customize", "Repair"), "New")
item = values.input("project_item", "Item", choice("", *items.names))
forge = values.input("forge", "Forge", choice("", "Own", "Rented", *forges.names))
bundled = values.input("forge_bundle", "Take the forge's enchantments", FLAG)
wondrous = values.input("wondrous_chosen", "The Wondrous power is chosen", FLAG)
begun = values.input("project_begun", "Begun", FLAG)
failures = values.input("failures", "Failures", TALLY)
flaws = values.input("project_flaws", "Flaws so far")
ingots_lost = values.input("ingots_lost", "Ingots lost", replace(character.AMOUNT, hide_zero=True))
making = values.condition("is_making", job.among("New", "Reforge"))


def offered(material: Field, sheet: Sheet, row: int) -> Sequence[str]:
    return ["", *(entry["enchantment"] for entry in book.fixed or () if entry["material"] == sheet[material])]


def of_item(column: str) -> Expr:
    return Lookup(items[column], item)


materials: list[Field] = []
chosen: dict[Field, list[Field]] = {}
PLACES = {"main": "Main", "second": "Second", "third": "Third"}
for key, place in PLACES.items():
    label = f"{place} material"
    materials.append(material := values.input(f"{key}_material", label, choice("", *MATERIALS)))
    kind = Choice(options=("", *character.effects.names), offer=partial(offered, material))
    chosen[material] = [values.input(f"{key}_enchantment_{n}", f"{label}, enchantment {n}", kind) for n in (1, 2)]


def from_enchantments(column: str) -> Expr:
    terms: list[Expr] = []
    for material, enchantments in chosen.items():
        for enchantment in enchantments:
            figure = Lookup(book[column], joined(material, ": ", enchantment))
            terms.append(
                figure * If(wondrous & enchantment.equals("Wondrous"), 2, 1) if column == "difficulty" else figure
            )
    if column in ("difficulty", "skill", "experience"):
        terms.append(If(bundled, Lookup(forges[column], forge), 0))
    return If(making, added(*terms), 0)


difficulty = values.result(
    "difficulty",
    "Difficulty Δ",
    If(making, of_item("craft"), of_item("repair")) + from_enchantments("difficulty"),
    TALLY,
    help="Empty where no test is needed.",
)
costs = {
    name: values.result(f"cost_{name}", f"Cost in {name.capitalize()}", from_enchantments(name), TALLY)
    for name in RESOURCES
}
own_ingots = values.input("own_ingots", "Ingots, if the table has none", OPTIONAL, help=NO_RULE)
main_ingots = values.result(
    "main_ingots",
    "Ingots of the main material",
    If(job.equals("New"), values.typed_or(own_ingots, of_item("ingots")), 0),
    DECIMAL,
)
ingots = {materials[0]: main_ingots} | {
    material: values.result(
        material.key.replace("material", "ingots"),
        f"Ingots of the {material.label.lower()}",
        If(material.equals(""), 0, main_ingots / 2),
        DECIMAL,
    )
    for material in materials[1:]
}
days = values.result(
    "project_days",
    "Days for an attempt",
    switch(job, {"Repair": 1, "Customize": round_up(of_item("craft") / 2), "Reforge": difficulty}, character.downtime),
    TALLY,
    help="A new item takes one Downtime.",
)
rent = values.result(
    "forge_rent", "Rent in silver", If(forge.equals("Rented"), round_up(days / 7) * RENT_PER_WEEK, 0), TALLY
)
bonus = values.result(
    "test_bonus",
    "Bonus to 2d6",
    ratings["Skill"] + Named("Earlier failures", failures * BONUS_PER_FAILURE),
    Numeric(style="signed"),
)
needed = values.result("roll_needed", "Roll needed", If(difficulty > 0, at_least(difficulty - bonus, 2), 2))
chance = values.result(
    "chance", "Chance (%)", nearest(BandLookup(odds["ways"], odds["needed"], needed) * 100 / ROLLS.total())
)


def enchantments_of(sheet: Sheet) -> list[str]:
    """With the forge's, each without its rider in brackets."""
    own = [sheet[field] for fields in chosen.values() for field in fields if sheet[field]]
    bundle = forges.entries.get(sheet[forge].lower(), {}).get("enchantments", "") if sheet[bundled] else ""
    return [*own, *split_list(bundle)] if sheet[making] else []


def obstacles(sheet: Sheet) -> Iterator[Check]:
    """What keeps the project from beginning."""
    if entry := items.entries.get(sheet[item].lower()):
        yield from craft_obstacles(sheet, entry)
        yield from material_obstacles(sheet)
        yield from cost_obstacles(sheet)


def craft_obstacles(sheet: Sheet, entry: Row) -> Iterator[Check]:
    smithy = forges.entries.get(sheet[forge].lower(), {})
    if not sheet[character.lores[entry["category"]]]:
        yield Check(
            f"This item needs {character.lores[entry['category']].label}.", Cell(character.lores[entry["category"]])
        )
    if not sheet[forge] or smithy.get("usable") == "no":
        yield Check(
            f"The forge of {sheet[forge]} is extinguished." if smithy else "A project needs a forge.", Cell(forge)
        )
    elif sheet[bundled] and smithy.get("category") != entry["category"]:
        yield Check("This forge has no enchantments for this kind of item.", Cell(bundled))
    if sheet[job] == "New" and not sheet[materials[0]]:
        yield Check("A new item needs a main material.", Cell(materials[0]))
    if enchantments_of(sheet) and not sheet[character.artifice]:
        yield Check("Enchanting needs the Art of artifice.", Cell(character.artifice))


def material_obstacles(sheet: Sheet) -> Iterator[Check]:
    names = [sheet[material] for material in materials]
    for place, (material, fields) in enumerate(chosen.items()):
        if sheet[material] == "Galvorn" and not sheet[character.galvorn]:
            yield Check("Galvorn needs its own Art.", Cell(material))
        if sheet[material] and sheet[material] in names[:place]:
            yield Check(f"{sheet[material]} gives two enchantments at most, so it is listed once.", Cell(material))
        for field in fields:
            if sheet[field] and f"{sheet[material]}: {sheet[field]}".lower() not in book.entries:
                yield Check(f"{sheet[material] or 'No material'} does not give {sheet[field]}.", Cell(field))
        held = sum(count for name, count in sheet.rows_of(*character.ingots.inputs) if name == sheet[material])
        if sheet[material] and not sheet[begun] and held < sheet[ingots[material]]:
            yield Check(f"It takes {sheet.text(ingots[material])} ingots of {sheet[material]}.", Cell(ingots[material]))


def cost_obstacles(sheet: Sheet) -> Iterator[Check]:
    for name, field in RESOURCES.items():
        if sheet[costs[name]] > max(sheet[field], 0):
            yield Check(f"It needs {sheet[costs[name]]} {name.capitalize()}.", Cell(costs[name]))
