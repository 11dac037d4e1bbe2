"""The skills and spells of an old sheet: ranks as stated, or worked back from the totals."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any

from export.legacy.ambarquenta import items
from export.legacy.builder import Builder
from export.legacy.reading import Entry
from export.legacy.words import key_of, number_in, tidy, words_of
from model.ambarquenta import homemade, magic, skills
from model.ambarquenta.base import ATTRIBUTES
from model.ambarquenta.skill_names import book_skill, parent_of
from model.fields import Cell, Table
from model.kinds import SIGNS, TEXT
from model.numbers import rounded

# A sheet with more untrained rows than this has every skill printed on it.
MOST_UNTRAINED = 12
MOST_LANGUAGE_RANKS = 10
STAGES = ("racial", "youth", "apprenticeship", "veteran", "play", "hobby", "package")
NO_RANKS = {"na", "no", "none", "untrained", "u"}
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
    ranks, total = items.numeral(entry.detail("ranks")) or whole(entry.detail("ranks")), whole(entry.detail("total"))
    # A language has "rank 7" in the column for totals.
    for place in (entry.details.get("total"), entry.details.get("bonus"), entry.details.get("ranks"), *entry.unheaded):
        if place and (found := items.RANKS.fullmatch(tidy(place.value))):
            return Stated(entry, name, skill.known, row, int(found[1] or found[2]), None, None)
    ranks = next((each for each in (ranks, skill.ranks, whole(entry.detail("level"))) if each is not None), None)
    figure = next(
        (each for each in (whole(entry.detail("bonus")), skill.figure, *reversed(loose)) if each is not None), None
    )
    stages = [whole(entry.detail(column)) for column in STAGES]
    if ranks is None and total is None and figure is None and any(stages):
        ranks = sum(filter(None, stages))
    said = set(words_of(entry.heading))
    if "ranks" in entry.details and ranks is None and total is None:
        ranks = 0
    if ranks is None and total is None and figure is not None and len(loose) < 2:
        if said & {"rank", "ranks"}:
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


def indent(entry: Entry) -> int:
    text = str(entry.place.value)
    return len(text) - len(text.lstrip(" \xa0\t-–•>"))


def with_specialties(entries: Sequence[Entry]) -> list[Entry]:
    """An indented row without ranks, under a skill that has some, is a specialty of it."""
    rows: list[Entry] = []
    for entry in entries:
        skill = rows[-1] if rows and rows[-1].place.tab is entry.place.tab and "ranks" in rows[-1].details else None
        is_under = skill and (entry.parent or indent(entry) > indent(skill)) and entry.kind == skill.kind == "skills"
        if skill and is_under and "ranks" not in entry.details and not items.sub_skill(skill.text, entry.text):
            rows[-1] = replace(skill, text=f"{skill.text} ({entry.text})", alias=skill.key)
        else:
            rows.append(entry)
    return rows


def skill_rows(builder: Builder, entries: Sequence[Entry]) -> list[Stated]:
    found: dict[str, Stated] = {}
    family, family_indent = "", 0
    for entry in entries:
        text = entry.text + (f": {entry.detail('sub_skill')}" if entry.detail("sub_skill") else "")
        skill = items.skill_in(text)
        if entry.parent and (parent := items.skill_in(entry.parent)).known:
            skill = items.skill_in(f"{parent_of(parent.name)}: {text}")
        # Sub-skills may stand indented under a row that has only their family's name.
        elif family and (
            items.sub_skill(family, items.bare_name(text))
            or (
                not items.skill_in(text, False).known
                and (indent(entry) > family_indent or not skill.known or skill.name.startswith(family))
            )
        ):
            skill = items.skill_in(f"{family}: {text}")
        elif skill.known:
            family_indent = indent(entry)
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
        specialties = ", ".join(
            filter(
                None,
                (
                    skill.specialties,
                    *(tidy(entry.detail(column) or "") for column in ("specialties", "more_specialties")),
                ),
            )
        )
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
        if (
            (typed := entry.detail("ranks"))
            and not each.ranks
            and whole(typed) is None
            and key_of(str(typed)) not in NO_RANKS
        ):
            builder.report(entry.details["ranks"], name, f"“{tidy(typed)[:40]}” is no number of ranks.")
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


def ranks_among_loose(rows: Sequence[Stated], untrained_base: dict[str, int]) -> None:
    """Of several numbers without heads, finds the two columns that are ranks and totals by the rules."""
    loose = [(each, numbers) for each in rows if each.ranks is None and len(numbers := figures_in(each.entry)) > 1]
    fits = Counter(
        (one, other)
        for each, numbers in loose
        for (one, ranks), (other, total) in permutations(enumerate(numbers), 2)
        if ranks > 0 and total - untrained_base[each.name] == ranks
    )
    for (one, other), count in fits.most_common(1):
        for each, numbers in loose if count * 3 > len(loose) else ():
            if max(one, other) < len(numbers):
                each.ranks, each.total, each.figure = max(0, min(numbers[one], 99)), numbers[other], None


def figures_in(entry: Entry) -> list[int]:
    """Also two in one cell, as in 7 / +20."""
    texts = (str(place.value).translate(SIGNS) for place in entry.unheaded)
    return [int(number) for text in texts for number in re.findall(r"[+-]?\d{1,3}", text)][:12]


def settle(builder: Builder, table: Table, rows: Sequence[Stated], untrained_base: dict[str, int]) -> None:
    """Decides what unexplained numbers are, from how many of them make sense as totals."""
    # A language is given by its ranks (p. 99), even among totals.
    spoken = [each for each in rows if each.name.startswith("Language") and each.ranks is None]
    if all((each.figure or 0) <= MOST_LANGUAGE_RANKS for each in spoken):
        for each in spoken:
            each.ranks, each.figure = each.figure and max(each.figure, 0), None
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
    ranks_among_loose(rows, base)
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
    if summed := [each for each in rows if "youth" in each.entry.details and each.entry.details.keys() <= set(STAGES)]:
        builder.report(summed[0].entry.place, skills.table.label, "The figures of each stage were added up as ranks.")
    if entries and not any(each.ranks for each in rows):
        builder.report(entries[0].place, skills.table.label, "No ranks were found for any of them.")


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
