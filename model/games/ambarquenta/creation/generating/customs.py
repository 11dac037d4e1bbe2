"""What is usual among a people: its land, its weapons and its mounts. The book leaves these to the player."""

from model.engine.rules_data import Row, check_name, check_references, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.rulebook import data


def kinships(people: Row) -> tuple[str, ...]:
    """The names under which a table may list a people, the closest first."""
    return people["name"].partition(" (")[0], people["group"], people["race"]


def rows_by_people(file: str) -> dict[str, Row]:
    rows = {row["name"]: row for row in data(file)}
    check_references(data(file), "name", (name for people in data("peoples") for name in kinships(people)))
    return {people["name"]: next(rows[name] for name in kinships(people) if name in rows) for people in data("peoples")}


CUSTOMS = rows_by_people("customs")
check_references(data("customs"), "mount", gear.book.names)
SHUNNABLE = {
    *named.SKILL_NAMES,
    *named.ABILITY_NAMES,
    *occupations.PACKAGES,
    *weapons.USES,
    *armour.book.names,
    *gear.book.names,
}
for custom in data("customs"):
    for shunned in split_list(custom["shuns"]):
        check_name(shunned, SHUNNABLE, "skill, ability, occupation or thing")
    for weapon in split_list(f"{custom['melee']};{custom['ranged']}"):
        check_name(weapon, weapons.USES, "weapon")


def customs_of(sheet: Sheet) -> Row:
    return CUSTOMS[sheet[origin.kin]]


def is_shunned(sheet: Sheet, name: str) -> bool:
    """Whether a skill, ability, occupation or thing is so unlike the people that it is never given unasked."""
    return name in split_list(customs_of(sheet)["shuns"])
