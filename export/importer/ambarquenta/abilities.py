"""The talents, edges and flaws of an old sheet. A figure beside one is its level or its price, as the book shows."""

import re
from collections.abc import Mapping, Sequence

from export.importer.ambarquenta.skills import skill_of
from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.cells import value_at
from export.importer.contents import Entry, roles_by_heads
from export.importer.draft import Draft
from export.importer.figures import details_in, is_figure, tick_in, whole_in
from export.importer.phrases import DESCRIPTION
from export.importer.tables import NOTE, Table
from export.importer.vocabulary import NUMERALS
from export.importer.words import Names, capitalised, key_of, tidy
from model.ambarquenta import abilities, holdings, homemade, origin
from model.data import Row
from model.fields import Cell

SORTS = ("talent", "edge", "flaw", "racial")
# For an ability whose levels the book does not limit.
MOST_LEVELS = 9
LONGEST_NAME = 6


def book_row(name: str) -> Row:
    return holdings.book.entries.get(name.lower(), {"most_levels": 0, "picks": 0, "picker": ""})


def could_be_level(name: str, number: int | None) -> bool:
    return number is not None and 0 <= number <= (book_row(name)["most_levels"] or MOST_LEVELS)


def level_in(value: object) -> int | None:
    return NUMERALS.get(tidy(value).lower()) or (whole_in(value) if is_figure(value) else None)


def roles_of(table: Table | None) -> dict[int, str]:
    """A column of figures holds levels if each could be one, and otherwise prices, whatever its head."""
    roles = roles_by_heads(table, VOCABULARY)
    for column in table.columns if table else ():
        assert table
        cells = [
            (VOCABULARY.name("abilities", row.text), value_at(row.cells[column]))
            for row in table.rows
            if column in row.cells
        ]
        figures = [(name.name, level_in(value)) for name, value in cells if name and level_in(value) is not None]
        if column in table.chosen_roles or len(figures) * 2 <= len(cells):
            if not roles[column] and all(key_of(str(value)) in SORTS for _, value in cells):
                roles[column] = "type"
            continue
        are_levels = sum(could_be_level(name, number) for name, number in figures) * 4 > len(figures) * 3
        is_running_number = len(figures) > 2 and [number for _, number in figures] == list(range(1, len(figures) + 1))
        if not roles[column] and not is_running_number and (column > table.name_column or are_levels):
            roles[column] = "level" if are_levels and "level" not in roles.values() else "price"
        elif (
            roles[column] == "price"
            and all(could_be_level(name, number) and number != book_row(name)["picks"] for name, number in figures)
            and "level" not in roles.values()
            and any(number for _, number in figures)
        ):
            roles[column] = "level"
    return roles


def choice_of(name: str, texts: Sequence[str]) -> dict[str, str]:
    variants = Names((variant, variant) for variant in holdings.variants_of(name))
    variant = next(filter(None, map(variants.exact, texts)), "")
    choice = ", ".join(text for text in texts if not variants.exact(text))
    picker = book_row(name)["picker"]
    if picker == "weapon" and (weapon := VOCABULARY.name("weapons", choice)):
        choice = weapon.name
    elif picker == "skill" and VOCABULARY.name("skills", choice):
        choice = skill_of(Entry("skills", choice, None), None, {}).name
    elif picker == "art" and (art := VOCABULARY.name("spells", choice)):
        choice = art.name
    return {"variant": variant, "choice": choice}


def level_by_price(draft: Draft, row: int, name: str, price: int) -> int | None:
    """The level at which the rules ask this many picks."""
    for level in range(1, (book_row(name)["most_levels"] or MOST_LEVELS) + 1):
        trial = draft.sheet.after(draft.document.with_cell(Cell(holdings.level, row), level))
        if price in (trial.get(abilities.picks, row), trial.get(abilities.price, row)):
            return level
    return None


def is_printed_with_zeros(entry: Entry, roles: Mapping[int, str]) -> bool:
    levels = [
        level_in(place.value)
        for column, role in roles.items()
        if role == "level" and entry.table
        for place in entry.table.column(column)
    ]
    return levels.count(0) > 3


