"""The library of Arts and spells, by realm (chapter 11)."""

from collections.abc import Sequence

from model.engine.fields import Cell
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import magic, origin
from model.games.ambarquenta.checks.magic import free_places
from model.games.ambarquenta.creation import rank_prices, requisites
from model.games.ambarquenta.creation.concepts import concept_of
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.creation.libraries.differences import compare
from model.games.ambarquenta.creation.libraries.shelving import chosen_shelf, picks_in_words, suiting_shelf
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.pages.spell_cards import spell_card
from model.games.ambarquenta.rulebook import data
from model.games.libraries import Library, Offer, Preview, Setting, Shelf

ARTS = [entry for entry in data("spells") if entry["kind"] == "art"]
SPELLS_OF_THE_BOOK = [entry for entry in data("spells") if entry["kind"] != "art"]
MOST_RANKS_OFFERED = 15
# Enough for most spells of an Art.
USUAL_FIRST_RANKS = 5
WAYS = {
    "Art": "by inborn Art, with the ranks of that Art, and without Corruption",
    "Wizardry": "the milder sorcery, learned from a book or a teacher; it may corrupt",
    "Sorcery": "learned from a book or a teacher; it tires and corrupts",
    "Necromancy": "the darkest sorcery; even learning it corrupts",
}


def ranks_in(sheet: Sheet, art: str) -> int:
    row = sheet.find(magic.name, art) if art else None
    return 0 if row is None else int(sheet.get(magic.held, row))


def may_learn_sorcery(sheet: Sheet) -> bool:
    """Its first ranks come from a book or a teacher (p. 296)."""
    return bool(sheet[magic.spell_ranks] or sheet[optional_rules.free_spells]) and not origin.is_barred(
        sheet, "Sorcery"
    )


def offer_of_art(sheet: Sheet, entry: Row) -> Offer:
    name = entry["name"]
    is_open = magic.is_open_art(sheet, name)
    held = sheet.find(magic.name, name)
    return Offer(
        name,
        {"name": name, "apprenticeship": min(USUAL_FIRST_RANKS, sheet[magic.art_limit]) or 1},
        "Art",
        everyday_words(name),
        entry["summary"],
        is_open,
        held,
    )


def offer_of_spell(sheet: Sheet, entry: Row) -> Offer:
    """It goes into the repertory of its Art, or else is learned as a sorcery, with the ranks that it needs."""
    name = entry["name"]
    needed = entry["least_ranks"]
    art_ranks = max(ranks_in(sheet, entry["art_1"]), ranks_in(sheet, entry["art_2"]))
    is_by_art = magic.is_open_way(entry, "Art") and (art_ranks >= needed > 0 or not may_learn_sorcery(sheet))
    context = RequisiteContext(sheet, spell=entry, way="Art" if is_by_art else "Wizardry")
    has_way = art_ranks >= max(needed, 1) if is_by_art else may_learn_sorcery(sheet)
    return Offer(
        name,
        {"name": name, "method": "Art"} if is_by_art else {"name": name, "ranks": needed},
        ("sorcery" if not magic.is_open_way(entry, "Art") else f"rank {needed}") if entry["tn"] else "no rules",
        everyday_words(name),
        entry["summary"],
        is_open=has_way and not requisites.unmet(context, entry["requisites"]),
        held=sheet.find(magic.name, name),
    )


def places_in_words(sheet: Sheet, art: str) -> str:
    return f"{sheet.cached(free_places)[art]} free" if ranks_in(sheet, art) else ""


def shelves(sheet: Sheet) -> Sequence[Shelf]:
    offers = {entry["name"]: offer_of_art(sheet, entry) for entry in ARTS}
    offers |= {entry["name"]: offer_of_spell(sheet, entry) for entry in SPELLS_OF_THE_BOOK}

    def spells_of(art: str) -> list[Offer]:
        own = (entry for entry in SPELLS_OF_THE_BOOK if art == entry["art_1"] or art == entry["art_2"] != "")
        return [offers[entry["name"]] for entry in sorted(own, key=lambda entry: entry["least_ranks"])]

    arts = sorted(
        (entry["name"] for entry in ARTS), key=lambda art: (not ranks_in(sheet, art), not offers[art].is_open)
    )
    return [
        *chosen_shelf(sheet, magic.table, offers),
        *suiting_shelf(sheet, "Magic", offers, concept_of(sheet).spells),
        *(
            Shelf(
                art.removeprefix("Art: "),
                [offers[art], *spells_of(art)],
                places_in_words(sheet, art),
                starts_folded=not ranks_in(sheet, art) and art != arts[0],
            )
            for art in arts
        ),
        Shelf("Of no realm", spells_of("")),
    ]


