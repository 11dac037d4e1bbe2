"""The abilities, occupations, weapons, armour and gear of an old sheet."""

import re
from collections.abc import Sequence
from typing import Any

from export.legacy.ambarquenta import items
from export.legacy.ambarquenta.skills import whole
from export.legacy.builder import Builder
from export.legacy.reading import Entry
from export.legacy.words import BRACKETS, is_tick, key_of, number_in, tidy
from model.ambarquenta import armour, derived, gear, holdings, homemade, occupations, origin, skills, tracks, weapons
from model.ambarquenta.base import ASPECTS
from model.ambarquenta.body import PARTS
from model.fields import Field
from model.kinds import Flag, read_number
from model.measures import KG_PER_POUND
from model.numbers import Number

NOTHING = {"none", "nil", "na", "no", "nothing", "0", "otherequipment"}
# A list longer than this is the book's whole catalogue, in which only the ticked rows are the character's.
CATALOGUE = {"abilities": 30, "weapons": 18, "armour": 22}
LONGEST_NAME = 70


def own(entries: Sequence[Entry], kind: str, builder: Builder) -> list[Entry]:
    def is_ticked(entry: Entry) -> bool:
        marks = [entry.detail(column) for column in ("level", "quantity", "held")]
        return entry.ticked or any(number_in(mark) or tidy(mark).lower() in Flag.YES for mark in marks)

    found, unticked = [], []
    for entry in entries:
        if len(BRACKETS.sub("", items.described(entry.text)[0])) > LONGEST_NAME:
            builder.unread.append((entry.place, entry.text))
        elif entry.ticked is False and kind != "gear":
            unticked.append(entry)
        elif key_of(entry.text) not in NOTHING and tidy(entry.detail("held")).lower() not in Flag.NO:
            found.append(entry)
    if unticked:
        names = ", ".join(entry.text for entry in unticked)
        builder.report(unticked[0].place, names, "Others in this list are ticked, so those without were left out.")
        if len(unticked) <= CATALOGUE[kind]:
            builder.unread += [(entry.place, entry.text) for entry in unticked]
    if (
        kind != "gear"
        and len({key_of(entry.text) for entry in found}) > CATALOGUE[kind]
        and not all(map(is_ticked, found))
    ):
        builder.report(
            found[0].place,
            found[0].heading,
            "This list looks like the book's catalogue; only its ticked rows were taken.",
        )
        return list(filter(is_ticked, found))
    return found


def filled(builder: Builder, entry: Entry, **raw: tuple[Field, Any]) -> dict[str, Any]:
    values = {
        key: builder.parsed(field, value, entry.place) for key, (field, value) in raw.items() if value is not None
    }
    return {key: value for key, value in values.items() if value is not None}


def read_abilities(builder: Builder, entries: Sequence[Entry]) -> None:
    people, seen = builder.sheet[origin.kin], set()
    for entry in own(entries, "abilities", builder):
        text, description = items.described(entry.text)
        name, level, choice, known = items.ability_in(text)
        builder.unread += [(entry.place, entry.text)] if description else []
        stated = next(
            (
                each
                for each in (entry.detail("level"), entry.detail("ranks"), *(p.value for p in entry.unheaded[:1]))
                if each is not None
            ),
            None,
        )
        level = level or items.numeral(stated) or whole(stated)
        if level is None and stated is not None and not is_tick(stated):
            builder.report(entry.place, name, f"“{tidy(stated)[:40]}” is no level; 1 was taken.")
        racial = entry.kind == "racial" or "racial" in key_of(str(entry.detail("type")))
        by_birth = holdings.BY_BIRTH[people].get(
            "Skilled (racial)" if name == "Skilled" and (racial or (not choice and entry.kind != "talent")) else name, 0
        )
        if (
            (by_birth >= (level or 1) and not (name == "Noldorin Lore" and choice))
            or level == 0
            or (name, choice) in seen
        ):
            continue
        if name == "Berserk" and "Bear-skin" in builder.sheet.column(holdings.name):
            continue
        seen.add((name, choice))
        kind = next(
            (each for each in ("talent", "edge", "flaw") if each in (entry.kind, key_of(str(entry.detail("type"))))),
            "racial" if racial else "edge",
        )
        if not known:
            builder.add(
                homemade.abilities,
                [
                    filled(
                        builder,
                        entry,
                        name=(homemade.abilities["name"], name),
                        type=(homemade.abilities["type"], kind),
                        summary=(homemade.abilities["summary"], entry.detail("remark")),
                    )
                ],
            )
            builder.report(entry.place, name, "This ability is not in the book; it is kept as a home-made one.")
        elif key_of(name) not in key_of(entry.text):
            builder.report(entry.place, entry.text, f"Read as {name}.")
        variant, rest = "", []
        for part in choice.split(", ") if choice else ():
            if not variant and (
                found := next((each for each in holdings.variants_of(name) if key_of(each) == key_of(part)), "")
            ):
                variant = found
            else:
                rest.append(part)
        picker = holdings.book.entries.get(name.lower(), {}).get("picker")
        choice = ", ".join(rest)
        choice = (
            (picker == "weapon" and items.weapon_in(choice))
            or (picker == "skill" and choice and items.skill_in(choice).name)
            or choice
        )
        builder.add(
            holdings.table,
            [
                filled(
                    builder,
                    entry,
                    name=(holdings.name, name),
                    level=(holdings.level, level),
                    variant=(holdings.variant, variant),
                    choice=(holdings.chosen, choice),
                )
            ],
        )
        listed_as = holdings.book.entries.get(name.lower(), {"type": kind})["type"]
        builder.read_as[entry.key] = f"{listed_as.capitalize()}: {holdings.titled(name, int(level or 1))}"


