"""Quick NPCs, and the rows by which older files had several of them share a sheet (p. 270)."""

from model.engine.expression import If
from model.engine.functions import highest
from model.engine.value_types import PENALTY, TALLY, TEXT
from model.games.ambarquenta.play.health_track import health_name, level_penalty, out_at, wounds_per_level
from model.games.ambarquenta.play.tracks import POINTS, eased, step_on
from model.games.ambarquenta.rulebook import rules

# Shown only where it has rows. In a party, each of them becomes a foe with a sheet of its own.
alike = rules.table("alike", "Others alike")
alike.input("name", "Which one", changes_in_play=True)
alike.input("wound_points", "Wound points", POINTS)
alike.input("injury_levels", "Injury levels", TALLY)
alike_step = alike.helper("step", step_on(alike["wound_points"], wounds_per_level))
is_out = (out_at > 0) & (alike["injury_levels"] >= out_at)
alike.result("health_level", "Health Level", If(is_out, "Out", health_name(alike_step)), TEXT, page=225)
alike_penalty = eased(highest(level_penalty(alike_step), alike["injury_levels"]), "Injury Penalty")
alike.result("penalty", "Penalty", If(out_at > 0, 0, alike_penalty), PENALTY, page=218)
