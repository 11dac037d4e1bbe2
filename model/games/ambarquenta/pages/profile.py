"""A character at a glance, and which fields concern it."""

from collections.abc import Callable

from model.engine.fields import Field
from model.engine.rules_data import check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, bonuses, magic, origin, standing
from model.games.ambarquenta.creation import budgets, careers, ledger
from model.games.ambarquenta.equipment import armour, weapons
from model.games.ambarquenta.play import ambar, combat, corruption_track, health_track, weariness_track
from model.games.ambarquenta.rulebook import data
from model.games.game import Profile

# By people, or else by its group.
EMBLEMS = {row["name"]: row["emblem"] for row in data("emblems")}
check_references(data("emblems"), "name", (row[column] for row in data("peoples") for column in ("name", "group")))
check_references(data("peoples"), "group", EMBLEMS)
TRACKS = {
    "Health": health_track.health_level,
    "Weariness": weariness_track.weariness_level,
    "Corruption": corruption_track.corruption_level,
}


def weapons_at_hand(sheet: Sheet) -> list[int]:
    rows = enumerate(sheet.rows_of(weapons.name, weapons.place))
    return [row for row, (name, place) in rows if name and place in ("worn", "combat")]


def main_weapon(sheet: Sheet) -> int | None:
    """The first at hand, with a shield as the last resort."""
    return min(weapons_at_hand(sheet), key=lambda row: sheet.get(weapons.kind, row) == "shield", default=None)


def best_parry(sheet: Sheet) -> int | None:
    rows = (row for row in weapons_at_hand(sheet) if sheet.get(weapons.parries, row))
    return max(rows, key=lambda row: sheet.get(weapons.parry, row), default=None)


def emblem_of(sheet: Sheet) -> str:
    people = origin.people_row(sheet)
    return str(EMBLEMS.get(people["name"], EMBLEMS[people["group"]]))


def profile(sheet: Sheet) -> Profile:
    # A station such as "Archer, Hunter" would be taken for the occupation of one who is just being made.
    station = sheet[standing.station] if sheet[ambar.basic_ambar] else ""
    line = " · ".join(filter(None, (sheet[origin.people], sheet[careers.occupation] or station)))
    figures = [(sheet.text(combat.defence), "Defence"), (sheet.text(ambar.current_ambar), "Ambar")]
    if (weapon := main_weapon(sheet)) is not None:
        figures.insert(1, (sheet.text(weapons.attack, weapon), sheet.row_name(weapons.table, weapon)))
    return Profile(emblem_of(sheet), line, figures)


def where_not_zero(field: Field) -> Callable[[Sheet], object]:
    return lambda sheet: sheet[field]


SPECIAL_RESULTS = (
    combat.off_hand_ap,
    weariness_track.nights_awake,
    armour.helm_penalty,
    magic.art_limit,
    magic.spell_ranks,
    magic.weariness_change,
    budgets.skilled_ranks,
    budgets.skill_picks,
)
CONCERNS: dict[Field, Callable[[Sheet], object]] = {
    origin.borne_child: lambda sheet: sheet[origin.female] and sheet[origin.race] == named.ELF,
    bonuses.bear_shape: lambda sheet: ability_levels.has(sheet, named.BEAR_SKIN),
    health_track.injury_levels: where_not_zero(optional_rules.critical_injuries),
    ledger.flaw_yield: where_not_zero(optional_rules.flaws_beyond_limit),
    ledger.skilled_left: lambda sheet: sheet[budgets.skilled_ranks] or sheet[ledger.skilled_left],
    **dict.fromkeys(health_track.special_wounds, where_not_zero(optional_rules.special_damage)),
    **dict.fromkeys((armour.ranks_worth_buying, armour.donning), where_not_zero(armour.maximum)),
    **{field: where_not_zero(field) for field in SPECIAL_RESULTS},
}