def read_occupations(builder: Builder, entries: Sequence[Entry]) -> None:
    for entry in entries:
        text = f"{entry.text} {entry.detail('level') or ''}"
        levels = [level for level in occupations.LEVELS if level and key_of(level) in key_of(text)]
        name = items.OCCUPATIONS.near(
            re.split(r"[:(]| [-–] ", re.sub("(?i)" + "|".join(occupations.LEVELS[1:]), "", entry.text))[0]
        )
        # Without a level it is a description, and must not bring the ranks of a package.
        if name and levels:
            builder.add(occupations.table, [{"name": name, "level": levels[-1]}])
            builder.read_as[entry.key] = f"Occupation: {name}, {levels[-1]}"
        else:
            builder.unread.append((entry.place, f"Occupation: {entry.text}"))


def damage_in(text: str) -> dict[str, Number]:
    aspects = {aspect[0]: aspect for aspect in ASPECTS[:3]}
    return {aspects[letter.lower()]: read_number(number) for number, letter in reversed(items.DAMAGE.findall(text))}


def use_for(builder: Builder, name: str, words: str, damage: dict[str, Number]) -> str:
    """As stated, or else the use that gives the stated damage, or else the one with the best skill."""
    uses, sheet = items.uses_of(name), builder.sheet
    if items.use_in(words) in uses and items.use_in(words):
        return items.use_in(words)
    if len(uses) < 2 or weapons.USES[name][0]["kind"] == "shield":
        return ""
    trial = sheet.after(sheet.document.with_rows(weapons.table, [{"name": name, "use": use} for use in uses]))

    def merit(row: int) -> tuple[int, bool, int]:
        skill = sheet.find(skills.name, trial.get(weapons.skill, row))
        matches = sum(trial.get(weapons.table[aspect], row) == figure for aspect, figure in damage.items())
        return matches, uses[row] != "thrown", 0 if skill is None else sheet.get(skills.own, skill)

    return uses[max(range(len(uses)), key=merit)]


def read_weapon(builder: Builder, entry: Entry, name: str | None) -> None:
    text, quantity = items.counted(entry.text)
    words = " ".join(tidy(each) for each in (entry.text, entry.detail("remark") or "", entry.detail("type") or ""))
    damage = damage_in(str(entry.detail("damage") or re.split("(?i)thrown", entry.text)[0]))
    if name is None:
        name = items.capitalised(tidy(items.DAMAGE.sub("", BRACKETS.sub("", text))).strip(" /"))
        # The stated code has this character's Prowess in it.
        own = {
            aspect: max(
                figure - builder.sheet[derived.full_modifier if aspect == "blunt" else derived.half_modifier], 0
            )
            for aspect, figure in damage.items()
        }
        builder.add(
            homemade.weapons,
            [
                {
                    **filled(
                        builder,
                        entry,
                        name=(homemade.weapons["name"], name),
                        weight=(homemade.weapons["weight"], entry.detail("weight")),
                    ),
                    **own,
                }
            ],
        )
        builder.report(
            entry.place,
            name,
            "This weapon is not in the book; it is kept as a home-made one. Give its skill under House Rules.",
        )
    use = use_for(builder, name, words, damage)
    held = builder.sheet.pairs(weapons.name, weapons.use)
    if (name, use) in held:
        return
    quantity = 0 if any(each == name for each, _ in held) else entry.detail("quantity") or quantity
    builder.add(
        weapons.table,
        [
            filled(
                builder, entry, name=(weapons.name, name), use=(weapons.use, use), quantity=(weapons.quantity, quantity)
            )
        ],
    )
    builder.read_as[entry.key] = f"Weapon: {name} {use}".strip()
    if (remark := entry.detail("remark")) and not items.use_in(str(remark)):
        builder.unread.append((entry.details["remark"], f"{name}: {tidy(remark)}"))
    if any(builder.sheet.get(weapons.table[aspect], -1) != figure for aspect, figure in damage.items()):
        ours = builder.sheet.get(weapons.damage, -1)
        builder.report(
            entry.details.get("damage", entry.place),
            name,
            f"The old sheet has another damage code; the rules give {ours}.",
        )


