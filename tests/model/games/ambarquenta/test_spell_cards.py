"""The cards from which spells are cast. The expected figures are the book's (pp. 302-318)."""

import pytest

from model.games.ambarquenta.pages.spell_cards import spell_card
from model.games.ambarquenta.play import weariness_track
from model.games.ambarquenta.rulebook import data
from tests.support.build import make
from tests.support.fights import casting

FIRE = "Art: Fire, Smoke, and Light"


def caster(spell, ranks, method="", **more):
    return make(spells=[{"name": spell, "ranks": ranks, "method": method}], **more)


def card(spell, ranks, method="", **more):
    return spell_card(caster(spell, ranks, method, **more), 0)


def test_every_spell_with_figures_has_a_full_card():
    spells = [row for row in data("spells") if row["tn"]]
    sheet = make(spells=[{"name": spell["name"], "ranks": 12} for spell in spells])
    assert len(spells) == 33
    for row, spell in enumerate(spells):
        found = spell_card(sheet, row)
        assert found.effect not in ("", spell["summary"])
        assert all((found.time, found.range, found.duration, found.weariness, found.corruption, found.scaling))
        assert (found.obstacle, found.page) == ("", spell["page"])
        assert "/rank" not in repr(found)


@pytest.mark.parametrize(
    ("spell", "ranks", "reach", "duration"),
    [
        ("Lightning", 7, "14 yards", "instant"),
        ("Sense Power", 4, "8 yards", "12 rounds"),
        ("Mind-speech", 6, "6 feet", "concentration"),
        ("Animal Messenger", 1, "touch", "up to 1 hour"),
        ("Slumber", 0, "2 yards/rank", "1 hour/rank"),
    ],
)
def test_range_and_duration_are_worked_out(spell, ranks, reach, duration):
    found = card(spell, ranks)
    assert (found.range, found.duration) == (reach, duration)


def test_lack_of_range_halves_the_worked_out_range():
    """p. 161"""
    assert card("Wizard's Hand", 5, abilities=["Lack of Range"]).range == "2.5 yards"


def test_a_sorcery_tires_by_its_least_ranks_and_a_failure_by_whole_levels():
    sheet = caster("Lightning", 9)
    level = sheet[weariness_track.weariness_per_level]
    assert (
        spell_card(sheet, 0).weariness == f"Success: 5 points (3 at LoS +3 or better). Failure: {level} for each LoF."
    )


def test_dwimmer_crafty_saves_its_point_once_in_a_failure():
    """p. 297"""
    sheet = caster("Lightning", 9, abilities=["Dwimmer-crafty"])
    level = sheet[weariness_track.weariness_per_level]
    expected = f"Success: 4 points (2 at LoS +3 or better). Failure: {level - 1}, and {level} for each further LoF."
    assert spell_card(sheet, 0).weariness.startswith(expected)


def test_an_art_tires_by_time_and_does_not_corrupt():
    sheet = make(spells=[{"name": "Art: Enchantment", "ranks": 7}, "Bane-spell"])
    found = spell_card(sheet, 1)
    # A minute is 10 rounds, at a point for every 3; a failure adds the 7 ranks that the spell needs.
    assert found.weariness.startswith("Success: 3 points. Failure: 10.")
    assert (found.way, found.corruption, found.duration) == ("Art", "none", "7 minutes")


def test_success_never_lowers_the_corruption_of_necromancy():
    found = card("Cloak of Shadow", 10, "Necromancy")
    assert found.corruption == "18 points; by motive, per LoS +1 evil; per LoF +1 neutral, +2 evil"
    assert "Wraith-world" in found.effect and "−5" not in found.effect


def test_casting_at_will_is_priced_with_the_options_that_it_needs():
    """The example of p. 305: +4, +3 and +3 make +10 ranks and +7 TN."""
    assert "at will, with no words and no gestures (TN +7, 13 ranks)" in card("Beast Speech", 3).scaling


def test_the_radius_of_a_blinding_flash_has_the_books_price():
    """p. 311"""
    assert "radius 20 feet (TN +9, 12 ranks)" in card("Blinding Flash", 3).scaling


def test_only_the_options_of_this_way_are_listed():
    has_utterlight = {way: "Utterlight" in str(card("Create Light", 3, way).scaling) for way in ("Wizardry", "Sorcery")}
    assert has_utterlight == {"Wizardry": True, "Sorcery": False}


def test_greater_forms_are_listed_with_their_costs():
    attack = next(text for text in card("Kindle Fire", 8).scaling if text.startswith("as an attack"))
    assert attack.startswith("as an attack (TN 20, 6 ranks, +2 Corruption): reaches 8 yards")


@pytest.mark.parametrize(
    ("abilities", "methods"),
    [
        ([], []),
        ([{"name": "Method of Sorcery", "choice": "Runes"}], ["in runes"]),
        ([{"name": "Method of Sorcery", "level": 2}], ["in runes", "as a song"]),
    ],
)
def test_a_sorcerer_needs_an_edge_for_runes_and_song(abilities, methods):
    scaling = card("Bane-spell", 7, abilities=abilities).scaling
    assert [text.partition(" (")[0] for text in scaling if "(2 minutes):" in text] == methods


def test_obstacles_are_named():
    assert card("Lightning", 4).obstacle == "Needs 5 ranks, and has 4."
    assert card("Lightning", 5, "Wizardry").obstacle == "Cannot be cast as Wizardry."
    assert "cannot cast" in card("Lightning", 5, abilities=["Impervious to Sorcery"]).obstacle


def test_an_art_lists_its_repertory():
    sheet = make(spells=[{"name": FIRE, "ranks": 3}, "Create Light", "Kindle Fire", {"name": "Slumber", "ranks": 5}])
    assert "Repertory, of up to 3 spells: Create Light, Kindle Fire." in spell_card(sheet, 0).effect


def test_an_unknown_spell_has_an_empty_card():
    found = card("Summon Eagles", 3)
    assert (found.effect, found.weariness, found.scaling, found.page) == ("", "", (), 0)


@pytest.mark.parametrize(("spell", "levels"), [("Revive", 1), ("Word of Command", 2)])
def test_a_failed_word_of_command_still_costs_its_level(spell, levels):
    """Each fails by one LoF, which costs a level; only Revive spares its own price then (pp. 315, 318)."""
    sheet = caster(spell, 10)
    tn = sheet.get(sheet.rules.tables["spells"]["now"], 0) + 11
    after = casting(sheet, "5 5", cast_tn=tn).sheets[0]
    assert after[weariness_track.weariness_points] == levels * sheet[weariness_track.weariness_per_level]
