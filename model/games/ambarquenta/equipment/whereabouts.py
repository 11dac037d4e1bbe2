"""A character's things, grouped by where they are."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from model.engine.fields import Table
from model.engine.numbers import Number, exact
from model.engine.row_names import second_uses
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade
from model.games.ambarquenta.equipment import armour, gear, weapons

PLACE_TITLES = {"worn": "Worn", "combat": "At hand", "packed": "Packed", "led": "Led or driven", "left": "Left behind"}

Thing = tuple[Table, int]


class Whereabouts(NamedTuple):
    title: str
    # The gear row of the container, beast or cart; None for a place.
    holder: int | None
    things: Sequence[Thing]
    # In lb, with all that is inside the things. A place leaves out beasts, carts and what they bear.
    weight: Number


def holder_of(sheet: Sheet, table: Table, row: int) -> int | None:
    """The gear row of the container that a thing lies directly in."""
    number: int = sheet.get(table["holder"], row)
    return number - 1 if number else None


def things_of(sheet: Sheet) -> list[Thing]:
    """A second use of a weapon is no thing of its own."""
    things: list[Thing] = []
    for table in gear.THINGS:
        uses = second_uses(sheet.columns, table)
        things += [(table, row) for row in range(sheet.size(table)) if row not in uses]
    return things


def weight_carried(sheet: Sheet, table: Table, row: int) -> Number:
    if sheet.get(table["is_off_the_character"], row):
        return 0
    weight: Number = sheet.get(table["weight"], row) + (sheet.get(gear.contents, row) if table is gear.table else 0)
    return weight


def whereabouts(sheet: Sheet) -> list[Whereabouts]:
    """Worn, at hand, packed, each container, beast and cart, and left behind. Each thing is in exactly one of them."""
    in_place: dict[str, list[Thing]] = defaultdict(list)
    in_holder: dict[int, list[Thing]] = defaultdict(list)
    for table, row in things_of(sheet):
        holder = holder_of(sheet, table, row)
        place = sheet.get(table["where"], row)
        is_led = place != "left" and sheet.get(table["is_off_the_character"], row)
        group = in_place["led" if is_led else place] if holder is None else in_holder[holder]
        group.append((table, row))

    def place_group(place: str) -> Whereabouts:
        weight = exact(sum(weight_carried(sheet, *thing) for thing in in_place[place]))
        return Whereabouts(PLACE_TITLES[place], None, in_place[place], weight)

    holders = [
        Whereabouts(sheet.row_name(gear.table, row), row, in_holder[row], sheet.get(gear.contents, row))
        for row, is_holder in enumerate(sheet.column(gear.is_holder))
        if is_holder
    ]
    groups = [*map(place_group, ("worn", "combat", "packed", "led")), *holders, place_group("left")]
    return [group for group in groups if group.things or group.holder is not None]


def list_for(sheet: Sheet, name: str) -> Table:
    """The list in which a thing of this name belongs: weapons, armour, or else gear."""
    for table, book, home in (
        (weapons.table, weapons.book, homemade.weapons),
        (armour.table, armour.book, homemade.armour),
    ):
        if name and (name.lower() in book.entries or sheet.find(home["name"], name) is not None):
            return table
    return gear.table
