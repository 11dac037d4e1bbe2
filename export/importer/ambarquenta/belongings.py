"""Gives the character the weapons, armour and gear of an old sheet, in whichever of their lists each stands."""

import re
from collections.abc import Sequence
from functools import partial
from math import ceil, isclose

from export.importer.ambarquenta.items import PLACES, Item, book_weight, item_of, role_by_contents
from export.importer.ambarquenta.vocabulary import USES, VOCABULARY
from export.importer.building.contents import roles_by_contents
from export.importer.building.draft import Draft
from export.importer.building.records import Entry, by_table, text_at
from export.importer.language.figures import DAMAGE, details_in, is_figure, whole_in
from export.importer.language.terms import SHORT
from export.importer.language.words import BRACKETS, capitalised, key_of
from export.importer.tables import NOTE, Table
from model.engine.fields import Cell
from model.engine.fields import Table as RulesTable
from model.engine.numbers import Number
from model.engine.row_names import OWN_NAME
from model.engine.sheet import Sheet
from model.engine.typed_numbers import read_number
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import derived, skills
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.rulebook import ASPECTS

MOST_WORDS_OF_A_NAME = 8
HOME_MADE = {
    "weapons": (homemade.weapons, "weapon", "A home-made weapon gets its skill under House Rules."),
    "armour": (homemade.armour, "piece of armour", "What home-made armour covers is set under House Rules."),
}
ASPECT_BY_LETTER = {aspect[0]: aspect for aspect in ASPECTS}


def name_of(item: Item) -> str:
    if item.found:
        return item.found.name
    if item.list == "gear":
        return (item.text[:1].upper() + item.text[1:])[:200]
    return capitalised(next(iter(details_in(item.text).texts), item.text))


def counted(name: str, quantity: int | None) -> str:
    return name if quantity in (None, 1) else f"{name} ×{quantity}"


def called(item: Item, name: str) -> str:
    return f"{name} “{item.own_name}”" if item.own_name else name


def rows_of_same(draft: Draft, table: RulesTable, item: Item) -> list[int]:
    """The rows of the thing that `item` names again. Another own name, or a higher number, makes it another thing."""
    rows = draft.document.rows(table)
    alike = [number for number, row in enumerate(rows) if row.get("name", "").lower() == name_of(item).lower()]
    # An inventory often calls a named weapon by its kind alone.
    if item.own_name or item.twin or item.entry.list != "gear":
        alike = [number for number in alike if rows[number].get(OWN_NAME, "").lower() == item.own_name.lower()]
    if item.twin:
        things = [number for number in alike if rows[number].get("quantity") != 0]
        return [number for number in alike if number >= things[item.twin - 1]] if item.twin <= len(things) else []
    return alike


def damage_of(item: Item) -> dict[str, Number]:
    in_hand = re.split("(?i)thrown", item.rest)[0] or item.rest
    codes = DAMAGE.findall(str(next(iter(item.beside("damage")), in_hand)))
    return {ASPECT_BY_LETTER[letter.lower()]: read_number(number) for number, letter in reversed(codes)}


def use_of(sheet: Sheet, item: Item) -> str:
    """As stated, or else the use that gives the stated damage, or else the one with the best skill."""
    name, damage = name_of(item), damage_of(item)
    uses: list[str] = [row["use"] for row in weapons.USES.get(name, ())]
    texts = [item.text, *map(text_at, item.entry.cells.values())]
    stated = [use for text in texts if "melee" not in key_of(text) and (use := USES.within(text)) and use in uses]
    if stated or len(uses) < 2 or weapons.USES[name][0]["kind"] == "shield":
        return stated[0] if stated else ""
    trial = sheet.after(sheet.document.with_rows(weapons.table, [{"name": name, "use": use} for use in uses]))

    def merit(row: int) -> tuple[int, bool, int]:
        skill = trial.find(skills.name, trial.get(weapons.skill, row))
        matches = sum(trial.get(weapons.table[aspect], row) == figure for aspect, figure in damage.items())
        return matches, uses[row] != "thrown", 0 if skill is None else trial.get(skills.own, skill)

    return uses[max(range(len(uses)), key=merit)]


def add_home_made_weapon(draft: Draft, sheet: Sheet, item: Item) -> None:
    row = {"name": name_of(item), "weight": item.pounds}
    for aspect, figure in damage_of(item).items():
        # The stated code has this character's Prowess in it (p. 33).
        row[aspect] = max(figure - sheet[derived.full_modifier if aspect == "blunt" else derived.half_modifier], 0)
    draft.add(homemade.weapons, item.entry, row)


def add_weapon(draft: Draft, sheet: Sheet, item: Item) -> None:
    """A weapon that is named again is the same one, and has a second row only for another use."""
    name, use = name_of(item), use_of(sheet, item)
    rows = rows_of_same(draft, weapons.table, item)
    is_use_stated = USES.within(item.text) or damage_of(item)
    for row in rows:
        if not is_use_stated or draft.document.get(Cell(weapons.use, row)) == use:
            if item.quantity and item.quantity > draft.document.get(Cell(weapons.quantity, row)) > 0:
                draft.document = draft.document.with_cell(Cell(weapons.quantity, row), min(item.quantity, 9999))
            return
    if not item.found and draft.document.find(homemade.weapons, name) is None:
        add_home_made_weapon(draft, sheet, item)
    values = {"name": name, "use": use, "quantity": 0 if rows else item.quantity, "place": item.place}
    shown = counted(called(item, f"{name} ({use})" if use else name), item.quantity)
    row = draft.add(weapons.table, item.entry, {**values, OWN_NAME: item.own_name}, shown)
    for place in item.entry.places(item.roles, "attack"):
        if item.found and is_figure(text_at(place)) and (stated := whole_in(text_at(place))) is not None:
            draft.expect(Cell(weapons.attack, row), stated, place)


