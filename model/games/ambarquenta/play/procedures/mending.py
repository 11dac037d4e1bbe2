"""The clocks of critical injuries, and their infections (pp. 235-236)."""

from fractions import Fraction
from typing import Any

from model.engine.fields import Field
from model.engine.numbers import Number, divided, exact
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, origin
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import health_track, penalties, recovery
from model.games.ambarquenta.play.health_track import injuries
from model.games.ambarquenta.play.injury_codes import SEVERITY_WORDS, survived
from model.games.ambarquenta.play.injury_words import injury_in_words, place_in_words
from model.games.ambarquenta.play.procedures import healers, states, tiring
from model.games.ambarquenta.play.procedures.healers import Healer
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run
from model.games.questions import Option

RECOVERY = {row["name"]: row for row in data("recovery")}
INFECTION = "INF"
TREAT_INFECTION = healers.craft(named.PHYSICIAN, "Treat Infection")
# An infection is a second row, which shares these with its wound.
PLACE = [injuries[key] for key in ("part", "side", "aspect")]
LEAST_DAYS = Fraction(1, 2)
severity, level = injuries["severity"], injuries["level"]
# What the tests of a day add, each with its words.
Terms = list[tuple[str, Number]]


def wound_rows(sheet: Sheet) -> list[int]:
    return [
        row for row, (part, kind) in enumerate(sheet.rows_of(injuries["part"], severity)) if part and kind != INFECTION
    ]


def worst_first(sheet: Sheet) -> list[int]:
    def gravity(row: int) -> tuple[int, int]:
        return list(SEVERITY_WORDS).index(sheet.get(severity, row)), sheet.get(level, row)

    return sorted(wound_rows(sheet), key=gravity, reverse=True)


def untreated_rows(sheet: Sheet) -> list[int]:
    return [row for row in worst_first(sheet) if not sheet.get(recovery.treatment, row)]


def infection_rows(sheet: Sheet) -> list[int]:
    return [row for row, kind in enumerate(sheet.column(severity)) if kind == INFECTION]


def is_infected(sheet: Sheet, row: int) -> bool:
    places = sheet.rows_of(*PLACE)
    return any(places[other] == places[row] for other in infection_rows(sheet))


def entry_of(sheet: Sheet, row: int) -> Row:
    """The injury's line of Table 9.23."""
    return RECOVERY[f"{survived(sheet.get(severity, row))}-{sheet.get(injuries['aspect'], row)}"]


def outlook(sheet: Sheet, row: int, treatment: str) -> dict[Field, Any]:
    entry = entry_of(sheet, row)
    column = recovery.TREATMENTS.get(treatment, "untreated")
    return {recovery.base_days: entry[column], recovery.lasting_loss: column in split_list(entry["impairs"])}


def note(actor: Actor, row: int, changes: dict[Field, Any]) -> None:
    actor.edit(actor.document.with_row(injuries, row, {field.key: value for field, value in changes.items()}))


def pace_of(sheet: Sheet) -> Number:
    """Swift Recovery halves the days, and Slow Recovery doubles them."""
    return max(
        divided(sheet[health_track.healing_rate], sheet.evaluate(health_track.natural_healing)), Fraction(1, 100)
    )


def tn_of(sheet: Sheet, row: int) -> int:
    return int(CONSTANTS.tn_of_recovery + sheet.get(level, row) * CONSTANTS.tn_of_recovery_for_each_level)


def roll_vigour(run: Run, actor: Actor, key: str, row: int, terms: Terms) -> int:
    own = [("Vigour", actor[PRIMARY["Vigour"].test]), ("Weariness", -actor[penalties.recovery_penalty])]
    return roll_test(run, actor, Test(key, [*own, *terms], tn_of(actor.sheet, row))).level


def set_clock(run: Run, actor: Actor, row: int, when: str, terms: Terms) -> None:
    """Rolls how long the present level takes."""
    sheet = actor.sheet
    injury = injury_in_words(sheet, row)
    run.step(f"{when}{place_in_words(sheet, row)}")
    if not sheet.get(recovery.base_days, row):
        note(actor, row, outlook(sheet, row, sheet.get(recovery.treatment, row)))
    success = roll_vigour(run, actor, "vigour", row, terms)
    days = divided(max(actor.sheet.get(recovery.base_days, row) - success, LEAST_DAYS), pace_of(sheet))
    note(actor, row, {recovery.days_needed: days})
    template = "{name}’s {injury} needs {days:figure} " + ("day" if days == 1 else "days") + " to mend a level."
    run.say("mending", template, name=actor.name, injury=injury, days=days)
    is_immune = sheet[origin.race] == named.ELF or ability_levels.has(sheet, named.IMMUNE)
    if success <= -CONSTANTS.failure_that_infects and entry_of(sheet, row)["open"] == "yes" and not is_immune:
        note(actor, row, {recovery.days_served: 0})
        shared = {field.key: sheet.get(field, row) for field in (*PLACE, level)}
        actor.edit(actor.document.with_added(injuries, {**shared, severity.key: INFECTION}))
        run.say("infected", "It is infected, and does not mend until that is beaten.")


