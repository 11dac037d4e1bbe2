"""What holds for every generated character, and for whatever is filled in for a player."""

from random import Random

import pytest

from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import magic, origin, skills
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.creation.concepts import CONCEPTS, concept_of
from model.games.ambarquenta.creation.generating.finishing import filled_in, with_points_spent, with_stage_spent
from model.games.ambarquenta.creation.generating.names import random_name
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.pages import stat_block
from model.games.ambarquenta.rulebook import data, rules
from model.games.game import checks_of, game_named, game_of
from tests.support.build import act, generated, get, make, sample, warnings

# The list prices, read apart from the shop. A thing's first row counts.
PRICES = {row["name"]: row["price"] for file in ("gear", "armour", "weapons") for row in reversed(data(file))}
MUNDANE = [name for name in CONCEPTS if name != "caster"]
ROLES = ("fighter", "archer", "tracker", "captain")
STRENGTHS = ("ordinary", "veteran", "champion")


def worth(sheet):
    rows = [row for table in (weapons.table, armour.table, gear.table) for row in sheet.document.rows(table)]
    return sum(max(PRICES[row["name"]], 0) * row.get("quantity", 1) for row in rows)


def assert_fit_to_play(sheet, gifts=0):
    assert (get(sheet, "attribute_points_left"), warnings(sheet)) == (0, "")
    assert not game_of(sheet).progress(sheet).tasks and not checks_of(sheet)
    trained = {
        name: specialties
        for name, specialties, own in sheet.rows_of(skills.name, skills.specialties, skills.own)
        if own
    }
    assert "melee" in sheet.column(weapons.kind)
    for name, skill, kind, too_big in sheet.rows_of(weapons.name, weapons.skill, weapons.kind, weapons.penalty):
        assert skill in trained and not too_big, name
        assert kind == "shield" or name in trained[skill], name
    if get(sheet, "wealth_dice"):
        means = sum(get(sheet, key) for key in ("starting_wealth", "veteran_savings", "trade_savings"))
        assert worth(sheet) + get(sheet, "money") == means + gifts


def begun(people, *rows, **values):
    """A character as a player has left it. Each row comes with the key of its table."""
    sheet = Sheet(game_named("ambarquenta").new())
    chosen = {rules.values[key]: value for key, value in {"people": people, **values}.items()}
    document = sheet.document.with_values(chosen)
    for key, row in rows:
        document = document.with_added(rules.tables[key], row)
    return game_of(sheet).edited(sheet, document)


def after(sheet, document):
    return game_of(sheet).edited(sheet, document)


def assert_kept(before, sheet):
    for table in (table for table in rules.tables.values() if table.stored and not table.single):
        assert sheet.size(table) >= before.size(table)
        for old, new in zip(before.document.rows(table), sheet.document.rows(table), strict=False):
            assert all(new[key] >= own if isinstance(own, int) else new[key] == own for key, own in old.items())


@pytest.mark.parametrize(("seed", "people"), list(enumerate(origin.book.names)))
def test_a_hero_and_a_foe_of_every_people_are_fit_to_play(seed, people):
    hero = generated(people, seed, concept=MUNDANE[seed % len(MUNDANE)])
    assert_fit_to_play(hero)
    assert get(hero, "people") == people
    assert get(hero, "basic_ambar") > 0
    assert get(hero, "race") in ("Orc", "Troll") or sorted(hero.column(skills.own))[-4] >= 5
    strength = STRENGTHS[seed % 3]
    foe = generated(people, seed, role=ROLES[seed % 4], strength=strength)
    assert_fit_to_play(foe)
    assert bool(get(foe, "basic_ambar")) == (strength == "champion")


@pytest.mark.parametrize("occupation", occupations.PACKAGES)
def test_a_character_of_any_occupation_is_fit_to_play(occupation):
    peoples = {"Elven": "Sindar", "Dwarven": "Longbeards", "Shirrif": "Harfoots"}
    sheet = generated(peoples.get(occupation.split()[0], "Gondorians"), len(occupation), occupation)
    assert occupation in get(sheet, "occupation")
    assert_fit_to_play(sheet)
    if "Cavalry" in occupation:
        assert "beast" in sheet.column(gear.role)
        assert "Saddle, riding" in sheet.column(gear.name)


@pytest.mark.parametrize("people", ["Noldor", "Longbeards", "Faithful Dúnedain (lesser)", "Dunlendings", "Stoors"])
def test_a_caster_has_spells_that_an_average_roll_casts(people):
    sheet = generated(people, concept="caster")
    assert_fit_to_play(sheet)
    assert sum(total + 11 >= tn > 0 for total, tn in sheet.rows_of(magic.total, magic.tn)) >= 3


@pytest.mark.parametrize(
    ("people", "wishes", "reason"),
    [
        ("Gondorians", {"occupation": "Dwarven Light Infantry"}, "cannot take .* it needs the race Dwarf"),
        ("Beornings", {"concept": "caster"}, "cannot learn spells"),
        ("Uruk-hai", {"concept": "healer", "role": "archer"}, "a role and no concept"),
    ],
)
def test_wishes_that_cannot_be_met_are_refused(people, wishes, reason):
    with pytest.raises(Refusal, match=reason):
        generated(people, **wishes)


def test_the_seed_decides_the_character():
    again = generated.__wrapped__("Noldor", 5)
    assert again.document == generated("Noldor", 5).document != generated("Noldor", 6).document


