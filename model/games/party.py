"""What a party keeps beside its characters: who belongs to it, its clock, the fight in progress and the dice log."""

from collections.abc import Sequence
from typing import NamedTuple

from model.engine.document import Document
from model.engine.fields import Rules, Table
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import COUNT, Numeric, ValueType

# Of members, and of foes.
MOST_LISTED = 200
# A round lasts six seconds.
ROUNDS_IN_A_MINUTE = 10
LATEST = 999_999_999

rules = Rules("party")
clock = rules.values.input("clock", "Clock", Numeric(least=0, most=LATEST))
# 0 outside a fight.
fight_round = rules.values.input("round", "Round", COUNT)
# The id of the one who acts.
turn = rules.values.input("turn", "Whose turn", COUNT)

members = rules.table("members", "Members")
foes = rules.table("foes", "Foes")
for roster in (members, foes):
    roster.input("id", "Id", COUNT)
    # As it was last read, to speak of one who cannot be read now.
    roster.input("name", "Name")

dice_log = rules.dice_log = rules.dated_table("dice_log", "Dice log")
logged_clock = dice_log.input("clock", "Clock", Numeric(least=0, most=LATEST, optional=True))
logged_round = dice_log.input("round", "Round", COUNT)
rules.freeze()
# A path is kept letter for letter, which no field's text is.
FILE = "file"
PAGE = ValueType(longest=100)


class Time(NamedTuple):
    # The first is day 1.
    day: int
    hour: int
    minute: int

    @classmethod
    def at(cls, rounds: int) -> "Time":
        hours, minute = divmod(rounds // ROUNDS_IN_A_MINUTE, 60)
        days, hour = divmod(hours, 24)
        return cls(days + 1, hour, minute)

    @property
    def rounds(self) -> int:
        return (((self.day - 1) * 24 + self.hour) * 60 + self.minute) * ROUNDS_IN_A_MINUTE

    def __str__(self) -> str:
        return f"Day {self.day}, {self.hour}:{self.minute:02}"


def new(name: str) -> Document:
    return Document(rules).with_values({rules.name: name, clock: Time(1, 8, 0).rounds})


def ids_in(document: Document, roster: Table) -> list[int]:
    return [row["id"] for row in document.rows(roster)]


def without(document: Document, ids: Sequence[int]) -> Document:
    for roster in (members, foes):
        document = document.with_rows(roster, (row for row in document.rows(roster) if row["id"] not in ids))
    return document


def stamped(document: Document) -> Document:
    """With the clock and the round beside each new entry of the dice log."""
    rows = document.rows(dice_log)
    if not rows or logged_clock.key in rows[-1]:
        return document
    for number, row in enumerate(rows):
        if logged_clock.key not in row:
            stamp = {logged_clock.key: document[clock], logged_round.key: document[fight_round]}
            document = document.with_row(dice_log, number, stamp)
    return document


def entries_of_the_round(sheet: Sheet) -> Sequence[Row]:
    """The latest first. Outside a fight, those since the last one."""
    entries = []
    for row in reversed(sheet.document.rows(dice_log)):
        if row.get(logged_round.key, 0) != sheet[fight_round]:
            break
        entries.append(row)
    return entries
