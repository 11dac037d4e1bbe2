"""The conditions that a character is in, and how they come and go."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from model.engine.document import Document
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import bonuses
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import conditions, due_tests, health_track, weariness_track
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Run

ROUNDS_IN_AN_HOUR = 60 * ROUNDS_IN_A_MINUTE
ROUNDS_IN_A_DAY = 24 * ROUNDS_IN_AN_HOUR
AFTER_ADRENALIN = "after_adrenalin"
CAST_LATELY = conditions.condition("Cast lately")
RAGE_TN = check_targets("Adrenalin TN")
CLOCK_UNITS = ((ROUNDS_IN_A_DAY, "day"), (ROUNDS_IN_AN_HOUR, "hour"), (ROUNDS_IN_A_MINUTE, "minute"))


class Condition(NamedTuple):
    name: str
    cause: str = ""
    rounds: int = 0
    amount: int = 0
    # None for one that follows from the tracks or the injuries.
    row: int | None = None

    @property
    def entry(self) -> Row:
        """Empty for one of the player's own."""
        return conditions.book.entries.get(self.name.lower(), {})

    @property
    def is_harm(self) -> bool:
        return self.entry.get("is_harm") != "no"

    @property
    def title(self) -> str:
        return f"{self.name} ({self.cause})" if self.cause else self.name

    @property
    def clock(self) -> str:
        """Empty for one that holds until it is ended."""
        if not self.rounds:
            return ""
        size, unit = next(((size, unit) for size, unit in CLOCK_UNITS if self.rounds >= 2 * size), (1, "round"))
        count = math.ceil(self.rounds / size)
        return f"{count} {unit}{'s' if count > 1 else ''}"

    @property
    def description(self) -> str:
        ends = f"in {self.clock}" if self.rounds else self.entry.get("ends")
        return " ".join(filter(None, (self.entry.get("effect"), ends and f"It ends {ends}.")))


def conditions_of(sheet: Sheet) -> list[Condition]:
    rows = sheet.rows_of(conditions.name, conditions.cause, conditions.rounds, conditions.amount)
    held = [Condition._make((*values, row)) for row, values in enumerate(rows) if values[0]]
    if sheet[health_track.is_dead]:
        return [own for own in held if own.name == conditions.DEAD] or [Condition(conditions.DEAD)]
    following = {
        conditions.NEAR_DEATH: sheet[health_track.health_step] >= CONSTANTS.levels_of_a_track,
        conditions.EXHAUSTED: sheet[weariness_track.weariness_step] >= CONSTANTS.levels_of_a_track,
        conditions.INFECTED: "INF" in sheet.column(health_track.injuries["severity"]),
    }
    return [*(Condition(name) for name, holds in following.items() if holds), *held]


def has(sheet: Sheet, name: str) -> bool:
    return any(own.name == name for own in sheet.cached(conditions_of))


def bar_to(sheet: Sheet, deed: str) -> str:
    """The condition that bars an "action", an "attack", a "defence" or "healing"; empty if none does."""
    return next((own.name for own in sheet.cached(conditions_of) if deed in split_list(own.entry.get("bars", ""))), "")


def require_able(run: Run, actor: Actor, deed: str) -> None:
    if bar := bar_to(actor.sheet, deed):
        run.forbid("unable", f"{actor.name} is {bar.lower()}")


def begin(actor: Actor, name: str, cause: str = "", rounds: int = 0, amount: int = 0) -> None:
    """Its clock counts the present round too."""
    row = {"name": conditions.condition(name), "cause": cause, "rounds": rounds, "amount": amount}
    actor.edit(actor.document.with_added(conditions.table, row))


def end(actor: Actor, name: str) -> None:
    rows = [row for row, own in enumerate(actor.sheet.column(conditions.name)) if own == name]
    if rows:
        actor.edit(actor.document.without(conditions.table, rows))


def settle_among(run: Run, actor: Actor, kinds: Mapping[str, due_tests.DueKind]) -> None:
    """Rolls the tests of these kinds that are due, for as long as the character lives."""
    while not actor[health_track.is_dead]:
        known = [number for number, row in enumerate(due_tests.due_rows(actor.sheet)) if row["kind"] in kinds]
        if not known:
            return
        run.may_rest_here()
        due_tests.settle(run, actor, known[0], kinds)
    actor.edit(actor.document.with_rows(due_tests.table, ()))


def kill(run: Run, actor: Actor, cause: str) -> None:
    if not actor[conditions.is_marked_dead]:
        begin(actor, conditions.DEAD, cause)
        run.say_for_good(actor, "death", "{name} dies of {cause}.", name=actor.name, cause=cause)


def tell_of_end(run: Run, actor: Actor, ended: Condition) -> None:
    if ended.name != CAST_LATELY:
        run.say_last("condition_over", "{name}: {what} is over.", name=actor.name, what=ended.title)
    if ended.name == conditions.ADRENALIN:
        of_rage = effects_on(actor.sheet, RAGE_TN) if ended.cause == named.RAGE else []
        tn = int(of_rage[0].amount) if of_rage else CONSTANTS.tn_after_adrenalin
        due = {"kind": AFTER_ADRENALIN, "tn": tn, "level": ended.amount, "cause": ended.cause}
        actor.edit(actor.document.with_added(due_tests.table, due))


def run_clocks(run: Run, actor: Actor, rounds: int) -> None:
    """At the end of so many rounds."""
    kept = []
    for row, left in zip(actor.document.rows(conditions.table), actor.sheet.column(conditions.rounds), strict=True):
        if not left or left > rounds:
            kept.append({**row, "rounds": left - rounds} if left else row)
        else:
            tell_of_end(run, actor, Condition(row.get("name", ""), row.get("cause", ""), 0, row.get("amount", 0)))
    if any(actor.sheet.column(conditions.rounds)):
        actor.edit(actor.document.with_rows(conditions.table, kept))


def without_passing_states(document: Document) -> Document:
    """Of the conditions, only death lasts."""
    lasting = [row for row in document.rows(conditions.table) if row.get("name") == conditions.DEAD]
    at_rest = document.with_rows(bonuses.states, ()).with_rows(conditions.table, lasting)
    return at_rest.with_values({bonuses.bear_shape: False})
