"""What a row of weapons, armour or gear says: the book's name for the thing, how many there are, and their weight."""

import re
from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from export.importer.ambarquenta.names import names_of_kind
from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.building.records import Entry, Roles, named_values, text_at
from export.importer.language.figures import DAMAGE, details_in, figures_in, is_figure, tick_in, whole_in
from export.importer.language.own_names import Naming, naming_in
from export.importer.language.terms import Name
from export.importer.language.words import BRACKETS, Names, key_of, tidy
from export.importer.tables import Table
from model.engine.measures import KG_PER_POUND
from model.engine.numbers import Number
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.rulebook import data

LISTS = ("weapons", "armour", "gear")
COUNT_BEFORE = r"^(\d{1,5}) ?[x×]? (?!ft|feet|yard|lb|kg|day|week|m\b|hand)"
COUNT_WITH_SIGN = r"[ ,]*\(?(?:\bx|×) ?(\d{1,5})\b\)?|[ ,:]+\(?(\d{1,5}) ?(?:[x×]|doses?|pcs|pieces)\)?$"
# After a weapon, a bare number is its attack.
BARE_COUNT = r"[ :]+(\d{1,5})$"
QUANTITY = rf"(?i){COUNT_BEFORE}|{COUNT_WITH_SIGN}| +\((\d{{1,5}})\)$"
WEIGHT = re.compile(r"[ ,(@–-]*(\d+(?:[.,]\d+)?) ?(lbs?|kg)\b\.?(?: each| ea\.?)?\)?", re.IGNORECASE)
PLACES = names_of_kind("place")
PIECES = [(row["name"].removeprefix(row["material"]), row["name"]) for row in data("armour")]
# Pieces that come in one material only, such as gauntlets.
ONLY_PIECES = Names((piece, name) for piece, name in PIECES if sum(piece == other for other, _ in PIECES) == 1)
# These make a thing gear though it stands among the weapons, as a quiver does.
GEAR_WORDS = Names(
    (word, word)
    for name in (*gear.book.names, "Rations", "Bolts")
    if (word := re.split(r"[,(]", name)[0]) not in ("Hammer", "Chain", "Pole")
)
HOLDERS = {row["name"] for row in data("gear") if row["capacity"] or row["role"] in gear.HOLDING_ROLES}


class Item(NamedTuple):
    entry: Entry
    roles: Roles
    list: str
    # None for a thing that the book lacks.
    found: Name | None
    # Its text without the quantity and the weight.
    text: str
    quantity: int | None
    pounds: Number | None
    own_name: str = ""
    # Which of several that are called alike; otherwise 0.
    twin: int = 0

    @property
    def rest(self) -> str:
        return self.found.rest if self.found else self.text

    def beside(self, *roles: str) -> Sequence[Any]:
        return self.entry.beside(self.roles, *roles)

    def is_crossed_out(self, role: str) -> bool:
        return any(tick_in(value) is False for value in self.beside(role))

    @property
    def place(self) -> str | None:
        """Where it is carried."""
        texts = [*map(str, self.beside("place")), *details_in(self.rest).texts]
        return next(filter(None, map(PLACES.exact, texts)), "packed" if self.is_crossed_out("held") else None)


def book_weight(text: str) -> Number | None:
    name = VOCABULARY.names(text).get("gear")
    return gear.book.entries[name.name.lower()]["weight"] if name else None


def role_by_contents(table: Table, column: int, roles: Roles) -> str:
    """Damage codes show by their letters, and weights by being the book's or having fractions."""
    values, role = named_values(table, column), roles[column]
    figures = [(text, figure.number) for text, value in values if is_figure(value) for figure in figures_in(value)[:1]]
    is_numbering = [number for _, number in figures] == list(range(1, max(len(figures), 3) + 1))
    if sum(bool(DAMAGE.match(str(value))) for _, value in values) * 2 > len(values):
        return "damage"
    if role == "quantity" and (is_numbering or not figures):
        return ""
    is_gear = table.kind == "gear" or sum("gear" in VOCABULARY.names(text) for text, _ in values) * 2 > len(values)
    if role or not is_gear or len(figures) * 2 <= len(values):
        return role
    are_listed = sum(number == book_weight(text) != 1 for text, number in figures) * 3 > len(figures)
    if are_listed or any(number % 1 for _, number in figures) or any(WEIGHT.match(str(value)) for _, value in values):
        return "weight"
    return "" if is_numbering or "quantity" in roles.values() else "quantity"


