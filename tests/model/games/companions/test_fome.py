from functools import partial

import pytest

from model.engine.document import Adjustment
from model.games.fome import character
from model.games.fome.creation import ABILITIES, HIT_DICE, LEVEL
from model.games.fome.harm import NEW_DAY, REMEDY, REST, SPELL_DAMAGE, TAKE_A_HIT
from model.games.fome.rolls import ATTACK, CAST
from model.games.game import applies
from tests.support import build
from tests.support.build import cell, change, get, values_of, warnings
from tests.support.table import played, tried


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
        sheet, _ = played(TAKE_A_HIT, sheet, **hit)
    assert values_of(sheet, f"{DAMAGE} unconscious") == [11, 5, False]


def test_unconscious_then_dead():
    assert values_of(fighter(wound_damage=11, subdual_damage=14), "unconscious turns_until_waking dead") == [
        True,
        4,
        False,
    ]
    assert get(fighter(wound_damage=22), "dead")


def test_maimed_hit_points():
    after, _ = played(TAKE_A_HIT, fighter(), damage=9, twenty=True, top=True, dice="3 4")
    assert values_of(after, "max_hit_points wound_damage") == [17, 4]


def test_maimed_strength_leaves_the_hit_points():
    after, _ = played(TAKE_A_HIT, fighter(), damage=9, twenty=True, top=True, dice="3 1")
    assert values_of(after, "current_str modifier_str wound_damage max_hit_points") == [13, 1, 6, 22]


def test_spell_damage():
    spell = partial(played, SPELL_DAMAGE, fighter())
    assert values_of(spell("6 6 3 2", save="Failed")[0], DAMAGE) == [12, 5]
    assert values_of(spell("6 6 3 2", save="Passed")[0], DAMAGE) == [6, 2]
    after, _ = spell("6 6 3 2  3 4  3 4", save="Natural 1")
    assert (get(after, "wound_damage"), [get(after, "maimings", row, "lost") for row in (0, 1)]) == (5 + 3 + 3, [3, 3])


def test_days_in_bed():
    healer = get(make(score_wis=16), "modifier_wis")
    assert get(played(REST, fighter(wound_damage=10), kind="days", days=3, healer=healer)[0], "wound_damage") == 1


def test_one_cure_a_day():
    after, _ = played(REMEDY, fighter(subdual_damage=9), "4 3", remedy="Cure Light Wounds")
    assert get(after, "subdual_damage") == 2
    assert "limit is reached" in tried(REMEDY, after, remedy="Cure Light Wounds").obstacle
    assert get(played(REMEDY, after, "1 1", remedy="Potion of healing")[0], "subdual_damage") == 0


@pytest.mark.parametrize(
    "procedure", [REST, REMEDY, NEW_DAY, ATTACK, LEVEL, ABILITIES, HIT_DICE], ids=lambda procedure: procedure.label
)
def test_the_dead_do_nothing(procedure):
    assert tried(procedure, fighter(wound_damage=22, weapons=["Sword"])).obstacle.endswith("is dead")


@pytest.mark.parametrize("profession", [*character.classes.names, "Minstrel"])
def test_every_class_starts_with_a_table(profession):
    thac0, *saves = values_of(make(profession), "thac0 save_death save_wands save_paralysis save_breath save_spells")
    assert (thac0, min(saves) >= 8) == (19, True)


def test_the_attack_matrix_stays_within_the_die():
    assert values_of(make(), "matrix_9 matrix_0 matrix_minus_3") == [10, 19, 20]
    assert get(make(own_thac0=10), "matrix_9") == 2


def test_the_load_sets_the_pace():
    """Plate 500, a shield 100, a sword 60, and 80 for the rope and the torches together."""
    sheet = make(
        armour="Plate mail", shield=True, weapons=["Sword"], gear=["Rope", "Torches"], coins_gp=50, coins_sp=10
    )
    assert values_of(sheet, "encumbrance movement encounter_movement wealth") == [800, 60, 20, 51]
    assert [get(change(sheet, coins_cp=coins), "movement") for coins in (1, 800, 801)] == [30, 30, 0]


def test_an_attack_follows_the_targets_armour_and_tells_the_kind_of_damage():
    sheet = fighter(weapons=["Sword"])
    assert [tried(ATTACK, sheet, die, target=5)["roll"]["success"] for die in ("11", "12")] == [False, True]
    hits = [tried(ATTACK, sheet, dice)["damage"] for dice in ("19 3", "19 8", "20 8")]
    assert [(hit["damage"], hit["kind"].split()[0], "maims" in hit["kind"]) for hit in hits] == [
        (5, "subdual", False),
        (10, "wound", False),
        (10, "wound", True),
    ]


def test_a_spell_takes_a_slot():
    after, _ = played(CAST, make("Wizard", spells=["Sleep"]))
    assert "No slot" in tried(CAST, after).obstacle


def test_a_new_level_rolls_its_hit_die():
    after, _ = played(LEVEL, make(score_con=13, hit_roll_1=5, xp=2000), "4")
    assert values_of(after, "level max_hit_points") == [2, 13 + 5 + 1 + 4 + 1]


def test_a_class_has_only_its_own_sections():
    fields = (character.thief_skills[0], character.casting)
    shown = [[applies(make(name), field) for field in fields] for name in ("Fighter", "Burglar", "Wizard")]
    assert shown == [[False, False], [True, False], [False, True]]


def test_a_shield_beside_two_handed_weapons_alone_raises_a_check():
    assert [
        "both hands" in warnings(make(shield=True, weapons=held)) for held in (["Pole arm"], ["Pole arm", "Mace"])
    ] == [True, False]


def test_an_overridden_matrix_counts_in_an_attack():
    sheet = make(weapons=["Sword"])
    sheet = sheet.after(sheet.document.with_adjustment(cell(sheet, "matrix_9"), Adjustment(15, override=True)))
    assert [tried(ATTACK, sheet, die)["roll"]["success"] for die in ("14", "15")] == [False, True]
