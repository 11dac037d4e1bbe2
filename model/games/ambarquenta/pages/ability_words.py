"""What an ability does, in a player's words and with its figures for this character.

The words are in ability_words.csv and the figures in effects.csv, so that a text cannot disagree with a total. Of an
ability's rows of words, the last holds that fits its variant and the character; an empty effect means its summary.

    []                 the figure of the ability's first effect
    [Dodge]            that of its effect on this target, or under this condition; [Dodge#2] is the second such
    [~Dodge] [%Dodge]  the same without its sign, or as a percentage
    <20|25|30>         a text for each level, of which the last holds for the rest
    {choice:a foe}     the row's choice or else these words; likewise {variant:…}, and {level}
    point(s)           singular or plural, by the number before it
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple

from model.engine.numbers import figure, rounded, signed
from model.engine.rules_data import Row, check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, bonuses
from model.games.ambarquenta.character.conditional_effects import Effect, circumstance_holds, rows_in_force, words_at
from model.games.ambarquenta.creation import ability_prices
from model.games.ambarquenta.rulebook import data

LONGEST_BRIEF = 32
BY_LEVEL = re.compile(r"<([^>]*)>")
FIGURE = re.compile(r"\[([~%]?)([^]#]*)(?:#(\d))?]")
TYPED = re.compile(r"{(choice|variant|level):?([^}]*)}")
PLURAL = re.compile(r"(\d+)([A-Za-z ]+)\((e?s)\)")


def by_column(rows: Sequence[Row], column: str) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {}
    for row in rows:
        found.setdefault(row[column], []).append(row)
    return found


check_references(data("ability_words"), "name", ability_levels.book.names)
check_references(data("ability_words"), "when", bonuses.circumstances.names)
WORDS = by_column(data("ability_words"), "name")
EFFECTS = by_column(data("effects"), "source")


class Held(NamedTuple):
    """An ability as a character has it."""

    name: str
    level: int
    variant: str = ""
    choice: str = ""


class AbilityWords(NamedTuple):
    effect: str
    brief: str


def ability_effect(sheet: Sheet, row: int) -> str:
    """A sentence or two for a row of the table of abilities."""
    return sheet.cached(words_of_rows)[row].effect


def brief_effect(sheet: Sheet, row: int) -> str:
    """The gist, such as "+2 against domination"."""
    return sheet.cached(words_of_rows)[row].brief


def racial_effects(sheet: Sheet) -> list[tuple[str, str]]:
    """The title and the effect of each ability that the character has by birth."""
    return sheet.cached(words_of_birth)


def words_of_birth(sheet: Sheet) -> list[tuple[str, str]]:
    choices = dict(sheet.rows_of(ability_levels.name, ability_levels.chosen))
    return [
        (ability_levels.titled(name, level), book_words(sheet, Held(name, level, "", choices.get(name, ""))).effect)
        for name, level in sheet.cached(ability_levels.by_birth).items()
    ]


def words_of_rows(sheet: Sheet) -> list[AbilityWords]:
    return [words_of_row(sheet, row) for row in range(sheet.size(ability_levels.table))]


def words_of_row(sheet: Sheet, row: int) -> AbilityWords:
    entry = ability_levels.book_entry(sheet, row)
    summary = sheet.get(ability_prices.summary, row)
    home_made = list(home_bonuses(sheet, sheet.get(ability_levels.name, row)))
    # A home-made entry, or the player's override, may stand in the place of the book's summary.
    if summary == entry.get("summary"):
        level = ability_levels.figure_level(sheet, row)
        variant = sheet.get(ability_levels.variant, row)
        words = book_words(sheet, Held(entry["name"], level, variant, ability_levels.choice_of(sheet, row)))
    else:
        gist = home_made[0] if home_made else summary.rstrip(".")
        words = AbilityWords(summary, shorten(gist, LONGEST_BRIEF, placeholder="…"))
    return words._replace(effect=" ".join([words.effect, *(f"{bonus}." for bonus in home_made)]).strip())


def home_bonuses(sheet: Sheet, ability: str) -> Iterator[str]:
    for source, target, amount, condition, level in sheet.rows_of(*bonuses.home.inputs, bonuses.home["level"]):
        if ability and source.lower() == ability.lower() and target and amount:
            yield str(Effect(source, target, "add", amount * level, condition=condition))


def book_words(sheet: Sheet, held: Held) -> AbilityWords:
    fitting = [
        row
        for row in WORDS[held.name]
        if row["variant"].lower() in ("", held.variant.lower()) and circumstance_holds(sheet, row["when"])
    ]
    effects = tuple(
        Effect(held.name, row["target"], row["operation"], amount, words_at(row, held.level), row["condition"])
        for row, amount in rows_in_force(sheet, EFFECTS.get(held.name, ()), held.level, held.variant)
    )
    effect = fitting[-1]["effect"] or ability_levels.book.entries[held.name.lower()]["summary"]
    return AbilityWords(filled(effect, held, effects), filled(fitting[-1]["brief"], held, effects))


@lru_cache(maxsize=2000)
def filled(template: str, held: Held, effects: tuple[Effect, ...]) -> str:
    def for_level(found: re.Match[str]) -> str:
        texts = found[1].split("|")
        return texts[min(held.level, len(texts)) - 1]

    def figure_named(found: re.Match[str]) -> str:
        style, key, place = found.groups()
        named = [effect for effect in effects if not key or key in (effect.target, effect.condition)]
        return written(named[int(place or 1) - 1], style)

    text = FIGURE.sub(figure_named, BY_LEVEL.sub(for_level, template))
    # What the player typed goes in after the figures, so that its brackets are not taken for the template's.
    text = TYPED.sub(lambda found: str(getattr(held, found[1]) or found[2]), text)
    return PLURAL.sub(lambda found: found[1] + found[2] + ("" if found[1] == "1" else found[3]), text)


def written(effect: Effect, style: str) -> str:
    if effect.words:
        return effect.words.removeprefix("-") if style == "~" else effect.words
    if style == "~":
        return figure(max(effect.amount, -effect.amount))
    if style == "%" or effect.operation == "multiply":
        return f"{rounded(effect.amount * 100)}%"
    return signed(effect.amount) if effect.operation == "add" else figure(effect.amount)
