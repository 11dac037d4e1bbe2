"""The figures that a requisite can compare, such as an attribute or the ranks in a skill."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from model.engine.numbers import Number
from model.engine.rules_data import Row, check_name, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade, named
from model.games.ambarquenta.character import (
    ability_levels,
    bonuses,
    derived,
    magic,
    origin,
    size,
    skills,
    standing,
    targets,
)
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.creation import rank_prices
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import corruption_track
from model.games.ambarquenta.rulebook import ATTRIBUTES, data

BY_SHORT_NAME = {row["short"]: PRIMARY[name] for name, row in ATTRIBUTES.items()}
SCORES = {
    **{score.total.key.capitalize(): score.total for score in derived.DERIVED.values()},
    "Grace": origin.grace,
    "SocialRank": standing.rank,
    "Girth": size.girth,
    "CorruptionLevel": corruption_track.corruption_step,
    "height": size.height_in,
    "weight": size.weight_lb,
    "spell_ranks+2*art_ranks": magic.rank_sum,
}
WEAPON_SKILLS = {row["skill"] for row in data("weapons")}
# What `ranks_in` takes beside a skill, a parent or a category.
SKILL_GROUPS = (
    "choice",
    "melee choice",
    "ranged choice",
    "weapon skill",
    "Lead, Warfare or the chosen",
    "Lore subject",
    "non-native Language",
)
# What `count_of` can count.
COUNTED = ("edges requiring Wizard", "spells", "draught spells", "spells of runes or song", "sorceries of the realm")
NO_ENTRY: Row = MappingProxyType({})


class RequisiteContext(NamedTuple):
    """The character, and the ability, spell or package that asks something of it."""

    sheet: Sheet
    level: int = 1
    choice: str = ""
    variant: str = ""
    # An ability that is only being looked at has no levels yet, from creation or from play.
    is_held: bool = False
    play_levels: int = 0
    # The share of the figures that this character needs.
    ease: Number = 1
    spell: Row = NO_ENTRY
    way: str = ""
    package: Row = NO_ENTRY

    @property
    def held(self) -> Mapping[str, int]:
        return self.sheet.cached(ability_levels.levels_held)


def weapon_skills(sheet: Sheet) -> set[str]:
    return WEAPON_SKILLS | set(filter(None, sheet.column(homemade.weapons["skill"])))


def chosen_skills(context: RequisiteContext, subject: str) -> set[str]:
    """The skill that was chosen, or those of the chosen weapon's uses. With no choice yet, any weapon skill."""
    home_made = context.sheet.rows_of(*(homemade.weapons[key] for key in ("name", "kind", "skill")))
    uses = [{"kind": kind, "skill": skill} for name, kind, skill in home_made if name.lower() == context.choice.lower()]
    uses = uses or list(map(dict, weapons.uses_of(context.choice)))
    if subject != "choice":
        uses = [use for use in uses if (use["kind"] in weapons.RANGED) == (subject == "ranged choice")]
    return {context.choice, *(use["skill"] for use in uses)} if context.choice else weapon_skills(context.sheet)


def ranks_in(context: RequisiteContext, subject: str) -> list[int]:
    """The ranks of each skill that fits the subject: a skill, a parent, a category, or one of the groups here."""
    sheet = context.sheet
    subject, _, specialty = subject.removeprefix("any ").removeprefix("fitting ").removesuffix(")").partition(" (")
    names = {subject}
    others = set[str]()
    if subject.endswith("choice"):
        names = chosen_skills(context, subject)
    elif subject == "weapon skill":
        names = weapon_skills(sheet)
    elif subject == "Lead, Warfare or the chosen":
        names = (
            {named.LEAD, named.WARFARE, context.choice, context.variant} if context.choice else {named.LEAD, "Combat"}
        )
    elif subject == "Lore subject":
        names = {"Lore"}
        others = {named.LANGUAGE}
    elif subject == "non-native Language":
        native = (name for name, (status, _) in rank_prices.own_languages(sheet).items() if status == "native")
        names = {named.LANGUAGE}
        others = set(native)
    rows = sheet.rows_of(skills.name, skills.parent, skills.category, skills.specialties, skills.held)
    return [
        held
        for *family, specialties, held in rows
        if not names.isdisjoint(family) and others.isdisjoint(family) and specialty.lower() in specialties.lower()
    ]


