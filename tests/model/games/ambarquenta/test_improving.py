"""After the adventure (pp. 197, 203, 207-209)."""

from fractions import Fraction

from model.games.ambarquenta.equipment import trade
from model.games.ambarquenta.play.procedures.awarding import AWARD, BUY_OFF
from model.games.ambarquenta.play.procedures.improving import ROLL_ALL, all_marked
from tests.support.build import change, get, make, sample
from tests.support.table import Table


def marked_hero(**entries):
    skills = [{"name": "Climb", "ranks": 6, "marker": True}, {"name": "Ride", "ranks": 10, "marker": True}]
    return make(skills=skills, wits_marker=True, **entries)


def test_the_list_has_the_target_numbers_of_table_8_1_and_their_chances():
    listed = [(marked.name, marked.tn, marked.chance * 100) for marked in all_marked(marked_hero())]
    # Wits 11 must be beaten.
    assert listed == [("Climb", 9, 72), ("Ride", 13, 36), ("Wits", 12, Fraction(45))]


def test_roll_all_gives_ranks_and_picks_clears_the_markers_and_journals_only_the_gains():
    table = Table(hero=marked_hero())
    table.play(ROLL_ALL, "hero", "4 5  6 6  6 6")
    hero = table["hero"]
    assert [get(hero, "skills", name, "ranks_held") for name in ("Climb", "Ride")] == [7, 10]
    assert (get(hero, "advancement_physical"), get(hero, "advancement_mental")) == (1, 1)
    assert (all_marked(hero), hero.size(hero.rules.log)) == ([], 2)


def test_an_awarded_re_roll_is_used_up_on_a_failed_roll():
    table = Table(hero=marked_hero(improvement_rerolls=1))
    table.play(ROLL_ALL, "hero", "1 1  9 9  1 1  1 1", again_0_skills_marker_0=True)
    assert (get(table["hero"], "skills", "Climb", "ranks_held"), get(table["hero"], "improvement_rerolls")) == (7, 0)


def test_an_award_for_the_group_is_divided_among_it():
    table = Table(first=make(), second=make(), third=make())
    table.play(AWARD, "first second third", picks=10, renown=3, shared=True)
    gains = [(get(sheet, "advancement_general"), get(sheet, "renown_earned")) for sheet in table.sheets.values()]
    assert gains == [(4, 1), (3, 1), (3, 1)]


def test_a_point_of_ambar_takes_1d5_corruption_with_it():
    table = Table(hero=make(ambar_roll=14, ambar_spent=2, corruption_points=9))
    table.play(AWARD, "hero", "4", ambar=True)
    assert (get(table["hero"], "current_ambar"), get(table["hero"], "corruption_points")) == (13, 5)


def test_a_flaw_costs_the_picks_that_it_gave_and_leaves_creation_as_it_was():
    before = make(ambar_roll=14, abilities=["Young"], advancement_general=7, advancement_mental=5)
    table = Table(hero=before)
    table.play(BUY_OFF, "hero")
    after = table["hero"]
    assert not after.document.tables.get("abilities")
    assert (get(after, "advancement_general"), get(after, "advancement_mental")) == (0, 2)
    assert [get(after, key) for key in ("flaw_picks", "flaw_yield", "basic_ambar")] == [10, 10, 13]


def test_a_flaw_is_not_bought_off_with_too_few_picks():
    record = Table(hero=make(abilities=["Young"], advancement_general=9)).try_out(BUY_OFF, "hero")
    assert record.changes is None


def test_spent_arrows_go_into_the_dice_log_and_leave_an_old_journal_whole():
    archer = change(sample("grimgar"), log=[{"entry": f"Roll {number}"} for number in range(300)])
    after = trade.SHOOT.perform(archer, {}).document
    assert (len(after.tables["log"]), len(after.tables["dice_log"])) == (300, 1)
