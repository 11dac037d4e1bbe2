"""What single entries of the book ask of a character. Each case has a character who breaks it and one who does not."""

import pytest

from tests.support.build import make, warnings

DWARF, ELF, HOBBIT, MAN, ROHIR = "Longbeards", "Noldor", "Harfoots", "Gondorians", "Rohirrim"
RINGIL = {"name": "Ringil", "skill": "Blades: Medium"}


def ability(name, choice="", level=1, **more):
    return {"abilities": [{"name": name, "choice": choice, "level": level, **more}]}


def ranks(*names, key="ranks", count=9):
    return {"skills": [{"name": name, key: count} for name in names]}


def spell(name, method):
    return {"spells": [{"name": name, "method": method, "ranks": 0 if method == "Art" else 9}]}


def packages(*pairs):
    return {"occupations": [{"name": name, "level": level} for name, level in pairs]}


# Words of the warning, what breaks the rule, and what keeps it.
CASES = {
    "53 a Beorning uses no Sorcery": (
        "Sorcery",
        {"people": "Beornings", **ability("Teachings")},
        {"people": MAN, **ability("Teachings")},
    ),
    "53 a Beorning has no urban trade": (
        "this trade",
        {"people": "Beornings", **packages(("Jeweller", "Apprentice"))},
        {"people": "Beornings", **packages(("Hunter", "Apprentice"))},
    ),
    "65 the Lossoth wear no armour": (
        "armour",
        {"people": "Lossoth", "armour": ["Chainmail Corslet"]},
        {"people": "Lossoth", "armour": ["Lossoth Furs"]},
    ),
    "36 a weapon is no hobby": ("no hobby", ranks("Dodge", key="hobby", count=2), ranks("Cook", key="hobby", count=2)),
    "47 a foreign tongue is no hobby": (
        "no hobby",
        ranks("Language: Sindarin", key="hobby", count=2),
        ranks("Language: Westron", key="hobby", count=2),
    ),
    "62 an Easterling has one mother tongue": (
        "allows 4",
        {"people": "Easterlings", **ranks("Language: Logathig", "Language: Tyran", key="hobby", count=7)},
        {"people": "Easterlings", **ranks("Language: Logathig", key="hobby", count=7)},
    ),
    "84 no more Armour ranks than the armour can use": (
        "can use",
        {"armour": ["Leather Jerkin"], **ranks("Armour", key="apprenticeship", count=4)},
        {"armour": ["Chainmail Hauberk"], **ranks("Armour", key="apprenticeship", count=4)},
    ),
    "145 a home-made weapon has a skill too": (
        "ranks in the skill",
        {**ability("Weapon Mastery", "Ringil"), **ranks("Bows"), "home_weapons": [RINGIL]},
        {**ability("Weapon Mastery", "Ringil"), **ranks("Blades: Medium"), "home_weapons": [RINGIL]},
    ),
    "144 a choice in small letters": (
        "melee weapon skill",
        ability("Swift Strike", "bows"),
        ability("Swift Strike", "blades: medium"),
    ),
    "321 a trade goes by the rank of birth": (
        "Social Rank at most",
        {**ability("High-ranking"), **packages(("Hunter", "Apprentice"))},
        {**ability("High-ranking", play_levels=1), **packages(("Hunter", "Apprentice"))},
    ),
    "173 the poorest own rags": (
        "rags",
        {**ability("Poor", level=3), "weapons": ["Dagger"]},
        {**ability("Poor", level=2), "weapons": ["Dagger"]},
    ),
    "110 Research needs letters": (
        "Literate",
        {"people": ROHIR, **ranks("Research")},
        {"people": HOBBIT, **ranks("Research")},
    ),
    "121 paws are a bear's": ("Bear-skin", ranks("Unarmed Combat: Natural Weapons"), ranks("Unarmed Combat: Brawling")),
    "124 no talent in play": ("talent", ability("Wary", play_levels=1), ability("Wary")),
    "129 Night-eyed is of Elven blood": (
        "Elven-blooded",
        {"people": DWARF, **ability("Night-eyed")},
        {"people": ELF, **ability("Night-eyed")},
    ),
    "136 Skilled is for no Combat skill": ("Combat", ability("Skilled", "Bows"), ability("Skilled", "Climb")),
    "139 Accurate is for a ranged weapon": (
        "ranged weapon",
        ability("Accurate", "Longsword"),
        ability("Accurate", "Dagger"),
    ),
    "139 Accurate counts the ranged skill": (
        "ranks",
        {**ability("Accurate", "Dagger", 2), **ranks("Blades: Small", count=12)},
        {**ability("Accurate", "Dagger", 2), **ranks("Throw: Blades", count=12)},
    ),
    "141 Far Shot is for a bow": ("a bow", ability("Far Shot", "Spear"), ability("Far Shot", "Longbow")),
    "141 Dodge is no weapon skill": (
        "ranks",
        {**ability("Fell-handed", "Orcs"), **ranks("Dodge")},
        {**ability("Fell-handed", "Orcs"), **ranks("Bows")},
    ),
    "145 Weapon Mastery is for a melee weapon": (
        "melee weapon",
        ability("Weapon Mastery", "Longbow"),
        ability("Weapon Mastery", "Longsword"),
    ),
    "149 Ancient Scripts asks for foreign tongues": (
        "non-native",
        {"people": ROHIR, **ability("Ancient Scripts"), **ranks("Language: Rohirric", "Language: Westron")},
        {"people": ROHIR, **ability("Ancient Scripts"), **ranks("Language: Quenya", "Language: Sindarin")},
    ),
    "149 Valorous Deeds come before play": (
        "before play",
        ability("Valorous Deeds", play_levels=1),
        ability("Valorous Deeds"),
    ),
    "157 an Elf is never Sickly": (
        "Sickly",
        {"people": ELF, **ability("Sickly")},
        {"people": MAN, **ability("Sickly")},
    ),
    "159 one hand draws no bow": (
        "two hands",
        {**ability("Crippling Wound", variant="One Hand"), "weapons": ["Shortbow"]},
        {**ability("Crippling Wound", variant="One Eye"), "weapons": ["Shortbow"]},
    ),
    "173 a stutterer has no Oratory": (
        "no specialty",
        {**ability("Stutter"), "skills": [{"name": "Persuade", "specialties": "Oratory", "ranks": 1}]},
        {**ability("Stutter"), **ranks("Persuade")},
    ),
    "176 Incompetent covers the sub-skills": (
        "from learning",
        {**ability("Incompetent", "Blades"), **ranks("Blades: Small")},
        {**ability("Incompetent", "Blades"), **ranks("Bows")},
    ),
    "182 a weapon has only its listed uses": (
        "two-handed",
        {"weapons": [{"name": "Longsword", "use": "two-handed"}]},
        {"weapons": [{"name": "Battleaxe", "use": "two-handed"}]},
    ),
    "186 a hauberk is no pair": (
        "pair",
        {"armour": [{"name": "Chainmail Hauberk", "single": True}]},
        {"armour": [{"name": "Leather Gloves", "single": True}]},
    ),
    "303 an Art needs no spell of another realm": (
        "Create Light",
        {"people": ELF, **spell("Lightning", "Sorcery")},
        {"people": ELF, **spell("Lightning", "Art")},
    ),
    "314 Mind-speech as Sorcery": (
        "Spoken Thoughts",
        {"people": ELF, **spell("Mind-speech", "Sorcery")},
        {"people": ELF, **spell("Mind-speech", "Art")},
    ),
    "318 the Necromancer's Word needs no Wizard": (
        "Wizard",
        spell("Word of Command", "Wizardry"),
        spell("Word of Command", "Necromancy"),
    ),
    "320 a simple culture has hunters of any rank": (
        "Social Rank",
        {"social_rank": 2, **packages(("Hunter", "Apprentice"))},
        {"social_rank": 2, "people": "Woodmen", **packages(("Hunter", "Apprentice"))},
    ),
    "321 a package is taken once": (
        "twice",
        packages(("Cook", "Apprentice"), ("Cook", "Journeyman")),
        packages(("Cook", "Journeyman")),
    ),
    "333 an officer is a journeyman first": (
        "military unit",
        packages(("Dúnadan Yeomanry", "Apprentice"), ("Officer", "Apprentice")),
        packages(("Dúnadan Yeomanry", "Journeyman"), ("Officer", "Apprentice")),
    ),
}


@pytest.mark.parametrize(("words", "breaking", "keeping"), CASES.values(), ids=CASES)
def test_only_the_character_who_breaks_the_rule_is_warned(words, breaking, keeping):
    assert words in warnings(make(**{"people": MAN, **breaking}))
    assert words not in warnings(make(**{"people": MAN, **keeping}))
