"""The rules of a fight that the worked cases leave out. Totals and Defences are those of the samples' sheets."""

from fractions import Fraction
from random import Random

import pytest

from model.games.ambarquenta.play.procedures import casting, moving
from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.ambarquenta.play.procedures.catalogue import PROCEDURE_GROUPS
from model.games.ambarquenta.play.procedures.harm import TAKE_A_HIT
from model.games.ambarquenta.play.procedures.rounds import END_FIGHT, NEW_ROUND, turn_order
from model.games.procedures import Cast, perform, random_dice
from tests.support.build import change, get, make, reopened, sample, values_of
from tests.support.fights import conditions, hit, injuries, points_left, rolls, table_of
from tests.support.table import Table

EVERY_OPTION = dict.fromkeys(("bleeding_wounds", "limb_injuries", "amputation", "knockback", "impaling"), True)


def fight(names="erland grimgar", **rules):
    """With 5 added to each allowance."""
    table = table_of(names, **rules)
    table.play(NEW_ROUND, names, "5 5 " * len(names.split()))
    return table


@pytest.mark.parametrize(("aspect", "damage"), [("blunt", 5), ("edged", 12), ("pointed", 6)])
def test_a_plain_broadsword_at_two_levels_against_a_typed_defence(aspect, damage):
    """p. 263"""
    table = Table(one=change(make(weapons=["Broadsword"])))
    record = table.play(ATTACK, "one", "5 5", aspect=aspect, attack_bonus=10, typed_defence=10)
    assert record["damage"]["gross"] == damage


def test_outside_a_fight_no_points_are_counted_and_within_one_they_run_out():
    table = table_of("erland")
    table.play(ATTACK, "erland", "5 5")
    assert values_of(table["erland"], "round_points round_activity") == [0, ""]
    table = Table(erland=change(sample("erland"), initiative=20, round_points=5))
    assert "has 5 left" in table.try_out(ATTACK, "erland").obstacle
    table.play(ATTACK, "erland", "5 5", no_points=True)
    assert points_left(table) == [0]


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        ({"conditions": ["Stunned"]}, "is stunned"),
        ({"conditions": ["Dead"]}, "is dead"),
        ({"weapons": ["Shortbow"]}, "no arrows"),
    ],
)
def test_a_forbidden_attack_is_explained(entries, reason):
    assert reason in Table(one=change(sample("erland"), **entries)).try_out(ATTACK, "one").obstacle


def test_surprise_leaves_a_share_of_the_points():
    """p. 251. LoF −2 leaves 30 % of 20 + 5."""
    table = table_of("erland")
    table.play(NEW_ROUND, "erland", "5 5  5 5", surprise=20, awareness_bonus=0)
    assert values_of(table["erland"], "round_points initiative") == [8, 8]


def test_the_dead_roll_nothing_and_come_last():
    table = table_of("erland gori")
    table.sheets["erland"] = change(table["erland"], conditions=["Dead"])
    table.play(NEW_ROUND, "erland gori", "1 1")
    assert (points_left(table), turn_order(list(table.sheets.values()))) == ([0, 19], [1, 0])


def test_a_fumble_risks_the_grip_and_then_the_blade():
    """p. 220. A broadsword fumbles on 3, and breaks on 17."""
    table = fight()
    table.play(ATTACK, "erland", "1 2  2 2  8 8")
    assert conditions(table["erland"]) == {"Disarmed": 0}
    assert "on the ground" in table.try_out(ATTACK, "erland", weapon=0).obstacle
    table.play(moving.OTHER_ACTION, "erland")
    assert (conditions(table["erland"]), points_left(table)[0]) == ({}, 25 - 9 - 8)
    table.play(ATTACK, "erland", "1 2  9 9  9 8", weapon=0)
    assert get(table["erland"], "weapons", 0, "place") == "left"


@pytest.mark.parametrize(
    ("dice", "left"), [("3 3", {"Off balance": 1}), ("5 5", {"Disarmed": 0}), ("8 9", {"Disarmed": 0, "Prone": 0})]
)
def test_the_fumble_table_takes_the_place_of_both_tests(dice, left):
    table = fight(fumble_table=True)
    table.play(ATTACK, "erland", f"1 1  {dice}")
    assert conditions(table["erland"]) == left


def test_a_power_attack_hits_harder_and_lays_its_maker_open():
    """p. 258. 23 against 14 is LoS 2, for (4.5 + 2) × 3."""
    table = fight()
    record = table.play(ATTACK, "erland", "6 5  20", manoeuvre="Power attack", defence="none")
    assert (record["hit"]["gross"], points_left(table)[0]) == (20, 25 - 12)
    assert table.try_out(ATTACK, "grimgar", attack_modifier=0)["terms"].words.endswith("target exposed +3")


