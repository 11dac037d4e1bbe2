"""Tests and attacks, with Hope and the cultural blessings."""

from typing import NamedTuple

from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.games.outcomes import Worded
from model.games.procedures import Opening, Procedure, Run
from model.games.questions import Option
from model.games.the_one_ring import dice, hero, subjects
from model.games.the_one_ring.dice import EYE, GANDALF, Pool, Throw
from model.games.the_one_ring.hero import blessing_named, weapons
from model.games.the_one_ring.subjects import Subject
from model.games.weapon_choice import choose_weapon, named_rows

USUAL_TN, TN_THAT_EARNS_ADVANCEMENT, MOST_MARKS = 14, 18, 3
FURIOUS, OF_THE_DUSK, TENACIOUS = map(blessing_named, ("Furious", "Folk of the Dusk", "Tenacious"))
# The blessing that gives the better of two Feat dice, by what is tested.
FAVOURING = {hero.valour.label: blessing_named("Stout-hearted"), hero.wisdom.label: blessing_named("Hobbit-sense")}
DEGREE_WORDS = ("a failure", "a success", "a great success", "an extraordinary success")


class Result(NamedTuple):
    throw: Throw
    degree: int
    tn: int


def set_points(run: Run, pool: Field, change: int) -> None:
    """Of Endurance or Hope, within 0 and the maximum."""
    assert pool.solve
    run.actor.edit(pool.solve(run.actor.sheet, 0, run.actor[pool] + change))


def require_awake(run: Run) -> None:
    if run.actor[hero.unconscious]:
        run.forbid("unconscious", f"{run.actor.name} is unconscious")


def is_hindered_by_weariness(run: Run, subject: Subject, key: str) -> bool:
    if not run.actor[hero.weary]:
        return False
    is_furious = run.actor[hero.blessing] == FURIOUS and run.actor[hero.wounded]
    if is_furious and (subject.is_combat or run.flag(f"{key}_in_combat", "It is in combat")):
        run.work("furious", "Furious: being Weary does not count.")
        return False
    run.work("weary", "Weary: dice of 1 to 3 count 0.")
    return True


def pool_for(run: Run, subject: Subject, key: str) -> Pool:
    """A Flaw and a blessing cancel each other."""
    blessing = run.actor[hero.blessing]
    is_blessed = FAVOURING.get(subject.name) == blessing
    if is_blessed:
        run.work("blessed", "{blessing}: the better of two Feat dice.", blessing=blessing)
    is_favoured = is_blessed or run.flag(f"{key}_favoured", "The better of two Feat dice", is_minor=True)
    is_flawed = run.flag(f"{key}_flaw", "A Flaw: the worse of two Feat dice", is_minor=True)
    is_weary = is_hindered_by_weariness(run, subject, key)
    return Pool(subject.success_dice, subject.bonus, is_weary, is_favoured - is_flawed)


def hope_spent(run: Run, subject: Subject, key: str, short: int) -> int:
    """What it adds; 0 if none is spent. It is offered only if it makes up what the roll is `short`."""
    actor = run.actor
    if actor[hero.spent]:
        return 0
    bonus = subject.hope_bonus
    is_of_the_dusk = actor[hero.blessing] == OF_THE_DUSK and subject.name in hero.SKILLS and not subject.is_combat
    if is_of_the_dusk and run.flag(f"{key}_dusk", "In a forest, underground or at night"):
        bonus = max(bonus, actor[hero.favoured[hero.SKILLS[subject.name]["attribute"]]])
    if bonus < short or not run.flag(f"{key}_hope", f"Spend 1 Hope to add {bonus} ({actor[hero.current_hope]} left)"):
        return 0
    set_points(run, hero.current_hope, -1)
    run.say("hope", "1 Hope is spent.", bonus=bonus)
    return bonus


def offer_tenacity(run: Run, key: str, occasion: str) -> None:
    can_trade = run.actor[hero.blessing] == TENACIOUS and not run.actor[hero.spent]
    if can_trade and run.flag(f"{key}_tenacious", f"Tenacious, after {occasion}: trade 1 Hope for 1 Experience"):
        set_points(run, hero.current_hope, -1)
        run.actor.add(hero.experience, 1)
        run.say_for_good(run.actor, "tenacious", "Tenacious: 1 Hope is traded for 1 Experience.")


