"""Actions: things that happen to a character. Each asks a few questions and makes one new document."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from model.engine.document import Document
from model.engine.fields import Table
from model.engine.refusal import Refusal
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.dice import Dice
from model.games.outcomes import Change, Outcome
from model.games.questions import COMPANY, Answers, Question

MOST_DICE_LOG_ROWS = 200
LONGEST_ENTRY = 2000


@dataclass(frozen=True, eq=False)
class Action:
    label: str
    run: Callable[[Sheet, Answers], Outcome]
    questions: Sequence[Question] = ()
    # Its document is a new character, and does not take the place of the one in view.
    makes_character: bool = False

    def obstacle(self, sheet: Sheet, company: Sequence[Sheet] = ()) -> str:
        """Why there is nothing to act on; empty if there is."""
        first = self.questions[0] if self.questions else None
        if first and first.options and not first.several and not first.offered(sheet, {COMPANY: company}):
            return first.if_none
        return ""

    def answers(self, sheet: Sheet, typed: Answers, company: Sequence[Sheet] = ()) -> Answers:
        answers: dict[str, Any] = {COMPANY: company}
        for question in self.questions:
            answers[question.key] = question.answer(typed.get(question.key), sheet, answers)
        return answers

    def perform(self, sheet: Sheet, typed: Answers, company: Sequence[Sheet] = ()) -> Outcome:
        """What would happen. No sheet is touched, so a dialog can show this as it is filled in.

        `company` has the other open characters.
        """
        answers = self.answers(sheet, typed, company)
        dice = {question.key: answers[question.key] for question in self.questions if question.dice}
        outcome = replace(self.run(sheet, answers), dice=dice)
        if outcome.document is None:
            return outcome
        others = [Change(before, self.finished(after, before, outcome)) for before, after in outcome.others]
        return replace(outcome, document=self.finished(outcome.document, sheet, outcome), others=others)

    def rolled(self, sheet: Sheet, random: Random) -> Outcome:
        """With the program's own dice, and the usual answer to every other question."""
        typed: dict[str, str] = {}
        for question in self.questions:
            if question.dice and (notation := question.dice(sheet, self.answers(sheet, typed))):
                typed[question.key] = " ".join(map(str, Dice.of(notation).roll(random)))
        return self.perform(sheet, typed)

    def finished(self, document: Document, before: Sheet, outcome: Outcome) -> Document:
        """Within its limits, and with the outcome in its log."""
        document = within_limits(document, before.document)
        if outcome.is_passing and (dice_log := document.rules.dice_log):
            return with_entries(document, dice_log, [outcome.text], MOST_DICE_LOG_ROWS)
        return with_entries(document, document.rules.log, [outcome.text])


def with_entries(document: Document, log: Table, entries: Sequence[str], most_rows: int | None = None) -> Document:
    rows = [
        {"date": date.today().isoformat(), "entry": " ".join(entry.split())[:LONGEST_ENTRY].strip()}
        for entry in entries
        if entry
    ]
    return document.with_rows(log, [*document.rows(log), *rows][-(most_rows or 0) :]) if rows else document


def within_limits(document: Document, before: Document) -> Document:
    """Refuses a result that could be saved but not opened again."""
    for table in document.rules.tables.values():
        if table.stored and document.rows(table) is not before.rows(table):
            unchanged = set(map(id, before.rows(table)))
            for row in document.rows(table):
                if id(row) not in unchanged:
                    check_limits(table, row)
    return document


def check_limits(table: Table, row: Row) -> None:
    for field in (field for field in table.inputs if field.key in row):
        try:
            field.value_type.parse(row[field.key])
        except Refusal as refusal:
            raise Refusal(f"{field.label}: {refusal}") from refusal
