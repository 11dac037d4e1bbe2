"""Gives the character a row for each skill and spell of an old sheet, and compares their totals with the rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from export.importer.ambarquenta.names import is_family
from export.importer.ambarquenta.ranks import MOST_RANKS, bases_of, with_ranks
from export.importer.ambarquenta.skill_names import Skill, skills_in, text_roles
from export.importer.ambarquenta.vocabulary import METHODS, VOCABULARY
from export.importer.building.draft import Draft
from export.importer.building.records import Entry, by_table
from export.importer.language.figures import whole_in
from export.importer.language.words import BRACKETS, key_of
from export.importer.tables import NOTE
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import magic, skills
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.play import penalties

# A sheet with more untrained rows than this has every skill printed on it.
MOST_UNTRAINED = 12
# A shorter table that repeats a skill is an excerpt, such as the skills beside the weapons.
SHORTEST_MAIN_TABLE = 5
MOST_WORDS_OF_A_NAME = 3


def merged(draft: Draft, found: Sequence[Skill]) -> list[Skill]:
    """One row for each skill. Of two showings, that typed in the review or in the longer table is believed."""
    sizes = Counter(skill.entry.table for skill in found)

    def is_excerpt(skill: Skill) -> bool:
        return sizes[skill.entry.table] < SHORTEST_MAIN_TABLE

    rows: dict[str, Skill] = {}
    for skill in sorted(
        found, key=lambda skill: (skill.entry.table is not None, skill.ranks is None, is_excerpt(skill))
    ):
        first = rows.setdefault(key_of(skill.name), skill)
        if first is skill or first.entry.table is None:
            continue
        if first.ranks and skill.ranks not in (None, 0, first.ranks) and is_excerpt(skill) == is_excerpt(first):
            text = f"It has {skill.ranks} ranks here but {first.ranks} at {first.entry.place}, which was taken."
            draft.ask(skill.entry.place, skill.name, text)
        specialties = list(dict.fromkeys([*first.specialties, *skill.specialties]))
        ranks = first.ranks or skill.ranks or first.ranks
        rows[key_of(skill.name)] = replace(
            first, specialties=specialties, ranks=ranks, total=first.total or skill.total
        )
    return [rows[key] for key in dict.fromkeys(key_of(skill.name) for skill in found)]


def add_home_made(draft: Draft, skill: Skill) -> None:
    entry, roles = skill.entry, draft.roles[skill.entry.table]
    texts = [*entry.texts_beside(roles, "attributes"), *BRACKETS.findall(entry.text)]
    governing = [name for text in texts for name in VOCABULARY.governing(text)][:3]
    cutback = next((-abs(whole_in(value) or 0) for value in entry.beside(roles, "cutback")), None)
    attributes = {f"attribute_{number}": name for number, name in enumerate(governing, 1)}
    draft.add(homemade.skills, entry, {"name": skill.name, "cutback": cutback, **attributes})
    advice = "" if len(governing) == 3 else " Give its attributes under House Rules."
    draft.remark(entry.place, skill.name, f"It is not in the book, and is kept as a home-made skill.{advice}")


def shown(skill: Skill, details: str) -> str:
    name = f"{skill.name} ({details})" if details else skill.name
    return f"{name}, {skill.ranks or 0} {'rank' if skill.ranks == 1 else 'ranks'}"


def add_skill(draft: Draft, skill: Skill) -> Cell | None:
    """Gives the cell of its total. A sentence, a sum or an unknown word without a figure is no skill."""
    entry, has_figure = skill.entry, skill.ranks is not None or skill.total is not None
    is_a_sum = VOCABULARY.role("skills", skill.name) == "total"
    if not skill.found and (not has_figure or is_a_sum or len(skill.name.split()) > MOST_WORDS_OF_A_NAME):
        draft.keep(entry.place, entry.text)
        return None
    if not skill.found:
        add_home_made(draft, skill)
    elif not has_figure:
        draft.ask(entry.place, skill.name, "It has neither ranks nor a total, and was taken without ranks.")
    elif (skill.ranks or 0) > MOST_RANKS:
        draft.ask(entry.place, skill.name, f"It was taken with {skill.ranks} ranks, which is more than anyone has.")
    elif is_family(skill.name):
        draft.ask(entry.place, skill.name, "It lacks its sub-skill, as in Blades: Medium.")
    row = {"name": skill.name, "specialties": ", ".join(skill.specialties), "ranks": skill.ranks}
    return Cell(skills.total, draft.add(skills.table, entry, row, shown(skill, ", ".join(skill.specialties))))


def add_spell(draft: Draft, spell: Skill) -> Cell:
    if not spell.found:
        draft.remark(spell.entry.place, spell.name, "This spell is not in the book, and is kept by its name.")
    methods = (text.capitalize() for text in spell.specialties if not spell.name.startswith("Art:"))
    method = next((method for method in methods if method in METHODS), "")
    # A spell in the repertory of an Art has the Art's ranks (p. 303).
    row = {"name": spell.name, "method": method, "ranks": 0 if method == "Art" else spell.ranks}
    return Cell(magic.total, draft.add(magic.table, spell.entry, row, shown(spell, method)))


def read_skills(draft: Draft, entries: Sequence[Entry]) -> list[tuple[Cell, Skill]]:
    """Gives those whose total the old sheet states beside their ranks, each with the cell of its total."""
    roles = {table: text_roles(table) for table in by_table(entries)}
    named = {table: skills_in(own, roles[table]) for table, own in by_table(entries).items()}
    bases = bases_of(draft, (skill for own in named.values() for skill in own))
    found = merged(
        draft, [skill for table, own in named.items() for skill in with_ranks(draft, table, own, roles[table], bases)]
    )
    unranked = [skill for skill in found if skill.found and not skill.ranks]
    is_printed = len(unranked) > MOST_UNTRAINED
    if is_printed:
        text = f"These {len(unranked)} have no ranks, and were left out as part of a printed list."
        draft.remark(unranked[0].entry.place, ", ".join(skill.name for skill in unranked), text)
    with_totals = []
    for skill in found:
        entry, has_method = skill.entry, skill.list == "spells" and bool(skill.specialties)
        if not skill.ranks and (is_family(skill.name) or (is_printed and not has_method)):
            continue
        for note in entry.beside(draft.roles[entry.table], NOTE):
            draft.keep(entry.place, f"{skill.name}: {note}")
        if skill.found and skill.found.is_guess:
            draft.remark(entry.place, entry.text, f"Read as {skill.name}.")
        cell = add_spell(draft, skill) if skill.list == "spells" else add_skill(draft, skill)
        if cell and skill.total and not (skill.is_worked_back and skill.ranks):
            with_totals.append((cell, skill))
    return with_totals


def compare_total(draft: Draft, sheet: Sheet, cell: Cell, skill: Skill) -> None:
    """A difference that the sheet's own Misc. column explains is the character's, as is any in a home-made skill."""
    assert skill.total
    (stated, place), table, ours = skill.total, cell.field.table, sheet.get(*cell)
    now = sheet.get(table["now"], cell.row)
    # A total may be written with the penalties of the moment, or with those of the load alone (p. 218).
    alternatives = (now, ours - sheet[gear.gep_combat], now + sheet[penalties.universal_penalty])
    modifiers = sheet.get(table["modifiers"], cell.row) if table is skills.table else 0
    is_explained = bool(skill.misc) and stated - ours in (skill.misc, skill.misc - modifiers)
    if stated in (ours, *alternatives) or not (is_explained if skill.found else table is skills.table):
        draft.expect(cell, stated, place, alternatives)
        return
    draft.document = draft.document.with_cell(Cell(table["misc"], cell.row), max(-999, min(stated - ours, 999)))
    if skill.found:
        text = f"Your sheet adds {stated - ours:+} that the rules do not explain; it is kept under Misc."
        draft.remark(place, skill.name, text)
