"""Exertion and rest (pp. 237-238)."""

from collections.abc import Iterator

from model.engine.sheet import Sheet
from model.games.ambarquenta.character.derived import DERIVED
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import penalties, tracks, weariness_track
from model.games.outcomes import DueTest, Event, as_on_sheet


def weariness_now(after: Sheet) -> Iterator[Event]:
    yield Event(
        "weariness_now",
        "Now {level}, Weariness Penalty {penalty}.",
        level=after[weariness_track.weariness_level],
        penalty=as_on_sheet(after, weariness_track.weariness_penalty),
    )
    if after[weariness_track.weariness_points] > after[tracks.LEVELS] * after[weariness_track.weariness_per_level]:
        # Past the last level, the heart may fail (p. 238).
        stamina = after[DERIVED["Stamina"].test] - after[penalties.universal_penalty]
        template = "Test {subject} {bonus:signed} against TN {tn}; LoF −3 is death."
        yield DueTest("exhaustion", template, "Stamina", stamina, CONSTANTS.tn_to_survive_exhaustion)
