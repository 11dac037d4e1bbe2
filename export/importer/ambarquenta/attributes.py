"""The people and the attributes: which column is basic and which the total shows in basic + people = total."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from export.importer.ambarquenta.peoples import PEOPLES, peoples_in
from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.contents import Fact, roles_by_heads
from export.importer.draft import Draft
from export.importer.tables import IGNORE
from export.importer.values import doubt, is_number
from export.importer.vocabulary import Label
from export.importer.words import key_of, tidy
from model.ambarquenta import attributes, homemade, options, origin
from model.ambarquenta.attributes import PRIMARY, Attribute
from model.fields import Cell
from model.numbers import rounded

NAMES = {attribute.total.key: name for name, attribute in PRIMARY.items()}
SCORES = range(2, 41)
# How much a head counts for a column being the basic or the total score, in rows that add up.
HEAD_VOTES = {"basic": (4, -4), "total": (-4, 4), "current": (-2, 2), "max": (-1, -2), "": (0, 0), "value": (0, 0)}
OTHER_HEAD, CHOSEN = (-5, -5), 100
# One figure of each attribute, by the attribute's name.
Column = Mapping[str, Fact]


class Reading(NamedTuple):
    people: str
    basic: Column
    total: Column
    as_woman: bool
    # How well the heads and the sums within the table support it.
    merit: float


def columns_of(facts: Sequence[Fact]) -> list[Column]:
    """Each attribute's first figures make one column, its second another, and so on for each time that it is shown."""
    columns: dict[object, dict[str, Fact]] = {}
    showings: dict[object, list[object]] = {}
    own = [fact for fact in facts if fact.label.key in NAMES and is_number(fact) and fact.table and fact.place]
    sizes = Counter(fact.table for fact in own)
    for fact in sorted(own, key=lambda fact: sizes[fact.table] < 3):
        assert fact.table and fact.place
        rows = showings.setdefault((fact.place.tab, fact.label.key), [])
        row = (
            fact.table,
            fact.wording,
            fact.place.position[fact.table.is_across] if fact.table.name_column >= 0 else 0,
        )
        rows += [] if row in rows else [row]
        order = sorted(
            {fact.table.name_column, *fact.table.columns}, key=lambda column: column != fact.table.name_column
        )
        key = (fact.place.tab, rows.index(row), order.index(fact.column), fact.figure)
        columns.setdefault(key, {})[NAMES[fact.label.key]] = fact
    return sorted(columns.values(), key=lambda column: doubt(next(iter(column.values())))[:2])


def score(column: Column, name: str) -> int | None:
    return rounded(column[name].value) if name in column else None


def role_of(column: Column) -> str:
    return Counter(fact.label.role for fact in column.values()).most_common(1)[0][0]


def votes(column: Column) -> tuple[float, ...]:
    if not column:
        return 0, 0
    fact, role = next(iter(column.values())), role_of(column)
    if fact.table and fact.table.chosen_roles.get(fact.column) in ("basic", "total") and fact.figure == 0:
        return (CHOSEN, -CHOSEN) if role == "basic" else (-CHOSEN, CHOSEN)
    return HEAD_VOTES.get(role, OTHER_HEAD)


def merit(people: str, basic: Column, total: Column, small: Sequence[Column]) -> float:
    shifts = origin.book.entries.get(people.lower())
    sums = 0.0
    for name in basic.keys() & total.keys() if shifts else ():
        shift, difference = shifts[name.lower()], total[name].value - basic[name].value
        is_explained = 0 != difference == sum(column[name].value for column in small if name in column)
        sums += 1 if difference == shift != 0 else 0.25 if difference == shift else 0 if is_explained else -0.75
    stated_shifts = (
        sum(shifts[name.lower()] == (score(column, name) or 0) for name in PRIMARY) for column in small if shifts
    )
    covered = len(basic.keys() | total.keys())
    return (
        votes(basic)[0] + votes(total)[1] + sums + max(stated_shifts, default=0) + 2 * covered + (0.1 if total else 0)
    )


def split_columns(columns: Sequence[Column]) -> tuple[list[Column], list[Column]]:
    """Those that hold scores, and those that hold adjustments."""
    scores = [
        column
        for column in columns
        if sum(fact.value >= VOCABULARY.least_score and rounded(fact.value) in SCORES for fact in column.values()) * 2
        > len(column)
    ]
    return scores[:6], [
        column
        for column in columns
        if column not in scores and role_of(column) != IGNORE and all(abs(fact.value) <= 15 for fact in column.values())
    ]


def stated_people(facts: Sequence[Fact]) -> Fact | None:
    """Race and Culture may each say a part of it."""
    own = sorted((fact for fact in facts if fact.label.key == origin.people.key), key=doubt)
    exact = next((fact for fact in own if PEOPLES.exact(fact.value) or fact.place is None), None)
    return exact or (own[0]._replace(value=" ".join(dict.fromkeys(tidy(fact.value) for fact in own))) if own else None)


def readings(draft: Draft, facts: Sequence[Fact]) -> list[Reading]:
    """The ways to read the people and the attributes, the likeliest first."""
    scores, small = split_columns(columns_of(facts))
    fact = stated_people(facts)
    peoples = (peoples_in(fact.value) or [tidy(fact.value)[:60]]) if fact else [origin.COMMON]
    empty: Column = {}
    pairs = [(basic, total) for basic, total in product([*scores, empty], repeat=2) if basic is not total] or [
        (empty, empty)
    ]
    as_woman = (False, True) if draft.sheet[origin.female] else (False,)
    found = [
        Reading(people, basic, total, woman, merit(people, basic, total, small) - (0.2 if woman else 0))
        for people, (basic, total), woman in product(peoples, pairs, as_woman)
    ]
    return sorted(found, key=lambda reading: -reading.merit)


