"""Warnings about skills: their names, their specialties and the limits on their ranks."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import origin, skills
from model.games.ambarquenta.character.conditional_effects import is_forbidden
from model.games.ambarquenta.character.skill_names import book_skill, book_specialties, parent_of
from model.games.ambarquenta.checks.names import unknown_name
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import budgets, ledger, paper, rank_prices, requisite_figures, requisites
from model.games.ambarquenta.rulebook import data
from model.games.game import Check

REQUISITES = {row["name"]: row["requisites"] for row in data("skill_requisites")}
# The packages have a few sub-skills of their own, such as the miller's (p. 326).
NAMED_BY_PACKAGES = {f"{row['name']}: {row['sub_skill']}" for row in data("occupation_grants")}
table = skills.table


def name_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    name = sheet.get(skills.name, row)
    cell = Cell(skills.name, row)
    entry = book_skill(name)
    family = parent_of(name)
    # The hand that is not the best has sub-skills of its own (p. 144).
    sub_skill = name.partition(":")[2].partition("/")[0].strip()
    sub_skills = split_list(entry.get("sub_skills", ""))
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
    name = sheet.get(skills.name, row)
    cell = Cell(skills.specialties, row)
    entry = book_skill(name)
    chosen = sheet.get(skills.specialties, row)
    if is_forbidden(sheet, f"{parent_of(name)} specialties"):
        if chosen:
            yield Check(f"A flaw allows no specialty in {name}.", cell)
        return
    if chosen or sheet[paper.is_copied] or entry.get("needs_specialty") != "yes" or not book_specialties(name):
        return
    # A specialty of Survival holds for all its terrains, and the book's own characters name none (p. 117).
    is_shared = entry["shares_specialties"] == "yes" and (
        ledger.from_ranks_alone(sheet)
        or any(own for family, own in sheet.rows_of(skills.parent, skills.specialties) if family == parent_of(name))
    )
    if not is_shared:
        yield Check(f"{name} has a free specialty to choose; without one, its tests are at −3.", cell, is_to_do=True)


def youth_excess(sheet: Sheet, row: int, culture: str = "") -> int:
    """The ranks of birth, hobbies and youth that pass the culture's cap (pp. 36, 72)."""
    bought = sheet.get(table["hobby"], row) + sheet.get(table["youth"], row)
    cap = rank_prices.youth_cap(sheet, sheet.get(skills.name, row), culture) if bought else None
    return 0 if cap is None else int(max(bought + sheet.get(table["racial"], row) - cap, 0))


def youth_rank_checks(sheet: Sheet) -> Iterator[Check]:
    """The culture's caps, and what may be a hobby (pp. 36, 72)."""
    languages = rank_prices.own_languages(sheet)
    fluent_left = sheet[budgets.fluent_ranks]
    has_mother_tongue = False
    for row, (name, hobby, youth) in enumerate(sheet.rows_of(skills.name, table["hobby"], table["youth"])):
        if not hobby + youth:
            continue
        status = languages[name][0] if name in languages else ""
        excess = youth_excess(sheet, row)
        if status == "one native" and excess and not has_mother_tongue:
            # One of these tongues, whichever, is the mother tongue and has no cap (p. 62).
            has_mother_tongue = True
            excess = 0
        # The ranks of Fluent go on languages, a foreign one too, and may pass their caps (p. 151).
        irregular = hobby if status == "foreign" else min(excess, hobby)
        by_fluent = min(irregular, fluent_left) if status else 0
        fluent_left -= by_fluent
        if excess > by_fluent:
            yield cap_check(sheet, row)
        elif hobby > by_fluent and (status == "foreign" or book_skill(name).get("hobby") == "no"):
            yield Check(
                f"{name} is no hobby for this people; its ranks are bought with picks.", Cell(table["hobby"], row)
            )


def cap_check(sheet: Sheet, row: int) -> Check:
    name = sheet.get(skills.name, row)
    racial = sheet.get(table["racial"], row)
    given = f", the people's {racial} among them" if racial else ""
    cell = Cell(table["youth" if sheet.get(table["youth"], row) else "hobby"], row)
    return Check(f"This culture allows {rank_prices.youth_cap(sheet, name)} ranks of {name} in youth{given}.", cell)


