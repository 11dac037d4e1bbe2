"""Plays procedures at a table of characters, with the dice given in the order that they are needed."""

from model.games.game import game_of
from model.games.procedures import Cast, perform


def dice_from(faces):
    """`faces` is a list, which is used up."""

    def supply(dice):
        count = len(dice.sides)
        taken = faces[:count]
        del faces[:count]
        assert not taken or dice.can_show(taken), f"{dice} cannot show {taken}"
        return taken or None

    return supply


class Table:
    def __init__(self, **sheets):
        self.sheets = sheets

    def __getitem__(self, who):
        return self.sheets[who]

    def try_out(self, procedure, who, dice="", **answers):
        """`who` names those who act, with spaces between; the rest are their company. Write "shock#2" as shock__2."""
        faces = [int(face) for face in dice.split()]
        actors = [self.sheets[name] for name in who.split()]
        company = [sheet for name, sheet in self.sheets.items() if name not in (*who.split(), "party")]
        numbered = {key.replace("__", "#"): answer for key, answer in answers.items()}
        record = perform(procedure, Cast(actors, company, self.sheets.get("party")), numbered, dice_from(faces))
        assert not faces, f"dice left over: {faces}; {record.obstacle or record.text}"
        return record

    def play(self, procedure, who, dice="", **answers):
        record = self.try_out(procedure, who, dice, **answers)
        assert record.changes is not None, record.obstacle or f"it waits for {record.asks[-1].key}"
        for before, after in record.changes:
            name = next(name for name, sheet in self.sheets.items() if sheet is before)
            self.sheets[name] = game_of(before).edited(before, after)
        return record


def tried(procedure, sheet, dice="", **answers):
    """The record of a procedure for one character alone."""
    return Table(alone=sheet).try_out(procedure, "alone", dice, **answers)


def played(procedure, sheet, dice="", **answers):
    """The sheet afterwards, and the record."""
    table = Table(alone=sheet)
    record = table.play(procedure, "alone", dice, **answers)
    return table["alone"], record
