"""Rolls on skills, passions and traits, and the ticks that lead to improvement."""

from fractions import Fraction
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.outcomes import Worded
from model.games.procedures import Procedure, Run
from model.games.questions import Option, options_of
from model.games.traits_and_passions import character, contests
from model.games.traits_and_passions.character import TRAIT, passions, skills
from model.games.traits_and_passions.contests import DEGREES, SUCCESS

# What a passion that holds does to a skill: the document's 5 %.
PASSION_MODIFIER = 1


class Subject(NamedTuple):
    name: str
    score: int
    # Where it is typed, and its tick if it has one.
    cell: Cell
    tick: Cell | None = None


def subjects(sheet: Sheet) -> dict[Cell, Subject]:
    listed = []
    for table in (skills, passions):
        for row, (name, written) in enumerate(sheet.rows_of(table.first, table["written"])):
            if name and (score := contests.score_written(written)) is not None:
                listed.append(Subject(name, score, Cell(table["score"], row), Cell(table["tick"], row)))
    for name, field in character.traits.items():
        listed.append(Subject(name, int(sheet[field]), Cell(field), Cell(character.ticks[name])))
    listed += [Subject(name, int(sheet[field]), Cell(field)) for name, field in character.scores.items()]
    return {subject.cell: subject for subject in listed}


def choose_subject(run: Run, label: str, offered: dict[Cell, Subject]) -> Subject:
    return offered[run.choose("subject", label, [Option(cell, own.name) for cell, own in offered.items()])]


def worded(degree: int) -> Worded:
    return Worded(degree, DEGREES[degree])


def roll_alone(run: Run, name: str, score: int) -> int:
    step = run.step("Roll")
    step.chances = contests.chances_alone(score)
    step.chance_of_success = sum((chance for _, chance in step.chances[SUCCESS:]), Fraction(0))
    die = run.total("die", "Die", "1d20")
    step.outcome = degree = contests.degree(score, die)
    run.say("roll", "{name} {score}, rolled {die}: {degree}.", name=name, score=score, die=die, degree=worded(degree))
    return degree


def roll_against(run: Run, name: str, score: int, other_score: int) -> int:
    step = run.step("Both roll")
    step.chances = contests.chances_against(score, other_score)
    step.further_odds = [(step.chances[contests.WON][1], "to win"), (step.chances[contests.LOST][1], "to lose")]
    die = run.total("die", "Die", "1d20")
    other_die = run.total("other_die", "The opponent’s die", "1d20")
    step.outcome = ending = contests.ending(score, die, other_score, other_die)
    own, other = contests.degree(score, die, other_score), contests.degree(other_score, other_die, score)
    template = {
        contests.NO_WINNER: "{own} against {other}: no winner.",
        contests.DRAW: "{own} on both sides: a draw.",
        contests.WON: "{own} beats {loser}.",
        contests.LOST: "{loser} loses to {other}.",
    }[ending]
    loser = "Marginal" if min(own, other) >= SUCCESS else DEGREES[min(own, other)]
    figures = {
        "name": name,
        "score": score,
        "other_score": other_score,
        "ending": ending,
        "dice": [die, other_die],
        "loser": loser,
    }
    run.say(
        "roll",
        "{name} {score} against {other_score}, rolled {dice}: " + template,
        own=worded(own),
        other=worded(other),
        **figures,
    )
    return own


def offer_tick(run: Run, subject: Subject) -> None:
    with run.in_view_of_the_outcome():
        if subject.tick and not run.actor.sheet.get(*subject.tick) and run.flag("tick", "Tick it for experience"):
            run.actor.edit(run.actor.document.with_cell(subject.tick, True))
            run.say("tick", "{name} is ticked.", name=subject.name)


def roll(run: Run) -> None:
    run.step("What is tested")
    subject = choose_subject(run, "Test", subjects(run.actor.sheet))
    score = subject.score + run.number("modifier", "Modifier")
    against = run.number("against", "The opponent’s score, if any")
    if against > 0:
        roll_against(run, subject.name, score, against)
    else:
        roll_alone(run, subject.name, score)
    offer_tick(run, subject)


def test_passion(run: Run) -> None:
    actor = run.actor
    run.step("The passion")
    held = {cell: own for cell, own in subjects(actor.sheet).items() if cell.field.table is passions}
    if not held:
        raise Refusal("The character has no passion yet")
    subject = choose_subject(run, "Passion", held)
    ways = {"followed": "Followed", "resisted": "Resisted", "braved": "Met by Valourous, as a fear is"}
    way = run.choose("way", "It is", options_of(ways))
    if way == "braved":
        roll_against(run, "Valourous", actor[character.traits["Valourous"]], subject.score)
    elif roll_alone(run, subject.name, subject.score) >= SUCCESS:
        modifier = -PASSION_MODIFIER if way == "resisted" else PASSION_MODIFIER
        run.say("moved", "The skill in hand is at {modifier:signed}.", modifier=modifier)
        offer_tick(run, subject)
    elif way == "resisted":
        faded = max(actor.sheet.get(*subject.cell) - 1, 0)
        actor.edit(actor.document.with_cell(subject.cell, faded))
        run.say_for_good(actor, "faded", "{name} fades to {score}.", name=subject.name, score=faded)


def improve(run: Run, subject: Subject) -> None:
    """A trait that rises takes the point from its opposite."""
    actor = run.actor
    field, row = subject.cell
    assert subject.tick
    actor.edit(actor.document.with_cell(subject.tick, False))
    score = actor.sheet.get(field, row) + 1
    if field.table.single and score > TRAIT.most:
        run.say("at_the_top", "{name} can rise no further.", name=subject.name)
    elif run.flag(f"rises_{field.name}_{row}", f"{subject.name} rises to {score}", True):
        actor.edit(
            field.solve(actor.sheet, row, score) if field.solve else actor.document.with_cell(subject.cell, score)
        )
        run.say_for_good(actor, "improved", "{name} rises to {score}.", name=subject.name, score=score)


def check_experience(run: Run) -> None:
    sheet = run.actor.sheet
    run.step("Experience checks")
    ticked = [own for own in subjects(sheet).values() if own.tick and sheet.get(*own.tick)]
    no_roll = "The rules name no roll for a check. Untick what the game master does not grant."
    run.work("guide", no_roll if ticked else "Nothing is ticked.")
    for subject in ticked:
        improve(run, subject)
    famous = [name for name, earns in sheet.rows_of(passions.first, passions["earns_glory"]) if earns]
    if famous:
        run.step("Glory")
        run.work("famous", "Glory is due each year for {names}; the game master says how much.", names=famous)
        if glory := max(run.number("glory", "Glory gained"), 0):
            run.actor.add(character.glory, glory)
            run.say_for_good(run.actor, "glory", "{glory} Glory is gained.", glory=glory)


ROLL = Procedure("Roll", roll, "Done")
PASSION = Procedure("Test a passion", test_passion, "Done")
EXPERIENCE = Procedure("Experience checks", check_experience)
