"""Sets the sample characters at a table, and reads what a fight has done."""

from model.games.ambarquenta.play import health_track
from model.games.ambarquenta.play.procedures import states
from model.games.ambarquenta.play.procedures.casting import CAST
from model.games.ambarquenta.play.procedures.harm import TAKE_A_HIT
from model.games.ambarquenta.play.procedures.moving import MOVE
from model.games.ambarquenta.play.procedures.rounds import NEW_ROUND
from tests.support.build import change, get, sample
from tests.support.table import Table


def table_of(names, **rules):
    rules = {"open_ended": True, "size_in_combat": True, **rules}
    return Table(**{name: change(sample(name), **rules) for name in names.split()})


def rolls(record):
    """The result and the TN of each test."""
    return {event.id: (event["total"], event["tn"]) for event in record.events if "total" in event.figures}


def points_left(table):
    return [get(sheet, "round_points") for sheet in table.sheets.values()]


def injuries(table):
    return [list(sheet.column(health_track.injury_notation)) for sheet in table.sheets.values()]


def conditions(sheet):
    return {own.name: own.rounds for own in states.conditions_of(sheet)}


def hit(sheet, dice="", aspect="blunt", **answers):
    """The sheet after it, with any tests still due, and the record."""
    table = Table(one=sheet)
    record = table.play(TAKE_A_HIT, "one", dice, aspect=aspect, **answers)
    return table["one"], record


def casting(sheet, dice="", ticked=(), **answers):
    """The record, whose first sheet is the caster's as far as it has come."""
    return Table(one=sheet).try_out(CAST, "one", dice, **dict.fromkeys(ticked, True), **answers)


def moved(sheet, **answers):
    return Table(one=sheet).try_out(MOVE, "one", **answers)


def initiative_of(sheet, dice, **answers):
    return Table(one=sheet).try_out(NEW_ROUND, "one", dice, **answers)["initiative"]


def tn_of(record):
    return next(ask.value for ask in record.asks if ask.key == "cast_tn")
