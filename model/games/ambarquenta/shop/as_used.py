"""The wares as this character would use them: the sheet's own rules, on a sheet that has them all."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from model.engine.expression import Scope
from model.engine.numbers import Number, figure
from model.engine.sheet import Sheet
from model.engine.spelling import matches, searchable
from model.games.ambarquenta.character import origin, skills
from model.games.ambarquenta.checks.equipment import USELESS_FROM
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.equipment.whereabouts import PLACE_TITLES
from model.games.ambarquenta.rulebook import ASPECTS
from model.games.ambarquenta.shop.goods import OWN, SHELVES, Ware, belongings, on_sale

DAMAGES = ASPECTS[:3]
HAGGLING = "Haggling with Debate (Bargain) shifts the price by 10% for each level of success (p. 181)."


class Appraisal(NamedTuple):
    ware: Ware
    title: str
    weight: Number
    # Its figures or its note, on one line, and all that is worth knowing of it.
    summary: str
    description: str
    # By the heads of the shelf's columns.
    figures: Mapping[str, str] = {}
    remark: str = ""
    warning: str = ""
    # The better it serves this character, the higher.
    merit: tuple[Number, ...] = ()
    # Its attack, between the worst and the best in the shop, from 0 to 1.
    share: float = 0
    # The aspect in which it does the most damage.
    strongest: str = ""


class Rack(NamedTuple):
    """A group of wares under its heading."""

    title: str
    remark: str
    appraisals: Sequence[Appraisal]


def size_warning(wide: Sheet, row: int) -> str:
    """p. 185"""
    strength, stature = wide.get(weapons.short_of_strength, row), wide.get(weapons.short_of_stature, row)
    if not strength + stature:
        return ""
    fault = "too heavy" if strength >= stature else "too long"
    return f"{fault} to use" if max(strength, stature) >= USELESS_FROM else f"{fault}, −{strength + stature}"


def weapon_appraisal(wide: Sheet, row: int, ware: Ware, is_specialty: bool) -> Appraisal:
    figures = {key: wide.text(weapons.table[key], row) for key in ("attack", "parry", "attack_ap")}
    damages = {aspect: wide.get(weapons.table[aspect], row) for aspect in DAMAGES}
    figures |= {aspect: figure(damage) for aspect, damage in damages.items() if damage}
    reach = f"{'range' if wide.get(weapons.ranged, row) else 'reach'} {wide.text(weapons.table['reach'], row)}"
    if wide.get(weapons.ranged, row) and (yards := wide.get(weapons.table["long"], row)):
        figures["range"] = f"{yards} yd"
    parry = f", parry {figures['parry']}" if figures["parry"] else ""
    damage = ", ".join(f"{figures[aspect]} {aspect}" for aspect in DAMAGES if aspect in figures) or "none"
    summary = f"attack {figures['attack']}{parry}, damage {damage}"
    needs = [
        f"{name} {least}" for name in ("Strength", "Stature") if (least := ware.entry.get(f"least_{name.lower()}"))
    ]
    facts = [
        summary,
        f"action points {figures['attack_ap'] or 0}",
        reach,
        f"needs {' and '.join(needs)}" if needs else "",
    ]
    use = ware.entry.get("use", "")
    name = ware.as_row()["name"]
    lacking = max(wide.get(weapons.short_of_strength, row), wide.get(weapons.short_of_stature, row))
    skill = wide.get(weapons.parry if ware.shelf == "shields" else weapons.attack, row)
    return Appraisal(
        ware,
        f"{name}, {use}" if use and ware.shelf == "shields" else ware.name,
        wide.get(weapons.weight, row),
        summary,
        "; ".join(filter(None, facts)),
        figures,
        "specialty" if is_specialty and ware.shelf != "shields" else "",
        size_warning(wide, row),
        (lacking < USELESS_FROM, skill, max(damages.values())),
        strongest=max(damages, key=damages.__getitem__),
    )


def weapon_appraisals(sheet: Sheet) -> list[Appraisal]:
    wares = [ware for ware in sheet.cached(on_sale).values() if ware.table is weapons.table]
    wide = sheet.after(sheet.document.with_rows(weapons.table, map(Ware.as_row, wares)))
    specialties = weapons.specialised.evaluate(Scope(wide.columns, weapons.table, range(len(wares))))
    attacks = wide.column(weapons.attack)
    floor = min(attacks) - 1
    return [
        weapon_appraisal(wide, row, ware, specialties[row])._replace(
            share=float((attacks[row] - floor) / (max(attacks) - floor))
        )
        for row, ware in enumerate(wares)
    ]


def armour_appraisal(sheet: Sheet, ware: Ware) -> Appraisal:
    entry = ware.entry
    material = armour.materials.entries[entry["material"].lower()]
    figures = {aspect: figure(material[aspect]) for aspect in ASPECTS}
    covers = entry["covers"] or "no part of the hit table"
    summary = f"{covers}; stops {', '.join(f'{figures[aspect]} {aspect}' for aspect in ASPECTS)}"
    penalty = f"penalty {figure(entry['fitted_most'])} unskilled, {figure(entry['fitted_least'])} at best"
    is_barred = entry["fitted_most"] and origin.is_barred(sheet, "armour")
    warning = "not for this people" if is_barred else ""
    figures["covers"] = covers
    return Appraisal(ware, ware.name, entry["weight"], summary, f"covers {summary}; {penalty}", figures, "", warning)


def armour_penalty_with(sheet: Sheet, ware: Ware) -> Number:
    """The whole penalty that is left after the Armour skill, once this piece is worn too."""
    if sheet.find(armour.name, ware.name) is None:
        sheet = sheet.after(sheet.document.with_added(armour.table, ware.as_row()))
    penalty: Number = sheet[armour.penalty]
    return penalty


def own_appraisal(sheet: Sheet, ware: Ware) -> Appraisal:
    assert ware.row is not None
    place = PLACE_TITLES[sheet.get(ware.table["where"], ware.row)].lower()
    summary = f"{ware.owned} owned, {place}"
    return Appraisal(ware, ware.name, sheet.get(ware.table["weight"], ware.row), summary, HAGGLING)


def appraisals(sheet: Sheet) -> list[Appraisal]:
    found = list(sheet.cached(weapon_appraisals))
    for ware in sheet.cached(on_sale).values():
        if ware.table is armour.table:
            found.append(armour_appraisal(sheet, ware))
        elif ware.table is gear.table:
            found.append(Appraisal(ware, ware.name, ware.entry["weight"], ware.entry["note"], ware.entry["note"]))
    return found + [own_appraisal(sheet, ware) for ware in sheet.cached(belongings).values()]


def training(sheet: Sheet, skill: str) -> str:
    row = sheet.find(skills.name, skill)
    ranks = 0 if row is None else sheet.get(skills.held, row)
    return f"{ranks} rank{'' if ranks == 1 else 's'}" if ranks else "no ranks"


def racks_on(sheet: Sheet, shelf: str) -> list[Rack]:
    """What serves the character best comes first."""
    groups: dict[str, list[Appraisal]] = {}
    shelved = (appraisal for appraisal in sheet.cached(appraisals) if appraisal.ware.shelf == shelf)
    for appraisal in sorted(shelved, key=lambda appraisal: appraisal.merit, reverse=True):
        groups.setdefault(appraisal.ware.group, []).append(appraisal)
    has_skills = shelf in ("weapons", "shields")
    return [Rack(title, training(sheet, title) if has_skills else "", group) for title, group in groups.items()]


def closeness(appraisal: Appraisal, search: str) -> int:
    """How well it answers a search; 0 if it does not."""
    ware = appraisal.ware
    known_as = f"{appraisal.title} {everyday_words(ware.as_row()['name'])}"
    about = searchable(f"{known_as} {ware.group} {ware.entry.get('note', '')} {ware.entry.get('covers', '')}")
    tests = (
        # By the beginnings of words, or a bow would be found in each elbow.
        all(re.search(rf"\b{re.escape(word)}", about) for word in searchable(search).split()),
        matches(known_as, search),
        2 * matches(appraisal.title, search),
        searchable(ware.name) == searchable(search.strip()),
    )
    return sum(tests)


def racks_found(sheet: Sheet, search: str, among_own: bool) -> list[Rack]:
    """From every shelf, or else from the character's own things."""
    searched = (appraisal for appraisal in sheet.cached(appraisals) if (appraisal.ware.shelf == OWN) == among_own)
    scored = [(score, appraisal) for appraisal in searched if (score := closeness(appraisal, search))]
    groups: dict[str, list[Appraisal]] = {}
    for _, appraisal in sorted(
        scored, key=lambda pair: (pair[0], pair[1].ware.entry["price"] >= 0, pair[1].merit), reverse=True
    ):
        groups.setdefault(SHELVES[appraisal.ware.shelf], []).append(appraisal)
    return [Rack(title, "", group) for title, group in groups.items()]
