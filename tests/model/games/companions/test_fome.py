from functools import partial

import pytest

from model.engine.refusal import Refusal
from tests.support import build
from tests.support.build import act, get, values_of


def make(profession="Fighter", **more):
    return build.make("fome", **{"class": profession}, **more)


fighter = partial(make, score_str=16, score_con=13, hit_roll_1=5, hit_roll_2=3, hit_roll_3=8)
DAMAGE = "wound_damage subdual_damage"


def test_modifiers():
    assert [get(make(score_wis=score), "modifier_wis") for score in (1, 8, 13, 18, 19, 26)] == [-5, -1, 1, 3, 4, 11]


def test_a_fighters_hit_points():
    assert [get(fighter(level=level), "max_hit_points") for level in (1, 3)] == [22, 35]


def test_the_class_decides_which_score_gives_hit_points():
    assert get(make("Hobbit", score_dex=17, score_con=8, hit_roll_1=4), "max_hit_points") == 20
    assert get(make("Wizard", score_int=18, score_wis=12, score_con=15, hit_roll_1=2), "max_hit_points") == 18


def test_bonus_spell_slots():
    assert values_of(make("Wizard", level=5, bx_table="Magic-User", score_int=16), "slots_1 slots_2 slots_3") == [
        3,
        3,
        1,
    ]


def test_a_dwarf_in_battle():
    sheet = make(
        "Dwarf",
        level=4,
        score_str=13,
        score_dex=16,
        armour="Chainmail",
        shield=True,
        target_armour_class=5,
        weapons=["Sword"],
    )
    saves = [sheet[field] for key, field in sheet.rules.values.fields.items() if key.startswith("save_")]
    assert [get(sheet, "armour_class"), saves, get(sheet, "weapons", 0, "needed")] == [2, [6, 7, 8, 10, 10], 11]


def test_subdual_and_wound_damage():
    sheet = fighter()
    for hit in ({"damage": 5}, {"damage": 3, "twenty": True}, {"damage": 8, "top": True}):
        sheet, _ = act(sheet, "Take a hit", **hit)
    assert values_of(sheet, f"{DAMAGE} unconscious") == [11, 5, False]


def test_unconscious_then_dead():
    assert values_of(fighter(wound_damage=11, subdual_damage=14), "unconscious turns_until_waking dead") == [
        True,
        4,
        False,
    ]
    assert get(fighter(wound_damage=22), "dead")


def test_maimed_hit_points():
    after, _ = act(fighter(), "Take a hit", damage=9, twenty=True, top=True, dice="3 4")
    assert values_of(after, "max_hit_points wound_damage") == [17, 4]


def test_maimed_strength_leaves_the_hit_points():
    after, _ = act(fighter(), "Take a hit", damage=9, twenty=True, top=True, dice="3 1")
    assert values_of(after, "current_str modifier_str wound_damage max_hit_points") == [13, 1, 6, 22]


def test_spell_damage():
    spell = partial(act, fighter(), "Spell damage", dice="6 6 3 2")
    assert values_of(spell(save="Failed")[0], DAMAGE) == [12, 5]
    assert values_of(spell(save="Passed")[0], DAMAGE) == [6, 2]
    after, _ = spell(save="Natural 1", maiming="3 4 3 4")
    lost = [get(after, "maimings", row, "lost") for row in (0, 1)]
    assert get(after, "wound_damage") + sum(lost) == 5 + 6 + 6


def test_days_in_bed():
    healer = get(make(score_wis=16), "modifier_wis")
    assert get(act(fighter(wound_damage=10), "Rest", days=3, healer=healer)[0], "wound_damage") == 1


def test_one_cure_a_day():
    after, _ = act(fighter(subdual_damage=9), "Remedy", remedy="Cure Light Wounds", dice="4 3")
    assert get(after, "subdual_damage") == 2
    with pytest.raises(Refusal, match="limit is reached"):
        act(after, "Remedy", remedy="Cure Light Wounds", dice="4 3")
    assert "It heals" in act(after, "Remedy", remedy="Potion of healing")[1]
