"""What an import gives back: the character, what was taken from where, and all that the player should know."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from export.findings import Finding, Imported
from export.importer.building.records import Entry, Roles
from export.importer.language.terms import Label
from export.importer.tables import Table
from export.spreadsheets.grid import Place
from model.engine.sheet import Sheet
from model.engine.spelling import with_capital

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Taken(NamedTuple):
    """A single value or an entry of a list, as it was understood. `text` reads back as the same."""

    title: str
    text: str
    place: Place | None
    origin: Label | Entry


class Notice(NamedTuple):
    """A question or a remark."""

    place: Place | None
    subject: str
    text: str
    # The words of each answer; the first holds while none is given. Without any, the player corrects the reading.
    answers: Mapping[str, str] = {}
    answer: str | None = None

    @property
    def key(self) -> str:
        return f"{self.place}/{self.subject}"

    @property
    def finding(self) -> Finding:
        return Finding(str(self.place or ""), self.subject, self.text)


class Tally(NamedTuple):
    things: str
    seen: int
    taken: int

    @property
    def brief(self) -> str:
        return (
            f"{self.taken} {self.things}" if self.taken == self.seen else f"{self.taken} of {self.seen} {self.things}"
        )


def counted(count: int, noun: str) -> str:
    number = NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else f"{count:,}"
    return f"{number} {noun}{'' if count == 1 else 's'}"


class Account(NamedTuple):
    sheet: Sheet
    tables: Sequence[Table]
    roles: Mapping[Table, Roles]
    taken: Sequence[Taken]
    tallies: Sequence[Tally]
    # Of the old sheet's own results: how many were compared with the rules, and how many agree.
    compared: int
    agreeing: int
    questions: Sequence[Notice]
    remarks: Sequence[Notice]

    @property
    def summary(self) -> str:
        parts = [f"{tally.seen} {tally.things} seen, {tally.taken} taken" for tally in self.tallies]
        if self.compared:
            parts.append(f"{self.agreeing} of {self.compared} totals agree with the rules")
        text = "; ".join([*parts, counted(len(self.questions), "question")])
        return with_capital(text)

    def imported(self) -> Imported:
        findings = [notice.finding for notice in (*self.questions, *self.remarks)]
        return Imported(self.sheet.document, [Finding("", "", f"{self.summary}."), *findings])
