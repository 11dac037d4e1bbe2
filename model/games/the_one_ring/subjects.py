"""What a hero can roll, with the figures that the sheet shows."""

import re
from typing import NamedTuple

from model.engine.sheet import Sheet
from model.games.the_one_ring import hero
from model.games.the_one_ring.dice import MOST_SUCCESS_DICE
from model.games.the_one_ring.hero import weapons

PROTECTION = re.compile(r"(\d{1,2})(?:d6?)?\+?([+-]?\d{1,3})?")


class Subject(NamedTuple):
    name: str
    success_dice: int
    # What a point of Hope adds.
    hope_bonus: int
    bonus: int = 0
    is_combat: bool = False


def within_the_hand(dice: int) -> int:
    return min(max(int(dice), 0), MOST_SUCCESS_DICE)


def edge_of(sheet: Sheet, row: int) -> int | None:
    """None where an override cannot be read."""
    text = str(sheet.get(weapons["edge"], row)).strip().upper()
    return hero.GANDALF_EDGE if text.startswith("G") else int(text) if re.fullmatch(r"-?[0-9]{1,3}", text) else None


def protection_of(sheet: Sheet) -> tuple[int, int] | None:
    """The dice and the bonus; None where an override cannot be read."""
    found = PROTECTION.fullmatch(str(sheet[hero.protection]).lower().replace(" ", "").replace("−", "-"))
    return (int(found[1]), int(found[2] or 0)) if found else None


def skill(sheet: Sheet, name: str) -> Subject:
    return Subject(name, sheet[hero.ranks[name]], int(sheet[hero.hope_bonus[name]]))


def renown(sheet: Sheet, name: str) -> Subject:
    """Valour or Wisdom."""
    return Subject(name, sheet[hero.valour if name == hero.valour.label else hero.wisdom], sheet[hero.basic["Heart"]])


def protection(sheet: Sheet) -> Subject:
    dice, bonus = protection_of(sheet) or (sheet[hero.protection_dice], sheet[hero.protection_bonus])
    return Subject("Protection", within_the_hand(dice), sheet[hero.basic["Body"]], int(bonus), is_combat=True)


def weapon(sheet: Sheet, row: int) -> Subject:
    dice = within_the_hand(sheet.get(weapons["rank"], row))
    return Subject(sheet.row_name(weapons, row), dice, sheet.get(weapons["hope_bonus"], row), is_combat=True)


def named(sheet: Sheet) -> dict[str, Subject]:
    """All but the weapons."""
    subjects = [skill(sheet, name) for name in sorted(hero.SKILLS)]
    subjects += [renown(sheet, field.label) for field in (hero.valour, hero.wisdom)]
    return {subject.name: subject for subject in (*subjects, protection(sheet))}
