"""Progress through steps of creation, for a game whose checks say all that is left to do."""

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.game import Check, Progress, Task, checks_of, game_of
from model.games.sections import Page, Section, across


def step_page(manual: str, title: str, intro: str, *sections: Section) -> Page:
    return Page(title, [across(section) for section in sections], intro=intro, manual=manual)


def to_do(message: str, cell: Cell) -> Check:
    return Check(message, cell, is_to_do=True)


def progress_by_checks(sheet: Sheet) -> Progress:
    """The first step that shows a field settles it. The last step is done when all are."""
    steps = game_of(sheet).steps
    step_of = {field: step for step in reversed(steps) for section in step.sections for field in section.fields}
    tasks = [Task(check, step_of.get(check.cell.field, steps[-1])) for check in checks_of(sheet)]
    tasks.sort(key=lambda task: (task.check.is_advice, task.check.is_to_do, steps.index(task.step)))
    unfinished = {task.step for task in tasks if task.check.is_to_do}
    return Progress(tasks, set(steps) - unfinished - {steps[-1]} if unfinished else set(steps))
