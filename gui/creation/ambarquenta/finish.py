"""The last step: the character summed up, what is still open, and the ways on."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.creation.ambarquenta.meters import spending_button
from gui.creation.ambarquenta.shop_visit import visit_of
from gui.creation.finishing import compose_finish
from gui.session import Session
from gui.sheet.ambarquenta import cover
from gui.sheet.ambarquenta.key_figures import key_figures
from gui.sheet.composer import Composer
from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import magic
from model.games.ambarquenta.creation.generating.finishing import filled_in
from model.games.ambarquenta.equipment.money import money
from model.games.ambarquenta.equipment.whereabouts import things_of
from model.games.ambarquenta.pages import creation_steps, sheet_pages
from model.games.ambarquenta.pages.outfitting import AMBAR_AND_GEAR
from model.games.ambarquenta.pages.progress import progress
from model.games.game import Check, Task


def belongings(sheet: Sheet) -> str:
    things = []
    for table, row in things_of(sheet):
        count = sheet.get(table["quantity"], row) if "quantity" in table.fields else 1
        things.append(sheet.row_name(table, row) + (f" ×{count}" if count > 1 else ""))
    return "  ·  ".join((*things, f"{sheet.text(money)} in the purse"))


def filled_with_basket(session: Session, sheet: Sheet) -> Document:
    if visit_of(session).basket.lines:
        raise Refusal("pay for the basket first, or empty it, under Ambar and gear")
    return filled_in(sheet, Random())


def has_things_to_do(sheet: Sheet) -> bool:
    found = sheet.cached(progress)
    return found is not None and any(task.check.is_to_do for task in found.tasks)


def magic_known(sheet: Sheet) -> str:
    return "  ·  ".join(f"{name} {sheet.text(magic.total, row)}" for row, name in enumerate(sheet.column(magic.name)))


def unpaid_basket(session: Session) -> list[Task]:
    unpaid = Task(Check("The basket is not yet paid for.", Cell(money), is_to_do=True), AMBAR_AND_GEAR)
    return [unpaid] if visit_of(session).basket.lines else []


def paragraph(composer: Composer, title: str, words_of: Callable[[Sheet], str]) -> QWidget:
    words = theme.label(wrap=True)
    composer.followers.append(lambda sheet: words.setText(words_of(sheet)))
    return composer.shown_if(composer.titled(title, words), lambda sheet: words.text())


def compose(composer: Composer) -> None:
    filling = spending_button(composer, partial(filled_with_basket, composer.session), "Fill in the rest for me")
    compose_finish(
        composer,
        sheet_pages.PLAY,
        key_figures,
        composer.shown_if(filling, has_things_to_do),
        further_tasks=partial(unpaid_basket, composer.session),
    )
    composer.add(paragraph(composer, "Magic", magic_known))
    third = partial(composer.stack, width=cover.THIRD)
    composer.add(*(third(block(composer)) for block in (cover.attributes, cover.best_skills, cover.abilities_in_brief)))
    composer.add(paragraph(composer, "Belongings", belongings))
    composer.add(composer.section(creation_steps.LEDGER))
