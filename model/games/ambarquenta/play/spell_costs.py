"""What a casting costs in ranks, weariness and Corruption (pp. 304-306)."""

from model.engine.numbers import divided, rounded
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import magic
from model.games.ambarquenta.play import weariness_track
from model.games.ambarquenta.rulebook import data

# Corruption for each level of success, and for each level of failure (Table 7.4).
MOTIVES = {"neutral": (-1, 1), "good": (-2, 0), "evil": (1, 2)}
PER_OTHER_SPELL = -4
# For a spell that is not in the repertory of its Art (p. 303).
IMPROVISED = -12
AT_WILL = "at will"
# The levels of success from which a sorcery tires less (p. 305).
SCALING_FREE_FROM = 2
HALVED_FROM = 3


def figures_of(sheet: Sheet, row: int, form: Row | None = None) -> Row:
    """The figures of a spell in its usual or a greater form, before any scaling."""
    entry = magic.book.entries.get(sheet.get(magic.name, row).lower(), {})
    usual = {
        "least_ranks": sheet.get(magic.least_ranks, row),
        "tn": sheet.get(magic.tn, row),
        "more_corruption": 0,
        **{column: entry.get(column, 0) for column in ("levels_lost", "levels_lost_on_failure", "rounds")},
    }
    # What an ability adds to the TN holds in every form.
    return {**usual, **form, "tn": form["tn"] + usual["tn"] - entry["tn"]} if form else usual


def levels_lost(figures: Row, level: int) -> int:
    """Revive takes whole Weariness Levels if it works, and Word of Command in any case (pp. 315, 318)."""
    return int(figures["levels_lost" if level >= 0 else "levels_lost_on_failure"])


def weariness_for(sheet: Sheet, way: str, ranks: int, scaling: int, level: int, rounds: int) -> int:
    """The points for a casting that needs `ranks`, and `scaling` more, at this level of success (pp. 305-306)."""
    whole_level = sheet[weariness_track.weariness_per_level]
    if way == "Art":
        return rounds // 3 + (ranks + scaling if level < 0 else 0)
    if level < 0:
        points = -level * max(whole_level, ranks + scaling)
    elif level >= HALVED_FROM:
        points = min(whole_level, rounded(divided(ranks, 2)))
    else:
        points = min(whole_level, ranks if level >= SCALING_FREE_FROM else ranks + scaling)
    return int(max(points + sheet[magic.weariness_change], 0))


def corruption_for(way: str, listed_points: int, motive: str, level: int) -> int:
    for_success, for_failure = MOTIVES[motive]
    change = (for_failure if level < 0 else for_success) * abs(level)
    if way == "Art":
        return 0
    return max(listed_points + change, listed_points if way == "Necromancy" else 0)


def sensed_within(sheet: Sheet, active: int) -> int:
    """Each spell that is still active widens the distance by a step of Table 11.2 (p. 306)."""
    steps = [row["miles"] for row in data("detection") if row["miles"] >= sheet[magic.miles]] or [sheet[magic.miles]]
    return int(steps[min(active, len(steps) - 1)])
