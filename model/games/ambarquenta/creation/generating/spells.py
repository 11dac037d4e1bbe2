"""Arts and their repertories, and spells from a book for a caster whose people has no Art."""

from collections import Counter

from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, magic, origin
from model.games.ambarquenta.checks.abilities import ability_checks
from model.games.ambarquenta.checks.magic import spell_checks
from model.games.ambarquenta.creation.concepts import CASTER
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.rulebook import data

GRIMOIRE = named.ability("Grimoire")
LITERATE = named.ability("Literate")
GRIMOIRE_LEVELS = (12, 9, 6, 3)
# The book gives figures for some spells only. The others could not be cast at the table.
SPELLS = {row["name"]: row for row in data("spells") if row["kind"] == "spell" and row["tn"]}
ARTS_OF_A_CASTER = 3
# Beside 1 for a concept's first skill.
CASTERS_INTEREST, DABBLERS_INTEREST, SPELL_INTEREST = 1.1, 0.5, 0.8


def magical_interests(draft: Draft) -> dict[str, float]:
    sheet = draft.sheet
    is_caster = draft.concept is CASTER
    if not (is_caster or sheet.size(magic.table)):
        return {}
    rows = sheet.rows_of(magic.name, magic.is_art, magic.own, magic.table["racial"], magic.way)
    chosen = [name for name, is_art, own, racial, _ in rows if is_art and (own > racial or not racial)]
    for name, is_art, _, _, way in rows:
        if name in SPELLS and way == "Art" and not is_art and sheet.find(magic.name, SPELLS[name]["art_1"]) is None:
            chosen.append(SPELLS[name]["art_1"])
    liked = draft.loosely([name for name in draft.concept.spells if name not in SPELLS], 4)
    arts = [name for name in dict.fromkeys([*chosen, *liked]) if magic.is_open_art(sheet, name)]
    arts = arts[: max(len(chosen), ARTS_OF_A_CASTER if is_caster else 1)]
    first = CASTERS_INTEREST if is_caster else DABBLERS_INTEREST
    interest = {name: first * (1 - place / (2 * len(arts))) for place, name in enumerate(arts)}
    learned = (name for name, is_art, own, _, way in rows if own and way != "Art" and name in SPELLS)
    return interest | dict.fromkeys(learned, SPELL_INTEREST)


def liked_spells(draft: Draft) -> list[Row]:
    """Twice over, as a spell may rest on one that comes after it."""
    names = dict.fromkeys([*draft.loosely([name for name in draft.concept.spells if name in SPELLS], 5), *SPELLS])
    return [SPELLS[name] for name in names] * 2


def learn(draft: Draft, spell: Row, row: Row) -> bool:
    if draft.sheet.find(magic.name, spell["name"]) is not None:
        return False
    sheet = draft.sheet.after(draft.document.with_added(magic.table, {"name": spell["name"], **row}))
    if any(spell_checks(sheet, sheet.size(magic.table) - 1, spell)):
        return False
    draft.sheet = sheet
    return True


def buy_grimoire(draft: Draft) -> None:
    sheet = draft.sheet
    if draft.concept is CASTER and not origin.people_row(sheet)["arts"] and not sheet[magic.spell_ranks]:
        reading = [] if ability_levels.has(sheet, LITERATE) else [{"name": LITERATE}]
        for level in GRIMOIRE_LEVELS:
            document = draft.document.with_added(ability_levels.table, *reading, {"name": GRIMOIRE, "level": level})
            if draft.attempt(document, ability_checks):
                return


def taught_ranks_left(sheet: Sheet) -> int:
    learned = sum(ranks for ranks, way in sheet.rows_of(magic.table["ranks"], magic.way) if way != "Art")
    return int(sheet[magic.spell_ranks] - learned)


def learn_taught_spells(draft: Draft) -> None:
    """The ranks of Grimoire and Teachings go on the least ranks of new spells, and the rest on the first (p. 296)."""
    for spell in liked_spells(draft):
        if "Sorcery" in split_list(spell["methods"]) and spell["least_ranks"] <= taught_ranks_left(draft.sheet):
            learn(draft, spell, {"method": "Sorcery", "ranks": spell["least_ranks"]})
    rows = enumerate(draft.sheet.rows_of(magic.table["ranks"], magic.way, magic.table["by_source"]))
    unbought = [(row, ranks) for row, (ranks, way, bought) in rows if ranks and way != "Art" and not bought]
    if unbought and (left := taught_ranks_left(draft.sheet)) > 0:
        row, ranks = unbought[-1]
        draft.edit(draft.document.with_row(magic.table, row, {"ranks": ranks + left}))


def fill_repertories(draft: Draft) -> None:
    """An Art holds one spell for each rank (p. 303)."""
    sheet = draft.sheet
    ranks = {name: held for name, held, is_art in sheet.rows_of(magic.name, magic.held, magic.is_art) if is_art}
    room = Counter(ranks)
    for is_known, *realms in sheet.rows_of(magic.in_repertory, *magic.realms):
        room.subtract(set(realms) if is_known else ())
    for spell in liked_spells(draft):
        arts = [art for art in (spell["art_1"], spell["art_2"]) if art in ranks]
        has_place = any(ranks[art] >= spell["least_ranks"] for art in arts) and all(room[art] > 0 for art in arts)
        if has_place and "Art" in split_list(spell["methods"]) and learn(draft, spell, {"method": "Art"}):
            room.subtract(arts)
