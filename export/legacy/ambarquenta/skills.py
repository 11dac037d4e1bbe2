"""The skills and spells of an old sheet: ranks as stated, or worked back from the totals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from export.legacy.ambarquenta import items
from export.legacy.builder import Builder
from export.legacy.reading import Entry
from export.legacy.words import key_of, number_in, tidy, words_of
from model.ambarquenta import homemade, magic, skills
from model.ambarquenta.base import ATTRIBUTES
from model.ambarquenta.skill_names import book_skill
from model.fields import Cell, Table
from model.kinds import TEXT
from model.numbers import rounded

# A sheet with more untrained rows than this has every skill printed on it.
MOST_UNTRAINED = 12
ATTRIBUTE_WORDS = {key_of(word): name for name, row in ATTRIBUTES.items() for word in (name, row["short"], name[:3])}


@dataclass
class Stated:
    entry: Entry
    name: str
    known: bool
    row: dict[str, Any]
    ranks: int | None
    total: int | None
    # A number that no head explains.
    figure: int | None


def whole(value: Any) -> int | None:
    return None if (number := number_in(value)) is None else max(-999, min(rounded(number), 999))


def stated(entry: Entry, skill: items.Skill, name: str, row: dict[str, Any]) -> Stated:
    loose = [whole(place.value) for place in entry.unheaded]
    ranks, total = whole(entry.detail("ranks")), whole(entry.detail("total"))
    ranks = next((each for each in (ranks, skill.ranks, whole(entry.detail("level"))) if each is not None), None)
    figure = next(
        (each for each in (whole(entry.detail("bonus")), skill.figure, *reversed(loose)) if each is not None), None
    )
    said = set(words_of(entry.heading))
    if "ranks" in entry.details and ranks is None and total is None:
        ranks = 0
    if ranks is None and total is None and figure is not None and len(loose) < 2:
        # A language is given by its ranks (p. 99).
        if (
            said & {"rank", "ranks"}
            or (name.startswith("Language") and not said & {"total", "totals"})
            or entry.kind == "languages"
        ):
            ranks, figure = figure, None
        elif said & {"total", "totals", "bonus", "tsb"}:
            total, figure = figure, None
    # The book has the untrained penalty written in the column for ranks (p. 75).
    return Stated(
        entry,
        name,
        skill.known,
        row,
        None if ranks is None else max(0, min(ranks, 99)),
        total,
        None if total is not None else figure,
    )


def skill_rows(builder: Builder, entries: Sequence[Entry]) -> list[Stated]:
    found: dict[str, Stated] = {}
    family = ""
    for entry in entries:
        text = entry.text + (f": {entry.detail('sub_skill')}" if entry.detail("sub_skill") else "")
        skill = items.skill_in(text)
        # Sub-skills may stand indented under a row that has only their family's name.
        if family and (
            items.sub_skill(family, items.bare_name(text))
            or (not skill.known and book_skill(family)["kind"] != "normal")
        ):
            skill = items.skill_in(f"{family}: {text}")
        elif skill.known:
            family = (
                skill.name
                if book_skill(skill.name)["kind"] != "normal"
                and ":" not in skill.name
                and not entry.details.keys() & {"ranks", "total", "bonus"}
                and not entry.unheaded
                and skill.figure is None
                else ""
            )
        if entry.kind == "languages" and not skill.known:
            skill = skill._replace(name=f"Language: {skill.name}", known=True)
        specialties = ", ".join(filter(None, (skill.specialties, tidy(entry.detail("specialties") or ""))))
        if skill.known and ":" not in skill.name and book_skill(skill.name)["kind"] != "normal" and specialties:
            skill = items.skill_in(f"{skill.name} ({specialties})")._replace(ranks=skill.ranks, figure=skill.figure)
            specialties = skill.specialties
        name = builder.parsed(skills.name, skill.name, entry.place)
        row = {"specialties": builder.parsed(skills.specialties, specialties, entry.place) or ""}
        each = stated(entry, skill, name or "", row)
        if not name or (each.ranks, each.total, each.figure) == (None, None, None):
            if name and not family and (not skill.known or (entry.kind and len(entries) < 70)):
                builder.unread.append((entry.place, entry.text))
                if skill.known:
                    builder.report(
                        entry.place, entry.text, "It has neither ranks nor a total, and is kept in the notes."
                    )
            continue
        if skill.guessed:
            builder.report(entry.place, entry.text, f"Read as {name}.")
        earlier = found.get(name.lower())
        if earlier and None not in (earlier.ranks, each.ranks) and earlier.ranks != each.ranks:
            builder.report(
                entry.place,
                name,
                f"It has {each.ranks} ranks here and {earlier.ranks} at {earlier.entry.place}; the higher was taken.",
            )
        if earlier is None or (
            each.ranks is not None and each.ranks > (-1 if earlier.ranks is None else earlier.ranks)
        ):
            found[name.lower()] = each
    return list(found.values())


def home_made(builder: Builder, each: Stated) -> None:
    words = re.findall(r"[^\W\d_]+", str(each.entry.detail("attributes") or ""))
    governing = [ATTRIBUTE_WORDS[key_of(word)] for word in words if key_of(word) in ATTRIBUTE_WORDS]
    row: dict[str, Any] = {"name": each.name, **{f"attribute_{n}": name for n, name in enumerate(governing[:3], 1)}}
    if (cutback := whole(each.entry.detail("cutback"))) is not None:
        row["cutback"] = -abs(cutback)
    builder.add(homemade.skills, [row])
    more = "" if len(governing) == 3 else " Give its attributes under House Rules."
    builder.report(each.entry.place, each.name, f"This skill is not in the book; it is kept as a home-made one.{more}")


def settle(builder: Builder, table: Table, rows: Sequence[Stated], untrained_base: dict[str, int]) -> None:
    """Decides what unexplained numbers are, from how many of them make sense as totals."""
    vague = [each for each in rows if each.figure is not None and each.known]
    possible = [
        each
        for each in vague
        if each.figure is not None
        and (
            each.figure - untrained_base[each.name] == each.ranks
            if each.ranks
            else each.figure >= untrained_base[each.name] + (each.ranks is None)
        )
    ]
    are_totals = len(possible) * 3 >= len(vague) * 2
    for each in rows:
        if each.figure is not None and are_totals:
            each.total = each.figure
        elif each.figure is not None and each.ranks is None:
            each.ranks = max(0, min(each.figure, 99))
    if (bare := [each for each in vague if each.entry.unheaded]) and len(vague) > len(possible) > len(vague) / 3:
        builder.report(
            bare[0].entry.place,
            table.label,
            f"Their numbers have no head, and were taken as {'totals' if are_totals else 'ranks'}.",
        )


def read_ranked(builder: Builder, table: Table, rows: Sequence[Stated]) -> None:
    start, before = builder.sheet.size(table), builder.sheet
    builder.add(table, [{"name": each.name, **each.row} for each in rows])
    sheet, counted = builder.sheet, table["rank_bonus" if table is skills.table else "held"]
    base = {each.name: sheet.get(table["total"], row) - sheet.get(counted, row) for row, each in enumerate(rows, start)}
    settle(builder, table, rows, base)
    for row, each in enumerate(rows, start):
        if each.ranks is None and each.total is not None:
            reckonable = each.known or sheet.get(skills.table["attribute_3"], row) if table is skills.table else True
            each.ranks = max(0, min(each.total - base[each.name], 99)) if reckonable else 0
    if sum(not each.ranks for each in rows) > MOST_UNTRAINED:
        rows = [each for each in rows if each.ranks or each.row.get("specialties")]
    builder.sheet = before
    builder.add(
        table,
        [
            {"name": each.name, **each.row, "ranks": 0 if each.row.get("method") == "Art" else each.ranks or 0}
            for each in rows
        ],
    )
    for row, each in enumerate(rows, start):
        builder.read_as[each.entry.key] = f"{each.name}, {each.ranks or 0} ranks"
        if each.total is not None:
            place = each.entry.details.get("total") or each.entry.place
            if not each.known and table is skills.table:
                # Without the skill's own figures, its stated total is the best guide to them.
                misc = each.total - builder.sheet.get(skills.total, row)
                builder.sheet = builder.sheet.after(
                    builder.sheet.document.with_cell(Cell(skills.misc, row), max(-999, min(misc, 999)))
                )
            builder.differs(Cell(table["total"], row), each.total, place)


def read_skills(builder: Builder, entries: Sequence[Entry]) -> None:
    rows = skill_rows(builder, entries)
    for each in rows:
        if not each.known:
            home_made(builder, each)
    read_ranked(builder, skills.table, rows)


def read_spells(builder: Builder, entries: Sequence[Entry]) -> None:
    rows = []
    for entry in entries:
        spell = items.skill_in(entry.text, False)
        bare = items.bare_name(entry.text)
        name = items.SPELLS.near(bare)
        method = next(
            (way for way in ("Art", "Wizardry", "Sorcery", "Necromancy") if key_of(way) == key_of(spell.specialties)),
            "",
        )
        each = stated(entry, spell._replace(known=True), name or TEXT.parse(bare[:200]), {"method": method})
        if each.name and (len(entries) < 30 or each.ranks or each.total):
            rows.append(each)
            if name is None:
                builder.report(entry.place, each.name, "This spell is not in the book; it is kept by its name.")
    read_ranked(builder, magic.table, rows)
