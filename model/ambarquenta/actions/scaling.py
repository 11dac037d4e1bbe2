"""The greater forms of a spell and its scaling options (pp. 304-305, 308)."""

from collections.abc import Mapping, Sequence

from model.ambarquenta.base import data
from model.data import Row, listed
from model.numbers import divided, rounded

USUAL_FORM = "as usual"


def forms_of(spell: str) -> dict[str, Row]:
    return {row["name"]: row for row in data("spell_forms") if row["spell"] == spell}


def options_of(spell: str, form: str, way: str) -> dict[str, Row]:
    """By their words. One that can be taken several times is offered once for each."""
    options = {}
    for row in data("spell_scaling"):
        is_open = way in (listed(row["ways"]) or [way]) and form in (listed(row["forms"]) or [form])
        for time in range(1, row["most"] + 1) if row["spell"] == spell and is_open else ():
            options[f"{row['name']} +{row['cost']}" + (f" (again, no. {time})" if time > 1 else "")] = row
    return options


def chosen_options(offered: Mapping[str, Row], ticked: Sequence[str]) -> list[Row]:
    """With those that they need. Of the steps of one parameter, such as two durations, only the largest counts."""
    chosen = [offered[words] for words in ticked]
    needed = {name for option in chosen for name in listed(option["needs"])} - {option["name"] for option in chosen}
    chosen += {option["name"]: option for option in offered.values() if option["name"] in needed}.values()
    steps = {option["group"]: option for option in sorted(chosen, key=lambda option: option["cost"])}
    return [option for option in chosen if not option["group"] or option is steps[option["group"]]]


def scaled_tn(costs: Sequence[int]) -> int:
    """The largest option counts whole, the second half, the third a third (p. 305)."""
    return rounded(sum(divided(cost, place) for place, cost in enumerate(sorted(costs, reverse=True), 1)))
