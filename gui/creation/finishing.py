"""What the last step of every game has: the ways on, and what is still open."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.components.buttons import Button
from gui.components.remarks import Remark, Remarks
from gui.components.theme import px
from gui.sheet.composer import Composer
from gui.sheet.side_panel import symbol_of
from gui.tables.faces import Face
from model.engine.sheet import Sheet
from model.games.game import Task, game_of
from model.games.sections import Page

# In pixels before zooming.
TALLEST_TASKS = 240


def task_remarks(sheet: Sheet, further: Sequence[Task]) -> list[Remark]:
    found = sheet.cached(game_of(sheet).progress)
    tasks = [*(found.tasks if found else ()), *further]
    lines = [
        Remark("check", f"{task.step.title}: {task.check.message}", target=task, symbol=symbol_of(task.check))
        for task in tasks
    ]
    if all(task.check.is_advice for task in tasks):
        return [Remark("fact", "The character is finished, and within the rules.", symbol="okay"), *lines]
    return [Remark("heading", "Still open"), *lines]


def compose_finish(
    composer: Composer,
    play: Page,
    key_figures: Callable[[Sheet], Sequence[Face]],
    *tools: QWidget,
    further_tasks: Callable[[], Sequence[Task]] = list,
) -> None:
    def show_tasks(sheet: Sheet) -> None:
        tasks.show_remarks(task_remarks(sheet, further_tasks()))
        tasks.setFixedHeight(min(tasks.full_height() + 2, px(TALLEST_TASKS)))

    requests = composer.requests
    composer.first_stop = save = Button("Save", requests.save.emit, "open")
    composer.step_head(
        game_of(composer.session.sheet).steps[-1],
        *tools,
        save,
        Button("Print", requests.print_out.emit, "print"),
        Button("Play", partial(requests.turn_to.emit, play), "die"),
    )
    tiles = composer.tiles("Key figures", 5, key_figures)
    tiles.is_summary = True
    composer.add(tiles)
    tasks = Remarks("What is still open")
    tasks.followed.connect(requests.settle)
    composer.followers.append(show_tasks)
    composer.add(tasks)
