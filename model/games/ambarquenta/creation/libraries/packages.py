"""The library of occupation packages (Appendix A)."""

from collections.abc import Sequence

from model.engine.fields import Cell
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.skill_names import parent_of
from model.games.ambarquenta.checks.packages import (
    is_open_package,
    misfit,
    requisites_of_package,
    unmet_by_people,
    unusual_for_package,
)
from model.games.ambarquenta.creation import careers, occupations, requisites
from model.games.ambarquenta.creation.concepts import concept_of
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.creation.libraries.differences import compare
from model.games.ambarquenta.creation.libraries.shelving import chosen_shelf, picks_in_words, suiting_shelf
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.rulebook import data
from model.games.libraries import Library, Offer, Preview, Setting, Shelf

DESCRIPTIONS = {row["name"]: row["description"] for row in data("package_words")}
KINDS = {
    "military": "Units of this people",
    "basic_military": "Added to a unit",
    "unguilded": "Free trades",
    "guilded": "Guild trades",
    "noble": "Noble callings",
}
KIND_WORDS = {
    "military": "Military unit",
    "basic_military": "Learned beside a military unit",
    "unguilded": "Free trade",
    "guilded": "Guild trade",
    "noble": "Noble calling",
}
FOREIGN = "Of other peoples"


def is_foreign(sheet: Sheet, package: Row) -> bool:
    return package["army"] not in ("", origin.people_row(sheet)["army"]) or bool(unmet_by_people(sheet, package))


def offer_of(sheet: Sheet, package: Row) -> Offer:
    name = package["name"]
    return Offer(
        name,
        {"name": name, "level": package["level"]},
        str(package["picks"]),
        everyday_words(name),
        DESCRIPTIONS[name],
        is_open=not is_foreign(sheet, package) and is_open_package(sheet, package),
        held=sheet.find(occupations.table["name"], name),
    )


def shelves(sheet: Sheet) -> Sequence[Shelf]:
    groups: dict[str, list[Offer]] = {title: [] for title in (*KINDS.values(), FOREIGN)}
    for first, *_ in occupations.PACKAGES.values():
        groups[FOREIGN if is_foreign(sheet, first) else KINDS[first["kind"]]].append(offer_of(sheet, first))
    offers = {offer.name: offer for title, own in groups.items() if title != FOREIGN for offer in own}
    return [
        *chosen_shelf(sheet, occupations.table, offers),
        *suiting_shelf(sheet, "Work", offers, concept_of(sheet).occupations),
        *(Shelf(title, own, starts_folded=title != KINDS["military"]) for title, own in groups.items() if own),
    ]


def settings(sheet: Sheet, row: int) -> Sequence[Setting]:
    """The level, and each sub-skill that the package leaves open."""
    levels = occupations.offered_levels(sheet, row)
    found = [Setting(Cell(occupations.table["level"], row), "Up to", levels)] if len(levels) > 1 else []
    for number, choice in enumerate(sheet.document.rows(occupations.choices)):
        slot = occupations.slot_of(sheet.document, choice)
        if slot and slot.is_open and choice["occupation"] == sheet.get(occupations.table["name"], row):
            fitting = [skill for skill in occupations.offered_skills(sheet, number) if not misfit(slot, skill)]
            fitting.sort(key=lambda skill: parent_of(skill) != slot.name)
            twins = sum(setting.label.startswith(slot.name) for setting in found)
            label = f"{slot.name} {twins + 1}" if twins else slot.name
            found.append(Setting(Cell(occupations.choices["skill"], number), label, fitting, takes_any_text=True))
    return found


def gift_of(slot: occupations.Slot, chosen: str) -> tuple[str, str]:
    if slot.is_edge:
        return "Edge", slot.name
    detail = slot.specialty or ("to be chosen" if slot.is_open else "")
    return f"{slot.ranks} rank{'' if slot.ranks == 1 else 's'}", chosen or slot.name + (
        f" ({detail})" if detail else ""
    )


def preview(sheet: Sheet, row: int) -> Preview:
    name, level = sheet.rows_of(occupations.table["name"], occupations.table["level"])[row]
    if name not in occupations.PACKAGES:
        return Preview(name, "", "It is no package of the book, and gives no ranks.", {})
    highest = occupations.levels_taken(name, level)[-1]
    price = [
        ("Costs", f"{picks_in_words(sheet.get(careers.picks, row))} of any class"),
        ("Levels", ", then ".join(f"{own['level']} {own['picks']}" for own in occupations.PACKAGES[name])),
        ("Takes", f"{sheet.get(careers.months, row)} months to learn"),
        ("Earns", f"{wage} a month" if (wage := sheet.text(careers.wage, row)) else ""),
    ]
    by_ranks = sorted(occupations.slots(name, level), key=lambda slot: -slot.ranks)
    gifts: dict[str, list[str]] = {}
    rows = sheet.rows_of(*(occupations.choices[key] for key in ("occupation", "entry", "skill")))
    chosen = {entry: skill for package, entry, skill in rows if package == name}
    for amount, gift in (gift_of(slot, chosen.get(slot.entry, "")) for slot in by_ranks):
        gifts.setdefault(amount, []).append(gift)
    demands = requisites.demands(RequisiteContext(sheet, package=highest), requisites_of_package(sheet, highest))
    unusual = unusual_for_package(sheet, highest)
    worded: list[tuple[str, bool | None]] = [
        (f"usually {words}; but that is no rule", None) if words in unusual else (words, is_met)
        for words, is_met in demands
    ]
    return Preview(
        name,
        KIND_WORDS[careers.kind_of(sheet, highest)],
        DESCRIPTIONS[name],
        {"Gives": [(amount, ", ".join(own)) for amount, own in gifts.items()], "Price": price},
        [*((words, False) for words in unmet_by_people(sheet, highest)), *worded],
        highest["page"],
    )


PACKAGES = Library(occupations.table, "occupations", shelves, settings, preview, compare)
