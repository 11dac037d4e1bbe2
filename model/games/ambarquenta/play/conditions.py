"""Conditions, such as stunned or bleeding, with their effects and clocks (pp. 225-239, 259-265)."""

from model.engine.expression import If
from model.engine.lookups import Lookup, Total
from model.engine.rules_data import check_name
from model.engine.value_types import FLAG, PENALTY, TALLY, Choice, Numeric
from model.games.ambarquenta.rulebook import rules, values

book = rules.book("conditions")


def condition(name: str) -> str:
    return check_name(name, book.names, "condition")


DEAD = condition("Dead")
ADRENALIN = condition("Adrenalin")
DRAINED = condition("Drained")
BLEEDING = condition("Bleeding")
NEAR_DEATH = condition("Near Death")
EXHAUSTED = condition("Exhausted")
INFECTED = condition("Infected")

table = rules.table("conditions", "Conditions")
name = table.input("name", "Condition", Choice(options=book.names, open=True), page=227, changes_in_play=True)
cause = table.input("cause", "Cause", help="The spell, wound or foe that it comes from.")
rounds = table.input(
    "rounds",
    "Rounds left",
    Numeric(least=0, most=99_999_999, hide_zero=True),
    help="Left empty, it holds until it is ended.",
)
amount = table.input(
    "amount", "Amount", TALLY, help="The points that it bleeds, or the result that a new test must reach."
)
is_bound = table.input("is_bound", "Bound", FLAG, page=234)

is_marked_dead = values.condition("is_marked_dead", Total(table.helper("is_death", If(name.equals(DEAD), 1, 0))) > 0)
has_adrenalin = values.condition("has_adrenalin", Total(table.helper("surges", If(name.equals(ADRENALIN), 1, 0))) > 0)
is_drained = values.condition("is_drained", Total(table.helper("drains", If(name.equals(DRAINED), 1, 0))) > 0)
PENALTY_LABELS = {
    "all_tests": "Conditions, on all tests",
    "bodily_tests": "Conditions, on tests of the body",
    "defences": "Conditions, on defences",
}
on_all_tests, on_bodily_tests, on_defences = (
    values.result(
        f"condition_penalty_{column}",
        label,
        Total(table.helper(column, Lookup(book[column], name))),
        PENALTY,
        page=227,
        changes_in_play=True,
    )
    for column, label in PENALTY_LABELS.items()
)
