"""Home-made entries. They have the columns of the book's tables, and are looked up first."""

from collections.abc import Sequence
from dataclasses import replace

from model.engine.expression import Expr, Operand
from model.engine.fields import Table
from model.engine.lookups import Lookup
from model.engine.sheet import Sheet
from model.engine.value_types import MODIFIER, TALLY, WHOLE, Choice, Numeric, choice
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.equipment.money import PRICE
from model.games.ambarquenta.rulebook import ASPECTS, ATTRIBUTES, DIFFICULTIES, data, rules

AMOUNT = Numeric(least=0, most=9999, whole=False, hide_zero=True)
CATEGORIES = tuple(dict.fromkeys(row["category"] for row in data("skills")))

peoples = rules.table("home_peoples", "Home-made peoples", campaign=True)
peoples.input("name", "People")
peoples.input(
    "like",
    "Otherwise like",
    choice(*(row["name"] for row in data("peoples"))),
    "Eriadorians",
    help="Size, ages, culture and racial abilities are taken from this people.",
)
for attribute in ATTRIBUTES.values():
    peoples.input(attribute["key"], attribute["short"], MODIFIER)

skills = rules.table("home_skills", "Home-made skills", campaign=True)
skills.input("name", "Skill")
skills.input("category", "Category", choice(*CATEGORIES), "Craft")
for number in (1, 2, 3):
    skills.input(f"attribute_{number}", f"Attribute {number}", choice("", *ATTRIBUTES))
skills.input("cutback", "Cutback", replace(WHOLE, style="signed"), -5)
skills.input("difficulty", "Difficulty", choice(*DIFFICULTIES), "average")
skills.input("untrained", "Untrained", replace(WHOLE, style="signed"), -4)

abilities = rules.table("home_abilities", "Home-made abilities", campaign=True)
abilities.input("name", "Ability")
abilities.input("type", "Type", choice("talent", "edge", "flaw", "racial"), "edge")
abilities.input("category", "Category", choice(*dict.fromkeys(row["category"] for row in data("abilities"))), "special")
abilities.input("picks", "Picks", TALLY)
abilities.input("further", "Further level", TALLY)
abilities.input("summary", "Effect")

weapons = rules.table("home_weapons", "Home-made weapons", campaign=True)
weapons.input("name", "Weapon")
weapons.input("kind", "Kind", choice("melee", "shield", "unarmed", "thrown", "bow"), "melee")
weapons.input("skill", "Skill", Choice(options=tuple(dict.fromkeys(w["skill"] for w in data("weapons"))), open=True))
for aspect in ASPECTS[:3]:
    weapons.input(aspect, aspect.capitalize(), AMOUNT)
weapons.input("attack_ap", "AP", TALLY)
weapons.input("parry_ap", "Parry AP", TALLY)
weapons.input("parry", "Parry", MODIFIER)
weapons.input("fumble", "Fumble", TALLY)
weapons.input("breakage", "Break", TALLY)
weapons.input("least_strength", "St", TALLY)
weapons.input("reach", "Reach or range")
weapons.input("weight", "lb", AMOUNT)

armour = rules.table("home_armour", "Home-made armour", campaign=True)
armour.input("name", "Piece")
armour.input("material", "Material", choice(*(row["name"] for row in data("materials"))), "Leather")
armour.input("covers", "Covers", help="Body parts, such as: shoulder, upper arm, chest, belly.")
armour.input("fitted_most", "Max. penalty", AMOUNT)
armour.input("fitted_least", "Min. penalty", AMOUNT)
armour.input("weight", "lb", AMOUNT)

gear = rules.table("home_gear", "Home-made gear", campaign=True)
gear.input("name", "Item")
gear.input("weight", "lb", AMOUNT)
gear.input("price", "Price", PRICE)
gear.input("capacity", "Holds (lb)", replace(AMOUNT, most=999_999), help="For a container, a beast or a vehicle.")
gear.input(
    "role",
    "Kind",
    choice("", "container", "beast", "vehicle", "tack"),
    help="No one carries a beast or a vehicle, and a beast bears its own tack.",
)
gear.input("note", "Note")


def entry(book: Table, home: Table, column: str, key: Operand, otherwise: Operand | None = None) -> Expr:
    """A figure of the entry named `key`, home-made or from the book."""
    printed = Lookup(book[column], key, otherwise)
    return Lookup(home[column], key, printed) if column in home.fields else printed


def known(book: Table, home: Table, key: Operand) -> Expr:
    return ~entry(book, home, "name", key).equals("")


def picker(names: Sequence[str], home: Table) -> Choice:
    def offer(sheet: Sheet, row: int) -> Sequence[str]:
        return [*filter(None, sheet.column(home["name"])), *names]

    return Choice(options=tuple(names), open=True, offer=offer, other_words=everyday_words)
