"""Which steps of creation are done, and what is still to do in the others."""

from collections.abc import Iterator
from itertools import takewhile

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, attributes, magic, size, skills, standing
from model.games.ambarquenta.checks.picks import FEW_PICKS
from model.games.ambarquenta.creation import budgets, ledger, occupations
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.equipment.money import money
from model.games.ambarquenta.pages import creation_steps as steps
from model.games.ambarquenta.pages.outfitting import AMBAR_AND_GEAR
from model.games.ambarquenta.pages.skill_buying import has_specialty_to_choose
from model.games.ambarquenta.play import ambar
from model.games.ambarquenta.rulebook import rules
from model.games.game import Check, Progress, Task, checks_of
from model.games.sections import Page

STAGE_STEPS = {"youth": steps.YOUTH, "apprenticeship": steps.APPRENTICESHIP, "veteran": steps.LATER_LIFE}
# The first step that shows a field settles it, but for the picks, which several steps show.
STEP_OF = {field: step for step in reversed(steps.STEPS) for section in step.sections for field in section.fields}
STEP_OF |= {field: STAGE_STEPS[stage] for (stage, _), field in ledger.left.items()}
STEP_OF |= dict.fromkeys(magic.table.fields.values(), steps.MAGIC)
STEP_OF |= {skills.name: steps.APPRENTICESHIP, skills.from_wordsmith: steps.APPRENTICESHIP}
STEP_OF |= {field: AMBAR_AND_GEAR for table in gear.THINGS for field in table.fields.values()}


def step_of(check: Check) -> Page:
    field = check.cell.field
    return STEP_OF.get(field) or STEP_OF.get(field.table.first, steps.ORIGIN)


def task(message: str, cell: Cell, step: Page) -> Task:
    return Task(Check(message, cell, is_to_do=True), step)


def specialty_tasks(sheet: Sheet) -> Iterator[Task]:
    rows = [row for row in range(sheet.size(skills.table)) if has_specialty_to_choose(sheet, row)]
    if rows:
        first = sheet.get(skills.name, rows[0])
        subject = f"{first} and {len(rows) - 1} more have" if rows[1:] else f"{first} has"
        yield task(f"{subject} a free specialty to choose.", Cell(skills.specialties, rows[0]), steps.APPRENTICESHIP)


def outfit_tasks(sheet: Sheet) -> Iterator[Task]:
    """An ordinary NPC has no Ambar (p. 197), and some peoples have no money."""
    has_things = any(map(sheet.size, gear.THINGS))
    if not sheet[ambar.ambar_roll] and sheet[attributes.method] != "NPC":
        yield task("Ambar is not rolled.", Cell(ambar.ambar_roll), AMBAR_AND_GEAR)
    if sheet[standing.wealth_dice] and not (sheet[standing.wealth_roll] or sheet[money] or has_things):
        yield task("Starting wealth is not rolled.", Cell(standing.wealth_roll), AMBAR_AND_GEAR)
    if not has_things:
        yield task("Nothing is bought yet.", Cell(standing.wealth_roll), AMBAR_AND_GEAR)


def tasks(sheet: Sheet) -> Iterator[Task]:
    for check in checks_of(sheet):
        # One task stands for all the specialties.
        if not (check.is_to_do and check.cell.field is skills.specialties):
            yield Task(check, step_of(check))
    if not sheet[rules.name]:
        yield task("The character has no name.", Cell(rules.name), steps.ORIGIN)
    yield from specialty_tasks(sheet)
    yield from outfit_tasks(sheet)


def steps_passed_over(sheet: Sheet) -> Iterator[Page]:
    """Those that a character can do without, with nothing chosen in them or in a later one of them."""
    youth_left = sum(picks for (stage, _), picks in sheet.cached(ledger.count).left.items() if stage == "youth")
    is_average = (
        sheet[size.height_in] == sheet[size.rolled_height] and sheet[size.weight_lb] == sheet[size.rolled_weight]
    )
    is_begun = {
        steps.SIZE: sheet[size.height_roll] or not is_average,
        steps.ABILITIES: sheet.size(ability_levels.table),
        steps.OCCUPATION: sheet.size(occupations.table),
        steps.MAGIC: sum(sheet.column(magic.own)) > sum(sheet.column(magic.table["racial"])),
        steps.YOUTH: any(sheet.column(skills.table["youth"])) or youth_left < FEW_PICKS,
        steps.LATER_LIFE: sheet[budgets.veteran_years] or sheet[budgets.experience_level],
        AMBAR_AND_GEAR: any(map(sheet.size, gear.THINGS)),
        steps.FINISH: False,
    }
    return takewhile(lambda step: not is_begun[step], reversed(is_begun))


def progress(sheet: Sheet) -> Progress | None:
    if ledger.from_ranks_alone(sheet):
        return None
    found = sorted(tasks(sheet), key=lambda own: (own.check.is_advice, own.check.is_to_do, steps.STEPS.index(own.step)))
    unfinished = {own.step for own in found if not own.check.is_advice}
    unfinished |= set(steps_passed_over(sheet) if unfinished else ())
    return Progress(found, set(steps.STEPS) - unfinished)
