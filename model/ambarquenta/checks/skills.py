"""Warnings about skills: their names, their specialties and the limits on their ranks."""

from collections.abc import Iterator

from model.ambarquenta import budgets, ledger, options, origin, prices, requisites, skills
from model.ambarquenta.base import CONSTANTS, data
from model.ambarquenta.situational import is_forbidden
from model.ambarquenta.skill_names import book_skill, book_specialties, parent_of
from model.data import listed
from model.fields import Cell
from model.game import Check
from model.sheet import Sheet

REQUISITES = {row["name"]: row["requisites"] for row in data("skill_requisites")}
# The packages have a few sub-skills of their own, such as the miller's (p. 326).
NAMED_BY_PACKAGES = {f"{row['name']}: {row['sub_skill']}" for row in data("occupation_grants")}
table = skills.table


def name_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    name, cell = sheet.get(skills.name, row), Cell(skills.name, row)
    entry, family = book_skill(name), parent_of(name)
    # The hand that is not the best has sub-skills of its own (p. 144).
    sub_skill = name.partition(":")[2].partition("/")[0].strip()
    sub_skills = listed(entry.get("sub_skills", ""))
    if not sub_skill and entry.get("kind") in ("parent", "group"):
        yield Check(f"{name} needs a sub-skill after a colon.", cell)
    elif sub_skill and entry.get("kind") == "normal" and sheet.get(table["entry"], row) != name:
        yield Check(f"{family} has no sub-skills; write {sub_skill} as a specialty.", cell)
    elif sub_skills and sub_skill.lower() not in map(str.lower, sub_skills) and sheet.get(table["entry"], row) != name:
        owners = [
            own for own in sub_skills if sub_skill.lower() in map(str.lower, book_specialties(f"{family}: {own}"))
        ]
        if owners and name not in NAMED_BY_PACKAGES:
            yield Check(f"{sub_skill} is no sub-skill, but a specialty of {family}: {owners[0]}.", cell)
        elif entry["category"] == "Combat":
            yield Check(f"{family} has no sub-skill {sub_skill}, only {', '.join(sub_skills)}.", cell)


def specialty_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    name, cell = sheet.get(skills.name, row), Cell(skills.specialties, row)
    entry, chosen = book_skill(name), sheet.get(skills.specialties, row)
    if is_forbidden(sheet, f"{parent_of(name)} specialties"):
        if chosen:
            yield Check(f"A flaw allows no specialty in {name}.", cell)
        return
    if chosen or entry.get("needs_specialty") != "yes" or not book_specialties(name):
        return
    # A specialty of Survival holds for all its terrains, and the book's own characters name none (p. 117).
    is_shared = entry["shares_specialties"] == "yes" and (
        ledger.from_ranks_alone(sheet)
        or any(own for family, own in sheet.pairs(skills.parent, skills.specialties) if family == parent_of(name))
    )
    if not is_shared:
        yield Check(f"{name} has a free specialty to choose; without one, its tests are at −3.", cell)


def youth_excess(sheet: Sheet, row: int, culture: str = "") -> int:
    """The ranks of birth, hobbies and youth that pass the culture's cap (pp. 36, 72)."""
    bought = sheet.get(table["hobby"], row) + sheet.get(table["youth"], row)
    cap = prices.youth_cap(sheet, sheet.get(skills.name, row), culture) if bought else None
    return 0 if cap is None else int(max(bought + sheet.get(table["racial"], row) - cap, 0))


