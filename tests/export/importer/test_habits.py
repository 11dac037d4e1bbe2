"""One habit of players' sheets at a time."""

import json
import re
from itertools import permutations, zip_longest

import pytest

from export import formats
from export.importer.source import read_foreign
from model.engine.sheet import Sheet
from tests.support.build import SHARED, shown
from tests.support.typed_sheets import HEAD, NAMES, TOTALS, names, ranks, scores, tab


def read(text="", **tabs):
    foreign = read_foreign([tab(name, rows) for name, rows in ({"Sheet1": text} | tabs).items()])
    imports = [source.first_account.imported() for source in foreign.sources]
    return [{**shown(Sheet(document)), "report": " ".join(map(str, findings))} for document, findings in imports]


def one(text):
    (character,) = read(HEAD + scores() + text)
    return character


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


def test_a_description_without_labels_is_read_and_reported():
    (character,) = read("Dís\nFemale Dwarf of Erebor, age 45\n4'6\", 156 lbs\n" + scores())
    keys = ("name", "people", "sex", "age", "height_in", "weight_lb")
    assert [character["values"][key] for key in keys] == ["Dís", "Longbeards", "female", 45, 54, 156]
    assert "Sheet1!A2" in character["report"]


SKILLS = {"Armour": 5, "Axes: One-handed": 7, "History: Hobbits": 2, "Language: Westron": 7, "Observe": 2}


def rows(form):
    return "\n".join(form.format(name=name, ranks=count, pips="●" * count + "○") for name, count in SKILLS.items())


@pytest.mark.parametrize(
    "text",
    [
        f"Skill|{'|'.join(SKILLS)}\nRanks|5|7|2|7|2",
        f"{'|'.join(SKILLS)}\n5|7|2|7|2",
        rows("{name}|{ranks}"),
        rows("Combat|{name}\nRanks|{ranks}"),
        "Skills\n" + rows("{name} - {ranks}"),
        "Skill ranks\n" + rows("{name} ..... {ranks}"),
        "Skill|Specialty 1|Specialty 2|Ranks\n" + rows("{name}†|||{ranks}*"),
        "Name|Ranks\n" + rows("{name}|{ranks}"),
        "What I can do|Odd|Total ranks\n" + rows("{name}|x|{ranks}"),
        "Skill|Rnaks\n" + rows("{name}|{pips}"),
        "Skill|Youth|Apprenticeship\n" + rows("{name}|0|{ranks}"),
        "Skills\n" + rows("{ranks}|{name}"),
        "Skills\n" + rows("{name}\n{ranks}"),
        "Skills\n" + rows("{name} {ranks}/+19"),
        rows("Skill 1|{name}|Ranks|{ranks}"),
        "Skill|Ranks\nArmour|5\nAxes\n  One-handed|7\nHistory\n  Hobbits|2\nLanguage\n  Westron|7\nObserve|2",
        "Skill||Ranks\nArmour||5\nAxes\n|One-handed|7\nHistory\n|Hobbits|2\nLanguage\n|Westron|7\nObserve||2",
        "Skill|Ranks\nArmor|5\nAxes, 1H|7\nHistory - Hobbits|2\nLangauge: Westron|7\nObs.|2\nSubtotal|23",
    ],
)
def test_skills_are_read_however_they_are_laid_out(text):
    assert ranks(one(text)) == SKILLS


def test_a_sub_skill_takes_the_family_of_the_row_above():
    character = one("Skill|Sub-skill|Ranks\nSurvival|Mountains|4\n|Underground|3")
    assert ranks(character) == {"Survival: Mountains": 4, "Survival: Underground": 3}


def test_an_indented_row_without_ranks_is_a_specialty():
    character = one("Skill|Ranks|Total\nRun|1|15\n  - Endurance||17")
    assert [(skill["name"], skill["specialties"]) for skill in character["skills"] if skill["ranks"]] == [
        ("Run", ["Endurance"])
    ]


def test_a_language_among_totals_may_have_its_total_or_its_ranks():
    for written in ("+14", "7", "rank 7"):
        assert ranks(one(f"Skills\nAct|+9\nLanguage: Westron|{written}")) == {"Act": 2, "Language: Westron": 7}


