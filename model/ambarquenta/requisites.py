"""Reads the requisites of abilities and spells, such as `Ni>=8+2*L; ranks(Sneak)>=8`.

Parts in square brackets are for the Turambar to judge, and count as met.
"""

import operator
import re
from collections.abc import Sequence
from fractions import Fraction

from model.ambarquenta import derived, holdings, magic, origin, size, skills, standing, tracks, weapons
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import ATTRIBUTES
from model.data import listed
from model.numbers import Number, rounded
from model.sheet import Sheet

FULL_NAMES = {row["short"]: name for name, row in ATTRIBUTES.items()}
SCORES = {
    **{short: PRIMARY[name].total for short, name in FULL_NAMES.items()},
    **{f"basic({short})": PRIMARY[name].basic for short, name in FULL_NAMES.items()},
    **{name.replace("ë", "e"): score.total for name, score in derived.DERIVED.items()},
    "Grace": origin.grace, "SocialRank": standing.rank, "Girth": size.girth, "CorruptionLevel": tracks.corruption_step,
    "height": size.height_in, "weight": size.weight_lb, "spell_ranks+2*art_ranks": magic.rank_sum,
}  # fmt: skip
COMPARISONS = {">=": (operator.ge, "{}+"), "<=": (operator.le, "at most {}"), ">": (operator.gt, "above {}")}
# Subjects that the book describes in words, and the skills that stand for them.
SUBJECTS = {
    "weapon skill used": "Combat", "affected skill": "Combat", "fitting Craft": "Craft",
    "non-native Language": "Language",
    "Lore skill on the subject": "Lore", "Lore skill on the Vala": "Lore",
}  # fmt: skip


def amount(sheet: Sheet, text: str, level: int) -> Number:
    words = {
        "race_average_for_height": sheet[size.weight_for_height], "race_average": sheet[size.average_height],
        "Intrigued": 2, "1in": 1, "L": level,
    }  # fmt: skip
    total: Number = 0
    for sign, term in re.findall(r"([+-]?)([^+-]+)", text):
        product = -1 if sign == "-" else 1
        for factor in term.split("*"):
            product *= words[factor] if factor in words else int(factor)
        total += product
    return total


def ranks_in(sheet: Sheet, subject: str, choice: str) -> list[int]:
    """The ranks of each skill that fits the subject: a skill, a parent, a category or the player's choice."""
    subject = SUBJECTS.get(subject, subject).removeprefix("any ").partition(" (")[0]
    names = {subject}
    if subject == "choice":
        names = {choice, *(use["skill"] for use in weapons.USES.get(choice, ()))} if choice else {"Combat"}
    return [
        held
        for *family, held in sheet.pairs(skills.name, skills.parent, skills.category, skills.held)
        if names & {*family}
    ]


def measured(sheet: Sheet, subject: str, level: int, choice: str) -> tuple[Number, str]:
    """The character's figure for the subject of a comparison, and its name."""
    if subject in SCORES:
        return sheet[SCORES[subject]], SCORES[subject].label.removesuffix(" in effect") or "Corruption Level"
    function, _, inner = subject[:-1].partition("(")
    if function == "ranks":
        return max(
            ranks_in(sheet, inner, choice), default=0
        ), f"ranks in {inner.replace('choice', choice or 'the choice')}"
    if found := re.fullmatch(r"(.+) ranks>=(.+)", inner):
        least = amount(sheet, found[2], level)
        return sum(
            ranks >= least for ranks in ranks_in(sheet, found[1], choice)
        ), f"{found[1]} skills with {least} ranks:"
    if inner == "edges requiring Wizard":
        entries = (holdings.book.entries.get(name.lower(), {}) for name in sheet.once(holdings.levels_held))
        return sum("has(Wizard)" in entry.get("requisites", "") for entry in entries), f"{inner}:"
    spells = sheet.pairs(magic.is_art, *magic.realms)
    return sum(
        not is_art and (inner == "spells" or not choice or choice in realms) for is_art, *realms in spells
    ), f"{inner}:"


def lacking(sheet: Sheet, part: str, level: int, choice: str, ease: Number) -> str:
    """What one condition asks for, or nothing if it is met."""
    if part.startswith("["):
        return ""
    if found := re.fullmatch(r"(has|not|spell)\((.+)\)", part):
        function, name = found.groups()
        held = (
            sheet.find(magic.name, name) is not None
            if function == "spell"
            else name in sheet.once(holdings.levels_held)
        )
        return "" if held != (function == "not") else f"no {name}" if function == "not" else name
    found = re.fullmatch(r"(.+)(>=|<=|>(?!=))([^()]+)", part)
    assert found, f"unreadable requisite {part}"
    compare, wording = COMPARISONS[found[2]]
    needed = rounded(amount(sheet, found[3], level) * ease)
    have, subject = measured(sheet, found[1], level, choice)
    return "" if compare(have, needed) else f"{subject} {wording.format(needed)}"


def unmet(sheet: Sheet, requisites: str, level: int = 1, choice: str = "", ease: Number = 1) -> Sequence[str]:
    missing = []
    for part in listed(requisites):
        ways = [
            lacking(sheet, way, level, choice, ease) for way in ([part] if part.startswith("[") else part.split(" or "))
        ]
        if all(ways):
            missing.append(" or ".join(ways))
    return missing


def unmet_for_ability(sheet: Sheet, name: str, level: int = 1, choice: str = "") -> Sequence[str]:
    requisites = holdings.book.entries.get(name.lower(), {}).get("requisites", "")
    # Dwarves need a third less for these two edges (p. 43).
    eased = name in ("Masterwork", "Artificer") and "Dwarven Making" in sheet.once(holdings.levels_held)
    return unmet(sheet, requisites, level, choice, Fraction(2, 3) if eased else 1)
