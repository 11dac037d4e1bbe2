"""The cultures, backgrounds, callings and war gear, as they are offered to choose from."""

from collections.abc import Sequence

from model.engine.numbers import signed
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.choosers import Chooser, catalogue, comparing, open_shelf, shelves_by
from model.games.libraries import Preview, Shelf
from model.games.the_one_ring import hero
from model.games.the_one_ring.hero import armour, entry_of, weapons

COMPARE = comparing(
    *hero.basic.values(),
    hero.max_endurance,
    hero.max_hope,
    hero.parry,
    hero.protection_dice,
    hero.protection_bonus,
    hero.calling_trait,
    *hero.ranks.values(),
    better_lower=[hero.fatigue],
)
ARMOUR_KINDS = {"armour": "Armour", "headgear": "Headgear", "shield": "Shields"}


def in_words(listed: str) -> str:
    return ", ".join(split_list(listed))


def culture_preview(sheet: Sheet) -> Preview:
    culture = entry_of(sheet, hero.culture)
    ranks = [
        (f"Rank {rank}", ", ".join(name for name in hero.SKILLS if culture[name.lower()] == rank)) for rank in (3, 2, 1)
    ]
    facts = {
        "The hero": [
            ("Endurance", f"{culture['endurance']} and Heart"),
            ("Hope", f"{culture['hope']} and Heart"),
            ("Living", culture["living"]),
        ],
        "Common skills": [*ranks, ("Favoured", culture["favoured_skill"])],
        "To choose from": [
            ("Weapons", in_words(culture["weapons_1"])),
            ("or", in_words(culture["weapons_2"])),
            ("Specialities", in_words(culture["specialities"])),
        ],
    }
    return Preview(culture["name"], f"Blessing: {culture['blessing']}", culture["blessing_effect"], facts)


def backgrounds(sheet: Sheet) -> Sequence[Shelf]:
    own = [row for row in hero.backgrounds.fixed or () if row["culture"] == sheet[hero.culture]]
    return open_shelf("Body, Heart, Wits", own, sheet[hero.background], "{body}, {heart}, {wits}")


def background_preview(sheet: Sheet) -> Preview:
    background = entry_of(sheet, hero.background)
    uses = ("damage, and Hope in a fight", "Endurance, Hope and recovery", "Parry")
    facts = {
        "Attributes": [
            (name, f"{background[name.lower()]}, for {use}") for name, use in zip(hero.ATTRIBUTES, uses, strict=True)
        ],
        "Also": [
            ("Favoured", background["favoured_skill"]),
            ("Features", f"Two of {in_words(background['features'])}"),
        ],
    }
    return Preview(background["name"], background["culture"], "What the hero was before taking to the road.", facts)


def calling_preview(sheet: Sheet) -> Preview:
    calling = entry_of(sheet, hero.calling)
    groups = [
        (group, ", ".join(name for name, skill in hero.SKILLS.items() if skill["group"] == group))
        for group in split_list(calling["groups"])
    ]
    flaws = ", ".join(calling[key] for key in calling if key.startswith("flaw"))
    facts = {
        "Two of these skills become favoured": groups,
        "Trait and Shadow": [
            ("Trait", " or ".join(split_list(calling["trait"]))),
            ("Weakness", calling["weakness"]),
            ("Flaws", f"{flaws}; one with each bout of madness"),
        ],
    }
    return Preview(calling["name"], "Calling", "Why the hero goes adventuring.", facts)


def weapon_preview(sheet: Sheet, row: int) -> Preview:
    entry = hero.weapon_book.entries[sheet.get(weapons.first, row).lower()]
    rank = sheet.get(weapons["rank"], row)
    figures = [
        (weapons[key].label, sheet.text(weapons[key], row)) for key in ("damage", "edge", "injury", "encumbrance")
    ]
    skill = f"The hero attacks with it at rank {rank}." if rank else "The hero has no skill with it."
    return Preview(
        entry["name"],
        f"{entry['use'].capitalize()}, {('one hand', 'two hands')[entry['hands'] - 1]}",
        skill,
        {"Figures": figures},
    )


def armour_preview(sheet: Sheet, row: int) -> Preview:
    entry = hero.armour_book.entries[sheet.get(armour.first, row).lower()]
    figures = [
        ("Protection", f"{entry['dice']}d" if entry["dice"] else signed(entry["bonus"]) if entry["bonus"] else ""),
        ("Parry", signed(entry["parry"]) if entry["parry"] else ""),
        ("Enc.", str(entry["encumbrance"])),
    ]
    words = f"With it, Fatigue is {sheet[hero.fatigue]}: the hero is Weary once Endurance falls so low."
    return Preview(entry["name"], entry["kind"].capitalize(), words, {"Figures": figures})


CULTURES = Chooser(
    hero.culture,
    "cultures",
    lambda sheet: open_shelf("Cultures", hero.cultures.fixed or (), sheet[hero.culture], ""),
    culture_preview,
    COMPARE,
)
BACKGROUNDS = Chooser(hero.background, "backgrounds", backgrounds, background_preview, COMPARE)
CALLINGS = Chooser(
    hero.calling,
    "callings",
    lambda sheet: open_shelf("Callings", hero.callings.fixed or (), sheet[hero.calling], ""),
    calling_preview,
    COMPARE,
)
WEAPON_SHELVES = shelves_by(hero.weapon_book, "group", "damage {damage}", {"": "Others"})
ARMOUR_SHELVES = shelves_by(hero.armour_book, "kind", "enc. {encumbrance}", ARMOUR_KINDS)
LIBRARIES = {
    weapons: catalogue(weapons, "weapons", WEAPON_SHELVES, weapon_preview, COMPARE),
    armour: catalogue(armour, "armour and shields", ARMOUR_SHELVES, armour_preview, COMPARE),
}
