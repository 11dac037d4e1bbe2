"""Abilities in a player's words. The expected figures are the book's (chapters 3, 5 and 11)."""

import re
from fractions import Fraction

import pytest

from model.engine.numbers import figure
from model.games.ambarquenta.character import ability_levels
from model.games.ambarquenta.pages.ability_words import LONGEST_BRIEF, ability_effect, brief_effect, racial_effects
from model.games.ambarquenta.rulebook import data
from tests.support.build import make, sample

# Figures that are prices or the engine's own codes, which a player does not need at the table.
UNSPOKEN = re.compile(r".* picks|Age category")


def every_holding():
    """Each ability at each level, one past the last too, in each variant."""
    for entry in data("abilities"):
        variants = {row["variant"] for row in data("effects") if row["source"] == entry["name"]}
        variants |= {row["variant"] for row in data("ability_words") if row["name"] == entry["name"]}
        for variant in sorted(variants):
            for level in range(1, (entry["most_levels"] or 6) + 2):
                yield {"name": entry["name"], "level": level, "variant": variant}


def sizes_of(holding):
    """Worked out from effects.csv apart from the program."""
    for row in data("effects"):
        is_held = row["source"] == holding["name"] and row["variant"] in ("", holding["variant"])
        is_plain = not (row["when"] or row["per"] or UNSPOKEN.fullmatch(row["target"]))
        if is_held and is_plain and row["from_level"] <= holding["level"] <= row["to_level"]:
            size = abs(row["amount"] + row["per_level"] * (holding["level"] - row["from_level"]))
            if size:
                yield {figure(size), str(int(size * 100 + Fraction(1, 2)))}


@pytest.mark.parametrize("others", [[], ["Bold", "Tree-folk"]])
def test_every_ability_is_worded_with_every_figure_of_its_effects(others):
    holdings = [holding for holding in every_holding() if holding["name"] not in ("Bold", "Tree-folk") or others]
    faults = []
    for start in range(0, len(holdings), 100):
        sheet = make(abilities=[*holdings[start : start + 100], *others])
        for row, holding in enumerate(holdings[start : start + 100]):
            effect = ability_effect(sheet, row)
            brief = brief_effect(sheet, row)
            numbers = set(re.findall(r"\d+(?:\.\d+)?", effect))
            is_whole = effect.endswith(".") and not re.search(r"[][<>{}|]|\(e?s\)", effect + brief)
            has_figures = all(numbers & spellings for spellings in sizes_of(holding))
            if not (is_whole and has_figures and 0 < len(brief) <= LONGEST_BRIEF):
                faults.append((holding, effect, brief))
    assert faults == []


@pytest.mark.parametrize(
    ("holding", "brief", "part"),
    [
        ({"name": "Bold"}, "Ambar gives +9 on physical", "+9 on a physical test"),
        ({"name": "Wary"}, "+1 action point", "+1 action point each round"),
        ({"name": "Wary", "level": 3}, "+3 action points", "+3 action points"),
        ({"name": "Indomitable"}, "+2 against domination", "+2 on Will and Fortitude"),
        ({"name": "Grasping"}, "cannot pass up riches", "Fortitude TN 25"),
        ({"name": "Battle-fury", "level": 2}, "Will TN 25 to stop a fight", "Will TN 25"),
        ({"name": "Place of Trade"}, "earns 6d6 cp a month", "2d6 cp on top"),
        ({"name": "Accurate", "level": 2, "choice": "longbow"}, "+2 with one ranged weapon", "with Longbow."),
        ({"name": "Fell-handed", "level": 3, "other_levels": 1}, "+2 to attack chosen foes", "the chosen foes"),
        ({"name": "Fell-handed", "choice": "[Orcs] <{all}>"}, "+1 to attack chosen foes", "against [Orcs] <{all}>."),
        ({"name": "Dull-eyed", "variant": "Nearsighted"}, "−2 in melee, −4 at range", "−5 or worse to spot"),
    ],
)
def test_the_figures_follow_level_variant_and_choice(holding, brief, part):
    sheet = make(abilities=[holding])
    assert brief_effect(sheet, 0) == brief
    assert part in ability_effect(sheet, 0)


def test_bold_raises_what_ambar_gives_to_a_lurker():
    """p. 146"""
    assert brief_effect(make(abilities=["Lurking in Shadows", "Bold"]), 0) == "Ambar gives +12 on Stealth"


def test_a_home_made_ability_is_worded_from_its_bonuses():
    sheet = make(
        home_abilities=[{"name": "Cat's Tread", "summary": "Walks softly."}],
        home_bonuses=[{"source": "Cat's Tread", "target": "Sneak", "amount": 2}],
        abilities=[{"name": "Cat's Tread", "level": 2}, "Unheard of", ""],
    )
    assert [(ability_effect(sheet, row), brief_effect(sheet, row)) for row in range(3)] == [
        ("Walks softly. +4 Sneak.", "+4 Sneak"),
        ("", ""),
        ("", ""),
    ]


def test_racial_abilities_have_their_figures():
    """p. 43"""
    assert dict(racial_effects(sample("gori")))["Hardness of Body"] == "+2 Stamina; +5 against disease."


def test_each_people_has_words_for_all_that_it_is_born_with():
    for people, inborn in ability_levels.BY_BIRTH.items():
        assert len([effect for _, effect in racial_effects(make(people=people)) if effect]) == len(inborn)
