"""Figures that single entries of the book change, each beside the same character without that entry."""

import pytest

from model.games.ambarquenta.play.procedures.plain_tests import TEST
from tests.support.build import cell, change, get, make, sample, warnings
from tests.support.fights import casting, tn_of
from tests.support.pages import lines_of, pages_of, pdf_of
from tests.support.table import tried


def gain(start, where, **entries):
    return get(change(start, **entries), *where) - get(start, *where)


def picks(*rows, **entries):
    sheet = make(**{"people": "Gondorians", **entries}, abilities=list(rows))
    return [get(sheet, "abilities", row, "picks") for row in range(len(rows))]


def notes(sheet, *where):
    return " ".join(note.text for note in sheet.notes(cell(sheet, *where)))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        # p. 141
        ([{"name": "Fell-handed", "level": 2, "other_levels": 1}], [24]),
        # p. 140
        ([{"name": "Deadly Shot", "choice": "Longbow"}, {"name": "Deadly Shot", "choice": "Shortbow"}], [27, 0]),
        # p. 147
        ([{"name": "Ally", "variant": "Mentor"}], [25]),
        # p. 173
        ([{"name": "Poor", "variant": "born poor", "level": 2}], [40]),
        # p. 175
        ([{"name": "Duty", "variant": "involuntary"}], [20]),
    ],
)
def test_a_price_with_a_condition(rows, expected):
    assert picks(*rows) == expected


def test_a_free_level_comes_off_one_row_alone():
    """p. 153"""
    scripts = [{"name": "Literate", "choice": script} for script in ("Cirth", "Tengwar")]
    assert picks(*scripts, people="Harfoots") == [15, 0]


def test_a_woodman_pays_half_for_woodland_edges_and_more_to_widen_them():
    """p. 58"""
    narrow = make(people="Woodmen", skills=["Track"], abilities=[{"name": "Woodcrafty", "level": 2}])
    wide = change(narrow, abilities=[{"name": "Woodcrafty", "level": 2, "variant": "all terrains"}])
    assert picks({"name": "Walk Without Trace"}, people="Woodmen") == [4]
    assert "+2 Track (in forests" in notes(narrow, "skills", 0, "total")
    assert get(wide, "skills", 0, "total") - get(narrow, "skills", 0, "total") == 2
    assert get(wide, "abilities", 0, "picks") > get(narrow, "abilities", 0, "picks")


def test_a_level_that_widens_an_edge_does_not_raise_it():
    """p. 141"""
    sheet = make(weapons=["Dagger"], abilities=[{"name": "Fell-handed", "level": 2, "other_levels": 1}])
    assert [note.amount for note in sheet.notes(cell(sheet, "weapons", 0, "attack"))] == [1]


def test_an_edge_in_two_rows_counts_once():
    """p. 145"""
    mastery = {"name": "Weapon Mastery", "choice": "Longsword", "level": 3}
    assert gain(make(weapons=["Longsword"]), ("weapons", 0, "attack"), abilities=[mastery, mastery]) == 3


def test_preferred_weapon_gives_its_weapon_nothing_in_another_skill():
    """p. 143"""
    preferred = {"name": "Preferred Weapon", "variant": "Blades: Small", "choice": "Dagger"}
    start = make(weapons=[{"name": "Dagger", "use": "thrown"}, "Dagger", "Longknife"])
    assert [gain(start, ("weapons", row, "attack"), abilities=[preferred]) for row in range(3)] == [0, 0, -2]


@pytest.mark.parametrize(("armour", "penalty"), [(["Chainmail Corslet"], 3), (["Chainmail Corslet", "Plate Helm"], 4)])
def test_metal_armour_is_noisy(armour, penalty):
    """p. 115. Hide takes the same GEP, and no noise."""
    start = make(skills=["Sneak", "Hide"])
    assert (
        gain(start, ("skills", 1, "now"), armour=armour) - gain(start, ("skills", 0, "now"), armour=armour) == penalty
    )


