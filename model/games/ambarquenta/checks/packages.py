"""Warnings about occupation packages and the choices in them (Appendix A)."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.skill_names import book_skill, parent_of
from model.games.ambarquenta.creation import careers, ledger, occupations, paper, requisites
from model.games.ambarquenta.creation.occupations import Slot, choices, table
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.rulebook import data
from model.games.game import Check

KIND_REQUISITES = {row["name"]: row["requisites"] for row in data("package_kinds")}
# A unit is drawn from one race (p. 330).
RACES_OF_ARMY: dict[str, set[str]] = {}
for people in data("peoples"):
    RACES_OF_ARMY.setdefault(people["army"], set()).add(people["race"])


def unmet_by_people(sheet: Sheet, package: Row) -> list[str]:
    is_other_race = bool(package["army"]) and sheet[origin.race] not in RACES_OF_ARMY[package["army"]]
    is_too_urban = package["urban"] == "yes" and origin.is_barred(sheet, "urban trades")
    if is_other_race:
        return [f"the race {' or '.join(sorted(RACES_OF_ARMY[package['army']]))}"]
    return ["a people that has this trade"] if is_too_urban or origin.is_barred(sheet, package["name"]) else []


def requisites_of_package(sheet: Sheet, package: Row) -> str:
    """`package` is the highest level taken of an occupation (pp. 320-321, 328)."""
    return f"{KIND_REQUISITES.get(careers.kind_of(sheet, package), '')}; {package['requisites']}"


def needs_of_package(sheet: Sheet, package: Row) -> list[requisites.Need]:
    return list(requisites.needs(RequisiteContext(sheet, package=package), requisites_of_package(sheet, package)))


def unmet_for_package(sheet: Sheet, package: Row) -> list[str]:
    return [*unmet_by_people(sheet, package), *(need.words for need in needs_of_package(sheet, package))]


def unusual_for_package(sheet: Sheet, package: Row) -> list[str]:
    """The highest rank for a trade is only a rule of thumb (p. 320)."""
    return [need.words for need in needs_of_package(sheet, package) if need.bounds_social_rank("<=")]


def is_open_package(sheet: Sheet, package: Row) -> bool:
    return unmet_for_package(sheet, package) == unusual_for_package(sheet, package)


def requisite_check(sheet: Sheet, package: Row, cell: Cell) -> Iterator[Check]:
    if missing := unmet_for_package(sheet, package):
        is_advice = is_open_package(sheet, package)
        verb = "usually goes with" if is_advice else "needs"
        yield Check(f"{package['name']} {verb} {', '.join(missing)}.", cell, is_advice=is_advice)


def misfit(slot: Slot, skill: str) -> str:
    """What a skill that is chosen for a slot would have to be; nothing if it fits."""
    entry = book_skill(skill)
    is_own = parent_of(skill) == parent_of(slot.name)
    if not entry or (is_own and (slot.swap_categories or not slot.difficulty)):
        return ""
    categories = split_list(slot.swap_categories)
    is_of_category = is_own or entry["category"] in categories or categories == ["any"]
    if is_of_category and slot.difficulty in ("", entry["difficulty"]):
        return ""
    sorts = " or ".join(categories) or parent_of(slot.name)
    wanted = "a skill" if sorts == "any" else f"a skill of {sorts}"
    return f"{wanted} that is {slot.difficulty}" if slot.difficulty else wanted


def choice_checks(sheet: Sheet) -> Iterator[Check]:
    document = sheet.document
    chosen = set()
    rows = {(row.get("occupation"), row.get("entry")): number for number, row in enumerate(document.rows(choices))}
    for name, slot in occupations.held_slots(document):
        number = rows.get((name, slot.entry))
        choice = {} if number is None else document.rows(choices)[number]
        skill = choice.get("skill", "")
        second = choice.get("other_skill", "")
        cell = Cell(choices["skill"], number or 0)
        is_unfinished = ":" not in skill and book_skill(skill or slot.name).get("kind", "normal") != "normal"
        if slot.is_open and is_unfinished and not ledger.from_ranks_alone(sheet):
            yield Check(f"{name}: choose a sub-skill of {skill or slot.name}.", cell, is_to_do=True)
        for own in filter(None, (skill, second)):
            if wanted := misfit(slot, own):
                yield Check(f"{name}: {own} cannot stand for {slot.name}; choose {wanted}.", cell)
        if skill and (name, skill) in chosen:
            yield Check(f"{name}: {skill} is chosen for two of its entries.", cell)
        chosen.add((name, skill))
        if second and choice.get("moved") and not slot.is_spread:
            yield Check(f"{name}: the ranks of {slot.name} go into one skill.", Cell(choices["moved"], cell.row))
        elif choice.get("moved", 0) > slot.ranks - slot.ranks // 2:
            yield Check(f"Half the ranks of {slot.name} must stay in one skill.", Cell(choices["moved"], cell.row))


def occupation_checks(sheet: Sheet) -> Iterator[Check]:
    if sheet[paper.is_copied]:
        return
    for row, (name, level) in enumerate(sheet.rows_of(table["name"], table["level"])):
        cell = Cell(table["name"], row)
        offered = occupations.offered_levels(sheet, row)
        if name and not offered:
            yield Check(f"“{name}” is no package of the book, and gives no ranks.", cell)
        elif name and level and level not in offered:
            yield Check(f"{name} has no level {level}, and counts as {offered[0]}.", Cell(table["level"], row))
        if offered and sheet.find(table["name"], name) != row:
            yield Check(f"{name} is listed twice; only its highest level counts.", cell)
        for highest in careers.levels(sheet, row)[-1:]:
            yield from requisite_check(sheet, highest, cell)
    yield from choice_checks(sheet)
