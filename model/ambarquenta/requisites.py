"""Reads the requisites of abilities, skills, spells and packages, such as `Ni>=8+2*L; ranks(Sneak)>=8`.

A part is a comparison or one of the conditions below. Parts in square brackets are for the Turambar, and count as met.
"""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from model.ambarquenta import (
    attributes,
    bonuses,
    derived,
    holdings,
    homemade,
    magic,
    occupations,
    origin,
    prices,
    size,
    skills,
    standing,
    tracks,
    weapons,
)
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import ATTRIBUTES, data
from model.ambarquenta.skill_names import book_skill
from model.data import Row, listed
from model.numbers import Number, figure, rounded
from model.sheet import Sheet

BY_SHORT_NAME = {row["short"]: PRIMARY[name] for name, row in ATTRIBUTES.items()}
SCORES = {
    **{name.replace("ë", "e"): score.total for name, score in derived.DERIVED.items()},
    "Grace": origin.grace,
    "SocialRank": standing.rank,
    "Girth": size.girth,
    "CorruptionLevel": tracks.corruption_step,
    "height": size.height_in,
    "weight": size.weight_lb,
    "spell_ranks+2*art_ranks": magic.rank_sum,
}
COMPARISONS = {">=": (operator.ge, "{}+"), "<=": (operator.le, "at most {}"), ">": (operator.gt, "above {}")}
WEAPON_SKILLS = {row["skill"] for row in data("weapons")}
VARIANT_REQUISITES = {(row["ability"], row["name"]): row["requisites"] for row in data("variants")}
SAME_LEVEL = "the same level"
NO_ENTRY: Row = MappingProxyType({})


class Asking(NamedTuple):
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
        return self.sheet.once(holdings.levels_held)


def weapon_skills(sheet: Sheet) -> set[str]:
    return WEAPON_SKILLS | set(filter(None, sheet.column(homemade.weapons["skill"])))


def chosen_skills(asking: Asking, subject: str) -> set[str]:
    """The skill that was chosen, or those of the chosen weapon's uses. With no choice yet, any weapon skill."""
    home_made = asking.sheet.pairs(*(homemade.weapons[key] for key in ("name", "kind", "skill")))
    uses = [{"kind": kind, "skill": skill} for name, kind, skill in home_made if name.lower() == asking.choice.lower()]
    uses = uses or list(map(dict, weapons.uses_of(asking.choice)))
    if subject != "choice":
        uses = [use for use in uses if (use["kind"] in weapons.RANGED) == (subject == "ranged choice")]
    return {asking.choice, *(use["skill"] for use in uses)} if asking.choice else weapon_skills(asking.sheet)


def ranks_in(asking: Asking, subject: str) -> list[int]:
    """The ranks of each skill that fits the subject: a skill, a parent, a category, or one of the groups here."""
    sheet = asking.sheet
    subject, _, specialty = subject.removeprefix("any ").removeprefix("fitting ").removesuffix(")").partition(" (")
    names, others = {subject}, set[str]()
    if subject.endswith("choice"):
        names = chosen_skills(asking, subject)
    elif subject == "weapon skill":
        names = weapon_skills(sheet)
    elif subject == "Lead, Warfare or the chosen":
        names = {"Lead", "Warfare", asking.choice, asking.variant} if asking.choice else {"Lead", "Combat"}
    elif subject == "Lore subject":
        names, others = {"Lore"}, {"Language"}
    elif subject == "non-native Language":
        native = (name for name, (status, _) in prices.own_languages(sheet).items() if status == "native")
        names, others = {"Language"}, set(native)
    rows = sheet.pairs(skills.name, skills.parent, skills.category, skills.specialties, skills.held)
    return [
        held
        for *family, specialties, held in rows
        if not names.isdisjoint(family) and others.isdisjoint(family) and specialty.lower() in specialties.lower()
    ]


def known_spells(sheet: Sheet) -> dict[str, str]:
    """The way of each spell that the character has ranks for."""
    rows = sheet.pairs(magic.name, magic.way, magic.held, magic.is_art)
    return {name: way for name, way, held, is_art in rows if held and not is_art}


