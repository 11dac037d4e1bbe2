"""The library of talents, edges and flaws (chapter 5)."""

from collections.abc import Iterator, Sequence

from model.engine.fields import Cell
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import ability_levels, origin
from model.games.ambarquenta.checks.abilities import CHOICES, RACIAL_LEVELS
from model.games.ambarquenta.creation import ability_prices, ledger, requisites
from model.games.ambarquenta.creation.concepts import concept_of
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.creation.libraries.differences import compare
from model.games.ambarquenta.creation.libraries.shelving import chosen_shelf, picks_in_words, suiting_shelf
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.pages import ability_words
from model.games.ambarquenta.rulebook import CLASSES, data
from model.games.libraries import Library, Offer, Preview, Setting, Shelf

KINDS = {"racial": "Of this people", "talent": "Talents", "edge": "Edges", "flaw": "Flaws"}
KIND_WORDS = {"racial": "Ability of the people", "talent": "Talent, inborn", "edge": "Edge, learned", "flaw": "Flaw"}
# For an ability whose levels have no end.
LEVELS_SHOWN = 5
LEVELS_OFFERED = 20


def is_on_offer(sheet: Sheet, entry: Row) -> bool:
    """What a people has by birth is offered only if something about it is left to choose."""
    if entry["type"] != "racial":
        return True
    is_inborn = entry["name"] in ability_levels.BY_BIRTH[sheet[origin.kin]]
    return (sheet[origin.kin], entry["name"]) in RACIAL_LEVELS and (not is_inborn or bool(entry["choice"]))


def offer_of(sheet: Sheet, entry: Row) -> Offer:
    name = entry["name"]
    levels = sheet.cached(ability_levels.levels_held)
    is_opposed = any(other in levels for other in split_list(entry["opposed"]))
    price = f"{'gives' if entry['type'] == 'flaw' else entry['type']} {entry['picks']}"
    # One that birth or a package gives is bought from its next level on.
    has_next_level = entry["repeatable"] == "no" and entry["most_levels"] != levels.get(name, 0) > 0
    row = {"name": name, "level": levels[name] + 1} if has_next_level else {"name": name}
    return Offer(
        name,
        row,
        price if entry["picks"] else "",
        everyday_words(name),
        entry["summary"],
        is_open=not (is_opposed or requisites.unmet_for_ability(RequisiteContext(sheet), name)),
        held=sheet.find(ability_levels.name, name)
        if entry["repeatable"] == "no" or entry["type"] == "racial"
        else None,
    )


def shelves(sheet: Sheet) -> Sequence[Shelf]:
    entries = [entry for entry in data("abilities") if is_on_offer(sheet, entry)]
    offers = {entry["name"]: offer_of(sheet, entry) for entry in entries}
    groups: dict[str, list[Offer]] = {}
    for entry in sorted(entries, key=lambda entry: (list(KINDS).index(entry["type"]), entry["category"])):
        title = KINDS[entry["type"]] + ("" if entry["type"] == "racial" else f": {entry['category']}")
        groups.setdefault(title, []).append(offers[entry["name"]])
    if home_made := [name for name in sheet.column(homemade.abilities["name"]) if name]:
        groups["Home-made"] = [Offer(name, {"name": name}) for name in home_made]
    inborn = sheet.cached(ability_levels.by_birth)
    in_mind = concept_of(sheet)
    return [
        *chosen_shelf(sheet, ability_levels.table, offers),
        *([Shelf(KINDS["racial"], own, starts_folded=False)] if (own := groups.pop(KINDS["racial"], [])) else []),
        *suiting_shelf(sheet, "Strengths", offers, (name for name in in_mind.abilities if name not in inborn)),
        *suiting_shelf(sheet, "Flaws", offers, in_mind.flaws),
        *(Shelf(title, on_it) for title, on_it in groups.items()),
    ]


