"""A character in the manner of the book's stat blocks, and the game master's line for the party table."""

from collections.abc import Iterator, Sequence

from model.ambarquenta import (
    abilities,
    armour,
    bonuses,
    combat,
    gear,
    holdings,
    magic,
    money,
    movement,
    occupations,
    origin,
    protection,
    size,
    skills,
    standing,
    tracks,
    weapons,
)
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import ASPECTS, rules
from model.ambarquenta.derived import DERIVED, health, injury_thresholds
from model.ambarquenta.skill_names import book_skill
from model.data import Row, listed
from model.fields import Table
from model.numbers import signed
from model.sheet import Sheet

SECRET_SKILLS = ("Observe", "Search", "Discern")


def bracketed(name: str, *details: str) -> str:
    return f"{name} ({', '.join(filter(None, details))})" if any(details) else name


def ability_titles(sheet: Sheet, kind: str) -> list[str]:
    rows = sheet.pairs(holdings.name, holdings.level, holdings.variant, holdings.chosen, abilities.kind)
    return [
        bracketed(holdings.titled(name, level), *details)
        for name, level, *details, own in rows
        if name and (own or "edge") == kind
    ]


def skill_entries(sheet: Sheet) -> Iterator[str]:
    for name, specialties, held, total, known in sheet.pairs(
        skills.name, skills.specialties, skills.held, skills.total, skills.known
    ):
        if name.startswith("Language:") or (name and not known):
            yield f"{bracketed(name, specialties)} rank {held}"
        elif name:
            yield f"{bracketed(name, specialties)} {signed(total)}"


def counted(name: str, quantity: int) -> str:
    return name if quantity == 1 else f"{name} ×{quantity}"


def stat_block(sheet: Sheet) -> Sequence[tuple[str, str]]:
    # The block shows the character at rest, so that reading it back gives the same scores.
    sheet = bonuses.at_rest(sheet)
    people, text = sheet[origin.kin], sheet.text
    racial = [title for title, _ in holdings.birthright(people)] + ability_titles(sheet, "racial")
    arms = sheet.pairs(weapons.name, weapons.use, weapons.damage, weapons.quantity)
    average = "/".join(text(protection.by_part["average", aspect]) for aspect in ASPECTS)
    lines = [
        ("Name", sheet.name),
        ("Player", text(rules.player)),
        ("Race", text(origin.people)),
        ("Sex", text(origin.sex)),
        ("Age", text(origin.age)),
        ("Grace", text(origin.grace)),
        ("Social Rank", bracketed(text(standing.rank), text(standing.station))),
        ("Ambar", text(tracks.basic_ambar) if sheet[tracks.ambar_roll] else ""),
        ("Renown", text(standing.renown)),
        ("Height", text(size.height)),
        ("Stature", text(size.stature)),
        ("Weight", text(size.weight)),
        ("Girth", text(size.girth)),
        ("Primary attributes", ", ".join(f"{name} {text(each.total)}" for name, each in PRIMARY.items())),
        (
            "Derived attributes",
            ", ".join(f"{name} {text(each.total)}" for name, each in DERIVED.items() if name != "Health"),
        ),
        ("Health", text(health)),
        ("Injury thresholds", ", ".join(f"{text(each)}+" for each in injury_thresholds)),
        ("Racial abilities", ", ".join(racial)),
        *((f"{kind.capitalize()}s", ", ".join(ability_titles(sheet, kind))) for kind in ("talent", "edge", "flaw")),
        (
            "Occupational packages",
            ", ".join(bracketed(*row) for row in sheet.pairs(occupations.table["name"], occupations.table["level"])),
        ),
        ("Skills", ", ".join(skill_entries(sheet))),
        (
            "Spells",
            ", ".join(
                f"{bracketed(name, way)} {signed(total)}"
                for name, way, total in sheet.pairs(magic.name, magic.method, magic.total)
            ),
        ),
        ("Weapons", ", ".join(counted(bracketed(name, use, damage), quantity) for name, use, damage, quantity in arms)),
        ("Armour pieces", ", ".join(sheet.column(armour.name))),
        ("Armour protection", f"average {average}"),
        (
            "Gear",
            ", ".join(
                counted(bracketed(*name.split(", ")), quantity)
                for name, quantity in sheet.pairs(gear.name, gear.quantity)
            ),
        ),
        ("Money", text(money.money) if sheet[money.money] else ""),
        *(
            (field.label, text(field))
            for field in (tracks.wound_points, tracks.weariness_points, tracks.corruption_points)
            if sheet[field]
        ),
        ("Critical injuries", ", ".join(sheet.column(tracks.injury_notation))),
        ("GEP (combat)", text(gear.gep_combat)),
        ("BMR (combat)", f"{text(movement.bmr_combat)} feet/round"),
        ("Defence", text(combat.defence)),
        ("Action allowance", text(combat.action_allowance)),
    ]
    return [(label, value) for label, value in lines if value]


def party_row(sheet: Sheet) -> Sequence[tuple[str, str]]:
    """What the Turambar's secret rolls need (p. 215)."""
    wide = skills.with_untrained(sheet, SECRET_SKILLS)
    languages = [
        f"{name[9:].strip()} {held}"
        for name, held in sheet.pairs(skills.name, skills.held)
        if name.startswith("Language:") and held
    ]
    return [
        *((name, wide.text(skills.total, wide.find(skills.name, name) or 0)) for name in SECRET_SKILLS),
        *(
            (field.label, sheet.text(field))
            for field in (PRIMARY["Insight"].total, DERIVED["Wisdom"].total, combat.defence, health)
        ),
        ("State", f"{sheet.text(tracks.health_level)}, {sheet.text(tracks.weariness_level)}"),
        ("Penalty", sheet.text(tracks.universal_penalty)),
        ("BMR", sheet.text(movement.bmr_travel)),
        ("Languages", ", ".join(languages)),
    ]


def party_note(sheets: Sequence[Sheet]) -> str:
    slowest = min(sheets, key=lambda sheet: sheet[movement.bmr_travel])
    return f"The slowest in travel is {slowest.name}, with a BMR of {slowest.text(movement.bmr_travel)} feet a round."


def describe(sheet: Sheet, table: Table, row: int) -> Row:
    if table not in (skills.table, magic.table):
        return {}
    ranks = {"ranks": sheet.get(table["held"], row), "typed_ranks": sheet.get(table["ranks"], row)}
    if table is magic.table:
        return ranks
    specialties = listed(sheet.get(skills.specialties, row), ",")
    return {**ranks, "specialties": specialties, "custom": not book_skill(sheet.get(skills.name, row))}