def add_ability(draft: Draft, entry: Entry, roles: Mapping[int, str]) -> None:
    found = VOCABULARY.name("abilities", entry.text)
    written, *description = DESCRIPTION.split(found.rest if found else entry.text, maxsplit=1)
    written = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\b[x×L](?= ?\d)|(?<=\d)[x×]", "", written)
    written = (
        re.sub(r"\b[A-Za-z]+\b", lambda word: str(NUMERALS.get(word[0].lower(), word[0])), written)
        if found and len(written) < 16
        else written
    )
    figures, texts = details_in(written, lambda word: VOCABULARY.role("abilities", word))
    if not found and (not texts or len(texts[0].split()) > LONGEST_NAME):
        draft.keep(entry.place, entry.text)
        return
    name = found.name if found else capitalised(texts.pop(0))
    sorts = [key_of(str(text)) for text in (*texts, *entry.beside(roles, "type"))]
    sort = next((sort for sort in (*sorts, entry.sort) if sort in SORTS), "")
    texts = [
        str(text)
        for text in (*texts, *entry.beside(roles, "choice"))
        if key_of(str(text)) not in SORTS and not VOCABULARY.is_head(str(text))
    ]
    stated = entry.beside(roles, "level")
    levels = [
        *(level_in(value) for value in stated),
        *(
            figure.whole
            for figure in figures
            if figure.role == "level" or (not figure.role and could_be_level(name, figure.whole))
        ),
    ]
    level = next((level for level in levels if level is not None), None)
    prices = [
        *(whole_in(value) for value in entry.beside(roles, "price")),
        *(figure.whole for figure in figures if figure.whole != level),
    ]
    if stated and level is None and tick_in(stated[0]) is None:
        draft.ask(entry.place, name, f"“{tidy(stated[0])[:40]}” is no level; 1 was taken.")
    if name == "Skilled" and (sort == "racial" or (not texts and sort != "talent")):
        name = "Skilled (racial)"
    chosen = choice_of(name, texts)
    is_by_birth = holdings.BY_BIRTH[draft.sheet[origin.kin]].get(name, 0) >= (level or 1) and not (
        name == "Noldorin Lore" and texts
    )
    same = [
        row
        for row in draft.document.rows(holdings.table)
        if row["name"] == name and (not texts or row.get("choice", row.get("variant")) in (None, *chosen.values()))
    ]
    is_repeated = same and (
        book_row(name).get("repeatable") != "yes"
        or any(
            taken.origin.table is not entry.table
            for taken in draft.taken
            if isinstance(taken.origin, Entry) and taken.text.startswith(name)
        )
    )
    if (
        is_by_birth
        or is_repeated
        or (level == 0 and (book_row(name)["most_levels"] != 1 or 0 in prices or is_printed_with_zeros(entry, roles)))
    ):
        return
    if not found:
        draft.add(
            homemade.abilities,
            entry,
            {
                "name": name,
                "type": sort or "edge",
                "summary": " ".join(map(str, (*description, *entry.beside(roles, NOTE))))[:1000],
            },
        )
        draft.remark(entry.place, name, "It is not in the book, and is kept as a home-made ability.")
    elif found.is_guess:
        draft.remark(entry.place, entry.text, f"Read as {name}.")
    for text in (*description, *entry.beside(roles, NOTE)) if found else ():
        draft.keep(entry.place, f"{name}: {text}")
    row = {"name": name, **chosen}
    if level is None and any(prices) and found and book_row(name)["most_levels"] != 1:
        trial = draft.fork()
        price = abs(next(filter(None, prices)))
        level = level_by_price(trial, trial.add(holdings.table, entry, row), name, price)
        if level and level > 1:
            draft.remark(entry.place, name, f"No level is given; {price} picks are the price of level {level}.")
    details = ", ".join(filter(None, chosen.values()))
    shown = holdings.titled(name, level or 1) + (f" ({details})" if details else "")
    draft.add(holdings.table, entry, {**row, "level": level or 1}, shown)


def read_abilities(draft: Draft, entries: Sequence[Entry]) -> None:
    roles = {table: roles_of(table) for table in {entry.table for entry in entries}}
    draft.roles |= {table: own for table, own in roles.items() if table}
    for entry in entries:
        add_ability(draft, entry, roles[entry.table])
