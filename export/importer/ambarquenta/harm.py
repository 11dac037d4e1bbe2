"""The injuries of an old sheet, and the points marked on its tracks."""

import re
from collections.abc import Collection, Sequence

from export.importer.ambarquenta.vocabulary import INJURY, MOST_INJURIES, VOCABULARY
from export.importer.cells import value_at
from export.importer.contents import Entry, Fact, Scrap, roles_by_heads
from export.importer.draft import Draft
from export.importer.figures import tick_in, whole_in
from export.importer.tables import IGNORE, NOTE
from export.importer.vocabulary import Label
from model.ambarquenta import tracks
from model.ambarquenta.base import data

POINTS = re.compile(r"(\d{1,3}) (wound|weariness|corruption) (?:points?|pts)\b(?! (?:a|per) )", re.IGNORECASE)
SIDE = re.compile(r"\b([LR]|(?i:left|right))\b")


def add_injury(draft: Draft, entry: Entry) -> None:
    roles = roles_by_heads(entry.table, VOCABULARY)
    cells = [str(value_at(place)) for column, place in sorted(entry.cells.items()) if roles.get(column) != IGNORE]
    text = " ".join((entry.text, *cells))
    part = VOCABULARY.catalogues["injuries"].within(text)
    is_listed = entry.table is not None and len(entry.table.rows) > MOST_INJURIES
    is_headed = entry.table is None or entry.table.is_chosen or any(row.heading for row in entry.table.rows[:1])
    codes = [
        found
        for found in INJURY.finditer(text)
        if found["level"] and (found["aspect"] or (is_headed and not is_listed))
    ]
    if not (part and codes):
        if is_headed and not is_listed:
            draft.leave_out(entry._replace(text=text), "It is not written as the book does, such as Elbow (R) S2-B.")
        return
    for found in codes:
        side = SIDE.search(text)
        severity = "INF" if found["severity"].upper().startswith("INF") else found["severity"][0].upper()
        row = {
            "part": part,
            "side": side[1][0].upper() if side else "",
            "severity": severity,
            "level": found["level"],
            "aspect": found["aspect"][0].upper() if found["aspect"] else None,
            "note": " ".join(map(str, entry.beside(roles, NOTE)))[:1000],
        }
        trial = draft.fork()
        number = trial.add(tracks.injuries, entry, row)
        notation = trial.sheet.get(tracks.injury_notation, number)
        if notation not in draft.sheet.column(tracks.injury_notation):
            draft.add(tracks.injuries, entry, row, notation)
        if not found["aspect"]:
            draft.ask(entry.place, text, "It does not say blunt, edged, pointed or fire; blunt was taken.")


def points_from_rest(facts: Sequence[Fact]) -> list[Fact]:
    """The points taken, where a sheet counts down from the most that its track holds."""
    figures = {fact.label: fact for fact in facts if not isinstance(fact.value, str)}
    rests = (
        (fact, figures.get(Label(label.key, "max")))
        for label, fact in figures.items()
        if label.role == "left" and label.key.endswith("_points")
    )
    return [rest._replace(label=Label(rest.label.key), value=most.value - rest.value) for rest, most in rests if most]


def points_in_passing(draft: Draft, scraps: Sequence[Scrap], stated: Collection[str]) -> list[Fact]:
    """Points that a line of text mentions, as in 6 weariness points from the march."""
    mentions = ((scrap, found) for scrap in scraps if len(scrap.text) < 120 for found in POINTS.finditer(scrap.text))
    facts = {
        key: Fact(Label(key), int(found[1]), scrap.place, found[0])
        for scrap, found in mentions
        if (key := f"{found[2].lower()}_points") not in stated
    }
    for fact in facts.values():
        draft.remark(fact.place, fact.wording, "It has no label, and was taken as it stands.")
    return list(facts.values())


def marked_points(draft: Draft, entries: Sequence[Entry]) -> list[Fact]:
    """The points written level by level. Figures that only say what each level holds are none."""
    facts = []
    for track, points, per_level in (
        ("health", tracks.wound_points, tracks.wounds_per_level),
        ("weariness", tracks.weariness_points, tracks.weariness_per_level),
    ):
        own = [
            entry
            for entry in entries
            if (name := VOCABULARY.name("tracks", entry.text))
            and any(row[track] == name.name for row in data("levels"))
        ]
        numbers = [
            whole_in(value) or 0
            for entry in own
            for value in entry.beside(roles_by_heads(entry.table, VOCABULARY), "points")
        ]
        ticks = sum(bool(tick_in(place.value)) for entry in own for place in entry.cells.values())
        is_scale = len(numbers) >= len(own) - 1 and all(numbers[:-1]) and len(numbers) > 3
        if sum(numbers) > 0 and not is_scale:
            facts.append(Fact(Label(points.key), sum(numbers), own[0].place, points.label))
        elif ticks > 1:
            facts.append(Fact(Label(points.key), ticks, own[0].place, points.label))
            draft.remark(own[0].place, points.label, f"{ticks} boxes are ticked, and were taken as points.")
    return facts
