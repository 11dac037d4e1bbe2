"""How a character's conditions and due tests are worded on chips and prompts."""

from gui.components.chips import Chip
from model.engine.numbers import per_cent, signed
from model.games.ambarquenta.play.procedures.marking import Due
from model.games.ambarquenta.play.procedures.states import Condition

ADD_CHIP = Chip("Condition", symbol="plus", is_dashed=True, tip="Add a condition")


def chip_of(condition: Condition) -> Chip:
    if not condition.is_harm:
        return Chip(condition.title, condition.clock, symbol="spark", tip=condition.description)
    return Chip(condition.name, condition.clock or condition.cause, "accent", tip=condition.description)


def due_words(due: Due) -> str:
    against = "" if due.chance is None else f" against {due.tn}, {per_cent(due.chance)} to pass"
    return f"{f'({due.cause}) ' if due.cause else ''}{due.subject} {signed(due.bonus)}{against}."
