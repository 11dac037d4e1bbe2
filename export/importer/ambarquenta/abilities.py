"""The talents, edges and flaws of an old sheet. A figure beside one is its level or its price, as the book shows."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from export.importer.ambarquenta.skill_names import skill_of
from export.importer.ambarquenta.vocabulary import SORTS, VOCABULARY
from export.importer.building.contents import roles_by_contents
from export.importer.building.draft import Draft
from export.importer.building.records import Entry, Roles, by_table, named_values
from export.importer.language.entries import DESCRIPTION
from export.importer.language.figures import Details, details_in, is_figure, tick_in, whole_in
from export.importer.language.terms import Name
from export.importer.language.words import NUMERALS, Names, capitalised, key_of, tidy
from export.importer.tables import NOTE, Table
from model.engine.fields import Cell
from model.engine.rules_data import Row
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import ability_levels, origin
from model.games.ambarquenta.creation import ability_prices

# For an ability whose levels the book does not limit.
MOST_LEVELS = 9
# A name that begins with a small letter is shorter.
MOST_WORDS_OF_A_NAME, MOST_SMALL_WORDS = 6, 3
# The letters in 2nd, x2, 2x and L2.
AROUND_A_LEVEL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b[x×L](?= ?\d)|(?<=\d)[x×]")
# Only in a text this short is a word such as "two" a level.
LONGEST_LEVEL = 15
# With more zeros than this a list is printed on the form, and 0 means "not taken".
MOST_ZEROS = 3
HOME_MADE: Row = {"most_levels": 0, "picks": 0, "picker": "", "repeatable": ""}


class Ability(NamedTuple):
    entry: Entry
    name: str
    # None for one that the book lacks.
    found: Name | None
    sort: str
    level: int | None
    price: int | None
    choices: Sequence[str]
    notes: Sequence[str]


def book_row(name: str) -> Row:
    return ability_levels.book.entries.get(name.lower(), HOME_MADE)


def levels_of(name: str) -> range:
    return range((book_row(name)["most_levels"] or MOST_LEVELS) + 1)


def level_in(value: object) -> int | None:
    return NUMERALS.get(tidy(value).lower()) or (whole_in(value) if is_figure(value) else None)


def role_by_contents(table: Table, column: int, roles: Roles) -> str:
    """A column of figures holds levels if they could be such, and otherwise prices, whatever its head."""
    values, role = named_values(table, column), roles[column]
    named = ((VOCABULARY.name("abilities", text), level_in(value)) for text, value in values)
    figures = [(name.name, number) for name, number in named if name and number is not None]
    if len(figures) * 2 <= len(values):
        return "type" if not role and all(key_of(str(value)) in SORTS for _, value in values) else role
    numbers, lacks_levels = [number for _, number in figures], "level" not in roles.values()
    are_levels = sum(number in levels_of(name) for name, number in figures) * 4 > len(figures) * 3
    if role == "price":
        are_no_prices = all(number in levels_of(name) and number != book_row(name)["picks"] for name, number in figures)
        return "level" if are_no_prices and lacks_levels and any(numbers) else role
    is_numbering = len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))
    if role or is_numbering or (column < table.name_column and not are_levels):
        return role
    return "level" if are_levels and lacks_levels else "price"


def details_of(text: str, follows_a_name: bool) -> Details:
    text = AROUND_A_LEVEL.sub("", text)
    if follows_a_name and len(text) <= LONGEST_LEVEL:
        text = re.sub(r"\w+", lambda word: str(NUMERALS.get(word[0].lower(), word[0])), text)
    return details_in(text, lambda word: VOCABULARY.role("abilities", word))


def ability_of(entry: Entry, roles: Roles) -> Ability | None:
    """None for a sentence."""
    found = VOCABULARY.name("abilities", entry.text)
    written, *description = DESCRIPTION.split(found.rest if found else entry.text, maxsplit=1)
    figures, texts = details_of(written, found is not None)
    words = texts[0].split() if texts else []
    is_sentence = len(words) > MOST_WORDS_OF_A_NAME or (len(words) > MOST_SMALL_WORDS and words[0].islower())
    if not found and (not words or is_sentence):
        return None
    name = found.name if found else capitalised(texts.pop(0))
    sorts = (key_of(text) for text in (*texts, *entry.texts_beside(roles, "type"), entry.sort))
    sort = next((sort for sort in sorts if sort in SORTS), "")
    choices = [text for text in (*texts, *entry.texts_beside(roles, "choice")) if key_of(text) not in SORTS]
    choices = [text for text in choices if not VOCABULARY.is_head(text)]
    in_text = (
        figure.whole
        for figure in figures
        if figure.role == "level" or (not figure.role and figure.whole in levels_of(name))
    )
    level = next(
        (level for level in (*map(level_in, entry.beside(roles, "level")), *in_text) if level is not None), None
    )
    prices = (
        *map(whole_in, entry.beside(roles, "price")),
        *(figure.whole for figure in figures if figure.whole != level),
    )
    if name == "Skilled" and (sort == "racial" or not (choices or sort == "talent")):
        name = "Skilled (racial)"
    price = next((abs(price) for price in prices if price is not None), None)
    return Ability(entry, name, found, sort, level, price, choices, [*description, *entry.texts_beside(roles, NOTE)])


def chosen_for(ability: Ability) -> dict[str, str]:
    """Its variant and its choice, by the book's names."""
    variants = Names((variant, variant) for variant in ability_levels.variants_of(ability.name))
    choice = ", ".join(text for text in ability.choices if not variants.exact(text))
    list_key = {"weapon": "weapons", "skill": "skills", "art": "spells"}.get(book_row(ability.name)["picker"], "")
    if name := VOCABULARY.name(list_key, choice):
        choice = skill_of(Entry(list_key, choice, None), None, {}).name if list_key == "skills" else name.name
    return {"variant": next(filter(None, map(variants.exact, ability.choices)), ""), "choice": choice}


