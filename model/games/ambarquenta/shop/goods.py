"""All that the shop sells and all that it would buy, each on its shelf (pp. 181-193)."""

from typing import NamedTuple

from model.engine.fields import Table
from model.engine.numbers import Number
from model.engine.rules_data import Row, check_name, check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.equipment.trade import price_of
from model.games.ambarquenta.equipment.whereabouts import things_of
from model.games.ambarquenta.rulebook import data

# The last shelf holds the character's own things.
OWN = "own"
SHELVES = {
    "weapons": "Weapons",
    "shields": "Shields",
    "armour": "Armour",
    "gear": "Gear",
    "provisions": "Clothes and food",
    "beasts": "Beasts",
    "herbs": "Herbs",
    OWN: "Sell",
}
CATEGORIES = {row["name"]: row for row in data("gear_categories")}
check_references(data("gear"), "category", CATEGORIES)
check_references(data("gear_categories"), "shelf", SHELVES)
check_references(data("gear_categories"), "place", armour.PLACES.options)
ARROWS = check_name("Arrows (20)", gear.book.names, "item")
HOME_MADE = "Home-made"
UNPRICED: Row = {"price": -1}
# Where a home-made entry leaves one of these empty, the book's holds.
INHERITED = ("price", "note", "role", "capacity")


class Ware(NamedTuple):
    # No two of one table that are on sale are called alike, nor are two of the character's own.
    name: str
    table: Table
    shelf: str
    group: str
    # Its row of the book, or of the house rules.
    entry: Row
    # Where it goes when it is bought. A service goes nowhere.
    place: str = ""
    # The row of a thing that the character owns, and how many of it there are.
    row: int | None = None
    owned: int = 0
    # The list in which that row stood, by which the thing is found again after an edit.
    among: tuple[Row, ...] = ()

    @property
    def is_own(self) -> bool:
        return self.row is not None

    @property
    def is_bow(self) -> bool:
        return self.entry.get("kind") == "bow"

    @property
    def is_arrows(self) -> bool:
        return self.table is gear.table and self.entry.get("name") == ARROWS

    @property
    def is_in_the_book(self) -> bool:
        return not self.entry.get("is_new")

    @property
    def is_made_to_measure(self) -> bool:
        return bool(self.entry.get("made_to_measure")) and not self.is_own

    def as_row(self) -> Row:
        """The row by which one of it stands in the character's list."""
        if self.table is weapons.table and self.name.lower() in weapons.book.entries:
            name, _, use = self.name.partition(", ")
            return {"name": name, "use": use}
        return {"name": self.name}


def weapon(entry: Row) -> Ware:
    shelf = "shields" if entry["kind"] == "shield" else "weapons"
    group = entry["skill"] or HOME_MADE
    return Ware(entry["name"], weapons.table, shelf, group, {**entry, "area": "weapon"}, "combat")


def piece(entry: Row) -> Ware:
    return Ware(entry["name"], armour.table, "armour", entry["material"], {**entry, "area": "armour"}, "worn")


def item(entry: Row) -> Ware:
    category = CATEGORIES.get(entry.get("category", ""))
    if category is None:
        shelf = "beasts" if entry["role"] in ("beast", "vehicle", "tack") else "gear"
        return Ware(entry["name"], gear.table, shelf, HOME_MADE, {**entry, "area": "A"}, "packed")
    place = "combat" if entry["name"] == ARROWS else category["place"]
    return Ware(entry["name"], gear.table, category["shelf"], category["name"].capitalize(), entry, place)


def entries(sheet: Sheet, book: Table, home: Table) -> list[Row]:
    """A home-made entry takes the place of the book's of that name, and keeps what it does not say itself."""
    found = {row["name"].lower(): row for row in book.fixed or ()}
    for row in reversed(range(sheet.size(home))):
        cells = ((field.key, sheet.get(field, row)) for field in home.inputs)
        own = {key: value for key, value in cells if value or key not in INHERITED}
        if name := own["name"].lower():
            printed = book.entries.get(name)
            new = {**UNPRICED, "note": "", "role": "", "is_new": True}
            found[name] = {**printed, **own, "name": printed["name"]} if printed else {**new, **own}
    return list(found.values())


def on_sale(sheet: Sheet) -> dict[str, Ware]:
    """Each way of using a weapon is a ware, as it has its own skill and figures."""
    arms = (entry for entry in entries(sheet, weapons.book, homemade.weapons) if entry["kind"] != "unarmed")
    found = (
        *map(weapon, arms),
        *map(piece, entries(sheet, armour.book, homemade.armour)),
        *map(item, entries(sheet, gear.book, homemade.gear)),
    )
    wares: dict[str, Ware] = {}
    for ware in sorted(found, key=lambda ware: not ware.is_in_the_book):
        wares[f"{ware.name} ({ware.table.key})" if ware.name in wares else ware.name] = ware
    return wares


def names_on_sale(sheet: Sheet) -> list[str]:
    """A weapon is named once, whatever its uses."""
    wares = sheet.cached(on_sale).values()
    return list(dict.fromkeys(ware.name if ware.shelf == "shields" else ware.as_row()["name"] for ware in wares))


def belongings(sheet: Sheet) -> dict[str, Ware]:
    listed = {(ware.table, ware.name.lower()): ware.entry for ware in sheet.cached(on_sale).values()}
    found = {}
    for table, row in things_of(sheet):
        is_weapon = table is weapons.table
        kind = sheet.get(weapons.entry if is_weapon else table.first, row)
        count = 1 if table is armour.table else sheet.get(table["quantity"], row)
        if kind and count and not (is_weapon and sheet.get(weapons.kind, row) == "unarmed"):
            name = sheet.row_name(table, row)
            name += f" ({table.label.lower()})" if name in found else ""
            entry = listed.get((table, kind.lower()), UNPRICED)
            found[name] = Ware(name, table, OWN, table.label, entry, "", row, count, sheet.document.rows(table))
    return found


def is_same(one: Ware, other: Ware) -> bool:
    return one.name == other.name and one.table is other.table and one.is_own == other.is_own


def row_after_edit(sheet: Sheet, ware: Ware) -> int | None:
    """Twins change their numbers when one goes, but a row that an edit did not touch is still the same object."""
    assert ware.row is not None
    old, rows = ware.among[ware.row], sheet.document.rows(ware.table)
    untouched = next((number for number, row in enumerate(rows) if row is old), None)
    if untouched is not None or len(rows) != len(ware.among):
        return untouched
    return ware.row if rows[ware.row].get("name") == old.get("name") else None


def found_again(sheet: Sheet, ware: Ware) -> Ware | None:
    """After an edit. None if it is no longer on sale, or no longer owned."""
    if not ware.is_own:
        return next((new for new in sheet.cached(on_sale).values() if is_same(new, ware)), None)
    row = row_after_edit(sheet, ware)
    return next((new for new in sheet.cached(belongings).values() if new.table is ware.table and new.row == row), None)


def list_price(sheet: Sheet, ware: Ware, draw_strength: int = 0) -> Number | None:
    """Of one. The book has the same price for buying and for selling, until it is haggled over (p. 181)."""
    if ware.row is not None and ware.table is weapons.table:
        draw_strength = sheet.get(weapons.draw, ware.row)
    return price_of(sheet, ware.entry, draw_strength)