def test_a_desperate_defence_that_fails_still_lessens_the_hit():
    """p. 261. 30 against 26 is LoS 1, where Defence 14 would give LoS 4."""
    record = fight().play(ATTACK, "erland", "9 9  6 6  20", prepared=True)
    assert record["hit"]["gross"] == 9


def test_a_counterstrike_that_wins_counts_from_the_attack():
    """p. 261. 16 + 15 − 3 − 1 = 27 against 22 is LoS 1, for 6 × 2."""
    table = fight()
    record = table.play(ATTACK, "erland", "5 5  8 8  20", defence="counterstrike")
    assert (rolls(record)["parry"], get(table["erland"], "wound_points")) == ((27, 22), 12)


def test_an_arrow_is_dodged_at_half_and_a_shield_takes_six_points_of_it():
    """p. 268. Erland's Dodge of 11 lacks the specialty: (11 − 3) ÷ 2 − 1."""
    table = table_of("grimgar erland")
    record = table.play(ATTACK, "grimgar", "9 9  5 5  15  26", weapon=1, defence="dodge")
    assert rolls(record) == {"attack": (27, 16), "parry": (13, 27)}
    assert get(table["erland"], "wound_points") == 3 * 4 - 6


@pytest.mark.parametrize(
    ("dice", "left"),
    [("4 5", {"Stunned": 3}), ("1 3", {"Stunned": 5}), ("4 4", {"In shock": 0}), ("1 2  9", {"Unconscious": 30})],
)
def test_shock_by_its_level_of_failure(dice, left):
    """p. 227. An S3 to the skull: Stamina 13 − 3 against 24."""
    assert conditions(hit(table_of("erland")["erland"], dice, damage=13, part="Skull", armour=0)[0]) == left


def test_tests_that_are_not_rolled_stay_due():
    after, _ = hit(sample("erland"), damage=16, part="Neck", armour=0)
    assert [(row["kind"], row["tn"]) for row in after.document.tables["due_tests"]] == [("death", 30), ("shock", 30)]


@pytest.mark.parametrize(("part", "damage"), [("Eye (L)", 19), ("Foot (R)", 73)])
def test_death_outright_and_past_the_last_level(part, damage):
    assert conditions(hit(sample("erland"), damage=damage, part=part, armour=0)[0]) == {"Dead": 0}


def test_a_lone_player_parries_a_typed_result():
    table = table_of("erland")
    assert table.play(TAKE_A_HIT, "erland", "5 5", defends=True, result=24)["defence"]["is_stopped"]
    table.play(TAKE_A_HIT, "erland", "5 5  20", defends=True, result=25, damage=6)
    assert get(table["erland"], "wound_points") == 6


def test_an_impaled_torso_takes_half_as_much_again_and_bleeds():
    """p. 265. 13 points reach Erland's third threshold, and become 20, a D4."""
    after, record = hit(change(sample("erland"), impaling=True), "9 9", "pointed", damage=13, part="Chest", armour=0)
    assert (get(after, "wound_points"), record["injury"]["code"], record["bleeding"]["points"]) == (20, "D4", 4)
    assert record["impaled"]["is_stuck"]


def test_a_severed_hand_drops_its_weapon():
    sheet = change(sample("erland"), **EVERY_OPTION)
    after, _ = hit(sheet, "2 3", "edged", damage=13, part="Hand (R)", armour=0)
    assert (injuries(Table(one=after)), "Disarmed" in conditions(after)) == ([["Hand (R) G5-E"]], True)


def test_knockback_counts_the_damage_before_armour():
    sheet = change(sample("gori"), knockback=True)
    after, record = hit(sheet, "2 2", damage=get(sheet, "prowess") + 8, part="Chest", armour=99)
    assert (record["knockback"]["feet"], conditions(after)) == (4, {"Prone": 0})


def test_a_quick_npc_counts_only_injury_levels():
    """p. 270"""
    table = Table(one=change(sample("erland"), out_at_injury_levels=4))
    table.play(NEW_ROUND, "one")
    after, _ = hit(table["one"], damage=13, part="Chest", armour=0)
    assert values_of(after, "round_points wound_points universal_penalty") == [23, 0, 0]
    assert conditions(hit(after, damage=13, part="Chest", armour=0)[0]) == {"Dead": 0}