def read_armour(builder: Builder, entry: Entry, name: str | None) -> None:
    if name is None:
        name = items.capitalised(entry.text)
        builder.add(homemade.armour, [filled(builder, entry, name=(homemade.armour["name"], name))])
        builder.report(
            entry.place,
            name,
            "This armour is not in the book; it is kept as a home-made piece. Say what it covers under House Rules.",
        )
    elif key_of(name.split()[-1]) not in key_of(entry.text):
        builder.report(entry.place, entry.text, f"Read as {name}.")
    fitted = False if "unfitted" in key_of(entry.text) else entry.detail("fitted")
    # A print tab repeats the pieces of the entry tab.
    if name not in builder.sheet.column(armour.name):
        builder.add(armour.table, [filled(builder, entry, name=(armour.name, name), fitted=(armour.fitted, fitted))])
        builder.read_as[entry.key] = f"Armour: {name}"


def read_gear(builder: Builder, entry: Entry) -> None:
    text, quantity = (entry.text, None) if items.GEAR.exact(entry.text) else items.counted(entry.text)
    name = items.GEAR.near(text) or items.GEAR.exact(" ".join(reversed(text.split()))) or items.capitalised(text)
    quantity = next(
        (
            each
            for each in (entry.detail("quantity"), quantity, *(p.value for p in entry.unheaded[:1]))
            if each is not None
        ),
        None,
    )
    weight, kilograms = number_in(entry.detail("weight")), number_in(entry.detail("kilograms"))
    weight = weight if kilograms is None else kilograms / KG_PER_POUND
    earlier = builder.sheet.find(gear.name, name)
    if earlier is None or entry.place.position not in entry.place.tab.formulas:
        row = filled(
            builder,
            entry,
            name=(gear.name, name),
            quantity=(gear.quantity, quantity),
            weight_each=(gear.weight_each, weight),
            note=(gear.note, entry.detail("remark")),
        )
        builder.add(gear.table, [row])
        builder.read_as[entry.key] = f"Gear: {name}"


def read_belongings(builder: Builder, entries: Sequence[Entry]) -> None:
    """Weapons and armour are known by their names, in whichever list they stand."""
    kinds = {
        entry.key: entry.kind or ("armour" if items.armour_in(entry.text, False) else "weapons") for entry in entries
    }
    material = ""
    for entry in (
        each
        for kind in ("weapons", "armour", "gear")
        for each in own([e for e in entries if kinds[e.key] == kind], kind, builder)
    ):
        kind = kinds[entry.key]
        text = f"{entry.detail('material') or ''} {entry.text}".strip()
        piece = items.armour_in(text, kind == "armour")
        # In "leather jacket, cowl and boots" the material holds for what follows.
        if not piece and kind == "armour":
            piece = items.armour_in(f"{material} {text}", False) or items.ONLY_PIECES.exact(text)
        weapon = items.weapon_in(entry.text, kind == "weapons")
        if piece:
            material = armour.book.entries[piece.lower()]["material"]
            read_armour(builder, entry, piece)
        elif kind == "weapons" and not weapon and items.skill_in(entry.text).name.startswith("Unarmed Combat"):
            builder.unread.append((entry.place, entry.text))
        elif weapon or (
            kind == "weapons"
            and not items.GEAR.near(entry.text)
            and not items.skill_in(entry.text, False).known
            and "arrow" not in key_of(entry.text)
        ):
            read_weapon(builder, entry, weapon)
        elif kind == "armour" and "clothes" not in key_of(entry.text):
            read_armour(builder, entry, None)
        else:
            read_gear(builder, entry)


def read_injuries(builder: Builder, entries: Sequence[Entry]) -> None:
    for entry in entries:
        found = re.fullmatch(r"(.+?) ?(?:\(([LR])\))? ?([MSGD]|INF)([1-6]) ?- ?([BEPF])", entry.text)
        if found and (part := next((name for name in PARTS if key_of(name) == key_of(found[1])), None)):
            builder.add(
                tracks.injuries,
                [
                    {
                        "part": part,
                        "side": found[2] or "",
                        "severity": found[3],
                        "level": int(found[4]),
                        "aspect": found[5],
                    }
                ],
            )
            builder.read_as[entry.key] = f"Injury: {entry.text}"
        else:
            builder.unread.append((entry.place, entry.text))
