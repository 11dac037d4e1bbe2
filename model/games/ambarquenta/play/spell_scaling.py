"""The greater forms of a spell and its scaling options (pp. 304-305, 308)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from model.engine.numbers import divided, exact, figure, rounded, signed
from model.engine.rules_data import Row, check_references, split_list
from model.games.ambarquenta.play.spell_costs import AT_WILL
from model.games.ambarquenta.rulebook import data
from model.games.party import ROUNDS_IN_A_MINUTE

# How the tables write a figure that grows with the caster's ranks, as in "2 yards/rank".
PER_RANK = re.compile(r"(\d+(?:\.\d+)?) (foot|feet|[a-z]+?)s?/rank")

for file in ("spell_forms", "spell_scaling"):
    check_references(data(file), "spell", [row["name"] for row in data("spells")])


def greater_forms(spell: str) -> list[Row]:
    return [row for row in data("spell_forms") if row["spell"] == spell]


class Scaling(NamedTuple):
    """One taking of a row of spell_scaling.csv."""

    row: Row
    time: int


def scalings_of(spell: str, form: Row | None, way: str) -> Iterator[Scaling]:
    """An option that can be taken several times comes once for each."""
    for row in data("spell_scaling"):
        if row["spell"] != spell:
            continue
        is_of_way = not row["ways"] or way in split_list(row["ways"])
        is_of_form = not row["forms"] or (form is not None and form["name"] in split_list(row["forms"]))
        if is_of_way and is_of_form:
            yield from (Scaling(row, time) for time in range(1, row["most"] + 1))


def chosen_options(offered: Iterable[Scaling], ticked: Sequence[Scaling]) -> list[Row]:
    """With those that they need. Of the steps of one parameter, such as two durations, only the largest counts."""
    chosen = [scaling.row for scaling in ticked]
    needed = {name for option in chosen for name in split_list(option["needs"])} - {option["name"] for option in chosen}
    chosen += {option["name"]: option for option, _ in offered if option["name"] in needed}.values()
    steps = {option["group"]: option for option in sorted(chosen, key=lambda option: option["cost"])}
    return [option for option in chosen if not option["group"] or option is steps[option["group"]]]


def scaled_tn(costs: Sequence[int]) -> int:
    """The largest option counts whole, the second half, the third a third (p. 305)."""
    return rounded(sum(divided(cost, place) for place, cost in enumerate(sorted(costs, reverse=True), 1)))


def minutes_by_method(rounds: int) -> int:
    """In runes or as a song, a spell takes twice its usual time, and at least a minute (p. 302)."""
    return max(rounded(divided(2 * rounds, ROUNDS_IN_A_MINUTE)), 1)


def counted(number: int | Fraction, unit: str) -> str:
    if unit in ("foot", "feet"):
        return f"{figure(number)} {'foot' if number == 1 else 'feet'}"
    return f"{figure(number)} {unit}{'' if number == 1 else 's'}"


@lru_cache(maxsize=2000)
def at_ranks(text: str, ranks: int) -> str:
    """With "14 yards" for "2 yards/rank" at 7 ranks. Without ranks, the rule says more than a zero would."""
    if ranks <= 0:
        return text
    return PER_RANK.sub(lambda found: counted(exact(Fraction(found[1]) * ranks), found[2]), text)


def price_words(scaling: Scaling, offered: Iterable[Scaling], way: str, least_ranks: int, ranks: int) -> str:
    """An option with what it adds to the TN and the ranks that it takes, those of the options it needs included."""
    option = scaling.row
    costs = [chosen["cost"] for chosen in chosen_options(offered, [scaling])]
    times = f", up to {option['most']} times" if option["most"] > 1 else ""
    needs = f", with {' and '.join(split_list(option['needs']))}" if option["needs"] else ""
    test = "no test" if way == "Art" and option["name"] == AT_WILL else f"TN {signed(scaled_tn(costs))}"
    return f"{at_ranks(option['name'], ranks)}{times}{needs} ({test}, {least_ranks + sum(costs)} ranks)"