def is_held_already(draft: Draft, ability: Ability, by_birth: Mapping[str, int]) -> bool:
    """By birth, or through an earlier row. Only within one table can an ability be taken twice."""
    name, chosen = ability.name, chosen_for(ability).values()
    if by_birth.get(name, 0) >= (ability.level or 1):
        return not (name == "Noldorin Lore" and ability.choices)
    choices = [
        row.get("choice", row.get("variant"))
        for row in draft.document.rows(ability_levels.table)
        if row["name"] == name
    ]
    if not any(not ability.choices or choice in (None, *chosen) for choice in choices):
        return False
    tables = {
        taken.origin.table for taken in draft.taken if isinstance(taken.origin, Entry) and taken.text.startswith(name)
    }
    return book_row(name)["repeatable"] in ("no", "") or tables != {ability.entry.table}


def ask_about_level(draft: Draft, ability: Ability) -> None:
    levels = [row.get("level", 1) for row in draft.document.rows(ability_levels.table) if row["name"] == ability.name]
    if ability.level and levels and ability.level not in levels:
        draft.ask(ability.entry.place, ability.name, f"It has level {ability.level} here, but {levels[0]} was taken.")


def level_by_price(draft: Draft, ability: Ability, row: Row) -> int:
    """The level at which the rules ask as many picks as the sheet states."""
    number = len(draft.document.rows(ability_levels.table))
    document = draft.document.with_added(ability_levels.table, row)
    for level in levels_of(ability.name)[1:]:
        trial = draft.sheet.after(document.with_cell(Cell(ability_levels.level, number), level))
        if ability.price in (trial.get(ability_prices.picks, number), trial.get(ability_prices.price, number)):
            if level > 1:
                text = f"No level is given; {ability.price} picks are the price of level {level}."
                draft.remark(ability.entry.place, ability.name, text)
            return level
    return 1


def add_ability(draft: Draft, ability: Ability) -> None:
    entry, name, chosen = ability.entry, ability.name, chosen_for(ability)
    level = ability.level or 1
    if not ability.found:
        row = {"name": name, "type": ability.sort or "edge", "summary": " ".join(ability.notes)[:1000]}
        draft.add(homemade.abilities, entry, row)
    else:
        for note in ability.notes:
            draft.keep(entry.place, f"{name}: {note}")
        if ability.found.is_guess:
            draft.remark(entry.place, entry.text, f"Read as {name}.")
        if ability.level is None and ability.price and book_row(name)["most_levels"] != 1:
            level = level_by_price(draft, ability, {"name": name, **chosen})
    details = ", ".join(filter(None, chosen.values()))
    shown = ability_levels.titled(name, level) + (f" ({details})" if details else "")
    draft.add(ability_levels.table, entry, {"name": name, "level": level, **chosen}, shown)


def heads_flaws(entries: Sequence[Entry], number: int) -> bool:
    """Whether a word stands alone where the flaws of a list begin."""

    def is_flaw(entry: Entry) -> bool:
        name = VOCABULARY.names(entry.text).get("abilities")
        return name is not None and book_row(name.name)["type"] == "flaw"

    entry = entries[number]
    is_alone = entry.place is not None and entry.text == tidy(entry.place.value) and not entry.cells
    return is_alone and any(map(is_flaw, entries[number + 1 : number + 2])) and not any(map(is_flaw, entries[:number]))


def read_abilities(draft: Draft, entries: Sequence[Entry]) -> None:
    by_birth = ability_levels.BY_BIRTH[draft.sheet[origin.kin]]
    for table, own in by_table(entries).items():
        roles = draft.roles[table] = roles_by_contents(table, VOCABULARY, role_by_contents)
        zeros = sum(level_in(value) == 0 for entry in own for value in entry.beside(roles, "level"))
        for number, entry in enumerate(own):
            ability = ability_of(entry, roles)
            if ability is None or (not ability.found and heads_flaws(own, number)):
                draft.keep(entry.place, entry.text)
                continue
            for value in entry.beside(roles, "level")[:1]:
                if ability.level is None and tick_in(value) is None:
                    draft.ask(entry.place, ability.name, f"“{tidy(value)[:40]}” is no level; 1 was taken.")
            # Some write 0 beside an ability that has no levels.
            has_no_levels = book_row(ability.name)["most_levels"] == 1 and ability.price != 0 and zeros <= MOST_ZEROS
            if is_held_already(draft, ability, by_birth):
                ask_about_level(draft, ability)
            elif (ability.level != 0 or has_no_levels) and (ability.found or draft.is_home_made(entry, "ability")):
                add_ability(draft, ability)
