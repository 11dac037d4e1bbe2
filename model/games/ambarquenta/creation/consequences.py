"""Choosing fills things in: what an edit brings with it."""

from model.engine.document import Document
from model.engine.fields import Field, Table
from model.engine.measures import HEIGHT, WEIGHT
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import TALLY
from model.games.ambarquenta.character import ability_levels, bonuses, magic, origin, size, skills
from model.games.ambarquenta.character.ability_levels import book as abilities
from model.games.ambarquenta.creation import budgets, careers, ledger, occupations, paper
from model.games.ambarquenta.creation.renaming import with_renamed_entries
from model.games.ambarquenta.creation.wealth import with_wealth_in_purse
from model.games.ambarquenta.equipment.packing import with_contents_kept, with_places_of_containers
from model.games.ambarquenta.play import health_track, recovery, tracks
from model.games.ambarquenta.rulebook import data
from model.games.own_names import with_own_names


def free_rows(sheet: Sheet) -> dict[tuple[Table, str], Row]:
    """The skills, Arts and spells that the people and the packages bring."""
    rows: dict[tuple[Table, str], Row] = {}
    for racial in data("racial_ranks"):
        if racial["people"] == sheet[origin.kin]:
            name = racial["skill"]
            table = magic.table if name.lower() in magic.book.entries else skills.table
            rows[table, name] = {"name": name} if racial["ranks"] else {"name": name, "method": "Art"}
    for grant in sheet.source[occupations.grants]:
        if grant["name"].lower() not in abilities.entries:
            specialty = {"specialties": grant["specialty"]} if grant["specialty"] else {}
            rows.setdefault((skills.table, grant["name"]), {"name": grant["name"], **specialty})
    return rows


def with_free_rows(before: Sheet, after: Sheet, document: Document) -> Document:
    old = free_rows(before)
    new = free_rows(after)
    for (table, name), row in old.items():
        number = document.find(table, name)
        # A row that the player has touched stays.
        if (table, name) not in new and number is not None and document.rows(table)[number] == row:
            document = document.without(table, [number])
    for (table, name), row in new.items():
        if (table, name) not in old and document.find(table, name) is None:
            document = document.with_added(table, row)
    return document


def with_package_choices(document: Document) -> Document:
    wanted = [
        (name, slot.entry)
        for name, slot in occupations.held_slots(document)
        if not slot.is_edge and (slot.choice or slot.is_open)
    ]
    made = {(row.get("occupation"), row.get("entry")): row for row in document.rows(occupations.choices)}
    return document.with_rows(
        occupations.choices, [made.get(key, {"occupation": key[0], "entry": key[1]}) for key in wanted]
    )


def measure(before: Sheet, after: Sheet, typed: Field, roll: Field, rolled: Field) -> dict[Field, object]:
    """A measure follows the dice, or the people's average, until the player types another."""
    untouched = before[typed] == after[typed]
    if untouched and (before[roll] != after[roll] or before[typed] == before[rolled]) and after[typed] != after[rolled]:
        return {typed: min(after[rolled], HEIGHT.most if typed is size.height_in else WEIGHT.most)}
    return {}


def wounds_in_new_shape(before: Sheet, after: Sheet) -> int:
    """A skin-changer keeps the Health Level, and as many of its points as the new shape has room for (p. 53)."""
    lost = before[health_track.health_step] - 1
    within = before[health_track.wound_points] - lost * before[health_track.wounds_per_level]
    return int(lost * after[health_track.wounds_per_level] + min(within, after[health_track.wounds_per_level]))


def least_age(sheet: Sheet) -> int:
    """The years as a veteran begin at the starting age, and training may take longer still (pp. 68, 74)."""
    return int(max(origin.people_row(sheet)["starting_age"] + sheet[budgets.veteran_years], sheet[careers.minimum_age]))


def age_that_follows(before: Sheet, after: Sheet) -> int:
    """The age follows the years and the training, until the player types a greater one."""
    age = int(after[origin.age])
    has_other_years = before[budgets.veteran_years] != after[budgets.veteran_years]
    has_other_training = any(
        before.source[table] != after.source[table] for table in (occupations.table, ability_levels.table)
    )
    has_other_people = before[origin.kin] != after[origin.kin]
    if age != before[origin.age] or not (has_other_years or has_other_training or has_other_people):
        return age
    if ledger.from_ranks_alone(after) and not (has_other_people or has_other_years):
        return age
    is_too_young = has_other_years and after[budgets.veteran_years] and 0 < age < least_age(after)
    return min(least_age(after), TALLY.most) if age == least_age(before) or is_too_young else age


# Each of these sees the sheet as the one before has left it.
FOR_NAMES_AND_PLACES = (with_own_names, with_renamed_entries, with_contents_kept, with_places_of_containers)


def with_consequences(before: Sheet, after: Sheet) -> Document:
    for step in FOR_NAMES_AND_PLACES:
        if (document := step(before, after)) is not after.document:
            after = after.after(document)
    document = after.document
    is_counted_again = before[paper.is_copied] and not after[paper.is_copied]
    if is_counted_again or before.source[occupations.table] != after.source[occupations.table]:
        document = with_package_choices(document)
    if before[origin.kin] != after[origin.kin] or before.source[occupations.grants] != after.source[occupations.grants]:
        document = with_free_rows(before, after, document)
    changes = measure(before, after, size.height_in, size.height_roll, size.rolled_height)
    resized = after.after(after.document.with_values(changes)) if changes else after
    changes |= measure(before, resized, size.weight_lb, size.weight_roll, size.rolled_weight)
    if (age := age_that_follows(before, after)) != after[origin.age]:
        changes[origin.age] = age
    if before[bonuses.bear_shape] != after[bonuses.bear_shape] and after[health_track.wound_points]:
        changes[health_track.wound_points] = min(wounds_in_new_shape(before, after), tracks.POINTS.most)
    changes |= recovery.forgotten(before, after)
    document = document.with_values(changes) if changes else document
    return with_wealth_in_purse(before, after, document)
