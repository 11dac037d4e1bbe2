"""How players write things down, one habit at a time."""

import json
import re

import pytest

from export import formats
from model.engine.sheet import Sheet
from tests.support.build import SHARED, shown
from tests.support.typed_sheets import HEAD, NAMES, TOTALS, names, one, ranks, read, scores


@pytest.mark.parametrize(
    "text",
    [
        scores(names=["Df", "Nb", "St", "Vg", "Aw", "Wl", "Bg", "In", "Wt"]),
        scores(names=["Deftnes", "Nimblness", "Strenght", "Vigor", "Awarness", "Wil", "Baering", "Insigth", "Wits"]),
        scores(names=[f"{name[:6]}." for name in NAMES]),
        scores("1. {name}|{total}"),
        scores("{name}¶{total}", "|"),
        scores("{total} {name}"),
        scores("{name} {total}", " "),
        scores("{name}: {total}", "¶"),
        scores("{name}|{less}+1"),
        "Attribute|Abbr.|Value\n" + scores("{name}|{name:.3}|{total}") + "Horse\nAge|7\nStrength|24",
    ],
)
def test_scores_are_read_however_they_are_written(text):
    values = read(HEAD + text)[0]["values"]
    assert {name: values[f"total_{name.lower()}"] for name in NAMES} == TOTALS


@pytest.mark.parametrize(
    "text",
    [
        "Ht.|54\nWt.|156",
        "Height / Weight|4'6\" / 156 lb",
        "height_cm|137\nweight_lbs|156",
        "Height (ft)|4\nHeight (in)|6\nWeight|about 156 pounds",
        "Height: 4'6\"   Weight: 156 lbs",
    ],
)
def test_height_and_weight_are_read_however_they_are_written(text):
    values = one(text)["values"]
    assert [values["height_in"], values["weight_lb"], values["total_wits"]] == [54, 156, 12]


def test_a_name_with_commas_is_one_item_in_any_case():
    assert names(one("Spells|ART: FIRE,  SMOKE, AND LIGHT"), "spells") == ["Art: Fire, Smoke, and Light"]


def test_a_stat_block_with_second_figures_in_brackets():
    (source,) = formats.read_text(
        f"GORI RACE: Dwarf of Erebor\nPRIMARY ATTRIBUTES: {scores('{name} {total}', ', ')}"
        "HEALTH: 15 (30) GRACE: 14 SKILLS: Act (Lie) +9 (12), Signal: Waildyth +11/4 ranks, Wrestling 2 ranks\n"
        "GEAR: oaken stave (counts as a quarterstaff) ARMOUR PIECES: Dwarf-mail hauberk, gauntlets"
    ).sources
    character = shown(Sheet(source.first_account.imported().document))
    assert ranks(character) == {"Act": 2, "Signal: Waildyth": 4, "Unarmed Combat: Wrestling": 2}
    assert character["values"]["grace"] == 14
    assert names(character, "weapons") + names(character, "armour") == [
        "Quarterstaff",
        "Dwarf-mail Hauberk",
        "Plate Gauntlets",
    ]


BOOK = SHARED / "sources" / "ambarquenta" / "01-story-and-archetypes.txt"


@pytest.mark.skipif(not BOOK.exists(), reason="needs the rulebook's text")
def test_the_rulebooks_own_stat_blocks():
    text = BOOK.read_text(encoding="utf-8")
    start, end = text.rindex("\n", 0, text.index(" RACE:")), text.index("\n", text.rindex("ACTION ALLOWANCE:"))
    archetypes = json.loads((SHARED / "rules" / "archetypes.json").read_bytes())["characters"]
    for source, book in zip(formats.read_text(text[start:end]).sources, archetypes, strict=True):
        character, inputs = shown(Sheet(source.first_account.imported().document)), book["inputs"]
        assert character["values"]["name"] == book["name"]
        basics = {key: character["values"][f"basic_{key}"] for key in inputs["implied_basic_attributes"]}
        assert basics == inputs["implied_basic_attributes"]
        totals = {re.sub(r"\W", "", skill["name"].lower()): skill["total"] for skill in character["skills"]}
        printed = {re.sub(r"\W", "", skill["skill"].lower()): skill["printed_total"] for skill in inputs["skills"]}
        assert totals.items() >= printed.items()


def test_companions_sheets_in_players_words():
    (wizard,) = read("Name|Class|Lvl|XP|Str|Int|Wis|Dex|Con|Cha\nIthilwen|Wizard|5|23,500|9|16|14|13|12|11")
    assert [wizard["values"][key] for key in ("level", "xp", "score_int")] == [5, 23500, 16]
    (hero,) = read("Name|Frár\nCulture|Gnome\nBody|7\nHeart|3\nWits|4\nSkills|Rank|Favoured\nSong|1\nCraft|3|x")
    assert [hero["values"][key] for key in ("craft_rank", "craft_favoured")] == [3, "yes"]
    assert "Gnome" in hero["report"]


def test_armour_with_a_number_in_brackets_is_the_skill():
    assert ranks(one("Skill ranks\nClimb (3)\nArmour (5)\nHide (2)")) == {"Climb": 3, "Armour": 5, "Hide": 2}


@pytest.mark.parametrize("text", ["He fell 20 feet at Moria", "born 2901 in Erebor", "Served 12 years in the guard"])
def test_a_figure_in_a_story_is_no_height_or_age(text):
    values, plain = one(text)["values"], one("")["values"]
    assert (values["height_in"], values["age"]) == (plain["height_in"], 0)


def test_only_what_is_struck_out_is_dropped_from_a_post():
    text = f"Name: Gori\nRace: Longbeards\n{scores('{name}: {total}')}Skill ranks: Climb 3, Swim ~~1~~ 2, Hide 4\n"
    (source,) = formats.read_text(text).sources
    assert ranks(shown(source.first_account.sheet)) == {"Climb": 3, "Swim": 2, "Hide": 4}


def test_a_quotation_mark_that_never_closes_swallows_no_pasted_cells():
    text = (HEAD + scores() + 'Motto|"Axes first\nAge|40\n').replace("|", "\t")
    (source,) = formats.read_text(text).sources
    assert shown(source.first_account.sheet)["values"]["age"] == 40


def test_the_talent_deft_is_told_from_the_short_form_of_deftness():
    character = one("\nTalents|Level\nBold|1\nDeft|1\nWary|1")
    assert {"Bold", "Deft", "Wary"} <= set(names(character, "abilities"))
    assert character["values"]["total_deftness"] == 15