def test_a_rider_fights_no_better_than_he_rides():
    """p. 111"""
    start = make(weapons=["Lance"], skills=[{"name": "Ride", "ranks": 1}, {"name": "Polearms: Mounted", "ranks": 9}])
    better = [{"name": "Ride", "ranks": 1}, {"name": "Polearms: Mounted", "ranks": 12}]
    assert gain(start, ("weapons", 0, "attack"), skills=better) == 0
    assert gain(start, ("weapons", 0, "attack"), abilities=["Mounted Combat"]) == 1


def test_an_illiterate_hobbit_loses_his_letters():
    """p. 176"""
    assert "Research needs Literate" in warnings(
        make(people="Harfoots", abilities=["Illiterate"], skills=[{"name": "Research", "ranks": 1}])
    )


@pytest.mark.parametrize("name", ["Ox", "Cart", "Saddle, riding"])
def test_beasts_and_what_they_bear_are_no_load(name):
    """pp. 191-192"""
    assert gain(make(), ("gep_travel",), gear=["Pony", {"name": name, "quantity": 9}]) == 0


def test_gear_that_helps_a_skill_is_listed_beside_it_while_at_hand():
    """p. 193"""
    sheet = make(skills=["Climb"], gear=["Climber's kit"])
    left = change(sheet, gear=[{"name": "Climber's kit", "place": "left"}])
    assert [note.amount for note in sheet.notes(cell(sheet, "skills", 0, "total"))] == [2]
    assert (notes(left, "skills", 0, "total"), get(left, "skills", 0, "total")) == (
        "",
        get(sheet, "skills", 0, "total"),
    )


def test_lack_of_range_halves_an_attack_spells_range():
    """p. 161"""
    sheet = make(spells=["Lightning"])
    assert [get(version, "spells", 0, "range") for version in (sheet, change(sheet, abilities=["Lack of Range"]))] == [
        "2 yards/rank",
        "1 yard/rank",
    ]


def test_a_guilds_journeyman_earns_his_share_of_the_masters_wage():
    """p. 322"""
    rows = [{"level": "Master"}, {"level": "Journeyman", "wage_share": 50}, {"level": "Apprentice"}]
    master, journeyman, apprentice = (
        get(make(occupations=[{"name": "Miller", **row}]), "occupations", 0, "wage") for row in rows
    )
    assert (journeyman * 2, apprentice) == (master, 0)


