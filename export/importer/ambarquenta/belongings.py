"""The weapons, armour and gear of an old sheet. Each is known by its name, in whichever of their lists it stands."""

import re
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.cells import value_at
from export.importer.contents import Entry, roles_by_heads
from export.importer.draft import Draft
from export.importer.figures import DAMAGE, details_in, figures_in, is_figure, tick_in, whole_in
from export.importer.tables import NOTE, Table
from export.importer.words import BRACKETS, Names, capitalised, key_of, tidy
from model.ambarquenta import armour, derived, gear, homemade, skills, weapons
from model.ambarquenta.base import ASPECTS
from model.fields import Cell
from model.kinds import read_number
from model.measures import KG_PER_POUND
from model.numbers import Number

QUANTITY = re.compile(
    r"^(\d{1,5}) ?[x×]? (?!ft|feet|yard|lb|kg|day|week|m\b|hand)|[ ,]*\(?\b[x×] ?(\d{1,5})\b\)?|× ?(\d{1,5})|[ :]+\(?(\d{1,5}) ?[x×]?\)?$",
    re.IGNORECASE,
)
WEIGHT = re.compile(r"[ ,(@–-]*(\d+(?:[.,]\d+)?) ?(lbs?|kg)\b\.?(?: each| ea\.?)?\)?", re.IGNORECASE)
PLACES = Names(VOCABULARY.words("place"))
PIECES = [(row["name"].removeprefix(row["material"]), row["name"]) for row in armour.book.fixed or ()]
# Pieces that come in one material only, such as gauntlets.
ONLY_PIECES = Names((piece, name) for piece, name in PIECES if sum(piece == other for other, _ in PIECES) == 1)
GEAR_WORDS = Names(
    (word, word)
    for name in (*gear.book.names, "Rations", "Bolts")
    for word in re.split(r"[,(]", name)[:1]
    if word not in ("Hammer", "Chain", "Pole")
)
MOST_WORDS = 8


class Item(NamedTuple):
    entry: Entry
    roles: Mapping[int, str]
    list: str
    # The book's name, or None for a thing that it lacks.
    name: str | None
    # Its text without the quantity and the weight.
    text: str
    rest: str
    quantity: int | None
    pounds: Number | None
    is_guess: bool

    def beside(self, *roles: str) -> list[Any]:
        return self.entry.beside(self.roles, *roles)

    @property
    def place(self) -> str | None:
        """Where it is carried."""
        texts = [*map(str, self.beside("place")), *details_in(self.rest).texts]
        is_off = any(tick_in(value) is False for value in self.beside("held"))
        return next(filter(None, map(PLACES.exact, texts)), "packed" if is_off else None)


def roles_of(table: Table | None) -> dict[int, str]:
    """Without a head, damage codes show by their letters, and weights by being the book's."""
    roles = roles_by_heads(table, VOCABULARY)
    for column, role in roles.items():
        if role == "quantity" and table and not any(is_figure(place.value) for place in table.column(column)):
            roles[column] = ""
    for column in table.columns if table else ():
        assert table
        cells = [(VOCABULARY.names(row.text), value_at(row.cells[column])) for row in table.rows if column in row.cells]
        if column in table.chosen_roles:
            continue
        if sum(bool(DAMAGE.match(str(value))) for _, value in cells) * 2 > len(cells):
            roles[column] = "damage"
        elif (
            not roles[column] and table.kind == "gear" and sum(is_figure(value) for _, value in cells) * 2 > len(cells)
        ):
            cells = [(names, value) for names, value in cells if is_figure(value)]
            numbers = [figures_in(value)[0].number for _, value in cells]
            weights = [
                gear.book.entries[names["gear"].name.lower()]["weight"] if "gear" in names else None
                for names, _ in cells
            ]
            are_weights = sum(number == weight != 1 for number, weight in zip(numbers, weights, strict=True)) * 3 > len(
                cells
            )
            if (
                are_weights
                or any(number != int(number) for number in numbers)
                or any(WEIGHT.match(str(value)) for _, value in cells)
            ):
                roles[column] = "weight"
            elif "quantity" not in roles.values() and numbers != list(range(1, max(len(cells), 3) + 1)):
                roles[column] = "quantity"
        elif roles[column] == "quantity" and [whole_in(value) for _, value in cells] == list(
            range(1, max(len(cells), 3) + 1)
        ):
            roles[column] = ""
    return roles


