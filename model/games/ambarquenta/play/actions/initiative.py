"""Initiative (pp. 250-252)."""

from typing import NamedTuple

from model.engine.sheet import Sheet
from model.games.actions import Action
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import combat, groups, penalties
from model.games.ambarquenta.play.actions.subjects import weapon_title
from model.games.outcomes import Event, Outcome, waiting
from model.games.questions import Answers, Option, Options, choice_question, dice_question

ACTION_DIE = check_targets("Action die")
# A quick NPC adds this without a roll (p. 270).
QUICK_NPCS_DIE = 3


class Deed(NamedTuple):
    """What a character acts with."""

    name: str
    weapon_row: int | None = None
    is_mental: bool = False


def action_die(sheet: Sheet) -> str:
    return next((effect.words for effect in effects_on(sheet, ACTION_DIE)), "worse of 2d10")


def initiative_dice(sheet: Sheet, answers: Answers) -> str:
    return "" if sheet[groups.out_at] else action_die(sheet).split()[-1]


def attacks(sheet: Sheet, answers: Answers) -> Options:
    deeds = [Deed(weapon_title(sheet, row), row) for row in range(sheet.size(weapons.table))]
    deeds += [Deed("Another physical action"), Deed("A mental action", is_mental=True)]
    return [Option(deed, deed.name) for deed in deeds]


def initiative(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"] and not sheet[groups.out_at]:
        return waiting("The {die} is added to the action allowance; a 10 counts as 0.", die=action_die(sheet))
    deed: Deed = answers["attack"]
    faces = [face % 10 for face in answers["dice"]] or [QUICK_NPCS_DIE]
    kept_face = max(faces) if "better" in action_die(sheet) else min(faces)
    points = sheet[combat.mental_allowance if deed.is_mental else combat.action_allowance] + kept_face
    order = points - sheet[penalties.physical_penalty]
    if deed.weapon_row is not None:
        order += sheet.get(weapons.initiative, deed.weapon_row)
    template = "{points} action points this round; initiative {order:figure} ({deed})."
    rolled = Event("initiative", template, points=points, order=order, deed=deed.name.lower())
    return Outcome([rolled], sheet.document.with_values({combat.round_points: max(points, 0)}))


INITIATIVE = Action(
    "Initiative",
    initiative,
    [choice_question("attack", "Acting with", attacks), dice_question("dice", "Dice", initiative_dice)],
)
