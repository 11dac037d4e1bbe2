"""The last step: the character summed up, what is still open, and the ways on."""

from collections.abc import Iterator
from functools import partial
from random import Random

from export.text.stat_block import stat_lines
from gui.components.buttons import Button
from gui.components.remarks import Remark, Remarks
from gui.creation.ambarquenta.meters import spending_button
from gui.sheet.ambarquenta.key_figures import key_figures
from gui.sheet.composer import Composer
from model.engine.sheet import Sheet
from model.games.ambarquenta.creation.generating.finishing import filled_in
from model.games.ambarquenta.pages import creation_steps, sheet_pages
from model.games.ambarquenta.pages.progress import progress

LONGEST_BRIEF = 40


def task_remarks(sheet: Sheet) -> Iterator[Remark]:
    found = sheet.cached(progress)
    if not (found and found.tasks):
        yield Remark("check", "The character is finished, and within the rules.", symbol="okay")
        return
    yield Remark("heading", "Still open")
    for task in found.tasks:
        symbol = "clock" if task.check.is_to_do else "warn"
        yield Remark("check", f"{task.step.title}: {task.check.message}", target=task, symbol=symbol)


def summary_remarks(sheet: Sheet) -> list[Remark]:
    lines = stat_lines(sheet)
    brief = "  ·  ".join(f"{label} {text}" for label, text in lines if len(text) <= LONGEST_BRIEF)
    lists = (Remark("fact", text, label=label) for label, text in lines if len(text) > LONGEST_BRIEF)
    return [*task_remarks(sheet), Remark("heading", "The character"), Remark("fact", brief, label="In brief"), *lists]


def has_things_to_do(sheet: Sheet) -> bool:
    found = sheet.cached(progress)
    return found is not None and any(task.check.is_to_do for task in found.tasks)


def compose(composer: Composer) -> None:
    requests = composer.requests
    filling = spending_button(composer, lambda sheet: filled_in(sheet, Random()), "Fill in the rest for me")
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
    summary = Remarks("The character")
    summary.followed.connect(requests.settle)
    composer.followers.append(lambda sheet: summary.show_remarks(summary_remarks(sheet)))
    composer.add(summary, fills=True)
    composer.end_of_first_screen(summary)
    composer.add(composer.section(creation_steps.LEDGER))