def test_running_leaves_few_points_and_a_round_allows_ten_of_movement():
    """p. 212"""
    table = fight("erland")
    assert "at most" in table.try_out(moving.MOVE, "erland", feet=200).obstacle
    table.play(moving.MOVE, "erland", feet=30, pace="Run")
    assert points_left(table) == [(20 - 10) // 2]


def test_slumber_is_resisted_by_opposed_fortitude_and_ends_when_let_go():
    """p. 316. Fortitude 20 against 13."""
    table = table_of("menelor grimgar")
    table.sheets["menelor"] = change(table["menelor"], spells=[{"name": "Slumber", "ranks": 9}])
    assert "resisted" in table.try_out(casting.CAST, "menelor", "9 9  2 3  9 9")
    table.play(casting.CAST, "menelor", "9 9  5 5  9 8")
    assert conditions(table["grimgar"]) == {"Asleep": 9 * 600}
    table.play(casting.KEEP_UP, "menelor")
    assert (conditions(table["grimgar"]), conditions(table["menelor"])) == ({}, {"Cast lately": 10})


def test_a_counter_spell_is_cheaper_and_loses_one_for_each_point_lacking():
    """p. 307. Create Light takes 8, so 3."""
    table = Table(one=change(sample("menelor"), initiative=1, round_points=1))
    record = table.play(casting.COUNTER, "one", "5 5  9 9", spell=2)
    assert (rolls(record)["cast"], record["countered"]["is_countered"]) == ((21, 16), True)


@pytest.mark.parametrize("seed", range(3))
def test_any_answers_give_a_sheet_that_can_be_saved(seed):
    random = Random(seed)
    table = table_of("erland gori grimgar menelor", fumble_table=bool(seed % 2), **EVERY_OPTION)
    spells = ("Lightning", "Slumber", "Blinding Flash", "Burning Sparks", "Kindle Fire", "Disarm", "Cold Ward", "Veil")
    sheets = [change(sheet, spells=[{"name": name, "ranks": 14} for name in spells]) for sheet in table.sheets.values()]
    procedures = [*PROCEDURE_GROUPS["Fighting"], *PROCEDURE_GROUPS["Magic"], *6 * [ATTACK], NEW_ROUND, casting.CAST]
    for _ in range(80):
        random.shuffle(sheets)
        procedure = random.choice(procedures)
        acting = len(sheets) if procedure in (NEW_ROUND, END_FIGHT) else 1
        cast = Cast(sheets[:acting], sheets[acting:])
        answers = {}
        for _ in range(4):
            record = perform(procedure, cast, answers, random_dice(random))
            assert all(event.words is not None for event in record.events)
            for ask in record.asks:
                if ask.kind == "overrule" or (ask.kind in ("choice", "flag", "number") and random.random() < 0.1):
                    other = random.randint(-2, 30) if ask.kind == "number" else True
                    answers[ask.key] = random.choice(ask.options).value if ask.options else other
        for before, after in record.changes or ():
            sheets[sheets.index(before)] = before.after(after)
    assert all(reopened(sheet).document == sheet.document for sheet in sheets)


def test_the_odds_of_an_attack_count_the_parry():
    table = Table(**{name: change(sample(name), open_ended=False) for name in ("erland", "gori")})
    overruled = {"attack_bonus": 10, "attack_tn": 15}
    attack = table.try_out(ATTACK, "erland", **overruled).steps[-1]
    parry = table.try_out(ATTACK, "erland", "9 9", **overruled)
    bonus = parry["terms"]["bonus"]
    fumble = get(table["erland"], "weapons", 0, "fumble")
    foes_fumble = get(table["gori"], "weapons", next(ask.value for ask in parry.asks if ask.key == "defence"), "fumble")
    rolls = [first + second for first in range(1, 11) for second in range(1, 11)]
    hits = [roll for roll in rolls if roll > fumble and roll + 10 >= 15]
    landed = sum(other <= foes_fumble or other + bonus < roll + 10 for roll in hits for other in rolls)
    assert attack.chance_of_success == Fraction(len(hits), 100)
    assert attack.further_odds == [(Fraction(landed, 10_000), "to get past the parry")]


def test_a_hopeless_defence_is_not_paid_for_unless_it_is_chosen():
    table = table_of("erland gori")
    table.play(NEW_ROUND, "erland gori", "5 5  5 5")
    fair = next(ask for ask in table.try_out(ATTACK, "erland").asks if ask.key == "defence")
    hopeless = next(ask for ask in table.try_out(ATTACK, "erland", attack_modifier=40).asks if ask.key == "defence")
    assert (fair.value != "none", hopeless.value) == (True, "none")
    assert hopeless.options[0].label.endswith("stops <1 %")
