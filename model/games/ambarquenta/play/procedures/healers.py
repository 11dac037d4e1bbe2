"""Who tends a patient, and the healer's test (pp. 233-235)."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.numbers import Number, rounded, signed
from model.engine.rules_data import check_name, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.skill_names import book_specialties
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import penalties
from model.games.ambarquenta.play.procedures import markers, rolling, states
from model.games.ambarquenta.play.procedures.penalty_terms import penalty_terms
from model.games.ambarquenta.play.success_levels import MOST_LEVELS
from model.games.procedures import Actor, Run
from model.games.questions import Option

STRANGER, NOBODY = "stranger", "nobody"


class Craft(NamedTuple):
    """A way to treat something. Any one of the specialties will do."""

    skill: str
    specialties: Sequence[str]
    modifier: int = 0


@cache
def craft(skill: str, specialties: str, modifier: int = 0) -> Craft:
    names = tuple(check_name(name, book_specialties(skill), "specialty") for name in split_list(specialties))
    return Craft(skill, names, modifier)


FIELD_CARE = craft(named.FIRST_AID, "Field Care")
TREAT_WOUNDS = craft(named.PHYSICIAN, "Treat Wounds")


class Healer(NamedTuple):
    # None for one who has no sheet, and whose bonus is typed.
    actor: Actor | None
    craft: Craft
    terms: Sequence[tuple[str, Number]]


def with_healing_skills(sheet: Sheet) -> Sheet:
    return skills.with_untrained(sheet, [named.FIRST_AID, named.PHYSICIAN])


def skill_row(sheet: Sheet, way: Craft) -> tuple[Sheet, int]:
    full = sheet if sheet.find(skills.name, way.skill) is not None else sheet.cached(with_healing_skills)
    return full, full.find(skills.name, way.skill) or 0


def terms_of(sheet: Sheet, way: Craft) -> list[tuple[str, Number]]:
    full, row = skill_row(sheet, way)
    total = full.get(skills.total, row)
    is_specialist = set(way.specialties) & set(split_list(full.get(skills.specialties, row), ","))
    return [
        (way.skill, total),
        *penalty_terms(full, full.get(penalties.skill_now, row) - total, bool(full.get(skills.table["physical"], row))),
        (f"Without {way.specialties[0]}", 0 if is_specialist else -abs(CONSTANTS.missing_specialty)),
        ("For this treatment", way.modifier),
    ]


def bonus_of(sheet: Sheet, way: Craft) -> Number:
    return sum(amount for _, amount in terms_of(sheet, way))


def choose_healer(run: Run, patient: Actor, ways: Sequence[Craft], is_optional: bool = False) -> Healer | None:
    """The answer "healer" counts through the company and then the actors. The best of them is the default."""
    people = [*run.company, *run.actors]

    def merit(number: int) -> Number:
        own = CONSTANTS.tn_for_treating_oneself if people[number] is patient else 0
        return max(bonus_of(people[number].before, way) for way in ways) - own

    able = [number for number, person in enumerate(people) if not states.bar_to(person.sheet, "action")]
    ranked = sorted(able, key=merit, reverse=True)
    options = [
        *(Option(number, f"{people[number].name} {signed(merit(number))}") for number in ranked),
        Option(STRANGER, "Someone else"),
    ]
    # A poor healer does harm to an infection, so one who need not be there is not sent for unasked.
    chosen = run.choose("healer", "Healer", [Option(NOBODY, "Nobody"), *options] if is_optional else options)
    if chosen == NOBODY:
        return None
    actor = None if chosen == STRANGER else people[chosen]
    way = ways[0]
    if len(ways) > 1:
        bonuses = {own.skill: bonus_of(actor.sheet, own) if actor else 0 for own in ways}
        offered = [Option(skill, f"{skill} {signed(bonus)}" if actor else skill) for skill, bonus in bonuses.items()]
        skill = run.choose("skill", "Skill", offered, max(bonuses, key=bonuses.__getitem__))
        way = next(own for own in ways if own.skill == skill)
    terms = list(helps(run, actor, way)) if actor else [("Healer", run.number("bonus", f"Bonus in {way.skill}", 10))]
    modifier = run.number("modifier", "Herbs, tools, diagnosis or retry", is_minor=True)
    return Healer(actor, way, [*terms, ("Other", modifier)])


def helps(run: Run, actor: Actor, way: Craft) -> list[tuple[str, Number]]:
    """The bonuses that hold only under a condition, such as that of Healing Hands."""
    full, row = skill_row(actor.sheet, way)
    notes = [note for note in dict.fromkeys(full.notes(Cell(skills.total, row))) if note.amount]
    return [
        (note.source, note.amount) for note in notes if run.flag("help", f"{note.source}: {note.text}", is_minor=True)
    ]


def warn_of_a_botch(run: Run, healer: Healer, patient: Actor, tn: int) -> None:
    """Where it is likelier than not, as a botch leaves the patient worse off than no treatment."""
    if healer.actor:
        tn += CONSTANTS.tn_for_treating_oneself if healer.actor is patient else 0
        test = rolling.Test("healing", [*terms_of(healer.actor.sheet, healer.craft), *healer.terms], tn)
        botch = sum(chance for _, chance in rolling.odds(healer.actor.sheet, test)[: MOST_LEVELS - 1])
        if 2 * botch > 1:
            template = (
                "Beware: {percent} % that {name} botches it, which can be worse than leaving it. Seek a better healer."
            )
            run.say("likely_botch", template, percent=rounded(100 * botch), name=healer.actor.name)


def roll_healer(run: Run, healer: Healer, patient: Actor, tn: int, *more: tuple[str, Number]) -> int:
    """Gives the level of success."""
    actor = healer.actor
    if actor is None:
        bonus = healer.craft.modifier + sum(amount for _, amount in (*healer.terms, *more))
        test = rolling.Test("healing", [("Healer", bonus)], tn)
        manner = rolling.manner_of(patient.sheet, test)._replace(fumble=0)
        needed = run.figure("healing_tn", "Target number", tn) - bonus
        run.current.chances = rolling.level_chances(manner, needed)
        pair, roll = rolling.throw(run, manner, test.key)
        level = rolling.level_of(manner, pair, roll - needed)
        template = "dice {roll} {bonus:signed} = {total:figure}, against {tn:figure}"
        run.work(test.key, template, roll=roll, bonus=bonus, total=roll + bonus, tn=needed + bonus, level=level)
        return level
    tn += CONSTANTS.tn_for_treating_oneself if actor is patient else 0
    test = rolling.Test("healing", [*terms_of(actor.sheet, healer.craft), *healer.terms, *more], tn)
    result = rolling.roll_test(run, actor, test)
    if markers.earns_marker(actor.sheet, test.bonus, tn, result.is_success):
        markers.offer_marker(run, actor, healer.craft.skill)
    return result.level
