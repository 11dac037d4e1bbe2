"""The lines that depend on the row: what a skill is used for, and the book's codes in words.

The codes are read from the text that the sheet shows, so the words also follow a player's override. A text that is no
such code gets no words.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, magic, skills
from model.games.ambarquenta.character.skill_names import parent_of
from model.games.ambarquenta.creation import ability_prices
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.pages.ability_words import ability_effect
from model.games.ambarquenta.play import health_track
from model.games.ambarquenta.rulebook import ASPECTS, data

SKILL_USES: Mapping[str, str] = {row["name"].lower(): row["meaning"] for row in data("skill_meanings")}
ASPECT_WORDS = {aspect[0].upper(): aspect for aspect in ASPECTS}
SEVERITY_WORDS = {"M": "minor", "S": "serious", "G": "grievous", "D": "deadly"}
SIDE_WORDS = {"L": "left ", "R": "right "}

DAMAGE = r"\d+(?:\.\d+)?[BEPF]"
DAMAGE_CODE = re.compile(rf"(?P<aspects>{DAMAGE}(?:/{DAMAGE})*)(?: \((?P<plus>\+?)(?P<spike>{DAMAGE})\))?")
ACTION_POINTS = re.compile(r"(?P<standard>\d+)(?: \((?P<least>\d+)\))?")
RANGE_BANDS = re.compile(r"(\d+)/(\d+)/(\d+)/(\d+)/\+(\d+)")
REACH = re.compile(r"(?:C|\d+)(?:, ?\d+)*")
INJURY_CODE = re.compile(
    r"(?P<part>\w[\w ]*?)(?: \((?P<side>[LR])\))? (?P<severity>[MSGD]|INF)(?P<level>\d)-(?P<aspect>[BEPF])"
)


class Damage(NamedTuple):
    """A damage code in words. The attacker chooses one of its `aspects`, and `extra` comes on top (p. 254)."""

    aspects: Sequence[str]
    extra: str


def either(choices: Sequence[str]) -> str:
    """The choices as in "1, 2 or 3"."""
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))


def skill_meaning(sheet: Sheet, row: int) -> str:
    """What a skill is used for. A sub-skill without a line of its own takes its parent's."""
    name = sheet.get(skills.name, row).lower()
    return SKILL_USES.get(name) or SKILL_USES.get(parent_of(name), "")


def summary_meaning(summary: Field, sheet: Sheet, row: int) -> str:
    return sheet.text(summary, row)


def aspect_in_words(code: str) -> str:
    return f"{code[:-1]} {ASPECT_WORDS[code[-1]]}"


def read_damage(code: str) -> Damage | None:
    match = DAMAGE_CODE.fullmatch(code)
    if not match:
        return None
    aspects = [aspect_in_words(aspect) for aspect in match["aspects"].split("/")]
    # A flail's spikes add to its blow, while a shield's spike is another way to strike (p. 254).
    if match["plus"]:
        return Damage(aspects, extra=f" plus {aspect_in_words(match['spike'])}")
    if match["spike"]:
        aspects.append(aspect_in_words(match["spike"]))
    return Damage(aspects, extra="")


def damage_in_words(sheet: Sheet, row: int) -> str:
    """A weapon's damage in short, as in "4 blunt, 5.5 edged". A text that is no damage code is given as it is."""
    code = sheet.text(weapons.damage, row)
    damage = read_damage(code)
    return ", ".join(damage.aspects) + damage.extra if damage else code


def damage_meaning(sheet: Sheet, row: int) -> str:
    damage = read_damage(sheet.text(weapons.damage, row))
    if not damage:
        return ""
    # Level ±0 deals damage too, so a cap of +4 allows five times the figure (p. 254).
    most_levels = sheet.get(weapons.level_cap, row) + 1
    amounts = either(damage.aspects) + damage.extra
    return f"{amounts} damage for each level of success, counting a bare hit as the first, up to {most_levels} in all."


def action_points_meaning(action: str, code: str) -> str:
    """The standard cost and the least; each point saved costs 3 on the test (p. 254)."""
    match = ACTION_POINTS.fullmatch(code)
    if not match:
        return ""
    cost = f"{action} takes {match['standard']} action point{'' if match['standard'] == '1' else 's'}"
    if match["least"] in (None, match["standard"]):
        return f"{cost}."
    return f"{cost}, or as few as {match['least']} at −3 on the test for each point saved."


def attack_points_meaning(sheet: Sheet, row: int) -> str:
    return action_points_meaning("An attack", sheet.text(weapons.table["attack_ap"], row))


def parry_points_meaning(sheet: Sheet, row: int) -> str:
    action = "Readying it" if sheet.get(weapons.ranged, row) else "A parry"
    return action_points_meaning(action, sheet.text(weapons.table["parry_ap"], row))


def reach_meaning(sheet: Sheet, row: int) -> str:
    """Range bands with what they do to the target number, or the reach of a melee weapon (pp. 254-255)."""
    code = sheet.text(weapons.table["reach"], row)
    if bands := RANGE_BANDS.fullmatch(code):
        point_blank, short, medium, long, further = bands.groups()
        return (
            f"The target number is −3 up to {point_blank} yards, ±0 to {short}, +3 to {medium}, +6 to {long}, "
            f"and 3 more for each further {further}."
        )
    if not REACH.fullmatch(code):
        return ""
    hexes = code.replace(" ", "").split(",")
    yards = [distance for distance in hexes if distance != "C"]
    places = ["in close combat"] if "C" in hexes else []
    if yards:
        places.append(f"{either(yards)} {'yard' if yards == ['1'] else 'yards'} away")
    return f"It strikes a foe {either(places)}."


def injury_meaning(sheet: Sheet, row: int) -> str:
    """An injury such as "Elbow (R) S2-B" in words (pp. 227, 236)."""
    match = INJURY_CODE.fullmatch(sheet.text(health_track.injury_notation, row))
    if not match:
        return ""
    place = SIDE_WORDS.get(match["side"], "") + match["part"].lower()
    aspect = ASPECT_WORDS[match["aspect"]]
    level = match["level"]
    if match["severity"] == "INF":
        return f"An infection of level {level} in the {aspect} injury to the {place}."
    levels = "1 injury level" if level == "1" else f"{level} injury levels"
    return f"A {SEVERITY_WORDS[match['severity']]} {aspect} injury to the {place}, which counts as {levels}."


ROW_MEANINGS: Mapping[Field, Callable[[Sheet, int], str]] = {
    skills.name: skill_meaning,
    skills.total: skill_meaning,
    ability_levels.name: ability_effect,
    ability_prices.summary: ability_effect,
    magic.name: partial(summary_meaning, magic.summary),
    weapons.damage: damage_meaning,
    weapons.table["attack_ap"]: attack_points_meaning,
    weapons.table["parry_ap"]: parry_points_meaning,
    weapons.table["reach"]: reach_meaning,
    health_track.injury_notation: injury_meaning,
}
