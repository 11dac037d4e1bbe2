"""The warnings of Ambarquenta. The book's own samples break its limits, so none of these blocks."""

from collections import Counter
from collections.abc import Iterator

from model.ambarquenta import (
    abilities,
    armour,
    attributes,
    bonuses,
    budgets,
    careers,
    holdings,
    homemade,
    ledger,
    magic,
    occupations,
    options,
    origin,
    prices,
    requisites,
    size,
    skills,
    standing,
    tracks,
    weapons,
)
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import ASPECTS, CLASSES, CONSTANTS, data
from model.ambarquenta.situational import effects_on
from model.ambarquenta.skill_names import book_skill
from model.data import Row, listed
from model.fields import Cell
from model.game import Check
from model.numbers import figure
from model.sheet import Sheet

# Fewer picks than this often buy nothing, so they are not worth a warning.
FEW_PICKS = 4
OPTIONAL_RACIAL = {(row["people"], row["ability"]) for row in data("racial_abilities")}
SOCIAL_RANKS = {"unguilded": range(-5, 1), "guilded": range(4), "noble": range(3, 21)}


def origin_checks(sheet: Sheet) -> Iterator[Check]:
    people, name = origin.people_row(sheet), sheet[origin.people]
    if name.lower() not in origin.book.entries and sheet.find(homemade.peoples["name"], name) is None:
        yield Check(f"“{name}” is no known people, and counts as {origin.COMMON}.", Cell(origin.people))
    # Before the middle of the Third Age, rank 3 is enough for the pure-blooded (p. 48).
    if sheet[standing.rank] < min(people["least_rank"], 3):
        yield Check(f"{name} have a Social Rank of {min(people['least_rank'], 3)} or more.", Cell(origin.social_rank))
    uses_grace = sheet[standing.rank] * CONSTANTS["Picks for a step of Social Rank"] >= sheet[origin.grace_picks] > 0
    if uses_grace and sheet[PRIMARY["Bearing"].inborn] < sheet[origin.grace] - 2:
        yield Check(
            "Bearing is more than 2 below Grace, though all Grace picks go on rank.", Cell(PRIMARY["Bearing"].basic)
        )
    if 0 < sheet[origin.age] < sheet[careers.minimum_age]:
        yield Check(f"Occupations and edges take until the age of {sheet[careers.minimum_age]}.", Cell(origin.age))
    if not 24 <= sheet[size.height] <= 200 or sheet[size.weight] < 13:
        yield Check("No one is built with this height and weight.", Cell(size.height_in))
    if sheet[bonuses.bear_shape] and "Bear-skin" not in sheet.once(holdings.levels_held):
        yield Check("Bear shape needs Bear-skin.", Cell(bonuses.bear_shape))
    if sheet[tracks.corruption_points] < sheet[tracks.taint]:
        yield Check(f"Corruption cannot fall below the Taint of {sheet[tracks.taint]}.", Cell(tracks.corruption_points))


def basic_cap(sheet: Sheet, name: str) -> int:
    caps = [int(effect.amount) for effect in effects_on(sheet, f"Basic {name}")]
    # A very heavy or very light build limits agility and vigour (p. 29).
    roll = sheet[size.weight_roll]
    if roll > 16 and name in ("Nimbleness", "Vigour"):
        caps.append(max(36 - roll, 16))
    if 0 < roll < 6 and name == "Vigour":
        caps.append(14 + roll)
    return min(caps, default=99)


def attribute_checks(sheet: Sheet) -> Iterator[Check]:
    left = sheet[attributes.points_left]
    if left < 0 or (left > 0 and not ledger.from_ranks_alone(sheet) and sheet[attributes.method] != "rolled"):
        state = "overspent" if left < 0 else "unspent"
        yield Check(f"{abs(left)} attribute points are {state}.", Cell(attributes.points_left))
    for name, attribute in PRIMARY.items():
        cap = min(
            sheet[attribute.limit] if sheet[attribute.raised] else CONSTANTS["Highest basic score"],
            basic_cap(sheet, name),
        )
        if sheet[attribute.basic] + sheet[attribute.raised] > cap:
            yield Check(f"Basic {name} is above its limit of {cap}.", Cell(attribute.basic))


