"""After the adventure: the improvement rolls of all that is marked (pp. 203, 207-208)."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import magic, skills
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.creation import budgets
from model.games.ambarquenta.play import growth, health_track
from model.games.ambarquenta.rulebook import ATTRIBUTES
from model.games.dice import Dice
from model.games.outcomes import Event
from model.games.procedures import Actor, Procedure, Run

DICE = "2d10"
WAYS = Dice.of(DICE).ways()


class Marked(NamedTuple):
    """A skill, a spell, an Art or an attribute that has an experience marker."""

    name: str
    marker: Cell
    # Its ranks, or an attribute's score.
    standing: Cell
    tn: int
    # Those that its pick may go to.
    classes: Sequence[str]

    @property
    def has_ranks(self) -> bool:
        return not self.marker.field.table.single

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(ways for roll, ways in WAYS.items() if roll >= self.tn), WAYS.total())


def all_marked(sheet: Sheet) -> list[Marked]:
    """A spell of an Art's repertory has no ranks of its own."""
    found = []
    for table in (skills.table, magic.table):
        for row, (name, is_marked) in enumerate(sheet.rows_of(table["name"], table["marker"])):
            if name and is_marked and not (table is magic.table and sheet.get(magic.in_repertory, row)):
                tn = sheet.get(table["improvement_tn"], row)
                classes = growth.classes_for_a_rank(sheet, table, row)
                found.append(Marked(name, Cell(table["marker"], row), Cell(table["held"], row), tn, classes))
    for name, score in TESTED.items():
        if sheet[score.marker]:
            classes = list(dict.fromkeys(ATTRIBUTES[primary]["pick_class"] for primary in score.governed_by))
            found.append(Marked(name, Cell(score.marker), Cell(score.total), sheet[score.total] + 1, classes))
    return found


def improvement_roll(run: Run, actor: Actor, marked: Marked) -> tuple[int, bool]:
    """The roll, and whether it succeeds. One that fails may be rolled again once, for an awarded re-roll."""
    tn = run.figure("tn", "Target number", marked.tn)
    run.work("needed", "needs {tn} or more", tn=tn)
    roll = run.total("improvement", "Dice", DICE)
    left = actor[growth.rerolls]
    # The ask keeps its key whichever rolls before it fail.
    key = f"again_{run.actors.index(actor)}_{marked.marker.field.name}_{marked.marker.row}"
    with run.in_view_of_the_outcome():
        rolls_again = roll < tn and left and run.flag(key, f"Use a re-roll ({left} left)")
    if rolls_again:
        actor.add(growth.rerolls, -1)
        roll = run.total(f"{key}_dice", "Second roll", DICE)
    return roll, roll >= tn


def improve(run: Run, actor: Actor, marked: Marked) -> None:
    who = f"{actor.name}, " if len(run.actors) > 1 else ""
    run.step(who + marked.name)
    roll, succeeds = improvement_roll(run, actor, marked)
    run.work("rolled", "the dice come to {roll}", roll=roll)
    actor.edit(actor.document.with_cell(marked.marker, False))
    if not succeeds:
        run.say("no_gain", "{who}{name}: no gain, with {roll}.", who=who, name=marked.name, roll=roll)
        return
    pick_class = marked.classes[0]
    if len(marked.classes) > 1:
        key = f"class_{run.actors.index(actor)}_{marked.name}"
        with run.in_view_of_the_outcome():
            pick_class = run.choose(key, "The pick goes to", marked.classes)
    actor.add(budgets.advancement[pick_class], 1)
    figures = {"who": who, "name": marked.name, "roll": roll, "pick_class": pick_class}
    if marked.has_ranks:
        actor.edit(growth.with_further_rank(actor.sheet, marked.marker.field.table, marked.marker.row))
        rank = actor.sheet.get(*marked.standing)
        template = "{who}{name}: rank {rank}, and one {pick_class} pick."
        run.say_for_good(actor, "rank_gained", template, rank=rank, **figures)
    else:
        run.say_for_good(actor, "pick_gained", "{who}{name}: one {pick_class} pick.", **figures)


def roll_all(run: Run) -> None:
    """The target numbers are those that the list showed, whatever an earlier roll adds to a sibling skill."""
    due = [
        (actor, marked) for actor in run.actors if not actor[health_track.is_dead] for marked in all_marked(actor.sheet)
    ]
    if not due:
        raise Refusal("Nothing has an experience marker. A hard test, or a hit on a better fighter, earns one")
    if unmarked := [actor.name for actor in run.actors if all(actor is not owner for owner, _ in due)]:
        template = "No experience marker: {names}. A hard test, or a hit on a better fighter, earns one."
        run.step("Without a marker").workings.append(Event("unmarked", template, names=unmarked))
    for actor, marked in due:
        improve(run, actor, marked)
        run.may_rest_here()


ROLL_ALL = Procedure("Roll all markers", roll_all)
