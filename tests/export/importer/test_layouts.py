"""How players lay their sheets out, one habit at a time."""

from itertools import permutations, zip_longest

import pytest

from export import formats
from tests.support.build import shown
from tests.support.typed_sheets import HEAD, NAMES, TOTALS, names, one, ranks, read, scores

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


def test_figures_before_their_names_stay_with_their_own_table():
    rows = scores("{total}|{name}").splitlines()
    rows[:2] = f"{rows[0]}||3|Climb", f"{rows[1]}||2|Hide"
    (character,) = read(HEAD + "\n".join(["Attributes|||Ranks|Skill", *rows]))
    assert {name: character["values"][f"total_{name.lower()}"] for name in NAMES} == TOTALS
    assert ranks(character) == {"Climb": 3, "Hide": 2}


def test_a_star_marks_a_favoured_skill_of_the_one_ring():
    (hero,) = read("Name|Frár\nCulture|Barding\nBody|5\nHeart|7\nWits|2\nCraft*|3\nSong|1")
    assert [hero["values"][f"{skill}_favoured"] for skill in ("craft", "song")] == ["yes", "no"]


def test_a_character_far_down_a_very_full_tab_is_found():
    (character,) = read("diary|day|of|rain\n" * 3000 + HEAD + scores() + "Skill|Ranks\nClimb|3\nSwim|4\n")
    assert (character["values"]["total_strength"], ranks(character)) == (19, {"Climb": 3, "Swim": 4})
    assert "Of its 12,028 cells" in character["report"]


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


def test_ranks_before_a_skill_hold_for_those_beneath_it():
    character = one("Skills\n4 ranks|Act\n|Sing\n|Run\n2 ranks|Hide\n|Climb\n")
    assert ranks(character) == {"Act": 4, "Sing": 4, "Run": 4, "Hide": 2, "Climb": 2}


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