def test_savings_from_a_trade_replace_the_veterans():
    """pp. 75, 322"""
    veteran = make(people="Gondorians", veteran_years=10, wealth_roll=10)
    working = change(veteran, occupations=[{"name": "Hunter", "level": "Journeyman"}])
    assert get(veteran, "veteran_savings") > 0 == get(veteran, "trade_savings")
    assert (get(working, "veteran_savings"), get(working, "trade_savings")) == (0, 40 * 12 * 10 * 11 // 100)


def test_the_name_of_an_entry_cites_that_entrys_page():
    sheet = make(abilities=["Hardy", "Home-made"])
    assert [sheet.page(cell(sheet, "abilities", row, "name")) for row in (0, 1)] == [138, 124]


@pytest.mark.needs("pdftotext")
def test_a_temporary_state_is_not_printed():
    """p. 75"""
    poisoned = change(sample(), states=[{"name": "Venom", "target": "Strength", "amount": -7}])
    plain, printed = (lines_of(pages_of(pdf_of(sheet))) for sheet in (sample(), poisoned))
    assert get(poisoned, "total_strength") == 19 - 7
    assert [line for line in plain if "Strength" in line and line not in printed] == []
    assert any("Venom" in line for line in printed)


def cast(name, **answers):
    sheet = make(people="Gondorians", spells=[{"name": name, "ranks": 20, "method": "Sorcery"}])
    record = casting(sheet, **answers)
    return sheet, record.sheets[0], record


@pytest.mark.parametrize(
    ("name", "answers", "tn"),
    [
        # pp. 305, 316
        ("Slumber", {"each extra target": 2}, 31),
        # Of two durations only the longer counts.
        ("Slumber", {"ticked": ["duration 2 hours/rank", "duration 5 hours/rank"]}, 31),
        # p. 314
        ("Kindle Fire", {"form": "at a distance"}, 20),
        ("Kindle Fire", {"form": "many objects at once"}, 25),
    ],
)
def test_the_target_number_of_a_scaled_spell(name, answers, tn):
    assert tn_of(cast(name, **answers)[2]) == tn


def test_kindle_fire_as_an_attack_corrupts_more():
    """p. 314"""
    harmless, attack = (
        cast("Kindle Fire", form=form, dice="2 2", cast_bonus=0)[1] for form in ("at a distance", "as an attack")
    )
    assert get(attack, "corruption_points") - get(harmless, "corruption_points") == 2


def test_revive_costs_its_caster_a_weariness_level():
    """p. 315"""
    before, after, _ = cast("Revive", dice="10 10")
    assert get(after, "weariness_points") > get(before, "weariness_per_level")


def test_the_off_hand_has_its_penalty_and_its_own_sub_skill():
    """pp. 127, 144"""
    small = {"name": "Blades: Small", "specialties": "Dagger", "ranks": 4}
    start, left = make(weapons=["Dagger"], skills=[small]), [{"name": "Dagger", "off_hand": True}]
    trained = [small, {**small, "name": "Blades: Small/Off-hand", "ranks": 7}]
    assert gain(start, ("weapons", 0, "attack"), weapons=left) == -8
    assert gain(start, ("weapons", 0, "attack"), weapons=left, skills=trained) == 3 - 8
    assert gain(start, ("weapons", 0, "attack"), weapons=left, abilities=[{"name": "Ambidextrous", "level": 2}]) == 0


def test_mighty_shot_cancels_penalties_on_bows_alone():
    """p. 142"""
    hurt = make(weapons=["Longbow", "Dagger"], skills=["Bows"], wound_points=40)
    places = [("weapons", 0, "attack_now"), ("skills", 0, "now"), ("weapons", 1, "attack_now")]
    assert [gain(hurt, place, abilities=["Mighty Shot"]) for place in places] == [2, 2, 0]
    assert gain(change(hurt, wound_points=0), places[0], abilities=["Mighty Shot"]) == 0


def test_the_one_handed_become_ambidextrous_for_less():
    """p. 159"""
    both = {"name": "Ambidextrous", "level": 2}
    assert (picks(both)[0], picks(both, {"name": "Crippling Wound", "variant": "One Hand"})[0]) == (30, 15)


def test_flaws_past_the_limit_count_less():
    """p. 157"""
    flaws = [{"name": "Enemy", "agreed_picks": picks} for picks in (30, 40, 50)]
    assert get(make(flaws_beyond_limit=True, diminishing_flaws=False, abilities=flaws), "flaw_yield") == 95


def test_a_question_past_the_knowledge_level_takes_research_or_has_no_answer():
    """p. 104. One rank knows up to TN 9."""
    sheet = make(skills=[{"name": "History: Elves", "ranks": 1}])
    assert "research" not in tried(TEST, sheet, subject="History: Elves", tn=9)
    assert tried(TEST, sheet, subject="History: Elves", tn=18)["research"]["hours"] == 18
    assert "above TN 18" in tried(TEST, sheet, subject="History: Elves", tn=19).obstacle


@pytest.mark.parametrize(("abilities", "is_plain"), [([], True), (["Masterwork"], False)])
def test_only_a_master_makes_superior_armour(abilities, is_plain):
    """p. 79"""
    sheet = make(skills=[{"name": "Armoursmith", "ranks": 20}], abilities=abilities)
    assert (tried(TEST, sheet, "10 10", subject="Armoursmith")["product"]["quality"] == 0) == is_plain


@pytest.mark.needs("pdftotext")
def test_an_abilitys_conditional_effect_is_printed_beside_it():
    """p. 141"""
    sheet = make(abilities=[{"name": "Fell-handed", "choice": "Orcs", "level": 3, "other_levels": 1}])
    assert "+2 on attacks against Orcs" in " ".join(lines_of(pages_of(pdf_of(sheet))))
