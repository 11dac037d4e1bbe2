"""People, sex, age and Grace (chapters 1 and 3)."""

from model.engine.expression import Expr, Named
from model.engine.functions import round_down
from model.engine.lookups import BandLookup, Lookup
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, PROSE, TALLY, TEXT, Numeric, Picture, choice, whole
from model.games.ambarquenta import homemade
from model.games.ambarquenta.rulebook import rules, values

book = rules.book("peoples")
grace_table = rules.book("grace")
COMMON = "Eriadorians"

people = values.input("people", "People", homemade.picker(book.names, homemade.peoples), COMMON, page=34)
sex = values.input("sex", "Sex", choice("male", "female"), "male")
age = values.input("age", "Age", TALLY, page=68, help="Left empty, the character counts as a grown adult.")
borne_child = values.input(
    "borne_child", "Has borne a child", FLAG, page=30, help="An Elf takes the adjustments for women only after this."
)
appearance = values.input("appearance", "Appearance")
background = values.input("background", "Background", PROSE)
portrait = values.input("portrait", "Portrait", Picture())
grace = values.input("grace", "Grace", whole(1, 200), 11, page=16)
social_rank = values.input("social_rank", "Social Rank", Numeric(least=-20, most=20, style="signed"), page=16)

# A people that no table knows keeps its name and counts as common Men.
kin = values.helper("kin", Lookup(homemade.peoples["like"], people, Lookup(book["name"], people, COMMON)), TEXT)
female = values.condition("is_female", sex.equals("female"))


def of_people(column: str) -> Expr:
    return Lookup(book[column], kin)


def people_row(sheet: Sheet) -> Row:
    return book.entries[sheet[kin].lower()]


def least_social_rank(sheet: Sheet) -> int:
    """Before the middle of the Third Age, rank 3 is enough for the pure-blooded (p. 48)."""
    return int(min(people_row(sheet)["least_rank"], 3))


def is_barred(sheet: Sheet, what: str) -> bool:
    """Whether the people does without something, such as Sorcery."""
    return what in split_list(people_row(sheet)["bars"])


race = values.helper("race", of_people("race"), TEXT)


def from_grace(column: str) -> Expr:
    """Above 20, each full twenty counts as the last row, and the remainder as its own (p. 16)."""
    twenties = round_down(grace / 20)
    top = BandLookup(grace_table[column], grace_table["grace"], 20)
    return Named("Each full 20 of Grace", twenties * top) + BandLookup(
        grace_table[column], grace_table["grace"], grace - twenties * 20
    )


grace_points = values.result("grace_points", "Points from Grace", from_grace("points"), page=16)
grace_picks = values.result("grace_picks", "Picks for Social Rank", from_grace("picks"), page=16)