def choices_for(sheet: Sheet, row: int, entry: Row) -> Sequence[str]:
    offered = ability_levels.offered_choices(sheet, row)
    if not entry["choice_must_be"]:
        return offered
    variant = sheet.get(ability_levels.variant, row)
    return [choice for choice in offered if CHOICES[entry["choice_must_be"]](choice, variant)]


def settings(sheet: Sheet, row: int) -> Sequence[Setting]:
    entry = ability_levels.book_entry(sheet, row)
    found = []
    most = entry.get("most_levels", 0) or LEVELS_OFFERED
    if most > 1:
        found.append(Setting(Cell(ability_levels.level, row), "Level", [str(level) for level in range(1, most + 1)]))
    if variants := ability_levels.variants_of(entry.get("name", "")):
        label = "Kind" if ability_levels.needs_variant(entry["name"]) else "Kind, if you like"
        found.append(Setting(Cell(ability_levels.variant, row), label, ["", *variants]))
    if entry.get("choice"):
        found.append(
            Setting(Cell(ability_levels.chosen, row), "For", choices_for(sheet, row, entry), takes_any_text=True)
        )
    if limits := list(map(int, split_list(entry.get("agreed_range", "")))):
        found.append(
            Setting(Cell(ability_levels.agreed, row), "Picks", ["", *map(str, range(limits[0], limits[1] + 1))])
        )
    return found


def price_facts(sheet: Sheet, row: int, entry: Row) -> Iterator[tuple[str, str]]:
    picks = picks_in_words(sheet.get(ability_prices.picks, row))
    classes = ledger.ability_classes(sheet.get(ability_levels.name, row))
    if sheet.get(ability_prices.is_flaw, row):
        ambar = ", and takes 1 from Ambar" if sheet.get(ability_prices.costs_ambar, row) else ""
        yield "Gives", f"{picks} of any class{ambar}"
    else:
        yield "Costs", f"{picks}, {'of any class' if classes == CLASSES else ' or '.join(dict.fromkeys(classes))}"
    if sheet.get(ability_prices.picks, row) != sheet.get(ability_prices.price, row):
        listed = picks_in_words(sheet.get(ability_prices.price, row))
        yield "Why", f"It is not the first {entry.get('category', '')} one; alone it would be {listed}."
    if entry.get("price_note"):
        yield "Its price", entry["price_note"]
    if entry.get("further") and entry["most_levels"] != 1:
        steeper = f", and each after it {entry['steeper']} more" if entry["steeper"] else " each"
        yield "Further level", f"{picks_in_words(entry['further'])}{steeper}"
    if entry.get("choice"):
        yield "To choose", entry["choice"]
    if entry.get("opposed"):
        yield "Not with", ", ".join(split_list(entry["opposed"]))


def level_facts(sheet: Sheet, row: int, entry: Row) -> list[tuple[str, str]]:
    """Nothing where the gist is the same at every level."""
    variant = sheet.get(ability_levels.variant, row)
    levels = range(1, min(entry.get("most_levels", 1) or LEVELS_SHOWN, LEVELS_SHOWN) + 1) if entry else ()
    held = (ability_words.Held(entry["name"], level, variant) for level in levels)
    facts = [(f"Level {own.level}", ability_words.book_words(sheet, own).brief) for own in held]
    return facts if len({brief for _, brief in facts}) > 1 else []


def preview(sheet: Sheet, row: int) -> Preview:
    entry = ability_levels.book_entry(sheet, row)
    name = sheet.get(ability_levels.name, row)
    return Preview(
        ability_levels.titled(name, sheet.get(ability_levels.level, row)),
        KIND_WORDS.get(sheet.get(ability_prices.kind, row), ""),
        ability_words.words_of_row(sheet, row).effect,
        {"Price": list(price_facts(sheet, row, entry)), "Levels": level_facts(sheet, row, entry)},
        requisites.demands_of_ability(requisites.context_of_row(sheet, row), name),
        entry.get("page", 0),
    )


ABILITIES = Library(ability_levels.table, "abilities", shelves, settings, preview, compare)