def known_spells(sheet: Sheet) -> dict[str, str]:
    """The way of each spell that the character has ranks for."""
    rows = sheet.rows_of(magic.name, magic.way, magic.held, magic.is_art)
    return {name: way for name, way, held, is_art in rows if held and not is_art}


def count_of(context: RequisiteContext, things: str) -> int:
    if things == "edges requiring Wizard":
        entries = (ability_levels.book.entries.get(name.lower(), {}) for name in context.held)
        return sum("has(Wizard)" in entry.get("requisites", "") for entry in entries)
    count = 0
    for name, way in context.sheet.cached(known_spells).items():
        entry = magic.book.entries.get(name.lower(), {})
        marks = set(split_list(entry.get("marks", "")))
        realms = ("", entry.get("art_1"), entry.get("art_2"))
        methods = {"runes", "song"}
        count += {
            "spells": True,
            "draught spells": "draught" in marks,
            "spells of runes or song": bool(marks & (methods & {context.choice.lower()} or methods)),
            "sorceries of the realm": way != "Art" and context.choice in realms,
        }[things]
    return count


def amount(context: RequisiteContext, text: str) -> Number:
    words = {
        "race_average_for_height": context.sheet[size.weight_for_height],
        "race_average": context.sheet[size.average_height],
        "Intrigued": 2,
        "1in": 1,
        "L": context.level,
    }
    total: Number = 0
    for sign, term in re.findall(r"([+-]?)([^+-]+)", text):
        product = -1 if sign == "-" else 1
        for factor in term.split("*"):
            product *= words[factor] if factor in words else int(factor)
        total += product
    return total


def steps_risen(sheet: Sheet) -> int:
    """The steps of Social Rank that were won as a veteran or in play. A trade goes by the rank of birth (p. 321)."""
    rows = sheet.rows_of(ability_levels.name, ability_levels.stage, ability_levels.level, ability_levels.play_levels)
    return sum(level if stage == "veteran" else play for name, stage, level, play in rows if name == named.HIGH_RANKING)


# For the scores whose labels will not do in a sentence.
SCORE_NAMES = {standing.rank: "Social Rank", corruption_track.corruption_step: "Corruption Level"}


def measured(context: RequisiteContext, subject: str, is_minimum: bool) -> tuple[Number, str]:
    """The character's figure for the subject of a comparison, and its name."""
    sheet = context.sheet.cached(bonuses.at_rest)
    if attribute := BY_SHORT_NAME.get(subject):
        # A requisite is met when the ability is gained, so later aging or a later raise does not count (p. 127).
        since = min(sheet[attribute.age], 0) if is_minimum else sheet[attribute.raised]
        return sheet[attribute.total] - since, attribute.total.label
    if subject == "SocialRank" and not is_minimum:
        return sheet[standing.rank] - steps_risen(sheet), "Social Rank"
    if subject in SCORES:
        return sheet[SCORES[subject]], SCORE_NAMES.get(SCORES[subject], SCORES[subject].label)
    function, _, inner = subject[:-1].partition("(")
    if function == "basic":
        attribute = BY_SHORT_NAME[inner]
        return sheet[attribute.basic] + (sheet[attribute.raised] if is_minimum else 0), attribute.basic.label
    if function == "level":
        return context.held.get(inner, 0), inner
    skill = f"the skill for {context.choice or 'the choice'}" if inner.endswith("choice") else inner
    return max(ranks_in(context, inner), default=0), f"ranks in {skill}"


def check_skill_group(subject: str) -> None:
    name = subject.removeprefix("any ").removeprefix("fitting ").partition(" (")[0]
    check_name(name, {*SKILL_GROUPS, *homemade.CATEGORIES, *targets.SKILLS}, "skill")


def check_subject(subject: str) -> None:
    """Fails where a comparison names a figure that `measured` or `count_of` does not know."""
    if subject in BY_SHORT_NAME or subject in SCORES:
        return
    function, _, inner = subject[:-1].partition("(")
    skill, ranks, _ = inner.partition(" ranks>=")
    if function == "ranks" or (function == "count" and ranks):
        check_skill_group(skill)
    else:
        known = {"basic": BY_SHORT_NAME, "level": ability_levels.book.names, "count": COUNTED}
        check_name(inner, known[check_name(function, known, "figure")], function)
