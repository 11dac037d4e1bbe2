"""The experience marker that a test may earn (pp. 202-203, 303)."""

from model.engine.fields import Cell
from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.skill_names import book_skill
from model.games.ambarquenta.constants import CONSTANTS
from model.games.procedures import Actor, Run


def earns_marker(sheet: Sheet, bonus: Number, against: Number, is_success: bool) -> bool:
    """`against` is the TN or the opposing result. A spell earns none by failing, which its caller sees to."""
    above = against - bonus
    if is_success:
        return bool(above >= CONSTANTS.tn_above_the_total_that_earns_a_marker)
    least, most = (
        CONSTANTS.least_tn_above_the_total_to_learn_by_failing,
        CONSTANTS.most_tn_above_the_total_to_learn_by_failing,
    )
    return bool(sheet[optional_rules.markers_from_failure] and least <= above <= most)


def marker_cell(sheet: Sheet, name: str) -> Cell | None:
    """Of an attribute or a skill. None for a skill that is not on the sheet."""
    if name in TESTED:
        return Cell(TESTED[name].marker)
    row = sheet.find(skills.name, name)
    return None if row is None else Cell(skills.table["marker"], row)


def offer_marker(run: Run, actor: Actor, name: str, cell: Cell | None = None) -> None:
    """For a test that has earned it. What is neither an attribute nor a skill, such as a spell, needs its `cell`."""
    cell = cell or marker_cell(actor.sheet, name)
    if (
        (cell and actor.sheet.get(*cell))
        or book_skill(name).get("category") == "Lore"
        or not (cell or book_skill(name))
    ):
        return
    with run.in_view_of_the_outcome():
        if not run.flag("marker", f"Take a marker in {name}", True):
            return
        row = {"name": name, "marker": True}
        actor.edit(actor.document.with_cell(cell, True) if cell else actor.document.with_added(skills.table, row))
        run.say("marker", "{name} earns a marker in {subject}.", name=actor.name, subject=name)
