"""The conditions that a requisite can name, such as `has(Literate)`."""

from collections.abc import Callable, Container, Mapping

from model.engine.rules_data import Row, check_name, split_list
from model.games.ambarquenta.character import ability_levels, attributes, magic, origin, skills
from model.games.ambarquenta.character.skill_names import book_skill
from model.games.ambarquenta.creation import occupations, rank_prices
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext, chosen_skills, known_spells
from model.games.ambarquenta.rulebook import data

SAME_LEVEL = "the same level"


def has_specialty(context: RequisiteContext, subject: str) -> bool:
    names = chosen_skills(context, subject)
    rows = context.sheet.rows_of(skills.name, skills.specialties)
    is_named = any(name in names and context.choice.lower() in split_list(own.lower(), ",") for name, own in rows)
    return is_named or not any(book_skill(name).get("needs_specialty") == "yes" for name in names - {context.choice})


def knows_spell(context: RequisiteContext, name: str) -> bool:
    """In an Art, a spell of another realm is not needed first (p. 303)."""
    is_of_other_realm = context.way == "Art" and magic.book.entries[name.lower()]["art_1"] != context.spell["art_1"]
    return is_of_other_realm or name in context.sheet.cached(known_spells)


def has_no_sorcery(context: RequisiteContext, _: str) -> bool:
    are_arts = set(context.sheet.cached(known_spells).values()) <= {"Art"}
    return are_arts and not context.sheet[magic.spell_ranks]


def has_level(context: RequisiteContext, is_wanted: Callable[[Row], bool], level: str) -> bool:
    level = context.package["level"] if level == SAME_LEVEL else level
    taken = (
        row for name, own in occupations.held(context.sheet.document) for row in occupations.levels_taken(name, own)
    )
    return any(row["level"] == level and is_wanted(row) for row in taken)


def has_package(context: RequisiteContext, names: str, level: str) -> bool:
    return has_level(context, lambda row: row["name"] in names.split("|"), level)


def has_unit(context: RequisiteContext, army: str, level: str) -> bool:
    return has_level(context, lambda row: row["kind"] == "military" and army in ("any", row["army"]), level)


def has_own(context: RequisiteContext, name: str) -> bool:
    """Not through a package, which would otherwise meet its own requisite."""
    return (
        name in context.sheet.cached(ability_levels.by_birth)
        or context.sheet.find(ability_levels.name, name) is not None
    )


# For each condition, its test and the words for what it asks.
CONDITIONS: Mapping[str, tuple[Callable[..., bool], str]] = {
    "has": (lambda context, name: name in context.held, "{}"),
    "not": (lambda context, name: name not in context.held, "no {}"),
    "own": (has_own, "{}"),
    "born_with": (
        lambda context, name: name in ability_levels.BY_BIRTH[context.sheet[origin.kin]],
        "a people that is {}",
    ),
    "race": (lambda context, races: context.sheet[origin.race] in races.split("|"), "the race {}"),
    "not_race": (lambda context, races: context.sheet[origin.race] not in races.split("|"), "a race other than {}"),
    "group": (lambda context, group: origin.people_row(context.sheet)["group"] == group, "a people of the {}"),
    "titles": (lambda context, titles: origin.people_row(context.sheet)["titles"] == titles, "a {} people"),
    "sex": (lambda context, sex: context.sheet[origin.sex] == sex, "a {} character"),
    "may_learn": (lambda context, what: not origin.is_barred(context.sheet, what), "a people that uses {}"),
    "npc": (lambda context, _: context.sheet[attributes.method] == "NPC", "a character that no player plays"),
    "gained_in_play": (
        lambda context, _: not context.is_held or context.play_levels >= context.level,
        "advancement picks",
    ),
    "before_play": (lambda context, _: not context.play_levels, "to be taken before play begins"),
    "open_in_youth": (
        lambda context, _: rank_prices.youth_cap(context.sheet, context.choice) != 0,
        "a skill open in youth",
    ),
    "no_sorcery": (has_no_sorcery, "a character without Sorcery"),
    "specialty": (has_specialty, "the weapon as a specialty"),
    "spell": (knows_spell, "{}"),
    "cast_as": (lambda context, ways: context.way in ways.split("|"), ""),
    "package": (has_package, "{} as {}"),
    "unit": (has_unit, "a military unit ({}) at {}"),
    "knight": (lambda context, _: has_level(context, lambda row: True, "Knight"), "the training of a knight"),
}

# What the first argument of a condition can name.
NAMES: Mapping[str, Container[str]] = {
    **dict.fromkeys(("has", "not", "own", "born_with"), ability_levels.book.names),
    **dict.fromkeys(("race", "not_race"), frozenset(row["race"] for row in data("peoples"))),
    "group": {row["group"] for row in data("peoples")},
    "titles": {row["titles"] for row in data("peoples")},
    "spell": magic.book.names,
    "package": occupations.PACKAGES,
    "unit": {"any", *(row["army"] for row in data("occupations"))},
}


def check_condition(name: str, argument: str) -> None:
    check_name(name, CONDITIONS, "condition")
    if name in NAMES:
        for named in argument.split("|"):
            check_name(named, NAMES[name], f"argument of {name}")
