"""All that a player needs to cast a spell without the book, as ready texts (chapter 11)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from model.engine.numbers import signed
from model.engine.rules_data import Row, check_references, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, magic
from model.games.ambarquenta.character.conditional_effects import is_forbidden
from model.games.ambarquenta.play import spell_costs
from model.games.ambarquenta.play.spell_scaling import (
    at_ranks,
    counted,
    greater_forms,
    minutes_by_method,
    price_words,
    scalings_of,
)
from model.games.ambarquenta.rulebook import data

check_references(data("spell_effects"), "spell", magic.book.names)
# A row without a way holds for every way that has no row of its own.
EFFECTS = {(row["spell"], row["way"]): row for row in data("spell_effects")}


class SpellCard(NamedTuple):
    """A text is empty where there is nothing to say."""

    way: str
    effect: str
    resistance: str = ""
    time: str = ""
    range: str = ""
    duration: str = ""
    weariness: str = ""
    corruption: str = ""
    # The options with what each adds to the TN and the ranks needed with it, then greater forms, runes and song.
    scaling: tuple[str, ...] = ()
    obstacle: str = ""
    page: int = 0


def spell_card(sheet: Sheet, row: int) -> SpellCard:
    """For a row of the table of spells and Arts."""
    return sheet.cached(all_cards)[row]


def casting_rules(sheet: Sheet) -> str:
    """What holds for every spell, to be shown once beside the cards (pp. 305-306)."""
    free_from = signed(spell_costs.SCALING_FREE_FROM)
    rules = [
        f"Each spell still active, and each cast within the last minute, gives {signed(spell_costs.PER_OTHER_SPELL)}.",
        "Options add up their extra ranks; of their TNs the largest counts whole, the next half, the third a third.",
        f"Their ranks add to the weariness, unless an Art succeeds or a sorcery reaches LoS {free_from}.",
    ]
    if any(way != "Art" for way in sheet.column(magic.way)):
        rules += [
            "A sorcery suffers the Physical Penalty, and a success costs one Weariness Level at most.",
            f"Its Corruption changes {motive_words('Sorcery')}; that of Necromancy is never lowered.",
        ]
    return " ".join(rules)


def all_cards(sheet: Sheet) -> list[SpellCard]:
    arts = enumerate(sheet.column(magic.is_art))
    return [card_of_art(sheet, row) if is_art else card_of_spell(sheet, row) for row, is_art in arts]


def entry_of(sheet: Sheet, row: int) -> Row:
    return magic.book.entries.get(sheet.get(magic.name, row).lower(), {})


def card_of_art(sheet: Sheet, row: int) -> SpellCard:
    """An Art has a place in its repertory for each rank (p. 303)."""
    art = sheet.get(magic.name, row).lower()
    ranks = sheet.get(magic.held, row)
    spells = [
        name
        for name, is_known, *realms in sheet.rows_of(magic.name, magic.in_repertory, *magic.realms)
        if is_known and art in map(str.lower, realms)
    ]
    repertory = f"Repertory, of up to {counted(ranks, 'spell')}: {', '.join(spells) or 'none yet'}."
    improvising = f"Others of its realm can be improvised at {signed(spell_costs.IMPROVISED)}."
    sentences = (sheet.get(magic.summary, row), *((repertory, improvising) if ranks else ()))
    return SpellCard(
        way="Art",
        effect=" ".join(filter(None, sentences)),
        obstacle="" if ranks else "Has no ranks yet.",
        page=entry_of(sheet, row).get("page", 0),
    )


def card_of_spell(sheet: Sheet, row: int) -> SpellCard:
    entry = entry_of(sheet, row)
    name = entry.get("name", "")
    way = sheet.get(magic.way, row)
    ranks = sheet.get(magic.held, row)
    words = EFFECTS.get((name, way)) or EFFECTS.get((name, ""), {})
    # The player may have put other words in the place of the book's.
    summary = sheet.get(magic.summary, row)
    effect = words.get("effect", summary) if summary == entry.get("summary") else summary
    return SpellCard(
        way=way if sheet.get(magic.name, row) else "",
        effect=at_ranks(effect, ranks),
        resistance=words.get("resistance", ""),
        time=sheet.get(magic.casting_time, row),
        range=at_ranks(sheet.get(magic.spell_range, row), ranks),
        duration=at_ranks(sheet.get(magic.duration, row), ranks),
        weariness=weariness_words(sheet, row),
        corruption=corruption_words(way, sheet.get(magic.corruption, row)) if words else "",
        scaling=(
            *option_words(name, way, sheet.get(magic.least_ranks, row), ranks),
            *form_words(sheet, row),
            *method_words(sheet, entry, way),
        ),
        obstacle=obstacle_words(sheet, row),
        page=entry.get("page", 0),
    )


def weariness_words(sheet: Sheet, row: int) -> str:
    """pp. 305-306"""
    figures = spell_costs.figures_of(sheet, row)
    way = sheet.get(magic.way, row)
    if not figures["least_ranks"]:
        return ""

    def points(level: int) -> int:
        return spell_costs.weariness_for(sheet, way, figures["least_ranks"], 0, level, figures["rounds"])

    success = counted(points(0), "point") if points(0) else "none"
    if points(spell_costs.HALVED_FROM) != points(0):
        success += f" ({points(spell_costs.HALVED_FROM)} at LoS {signed(spell_costs.HALVED_FROM)} or better)"
    further = points(-2) - points(-1)
    failure = str(points(-1))
    if further:
        failure += " for each LoF" if further == points(-1) else f", and {further} for each further LoF"
    words = f"Success: {success}. Failure: {failure}."
    if levels := spell_costs.levels_lost(figures, 0):
        when = "in any case" if spell_costs.levels_lost(figures, -1) else "on a success"
        words += f" Also {counted(levels, 'Weariness Level')} {when}."
    return words


def motive_words(way: str) -> str:
    """How the motive and the result change a casting's Corruption (Table 7.4)."""

    def changes(level: int) -> str:
        # Any listed figure will do that is too large to be brought to nothing.
        listed = 100
        by_motive = {
            motive: spell_costs.corruption_for(way, listed, motive, level) - listed for motive in spell_costs.MOTIVES
        }
        return ", ".join(f"{signed(change)} {motive}" for motive, change in by_motive.items() if change)

    return f"by motive, per LoS {changes(1)}; per LoF {changes(-1)}"


