"""The injuries of an old sheet, and the points on its tracks where no label gives them."""

import re
from collections.abc import Iterator, Sequence

from export.importer.ambarquenta.names import TRACKS
from export.importer.ambarquenta.vocabulary import INJURY, MOST_INJURIES, VOCABULARY
from export.importer.building.contents import roles_by_heads
from export.importer.building.draft import Draft
from export.importer.building.records import Entry, Fact, Scrap, text_at
from export.importer.building.values import fill_inputs
from export.importer.language.figures import tick_in, whole_in
from export.importer.language.terms import Label
from export.importer.tables import IGNORE, NOTE
from model.games.ambarquenta.play import health_track, weariness_track
from model.games.ambarquenta.rulebook import data

POINTS = re.compile(
    r"(\d{1,3}) (wound(?= p)|weariness|corruption)(?: points?| pts)?\b(?! (?:a|per|points?|pts|levels?)\b)",
    re.IGNORECASE,
)
SIDE = re.compile(r"\b(?:[LR]|(?i:left|right))\b")
ASPECT = re.compile(r"\b(?:[BEP]|(?i:blunt|edged|pointed|fire))\b")
LONGEST_MENTION = 120


def initial(found: re.Match[str] | None) -> str | None:
    return found[0][0].upper() if found else None


def add_injury(draft: Draft, entry: Entry) -> None:
    """In a table that is not plainly one of injuries, only a whole code counts."""
    table, roles = entry.table, roles_by_heads(entry.table, VOCABULARY)
    cells = [text_at(place) for column, place in sorted(entry.cells.items()) if roles.get(column) != IGNORE]
    text = " ".join((entry.text, *cells))
    is_plain = table is None or (len(table.rows) <= MOST_INJURIES and bool(table.is_chosen or table.rows[0].heading))
    part = VOCABULARY.catalogues["injuries"].within(text)
    codes = [code for code in INJURY.finditer(text) if part and (code["aspect"] or is_plain)]
    if not (part or INJURY.search(text)) and entry.place and entry.text != entry.place.value:
        draft.keep(entry.place, text)
    elif is_plain and not codes:
        draft.leave_out(entry._replace(text=text), "It is not written as the book does, such as Elbow (R) S2-B.")
    for code in codes:
        row = {
            "part": part,
            "side": initial(SIDE.search(text)),
            "severity": "INF" if code["severity"].upper().startswith("INF") else code["severity"][0].upper(),
            "level": code["level"],
            "aspect": initial(ASPECT.search(code["aspect"] or text)),
            "note": " ".join(entry.texts_beside(roles, NOTE))[:1000],
        }
        trial = draft.fork()
        number = trial.add(health_track.injuries, entry, row)
        notation = trial.sheet.get(health_track.injury_notation, number)
        if notation not in draft.sheet.column(health_track.injury_notation):
            draft.add(health_track.injuries, entry, row, notation)
        if row["aspect"] is None:
            draft.ask(entry.place, text, "It does not say blunt, edged, pointed or fire; blunt was taken.")


def points_counted_down(facts: Sequence[Fact]) -> Iterator[Fact]:
    """The points taken, where a sheet gives the most that a track holds and what is left of it."""
    figures = {fact.label: fact for fact in facts if fact.is_number and fact.key.endswith("_points")}
    for (key, role), left in figures.items():
        if role == "left" and (most := figures.get(Label(key, "max"))):
            yield left.labelled(key)._replace(value=most.value - left.value)


def points_in_passing(scraps: Sequence[Scrap]) -> Iterator[Fact]:
    """As in 6 weariness points from the march."""
    for place, text in scraps:
        if len(text) < LONGEST_MENTION:
            for found in POINTS.finditer(text):
                yield Fact(Label(f"{found[2].lower()}_points"), int(found[1]), place, found[0], is_guess=True)


def points_by_level(entries: Sequence[Entry]) -> Iterator[Fact]:
    """Written or ticked beside the levels of a track. Figures that only say what each level holds are none."""
    for track, points in (("health", health_track.wound_points), ("weariness", weariness_track.weariness_points)):
        levels = {row[track] for row in data("levels")}
        own = [entry for entry in entries if (name := VOCABULARY.name(TRACKS, entry.text)) and name.name in levels]
        values = (value for entry in own for value in entry.beside(roles_by_heads(entry.table, VOCABULARY), "points"))
        numbers = [whole_in(value) or 0 for value in values]
        ticks = sum(bool(tick_in(place.value)) for entry in own for place in entry.cells.values())
        is_scale = len(numbers) >= max(len(own) - 1, 4) and all(numbers[:-1])
        if sum(numbers) > 0 and not is_scale:
            yield Fact(Label(points.key), sum(numbers), own[0].place, points.label)
        elif ticks > 1:
            yield Fact(Label(points.key), ticks, own[0].place, f"{ticks} ticked boxes", is_guess=True)


def read_points(draft: Draft, facts: Sequence[Fact], scraps: Sequence[Scrap], levels: Sequence[Entry]) -> None:
    stated = {fact.key for fact in facts if VOCABULARY.field(fact.label) is not None}.union(draft.emptied)
    found = (*points_counted_down(facts), *points_in_passing(scraps), *points_by_level(levels))
    new = [fact for fact in found if fact.key not in stated]
    fill_inputs(draft, new)
    for fact in (fact for fact in new if fact.is_guess):
        draft.remark(fact.place, fact.wording, f"Read as {VOCABULARY.fields[fact.key].label}.")
