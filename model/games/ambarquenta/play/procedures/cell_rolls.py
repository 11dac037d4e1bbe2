"""The roll that belongs to a place on the sheet: a skill's row, a spell's row or an attribute's test."""

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import magic, skills
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.play.procedures import casting, plain_tests
from model.games.procedures import Opening


def roll_of(sheet: Sheet, cell: Cell) -> Opening | None:
    field, row = cell
    if row >= sheet.size(field.table):
        return None
    if field.table is skills.table and sheet.get(skills.name, row) and skills.usable(sheet, row):
        return Opening(plain_tests.TEST, {"subject": sheet.get(skills.name, row)})
    if field.table is magic.table and row in casting.spell_rows(sheet):
        return Opening(casting.CAST, {"spell": row, "target": None})
    tested = (name for name, score in TESTED.items() if field is score.test or field is score.total)
    return next((Opening(plain_tests.TEST, {"subject": name}) for name in tested), None)
