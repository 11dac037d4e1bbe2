"""A test of a skill, an attribute or a parry, against a target number or against someone else (pp. 215-222)."""

from itertools import count

from model.engine.numbers import Number, signed
from model.engine.rules_data import band
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, skills
from model.games.ambarquenta.character.skill_names import book_skill, parent_of
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play.procedures import harm, markers, rolling, states
from model.games.ambarquenta.play.procedures.bonus_terms import terms_of
from model.games.ambarquenta.play.procedures.rolling import Result, Test, roll_test
from model.games.ambarquenta.play.procedures.subjects import Subject, subject_named, subject_names
from model.games.ambarquenta.play.success_levels import level_in_words
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

KNOWLEDGE_SKILLS = (named.ARCANE_LORE, named.CULTURE_LORE, named.HISTORY, named.NATURE_LORE, named.REGION_LORE)
DIFFICULTIES = {row["name"]: row["tn"] for row in data("test_difficulties")}
# What a test may be held against, beside a difficulty and one of the company.
ANY_TN, A_RESULT = "tn", "result"


def ask_subject(run: Run, actor: Actor, key: str, default: str) -> Subject:
    subject = subject_named(actor.sheet, run.choose(key, "Test", subject_names(actor.sheet), default))
    run.current.title = subject.name
    return subject


def require_able(run: Run, actor: Actor, subject: Subject) -> None:
    """Whoever cannot act still resists with an attribute."""
    if subject.is_parry or subject.name == named.DODGE:
        states.require_able(run, actor, "defence")
    else:
        states.require_able(run, actor, "action" if subject.cell.field is skills.total else "healing")


def ask_test(run: Run, subject: Subject, key: str, tn: Number | None) -> Test:
    fumble = subject.sheet.get(weapons.fumble, subject.cell.row) if subject.is_parry else 0
    test = Test(key, terms_of(run, subject), tn, fumble)
    run.current.title += f" {signed(test.bonus)}"
    return test


def ask_tn(run: Run, against: str) -> int:
    """A TN that was typed belongs to the difficulty that it was typed under."""
    key = "tn" if against == ANY_TN else f"tn of {against}"
    usual = DIFFICULTIES.get(against, CONSTANTS.usual_tn)
    reached = [name for name, tn in DIFFICULTIES.items() if tn <= run.answers.get(key, usual)]
    return run.number(key, f"TN ({reached[-1].lower()})" if reached else "TN", usual)


def require_knowledge(run: Run, subject: Subject, tn: int) -> None:
    """Past a scholar's knowledge level a question takes research, and past twice that it has no answer (p. 104)."""
    if parent_of(subject.name) not in KNOWLEDGE_SKILLS:
        return
    known = band(data("knowledge_levels"), "ranks", subject.sheet.get(skills.held, subject.cell.row))["highest_tn"]
    if tn > 2 * known:
        run.forbid("unknowable", f"These ranks allow no test above TN {2 * known}, even with research")
    if tn > known:
        run.work("research", "Above TN {known} it takes {hours} hours of research.", known=known, hours=tn)


def product_quality(subject: Subject, level: int) -> int:
    """Table 4.7, p. 79."""
    column = "great" if level >= 3 else "good" if level >= 1 else "marginal" if level >= -1 else "poor"
    quality = int(band(data("product_quality"), "skill_total", subject.sheet.get(*subject.cell))[column])
    # Superior armour takes that edge.
    is_limited = parent_of(subject.name) == named.ARMOURSMITH and not ability_levels.has(
        subject.sheet, named.MASTERWORK
    )
    return min(quality, 0) if is_limited else quality


def follow_up(run: Run, actor: Actor, subject: Subject, test: Test, result: Result, against: Number) -> None:
    if book_skill(subject.name).get("category") == "Craft":
        run.say("product", "A product has quality {quality:signed}.", quality=product_quality(subject, result.level))
    is_lore = subject.cell.field is skills.total and subject.sheet.get(skills.category, subject.cell.row) == "Lore"
    if not is_lore and markers.earns_marker(actor.sheet, test.bonus, against, result.is_success):
        markers.offer_marker(run, actor, subject.tested)
    if subject.is_parry:
        harm.mishandle(run, actor, subject.cell.row, result)


def tell_result(run: Run, actor: Actor, subject: Subject, result: Result, against: Number) -> None:
    run.say(
        "outcome",
        "{name} {verb} {subject}: {total:figure} against {against:figure}, {level}.",
        name=actor.name,
        verb="succeeds at" if result.is_success else "fails at",
        subject=subject.name,
        total=result.total,
        against=against,
        level=level_in_words(result.level),
    )