def read_people(draft: Draft, reading: Reading, facts: Sequence[Fact]) -> None:
    fact = stated_people(facts)
    if fact and reading.people.lower() not in origin.book.entries:
        shifts = {
            name.lower(): max(-99, min(rounded(reading.total[name].value - reading.basic[name].value), 99))
            for name in reading.basic.keys() & reading.total.keys()
        }
        draft.document = draft.document.with_added(
            homemade.peoples, {"name": origin.people.parse(reading.people), **shifts}
        )
        draft.ask(fact.place, reading.people, "This people is not in the book; it is kept as a home-made one.")
    if fact:
        draft.take(origin.people, fact, reading.people)
    draft.set(options.women_adjusted, reading.as_woman)


def basics_for(draft: Draft, attribute: Attribute, total: int) -> list[int]:
    """Every basic score that gives the total. A Hobbit's Strength has several, as it never falls below half (p. 30)."""
    sheet = draft.sheet
    if attribute is not PRIMARY["Strength"] or sheet[origin.race] != "Hobbit":
        return [total - sheet[attribute.people] - sheet[attribute.sex] - sheet[attribute.other]]
    tried = {
        basic: sheet.after(sheet.document.with_values({attribute.basic: basic}))
        for basic in range(min(total + 8, 30), 2, -1)
    }
    fitting = [basic for basic, trial in tried.items() if trial[attribute.total] == total]
    return sorted(fitting, key=lambda basic: tried[basic][attributes.points_left] != 0) or [total]


def read_attributes(draft: Draft, reading: Reading, facts: Sequence[Fact]) -> None:
    typed = [fact for fact in facts if fact.label.key in NAMES and fact.place is None and is_number(fact)]
    basics = {**reading.basic, **{NAMES[fact.label.key]: fact for fact in typed if fact.label.role == "basic"}}
    totals = {**reading.total, **{NAMES[fact.label.key]: fact for fact in typed if fact.label.role != "basic"}}
    _, small = split_columns(columns_of(facts))
    plain = draft.fork()
    plain.sheet
    # Strength comes last, since the points that are left tell a Hobbit's.
    for name in sorted(PRIMARY, key=lambda name: name == "Strength"):
        attribute = PRIMARY[name]
        if name in basics:
            draft.take(attribute.basic, basics[name]._replace(label=Label(attribute.total.key, "basic")))
        elif name in totals:
            fitting = basics_for(draft if name == "Strength" else plain, attribute, rounded(totals[name].value))
            if (basic := draft.parsed(attribute.basic, fitting[0], totals[name].place)) is not None:
                draft.set(attribute.basic, basic)
                draft.note_taken(
                    attribute.total, totals[name]._replace(label=Label(attribute.total.key)), totals[name].value
                )
            if len(fitting) > 1:
                draft.remark(totals[name].place, name, f"Several basic scores give this total; {fitting[0]} was taken.")
        elif any(fact.label.key == attribute.total.key for fact in facts):
            place = next(fact.place for fact in facts if fact.label.key == attribute.total.key)
            draft.ask(place, name, "Neither a basic nor a total score was found; it has its starting value.")
    for name in basics:
        attribute, stated = PRIMARY[name], sum(column[name].value for column in small if name in column)
        has_adjustments = any(name in column and role_of(column) == "misc" for column in small)
        misc = rounded(basics[name].value + stated - draft.sheet[attribute.total])
        is_explained = (
            score(totals, name) == basics[name].value + stated if name in totals else has_adjustments and len(small) > 1
        )
        if misc and is_explained and abs(misc) < 10:
            draft.set(attribute.misc, misc)
            draft.remark(
                basics[name].place,
                name,
                f"Your sheet adds {misc:+} that the rules do not explain; it is kept under Misc.",
            )
        elif name in totals:
            draft.expect(Cell(attribute.total), totals[name].value, totals[name].place)
    note_roles(draft, reading, facts)


def note_roles(draft: Draft, reading: Reading, facts: Sequence[Fact]) -> None:
    """Shows the review which columns were used, and asks about a showing of an attribute that fits neither."""
    for role, column in (("basic", reading.basic), ("total", reading.total)):
        for fact in (fact for fact in column.values() if fact.table and fact.figure == 0):
            assert fact.table
            others = {
                at: "" if said == role else said
                for at, said in draft.roles.get(fact.table, roles_by_heads(fact.table, VOCABULARY)).items()
            }
            draft.roles[fact.table] = {**others, fact.column: role}
    for column in split_columns(columns_of(facts))[0]:
        for name, fact in column.items() if role_of(column) in ("", "value", "basic", "total") else ():
            is_used = any(
                name in used and used[name].table is fact.table and used[name].wording == fact.wording
                for used in (reading.basic, reading.total)
            )
            if not is_used and fact.value not in (draft.sheet[PRIMARY[name].basic], draft.sheet[PRIMARY[name].total]):
                draft.ask(
                    fact.place,
                    fact.wording,
                    f"It says {fact.value} here, but {draft.sheet[PRIMARY[name].total]} was taken from elsewhere.",
                )
                draft.keep(fact.place, f"{fact.wording}: {fact.value}")