def count_of(asking: Asking, things: str) -> int:
    if things == "edges requiring Wizard":
        entries = (holdings.book.entries.get(name.lower(), {}) for name in asking.held)
        return sum("has(Wizard)" in entry.get("requisites", "") for entry in entries)
    count = 0
    for name, way in asking.sheet.once(known_spells).items():
        entry = magic.book.entries.get(name.lower(), {})
        marks, realms = set(listed(entry.get("marks", ""))), ("", entry.get("art_1"), entry.get("art_2"))
        methods = {"runes", "song"}
        count += {
            "spells": True,
            "draught spells": "draught" in marks,
            "spells of runes or song": bool(marks & (methods & {asking.choice.lower()} or methods)),
            "sorceries of the realm": way != "Art" and asking.choice in realms,
        }[things]
    return count


def amount(asking: Asking, text: str) -> Number:
    words = {
        "race_average_for_height": asking.sheet[size.weight_for_height],
        "race_average": asking.sheet[size.average_height],
        "Intrigued": 2,
        "1in": 1,
        "L": asking.level,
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
    rows = sheet.pairs(holdings.name, holdings.stage, holdings.level, holdings.play_levels)
    return sum(level if stage == "veteran" else play for name, stage, level, play in rows if name == "High-ranking")


def measured(asking: Asking, subject: str, is_minimum: bool) -> tuple[Number, str]:
    """The character's figure for the subject of a comparison, and its name."""
    sheet = asking.sheet.once(bonuses.at_rest)
    if attribute := BY_SHORT_NAME.get(subject):
        # A requisite is met when the ability is gained, so later aging or a later raise does not count (p. 127).
        since = min(sheet[attribute.age], 0) if is_minimum else sheet[attribute.raised]
        return sheet[attribute.total] - since, attribute.total.label
    if subject == "SocialRank" and not is_minimum:
        return sheet[standing.rank] - steps_risen(sheet), "Social Rank"
    if subject in SCORES:
        return sheet[SCORES[subject]], SCORES[subject].label.removesuffix(" in effect") or "Corruption Level"
    function, _, inner = subject[:-1].partition("(")
    if function == "basic":
        attribute = BY_SHORT_NAME[inner]
        return sheet[attribute.basic] + (sheet[attribute.raised] if is_minimum else 0), attribute.basic.label
    if function == "level":
        return asking.held.get(inner, 0), inner
    skill = f"the skill for {asking.choice or 'the choice'}" if inner.endswith("choice") else inner
    return max(ranks_in(asking, inner), default=0), f"ranks in {skill}"


def lacking_in_count(asking: Asking, things: str, needed: int) -> str:
    if found := re.fullmatch(r"(.+) ranks>=(.+)", things):
        least = amount(asking, found[2])
        count = sum(ranks >= least for ranks in ranks_in(asking, found[1]))
        things = f"of the {found[1]} skills at {least} ranks or more"
    else:
        count = count_of(asking, things)
        things = things if needed > 1 else f"of the {things}"
    return "" if count >= needed else f"{needed} {things}"


def lacking_in_comparison(asking: Asking, subject: str, sign: str, limit: str) -> str:
    compare, wording = COMPARISONS[sign]
    needed = rounded(amount(asking, limit) * asking.ease)
    if subject.startswith("count("):
        return lacking_in_count(asking, subject.removeprefix("count(")[:-1], needed)
    have, name = measured(asking, subject, sign == ">=")
    return "" if compare(have, needed) else f"{name} {wording.format(figure(needed))}"


def has_specialty(asking: Asking, subject: str) -> bool:
    names = chosen_skills(asking, subject)
    rows = asking.sheet.pairs(skills.name, skills.specialties)
    is_named = any(name in names and asking.choice.lower() in listed(own.lower(), ",") for name, own in rows)
    return is_named or not any(book_skill(name).get("needs_specialty") == "yes" for name in names - {asking.choice})


def knows_spell(asking: Asking, name: str) -> bool:
    """In an Art, a spell of another realm is not needed first (p. 303)."""
    is_of_other_realm = asking.way == "Art" and magic.book.entries[name.lower()]["art_1"] != asking.spell["art_1"]
    return is_of_other_realm or name in asking.sheet.once(known_spells)


def has_no_sorcery(asking: Asking, _: str) -> bool:
    are_arts = set(asking.sheet.once(known_spells).values()) <= {"Art"}
    return are_arts and not asking.sheet[magic.spell_ranks]


def has_level(asking: Asking, is_wanted: Callable[[Row], bool], level: str) -> bool:
    level = asking.package["level"] if level == SAME_LEVEL else level
    taken = (
        row for name, own in occupations.held(asking.sheet.document) for row in occupations.levels_taken(name, own)
    )
    return any(row["level"] == level and is_wanted(row) for row in taken)


def has_package(asking: Asking, names: str, level: str) -> bool:
    return has_level(asking, lambda row: row["name"] in names.split("|"), level)


def has_unit(asking: Asking, army: str, level: str) -> bool:
    return has_level(asking, lambda row: row["kind"] == "military" and army in ("any", row["army"]), level)


def has_own(asking: Asking, name: str) -> bool:
    """Not through a package, which would otherwise meet its own requisite."""
    return name in asking.sheet.once(holdings.by_birth) or asking.sheet.find(holdings.name, name) is not None


# For each condition, its test and the words for what it asks.
CONDITIONS: Mapping[str, tuple[Callable[..., bool], str]] = {
    "has": (lambda asking, name: name in asking.held, "{}"),
    "not": (lambda asking, name: name not in asking.held, "no {}"),
    "own": (has_own, "{}"),
    "born_with": (lambda asking, name: name in holdings.BY_BIRTH[asking.sheet[origin.kin]], "a people that is {}"),
    "race": (lambda asking, races: asking.sheet[origin.race] in races.split("|"), "the race {}"),
    "not_race": (lambda asking, races: asking.sheet[origin.race] not in races.split("|"), "a race other than {}"),
    "group": (lambda asking, group: origin.people_row(asking.sheet)["group"] == group, "a people of the {}"),
    "titles": (lambda asking, titles: origin.people_row(asking.sheet)["titles"] == titles, "a {} people"),
    "sex": (lambda asking, sex: asking.sheet[origin.sex] == sex, "a {} character"),
    "may_learn": (lambda asking, what: not origin.is_barred(asking.sheet, what), "a people that uses {}"),
    "npc": (lambda asking, _: asking.sheet[attributes.method] == "NPC", "a character that no player plays"),
    "gained_in_play": (lambda asking, _: not asking.is_held or asking.play_levels >= asking.level, "advancement picks"),
    "before_play": (lambda asking, _: not asking.play_levels, "to be taken before play begins"),
    "open_in_youth": (lambda asking, _: prices.youth_cap(asking.sheet, asking.choice) != 0, "a skill open in youth"),
    "no_sorcery": (has_no_sorcery, "a character without Sorcery"),
    "specialty": (has_specialty, "the weapon as a specialty"),
    "spell": (knows_spell, "{}"),
    "cast_as": (lambda asking, ways: asking.way in ways.split("|"), ""),
    "package": (has_package, "{} as {}"),
    "unit": (has_unit, "a military unit ({}) at {}"),
    "knight": (lambda asking, _: has_level(asking, lambda row: True, "Knight"), "the training of a knight"),
}


def lacking(asking: Asking, part: str) -> str | None:
    """What one condition asks for, or None if it is met."""
    if found := re.fullmatch(r"(.+)(>=|<=|>(?!=))([^()]+)", part):
        return lacking_in_comparison(asking, *found.groups()) or None
    function, _, inner = part[:-1].partition("(")
    test, wording = CONDITIONS[function]
    arguments = inner.split(", ")
    return None if test(asking, *arguments) else wording.format(*arguments).replace("|", " or ")


def unmet(asking: Asking, requisites: str) -> Sequence[str]:
    missing = []
    for part in (part for part in listed(requisites) if not part.startswith("[")):
        # An "or" within brackets is part of a name.
        ways = [lacking(asking, way) for way in re.split(r" or (?![^(]*\))", part)]
        if None not in ways:
            missing.append(" or ".join(filter(None, ways)))
    return missing


def unmet_for_ability(asking: Asking, name: str) -> Sequence[str]:
    requisites = holdings.book.entries.get(name.lower(), {}).get("requisites", "")
    # Dwarves need a third less for these two edges (p. 43).
    is_eased = name in ("Masterwork", "Artificer") and "Dwarven Making" in asking.held
    of_variant = VARIANT_REQUISITES.get((name, asking.variant), "")
    return unmet(asking._replace(ease=Fraction(2, 3) if is_eased else 1), f"{requisites}; {of_variant}")


def unmet_for_row(sheet: Sheet, row: int) -> Sequence[str]:
    asking = Asking(
        sheet,
        level=sheet.get(holdings.level, row),
        choice=holdings.choice_of(sheet, row),
        variant=sheet.get(holdings.variant, row),
        is_held=True,
        play_levels=sheet.get(holdings.play_levels, row),
    )
    return unmet_for_ability(asking, sheet.get(holdings.name, row))