def fluent_checks(sheet: Sheet) -> Iterator[Check]:
    """p. 151"""
    fluent = sheet[budgets.fluent_ranks]
    in_languages = sum(
        hobby for family, hobby in sheet.rows_of(skills.parent, table["hobby"]) if family == named.LANGUAGE
    )
    if fluent > in_languages and ledger.is_counted(sheet) and not sheet[ledger.hobby_left]:
        yield Check(f"The {fluent} ranks of Fluent go on languages alone.", Cell(budgets.hobby_ranks))


def two_culture_checks(sheet: Sheet) -> Iterator[Check]:
    """One who may be raised in either of two cultures is raised in one of them (p. 48)."""
    cultures = split_list(origin.people_row(sheet)["youth_columns"])
    if len(cultures) > 1 and not sheet[rank_prices.raised_as]:
        rows = [row for row in range(sheet.size(table)) if not youth_excess(sheet, row)]
        if all(any(youth_excess(sheet, row, culture) for row in rows) for culture in cultures):
            yield Check(
                "The ranks of youth fit neither of this people's two cultures alone.", Cell(rank_prices.raised_as)
            )


def most_starting_ranks(sheet: Sheet, row: int) -> int | None:
    if not sheet[optional_rules.combat_rank_limit] or sheet.get(skills.category, row) != "Combat":
        return None
    return (
        CONSTANTS.most_combat_ranks_with_packages if sheet.get(table["package"], row) else CONSTANTS.most_combat_ranks
    )


def rank_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    name = sheet.get(skills.name, row)
    cell = Cell(skills.name, row)
    own, package, play, veteran = (sheet.get(table[key], row) for key in ("own", "package", "play", "veteran"))
    if is_forbidden(sheet, f"{name} ranks;{parent_of(name)} ranks"):
        yield Check(f"A flaw keeps this character from learning {name}.", cell)
    if name in REQUISITES and (
        missing := requisites.unmet(requisite_figures.RequisiteContext(sheet), REQUISITES[name])
    ):
        yield Check(f"{name} needs {', '.join(missing)}.", cell)
    most = most_starting_ranks(sheet, row)
    if most is not None and own - play - veteran > most:
        yield Check(f"{name} starts with more than {most} ranks.", cell)
    if sheet[budgets.experience_level] and own - play > sheet[budgets.rank_limit]:
        yield Check(f"{name} is above the rank limit of this experience level.", cell)
    if name == named.WARFARE and own > max(
        [package, *requisite_figures.ranks_in(requisite_figures.RequisiteContext(sheet), named.LEAD)]
    ):
        yield Check("Warfare may not have more ranks than Lead.", cell)
    if name == named.CLEANSING_MEDITATION and not sheet[optional_rules.cleansing_meditation]:
        yield Check("Cleansing Meditation is an optional rule that is switched off.", cell)


def wordsmith_checks(sheet: Sheet) -> Iterator[Check]:
    earned = skills.wordsmith_points(sheet)
    given = sheet.column(skills.from_wordsmith)
    for number, (name, category) in enumerate(sheet.rows_of(skills.name, skills.category)):
        if given[number] and (category != "Social" or name in (named.DISCERN, named.GAMES, named.LEAD)):
            yield Check(f"Wordsmith cannot help {name}.", Cell(skills.from_wordsmith, number))
    if sum(given) > earned or (sum(given) < earned and ledger.is_counted(sheet)):
        cell = Cell(skills.from_wordsmith, sheet.find(skills.name, named.WORDSMITH) or 0)
        yield Check(
            f"Wordsmith gives +{earned} in all to Social skills of your choice, and {sum(given)} is given.", cell
        )


def skill_checks(sheet: Sheet) -> Iterator[Check]:
    for row, (name, known, own) in enumerate(sheet.rows_of(skills.name, skills.known, skills.own)):
        if name and not known:
            yield unknown_name(sheet, Cell(skills.name, row), "skill", "give its attributes under House Rules")
        if name and sheet.find(skills.name, name) != row:
            yield Check(f"{name} is listed twice.", Cell(skills.name, row))
        if own:
            yield from name_checks(sheet, row)
            yield from rank_checks(sheet, row)
            yield from specialty_checks(sheet, row)
    yield from youth_rank_checks(sheet)
    yield from fluent_checks(sheet)
    yield from two_culture_checks(sheet)
    yield from wordsmith_checks(sheet)