def against_tn(run: Run, actor: Actor, subject: Subject, tn: int) -> None:
    """It may be tried again, ever harder, until it is botched (p. 222)."""
    require_knowledge(run, subject, tn)
    first = test = ask_test(run, subject, "test", tn)
    for tries in count(1):
        result = roll_test(run, actor, test)
        tell_result(run, actor, subject, result, run.answers.get(f"{test.key}_tn", tn))
        follow_up(run, actor, subject, test, result, tn)
        is_defence = subject.is_parry or subject.name == named.DODGE
        if is_defence or not -CONSTANTS.levels_of_failure_that_end_trying < result.level < 0:
            return
        penalty = -tries * CONSTANTS.penalty_for_trying_again
        with run.in_view_of_the_outcome():
            if not run.flag("retry", f"Try again, at {signed(penalty)}"):
                return
        run.step(f"Try {tries + 1}")
        test = first._replace(key=f"try_{tries + 1}", terms=[*first.terms, ("trying again", penalty)])


def against_result(run: Run, actor: Actor, subject: Subject) -> None:
    theirs = run.number("result", "The other’s result", CONSTANTS.usual_tn)
    test = ask_test(run, subject, "test", theirs)
    result = roll_test(run, actor, test)
    if result.total == theirs and not result.is_fumble:
        run.say(
            "tie", "A tie at {total}: roll again if the contest goes on, or else the higher bonus wins.", total=theirs
        )
        return
    tell_result(run, actor, subject, result, theirs)
    follow_up(run, actor, subject, test, result, theirs)


def against_other(run: Run, actor: Actor, subject: Subject, other: Actor) -> None:
    """The higher result wins. A tie is rolled again, or goes to the higher bonus (p. 222)."""
    own_test = ask_test(run, subject, "test", None)
    own = roll_test(run, actor, own_test, other)
    run.step(other.name)
    their_subject = ask_subject(run, other, "other_subject", subject.name)
    run.current.title = f"{other.name}: {their_subject.name}"
    require_able(run, other, their_subject)
    their_test = ask_test(run, their_subject, "other", None)
    theirs = roll_test(run, other, their_test, actor)
    while own.total == theirs.total:
        with run.in_view_of_the_outcome():
            if not run.flag("goes_on", "A tie, and the contest goes on", own_test.bonus == their_test.bonus):
                break
        run.step(f"{actor.name} again")
        own = roll_test(run, actor, own_test, other)
        run.step(f"{other.name} again")
        theirs = roll_test(run, other, their_test, actor)
    if (own.total, own_test.bonus) == (theirs.total, their_test.bonus):
        run.say("tie", "A tie at {total:figure}, with equal bonuses.", total=own.total)
        return
    sides = [(actor, subject, own_test, own), (other, their_subject, their_test, theirs)]
    sides.sort(key=lambda side: (not side[3].is_fumble, side[3].total, side[2].bonus), reverse=True)
    (winner, won_with, test, result), (loser, lost_with, lost_test, lost) = sides
    level = max(rolling.level_of(rolling.manner_of(winner.sheet, test), result.pair, result.total - lost.total), 0)
    template = "{name} wins with {subject}: {total:figure} against {loser}’s {against:figure}, {level}."
    figures = {"name": winner.name, "subject": won_with.name, "loser": loser.name, "level": level_in_words(level)}
    run.say("outcome", template, total=result.total, against=lost.total, **figures)
    follow_up(run, winner, won_with, test, result._replace(level=level), lost.total)
    follow_up(run, loser, lost_with, lost_test, lost._replace(level=-max(level, 1)), result.total)


def put_to_the_test(run: Run) -> None:
    actor = run.actor
    run.step(actor.name)
    subject = ask_subject(run, actor, "subject", named.OBSERVE)
    require_able(run, actor, subject)
    options = [
        Option(ANY_TN, "A target number"),
        *(Option(name, f"{name}, {tn}") for name, tn in DIFFICULTIES.items()),
        Option(A_RESULT, "Another’s result"),
        *(Option(number, other.name) for number, other in enumerate(run.company)),
    ]
    against = run.choose("against", "Against", options)
    if isinstance(against, int):
        against_other(run, actor, subject, run.company[against])
    elif against == A_RESULT:
        against_result(run, actor, subject)
    else:
        against_tn(run, actor, subject, ask_tn(run, against))


TEST = Procedure("Test", put_to_the_test)
