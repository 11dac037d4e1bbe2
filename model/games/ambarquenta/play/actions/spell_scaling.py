"""The greater forms of a spell and its scaling options (pp. 304-305, 308)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from model.engine.numbers import divided, rounded
from model.engine.rules_data import Row, check_references, split_list
from model.games.ambarquenta.rulebook import data
from model.games.questions import Option, Options

ROUNDS_IN_A_MINUTE = 10

for file in ("spell_forms", "spell_scaling"):
    check_references(data(file), "spell", [row["name"] for row in data("spells")])


def greater_forms(spell: str) -> list[Row]:
    return [row for row in data("spell_forms") if row["spell"] == spell]


def forms_of(spell: str) -> Options:
    """The value of a greater form is its row of spell_forms.csv."""
    return [Option(None, "as usual"), *(Option(row, row["name"]) for row in greater_forms(spell))]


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


def label_of(scaling: Scaling) -> str:
    again = f" (again, no. {scaling.time})" if scaling.time > 1 else ""
    return f"{scaling.row['name']} +{scaling.row['cost']}{again}"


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
