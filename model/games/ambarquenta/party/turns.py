"""The rounds of a fight as a party counts them, and whose turn it is (pp. 250-252)."""

from collections.abc import Mapping, Sequence
from functools import partial

from model.engine.sheet import Sheet
from model.games import party
from model.games.ambarquenta.play import combat
from model.games.ambarquenta.play.procedures import rounds, states
from model.games.procedures import Procedure, Run

# The sheets of the fighters, by their ids.
Fighters = Mapping[int, Sheet]


def in_turn_order(fighters: Fighters) -> list[int]:
    """As they are listed, until there is initiative."""
    ids = list(fighters)
    if all(sheet[combat.initiative] == "" for sheet in fighters.values()):
        return ids
    return [ids[number] for number in rounds.turn_order(list(fighters.values()))]


def is_fallen(sheet: Sheet) -> bool:
    return bool(states.bar_to(sheet, "action"))


def next_to_act(fighters: Fighters, order: Sequence[int], acting: int) -> int:
    """The passes go round while anyone has points left; 0 once nobody else has."""
    after = order.index(acting) + 1 if acting in order else 0
    others = (number for number in (*order[after:], *order[:after]) if number != acting)
    return next((own for own in others if fighters[own][combat.round_points] and not is_fallen(fighters[own])), 0)


def begin_round(ids: Sequence[int], run: Run) -> None:
    assert run.party
    number = run.party[party.fight_round] + 1
    rounds.NEW_ROUND.body(run)
    fighters = {own: actor.sheet for own, actor in zip(ids, run.actors, strict=True)}
    first = next_to_act(fighters, in_turn_order(fighters), 0)
    run.party.set({party.fight_round: number, party.turn: first})


def end(run: Run) -> None:
    assert run.party
    run.party.set({party.fight_round: 0, party.turn: 0})
    rounds.END_FIGHT.body(run)


def new_round(ids: Sequence[int]) -> Procedure:
    """For actors who have these ids."""
    return rounds.NEW_ROUND._replace(body=partial(begin_round, ids))


END_FIGHT = rounds.END_FIGHT._replace(body=end)