@pytest.mark.parametrize(
    "text",
    [
        "Talents|Wary two, Bold",
        "Talents|Wary (2nd level); Bold",
        "Talents|wary ii¶bold",
        "Talent|Level\nWary|Two\nBold|One",
        "Talent 1|Wary 2\nTalent 2|Bold",
        "Talents\n1. Wary 2 – Sees an ambush, mostly.\n2. Bold – Goes in first.",
        "Language|Ranks\nWestron|7\nGood and bad|Lvl\nWary|2\nBold|1",
    ],
)
def test_abilities_are_read_with_their_levels(text):
    found = [(row["name"], row["level"], row["choice"]) for row in one(text)["abilities"]]
    assert found == [("Wary", 2, ""), ("Bold", 1, "")]


def test_an_empty_heading_does_not_take_what_follows():
    assert names(one("Weapons|Dagger\nSpells\nHorse\nBill"), "spells") == []


def test_a_weapon_that_is_also_a_skills_name_is_kept_under_no_heading():
    assert names(one("Battleaxe, Small Shield"), "weapons") == ["Battleaxe", "Small Shield"]


def test_a_head_over_other_names_begins_another_list():
    assert names(one("Talent|Level|Carried\nWary|2|Dagger"), "weapons") == ["Dagger"]


def test_a_name_with_commas_is_one_item_in_any_case():
    assert names(one("Spells|ART: FIRE,  SMOKE, AND LIGHT"), "spells") == ["Art: Fire, Smoke, and Light"]


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("Skill|Ranks\nAct|2\nClimb|lots", "Sheet1!B14"),
        ("Talent|Level\nWary|high", "Sheet1!A13"),
        ("Str|7", "Sheet1!B12"),
        ("Talents|Bold, Wary\nAge|45\nWishes\nLucky", "Sheet1!A15"),
    ],
)
def test_what_is_doubtful_is_reported_with_its_cell(text, where):
    assert where in one(text)["report"]


PARTY = "Race|Longbeards|Rohirrim\n" + scores("{name}|{total}|{less}")
OWN = "Race|Longbeards\n" + scores()


@pytest.mark.parametrize(
    "tabs",
    [
        {"Party": f"|Gori|Aldrun\n{PARTY}Act|2|\nClimb|1|3\nRide||4"},
        {"Party": f"Name|Gori|Aldrun\n{PARTY}", "More": "Skill|Gori|Aldrun\nAct|2|\nClimb|1|3\nRide||4"},
        {
            "Party": f"Name|Gori|Aldrun\n{PARTY}",
            "More": "Character|Skill|Ranks\nGori|Act|2\nGori|Climb|1\nAldrun|Climb|3\nAldrun|Ride|4",
        },
        {
            "Party": f"Name|Race|{'|'.join(NAMES)}|Act|Climb|Ride\n"
            f"Gori|Longbeards|{scores('{total}', '|').strip()}|2|1|\n"
            f"Aldrun|Rohirrim|{scores('{less}', '|').strip()}||3|4"
        },
        {"Gori": f"{OWN}Act|2\nClimb|1", "Aldrun": f"{OWN}Climb|3\nRide|4"},
        {"Party": f"Gori\n{OWN}Act|2\nClimb|1\nAldrun\n{OWN}Climb|3\nRide|4"},
    ],
)
def test_each_character_of_a_party_gets_its_own(tabs):
    assert {character["values"]["name"]: ranks(character) for character in read(**tabs)} == {
        "Gori": {"Act": 2, "Climb": 1},
        "Aldrun": {"Climb": 3, "Ride": 4},
    }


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


def test_figures_before_their_names_stay_with_their_own_table():
    rows = scores("{total}|{name}").splitlines()
    rows[:2] = f"{rows[0]}||3|Climb", f"{rows[1]}||2|Hide"
    (character,) = read(HEAD + "\n".join(["Attributes|||Ranks|Skill", *rows]))
    assert {name: character["values"][f"total_{name.lower()}"] for name in NAMES} == TOTALS
    assert ranks(character) == {"Climb": 3, "Hide": 2}


def test_armour_with_a_number_in_brackets_is_the_skill():
    assert ranks(one("Skill ranks\nClimb (3)\nArmour (5)\nHide (2)")) == {"Climb": 3, "Armour": 5, "Hide": 2}


