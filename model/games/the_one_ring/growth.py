"""Advancement buys common skills. Experience buys weapon skills, Valour and Wisdom."""

from typing import NamedTuple

from model.engine.fields import Cell, Field
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.procedures import Procedure, Run
from model.games.questions import Option
from model.games.the_one_ring import hero
from model.games.the_one_ring.hero import weapon_skills


class Raise(NamedTuple):
    name: str
    rank: Cell
    price: Cell
    purse: Field


def raises(sheet: Sheet) -> list[Raise]:
    """Of all that is below the highest rank."""
    listed = [
        Raise(name, Cell(hero.ranks[name]), Cell(hero.next_cost[name]), hero.advancement_points) for name in hero.SKILLS
    ]
    listed += [
        Raise(field.label, Cell(field), Cell(price), hero.experience) for field, price in hero.next_renown.items()
    ]
    listed += [
        Raise(name, Cell(weapon_skills["rank"], row), Cell(weapon_skills["next_rank"], row), hero.experience)
        for row, name in enumerate(sheet.column(weapon_skills.first))
        if name
    ]
    return [own for own in listed if sheet.get(*own.rank) < hero.RANK.most]


def spend_points(run: Run) -> None:
    actor = run.actor
    sheet = actor.sheet
    run.step("What is raised")
    offered = {own.rank: own for own in sorted(raises(sheet), key=lambda own: sheet.get(*own.price) > sheet[own.purse])}
    if not offered:
        raise Refusal("Everything is at its highest rank")
    options = [
        Option(rank, f"{own.name} {sheet.get(*rank) + 1}, for {sheet.get(*own.price)} {own.purse.label}")
        for rank, own in offered.items()
    ]
    chosen = offered[run.choose("rank", "Rank", options)]
    price = int(sheet.get(*chosen.price))
    if price > actor[chosen.purse]:
        run.forbid("too_few", f"It takes {price} {chosen.purse.label}, and {actor.name} has {actor[chosen.purse]}")
    rank = sheet.get(*chosen.rank) + 1
    actor.edit(actor.document.with_cell(chosen.rank, rank))
    actor.set({chosen.purse: max(actor[chosen.purse] - price, 0)})
    template = "{name} rises to {rank}, for {price} {purse}."
    run.say_for_good(actor, "raised", template, name=chosen.name, rank=rank, price=price, purse=chosen.purse.label)


def end_adventure(run: Run) -> None:
    run.step("The adventure’s end")
    experience = max(run.number("experience", "Experience gained"), 0)
    run.actor.add(hero.experience, experience)
    if run.flag("clear_marks", "Clear the Advancement marks", True):
        run.actor.set(dict.fromkeys(hero.marks.values(), 0))
    run.say_for_good(run.actor, "ended", "The adventure ends, with {experience} Experience.", experience=experience)


SPEND = Procedure("Spend points", spend_points, "Buy the rank")
END_ADVENTURE = Procedure("End the adventure", end_adventure)
