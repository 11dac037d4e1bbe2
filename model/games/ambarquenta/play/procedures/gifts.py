"""What abilities do to the dice and the Ambar of one test (pp. 130-155, 171, 197)."""

from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.character.conditional_effects import Effect, effects_on
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.skill_names import book_skill, parent_of
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.rulebook import ATTRIBUTES

AMBAR_BONUS = check_targets("Ambar bonus")
EXTRA_DICE = check_targets("Extra dice")
# In the notes of effects.csv, beside the names of skills and of their categories.
PHYSICAL_TESTS = "physical tests"


def is_physical(subject: str) -> bool:
    if subject in TESTED:
        return any(ATTRIBUTES[name]["pick_class"] == "physical" for name in TESTED[subject].governed_by)
    return "physical" in split_list(book_skill(subject).get("test_class", ""))


def is_for(effect: Effect, subject: str) -> bool:
    names = {subject, parent_of(subject), book_skill(subject).get("category"), is_physical(subject) and PHYSICAL_TESTS}
    return not names.isdisjoint(split_list(effect.note, ","))


def may_be_for(effect: Effect, subject: str) -> bool:
    """Where only the player can tell: it names no test, or one specialty, or the subject is not known."""
    of_specialties = (name.partition(" (")[0] for name in split_list(effect.note, ",") if " (" in name)
    return not (effect.note and subject) or subject in of_specialties


def keeps_best_two(sheet: Sheet, subject: str) -> bool:
    return any(not effect.condition and is_for(effect, subject) for effect in effects_on(sheet, EXTRA_DICE))


def ambar_bonuses(sheet: Sheet, subject: str) -> dict[str, int]:
    """By the ability that the player would call on; without one, under "", the best that surely holds."""
    raising = [effect for effect in effects_on(sheet, AMBAR_BONUS) if effect.operation == "set"]
    sure = max((int(own.amount) for own in raising if is_for(own, subject)), default=CONSTANTS.bonus_from_ambar)
    possible = sorted((own.amount, own.source) for own in raising if own.amount > sure and may_be_for(own, subject))
    return {"": sure} | {source: int(amount) for amount, source in possible}


def bar_to_ambar_bonus(sheet: Sheet, subject: str) -> str:
    """The flaw that rules it out; empty if none does."""
    barring = (own for own in effects_on(sheet, AMBAR_BONUS) if own.operation == "forbid" and is_for(own, subject))
    return next((effect.source for effect in barring), "")
