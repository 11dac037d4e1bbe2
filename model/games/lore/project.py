"""The forging planner: item, materials, enchantments and forge give difficulty, ingots, time, cost and chance."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from model.engine.expression import Expr, If, Named
from model.engine.fields import Field
from model.engine.functions import added, at_least, joined, nearest, nearest_tenth, round_up, switch
from model.engine.lookups import BandLookup, Lookup
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, FLAG, OPTIONAL, TALLY, Choice, Numeric, choice
from model.games.dice import Dice
from model.games.lore import character
from model.games.lore.character import MATERIALS, NO_RULE, items, ratings, rules, values
from model.games.lore.items import can_take, effect_in_words

book = rules.book("enchantments")
forges = rules.book("forges")
ROLLS = Dice.of("2d6").ways()
HIGHEST_ROLL = max(ROLLS)
BONUS_PER_FAILURE = 3


def ways_to_reach(needed: int) -> int:
    return sum(ways for roll, ways in ROLLS.items() if roll >= needed)


def attempts_expected(needed: int) -> Fraction:
    failing = 1 - Fraction(ways_to_reach(needed), ROLLS.total())
    return 1 + failing * attempts_expected(needed - BONUS_PER_FAILURE) if failing else Fraction(1)


odds = rules.book(
    "odds",
    [
        {"needed": needed, "ways": ways_to_reach(needed), "attempts": attempts_expected(needed)}
        for needed in range(min(ROLLS), HIGHEST_ROLL + 2)
    ],
)
RESOURCES = {
    **{name.lower(): ratings[name] for name in ("Skill", "Strength", "Understanding")},
    "endurance": character.max_endurance,
    "experience": character.experience,
}
RENT_PER_WEEK = 3

job = values.input("job", "Job", choice("New", "Reforge", "Customize", "Repair"), "New")
item = values.input("project_item", "Item", choice("", *items.names))
forge = values.input("forge", "Forge", choice("", "Own", "Rented", *forges.names))
bundled = values.input("forge_bundle", "Take the forge's enchantments", FLAG)
wondrous = values.input("wondrous_chosen", "The Wondrous power is chosen", FLAG)
begun = values.input("project_begun", "Begun", FLAG)
begun_as = values.input("begun_as", "Begun as")
in_the_fire = rules.table("in_the_fire", "Ingots in the work")
in_the_fire.input("name", "Material", Choice(options=MATERIALS, open=True))
in_the_fire.input("count", "Ingots", character.AMOUNT)
failures = values.input("failures", "Failures", TALLY)
flaws = values.input("project_flaws", "Flaws so far")
ingots_lost = values.input("ingots_lost", "Ingots lost", replace(character.AMOUNT, hide_zero=True))
making = values.condition("is_making", job.among("New", "Reforge"))


def offered(material: Field, sheet: Sheet, row: int) -> Sequence[str]:
    given = (entry["enchantment"] for entry in book.fixed or () if entry["material"] == sheet[material])
    return ["", *(name for name in given if can_take(sheet[item], name))]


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
hopeless = values.helper(
    "hopeless_attempts",
    Named("Attempts that must fail", at_least(round_up((needed - HIGHEST_ROLL) / BONUS_PER_FAILURE), 0)),
)
attempts = values.helper(
    "attempts", hopeless + BandLookup(odds["attempts"], odds["needed"], needed - hopeless * BONUS_PER_FAILURE)
)
ROUGHLY = replace(DECIMAL, is_rounded=True)
expected_attempts = values.result("expected_attempts", "Attempts to expect", nearest_tenth(attempts), ROUGHLY)
expected_days = values.result("expected_days", "Days to expect", nearest(attempts * days))
expected_silver = values.result("expected_silver", "Silver to expect", nearest(attempts * rent))

PLAN = (
    job,
    item,
    forge,
    bundled,
    wondrous,
    own_ingots,
    *materials,
    *(own for fields in chosen.values() for own in fields),
)


def fixed_once_begun(sheet: Sheet, row: int) -> str:
    return "the project has begun, and is fixed until it is finished or scrapped" if sheet[begun] else ""


for planned in PLAN:
    planned.lock = fixed_once_begun
for recorded in (begun, begun_as):
    recorded.lock = lambda sheet, row: "Begin and Scrap set it"


def plan_in_words(sheet: Sheet) -> str:
    return "; ".join(f"{field.label} {sheet.text(field)}" for field in PLAN if sheet[field])


def offers_in_words(sheet: Sheet) -> list[tuple[str, str, str]]:
    """What the chosen materials can give the item: each enchantment with its price and its effect."""

    def price(entry: Row) -> str:
        paid = (f"{entry[name]} {name.capitalize()}" for name in RESOURCES if entry[name])
        return ", ".join((f"{entry['material']}: +Δ{entry['difficulty']}", *paid))

    used = [sheet[material] for material in materials]
    given = (entry for entry in book.fixed or () if entry["material"] in used)
    return [
        (entry["enchantment"], price(entry), effect_in_words(entry["enchantment"]))
        for entry in given
        if can_take(sheet[item], entry["enchantment"])
    ]


def is_altered(sheet: Sheet) -> bool:
    """A workbook cannot keep the plan of a begun project from being changed."""
    return bool(sheet[begun] and sheet[begun_as] not in ("", plan_in_words(sheet)))


def enchantments_of(sheet: Sheet) -> list[str]:
    """With the forge's, each without its rider in brackets."""
    own = [sheet[field] for fields in chosen.values() for field in fields if sheet[field]]
    bundle = forges.entries.get(sheet[forge].lower(), {}).get("enchantments", "") if sheet[bundled] else ""
    return [*own, *split_list(bundle)] if sheet[making] else []
