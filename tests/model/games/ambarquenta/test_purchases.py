"""pp. 208-209"""

from model.games.ambarquenta.party.glances import glance
from model.games.ambarquenta.play.procedures.marching import PUT_ARMOUR_ON
from tests.support.build import act, change, get, outcome_of, sample
from tests.support.table import Table


def test_an_edge_is_paid_from_the_class_that_has_the_picks():
    after, words = act(change(sample("gori"), advancement_general=12), "New edge", edge="Resolute")
    assert (get(after, "advancement_general"), get(after, "abilities", "Resolute", "level")) == (2, 1)
    assert words.startswith("Resolute")


def test_an_edge_that_does_not_suit_is_bought_only_if_that_is_waived():
    gori = change(sample("gori"), advancement_general=12)
    wrong = {"edge": "Accurate", "choice": "Battleaxe"}
    assert outcome_of(gori, "New edge", **wrong).document is None
    assert "choice" in outcome_of(gori, "New edge", edge="Accurate")
    assert outcome_of(gori, "New edge", overrule=True, **wrong).document is not None


def test_too_few_picks_buy_nothing_and_the_rest_is_named():
    outcome = outcome_of(change(sample("gori"), advancement_general=3), "New edge", edge="Resolute")
    assert (outcome.document, outcome["shortfall"]["missing"]) == (None, 7)


def test_packed_armour_is_marked_until_it_is_put_on():
    table = Table(
        gori=change(sample("gori"), armour=[{"name": get(sample("gori"), "armour", 0, "name"), "place": "packed"}])
    )
    assert ("Armour", "packed") in glance(table["gori"]).marks
    table.play(PUT_ARMOUR_ON, "gori")
    assert (get(table["gori"], "armour", 0, "place"), glance(table["gori"]).marks) == ("worn", [])
