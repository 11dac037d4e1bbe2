"""A fighter or a traveller at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from model.engine.numbers import signed
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import movement, weapons
from model.games.ambarquenta.pages import profile
from model.games.ambarquenta.play import combat, health_track, penalties, recovery, weariness_track
from model.games.ambarquenta.play.injury_words import SEVERITIES
from model.games.ambarquenta.play.procedures import fighters, marching, marking, states


class Mark(NamedTuple):
    """An injury, or a Weariness Level."""

    title: str
    detail: str


class Glance(NamedTuple):
    name: str
    emblem: str
    weapon: str
    # Empty outside a fight.
    initiative: str
    defence: str
    points: int
    points_at_start: int
    health_level: str
    wounds: int
    levels: Sequence[float]
    dues: Sequence[marking.Due]
    conditions: Sequence[states.Condition]
    marks: Sequence[Mark]
    can_act: bool


# What is said of an injury that has not had proper care, by its treatment.
LACKS_OF_CARE = {"": "untreated", "failed": "treatment failed", "botched": "treatment botched"}
STATE_HEADS = ("Health", "Weariness", "Penalty", "Move", "Conditions and injuries")


def everyday_name(sheet: Sheet) -> str:
    """Gori, for "Gori, son of Nori". The number that tells copies apart stays."""
    first, comma, rest = sheet.name.partition(", ")
    number = rest.rpartition(" ")[2]
    return f"{first} {number}" if comma and number.isdigit() else first or sheet.name


def weapon_line(sheet: Sheet) -> str:
    if sheet[combat.weapon_in_hand] in (fighters.SPELLS, fighters.NO_WEAPON):
        return str(sheet[combat.weapon_in_hand])
    row = fighters.weapon_in_hand(sheet)
    if row is None:
        return fighters.NO_WEAPON
    return f"{sheet.row_name(weapons.table, row)} {signed(sheet.get(penalties.attack_now, row))}"


def injury_marks(sheet: Sheet) -> list[Mark]:
    rows = sheet.rows_of(*(health_track.injuries[key] for key in ("part", "severity", "level")), recovery.treatment)
    return [
        Mark(part, ", ".join(filter(None, (f"{SEVERITIES[severity]} {level}", LACKS_OF_CARE.get(treatment)))))
        for part, severity, level, treatment in rows
        if part
    ]


def glance(sheet: Sheet) -> Glance:
    marks = injury_marks(sheet)
    if sheet[weariness_track.weariness_penalty]:
        marks.append(Mark(sheet.text(weariness_track.weariness_level), sheet.text(weariness_track.weariness_penalty)))
    if marching.packed_armour(sheet):
        marks.append(Mark("Armour", "packed"))
    assert health_track.health_level.gauge
    return Glance(
        everyday_name(sheet),
        profile.emblem_of(sheet),
        weapon_line(sheet),
        sheet.text(combat.initiative),
        sheet.text(combat.defence),
        sheet[combat.round_points],
        max(sheet[combat.round_points_at_start], sheet[combat.round_points]),
        sheet.text(health_track.health_level),
        sheet[health_track.wound_points],
        sheet.levels_filled(health_track.health_level.gauge),
        sheet.cached(marking.dues_of),
        sheet.cached(states.conditions_of),
        marks,
        not states.bar_to(sheet, "action"),
    )


def state_row(sheet: Sheet) -> list[str]:
    """Under `STATE_HEADS`."""
    tracks = (
        (health_track.health_level, health_track.wound_points),
        (weariness_track.weariness_level, weariness_track.weariness_points),
    )
    conditions = sheet.cached(states.conditions_of)
    troubles = [
        *(f"{due.title} is due" for due in sheet.cached(marking.dues_of)),
        *(condition.title for condition in conditions if condition.is_harm),
        *(f"{title} ({detail})" for title, detail in injury_marks(sheet)),
        *(condition.title for condition in conditions if not condition.is_harm),
        *(["armour packed"] if marching.packed_armour(sheet) else []),
    ]
    return [
        *(sheet.text(level) + (f", {sheet.text(points)}" if sheet[points] else "") for level, points in tracks),
        sheet.text(penalties.universal_penalty),
        sheet.text(movement.bmr_travel),
        "; ".join(troubles),
    ]
