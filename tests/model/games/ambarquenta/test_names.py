"""A name that a rule or the data misspells fails when it is declared."""

import pytest

from model.engine.fields import Rules
from model.games.ambarquenta import named
from model.games.ambarquenta.character.ability_levels import level_of
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.creation.requisites import parsed
from model.games.ambarquenta.game import GAME


@pytest.mark.parametrize(
    ("declare", "right", "wrong"),
    [
        (bonus, "Defence", "Defense"),
        (conditional_notes, "Dodge;Longbow range", "Dodge;Longbough range"),
        (lambda target: modified(target, 1), "Rest time", "Resting time"),
        (level_of, "Keen-eared", "Keen-ear"),
        (constant, "flaw_limit", "flaws_limit"),
        (named.skill, "Armour", "Armor"),
        (parsed, "has(Literate)", "has(Literacy)"),
        (parsed, "ranks(Sneak)>=8", "ranks(Sneaking)>=8"),
        (parsed, "Wt>=12 or race(Elf)", "Wi>=12 or race(Elf)"),
        (parsed, "race(Elf|Dwarf)", "race(Elf|Dwarves)"),
        (parsed, "npc()", "monster()"),
    ],
)
def test_a_misspelt_name_is_refused(declare, right, wrong):
    declare(right)
    with pytest.raises((ValueError, KeyError)):
        declare(wrong)


def test_nothing_is_declared_once_a_game_is_put_together():
    with pytest.raises(AssertionError, match="after its game"):
        GAME.rules.values.input("luck", "Luck")


def test_a_module_that_the_game_does_not_name_is_refused():
    with pytest.raises(ValueError, match="does not name"):
        Rules("ambarquenta").freeze(named)
