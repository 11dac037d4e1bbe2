"""Foes for a party: generated or copied, each with a name and a state of its own (pp. 270, 348)."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count, cycle, islice
from random import Random

from model.engine.document import Document
from model.engine.rules_data import Row, check_name
from model.engine.sheet import Sheet
from model.games.ambarquenta.creation.generating.names import random_name
from model.games.ambarquenta.creation.generating.wishes import Wishes, generate
from model.games.ambarquenta.play import combat, groups, health_track
from model.games.ambarquenta.rulebook import data, rules

MOST_BUILDS, TRIES_FOR_A_NAME = 6, 30
# The rows of Others alike count injury levels, and do not say where the injuries are.
UNKNOWN_PART = check_name("Chest", [row["name"] for row in data("body_parts")], "body part")
MOST_LEVELS_A_ROW = 3
NOT_YET_FIGHTING = (combat.round_points, combat.round_points_at_start, combat.points_owed, combat.initiative)


def numbered(name: str, taken: Collection[str]) -> str:
    return name if name not in taken else next(own for n in count(2) if (own := f"{name[:900]} {n}") not in taken)


def with_own_names(foes: Sequence[Document], taken: Collection[str]) -> list[Document]:
    names = set(taken)
    named = []
    for foe in foes:
        name = numbered(foe[rules.name] or "Foe", names)
        names.add(name)
        named.append(foe.with_values({rules.name: name}))
    return named


def generated(
    house_rules: Document, wishes: Wishes, number: int, taken: Collection[str], random: Random
) -> list[Document]:
    """In a large band the builds come round again. The names do not, as far as the people has enough of them."""
    builds = [Sheet(generate(house_rules, wishes, random)) for _ in range(min(number, MOST_BUILDS))]
    names = set(taken)
    band = []
    for build in islice(cycle(builds), number):
        tried = (random_name(build, random) for _ in range(TRIES_FOR_A_NAME))
        name = next((own for own in tried if own not in names), None) or numbered(build.name, names)
        names.add(name)
        band.append(build.document.with_values({rules.name: name}))
    return band


def injuries_of(levels: int) -> Iterator[Row]:
    for counted in range(0, levels, MOST_LEVELS_A_ROW):
        level = min(levels - counted, MOST_LEVELS_A_ROW)
        yield {"part": UNKNOWN_PART, "severity": "S" if level > 1 else "M", "level": level, "note": "Place not known"}


def one_alike(shared: Document, row: Row) -> Document:
    """What changes in play belonged to the first of the group."""
    fresh = shared.with_values({field: field.default for field in rules.values.inputs if field.changes_in_play})
    for table in rules.tables.values():
        if table.stored and not table.single and table.first.changes_in_play:
            fresh = fresh.with_rows(table, ())
    own = {rules.name: row.get("name") or shared[rules.name], health_track.wound_points: row.get("wound_points", 0)}
    return fresh.with_values(own).with_added(health_track.injuries, *injuries_of(row.get("injury_levels", 0)))


def copies(character: Document, number: int, taken: Collection[str]) -> list[Document]:
    """So many of the character, and one more for each row of Others alike that it has."""
    shared = character.with_rows(groups.alike, ()).with_values({field: field.default for field in NOT_YET_FIGHTING})
    alike = [one_alike(shared, row) for row in character.rows(groups.alike)]
    return with_own_names([*[shared] * number, *alike], taken)
