"""Falls (p. 228), and damage that is spread over the body."""

import math

from model.engine.rules_data import band
from model.games.ambarquenta import named
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import health_track
from model.games.ambarquenta.play.procedures import harm, resisting, states
from model.games.ambarquenta.play.procedures.resisting import begin_step, bonus_of, resist
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run
from model.games.questions import Option

LANDINGS = {row["name"]: row for row in data("landings")}
BREAKING_TNS = {named.skill("Acrobatics"): CONSTANTS.tn_to_tumble, "Swiftness": CONSTANTS.tn_of_swiftness_in_a_fall}


def spread(run: Run, actor: Actor, damage: int, most_parts: int, aspect: str, cause: str) -> None:
    """Evenly, with what does not divide on the first parts. Armour counts on each."""
    if damage <= 0:
        run.say("unhurt", "{name} is unhurt.", name=actor.name)
        return
    parts = run.total("parts", "Parts that are hurt", f"1d{most_parts}") if most_parts > 1 else 1
    run.say("spread", "{damage} points for {name}, from {cause}.", name=actor.name, damage=damage, cause=cause)
    each, left_over = divmod(damage, parts)
    for part in range(min(parts, damage)):
        if not actor[health_track.is_dead]:
            harm.blow(run, actor, each + (part < left_over), aspect, cause=cause)


def break_fall(run: Run, actor: Actor) -> int:
    """Gives the yards that it takes off."""
    begin_step(run, actor, "Breaking the fall")
    best = max(BREAKING_TNS, key=lambda subject: bonus_of(actor.sheet, subject) - BREAKING_TNS[subject])
    subject = run.choose("breaking", "Test", [*BREAKING_TNS, Option("", "None")], best)
    level = resist(run, actor, "tumble", subject, BREAKING_TNS[subject]).level if subject else 0
    yards = max(level, 0) * CONSTANTS.yards_off_a_fall_for_each_level
    if yards:
        run.say("broken_fall", "{name} takes {yards} yards off the fall.", name=actor.name, yards=yards)
    return yards


def landing_modifier(run: Run, actor: Actor, landing: str, is_awake: bool) -> int:
    entry = LANDINGS[landing]
    if not entry["swim_tn"]:
        return int(entry["per_die"])
    if not is_awake:
        return 0
    begin_step(run, actor, "The dive")
    level = resist(run, actor, "dive", named.SWIM, entry["swim_tn"]).level
    run.say("dive", "{name} dives in." if level >= 0 else "{name} hits the water hard.", name=actor.name)
    return 0 if level < 0 else int(entry["per_die"] - (level if entry["gains_by_diving"] else 0))


def fall(run: Run) -> None:
    run.step("The fall")
    height = max(1, min(run.number("yards", "Yards", 3), CONSTANTS.longest_fall))
    landing = run.choose("landing", "Onto", list(LANDINGS))
    for actor in resisting.living(run):
        is_awake = not states.bar_to(actor.sheet, "action")
        yards = height - (break_fall(run, actor) if is_awake and height >= CONSTANTS.shortest_fall_to_break else 0)
        if yards <= 0:
            run.say("unhurt", "{name} is unhurt.", name=actor.name)
            continue
        per_die = band(data("fall_heights"), "yards", yards)["per_die"] + landing_modifier(
            run, actor, landing, is_awake
        )
        begin_step(run, actor, "The landing")
        dice = f"{yards}d10{per_die * yards:+}" if per_die else f"{yards}d10"
        damage = int(run.figure("damage", "Damage", run.total("fall", "Damage", dice)))
        spread(run, actor, damage, math.ceil(yards / CONSTANTS.yards_of_a_fall_for_each_part), "blunt", "a fall")