def ability_checks(sheet: Sheet) -> Iterator[Check]:
    held = sheet.once(holdings.levels_held)
    counts = Counter(sheet.column(holdings.name))
    columns = (holdings.name, holdings.level, holdings.variant, holdings.chosen, abilities.kind, abilities.free)
    for row, (name, level, variant, choice, kind, free) in enumerate(sheet.pairs(*columns)):
        cell, entry = Cell(holdings.name, row), holdings.book_entry(sheet, row)
        if name and not kind:
            yield Check(f"“{name}” is no known ability; describe it under House Rules.", cell)
        if not entry:
            continue
        if level > free and (missing := requisites.unmet_for_ability(sheet, name, level, choice)):
            yield Check(f"{holdings.titled(name, level)} needs {', '.join(missing)}.", cell)
        if 0 < entry["most_levels"] < level and name != "Teachings":
            yield Check(f"{name} goes up to level {entry['most_levels']}.", Cell(holdings.level, row))
        if counts[name] > 1 and entry["repeatable"] == "no":
            yield Check(f"{name} is listed more than once; only the highest level counts.", cell)
        if kind == "racial" and (sheet[origin.kin], name) not in OPTIONAL_RACIAL:
            yield Check(f"{name} is not open to this people.", cell)
        if opposed := [other for other in listed(entry["opposed"]) if other in held]:
            yield Check(f"{name} may not go together with {opposed[0]}.", cell)
        if entry["picker"] and not choice and name != "Ally":
            yield Check(f"{name} needs a choice: {entry['choice']}.", Cell(holdings.chosen, row))
        if not variant and name not in ("Ally", "Staff of Power") and holdings.variants_of(name):
            yield Check(f"{name} needs a variant.", Cell(holdings.variant, row))
    if "Noldorin Lore" in held and not counts["Noldorin Lore"] and not ledger.from_ranks_alone(sheet):
        yield Check("Add Noldorin Lore to the abilities, and choose its skill.", Cell(abilities.allowance_spent))
    if (over := sheet[abilities.allowance_spent] - sheet[abilities.allowance]) > 0:
        yield Check(f"Talents and edges are {over} picks over the ability allowance.", Cell(abilities.allowance_spent))
    flaws = sum(map(bool, sheet.column(abilities.gained))) + bool(sheet[abilities.low_rank_picks])
    if (
        flaws > 1
        and sheet[abilities.flaw_picks] > sheet[abilities.flaw_limit]
        and not sheet[options.flaws_beyond_limit]
    ):
        yield Check(f"Flaws give more than {sheet[abilities.flaw_limit]} picks.", Cell(abilities.flaw_picks))


def skill_checks(sheet: Sheet) -> Iterator[Check]:
    table = skills.table
    columns = (skills.name, skills.known, skills.own, table["hobby"], table["youth"], table["package"], table["play"])
    for row, (name, known, own, hobby, youth, package, play) in enumerate(sheet.pairs(*columns)):
        cell = Cell(skills.name, row)
        if name and not known:
            yield Check(f"“{name}” is no known skill; give its attributes under House Rules.", cell)
        if name and sheet.find(skills.name, name) != row:
            yield Check(f"{name} is listed twice.", cell)
        if not own:
            continue
        if ":" not in name and book_skill(name).get("kind") in ("parent", "group"):
            yield Check(f"{name} needs a sub-skill after a colon.", cell)
        if hobby + youth and (cap := prices.youth_cap(sheet, name)) is not None and hobby + youth > cap:
            yield Check(
                f"This culture allows {cap} ranks of {name} in youth.", Cell(table["youth" if youth else "hobby"], row)
            )
        if any(effect.operation == "forbid" for effect in effects_on(sheet, f"{name} ranks")):
            yield Check(f"A flaw keeps this character from learning {name}.", cell)
        most = CONSTANTS["Most combat ranks with packages" if package else "Most combat ranks"]
        at_start = own - play - sheet.get(table["veteran"], row)
        if sheet[options.combat_rank_limit] and sheet.get(skills.category, row) == "Combat" and at_start > most:
            yield Check(f"{name} starts with more than {most} ranks.", cell)
        if sheet[budgets.experience_level] and own - play > sheet[budgets.rank_limit]:
            yield Check(f"{name} is above the rank limit of this experience level.", cell)
        if name == "Warfare" and own > max(requisites.ranks_in(sheet, "Lead", ""), default=0) and not package:
            yield Check("Warfare may not have more ranks than Lead.", cell)
        if name == "Cleansing Meditation" and not sheet[options.cleansing_meditation]:
            yield Check("Cleansing Meditation is an optional rule that is switched off.", cell)