def guessed(text: str, list_key: str) -> tuple[str, Name | None]:
    """A name with a slip, cut short, or amid other words. Among the gear only a bracket can hold one."""
    bare = re.split(r"[(\[:]| [-–—] ", text)[0]
    for key in dict.fromkeys((list_key, *LISTS)):
        if name := VOCABULARY.catalogues[key].near(bare):
            return key, Name(name, text[len(bare) :], is_guess=True)
    for key in ("weapons", "armour"):
        book = VOCABULARY.catalogues[key]
        shortened = None if VOCABULARY.names(text) else book.abbreviated(bare)
        in_brackets = book.within(" ".join(BRACKETS.findall(text))) if list_key == "gear" else None
        if name := (book.within(text) or shortened) if key == list_key else in_brackets:
            return key, Name(name, text, is_guess=True)
    return "gear" if GEAR_WORDS.within(bare) else list_key, None


def identified(text: str, list_key: str, material: str) -> tuple[str, Name | None]:
    """The list and the name. In "leather jacket, cowl and boots" the material holds for what follows."""
    names = VOCABULARY.names(text)
    if known := [key for key in (list_key, *LISTS) if key in names]:
        return known[0], names[known[0]]
    if list_key == "armour":
        piece = VOCABULARY.names(f"{material} {text}").get("armour")
        if name := piece.name if piece else ONLY_PIECES.exact(BRACKETS.sub("", text)):
            return "armour", Name(name, text)
    return guessed(text, list_key)


def without_count(entry: Entry) -> tuple[str, int | None]:
    """Some names of the book have a number of their own, as Arrows (20)."""
    text = WEIGHT.sub("", entry.text)
    is_whole_name = not text[:1].isdigit() and any(
        not key_of(name.rest) for name in VOCABULARY.names(entry.text).values()
    )
    found = (
        None if is_whole_name else re.search(QUANTITY if entry.list == "weapons" else f"{QUANTITY}|{BARE_COUNT}", text)
    )
    if found is None:
        return text, None
    return tidy(text[: found.start()] + text[found.end() :]), int(found[found.lastindex or 0])


def pounds_of(entry: Entry, roles: Roles) -> Number | None:
    """From its column, whose head may give the unit, or else from its own text."""
    heads = entry.table.heads if entry.table else {}
    cells = ((column, text_at(place)) for column, place in entry.cells.items() if roles.get(column) == "weight")
    texts = [f"{text} {heads.get(column, '')}" for column, text in cells if is_figure(text)]
    for text in (*texts, *map(" ".join, WEIGHT.findall(entry.text))):
        for figure in figures_in(text):
            return figure.number / KG_PER_POUND if "kg" in text.lower() else figure.number
    return None


def after_kind(text: str) -> str | None:
    """Of gear, only beasts, vehicles and containers are taken to have names: Map (parchment) is no parchment."""
    names = VOCABULARY.names(text)
    for key in (key for key in LISTS if key in names):
        if key != "gear" or names[key].name in HOLDERS:
            return names[key].rest
    return None


def naming_of(entry: Entry) -> Naming:
    bare = BRACKETS.split(entry.text)[0]
    is_misspelt = any(VOCABULARY.catalogues[key].near(bare) for key in LISTS)
    is_plain = is_misspelt or GEAR_WORDS.within(bare) or not VOCABULARY.names(entry.text).keys().isdisjoint(LISTS)
    return naming_in(entry.text, after_kind, bool(is_plain))


def item_of(entry: Entry, roles: Roles, last_material: str) -> Item:
    naming = naming_of(entry)
    unnamed = entry._replace(text=naming.text)
    text, count = without_count(unnamed)
    counts = [
        *(ceil(figure.number) for value in entry.beside(roles, "quantity") for figure in figures_in(value)),
        count,
    ]
    if "quantity" not in roles.values() and VOCABULARY.names(text).keys().isdisjoint(("weapons", "armour")):
        # Where weapons have their damage, other things may have their number.
        counts += map(whole_in, filter(is_figure, entry.beside(roles, "damage")))
    key, found = identified(text, entry.list if entry.list in LISTS else "gear", last_material)
    for material in entry.beside(roles, "material"):
        if piece := VOCABULARY.names(f"{material} {text}").get("armour"):
            key, found = "armour", piece
    quantity = next((number for number in counts if number is not None), None)
    return Item(entry, roles, key, found, text, quantity, pounds_of(unnamed, roles), naming.own_name, naming.twin)