def identify(text: str, list_key: str, material: str) -> tuple[str, str | None, str, bool]:
    """The list, the book's name, the rest of the text, and whether the name is a guess."""
    names = VOCABULARY.names(text)
    for key in sorted(names.keys() & {"weapons", "armour", "gear"}, key=lambda key: key != list_key):
        return key, names[key].name, names[key].rest, False
    if list_key == "armour":
        # In "leather jacket, cowl and boots" the material holds for what follows.
        piece = VOCABULARY.names(f"{material} {text}").get("armour")
        if name := (piece and piece.name) or ONLY_PIECES.exact(BRACKETS.sub("", text)):
            return "armour", name, text, False
    bare = re.split(r"[(\[:]| [-–—] ", text)[0]
    for key in dict.fromkeys((list_key, "weapons", "armour", "gear")):
        if name := VOCABULARY.catalogues[key].near(bare):
            return key, name, text[len(bare) :], True
    for key in (list_key,) if list_key != "gear" else ("weapons", "armour"):
        within = text if list_key != "gear" else " ".join(BRACKETS.findall(text))
        guess = VOCABULARY.catalogues[key].abbreviated(bare) if list_key != "gear" else None
        if name := VOCABULARY.catalogues[key].within(within) or guess:
            return key, name, text, True
    return "gear" if GEAR_WORDS.within(bare) else list_key, None, text, False


def item_of(entry: Entry, roles: Mapping[int, str], last_material: str) -> Item:
    text, weight = entry.text, WEIGHT.search(entry.text)
    is_named_whole = any(not key_of(name.rest) for name in VOCABULARY.names(text).values()) and not text[0].isdigit()
    text = WEIGHT.sub("", text)
    counted = None if is_named_whole else QUANTITY.search(text)
    if counted and counted[4] and entry.list == "weapons" and not counted[0].endswith(("x", "×", ")")):
        counted = None
    text = tidy(text[: counted.start()] + text[counted.end() :]) if counted else text
    quantities = [
        *map(whole_in, entry.beside(roles, "quantity")),
        int(next(filter(None, counted.groups()))) if counted else None,
    ]
    if "quantity" not in roles.values() and not VOCABULARY.names(text).keys() & {"weapons", "armour"}:
        # Where weapons have their damage, other things may have their number.
        quantities += [whole_in(value) for value in entry.beside(roles, "damage") if is_figure(value)]
    quantity = next((number for number in quantities if number is not None), None)
    pounds = (
        read_number(weight[1].replace(",", ".")) / (KG_PER_POUND if weight[2].lower() == "kg" else 1)
        if weight
        else None
    )
    for column, place in entry.cells.items():
        if roles.get(column) == "weight" and is_figure(value_at(place)) and entry.table:
            is_metric = (
                "kg"
                in f"{entry.table.heads.get(column, '')} {place.value} {place.tab.units.get(place.position)}".lower()
            )
            pounds = figures_in(value_at(place))[0].number / (KG_PER_POUND if is_metric else 1)
    material = next(map(str, entry.beside(roles, "material")), "")
    own = VOCABULARY.names(f"{material} {text}").get("armour") if material else None
    list_key = entry.list if VOCABULARY.family(entry.list) == "belongings" else "gear"
    key, name, rest, is_guess = (
        ("armour", own.name, own.rest, False) if own else identify(text, list_key, last_material)
    )
    return Item(entry, roles, key, name, text, rest, quantity, pounds, is_guess)


def damage_of(item: Item) -> dict[str, Number]:
    aspects = {aspect[0]: aspect for aspect in ASPECTS[:3]}
    text = str(next(iter(item.beside("damage")), re.split("(?i)thrown", item.rest)[0] or item.rest))
    return {aspects[letter.lower()]: read_number(number) for number, letter in reversed(DAMAGE.findall(text))}


def use_of(draft: Draft, item: Item, name: str) -> str:
    """As stated, or else the use that gives the stated damage, or else the one with the best skill."""
    uses = [row["use"] for row in weapons.USES.get(name, ())]
    texts = [item.text, *(str(place.value) for place in item.entry.cells.values())]
    stated = [use for text in texts if "melee" not in key_of(text) and (use := VOCABULARY.uses.within(text)) in uses]
    if stated or len(uses) < 2 or weapons.USES[name][0]["kind"] == "shield":
        return stated[0] if stated else ""
    sheet, damage = draft.sheet, damage_of(item)
    trial = sheet.after(sheet.document.with_rows(weapons.table, [{"name": name, "use": use} for use in uses]))

    def merit(row: int) -> tuple[int, bool, int]:
        skill = sheet.find(skills.name, trial.get(weapons.skill, row))
        matches = sum(trial.get(weapons.table[aspect], row) == figure for aspect, figure in damage.items())
        return matches, uses[row] != "thrown", 0 if skill is None else sheet.get(skills.own, skill)

    return uses[max(range(len(uses)), key=merit)]


def counted(name: str, quantity: int | None) -> str:
    return name if quantity in (None, 1) else f"{name} ×{quantity}"


def own_name(item: Item) -> str:
    return capitalised(next(iter(details_in(item.text).texts), item.text))