def magic_checks(sheet: Sheet) -> Iterator[Check]:
    arts = listed(origin.people_row(sheet)["arts"])
    columns = (magic.name, magic.is_art, magic.in_repertory, magic.held, magic.least_ranks, magic.table["racial"])
    if sheet[tracks.corruption_points] < (lasting := sheet[magic.lasting_corruption]):
        yield Check(f"Learning Necromancy has cost {lasting} Corruption for good.", Cell(tracks.corruption_points))
    learned = 0
    for row, (name, is_art, in_repertory, held, needs, racial) in enumerate(sheet.pairs(*columns)):
        cell, entry = Cell(magic.name, row), magic.book.entries.get(name.lower(), {})
        if is_art and held > racial:
            if "any" not in arts and name not in arts:
                yield Check(f"{name} is not open to this people.", cell)
            elif held > sheet[magic.art_limit]:
                yield Check(f"{name} is above the rank limit of {sheet[magic.art_limit]}.", cell)
            repertory = sum(
                known and name in realms for known, *realms in sheet.pairs(magic.in_repertory, *magic.realms)
            )
            if repertory > held:
                yield Check(f"{name} holds one spell for each rank.", cell)
        if held < needs:
            yield Check(f"{name} needs {needs} ranks to be cast.", cell)
        if missing := requisites.unmet(sheet, entry.get("requisites", "")):
            yield Check(f"{name} needs {', '.join(missing)}.", cell)
        learned += 0 if is_art or in_repertory else sheet.get(magic.table["ranks"], row)
    if learned > sheet[magic.spell_ranks] and ledger.is_counted(sheet) and not sheet[options.free_spells]:
        yield Check(
            f"Spells have {learned} first ranks; Grimoire and Teachings give {sheet[magic.spell_ranks]}.",
            Cell(magic.spell_ranks),
        )


def required_edges(package: Row) -> list[str]:
    needed = (each.removesuffix(" edge").removesuffix(" 1") for each in listed(package["requisites"]))
    return [edge for edge in needed if edge.lower() in holdings.book.entries]


def unmet_for_package(sheet: Sheet, package: Row) -> list[str]:
    """`package` is the first level of an occupation (pp. 320-321, 328)."""
    missing = [edge for edge in required_edges(package) if edge not in sheet.once(holdings.levels_held)]
    ranks = SOCIAL_RANKS.get(package["kind"], range(-20, 21))
    if sheet[standing.rank] not in ranks:
        missing.append(
            f"a Social Rank of {figure(ranks[0])}" + ("+" if package["kind"] == "noble" else f" to {ranks[-1]}")
        )
    others = set(sheet.column(occupations.table["name"])) - {package["name"]}
    rests_on = [each for each in listed(package["requisites"]) if "military" in each or each.startswith("Master in")]
    return missing + ([] if others else [f"another package ({each})" for each in rests_on[:1]])


