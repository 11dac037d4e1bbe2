"""Every procedure, with any answers, gives a character that can be saved, or says why not."""

from random import Random

import pytest

from model.engine.sheet import Sheet
from model.games.game import game_of
from model.games.procedures import Cast, perform, random_dice
from tests.support.build import ONE_OF_EACH, reopened, sample, scrambled


def any_answer(ask, random):
    if ask.kind == "choice":
        return random.choice(ask.options).value
    return random.choice([-3, 0, 1, 7, 30, 9999]) if ask.kind == "number" else random.random() < 0.6


def any_run(procedure, sheet, random):
    answers = {}
    while True:
        record = perform(procedure, Cast([sheet]), answers, random_dice(random))
        ask = next((ask for ask in record.asks if ask.key not in record.answers), None)
        if ask is None:
            return record
        answers = {**record.answers, ask.key: any_answer(ask, random)}


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH[1:])
def test_any_answers_give_a_character_or_a_reason(game, name):
    random = Random(1)
    start = sample(name, game)
    procedures = [procedure for group in game_of(start).procedure_groups.values() for procedure in group]
    applied = set()
    for sheet in (Sheet(game_of(start).new()), start, scrambled(start, 2), scrambled(start, 3)):
        for procedure in procedures * 4:
            record = any_run(procedure, sheet, random)
            assert record.obstacle or record.changes is not None
            for _, document in record.changes or ():
                sheet = game_of(sheet).edited(sheet, document)
                assert reopened(sheet).document == sheet.document
                applied.add(procedure)
    # The sample has no thief's skills.
    assert {procedure.label for procedure in set(procedures) - applied} <= {"Thief skill"}