def add_armour(draft: Draft, item: Item) -> None:
    """A piece is often written once for each part of the body that it covers."""
    entry, name = item.entry, name_of(item)
    if rows_of_same(draft, armour.table, item):
        return
    if not item.found and draft.document.find(homemade.armour, name) is None:
        draft.add(homemade.armour, entry, {"name": name, "weight": item.pounds})
    is_unfitted = "unfitted" in key_of(item.text) or item.is_crossed_out("fitted")
    row = {"name": name, "fitted": not is_unfitted, "place": item.place if item.place != "combat" else None}
    shown = called(item, f"{name} (unfitted)" if is_unfitted else name)
    draft.add(armour.table, entry, {**row, OWN_NAME: item.own_name}, shown)


def is_on_another_tab(draft: Draft, item: Item) -> bool:
    name = called(item, name_of(item))
    tabs = {taken.place.tab for taken in draft.taken if taken.place and taken.text.partition(" ×")[0] == name}
    return item.entry.place is not None and bool(tabs - {item.entry.place.tab})


def add_gear(draft: Draft, item: Item) -> None:
    """A weight is stored only where it is not the book's, for one or for all."""
    if is_on_another_tab(draft, item):
        return
    name, quantity, pounds = name_of(item), item.quantity, item.pounds
    texts = [*(details_in(item.rest).texts if item.found else ()), *map(str, item.beside(NOTE, "place"))]
    notes = [text for text in texts if not PLACES.exact(text)]
    bundle = re.search(r"\((\d+)\)$", name) if item.found else None
    if bundle and quantity and quantity > 1 and bundle[0] not in item.entry.text:
        notes.append(f"{quantity} in all")
        quantity = ceil(quantity / int(bundle[1]))
    listed = book_weight(name) if item.found else None
    if listed is not None and pounds is not None:
        is_as_listed = any(
            isclose(pounds, weight, rel_tol=0.1, abs_tol=0.1) for weight in (listed, listed * (quantity or 1))
        )
        pounds = None if is_as_listed else pounds
    row = {
        "name": name,
        OWN_NAME: item.own_name,
        "quantity": quantity,
        "place": item.place,
        "weight_each": pounds,
        "note": ", ".join(notes)[:1000],
    }
    draft.add(gear.table, item.entry, row, counted(called(item, name), quantity))


def is_remark(item: Item) -> bool:
    is_no_thing = item.list != "gear" and ("skills" in VOCABULARY.names(item.text) or item.text.startswith("the "))
    is_only_a_figure = is_figure(item.text) and len(item.text) < 5
    is_no_thing = is_no_thing or item.text.lower().startswith(("in ", "on ", "at "))
    return not item.found and (is_no_thing or is_only_a_figure or len(item.text.split()) > MOST_WORDS_OF_A_NAME)


def is_wanted(draft: Draft, item: Item) -> bool:
    """Gear may have any name. A weapon or armour that the book lacks is asked about once."""
    if item.found or item.list == "gear":
        return True
    table, noun, advice = HOME_MADE[item.list]
    return draft.document.find(table, name_of(item)) is not None or draft.is_home_made(item.entry, noun, advice)


def keep_details(draft: Draft, item: Item) -> None:
    """Weapons and armour have no notes of their own."""
    entry = item.entry
    if item.found and item.found.is_guess:
        draft.remark(entry.place, entry.text, f"Read as {item.found.name}.")
        draft.keep(entry.place, entry.text)
    if item.list == "gear":
        return
    asides = (
        aside
        for aside in BRACKETS.findall(item.rest)
        if any(len(text) > SHORT and not VOCABULARY.is_head(text) for text in details_in(aside).texts)
    )
    counts = [f"{item.quantity} of them"] if item.list == "armour" and (item.quantity or 1) > 1 else []
    for note in (*asides, *map(str, item.beside(NOTE)), *counts):
        if not USES.exact(note):
            draft.keep(entry.place, f"{name_of(item)}: {note}")


def remark_on_quantities(draft: Draft, table: Table) -> None:
    """Where no head says which of several columns of figures it is."""
    roles = draft.roles[table]
    unheaded = [
        at
        for at in table.columns
        if not VOCABULARY.role(table.kind, table.heads.get(at, "")) and is_figure(table.column(at)[0].value)
    ]
    for column in (at for at in unheaded if roles[at] == "quantity" and at not in table.chosen_roles):
        if any(not roles[other] for other in unheaded):
            draft.ask(table.column(column)[0], "Quantities", "Several columns could hold them; this one was taken.")


def read_belongings(draft: Draft, entries: Sequence[Entry]) -> None:
    for table in by_table(entries):
        draft.roles[table] = roles_by_contents(table, VOCABULARY, role_by_contents)
        if table:
            remark_on_quantities(draft, table)
    material = ""
    adders = {
        "weapons": partial(add_weapon, draft, draft.sheet),
        "armour": partial(add_armour, draft),
        "gear": partial(add_gear, draft),
    }
    # A list of weapons says more about each than the inventory that names them again.
    for entry in sorted(entries, key=lambda entry: entry.list == "gear"):
        item = item_of(entry, draft.roles[entry.table], material)
        if is_remark(item):
            draft.keep(entry.place, entry.text)
        elif (item.quantity != 0 or item.list == "weapons") and is_wanted(draft, item):
            keep_details(draft, item)
            adders[item.list](item)
        if item.found and item.list == "armour":
            material = armour.book.entries[item.found.name.lower()]["material"]
    own = [row["name"] for row in draft.document.rows(gear.table) if row["name"].lower() not in gear.book.entries]
    if own:
        draft.remark(None, ", ".join(own), "Not in the book's list of gear, and kept by name.")