def roll_test(run: Run, subject: Subject, tn: int, key: str = "test") -> Result:
    """Within the step that the caller has begun. Hope is spent after the dice have fallen."""
    step = run.current
    is_miserable = run.actor[hero.miserable]
    pool = pool_for(run, subject, key)
    run.work("faces", "The Feat die comes first: 11 is the Eye, and 12 is Gandalf.")
    step.chances = dice.chances(pool, tn)
    step.chance_of_success = 1 - step.chances[0][1]
    throw = pool.thrown(run.roll(key, "Dice", pool.notation))
    if not throw.degree(tn):
        with run.in_view_of_the_outcome():
            throw = throw._replace(rest=throw.rest + hope_spent(run, subject, key, tn - throw.total))
    step.outcome = degree = throw.degree(tn)
    template = "{name}: {total} against TN {tn}, {degree}" + (", and an epic feat." if throw.is_epic else ".")
    total = Worded(throw.total, "Gandalf" if throw.feat == GANDALF else str(throw.total))
    run.say(key, template, name=subject.name, total=total, tn=tn, degree=Worded(degree, DEGREE_WORDS[degree]))
    if throw.feat == EYE and is_miserable:
        run.say("madness", "The Eye, while Miserable, brings a bout of madness.")
    return Result(throw, degree, tn)


def offer_advancement(run: Run, skill: str, result: Result) -> None:
    """A hard or an epic success always earns it (table 1.0)."""
    group = hero.SKILLS[skill]["group"]
    is_earned = result.tn >= TN_THAT_EARNS_ADVANCEMENT or result.throw.is_epic
    if run.actor[hero.marks[group]] < MOST_MARKS and run.flag(
        "advancement", "It earns an Advancement point", is_earned
    ):
        run.actor.add(hero.marks[group], 1)
        run.actor.add(hero.advancement_points, 1)
        run.say_for_good(run.actor, "advancement", "An Advancement point, for {group}.", group=group)


def roll(run: Run) -> None:
    run.step("What is tested")
    offered = subjects.named(run.actor.sheet)
    subject = offered[run.choose("subject", "Test", list(offered))]
    tn = run.number("tn", "Target number", USUAL_TN)
    if not subject.is_combat:
        require_awake(run)
    run.step("Roll")
    result = roll_test(run, subject, tn)
    with run.in_view_of_the_outcome():
        if not result.degree:
            offer_tenacity(run, "test", "a grave failure")
        elif subject.name in hero.SKILLS:
            offer_advancement(run, subject.name, result)


def choose_carried_weapon(run: Run) -> int:
    sheet = run.actor.sheet
    rows = sorted(named_rows(sheet, weapons), key=lambda row: not sheet.get(weapons["carried"], row))
    row = choose_weapon(run, weapons, rows)
    if not sheet.get(weapons["carried"], row):
        run.forbid("not_carried", f"{sheet.row_name(weapons, row)} is not carried")
    return row


def attack(run: Run) -> None:
    actor = run.actor
    run.step("Weapon and foe")
    row = choose_carried_weapon(run)
    stances = [Option(name, f"{name}, TN {tn}") for name, tn in hero.STANCES.items()]
    actor.set({hero.stance: run.choose("stance", "Stance", stances, actor[hero.stance])})
    tn = actor[hero.stance_tn] + run.number("parry", "The foe’s Parry")
    tn += run.number("modifier", "Change to the TN", is_minor=True)
    damage, rating, injury = (actor.sheet.get(weapons[key], row) for key in ("damage", "rating", "injury"))
    is_throwable = "thrown" in hero.weapon_book.entries.get(actor.sheet.get(weapons.first, row).lower(), {}).get(
        "use", ""
    )
    if is_throwable and run.flag("thrown", "It is thrown"):
        rating = actor[hero.ranged_damage]
    require_awake(run)
    run.step("Attack")
    result = roll_test(run, subjects.weapon(actor.sheet, row), tn)
    if result.degree:
        run.say("damage", "The foe loses {endurance} Endurance.", endurance=damage + rating * (result.degree - 1))
        edge = subjects.edge_of(actor.sheet, row)
        if result.throw.feat == GANDALF or (edge is not None and edge <= result.throw.feat != EYE):
            run.say("piercing_blow", "A Piercing blow: it tests Protection against {injury}.", injury=injury)


ROLL = Procedure("Roll", roll, "Done")
ATTACK = Procedure("Attack", attack, "Done")
SUBJECT_OF = {field: name for name, field in (*hero.ranks.items(), *hero.hope_bonus.items())}
SUBJECT_OF |= {field: field.label for field in (hero.valour, hero.wisdom, hero.protection)}


def roll_of(sheet: Sheet, cell: Cell) -> Opening | None:
    if cell.field.table is weapons and cell.row < sheet.size(weapons):
        return Opening(ATTACK, {"weapon": cell.row})
    return Opening(ROLL, {"subject": SUBJECT_OF[cell.field]}) if cell.field in SUBJECT_OF else None
