"""A character in the manner of the book's stat blocks, and the game master's line for the party table."""

from collections.abc import Iterator, Sequence

from model.engine.fields import Table
from model.engine.numbers import signed
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, bonuses, magic, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.derived import DERIVED, health, injury_thresholds
from model.games.ambarquenta.character.skill_names import book_skill
from model.games.ambarquenta.creation import ability_prices, occupations
from model.games.ambarquenta.equipment import armour, gear, money, movement, protection, weapons
from model.games.ambarquenta.play import ambar, combat, corruption_track, health_track, penalties, weariness_track
from model.games.ambarquenta.rulebook import ASPECTS, rules
from model.games.own_names import full_name

SECRET_SKILLS = ("Observe", "Search", "Discern")


def bracketed(name: str, *details: str) -> str:
    return f"{name} ({', '.join(filter(None, details))})" if any(details) else name


def ability_titles(sheet: Sheet, kind: str) -> list[str]:
    rows = sheet.rows_of(
        ability_levels.name, ability_levels.level, ability_levels.variant, ability_levels.chosen, ability_prices.kind
    )
    return [
        bracketed(ability_levels.titled(name, level), *details)
        for name, level, *details, own in rows
        if name and (own or "edge") == kind
    ]


def skill_entries(sheet: Sheet) -> Iterator[str]:
    for name, specialties, held, total, known in sheet.rows_of(
        skills.name, skills.specialties, skills.held, skills.total, skills.known
    ):
        if name.startswith("Language:") or (name and not known):
            yield f"{bracketed(name, specialties)} rank {held}"
        elif name:
            yield f"{bracketed(name, specialties)} {signed(total)}"


def counted(name: str, quantity: int) -> str:
    return name if quantity == 1 else f"{name} ×{quantity}"


def weapon_entries(sheet: Sheet) -> Iterator[str]:
    for row, (use, damage, quantity) in enumerate(sheet.rows_of(weapons.use, weapons.damage, weapons.quantity)):
        yield counted(bracketed(full_name(sheet, weapons.table, row), use, damage), quantity)


def gear_entries(sheet: Sheet) -> Iterator[str]:
    for row, (name, quantity) in enumerate(sheet.rows_of(gear.name, gear.quantity)):
        yield counted(full_name(sheet, gear.table, row, bracketed(*name.split(", "))), quantity)


def stat_block(sheet: Sheet) -> Sequence[tuple[str, str]]:
    # The block shows the character at rest, so that reading it back gives the same scores.
    sheet = bonuses.at_rest(sheet)
    people = sheet[origin.kin]
    text = sheet.text
    # One that has a row, for the sake of its choice, is listed by that row.
    inborn = [title for title, _ in ability_levels.birthright(people) if sheet.find(ability_levels.name, title) is None]
    racial = inborn + ability_titles(sheet, "racial")
    average = "/".join(text(protection.by_part["average", aspect]) for aspect in ASPECTS)
    lines = [
        ("Name", sheet.name),
        ("Player", text(rules.player)),
        ("Race", text(origin.people)),
        ("Sex", text(origin.sex)),
        ("Age", text(origin.age)),
        ("Grace", text(origin.grace)),
        ("Social Rank", bracketed(text(standing.rank), text(standing.station))),
        ("Ambar", text(ambar.basic_ambar) if sheet[ambar.ambar_roll] else ""),
        ("Renown", text(standing.renown)),
        ("Height", text(size.height)),
        ("Stature", text(size.stature)),
        ("Weight", text(size.weight)),
        ("Girth", text(size.girth)),
        ("Primary attributes", ", ".join(f"{name} {text(attribute.total)}" for name, attribute in PRIMARY.items())),
        (
            "Derived attributes",
            ", ".join(f"{name} {text(score.total)}" for name, score in DERIVED.items() if name != "Health"),
        ),
        ("Health", text(health)),
        ("Injury thresholds", ", ".join(f"{text(threshold)}+" for threshold in injury_thresholds)),
        ("Racial abilities", ", ".join(racial)),
        *((f"{kind.capitalize()}s", ", ".join(ability_titles(sheet, kind))) for kind in ("talent", "edge", "flaw")),
        (
            "Occupational packages",
            ", ".join(bracketed(*row) for row in sheet.rows_of(occupations.table["name"], occupations.table["level"])),
        ),
        ("Skills", ", ".join(skill_entries(sheet))),
        (
            "Spells",
            ", ".join(
                f"{bracketed(name, way)} {signed(total)}"
                for name, way, total in sheet.rows_of(magic.name, magic.method, magic.total)
            ),
        ),
        ("Weapons", ", ".join(weapon_entries(sheet))),
        ("Armour pieces", ", ".join(full_name(sheet, armour.table, row) for row in range(sheet.size(armour.table)))),
        ("Armour protection", f"average {average}"),
        ("Gear", ", ".join(gear_entries(sheet))),
        ("Money", text(money.money) if sheet[money.money] else ""),
        *(
            (field.label, text(field))
            for field in (
                health_track.wound_points,
                weariness_track.weariness_points,
                corruption_track.corruption_points,
            )
            if sheet[field]
        ),
        ("Critical injuries", ", ".join(sheet.column(health_track.injury_notation))),
        ("GEP (combat)", text(gear.gep_combat)),
        ("BMR (combat)", f"{text(movement.bmr_combat)} feet/round"),
        ("Defence", text(combat.defence)),
        ("Action allowance", text(combat.action_allowance)),
    ]
    return [(label, value) for label, value in lines if value]


def party_row(sheet: Sheet) -> Sequence[tuple[str, str]]:
    """What the Turambar's secret rolls need (p. 215)."""
    wide = skills.with_untrained(sheet, SECRET_SKILLS)

    def before_the_penalty(skill: str) -> str:
        """A helm is counted in, so that only the column Penalty is left to take off."""
        return signed(
            wide.get(penalties.skill_now, wide.find(skills.name, skill) or 0) + wide[penalties.universal_penalty]
        )

    languages = [
        f"{name[9:].strip()} {held}"
        for name, held in sheet.rows_of(skills.name, skills.held)
        if name.startswith("Language:") and held
    ]
    return [
        *((name, before_the_penalty(name)) for name in SECRET_SKILLS),
        *(
            (field.label, sheet.text(field))
            for field in (PRIMARY["Insight"].total, DERIVED["Wisdom"].total, combat.defence, health)
        ),
        ("State", f"{sheet.text(health_track.health_level)}, {sheet.text(weariness_track.weariness_level)}"),
        ("Penalty", sheet.text(penalties.universal_penalty)),
        ("Move", sheet.text(movement.bmr_travel)),
        ("Languages", ", ".join(languages)),
    ]


def party_note(sheets: Sequence[Sheet]) -> str:
    slowest = min(sheets, key=lambda sheet: sheet[movement.bmr_travel])
    return f"The slowest in travel is {slowest.name}, who moves {slowest.text(movement.bmr_travel)} feet a round."


def describe(sheet: Sheet, table: Table, row: int) -> Row:
    if table not in (skills.table, magic.table):
        return {}
    ranks = {"ranks": sheet.get(table["held"], row), "typed_ranks": sheet.get(table["ranks"], row)}
    if table is magic.table:
        return ranks
    specialties = split_list(sheet.get(skills.specialties, row), ",")
    return {**ranks, "specialties": specialties, "custom": not book_skill(sheet.get(skills.name, row))}
