"""What rest, travel and healing must remember from one day to the next (pp. 230-238, 245)."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from model.engine.fields import Field
from model.engine.numbers import Number, exact
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, TALLY, TEXT, Fractional, ValueType, choice
from model.games.ambarquenta.play import health_track, weariness_track
from model.games.ambarquenta.play.health_track import injuries
from model.games.ambarquenta.play.tracks import WEARINESS_POINTS
from model.games.ambarquenta.rulebook import data, values

SOME_POINTS = replace(WEARINESS_POINTS, hide_zero=True)
DAYS = Fractional(hide_zero=True)
# For the first level that is regained, the second, and so on (Table 9.25).
REST_MINUTES = [level["rest_minutes"] for level in data("levels")[1:]]


def remembered(key: str, label: str, kind: ValueType, page: int) -> Field:
    return values.input(key, label, kind, kind.blank, page=page, changes_in_play=True)


hunger_points = remembered("hunger_points", "Weariness from hunger", SOME_POINTS, 230)
lost_sleep_points = remembered("lost_sleep_points", "Weariness from lost sleep", SOME_POINTS, 238)
toil_points = remembered("toil_points", "Weariness from long toil", SOME_POINTS, 238)
# Where the total is lowered by hand, the last of these gives way first.
LASTING_WEARINESS = (hunger_points, lost_sleep_points, toil_points)
rest_needed = remembered("rest_needed", "Minutes of rest to go", TEXT, 238)
hours_up = remembered("hours_without_sleep", "Hours without sleep", TALLY, 238)
minutes_marched = remembered("minutes_marched", "Minutes marched today", TALLY, 245)
morning_penalty = remembered("morning_penalty", "Penalty on today's pace", TALLY, 245)

has_had_leechcraft = remembered("has_had_leechcraft", "Has had leechcraft", FLAG, 233)
has_had_great_care = remembered("has_had_great_care", "Tended in a house of healing", FLAG, 234)
days_healed = remembered("days_healed", "Days of healing so far", TALLY, 233)
pain_eased_at = remembered("pain_eased_at", "Pain eased at Health Level", TALLY, 233)
rounds_in_shock = remembered("rounds_in_shock", "Rounds since a test of shock", TALLY, 233)
OF_THE_WOUNDS = (has_had_leechcraft, has_had_great_care, days_healed, pain_eased_at)

# By the column of recovery.csv, from the worst to the best.
TREATMENTS = {"botched": "botched", "failed": "failed", "treated": "treated", "well treated": "well_treated"}
treatment = injuries.input("treatment", "Treatment", choice("", *TREATMENTS), page=235)
base_days = injuries.input("base_days", "Base days", TALLY, page=235)
days_needed = injuries.input("days_needed", "Days needed", DAYS, page=236)
days_served = injuries.input("days_served", "Days rested", DAYS, page=236)
lasting_loss = injuries.input("lasting_loss", "Lasting loss", FLAG, page=235)
days_untreated = injuries.input("days_untreated", "Days untreated", TALLY, page=235)


def parts_within(sheet: Sheet, parts: Sequence[Field], total: Number) -> dict[Field, Any]:
    """Parts of a total cannot come to more than it. The last gives way first."""
    held = {}
    for part in parts:
        held[part] = exact(min(sheet[part], total))
        total -= held[part]
    return held


def lasting_weariness(sheet: Sheet) -> dict[Field, Any]:
    """The points that no short rest takes away."""
    return parts_within(sheet, LASTING_WEARINESS, sheet[weariness_track.weariness_points])


def rest_plan(sheet: Sheet) -> list[int]:
    """The minutes for each lost level, the worst first. Those lost since the last rest begin anew (p. 238)."""
    lost = sheet[weariness_track.weariness_step] - 1
    older = [int(minutes) for minutes in re.findall(r"[0-9]{1,4}", sheet[rest_needed])]
    return [*REST_MINUTES[: max(lost - len(older), 0)], *older[max(len(older) - lost, 0) :]]


def forgotten(before: Sheet, after: Sheet) -> dict[Field, Any]:
    """What no longer holds once a total has been lowered, by whatever means."""
    changes: dict[Field, Any] = {}
    if after[weariness_track.weariness_points] < before[weariness_track.weariness_points]:
        changes |= lasting_weariness(after)
        if after[rest_needed]:
            changes[rest_needed] = ", ".join(map(str, rest_plan(after)))
    if before[health_track.wound_points] and not after[health_track.wound_points]:
        changes |= {field: field.default for field in OF_THE_WOUNDS}
    return {field: value for field, value in changes.items() if value != after[field]}