def test_a_star_marks_a_favoured_skill_of_the_one_ring():
    (hero,) = read("Name|Frár\nCulture|Barding\nBody|5\nHeart|7\nWits|2\nCraft*|3\nSong|1")
    assert [hero["values"][f"{skill}_favoured"] for skill in ("craft", "song")] == ["yes", "no"]


def test_a_character_far_down_a_very_full_tab_is_found():
    (character,) = read("diary|day|of|rain\n" * 3000 + HEAD + scores() + "Skill|Ranks\nClimb|3\nSwim|4\n")
    assert (character["values"]["total_strength"], ranks(character)) == (19, {"Climb": 3, "Swim": 4})
    assert "Of its 12,028 cells" in character["report"]


def test_a_tab_too_full_to_read_is_named():
    (character,) = read(HEAD + scores(), Prices=("1|" * 100 + "\n") * 601)
    assert "Prices: This tab has more than 60,000 filled cells" in character["report"]


@pytest.mark.parametrize("rows", ["×|Bold\n|Agile\nT|Proud", "|Bold|Yes\n|Agile|No\n|Proud|Yes"])
def test_of_a_printed_list_only_the_ticked_are_held(rows):
    character = one(f"|Edges and flaws\n{rows}")
    assert names(character, "abilities") == ["Bold", "Proud"]
    assert "Agile: Others in this list are marked" in character["report"]


def test_tabs_that_bear_the_names_of_an_overview_are_characters():
    tabs = {name: f"Race|Longbeards\n{scores()}Skill|Ranks\nClimb|{n}" for n, name in enumerate(("Nori", "Dori"), 1)}
    party = read("Name|Race\nDori|Longbeards\nNori|Longbeards", **tabs)
    assert [(character["values"]["name"], ranks(character)) for character in party] == [
        ("Nori", {"Climb": 1}),
        ("Dori", {"Climb": 2}),
    ]


def beside(*blocks):
    """Tables side by side, with an empty column between them."""
    tables = [[line.split("|") for line in block.splitlines()] for block in blocks]
    widths = [max(map(len, table)) + 1 for table in tables]
    return "\n".join(
        "|".join(cell for row, width in zip(rows, widths, strict=True) for cell in [*row, *[""] * width][:width])
        for rows in zip_longest(*tables, fillvalue=[])
    )


SKILL_RANKS = {"Act": 2, "Climb": 3, "Hide": 1, "Run": 4, "Sing": 5}
SKILL_TABLES = [
    "Skill|Ranks\n" + "".join(f"{name}|{held}\n" for name, held in SKILL_RANKS.items()),
    "SKILLS\nName|Rank\n" + "".join(f"{name}|{held}\n" for name, held in SKILL_RANKS.items()),
    "Ranks|Skill\n" + "".join(f"{held}|{name}\n" for name, held in SKILL_RANKS.items()),
]
SCORE_TABLES = [
    "Attributes\n" + scores(),
    "|Total\n" + scores(),
    "De|Ni|St|Vi|Aw|Wl|Bg|In|Wt\n" + scores("{total}", "|"),
]


@pytest.mark.parametrize("skills", SKILL_TABLES)
@pytest.mark.parametrize("totals", SCORE_TABLES)
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_tables_side_by_side_keep_their_own_heads(skills, totals, order):
    tables = (skills, totals, "Weapon|Damage\nBattleaxe|4B\nDagger|1E")
    (character,) = read(HEAD + "\n" + beside(*(tables[number] for number in order)))
    assert {name: character["values"][f"total_{name.lower()}"] for name in NAMES} == TOTALS
    assert (ranks(character), names(character, "weapons")) == (SKILL_RANKS, ["Battleaxe", "Dagger"])


def test_the_ranks_of_the_next_table_are_no_levels():
    character = one("\n" + beside("Flaws\nCraven\nInquisitive", SKILL_TABLES[2]))
    assert ([ability["level"] for ability in character["abilities"]], ranks(character)) == ([1, 1], SKILL_RANKS)


def test_a_head_of_the_skills_is_none_of_the_scores_beside_it():
    (character,) = read(HEAD + "\n" + beside("SKILLS\nName|Rank|Bonus\nClimb|1|13", SCORE_TABLES[2]))
    assert {name: character["values"][f"total_{name.lower()}"] for name in NAMES} == TOTALS