def test_peoples_do_not_share_their_names():
    sheets = [begun(people) for people in ("Rohirrim", "Haradrim (southern)", "Harfoots", "Noldor", "Common Orcs")]
    names = [{random_name(sheet, Random(seed)) for seed in range(30)} for sheet in sheets]
    assert len(set().union(*names)) == sum(map(len, names))


def test_the_concept_is_the_chosen_one_or_follows_the_choices():
    thief = ("occupations", {"name": "Thief", "level": "Apprentice"})
    assert concept_of(begun("Stoors", thief)).name == "burglar"
    assert concept_of(begun("Stoors", thief, concept="healer")).name == "healer"
    assert concept_of(begun("Woodmen", ("skills", {"name": "Track", "youth": 3}))).name == "ranger"


def test_points_are_spent_to_the_last_and_no_score_is_lowered():
    sheet = begun("Rohirrim", concept="warrior", basic_wits=16, basic_bearing=7)
    sheet = after(sheet, with_points_spent(sheet))
    assert (get(sheet, "attribute_points_left"), get(sheet, "basic_wits")) == (0, 16)
    assert get(sheet, "basic_strength") >= 15


def test_points_go_first_to_what_the_chosen_abilities_need():
    # Valiant needs Bearing and Will of 15, for which a burglar has no other use.
    sheet = begun("Rohirrim", ("abilities", {"name": "Valiant"}), concept="burglar")
    sheet = after(sheet, with_points_spent(sheet))
    assert min(get(sheet, "total_bearing"), get(sheet, "total_will")) >= 15


BEGINNINGS = [
    begun("Longbeards", ("weapons", {"name": "Club"}), ("skills", {"name": "Blacksmith", "apprenticeship": 2})),
    begun("Silvan Elves", ("skills", {"name": "Wordsmith", "hobby": 6}), concept="caster", veteran_years=100, age=300),
    begun("Easterlings", ("occupations", {"name": "Hunter", "level": "Journeyman"}), experience_level=1),
    begun("Gondorians", ("abilities", {"name": "Fluent"}), concept="caster", combat_rank_limit=True, name="Ioreth"),
]


@pytest.mark.parametrize("sheet", BEGINNINGS, ids=lambda sheet: sheet[origin.people])
def test_spending_each_stage_in_turn_keeps_the_choices_and_leaves_no_warning(sheet):
    sheet = after(sheet, with_points_spent(sheet))
    for stage in ("youth", "apprenticeship", "veteran"):
        before, sheet = sheet, after(sheet, with_stage_spent(sheet, stage, Random(1)))
        assert_kept(before, sheet)
    assert warnings(sheet) == ""


@pytest.mark.parametrize("before", BEGINNINGS, ids=lambda sheet: sheet[origin.people])
def test_filling_in_keeps_the_choices(before):
    sheet = after(before, filled_in(before, Random(2)))
    assert_kept(before, sheet)
    assert_fit_to_play(sheet, gifts=worth(before))
    assert before[rules.name] in ("", sheet[rules.name])


@pytest.mark.parametrize("sheet", [sample("gori"), make(copied_from_paper=True)], ids=["sample", "paper"])
def test_where_picks_are_not_counted_ranks_and_points_are_left_alone(sheet):
    assert with_points_spent(sheet) == with_stage_spent(sheet, "youth", Random(1)) == sheet.document
    filled = after(sheet, filled_in(sheet, Random(1)))
    assert filled.column(skills.own) == sheet.column(skills.own)
    assert get(filled, "attribute_points_left") == get(sheet, "attribute_points_left")


def test_filling_in_does_not_refill_a_purse_that_was_emptied_in_play():
    sheet, _ = act(begun("Gondorians", wealth_roll=7), "Money", way="Received", sum="1 cp")
    sheet, _ = act(sheet, "Money", way="Paid", sum=f"{get(sheet, 'money')} cp")
    sheet = after(sheet, filled_in(sheet, Random(1)))
    assert get(sheet, "money") + worth(sheet) == 0


def test_filling_in_keeps_a_typed_age():
    sheet = begun("Gondorians", concept="warrior", age=16)
    assert get(after(sheet, filled_in(sheet, Random(1))), "age") == 16


def test_no_one_is_given_what_is_unlike_the_people():
    troll = generated("Cave-trolls", role="archer")
    assert troll.column(weapons.name) in (["Club", "Stone"], ["Warhammer", "Stone"])
    assert not {"Fletcher", "Sneak"} & {*troll.column(skills.name)}
    wose = generated("Woses", concept="loremaster")
    assert not get(wose, "occupation") and not wose.size(armour.table) and "Inkpen" not in wose.column(gear.name)


def test_a_ranger_of_the_dunedain_speaks_sindarin_and_tracks_by_sight():
    sheet = generated("Faithful Dúnedain (lesser)", concept="ranger")
    assert get(sheet, "skills", "Language: Sindarin", "own") >= 5
    assert get(sheet, "skills", "Track", "specialties") == "Forests"


def test_an_apothecary_knows_plants():
    """The book says Olvar, which are plants."""
    assert get(generated("Gondorians", 10, "Apothecary"), "skills", "Nature Lore: Plants", "package") == 2


def test_an_inborn_ability_with_a_choice_is_listed_once():
    assert str(stat_block.stat_block(generated("Noldor", 5))).count("Noldorin Lore") == 1