def add_weapon(draft: Draft, item: Item) -> None:
    entry, name, damage = item.entry, item.name or own_name(item), damage_of(item)
    use = use_of(draft, item, name)
    held = [row for row, weapon in enumerate(draft.document.rows(weapons.table)) if weapon["name"] == name]
    is_stated = VOCABULARY.uses.within(item.text) or damage
    for row in held:
        if draft.document.get(Cell(weapons.use, row)) == use or not is_stated:
            if item.quantity and item.quantity > draft.document.get(Cell(weapons.quantity, row)) > 0:
                draft.document = draft.document.with_cell(Cell(weapons.quantity, row), min(item.quantity, 9999))
            return
    if item.name is None:
        # The stated code has this character's Prowess in it (p. 33).
        modifiers = {
            aspect: draft.sheet[derived.full_modifier if aspect == "blunt" else derived.half_modifier]
            for aspect in damage
        }
        own = {aspect: max(figure - modifiers[aspect], 0) for aspect, figure in damage.items()}
        draft.add(homemade.weapons, entry, {"name": name, "weight": item.pounds, **own})
        draft.remark(
            entry.place,
            name,
            "It is not in the book, and is kept as a home-made weapon. Give its skill under House Rules.",
        )
    shown = counted(f"{name} ({use})" if use else name, item.quantity)
    row = draft.add(
        weapons.table,
        entry,
        {"name": name, "use": use, "quantity": 0 if held else item.quantity, "place": item.place},
        shown,
    )
    for column, place in entry.cells.items():
        if (
            item.name
            and item.roles.get(column) == "attack"
            and is_figure(value_at(place))
            and (stated := whole_in(value_at(place))) is not None
        ):
            sheet = draft.sheet
            ours = sheet.get(weapons.attack, row)
            draft.expect(Cell(weapons.attack, row), stated, place, ())


def add_armour(draft: Draft, item: Item) -> None:
    entry, name = item.entry, item.name or own_name(item)
    # A piece is often written once for each part of the body that it covers.
    if draft.document.find(armour.table, name) is not None:
        return
    if item.name is None:
        draft.add(homemade.armour, entry, {"name": name, "weight": item.pounds})
        draft.remark(
            entry.place,
            name,
            "It is not in the book, and is kept as home-made armour. Say what it covers under House Rules.",
        )
    is_unfitted = "unfitted" in key_of(item.text) or any(tick_in(value) is False for value in item.beside("fitted"))
    place = item.place if item.place != "combat" else None
    draft.add(
        armour.table,
        entry,
        {"name": name, "fitted": not is_unfitted, "place": place},
        f"{name} (unfitted)" if is_unfitted else name,
    )


def add_gear(draft: Draft, item: Item) -> None:
    entry, name, quantity = item.entry, item.name or item.text[:1].upper() + item.text[1:], item.quantity
    earlier = [
        taken.origin
        for taken in draft.taken
        if isinstance(taken.origin, Entry) and taken.origin.list == "gear" and taken.text.partition(" ×")[0] == name
    ]
    if any(
        other.table is not entry.table and other.place and entry.place and other.place.tab is not entry.place.tab
        for other in earlier
    ):
        return
    notes = [*(details_in(item.rest).texts if item.name else ()), *map(str, item.beside(NOTE, "place"))]
    notes = [note for note in notes if not PLACES.exact(note)]
    bundle = re.search(r"\((\d+)\)$", name) if item.name else None
    if bundle and quantity and bundle[0] not in entry.text and quantity > 1:
        # The book sells these by the bundle.
        notes.append(f"{quantity} in all")
        quantity = ceil(quantity / int(bundle[1]))
    listed = gear.book.entries[name.lower()]["weight"] if item.name else None
    is_as_listed = (
        listed is not None
        and item.pounds is not None
        and any(abs(item.pounds - listed * count) <= max(listed * count / 10, 0.1) for count in (1, quantity or 1))
    )
    row = {
        "name": name[:200],
        "quantity": quantity,
        "place": item.place,
        "weight_each": None if is_as_listed else item.pounds,
        "note": ", ".join(notes)[:1000],
    }
    draft.add(gear.table, entry, row, counted(name, quantity))


def read_belongings(draft: Draft, entries: Sequence[Entry]) -> None:
    roles = {table: roles_of(table) for table in {entry.table for entry in entries}}
    draft.roles |= {table: own for table, own in roles.items() if table}
    material = ""
    # A list of weapons says more about each than the inventory that names them again.
    for entry in sorted(entries, key=lambda entry: entry.list == "gear"):
        item = item_of(entry, roles[entry.table], material)
        if item.name is None and (
            len(item.text.split()) > MOST_WORDS
            or is_figure(item.text)
            and len(item.text) < 5
            or "skills" in VOCABULARY.names(item.text)
            and item.list != "gear"
        ):
            draft.keep(entry.place, entry.text)
            continue
        if item.quantity == 0 and item.list != "weapons":
            continue
        if item.name and item.is_guess:
            draft.remark(entry.place, entry.text, f"Read as {item.name}.")
        if item.list != "gear":
            notes = [
                *([entry.text] if item.is_guess else ()),
                *(
                    f"{item.name or item.text}: {note}"
                    for note in item.beside(NOTE)
                    if not VOCABULARY.uses.exact(str(note))
                ),
            ]
            for note in notes:
                draft.keep(entry.place, note)
        if item.list == "armour" and item.name:
            material = armour.book.entries[item.name.lower()]["material"]
        {"weapons": add_weapon, "armour": add_armour, "gear": add_gear}[item.list](draft, item)
