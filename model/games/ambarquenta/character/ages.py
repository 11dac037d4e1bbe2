"""Age categories, and the share of picks that the young get (pp. 68-69)."""

from fractions import Fraction

from model.engine.expression import Expr, If, Unexplained
from model.engine.functions import added, clamped
from model.engine.lookups import Lookup
from model.engine.value_types import TEXT
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character.bonuses import modified
from model.games.ambarquenta.character.origin import age, of_people
from model.games.ambarquenta.rulebook import data, rules, values

book = rules.book("ages", [{**row, "number": number} for number, row in enumerate(data("ages"), 1)])
NAMES = {row["number"]: row["name"] for row in book.entries.values()}
ADULT, OLD, AGED = (book.entries[name]["number"] for name in ("adult", "old", "aged"))
STARTS = ("youth_from", "adult_from", "starting_age", "middle_aged_from", "old_from", "aged_from")

# A category that a people lacks starts at 0: Elves never grow old, and Orcs have no ages at all.
reached = added(*(If((of_people(start) > 0) & (age >= of_people(start)), 1, 0) for start in STARTS))
by_years = values.helper("age_step_by_years", If((age > 0) & (of_people("starting_age") > 0), 1 + reached, ADULT))
category = values.helper("age_step", Unexplained("Age", modified("Age category", by_years)))


def of_age(column: str) -> Expr:
    return Unexplained("Age", Lookup(book[column], category, by=book["number"]))


age_category = values.result("age_category", "Age category", of_age("name"), TEXT, page=68)


def part_lived(start: Expr | int, end: Expr) -> Expr:
    return clamped((age - start) / (end - start), 0, 1)


last_of_childhood = of_people("youth_from") - 1
last_of_youth = of_people("adult_from") - 1
exact_age = optional_rules.picks_by_exact_age & (age > 0) & (category < ADULT) & (of_people("starting_age") > 0)
of_youth = part_lived(last_of_childhood, last_of_youth) / 3
TWO_THIRDS = Fraction(2, 3)
youth_share = values.helper(
    "youth_share", If(exact_age, part_lived(0, last_of_childhood) * TWO_THIRDS + of_youth, of_age("youth_share"))
)
apprenticeship_share = values.helper(
    "apprenticeship_share",
    If(
        exact_age,
        of_youth + part_lived(last_of_youth, of_people("starting_age")) * TWO_THIRDS,
        of_age("apprenticeship_share"),
    ),
)
