"""The last step: the character summed up, what is still open, and the ways on."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.remarks import Remark, Remarks
from gui.components.theme import px
from gui.creation.ambarquenta.meters import spending_button
from gui.creation.ambarquenta.shop_visit import visit_of
from gui.session import Session
from gui.sheet.ambarquenta import cover
from gui.sheet.ambarquenta.key_figures import key_figures
from gui.sheet.composer import Composer
from gui.sheet.side_panel import symbol_of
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

# In pixels before zooming.
TALLEST_TASKS = 240


def task_remarks(sheet: Sheet, further: list[Task]) -> list[Remark]:
    found = sheet.cached(progress)
    tasks = [*(found.tasks if found else ()), *further]
    lines = [
        Remark("check", f"{task.step.title}: {task.check.message}", target=task, symbol=symbol_of(task.check))
        for task in tasks
    ]
    if all(task.check.is_advice for task in tasks):
        return [Remark("fact", "The character is finished, and within the rules.", symbol="okay"), *lines]
    return [Remark("heading", "Still open"), *lines]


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


def show_tasks(tasks: Remarks, session: Session, sheet: Sheet) -> None:
    unpaid = Task(Check("The basket is not yet paid for.", Cell(money), is_to_do=True), AMBAR_AND_GEAR)
    tasks.show_remarks(task_remarks(sheet, [unpaid] if visit_of(session).basket.lines else []))
    tasks.setFixedHeight(min(tasks.full_height() + 2, px(TALLEST_TASKS)))


def paragraph(composer: Composer, title: str, words_of: Callable[[Sheet], str]) -> QWidget:
    words = theme.label(wrap=True)
    composer.followers.append(lambda sheet: words.setText(words_of(sheet)))
    return composer.shown_if(composer.titled(title, words), lambda sheet: words.text())


def compose(composer: Composer) -> None:
    requests = composer.requests
    filling = spending_button(composer, partial(filled_with_basket, composer.session), "Fill in the rest for me")
    save = Button("Save", requests.save.emit, "open")
    composer.step_head(
        creation_steps.FINISH,
        composer.shown_if(filling, has_things_to_do),
        save,
        Button("Print", requests.print_out.emit, "print"),
        Button("Play", partial(requests.turn_to.emit, sheet_pages.PLAY), "die"),
    )
    composer.first_stop = save
    tiles = composer.tiles("Key figures", 5, key_figures)
    tiles.is_summary = True
    composer.add(tiles)
    tasks = Remarks("What is still open")
    tasks.followed.connect(requests.settle)
    composer.followers.append(partial(show_tasks, tasks, composer.session))
    composer.add(tasks)
    composer.add(paragraph(composer, "Magic", magic_known))
    third = partial(composer.stack, width=cover.THIRD)
    composer.add(*(third(block(composer)) for block in (cover.attributes, cover.best_skills, cover.abilities_in_brief)))
    composer.add(paragraph(composer, "Belongings", belongings))
    composer.add(composer.section(creation_steps.LEDGER))