def test_a_score_that_has_only_an_adjustment_is_reported():
    rows = scores("{name}|{less}|1|{total}").replace("Deftness|14|1|15", "Deftness||1|")
    (character,) = read(HEAD + "Attribute|Basic|Racial|Total\n" + rows)
    assert "Deftness: Neither a basic nor a total score was found" in character["report"]


@pytest.mark.parametrize("text", ["He fell 20 feet at Moria", "born 2901 in Erebor", "Served 12 years in the guard"])
def test_a_figure_in_a_story_is_no_height_or_age(text):
    values, plain = one(text)["values"], one("")["values"]
    assert (values["height_in"], values["age"]) == (plain["height_in"], 0)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Weapons: Dagger (heirloom of my father), Spear", "heirloom of my father"),
        ("Wisdom: high", "high"),
        ("Wounds|2024-03-15", "2024-03-15"),
        ("Money|120\nCopper pennies|2", "120"),
    ],
)
def test_what_fills_no_field_is_kept_in_the_notes(text, kept):
    assert kept in one(text)["values"]["notes"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Height|4'6\nHeight|5'2", "5'2 here"),
        ("Race|Hobbit", "Hobbit here"),
        ("Wisdom|1234567890.5", "the rules give 12"),
        ("Talents: Wary 1\nTalents: Wary 2", "level 2 here"),
        ("Skill|Ranks\nClimb|150\nSwim|2\nHide|1\nRun|3", "more than anyone has"),
    ],
)
def test_a_conflicting_or_impossible_value_is_asked_about(text, words):
    assert words in one(text)["report"]


def test_only_what_is_struck_out_is_dropped_from_a_post():
    text = f"Name: Gori\nRace: Longbeards\n{scores('{name}: {total}')}Skill ranks: Climb 3, Swim ~~1~~ 2, Hide 4\n"
    (source,) = formats.read_text(text).sources
    assert ranks(shown(source.first_account.sheet)) == {"Climb": 3, "Swim": 2, "Hide": 4}


def test_a_quotation_mark_that_never_closes_swallows_no_pasted_cells():
    text = (HEAD + scores() + 'Motto|"Axes first\nAge|40\n').replace("|", "\t")
    (source,) = formats.read_text(text).sources
    assert shown(source.first_account.sheet)["values"]["age"] == 40


def test_a_name_with_a_figure_in_a_line_of_text_is_asked_about():
    assert "Broadsword +15: It is a name from the book" in one("\nMelee broadsword +15 (2.5B/4.5E)")["report"]


def test_ranks_before_a_skill_hold_for_those_beneath_it():
    character = one("Skills\n4 ranks|Act\n|Sing\n|Run\n2 ranks|Hide\n|Climb\n")
    assert ranks(character) == {"Act": 4, "Sing": 4, "Run": 4, "Hide": 2, "Climb": 2}


def test_the_talent_deft_is_told_from_the_short_form_of_deftness():
    character = one("\nTalents|Level\nBold|1\nDeft|1\nWary|1")
    assert {"Bold", "Deft", "Wary"} <= set(names(character, "abilities"))
    assert character["values"]["total_deftness"] == 15


def test_a_category_before_labels_is_no_skill():
    (character,) = read("who|Name|Gori\n" + scores("score|{name}|{total}") + "track|Ambar|17\ntrack|Wound points|5")
    assert (ranks(character), character["values"]["wound_points"]) == ({}, 5)


def test_a_category_without_a_colon_hides_no_skill():
    text = (
        f"Name: Gori\n{scores('{name}: {total}')}\nSkill ranks\nPhysical Climb 3; Swim 2\nPerception Search 1; Track 4"
    )
    (source,) = formats.read_text(text).sources
    assert ranks(shown(source.first_account.sheet)) == {"Climb": 3, "Swim": 2, "Search": 1, "Track": 4}


def test_a_record_of_play_gives_the_row_that_is_marked_as_the_present():
    values = one("\nWhen|Wound pts|Weariness\nSess 6|0|4\nSess 7|25|20\nNOW|19|16")["values"]
    assert (values["wound_points"], values["weariness_points"]) == (19, 16)


def test_skills_among_the_details_of_another_row_are_asked_about():
    report = one("\nSkill|Ranks\nClimb|3\nSwim|2\nSpeaks|Nahaiduk (rank 8), Westron (rank 6)")["report"]
    assert "Westron (rank 6): It is a name from the book" in report
