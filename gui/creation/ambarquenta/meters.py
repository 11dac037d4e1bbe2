"""The budgets of a step, as a band of meters, and the button that spends them."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from gui.components.buttons import Button
from gui.sheet.composer import Composer
from gui.tables.faces import Face, face_of
from gui.tables.tiles import BudgetTileDelegate
from model.engine.document import Document
from model.engine.numbers import figure
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta.creation.libraries.differences import additions
from model.games.ambarquenta.creation.purses import Budget

SPEND = "Spend the rest for me"
MOST_NAMED = 18


def budget_face(sheet: Sheet, budget: Budget) -> Face:
    tone = "warning" if budget.left < 0 else "ink" if budget.left else "faint"
    face = face_of(sheet, budget.field, title=budget.title, note=budget.note, share=budget.share_left, tone=tone)
    return face._replace(text=figure(budget.left), aside=f"of {budget.whole} left")


def meters(composer: Composer, across: int, budgets_of: Callable[[Sheet], Sequence[Budget]]) -> QWidget:
    def faces(sheet: Sheet) -> Sequence[Face]:
        return [budget_face(sheet, budget) for budget in budgets_of(sheet)]

    return composer.tiles("Budgets", across, faces, BudgetTileDelegate)


def spending_button(composer: Composer, spent: Callable[[Sheet], Document], text: str = SPEND) -> Button:
    session = composer.session

    def spend() -> None:
        if not composer.commit():
            return
        before = session.sheet
        try:
            edit = session.edit(spent(before), text)
        except Refusal as refusal:
            session.refuse(f"{text}: {refusal}.")
            return
        if edit is None:
            session.tell("Nothing is left that could be spent here.")
        else:
            added = list(additions(before, session.sheet))
            more = f"; and {len(added) - MOST_NAMED} more" if added[MOST_NAMED:] else ""
            session.tell(f"Added: {'; '.join(added[:MOST_NAMED]) or 'the last details'}{more}. Ctrl+Z takes it back.")

    return Button(text, spend, "spark", "main")
