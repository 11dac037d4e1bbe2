"""Brings the data of an earlier format version up to the present one, a version at a time."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from model.engine.document import ADJUSTMENTS

Data = Mapping[str, Any]

# By game and list, the keys that got a meaning in version 2.
NEW_IN_2: Mapping[str, Mapping[str, Collection[str]]] = {
    "ambarquenta": {
        "weapons": ("own_name", "container"),
        "armour": ("own_name", "container"),
        "gear": ("own_name", "container", "capacity", "contents"),
        "home_gear": ("capacity", "role"),
    },
    "the-one-ring": dict.fromkeys(("weapons", "armour", "gear"), ("own_name",)),
    "traits-and-passions": {
        **dict.fromkeys(("weapons", "armour"), ("own_name",)),
        "skills": ("tick",),
        "passions": ("tick", "own_score"),
    },
    "fome": {"weapons": ("own_name",)},
    "lore": {"inventory": ("own_name",)},
}
ROUNDED_SINCE_2 = [
    *(
        f"{pace}_{figure}"
        for pace in ("crawl", "walk", "jog", "run", "sprint")
        for figure in ("feet", "ap_per_yard", "feet_per_ap")
    ),
    *(f"{start}_{jump}_jump" for start in ("running", "standing") for jump in ("long", "high")),
    "climb_rate",
    "swim_rate",
]
REWORDED_SINCE_2 = ["blessing_effect"]


def set_aside(row: Any, keys: Collection[str]) -> Any:
    """The row with these keys renamed, also among its adjustments. What is damaged is left for the reader to refuse."""
    if not isinstance(row, dict):
        return row
    row = {f"version_1_{key}" if key in keys else key: value for key, value in row.items()}
    return {**row, ADJUSTMENTS: set_aside(row[ADJUSTMENTS], keys)} if ADJUSTMENTS in row else row


def from_version_1(game_id: str, lists: Data) -> Data:
    """Version 1 kept keys that it did not know. One that has a meaning now must not begin to change the figures."""
    new_keys = NEW_IN_2.get(game_id, {})
    return {
        key: [set_aside(row, new_keys[key]) for row in rows] if key in new_keys and isinstance(rows, list) else rows
        for key, rows in lists.items()
    }


class Migration(NamedTuple):
    # From the id of the game and the lists of a file, the lists as the next version has them.
    migrate: Callable[[str, Data], Data]
    # The names of the results whose rules changed. A workbook of the earlier version has other figures for them.
    changed_results: Collection[str] = ()


# By the version that each starts from.
MIGRATIONS = {1: Migration(from_version_1, [*ROUNDED_SINCE_2, *REWORDED_SINCE_2])}


def migrations_from(version: int) -> list[Migration]:
    return [migration for start, migration in sorted(MIGRATIONS.items()) if start >= version]


def migrated(version: int, game_id: str, lists: Data) -> Data:
    for migration in migrations_from(version):
        lists = migration.migrate(game_id, lists)
    return lists


def results_changed_since(version: int) -> set[str]:
    return {name for migration in migrations_from(version) for name in migration.changed_results}
