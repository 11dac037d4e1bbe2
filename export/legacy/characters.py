"""Divides tabs among characters: a tab each, a block each, a column each or a row each."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import Any

from export.cells import Position, Tab
from export.legacy.across import lists_across
from export.legacy.area import DOWN, LEFT, RIGHT, UP, Area, meaning_of
from export.legacy.dialect import Dialect
from export.legacy.loose import LooseFinder
from export.legacy.reading import Reading
from export.legacy.stat_block import paragraphs, tab_from_text
from export.legacy.values import DIRECTIONS, ValueFinder
from export.legacy.words import key_of, number_in, tidy, words_of

Cells = Mapping[Position, Any]
TABLE_WORDS = {
    "table",
    "tables",
    "lookup",
    "lookups",
    "look",
    "data",
    "lists",
    "rules",
    "reference",
    "ref",
    "help",
    "instructions",
}
MOST_CHARACTERS = 200
MOST_LABELS_IN_A_CELL = 300


def read_cells(tab: Tab, cells: Cells, dialect: Dialect) -> Reading:
    area = Area(tab, cells, dialect)
    within = {} if tab.lines else {at: parts for at in area.meanings if (parts := block_in(area, at))}
    area.used.update(within)
    reading = read_area(area)
    for parts in within.values():
        reading.extend(read_area(parts))
    return reading


def block_in(area: Area, at: Position) -> Area | None:
    """One cell may hold a whole stat block."""
    text, before = area.cells[at], area.meaning(area.next(at, LEFT) or at)
    if not 1 < text.count(":") <= MOST_LABELS_IN_A_CELL or area.meaning(at).rest is None:
        return None
    if any(each.label and each.label.is_prose for each in (area.meaning(at), before)):
        return None
    parts = paragraphs(tab_from_text(text), area.dialect).cells
    is_block = sum(meaning_of(area.dialect, part).rest is not None for part in parts.values()) > 1
    return Area(area.tab, parts, area.dialect, lambda _: at) if is_block else None


def read_area(area: Area) -> Reading:
    reading = Reading(entries=lists_across(area) + LooseFinder(area).find())
    ValueFinder(area, reading).find()
    reading.facts = list(map(area.dialect.settled, reading.facts))
    reading.form = [
        area.place(at) for at in area.cells if at in area.form or (at not in area.used and area.meaning(at).is_form)
    ]
    unused = [
        at
        for at in area.cells
        if at not in area.used and not (area.meaning(at).is_form and not str(area.cells[at]).endswith(":"))
    ]
    reading.leftovers += [(area.place(at), tidy(area.cells[at])) for at in unused]
    return reading


def side_by_side(area: Area) -> list[Cells]:
    """One set of labels for all, and a column or a row of values for each character."""
    for at, meaning in area.meanings.items():
        if meaning.label and meaning.label.key == "name" and meaning.rest is None:
            for way, axis in ((RIGHT, 1), (DOWN, 0)):
                line = {
                    label.key: each
                    for each in reversed([*area.walk(at, DOWN if axis else RIGHT)])
                    if (label := area.meaning(each).label)
                }
                names = islice(
                    takewhile(lambda each: not area.meaning(each).is_form, area.walk(at, way)), MOST_CHARACTERS + 1
                )
                lines = [name[axis] for name in names if is_character(area, name, line, axis)]
                if len(lines) > 1:
                    ends = [*lines[1:], 2 * lines[-1] - lines[-2]]
                    return [
                        {
                            cell: value
                            for cell, value in area.cells.items()
                            if cell[axis] < lines[0] or start <= cell[axis] < end
                        }
                        for start, end in zip(lines, ends, strict=True)
                    ]
    return []


def corner_named(area: Area) -> Cells:
    """A table of several characters often has their names over its columns with no label before them."""
    keys = {at: meaning.label.key for at, meaning in area.meanings.items() if meaning.label and meaning.rest is None}
    people = next((at for at, key in keys.items() if key == "people"), None)
    for way, back in ((RIGHT, UP), (DOWN, LEFT)) if people and "name" not in keys.values() else ():
        first = people and area.next(people, way)
        if people and first and (texts := [at for at in area.walk(first, back) if at in area.meanings]):
            for name in texts:
                corner = (name[0], people[1]) if way == RIGHT else (people[0], name[1])
                if corner not in keys and not area.meaning(corner).heading:
                    return {**area.cells, corner: "Name"}
    return {}


def shared_out(area: Area, names: Collection[str]) -> dict[str, Cells]:
    """A table that several characters share, with their names over its columns or before its rows."""
    owners = {
        at: owner[0]
        for at in area.meanings
        if len(key := key_of(area.cells[at])) > 2 and len(owner := [n for n in names if n.startswith(key)]) == 1
    }
    for axis in (1, 0):
        for line, _ in Counter(at[1 - axis] for at in owners).most_common(1):
            starts = {at[axis]: name for at, name in owners.items() if at[1 - axis] == line}
            if len(set(starts.values())) > 1:
                parts: dict[str, dict[Position, Any]] = {name: {} for name in starts.values()}
                order = sorted(starts)
                for at, value in area.cells.items():
                    before = bisect_right(order, at[axis])
                    is_name = at[1 - axis] == line and (at in owners or area.meaning(at).label)
                    for name in () if is_name else [starts[order[before - 1]]] if before else parts:
                        parts[name][at] = value
                return dict(parts)
    return {}


def is_character(area: Area, name: Position, labels: Mapping[str, Position], axis: int) -> bool:
    """Whether the column or row of `name` has scores of its own, and a people if there is a label for one."""
    dialect = area.dialect
    values = {key: area.cells.get((at[0], name[1]) if axis else (name[0], at[1])) for key, at in labels.items()}
    named = (
        isinstance(area.cells[name], str)
        and number_in(area.cells[name]) is None
        and not dialect.is_value(area.cells[name])
    )
    scored = sum(number_in(values.get(key)) is not None for key in dialect.signature) * 2 > len(dialect.signature)
    return named and scored and ("people" not in values or dialect.is_people(str(values["people"])))


def title_over(area: Area, at: Position) -> Position | None:
    """The name may stand unlabelled in the line before."""
    above = area.next(at, UP)
    if above is None or above not in area.meanings or area.meaning(above).is_form:
        return None
    return None if area.dialect.recognise(tidy(area.cells[above])) or area.rows_apart(above, at) > 1 else above


def blocks(area: Area, reading: Reading) -> list[Cells]:
    """A whole form for each character; each begins at its name, or failing that at its first label."""
    labelled = Counter(meaning.label.key for meaning in area.meanings.values() if meaning.label)
    scores = max(max(labelled[key], len(reading.of(key)) if area.tab.lines else 0) for key in area.dialect.signature)
    first = next((meaning.label.key for meaning in area.meanings.values() if meaning.label), "")
    # Scores alone may be repeated for one character, so it takes several peoples to make several characters.
    for key in ("name", *([first, "people"] if labelled["people"] > 1 else [])):
        places = {fact.place.position for fact in reading.of(key)}
        labels = (at for at, meaning in area.meanings.items() if meaning.label and meaning.label.key == key)
        anchors = [at for at in labels if places & {at, *(area.next(at, way) for way in DIRECTIONS)}]
        if min(len(anchors), scores) > 1:
            if key != "name":
                anchors = [title_over(area, at) or at for at in anchors]
            rows, columns = (sorted({at[axis] for at in anchors}) for axis in (0, 1))
            found: dict[tuple[int, int], dict[Position, Any]] = {}
            for cell, value in area.cells.items():
                block = tuple(
                    max(bisect_right(starts, cell[axis]) - 1, 0) for axis, starts in enumerate((rows, columns))
                )
                found.setdefault((block[0], block[1]), {})[cell] = value
            return [cells for _, cells in sorted(found.items())] if len(found) > 1 else []
    return []


def readings_of(tab: Tab, dialect: Dialect) -> Iterator[Reading]:
    area, whole = Area(tab, tab.cells, dialect), read_cells(tab, tab.cells, dialect)
    parts = side_by_side(area) or side_by_side(Area(tab, corner_named(area), dialect)) or blocks(area, whole)
    return (read_cells(tab, cells, dialect) for cells in parts) if parts else iter([whole])


def scores_in(reading: Reading, dialect: Dialect) -> int:
    return len({fact.label.key for fact in reading.facts} & dialect.signature)


def has_most_scores(reading: Reading, dialect: Dialect) -> bool:
    return scores_in(reading, dialect) * 2 > len(dialect.signature)


def name_in(reading: Reading) -> str:
    return next((key_of(str(fact.value)) for fact in reading.of("name")), "")


def is_rules(tab: Tab, reading: Reading, dialect: Dialect) -> bool:
    """A tab of look-up tables, which repeats the labels of a sheet."""
    if name_in(reading) and scores_in(reading, dialect):
        return False
    named_so = bool(TABLE_WORDS.intersection(words_of(tab.name))) or tab.hidden
    return (
        (reading.has_tables or named_so)
        and scores_in(reading, dialect) * 2 < len(dialect.signature)
        and not any("ranks" in entry.details for entry in reading.entries)
    )


def characters_in(tabs: Sequence[Tab], dialect: Dialect) -> list[Reading]:
    """A part with scores and a name of its own is a character; other parts join the one they name or follow."""
    parts = [
        (tab, reading) for tab in tabs for reading in readings_of(tab, dialect) if not is_rules(tab, reading, dialect)
    ]
    found: dict[str, Reading] = {}
    owners: list[str | None] = []
    named_anywhere = any(name_in(part) and has_most_scores(part, dialect) for _, part in parts)
    alone = {tab for tab, count in Counter(tab for tab, _ in parts).items() if count == 1}
    for number, (tab, part) in enumerate(parts):
        complete = has_most_scores(part, dialect)
        nameless = (
            complete
            and not name_in(part)
            and bool(part.of("people"))
            and any(fact.is_typed for fact in part.of("people"))
        )
        own = name_in(part) if complete else ""
        # A tab may bear its character's name.
        stand_in = key_of(tab.name) if tab in alone else f"#{number}"
        owners.append(own or (stand_in if nameless and not named_anywhere else None))
    if not any(owners):
        owners = ["" for _ in parts]
    for owner in owners:
        if owner is not None:
            found.setdefault(owner, Reading())
    last = next(iter(found), "")
    own_tabs = {tab for (tab, _), owner in zip(parts, owners, strict=True) if owner is not None}
    shared = {
        tab: shared_out(Area(tab, tab.cells, dialect), found)
        for tab, _ in parts
        if len(found) > 1 and tab not in own_tabs
    }
    for (tab, part), owner in zip(parts, owners, strict=True):
        if shared.get(tab):
            continue
        mentions = [name_in(part), key_of(tab.name), *(key_of(text) for _, text in part.leftovers[:10])]
        named = (
            name
            for name in found
            for text in mentions
            if name and text and (name in text or text in name) and len(text) > 2
        )
        first_words = (name for name in found for word in words_of(tab.name) if len(word) > 2 and name.startswith(word))
        last = owner if owner is not None else next(named, None) or next(first_words, None) or last
        # An empty form beside the filled ones belongs to no one.
        if owner is not None or len(found) == 1 or not has_most_scores(part, dialect):
            found[last].extend(part)
    for tab, shares in shared.items():
        for name, cells in shares.items():
            found[name].extend(read_cells(tab, cells, dialect))
    return list(found.values())