def occupation_checks(sheet: Sheet) -> Iterator[Check]:
    for row, name in enumerate(sheet.column(occupations.table["name"])):
        if name and name not in occupations.PACKAGES:
            yield Check(
                f"“{name}” is no package of the book, and gives no ranks.", Cell(occupations.table["name"], row)
            )
        for first in careers.levels(sheet, row)[:1]:
            if missing := unmet_for_package(sheet, first):
                yield Check(f"{first['name']} needs {', '.join(missing)}.", Cell(occupations.table["name"], row))
    for row, choice in enumerate(sheet.document.rows(occupations.choices)):
        slot = occupations.slot_of(sheet.document, choice)
        if slot and slot.is_open and ":" not in choice.get("skill", "") and not ledger.from_ranks_alone(sheet):
            yield Check(
                f"{choice['occupation']}: choose a sub-skill of {slot.name}.", Cell(occupations.choices["skill"], row)
            )
        if slot and choice.get("moved", 0) > slot.ranks - slot.ranks // 2:
            yield Check(
                f"Half the ranks of {slot.name} must stay in one skill.", Cell(occupations.choices["moved"], row)
            )


def pick_checks(sheet: Sheet) -> Iterator[Check]:
    if not ledger.is_counted(sheet):
        return
    finished = ledger.from_ranks_alone(sheet)
    for (stage, name), field in ledger.left.items():
        if sheet[field] < 0:
            yield Check(f"{stage.capitalize()}: {-sheet[field]} {name} picks are overspent.", Cell(field))
    for stages in (budgets.STAGES[:2], budgets.STAGES[2:]):
        unspent = sum(max(sheet[field], 0) for (stage, _), field in ledger.left.items() if stage in stages)
        if unspent >= FEW_PICKS and not finished:
            yield Check(
                f"{unspent} picks of {' and '.join(stages)} are unspent.", Cell(ledger.left[stages[-1], CLASSES[0]])
            )
    for field, what in ((ledger.hobby_left, "language and hobby ranks"), (ledger.skilled_left, "ranks from Skilled")):
        if sheet[field] < 0 or (sheet[field] and not finished):
            yield Check(
                f"{abs(sheet[field])} {what} are {'overspent' if sheet[field] < 0 else 'unspent'}.", Cell(field)
            )
    on_edges = sum(
        each.picks for each in sheet.once(ledger.count).purchases if each.stage == "veteran" and not each.is_skill
    )
    if on_edges * 3 > sum(sheet[budgets.picks["veteran", each]] for each in CLASSES):
        yield Check("More than a third of the veteran picks go on edges.", Cell(budgets.veteran_years))
    crafts = sum(
        y + h
        for y, h, kind in sheet.pairs(skills.table["youth"], skills.table["hobby"], skills.category)
        if kind == "Craft"
    )
    if sheet[origin.race] == "Dwarf" and crafts < 6 and not finished:
        yield Check("A Dwarf learns at least 6 ranks of Craft skills in youth.", Cell(ledger.left["youth", CLASSES[0]]))


def gear_checks(sheet: Sheet) -> Iterator[Check]:
    columns = (weapons.name, weapons.known, weapons.short_of_strength, weapons.short_of_stature, weapons.level_cap)
    for row, (name, known, strength, stature, level_cap) in enumerate(sheet.pairs(*columns)):
        cell = Cell(weapons.name, row)
        if name and not known:
            yield Check(f"“{name}” is no known weapon; give its figures under House Rules.", cell)
        if strength + stature:
            verdict = "cannot be used" if max(strength, stature) >= 5 else f"is used at −{strength + stature}"
            hands = (
                ", and needs both hands"
                if max(strength, stature) < 5 and strength + stature >= 4 and level_cap < 6
                else ""
            )
            yield Check(f"{name} is too {'heavy' if strength else 'long'} and {verdict}{hands}.", cell)
        for aspect in ASPECTS[:3]:
            if sheet.get(weapons.table[f"printed_{aspect}"], row) and not sheet.get(weapons.table[aspect], row):
                yield Check(f"{name} does no {aspect} damage in these hands.", Cell(weapons.damage, row))
    for row, (name, known) in enumerate(sheet.pairs(armour.name, armour.known)):
        if name and not known:
            yield Check(f"“{name}” is no known armour; give its figures under House Rules.", Cell(armour.name, row))


def checks(sheet: Sheet) -> Iterator[Check]:
    groups = (
        origin_checks,
        attribute_checks,
        ability_checks,
        pick_checks,
        skill_checks,
        magic_checks,
        occupation_checks,
        gear_checks,
    )
    return (check for group in groups for check in group(sheet))