def settings(sheet: Sheet, row: int) -> Sequence[Setting]:
    if sheet.get(magic.is_art, row):
        room = max(sheet[magic.art_limit] - sheet.get(magic.table["racial"], row), 1)
        return [
            Setting(Cell(magic.table["apprenticeship"], row), "Ranks to buy", [str(ranks) for ranks in range(room + 1)])
        ]
    entry = magic.book.entries.get(sheet.get(magic.name, row).lower(), {})
    ways = split_list(entry.get("methods", "")) or ["Art", "Wizardry", "Sorcery"]
    found = [Setting(Cell(magic.method, row), "Another way", ["", *ways])] if len(ways) > 1 else []
    if sheet.get(magic.way, row) != "Art" or sheet.get(magic.table["ranks"], row):
        found.append(
            Setting(Cell(magic.table["ranks"], row), "Ranks", [str(ranks) for ranks in range(MOST_RANKS_OFFERED + 1)])
        )
    return found


def preview_of_art(sheet: Sheet, row: int) -> Preview:
    name = sheet.get(magic.name, row)
    card = spell_card(sheet, row)
    learning = rank_prices.learning(sheet, magic.table, row)
    held = rank_prices.held_before(sheet, magic.table, row, "apprenticeship")
    price = learning.price_of("apprenticeship", held, sheet.get(magic.table["apprenticeship"], row))
    by_rank: dict[str, list[str]] = {}
    for entry in sorted(SPELLS_OF_THE_BOOK, key=lambda entry: entry["least_ranks"]):
        if name in (entry["art_1"], entry["art_2"]):
            way = f"From rank {entry['least_ranks']}" if magic.is_open_way(entry, "Art") else "Sorcery only"
            by_rank.setdefault(way if entry["tn"] else "No rules yet", []).append(entry["name"])
    costs = [
        ("Gives", f"{sheet.text(magic.total, row)} to cast, and a place for a spell with each rank"),
        ("Costs", f"{picks_in_words(price)}, {' or '.join(learning.classes)}"),
        ("Next rank", picks_in_words(rank_prices.next_price(sheet, row, magic.table, "apprenticeship"))),
    ]
    facts = {
        "Its spells": sorted(((way, ", ".join(own)) for way, own in by_rank.items()), key=lambda fact: fact[0][0]),
        "Price": costs,
    }
    demands = [("a people that has this Art", magic.is_open_art(sheet, name))]
    return Preview(name, "Art", card.effect, facts, demands, card.page)


def way_demand(sheet: Sheet, row: int) -> tuple[str, bool]:
    needed = sheet.get(magic.least_ranks, row)
    if sheet.get(magic.way, row) == "Art":
        realms = " or ".join(filter(None, (sheet.get(realm, row) for realm in magic.realms))) or "an Art"
        return f"{needed} ranks in {realms}", sheet.get(magic.held, row) >= max(needed, 1)
    return f"{needed} ranks from the edge Grimoire or Teachings, which is taken under Abilities", may_learn_sorcery(
        sheet
    )


def preview(sheet: Sheet, row: int) -> Preview:
    if sheet.get(magic.is_art, row):
        return preview_of_art(sheet, row)
    name = sheet.get(magic.name, row)
    entry = magic.book.entries.get(name.lower(), {})
    card = spell_card(sheet, row)
    context = RequisiteContext(sheet, spell=entry, way=card.way)
    casting = [
        ("Roll", f"2d10 {sheet.text(magic.total, row)} against TN {tn}" if (tn := sheet.text(magic.tn, row)) else ""),
        (card.way, WAYS.get(card.way, "")),
        ("Resisted", card.resistance),
        ("Time", card.time),
        ("Range", card.range),
        ("Lasts", card.duration),
        ("Weariness", card.weariness),
        ("Corruption", card.corruption),
        ("LoS, LoF", "levels of success and of failure: one for each 5 by which the roll passes or misses"),
    ]
    demands = [way_demand(sheet, row), *requisites.demands(context, entry.get("requisites", ""))]
    return Preview(name, f"Spell, cast as {card.way}", card.effect, {"Casting": casting}, demands, card.page)


SPELLS = Library(magic.table, "Arts and spells", shelves, settings, preview, compare)
