"""The libraries: all that can be added to a list, with its price and whether this character can have it."""

from collections.abc import Callable, Iterator, Sequence

from model.engine.fields import Cell, Table
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import ability_levels, magic, origin, skills
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill
from model.games.ambarquenta.checks.abilities import RACIAL_LEVELS
from model.games.ambarquenta.checks.packages import unmet_for_package
from model.games.ambarquenta.creation import (
    ability_prices,
    ledger,
    occupations,
    rank_prices,
    requisite_figures,
    requisites,
)
from model.games.ambarquenta.rulebook import CLASSES, data
from model.games.game import Offer


def can_pay(sheet: Sheet, stage: str, picks: int, classes: tuple[str, ...], is_skill: bool = False) -> bool:
    purchase = ledger.Purchase(Cell(origin.people), stage, picks, classes, is_skill)
    return purchase.is_affordable(sheet.cached(ledger.count).left)


def home_made(sheet: Sheet, table: Table) -> Iterator[Offer]:
    return (Offer({"name": name}, name, "home-made") for name in sheet.column(table["name"]) if name)


def ability_offers(sheet: Sheet) -> Sequence[Offer]:
    offers = list(home_made(sheet, homemade.abilities))
    allowance = sheet[ability_prices.allowance] - sheet[ability_prices.allowance_spent]
    for entry in data("abilities"):
        name = entry["name"]
        kind = entry["type"]
        picks = entry["picks"]
        if kind == "racial" and ((sheet[origin.kin], name) not in RACIAL_LEVELS):
            continue
        if kind == "racial" and name in ability_levels.BY_BIRTH[sheet[origin.kin]] and not entry["choice"]:
            continue
        if kind == "flaw":
            affordable = (
                sheet[ability_prices.flaw_picks] + picks <= sheet[ability_prices.flaw_limit]
                or not sheet[ability_prices.flaw_picks]
            )
        else:
            stage = "youth" if kind == "talent" else "apprenticeship"
            affordable = picks <= allowance and can_pay(sheet, stage, picks, ledger.ability_classes(name))
        details = (
            entry["summary"],
            entry["price_note"] and f"Picks: {entry['price_note']}.",
            entry["choice"] and f"Choose: {entry['choice']}.",
        )
        summary = " ".join([*filter(None, details), f"(p. {entry['page']})"])
        unmet = requisites.unmet_for_ability(requisite_figures.RequisiteContext(sheet), name)
        offers.append(
            Offer({"name": name}, name, kind, f"+{picks}" if kind == "flaw" else str(picks), summary, affordable, unmet)
        )
    return offers


def skill_offers(sheet: Sheet) -> Sequence[Offer]:
    offers = list(home_made(sheet, homemade.skills))
    wide = skills.with_untrained(sheet, SKILL_NAMES)
    for row in range(sheet.size(skills.table), wide.size(skills.table)):
        name = wide.get(skills.name, row)
        learning = rank_prices.learning(wide, skills.table, row)
        entry = book_skill(name)
        cap = rank_prices.youth_cap(sheet, name)
        price = learning.price("youth", 1)
        summary = (
            f"{wide.get(skills.attributes, row)}, {entry['difficulty']}; {' or '.join(learning.classes)} picks."
            f"{'' if cap is None else f' Up to {cap} ranks in youth.'} (p. {entry['page']})"
        )
        affordable = can_pay(sheet, "apprenticeship", price, learning.classes, is_skill=True)
        offers.append(Offer({"name": name}, name, entry["category"], str(price), summary, affordable))
    # The first free ranks go into the people's own languages.
    languages = rank_prices.own_languages(sheet)
    return sorted(offers, key=lambda offer: languages.get(offer.name, ("",))[0] != "native")


def spell_offers(sheet: Sheet) -> Sequence[Offer]:
    offers = []
    for entry in data("spells"):
        name = entry["name"]
        is_art = entry["kind"] == "art"
        closed = ["a people that has this Art"] if is_art and not magic.is_open_art(sheet, name) else []
        needs = f"{entry['least_ranks']} ranks" if entry["least_ranks"] else ""
        has_art = sheet.find(magic.name, entry["art_1"]) is not None
        context = requisite_figures.RequisiteContext(sheet, spell=entry, way="Art" if has_art else "Wizardry")
        unmet = [*closed, *requisites.unmet(context, entry["requisites"])]
        offers.append(
            Offer(
                {"name": name},
                name,
                "Art" if is_art else "spell",
                needs,
                f"{entry['summary']} (p. {entry['page']})",
                True,
                unmet,
            )
        )
    return offers


def occupation_offers(sheet: Sheet) -> Sequence[Offer]:
    offers = []
    for name, (first, *_) in occupations.PACKAGES.items():
        grants = ", ".join(f"{slot.name} {slot.ranks}" for slot in occupations.slots(name, first["level"]))
        affordable = can_pay(sheet, "apprenticeship", first["picks"], CLASSES, is_skill=True)
        row = {"name": name, "level": first["level"]}
        summary = f"{first['level']}: {grants}. (p. {first['page']})"
        offers.append(
            Offer(
                row,
                name,
                first["kind"].replace("_", " "),
                str(first["picks"]),
                summary,
                affordable,
                unmet_for_package(sheet, first),
            )
        )
    return offers


LIBRARIES: dict[Table, Callable[[Sheet], Sequence[Offer]]] = {
    ability_levels.table: ability_offers,
    skills.table: skill_offers,
    magic.table: spell_offers,
    occupations.table: occupation_offers,
}
