"""Warnings about Arts and spells (chapter 11)."""

from collections import Counter
from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import magic, origin
from model.games.ambarquenta.checks.names import unknown_name
from model.games.ambarquenta.creation import ledger, requisite_figures, requisites
from model.games.ambarquenta.play import corruption_track
from model.games.game import Check

table = magic.table


def free_places(sheet: Sheet) -> Counter[str]:
    """An Art holds a spell for each rank. One of two realms takes a place in the Art that has more room (p. 303)."""
    room = Counter({name: held for name, held, is_art in sheet.rows_of(magic.name, magic.held, magic.is_art) if is_art})
    rows = sheet.rows_of(magic.in_repertory, *magic.realms)
    homes = [[realm for realm in realms if realm in room] for is_known, *realms in rows if is_known]
    for arts in sorted(filter(None, homes), key=len):
        room[max(arts, key=room.__getitem__)] -= 1
    return room


def art_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    name = sheet.get(magic.name, row)
    held = sheet.get(magic.held, row)
    cell = Cell(magic.name, row)
    if held > sheet.get(table["racial"], row):
        if not magic.is_open_art(sheet, name):
            yield Check(f"{name} is not open to this people.", cell)
        elif held > sheet[magic.art_limit]:
            yield Check(f"{name} is above the rank limit of {sheet[magic.art_limit]}.", cell)
    if held and sheet.cached(free_places)[name] < 0:
        yield Check(f"{name} holds one spell for each rank.", cell)


def spell_checks(sheet: Sheet, row: int, entry: Row) -> Iterator[Check]:
    name = entry["name"]
    way = sheet.get(magic.way, row)
    cell = Cell(magic.name, row)
    ways = split_list(entry["methods"])
    needs = sheet.get(magic.least_ranks, row)
    own = sheet.get(magic.own, row)
    if not magic.is_open_way(entry, way):
        yield Check(f"{name} cannot be cast as {way}, only as {' or '.join(ways)}.", Cell(magic.method, row))
    if sheet.get(magic.held, row) < needs:
        yield Check(f"{name} needs {needs} ranks to be cast.", cell)
    elif way != "Art" and sheet.get(table["ranks"], row) < needs and not sheet[optional_rules.free_spells]:
        # pp. 296, 302
        yield Check(f"The first {needs} ranks of {name} come from Grimoire or Teachings.", Cell(table["ranks"], row))
    if way == "Art" and own:
        yield Check(f"{name} is cast with the ranks of its Art, so its own count for nothing.", cell)
    if way != "Art" and origin.is_barred(sheet, "Sorcery"):
        yield Check(f"This people does not use Sorcery, and so not {name} as {way}.", cell)
    if missing := requisites.unmet(
        requisite_figures.RequisiteContext(sheet, spell=entry, way=way), entry["requisites"]
    ):
        yield Check(f"{name} needs {', '.join(missing)}.", cell)


def taught_rank_checks(sheet: Sheet) -> Iterator[Check]:
    """pp. 296-297, 304"""
    rows = sheet.rows_of(table["ranks"], magic.way)
    learned = sum(ranks for ranks, way in rows if way != "Art")
    taught = sheet[magic.spell_ranks]
    cell = Cell(magic.spell_ranks)
    # A finished character's typed ranks may hold later ones too.
    is_exact = ledger.is_counted(sheet) and not sheet[optional_rules.free_spells]
    if learned > taught and (is_exact or not taught):
        yield Check(f"Spells have {learned} first ranks; Grimoire and Teachings give {taught}.", cell)
    elif learned < taught and is_exact:
        yield Check(f"{taught - learned} spell ranks from Grimoire and Teachings are unspent.", cell, is_to_do=True)


def magic_checks(sheet: Sheet) -> Iterator[Check]:
    if sheet[corruption_track.corruption_points] < (lasting := sheet[magic.lasting_corruption]):
        yield Check(
            f"Learning Necromancy has cost {lasting} Corruption for good.", Cell(corruption_track.corruption_points)
        )
    rows = sheet.rows_of(magic.name, magic.way)
    for row, (name, way) in enumerate(rows):
        cell = Cell(magic.name, row)
        entry = magic.book.entries.get(name.lower())
        if name and (name, way) in rows[:row]:
            yield Check(f"{name} is listed twice.", cell)
        if sheet.get(table["hobby"], row):
            yield Check(f"{name} is no hobby; its ranks are bought with picks.", Cell(table["hobby"], row))
        if name and not entry:
            yield unknown_name(sheet, cell, "spell or Art")
        if sheet.get(magic.is_art, row):
            yield from art_checks(sheet, row)
        elif entry:
            yield from spell_checks(sheet, row, entry)
    yield from taught_rank_checks(sheet)