def youth_checks(sheet: Sheet) -> Iterator[Check]:
    languages = prices.own_languages(sheet)
    # The ranks of Fluent go on languages, and may pass their caps (p. 151).
    fluent = spare = sheet[budgets.fluent_ranks]
    has_mother_tongue = False
    for row, (name, hobby, youth) in enumerate(sheet.pairs(skills.name, table["hobby"], table["youth"])):
        if not hobby + youth:
            continue
        status, excess = languages.get(name, ("", 0))[0], youth_excess(sheet, row)
        if status == "one native" and excess and not has_mother_tongue:
            # One of these tongues, whichever, is the mother tongue and has no cap (p. 62).
            has_mother_tongue, excess = True, 0
        by_fluent = min(max(excess, hobby if status == "foreign" else 0), hobby, spare) if status else 0
        spare -= by_fluent
        if excess > by_fluent:
            cap, racial = prices.youth_cap(sheet, name), sheet.get(table["racial"], row)
            given = f", the people's {racial} among them" if racial else ""
            cell = Cell(table["youth" if youth else "hobby"], row)
            yield Check(f"This culture allows {cap} ranks of {name} in youth{given}.", cell)
        elif hobby > by_fluent and (status == "foreign" or book_skill(name).get("hobby") == "no"):
            yield Check(
                f"{name} is no hobby for this people; its ranks are bought with picks.", Cell(table["hobby"], row)
            )
    in_languages = sum(hobby for family, hobby in sheet.pairs(skills.parent, table["hobby"]) if family == "Language")
    if fluent > in_languages and ledger.is_counted(sheet) and not sheet[ledger.hobby_left]:
        yield Check(f"The {fluent} ranks of Fluent go on languages alone.", Cell(budgets.hobby_ranks))
    cultures = listed(origin.people_row(sheet)["youth_columns"])
    if len(cultures) > 1 and not sheet[prices.raised_as]:
        rows = [row for row in range(sheet.size(table)) if not youth_excess(sheet, row)]
        if all(any(youth_excess(sheet, row, culture) for row in rows) for culture in cultures):
            yield Check("The ranks of youth fit neither of this people's two cultures alone.", Cell(prices.raised_as))


def rank_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    name, cell = sheet.get(skills.name, row), Cell(skills.name, row)
    own, package, play, veteran = (sheet.get(table[key], row) for key in ("own", "package", "play", "veteran"))
    if is_forbidden(sheet, f"{name} ranks;{parent_of(name)} ranks"):
        yield Check(f"A flaw keeps this character from learning {name}.", cell)
    if name in REQUISITES and (missing := requisites.unmet(requisites.Asking(sheet), REQUISITES[name])):
        yield Check(f"{name} needs {', '.join(missing)}.", cell)
    most = CONSTANTS["Most combat ranks with packages" if package else "Most combat ranks"]
    if sheet[options.combat_rank_limit] and sheet.get(skills.category, row) == "Combat" and own - play - veteran > most:
        yield Check(f"{name} starts with more than {most} ranks.", cell)
    if sheet[budgets.experience_level] and own - play > sheet[budgets.rank_limit]:
        yield Check(f"{name} is above the rank limit of this experience level.", cell)
    if name == "Warfare" and own > max([package, *requisites.ranks_in(requisites.Asking(sheet), "Lead")]):
        yield Check("Warfare may not have more ranks than Lead.", cell)
    if name == "Cleansing Meditation" and not sheet[options.cleansing_meditation]:
        yield Check("Cleansing Meditation is an optional rule that is switched off.", cell)


def wordsmith_checks(sheet: Sheet) -> Iterator[Check]:
    earned, given = skills.wordsmith_points(sheet), sheet.column(skills.from_wordsmith)
    for number, (name, category) in enumerate(sheet.pairs(skills.name, skills.category)):
        if given[number] and (category != "Social" or name in ("Discern", "Games", "Lead")):
            yield Check(f"Wordsmith cannot help {name}.", Cell(skills.from_wordsmith, number))
    if sum(given) > earned or (sum(given) < earned and ledger.is_counted(sheet)):
        cell = Cell(skills.from_wordsmith, sheet.find(skills.name, "Wordsmith") or 0)
        yield Check(
            f"Wordsmith gives +{earned} in all to Social skills of your choice, and {sum(given)} is given.", cell
        )


def skill_checks(sheet: Sheet) -> Iterator[Check]:
    for row, (name, known, own) in enumerate(sheet.pairs(skills.name, skills.known, skills.own)):
        if name and not known:
            yield Check(f"“{name}” is no known skill; give its attributes under House Rules.", Cell(skills.name, row))
        if name and sheet.find(skills.name, name) != row:
            yield Check(f"{name} is listed twice.", Cell(skills.name, row))
        if own:
            yield from name_checks(sheet, row)
            yield from rank_checks(sheet, row)
            yield from specialty_checks(sheet, row)
    yield from youth_checks(sheet)
    yield from wordsmith_checks(sheet)