def set_missing_clocks(run: Run, actor: Actor, when: str, terms: Terms) -> None:
    for row in wound_rows(actor.sheet):
        if not actor.sheet.get(recovery.days_needed, row) and not is_infected(actor.sheet, row):
            set_clock(run, actor, row, when, terms)


def close(run: Run, actor: Actor, row: int, when: str) -> None:
    part = actor.sheet.get(injuries["part"], row).lower()
    is_impaired = actor.sheet.get(recovery.lasting_loss, row)
    run.step(f"{when}{place_in_words(actor.sheet, row)}")
    actor.edit(actor.document.without(injuries, [row]))
    run.say_for_good(actor, "mended", "{name}’s {part} has healed.", name=actor.name, part=part)
    if is_impaired:
        chosen = run.choose("impaired", "Lasting loss in", [Option("", "As the dice fall"), *PRIMARY])
        points = run.total("loss", "Points lost", "1d3")
        if attribute := chosen or tiring.roll_attribute(run):
            tiring.lower_for_good(run, actor, attribute, points, f"the injured {part}")


def serve_day(run: Run, actor: Actor, row: int, when: str, terms: Terms) -> bool:
    """What is left of a day counts toward the next level. Gives whether the injury is gone."""
    served = actor.sheet.get(recovery.days_served, row) + 1
    while served >= (needed := actor.sheet.get(recovery.days_needed, row)):
        served = exact(served - needed)
        if actor.sheet.get(level, row) == 1:
            close(run, actor, row, when)
            return True
        note(actor, row, {level: actor.sheet.get(level, row) - 1})
        set_clock(run, actor, row, when, terms)
        if is_infected(actor.sheet, row):
            return False
    note(actor, row, {recovery.days_served: served})
    return False


def mend_for_a_day(run: Run, actor: Actor, halted: list[tuple[Any, ...]], when: str, terms: Terms) -> None:
    """`halted` has the places that were infected during the day."""
    gone = 0
    places = actor.sheet.rows_of(*PLACE)
    for row in wound_rows(actor.sheet):
        if places[row] not in halted:
            gone += serve_day(run, actor, row - gone, when, terms)


def infected_places(sheet: Sheet) -> list[tuple[Any, ...]]:
    return [sheet.rows_of(*PLACE)[row] for row in infection_rows(sheet)]


def fight_infections(run: Run, actor: Actor, when: str, terms: Terms, attending: dict[Actor, Healer | None]) -> None:
    """The test of an evening. `attending` keeps each patient's physician, who is asked for once."""
    gone = 0
    for first_row in infection_rows(actor.sheet):
        row = first_row - gone
        run.step(f"{when}infection")
        if actor not in attending:
            attending[actor] = healers.choose_healer(run, actor, [TREAT_INFECTION], is_optional=True)
        aid = 0
        if healer := attending[actor]:
            aid = healers.roll_healer(run, healer, actor, tn_of(actor.sheet, row), *terms)
            run.step(f"{when}Vigour")
        success = roll_vigour(
            run, actor, "infection_test", row, [*terms, ("Physician", aid * CONSTANTS.help_for_each_level_of_a_healer)]
        )
        now = min(actor.sheet.get(level, row) - success, CONSTANTS.fatal_infection_level)
        if now < 1:
            actor.edit(actor.document.without(injuries, [row]))
            gone += 1
            run.say("infection", "{name} beats the infection.", name=actor.name, level=0)
            continue
        note(actor, row, {level: now})
        run.say("infection", "{name}’s infection is at level {level}.", name=actor.name, level=now)
        if now == CONSTANTS.fatal_infection_level:
            states.kill(run, actor, "an infection")
            return


def age_untreated(actor: Actor) -> None:
    for row in wound_rows(actor.sheet):
        if not actor.sheet.get(recovery.treatment, row):
            note(actor, row, {recovery.days_untreated: actor.sheet.get(recovery.days_untreated, row) + 1})