@lru_cache(maxsize=200)
def corruption_words(way: str, points: int) -> str:
    return "none" if way == "Art" else f"{counted(points, 'point')}; {motive_words(way)}"


@lru_cache(maxsize=2000)
def option_words(spell: str, way: str, least_ranks: int, ranks: int) -> tuple[str, ...]:
    """The price of an option includes those that it needs (pp. 304-305)."""
    usual = list(scalings_of(spell, None, way))

    return tuple(price_words(scaling, usual, way, least_ranks, ranks) for scaling in usual if scaling.time == 1)


def form_words(sheet: Sheet, row: int) -> Iterator[str]:
    spell = entry_of(sheet, row).get("name", "")
    way = sheet.get(magic.way, row)
    ranks = sheet.get(magic.held, row)
    for form in greater_forms(spell):
        figures = spell_costs.figures_of(sheet, row, form)
        costs = [f"TN {figures['tn']}", f"{figures['least_ranks']} ranks"]
        if figures["more_corruption"] and way != "Art":
            costs.append(f"{signed(figures['more_corruption'])} Corruption")
        if figures["levels_lost"]:
            costs.append(f"costs {counted(figures['levels_lost'], 'Weariness Level')}")
        own_options = (
            f"; {option['name']} (TN and ranks {signed(option['cost'])})"
            for option, time in scalings_of(spell, form, way)
            if option["forms"] and time == 1
        )
        yield at_ranks(f"{form['name']} ({', '.join(costs)}): {form['effect']}{''.join(own_options)}", ranks)


def methods_learned(sheet: Sheet) -> set[str]:
    """Method of Sorcery gives the method that its row names, and both at level 2 (p. 297)."""
    methods = {method["name"] for method in data("casting_methods")}
    rows = sheet.rows_of(ability_levels.name, ability_levels.chosen)
    choices = " ".join(choice.lower() for name, choice in rows if name == named.METHOD_OF_SORCERY)
    has_all = sheet.cached(ability_levels.levels_held).get(named.METHOD_OF_SORCERY, 0) >= len(methods)
    return {method for method in methods if has_all or method in choices}


def method_words(sheet: Sheet, entry: Row, way: str) -> Iterator[str]:
    """Runes and song are open to every wielder of the Art (p. 302)."""
    marks = split_list(entry.get("marks", ""))
    for method in data("casting_methods"):
        if method["name"] in marks and (way == "Art" or method["name"] in sheet.cached(methods_learned)):
            yield f"{method['words']} ({counted(minutes_by_method(entry['rounds']), 'minute')}): {method['gain']}"


def obstacle_words(sheet: Sheet, row: int) -> str:
    entry = entry_of(sheet, row)
    way = sheet.get(magic.way, row)
    ranks = sheet.get(magic.held, row)
    needed = sheet.get(magic.least_ranks, row)
    if entry and not magic.is_open_way(entry, way):
        return f"Cannot be cast as {way}."
    if way != "Art" and is_forbidden(sheet, "Casting"):
        return "This character cannot cast sorceries."
    if ranks < needed:
        return f"Needs {needed} ranks{' in its Art' if way == 'Art' else ''}, and has {ranks}."
    return ""
